//! Who gets a key or a click: an open overlay first, then the view, then the shared table.

use super::{App, Effect};
use crate::{
    explorer::{
        canvas::Target,
        event::AppEvent,
        keymap::{self, Action, Situation},
        keys::{self, Binding, Key},
        overlays::{
            AfterOverlay, Trial, digits::AllDigits, field::TextField, menu::Menu,
            question::QuestionField,
        },
        session::Choices,
    },
    language::{Wording, t},
    lesson::ViewId,
    named::Named,
};

/// The dice that PgUp adds and PgDn takes away.
const MANY_DICE: i64 = 10;

/// The digits that were just pressed. They chose views, but if `d` follows they begin some dice,
/// so that `3d8` can be typed straight in.
pub struct RecentDigits {
    digits: String,
    view_before: ViewId,
}

impl App {
    pub fn view_keys(&self) -> Vec<Binding<()>> {
        let own = if self.is_covered() { Vec::new() } else { self.view().keys(&self.session) };
        keys::group(self.active.name(), own)
    }

    /// The shared keys, less any that the view answers itself.
    fn shared_keys(&self) -> Vec<Binding<Action>> {
        let mut table = keymap::shared(Situation {
            view: self.active,
            is_in_lesson: self.tour.is_some(),
            has_choices: !self.is_covered()
                && !self.view().listed_choices(&self.session).is_empty(),
            back_hint: self.back_step().and_then(|step| step.hint()),
        });
        let own = self.view_keys();
        table.retain(|shared| !own.iter().any(|own| own.keys.contains(&shared.keys[0])));
        table
    }

    /// The keys that do something now.
    pub fn live_keys(&self) -> Vec<Binding<()>> {
        if let Some(overlay) = &self.overlay {
            return overlay.keys();
        }
        let mut shared = self.shared_keys();
        if self.is_typing() {
            let turns_pages = |action| matches!(action, Action::PageUp | Action::PageDown);
            shared.retain(|binding| self.tour.is_some() && turns_pages(binding.action));
        }
        if !self.view().uses_cursor(&self.session) {
            let moves =
                shared.iter_mut().filter(|it| matches!(it.action, Action::Left | Action::Right));
            moves.for_each(|binding| binding.hint = None);
        }
        [self.view_keys(), keys::described(shared)].concat()
    }

    pub fn overlay_rows(&self) -> usize {
        self.overlay.as_ref().map_or(0, |overlay| overlay.rows_of_its_own(&self.session))
    }

    /// Whether letters and digits are being taken as text.
    pub fn is_typing(&self) -> bool {
        match &self.overlay {
            Some(overlay) => overlay.is_typing(),
            None => self.is_in_tally() && self.views.tally.is_typing(),
        }
    }

    fn is_in_tally(&self) -> bool {
        self.active == ViewId::Tally && !self.is_covered()
    }

    pub(super) fn input(&mut self, event: AppEvent) -> Option<Effect> {
        self.session.dismiss_notice();
        let recent_digits = self.recent_digits.take();
        let key = match event {
            AppEvent::Key(event) => Key::of(event),
            AppEvent::Click(Target::Key(key)) => Some(key),
            _ => None,
        };
        // Any key stops an animation. Space does only that, or it would start it again.
        let was_playing = self.session.is_playing();
        self.session.set_playing(false);
        if was_playing && key.and_then(Action::of) == Some(Action::Play) {
            return None;
        }
        if let Some(key) = key.filter(|key| keymap::ALWAYS.contains(key)) {
            return self.press(key);
        }
        if let Some(overlay) = &mut self.overlay {
            let after = overlay.handle(&event, key, &mut self.session);
            return self.after_overlay(after);
        }
        if self.is_in_tally() && self.views.tally.intercept(&event, key, &mut self.session) {
            return None;
        }
        match event {
            AppEvent::Paste(text) => {
                self.close_slide();
                self.overlay = Some(Box::new(TextField::pasted_dice(&text)));
            }
            AppEvent::Click(Target::Sum(sum)) => {
                self.session.point_at(sum);
                self.note_cursor_moved();
            }
            AppEvent::Click(Target::Item(item)) => self.pick(item),
            AppEvent::Wheel(notches) => {
                self.views.get_mut(self.active).scroll(notches, &mut self.session);
                self.note_cursor_moved();
            }
            AppEvent::Key(_) => return self.type_key(key?, recent_digits),
            _ => return self.press(key?),
        }
        None
    }

    /// Presses a key that may be part of dice such as `3d8`.
    fn type_key(&mut self, key: Key, recent: Option<RecentDigits>) -> Option<Effect> {
        let mut recent =
            recent.unwrap_or(RecentDigits { digits: String::new(), view_before: self.active });
        match key {
            Key::Char(digit @ '0'..='9') => {
                recent.digits.push(digit);
                self.recent_digits = Some(recent);
                self.press(key)
            }
            keymap::DICE_LETTER | Key::Char('D') => {
                self.close_slide();
                self.active = recent.view_before;
                self.overlay = Some(Box::new(TextField::dice_after_d(&recent.digits)));
                None
            }
            _ => self.press(key),
        }
    }

    fn pick(&mut self, item: usize) {
        self.views.get_mut(self.active).pick(item, &mut self.session);
        self.note_view_used();
    }

