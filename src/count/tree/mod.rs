//! Counts an expression of dice, whose leaves are flat sums.
