//! Times the whole exact row, and questions about it, once the process is warm.

use std::{
    error::Error,
    hint::black_box,
    time::{Duration, Instant},
};

use dicescope::{dice::Pool, distribution::Distribution};

/// Each piece of work is repeated at least so often, and for at least so long.
const FEWEST_RUNS: usize = 10;
const LEAST_TIME: Duration = Duration::from_secs(2);

const GROWTH: [&str; 4] = ["10d6", "100d6", "1000d6", "10000d6"];
const KINDS: [&str; 6] =
    ["3000d20", "1000d100", "2000d6+2000d8", "8000d{1..5,6:3}", "100d20kh50", "d1000000"];

/// Prints the median time that `work` takes.
fn measure<T>(name: &str, work: impl Fn() -> T) {
    let first_start = Instant::now();
    let mut times = Vec::new();
    while times.len() < FEWEST_RUNS || first_start.elapsed() < LEAST_TIME {
        let start = Instant::now();
        black_box(work());
        times.push(start.elapsed());
    }
    times.sort();
    println!("{name:30} {:10.2?}", times[times.len() / 2]);
}

fn main() -> Result<(), Box<dyn Error>> {
    for notation in GROWTH.into_iter().chain(KINDS) {
        let pool: Pool = notation.parse()?;
        measure(notation, || Distribution::of(black_box(&pool)));
    }
    let row = Distribution::of(&"10000d6".parse()?)?;
    measure("a range of 10000d6", || row.probability(black_box(34_000..=35_100)));
    let chance = row.probability(..=35_000);
    measure("a reduced fraction of 10000d6", || black_box(&chance).to_string());
    Ok(())
}
