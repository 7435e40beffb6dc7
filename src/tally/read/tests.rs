use std::io::{Cursor, Read, Write};

use zip::{ZipWriter, write::SimpleFileOptions};

use super::{Fault, Layout, Reading, Wishes, stream};
use crate::{language::Wording, tally::tests::dice};

/// The counts that were read, as `sum:count`, or else the refusal.
fn outcome(result: Result<Reading, Fault>) -> String {
    match result {
        Ok(reading) => {
            let together = reading.tallies.together();
            let counts = together.counts().map(|(sum, count)| format!("{sum}:{count}"));
            counts.collect::<Vec<_>>().join(" ")
        }
        Err(Fault::Ambiguous(readings)) => {
            readings.iter().map(|reading| reading.layout.name()).collect::<Vec<_>>().join(" or ")
        }
        Err(Fault::Wrong { line, message }) => {
            format!("line {}: {}", line.unwrap_or(0), Wording::default().say(&message))
        }
        Err(Fault::Io(error)) => error.to_string(),
    }
}

fn read(notation: &str, bytes: impl AsRef<[u8]>) -> String {
    outcome(stream(bytes.as_ref(), &dice(notation), &Wishes::default()))
}

/// Each case is a line `## dice [layout] [=column] → outcome`, and then the file.
#[test]
fn files_are_read_or_refused_as_listed() {
    let mut wrong = Vec::new();
    for case in include_str!("../../../tests/data/tally-files.txt").split("## ").skip(1) {
        let (heading, file) = case.split_once('\n').unwrap();
        let (given, expected) = heading.split_once(" → ").unwrap();
        let (given, column) = given.split_once(" =").map_or((given, None), |(a, b)| (a, Some(b)));
        let layout = Layout::ALL.into_iter().find(|layout| given.ends_with(layout.name()));
        let wishes = Wishes { layout, column: column.map(Into::into), sheet: None };
        let dice = dice(given.split(' ').next().unwrap());
        for ending in ["\n", "\r\n", "\r"] {
            let got = outcome(stream(file.replace('\n', ending).as_bytes(), &dice, &wishes));
            if got != expected && !(expected.starts_with("line") && got.starts_with(expected)) {
                wrong.push(format!("{case}gave {got}\n"));
                break;
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_marked_encoding_is_honoured_and_another_loses_only_labels() {
    let text = "\u{feff}点数\t次数\n1\t9\n2\t11\n合计\t20\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read("d2", &utf16), "1:9 2:11");
    assert!(read("d2", &utf16[2..]).contains("not UTF-8"));
    assert_eq!(read("d2", encoding_rs::GBK.encode(&text[3..]).0), "1:9 2:11");
}

#[test]
fn a_list_may_run_past_every_buffer() {
    for separator in [" ", ",", "，", "\r\n"] {
        let list = format!("7{separator}11{separator}").repeat(30_000);
        assert_eq!(read("2d6", &list), "7:30000 11:30000");
    }
    let late = "10\r\n".repeat(50_000) + "13";
    assert_eq!(read("2d6", late), "line 50001: 2d6 cannot make 13");
}

#[test]
fn endless_input_is_refused() {
    let endless = b"7\n\"".chain(std::io::repeat(b'7'));
    assert!(
        outcome(stream(endless, &dice("2d6"), &Wishes::default())).starts_with("line 2: a quot")
    );
}

fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        "<office:document-content><table:table table:name=\"A\">{rows}</table:table>\
         </office:document-content>"
    );
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let parts = [
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &content),
    ];
    for (name, text) in parts {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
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
