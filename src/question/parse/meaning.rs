//! Works out what a parse means. The functions that the grammar names are in [`Interpreter::call`].

use std::ops::Range;

use itertools::Itertools;
use strum::VariantArray;

use super::{
    Reading,
    choices::{Choice, Choices, Join, List},
    forest::{Forest, Node, NodeId},
    grammar::{GRAMMAR, Meaning, MeaningId},
    value::{self, MISFIT, Meant, Predicate, Tests, Value},
};
use crate::{
    dice::{Pool, SumRange},
    language::{Counted, msg},
    question::{
        Atom, CentralShare, Decimal, Deviation, Event, HowMany, Position, Question, Side, Sign,
        Subject, Test,
    },
};

/// Makes the readings of the parses in a forest.
pub(super) struct Interpreter<'a> {
    pub forest: &'a Forest<'a>,
    pub pools: &'a [&'a Pool],
    pub choices: Choices,
    /// The leaps that the words took, beside those of the choices.
    pub leaps: usize,
    /// The tokens of the innermost part that is being worked out, which a fault is then about.
    pub place: Range<usize>,
}

impl Interpreter<'_> {
    /// The reading of `parse` with the present choices.
    pub fn reading(&mut self, parse: NodeId) -> Meant<Reading> {
        self.leaps = 0;
        let Some(Value::Question(question)) = self.parts(parse)?.pop() else {
            return Err(MISFIT);
        };
        Ok(Reading { question, leaps: self.leaps + self.choices.leaps() })
    }

    fn parts(&mut self, list: NodeId) -> Meant<Vec<Value>> {
        let parts = self.forest.listed(list).into_iter().map(|part| self.part(part));
        parts.filter(|value| !matches!(value, Ok(Value::Nothing))).collect()
    }

    fn part(&mut self, id: NodeId) -> Meant {
        let (node, place) = self.forest.nodes[id].clone();
        let parts = if let Node::Meant { parts, .. } = node { self.parts(parts)? } else { vec![] };
        self.place = place;
        match node {
            Node::Number(at) => Decimal::new(&self.forest.tokens[at].text).map(Value::Number),
            Node::Meant { meaning, .. } => {
                self.evaluate(&GRAMMAR.meanings[meaning], meaning, &parts)
            }
            Node::Empty | Node::List { .. } => Err(MISFIT),
        }
    }

    fn evaluate(&mut self, meaning: &'static Meaning, id: MeaningId, parts: &[Value]) -> Meant {
        match meaning {
            Meaning::Part(place) => parts.get(*place).cloned().ok_or(MISFIT),
            Meaning::Number(number) => Ok(Value::Number((*number).into())),
            Meaning::Call("either", Some(options)) => {
                let chosen = usize::from(self.choices.is_second(Choice::Either(id)));
                self.evaluate(&options[chosen], id, parts)
            }
            Meaning::Call("refuse", Some(message)) => match message[..] {
                [Meaning::Call(id, None)] => Err(msg!(id)),
                _ => Err(MISFIT),
            },
            Meaning::Call(name, None) => self.call(name, parts),
            Meaning::Call(name, Some(arguments)) => {
                let values = arguments.iter().map(|argument| self.evaluate(argument, id, parts));
                let values = values.filter(|value| !matches!(value, Ok(Value::Nothing)));
                let values = values.collect::<Meant<Vec<_>>>()?;
                self.call(name, &values)
            }
        }
    }

    fn call(&mut self, name: &str, arguments: &[Value]) -> Meant {
        use Value::{Number as N, Sign as S};

        Ok(match (name, arguments) {
            ("minus", &[N(number)]) => N(-number),
            ("repeated", &[N(number), N(again)]) if number == again => N(number),
            ("or-equal", &[S(sign)]) => S(sign.or_equal()),
            ("turned", &[S(sign)]) => S(sign.turned()),

            ("range", &[S(sign), N(number)]) => value::within(vec![(sign, number)])?,
            ("range", &[S(a), N(one), S(b), N(other)]) => {
                value::within(vec![(a, one), (b, other)])?
            }
            ("closed-range" | "open-range", &[N(low), N(high), ref again @ ..]) => {
                if matches!(*again, [N(a), N(b)] if [a, b] != [low, high]) {
                    return Err(MISFIT);
                } else if high < low {
                    return Err(msg!("range-backwards", low = high, high = low));
                }
                let above = if name == "open-range" { Sign::Above } else { Sign::AtLeast };
                value::within(vec![(above, low), (above.turned(), high)])?
            }
            ("multiple", [numbers]) => self.divisors(numbers, Test::Multiple)?,
            ("factor", [numbers]) => self.divisors(numbers, Test::Factor)?,
            ("against", [S(sign), Value::Subjects(die)]) => match die[..] {
                [Subject::Die(position)] => Predicate::Against(*sign, position).into(),
                _ => return Err(MISFIT),
            },
            ("deviation", &[S(sign), N(sigmas), ref side @ ..])
            | ("deviation", &[N(sigmas), S(sign), ref side @ ..]) => {
                let side = match side {
                    [S(Sign::Above)] => Side::Above,
                    [S(Sign::Below)] => Side::Below,
                    _ => Side::Either,
                };
                let deviation = Deviation::new(sign, sigmas, side);
                Predicate::Deviation(deviation.ok_or(msg!("question-deviation"))?).into()
            }

            ("bare", &[N(dice)]) => Subject::Count(HowMany::bare(dice.as_whole()?)).into(),
            ("so-many", [ranges]) => {
                let ranges = self.tests(ranges)?;
                let count = |it: &Predicate| Ok(Subject::Count(HowMany::Range(it.range()?)));
                Value::Subjects(ranges.atoms().into_iter().map(count).collect::<Meant<_>>()?)
            }
            ("thrown", &[N(dice)]) => self.expect_dice(dice.as_whole()?)?,

            ("is", [subject, tests]) => Value::Event(self.is(subject, tests)?),
            ("sum-or-face", [tests]) => match self.test(tests)? {
                test if test.is_of_coins() => return Err(MISFIT),
                test => Atom::SumOrFace(test).into(),
            },
            ("one-each", each) => {
                let tests = each.iter().map(|it| self.test(it)).collect::<Meant<_>>()?;
                Value::Event(Event::one_each(tests, self.pools).ok_or(MISFIT)?)
            }
            ("in-order", each) if each.len() <= Position::COUNT => {
                self.expect_dice(each.len() as i64)?;
                let dice = Position::ALL.map(|die| Value::from(Subject::Die(die)));
                let events = dice.iter().zip(each).map(|(die, tests)| self.is(die, tests));
                Value::Event(Event::all_of(events.collect::<Meant<Vec<_>>>()?))
            }
            ("alike", [dice]) => self.alike(dice)?,
            // A reading that is thought of only where it could be meant.
            ("perhaps", [Value::Event(event)])
                if self.pools.iter().any(|pool| event.could_be_said_of(pool)) =>
            {
                self.leaps += 1;
                Value::Event(event.clone())
            }

            ("not", [Value::Event(event)]) => Value::Event(!event.clone()),
            ("not", [tests]) => Value::Tests(!self.tests(tests)?),
            ("all-of" | "any-of", events @ [Value::Event(_), ..]) => {
                let join = if name == "all-of" { Event::all_of } else { Event::any_of };
                Value::Event(join(value::events(events)?))
            }
            ("all-of", tests) => Value::Tests(Event::all_of(self.each_tests(tests)?)),
            ("any-of", tests) => Value::Tests(Event::any_of(self.each_tests(tests)?)),
            ("list", parts) => self.list(parts)?,
            // A list whose first item's subject, `not` or the like is shared by the others.
            ("shared", parts) => {
                self.leaps += parts.len() - 1;
                self.list(parts)?
            }

            ("chance", [Value::Event(event), given @ ..]) => {
                let given = if let [Value::Event(it)] = given { Some(it.tidied()) } else { None };
                Value::Question(Question { event: event.tidied(), given })
            }
            ("central", [.., N(percent)]) => {
                let mistake = msg!("question-percent", places = CentralShare::MAX_PLACES);
                Atom::Central(CentralShare::new(*percent).ok_or(mistake)?).into()
            }
            _ => constant(name).ok_or(MISFIT)?,
        })
    }

    fn tests(&mut self, value: &Value) -> Meant<Tests> {
        match value {
            Value::Number(number) => Ok(Predicate::Range(SumRange::Exactly(*number)).into()),
            Value::Tests(tests) => Ok(tests.clone()),
            // No number has two values, so `not 7 and 11` lists them.
            Value::Listed(list) => {
                let mut list = list.clone();
                list.between_values(is_value, |_, _| Join::Or);
                Ok(list.grouped(&mut self.choices))
            }
            _ => Err(MISFIT),
        }
    }

    fn each_tests<'v>(&mut self, values: impl IntoIterator<Item = &'v Value>) -> Meant<Vec<Tests>> {
        values.into_iter().map(|value| self.tests(value)).collect()
    }

    fn test(&mut self, value: &Value) -> Meant<Test> {
        value::test(&self.tests(value)?)
    }

    fn is(&mut self, subject: &Value, tests: &Value) -> Meant<Event> {
        if let (Value::Subjects(subjects), Value::Listed(list)) = (subject, tests)
            && let [Subject::Count(how_many), ..] = subjects[..]
            // Nobody says `no 1 or 2` for `no 1 or no 2`.
            && !(how_many == HowMany::NONE && list.joins.contains(&Join::Or))
            && !self.choices.is_second(Choice::CountedApart)
        {
            let items = list.items.iter().map(|tests| subject.is(tests)).try_collect()?;
            return Ok(List { items, joins: list.joins.clone() }.grouped(&mut self.choices));
        }
        subject.is(&self.tests(tests)?)
    }

    /// Events or tests, with a join between each two.
    fn list(&mut self, parts: &[Value]) -> Meant {
        let joins = parts.iter().filter_map(|part| match part {
            Value::Join(join) => Some(*join),
            _ => None,
        });
        let (joins, items) = (joins.collect(), parts.iter().step_by(2));
        if let [only] = parts {
            Ok(only.clone())
        } else if let Value::Event(_) = parts[0] {
            let mut list = List { items: value::events(items)?, joins };
            let listing = |join, _| if join == Join::Comma { Join::Or } else { join };
            list.between_values(is_value_of_the_sum, listing);
            Ok(Value::Event(list.grouped(&mut self.choices)))
        } else {
            let mut list = List { items: self.each_tests(items)?, joins };
            // In `2, 3 and 5` the comma stands for the word that ends the list.
            list.between_values(is_value, |join, next| match join {
                Join::Comma => next.unwrap_or(Join::Or),
                _ => join,
            });
            Ok(Value::Listed(list))
        }
    }

    /// Puts `test` in place of each of some numbers.
    fn divisors(&mut self, numbers: &Value, test: fn(i64) -> Test) -> Meant {
        let numbers = match numbers {
            Value::Listed(list) => list.clone().grouped(&mut self.choices),
            _ => self.tests(numbers)?,
        };
        Ok(Value::Tests(numbers.try_map(&|number| match number.range()? {
            SumRange::Exactly(of @ 1..) => Ok(Predicate::Property(test(of)).into()),
            _ => Err(msg!("question-multiple")),
        })?))
    }

    fn alike(&mut self, dice: &Value) -> Meant {
        let Event::Atom(range) = self.tests(dice)? else { return Err(MISFIT) };
        let (least, most) = range.range()?.sums().into_inner();
        // Beside exactly so many that match, two more dice could match each other.
        let leaves_two = |pool: &&Pool| pool.dice() >= least.unsigned_abs() + 2;
        if least == most && self.pools.iter().any(leaves_two) {
            return Err(msg!("question-other-matches", count = least, more = least + 1));
        }
        Event::largest_set(least, most).map(Value::Event).ok_or(msg!("question-alike"))
    }

    fn expect_dice(&self, dice: i64) -> Meant {
        let is_right = self.pools.iter().all(|pool| pool.dice() as i64 == dice);
        is_right.then_some(Value::Nothing).ok_or(msg!("question-other-number", count = dice))
    }
}

