//! Follows the likeliest readings through the file, and takes the one that is left or else asks.

use itertools::Itertools;

use super::{
    Clue, FileColumn, FileTable, ReadError, Reading, Role, Source, Tallied, Why, Wishes,
    follow::Follower,
    propose::{Candidate, Rank, candidates, has_only_shares},
};
use crate::{
    distribution::Distribution,
    language::{Counted, Message, msg},
    tally::Group,
};

/// The most readings that the user is asked to choose from.
const MOST_CHOICES: usize = 8;

impl Source {
    pub fn read(&self, dice: &Distribution, wishes: &Wishes) -> Result<Tallied, ReadError> {
        let tables = self.tables(wishes)?;
        let follow = |table, reading: &Reading, is_stated| {
            Follower::new(table, reading, dice, wishes, is_stated).follow(self)
        };
        let names = tables.first().ok_or(msg!("tally-no-numbers"))?.headings();
        let no_reading = match &wishes.column {
            Some(name) => msg!("tally-no-column", name = name, names = names),
            None => msg!("tally-no-reading", names = names),
        };
        if let Some(roles) = &wishes.roles {
            let table = tables.iter().find(|table| table.is_across() == wishes.is_across());
            let table = table.ok_or(no_reading)?;
            return follow(table, &Reading::stated(table, roles)?, true);
        }

        let mut all: Vec<_> = tables.iter().flat_map(|it| candidates(it, dice, wishes)).collect();
        all.sort_by_key(|candidate| order(candidate, dice.sum_count()));
        let mut sure = all.iter().filter(|it| it.rank < Rank::Offer && it.doubt.is_none());
        let has_counts = sure.any(|it| it.reading.is_table());
        if !has_counts && tables.iter().any(|table| has_only_shares(table, dice)) {
            return Err(msg!("tally-only-shares").into());
        } else if dice.pool().counted() == Counted::Heads && counts_tails(&tables, dice) {
            return Err(msg!("tally-tails").into());
        } else if wishes.column.is_none() && has_two_lists_of_sums(&tables[0], dice) {
            return Err(msg!("tally-side-by-side").into());
        }
        let best = all.iter().filter(|it| it.rank == all[0].rank && it.rank != Rank::Offer);
        let (mut choices, mut doubts) = (Vec::new(), Vec::new());
        let mut faults = vec![no_reading.into()];
        for Candidate { table, reading, doubt, .. } in best {
            // Labels that can't be read are why the counts beside them don't fit.
            let labels = doubt.clone().filter(|it| it.id == "doubt-labels").map(ReadError::from);
            let followed = follow(table, reading, false);
            let followed = followed.map_err(|fault| faults.insert(1, labels.unwrap_or(fault)));
            let Ok(tallied) = followed else { continue };
            let apart = tallied.earlier_end.map(|line| msg!("doubt-apart", line = line));
            let shorter = Reading { last_line: tallied.earlier_end, ..reading.clone() };
            let shorter = apart.as_ref().and_then(|_| follow(table, &shorter, false).ok());
            doubts.extend(apart.or(doubt.clone()).or_else(|| doubt_of_groups(&tallied)));
            add_choices(&mut choices, [tallied].into_iter().chain(shorter));
        }
        // Whether the first column lists the sums is just what a choice of layouts settles.
        let is_settled = choices.len() != 1 || wishes.layout.is_some();
        doubts.retain(|doubt| doubt.id != "doubt-sums" || !is_settled);
        // The reading that got furthest is most likely the one that was meant.
        let line = |it: &ReadError| if let ReadError::Wrong(line, _) = it { *line } else { None };
        let why = match (doubts.into_iter().next(), faults.into_iter().max_by_key(line)) {
            (Some(doubt), _) => Why::Doubt(doubt),
            (_, Some(fault)) if choices.is_empty() => Why::Fault(fault.into()),
            _ if choices.len() == 1 => return Ok(choices.remove(0)),
            _ => return Err(ReadError::Unclear(Why::Several, choices)),
        };

        // Other readings are offered with the layouts in question, or any if none has come through.
        let kind =
            |it: &Reading| (it.layout(), it.is_across && it.has(Role::Count), it.has(Role::Sum));
        let kinds: Vec<_> = choices.iter().map(|it| kind(&it.reading)).collect();
        for Candidate { table, reading, .. } in &all {
            let is_related = kinds.is_empty() || kinds.contains(&kind(reading));
            if is_related && choices.len() < MOST_CHOICES {
                add_choices(&mut choices, follow(table, reading, true));
            }
        }
        match why {
            Why::Fault(fault) if choices.is_empty() => Err(*fault),
            why => Err(ReadError::Unclear(why, choices)),
        }
    }
}

