//! Counts the largest accepted pool of each kind, to show how true the cost prediction is.

use std::{error::Error, time::Instant};

use dicescope::distribution::Distribution;

/// `N` is searched for.
const KINDS: [&str; 13] = [
    "Nd6",
    "Nd1000",
    "1dN",
    "Nd{1..5,6:3}",
    "Nd4+Nd6+Nd8+Nd10+Nd12+Nd20",
    "Nd{1:3,2:1,3:4,4:1,5:5,6:9,7:2,8:6,9:5,10:3,11:5,12:8,13:9,14:7,15:9,16:3,17:2,18:3}",
    "Nd{0:0.12345678901234567891,1:0.87654321098765432109}",
    "Nd{1..5:10000000000000000001,6:3}",
    "Nd{1,10,1000,100000,10000000,1000000000}",
    "Nd6dl1",
    "Nd100dl50",
    "3dNdl1",
    "Nd1000kh3",
];

fn main() -> Result<(), Box<dyn Error>> {
    println!("| Largest accepted pool | Seconds |\n|---|---:|");
    for kind in KINDS {
        // Come down from far past the limits in steps of 2%. A refusal costs nothing.
        for n in std::iter::successors(Some(1e8), |n: &f64| Some(n * 0.98)) {
            let pool = kind.replace('N', &format!("{n:.0}")).parse()?;
            let started = Instant::now();
            if Distribution::of(&pool).is_ok() {
                println!("| `{pool}` | {:.1} |", started.elapsed().as_secs_f64());
                break;
            }
        }
    }
    Ok(())
}
