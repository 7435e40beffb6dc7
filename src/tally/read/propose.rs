//! The layouts that a table may have, each ranked by what speaks for it.

use super::{
    Reading, Role, Wishes,
    clue::Clue,
    column::{FileColumn, Holds, numbers_things},
    pattern::{LUCK, lists_sums, luck_of_listing},
    select::Selector,
    table::FileTable,
};
use crate::{
    distribution::Distribution,
    language::{Message, msg},
};

/// So many columns are tried in any one role.
pub const MOST_TRIED: usize = 8;

/// Only the readings of the best rank compete. If they all fail, their fault is the file's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// The user stated it, or a total that adds up shows it.
    Checked,
    /// The headings name counts or dice, or a column lists the sums.
    Shown,
    /// A heading names sums, and nothing says that they have counts.
    Listed,
    Possible,
    /// Only the user may choose it.
    Offer,
}

pub struct Candidate<'a> {
    pub table: &'a FileTable,
    pub reading: Reading,
    pub rank: Rank,
    /// Why it must not be taken without asking.
    pub doubt: Option<Message>,
}

pub fn candidates<'a>(
    table: &'a FileTable,
    dice: &Distribution,
    wishes: &Wishes,
) -> Vec<Candidate<'a>> {
    let selector = |role, sums| Selector::new(table, dice, wishes, role, sums);
    let (mut found, mut has_sums) = (Vec::new(), false);
    // With nothing to speak for it, a table is only turned if that makes it taller than wide.
    let is_tall = !table.is_across() || table.rows() > table.columns.len() || wishes.is_across();
    for sums in sum_columns(table, dice) {
        let counts = selector(Role::Count, Some(sums));
        let (rank, doubt) = rank_of_table(&counts, sums);
        has_sums |= rank != Rank::Offer && doubt.is_none();
        if rank != Rank::Offer || is_tall {
            found.extend(counts.candidates(rank, doubt));
        }
    }

    // A list reads the same down or across, so it is turned only if its first row says so.
    let is_numbered = table.holding(Holds::Numbers).next().is_some_and(|it| it.numbers_rows(3));
    let (list, faces) = (selector(Role::Sum, None), selector(Role::Die, None));
    let rank = |selector: &Selector, named, is_plausible: bool| match selector.is_named() {
        _ if table.has_heading(Clue::Count) && wishes.layout.is_none() => Rank::Offer,
        true => named,
        false if is_plausible || wishes.is_across() || !table.is_across() => Rank::Possible,
        false => Rank::Offer,
    };
    let doubt = doubt_of_list(table, is_numbered);
    if is_tall || list.is_named() {
        found.extend(list.candidates(rank(&list, Rank::Listed, is_numbered), doubt));
    }
    if faces.is_named() || (dice.pool().dice() > 1 && is_tall) {
        found.extend(faces.candidates(rank(&faces, Rank::Shown, table.rows() >= 6), None));
    }
    if !has_sums {
        let bare = selector(Role::Count, None);
        let (rank, doubt) = rank_of_bare_counts(&bare);
        found.extend(bare.candidates(rank, doubt));
    }
    found
}

/// The columns that may be the sums of a table of counts: the first, the one after the rows'
/// numbers, and any whose heading or numbers say so.
fn sum_columns<'a>(table: &'a FileTable, dice: &Distribution) -> Vec<&'a FileColumn> {
    let mut columns: Vec<&FileColumn> = table.columns.iter().collect();
    columns.retain(|column| matches!(column.holds, Holds::Numbers | Holds::Labels));
    columns.retain(|column| !matches!(column.clue, Clue::Count | Clue::Index | Clue::Group));
    let is_numbered = columns.first().is_some_and(|first| first.numbers_rows(2));
    let leading = if is_numbered || columns.len() == 2 { 2 } else { 1 };
    let is_likely = |(place, it): &(usize, &FileColumn)| {
        *place < leading || it.clue == Clue::Sum || lists_sums(it, dice)
    };
    columns.into_iter().enumerate().filter(is_likely).map(|it| it.1).take(MOST_TRIED).collect()
}

