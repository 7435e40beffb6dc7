//! A test of fit in words, and the answer of `fit`.

mod observed;
pub mod reading;

use std::{
    io::{self, Write},
    sync::Arc,
};

pub use self::observed::{Observed, RollReport};
use super::{
    NAME_IN_A_TITLE,
    chart::Sheet,
    heading,
    json::{Json, Object},
    short_name,
    style::{Report, Style},
};
use crate::{
    dice::{Pool, Span},
    distribution::Distribution,
    language::{Wording, t, text},
    number::{self, grouped},
    tally::{
        Tally,
        fit::{Fit, FitMethod, LEAST_EXPECTED, SAMPLES},
    },
};

/// Floating point leaves p no more true digits than this.
const P_DIGITS: usize = 10;
const LINE: usize = 78;

pub fn chi_square(fit: &Fit) -> String {
    number::brief(&fit.chi_square)
}

/// p to so many significant digits. It is never 0.
fn p_to(fit: &Fit, digits: usize) -> String {
    if fit.log10_p > -300.0 {
        return number::float(fit.p(), digits);
    }
    number::from_logarithm(fit.log10_p, digits)
}

pub fn p(fit: &Fit) -> String {
    if fit.p() > 0.999 && fit.p() < 1.0 { ">0.999".into() } else { p_to(fit, 3) }
}

/// "31% of classes", or "1 class in 9,700".
pub fn how_often(fit: &Fit, wording: Wording) -> String {
    let percent = |percent: String| t!(wording, "classes-percent", percent = percent);
    match (&fit.method, fit.p()) {
        (FitMethod::Simulation { as_far: 0, .. }, _) => {
            t!(wording, "classes-fewer", count = grouped(SAMPLES as u64))
        }
        (_, 1.0..) if fit.chi_square.is_zero() => t!(wording, "classes-all"),
        (_, 0.995..) => t!(wording, "classes-nearly-all"),
        (_, p @ 0.0995..) => percent(format!("{:.0}%", p * 100.0)),
        (_, p @ 0.01..) => percent(format!("{:.1}%", p * 100.0)),
        (_, p @ 1e-6..) => {
            let unit = 10f64.powf(p.recip().log10().floor() - 1.0);
            let count = ((p.recip() / unit).round() * unit) as u64;
            t!(wording, "classes-one-in", count = grouped(count))
        }
        _ => t!(wording, "classes-fewer", count = grouped(1_000_000)),
    }
}

/// "Fair dice stray this far in 31% of classes."
pub fn verdict(fit: &Fit, pool: &Pool, wording: Wording) -> String {
    let id = if pool.is_weighted() { "verdict-weighted" } else { "verdict-fair" };
    t!(wording, id, classes = how_often(fit, wording))
}

/// Where the rolls came from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Thrower {
    People,
    Computer,
}

/// What may be made of it, which is never that the dice are fair.
pub fn advice(fit: &Fit, thrower: Thrower, wording: Wording) -> String {
    // With few rolls or few sums, a near-perfect match is common.
    let is_large = fit.df >= 4 && matches!(fit.method, FitMethod::Curve { .. });
    let id = match fit.p() {
        _ if fit.df == 0 => "advice-one-sum",
        0.995.. if is_large && thrower == Thrower::People => "advice-too-close",
        0.05.. => "advice-ordinary",
        0.001.. => "advice-unusual",
        _ if thrower == Thrower::Computer => "advice-loaded",
        _ => "advice-extreme",
    };
    t!(wording, id)
}

/// "χ² = 9.41, df = 8, p = 0.309".
pub fn statistics(fit: &Fit, wording: Wording) -> String {
    let id = match fit.method {
        FitMethod::Curve { .. } => "statistics-curve",
        FitMethod::Simulation { .. } => "statistics-simulated",
    };
    let p = p(fit);
    let p = p.strip_prefix('>').map_or_else(|| format!("= {p}"), |least| format!("> {least}"));
    t!(wording, id, chi = chi_square(fit), df = fit.df, p = p)
}

