//! Bars in text, made of the characters that fill so many eighths of a cell.

/// The eighths in a full cell.
pub const FULL: usize = 8;

/// The character for each number of eighths, from none to a full cell.
pub const GLYPHS: [&str; FULL + 1] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

/// A length in rows, to the nearest eighth of a row.
pub fn eighths(rows: f64) -> usize {
    (rows * FULL as f64).round() as usize
}

/// One row of bars, a column each, for heights from 0 to 1.
pub fn sparkline(heights: &[f64]) -> String {
    heights.iter().map(|&height| GLYPHS[eighths(height).min(FULL)]).collect()
}
