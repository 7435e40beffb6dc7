//! A known tally, written in a random layout, is read back or asked about, and never misread.

use chacha20::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};
use encoding_rs::{Encoding, GBK, UTF_8, WINDOWS_1252};

use crate::{
    distribution::Distribution,
    tally::{
        Tally,
        read::{Layout, ReadError, Wishes, tests::stream},
        tests::dice,
    },
};

const TABLES: u64 = 120;
const NAMES: [&str; 12] = [
    "Ann",
    "Bob",
    "Chi",
    "Chance",
    "Mean Machine",
    "Max",
    "Red table",
    "E",
    "8B",
    "Zoe",
    "Team 3",
    "Exp",
];

/// The headings of one language, and how its spreadsheets save a file.
struct Dialect {
    words: [&'static str; 9],
    decimal_mark: &'static str,
    encoding: &'static Encoding,
}

/// A place in [`Dialect::words`].
#[derive(Clone, Copy)]
enum Word {
    Sum,
    Count,
    Expected,
    Share,
    Running,
    Total,
    Index,
    Die,
    Name,
}

fn dialects() -> [Dialect; 4] {
    let dialect = |words: &'static str, decimal_mark, encoding| Dialect {
        words: words.split(' ').collect::<Vec<_>>().try_into().unwrap(),
        decimal_mark,
        encoding,
    };
    [
        dialect("Sum Frequency Expected Percent Cumulative Total Trial Die Name", ".", UTF_8),
        dialect("点数和 次数 理论次数 百分比 累计 合计 序号 骰子 姓名", ".", GBK),
        dialect(
            "Suma Veces Esperado Porcentaje Acumulado Totales Nº Dado Nombre",
            ",",
            WINDOWS_1252,
        ),
        dialect(
            "Summe Häufigkeit Erwartet Anteil Kumuliert Gesamt Nr Würfel Wer",
            ",",
            WINDOWS_1252,
        ),
    ]
}

/// Builds a table column by column, each with its heading first.
struct Scribe<'a> {
    random: ChaCha8Rng,
    dialect: &'a Dialect,
    columns: Vec<Vec<String>>,
    truth: Tally,
}

impl Scribe<'_> {
    fn below(&mut self, past: usize) -> usize {
        self.random.next_u32() as usize % past
    }

    fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    fn word(&self, word: Word) -> &'static str {
        self.dialect.words[word as usize]
    }

    fn column(&mut self, heading: &str, cells: impl IntoIterator<Item: ToString>) {
        let cells = cells.into_iter().map(|cell| cell.to_string());
        self.columns.push([heading.to_owned()].into_iter().chain(cells).collect());
    }

    fn throw(&mut self, count: usize, sides: usize) -> Vec<i64> {
        let faces: Vec<i64> = (0..count).map(|_| self.below(sides) as i64 + 1).collect();
        self.truth.add(faces.iter().sum(), 1);
        faces
    }

    /// A row for each sum, and a column for each group.
    fn counts(&mut self, dice: &Distribution, count: usize, sides: usize) {
        let (groups, rolls) = ([1, 1, 2, 3, 5][self.below(5)], 20 + self.below(200));
        let is_across = self.one_in(4);
        if !is_across && self.one_in(4) {
            let first = self.below(2);
            self.column("", first..first + dice.sum_count());
        }
        self.column(self.word(Word::Sum), dice.sums());
        let first_name = self.below(NAMES.len() - groups);
        for name in &NAMES[first_name..first_name + groups] {
            let own: Tally =
                (0..rolls).map(|_| (self.throw(count, sides).iter().sum(), 1)).collect();
            let heading = if groups == 1 { self.word(Word::Count) } else { name };
            self.column(heading, dice.sums().map(|sum| own.count(sum)));
        }
        let totals: Vec<u64> = dice.sums().map(|sum| self.truth.count(sum)).collect();
        let all = self.truth.rolls() as f64;
        let has_total = groups > 1 && self.one_in(2);
        if has_total {
            self.column(self.word(Word::Total), &totals);
        }
        let (places, mark) = (2 * self.below(2), self.dialect.decimal_mark);
        let spelled = |number: f64| format!("{number:.places$}").replace('.', mark);
        if self.one_in(3) {
            let expected = dice.sums().map(|sum| all * dice.probability(sum..=sum).to_f64());
            self.column(self.word(Word::Expected), expected.map(spelled));
        }
        if self.one_in(4) {
            self.column(
                self.word(Word::Share),
                totals.iter().map(|n| spelled(100.0 * *n as f64 / all)),
            );
        }
        if self.one_in(5) {
            let running = (1..=totals.len()).map(|rows| totals[..rows].iter().sum::<u64>());
            self.column(self.word(Word::Running), running);
        }
        if is_across {
            self.columns = turned(&self.columns);
        }
    }

    /// A row for each roll.
    fn log(&mut self, count: usize, sides: usize) {
        let throws: Vec<Vec<i64>> =
            (0..12 + self.below(60)).map(|_| self.throw(count, sides)).collect();
        let rows = 0..throws.len();
        if self.one_in(2) {
            self.column(self.word(Word::Index), 1..=throws.len());
        }
        if self.one_in(4) {
            self.column(
                "Timestamp",
                rows.clone().map(|row| format!("10:{:02}:{:02}", row / 6, row % 6 * 9)),
            );
        }
        if self.one_in(3) {
            self.column(self.word(Word::Name), rows.map(|row| NAMES[row % NAMES.len()]));
        }
        let has_faces = count > 1 && self.one_in(2);
        for die in (0..count).filter(|_| has_faces) {
            let heading = format!("{} {}", self.word(Word::Die), die + 1);
            self.column(&heading, throws.iter().map(|faces| faces[die]));
        }
        if !has_faces || self.one_in(2) {
            self.column(self.word(Word::Sum), throws.iter().map(|faces| faces.iter().sum::<i64>()));
        }
    }

    fn file(&mut self) -> Vec<u8> {
        let separator = [",", ";", "\t", "|"][self.below(4)];
        let quoted = |cell: &String| match cell.contains(separator) {
            true => format!("\"{cell}\""),
            false => cell.clone(),
        };
        let line = |row: &Vec<String>| row.iter().map(quoted).collect::<Vec<_>>().join(separator);
        let lines: Vec<String> = turned(&self.columns).iter().map(line).collect();
        let title = ["", "", "Dice, class 8B\n\n"][self.below(3)];
        let text = title.to_owned() + &lines.join(["\n", "\r\n"][self.below(2)]);
        match self.below(3) {
            0 => self.dialect.encoding.encode(&text).0.into_owned(),
            1 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => text.into_bytes(),
        }
    }
}

