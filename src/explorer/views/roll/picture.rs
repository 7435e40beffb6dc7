//! The rolls as a pile or as a running average, and the last of them as dice.

use ratatui::layout::Rect;

use super::{
    RollView, Shown,
    trial::{Trial, asked},
};
use crate::{
    dice::Pool,
    distribution::roller::{Fate, Roller, Throw},
    explorer::{
        canvas::{Canvas, span},
        layout::{TakeFromEdge, middle},
        save::Document,
        session::Session,
        theme::{ACCENT, MUTED, PLAIN, STRONG},
        widgets::{
            die::{self, DieSize},
            observed,
            plot::{self, Plot},
            table::{self, TableColumn},
            verdict,
        },
    },
    figure::{Figure, Room, Tone},
    language::{t, text},
    number::{self, grouped},
    report::{
        chart::{Sheet, room},
        fit::{Observed, Thrower},
        heading,
        running::RunningChart,
    },
    tally::{Group, Tallies},
};

/// The columns that are kept for `= 12`.
const RESULT: usize = 8;

impl RollView {
    /// Loaded dice that have been revealed take the place of the pin.
    fn pile<'a>(&self, trial: &'a Trial, name: &'a str, session: &'a Session) -> Observed<'a> {
        let picture = observed::picture(session, &trial.tally);
        let count = self.mystery(session).and_then(|mystery| mystery.count());
        match count.and_then(|count| session.result(&count)?.as_deref().ok()) {
            Some(dice) => Observed { pin: Some(dice), names: [None, Some(name)], ..picture },
            None => picture,
        }
    }

    fn running_figure(&self, trial: &Trial, room: Room, session: &Session) -> Figure {
        let (dice, wording) = (session.dice_to_roll(), session.wording());
        let (running, hidden) = (&trial.running, session.revealed().is_none());
        let mut figure =
            RunningChart { running, dice, asked: asked(session), hidden, wording }.figure(room);
        // Beside a mystery die's rolls, the exact value is only what fair dice would give.
        let exact = figure.layers.iter_mut().filter(|layer| layer.tone == Tone::Lit);
        for layer in exact.filter(|_| self.mystery(session).is_some()) {
            layer.name = t!(wording, "if-fair", what = layer.name);
        }
        figure
    }

    fn title(&self, trial: &Trial, session: &Session) -> String {
        let id = if self.mystery(session).is_some() { "title-mystery" } else { "title-simulated" };
        t!(session.wording(), id, rolls = grouped(trial.tally.rolls()))
    }

    pub(super) fn draw_rolls(
        &self,
        trial: &Trial,
        session: &Session,
        canvas: &mut Canvas,
        mut area: Rect,
    ) {
        let wording = canvas.wording;
        if self.shown == Shown::Running && trial.tally.is_empty() {
            canvas.aside(t!(wording, "roll-invitation"), PLAIN);
        }
        if self.mystery(session).is_none() {
            canvas.aside(t!(wording, "seed", seed = trial.seed), MUTED);
        } else if session.revealed().is_some() {
            let rows = area.take_bottom(verdict::height(area.height));
            if let Some(test) = self.test(session) {
                verdict::draw(&test, Thrower::Computer, session, canvas, rows);
            }
        }
        if self.shown == Shown::Running {
            let title_rows = usize::from(area.height >= 8);
            let (y_title, x_title) = (area.take_top(title_rows), area.take_bottom(title_rows));
            let plot = Plot::with_scale(area);
            let figure = self.running_figure(trial, plot.room(), session);
            plot::title(&figure, canvas, y_title);
            plot.draw(&figure, canvas);
            return canvas.centred(x_title, &[span(&figure.x.title, MUTED)]);
        }
        let loaded = t!(wording, "mystery-chances");
        let picture = self.pile(trial, &loaded, session);
        observed::draw_moments(picture, true, canvas, &mut area);
        table::draw(session, columns(picture), canvas, &mut area);
        area.take_right(1);
        let dice = large(session.pool(), if area.height >= 22 { die::HEIGHT } else { 3 }, area);
        let rows = dice.filter(|_| area.height >= 14).map(|(size, _)| size.height);
        let top = area.take_top(rows.unwrap_or((area.height > 6).into()));
        draw_last_roll(&trial.roller, session.pool(), canvas, top);
        observed::draw(picture, &self.title(trial, session), canvas, area);
    }

    /// The chart as it is seen, and its counts.
    pub(super) fn files(&self, trial: &Trial, session: &Session) -> Vec<Document> {
        let (pool, wording) = (session.pool(), session.wording());
        let (title, loaded) = (self.title(trial, session), t!(wording, "mystery-chances"));
        let (kind, mut sheet) = match self.shown {
            Shown::Running => {
                ("running", Sheet::of(title, self.running_figure(trial, room(None, 1), session)))
            }
            _ => ("simulated", self.pile(trial, &loaded, session).sheet(title, Vec::new())),
        };
        sheet.caption = verdict::caption(self.test(session), session);
        let mystery = self.mystery(session).map(|mystery| mystery.heading(wording));
        sheet.subtitle = mystery.unwrap_or_else(|| heading(pool, wording));
        // The name keeps these from ever passing for real rolls.
        let groups = vec![Group { name: "simulated".into(), tally: (*trial.tally).clone() }];
        let csv = Tallies { groups }.to_csv(session.dice_to_roll());
        let chart = Document::text(pool, kind, "svg", sheet.svg());
        vec![chart, Document::text(pool, "simulated", "csv", csv)]
    }
}

