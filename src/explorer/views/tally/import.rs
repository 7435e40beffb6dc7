//! Taking rolls in from a paste or a file. If it has several readings, its first rows are shown
//! with a role over each column, above the chart that results.

use std::path::PathBuf;

use ratatui::layout::Rect;
use strum::VariantArray;

use super::{Control, Focus, TallyView, on, record::Record};
use crate::{
    explorer::{
        canvas::{Canvas, Target},
        event::Effect,
        keys::{Key, Rank},
        layout::{TakeFromEdge, centred_window},
        save::{
            file_name,
            open::{Loaded, OpenRequest, Opened},
        },
        session::Session,
        theme::{BAD, LIT_TILE, MUTED, PLAIN, STRONG, TILE},
        widgets::observed,
    },
    language::{Wording, t, text},
    number::grouped,
    report::fit::reading,
    tally::{
        Group,
        read::{Layout, ReadError, Reading, Role, Source, Tallied, Wishes},
    },
};

/// The most columns of the screen that a column of the file takes.
const WIDEST: usize = 14;
/// In the order of [`Role`].
const ROLE_NAMES: [&str; 6] =
    ["role-sum", "role-count", "role-die", "role-group", "role-total", "role-skip"];

/// What is wrong with a file, or without a `path`, with a paste.
fn cause(error: &ReadError, path: &Option<PathBuf>, wording: Wording) -> String {
    let name = path.as_deref().map_or_else(|| t!(wording, "class-pasted"), file_name);
    reading::cause(error, &name, wording)
}

impl TallyView {
    pub(super) fn paste(&mut self, text: String, session: &mut Session) {
        let dice = session.dice_to_roll();
        self.import(Loaded::new(Source::Text(text), None, dice, &Wishes::default()), session);
    }

    /// Takes the rolls, or lets the user say what the columns hold if that is not clear.
    fn import(&mut self, loaded: Loaded, session: &mut Session) {
        match &loaded.result {
            _ if loaded.dice.pool() != session.pool() => {}
            Ok(tallied) => self.accept(tallied, &loaded, session),
            Err(ReadError::Unclear(..)) => {
                (self.typing, self.choosing) = (None, RoleChoice::new(loaded))
            }
            Err(error) => session.warn(cause(error, &loaded.path, session.wording())),
        }
    }

    /// A file's rolls take the place of those on screen, which stay in their own file. Of a paste,
    /// one nameless tally joins the group in view, and anything else makes new groups.
    fn accept(&mut self, tallied: &Tallied, from: &Loaded, session: &mut Session) {
        session.tell(reading::account(tallied, session.wording()));
        self.open_record(session);
        (self.was_calling, self.typing) = (false, None);
        match (&from.path, &tallied.tallies.groups[..], self.focus) {
            (Some(_), ..) if self.open_record(session).warn_if_unsaved(session) => {}
            (Some(_), ..) => {
                *self.open_record(session) = Record::loaded(&tallied.tallies, from);
                self.focus = Focus::Together;
            }
            (None, [Group { name, tally }], Focus::Group(index)) if name.is_empty() => {
                self.open_record(session)
                    .edit(index, session, |it| it.tally.extend(tally.counts()));
            }
            (None, pasted, _) => {
                let first = self.first_free_group(session);
                self.open_record(session).replace(first..first + pasted.len(), pasted, session);
                self.focus = Focus::Together;
            }
        }
    }

    pub fn note_opened(&mut self, opened: Opened, session: &mut Session) {
        let wording = session.wording();
        let entry = |path: PathBuf, sheet: Option<String>| {
            Control::entry(sheet.clone().unwrap_or_else(|| file_name(&path)), move |app| {
                let (path, dice) = (path.clone(), app.session.dice_to_roll().clone());
                let request = OpenRequest::File { path, sheet: sheet.clone(), dice };
                app.session.effects.push(Effect::Open(request));
            })
        };
        match opened {
            Opened::Folder(Ok(files)) if files.is_empty() => session.warn(t!(wording, "open-none")),
            Opened::Folder(Ok(files)) => {
                session.offer("key-open-file", files.into_iter().map(|it| entry(it, None)))
            }
            Opened::Folder(Err(cause)) => {
                session.warn(t!(wording, "tally-unreadable", file = ".", cause = cause))
            }
            Opened::File(loaded) => self.import(*loaded, session),
            Opened::Refused(path, ReadError::Sheets(names)) => {
                let sheet = |name| entry(path.clone(), Some(name));
                session.offer("open-which-sheet", names.into_iter().map(sheet));
            }
            Opened::Refused(path, error) => session.warn(cause(&error, &Some(path), wording)),
        }
    }

    fn take_reading(&mut self, session: &mut Session) {
        if let Some(choice) = self.choosing.take_if(|choice| choice.loaded.result.is_ok()) {
            self.import(choice.loaded, session);
        }
    }
}

pub struct RoleChoice {
    /// With the result of `reading`.
    pub loaded: Loaded,
    /// Why the user is asked.
    question: ReadError,
    /// The reader's own readings, of which the last one that was shown comes first.
    suggested: Vec<Reading>,
    reading: Reading,
    /// The headings and first cells of each column.
    columns: Vec<Vec<String>>,
    lit: usize,
}

