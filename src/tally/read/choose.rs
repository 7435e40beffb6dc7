//! Follows the likeliest readings through the file, and takes the one that is left or else asks.

use super::{
    ReadError, Reading, Role, Source, Tallied, Unclear, Why, Wishes,
    cell::FileRow,
    clue::Clue,
    column::FileColumn,
    follow::Follower,
    propose::{Candidate, Rank, candidates, has_only_shares},
    table::FileTable,
};
use crate::{
    distribution::Distribution,
    language::{Counted, Message, msg},
    tally::{Group, MAX_GROUPS},
};

/// The readings are found from so many rows, which is room for a row for each group.
const HEAD_ROWS: usize = MAX_GROUPS + 100;
/// Or from fewer, if they have so many cells.
const HEAD_CELLS: usize = 120_000;
/// The most readings that the user is asked to choose from.
const MOST_CHOICES: usize = 8;

/// The table that runs down, and the one that runs across if the whole file is in its first rows.
pub fn tables(source: &Source, last_line: Option<u64>) -> Result<Vec<FileTable>, ReadError> {
    let (mut head, mut width, mut end, mut is_whole) = (Vec::<FileRow>::new(), 0, 0, true);
    source.rows(last_line, &mut |row| {
        (width, end) = (width.max(row.cells.len()), row.line);
        is_whole = head.len() < HEAD_ROWS && width * (head.len() + 1) < HEAD_CELLS;
        head.extend((is_whole && row.is_filled()).then(|| row.clone()));
        Ok(is_whole)
    })?;
    let down = FileTable::down(&head, end);
    let across = is_whole.then(|| FileTable::across(&head, down.as_ref())).flatten();
    let has_rows = |it: &FileTable| it.rows() > usize::from(it.is_across() && it.header.is_none());
    Ok(down.into_iter().chain(across).filter(has_rows).collect())
}

pub fn read(source: &Source, dice: &Distribution, wishes: &Wishes) -> Result<Tallied, ReadError> {
    let tables = tables(source, wishes.last_line)?;
    let follow = |table, reading: &Reading, is_stated| {
        let reading =
            Reading { last_line: reading.last_line.or(wishes.last_line), ..reading.clone() };
        let mut follower = Follower::new(table, &reading, dice, wishes, is_stated);
        (follower.follow(source), follower.notes.earlier_end())
    };
    let first = tables.first().ok_or(msg!("tally-no-numbers"))?;
    if let Some(roles) = &wishes.roles {
        let table = tables.iter().find(|table| table.is_across() == wishes.is_across());
        let table = table.ok_or_else(|| msg!("tally-no-reading", names = first.headings()))?;
        return follow(table, &Reading::stated(table, roles, wishes)?, true).0;
    }

    let all = allowed(&tables, dice, wishes);
    let is_table = |it: &Candidate| it.reading.has(Role::Sum) && it.reading.has(Role::Count);
    let has_counts =
        all.iter().any(|it| is_table(it) && it.rank < Rank::Offer && it.doubt.is_none());
    if !has_counts && tables.iter().any(|table| has_only_shares(table, dice)) {
        return Err(msg!("tally-only-shares").into());
    }
    let best = all.first().map(|it| it.rank).filter(|rank| *rank != Rank::Offer);
    let (mut choices, mut doubts) = (Vec::new(), Vec::new());
    let mut faults = vec![ReadError::from(match &wishes.column {
        Some(name) => msg!("tally-no-column", name = name, names = first.headings()),
        None => msg!("tally-no-reading", names = first.headings()),
    })];
    for Candidate { table, reading, doubt, .. } in all.iter().filter(|it| Some(it.rank) == best) {
        match follow(table, reading, false) {
            (Ok(tallied), earlier_end) => {
                let end = earlier_end.filter(|_| wishes.last_line.is_none());
                let apart = end.map(|line| msg!("doubt-apart", line = line));
                doubts.extend(apart.or(doubt.clone()).or_else(|| doubt_of_groups(&tallied)));
                let shorter = end.map(|_| Reading { last_line: end, ..reading.clone() });
                let shorter = shorter.and_then(|it| follow(table, &it, false).0.ok());
                [tallied].into_iter().chain(shorter).for_each(|it| add_choice(&mut choices, it));
            }
            (Err(fault), _) => faults.insert(1, fault),
        }
    }
    if dice.pool().counted() == Counted::Heads && counts_tails(&tables, &choices) {
        return Err(msg!("tally-tails").into());
    }
    // Whether the first column lists the sums is just what a choice of layouts settles.
    doubts.retain(|it| it.id != "doubt-sums" || (choices.len() == 1 && wishes.layout.is_none()));
    // The reading that got furthest is most likely the one that was meant.
    let why = match (doubts.into_iter().next(), faults.into_iter().max_by_key(ReadError::line)) {
        (Some(doubt), _) => Why::Doubt(doubt),
        (_, Some(fault)) if choices.is_empty() => Why::Fault(fault.into()),
        _ if choices.len() == 1 => return Ok(choices.remove(0)),
        _ => return Err(ReadError::Unclear(Unclear { why: Why::Several, choices })),
    };

    // Other readings are offered with the layouts in question, or any if none has come through.
    let kind = |it: &Reading| (it.layout(), it.is_across && it.has(Role::Count), it.has(Role::Sum));
    let kinds: Vec<_> = choices.iter().map(|it| kind(&it.reading)).collect();
    for Candidate { table, reading, .. } in &all {
        let is_related = kinds.is_empty() || kinds.contains(&kind(reading));
        if is_related && choices.len() < MOST_CHOICES {
            follow(table, reading, true).0.into_iter().for_each(|it| add_choice(&mut choices, it));
        }
    }
    match why {
        Why::Fault(fault) if choices.is_empty() => Err(*fault),
        why => Err(ReadError::Unclear(Unclear { why, choices })),
    }
}

