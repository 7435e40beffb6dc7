//! Deals the faces in ascending order: of the m dice of a seat that have none yet, some c get this
//! one, in C(m, c) · weightᶜ ways. In that order each die's rank is known, and with it whether it
//! is kept, and dice that match are dealt together.

use std::{cmp::Reverse, collections::BTreeMap};

use dashu_int::UBig;

use super::{
    Dealer, Seat, WaysByTotal,
    facts::{Facts, Marks},
};
use crate::count::{Halt, Stop};

/// Rolls that are part dealt.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Hand {
    /// The dice of each seat that have no face yet.
    left: Vec<u64>,
    /// What is known of the dice that have their faces.
    facts: Facts,
    /// How many dice of earlier seats show the face that is being dealt, as far as that matters.
    showing: u64,
}

impl Hand {
    /// Forgets what `deal` leaves of no further use, so that more hands become one.
    fn moved_on(mut self, deal: &Deal) -> Self {
        if !deal.goes_on {
            self.showing = 0;
            // Every face to come is higher, so only the order of these still matters.
            let faces = self.facts.compared;
            let lower = |face: i64| faces.iter().flatten().filter(|&&other| other < face).count();
            self.facts.compared = faces.map(|face| Some(i64::MIN + lower(face?) as i64));
        }
        self
    }
}

/// One face of one seat's die, or several that the question can't tell apart.
#[derive(Default)]
struct Deal {
    face: i64,
    seat: usize,
    weight: UBig,
    marks: Marks,
    /// Whether the seat has no face after this.
    is_last: bool,
    /// Whether another seat is dealt the same face next.
    goes_on: bool,
}

impl Dealer<'_> {
    /// The rolls whose facts are not settled.
    pub(super) fn deal_by_face(&self, stop: &Stop) -> Result<Vec<(Facts, WaysByTotal)>, Halt> {
        let left = self.seats.iter().map(|seat| seat.dice).collect();
        let start = Hand { left, facts: self.watch.start(), showing: 0 };
        let mut hands = BTreeMap::from([(start, WaysByTotal::from([(0, UBig::ONE)]))]);
        for deal in self.deals() {
            for (hand, row) in std::mem::take(&mut hands) {
                stop.check()?;
                self.deal(&deal, &hand, |next, added, times| {
                    let sums = hands.entry(next).or_default();
                    for (total, ways) in &row {
                        *sums.entry(total + added).or_default() += ways * times;
                    }
                });
                // Where no die gets the face, the row moves on as it is.
                if !deal.is_last || hand.left[deal.seat] == 0 {
                    merge(hands.entry(hand.moved_on(&deal)).or_default(), row);
                }
            }
        }
        Ok(hands.into_iter().map(|(hand, row)| (hand.facts, row)).collect())
    }

    /// Whether two faces of a seat's die can differ in more than their marks.
    pub(super) fn tells_faces_apart(&self, seat: &Seat) -> bool {
        self.sees_sum
            || self.watch.cares_which_match()
            || seat.position.is_some_and(|position| self.watch.compared.contains(&position))
    }

    /// The deals in order.
    fn deals(&self) -> Vec<Deal> {
        let mut alike = BTreeMap::new();
        for (index, seat) in self.seats.iter().enumerate() {
            let is_apart = self.tells_faces_apart(seat);
            for (face, weight) in seat.group.shown().faces() {
                let marks = self.watch.marks(seat, face);
                let new = Deal { face, seat: index, marks, ..Deal::default() };
                // Where the order is free, counted faces go first: their caps leave few hands.
                let order = (is_apart.then_some(face), index, Reverse(marks));
                alike.entry(order).or_insert(new).weight += weight;
            }
        }
        let mut deals: Vec<Deal> = alike.into_values().collect();
        let (mut unseen, mut next) = (vec![true; self.seats.len()], None);
        for deal in deals.iter_mut().rev() {
            deal.is_last = std::mem::take(&mut unseen[deal.seat]);
            deal.goes_on = next.replace(deal.face) == Some(deal.face);
        }
        deals
    }

    /// The hand once so many dice get the face.
    fn after(&self, before: &Hand, deal: &Deal, dice: u64) -> Hand {
        let (watch, showing) = (&self.watch, before.showing + dice);
        let mut facts = watch.counting(&before.facts, deal.marks, dice);
        facts.alike = facts.alike.max(showing).min(watch.alike);
        let is_begun = self.seats.iter().zip(&before.left).any(|(seat, &left)| left < seat.dice);
        facts.differing |= is_begun && before.showing == 0;
        if let Some(position) = self.seats[deal.seat].position
            && watch.compared.contains(&position)
        {
            facts.compared[position.index()] = Some(deal.face);
        }
        let showing = if facts.alike < watch.alike { showing } else { (!facts.differing).into() };
        let mut left = before.left.clone();
        left[deal.seat] -= dice;
        Hand { left, facts, showing }.moved_on(deal)
    }

    /// Gives the face to each possible number of dice but none. `found` gets the hand that results,
    /// what is added to its totals, and what its ways are multiplied by.
    fn deal(&self, deal: &Deal, hand: &Hand, mut found: impl FnMut(Hand, i64, &UBig)) {
        let (seat, left) = (&self.seats[deal.seat], hand.left[deal.seat]);
        let seats = self.seats.iter().zip(&hand.left);
        let of_its_group = seats.filter(|(other, _)| other.group_index == seat.group_index);
        let rank = seat.group.count - of_its_group.map(|(_, left)| left).sum::<u64>();
        let mut ways = UBig::ONE;
        // Where dice that differ settle the roll, the face goes to all that are left or to none.
        let goes_to_all = deal.is_last || self.watch.is_only_same();
        for dice in if goes_to_all { left.max(1) } else { 1 }..=left {
            let next = self.after(hand, deal, dice);
            if self.is_settled(&next.facts) {
                break;
            }
            ways = match goes_to_all {
                true => deal.weight.pow(dice as usize),
                false => ways * &deal.weight * (left - dice + 1) / dice,
            };
            found(next, seat.added(deal.face, rank..rank + dice), &ways);
        }
    }
}

/// Adds `other` to `row`, in the time that the shorter takes.
fn merge(row: &mut WaysByTotal, mut other: WaysByTotal) {
    if row.len() < other.len() {
        std::mem::swap(row, &mut other);
    }
    other.into_iter().for_each(|(total, ways)| *row.entry(total).or_default() += ways);
}
