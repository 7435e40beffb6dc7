//! Reads one clause: a topic, and what is said of it.
//!
//! ```text
//! clause := [topic] ["is"] ["not"] test+        the topic is the sum, unless it is named
//!         | test "on" topic | test range "times"
//!         | position SIGN position
//!         | "one" test ["and"] ("one" | "other") test
//!         | "within" NUMBER "sd"
//!         | alike
//! ```

use super::{
    QuestionParser,
    ambiguity::{Previous, UnclearTest},
    subject::{NOUNS, Topic},
    test::TypedBounds,
    words::TokenKind::{self, *},
};
use crate::{
    dice::{Parsed, SumRange},
    language::{Counted, msg},
    question::{Atom, Decimal, Event, HowMany, Position, Sign, Subject, Test},
};

impl QuestionParser<'_> {
    pub(super) fn clause(&mut self) -> Parsed<Event> {
        let (start, previous) = (self.at, self.previous.take());
        if let Some(event) = self.attempt(Self::within).or_else(|| self.attempt(Self::one_each)) {
            return Ok(event);
        }
        if self.sees(&[Other]) {
            return Err(self.next_is_wrong(msg!("question-other")));
        }
        let is_chain = self.peek_past(|kind| matches!(kind, Digits | Point | Minus | Compare(_)))
            == Some(Average);
        let goes_on =
            matches!((&previous, self.peek(0)), (Some(Previous::Average), Some(Compare(_))));
        if is_chain && self.peek(0) != Some(Average) {
            return self.average();
        }
        self.skip(&[Die, Dice, Times, On, Is]);
        let has_noun = self.at > start;
        let starts_with_number = self.sees_number(0);
        match self.topic() {
            // In `one or two sixes`, the first number may count dice too.
            Some(Topic::Count(_)) if starts_with_number && previous == Some(Previous::BareSum) => {
                Err(self.wrong(start, msg!("question-reaches-back")))
            }
            Some(topic) => self.predicate(topic),
            None if self.sees_alike() => self.predicate(Topic::Count(HowMany::All)),
            None if has_noun && self.tokens[start].kind == Die => {
                self.predicate(Topic::Count(HowMany::Bare(1)))
            }
            None if has_noun => Err(self.wrong(start, msg!("question-which-dice"))),
            None if goes_on => self.average(),
            None => self.test_first(previous),
        }
    }

    /// What is said of `topic`.
    fn predicate(&mut self, topic: Topic) -> Parsed<Event> {
        self.skip(&[Die, Dice, Times, Is]);
        if matches!(topic, Topic::Count(_)) && self.eat(All) {
            self.eat(Is);
        }
        // `三颗骰子都没有6`.
        if matches!(topic, Topic::Count(HowMany::All | HowMany::Bare(_))) && self.eat(No) {
            return self.counted(HowMany::NONE, false);
        }
        let start = self.at;
        let is_negated = self.eat(Not);
        self.eat(Is);
        let event = match topic {
            Topic::Sum => match self.attempt(Self::within) {
                Some(event) => event,
                None => self.tests(Subject::Sum)?,
            },
            Topic::Named(counted) => self.tests(Subject::Named(counted))?,
            Topic::Average => self.attempt(Self::within).map_or_else(|| self.average(), Ok)?,
            Topic::Die(position) => match self.attempt(|parser| parser.comparison(position)) {
                Some(event) => event,
                None => self.tests(Subject::Die(position))?,
            },
            Topic::Count(how_many) if self.sees_alike() => self.alike(how_many)?,
            Topic::Count(how_many) => return self.counted(how_many, is_negated),
        };
        if is_negated && self.sees(&[Or, Comma]) && self.sees_number(1) && self.commas_join {
            return Err(self.wrong(start, msg!("question-not-or")));
        }
        Ok(match event {
            _ if !is_negated => event,
            Event::Atom(Atom::Is(subject @ (Subject::Sum | Subject::Die(_)), test)) => {
                test.opposite().map_or(!event, |opposite| Event::is(subject, opposite))
            }
            _ => !event,
        })
    }

    /// How many dice pass the test that comes next or, if it `is_negated`, fail it.
    pub(super) fn counted(&mut self, how_many: HowMany, is_negated: bool) -> Parsed<Event> {
        let start = self.at;
        let test = self.test()?;
        self.skip(&[Plural, Die, Dice, On, Appears]);
        self.previous = Some(Previous::Faces(Subject::Count(how_many), test));
        let count = |how_many, test| Event::is(Subject::Count(how_many), test);
        match (is_negated, how_many, test.opposite()) {
            (false, ..) => Ok(count(how_many, test)),
            (true, _, Some(opposite)) => Ok(count(how_many, opposite)),
            (true, HowMany::All, None) => Ok(count(HowMany::NONE, test)),
            (true, HowMany::ANY, None) => Ok(!count(HowMany::All, test)),
            (true, _, None) => Err(self.wrong(start, msg!("question-count-failing"))),
        }
    }

    /// One or more tests of one number: `even`, `an odd number above 3`, `neither 7 nor 11`.
    fn tests(&mut self, subject: Subject) -> Parsed<Event> {
        if self.eat(No) {
            self.eat(Is);
            let first = Event::is(subject, self.test()?);
            self.expect(Nor, msg!("question-join"))?;
            self.eat(Is);
            return Ok(!Event::Or(vec![first, Event::is(subject, self.test()?)]));
        }
        let first = self.test()?;
        if matches!(subject, Subject::Die(_)) {
            self.previous = Some(Previous::Faces(subject, first));
        }
        self.further_tests(subject, first)
    }

    /// Tests that follow each other with no word between them must all pass.
    fn further_tests(&mut self, subject: Subject, first: Test) -> Parsed<Event> {
        let mut tests = vec![first];
        loop {
            let after_property = !tests[tests.len() - 1].is_comparison();
            let compares = matches!(self.peek(0), Some(Compare(_) | Than | Between));
            let goes_on = (after_property && (compares || self.sees_property()))
                || (self.sees_chinese() && self.sees_test());
            if !goes_on {
                break;
            }
            tests.push(self.test()?);
        }
        self.eat(Appears);
        Ok(Event::all_of(tests.into_iter().map(|test| Event::is(subject, test)).collect()))
    }

    /// A clause that starts with its test, which is of the sum unless a topic follows.
    fn test_first(&mut self, previous: Option<Previous>) -> Parsed<Event> {
        let start = self.at;
        let test = self.test()?;
        let is_plural = self.eat_any(&[Plural, Dice]);
        let may_be_face = self.eat(Appears) || self.tokens[start].follows_article;
        if let Some(subject) = self.attempt(|parser| parser.subject_after(is_plural)) {
            let is_of_faces = !matches!(subject, Subject::Named(_));
            // In `5 or 6 on the first die`, the 5 may be of that die too.
            if previous == Some(Previous::BareSum) && is_of_faces {
                return Err(self.wrong(start, msg!("question-reaches-back")));
            }
            self.previous = is_of_faces.then_some(Previous::Faces(subject, test));
            return Ok(Event::is(subject, test));
        }
        if is_plural {
            return Err(self.wrong(start, msg!("question-how-many")));
        }
        let names_sum = self.tokens[start..self.at].iter().any(|token| token.kind == Sum);
        let carried = previous.filter(|previous| !names_sum && previous.may_go_on_with(test));
        if let Some(previous) = carried {
            self.unclear.push(UnclearTest { span: self.since(start), previous });
        }
        self.previous = carried.or((!names_sum).then_some(Previous::BareSum));
        match test {
            Test::In(SumRange::Exactly(number)) if may_be_face => {
                Ok(Atom::SumOrFace(number).into())
            }
            _ => self.further_tests(Subject::Sum, test),
        }
    }

    /// `successes`, `on the first die`, `at least twice`, `does not come up`, or the rest of `the number of sixes is 2`.
    fn subject_after(&mut self, is_plural: bool) -> Option<Subject> {
        if self.eat(Named(Counted::Successes)) {
            return Some(Subject::Named(Counted::Successes));
        }
        if self.eat(No) || (self.eat(Not) && self.eat(Appears)) {
            self.skip(&[On, Any]);
            return Some(Subject::Count(HowMany::NONE));
        }
        if self.eat(On) || self.sees_times() {
            let subject = match self.topic()? {
                Topic::Die(position) => Subject::Die(position),
                Topic::Count(how_many) => Subject::Count(how_many),
                Topic::Sum | Topic::Named(_) | Topic::Average => return None,
            };
            self.skip(NOUNS);
            return Some(subject);
        }
        let is_compared = self.eat(Is) || matches!(self.peek(0), Some(Compare(_)));
        match (is_plural && is_compared).then(|| self.test())? {
            Ok(Test::In(range)) => Some(Subject::Count(HowMany::Range(range))),
            _ => None,
        }
    }

    /// The rest of `first > second`, `第一次比第二次大` or `the first and the second match`.
    fn comparison(&mut self, left: Position) -> Option<Event> {
        let word = self.peek(0)?;
        self.at += 1;
        let right = self.position()?;
        let sign = match word {
            Compare(sign) => sign,
            Than => self.more_or_less().ok()?,
            And | Sum => {
                self.eat(Is);
                if self.eat(Same) {
                    Sign::Equal
                } else {
                    self.eat(Different).then_some(Sign::Unequal)?
                }
            }
            Same => Sign::Equal,
            _ => return None,
        };
        Some(Atom::Compare { left, sign, right }.into())
    }

    /// `one die is even and the other is odd`, or `one 6 and one 5`.
    fn one_each(&mut self) -> Option<Event> {
        let one = self.test_of_one_die(&[Numeral(1)])?;
        self.skip(&[Comma, And]);
        let other = self.test_of_one_die(&[Numeral(1), Other])?;
        self.previous = Some(Previous::OtherDie);
        Some(Atom::OneEach([one, other]).into())
    }

    /// The test that follows one of the `words` for a single die.
    fn test_of_one_die(&mut self, words: &[TokenKind]) -> Option<Test> {
        self.eat_any(words).then_some(())?;
        self.skip(&[Die, Dice, Times, Is]);
        let test = self.test().ok()?;
        self.skip(&[Die, Appears]);
        Some(test)
    }

    fn average(&mut self) -> Parsed<Event> {
        if self.sees_property() {
            return Err(self.next_is_wrong(msg!("question-average-form")));
        }
        let event = match self.with_decimals(Self::bounds)? {
            TypedBounds::In(range) => Atom::Average(range).into(),
            TypedBounds::Not(number) => !Event::from(Atom::Average(SumRange::Exactly(number))),
        };
        self.previous = Some(Previous::Average);
        Ok(event)
    }

    /// `within 2 sd of the mean`, or `在均值的2个标准差以内`.
    fn within(&mut self) -> Option<Event> {
        let word_leads = self.eat(Within);
        self.eat(Average);
        let sigmas = self.with_decimals(Self::number).ok().filter(|it| *it >= Decimal::from(0))?;
        self.eat(Sd).then_some(())?;
        if word_leads {
            self.skip(&[From, Average]);
        }
        (word_leads || self.eat(WithinAfter)).then(|| Atom::WithinSd(sigmas).into())
    }
}
