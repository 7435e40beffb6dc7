//! What the Roll view shows and saves.

use ratatui::layout::Rect;

use super::{RollView, faces};
use crate::{
    explorer::{
        canvas::{Canvas, Spans, span},
        layout::TakeFromEdge,
        save::Document,
        session::Session,
        theme::{MUTED, PLAIN},
        widgets::{
            answers::fact,
            observed,
            table::{self, TableColumn},
            verdict,
        },
    },
    language::t,
    number::{self, grouped},
    report::{
        fit::{Picture, Thrower},
        in_one_line,
    },
    tally::{Group, Tallies},
};

impl RollView {
    /// A mystery that has been revealed takes the place of the pin.
    pub(super) fn picture<'a>(&'a self, session: &'a Session) -> Picture<'a> {
        let picture = observed::picture(session, &self.tally);
        Picture { pin: self.revealed(session).or(picture.pin), ..picture }
    }

    fn title(&self, session: &Session) -> String {
        let id = if self.mystery(session).is_some() { "title-mystery" } else { "title-simulated" };
        t!(session.wording(), id, rolls = grouped(self.tally.rolls()))
    }

    pub(super) fn legend_parts(&self, session: &Session, canvas: &Canvas) -> Vec<Spans> {
        let wording = session.wording();
        let mut parts =
            observed::legend(observed::picture(session, &self.tally), self.title(session), canvas);
        if self.revealed(session).is_some() {
            parts.truncate(parts.len() - usize::from(session.has_pin()));
            parts.push(vec![span("···· ", PLAIN), span(t!(wording, "mystery-chances"), PLAIN)]);
        } else if let (None, Some(trial)) = (self.mystery(session), self.trials.last()) {
            parts.push(vec![span(t!(wording, "seed", seed = trial.seed), MUTED)]);
        }
        parts
    }

    pub(super) fn paint(&self, session: &Session, canvas: &mut Canvas, mut area: Rect) {
        let picture = self.picture(session);
        if self.mystery(session).is_none() {
            let row = area.take_bottom(usize::from(area.height > 12));
            self.draw_distances(session, canvas, row);
        } else if !picture.hidden {
            let rows = area.take_bottom(verdict::height(area.height));
            if let Some(test) = self.test(session) {
                verdict::draw(&test, Thrower::Computer, session, canvas, rows);
            }
        }
        table::draw(session, columns(picture), canvas, &mut area);
        area.take_right(1);
        if let Some(trial) = self.trial(session) {
            faces::draw(&trial.roller, session.pool(), canvas, &mut area);
        }
        observed::draw(picture, canvas, area);
    }

    /// The distance at each power of ten, to show it shrinking.
    fn draw_distances(&self, session: &Session, canvas: &mut Canvas, row: Rect) {
        let Some(trial) = self.trial(session).filter(|_| session.revealed().is_some()) else {
            return;
        };
        let line = |skipped: usize| {
            let facts = trial.distances[skipped..].iter().flat_map(|(rolls, distance)| {
                fact(format!("  {}:", grouped(rolls)), distance.percent(number::PLACES))
            });
            let title = span(t!(session.wording(), "distance-after"), PLAIN);
            [title].into_iter().chain(facts).collect::<Spans>()
        };
        let mut lines = (0..trial.distances.len()).map(line);
        if let Some(line) = lines.find(|line| canvas.width(line) <= row.width.into()) {
            canvas.line(row, &line);
        }
    }

    /// The chart as it is seen, and its counts.
    pub(super) fn files(&self, session: &Session) -> Vec<Document> {
        let (pool, wording) = (session.pool(), session.wording());
        if self.tally.is_empty() {
            return Vec::new();
        }
        let caption = verdict::caption(self.test(session), session);
        let mut sheet = self.picture(session).sheet(self.title(session), caption);
        let heading = self.mystery(session).map(|mystery| mystery.heading(wording));
        sheet.subtitle = heading.unwrap_or_else(|| in_one_line(pool, wording));
        // The name keeps these from ever passing for real rolls.
        let groups = vec![Group { name: "simulated".into(), tally: (*self.tally).clone() }];
        let csv = Tallies { groups }.to_csv(session.dice_to_roll());
        vec![
            Document::text(pool, "simulated", "svg", sheet.svg()),
            Document::text(pool, "simulated", "csv", csv),
        ]
    }
}

fn columns(picture: Picture) -> Vec<TableColumn> {
    let Picture { tally, wording, .. } = picture;
    let count = move |sum, _| grouped(tally.count(sum));
    let expected = move |sum, _| observed::expected(picture, sum);
    let share = move |sum, _| tally.share(tally.count(sum)).percent(number::PLACES);
    vec![
        TableColumn::new(t!(wording, "observed"), grouped(tally.rolls()).len(), count),
        TableColumn::new(t!(wording, "expected"), observed::expected_width(picture), expected),
        TableColumn::new(t!(wording, "share"), "100.00%".len(), share).optional(),
    ]
}