fn turned(columns: &[Vec<String>]) -> Vec<Vec<String>> {
    let row = |at: usize| columns.iter().map(|column| column[at].clone()).collect();
    (0..columns[0].len()).map(row).collect()
}

#[test]
fn a_known_tally_is_read_back_or_asked_about() {
    let (dialects, mut asked, mut wrong) = (dialects(), 0, Vec::new());
    let tables = TABLES * u64::from(crate::dice::testing::thoroughness());
    for seed in 0..tables {
        let (random, dialect) =
            (ChaCha8Rng::seed_from_u64(seed), &dialects[seed as usize % dialects.len()]);
        let mut scribe = Scribe { random, dialect, columns: Vec::new(), truth: Tally::default() };
        let (count, sides) = [(1, 6), (2, 6), (2, 6), (3, 6), (1, 20), (2, 4)][scribe.below(6)];
        let dice = dice(&format!("{count}d{sides}"));
        match scribe.one_in(2) {
            true => scribe.counts(&dice, count, sides),
            false => scribe.log(count, sides),
        }
        let file = scribe.file();
        let is_right = |wishes: &Wishes| {
            stream(&file[..], &dice, wishes).map(|found| found.tallies.together() == scribe.truth)
        };
        let result = is_right(&Wishes::default());
        let is_fine = match &result {
            Err(ReadError::Unclear(_, choices)) => {
                asked += 1;
                // The flags that are printed for one of the choices must give the tally.
                choices.iter().any(|choice| {
                    let layout = choice.reading.is_across.then_some(Layout::Across);
                    let roles = Some(choice.reading.roles.clone());
                    matches!(is_right(&Wishes { roles, layout, ..Wishes::default() }), Ok(true))
                })
            }
            result => matches!(result, Ok(true)),
        };
        if !is_fine {
            let start: Vec<String> =
                turned(&scribe.columns).iter().take(7).map(|row| row.join("|")).collect();
            let outcome = super::outcome(stream(&file[..], &dice, &Wishes::default()));
            wrong.push(format!("seed {seed}, {count}d{sides}: {outcome}\n{}", start.join("\n")));
        }
    }
    assert!(
        wrong.is_empty(),
        "{} are wrong, as\n{}",
        wrong.len(),
        wrong[..wrong.len().min(12)].join("\n")
    );

    assert!(asked * 10 <= tables, "{asked} of {tables} were asked about");
}
