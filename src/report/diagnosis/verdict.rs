//! Whether one output is right, and if not, where and why.

use std::io::{self, Write};

use serde::Serialize;

use crate::{
    diagnosis::{Diagnosis, EntryKind, Form, Printed},
    distribution::Distribution,
    language::{Wording, t, text},
    named::Named,
    number,
    report::{
        AboutDice, MACHINE_DIGITS,
        answer::{Answer, Number, Style},
        columns, heading,
    },
    trace::{self, CheckResult, Mistake, SelfCheck},
};

/// The columns at which a paragraph is wrapped.
const LINE: usize = 78;
/// The most columns for a number that shares its line with others.
const NUMBER_COLUMNS: usize = 24;
const LONGEST_ENTRY: usize = 60;

#[derive(Clone, Copy)]
pub struct Verdict<'a> {
    pub diagnosis: &'a Diagnosis,
    pub truth: &'a Distribution,
}

impl Verdict<'_> {
    /// "✗ Wrong at 4 of the 16 sums."
    pub fn summary(self, wording: Wording) -> String {
        let Self { diagnosis, truth } = self;
        let count = truth.sum_count();
        let wrong = diagnosis.wrong.iter().filter(|&&sum| truth.is_possible(sum)).count();
        match (diagnosis.is_right(), diagnosis.output.kind, diagnosis.precision.figures()) {
            (false, ..) if wrong == 0 => t!(wording, "verdict-extra"),
            (false, ..) => t!(wording, "verdict-wrong", wrong = wrong, count = count),
            (true, EntryKind::Counts, _) => t!(wording, "verdict-counts", count = count),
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

    /// The right entry for `sum`, with as many digits as the output has.
    fn expected(self, sum: i64, columns: usize, wording: Wording) -> String {
        let chance = self.truth.probability(sum..=sum);
        let entry = self.diagnosis.output.entries.get(&sum);
        let digits = self.diagnosis.precision.figures().unwrap_or(0).clamp(3, MACHINE_DIGITS);
        match (self.diagnosis.output.kind, entry.map(|entry| &entry.form)) {
            _ if !self.truth.is_possible(sum) => t!(wording, "entry-impossible"),
            (EntryKind::Counts, _) => number::elided(&chance.ways, columns, wording),
            (_, Some(Form::Fraction(..))) => number::reduced(&chance, columns / 2, wording),
            _ => chance.machine(digits),
        }
    }

    fn write_first_wrong(self, sum: i64, wording: Wording, out: &mut dyn Write) -> io::Result<()> {
        let Self { diagnosis, truth } = self;
        let index = diagnosis.output.entries.keys().position(|&other| other == sum);
        let place = match index.filter(|_| !diagnosis.output.labelled) {
            Some(index) => t!(wording, "first-wrong-index", sum = sum, index = index),
            None => t!(wording, "first-wrong-sum", sum = sum),
        };
        let mut right = self.expected(sum, LONGEST_ENTRY, wording);
        if diagnosis.output.kind == EntryKind::Chances && truth.is_possible(sum) {
            let [ways, total] = [&truth.ways_to(sum), truth.total()]
                .map(|count| number::elided(count, NUMBER_COLUMNS, wording));
            right += &format!("  ({ways}/{total})");
        }
        writeln!(out, "\n{place}")?;
        columns::facts(
            out,
            &[
                (t!(wording, "entry-printed"), self.printed(sum, LONGEST_ENTRY, wording)),
                (t!(wording, "entry-right"), right),
            ],
        )
    }

    pub fn check_name(check: SelfCheck, wording: Wording) -> String {
        let id = match check {
            SelfCheck::Length => "self-length",
            SelfCheck::CountsTotal | SelfCheck::ChancesTotal => "self-total",
            SelfCheck::Symmetry => "self-symmetry",
            SelfCheck::Ends => "self-ends",
        };
        t!(wording, id)
    }

    /// What a check found.
    fn finding(self, check: SelfCheck, passed: bool, wording: Wording) -> String {
        let Self { diagnosis, truth } = self;
        let [found, right] = match check {
            SelfCheck::Symmetry => {
                return t!(wording, if passed { "self-symmetric" } else { "self-lopsided" });
            }
            SelfCheck::Length => {
                [diagnosis.listed(truth).len(), truth.sum_count()].map(|length| length.to_string())
            }
            SelfCheck::CountsTotal => {
                let (sign, size) = number::signed(&diagnosis.total_count());
                let [found, right] = [&size, truth.total()]
                    .map(|count| number::elided(count, NUMBER_COLUMNS, wording));
                [format!("{sign}{found}"), right]
            }
            SelfCheck::ChancesTotal => [near_one(diagnosis.total_chance()), "1".into()],
            SelfCheck::Ends => {
                let (listed, ends) = (diagnosis.listed(truth), [truth.lowest(), truth.highest()]);
                let found =
                    listed.first().zip(listed.last()).map_or(ends, |(low, high)| [low.0, high.0]);
                let both = [
                    found.map(|sum| self.printed(sum, NUMBER_COLUMNS, wording)),
                    ends.map(|sum| match diagnosis.wrong.contains(&sum) {
                        true => self.expected(sum, NUMBER_COLUMNS, wording),
                        false => self.printed(sum, NUMBER_COLUMNS, wording),
                    }),
                ];
                both.map(|[low, high]| t!(wording, "self-both", low = low, high = high))
            }
        };
        if passed { right } else { t!(wording, "self-failed", found = found, right = right) }
    }

    /// The mistakes that print this output, each with its fix; or that none does.
    pub fn advice(self, wording: Wording) -> Vec<String> {
        let Some(suspects) = &self.diagnosis.suspects else {
            return vec![t!(wording, "mistakes-not-run", limit = trace::HIGHEST_SUM)];
        };
        let lead = match suspects.len() {
            0 => Some(t!(wording, "mistake-unknown")),
            1 => None,
            count => Some(t!(wording, "mistakes-alike", count = count)),
        };
        let each = suspects.iter().filter_map(|program| {
            let (mistake, sides) = (program.mistake?, program.sides);
            let name = super::mistake(mistake, sides, wording);
            Some([
                t!(wording, "mistake-likely", mistake = name, name = mistake.name()),
                super::fix(mistake, sides, wording),
            ])
        });
        lead.into_iter().chain(each.flatten()).collect()
    }

    pub(super) fn fields(self, style: Style) -> VerdictJson {
        let Self { diagnosis, truth } = self;
        let first_wrong = diagnosis.wrong.first().map(|&sum| {
            let (got, chance) = (diagnosis.output.entries.get(&sum), truth.probability(sum..=sum));
            let expected = match diagnosis.output.kind {
                EntryKind::Counts => JsonEntry::Text(chance.ways()),
                EntryKind::Chances => {
                    JsonEntry::Number(Number(chance.machine(style.significant())))
                }
            };
            FirstWrong {
                sum,
                got: got.map(|got| JsonEntry::of(got, diagnosis.output.kind)),
                expected,
            }
        });
        let failed = diagnosis.checks(truth).into_iter().filter(|result| !result.passed);
        let mut mistakes = diagnosis
            .suspects
            .iter()
            .flatten()
            .filter_map(|program| program.mistake.map(Mistake::name));
        VerdictJson {
            correct: diagnosis.is_right(),
            dice: truth.pool().to_string(),
            first_wrong,
            mistake: mistakes.next(),
            also_matches: mistakes.collect(),
            failed_checks: failed.map(|result| result.check).collect(),
        }
    }
}

/// A total of chances, with digits enough to tell it from 1.
fn near_one(total: f64) -> String {
    let digits = (2.0 - (total - 1.0).abs().log10()).ceil().clamp(5.0, 15.0) as usize;
    total.try_into().map_or_else(|_| total.to_string(), |total| number::significant(&total, digits))
}

pub(super) fn write_wrapped(out: &mut dyn Write, paragraph: &str) -> io::Result<()> {
    text::wrap(paragraph, LINE).iter().try_for_each(|line| writeln!(out, "{line}"))
}

impl Answer for Verdict<'_> {
    fn text(&self, Style { wording, .. }: Style, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}\n{}", heading(self.truth.pool(), wording), self.summary(wording))?;
        let Some(&sum) = self.diagnosis.wrong.first() else { return Ok(()) };
        self.write_first_wrong(sum, wording, out)?;
        writeln!(out, "\n{}", t!(wording, "self-checks"))?;
        let checks =
            self.diagnosis.checks(self.truth).into_iter().map(|CheckResult { check, passed }| {
                let mark = wording.plain(if passed { "✓ " } else { "✗ " });
                (mark + &Self::check_name(check, wording), self.finding(check, passed, wording))
            });
        columns::facts(out, &checks.collect::<Vec<_>>())?;
        writeln!(out)?;
        self.advice(wording).iter().try_for_each(|paragraph| write_wrapped(out, paragraph))
    }

    fn json(&self, style: Style) -> AboutDice<impl Serialize> {
        AboutDice::new(self.truth.pool(), self.fields(style))
    }
}

#[derive(Default, Serialize)]
pub(super) struct VerdictJson {
    pub correct: bool,
    pub dice: String,
    pub first_wrong: Option<FirstWrong>,
    pub mistake: Option<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub also_matches: Vec<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub failed_checks: Vec<SelfCheck>,
}

#[derive(Serialize)]
pub(super) struct FirstWrong {
    sum: i64,
    got: Option<JsonEntry>,
    expected: JsonEntry,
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
        match (&entry.form, entry.exact(), kind) {
            (Form::Fraction(above, below), ..) => Self::Text(format!("{above}/{below}")),
            (_, None, _) => Self::Text(entry.text.clone()),
            (_, Some(count), EntryKind::Counts) => Self::Text(count.trunc().to_string()),
            (_, Some(chance), _) => Self::Number(Number(number::significant(
                &chance,
                entry.text.len().max(MACHINE_DIGITS),
            ))),
        }
    }
}
