//! The rules of `grammar.txt`, whose head explains their notation.

use std::{
    collections::BTreeMap,
    iter::{self, Peekable},
    sync::LazyLock,
};

pub(crate) static GRAMMAR: LazyLock<Grammar> =
    LazyLock::new(|| Grammar::read(include_str!("grammar.txt")));

/// The longest list within a phrase, which is looked for from each place in a question.
const MOST_IN_A_PHRASE: usize = 40;

/// An index into [`Grammar::rules`].
pub(super) type RuleId = usize;
/// An index into [`Grammar::meanings`].
pub(super) type MeaningId = usize;

#[derive(Default)]
pub(crate) struct Grammar {
    /// The lines of each rule, as one choice.
    pub rules: Vec<Vec<Pattern>>,
    pub meanings: Vec<Meaning>,
    /// Each word and sign, with a number to compare it by.
    pub words: BTreeMap<&'static str, usize>,
    pub skipped: Vec<&'static str>,
    pub names: BTreeMap<&'static str, RuleId>,
}

pub(crate) enum Pattern {
    Word(usize),
    Number,
    ChineseWord,
    End,
    Rule(RuleId),
    Sequence(Vec<Self>),
    Choice(Vec<Self>),
    /// Up to so many times.
    Repeated(Box<Self>, usize),
    NotNext(Box<Self>),
    /// The meanings of the pattern's parts become one.
    Meant(Box<Self>, MeaningId),
}

#[derive(PartialEq)]
pub(crate) enum Meaning {
    /// `$1` is part 0.
    Part(usize),
    Number(i64),
    /// A function, with its arguments if they are written.
    Call(&'static str, Option<Vec<Self>>),
}

/// The pieces of a line: brackets and the like, and what stands between them.
fn pieces(text: &'static str, signs: &'static str) -> Peekable<impl Iterator<Item = &'static str>> {
    let is_sign = |c| signs.contains(c);
    let ending_in_signs = text.split(' ').flat_map(move |part| part.split_inclusive(is_sign));
    let apart = ending_in_signs.flat_map(move |piece| {
        let (word, sign) = piece.split_at(piece.trim_end_matches(is_sign).len());
        [word, sign]
    });
    apart.filter(|piece| !piece.is_empty()).peekable()
}

impl Grammar {
    fn read(source: &'static str) -> Self {
        let (mut grammar, mut rule) = (Self::default(), 0);
        for mut line in source.lines().filter(|line| !line.is_empty() && !line.contains("//")) {
            if let Some(words) = line.strip_prefix("Skipped: ") {
                grammar.skipped.extend(words.split(" / "));
            }
            if let Some((name, rest)) = line.split_once(": ") {
                (rule, line) = (grammar.rule_named(name), rest);
            }
            let (pattern, meaning) = line.split_once(" -> ").unwrap_or((line, ""));
            let choices = grammar.choices(&mut pieces(pattern, "[]{}^*"));
            for (place, choice) in choices.into_iter().enumerate() {
                let line = match meaning {
                    "" => choice,
                    "nth" => grammar.meant(choice, Meaning::Number(place as i64)),
                    _ => grammar.meant(choice, Meaning::read(&mut pieces(meaning, "(),\""))),
                };
                grammar.rules[rule].push(line);
            }
        }
        for (name, &rule) in &grammar.names {
            assert!(!grammar.rules[rule].is_empty(), "the grammar has no rule {name}");
        }
        grammar
    }

    fn rule_named(&mut self, name: &'static str) -> RuleId {
        *self.names.entry(name).or_insert_with(|| {
            self.rules.push(Vec::new());
            self.rules.len() - 1
        })
    }

    /// Lines that mean the same share their meaning, so that fitting both is not two readings.
    fn meant(&mut self, pattern: Pattern, meaning: Meaning) -> Pattern {
        let known = self.meanings.iter().position(|known| *known == meaning);
        let id = known.unwrap_or_else(|| {
            self.meanings.push(meaning);
            self.meanings.len() - 1
        });
        Pattern::Meant(Box::new(pattern), id)
    }

    /// The sequences between slashes, up to a closing bracket or the end of the line.
    fn choices(&mut self, rest: &mut Peekable<impl Iterator<Item = &'static str>>) -> Vec<Pattern> {
        let (mut choices, mut parts) = (Vec::new(), Vec::new());
        loop {
            match rest.next() {
                Some("/") => choices.push(Pattern::Sequence(std::mem::take(&mut parts))),
                Some("]" | "}") | None => break,
                Some(first) => parts.push(self.part(first, rest)),
            }
        }
        choices.push(Pattern::Sequence(parts));
        choices
    }

    fn part(
        &mut self,
        first: &'static str,
        rest: &mut Peekable<impl Iterator<Item = &'static str>>,
    ) -> Pattern {
        let part = match first {
            "^" => Pattern::NotNext(Box::new(self.part(rest.next().unwrap_or_default(), rest))),
            "{" => Pattern::Choice(self.choices(rest)),
            "[" => {
                let mut choices = self.choices(rest);
                choices.push(Pattern::Sequence(Vec::new()));
                Pattern::Choice(choices)
            }
            "#number" => Pattern::Number,
            "#end" => Pattern::End,
            "#han" => Pattern::ChineseWord,
            name if name.starts_with(char::is_uppercase) => Pattern::Rule(self.rule_named(name)),
            word => {
                let next = self.words.len();
                Pattern::Word(*self.words.entry(word).or_insert(next))
            }
        };
        match iter::from_fn(|| rest.next_if_eq(&"*")).count() {
            0 => part,
            1 => Pattern::Repeated(Box::new(part), MOST_IN_A_PHRASE),
            _ => Pattern::Repeated(Box::new(part), usize::MAX),
        }
    }
}

impl Meaning {
    fn read(rest: &mut Peekable<impl Iterator<Item = &'static str>>) -> Self {
        let name = rest.find(|piece| *piece != "\"").unwrap_or_default();
        rest.next_if_eq(&"\"");
        if let Some(Ok(place)) = name.strip_prefix('$').map(str::parse::<usize>) {
            return Self::Part(place - 1);
        }
        if let Ok(number) = name.parse() {
            return Self::Number(number);
        }
        let arguments = rest.next_if_eq(&"(").map(|_| {
            let mut arguments = vec![Self::read(rest)];
            while rest.next() == Some(",") {
                arguments.push(Self::read(rest));
            }
            arguments
        });
        Self::Call(name, arguments)
    }
}
