//! The palette: mid-tones of the 256-colour cube, which read on dark and on light and don't shift
//! with the user's theme. The background is left alone, and no meaning rests on colour alone.

use ratatui::style::{Color, Style};

const BLUE: Color = Color::Indexed(31);
const DEEP_BLUE: Color = Color::Indexed(24);
const ORANGE: Color = Color::Indexed(208);
const DEEP_ORANGE: Color = Color::Indexed(130);
const PALE_BLUE: Color = Color::Indexed(110);
const PALE_ORANGE: Color = Color::Indexed(222);
/// Round the wheel from violet to rose, and clear of the accent. Beside each is its named colour.
const WHEEL: [(u8, Color); 6] = [
    (97, Color::Magenta),
    (68, Color::Blue),
    (37, Color::Cyan),
    (71, Color::Green),
    (143, Color::Yellow),
    (168, Color::Red),
];
const GREY: Color = Color::Indexed(245);
const DEEP_GREY: Color = Color::Indexed(240);
const GREEN: Color = Color::Indexed(35);
const RED: Color = Color::Indexed(167);
const WHITE: Color = Color::Indexed(231);
const BLACK: Color = Color::Indexed(16);

pub const PLAIN: Style = Style::new();
/// For the answer.
pub const STRONG: Style = Style::new().bold();
/// What is secondary, and a shape that stands behind the bars.
pub const MUTED: Style = Style::new().fg(GREY);
/// What a condition rules out.
pub const FAINT: Style = Style::new().fg(DEEP_GREY);
pub const BAR: Style = Style::new().fg(BLUE);
/// Where a bar and the shape behind it overlap.
pub const OVERLAP: Style = Style::new().fg(DEEP_BLUE);
/// The cursor, and what is asked about.
pub const ACCENT: Style = Style::new().fg(ORANGE);
pub const LIT_OVERLAP: Style = Style::new().fg(DEEP_ORANGE);
/// Up to the greatest of the sums that zigzag within a bar.
pub const PALE_BAR: Style = Style::new().fg(PALE_BLUE);
pub const PALE_ACCENT: Style = Style::new().fg(PALE_ORANGE);
/// Things of equal standing.
pub const PEERS: [Style; 4] = [BAR, ACCENT, GOOD, BAD];
/// The name of a key, and the frame of what has the keys.
pub const KEY: Style = BAR.bold();
pub const GOOD: Style = Style::new().fg(GREEN);
pub const BAD: Style = Style::new().fg(RED);
/// Text on a solid tile of the bars' colour, and of the accent.
pub const TILE: Style = Style::new().fg(WHITE).bg(BLUE);
pub const LIT_TILE: Style = Style::new().fg(BLACK).bg(ORANGE);
/// Pips on a die.
pub const DIE: Style = Style::new().fg(BLACK).bg(Color::Indexed(252));

/// The mark before a row of a list, and the row's style.
pub fn marker(is_lit: bool) -> (&'static str, Style) {
    if is_lit { ("▶ ", ACCENT.bold()) } else { ("  ", PLAIN) }
}

/// One of the parts that a shape is stacked from.
pub fn part(index: u8) -> Style {
    Style::new().fg(Color::Indexed(WHEEL[usize::from(index) % WHEEL.len()].0))
}

/// How many colours the terminal shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    None,
    Sixteen,
    Many,
}

impl Colours {
    /// A style of the palette, as this terminal can show it.
    pub fn adapt(self, style: Style) -> Style {
        match self {
            Self::Many => style,
            Self::Sixteen => Style { fg: style.fg.map(named), bg: style.bg.map(named), ..style },
            // No style may name a colour: crossterm would turn it into a reset of bold too.
            Self::None => {
                let plain = Style { fg: None, bg: None, ..style };
                match (style.fg, style.bg) {
                    (_, Some(_)) => plain.reversed(),
                    (Some(GREY), _) => plain.dim(),
                    _ => plain,
                }
            }
        }
    }
}

fn named(colour: Color) -> Color {
    match colour {
        BLUE => Color::Cyan,
        DEEP_BLUE => Color::Blue,
        ORANGE => Color::LightMagenta,
        DEEP_ORANGE => Color::Magenta,
        PALE_BLUE => Color::LightCyan,
        PALE_ORANGE => Color::Yellow,
        GREY => Color::DarkGray,
        GREEN => Color::Green,
        RED => Color::Red,
        WHITE | BLACK => Color::Black,
        _ => {
            let on_wheel = WHEEL.iter().find(|(index, _)| Color::Indexed(*index) == colour);
            on_wheel.map_or(Color::Gray, |(_, named)| *named)
        }
    }
}
