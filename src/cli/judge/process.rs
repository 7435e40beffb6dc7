//! Runs a student's program once, within limits of time and output.

use std::{
    ffi::OsString,
    io::{self, Read, Write},
    process::{Command, Stdio},
    sync::mpsc::{self, Sender},
    thread,
    time::{Duration, Instant},
};

use super::family::Family;
use crate::{cli::check::text_of, report::diagnosis::Breakdown};

const TIME_LIMIT: Duration = Duration::from_secs(5);
const POLL: Duration = Duration::from_millis(2);
/// How long the last of the output is waited for, once the program has ended.
const DRAINING: Duration = Duration::from_secs(1);

pub struct Runner<'a> {
    /// The program, then its arguments.
    words: &'a [OsString],
    family: Family,
}

impl<'a> Runner<'a> {
    pub fn new(words: &'a [OsString]) -> io::Result<Self> {
        Ok(Self { words, family: Family::new()? })
    }

    /// What the program prints for `n` dice, or how it fails to.
    pub fn run(&self, n: u64) -> io::Result<Result<String, Breakdown>> {
        let with_n = |word: &OsString| {
            word.to_str().map_or(word.clone(), |word| word.replace("{n}", &n.to_string()).into())
        };
        let mut command = Command::new(&self.words[0]);
        command.args(self.words[1..].iter().map(with_n));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut running = self.family.start(&mut command)?;
        // A program that takes n as an argument may have ended without reading it.
        let _ = running
            .child
            .stdin
            .take()
            .map(|mut input| input.write_all(format!("{n}\n").as_bytes()));
        let (sender, finished) = mpsc::channel();
        listen(0, running.child.stdout.take(), sender.clone());
        listen(1, running.child.stderr.take(), sender);

        let (mut streams, deadline) = (Vec::new(), Instant::now() + TIME_LIMIT);
        let is_endless =
            |streams: &[(usize, Option<String>)]| streams.iter().any(|(_, text)| text.is_none());
        let status = loop {
            streams.extend(finished.try_iter());
            match running.child.try_wait()? {
                None if Instant::now() < deadline && !is_endless(&streams) => thread::sleep(POLL),
                status => break status,
            }
        };
        // Whatever the program started holds the pipes open until it has been ended too.
        drop(running);
        streams.extend(std::iter::from_fn(|| finished.recv_timeout(DRAINING).ok()));
        if is_endless(&streams) {
            return Ok(Err(Breakdown::EndlessOutput));
        }
        let mut texts = [String::new(), String::new()];
        streams.into_iter().for_each(|(stream, text)| texts[stream] = text.unwrap_or_default());
        let [output, error] = texts;
        Ok(match status {
            Some(status) if status.success() => Ok(output),
            Some(status) => {
                let error = if error.trim().is_empty() { output } else { error };
                Err(Breakdown::Crash { status: status.to_string(), error })
            }
            None => Err(Breakdown::Timeout(TIME_LIMIT)),
        })
    }
}

/// Sends all the text of a pipe when it closes, or None when there is too much.
fn listen(
    stream: usize,
    pipe: Option<impl Read + Send + 'static>,
    sender: Sender<(usize, Option<String>)>,
) {
    let Some(pipe) = pipe else { return };
    thread::spawn(move || text_of(pipe).map(|text| sender.send((stream, text))));
}