/// Where p came from, if there is more to say than that it is the χ² curve's.
fn method(fit: &Fit, wording: Wording) -> Option<String> {
    let FitMethod::Curve { ends } = &fit.method else {
        let samples = grouped(SAMPLES as u64);
        return Some(t!(wording, "method-simulation", least = LEAST_EXPECTED, samples = samples));
    };
    let pooled: Vec<String> = (ends.iter().filter(|end| end.start() < end.end()))
        .map(|end| number::range(Span::from(end.clone()).ends(), wording))
        .collect();
    let sums = pooled.join(", ");
    (!pooled.is_empty()).then(|| t!(wording, "method-pooled", sums = sums, least = LEAST_EXPECTED))
}

pub struct Tested {
    pub dice: Arc<Distribution>,
    pub tally: Tally,
    pub fit: Fit,
    /// How the rolls were read.
    pub account: String,
}

impl Tested {
    pub fn sheet(&self, wording: Wording) -> Sheet {
        let wording = wording.about(self.dice.pool());
        let (pool, rolls) = (self.dice.pool(), grouped(self.tally.rolls()));
        let dice = short_name(pool, NAME_IN_A_TITLE, wording);
        let title = t!(wording, "rolls-of", rolls = rolls, dice = dice);
        let caption = vec![verdict(&self.fit, pool, wording), statistics(&self.fit, wording)];
        Observed::of(&self.dice, &self.tally, wording).sheet(title, caption)
    }

    /// The hump of how far classes stray, with a mark under this one.
    fn hump(&self, wording: Wording) -> [String; 2] {
        const BARS: usize = 32;
        let spread = self.fit.spread(BARS);
        let hump = super::blocks::sparkline(&spread.heights);
        let (close, far) = (t!(wording, "stray-close"), t!(wording, "stray-far"));
        let indent = " ".repeat(text::width(&close) + 1 + spread.here.unwrap_or(BARS));
        let mark = if spread.here.is_some() { "▲" } else { "▶" };
        [format!("{close} {hump} {far}"), format!("{indent}{mark} {}", t!(wording, "stray-here"))]
            .map(|line| wording.plain(&line))
    }
}

impl Report for Tested {
    fn text(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let style = Style { wording: style.wording.about(self.dice.pool()), ..style };
        let (wording, fit, pool) = (style.wording, &self.fit, self.dice.pool());
        let wrapped = |paragraph: &str| text::wrap(paragraph, LINE).join("\n");
        writeln!(out, "{}\n{}\n", heading(pool, wording), wrapped(&self.account))?;
        Observed::of(&self.dice, &self.tally, wording).write(style, out)?;
        writeln!(out)?;
        let advice = wrapped(&advice(fit, Thrower::People, wording));
        // Dice with one sum can't stray, so there is no test to report.
        if fit.df == 0 {
            return writeln!(out, "{advice}");
        }
        writeln!(out, "{}\n{advice}\n", verdict(fit, pool, wording))?;
        writeln!(out, "  {}\n", self.hump(wording).join("\n  "))?;
        writeln!(out, "{}", statistics(fit, wording))?;
        method(fit, wording).map_or(Ok(()), |method| writeln!(out, "{}", wrapped(&method)))
    }

    fn json(&self, style: Style) -> Object<'_> {
        let (fit, digits) = (&self.fit, style.digits());
        let method = match fit.method {
            FitMethod::Curve { .. } => "chi-square",
            FitMethod::Simulation { .. } => "simulation",
        };
        let observed = Observed::of(&self.dice, &self.tally, style.wording);
        let object = Object::about(self.dice.pool())
            .with("rolls", self.tally.rolls())
            .with("rows", observed.rows())
            .with("chi_square", Json::Raw(number::significant(&fit.chi_square, digits.min(30))))
            .with("df", fit.df)
            .with("p", Json::Raw(p_to(fit, digits.min(P_DIGITS))))
            .with("method", method);
        observed.finish(object, style)
    }
}
