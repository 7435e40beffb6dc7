//! Holds the predicted cost against the real one, by running the largest work that is accepted.
//!
//! Whatever is refused for time should really take over two seconds, and the run fails if the
//! largest accepted work of some kind does not. Times are CPU times, read from `/proc`, so it needs
//! Linux.
//!
//! Words among the arguments select the kinds that contain them, such as `question` or `dl1`. Two
//! numbers give how many random pools there are, and their seed.

use std::{
    error::Error,
    fs,
    process::{Command, Stdio},
};

use chacha20::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};
use dicescope::distribution::Distribution;

type Fallible<T> = Result<T, Box<dyn Error>>;

const LEAST_SECONDS_REFUSED: f64 = 2.0;

/// Pools whose whole row is counted. `N` is searched for.
const POOLS: [&str; 16] = [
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

/// Commands, with `|` between their arguments.
const COMMANDS: &[&str] = &[
    "prob|Nd6|--question|any 6",
    "prob|Nd6|--question|any even",
    "prob|Nd6|--question|any 1 and any 6",
    "prob|Nd6|--question|any 1 and any 2 and any 3 and any 4 and any 5 and any 6",
    "prob|Nd1000|--question|any 1 and any 500",
    "prob|Nd6|--question|first 6",
    "prob|Nd6|--question|doubles",
    "prob|Nd100|--question|doubles",
    "prob|Nd6|--question|different",
    "prob|Nd365|--question|different",
    "prob|1dN|--question|any 6",
    "prob|Nd6|--question|even given any 6",
    "prob|Nd6|--question|even given first 6",
    "prob|Nd6|--question|even given any 1 and any 6",
    "prob|Nd100|--question|even given any 6",
    "prob|Nd6kh3|--question|even given any 6",
    "prob|Nd6|--question|even and doubles",
    "prob|Nd365|--question|even and different",
    "prob|Nd6|--question|at least 50 sixes",
    "prob|Nd6|--question|exactly 50 sixes and exactly 50 ones",
    "prob|Nd6|--question|even given at least 50 sixes",
    "prob|Nd6|--question|even given exactly 100 even",
    "prob|Nd6kh3|--question|even given at least 20 sixes",
    "prob|Nd6|--question|even given 50 of a kind",
    "prob|Nd365|--question|even given three of a kind",
    "prob|Nd6|--question|even given first > second",
    "stats|Nd20",
    "stats|1dN",
    "stats|Nd20kh10dh2",
    "stats|Nd10kh50cs>=8",
    "sweep|d1|--to|N",
    "sweep|d6|--to|N",
    "sweep|d6|--to|N|--question|any 6",
    "sweep|d365|--to|N|--question|different",
    "reach|d1|N",
    "reach|d{1,3,5,7,9,11,13}|N",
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

/// The CPU time of this process and of the children that it has waited for.
fn cpu_seconds() -> Fallible<f64> {
    const TICKS_PER_SECOND: f64 = 100.0;
    /// The four times follow so many fields after the program's name.
    const FIELDS_BEFORE: usize = 11;

    let stat = fs::read_to_string("/proc/self/stat")?;
    let (_, fields) = stat.rsplit_once(')').ok_or("/proc/self/stat has no name")?;
    let ticks = fields.split_whitespace().skip(FIELDS_BEFORE).take(4).map(str::parse::<f64>);
    Ok(ticks.sum::<Result<f64, _>>()? / TICKS_PER_SECOND)
}

/// The largest accepted work of one kind.
struct Measurement {
    work: String,
    /// The message with which more was refused.
    refusal: String,
    seconds: f64,
    mebibytes: Option<u64>,
}

impl Measurement {
    fn limit(&self) -> &'static str {
        match &self.refusal {
            refusal if refusal.contains("seconds") => "time",
            refusal if refusal.contains("GiB") => "memory",
            refusal if refusal.contains("digits") => "digits",
            _ => "other",
        }
    }
}

/// Comes down from far past the limits in steps of 2%, as a refusal costs nothing.
fn largest_pool(kind: &str) -> Fallible<Option<Measurement>> {
    let mut refusal = String::new();
    for n in std::iter::successors(Some(3e7), |n: &f64| (*n > 2.0).then_some(n * 0.98)) {
        let work = kind.replace('N', &format!("{n:.0}"));
        let Ok(pool) = work.parse() else { continue };
        let started = cpu_seconds()?;
        match Distribution::of(&pool) {
            Err(error) => refusal = error.to_string(),
            Ok(_row) => {
                let seconds = cpu_seconds()? - started;
                return Ok(Some(Measurement {
                    work,
                    refusal,
                    seconds,
                    mebibytes: peak_mebibytes(),
                }));
            }
        }
    }
    Ok(None)
}

/// Runs a command, and returns its error message, if it has one.
fn refusal_of(kind: &str, n: u64) -> Fallible<Option<String>> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dicescope"));
    command.args(kind.replace('N', &n.to_string()).split('|')).env("LC_ALL", "C");
    let output = command.stdout(Stdio::null()).output()?;
    Ok((!output.status.success()).then_some(String::from_utf8(output.stderr)?))
}

