//! The orderings of a roll, n! / (a! · b! · …), and how many unordered rolls there are.

use dashu_int::UBig;

/// An upper bound on the unordered rolls of `dice` dice with `faces` faces.
pub fn multisets(dice: f64, faces: f64) -> f64 {
    /// Far past any limit, yet small enough that products of it stay finite.
    const COUNTLESS: f64 = 1e30;

    if dice <= 1.0 || faces <= 1.0 {
        return if dice < 1.0 { 1.0 } else { faces };
    }
    let log = libm::lgamma(dice + faces) - libm::lgamma(dice + 1.0) - libm::lgamma(faces);
    // For a huge die the logarithms lose their precision. There are always at least as many rolls
    // as with one die, or with two faces.
    log.exp().max(faces).max(dice + 1.0).min(COUNTLESS)
}

/// The ways to order things of which `times[i]` are alike.
///
/// It multiplies out the prime factors, which for thousands of dice is far quicker than
/// dividing factorials.
pub fn multinomial(times: &[u64]) -> UBig {
    if times.len() < 2 {
        return UBig::ONE;
    }
    let n: u64 = times.iter().sum();
    let repeated: Vec<u64> = times.iter().copied().filter(|&times| times > 1).collect();
    let mut words = Vec::new();
    let mut word = 1u64;
    for prime in primes(n as usize) {
        let below: u64 = repeated.iter().map(|&times| power_in_factorial(prime, times)).sum();
        for _ in below..power_in_factorial(prime, n) {
            word = word.checked_mul(prime).unwrap_or_else(|| {
                words.push(word);
                prime
            });
        }
    }
    words.push(word);
    product(&words)
}

/// Legendre's formula.
fn power_in_factorial(prime: u64, mut n: u64) -> u64 {
    let mut power = 0;
    while n >= prime {
        n /= prime;
        power += n;
    }
    power
}

fn primes(limit: usize) -> Vec<u64> {
    let mut composite = vec![false; limit + 1];
    for n in 2..=limit.isqrt() {
        if !composite[n] {
            (n * n..=limit).step_by(n).for_each(|multiple| composite[multiple] = true);
        }
    }
    (2..=limit).filter(|&n| !composite[n]).map(|n| n as u64).collect()
}

fn product(words: &[u64]) -> UBig {
    if words.len() <= 16 {
        return words.iter().fold(UBig::ONE, |product, &word| product * word);
    }
    let (left, right) = words.split_at(words.len() / 2);
    product(left) * product(right)
}
