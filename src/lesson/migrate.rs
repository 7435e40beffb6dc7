//! Opens lessons of formats 1 and 2 with the meaning that they had.
//!
//! Everything in which those formats differ from today's is here, and nothing else knows of them.

use std::ops::Range;

use regex_lite::Captures;

use super::{
    error::{Result, fault},
    quantity::{Needs, Quantity, words},
};
use crate::{
    dice::{Pool, SumRange, fold},
    distribution::{
        Distribution,
        normal::{Area, Bell},
    },
    figure::convolution::Picture,
    language::{Counted, msg, text::narrow},
    lesson::RecurrenceSettings,
    number,
    question::{self, Atom, Event, HowMany, Position, Question, Reading, Subject, Test},
    regex::regex,
};

/// The version of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FormatVersion {
    One = 1,
    Two = 2,
    Three = 3,
}

/// In formats 1 and 2, an explosion stops here unless it says otherwise.
const OLD_DEPTH: &str = "depth9";

/// The fields, views and blanks that came with format 2.
const NEW_IN_FORMAT_2: [&str; 12] = [
    "paper", "answer", "seed", "tallies", "mystery", "revealed", "running", "measure", "ridges",
    "trend", "tally", "screen",
];

/// In formats 1 and 2, these words of a question are skipped wherever they stand.
const OLD_FILLERS: &str = "a an of either number score result value face outcome obtained shown uppermost \
    get getting rolling throwing scoring obtaining probability chance throw roll toss what find \
    appearing top as 是多少 为多少 朝上一面 向上一面 点数 数字 结果 向上 朝上 所得 在 求 则 概率";

impl FormatVersion {
    pub const NEWEST: Self = Self::Three;

    pub fn numbered(number: i64) -> Option<Self> {
        [Self::One, Self::Two, Self::Three].into_iter().find(|format| *format as i64 == number)
    }

    /// Format 1 has one paragraph of text on a page, plain digits in its counts, and dice on every
    /// page. It promises to open whatever can be counted, however long its blanks take.
    pub fn is_first(self) -> bool {
        self == Self::One
    }

    /// Formats 1 and 2 take a table of tallies whole, even if a file like it would be asked about.
    pub fn reads_tables_as_they_stand(self) -> bool {
        self < Self::NEWEST
    }

    /// Refuses a name that format 1 lacks, so that a file's number tells which release can open it.
    pub fn allows(self, name: &str, span: Range<usize>) -> Result<()> {
        let is_new = NEW_IN_FORMAT_2.iter().any(|new| new.eq_ignore_ascii_case(name.trim()));
        match is_new && self.is_first() {
            true => Err(fault(span, msg!("lesson-needs-format-2"))),
            false => Ok(()),
        }
    }

    /// The dice that `notation` means in this format.
    pub fn dice(self, notation: &str) -> Result<Pool> {
        if self == Self::NEWEST {
            return Ok(notation.parse::<Pool>().map_err(|error| error.message)?);
        }
        // `3d6!=10` was never dice, and a depth after it must not make it so.
        if let Some(error) =
            notation.parse::<Pool>().err().filter(|it| it.message.id == "not-equal")
        {
            return Err(error.message.into());
        }
        let mut notation = with_depths_and_nested_rerolls(notation);
        loop {
            let error = match notation.parse::<Pool>() {
                Ok(pool) => return Ok(pool),
                Err(error) => error,
            };
            // Chances that don't total 1 were rescaled. The error says how to write that today.
            match error.message.args.iter().find(|(name, _)| *name == "weights") {
                Some((_, weights)) => notation.replace_range(error.span(), weights),
                None => return Err(error.message.into()),
            }
        }
    }

    /// A Recurrence page that sets nothing. The older formats had the window, and a table on paper.
    pub fn usual_recurrence(self) -> RecurrenceSettings {
        match self < Self::NEWEST {
            true => RecurrenceSettings {
                picture: Picture::Window,
                chances: false,
                is_table_on_paper: true,
            },
            false => RecurrenceSettings::default(),
        }
    }

    /// What `typed` asks of `pool` in this format.
    pub fn question(self, typed: &str, pool: &Pool) -> Result<Question> {
        let old = (self < Self::NEWEST).then(|| old_question(typed)).flatten();
        Ok(old.map_or_else(|| Question::read(typed, &[pool]), Ok)?)
    }

    /// A blank that only the older formats have.
    pub fn old_blank(self) -> Option<&'static Quantity> {
        const GAP: Quantity = ("gap", Needs::Dice, |it| {
            words(number::float(uncorrected_gap(it.counted()?, it.bell()?), 3))
        });
        (self < Self::NEWEST).then_some(&GAP)
    }
}

