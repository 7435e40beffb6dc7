//! The question language, and answering it.