/// The `N` that a refusal says would fit.
fn offer(kind: &str, refusal: &str) -> Option<u64> {
    let (before, after) = kind.split('|').find_map(|argument| argument.split_once('N'))?;
    let (start, _) = refusal.split_once(" would fit")?;
    start.rsplit(' ').next()?.strip_prefix(before)?.strip_suffix(after)?.parse().ok()
}

/// Starts far past the limits, and takes the program's offers until it is no longer refused.
fn largest_command(kind: &str) -> Fallible<Option<Measurement>> {
    let mut n = 999_999_999_999;
    loop {
        let started = cpu_seconds()?;
        if let Some(refusal) = refusal_of(kind, n)? {
            n = offer(kind, &refusal).filter(|offer| *offer < n).ok_or(refusal)?;
            continue;
        }
        let seconds = cpu_seconds()? - started;
        let work = kind.replace('N', &n.to_string()).replace('|', " ");
        let refusal = refusal_of(kind, n + 1)?.unwrap_or_default();
        return Ok(Some(Measurement { work, refusal, seconds, mebibytes: None }));
    }
}

fn main() -> Fallible<()> {
    let arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    let (numbers, words): (Vec<_>, Vec<_>) = arguments.partition(|it| it.parse::<u64>().is_ok());
    let number =
        |index: usize, default| numbers.get(index).map_or(Ok(default), |it| it.parse::<u64>());
    let is_selected = |kind: &str| words.is_empty() || words.iter().any(|word| kind.contains(word));

    let mut random = Random(ChaCha8Rng::seed_from_u64(number(1, 1654)?));
    let pools =
        POOLS.map(String::from).into_iter().chain((0..number(0, 20)?).map(|_| random.kind()));
    let pools = pools.filter(|kind| is_selected(kind)).map(|kind| largest_pool(&kind));
    let commands =
        COMMANDS.iter().filter(|kind| is_selected(kind)).map(|kind| largest_command(kind));

    println!("| Largest accepted | Limited by | Seconds | Peak, MiB |\n|---|---|---:|---:|");
    let mut too_quick = Vec::new();
    for found in pools.chain(commands) {
        let Some(found) = found? else { continue };
        let peak = found.mebibytes.map(|peak| peak.to_string()).unwrap_or_default();
        println!("| `{}` | {} | {:.1} | {peak} |", found.work, found.limit(), found.seconds);
        if found.limit() == "time" && found.seconds <= LEAST_SECONDS_REFUSED {
            too_quick.push(found.work);
        }
    }
    if too_quick.is_empty() {
        return Ok(());
    }
    Err(format!("more is refused for time, yet these are quick: {}", too_quick.join("; ")).into())
}
