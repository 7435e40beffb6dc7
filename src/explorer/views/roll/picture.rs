//! What the Roll view shows and saves.

use ratatui::layout::Rect;

use super::{RollView, Shown, faces, running, track};
use crate::{
    explorer::{
        canvas::{Canvas, Spans, span},
        layout::TakeFromEdge,
        save::Document,
        session::Session,
        theme::{MUTED, PLAIN},
        widgets::{
            observed,
            table::{self, TableColumn},
            verdict,
        },
    },
    language::t,
    number::{self, grouped},
    report::{
        chart::{Sheet, room},
        fit::{Picture, Thrower},
        heading, race,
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

    pub(super) fn legend_parts(&self, session: &Session) -> Vec<Spans> {
        let wording = session.wording();
        if let Some(day) = self.race_day() {
            let rule = span(t!(wording, "race-rule"), PLAIN);
            return vec![vec![rule], vec![span(t!(wording, "seed", seed = day.seed), MUTED)]];
        }
        let invitation = (self.shown == Shown::Running && self.tally.is_empty())
            .then(|| span(t!(wording, "roll-invitation"), PLAIN));
        let trial = self.trials.last().filter(|_| self.mystery(session).is_none());
        let seed = trial.map(|trial| span(t!(wording, "seed", seed = trial.seed), MUTED));
        invitation.into_iter().chain(seed).map(|part| vec![part]).collect()
    }

    pub(super) fn paint(&self, session: &Session, canvas: &mut Canvas, mut area: Rect) {
        if let Some(day) = self.race_day() {
            return track::draw(day, self.known_chances(session), session, canvas, area);
        }
        let picture = self.picture(session);
        if self.mystery(session).is_some() && !picture.hidden {
            let rows = area.take_bottom(verdict::height(area.height));
            if let Some(test) = self.test(session) {
                verdict::draw(&test, Thrower::Computer, session, canvas, rows);
            }
        }
        if let Some(chart) = self.running_chart(session) {
            return running::draw(|room| self.running_figure(&chart, room, session), canvas, area);
        }
        observed::draw_moments(picture, true, canvas, &mut area);
        table::draw(session, columns(picture), canvas, &mut area);
        area.take_right(1);
        if let Some(trial) = self.trial(session) {
            faces::draw(&trial.roller, session.pool(), canvas, &mut area);
        }
        let truth = self.revealed(session).map(|_| t!(canvas.wording, "mystery-chances"));
        let picture = Picture { names: [None, truth.as_deref()], ..picture };
        observed::draw(picture, &self.title(session), canvas, area);
    }

    /// The chart as it is seen, and its counts.
    pub(super) fn files(&self, session: &Session) -> Vec<Document> {
        let (pool, wording) = (session.pool(), session.wording());
        if let Some(day) = self.race_day() {
            let (dice, chances) = (session.dice_to_roll(), self.known_chances(session));
            let figure = race::figure(dice, &day.winners, chances, room(None, 1), wording);
            let (count, steps) = (grouped(day.winners.rolls()), day.race.finish);
            let title =
                t!(wording, "race-with-seed", count = count, steps = steps, seed = day.seed);
            let is_blank = figure.layers.is_empty();
            let sheet = Sheet { subtitle: heading(pool, wording), ..Sheet::of(title, figure) };
            return Vec::from_iter(
                (!is_blank).then(|| Document::text(pool, "race", "svg", sheet.svg())),
            );
        }
        if self.tally.is_empty() {
            return Vec::new();
        }
        let caption = verdict::caption(self.test(session), session);
        let (kind, mut sheet) = match self.running_chart(session) {
            Some(chart) => (
                "running",
                Sheet {
                    caption,
                    ..Sheet::of(
                        self.title(session),
                        self.running_figure(&chart, room(None, 1), session),
                    )
                },
            ),
            None => ("simulated", self.picture(session).sheet(self.title(session), caption)),
        };
        let mystery = self.mystery(session).map(|mystery| mystery.heading(wording));
        sheet.subtitle = mystery.unwrap_or_else(|| heading(pool, wording));
        // The name keeps these from ever passing for real rolls.
        let groups = vec![Group { name: "simulated".into(), tally: (*self.tally).clone() }];
        let csv = Tallies { groups }.to_csv(session.dice_to_roll());
        vec![
            Document::text(pool, kind, "svg", sheet.svg()),
            Document::text(pool, "simulated", "csv", csv),
        ]
    }
}

fn columns(picture: Picture) -> Vec<TableColumn> {
    let Picture { tally, wording, .. } = picture;
    let observed = move |sum| tally.count_in(picture.dice.row_of(sum));
    let count = move |sum, _| grouped(observed(sum));
    let expected = move |sum, _| observed::expected(picture, sum);
    let share = move |sum, _| tally.share(observed(sum)).percent(number::PLACES);
    vec![
        TableColumn::new(t!(wording, "observed"), grouped(tally.rolls()).len(), count),
        TableColumn::new(t!(wording, "expected"), observed::expected_width(picture), expected),
        TableColumn::new(t!(wording, "relative-frequency-short"), "0.00033%".len(), share)
            .optional(),
    ]
}
