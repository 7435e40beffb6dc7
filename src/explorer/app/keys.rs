//! The keys that work in every view.

use super::{App, Effect};
use crate::{
    dice::DieKind,
    explorer::{
        controls::Control,
        keymap::Action,
        keys::{Key, Rank},
        overlays::{dice::DiceField, digits::AllDigits, menu::Menu, question::QuestionField},
    },
    figure::lenses::Lenses,
    language::{Wording, t},
    lesson::ViewId,
    named::Named,
};

/// The dice that PgUp adds and PgDn takes away.
const MANY_DICE: i64 = 10;

impl App {
    /// In the order of the help, and under its titles.
    pub(super) fn shared_controls(&self) -> Vec<Control> {
        let list = Control::key(Action::ListChoices, "key-choices", Self::list_choices);
        let list = list.hint("hint-choices").rank(Rank::Choices);
        let groups = [
            (self.active.name(), Vec::from_iter((!self.choices().is_empty()).then_some(list))),
            ("group-dice", self.keys_for_dice()),
            ("group-sums", self.keys_for_sums()),
            ("group-class", self.keys_for_a_class()),
            ("group-program", self.keys_for_getting_around()),
        ];
        let titled =
            |(title, keys): (_, Vec<Control>)| keys.into_iter().map(move |it| it.under(title));
        groups.into_iter().flat_map(titled).collect()
    }

    fn keys_for_dice(&self) -> Vec<Control> {
        let count =
            |action, help, by| Control::key(action, help, move |app| app.session.change_count(by));
        let faces =
            |action, help, by| Control::key(action, help, move |app| app.session.change_faces(by));
        let type_dice = |app: &mut App| app.open(DiceField::on(app.session.wanted()));
        let are_trials = self.session.pool().first().die.kind() == DieKind::Trial;
        let dice = if are_trials { "hint-trials" } else { "hint-dice" };
        let mut keys = vec![
            count(Action::MoreDice, "key-dice", 1).hint(dice).rank(Rank::First),
            count(Action::FewerDice, "key-dice", -1).hint(dice),
        ];
        if self.tour.is_none() {
            keys.push(count(Action::PageUp, "key-ten-dice", MANY_DICE));
            keys.push(count(Action::PageDown, "key-ten-dice", -MANY_DICE));
        }
        keys.extend([
            faces(Action::Plus, "key-more-faces", 1).hint("hint-faces").rank(Rank::Rare),
            faces(Action::Minus, "key-fewer-faces", -1).hint("hint-faces"),
            Control::key(Action::TypeDice, "key-type-dice", type_dice)
                .hint("hint-type-dice")
                .rank(Rank::Typing),
        ]);
        keys
    }

    fn keys_for_sums(&self) -> Vec<Control> {
        let step = |action, help, by| {
            Control::key(action, help, move |app| {
                app.session.move_cursor(by);
                app.note_cursor_moved();
            })
        };
        let select =
            |action, by| Control::key(action, "key-select", move |app| app.session.select(by));
        let hint = self.view().uses_cursor(&self.session).then_some("sum");
        let arrow = |action, by| step(action, "key-cursor", by).hint(hint).rank(Rank::Cursor);
        let ask = |app: &mut App| app.open(QuestionField::new(&app.session));
        vec![
            arrow(Action::Left, -1),
            arrow(Action::Right, 1),
            step(Action::First, "key-cursor-ends", isize::MIN),
            step(Action::Last, "key-cursor-ends", isize::MAX),
            select(Action::SelectLeft, -1),
            select(Action::SelectRight, 1),
            Control::key(Action::Ask, "key-ask", ask).hint("hint-ask").rank(Rank::Typing),
            Control::key(Action::AllDigits, "key-whole", Self::show_all_digits),
        ]
    }

    fn keys_for_a_class(&self) -> Vec<Control> {
        let wording = self.session.wording();
        let other = Wording { language: wording.language.next(), ..wording };
        let mut keys = self.keys_for_pages();
        keys.extend([
            Control::key(Action::Lessons, "key-lessons", Self::list_lessons)
                .hint("hint-lessons")
                .rank(Rank::Typing),
            Control::key(Action::Hide, "key-hide", |app| app.session.toggle_hidden()),
            Control::key(Action::Save, "key-save", Self::save).hint("hint-save").rank(Rank::Rare),
            Control::key(Action::Language, "key-language", move |app| {
                app.session.set_wording(other)
            }),
        ]);
        keys
    }

