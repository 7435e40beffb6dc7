//! Holds the cost prediction against the real cost. For fixed and random pools of every kind,
//! it counts the largest that is accepted, whose prediction is just under some limit.
//!
//! The arguments are the number of random pools, and their seed.

use std::{error::Error, fs, time::Instant};

use chacha20::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};
use dicescope::distribution::Distribution;

/// `N` is searched for.
const KINDS: [&str; 16] = [
    "Nd6",
    "1dN",
    "Nd{1..5,6:3}",
    "Nd4+Nd6+Nd8+Nd10+Nd12+Nd20",
    "Nd{0:0.12345678901234567891,1:0.87654321098765432109}",
    "Nd6!",
    "Nd{0,1,1000000}",
    "Nd{0:0.9,1:0.09,1000000:0.01}",
    "Nd{0,1,2,5,10,1000000}",
    "Nd{1,10,1000,100000,10000000,1000000000}",
    "Nd6dl1",
    "Nd100dl50",
    "3dNdl1",
    "Nd1000kh3",
    "100d20kh50+Nd6",
    "dN*dN",
];

struct Random(ChaCha8Rng);

impl Random {
    fn below(&mut self, past: u64) -> u64 {
        self.0.next_u64() % past
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u64) as usize]
    }

    /// Fair, loaded, in runs, clustered with a far face, or scattered.
    fn die(&mut self) -> String {
        let (count, far) = (2 + self.below(5), 10u64.pow(3 + self.below(6) as u32));
        let faces: Vec<String> = match self.below(5) {
            0 => return format!("d{}", self.pick(&[2, 6, 20, 100, 1000])),
            1 => (1..=count).map(|face| face.to_string()).collect(),
            2 => (0..count)
                .map(|run| format!("{}..{}", 20 * run, 20 * run + self.below(20)))
                .collect(),
            3 => (0..count)
                .map(|_| self.below(20))
                .chain([far])
                .map(|face| face.to_string())
                .collect(),
            _ => (0..count).map(|_| self.below(far).to_string()).collect(),
        };
        let heaviest = self.pick(&[1, 1, 9, 1_000_000, u64::MAX]);
        let weighted = faces.into_iter().map(|face| match self.below(heaviest) {
            0 => face,
            more => format!("{face}:{}", more + 1),
        });
        format!("d{{{}}}", weighted.collect::<Vec<_>>().join(","))
    }

    fn kind(&mut self) -> String {
        let keep = self.pick(&["", "", "", "dl1", "dh3", "kh3", "kl10"]);
        let first = format!("N{}{keep}", self.die());
        match self.below(3) {
            0 => format!("{first}+{}{}{}", self.pick(&[2, 5]), self.die(), self.pick(&["", "dl1"])),
            _ => first,
        }
    }
}

/// The most memory held since this was last called. Linux only.
fn peak_mebibytes() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    fs::write("/proc/self/clear_refs", "5").ok()?;
    let kibibytes: u64 = status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes / 1024)
}

/// Comes down from far past the limits in steps of 2%, as a refusal costs nothing.
fn count_the_largest(kind: &str) -> Option<(String, f64)> {
    std::iter::successors(Some(3e7), |n: &f64| (*n > 2.0).then_some(n * 0.98)).find_map(|n| {
        let notation = kind.replace('N', &format!("{n:.0}"));
        let (pool, started) = (notation.parse().ok()?, Instant::now());
        let _row = Distribution::of(&pool).ok()?;
        Some((notation, started.elapsed().as_secs_f64()))
    })
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut numbers =
        std::env::args().skip(1).filter(|arg| arg != "--bench").map(|arg| arg.parse());
    let (pools, seed) = (numbers.next().unwrap_or(Ok(20))?, numbers.next().unwrap_or(Ok(1654))?);
    let mut random = Random(ChaCha8Rng::seed_from_u64(seed));
    let kinds = KINDS.map(String::from).into_iter().chain((0..pools).map(|_| random.kind()));

    println!("| Largest accepted pool | Seconds | Peak, MiB |\n|---|---:|---:|");
    let (mut slowest, mut largest) = (0f64, 0);
    for (notation, seconds) in kinds.filter_map(|kind| count_the_largest(&kind)) {
        let peak = peak_mebibytes().unwrap_or_default();
        println!("| `{notation}` | {seconds:.1} | {peak} |");
        (slowest, largest) = (slowest.max(seconds), largest.max(peak));
    }
    println!("\nThe slowest took {slowest:.1} s, and the largest {largest} MiB.");
    Ok(())
}
