//! Regular expressions, for text that is not worth a parser of its own.

/// The [`Regex`](regex_lite::Regex) of a constant pattern, which is compiled on first use.
macro_rules! regex {
    ($pattern:expr) => {{
        static COMPILED: std::sync::LazyLock<regex_lite::Regex> = std::sync::LazyLock::new(|| {
            regex_lite::Regex::new($pattern).expect("the pattern is a constant")
        });
        &*COMPILED
    }};
}

pub(crate) use regex;
