//! A file or a paste with several readings: its first rows, a role over each column, and the chart
//! that results.

use std::path::PathBuf;

use ratatui::layout::Rect;
use strum::VariantArray;

use super::TallyView;
use crate::{
    dice::Pool,
    distribution::Distribution,
    explorer::{
        canvas::{Canvas, Target, span},
        keymap::Action,
        keys::Rank,
        layout::{TakeFromEdge, centred_window},
        session::Session,
        theme::{BAD, LIT_TILE, MUTED, PLAIN, STRONG, TILE},
        views::{Control, on},
        widgets::observed,
    },
    language::{t, text},
    number::grouped,
    report::fit::reading,
    tally::{
        Tally,
        read::{Layout, ReadError, Reading, Role, Source, Tallied, Unclear, Wishes},
    },
};

/// The most columns of the screen that a column of the file takes.
const WIDEST: usize = 14;

pub struct RoleChoice {
    pub pool: Pool,
    source: Source,
    path: Option<PathBuf>,
    name: String,
    /// Why the user is asked.
    question: ReadError,
    /// The reader's own readings, of which the last one that was shown comes first.
    suggested: Vec<Reading>,
    reading: Reading,
    /// The headings and first cells of each column.
    columns: Vec<Vec<String>>,
    lit: usize,
    result: Result<Tallied, ReadError>,
}

impl RoleChoice {
    pub fn new(
        source: Source,
        path: Option<PathBuf>,
        name: String,
        mut unclear: Unclear,
        dice: &Distribution,
    ) -> Self {
        let suggested: Vec<Reading> = unclear.choices.iter().map(|it| it.reading.clone()).collect();
        let (reading, result) = (suggested[0].clone(), Ok(unclear.choices.remove(0)));
        let (pool, columns) = (dice.pool().clone(), source.first_cells(&reading));
        let question = ReadError::Unclear(unclear);
        Self { pool, source, path, name, question, suggested, reading, columns, lit: 0, result }
    }

    /// What the chart shows.
    pub fn tally(&self) -> Tally {
        self.result.as_ref().map(|it| it.tallies.together()).unwrap_or_default()
    }

    pub fn light(&mut self, column: usize) {
        self.lit = column.min(self.reading.roles.len() - 1);
    }

    fn change_role(&mut self, by: isize, session: &Session) {
        let role = &mut self.reading.roles[self.lit];
        *role = Role::VARIANTS
            [(*role as isize + by).rem_euclid(Role::VARIANTS.len() as isize) as usize];
        self.read(session);
    }

    fn suggest(&mut self, by: isize, session: &Session) {
        self.suggested.rotate_left(by.unsigned_abs());
        self.reading = self.suggested[0].clone();
        self.columns = self.source.first_cells(&self.reading);
        self.light(self.lit);
        self.read(session);
    }

    fn read(&mut self, session: &Session) {
        let Reading { is_across, roles, last_line } = self.reading.clone();
        let layout = is_across.then_some(Layout::Across);
        let wishes = Wishes { roles: Some(roles), layout, last_line, column: None };
        self.result = self.source.read(session.dice_to_roll(), &wishes);
    }

    pub fn draw(&self, shown: &Tally, session: &Session, canvas: &mut Canvas, mut area: Rect) {
        let wording = canvas.wording;
        canvas.paragraph(&mut area, &reading::cause(&self.question, &self.name, wording), STRONG);
        let (words, style) = match &self.result {
            Ok(tallied) => {
                (t!(wording, "read-as", account = reading::choice(tallied, wording)), PLAIN)
            }
            Err(ReadError::Wrong { message, .. }) if message.id == "roles-unusable" => {
                (t!(wording, "roles-needed"), BAD)
            }
            Err(error) => (reading::cause(error, &self.name, wording), BAD),
        };
        let rows =
            self.columns.first().map_or(0, Vec::len).min(usize::from(area.height / 4).max(2));
        area.take_top((area.height > 12).into());
        self.draw_columns(canvas, area.take_top(rows + 1));
        canvas.paragraph(&mut area.take_top(2), &words, style);
        if self.result.is_ok() {
            let title = t!(wording, "title-real", rolls = grouped(shown.rolls()));
            observed::draw(observed::picture(session, shown), &title, canvas, area);
        }
    }

