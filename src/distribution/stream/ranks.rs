//! Finds the sum of the k-th outcome, as the counts go by.

use dashu_int::UBig;

pub struct Ranks {
    /// The next to be reached is last.
    waiting: Vec<WantedRank>,
    passed: UBig,
    total: UBig,
    found: Vec<RankedSum>,
}

/// A sum, with the ways to make less and the ways to make at most that.
#[derive(Clone, Default)]
pub struct RankedSum {
    pub sum: i64,
    pub below: UBig,
    pub up_to: UBig,
}

struct WantedRank {
    rank: UBig,
    /// Where its answer goes.
    index: usize,
    /// For a rank in the unread half of a symmetric row, which is then counted from the top:
    /// the lowest sum plus the highest.
    mirror: Option<i64>,
}

impl Ranks {
    /// A rank outside 1 to `total` is taken as the nearer of those.
    pub fn new(ranks: &[UBig], total: &UBig, mirror: Option<i64>) -> Self {
        let wanted = ranks.iter().enumerate().map(|(index, rank)| {
            let rank = rank.clamp(&UBig::ONE, total).clone();
            let from_top = total + 1u8 - &rank;
            let mirror = mirror.filter(|_| from_top < rank);
            WantedRank { rank: if mirror.is_some() { from_top } else { rank }, index, mirror }
        });
        let mut waiting: Vec<WantedRank> = wanted.collect();
        waiting.sort_by(|a, b| b.rank.cmp(&a.rank));
        let found = vec![RankedSum::default(); ranks.len()];
        Self { waiting, passed: UBig::ZERO, total: total.clone(), found }
    }

    pub fn is_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Takes the next count.
    pub fn pass(&mut self, sum: i64, ways: &UBig) {
        self.passed += ways;
        while let Some(wanted) = self.waiting.pop_if(|wanted| wanted.rank <= self.passed) {
            let (below, up_to) = (&self.passed - ways, self.passed.clone());
            self.found[wanted.index] = match wanted.mirror {
                None => RankedSum { sum, below, up_to },
                Some(ends) => RankedSum {
                    sum: ends - sum,
                    below: &self.total - up_to,
                    up_to: &self.total - below,
                },
            };
        }
    }

    pub fn found(self) -> Vec<RankedSum> {
        self.found
    }
}
