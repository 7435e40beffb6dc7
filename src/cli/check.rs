//! The `check` command.

use std::{
    fs::File,
    io::{self, IsTerminal},
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    environment, explore,
    failure::{Failure, excerpt, note, require},
    input,
    output::{Output, print},
    progress,
};
use crate::{
    diagnosis::{Diagnosis, MAX_BYTES, read_text},
    distribution::Distribution,
    explorer::{Opening, Options, Start},
    language::{Wording, msg, t},
    report::style::Report,
};

/// Check a program's output, and name its mistake
#[derive(clap::Args)]
#[command(after_help = "Example:\n  python3 dice.py | dicescope check 3d6")]
pub struct Args {
    /// The dice that the output is for, such as 3 or 3d6
    #[arg(value_name = "DICE")]
    dice: String,
    /// The output. Without it, or with -, standard input is read
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,
    /// Open the explorer on the output, with its mistake ready to step through
    #[arg(long)]
    open: bool,
    #[command(flatten)]
    output: Output,
}

pub fn run(args: &Args, options: Options) -> Result<(), Failure> {
    let wording = options.wording;
    let pool = input::pool(&[&args.dice]);
    let is_file = pool.is_err() && Path::new(&args.dice).is_file();
    require(!is_file, msg!("check-dice-first", path = excerpt(&args.dice)))?;
    let pool = pool?;
    require(pool.doubt().is_none(), msg!("no-outcomes"))?;
    let wording = wording.about(&pool);
    let truth = Arc::new(progress::counting(wording, || Distribution::of(&pool))?);
    let text = read(args.file.as_deref().filter(|&path| path != Path::new("-")), wording)?;
    let diagnosis =
        Diagnosis::of(&text, &truth).map_err(|why| Failure::input(wording.say(&why)))?;
    let style = args.output.style(wording)?;
    print(|out| diagnosis.write(style, out))?;
    let right = diagnosis.is_right();
    // The report is printed first, so that it is there when the explorer has closed.
    if args.open && environment::can_explore() {
        explore::open(Start::In(truth, Opening::diagnosis(diagnosis)), options)?;
    } else if args.open {
        note(&t!(wording, "open-needs-terminal"), wording);
    }
    if right { Ok(()) } else { Err(Failure::Wrong) }
}

fn read(path: Option<&Path>, wording: Wording) -> Result<String, Failure> {
    if path.is_none() && io::stdin().is_terminal() {
        let how = if cfg!(windows) { "output-paste-windows" } else { "output-paste" };
        note(&t!(wording, how), wording);
    }
    let text = path.map_or_else(|| read_text(io::stdin()), |path| read_text(File::open(path)?));
    let name = excerpt(path.unwrap_or("-".as_ref()).display());
    let text = text.map_err(|cause| msg!("output-unreadable", path = name, cause = cause))?;
    Ok(text.ok_or(msg!("output-too-long", limit = MAX_BYTES >> 20))?)
}
