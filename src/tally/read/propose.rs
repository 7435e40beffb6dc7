//! The layouts that a table may have, each ranked by what speaks for it.

use super::{
    Clue, Datum, FileColumn, FileTable, Holds, Reading, Role, Wishes, column::numbers_things,
    pattern::LUCK, select::Selector, table::data_rows,
};
use crate::{
    distribution::Distribution,
    language::{Message, msg},
};

/// So many columns are tried in any one role.
pub const MOST_TRIED: usize = 8;
/// A pattern that real rolls would match less often than this is a hint, though no proof.
const UNLIKELY: f64 = 0.1;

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

/// The readings of a table that go with the user's wishes.
pub fn candidates<'a>(
    table: &'a FileTable,
    dice: &'a Distribution,
    wishes: &Wishes,
) -> Vec<Candidate<'a>> {
    let selector = |role, sums| Selector::new(table, dice, role, sums);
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
        found.extend(list.candidates(rank(&list, Rank::Listed, is_numbered), doubt.clone()));
    }
    if faces.is_named() || (dice.pool().dice() > 1 && is_tall) {
        found.extend(faces.candidates(rank(&faces, Rank::Shown, table.rows() >= 6), doubt));
    }
    if !has_sums {
        let bare = selector(Role::Count, None);
        let (rank, doubt) = rank_of_bare_counts(&bare);
        found.extend(bare.candidates(rank, doubt));
    }
    found.retain(|it| wishes.allow(table, &it.reading));
    found.dedup_by(|later, earlier| later.reading == earlier.reading);
    found
}

/// The columns that may be the sums of a table of counts: the first, the one after the rows'
/// numbers, and any whose heading or numbers say so.
fn sum_columns<'a>(table: &'a FileTable, dice: &Distribution) -> Vec<&'a FileColumn> {
    let mut columns: Vec<&FileColumn> = table.columns.iter().collect();
    columns.retain(|column| matches!(column.holds, Holds::Numbers | Holds::Labels));
    columns.retain(|column| !matches!(column.clue, Clue::Count | Clue::Index | Clue::Group));
    let may_be_second = columns.len() == 2 || columns.first().is_some_and(|it| it.numbers_rows(2));
    let others = columns.split_off(columns.len().min(if may_be_second { 2 } else { 1 }));
    let others = others.into_iter().filter(|it| it.clue == Clue::Sum || it.lists_sums(dice));
    columns.into_iter().chain(others).take(MOST_TRIED).collect()
}

/// What speaks for `sums` having counts beside it.
fn rank_of_table(counts: &Selector, sums: &FileColumn) -> (Rank, Option<Message>) {
    let Selector { table, dice, ref columns, groups, .. } = *counts;
    let is_headed = sums.clue == Clue::Sum;
    let is_label = |it: &FileColumn| it.holds == Holds::Words || table.labels.clue(it.at).is_some();
    let is_first =
        !table.columns[..sums.at].iter().any(is_label) && columns.iter().all(|it| it.at > sums.at);
    let luck = match sums.luck_of_listing(groups, dice) {
        _ if !is_headed && table.has_heading(Clue::Sum) => return (Rank::Offer, None),
        _ if counts.is_named() => return (Rank::Shown, None),
        _ if sums.clue.is_aside() => return (Rank::Offer, None),
        Some(luck) if is_headed || is_first || !table.is_across() => luck,
        _ => return (Rank::Offer, None),
    };
    let possible = sums.wholes().filter(|sum| dice.is_possible(*sum)).count();
    let is_complete = possible >= dice.sum_count() && groups.is_none();
    let numbers = columns.iter().flat_map(|column| column.wholes());
    let no_rolls = numbers.filter(|number| *number > dice.highest() || *number == 0).count();

    // 1, 2, 3 may number rows or throws as well as list sums. Down a column, a heading tells which.
    let (may_number, has_labels) = (numbers_things(sums.wholes()), is_label(sums));
    if may_number && (table.is_across() || has_labels) {
        return match is_complete {
            true if sums.heading.clue() == Clue::Sum => (Rank::Shown, None),
            false if has_labels => (Rank::Offer, None),
            _ => (Rank::Possible, (no_rolls == 0 || !is_complete).then(|| msg!("doubt-numbered"))),
        };
    }
    let is_down = is_first && !table.is_across();
    let has_groups = is_down && columns.iter().any(|column| column.clue == Clue::OneGroup);
    let looks_like_counts = columns.len() == 1 || (no_rolls > 1 && columns.len() < table.rows());
    if (is_headed && (is_first || is_complete)) || (luck < LUCK && (is_headed || !may_number)) {
        (Rank::Shown, None)
    } else if luck < LUCK || is_complete || has_groups || (luck < UNLIKELY && no_rolls > 0) {
        (Rank::Possible, None)
    } else if (is_first && luck < UNLIKELY) || (is_down && looks_like_counts) {
        (Rank::Possible, Some(msg!("doubt-sums", name = sums.label())))
    } else {
        (Rank::Offer, None)
    }
}

