//! Writes a file whole or not at all.

use std::{
    fs,
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

use tempfile::NamedTempFile;

/// Every draft that was begun. A signal runs no destructors, so it needs this list.
static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Deletes every unfinished file, and then calls `end`, during which no other can be begun.
pub fn discard_drafts<T>(end: impl FnOnce() -> T) -> T {
    let drafts = drafts();
    for draft in drafts.iter() {
        let _ = fs::remove_file(draft);
    }
    end()
}

/// Writes `path`, replacing it only once the new contents are safely on disk.
pub fn replace(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let existing = match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        found => Some(found?),
    };
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        // A device or a pipe can't be replaced, only written to.
        return write(&mut fs::OpenOptions::new().write(true).open(path)?);
    }
    if existing.as_ref().is_some_and(|existing| existing.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    // A link keeps pointing where it did, even at nothing yet. A circle of links failed above.
    let mut path = path.to_owned();
    while let Ok(target) = fs::read_link(&path) {
        path.pop();
        path.push(target);
    }
    let draft = draft(path.parent().unwrap_or(Path::new("")), write)?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.persist(&path).map(drop).map_err(|failed| failed.error)
}

/// A finished file in `folder` that has no name yet. It is deleted if it never gets one.
pub fn draft(
    folder: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<NamedTempFile> {
    let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
    // Made this way, the file gets the usual permissions, and errors don't name it.
    let create = |path: &Path| fs::OpenOptions::new().write(true).create_new(true).open(path);
    let mut drafts = drafts();
    let file = tempfile::Builder::new().prefix(".dicescope-").make_in(folder, create)?;
    drafts.push(file.path().to_owned());
    drop(drafts);
    let mut out = BufWriter::new(file.as_file());
    write(&mut out)?;
    out.flush()?;
    drop(out);
    match file.as_file().sync_all() {
        Err(error) if !is_unsupported(&error) => Err(error),
        _ => Ok(file),
    }
}

/// Whether a file system, such as a network share, has only said that it can't be asked to sync.
fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    let codes = [rustix::io::Errno::NOTSUP, rustix::io::Errno::NOTTY].map(|it| it.raw_os_error());
    // ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
    #[cfg(not(unix))]
    let codes = [1, 50];
    matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
        || error.raw_os_error().is_some_and(|code| codes.contains(&code))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(unix)]
    fn only_a_real_failure_to_sync_fails_a_save() {
        use rustix::io::Errno;
        let unsupported = |code: Errno| is_unsupported(&code.into());
        assert!([Errno::NOTSUP, Errno::NOSYS, Errno::INVAL].into_iter().all(unsupported));
        assert!(![Errno::IO, Errno::NOSPC, Errno::DQUOT].into_iter().any(unsupported));
    }

    #[test]
    fn a_failed_write_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("chart.svg");
        replace(&path, |out| out.write_all(b"old")).unwrap();
        let result = replace(&path, |out| {
            out.write_all(&[0; 100_000])?;
            Err(io::ErrorKind::StorageFull.into())
        });
        assert!(result.is_err());
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
