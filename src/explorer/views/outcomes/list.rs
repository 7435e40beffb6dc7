//! The unordered rolls that make the cursor's sum, each with its orderings.

use dashu_int::UBig;
use ratatui::layout::Rect;

use super::roll;
use crate::{
    count::rolls::{Roll, Rolls},
    dice::Pool,
    explorer::{
        canvas::{Canvas, Spans, span},
        layout::TakeFromEdge,
        session::Session,
        theme::{ACCENT, MUTED, PLAIN},
        widgets::die::{self, DieSize},
    },
    figure::readable,
    language::{t, text},
};

/// The most columns that a count takes.
const LONGEST: usize = 24;

/// The rolls that are in view.
struct Page {
    rolls: Vec<Roll>,
    ways: Vec<UBig>,
    skipped: usize,
    goes_on: bool,
    gave_up: bool,
}

/// The columns that the list would like, with so many rows.
pub fn width(pool: &Pool, rows: u16) -> usize {
    let each = if rows > 30 { 10 } else { 5 };
    (30 + each * pool.dice().min(roll::ONE_BY_ONE + 1) as usize).max(44)
}

pub fn draw(skipped: usize, session: &Session, canvas: &mut Canvas, mut area: Rect) {
    let (pool, wording, sum) = (session.shown.pool(), canvas.wording, session.sum());
    let title = area.take_top(1);
    if area.height > 8 {
        let caption = if pool.is_weighted() { "rolls-weighted" } else { "rolls-caption" };
        canvas.paragraph(&mut area, &t!(wording, caption), MUTED);
    }
    area.take_top(usize::from(area.height > 20));

    let room = usize::from(area.height).saturating_sub(2);
    let mut search = Rolls::new(pool, sum);
    let rolls: Vec<Roll> = search.by_ref().skip(skipped).take(room).collect();
    let goes_on = search.next().is_some() || search.gave_up();
    let ways = rolls.iter().map(|roll| roll.orderings() * roll.weight()).collect();
    let page = Page { rolls, ways, skipped, goes_on, gave_up: search.gave_up() };

    let heading = match goes_on {
        true => t!(wording, "title-rolls-many", sum = sum),
        false => t!(wording, "title-rolls", count = skipped + page.rolls.len(), sum = sum),
    };
    canvas.line(title, &[span(heading, PLAIN)]);

    page.draw_rolls(session, canvas, &mut area);
    let total = page.total(session, area.width.into());
    canvas.line(area.take_top(1), &[span(total, ACCENT.bold())]);
}

impl Page {
    fn draw_rolls(&self, session: &Session, canvas: &mut Canvas, area: &mut Rect) {
        let (pool, wording, width) =
            (session.shown.pool(), canvas.wording, usize::from(area.width));
        let titles = area.take_top(1);
        // The rolls spread out to fill the room: real dice if they fit, or tiles with gaps.
        let each = usize::from(area.height).saturating_sub(1) / self.rolls.len().max(1);
        let fits = |size: &DieSize| {
            size.height > 1
                && pool.dice() <= roll::ONE_BY_ONE
                && pool.dice() as usize * size.width <= width * 3 / 5
        };
        let large =
            (2..=each.min(die::HEIGHT)).rev().map(|rows| DieSize::of(pool, rows)).find(fits);
        let height =
            large.map_or(each.clamp(1, 2), |size| each.min(size.height + size.height % 5 / 3));

        let tiles: Vec<Spans> = self.rolls.iter().map(|roll| roll::tiles(roll, pool)).collect();
        let [roll_title, count_title] =
            ["roll-column", if pool.is_weighted() { "ways" } else { "orderings" }]
                .map(|id| t!(wording, id));
        let counts = self
            .ways
            .iter()
            .map(|ways| readable::widths(ways).1)
            .fold(text::width(&count_title), usize::max)
            .min(LONGEST)
            .min(width / 3);
        let faces = large.map_or_else(
            || {
                tiles
                    .iter()
                    .map(|tiles| canvas.width(tiles))
                    .fold(text::width(&roll_title), usize::max)
            },
            |large| pool.dice() as usize * large.width,
        );
        let faces = faces.min(width.saturating_sub(counts + 2));
        canvas.line(
            titles,
            &[span(
                text::pad_right(&roll_title, faces + 2) + &text::pad_left(&count_title, counts),
                MUTED,
            )],
        );

        for (at, ((roll, tiles), ways)) in self.rolls.iter().zip(&tiles).zip(&self.ways).enumerate()
        {
            let mut row = area.take_top(height);
            let mut picture = row.take_left(faces);
            match large {
                Some(large) => {
                    roll::dice(roll, pool).for_each(|die| large.draw(die, canvas, &mut picture))
                }
                None => canvas.line(picture, tiles),
            }
            let why = if pool.is_weighted() {
                let [orderings, weight] =
                    [roll.orderings(), roll.weight()].map(|factor| readable::count(&factor, 12));
                t!(wording, "orderings-times-weight", orderings = orderings, weight = weight)
            } else {
                roll::reason(roll, pool.dice(), usize::from(row.width).saturating_sub(counts + 5))
            };
            let count = text::pad_left(&readable::count(ways, counts), counts + 2);
            row.take_top((height - 1) / 2);
            canvas.line(row.take_left(counts + 5), &[span(count, PLAIN)]);
            canvas.line(row, &[span(why, MUTED)]);
        }
    }

    /// The last line: the ways added up, or that the list goes on.
    fn total(&self, session: &Session, width: usize) -> String {
        let (wording, skipped) = (session.wording, self.skipped);
        let ways = readable::count(&session.shown.ways_to(session.sum()), LONGEST);
        let terms: Vec<String> =
            self.ways.iter().map(|ways| readable::count(ways, LONGEST)).collect();
        let added = t!(wording, "rolls-added", terms = terms.join(" + "), ways = ways);
        match (self.goes_on, skipped) {
            (true, _) if self.gave_up => t!(wording, "rolls-gave-up", ways = ways),
            (true, _) => t!(
                wording,
                "rolls-go-on",
                first = skipped + 1,
                last = skipped + terms.len(),
                ways = ways
            ),
            (false, 0) if terms.len() > 1 && text::width(&added) <= width => added,
            (false, _) => t!(wording, "rolls-end", ways = ways),
        }
    }
}
