//! What the Roll view shows and saves. While the answer is hidden, nothing here depends on the
//! exact counts.

use ratatui::layout::Rect;

use super::{Focus, RollView, Source, faces, gallery, group_name, verdict};
use crate::{
    explorer::{
        canvas::{Canvas, Spans, Target, span},
        layout::TakeFromEdge,
        save::Document,
        session::Session,
        theme::{ACCENT, MUTED, PLAIN},
        widgets::{
            answers::fact,
            plot::{Plot, swatch},
            table::{self, TableColumn},
        },
    },
    figure::Role,
    language::t,
    number::{self, grouped},
    question::Answer,
    report::{
        fit::{self, Picture},
        short_name,
    },
    tally::{Group, Tallies},
};

impl RollView {
    pub(super) fn picture<'a>(&'a self, session: &'a Session) -> Picture<'a> {
        Picture {
            hidden: session.revealed().is_none(),
            pin: self
                .revealed(session)
                .or(session.revealed().and_then(|exact| exact.pin.map(|pin| &**pin))),
            cursor: Some(session.sum()),
            asked: of_sums(session),
            ..Picture::of(session.dice_to_roll(), &self.tally, session.wording())
        }
    }

    /// "83 real rolls, 8 groups together".
    fn title(&self, session: &Session) -> String {
        let (wording, groups) = (session.wording(), self.groups(session));
        let id = match self.source(session) {
            Source::Simulated => "title-simulated",
            Source::Mystery => "title-mystery",
            Source::Class | Source::Lesson => "title-real",
        };
        let rolls = t!(wording, id, rolls = grouped(self.tally.rolls()));
        let count = groups.len();
        match self.focus {
            _ if count < 2 => rolls,
            Focus::Group(index) => {
                let name = group_name(groups, index, wording);
                t!(
                    wording,
                    "title-group",
                    rolls = rolls,
                    name = name,
                    number = index + 1,
                    count = count
                )
            }
            Focus::Gallery { added } if added < count => {
                t!(wording, "title-adding", rolls = rolls, added = added, count = count)
            }
            _ => t!(wording, "title-together", rolls = rolls, count = count),
        }
    }

    pub(super) fn legend_parts(&self, session: &Session, canvas: &Canvas) -> Vec<Spans> {
        let (wording, picture) = (session.wording(), self.picture(session));
        let mut parts = vec![vec![swatch(Role::Subject, canvas), span(self.title(session), PLAIN)]];
        if !picture.hidden {
            parts.push(vec![swatch(Role::Behind, canvas), span(t!(wording, "expected"), PLAIN)]);
            let pin = picture.pin.map(|pin| short_name(pin.pool(), 24, wording));
            parts.extend(pin.map(|name| vec![span("···· ", PLAIN), span(name, PLAIN)]));
        }
        if let Some(answer) = picture.asked.filter(|_| !self.tally.is_empty()) {
            let asked = self.tally.counts().filter(|(sum, _)| !answer.hits(*sum..=*sum).is_zero());
            let hits: u64 = asked.map(|(_, count)| count).sum();
            let (rolls, share) =
                (self.tally.rolls(), self.tally.share(hits).percent(number::PLACES));
            let words = t!(wording, "rolled-asked", hits = hits, rolls = rolls, share = share);
            parts.insert(1, vec![span(words, ACCENT)]);
        }
        let is_in_view = |pool: &_| self.source(session) == Source::Class && pool == session.pool();
        let mut kept = self.records.iter().rev().filter(|record| record.tallies.rolls() > 0);
        if let Some(record) = kept.find(|record| !is_in_view(&record.pool)) {
            let (rolls, dice) =
                (grouped(record.tallies.rolls()), short_name(&record.pool, 16, wording));
            parts.push(vec![span(t!(wording, "class-kept", rolls = rolls, dice = dice), MUTED)]);
        }
        let last = match (self.source(session), self.trial(session)) {
            (Source::Simulated, Some(trial)) => Some(t!(wording, "seed", seed = trial.seed)),
            (Source::Class, _)
                if self.record(session).is_some_and(|record| record.is_unsaved()) =>
            {
                Some(t!(wording, "class-unsaved"))
            }
            _ => None,
        };
        parts.extend(last.map(|words| vec![span(words, MUTED)]));
        parts
    }