/// Within a rank, tables with their sums come first, and counts without any come last. Headings such
/// as 1, 2, 3 that leave out half of the sums more likely number the throws.
fn order(Candidate { table, reading, rank, doubt }: &Candidate, sums: usize) -> impl Ord + use<> {
    let is_numbered = doubt.as_ref().is_some_and(|it| it.id == "doubt-numbered");
    let is_short = is_numbered && table.is_across() && table.rows() * 2 <= sums;
    (*rank, !reading.has(Role::Sum), is_short, !reading.has(Role::Count))
}

/// Whether the file speaks of tails, and no other column is headed as the heads.
fn counts_tails(tables: &[FileTable], dice: &Distribution) -> bool {
    let columns = || tables.iter().flat_map(|table| &table.columns);
    let are_heads =
        |it: &FileColumn| it.clue == Clue::Sum && it.wholes().any(|n| dice.is_possible(n));
    columns().any(FileColumn::names_tails) && columns().all(|it| it.names_tails() || !are_heads(it))
}

/// Whether tables stand side by side, each with other sums.
fn has_two_lists_of_sums(table: &FileTable, dice: &Distribution) -> bool {
    let headed = table.columns.iter().filter(|it| it.clue == Clue::Sum && it.wholes().is_sorted());
    !headed.filter(|it| it.lists_sums(dice)).map(|it| &it.cells).all_equal()
}

/// Says so if one group's counts may include another's, as a class's include one table's.
fn doubt_of_groups(tallied: &Tallied) -> Option<Message> {
    let groups = tallied.reading.has(Role::Count).then_some(&tallied.tallies.groups)?;
    let includes = |whole: &Group, part: &Group| {
        part.tally.counts().all(|(sum, count)| whole.tally.count(sum) >= count)
            && [whole, part].iter().any(|group| Clue::of(&group.name) != Clue::OneGroup)
    };
    // Of two groups of about one size, either may include the other by luck. A whole chain won't.
    let is_chain = groups.is_sorted_by(|a, b| includes(b, a) && a.tally.counts().len() > 3);
    let is_doubtful = |&(whole, part): &(usize, usize)| {
        let (more, fewer) = (&groups[whole].tally, &groups[part].tally);
        let is_double = more.rolls() * 10 >= fewer.rolls() * 19 && fewer.counts().len() > 1;
        whole != part && (is_chain || is_double) && includes(&groups[whole], &groups[part])
    };
    let places = (0..groups.len()).filter(|_| !tallied.reading.has(Role::Total));
    let (whole, part) = places.clone().rev().cartesian_product(places).find(is_doubtful)?;
    let [whole, part] = [whole, part].map(|place| groups[place].label(place));
    Some(msg!("doubt-included", whole = whole, part = part))
}

/// Readings that find the same rolls are one choice.
fn add_choices(choices: &mut Vec<Tallied>, found: impl IntoIterator<Item = Tallied>) {
    for new in found {
        if choices.iter().all(|old| old.tallies.together() != new.tallies.together()) {
            choices.push(new);
        }
    }
}
