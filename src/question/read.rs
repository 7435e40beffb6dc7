//! Takes a reading of a question only if all those that a person could mean are the same event.

use std::{cmp::Reverse, mem::discriminant};

use itertools::Itertools;

use super::{Atom, Event, HowMany, Question, Subject, Test, Verdict, parse};
use crate::{
    dice::{ParseError, Pool},
    language::{Message, msg},
};

/// The most readings that are offered.
const MOST_OFFERED: usize = 8;

/// The atoms that may be judged, over all the rolls, to find out whether readings agree. Past that,
/// they agree only if they are spelled alike.
const MOST_JUDGED: usize = 500_000;

/// Why some text is not taken as a question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Unread {
    pub error: ParseError,
    /// What may have been meant. The spelling of each has only that reading.
    pub offers: Vec<Question>,
}

impl Question {
    /// What `text` asks of dice that may be any of `pools`.
    pub fn read(text: &str, pools: &[&Pool]) -> Result<Self, Unread> {
        let mut found = parse::readings(text, pools)?;
        found.iter_mut().for_each(|it| it.question = it.question.beside_coins(pools));
        found.sort_by_key(|reading| Reverse(reading.leaps));

        // Each reading as it was said, beside each thing that it could mean for these dice.
        let mut readings: Vec<(&Self, Self)> = (found.iter().map(|reading| &reading.question))
            .flat_map(|said| said.readings_for(pools).into_iter().map(move |meant| (said, meant)))
            .collect();
        prefer(&mut readings, |(_, meant)| meant.suits(pools));
        let contradicts = |meant: &Self| meant.flaws().contradicts;
        let is_contradiction = match prefer(&mut readings, |(_, it)| !it.flaws().is_far_fetched) {
            true => readings.iter().all(|(_, meant)| contradicts(meant)),
            false => readings.iter().any(|(_, meant)| contradicts(meant)),
        };
        let (said, meant): (Vec<&Self>, Vec<Self>) = readings.into_iter().unzip();

        let missing = meant.iter().find_map(|meant| meant.missing_face(pools));
        let cause = match missing {
            _ if is_contradiction => msg!("question-contradiction"),
            Some(face) => msg!("question-no-such-face", face = face),
            _ if distinct(meant.clone(), pools).len() > 1 => msg!("question-several"),
            _ => {
                let is_plain = said[0].readings_for(pools).len() == 1;
                return Ok(
                    if is_plain { said[0] } else { &meant[0] }.with_heads_as_the_result(pools)
                );
            }
        };
        Err(Unread::offering(cause, &meant, pools))
    }

    /// The question with each vague atom made plain in each way. Atoms of one kind go together.
    pub(super) fn readings_for(&self, pools: &[&Pool]) -> Vec<Self> {
        let readings = |atom: &Atom| pools.iter().find_map(|pool| atom.readings(pool));
        let vague = self.atoms().into_iter().find_map(|atom| Some((atom, readings(atom)?.len())));
        let Some((first, options)) = vague else { return vec![self.clone()] };
        let plainer = (0..options).map(|option| {
            self.replacing(|atom| match discriminant(atom) == discriminant(first) {
                true => readings(atom).map(|mut all| all.swap_remove(option)),
                false => None,
            })
        });
        let plainer = plainer.flat_map(|question| question.readings_for(pools));
        plainer.map(|question| question.replacing(as_a_sum)).collect()
    }

    fn suits(&self, pools: &[&Pool]) -> bool {
        pools.iter().any(|pool| self.criteria(pool, || None).is_ok())
    }

    /// A face that it names, and that none of the dice has.
    fn missing_face(&self, pools: &[&Pool]) -> Option<i64> {
        self.atoms().into_iter().find_map(|atom| missing_face(atom, pools))
    }

    /// The question with the sum in place of each face that no die has: `no sevens` is `not 7`.
    fn of_sums_for_missing_faces(&self, pools: &[&Pool]) -> Self {
        let subject_of = |atom: &Atom| match atom {
            Atom::Is(subject, _) if missing_face(atom, pools).is_some() => Some(*subject),
            _ => None,
        };
        let subject = self.atoms().into_iter().find_map(subject_of);
        let of_sum = |test: &Test| Event::is(Subject::Sum, test.clone());
        self.replacing(|atom| match atom {
            Atom::Is(it, _) if Some(*it) != subject => None,
            Atom::Is(Subject::Count(HowMany::ANY), test) => Some(of_sum(test)),
            Atom::Is(Subject::Count(HowMany::NONE), test) => Some(!of_sum(test)),
            _ => None,
        })
    }

    /// The same question with one spelling for what the language can say in several ways.
    fn canonical(&self, pools: &[&Pool]) -> Self {
        let is_one_die = |pool: &&Pool| pool.as_die() == Some(pool.first().shown());
        let is_one_die = !pools.is_empty() && pools.iter().all(is_one_die);
        let are_two_dice = !pools.is_empty() && pools.iter().all(|pool| pool.dice() == 2);
        self.with_heads_as_the_result(pools).replacing(|atom| match atom.clone() {
            Atom::Is(Subject::Named(_), test) | Atom::SumOrFace(test) => {
                Some(Event::is(Subject::Sum, test))
            }
            Atom::Is(Subject::Count(HowMany::ANY | HowMany::Bare(_)), test) if is_one_die => {
                Some(Event::is(Subject::Sum, test))
            }
            Atom::Is(Subject::Count(HowMany::Bare(_)), test) => {
                Some(Event::is(Subject::Count(HowMany::All), test))
            }
            Atom::Doubles => Some(Atom::Same.into()),
            Atom::Alike(2) if are_two_dice => Some(Atom::Same.into()),
            Atom::Different if are_two_dice => Some(!Event::from(Atom::Same)),
            _ => None,
        })
    }
}

