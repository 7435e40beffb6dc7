use std::io::{Cursor, Write};

use zip::{ZipWriter, write::SimpleFileOptions};

use super::{read, stream};
use crate::{
    language::Wording,
    report::fit::reading::account,
    tally::{read::Wishes, tests::dice},
};

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        "<office:document-content><table:table table:name=\"A\">{rows}</table:table>\
         </office:document-content>"
    );
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &content),
    ])
}

/// A workbook with a hidden sheet of numbers, and one in sight with these cells down a column.
fn xlsx(cells: &[&str]) -> Vec<u8> {
    let sheet = |cells: &[&str]| {
        let rows: Vec<String> =
            cells.iter().map(|cell| format!("<row><c>{cell}</c></row>")).collect();
        format!("<worksheet><sheetData>{}</sheetData></worksheet>", rows.concat())
    };
    let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |id: &str, name: &str, target: &str| {
        format!(r#"<Relationship Id="{id}" Type="{kind}/{name}" Target="{target}"/>"#)
    };
    let links = |links: &[String]| format!("<Relationships>{}</Relationships>", links.concat());
    let book = format!(
        r#"<workbook xmlns:r="{kind}"><sheets><sheet name="Lists" state="hidden" r:id="a"/>
        <sheet name="Rolls" r:id="b"/></sheets></workbook>"#
    );
    let sheets =
        [link("a", "worksheet", "worksheets/a.xml"), link("b", "worksheet", "worksheets/b.xml")];
    zipped(&[
        ("_rels/.rels", &links(&[link("w", "officeDocument", "xl/workbook.xml")])),
        ("xl/workbook.xml", &book),
        ("xl/_rels/workbook.xml.rels", &links(&sheets)),
        ("xl/worksheets/a.xml", &sheet(&["<v>2</v>"])),
        ("xl/worksheets/b.xml", &sheet(cells)),
    ])
}

#[test]
fn a_rounding_error_and_a_hidden_sheet_change_nothing() {
    let cells = ["<f>0.07*100</f><v>7.000000000000001</v>", "<v>7.999999999999999</v>"];
    assert_eq!(read("2d6", xlsx(&cells)), "7:1 8:1");
    assert!(read("2d6", xlsx(&["<v>7.001</v>"])).contains("not a whole number"));
}

#[test]
fn a_formula_with_no_stored_value_is_refused() {
    for formula in ["<f>3+4</f>", "<f>3+4</f><v></v>"] {
        assert!(read("2d6", xlsx(&["<v>7</v>", formula])).starts_with("line 2: a formula"));
    }
    let row = |cell: &str| format!("<table:table-row><table:table-cell {cell}/></table:table-row>");
    let rows =
        row(r#"office:value-type="float" office:value="7""#) + &row(r#"table:formula="of:=3+4""#);
    assert!(read("2d6", ods(&rows)).starts_with("line 2: a formula"));
}

#[test]
fn repeated_cells_are_counted_before_they_are_written_out() {
    let block = |rows: u32, columns: u32, value: &str| {
        format!(
            "<table:table-row table:number-rows-repeated=\"{rows}\">\
             <table:table-cell table:number-columns-repeated=\"{columns}\" {value}/>\
             </table:table-row>"
        )
    };
    let seven = "office:value-type=\"float\" office:value=\"7\"";
    assert_eq!(read("2d6", ods(&(block(5, 1, seven) + &block(1_000_000, 1024, "")))), "7:5");
    assert!(read("2d6", ods(&block(1_000_000, 90, seven))).contains("unpacked"));
}

#[test]
fn a_formula_that_gives_no_text_is_an_empty_cell() {
    let rows = r#"<table:table-row><table:table-cell office:value-type="float" office:value="7"/>
        </table:table-row><table:table-row><table:table-cell table:formula="of:=&quot;&quot;">
        <text:p/></table:table-cell></table:table-row>"#;
    assert_eq!(read("2d6", ods(rows)), "7:1");
    assert_eq!(read("d2", include_bytes!("../../../../tests/data/empty-formula.xlsx")), "1:9");
}

#[test]
fn a_zero_that_waits_to_be_recalculated_is_no_count() {
    let got = read("d2", include_bytes!("../../../../tests/data/stale-formula.xlsx"));
    assert!(got.starts_with("line 3: a formula"), "{got}");
}

#[test]
fn hidden_cells_are_left_out_and_dates_are_dates() {
    let xlsx = &include_bytes!("../../../../tests/data/hidden.xlsx")[..];
    for bytes in [xlsx, include_bytes!("../../../../tests/data/hidden.ods")] {
        let tallied = stream(bytes, &dice("d3"), &Wishes::default()).unwrap();
        let said = account(&tallied, Wording::default());
        for part in
            ["2026-03-02 (20), 2026-03-09 (21)", "columns left out: C.", "rows left out: 3."]
        {
            assert!(said.contains(part), "{said}");
        }
    }
}