    fn keys_for_getting_around(&self) -> Vec<Control> {
        let views = ViewId::ALL.len();
        let go = |action, help, tab: usize| {
            Control::key(action, help, move |app| app.active = ViewId::ALL[tab % views])
        };
        let tabs = Action::GoToView.keys().into_iter().enumerate().map(|(tab, digit)| Control {
            keys: vec![digit],
            ..go(Action::GoToView, "key-view", tab)
        });
        let mut keys: Vec<Control> = tabs.collect();
        keys.extend([
            go(Action::NextView, "key-next-view", self.active as usize + 1),
            go(Action::PreviousView, "key-next-view", self.active as usize + views - 1),
            self.back(),
            Control::key(Action::Help, "key-help", Self::show_help).hint("hint-help"),
            Control::key(Action::Quit, "key-quit", |app| app.effect = Some(Effect::Quit))
                .hint("hint-quit"),
        ]);
        let suspend = |app: &mut App| app.effect = Some(Effect::Suspend);
        keys.extend(cfg!(unix).then(|| Control::key(Action::Suspend, "key-suspend", suspend)));
        keys.into_iter().map(|key| key.rank(Rank::Exit)).collect()
    }

    /// Esc undoes one thing at a time. Outside a lesson it never changes the dice or reveals a
    /// hidden answer, and it never quits.
    fn back(&self) -> Control {
        let esc = |act: fn(&mut App)| Control::key(Action::Back, "key-back", act);
        let session = &self.session;
        let has_lenses = session.lenses != Lenses::default();
        if self.is_page_changed() {
            esc(|app| app.turn_page(0)).hint("hint-restore-page")
        } else if self.tour.is_some() {
            // Clickers send Esc, so leaving takes a second key.
            esc(Self::ask_to_leave_lesson)
        } else if session.question().is_some() {
            esc(|app| app.session.ask(None)).hint("hint-drop-question")
        } else if self.view().has_own_choices(session) {
            esc(|app| app.views.get_mut(app.active).reset_own_choices(&mut app.session))
                .hint("hint-plain")
        } else if (has_lenses || session.has_pin()) && self.active != ViewId::Shape {
            // They are undone in the view where that can be seen.
            esc(|app| app.active = ViewId::Shape)
        } else if has_lenses {
            esc(|app| app.session.lenses = Lenses::default()).hint("hint-plain")
        } else if session.has_pin() {
            esc(|app| app.session.toggle_pin()).hint("hint-unpin")
        } else {
            esc(|app| app.active = app.first_view)
        }
    }

    fn list_choices(&mut self) {
        self.open(Menu::in_corner(t!(self.session.wording(), self.active.name()), self.choices()));
    }

    /// The help is a menu, so that everything can be reached with the arrows and Enter, which an
    /// input method leaves alone. Neighbouring keys with the same words share a row.
    fn show_help(&mut self) {
        let (keys, wording) = (self.live_keys(), self.session.wording());
        let rows = keys.chunk_by(|a, b| a.help == b.help).filter_map(|alike| {
            let key = alike[0].keys[0];
            let row = Control::entry(t!(wording, alike[0].help?), move |app| app.press(key));
            Some(row.named(name_of_keys(alike)).under(alike[0].group?))
        });
        self.open(Menu::new(t!(wording, "help-title"), rows.collect()));
    }

    fn show_all_digits(&mut self) {
        let Some(session) = self.session.revealed() else {
            return self.session.tell(t!(self.session.wording(), "reveal-first"));
        };
        self.open(AllDigits::new(&session, self.view().numbers(&session)));
    }
}

/// `↑ ↓`, `1-7` or `Enter d`. Other second keys, such as vi's letters, are left to the manual.
fn name_of_keys(alike: &[Control]) -> String {
    let keys = match Action::of(alike[0].keys[0]) {
        Some(Action::GoToView) => return format!("1-{}", alike.len()),
        Some(Action::SelectLeft) => return "Shift".into(),
        Some(action @ (Action::NextView | Action::TypeDice)) => action.keys(),
        _ => alike.iter().map(|control| control.keys[0]).collect(),
    };
    keys.into_iter().map(Key::label).collect::<Vec<_>>().join(" ")
}
