//! The unordered rolls that make the cursor's sum, each with its orderings.

use std::iter::repeat_n;

use dashu_int::UBig;
use itertools::Itertools;
use ratatui::layout::Rect;

use super::{amount, named_sum, ways_in_words};
use crate::{
    count::rolls::{Alike, Combination, Rolls},
    dice::Pool,
    distribution::roller::Landed,
    explorer::{
        canvas::{Canvas, Spans, span},
        layout::TakeFromEdge,
        session::Revealed,
        theme::{ACCENT, MUTED, PLAIN},
        widgets::die::{self, DieSize},
    },
    language::{Wording, t, text},
    number,
    report::chart::{Body, ListedRoll, Sheet},
};

/// The most columns that a count takes.
const LONGEST: usize = 19;
/// The least columns beside a roll's dice, for its count and the reason.
const BESIDE_DICE: usize = 13;
/// Of those, so many are left blank on either side of the words.
const AIR: usize = 2;
/// The rows for a reason, under the count.
const REASON_ROWS: usize = 2;
/// The most rolls in a saved list.
const ON_PAPER: usize = 24;
/// The most columns that a reason takes there.
const REASON_ON_PAPER: usize = 40;
/// Up to so many dice are drawn one by one. More are tallied by face.
const ONE_BY_ONE: u64 = 8;
/// Up to so many dice have their orderings written out.
const SPELLED_OUT: u64 = 4;
/// The tiles of more groups than this fit no screen.
const MOST_GROUPS: usize = 60;

/// The rolls that are in view.
struct RollsInView<'a> {
    session: &'a Revealed<'a>,
    rolls: Vec<Combination>,
    ways: Vec<UBig>,
    skipped: usize,
    goes_on: bool,
    gave_up: bool,
}

/// The columns that the list would like: room for real dice, side by side if need be.
pub fn width(pool: &Pool, rows: u16) -> usize {
    match pool.dice() {
        1 => 46,
        dice @ 2..=3 if rows >= 34 => dice as usize * 10 + 2 * BESIDE_DICE + 4,
        dice @ 2..=4 => 2 * (dice as usize * 10 + BESIDE_DICE),
        _ => 74,
    }
}

pub fn draw(skipped: usize, session: &Revealed, canvas: &mut Canvas, mut area: Rect) {
    let (pool, wording) = (session.pool(), canvas.wording);
    let (title, total) = (area.take_top(1), area.take_bottom(1));
    if area.height > 10 {
        canvas.text(area.take_top(2), t!(wording, caption(pool)), MUTED);
    }

    let page = RollsInView::of(session, skipped, area.height.into());
    canvas.text(title, page.title(), PLAIN);
    match page.real_dice(pool, area) {
        Some((size, across)) => page.draw_dice(size, across, canvas, area),
        None => page.draw_lines(canvas, area),
    }
    canvas.text(total, page.total(total.width.into()), ACCENT);
}

/// The same list for a file.
pub fn sheet(skipped: usize, session: &Revealed) -> Sheet {
    let (pool, wording) = (session.pool(), session.wording());
    let page = RollsInView::of(session, skipped, ON_PAPER);
    let fits = |reason: &str| wording.width(reason) <= REASON_ON_PAPER;
    let reasons = reasons(&page.rolls, session, fits);
    let rolls = page.rolls.iter().zip(&page.ways).zip(reasons);
    let listed = rolls.map(|((roll, ways), reason)| ListedRoll {
        dice: drawn(roll, pool).flatten().collect(),
        ways: ways_in_words(ways, LONGEST, session),
        reason,
        wording,
    });
    Sheet {
        caption: vec![page.total(100), t!(wording, caption(pool))],
        ..Sheet::of(page.title(), Body::Rolls(listed.collect()))
    }
}

fn caption(pool: &Pool) -> &'static str {
    match (pool.has_outcomes(), pool.is_weighted()) {
        (false, _) => "rolls-chances",
        (true, true) => "rolls-weighted",
        (true, false) => "rolls-caption",
    }
}

/// A large die has half a row of air above and below it, and a small one needs a row.
fn pitch(size: DieSize) -> usize {
    if size.height == die::HEIGHT { size.height } else { size.height + 1 }
}

impl<'a> RollsInView<'a> {
    fn of(session: &'a Revealed, skipped: usize, most: usize) -> Self {
        let mut search = Rolls::new(session.pool(), session.sum());
        let rolls: Vec<Combination> = search.by_ref().skip(skipped).take(most).collect();
        let goes_on = search.next().is_some() || search.gave_up();
        let ways = rolls.iter().map(|roll| roll.orderings() * roll.weight()).collect();
        Self { session, rolls, ways, skipped, goes_on, gave_up: search.gave_up() }
    }

