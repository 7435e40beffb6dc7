//! The Outcomes view: the rolls behind the cursor's bar.

mod grid;
mod list;
mod roll;

use ratatui::layout::Rect;

use super::{Act, Keys, PLAY, View, on};
use crate::{
    count::rolls::Rolls,
    dice::Pool,
    explorer::{
        canvas::Canvas,
        cut::Cut,
        keys::{Binding, Key::Char},
        session::Session,
        widgets::histogram::thumbnail,
    },
    language::t,
};

/// The rolls that one key scrolls by.
const STRIDE: isize = 5;
/// The list is made again for every frame, so it can't be scrolled without end.
const DEEPEST: usize = 10_000;

#[derive(Default)]
pub struct Outcomes {
    /// How many rolls are scrolled past, and the dice and sum that they are for.
    skipped: usize,
    listing: Option<(Pool, i64)>,
}

impl Keys for Outcomes {
    fn table(&self) -> Vec<Binding<Act<Self>>> {
        if self.listing.as_ref().is_some_and(|(pool, _)| grid::suits(pool)) {
            return Vec::new();
        }
        vec![
            on::<Self>(&[Char('[')], "key-earlier-rolls", "hint-scroll-rolls", |view, session| view.scroll(-STRIDE, session)),
            on(&[Char(']'), PLAY], "key-later-rolls", "hint-scroll-rolls", |view, session| view.scroll(STRIDE, session)),
        ]
    }
}

impl View for Outcomes {
    fn name(&self) -> &'static str {
        "outcomes"
    }

    fn sync(&mut self, session: &mut Session) {
        let listing = Some((session.shown.pool().clone(), session.sum()));
        if listing != self.listing {
            *self = Self { skipped: 0, listing };
        }
    }

    fn scroll(&mut self, notches: isize, session: &mut Session) {
        if grid::suits(session.shown.pool()) {
            return session.move_cursor(notches);
        }
        let skipped = self.skipped.saturating_add_signed(notches).min(DEEPEST);
        if Rolls::new(session.shown.pool(), session.sum()).nth(skipped).is_some() {
            self.skipped = skipped;
        }
    }

    fn numbers(&self, session: &Session) -> Vec<(String, String)> {
        let rolls = Rolls::new(session.shown.pool(), session.sum()).skip(self.skipped).take(STRIDE as usize);
        let named = rolls.map(|roll| {
            let name = t!(session.wording, "whole-roll", roll = roll::tally(&roll));
            (name, (roll.orderings() * roll.weight()).to_string())
        });
        named.collect()
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas, mut area: Rect) {
        let (pool, width) = (session.shown.pool(), usize::from(area.width));
        let is_grid = grid::suits(pool);
        let needed = match pool.dice() {
            _ if is_grid => grid::least_width(pool).max(40),
            1 => 40,
            2 | 3 => 50,
            _ => 74,
        };
        // What the rolls leave free shows the bar that they make.
        if width >= needed + 28 {
            let mut panel = canvas.side_panel(&mut area, (width * 2 / 5).max(34).min(width - needed - 3));
            panel.take_top(usize::from(panel.height) / 5);
            thumbnail(session, canvas, panel);
        }
        if is_grid { grid::draw(session, canvas, area) } else { list::draw(self.skipped, session, canvas, area) }
    }
}
