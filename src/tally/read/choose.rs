//! Follows every candidate through the file, side by side, and then picks the one that is left.

use super::{
    Layout, ReadError, Reading, Role, Tallied, Unclear, Wishes,
    cell::FileRow,
    follow::Follower,
    listed,
    table::{Excerpt, Holds, Survey},
    weigh::{Candidate, Trust, candidates},
};
use crate::{distribution::Distribution, language::msg};

/// The most readings that the user is asked to choose from.
const MOST_CHOICES: usize = 8;

/// A candidate, with how far it has got or why it dropped out.
struct Attempt<'a> {
    trust: Trust,
    objections: usize,
    state: Result<Follower<'a>, ReadError>,
}

/// The same, at the end of the file.
struct Finding {
    trust: Trust,
    objections: usize,
    result: Result<Tallied, ReadError>,
}

pub struct Race<'a> {
    attempts: Vec<Attempt<'a>>,
    is_layout_given: bool,
    has_bad_letters: bool,
}

impl<'a> Race<'a> {
    /// Starts on the first rows of a table, as it stands and `turned`.
    pub fn start(
        table: &'a Excerpt,
        turned: Option<&'a Excerpt>,
        dice: &'a Distribution,
        wishes: &'a Wishes,
    ) -> Result<Self, ReadError> {
        let mut all = match &wishes.roles {
            Some(roles) => {
                let meant =
                    if wishes.layout == Some(Layout::Across) { turned } else { Some(table) };
                Vec::from_iter(meant.map(|table| stated(table, roles, wishes)).transpose()?)
            }
            None => {
                let tables = [table].into_iter().chain(turned);
                let all = tables.flat_map(|table| candidates(table, dice, wishes));
                all.filter(|candidate| wishes.allow(&candidate.reading)).collect()
            }
        };
        let names = || listed(&table.columns.iter().map(Survey::label).collect::<Vec<_>>());
        if let Some(name) = &wishes.column {
            all.retain(|one| one.table.column(name).is_some() || one.reading.has(Role::Group));
            if all.is_empty() {
                return Err(msg!("tally-no-column", name = name, names = names()).into());
            }
        }
        if all.is_empty() && table.columns.iter().any(|column| column.holds == Holds::Numbers) {
            return Err(msg!("tally-no-reading", names = names()).into());
        }
        if all.iter().any(|one| one.trust == Trust::Settled) {
            all.retain(|one| matches!(one.trust, Trust::Settled | Trust::Offer));
        }
        let attempt = |Candidate { table, reading, trust, objections }| {
            let state = Follower::new(table, reading, dice, wishes).and_then(|mut follower| {
                table.body.iter().try_for_each(|row| follower.take(row, row.is_summary()))?;
                Ok(follower)
            });
            Attempt { trust, objections, state }
        };
        let headings = table.columns.iter().map(|column| column.heading.to_string());
        Ok(Self {
            attempts: all.into_iter().map(attempt).collect(),
            is_layout_given: wishes.layout.is_some(),
            has_bad_letters: headings.collect::<String>().contains(char::REPLACEMENT_CHARACTER),
        })
    }

    /// Feeds a later row to every candidate, and tells whether any is left.
    pub fn take(&mut self, row: &FileRow) -> bool {
        let is_summary = row.is_summary();
        for attempt in &mut self.attempts {
            if let Ok(follower) = &mut attempt.state
                && let Err(error) = follower.take(row, is_summary)
            {
                attempt.state = Err(error);
            }
        }
        // A reading that has lasted this long leaves no doubt that offers could settle.
        let is_sound =
            |one: &Attempt| one.state.is_ok() && one.trust <= Trust::Likely && one.objections == 0;
        if self.attempts.iter().any(is_sound) {
            self.attempts.retain(|attempt| attempt.trust != Trust::Offer);
        }
        self.attempts.iter().any(|attempt| attempt.state.is_ok())
    }

    pub fn finish(self) -> Result<Tallied, ReadError> {
        let (mut offers, mut results) = (Vec::new(), Vec::new());
        for Attempt { trust, objections, state } in self.attempts {
            match (trust, state.and_then(Follower::finish)) {
                (Trust::Offer, result) => offers.extend(result),
                (_, result) => results.push(Finding { trust, objections, result }),
            }
        }
        // A guess that fails was only a guess. Otherwise the headings say which reading was meant,
        // even if it fails.
        let rank =
            |one: &Finding| (one.result.is_err() && one.trust == Trust::Guess, one.objections);
        let best = results.iter().map(rank).min();
        results.retain(|one| Some(rank(one)) == best);
        let is_opposed = results.iter().any(|one| one.objections > 0);

        let (mut choices, mut errors, mut is_doubtful) = (Vec::new(), Vec::new(), is_opposed);
        for Finding { trust, result, .. } in results {
            match result {
                Ok(tallied) => {
                    is_doubtful |= trust == Trust::Guess && tallied.reading.has(Role::Sum);
                    add_choice(&mut choices, tallied);
                }
                Err(error) => errors.push(error),
            }
        }
        // The reading that got furthest is most likely the one that was meant.
        let error =
            errors.into_iter().rev().max_by_key(ReadError::line).filter(|_| choices.is_empty());
        let is_unopposed = !choices.is_empty() && (!is_opposed || self.is_layout_given);
        is_doubtful |= choices.is_empty();
        if is_doubtful {
            offers.into_iter().for_each(|offer| add_choice(&mut choices, offer));
        }
        match (choices.len(), error) {
            (0, error) => Err(error.unwrap_or_else(ReadError::no_rolls)),
            (1, None) if is_unopposed => Ok(choices.remove(0)),
            (_, error) => Err(ReadError::Unclear(Unclear {
                cause: error.map(Box::new),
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

/// The reading that `--roles` gives.
fn stated<'a>(
    table: &'a Excerpt,
    roles: &[Role],
    wishes: &Wishes,
) -> Result<Candidate<'a>, ReadError> {
    let used = table.columns.iter().rposition(|column| column.holds != Holds::Nothing);
    let columns = used.map_or(0, |last| last + 1);
    if !(columns..=table.columns.len()).contains(&roles.len()) {
        let names = listed(&table.columns[..columns].iter().map(Survey::label).collect::<Vec<_>>());
        return Err(
            msg!("roles-number", given = roles.len(), count = columns, names = names).into()
        );
    }
    let mut reading = Reading::new(table, roles.to_vec());
    reading.settle()?;
    let picked = wishes.column.as_ref().and_then(|name| table.column(name));
    if let Some(picked) = picked.filter(|_| !reading.has(Role::Group)) {
        let kind = roles[picked.at];
        for (at, role) in reading.roles.iter_mut().enumerate() {
            if at != picked.at && (*role == kind || *role == Role::Total) {
                *role = Role::Skip;
            }
        }
    }
    Ok(Candidate { table, reading, trust: Trust::Settled, objections: 0 })
}
