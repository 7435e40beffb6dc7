//! Whether one output is right, and if not, where and why.

use std::io::{self, Write};

use dashu_int::UBig;

use super::{CheckFinding, NUMBER_COLUMNS, cells, write_wrapped};
use crate::{
    diagnosis::{Diagnosis, EntryKind, Form, Printed},
    dice::Pool,
    language::{Wording, t, text},
    named::Named,
    number,
    report::{
        MACHINE_DIGITS, columns, heading,
        json::{Json, Object},
        style::{Report, Style},
    },
    trace::{Mistake, Program},
};

const LONGEST_ENTRY: usize = 60;
const FEWEST_FIGURES: usize = 3;

impl Diagnosis {
    /// "✗ Wrong at 4 of the 16 sums."
    pub fn summary(&self, wording: Wording) -> String {
        let truth = &self.truth;
        let count = truth.sum_count();
        let wrong = self.wrong.iter().filter(|&&sum| truth.is_possible(sum)).count();
        match (self.is_right(), self.output.kind, self.figures()) {
            (false, ..) if wrong == 0 => t!(wording, "verdict-extra"),
            (false, ..) => t!(wording, "verdict-wrong", wrong = wrong, count = count),
            (true, EntryKind::Counts, None) => t!(wording, "verdict-counts", count = count),
            (true, EntryKind::Counts, Some(_)) => {
                t!(wording, "verdict-rounded-counts", count = count)
            }
            (true, EntryKind::Chances, None) => t!(wording, "verdict-fractions", count = count),
            (true, EntryKind::Chances, Some(_)) => t!(wording, "verdict-chances", count = count),
        }
    }

    /// The entry for `sum` as it was printed.
    pub fn printed(&self, sum: i64, columns: usize, wording: Wording) -> String {
        match self.output.entries.get(&sum) {
            Some(entry) => text::cut(&wording.plain(&entry.text), columns, &wording.plain("…")),
            None => t!(wording, "entry-missing"),
        }
    }

    /// The right entry for `sum`, with as many digits as the output is held to.
    pub(super) fn right_entry(&self, sum: i64, columns: usize, wording: Wording) -> String {
        let (output, chance) = (&self.output, self.truth.probability(sum..=sum));
        let has_fractions =
            || output.entries.values().any(|it| matches!(it.form, Form::Fraction(..)));
        match (output.kind, self.figures()) {
            _ if !self.truth.is_possible(sum) => t!(wording, "entry-impossible"),
            (EntryKind::Counts, _) => number::elided(&chance.ways, columns, wording),
            (_, None) if has_fractions() => number::reduced(&chance, columns / 2, wording),
            (_, figures) => {
                chance.machine(figures.unwrap_or(0).clamp(FEWEST_FIGURES, MACHINE_DIGITS))
            }
        }
    }

    /// The verdict, and the first wrong entry if there is one.
    pub(super) fn write_verdict(&self, wording: Wording, out: &mut dyn Write) -> io::Result<()> {
        let truth = &self.truth;
        writeln!(out, "{}\n{}", heading(truth.pool(), wording), self.summary(wording))?;
        let Some(&sum) = self.wrong.first() else { return Ok(()) };
        let index = self.output.entries.keys().position(|&other| other == sum);
        let place = match index.filter(|_| !self.output.labelled) {
            Some(index) => t!(wording, "first-wrong-index", sum = sum, index = index),
            None => t!(wording, "first-wrong-sum", sum = sum),
        };
        let mut printed = self.printed(sum, LONGEST_ENTRY, wording);
        let mut right = self.right_entry(sum, LONGEST_ENTRY, wording);
        let fraction = format!("{}/{}", truth.ways_to(sum), truth.total());
        if self.output.kind == EntryKind::Chances && truth.is_possible(sum) && right != fraction {
            let width = text::width(&printed).max(text::width(&right));
            let with_ways = |value: &str, ways: UBig| {
                let [ways, total] =
                    [&ways, truth.total()].map(|it| number::elided(it, NUMBER_COLUMNS, wording));
                format!("{}  ({ways}/{total})", text::pad_right(value, width))
            };
            right = with_ways(&right, truth.ways_to(sum));
            printed = self.ways_behind(sum).map(|it| with_ways(&printed, it)).unwrap_or(printed);
        }
        writeln!(out, "\n{place}")?;
        let [was_printed, is_right] = ["entry-printed", "entry-right"].map(|id| t!(wording, id));
        columns::facts(out, &[(was_printed, printed), (is_right, right)])
    }

