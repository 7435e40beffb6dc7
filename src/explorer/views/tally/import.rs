//! Taking rolls in from a paste or a file.

use std::path::{Path, PathBuf};

use super::{Focus, TallyView, record::Record, roles::RoleChoice};
use crate::{
    distribution::Distribution,
    explorer::{
        save::open::{Loaded, OpenRequest, Opened, RollsFile},
        session::Session,
        views::choice,
    },
    language::t,
    report::fit::reading,
    tally::{
        Group,
        read::{ReadError, Source, Tallied, Wishes},
    },
};

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

impl TallyView {
    pub(super) fn paste(&mut self, text: &str, session: &mut Session) {
        let source = Source::Text(text.to_owned());
        self.import(Loaded::new(source, session.dice_to_roll(), &Wishes::default()), None, session);
    }

    /// Takes the rolls, or lets the user say what the columns hold if that is not clear.
    pub(super) fn import(&mut self, loaded: Loaded, path: Option<PathBuf>, session: &mut Session) {
        let wording = session.wording();
        let name = path.as_deref().map_or_else(|| t!(wording, "class-pasted"), file_name);
        match loaded.result {
            _ if loaded.dice.pool() != session.pool() => {}
            Ok(tallied) => self.accept(tallied, &loaded.source, path, session),
            Err(ReadError::Unclear(unclear)) => {
                self.typing = None;
                self.choosing =
                    Some(RoleChoice::new(loaded.source, path, name, unclear, &loaded.dice));
            }
            Err(error) => session.warn(reading::cause(&error, &name, wording)),
        }
    }

    /// A file's rolls take the place of those on screen, which stay in their own file. Of a paste,
    /// one nameless tally joins the group in view, and anything else makes new groups.
    pub(super) fn accept(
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
            (Some(_), ..) if self.warn_if_unsaved(session) => {}
            (Some(path), ..) => self.start_from(tallied, source, path, session.dice_to_roll()),
            (None, [Group { name, tally }], Focus::Group(index)) if name.is_empty() => {
                self.edit(index..index + 1, session, |it| it[0].tally.extend(tally.counts()));
            }
            (None, pasted, _) => {
                let first = self.first_free_group(session);
                self.edit(first..first + pasted.len(), session, |it| it.clone_from_slice(pasted));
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
        let mut record = Record::new(dice.pool(), tallied.tallies, self.next_file());
        if let Source::Text(text) = source {
            record.go_on_in(path, text, dice);
        }
        self.records.retain(|old| old.pool != record.pool);
        self.records.push(record);
        self.focus = Focus::Together;
    }

    pub(super) fn list_files(&mut self, _: &mut Session) {
        self.request = Some(OpenRequest::Folder(".".into()));
    }

    /// What is to be read from the disk, if anything has been asked for since this was last called.
    pub fn take_request(&mut self) -> Option<OpenRequest> {
        self.request.take()
    }

    pub fn note_opened(&mut self, opened: Opened, session: &mut Session) {
        let wording = session.wording();
        match opened {
            Opened::Folder(Ok(files)) if files.is_empty() => session.warn(t!(wording, "open-none")),
            Opened::Folder(Ok(files)) => Self::offer("key-open-file", files, session),
            Opened::Folder(Err(cause)) => {
                session.warn(t!(wording, "tally-unreadable", file = ".", cause = cause))
            }
            Opened::File(path, Ok(loaded)) => self.import(*loaded, Some(path), session),
            Opened::File(path, Err(ReadError::Sheets(names))) => {
                let file = |name| RollsFile { path: path.clone(), sheet: Some(name) };
                Self::offer("open-which-sheet", names.into_iter().map(file).collect(), session);
            }
            Opened::File(path, Err(error)) => {
                session.warn(reading::cause(&error, &file_name(&path), wording))
            }
        }
    }

    fn offer(title: &'static str, files: Vec<RollsFile>, session: &mut Session) {
        let entries = files.into_iter().map(|file| {
            let name = file.sheet.clone().unwrap_or_else(|| file_name(&file.path));
            choice(name, move |view: &mut Self, session| {
                view.request = Some(OpenRequest::File(file.clone(), session.dice_to_roll().clone()))
            })
        });
        session.offer(title, entries.collect());
    }
}
