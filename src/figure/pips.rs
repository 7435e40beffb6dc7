//! Where a die has its pips.

/// The column and row of each pip, in a square of three by three. Only 1 to 6 have any.
pub fn of(face: i64) -> Option<&'static [(usize, usize)]> {
    Some(match face {
        1 => &[(1, 1)],
        2 => &[(0, 2), (2, 0)],
        3 => &[(0, 2), (1, 1), (2, 0)],
        4 => &[(0, 0), (0, 2), (2, 0), (2, 2)],
        5 => &[(0, 0), (0, 2), (1, 1), (2, 0), (2, 2)],
        6 => &[(0, 0), (0, 1), (0, 2), (2, 0), (2, 1), (2, 2)],
        _ => return None,
    })
}