fn columns(picture: Observed) -> Vec<TableColumn> {
    let Observed { tally, wording, .. } = picture;
    let observed = move |sum| tally.count_in(picture.dice.row_of(sum));
    let count = move |sum, _| grouped(observed(sum));
    let expected = move |sum, _| picture.expected(sum);
    let share = move |sum, _| tally.share(observed(sum)).percent(number::PLACES);
    vec![
        TableColumn::new(t!(wording, "observed"), grouped(tally.rolls()).len(), count),
        TableColumn::new(t!(wording, "expected"), observed::expected_width(picture), expected),
        TableColumn::new(t!(wording, "relative-frequency-short"), "0.00033%".len(), share)
            .optional(),
    ]
}

/// The size of the dice, and the columns that the roll takes, if it can be drawn in `rows` of `area`.
fn large(pool: &Pool, rows: usize, area: Rect) -> Option<(DieSize, usize)> {
    let size = DieSize::of(pool, rows);
    let width = (pool.dice() as usize).saturating_mul(size.width).saturating_add(RESULT);
    // What befalls a die is written beside it, which takes a line of text.
    let is_plain = pool.groups().all(|group| group.stages().is_empty() && group.is_summed());
    (is_plain && size.height > 1 && width <= area.width.into()).then_some((size, width))
}

pub fn draw_last_roll(roller: &Roller, pool: &Pool, canvas: &mut Canvas, area: Rect) {
    let row = middle(area, area.width.into(), 1);
    let Some((sum, throws)) = roller.last() else {
        let invitation =
            (!canvas.is_typing).then(|| span(t!(canvas.wording, "roll-invitation"), PLAIN));
        return canvas.centred(row, invitation.as_slice());
    };
    let result = match pool.is_flat().then(|| pool.constant()) {
        None => span(format!("› {sum}"), STRONG),
        Some(0) => span(format!("= {sum}"), STRONG),
        Some(constant) => span(format!("{constant:+} = {sum}"), STRONG),
    };
    if let Some((size, width)) = large(pool, area.height.into(), area) {
        let mut area = area.part((usize::from(area.width) - width) / 2, 0, usize::MAX, size.height);
        throws.for_each(|throw| size.draw(throw.die, canvas, &mut area));
        return canvas.line(area.part(1, size.height / 2, usize::MAX, 1), &[result]);
    }

    let mut room = usize::from(area.width).saturating_sub(text::width(&result.content) + 3);
    let mut line = Vec::new();
    for throw in throws {
        let parts =
            [die::tile(throw.die, canvas.wording), span(fate(throw), ACCENT), span(" ", PLAIN)];
        let Some(left) = room.checked_sub(canvas.width(&parts)) else {
            line.push(span("… ", MUTED));
            break;
        };
        room = left;
        line.extend(parts);
    }
    line.push(result);
    canvas.centred(row, &line);
}

fn fate(throw: Throw) -> String {
    let mark = match throw.mark {
        None => String::new(),
        Some(Fate::Rerolled) => "›".into(),
        Some(Fate::Exploded) => "!".into(),
        Some(Fate::CutOff) => "!…".into(),
        Some(Fate::CountsAs(face)) => format!("›{face}"),
    };
    mark + if throw.success == Some(true) { "✓" } else { "" }
}
