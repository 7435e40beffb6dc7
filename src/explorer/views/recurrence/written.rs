//! The addition behind the cursor's count, written out with real numbers.

use dashu_int::UBig;
use ratatui::layout::Rect;

use crate::{
    dice::DiceGroup,
    distribution::{Distribution, decimal},
    explorer::{
        canvas::{Canvas, Spans, span},
        layout::TakeFromEdge,
        overlays::digits::NamedNumber,
        session::Revealed,
        theme::{ACCENT, MUTED, PLAIN},
        widgets::plot::thumbnail,
    },
    language::{Wording, t, text},
    number,
};

/// More terms than this fit no screen, and those in the middle are left out.
const MOST_TERMS: usize = 60;

/// The rolls whose last die shows one face.
struct FaceTerm {
    face: i64,
    weight: UBig,
    /// `f(2,4)`.
    cell: String,
    /// 0 beyond the edge of the row.
    ways: UBig,
}

pub struct Addition {
    cell: String,
    ways: UBig,
    /// By ascending cell. If there are more `faces` than these, the others come before the last.
    terms: Vec<FaceTerm>,
    faces: u64,
    /// The most columns that any count of the row takes.
    digits: usize,
    wording: Wording,
}

impl Addition {
    pub fn new(session: &Revealed, previous: &Distribution, group: &DiceGroup) -> Self {
        let (shown, sum) = (session.shown, session.sum());
        let dice = shown.pool().dice();
        let term = |(face, weight): (i64, &UBig)| {
            let from = sum - group.signed(face);
            FaceTerm {
                face,
                weight: weight.clone(),
                cell: format!("f({},{from})", dice - 1),
                ways: previous.ways(from..=from),
            }
        };
        let mut faces: Box<dyn DoubleEndedIterator<Item = _>> = if group.negative {
            Box::new(group.die.faces())
        } else {
            Box::new(group.die.faces().rev())
        };
        let last = faces.next_back();
        Self {
            cell: format!("f({dice},{sum})"),
            ways: shown.ways_to(session.sum()),
            terms: faces.take(MOST_TERMS - 1).chain(last).map(term).collect(),
            faces: group.die.face_count(),
            digits: *number::widths(&shown.ways_to(shown.likeliest())).end(),
            wording: session.wording(),
        }
    }

    pub fn numbers(&self) -> Vec<NamedNumber> {
        self.terms.iter().map(|term| NamedNumber::new(term.cell.clone(), &term.ways)).collect()
    }

    /// `f(3,4) = 0 + 0 + 0 + 0 + 1 + 2 = 3`.
    pub fn in_a_line(&self) -> String {
        let count = |ways: &UBig| number::count(ways, 11);
        let term = |term: Option<&FaceTerm>| {
            term.map_or("…".into(), |term| self.weighted(term, &count(&term.ways)))
        };
        let terms: Vec<String> = self.some_terms(5).into_iter().map(term).collect();
        let equals = if number::is_whole(&self.ways, 11) { "=" } else { "≈" };
        format!("{} {equals} {} {equals} {}", self.cell, terms.join(" + "), count(&self.ways))
    }

    /// Takes its room off `area`: two lines below while numbers are short, or a column beside.
    pub fn draw(&self, session: &Revealed, canvas: &mut Canvas, area: &mut Rect) {
        let width = usize::from(area.width);
        let weights = self
            .terms
            .iter()
            .filter(|term| !term.weight.is_one())
            .map(|term| decimal::digits(&term.weight) + 1);
        let in_a_line = self.cell.len()
            + (self.terms.len() + 1) * (self.digits + 3)
            + weights.sum::<usize>()
            + 2;
        if in_a_line <= width || width < 60 {
            let rows = area.take_bottom(2 + usize::from(area.height > 18)).take_bottom(2);
            self.draw_lines(canvas, rows);
        } else {
            let cells = self
                .terms
                .iter()
                .map(|term| text::width(&self.weighted(term, &term.cell)))
                .fold(self.cell.len(), usize::max);
            let mut panel = canvas
                .side_panel(area, (cells + 11 + self.digits.min(40)).clamp(24, width * 9 / 20));
            self.draw_column(canvas, &mut panel, cells);
            // The rows beside it may be a close-up. This is where in the whole they are.
            if panel.height > 5 {
                thumbnail(
                    session,
                    canvas,
                    panel.take_bottom((usize::from(panel.height) - 1).min(12)),
                );
            }
        }
    }

