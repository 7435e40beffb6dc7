//! The real binary, from the shell.

mod answers;
mod charts;
mod endless;
mod formats;
mod games;
mod labels;
mod lessons;
mod manual;
mod outside;
mod questions;
mod refusals;
mod replacing;
mod school;
mod streaming;
mod students;
mod tallies;

use std::{path::Path, process::Command};

use serde_json::Value;

fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dicescope"));
    command.env("LC_ALL", "C.UTF-8").env_remove("LANGUAGE");
    command
}

/// The status, standard output and standard error.
fn outcome(command: &mut Command) -> (i32, String, String) {
    let output = command.output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, err)
}

/// The arguments that a shell would make of `line`.
fn words(line: &str) -> Vec<String> {
    shlex::split(line).unwrap()
}

#[track_caller]
fn printed(args: &[impl AsRef<std::ffi::OsStr>]) -> String {
    let (status, out, err) = outcome(command().args(args));
    assert_eq!((status, err.as_str()), (0, ""));
    out
}

#[track_caller]
fn text(line: &str) -> String {
    printed(&words(line))
}

#[track_caller]
fn json(line: &str) -> Value {
    serde_json::from_str(&text(&format!("--lang en {line} --format json"))).unwrap()
}

fn read(path: impl AsRef<Path>) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}