    fn draw_columns(&self, canvas: &mut Canvas, mut area: Rect) {
        let wording = canvas.wording;
        let name = |role: &Role| t!(wording, ROLE_NAMES[*role as usize]);
        let cells = self.columns.iter().flatten().cloned().chain(Role::VARIANTS.iter().map(name));
        let width = cells.map(|cell| wording.width(&cell)).max().unwrap_or(0).min(WIDEST) + 2;
        let count = self.columns.len().min(self.reading.roles.len());
        let shown = centred_window(
            count,
            usize::from(area.width).saturating_sub(3) / (width + 1),
            self.lit,
        );
        canvas.line(area.take_left(1), &[span(if shown.start > 0 { "‹" } else { "" }, MUTED)]);
        for at in shown.clone() {
            let (place, role) = (area.take_left(width), self.reading.roles[at]);
            let cell = |text: &str| {
                text::pad_right(
                    &format!(" {}", text::cut(&wording.plain(text), width - 2, "…")),
                    width,
                )
            };
            let (tile, style) = if role == Role::Skip { (MUTED, MUTED) } else { (TILE, PLAIN) };
            let tile = if at == self.lit { LIT_TILE.bold().underlined() } else { tile };
            canvas.put(place, 0, 0, &cell(&name(&role)), tile);
            for (row, text) in (1..).zip(&self.columns[at]) {
                canvas.put(place, 0, row, &cell(text), style);
            }
            canvas.clickable(place, Target::Item(at));
            area.take_left(1);
        }
        canvas.line(area, &[span(if shown.end < count { "›" } else { "" }, MUTED)]);
    }
}

/// In the order of [`Role`].
const ROLE_NAMES: [&str; 6] =
    ["role-sum", "role-count", "role-die", "role-group", "role-total", "role-skip"];

impl TallyView {
    pub(super) fn role_controls(choice: &RoleChoice) -> Vec<Control> {
        let key = |action,
                   [help, hint]: [&'static str; 2],
                   by,
                   act: fn(&mut RoleChoice, isize, &Session)| {
            on(action, help, hint, move |view: &mut Self, session| {
                view.choosing.iter_mut().for_each(|choice| act(choice, by, session))
            })
        };
        let step: fn(&mut RoleChoice, isize, &Session) =
            |it, by, _| it.light(it.lit.saturating_add_signed(by));
        let (column, role) = (["key-column", "hint-column"], ["key-role", "hint-role"]);
        let mut controls = vec![
            key(Action::Left, column, -1, step),
            key(Action::Right, column, 1, step),
            key(Action::MoreDice, role, -1, RoleChoice::change_role),
            key(Action::FewerDice, role, 1, RoleChoice::change_role),
        ];
        if choice.suggested.len() > 1 {
            let other = ["key-other-reading", "hint-other-reading"];
            controls.push(key(Action::NextView, other, 1, RoleChoice::suggest));
        }
        let take =
            on(Action::TypeDice, "key-take-reading", "hint-take-reading", Self::take_reading);
        let cancel = on(Action::Back, "key-no-reading", "hint-no-reading", |view: &mut Self, _| {
            view.choosing = None
        });
        controls.extend([take.rank(Rank::Exit), cancel.rank(Rank::Exit)]);
        controls
    }

    fn take_reading(&mut self, session: &mut Session) {
        if let Some(RoleChoice { source, path, result: Ok(tallied), .. }) =
            self.choosing.take_if(|choice| choice.result.is_ok())
        {
            self.accept(tallied, &source, path, session);
        }
    }
}
