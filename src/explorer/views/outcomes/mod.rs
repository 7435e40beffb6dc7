//! The Outcomes view: the rolls behind the cursor's bar.

mod grid;
mod list;

use dashu_int::UBig;
use itertools::Itertools;
use ratatui::layout::Rect;

use super::{Control, View, hide_choice, on};
use crate::{
    count::rolls::Rolls,
    dice::Pool,
    explorer::{
        canvas::Canvas,
        keys::Key,
        layout::TakeFromEdge,
        overlays::digits::NamedNumber,
        save::Document,
        session::{Revealed, Session},
        widgets::plot::thumbnail,
    },
    figure::grid::Grid,
    language::{Counted, t},
    number,
    report::chart::Sheet,
};

/// The rolls that one key scrolls by.
const STRIDE: isize = 5;
/// The list is made again for every frame, so it can't be scrolled without end.
const DEEPEST: isize = 10_000;
/// The grid of dice with more faces may be too tall for the screen.
const FACES_THAT_FIT: u64 = 12;

#[derive(Default)]
pub struct OutcomesView {
    /// How many rows are scrolled past, and the dice and sum that they are for.
    scrolled: isize,
    listing: Option<(Pool, i64)>,
}

fn has_nothing_to_scroll(pool: &Pool) -> bool {
    let is_grid_short = pool.first().shown().face_count() <= FACES_THAT_FIT;
    if Grid::suits(pool) { is_grid_short } else { !Rolls::can_list(pool) }
}

/// So many ways in at most `columns`, or their chance if the dice have no outcomes to count.
fn amount(ways: &UBig, columns: usize, session: &Revealed) -> String {
    match session.pool().has_outcomes() {
        true => number::count(ways, columns),
        false => session.shown.share(ways.clone()).percent(number::PLACES),
    }
}

/// `6 ways`, or `26.68%`.
fn ways_in_words(ways: &UBig, columns: usize, session: &Revealed) -> String {
    let amount = amount(ways, columns, session);
    if session.pool().has_outcomes() {
        t!(session.wording(), "way-count", ways = amount)
    } else {
        amount
    }
}

/// The cursor's sum in a sentence: `7`, or `2 heads`.
fn named_sum(session: &Revealed) -> String {
    match session.wording().counted {
        Counted::Heads => t!(session.wording(), "so-many-heads", sum = session.sum()),
        _ => session.sum().to_string(),
    }
}

impl View for OutcomesView {
    fn controls(&self, session: &Session) -> Vec<Control> {
        let scroll = |key, help, by| {
            on(key, help, "hint-scroll-rolls", move |view: &mut Self, it| view.scroll(by, it))
        };
        let mut controls = vec![hide_choice(session)];
        if !has_nothing_to_scroll(session.pool()) {
            controls.push(scroll(Key::Char('['), "key-earlier-rolls", -STRIDE));
            controls.push(scroll(Key::Char(']'), "key-later-rolls", STRIDE));
        }
        controls
    }

    /// The class is shown the grid with its sums left to fill in.
    fn works_while_hidden(&self, session: &Session) -> bool {
        Grid::suits(session.pool())
    }

    fn sync(&mut self, session: &mut Session) {
        let listing = Some((session.pool().clone(), session.sum()));
        if listing != self.listing {
            *self = Self { scrolled: 0, listing };
        }
    }

    fn scroll(&mut self, notches: isize, session: &mut Session) {
        let (pool, wanted) = (session.pool(), self.scrolled + notches);
        if has_nothing_to_scroll(pool) {
            session.move_cursor(notches);
        } else if Grid::suits(pool) {
            let rows = pool.first().shown().face_count() as isize;
            self.scrolled = wanted.clamp(-rows, rows);
        } else if Rolls::new(pool, session.sum()).nth(wanted.clamp(0, DEEPEST) as usize).is_some() {
            self.scrolled = wanted.clamp(0, DEEPEST);
        }
    }

    fn numbers(&self, session: &Revealed) -> Vec<NamedNumber> {
        let rolls = Rolls::new(session.pool(), session.sum())
            .skip(self.scrolled.max(0) as usize)
            .take(if session.pool().has_outcomes() { STRIDE as usize } else { 0 });
        let named = rolls.map(|roll| {
            let mut faces = roll.0.iter().flatten().map(|it| format!("{}×{}", it.face, it.times));
            let name = t!(session.wording(), "whole-roll", roll = faces.join(" "));
            NamedNumber::new(name, roll.orderings() * roll.weight())
        });
        named.collect()
    }

    fn documents(&self, session: &Session) -> Vec<Document> {
        let Some(session) = &session.revealed() else { return Vec::new() };
        let Some(grid) = grid::of(session) else {
            return match Rolls::can_list(session.pool()) {
                true => session.with_table("list", list::sheet(self.scrolled as usize, session)),
                false => session.documents(),
            };
        };
        let (title, weighing) = (grid::title(&grid, session), grid::weighing(&grid, session));
        let mut sheet = Sheet::of(title, grid);
        sheet.caption.extend(weighing);
        session.with_table("grid", sheet)
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas, mut area: Rect) {
        let (grid, width) = (grid::of(session), usize::from(area.width));
        let (revealed, can_list) = (session.revealed(), Rolls::can_list(session.pool()));
        let needed = match &grid {
            Some(grid) => grid::width(grid, area).max(44),
            None if can_list => list::width(session.pool(), area.height),
            None => 44,
        };
        // What the rolls leave free shows the bar that they make.
        if let Some(session) = revealed.as_ref().filter(|_| width >= needed + 26) {
            let mut panel =
                canvas.side_panel(&mut area, (width / 2).max(34).min(width - needed - 3));
            panel.take_top(usize::from(panel.height) / 5);
            thumbnail(session, canvas, panel);
        }
        let words = |id| t!(session.wording(), id);
        match (grid, revealed) {
            (Some(grid), _) => grid::draw(&grid, self.scrolled, session, canvas, area),
            (_, Some(it)) if can_list => list::draw(self.scrolled as usize, &it, canvas, area),
            _ => canvas.explain(area, &words("no-rolls"), &words("no-rolls-advice")),
        }
    }
}