/// Whether the file speaks of tails, and it is not plain that its sums are heads all the same.
fn counts_tails(tables: &[FileTable], choices: &[Tallied]) -> bool {
    let has_own_sums = |Tallied { reading, .. }: &Tallied| {
        let own = tables.iter().filter(|table| table.is_across() == reading.is_across);
        let mut columns = own.flat_map(|table| &table.columns).zip(&reading.roles);
        reading.has(Role::Sum)
            && !columns
                .any(|(it, role)| matches!(role, Role::Sum | Role::Group) && it.names_tails())
    };
    tables.iter().flat_map(|table| &table.columns).any(FileColumn::names_tails)
        && (choices.is_empty() || !choices.iter().all(has_own_sums))
}

/// The candidates that go with the user's wishes, each once.
fn allowed<'a>(
    tables: &'a [FileTable],
    dice: &Distribution,
    wishes: &Wishes,
) -> Vec<Candidate<'a>> {
    let mut all: Vec<Candidate> = Vec::new();
    for new in tables.iter().flat_map(|table| candidates(table, dice, wishes)) {
        let has = |name: &String| new.table.column(name).is_some() || new.reading.has(Role::Group);
        let is_new = all.iter().all(|old| old.reading != new.reading);
        if is_new && wishes.allow(&new.reading) && wishes.column.as_ref().is_none_or(has) {
            all.push(new);
        }
    }
    // Tables with their sums come first, and counts without any come last. Headings such as 1, 2, 3
    // that leave out half of the sums more likely number the throws.
    all.sort_by_key(|Candidate { table, reading, rank, doubt }| {
        let is_numbered = doubt.as_ref().is_some_and(|it| it.id == "doubt-numbered");
        let is_short = is_numbered && table.is_across() && table.rows() * 2 <= dice.sum_count();
        (*rank, !reading.has(Role::Sum), is_short, !reading.has(Role::Count))
    });
    all
}

/// Says so if a group in a list is called `Prediction` or the like, or if one group's counts may
/// include another's, as a class's include one table's.
fn doubt_of_groups(tallied: &Tallied) -> Option<Message> {
    let groups = &tallied.tallies.groups;
    if !tallied.reading.has(Role::Count) {
        let aside = groups.iter().find(|group| Clue::of(&group.name).is_aside())?;
        return Some(msg!("doubt-column", name = aside.label(0)));
    }
    let includes = |whole: &Group, part: &Group| {
        part.tally.counts().all(|(sum, count)| whole.tally.count(sum) >= count)
            && [whole, part].iter().any(|group| Clue::of(&group.name) != Clue::OneGroup)
    };
    // Of two groups of about one size, either may include the other by luck. A whole chain won't.
    let is_chain = groups.is_sorted_by(|a, b| includes(b, a) && a.tally.counts().len() > 3);
    let is_telling = |&(whole, part): &(usize, usize)| {
        let (whole, part) = (&groups[whole].tally, &groups[part].tally);
        is_chain || (whole.rolls() * 10 >= part.rolls() * 19 && part.counts().len() > 1)
    };
    let places = || (0..groups.len()).filter(|_| !tallied.reading.has(Role::Total));
    let pairs = places().rev().flat_map(|whole| places().map(move |part| (whole, part)));
    let mut pairs = pairs.filter(|(whole, part)| whole != part).filter(is_telling);
    let (whole, part) = pairs.find(|(whole, part)| includes(&groups[*whole], &groups[*part]))?;
    let [whole, part] = [whole, part].map(|place| groups[place].label(place));
    Some(msg!("doubt-included", whole = whole, part = part))
}

/// Readings that find the same rolls are one choice.
fn add_choice(choices: &mut Vec<Tallied>, new: Tallied) {
    if choices.iter().all(|old| old.tallies.together() != new.tallies.together()) {
        choices.push(new);
    }
}
