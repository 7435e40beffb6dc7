//! The explorer as keys in, screen out. Counting is done on the spot, with no threads.

mod asking;
mod behaviour;
mod keys;
mod labels;
mod look;
mod numbers;
mod pictures;
mod saving;
mod school;
mod walk;

use std::sync::Arc;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
};

pub use self::pictures::screens;
use super::{
    Options, Start,
    app::App,
    canvas::Drawn,
    event::{AppEvent, Effect},
    jobs::Counter,
    screen,
};
use crate::{
    count::Stop,
    dice::testing::pool,
    distribution::Distribution,
    language::{Wording, text},
};

pub const OPTIONS: Options = Options {
    wording: Wording::new(crate::language::Language::English, false),
    colour: true,
    mouse: true,
    seed: 1,
};

pub struct Driver {
    pub app: App,
    counter: Counter,
    pub size: (u16, u16),
    pub effects: Vec<Effect>,
    /// Whether the job that is wanted now is left undone, as if the worker were still at it.
    is_too_slow: fn(&App) -> bool,
}

pub fn explore(dice: &str) -> Driver {
    Driver::new(dice, OPTIONS)
}

/// A key by its label in the help.
pub fn key(label: &str) -> KeyEvent {
    let (modifiers, name) = match label.split_once('-') {
        Some(("Shift", "Tab")) => return KeyCode::BackTab.into(),
        Some(("Shift", name)) => (KeyModifiers::SHIFT, name.to_owned()),
        Some(("Ctrl", name)) => (KeyModifiers::CONTROL, name.to_lowercase()),
        _ => (KeyModifiers::NONE, label.to_owned()),
    };
    let code = match name.as_str() {
        "↑" => KeyCode::Up,
        "↓" => KeyCode::Down,
        "←" => KeyCode::Left,
        "→" => KeyCode::Right,
        "PgUp" => KeyCode::PageUp,
        "PgDn" => KeyCode::PageDown,
        "Home" => KeyCode::Home,
        "End" => KeyCode::End,
        "Tab" => KeyCode::Tab,
        "Enter" => KeyCode::Enter,
        "Esc" => KeyCode::Esc,
        "Backspace" => KeyCode::Backspace,
        "Space" => KeyCode::Char(' '),
        single => KeyCode::Char(single.parse().unwrap()),
    };
    KeyEvent::new(code, modifiers)
}

impl Driver {
    pub fn new(dice: &str, options: Options) -> Self {
        Self::starting(Start::Dice(Arc::new(Distribution::of(&pool(dice)).unwrap())), options)
    }

    pub fn starting(start: Start, options: Options) -> Self {
        let app = App::new(
            start,
            options,
            if options.colour { super::theme::Colours::Many } else { super::theme::Colours::None },
        );
        let mut driver = Self {
            counter: app.counter(),
            app,
            size: (80, 24),
            effects: Vec::new(),
            is_too_slow: |_| false,
        };
        driver.send(AppEvent::Resized(driver.size.into()));
        driver
    }

    pub fn sized(mut self, width: u16, height: u16) -> Self {
        self.size = (width, height);
        self.app.update(AppEvent::Resized(self.size.into()));
        self
    }

    pub fn finish_jobs(&mut self) {
        while let Some(job) = self.app.job().filter(|_| !(self.is_too_slow)(&self.app)) {
            self.app.update(AppEvent::Done(job.run(&mut self.counter, &Stop::default())));
        }
    }

    pub fn send(&mut self, event: AppEvent) -> &mut Self {
        self.app.update(AppEvent::Resized(self.size.into()));
        self.effects.extend(self.app.update(event));
        self.finish_jobs();
        self
    }

    /// Presses keys, separated by spaces. `↑*9` repeats one, and `'text` types some.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for word in keys.split_whitespace() {
            let labels: Vec<String> = match (word.strip_prefix('\''), word.rsplit_once('*')) {
                (Some(text), _) => text.chars().map(String::from).collect(),
                (_, Some((label, times))) if !label.is_empty() => {
                    vec![label.into(); times.parse().unwrap()]
                }
                _ => vec![word.into()],
            };
            labels.iter().for_each(|label| _ = self.send(AppEvent::Key(key(label))));
        }
        self
    }

    /// Types faster than the worker counts, so only the jobs that are wanted at the end are done.
    pub fn quickly(&mut self, typing: impl FnOnce(&mut Self)) -> &mut Self {
        let usual = std::mem::replace(&mut self.is_too_slow, |_| true);
        typing(self);
        self.is_too_slow = usual;
        self.finish_jobs();
        self
    }

    pub fn frame(&self) -> (Buffer, Drawn) {
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.size.0, self.size.1));
        let drawn = screen::draw(&self.app, &mut buffer);
        (buffer, drawn)
    }

    pub fn screen(&self) -> String {
        let (buffer, _) = self.frame();
        let (width, height) = (usize::from(self.size.0), usize::from(self.size.1));
        let rows = (0..height).map(|y| {
            let cells = &buffer.content[y * width..][..width];
            let mut row = String::with_capacity(width);
            let mut x = 0;
            while x < width {
                let symbol = cells[x].symbol();
                row.push_str(symbol);
                x += if symbol.len() == 1 { 1 } else { text::width(symbol).max(1) };
            }
            assert_eq!(x, width, "a wide character hangs over the edge");
            row.trim_end().to_owned()
        });
        rows.collect::<Vec<_>>().join("\n")
    }

    #[track_caller]
    pub fn shows(&mut self, expected: &str) -> &mut Self {
        assert!(self.screen().contains(expected), "no {expected:?} in\n{}", self.screen());
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, unexpected: &str) -> &mut Self {
        assert!(!self.screen().contains(unexpected), "{unexpected:?} in\n{}", self.screen());
        self
    }

    pub fn click_at(&mut self, x: u16, y: u16) -> &mut Self {
        match self.frame().1.target_at(Position::new(x, y)) {
            Some(target) => self.send(AppEvent::Click(target)),
            None => self,
        }
    }

    /// Clicks on the first place where `text` is on screen.
    pub fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        let (y, x) = screen
            .lines()
            .enumerate()
            .find_map(|(y, row)| Some((y, text::width(&row[..row.find(text)?]))))
            .unwrap();
        self.click_at(x as u16, y as u16)
    }
}
