//! Opens the explorer.

use super::failure::Failure;
use crate::{
    explorer::{self, Options, Start},
    language::t,
};

pub fn open(start: Start, options: Options) -> Result<(), Failure> {
    explorer::run(start, options)
        .map_err(|cause| Failure::Other(t!(options.wording, "terminal-failed", cause = cause)))
}
