//! Predicts what dealing takes. The constants are nanoseconds, as in [`crate::count::cost`].

use super::Dealer;
use crate::count::{
    cost::{Cost, multiply, multisets},
    log2,
};

impl Dealer<'_> {
    pub fn cost(&self) -> Cost {
        let (watch, groups) = (&self.watch, self.groups.iter());
        let bits: f64 = groups.clone().map(|it| it.count as f64 * log2(&it.shown().total())).sum();
        let limbs = bits / 64.0 + 1.0;
        let tests = (watch.every.len() + watch.first.len()) as i32;
        // The first die has its marks, or has not been dealt.
        let firsts = match watch.first.len() {
            0 => 1.0,
            tests => {
                2f64.powi(tests as i32).min(self.pool.first().shown().face_count() as f64) + 1.0
            }
        };
        let unsettled = 2f64.powi(watch.every.len() as i32) * firsts - 1.0;
        let lefts: f64 = groups.clone().map(|group| group.count as f64 + 1.0).product();
        let hands = lefts * (unsettled + if watch.pairs { 2.0 } else { 0.0 });
        let step = 70.0 + multiply(limbs / 2.0, limbs / 2.0);

        let mut cost = Cost {
            nanos: hands / lefts * self.totals(None) * (300.0 + step),
            bytes: hands * 600.0 + self.totals(None) * (100.0 + 8.0 * limbs) * hands / 3.0,
        };
        for (index, group) in groups.enumerate() {
            let (dice, faces) = (group.count as f64, group.shown().face_count() as f64);
            let deals = if self.tells_faces_apart() { faces } else { faces.min(2f64.powi(tests)) };
            // While the dice all differ, a face goes to one die at most.
            let choices = lefts * (unsettled * dice / 2.0 + if watch.pairs { 1.5 } else { 0.0 });
            // The pool's first deal starts from one hand, and a group's last leaves no choice.
            let open = (deals - if self.groups.len() == 1 { 2.0 } else { 1.0 }).max(0.0);
            let moves = 2.0 * hands + open * choices;
            let each = 300.0 + (2.0 + self.totals(Some(index)) / 5.0) * step;
            let nanos = faces * 200.0 * f64::from(1 + tests) + deals * hands * 400.0 + moves * each;
            cost = cost + Cost { nanos, bytes: deals * 200.0 };
        }
        cost
    }

    /// An upper bound on the totals of a hand, in which one group may be a die `short`.
    fn totals(&self, short: Option<usize>) -> f64 {
        let sizes = self.groups.iter().enumerate().map(|(index, group)| {
            let kept = group.kept().min(group.count - u64::from(short == Some(index))) as f64;
            let width = kept * group.die.highest().abs_diff(group.die.lowest()) as f64;
            (width, multisets(kept, group.die.face_count() as f64).min(width + 1.0))
        });
        let (width, apart) = sizes.fold((0.0, 1.0), |all, one| (all.0 + one.0, all.1 * one.1));
        match self.packing {
            None => 1.0,
            Some(_) if self.pool.is_flat() => f64::min(width + 1.0, apart),
            Some(_) => apart,
        }
    }
}