fn is_value(tests: &Tests) -> bool {
    matches!(tests, Event::Atom(Predicate::Range(SumRange::<Decimal>::Exactly(_))))
}

/// Whether it is one sum, or the sums from one to another.
fn is_value_of_the_sum(event: &Event) -> bool {
    let Event::Atom(Atom::Is(Subject::Sum | Subject::Named(_), test)) = event else { return false };
    matches!(test, Test::In(SumRange::Exactly(_) | SumRange::Between(..)))
}

/// The meanings that take no arguments. Signs and names such as `product` stand for themselves.
fn constant(name: &str) -> Option<Value> {
    let property = |test| Value::from(Predicate::Property(test));
    Some(match name {
        "AND" => Value::Join(Join::And),
        "OR" => Value::Join(Join::Or),
        "COMMA" => Value::Join(Join::Comma),
        "even" => property(Test::Even),
        "odd" => property(Test::Odd),
        "prime" => property(Test::Prime),
        "composite" => property(Test::Composite),
        "square" => property(Test::Square),
        "heads" => property(Test::Heads),
        "tails" => property(Test::Tails),
        "number-of-heads" => Subject::Named(Counted::Heads).into(),
        "result" => Subject::Sum.into(),
        "average" => Value::Average,
        "first" => Subject::Die(Position::First).into(),
        "second" => Subject::Die(Position::Second).into(),
        "third" => Subject::Die(Position::Third).into(),
        "any" => Subject::Count(HowMany::ANY).into(),
        "all" => Subject::Count(HowMany::All).into(),
        "no" => Subject::Count(HowMany::NONE).into(),
        "same" => Atom::Same.into(),
        "different" => Atom::Different.into(),
        "doubles" => Atom::Doubles.into(),
        _ => match Sign::VARIANTS.iter().find(|sign| sign.spelling() == name) {
            Some(&sign) => Value::Sign(sign),
            None => Subject::Named(name.parse().ok()?).into(),
        },
    })
}
