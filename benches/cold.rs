//! Counts one pool once, in this fresh process, and prints the milliseconds. `compare` runs it.

use std::{error::Error, time::Instant};

use dicescope::{dice::Pool, distribution::Distribution};

fn main() -> Result<(), Box<dyn Error>> {
    let notation = std::env::args().skip(1).find(|arg| arg != "--bench");
    let pool: Pool = notation.as_deref().unwrap_or("10000d6").parse()?;
    let started = Instant::now();
    let _row = Distribution::of(&pool)?;
    println!("{}", started.elapsed().as_secs_f64() * 1000.0);
    Ok(())
}
