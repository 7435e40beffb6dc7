//! The upper tail of the χ² curve, in logarithms so that it never underflows.
//!
//! With x = χ²/2 and a = df/2 the tail is a finite sum, Σ e⁻ˣ xᵏ / Γ(k + 1) over
//! k = a − 1, a − 2, … down to 0 or ½. An odd df adds both tails of the normal curve beyond χ.

use std::f64::consts::{LN_2, LN_10};

use crate::distribution::normal::log_cumulative;

pub fn log10_tail(chi_square: f64, df: usize) -> f64 {
    let x = chi_square / 2.0;
    if x <= 0.0 {
        return 0.0;
    }
    let powers = (1..=df / 2).map(|step| df as f64 / 2.0 - step as f64);
    let terms = powers.map(|k| k * x.ln() - x - libm::lgamma(k + 1.0));
    let normal_tails = (df % 2 == 1).then(|| LN_2 + log_cumulative(-chi_square.sqrt()));
    let terms: Vec<f64> = terms.chain(normal_tails).collect();
    let largest = terms.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    let scaled: f64 = terms.iter().map(|term| (term - largest).exp()).sum();
    ((largest + scaled.ln()) / LN_10).min(0.0)
}