    pub(super) fn paint(&self, session: &Session, canvas: &mut Canvas, mut area: Rect) {
        let (wording, source, picture) =
            (session.wording(), self.source(session), self.picture(session));
        if source == Source::Simulated {
            let row = area.take_bottom(usize::from(area.height > 12));
            self.draw_distances(session, canvas, row);
        } else if !picture.hidden {
            let rows = area.take_bottom(verdict::height(area.height));
            let is_mystery = self.source(session) == Source::Mystery;
            let thrower = if is_mystery { fit::Thrower::Computer } else { fit::Thrower::People };
            self.test(session).inspect(|test| verdict::draw(test, thrower, session, canvas, rows));
        }
        let groups = self.groups(session);
        if let Some(entry) = &self.entry {
            let prompt = match groups.len() {
                0 | 1 => t!(wording, "entry-prompt"),
                _ => t!(
                    wording,
                    "entry-prompt-for",
                    name = group_name(groups, self.receiver(session), wording)
                ),
            };
            entry.draw(prompt, canvas, area.take_top(1));
        } else if source == Source::Class {
            let invitation = t!(wording, "class-invitation");
            canvas.line(area.take_top(usize::from(area.height > 10)), &[span(invitation, MUTED)]);
        }
        if let Focus::Gallery { added } = self.focus {
            gallery::draw(groups, added, picture, canvas, &mut area);
        } else {
            table::draw(session, self.columns(session), canvas, &mut area);
            area.take_right(1);
        }
        if let Some(trial) = self.trial(session) {
            let dice = if source == Source::Mystery { session.pool() } else { &trial.pool };
            faces::draw(&trial.roller, dice, canvas, &mut area);
        }
        let is_narrow = matches!(self.focus, Focus::Gallery { .. }) && area.width < 40;
        let plot_in = |area| if is_narrow { Plot::bare(area) } else { Plot::with_scale(area) };
        let figure = picture.figure(plot_in(area).room());
        if !figure.notes.is_empty() && area.height > 5 {
            canvas.right(area.take_top(1), &[span(figure.notes.join(" · "), MUTED)]);
        }
        plot_in(area).clickable(Target::Sum).draw(&figure, canvas);
    }

    fn columns<'a>(&'a self, session: &'a Session) -> Vec<TableColumn<'a>> {
        let (wording, dice, tally) = (session.wording(), session.dice_to_roll(), &self.tally);
        let observed =
            TableColumn::new(t!(wording, "observed"), grouped(tally.rolls()).len(), |sum, _| {
                grouped(tally.count(sum))
            });
        let expected = move |sum| match session.revealed().is_none() {
            true => "?".into(),
            false => number::expected(&tally.expected(dice, sum..=sum)),
        };
        let widths =
            [dice.lowest(), dice.likeliest(), dice.highest()].map(|sum| expected(sum).len());
        let width = widths.into_iter().max().unwrap_or(0);
        let share = TableColumn::new(t!(wording, "share"), "99.99%".len() + 1, |sum, _| {
            tally.share(tally.count(sum)).percent(number::PLACES)
        });
        vec![
            observed,
            TableColumn::new(t!(wording, "expected"), width, move |sum, _| expected(sum)),
            share.optional(),
        ]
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

    /// The chart as it is seen, its counts, and any real rolls that are not yet in a file.
    pub(super) fn files(&mut self, session: &Session) -> Vec<Document> {
        let (pool, wording, source) = (session.pool(), session.wording(), self.source(session));
        let mut files = Vec::new();
        if !self.tally.is_empty() {
            let fit = self.test(session).and_then(|test| session.result(&test)?.as_ref().ok());
            let caption = fit
                .map(|fit| vec![fit::verdict(fit, pool, wording), fit::statistics(fit, wording)]);
            let mut sheet =
                self.picture(session).sheet(self.title(session), caption.unwrap_or_default());
            if let Focus::Gallery { .. } = self.focus {
                sheet.panels = gallery::panels(self.groups(session), self.picture(session));
            }
            sheet.subtitle =
                self.header(session).unwrap_or_else(|| crate::report::in_one_line(pool, wording));
            let (kind, groups) = match source {
                Source::Class => ("rolls", None),
                Source::Lesson => ("lesson", Some(self.groups(session).to_vec())),
                // The heading keeps these from ever passing for real rolls.
                _ => (
                    "simulated",
                    Some(vec![Group { name: "simulated".into(), tally: (*self.tally).clone() }]),
                ),
            };
            files.push(Document::text(pool, kind, "svg", sheet.svg()));
            let csv = groups.map(|groups| Tallies { groups }.to_csv(session.dice_to_roll()));
            files.extend(csv.map(|csv| Document::text(pool, kind, "csv", csv)));
        }
        for record in self.records.iter_mut().filter(|record| record.tallies.rolls() > 0) {
            if record.is_unsaved() || (source == Source::Class && record.pool == *pool) {
                files.push(record.start_saving());
            }
        }
        files
    }
}

/// The answer to a question that sums alone can settle, as a tally knows nothing of faces.
fn of_sums(session: &Session) -> Option<&Answer> {
    let question = session.question()?;
    session.answer_to_shade().filter(|_| !question.looks_at_faces() && !question.is_conditional())
}