/// The reading that the old rules gave, if they gave one. It is the most literal: `not`, `and` and
/// `or` bind in that order, a comma is `or`, and a test with no subject is of the sum. `doubles` is
/// all the dice, and `sum` is whatever they make.
fn old_question(typed: &str) -> Option<Question> {
    let typed =
        typed.chars().map(narrow).collect::<String>().to_lowercase().replace(" in ", " on ");
    let read = |fillers| question::readings(&without(fillers, &typed), &[]).ok();
    let mut readings = read("either face").or_else(|| read(OLD_FILLERS))?;
    // Of readings that are equally literal, `two dice match` was a pair, and `any` was never `no`.
    let is_newer =
        |atom: &&Atom| matches!(atom, Atom::Same | Atom::Is(Subject::Count(HowMany::NONE), _));
    readings.sort_by_key(|it| (it.leaps, it.question.atoms().into_iter().filter(is_newer).count()));
    let literal = &readings[0].question;
    if readings.iter().any(|other| was_left_open(&typed, literal, other)) {
        return None;
    }
    Some(literal.replacing(|atom| match atom.clone() {
        Atom::Doubles if says(&typed, &["double", "对子"]) => Some(Atom::Same.into()),
        Atom::Doubles => Some(Atom::Alike(2).into()),
        Atom::SumOrFace(Test::In(SumRange::Exactly(_))) => None,
        Atom::Is(Subject::Named(Counted::Sum), test) | Atom::SumOrFace(test) => {
            Some(Event::is(Subject::Sum, test))
        }
        _ => None,
    }))
}

fn says(typed: &str, any_of: &[&str]) -> bool {
    any_of.iter().any(|words| typed.contains(words))
}

/// Whether the old rules refused to choose between the `literal` reading and this `other` one.
fn was_left_open(typed: &str, literal: &Question, other: &Reading) -> bool {
    let (atoms, others) = (literal.atoms(), other.question.atoms());
    if other.leaps == 0 {
        // The ends of `between 5 and 9`, or the digits of `3,500`.
        return atoms.iter().zip(others).any(|pair| match pair {
            (Atom::Is(a, Test::In(one)), Atom::Is(b, Test::In(other))) => a == b && one != other,
            (Atom::Average(one), Atom::Average(other)) => one != other,
            _ => false,
        });
    }
    let has_lone_comma =
        says(typed, &[","]) && !says(typed, &["given", "已知", "(", ", and", ", or"]);
    let refuses_a_list = says(typed, &["divisible", "a multiple", "被", "is not", "isn't", "不是"]);
    let compares = |test: &Test| matches!(test, Test::In(_) | Test::Not(_));
    atoms.windows(2).any(|pair| match pair {
        // `first 6, second 5`.
        [_, Atom::Is(Subject::Die(Position::Second | Position::Third), _)] if has_lone_comma => {
            true
        }
        // `any 5 or 6`, `divisible by 2 or 3` and `the sum is not 7 or 11`.
        [Atom::Is(subject, before), bare @ Atom::Is(Subject::Sum, test)]
            if !others.contains(bare) =>
        {
            match (subject, before) {
                (Subject::Die(_) | Subject::Count(_), _) => compares(test) || !compares(before),
                (_, Test::Not(_) | Test::Multiple(_)) => compares(test) && refuses_a_list,
                _ => false,
            }
        }
        _ => false,
    })
}

/// `typed` without `fillers`, but for those that are part of a phrase.
fn without(fillers: &str, typed: &str) -> String {
    const PHRASES: &str = "(multiples?|factors?|divisor) of|of a kind|same as\
        |either (die|dice|of|number|time|throw|roll)";
    // Chinese has no spaces, so its fillers are found only by name.
    let phrase_or_word = regex!(&format!("{PHRASES}|[a-z]+|{}", OLD_FILLERS.replace(' ', "|")));
    let unless_filler = |found: &Captures| {
        let is_filler = fillers.split(' ').any(|filler| filler == &found[0]);
        if is_filler { " " } else { &found[0] }.to_owned()
    };
    phrase_or_word.replace_all(typed, unless_filler).into()
}

