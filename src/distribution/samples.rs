//! Whole samples of rolls, drawn at random.