    /// `3·text`, or just `text` for a face that counts once.
    fn weighted(&self, term: &FaceTerm, text: &str) -> String {
        match term.weight.is_one() {
            true => text.to_owned(),
            false => format!("{}×{text}", number::count(&term.weight, 7)),
        }
    }

    /// The first `count` terms and the last, with None where some are left out.
    fn some_terms(&self, count: usize) -> Vec<Option<&FaceTerm>> {
        let head = count.min(self.terms.len() - 1);
        let gap = (head as u64 + 1 < self.faces).then_some(None);
        self.terms[..head].iter().map(Some).chain(gap).chain([self.terms.last()]).collect()
    }

    fn draw_lines(&self, canvas: &mut Canvas, mut area: Rect) {
        let room = usize::from(area.width);
        let count = |ways: &UBig| number::count(ways, (room / 5).max(5));
        let equals = if number::is_whole(&self.ways, (room / 5).max(5)) { " = " } else { " ≈ " };
        let line = |start: &str, sign: &str, part: &dyn Fn(&FaceTerm) -> String, end: Spans| {
            let with = |shown: usize| {
                let parts = self.some_terms(shown).into_iter().map(|term| match term {
                    Some(term) => span(
                        self.weighted(term, &part(term)),
                        if term.ways.is_zero() { MUTED } else { ACCENT },
                    ),
                    None => span("…", PLAIN),
                });
                let added = parts.flat_map(|part| [span(" + ", PLAIN), part]).skip(1);
                [span(start, ACCENT.bold()), span(sign, PLAIN)]
                    .into_iter()
                    .chain(added)
                    .chain(end.clone())
                    .collect::<Spans>()
            };
            (1..self.terms.len())
                .rev()
                .map(with)
                .find(|line| canvas.width(line) <= room)
                .unwrap_or_else(|| with(0))
        };
        let result = vec![span(equals, PLAIN), span(count(&self.ways), ACCENT.bold())];
        let lines = [
            line(&self.cell, " = ", &|term| term.cell.clone(), Vec::new()),
            line(&" ".repeat(self.cell.len()), equals, &|term| count(&term.ways), result),
        ];
        lines.iter().for_each(|line| canvas.line(area.take_top(1), line));
    }

    fn draw_column(&self, canvas: &mut Canvas, area: &mut Rect, cells: usize) {
        let wording = self.wording;
        let last_die = t!(wording, "last-die");
        let faces = self
            .terms
            .iter()
            .map(|term| term.face.to_string().len())
            .fold(text::width(&last_die), usize::max);
        let counts = usize::from(area.width).saturating_sub(faces + cells + 5);
        let row = |face: &str, sign: &str, cell: &str, ways: &str| {
            format!(
                "{sign} {} {}  {}",
                text::pad_right(cell, cells),
                text::pad_left(ways, counts),
                text::pad_left(face, faces)
            )
        };
        canvas.line(area.take_top(1), &[span(t!(wording, "title-addition"), PLAIN)]);
        area.take_top(usize::from(usize::from(area.height) > self.terms.len() + 3));
        canvas
            .line(area.take_top(1), &[span(row(&last_die, " ", "", &t!(wording, "ways")), MUTED)]);

        let room = usize::from(area.height).saturating_sub(2);
        let terms =
            self.some_terms(if self.faces <= room as u64 { room } else { room.saturating_sub(2) });
        for (index, term) in terms.into_iter().enumerate() {
            let line = match term {
                Some(term) => {
                    let (sign, ways) =
                        (if index == 0 { " " } else { "+" }, number::count(&term.ways, counts));
                    span(
                        row(&term.face.to_string(), sign, &self.weighted(term, &term.cell), &ways),
                        if term.ways.is_zero() { MUTED } else { ACCENT },
                    )
                }
                None => span(row("", "+", "…", ""), PLAIN),
            };
            canvas.line(area.take_top(1), &[line]);
        }
        let rule = "─".repeat(area.width.into());
        canvas.line(area.take_top(1), &[span(rule, MUTED)]);
        canvas.line(
            area.take_top(1),
            &[span(
                row(
                    "",
                    if number::is_whole(&self.ways, counts) { "=" } else { "≈" },
                    &self.cell,
                    &number::count(&self.ways, counts),
                ),
                ACCENT.bold(),
            )],
        );
    }
}