/// What speaks for `sums` having counts beside it.
fn rank_of_table(counts: &Selector, sums: &FileColumn) -> (Rank, Option<Message>) {
    let Selector { table, dice, .. } = *counts;
    let is_headed = sums.clue == Clue::Sum;
    let possible = sums.wholes().filter(|sum| dice.is_possible(*sum)).count();
    let luck = luck_of_listing(sums, counts.groups, dice);
    let is_complete = luck.is_some() && possible >= dice.sum_count() && counts.groups.is_none();
    let is_label = |it: &FileColumn| it.holds == Holds::Words || table.labels.clue(it.at).is_some();
    let is_log = table.columns[..sums.at].iter().any(is_label);
    let is_first = !is_log && counts.columns.iter().all(|column| column.at > sums.at);
    let has_groups = counts.columns.iter().any(|column| column.clue == Clue::OneGroup);
    let no_rolls = counts.columns.iter().flat_map(|column| column.wholes());
    let no_rolls = no_rolls.filter(|number| *number > dice.highest() || *number == 0).count();
    let has_counts = no_rolls > 1 && counts.columns.len() < table.rows();

    // 1, 2, 3 may number rows or throws as well as list sums. Down a column, a heading tells which.
    let has_labels = table.labels.clue(sums.at).is_some();
    let may_head = table.is_across() || has_labels;
    let may_number = numbers_things(sums.wholes()) && (may_head || !is_headed);
    let is_outranked = !is_headed && table.has_heading(Clue::Sum);
    match luck {
        _ if is_outranked || (sums.clue.is_aside() && !counts.is_named()) => (Rank::Offer, None),
        _ if counts.is_named() => (Rank::Shown, None),
        None => (Rank::Offer, None),
        _ if !is_headed && is_log && table.is_across() => (Rank::Offer, None),
        Some(_) if may_number && may_head => {
            let doubt = (no_rolls == 0 || !is_complete).then(|| msg!("doubt-numbered"));
            match is_complete {
                true if sums.heading.clue() == Clue::Sum => (Rank::Shown, None),
                false if has_labels => (Rank::Offer, None),
                _ => (Rank::Possible, doubt),
            }
        }
        Some(_) if is_headed && (is_first || is_complete) => (Rank::Shown, None),
        Some(luck) if luck < LUCK && !may_number => (Rank::Shown, None),
        Some(luck) if luck < LUCK || is_complete => (Rank::Possible, None),
        _ if is_log || (table.is_across() && luck > Some(0.1)) => (Rank::Offer, None),
        Some(_) if is_first && (has_groups || has_counts) => (Rank::Possible, None),
        Some(..0.1) if no_rolls > 0 => (Rank::Possible, None),
        Some(luck) if is_first && (luck < 0.1 || counts.columns.len() == 1) => {
            (Rank::Possible, Some(msg!("doubt-sums", name = sums.label())))
        }
        Some(_) => (Rank::Offer, None),
    }
}

/// What in the table's shape speaks against its being a list of rolls.
fn doubt_of_list(table: &FileTable, is_numbered: bool) -> Option<Message> {
    let gaps = table.body.windows(2).take(MOST_TRIED).map(|rows| rows[0].line + 1 < rows[1].line);
    let names = table.holding(Holds::Numbers).filter(|column| column.clue == Clue::None).count();
    match (&table.header, table.holding(Holds::Words).next()) {
        // With its rows and its columns both numbered, it may be a grid of two dice.
        (Some(header), _) if is_numbered && header.numbers() > 1 => Some(msg!("doubt-numbered")),
        // With names across the top, its few rows may each hold something different.
        (Some(_), Some(labels)) if labels.clue == Clue::None && names > 3 * table.rows() => {
            Some(msg!("doubt-column", name = labels.cells[0].quoted()))
        }
        (None, _) if gaps.eq((0..MOST_TRIED).map(|place| place == 0)) => {
            Some(msg!("doubt-above", line = table.body[0].line))
        }
        _ => None,
    }
}

/// Counts go to the sums by their position only if there are no labels at all, and no blanks.
fn rank_of_bare_counts(counts: &Selector) -> (Rank, Option<Message>) {
    let Selector { table, dice, .. } = *counts;
    let labels =
        table.columns.iter().find(|it| !matches!(it.holds, Holds::Nothing | Holds::Numbers));
    let is_block = match labels {
        None => table.header.is_none() && !table.is_across(),
        Some(labels) => {
            labels.holds == Holds::Words && table.is_across() && counts.columns.len() < table.rows()
        }
    };
    let has_blanks = table.line_of_lowest_sum(dice).is_some();
    // A row of totals may follow the counts.
    let fits = has_blanks || (dice.sum_count()..=dice.sum_count() + 1).contains(&table.rows());
    let rank = match counts.columns.len() {
        _ if counts.is_named() => Rank::Shown,
        1 if fits => Rank::Possible,
        _ if fits && is_block => Rank::Possible,
        _ => Rank::Offer,
    };
    let doubt = match labels {
        Some(labels) => Some(msg!("doubt-labels", label = labels.cells[0].quoted())),
        None if has_blanks => Some(msg!("doubt-blank")),
        None => (counts.columns.len() > 1).then(|| msg!("doubt-no-sums")),
    };
    (rank, doubt)
}

/// Whether the table has shares or other fractions beside its sums, and no counts.
pub fn has_only_shares(table: &FileTable, dice: &Distribution) -> bool {
    let is_share = |column: &FileColumn| match column.holds {
        Holds::Numbers => {
            column.clue == Clue::Share && (column.values().iter().sum::<f64>() - 100.0).abs() < 5.0
        }
        Holds::Words => column.clue == Clue::Share || column.cells[0].name().contains('/'),
        holds => holds == Holds::Fractions,
    };
    let numbers = table.holding(Holds::Numbers).filter(|column| !is_share(column));
    let mut numbers = numbers.filter(|column| column.clue != Clue::Index);
    let is_sums = |column: &FileColumn| {
        let luck = luck_of_listing(column, table.holding(Holds::Words).next(), dice);
        let is_first = column.at == 0 && !column.has_repeats();
        is_first || lists_sums(column, dice) || luck.is_some_and(|luck| luck < 0.02)
    };
    table.columns.iter().any(is_share)
        && numbers.next().is_some_and(is_sums)
        && numbers.next().is_none()
}
