//! Who gets a key or a click: an open overlay first, then the view, then the shared keys.

use super::App;
use crate::{
    explorer::{
        canvas::Target,
        controls::{Control, hint_only},
        event::AppEvent,
        keys::Key,
        overlays::{After, dice::DiceField},
    },
    lesson::ViewId,
    named::Named,
};

/// The digits that were just pressed. They chose views, but if `d` follows they begin some dice,
/// so that `3d8` can be typed straight in.
pub struct RecentDigits {
    digits: String,
    view_before: ViewId,
}

impl App {
    fn view_controls(&self) -> Vec<Control> {
        if self.is_covered() { Vec::new() } else { self.view().controls(&self.session) }
    }

    /// The entries of the view's menu.
    pub fn choices(&self) -> Vec<Control> {
        self.view_controls().into_iter().filter(|control| control.words.is_some()).collect()
    }

    /// The view's rows of the help.
    pub fn view_keys(&self) -> Vec<Control> {
        let keys = self.view_controls().into_iter().filter(|control| control.help.is_some());
        keys.map(|key| key.under(self.active.name())).collect()
    }

    /// The keys that do something now, for the footer and the help.
    pub fn live_keys(&self) -> Vec<Control> {
        if let Some(overlay) = &self.overlay {
            return overlay.hints().into_iter().map(|(key, hint)| hint_only(key, hint)).collect();
        }
        let own = self.view_keys();
        let mut shared =
            if self.is_typing() { self.keys_for_pages() } else { self.shared_controls() };
        shared.retain(|shared| own.iter().all(|own| own.key != shared.key));
        [own, shared].concat()
    }

    /// Whether letters and digits are being taken as text.
    pub fn is_typing(&self) -> bool {
        match &self.overlay {
            Some(overlay) => overlay.is_typing(),
            None => !self.is_covered() && self.view().is_typing(),
        }
    }

    pub(super) fn input(&mut self, event: AppEvent) {
        self.session.notice = None;
        let recent_digits = self.recent_digits.take();
        let key = match event {
            AppEvent::Key(event) => Key::of(event),
            AppEvent::Click(Target::Key(key)) => Some(key),
            _ => None,
        };
        // Any key stops an animation. Space does only that, or it would start it again.
        if std::mem::take(&mut self.session.is_playing) && key == Some(Key::Char(' ')) {
            return;
        }
        // These work even while something is being typed.
        if let Some(key @ Key::Ctrl('c' | 'z')) = key {
            return self.press(key);
        }
        if let Some(mut overlay) = self.overlay.take() {
            if overlay.handle(&event, key, self) == After::Stay {
                self.overlay = Some(overlay);
            }
            return;
        }
        let (is_covered, view) = (self.is_covered(), self.views.get_mut(self.active));
        if !is_covered && view.intercept(&event, key, &mut self.session) {
            return;
        }
        match (event, key) {
            (AppEvent::Paste(text), _) => {
                self.close_slide();
                self.open(DiceField::pasted(&text));
            }
            (AppEvent::Click(Target::Sum(sum)), _) => {
                self.session.point_at(sum);
                self.note_cursor_moved();
            }
            (AppEvent::Click(Target::Item(item)), _) => {
                view.pick(item, &mut self.session);
                self.note_view_used();
            }
            (AppEvent::Wheel(notches), _) => {
                view.scroll(notches, &mut self.session);
                self.note_cursor_moved();
            }
            (AppEvent::Key(_), Some(key)) => self.type_key(key, recent_digits),
            (_, Some(clicked)) => self.press(clicked),
            (_, None) => {}
        }
    }

    /// Presses a key that may be part of dice such as `3d8`.
    fn type_key(&mut self, key: Key, recent: Option<RecentDigits>) {
        let mut recent =
            recent.unwrap_or(RecentDigits { digits: String::new(), view_before: self.active });
        match key {
            Key::Char(digit @ '0'..='9') => {
                recent.digits.push(digit);
                self.recent_digits = Some(recent);
                self.press(key);
            }
            Key::Char('d' | 'D') => {
                self.close_slide();
                self.active = recent.view_before;
                self.open(DiceField::after_d(&recent.digits));
            }
            _ => self.press(key),
        }
    }

    pub fn press(&mut self, key: Key) {
        let (key, controls) =
            (key.usual(), [self.view_controls(), self.shared_controls()].concat());
        let Some(control) = controls.iter().find(|it| it.key == Some(key)) else { return };
        if !matches!(
            key,
            Key::PageUp
                | Key::PageDown
                | Key::Esc
                | Key::Ctrl(_)
                | Key::Char('L' | 'z' | '?' | 'q')
        ) {
            self.close_slide();
        }
        self.perform(control);
    }

    pub fn perform(&mut self, control: &Control) {
        control.act(self);
        if control.changes_view {
            self.note_view_used();
        }
    }
}
