//! What dealing costs in each order, and which is cheaper. See [`crate::count::cost`].

use std::collections::BTreeSet;

use super::{Dealer, DealingOrder, Seat};
use crate::count::{
    Halt,
    cost::{self, Cost, LOOKUP},
    gcd, log2, multisets, spacing,
};

/// An entry of a `BTreeMap` takes about so much, beside what it points to.
const BYTES_PER_ENTRY: f64 = 64.0;
/// A hand, with the first node of its row.
const BYTES_PER_HAND: f64 = 600.0;
/// A deal is held twice while the deals are put in order.
const BYTES_PER_DEAL: f64 = 300.0;
/// In rows that take less than this, a total is found twice as fast: most are in the cache.
const CACHED_BYTES: f64 = 64e6;

/// Upper bounds on what dealing by face does with one seat, in rolls that are not settled.
struct SeatSize {
    /// The dice that get a face.
    dice: f64,
    /// The numbers of dice that a hand may have left.
    hands: f64,
    /// The unordered rolls, whole or part dealt.
    rolls: f64,
    /// How often a hand is dealt some dice of this seat.
    moves: f64,
}

impl Dealer<'_> {
    /// The cheaper order, and what dealing in it and sorting the rolls cost.
    pub(super) fn cheaper_order(&self) -> Result<(DealingOrder, Cost), Halt> {
        let dice: Vec<f64> = self.seats.iter().map(|seat| seat.dice as f64).collect();
        cost::check_bits(self.bits(&dice))?;
        let (sums, limbs) = (self.totals(&dice), cost::limbs(self.bits(&dice)));
        let by_face = (DealingOrder::ByFace, self.cost_by_face());
        let by_die = self.can_deal_by_die().then(|| (DealingOrder::ByDie, self.cost_by_die()));
        let (order, dealing) =
            by_die.filter(|it| it.1.rank() < by_face.1.rank()).unwrap_or(by_face);

        let faces: f64 = self.seats.iter().map(|seat| self.faces(seat)).sum();
        let marking = faces * (1.0 + self.watch.counters.len() as f64) * cost::add(0.0);
        // The hits are listed by sum, and so are the rolls that a condition allows.
        let lists = if self.criteria.is_conditional() { 2.0 } else { 1.0 };
        let sorting = Cost {
            work: sums * (self.criteria.verdict_work() + 10.0 * cost::add(limbs)),
            bytes: sums * lists * cost::number_bytes(limbs),
        };
        Ok((order, dealing + sorting + Cost::work(marking + cost::reduce(limbs))))
    }

    /// For each die, each row is added to the next rows once for each face or class of faces.
    fn cost_by_die(&self) -> Cost {
        let (mut work, mut width, mut bits, mut rolls) = (0.0, 1.0, 0.0, 1.0);
        for seat in &self.seats {
            let (group, dice, adds) = (seat.group, seat.dice as f64, seat.one_die_adds());
            let (die_width, die_bits) =
                ((adds.end() - adds.start()) as f64, log2(&group.shown().total()));
            let row_after = |dice: f64| {
                let limbs = cost::limbs(bits + dice * die_bits);
                (width + dice * die_width) * cost::multiply(limbs, cost::limbs(die_bits))
            };
            let amounts = if self.sees_sum { group.die.face_count() as f64 } else { 1.0 };
            let each = LOOKUP + cost::mean(|done| row_after(done * (dice - 1.0)));
            work += dice * amounts.max(self.classes(seat)) * each;
            (width, bits) = (width + dice * die_width, bits + dice * die_bits);
            rolls *= multisets(dice, self.classes(seat));
        }
        let rows = self.facts().min(rolls);
        let row_bytes = BYTES_PER_HAND + width * (BYTES_PER_ENTRY + 9.0 * cost::limbs(bits));
        Cost { work: rows * work, bytes: (rows + 1.0) * row_bytes }
    }

    /// Each move multiplies every total of a hand's row, and adds it to another hand's.
    fn cost_by_face(&self) -> Cost {
        let seats: Vec<SeatSize> = self.seats.iter().map(|seat| self.seat_size(seat)).collect();
        let dice: Vec<f64> = seats.iter().map(|seat| seat.dice).collect();
        let rolls: f64 = seats.iter().map(|seat| seat.rolls).product();
        let hands = rolls.min(self.facts() * seats.iter().map(|seat| seat.hands).product::<f64>());
        // An average hand has been dealt half of the dice.
        let totals_of = |dice: &[f64]| rolls.min(hands * (self.totals(dice) / 2.0).max(1.0));
        let totals = totals_of(&dice);
        let limbs = cost::limbs(self.bits(&dice));
        let rows = totals * (BYTES_PER_ENTRY + 9.0 * limbs);
        let lookup = if rows < CACHED_BYTES { LOOKUP / 2.0 } else { LOOKUP };

        let moving = self.seats.iter().zip(&seats).enumerate().map(|(index, (seat, size))| {
            // A hand that moves has a die left, and has had only some of the faces.
            let mut fewer = dice.clone();
            fewer[index] -= 1.0;
            let share = size.moves / self.deal_count(seat) / size.dice;
            let each = lookup + cost::multiply(limbs / 2.0, share * limbs / 2.0 + 1.0);
            size.moves * (hands * LOOKUP + totals_of(&fewer) / 4.0 * each)
        });
        // The last face goes to all the dice that are left.
        let finishing = totals * cost::multiply(limbs, limbs) / 2.0;
        let deals: f64 = self.seats.iter().map(|seat| self.deal_count(seat)).sum();
        Cost {
            work: moving.sum::<f64>() + finishing,
            bytes: deals * BYTES_PER_DEAL + hands * BYTES_PER_HAND + rows,
        }
    }

    fn seat_size(&self, seat: &Seat) -> SeatSize {
        let (watch, dice, deals) = (&self.watch, seat.dice as f64, self.deal_count(seat));
        let any = |dice: f64, moves_per_deal: f64| SeatSize {
            dice,
            hands: if deals > 1.0 { dice + 1.0 } else { 1.0 },
            rolls: multisets(dice, deals),
            // The first deal is made to one hand, and the last has one move.
            moves: deals + (deals - 2.0).max(0.0) * (moves_per_deal - 1.0).max(0.0),
        };
        match &watch.counters[..] {
            _ if !watch.compared.is_empty() => any(dice, dice / 2.0),
            [] if watch.is_only_same() => {
                SeatSize { hands: 2.0, rolls: deals + 1.0, ..any(dice, 1.0) }
            }
            // A face that goes to as many dice as are to be alike settles the roll.
            [] if !watch.same && watch.alike > 1 => {
                let most = watch.alike as f64 - 1.0;
                any(dice.min(deals * most), most.min(dice / 2.0))
            }
            // So does reaching the cap of the only counter, whose faces are dealt first.
            [only] if !self.tells_faces_apart(seat) => {
                SeatSize { rolls: (only.cap as f64).min(dice + 1.0), ..any(dice, 1.0) }
            }
            _ => any(dice, dice / 2.0),
        }
    }

    fn faces(&self, seat: &Seat) -> f64 {
        seat.group.shown().face_count() as f64
    }

    fn deal_count(&self, seat: &Seat) -> f64 {
        if self.tells_faces_apart(seat) { self.faces(seat) } else { self.classes(seat) }
    }

    /// At most how many different marks the faces of a seat have.
    fn classes(&self, seat: &Seat) -> f64 {
        const MAX_FACES_LISTED: f64 = 1000.0;

        if self.faces(seat) > MAX_FACES_LISTED {
            return self.faces(seat).min((self.watch.counters.len() as f64).exp2());
        }
        let faces = seat.group.shown().faces();
        faces.map(|(face, _)| self.watch.marks(seat, face)).collect::<BTreeSet<_>>().len() as f64
    }

    /// About how many different facts are not settled.
    fn facts(&self) -> f64 {
        let (watch, dice) = (&self.watch, self.pool.dice());
        let counts = watch.counters.iter().map(|counter| counter.cap.min(dice) as f64 + 1.0);
        let others =
            [watch.alike.min(dice), 1 + u64::from(watch.same), watch.compared.len() as u64];
        let all: f64 = counts.chain(others.map(|values| values.max(1) as f64)).product();
        (all - f64::from(self.settled.is_some())).max(1.0)
    }

    /// The bits in the number of rolls of so many dice of each seat.
    fn bits(&self, dice: &[f64]) -> f64 {
        let die_bits = self.seats.iter().map(|seat| log2(&seat.group.shown().total()));
        die_bits.zip(dice).map(|(bits, dice)| bits * dice).sum()
    }

    /// At most how many totals so many dice of each seat make.
    fn totals(&self, dice: &[f64]) -> f64 {
        let (mut if_apart, mut width, mut step) = (1.0, 0.0, 0);
        for (index, group) in self.pool.groups().enumerate().filter(|_| self.sees_sum) {
            let own = self.seats.iter().zip(dice).filter(|(seat, _)| seat.group_index == index);
            let kept = own.map(|(_, dice)| dice).sum::<f64>().min(group.kept() as f64);
            let own_width = kept * group.die.highest().abs_diff(group.die.lowest()) as f64;
            let own_step = spacing(group.die.runs());
            let rolls = multisets(kept, group.die.face_count() as f64);
            if_apart *= rolls.min(own_width / own_step.max(1) as f64 + 1.0);
            (width, step) = (width + own_width, gcd(step, own_step));
        }
        if self.pool.is_flat() { if_apart.min(width / step.max(1) as f64 + 1.0) } else { if_apart }
    }
}
