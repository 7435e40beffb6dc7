//! Observed counts: reading them, and how well they fit.