impl From<ParseError> for Unread {
    fn from(error: ParseError) -> Self {
        Self { error, offers: Vec::new() }
    }
}

impl Unread {
    /// Offers each of the readings that can be answered, and mends those that can't.
    fn offering(cause: Message, readings: &[Question], pools: &[&Pool]) -> Self {
        let mended = readings.iter().flat_map(|reading| match reading.flaws().contradicts {
            true => reading.without_contradictions(pools),
            false => vec![reading.of_sums_for_missing_faces(pools)],
        });
        let sound = mended
            .map(|offer| offer.replacing(as_a_sum))
            .filter(|offer| !offer.flaws().contradicts && offer.missing_face(pools).is_none());
        let mut offers = distinct(sound.collect(), pools);
        let is_too_many = offers.len() > MOST_OFFERED;
        offers.truncate(MOST_OFFERED);
        let cause = if is_too_many { msg!("question-very-many") } else { cause };
        Self { error: ParseError::new(0..0, cause), offers }
    }
}

/// Keeps only the readings that are `preferred`, if there are any, and says whether there are.
fn prefer<T>(readings: &mut Vec<T>, preferred: impl Fn(&T) -> bool) -> bool {
    let has_any = readings.iter().any(&preferred);
    readings.retain(|reading| !has_any || preferred(reading));
    has_any
}

fn as_a_sum(atom: &Atom) -> Option<Event> {
    let Atom::SumOrFace(test) = atom else { return None };
    Some(Event::is(Subject::Sum, test.clone()))
}

fn missing_face(atom: &Atom, pools: &[&Pool]) -> Option<i64> {
    let dice = || pools.iter().flat_map(|pool| pool.groups()).map(|group| group.shown());
    let mut faces = atom.tests_of_faces().iter().flat_map(|test| test.values());
    faces.find(|&face| !pools.is_empty() && !dice().any(|die| die.has(face)))
}

/// The first of each set of `questions` that are the same event. It stops once there are too many
/// to offer.
fn distinct(questions: Vec<Question>, pools: &[&Pool]) -> Vec<Question> {
    if questions.len() < 2 {
        return questions;
    }
    let atoms: usize = questions.iter().map(|question| question.atoms().len()).sum();
    let sees_faces = questions.iter().any(Question::looks_at_faces);
    let most_rolls = MOST_JUDGED / atoms / pools.len().max(1);
    let rolls: Option<Vec<_>> = pools.iter().map(|it| rolls(it, sees_faces, most_rolls)).collect();
    let verdicts = |question: &Question| {
        // Where a distance from the mean falls is not known until the dice are counted.
        let is_known = !question.atoms().iter().any(|atom| matches!(atom, Atom::Deviation(_)));
        let rolls = rolls.as_ref().filter(|rolls| is_known && !rolls.is_empty())?;
        let each = pools.iter().zip(rolls).map(|(pool, rolls)| {
            let criteria = question.criteria(pool, || None).ok()?;
            Some(rolls.iter().map(|(faces, sum)| criteria.judge(pool, faces, *sum)).collect())
        });
        Some(each.collect::<Vec<Option<Vec<Verdict>>>>())
            .filter(|it| it.iter().any(Option::is_some))
    };
    let (mut kept, mut seen) = (Vec::new(), Vec::new());
    for question in questions {
        let (form, verdicts) = (question.canonical(pools), verdicts(&question));
        let is_known = seen.iter().any(|(known_form, known_verdicts)| {
            *known_form == form || (verdicts.is_some() && *known_verdicts == verdicts)
        });
        if !is_known && kept.len() <= MOST_OFFERED {
            kept.push(question);
            seen.push((form, verdicts));
        }
    }
    kept
}

/// The faces and the sum of every roll, unless there are more than `most`. If nothing `sees_faces`,
/// each sum that could come up is enough.
fn rolls(pool: &Pool, sees_faces: bool, most: usize) -> Option<Vec<(Vec<i64>, i64)>> {
    /// More dice than this are too many to list, even if they have one face each.
    const MOST_DICE: u64 = 20;

    let dice = pool.thrown()?;
    if !sees_faces && pool.is_flat() {
        let highest = pool.constant() + pool.groups().map(|group| group.most()).sum::<i64>();
        let is_short = highest.abs_diff(pool.lowest()) < most as u64;
        return is_short.then(|| (pool.lowest()..=highest).map(|sum| (Vec::new(), sum)).collect());
    }
    let dice: Vec<_> = (pool.dice() <= MOST_DICE).then(|| dice.collect())?;
    let count = dice.iter().map(|die| die.face_count()).fold(1, u64::saturating_mul);
    let faces = dice.iter().map(|die| die.faces().map(|(face, _)| face).collect_vec());
    let rolls = (count <= most as u64).then(|| faces.multi_cartesian_product())?;
    Some(rolls.map(|faces| (faces.clone(), pool.sum_of(&faces))).collect())
}
