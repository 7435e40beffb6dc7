//! What ratatui's layouts lack: taking rows and columns off an edge as content asks for them, and
//! scrolling.

use std::ops::Range;

use ratatui::layout::Rect;

/// Asking for more than there is takes what there is.
pub trait TakeFromEdge: Sized {
    fn take_top(&mut self, rows: usize) -> Self;
    fn take_bottom(&mut self, rows: usize) -> Self;
    fn take_left(&mut self, columns: usize) -> Self;
    fn take_right(&mut self, columns: usize) -> Self;

    /// The part of this size at a column and row.
    fn part(mut self, column: usize, row: usize, columns: usize, rows: usize) -> Self {
        self.take_left(column);
        self.take_top(row);
        self.take_left(columns).take_top(rows)
    }
}

/// `room` of the numbers below `len`, with up to `before` of them ahead of `focus`.
pub fn window(len: usize, room: usize, focus: usize, before: usize) -> Range<usize> {
    let first = focus.saturating_sub(before).min(len.saturating_sub(room));
    first..len.min(first + room)
}

/// A [`window`] with `focus` in its middle.
pub fn centred_window(len: usize, room: usize, focus: usize) -> Range<usize> {
    window(len, room, focus, room / 2)
}

/// The part of `area` of this size that is in its middle.
pub fn middle(area: Rect, columns: usize, rows: usize) -> Rect {
    area.centered(at_most(columns, area.width).into(), at_most(rows, area.height).into())
}

fn at_most(wanted: usize, there: u16) -> u16 {
    wanted.min(there.into()) as u16
}

impl TakeFromEdge for Rect {
    fn take_top(&mut self, rows: usize) -> Self {
        let taken = Self { height: at_most(rows, self.height), ..*self };
        *self = Self { y: taken.bottom(), height: self.height - taken.height, ..*self };
        taken
    }

    fn take_bottom(&mut self, rows: usize) -> Self {
        let height = at_most(rows, self.height);
        self.height -= height;
        Self { y: self.bottom(), height, ..*self }
    }

    fn take_left(&mut self, columns: usize) -> Self {
        let taken = Self { width: at_most(columns, self.width), ..*self };
        *self = Self { x: taken.right(), width: self.width - taken.width, ..*self };
        taken
    }

    fn take_right(&mut self, columns: usize) -> Self {
        let width = at_most(columns, self.width);
        self.width -= width;
        Self { x: self.right(), width, ..*self }
    }
}