impl RoleChoice {
    /// None unless the reader found several readings.
    pub fn new(loaded: Loaded) -> Option<Self> {
        let Err(ReadError::Unclear(why, mut choices)) = loaded.result else { return None };
        let suggested: Vec<_> = choices.iter().map(|it| it.reading.clone()).collect();
        let (reading, columns) = (suggested[0].clone(), loaded.source.first_cells(&suggested[0]));
        let loaded = Loaded { result: Ok(choices.remove(0)), ..loaded };
        let question = ReadError::Unclear(why, choices);
        Some(Self { loaded, question, suggested, reading, columns, lit: 0 })
    }

    pub fn controls(&self) -> Vec<Control> {
        let key = |key, help, hint, act: fn(&mut Self)| {
            on(key, help, hint, move |view: &mut TallyView, _| {
                view.choosing.iter_mut().for_each(act)
            })
        };
        let other = key(Key::Tab, "key-other-reading", "hint-other-reading", Self::suggest);
        let cancel = |view: &mut TallyView, _: &mut Session| view.choosing = None;
        let mut controls = vec![
            key(Key::Left, "key-column", "hint-column", |it| it.light(it.lit.max(1) - 1)),
            key(Key::Right, "key-column", "hint-column", |it| it.light(it.lit + 1)),
            key(Key::Up, "key-role", "hint-role", |it| it.turn(-1)),
            key(Key::Down, "key-role", "hint-role", |it| it.turn(1)),
        ];
        controls.extend((self.suggested.len() > 1).then_some(other));
        let take = on(Key::Enter, "key-take-reading", "hint-take-reading", TallyView::take_reading);
        let cancel = on(Key::Esc, "key-no-reading", "hint-no-reading", cancel);
        controls.extend([take.rank(Rank::Exit), cancel.rank(Rank::Exit)]);
        controls
    }

    pub fn light(&mut self, column: usize) {
        self.lit = column.min(self.reading.roles.len() - 1);
    }

    /// Gives the lit column the previous role, or the next.
    fn turn(&mut self, by: isize) {
        let (role, roles) = (&mut self.reading.roles[self.lit], Role::VARIANTS);
        *role = roles[(*role as isize + by).rem_euclid(roles.len() as isize) as usize];
        self.read();
    }

    fn suggest(&mut self) {
        self.suggested.rotate_left(1);
        self.reading = self.suggested[0].clone();
        self.columns = self.loaded.source.first_cells(&self.reading);
        self.light(self.lit);
        self.read();
    }

    fn read(&mut self) {
        let Reading { is_across, roles, last_line } = self.reading.clone();
        let layout = is_across.then_some(Layout::Across);
        let wishes = Wishes { roles: Some(roles), layout, last_line, column: None };
        self.loaded.result = self.loaded.source.read(&self.loaded.dice, &wishes);
    }

    pub fn draw(&self, session: &Session, canvas: &mut Canvas, mut area: Rect) {
        let wording = canvas.wording;
        canvas.paragraph(&mut area, &cause(&self.question, &self.loaded.path, wording), STRONG);
        let rows =
            self.columns.first().map_or(0, Vec::len).min(usize::from(area.height / 4).max(2));
        area.take_top((area.height > 12).into());
        self.draw_columns(canvas, area.take_top(rows + 1));
        let mut below = area.take_top(2);
        match &self.loaded.result {
            Ok(tallied) => {
                let (account, tally) =
                    (reading::choice(tallied, wording), tallied.tallies.together());
                canvas.paragraph(&mut below, &t!(wording, "read-as", account = account), PLAIN);
                let title = t!(wording, "title-real", rolls = grouped(tally.rolls()));
                observed::draw(observed::picture(session, &tally), &title, canvas, area);
            }
            Err(ReadError::Wrong(_, message)) if message.id == "roles-unusable" => {
                canvas.paragraph(&mut below, &t!(wording, "roles-needed"), BAD)
            }
            Err(error) => {
                canvas.paragraph(&mut below, &cause(error, &self.loaded.path, wording), BAD)
            }
        }
    }

    fn draw_columns(&self, canvas: &mut Canvas, mut area: Rect) {
        let wording = canvas.wording;
        let name = |role: &Role| t!(wording, ROLE_NAMES[*role as usize]);
        let cells = self.columns.iter().flatten().cloned().chain(Role::VARIANTS.iter().map(name));
        let width = cells.map(|cell| wording.width(&cell)).max().unwrap_or(0).min(WIDEST);
        let cell = |it: &str| text::pad_right(&text::cut(&wording.plain(it), width, "…"), width);
        let count = self.columns.len().min(self.reading.roles.len());
        let room = usize::from(area.width).saturating_sub(3) / (width + 3);
        let shown = centred_window(count, room, self.lit);
        canvas.text(area.take_left(1), if shown.start > 0 { "‹" } else { "" }, MUTED);
        for at in shown.clone() {
            let (place, role) = (area.take_left(width + 3), self.reading.roles[at]);
            let (tile, style) = if role == Role::Skip { (MUTED, MUTED) } else { (TILE, PLAIN) };
            let tile = if at == self.lit { LIT_TILE.bold().underlined() } else { tile };
            canvas.put(place, 0, 0, &format!(" {} ", cell(&name(&role))), tile);
            for (row, text) in (1..).zip(&self.columns[at]) {
                canvas.put(place, 1, row, &cell(text), style);
            }
            canvas.clickable(place, Target::Item(at));
        }
        canvas.text(area, if shown.end < count { "›" } else { "" }, MUTED);
    }
}
