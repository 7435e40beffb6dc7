//! A row that holds the faces of one roll.

use super::{BadCell, Follower, whole};
use crate::{
    language::{msg, text::cut},
    tally::read::{cell::FileRow, listed},
};

impl Follower<'_> {
    pub(super) fn count_faces(&mut self, row: &FileRow, group: usize) -> Result<(), BadCell> {
        let (pool, written) = (self.dice.pool(), self.total(row)?);
        // A sheet may be numbered further than the class got.
        if self.read.iter().all(|at| row.cell(*at).is_blank())
            && matches!(written, None | Some((_, 0)))
        {
            return Ok(());
        }
        let mut faces = Vec::with_capacity(self.read.len());
        for (&at, die) in self.read.iter().zip(pool.thrown().into_iter().flatten()) {
            let face = whole(row, at)?;
            if !die.has(face) {
                let die = cut(&die.to_string(), 40, "…");
                return Err(BadCell(at, msg!("tally-no-face", die = die, face = face)));
            }
            faces.push(face);
        }
        let made = pool.sum_of(&faces);
        match (written.filter(|(_, sum)| *sum != made), &faces[..]) {
            (Some((at, sum)), [face]) => {
                Err(BadCell(at, msg!("tally-face-makes", face = face, made = made, sum = sum)))
            }
            (Some((at, sum)), [faces @ .., last]) => Err(BadCell(
                at,
                msg!(
                    "tally-faces-make",
                    faces = listed(faces),
                    last = last,
                    made = made,
                    sum = sum
                ),
            )),
            _ => self.add(group, self.read[0], made, 1),
        }
    }
}
