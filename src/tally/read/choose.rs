//! Follows every reading through the file, side by side, and then picks the one that is left.

use std::rc::Rc;

use super::{
    ReadError, Reading, Role, Tallied, Unclear, Wishes,
    cell::FileRow,
    column::Holds,
    follow::Follower,
    propose,
    table::FileTable,
    weigh::{Trust, Weight},
};
use crate::{distribution::Distribution, language::msg};

/// The most readings that the user is asked to choose from.
const MOST_CHOICES: usize = 8;

pub struct Race<'a> {
    /// Each reading with how far it has got, or why it dropped out.
    runners: Vec<(Weight, Result<Follower<'a>, ReadError>)>,
    is_layout_given: bool,
    has_bad_letters: bool,
}

impl<'a> Race<'a> {
    /// Starts on the first rows of a file. Only a table that `is_whole` in them can be turned.
    pub fn start(
        head: &[FileRow],
        is_whole: bool,
        dice: &'a Distribution,
        wishes: &'a Wishes,
    ) -> Result<Self, ReadError> {
        let down = Rc::new(FileTable::find(head).ok_or_else(ReadError::no_rolls)?);
        let across = is_whole.then(|| down.turned()).flatten().map(Rc::new);
        let mut runners = Vec::new();
        for table in [&down].into_iter().chain(&across) {
            let readings = match &wishes.roles {
                None => propose::readings(table, dice, wishes),
                Some(_) if table.turned_from.is_some() != wishes.is_across() => continue,
                Some(roles) => vec![(Reading::stated(table, roles, wishes)?, Weight::SETTLED)],
            };
            for (reading, weight) in readings {
                let has = |name: &String| table.column(name).is_some() || reading.has(Role::Group);
                if wishes.column.as_ref().is_none_or(has) {
                    runners.push((weight, Follower::start(table.clone(), reading, dice, wishes)));
                }
            }
        }
        if runners.is_empty() && down.holding(Holds::Numbers).next().is_some() {
            return Err(ReadError::from(match &wishes.column {
                Some(name) => msg!("tally-no-column", name = name, names = down.labels()),
                None => msg!("tally-no-reading", names = down.labels()),
            }));
        }
        let has_bad_letters = down.labels().contains(char::REPLACEMENT_CHARACTER);
        Ok(Self { runners, is_layout_given: wishes.layout.is_some(), has_bad_letters })
    }

    /// Feeds a later row to every reading, and tells whether any is left.
    pub fn take(&mut self, row: &FileRow) -> bool {
        let is_summary = row.is_summary();
        let mut has_leader = false;
        for (weight, runner) in &mut self.runners {
            match runner.as_mut().map(|follower| follower.take(row, is_summary)) {
                Ok(Ok(())) => has_leader |= weight.trust <= Trust::Likely && weight.objections == 0,
                Ok(Err(error)) => *runner = Err(error),
                Err(_) => {}
            }
        }
        // A sound reading that has lasted this long beats these, so they need not be followed.
        if has_leader {
            self.runners.retain(|(weight, _)| weight.trust != Trust::Offer);
        }
        self.runners.iter().any(|(_, runner)| runner.is_ok())
    }

    pub fn finish(self) -> Result<Tallied, ReadError> {
        let finished = self.runners.into_iter();
        let finished = finished.map(|(weight, runner)| (weight, runner.and_then(Follower::finish)));
        let (offers, mut best): (Vec<_>, Vec<_>) =
            finished.partition(|(weight, _)| weight.trust == Trust::Offer);

        // A guess that fails was only a guess. Otherwise a total or the headings say which reading
        // was meant, even if it fails.
        let rank = |(weight, result): &(Weight, Result<Tallied, ReadError>)| {
            let is_bad_guess = weight.trust == Trust::Guess && result.is_err();
            (weight.trust != Trust::Settled, is_bad_guess, weight.objections)
        };
        let top = best.iter().map(rank).min();
        best.retain(|runner| Some(rank(runner)) == top);

        let is_opposed = best.iter().any(|(weight, _)| weight.objections > 0);
        let (mut choices, mut errors, mut is_doubtful) = (Vec::new(), Vec::new(), is_opposed);
        for (weight, result) in best {
            match result {
                Ok(tallied) => {
                    is_doubtful |= weight.trust == Trust::Guess && tallied.reading.has(Role::Sum);
                    add_choice(&mut choices, tallied);
                }
                Err(error) => errors.push(error),
            }
        }
        // The reading that got furthest is most likely the one that was meant.
        let cause = errors.into_iter().rev().max_by_key(ReadError::line);
        let cause = cause.filter(|_| choices.is_empty());
        is_doubtful |= choices.is_empty();
        // A layout that the user gave outweighs the headings, if it leaves nothing to offer.
        let is_decided = !is_doubtful || (self.is_layout_given && !choices.is_empty());
        if is_doubtful {
            let offers = offers.into_iter().filter_map(|(_, result)| result.ok());
            offers.for_each(|offer| add_choice(&mut choices, offer));
        }
        match choices.len() {
            0 => Err(cause.unwrap_or_else(ReadError::no_rolls)),
            1 if is_decided => Ok(choices.remove(0)),
            _ => Err(ReadError::Unclear(Unclear {
                cause: cause.map(Box::new),
                choices,
                is_doubtful,
                has_bad_letters: self.has_bad_letters,
            })),
        }
    }
}

/// Readings that find the same rolls are one choice.
fn add_choice(choices: &mut Vec<Tallied>, new: Tallied) {
    let is_new = choices.iter().all(|old| old.tallies.together() != new.tallies.together());
    if is_new && choices.len() < MOST_CHOICES {
        choices.push(new);
    }
}