    fn title(&self) -> String {
        let (wording, sum) = (self.session.wording(), named_sum(self.session));
        match self.goes_on {
            true => t!(wording, "title-rolls-many", sum = sum),
            false => t!(wording, "title-rolls", count = self.skipped + self.rolls.len(), sum = sum),
        }
    }

    /// The largest dice with which every roll is in view, and how many rolls stand side by side.
    fn real_dice(&self, pool: &Pool, area: Rect) -> Option<(DieSize, usize)> {
        let dice = usize::try_from(pool.dice()).ok().filter(|_| pool.dice() <= ONE_BY_ONE)?;
        [die::HEIGHT, 3].into_iter().find_map(|rows| {
            let size = DieSize::of(pool, rows);
            let down = (usize::from(area.height) + pitch(size) - size.height) / pitch(size);
            let across = self.rolls.len().div_ceil(down.max(1)).max(1);
            let fits = across * (dice * size.width + BESIDE_DICE) <= area.width.into();
            (down > 0 && fits && !self.goes_on).then_some((size, across))
        })
    }

    fn draw_dice(&self, size: DieSize, across: usize, canvas: &mut Canvas, area: Rect) {
        let (session, pool) = (self.session, self.session.pool());
        let (width, down) = (usize::from(area.width) / across, self.rolls.len().div_ceil(across));
        let rows = (usize::from(area.height) / down.max(1)).clamp(pitch(size), pitch(size) + 2);
        let words_width = width.saturating_sub(pool.dice() as usize * size.width + 2 * AIR);
        let fits = |reason: &str| {
            let mut words = reason.split(' ');
            words.all(|word| canvas.wording.width(word) <= words_width)
                && canvas.wrap(reason, words_width as u16).len() <= REASON_ROWS
        };
        let reasons = reasons(&self.rolls, session, fits);
        for (at, (roll, ways)) in self.rolls.iter().zip(&self.ways).enumerate() {
            let mut card = area.part(at / down * width, at % down * rows, width, size.height);
            for (die, _) in drawn(roll, pool).flatten() {
                size.draw(die, canvas, &mut card);
            }
            let top = size.height / 2 - usize::from(size.height < die::HEIGHT);
            let mut words = card.part(AIR, top, words_width, 1 + REASON_ROWS);
            let ways = ways_in_words(ways, 8, session);
            canvas.text(words.take_top(1), ways, PLAIN);
            canvas.paragraph(&mut words, &reasons[at], MUTED);
        }
    }

    fn draw_lines(&self, canvas: &mut Canvas, mut area: Rect) {
        let (session, width) = (self.session, usize::from(area.width));
        let spacing = if 2 * self.rolls.len() <= area.height.into() { 2 } else { 1 };
        let tiles = |roll| as_tiles(roll, session.pool(), session.wording());
        let count = |ways| amount(ways, LONGEST.min((width / 3).max(9)), session);
        let counts = self.ways.iter().map(|ways| count(ways).len()).max().unwrap_or(0);
        let faces = self.rolls.iter().map(|roll| canvas.width(&tiles(roll))).max().unwrap_or(0);
        let faces = faces.min(width.saturating_sub(counts + 2));
        let fits = |reason: &str| faces + counts + 5 + canvas.wording.width(reason) <= width;
        let reasons = reasons(&self.rolls, session, fits);
        for ((roll, ways), reason) in self.rolls.iter().zip(&self.ways).zip(reasons) {
            let mut row = area.take_top(spacing);
            canvas.line(row.take_left(faces), &tiles(roll));
            let count = text::pad_left(&count(ways), counts + 2);
            canvas.text(row.take_left(counts + 5), count, PLAIN);
            canvas.text(row, reason, MUTED);
        }
    }

