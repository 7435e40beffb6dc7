//! Whether one output is right, and if not, where and why.

use std::io::{self, Write};

use dashu_int::IBig;
use serde::Serialize;

use super::{NUMBER_COLUMNS, write_wrapped};
use crate::{
    diagnosis::{Diagnosis, DifferencePattern, EntryKind, Form, Printed},
    dice::Pool,
    distribution::Distribution,
    language::{Wording, t, text},
    named::Named,
    number,
    report::{
        MACHINE_DIGITS, columns, heading,
        json::{Number, Object},
        style::{Report, Style},
    },
    trace::{Mistake, SelfCheck},
};

const LONGEST_ENTRY: usize = 60;
const FEWEST_FIGURES: usize = 3;

#[derive(Clone, Copy)]
pub struct DiagnosisReport<'a> {
    pub diagnosis: &'a Diagnosis,
    pub truth: &'a Distribution,
}

impl DiagnosisReport<'_> {
    /// "✗ Wrong at 4 of the 16 sums."
    pub fn summary(self, wording: Wording) -> String {
        let Self { diagnosis, truth } = self;
        let count = truth.sum_count();
        let wrong = diagnosis.wrong.iter().filter(|&&sum| truth.is_possible(sum)).count();
        match (diagnosis.is_right(), diagnosis.output.kind, diagnosis.precision.figures()) {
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
    pub fn printed(self, sum: i64, columns: usize, wording: Wording) -> String {
        match self.diagnosis.output.entries.get(&sum) {
            Some(entry) => text::cut(&wording.plain(&entry.text), columns, &wording.plain("…")),
            None => t!(wording, "entry-missing"),
        }
    }

    /// The right entry for `sum`, with as many digits as the output is held to.
    pub(super) fn expected(self, sum: i64, columns: usize, wording: Wording) -> String {
        let Diagnosis { output, precision, .. } = self.diagnosis;
        let chance = self.truth.probability(sum..=sum);
        let has_fractions =
            || output.entries.values().any(|it| matches!(it.form, Form::Fraction(..)));
        match (output.kind, precision.figures()) {
            _ if !self.truth.is_possible(sum) => t!(wording, "entry-impossible"),
            (EntryKind::Counts, _) => number::elided(&chance.ways, columns, wording),
            (_, None) if has_fractions() => number::reduced(&chance, columns / 2, wording),
            (_, figures) => {
                chance.machine(figures.unwrap_or(0).clamp(FEWEST_FIGURES, MACHINE_DIGITS))
            }
        }
    }

    /// The verdict, and the first wrong entry if there is one.
    pub(super) fn write_verdict(self, wording: Wording, out: &mut dyn Write) -> io::Result<()> {
        let Self { diagnosis, truth } = self;
        writeln!(out, "{}\n{}", heading(truth.pool(), wording), self.summary(wording))?;
        let Some(&sum) = diagnosis.wrong.first() else { return Ok(()) };
        let index = diagnosis.output.entries.keys().position(|&other| other == sum);
        let place = match index.filter(|_| !diagnosis.output.labelled) {
            Some(index) => t!(wording, "first-wrong-index", sum = sum, index = index),
            None => t!(wording, "first-wrong-sum", sum = sum),
        };
        let mut printed = self.printed(sum, LONGEST_ENTRY, wording);
        let mut right = self.expected(sum, LONGEST_ENTRY, wording);
        let fraction = format!("{}/{}", truth.ways_to(sum), truth.total());
        if diagnosis.output.kind == EntryKind::Chances
            && truth.is_possible(sum)
            && right != fraction
        {
            let width = text::width(&printed).max(text::width(&right));
            let count = |count| number::elided(count, NUMBER_COLUMNS, wording);
            let (right_ways, printed_ways) =
                (truth.ways_to(sum), diagnosis.ways_behind(sum, truth));
            let with_ways = |value: &str, ways| {
                format!(
                    "{}  ({}/{})",
                    text::pad_right(value, width),
                    count(ways),
                    count(truth.total())
                )
            };
            right = with_ways(&right, &right_ways);
            if let Some(ways) = &printed_ways {
                printed = with_ways(&printed, ways);
            }
        }
        writeln!(out, "\n{place}")?;
        columns::facts(
            out,
            &[(t!(wording, "entry-printed"), printed), (t!(wording, "entry-right"), right)],
        )
    }

    fn write_checks(self, wording: Wording, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "\n{}", t!(wording, "self-checks"))?;
        let findings = self.findings(&self.diagnosis.checks(self.truth), wording);
        let rows = findings.into_iter().map(|finding| {
            let mark = wording.plain(if finding.result.passed { "✓ " } else { "✗ " });
            (mark + &finding.name, finding.detail)
        });
        columns::facts(out, &rows.collect::<Vec<_>>())
    }

    pub(super) fn fields(self, style: Style) -> VerdictJson {
        let Self { diagnosis, truth } = self;
        let first_wrong = diagnosis.wrong.first().map(|&sum| {
            let (kind, chance) = (diagnosis.output.kind, truth.probability(sum..=sum));
            let expected = match kind {
                EntryKind::Counts => JsonEntry::Text(chance.ways()),
                EntryKind::Chances => JsonEntry::Number(style.probability(&chance)),
            };
            let got = diagnosis.output.entries.get(&sum).map(|got| JsonEntry::of(got, kind));
            FirstWrong { sum, got, expected }
        });
        let failed = diagnosis
            .checks(truth)
            .into_iter()
            .filter(|result| !result.passed && !diagnosis.is_right());
        let suspects = diagnosis.suspects.iter().flatten();
        let mut mistakes = suspects.filter_map(|program| program.mistake.map(Mistake::name));
        VerdictJson {
            first_wrong,
            mistake: mistakes.next(),
            also_matches: mistakes.collect(),
            pattern: diagnosis.pattern().map(DifferencePattern::name),
            failed_checks: failed.map(|result| result.check).collect(),
        }
    }
}