    /// The recurrence for the first wrong sum, worked out, if nothing else explains the output.
    fn write_cells(&self, wording: Wording, out: &mut dyn Write) -> io::Result<()> {
        let is_unexplained = self.patterns.is_empty() && self.suspects.is_empty();
        let sum = self.wrong.first().filter(|&&sum| is_unexplained && self.truth.is_possible(sum));
        match (sum, self.truth.pool().as_plain()) {
            (Some(&sum), Some((dice @ 2.., sides))) if sides as usize <= Program::MAX_SIDES => {
                let count = |ways: UBig| number::elided(&ways, NUMBER_COLUMNS, wording);
                cells::write((dice, sides), sum, count, &t!(wording, "cells-lead", sum = sum), out)
            }
            _ => Ok(()),
        }
    }

    /// The fields that `check` and `judge` share. A `cause` that is known replaces any suspects.
    pub(super) fn fields<'a>(&self, cause: Option<&'static str>, style: Style) -> Object<'a> {
        let first_wrong = self.wrong.first().map(|&sum| {
            let chance = self.truth.probability(sum..=sum);
            let got = self.output.entries.get(&sum).map_or(().into(), |it| self.entry_json(it));
            match self.output.kind {
                EntryKind::Counts => wrong_entry(sum, got, chance.ways()),
                EntryKind::Chances => wrong_entry(sum, got, style.probability(&chance)),
            }
        });
        let suspects = self.suspects.iter().filter_map(|it| it.mistake.map(Mistake::name));
        let mistakes = cause.map_or(suspects.collect(), |cause| vec![cause]);
        let pattern = self.pattern().filter(|_| cause.is_none()).map(<&str>::from);
        let findings = CheckFinding::of_output(self, style.wording).into_iter();
        let failed = findings.filter(|it| !it.passed && !self.is_right());
        verdict_json(self.is_right(), self.truth.pool(), first_wrong, &mistakes, pattern)
            .with_any("failed_checks", failed.map(|it| it.check).collect())
    }

    /// Decimals are numbers. Counts, fractions and NaN are strings.
    fn entry_json<'a>(&self, entry: &Printed) -> Json<'a> {
        let count = entry.count().filter(|_| self.output.kind == EntryKind::Counts);
        let digits = entry.text.len().max(MACHINE_DIGITS);
        match (&entry.form, count, entry.exact()) {
            (Form::Fraction(above, below), ..) => format!("{above}/{below}").into(),
            (_, Some(count), _) => count.to_string().into(),
            (_, _, Some(chance)) => Json::Raw(number::significant(&chance, digits)),
            (_, _, None) => entry.text.as_str().into(),
        }
    }
}

impl Report for Diagnosis {
    fn text(&self, Style { wording, .. }: Style, out: &mut dyn Write) -> io::Result<()> {
        self.write_verdict(wording, out)?;
        if self.is_right() {
            return Ok(());
        }
        self.write_cells(wording, out)?;
        writeln!(out, "\n{}", t!(wording, "self-checks"))?;
        let rows = CheckFinding::of_output(self, wording).into_iter().map(|finding| {
            let mark = wording.plain(if finding.passed { "✓ " } else { "✗ " });
            (mark + &finding.check.name(wording), finding.detail)
        });
        columns::facts(out, &rows.collect::<Vec<_>>())?;
        writeln!(out)?;
        self.advice(wording).iter().try_for_each(|paragraph| write_wrapped(out, paragraph))
    }

    fn json(&self, style: Style) -> Object<'_> {
        self.fields(None, style).with_cut_off(self.truth.pool())
    }
}

pub fn verdict_json<'a>(
    is_right: bool,
    pool: &Pool,
    first_wrong: Option<Object<'a>>,
    mistakes: &[&'static str],
    pattern: Option<&str>,
) -> Object<'a> {
    Object::default()
        .with("correct", is_right)
        .with("dice", pool.to_string())
        .with_or_null("first_wrong", first_wrong)
        .with("mistake", mistakes.first())
        .with_any("also_matches", mistakes.iter().skip(1).copied().collect())
        .with("pattern", pattern)
}

pub fn wrong_entry<'a>(sum: i64, got: Json<'a>, right: impl Into<Json<'a>>) -> Object<'a> {
    Object::default().with("sum", sum).with("got", got).with("expected", right)
}
