//! Pascal's triangle, which is what the rows of coins make.

use std::iter;

use ratatui::layout::Rect;

use crate::{
    dice::Pool,
    explorer::{
        canvas::{Canvas, span},
        layout::TakeFromEdge,
        theme::{ACCENT, KEY, MUTED, PLAIN},
    },
    language::{Counted, t},
};

/// With more coins, the numbers leave room for too little of the triangle.
const MOST_COINS: u64 = 20;
/// The columns that the picture beside it keeps.
const LEAST_FOR_THE_PICTURE: usize = 50;
/// The least columns in which the title and a few entries fit.
const LEAST_COLUMNS: usize = 22;

/// Takes the triangle off the right of `area`, if the pool is a few coins. The ways to so many
/// `heads` are lit, and so are the two entries that add up to them.
pub fn draw(pool: &Pool, heads: i64, canvas: &mut Canvas, area: &mut Rect) {
    let room = usize::from(area.width).saturating_sub(LEAST_FOR_THE_PICTURE);
    if pool.counted() != Counted::Heads || pool.dice() > MOST_COINS || room < LEAST_COLUMNS {
        return;
    }
    let (coins, heads) = (pool.dice() as usize, heads as usize);
    let next = |row: &Vec<u64>| {
        let inner = row.windows(2).map(|pair| pair[0] + pair[1]);
        Some(iter::once(1).chain(inner).chain([1]).collect())
    };
    let rows: Vec<Vec<u64>> = iter::successors(Some(vec![1]), next).take(coins + 1).collect();

    // Each row is set half a cell to the left of the one above.
    let half_cell = rows[coins][coins / 2].to_string().len() / 2 + 1;
    let whole_width = 2 * half_cell * (coins + 1);
    let mut panel = canvas.side_panel(area, whole_width.clamp(LEAST_COLUMNS, room));
    let width = usize::from(panel.width);
    canvas.centred(panel.take_top(2), &[span(t!(canvas.wording, "pascal"), PLAIN)]);
    // A triangle that is too wide is seen around the lit entry.
    let hidden = ((2 * heads + 1) * half_cell).saturating_sub(width / 2);
    let hidden = hidden.min(whole_width.saturating_sub(width));
    let margin = width.saturating_sub(whole_width) / 2;
    let first = rows.len().saturating_sub(usize::from(panel.height));
    for (tosses, row) in rows.iter().enumerate().skip(first) {
        let line = panel.take_top(1);
        for (index, ways) in row.iter().enumerate() {
            let style = match coins - tosses {
                0 if index == heads => ACCENT.bold(),
                1 if index == heads || index + 1 == heads => KEY.bold(),
                0 => PLAIN,
                _ => MUTED,
            };
            let start = (coins - tosses + 2 * index) * half_cell + margin;
            match start.checked_sub(hidden) {
                Some(start) if start + 2 * half_cell <= width => {
                    let cell = line.part(start, 0, 2 * half_cell, 1);
                    canvas.centred(cell, &[span(ways.to_string(), style)]);
                }
                Some(_) => canvas.put(line, width - 1, 0, "…", MUTED),
                None => canvas.put(line, 0, 0, "…", MUTED),
            }
        }
    }
}