impl Report for DiagnosisReport<'_> {
    fn text(&self, Style { wording, .. }: Style, out: &mut dyn Write) -> io::Result<()> {
        self.write_verdict(wording, out)?;
        if self.diagnosis.is_right() {
            return Ok(());
        }
        self.write_cells(wording, out)?;
        self.write_checks(wording, out)?;
        writeln!(out)?;
        self.advice(wording).iter().try_for_each(|paragraph| write_wrapped(out, paragraph))
    }

    fn json(&self, style: Style) -> Object<'_> {
        let pool = self.truth.pool();
        self.fields(style).object(self.diagnosis.is_right(), pool).with_cut_off(pool)
    }
}

#[derive(Default)]
pub(super) struct VerdictJson {
    pub first_wrong: Option<FirstWrong>,
    pub mistake: Option<&'static str>,
    pub also_matches: Vec<&'static str>,
    pub pattern: Option<&'static str>,
    pub failed_checks: Vec<SelfCheck>,
}

impl VerdictJson {
    pub fn object<'a>(self, is_right: bool, pool: &Pool) -> Object<'a> {
        Object::default()
            .with("correct", is_right)
            .with("dice", pool.to_string())
            .with("first_wrong", self.first_wrong)
            .with("mistake", self.mistake)
            .with_any("also_matches", self.also_matches)
            .with("pattern", self.pattern)
            .with_any("failed_checks", self.failed_checks)
    }
}

#[derive(Serialize)]
pub(super) struct FirstWrong {
    sum: i64,
    got: Option<JsonEntry>,
    expected: JsonEntry,
}

impl FirstWrong {
    pub fn of_counts(sum: i64, got: &IBig, expected: &IBig) -> Self {
        let entry = |count: &IBig| JsonEntry::Text(count.to_string());
        Self { sum, got: Some(entry(got)), expected: entry(expected) }
    }
}

/// Decimals are numbers. Counts, fractions and NaN are strings.
#[derive(Serialize)]
#[serde(untagged)]
enum JsonEntry {
    Number(Number),
    Text(String),
}

impl JsonEntry {
    fn of(entry: &Printed, kind: EntryKind) -> Self {
        let count: Option<IBig> = entry.count().filter(|_| kind == EntryKind::Counts);
        match (&entry.form, count, entry.exact()) {
            (Form::Fraction(above, below), ..) => Self::Text(format!("{above}/{below}")),
            (_, Some(count), _) => Self::Text(count.to_string()),
            (_, _, Some(chance)) => {
                let digits = entry.text.len().max(MACHINE_DIGITS);
                Self::Number(Number(number::significant(&chance, digits)))
            }
            (_, _, None) => Self::Text(entry.text.clone()),
        }
    }
}
