//! Reads a file as editors really save it: any byte-order mark, UTF-16, any line ends.

use std::{fs::File, io::Read, path::Path};

use super::{LessonError, error::fault};
use crate::language::msg;

const MAX_BYTES: usize = 256 * 1024;

pub fn read(path: &Path) -> Result<String, LessonError> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|cause| msg!("lesson-unreadable", cause = cause))?;
    if bytes.len() > MAX_BYTES {
        return Err(msg!("lesson-too-large", limit = MAX_BYTES / 1024).into());
    }
    decode(&bytes)
}

pub fn decode(bytes: &[u8]) -> Result<String, LessonError> {
    let text = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, ..] => return Err(msg!("lesson-encoding").into()),
        [b'P', b'K', 3, 4, ..] | [b'{', b'\\', b'r', b't', b'f', ..] => {
            return Err(msg!("lesson-not-plain").into());
        }
        // Without a mark, the zero half of a first ASCII character gives UTF-16 away.
        [0xff, 0xfe, ..] | [_, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => String::from_utf8(bytes.to_vec()).map_err(|error| {
            let at = error.utf8_error().valid_up_to();
            let bad = at..at + char::REPLACEMENT_CHARACTER.len_utf8();
            fault(bad, msg!("lesson-encoding")).located(&String::from_utf8_lossy(bytes))
        })?,
    };
    // Ctrl-Z is DOS's end of file.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\u{1a}', '\0']);
    Ok(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n"))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, LessonError> {
    let (pairs, odd) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    let text = String::from_utf16(&units).ok().filter(|_| odd.is_empty());
    text.ok_or_else(|| msg!("lesson-encoding").into())
}
