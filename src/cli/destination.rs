//! The file that a command writes, and whether it may replace what is there.

use std::{fs, io, path::Path};

use super::{
    failure::{Failure, excerpt, note, require},
    signals,
};
use crate::{
    language::{Language, Wording, msg, t},
    report::{
        chart::{Sheet, can_draw},
        file,
        signature::{self, signed},
    },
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
    /// A chart or a worksheet may replace one that we made.
    pub fn check_ours(self, path: &Path) -> Result<(), Failure> {
        let is_ours = || fs::read(path).is_ok_and(|file| signature::is_ours(&file));
        let is_free = self.force || size(path) == 0 || (size(path) <= LARGEST_OF_OURS && is_ours());
        require(is_free, msg!("file-not-ours", path = excerpt(path.display())))
    }

    /// A file that people go on to edit replaces nothing.
    pub fn check_new(self, path: &Path) -> Result<(), Failure> {
        require(self.force || size(path) == 0, msg!("file-exists", path = excerpt(path.display())))
    }

    /// [Saves](save) a picture as SVG or PNG, by the ending of its name, which is checked before any
    /// work. `sheet` is told the wording that the picture can show.
    pub fn save_chart(
        self,
        path: &Path,
        wording: Wording,
        sheet: impl FnOnce(Wording) -> Result<Sheet, Failure>,
    ) -> Result<String, Failure> {
        self.check_ours(path)?;
        // Fonts, not terminals, show this text.
        let mut on_paper = Wording { ascii: false, ..wording };
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        if ending == "svg" {
            return save(path, &signed(sheet(on_paper)?.svg().as_bytes()), wording);
        }
        require(ending == "png", msg!("chart-ending", path = excerpt(path.display())))?;
        let mut flaws = Vec::new();
        if !can_draw(&t!(on_paper, "sum")) {
            on_paper.language = Language::English;
            flaws.push(msg!("no-chinese-font"));
        }
        let png = sheet(on_paper)?.png().map_err(|cause| unwritten(path, &cause, wording))?;
        let saved = save(path, &signed(&png.bytes), wording)?;
        flaws.iter().chain(&png.flaws).for_each(|flaw| note(&wording.say(flaw), wording));
        Ok(saved)
    }
}

/// The bytes that replacing `path` would lose. A device or a pipe holds none.
fn size(path: &Path) -> u64 {
    fs::metadata(path).ok().filter(fs::Metadata::is_file).map_or(0, |it| it.len())
}

/// Writes the file whole or not at all, and returns "Saved chart.png".
pub fn save(path: &Path, contents: &[u8], wording: Wording) -> Result<String, Failure> {
    let watched = signals::before_dying(|die| file::discard_drafts(die));
    let written = watched.and_then(|()| file::replace(path, |out| out.write_all(contents)));
    written.map_err(|cause| unwritten(path, &cause, wording))?;
    Ok(t!(wording, "saved", path = excerpt(path.display())))
}

fn unwritten(path: &Path, cause: &io::Error, wording: Wording) -> Failure {
    Failure::Other(t!(wording, "cannot-write", path = excerpt(path.display()), cause = cause))
}
