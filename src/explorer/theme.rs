//! Colours. They are the named ANSI ones on the terminal's own background, so they follow the
//! user's palette, dark or light. No meaning rests on colour alone.

use ratatui::style::{Color, Style};

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const MUTED: Style = Style::new().dim();

#[derive(Clone, Copy)]
pub struct Theme {
    pub colour: bool,
    pub bar: Style,
    pub cursor: Style,
    /// The sums that the question asks about.
    pub asked: Style,
    /// The normal curve.
    pub curve: Style,
    /// A pinned or exact distribution, drawn over the bars.
    pub outline: Style,
    /// A small die.
    pub tile: Style,
    pub key: Style,
    pub good: Style,
    pub bad: Style,
}

impl Theme {
    /// Without colour no style may name one: crossterm would turn it into a reset of bold too.
    pub fn new(colour: bool) -> Self {
        let ink = |color| if colour { Style::new().fg(color) } else { PLAIN };
        Self {
            colour,
            bar: ink(Color::Cyan),
            cursor: ink(Color::LightMagenta),
            asked: ink(Color::LightBlue),
            curve: ink(Color::Red),
            outline: PLAIN,
            tile: if colour { ink(Color::Black).bg(Color::Cyan) } else { PLAIN.reversed() },
            key: ink(Color::LightBlue).bold(),
            good: ink(Color::Green).bold(),
            bad: ink(Color::Red).bold(),
        }
    }
}