    /// The last line: the ways added up, or that the list goes on.
    fn total(&self, width: usize) -> String {
        let (session, wording, skipped) = (self.session, self.session.wording(), self.skipped);
        let ways = session.shown.ways_to(session.sum());
        let is_whole = number::is_whole(&ways, LONGEST) && session.pool().has_outcomes();
        let ways = ways_in_words(&ways, LONGEST, session);
        let terms: Vec<String> =
            self.ways.iter().map(|ways| number::count(ways, LONGEST)).collect();
        let added = format!("{} = {ways}", terms.join(" + "));
        let (first, last) = (skipped + 1, skipped + terms.len());
        match (self.goes_on, skipped) {
            (true, _) if self.gave_up => t!(wording, "rolls-gave-up", ways = ways),
            (true, _) => t!(wording, "rolls-go-on", first = first, last = last, ways = ways),
            (false, 0) if terms.len() > 1 && is_whole && text::width(&added) <= width => added,
            (false, _) => t!(wording, "rolls-end", ways = ways),
        }
    }
}

/// The dice to draw for each group of a roll, and how many each stands for.
fn drawn<'a>(
    roll: &'a Combination,
    pool: &'a Pool,
) -> impl Iterator<Item = impl Iterator<Item = (Landed, u64)>> {
    let one_by_one = pool.dice() <= ONE_BY_ONE;
    roll.0.iter().zip(pool.groups()).map(move |(faces, group)| {
        let kinds = faces.iter().flat_map(|&Alike { face, times, kept, .. }| {
            [(true, kept), (false, times - kept)]
                .map(|(kept, count)| (Landed { kept, ..Landed::of(group, face) }, count))
        });
        kinds.flat_map(move |(die, count)| match one_by_one {
            true => repeat_n((die, 1), count as usize),
            false => repeat_n((die, count), usize::from(count > 0)),
        })
    })
}

fn as_tiles(roll: &Combination, pool: &Pool, wording: Wording) -> Spans {
    let dice = pool.dice();
    let after = |count: u64| match dice <= ONE_BY_ONE {
        true => " ".to_owned(),
        false => format!("×{count:<0$} ", dice.ilog10() as usize),
    };
    let tile = |(die, count)| [die::tile(die, wording), span(after(count), PLAIN)];
    let groups = drawn(roll, pool).take(MOST_GROUPS).map(|it| it.flat_map(tile).collect_vec());
    groups.collect_vec().join(&span("│ ", MUTED))
}

/// Why each roll has so many ways: its weight, its orderings themselves, or their formula. All are
/// told in the same way, so the orderings are spelled out only if those of every roll fit. Fair
/// dice of several kinds get no reason.
fn reasons(rolls: &[Combination], session: &Revealed, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let pool = session.pool();
    let all = |reason: &dyn Fn(&[Alike]) -> String| {
        let of_one_kind =
            |roll: &Combination| roll.0.iter().exactly_one().ok().map(|it| reason(it));
        rolls.iter().map(|roll| of_one_kind(roll).unwrap_or_default()).collect_vec()
    };
    let reasons = if pool.is_weighted() || !pool.has_outcomes() {
        rolls.iter().map(|roll| weighing(roll, session)).collect()
    } else {
        let spelled = (pool.dice() <= SPELLED_OUT).then(|| all(&|it| spelled_out(it, session)));
        let spelled = spelled.filter(|reasons| reasons.iter().all(|reason| fits(reason)));
        spelled.unwrap_or_else(|| all(&|faces| formula(faces, pool.dice())))
    };
    reasons.into_iter().map(|reason| if fits(&reason) { reason } else { String::new() }).collect()
}

fn weighing(roll: &Combination, session: &Revealed) -> String {
    let orderings = number::count(&roll.orderings(), 11);
    let weight = amount(&roll.weight(), 11, session);
    if !session.pool().has_outcomes() {
        return format!("≈ {orderings} × {weight}");
    }
    t!(session.wording(), "orderings-times-weight", orderings = orderings, weight = weight)
}

/// `633 363 336`.
fn spelled_out(roll: &[Alike], session: &Revealed) -> String {
    let faces = roll.iter().flat_map(|it| repeat_n(it.face, it.times as usize)).collect_vec();
    let comma = if faces.iter().all(|face| (0..10).contains(face)) { "" } else { "," };
    let name = |face: &i64| session.pool().first().base().kind().face(*face, session.wording());
    let orderings = faces.iter().permutations(faces.len()).sorted().rev().dedup();
    orderings.map(|order| order.into_iter().map(name).join(comma)).join(" ")
}

/// `= 3! / 2!`.
fn formula(roll: &[Alike], dice: u64) -> String {
    let repeated = roll.iter().filter(|it| it.times > 1).map(|it| format!("{}!", it.times));
    match &repeated.collect_vec()[..] {
        [] => format!("= {dice}!"),
        [one] => format!("= {dice}! / {one}"),
        several => format!("= {dice}! / ({})", several.join("×")),
    }
}
