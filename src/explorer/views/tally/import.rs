//! Taking rolls in from a paste or a file. If it has several readings, its first rows are shown
//! with a role over each column, above the chart that results.

use std::path::PathBuf;

use ratatui::layout::Rect;
use strum::VariantArray;

use super::{
    Control, Focus, TallyView, choice, on,
    record::{Record, file_name},
};
use crate::{
    dice::Pool,
    distribution::Distribution,
    explorer::{
        canvas::{Canvas, Target},
        keymap::Action,
        keys::Rank,
        layout::{TakeFromEdge, centred_window},
        save::open::{Loaded, OpenRequest, Opened, RollsFile},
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
        let loaded = Loaded::new(Source::Text(text), session.dice_to_roll(), &Wishes::default());
        self.import(loaded, None, session);
    }

    /// Takes the rolls, or lets the user say what the columns hold if that is not clear.
    pub(super) fn import(&mut self, loaded: Loaded, path: Option<PathBuf>, session: &mut Session) {
        let Loaded { dice, source, result } = loaded;
        match result {
            _ if dice.pool() != session.pool() => {}
            Ok(tallied) => self.accept(tallied, &source, path, session),
            Err(ReadError::Unclear(why, mut choices)) => {
                let suggested: Vec<_> = choices.iter().map(|it| it.reading.clone()).collect();
                self.typing = None;
                self.choosing = Some(RoleChoice {
                    pool: dice.pool().clone(),
                    columns: source.first_cells(&suggested[0]),
                    source,
                    path,
                    reading: suggested[0].clone(),
                    suggested,
                    lit: 0,
                    result: Ok(choices.remove(0)),
                    question: ReadError::Unclear(why, choices),
                });
            }
            Err(error) => session.warn(cause(&error, &path, session.wording())),
        }
    }

    /// A file's rolls take the place of those on screen, which stay in their own file. Of a paste,
    /// one nameless tally joins the group in view, and anything else makes new groups.
    fn accept(
        &mut self,
        tallied: Tallied,
        source: &Source,
        path: Option<PathBuf>,
        session: &mut Session,
    ) {
        session.tell(reading::account(&tallied, session.wording()));
        self.open_record(session);
        (self.was_calling, self.typing) = (false, None);
        match (path, &tallied.tallies.groups[..], self.focus) {
            (Some(_), ..) if self.open_record(session).warn_if_unsaved(session) => {}
            (Some(path), ..) => self.start_from(tallied, source, path, session.dice_to_roll()),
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

    pub(super) fn start_from(
        &mut self,
        tallied: Tallied,
        source: &Source,
        path: PathBuf,
        dice: &Distribution,
    ) {
        let mut record = Record::new(dice.pool(), tallied.tallies);
        if let Source::Text(text) = source {
            record.go_on_in(path, text, dice);
        }
        self.records.retain(|old| old.pool != record.pool);
        self.records.push(record);
        self.focus = Focus::Together;
    }

    pub fn note_opened(&mut self, opened: Opened, session: &mut Session) {
        let wording = session.wording();
        let entry = |file: RollsFile| {
            let name = file.sheet.clone().unwrap_or_else(|| file_name(&file.path));
            choice(name, move |view: &mut Self, session| {
                view.request = Some(OpenRequest::File(file.clone(), session.dice_to_roll().clone()))
            })
        };
        match opened {
            Opened::Folder(Ok(files)) if files.is_empty() => session.warn(t!(wording, "open-none")),
            Opened::Folder(Ok(files)) => {
                session.offer("key-open-file", files.into_iter().map(entry).collect())
            }
            Opened::Folder(Err(cause)) => {
                session.warn(t!(wording, "tally-unreadable", file = ".", cause = cause))
            }
            Opened::File(path, Ok(loaded)) => self.import(*loaded, Some(path), session),
            Opened::File(path, Err(ReadError::Sheets(names))) => {
                let sheet = |name| entry(RollsFile { path: path.clone(), sheet: Some(name) });
                session.offer("open-which-sheet", names.into_iter().map(sheet).collect());
            }
            Opened::File(path, Err(error)) => session.warn(cause(&error, &Some(path), wording)),
        }
    }

    fn take_reading(&mut self, session: &mut Session) {
        let choice = self.choosing.take_if(|choice| choice.result.is_ok());
        if let Some(RoleChoice { source, path, result: Ok(tallied), .. }) = choice {
            self.accept(tallied, &source, path, session);
        }
    }
}

pub struct RoleChoice {
    pub pool: Pool,
    source: Source,
    path: Option<PathBuf>,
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
    pub fn controls(&self) -> Vec<Control> {
        let key = |action, help, hint, act: fn(&mut Self, &Session)| {
            on(action, help, hint, move |view: &mut TallyView, session| {
                view.choosing.iter_mut().for_each(|choice| act(choice, session))
            })
        };
        let other = key(Action::NextView, "key-other-reading", "hint-other-reading", Self::suggest);
        let cancel = |view: &mut TallyView, _: &mut Session| view.choosing = None;
        let mut controls = vec![
            key(Action::Left, "key-column", "hint-column", |it, _| it.light(it.lit.max(1) - 1)),
            key(Action::Right, "key-column", "hint-column", |it, _| it.light(it.lit + 1)),
            key(Action::MoreDice, "key-role", "hint-role", |it, session| it.turn(-1, session)),
            key(Action::FewerDice, "key-role", "hint-role", |it, session| it.turn(1, session)),
        ];
        controls.extend((self.suggested.len() > 1).then_some(other));
        let take =
            on(Action::TypeDice, "key-take-reading", "hint-take-reading", TallyView::take_reading);
        let cancel = on(Action::Back, "key-no-reading", "hint-no-reading", cancel);
        controls.extend([take.rank(Rank::Exit), cancel.rank(Rank::Exit)]);
        controls
    }

    pub fn light(&mut self, column: usize) {
        self.lit = column.min(self.reading.roles.len() - 1);
    }

    /// Gives the lit column the previous role, or the next.
    fn turn(&mut self, by: isize, session: &Session) {
        let (role, roles) = (&mut self.reading.roles[self.lit], Role::VARIANTS);
        *role = roles[(*role as isize + by).rem_euclid(roles.len() as isize) as usize];
        self.read(session);
    }

    fn suggest(&mut self, session: &Session) {
        self.suggested.rotate_left(1);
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

    pub fn draw(&self, session: &Session, canvas: &mut Canvas, mut area: Rect) {
        let wording = canvas.wording;
        canvas.paragraph(&mut area, &cause(&self.question, &self.path, wording), STRONG);
        let rows =
            self.columns.first().map_or(0, Vec::len).min(usize::from(area.height / 4).max(2));
        area.take_top((area.height > 12).into());
        self.draw_columns(canvas, area.take_top(rows + 1));
        let mut below = area.take_top(2);
        match &self.result {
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
            Err(error) => canvas.paragraph(&mut below, &cause(error, &self.path, wording), BAD),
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
