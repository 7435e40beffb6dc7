//! Signs the charts and worksheets that dicescope writes, so that it knows which it may replace.
//!
//! The signature holds a checksum of the rest. A file that someone has edited since is their work,
//! and no longer counts as ours.

const PNG_START: &[u8] = b"\x89PNG";
/// The bytes of the chunk that ends every PNG.
const PNG_END: usize = 12;

/// A PNG, SVG or HTML file with our signature just before its end.
pub fn signed(file: &[u8]) -> Vec<u8> {
    let (body, end) = file.split_at(start_of_end(file));
    [body, &signature(file), end].concat()
}

/// Whether `file` is just as [`signed`] made it.
pub fn is_ours(file: &[u8]) -> bool {
    // Every signature for one kind of file has the same length.
    let end = start_of_end(file);
    let Some(start) = end.checked_sub(signature(file).len()) else { return false };
    signed(&[&file[..start], &file[end..]].concat()) == file
}

/// Where the last chunk or the last closing tag starts.
fn start_of_end(file: &[u8]) -> usize {
    if file.starts_with(PNG_START) {
        return file.len().saturating_sub(PNG_END);
    }
    file.windows(2).rposition(|pair| pair == b"</").unwrap_or(file.len())
}

fn signature(file: &[u8]) -> Vec<u8> {
    let words = format!("Made by dicescope, CRC-32 {:08x}", crc32fast::hash(file));
    if !file.starts_with(PNG_START) {
        return format!("<!-- {words} -->\n").into_bytes();
    }
    // A chunk is the length of its data, its kind, the data, and a checksum of the last two.
    let data = format!("Comment\0{words}");
    let chunk = format!("tEXt{data}").into_bytes();
    let (length, checksum) = (data.len() as u32, crc32fast::hash(&chunk));
    [&length.to_be_bytes()[..], &chunk, &checksum.to_be_bytes()].concat()
}
