//! The table of languages, which is kept beside the drivers that it runs.

use std::{collections::BTreeMap, path::Path, sync::LazyLock};

use serde::Deserialize;

static LANGUAGES: LazyLock<BTreeMap<String, Vec<Language>>> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../../assets/drivers/languages.toml"))
        .expect("the table is tested")
});

/// The rules by which a file's functions are found, and by which it is completed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Syntax {
    Python,
    Java,
    Cpp,
    Go,
    JavaScript,
}

/// In a command, `{tool}` stands for one of the `tools`, `{program}` for the compiled file, and
/// `{home}` and `{sources}` for those of the [`Project`](super::project::Project).
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Language {
    pub syntax: Syntax,
    /// The first is the usual one.
    pub endings: Vec<String>,
    /// The names that the compiler or interpreter goes by. The first that works is used.
    pub tools: Vec<String>,
    /// The oldest tool that will do, as it is named in messages.
    pub oldest: String,
    /// A program that does nothing, and that older tools fail on. It isn't enough to find a tool on
    /// the path: Windows and macOS also have stand-ins that only offer to install one.
    pub probe: String,
    /// Compiles the file, or only checks its syntax if it is a script.
    pub build: String,
    /// Flags that make the program check itself. The first set that works is added to `build`.
    #[serde(default)]
    pub checks: Vec<String>,
    /// The arguments of each case are added to this.
    pub run: String,
    /// A line of an error with any of these is about the driver, and is left out.
    pub noise: Vec<String>,
}

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let ending = path.extension()?.to_str()?.to_ascii_lowercase();
        LANGUAGES["language"].iter().find(|language| language.endings.contains(&ending))
    }
}