/// `notation` with the old depth after each explosion that has none, and `then` between rerolls.
fn with_depths_and_nested_rerolls(notation: &str) -> String {
    // A name and a test, as in `!!>=5` or `ro1`. Without a comparison, a sign begins the next term.
    let change = regex!(r"(!\s*!|!|r[or]?) *([<>=≤≥][ <>=≤≥]*[-+ ]*)?\d*");
    let folded: String = notation.chars().map(fold).collect();
    let completed = |change: &Captures| {
        let next = folded[change.get(0).map_or(0, |it| it.end())..].trim_start();
        let addition = match change[0].starts_with('!') {
            true if !next.starts_with("depth") => OLD_DEPTH,
            false if next.starts_with('r') => " then ",
            _ => "",
        };
        change[0].to_owned() + addition
    };
    change.replace_all(&folded, completed).into()
}

/// The largest difference between the exact and the normal cumulative chance at the sums themselves.
fn uncorrected_gap(dice: &Distribution, bell: &Bell) -> f64 {
    let (mut before, mut gap) = (0.0, 0.0_f64);
    for sum in dice.sums() {
        let after = before + 10f64.powf(dice.log10_chance(sum));
        let normal = 10f64.powf(Area::between(f64::NEG_INFINITY, bell.z(sum, 0.0)).0);
        gap = gap.max((before - normal).abs()).max((after - normal).abs());
        before = after;
    }
    gap
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{language::Language, lesson::Lesson};

    #[test]
    fn old_notation_is_rewritten_with_its_old_meaning() {
        for (old, today) in [
            ("d6!", "1d6!depth9"),
            ("2W6 ！ - 1", "2d6!depth9-1"),
            ("d6! ! >= 5 ro1", "1d6!!>=5depth9ro1"),
            ("dF!=-1+d4!depth2", "1dF!=-1depth9+1d4!depth2"),
            ("max(d4!,d6!6)", "max(1d4!depth9,1d6!6depth9)"),
            ("5d10!cs>=8", "5d10!depth9cs>=8"),
            ("d20!>=2", "1d20!>=2depth9"),
            ("d6!!!>=18depth1", "1d6!!depth9!>=18depth1"),
            ("2d6ro1ro2", "2d6ro1 then ro2"),
            ("d2RO1 RO2 rr<=0rr=-3", "1d2ro1 then ro2rr<=0 then rr=-3"),
            ("d{1:0.2,2:0.3,3:0.4}+d[0..1:1/3]", "1d{1:2,2:3,3:4}+1d{0..1}"),
            ("d{0:0.7,1:0.3}", "1d{0:0.7,1:0.3}"),
        ] {
            for format in [FormatVersion::One, FormatVersion::Two] {
                assert_eq!(format.dice(old).unwrap().to_string(), today);
            }
        }
        assert!(FormatVersion::Two.dice("3d6!=10").is_err());
    }

    #[test]
    fn old_questions_keep_the_reading_that_the_old_rules_gave() {
        // The fractions are those that release 0.1.0 prints. It refuses those that have none.
        for line in include_str!("../../tests/data/old-questions.tsv").lines().skip(1) {
            let [dice, typed, fraction] = line.split('\t').collect::<Vec<_>>()[..] else {
                panic!("{line}")
            };
            let pool = FormatVersion::Two.dice(dice).unwrap();
            let question = FormatVersion::Two.question(typed, &pool).ok();
            let found = question.and_then(|it| it.chance(&pool).ok()?.fraction());
            assert_eq!(found.as_deref().unwrap_or("none"), fraction, "{typed}");
        }
        assert!(FormatVersion::Three.question("doubles", &"3d6".parse().unwrap()).is_err());
    }

    #[test]
    fn each_format_fills_its_blanks_by_its_own_rules() {
        let filled = |format: u8, text: &str| {
            let source =
                format!("format = {format}\ntitle = 'T'\n[[page]]\ndice = 'd6!'\ntext = '{text}'");
            Lesson::parse(&source).ok().map(|it| it.pages[0].text.plain(Language::English))
        };
        // The old values are those that release 0.1.0 prints.
        for (text, old, today) in [
            ("{{fraction >=61}}", "0", Some("1/60466176")),
            ("{{mean of d6!>=2}}", "17.608", Some("21")),
            ("{{mean of 2d6ro1ro2}}", "8.579", Some("8.333")),
            ("{{highest}} {{total}}", "60 60466176", None),
            ("{{fraction 1 of d{1:0.2,2:0.3,3:0.4}}}", "2/9", None),
            ("{{gap of 2d6}}", "0.0833", None),
        ] {
            assert_eq!([filled(1, text), filled(2, text)], [Some(old.into()), Some(old.into())]);
            assert_eq!(filled(3, text).as_deref(), today, "{text}");
        }
    }
}
