//! Tells a source file from a command, and runs a command as it is.

use std::{
    env,
    ffi::{OsStr, OsString},
    io,
    path::{Path, PathBuf},
    process::Command,
};

use super::{
    process::{self, Ending, Limits},
    source::Language,
};

/// Runs a program and its arguments, with `n` on standard input and in place of `{n}`.
pub fn run(words: &[OsString], n: &str) -> io::Result<Ending> {
    let with_n =
        |word: &OsString| word.to_str().map_or(word.clone(), |it| it.replace("{n}", n).into());
    let mut command = Command::new(program_path(words[0].as_ref()));
    command.args(words[1..].iter().map(with_n));
    process::run(command, n, None, Limits::RUN)
}

/// Whether `word` names a file that has to be built, and not a program or a script that runs by
/// itself.
pub fn is_source_file(word: &OsStr) -> bool {
    let path = Path::new(word);
    let is_script = match path.exists() {
        true => is_executable_script(path),
        false => on_path(path).any(|found| is_executable_script(&found)),
    };
    Language::of(path).is_some() && !is_script
}

/// On a USB stick every file is marked as executable, so the first line has to say so too.
#[cfg(unix)]
fn is_executable_script(path: &Path) -> bool {
    use std::{fs::File, io::Read, os::unix::fs::PermissionsExt};

    const ANY_EXECUTE_BIT: u32 = 0o111;
    let mut start = [0; 2];
    path.metadata().is_ok_and(|it| it.is_file() && it.permissions().mode() & ANY_EXECUTE_BIT != 0)
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == *b"#!"
}

#[cfg(not(unix))]
fn is_executable_script(_: &Path) -> bool {
    false
}

/// Where `name` would be in each folder of the path.
fn on_path(name: &Path) -> impl Iterator<Item = PathBuf> {
    let folders: Vec<PathBuf> =
        env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    folders.into_iter().map(move |folder| folder.join(name))
}

/// Rust looks for a bare name only on the path. But on Windows a program in the current folder
/// comes first, and anywhere `judge a.out` means the file that is here.
fn program_path(name: &Path) -> PathBuf {
    let here = Path::new(".").join(name);
    let is_here = if cfg!(windows) {
        let is_program = here.extension().is_some() && here.is_file();
        is_program || here.extension().is_none() && here.with_extension("exe").is_file()
    } else {
        here.is_file() && !on_path(name).any(|it| it.is_file())
    };
    let is_bare_name = name.components().count() == 1;
    if is_bare_name && is_here { here } else { name.to_owned() }
}
