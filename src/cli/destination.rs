//! The file that a command writes, and whether it may replace what is there.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use super::{
    failure::{Failure, excerpt},
    output::print,
    signals,
};
use crate::{
    language::{Wording, t},
    report::{file, signature},
};

/// No chart or worksheet of ours is larger, so a larger file need not be read.
const LARGEST_OF_OURS: u64 = 1 << 28;

#[derive(clap::Args, Clone, Copy)]
pub struct Overwriting {
    /// Replace the file, whatever it holds
    #[arg(long)]
    force: bool,
}

impl Overwriting {
    /// The destination of a chart or a worksheet, which may replace one that we made.
    pub fn chart_to(self, path: &Path, wording: Wording) -> Result<Destination<'_>, Failure> {
        let is_ours = |bytes: u64| {
            bytes <= LARGEST_OF_OURS && fs::read(path).is_ok_and(|file| signature::is_ours(&file))
        };
        self.check(path, is_ours, "file-not-ours", wording)
    }

    /// The destination of a file that people go on to edit, which replaces nothing.
    pub fn new_file(self, path: &Path, wording: Wording) -> Result<Destination<'_>, Failure> {
        self.check(path, |_| false, "file-exists", wording)
    }

    /// `may_replace` is told the size of the file that is there.
    fn check<'a>(
        self,
        path: &'a Path,
        may_replace: impl Fn(u64) -> bool,
        refusal: &'static str,
        wording: Wording,
    ) -> Result<Destination<'a>, Failure> {
        // An empty file, a device or a pipe holds nothing that could be lost.
        let held = fs::metadata(path).ok().filter(fs::Metadata::is_file).map_or(0, |it| it.len());
        if held > 0 && !self.force && !may_replace(held) {
            return Err(Failure::input(t!(wording, refusal, path = excerpt(path.display()))));
        }
        Ok(Destination { path, wording })
    }
}

/// A path that may be written.
pub struct Destination<'a> {
    pub path: &'a Path,
    wording: Wording,
}

impl Destination<'_> {
    /// Writes the file whole or not at all.
    pub fn write(&self, contents: &[u8]) -> Result<(), Failure> {
        let write = |out: &mut dyn Write| out.write_all(contents);
        let watched = signals::before_dying(|die| file::discard_drafts(die));
        watched.and_then(|()| file::replace(self.path, write)).map_err(|cause| self.failed(&cause))
    }

    pub fn failed(&self, cause: &io::Error) -> Failure {
        let path = excerpt(self.path.display());
        Failure::Other(t!(self.wording, "cannot-write", path = path, cause = cause))
    }

    /// "Saved chart.png".
    pub fn saved(&self) -> String {
        t!(self.wording, "saved", path = excerpt(self.path.display()))
    }

    pub fn print_saved(&self) -> Result<(), Failure> {
        print(|out| writeln!(out, "{}", self.saved()))
    }
}
