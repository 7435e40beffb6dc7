//! Where a die has its pips.

use crate::dice::DieKind;

/// The column and row of each pip, in a square of three by three. Only 1 to 6 of a die have any.
pub fn of(kind: DieKind, face: i64) -> Option<&'static [(usize, usize)]> {
    Some(match face {
        _ if kind != DieKind::Die => return None,
        1 => &[(1, 1)],
        2 => &[(0, 2), (2, 0)],
        3 => &[(0, 2), (1, 1), (2, 0)],
        4 => &[(0, 0), (0, 2), (2, 0), (2, 2)],
        5 => &[(0, 0), (0, 2), (1, 1), (2, 0), (2, 2)],
        6 => &[(0, 0), (0, 1), (0, 2), (2, 0), (2, 1), (2, 2)],
        _ => return None,
    })
}

/// Whether every die among these faces can show pips. If one can't, none does.
pub fn suit(mut faces: impl Iterator<Item = (DieKind, i64)>) -> bool {
    faces.all(|(kind, face)| kind != DieKind::Die || of(kind, face).is_some())
}