/// What in the table's shape or labels speaks against its being a list of rolls.
fn doubt_of_list(table: &FileTable, is_numbered: bool) -> Option<Message> {
    let gaps = table.body.windows(2).take(MOST_TRIED).map(|rows| rows[0].line + 1 < rows[1].line);
    let names = table.holding(Holds::Numbers).filter(|column| column.clue == Clue::None).count();
    let in_doubt = |label: &Datum| msg!("doubt-row", name = label.quoted());
    // A row may be labelled `Prediction`, or `e.g.` where the others are numbered.
    let labels = table.group_column(None).or(table.columns.first())?;
    let end = data_rows(&table.body).last()?.line;
    let rows = table.body.iter().filter(|row| row.line <= end && row.numbers() > 0);
    let is_unlike = |it: &&Datum| it.clue().is_aside() || (it.is_word() && labels.numbers_rows(3));
    match (&table.header, table.holding(Holds::Words).next()) {
        // With its rows and its columns both numbered, it may be a grid of two dice.
        (Some(header), _) if is_numbered && header.numbers() > 1 => Some(msg!("doubt-numbered")),
        // With names across the top, its few rows may each hold something different.
        (Some(_), Some(labels)) if labels.clue == Clue::None && names > 3 * table.rows() => {
            Some(in_doubt(&labels.cells[0]))
        }
        (None, _) if gaps.eq((0..MOST_TRIED).map(|place| place == 0)) => {
            Some(msg!("doubt-above", line = table.body[0].line))
        }
        _ => rows.map(|row| row.cell(labels.at)).find(is_unlike).map(in_doubt),
    }
}

/// Counts go to the sums by their position only if there are no labels at all, and no blanks.
fn rank_of_bare_counts(counts: &Selector) -> (Rank, Option<Message>) {
    let Selector { table, dice, ref columns, .. } = *counts;
    let labels =
        table.columns.iter().find(|it| !matches!(it.holds, Holds::Nothing | Holds::Numbers));
    let is_block = match labels.map(|labels| labels.holds) {
        None => table.header.is_none() && !table.is_across(),
        Some(holds) => holds == Holds::Words && table.is_across() && columns.len() < table.rows(),
    };
    let has_blanks = table.line_of_lowest_sum(dice).is_some();
    // A row of totals may follow the counts.
    let fits = has_blanks || (dice.sum_count()..=dice.sum_count() + 1).contains(&table.rows());
    let rank = if fits && (columns.len() == 1 || is_block) { Rank::Possible } else { Rank::Offer };
    let doubt = match labels {
        Some(labels) => Some(msg!("doubt-labels", label = labels.cells[0].quoted())),
        None if has_blanks => Some(msg!("doubt-blank")),
        None => (columns.len() > 1).then(|| msg!("doubt-no-sums")),
    };
    (if counts.is_named() { Rank::Shown } else { rank }, doubt)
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
        let luck = column.luck_of_listing(table.holding(Holds::Words).next(), dice);
        (column.at == 0 && !column.has_repeats()) || luck.is_some_and(|luck| luck < 0.02)
    };
    table.columns.iter().any(is_share)
        && numbers.next().is_some_and(is_sums)
        && numbers.next().is_none()
}