    fn after_overlay(&mut self, after: AfterOverlay) -> Option<Effect> {
        if after != AfterOverlay::Stay
            && let Some(undo) = self.undo_preview.take()
        {
            self.views.get_mut(self.active).choose(undo, &mut self.session);
        }
        if !matches!(after, AfterOverlay::Stay | AfterOverlay::Try(_) | AfterOverlay::Copy(_)) {
            self.overlay = None;
        }
        match after {
            AfterOverlay::Stay | AfterOverlay::Close | AfterOverlay::Try(None) => {}
            AfterOverlay::Try(Some(Trial { entry, undo })) => {
                self.views.get_mut(self.active).choose(entry, &mut self.session);
                self.undo_preview = Some(undo);
            }
            AfterOverlay::Copy(text) => return Some(Effect::Copy(text)),
            AfterOverlay::Press(key) => return self.press(key),
            AfterOverlay::Pick(item) => self.pick(item),
            AfterOverlay::Choose(index) => {
                self.views.get_mut(self.active).choose(index, &mut self.session);
                self.note_view_used();
            }
            AfterOverlay::Save { large_files } => return self.save(Some(large_files)),
            AfterOverlay::ResumeLesson => self.open_page(self.first_lesson.clone()?),
            AfterOverlay::OpenLesson(index) => self.open_built_in(index),
            AfterOverlay::LeaveLesson => self.tour = None,
        }
        None
    }

    fn press(&mut self, key: Key) -> Option<Effect> {
        if !self.is_covered() && self.views.get_mut(self.active).press(key, &mut self.session) {
            // Closing a cell that the page opened is no change, or Esc could never leave the lesson.
            if Action::of(key) != Some(Action::Back) {
                self.note_view_used();
            }
            return None;
        }
        let action = keys::find(self.shared_keys(), key)?;
        self.press_shared(action, key)
    }

    /// The shared keys that leave a text-only page as it is.
    fn press_shared(&mut self, action: Action, key: Key) -> Option<Effect> {
        let wording = self.session.wording();
        match action {
            Action::PageUp if self.tour.is_some() => self.turn_page(-1),
            Action::PageDown if self.tour.is_some() => self.turn_page(1),
            Action::Lessons => {
                self.overlay = Some(Box::new(Menu::lessons(self.first_lesson.as_ref(), wording)))
            }
            Action::Language => {
                self.session.set_wording(Wording { language: wording.language.next(), ..wording })
            }
            Action::Back => self.go_back(),
            Action::Help => self.overlay = Some(Box::new(Menu::help(self.live_keys(), wording))),
            Action::Suspend => return Some(Effect::Suspend),
            Action::Quit => return Some(Effect::Quit),
            _ => {
                self.close_slide();
                return self.press_about_dice(action, key);
            }
        }
        None
    }

    fn press_about_dice(&mut self, action: Action, key: Key) -> Option<Effect> {
        let session = &mut self.session;
        let tab = |index: usize| ViewId::ALL[index % ViewId::ALL.len()];
        match action {
            Action::MoreDice => session.change_count(1),
            Action::FewerDice => session.change_count(-1),
            Action::PageUp => session.change_count(MANY_DICE),
            Action::PageDown => session.change_count(-MANY_DICE),
            Action::Plus => session.change_faces(1),
            Action::Minus => session.change_faces(-1),
            Action::Left => self.move_cursor(-1),
            Action::Right => self.move_cursor(1),
            Action::First => self.move_cursor(isize::MIN),
            Action::Last => self.move_cursor(isize::MAX),
            Action::SelectLeft => session.select(-1),
            Action::SelectRight => session.select(1),
            Action::TypeDice => self.overlay = Some(Box::new(TextField::dice(session.wanted()))),
            Action::Ask => self.overlay = Some(Box::new(QuestionField::new(session))),
            Action::GoToView => {
                self.active = tab(action.keys().iter().position(|own| *own == key)?)
            }
            Action::NextView => self.active = tab(self.active as usize + 1),
            Action::PreviousView => self.active = tab(self.active as usize + ViewId::ALL.len() - 1),
            Action::ListChoices => self.list_choices(),
            Action::AllDigits => self.show_all_digits(),
            Action::Hide => session.toggle_hidden(),
            Action::Save => return self.save(None),
            // The others are not in the shared table: only views answer them.
            _ => {}
        }
        None
    }

    fn move_cursor(&mut self, by: isize) {
        self.session.move_cursor(by);
        self.note_cursor_moved();
    }

    fn list_choices(&mut self) {
        let wording = self.session.wording();
        let title = t!(wording, self.active.name());
        let choices =
            Choices { title, entries: self.view().listed_choices(&self.session), selected: 0 };
        self.overlay = Some(Box::new(Menu::of(choices, AfterOverlay::Choose, wording).in_corner()));
    }

    fn show_all_digits(&mut self) {
        let Some(session) = self.session.revealed() else {
            return self.session.tell(t!(self.session.wording(), "reveal-first"));
        };
        let (numbers, viewpoint) = (self.view().numbers(&session), self.view().viewpoint(&session));
        self.overlay = Some(Box::new(AllDigits::new(&session, viewpoint, numbers)));
    }
}
