//! The upper tail of the χ² curve, in logarithms so that it never underflows.
//!
//! With x = χ²/2 and a = df/2 the tail is a finite sum, Σ e⁻ˣ xᵏ / Γ(k + 1) over
//! k = a − 1, a − 2, … down to 0 or ½. An odd df adds erfc √x.

use std::f64::consts::{LN_10, PI};

pub fn log10_tail(chi_square: f64, df: usize) -> f64 {
    let x = chi_square / 2.0;
    if x <= 0.0 {
        return 0.0;
    }
    let powers = (1..=df / 2).map(|step| df as f64 / 2.0 - step as f64);
    let terms = powers.map(|k| k * x.ln() - x - libm::lgamma(k + 1.0));
    let terms: Vec<f64> = terms.chain((df % 2 == 1).then(|| ln_erfc_of_root(x))).collect();
    let largest = terms.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    let scaled: f64 = terms.iter().map(|term| (term - largest).exp()).sum();
    ((largest + scaled.ln()) / LN_10).min(0.0)
}

fn ln_erfc_of_root(x: f64) -> f64 {
    if x < 600.0 {
        return libm::erfc(x.sqrt()).ln();
    }
    let series = 1.0 - 0.5 / x + 0.75 / x.powi(2) - 1.875 / x.powi(3);
    series.ln() - x - (PI * x).ln() / 2.0
}
