//! Reads a file as editors save it: UTF-8 or UTF-16, with any line ends.

use std::{fs::File, io::Read, path::Path};

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use super::error::{Result, fault};
use crate::language::msg;

const MAX_BYTES: usize = 256 * 1024;

pub fn read(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|cause| msg!("lesson-unreadable", cause = cause))?;
    if bytes.len() > MAX_BYTES {
        return Err(msg!("lesson-too-large", limit = MAX_BYTES / 1024).into());
    }
    decode(&bytes)
}

pub fn decode(bytes: &[u8]) -> Result<String> {
    // Format 1 promises UTF-16 with no mark, which the zero half of its first character gives away.
    let unmarked = match bytes {
        [0, ..] => UTF_16BE,
        [_, 0, ..] => UTF_16LE,
        _ => UTF_8,
    };
    let (text, _, is_damaged) = unmarked.decode(bytes);
    // Ctrl-Z is DOS's end of file.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\u{1a}', '\0']);
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    match text.match_indices(char::REPLACEMENT_CHARACTER).next().filter(|_| is_damaged) {
        Some((at, mark)) => Err(fault(at..at + mark.len(), msg!("lesson-encoding")).within(&text)),
        None => Ok(text),
    }
}
