//! No file is replaced unless dicescope wrote what it holds.

use std::fs;

use super::{command, outcome, words};

#[test]
fn a_file_is_replaced_only_if_it_is_as_we_wrote_it_or_the_user_insists() {
    for (line, name, is_redrawn) in [
        ("plot 2d6 -o", "a.svg", true),
        ("plot 2d6 --size 500x400 -o", "a.png", true),
        ("sweep d6 --to 3 -o", "a.svg", true),
        ("fit d2 --counts 30,40 -o", "a.svg", true),
        ("lesson seven --worksheet", "a.html", true),
        ("code python -o", "mine.py", false),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(name);
        let run = |flags: &[&str]| outcome(command().args(words(line)).arg(&path).args(flags));
        assert_eq!(run(&[]).0, 0, "{line}");
        assert_eq!(run(&[]).0, if is_redrawn { 0 } else { 2 }, "{line}");

        let mut edited = fs::read(&path).unwrap();
        edited[100] ^= 1;
        for theirs in [edited, b"My own work".to_vec(), b"\x89PNG".to_vec()] {
            fs::write(&path, &theirs).unwrap();
            let (status, _, error) = run(&[]);
            assert!(status == 2 && error.contains("--force"), "{line}: {error}");
            assert_eq!(fs::read(&path).unwrap(), theirs);
        }
        assert_eq!(run(&["--force"]).0, 0, "{line}");
        assert!(fs::read(&path).unwrap().len() > 100);
    }
}

#[test]
fn a_signed_picture_is_still_a_picture() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.png");
    outcome(command().args(words("plot 2d6 --size 500x400 -o")).arg(&path));
    assert_eq!(tiny_skia::Pixmap::load_png(path).unwrap().width(), 500);
}
