//! Lays a chart out: title, axes, bars or outlines, bells and legend.

use super::{
    Chart,
    markup::{INKS, MUTED, Svg, TEXT, polyline, rectangle},
};
use crate::{
    distribution::{
        Distribution,
        bins::{Bins, Extent, Fit},
        lenses::Mode,
    },
    language::{Wording, t, text},
    report::{
        axis::{self, Scale, Unit},
        number, short_name,
    },
};

const WIDTH: f64 = 900.0;
const LEFT: f64 = 100.0;
const PLOT_WIDTH: f64 = 765.0;
const TOP: f64 = 92.0;
const BOTTOM: f64 = 452.0;
const LEGEND_LINE: f64 = 24.0;
/// However many sums there are, a chart has no more bars than this, so files stay small.
const MAX_BARS: usize = 130;
/// Several series get bars side by side up to this many bars, and outlines beyond.
const MAX_GROUPED_BARS: usize = 84;
const CURVE_POINTS: usize = 200;
const BELL: &str = "#c2410c";

struct Plot<'a> {
    chart: Chart<'a>,
    fit: Fit,
    /// The bars of each series.
    heights: Vec<Vec<f64>>,
    scale: Scale,
    svg: Svg,
    legend_lines: usize,
}

pub fn draw(chart: &Chart) -> String {
    // Fonts, not terminals, show this text.
    let chart = Chart { wording: Wording { ascii: false, ..chart.wording }, ..*chart };
    let (series, wording) = (chart.series, chart.wording);
    let fit = Bins::fit(&Extent::of(series[0], series[1..].iter().copied()), MAX_BARS);
    let bars = |distribution| {
        (0..fit.count).map(|bar| chart.mode.bar(distribution, fit.bins.sums(bar as i128))).collect()
    };
    let heights: Vec<Vec<f64>> = series.iter().copied().map(bars).collect();
    let curves: Vec<Vec<f64>> =
        series.iter().filter_map(|series| curve(&chart, series, fit)).collect();
    let crests = curves.iter().map(|curve| curve.iter().copied().fold(f64::MIN, f64::max));
    let all = heights.iter().flatten().copied().chain(crests);
    let scale = Scale::new(all, chart.log, Unit::Percent, (BOTTOM - TOP) as usize, 50);

    let names: Vec<String> =
        series.iter().map(|series| short_name(series.pool(), 40, wording)).collect();
    let title = chart.title.map_or_else(
        || t!(wording, "chart-title", count = names.len(), dice = names.join(", ")),
        String::from,
    );
    let lines = series.len() + usize::from(chart.bell) + usize::from(chart.question.is_some());
    let svg = Svg::new(WIDTH, BOTTOM + 84.0 + LEGEND_LINE * lines as f64, &title);
    let mut plot = Plot { chart, fit, heights, scale, svg, legend_lines: 0 };
    plot.titles(&title);
    plot.question();
    plot.axes();
    (0..series.len()).for_each(|index| plot.series(index, &names[index]));
    plot.bells(&curves);
    plot.svg.finish()
}

/// The heights of the normal curve, evenly across the plot.
fn curve(chart: &Chart, series: &Distribution, Fit { bins, count, .. }: Fit) -> Option<Vec<f64>> {
    let bell = series.summary().bell.as_ref().filter(|_| chart.bell)?;
    let span = bins.span() as f64;
    let heights = (0..=CURVE_POINTS).map(|point| {
        let offset =
            span * count as f64 * point as f64 / CURVE_POINTS as f64 - bins.step as f64 / 2.0;
        chart.mode.curve(bell, bell.z(*bins.sums(0).start(), offset), span)
    });
    Some(heights.collect())
}

impl Plot<'_> {
    fn has_outlines(&self) -> bool {
        let series = self.chart.series.len();
        series > 1 && series * self.fit.count > MAX_GROUPED_BARS
    }

    fn bar_width(&self) -> f64 {
        PLOT_WIDTH / self.fit.count as f64
    }

    /// Where `sum` plus so many steps is.
    fn x(&self, sum: i128, steps: f64) -> f64 {
        let bins = self.fit.bins;
        let offset = (sum - bins.first()) as f64 + (steps + 0.5) * bins.step as f64;
        LEFT + offset / bins.span() as f64 * self.bar_width()
    }

    fn y(&self, height: f64) -> f64 {
        BOTTOM - self.scale.place(height)
    }

    fn titles(&mut self, title: &str) {
        let (wording, size) = (self.chart.wording, self.fit.bins.size);
        let font = (1400.0 / text::width(title) as f64).clamp(14.0, 24.0).floor();
        self.svg.text((30.0, 42.0), "start", font, TEXT, &text::cut(title, 100, "…"));
        let mut notes = Vec::new();
        if let [only] = self.chart.series {
            notes.push(only.pool().in_words(wording));
        }
        if size > 1 {
            notes.push(t!(wording, "sums-per-bar", count = size));
        }
        self.svg.text((30.0, 67.0), "start", 15.0, MUTED, &text::cut(&notes.join(" · "), 100, "…"));
    }

    fn axes(&mut self) {
        let wording = self.chart.wording;
        for (units, label) in &self.scale.ticks {
            let y = BOTTOM - *units as f64;
            let colour = if *units == 0 { TEXT } else { "#d5dae0" };
            self.svg.line(&format!("M{LEFT} {y}h{PLOT_WIDTH}"), colour, 1.0, "none");
            self.svg.text((LEFT - 8.0, y + 5.0), "end", 14.0, TEXT, label);
        }
        let Fit { bins, count, .. } = self.fit;
        let (low, high) = (bins.first(), i128::from(*bins.sums(count as i128 - 1).end()));
        let pixels = 9.0 * low.to_string().len().max(high.to_string().len()) as f64 + 14.0;
        for sum in axis::whole_ticks(low, high, pixels / self.bar_width() * bins.span() as f64) {
            let x = self.x(sum, 0.0);
            self.svg.line(&format!("M{x:.1} {BOTTOM}v5"), TEXT, 1.0, "none");
            self.svg.text((x, BOTTOM + 22.0), "middle", 14.0, TEXT, &sum.to_string());
        }
        self.svg.text(
            (LEFT + PLOT_WIDTH / 2.0, BOTTOM + 48.0),
            "middle",
            16.0,
            TEXT,
            &t!(wording, "sum"),
        );
        let mut label = match self.chart.mode {
            Mode::Exactly => t!(wording, "chance"),
            Mode::AtLeast => t!(wording, "chance-at-least"),
            Mode::AtMost => t!(wording, "chance-at-most"),
        };
        if self.chart.log {
            label = format!("{label} · {}", t!(wording, "log-scale"));
        }
        self.svg.upright((28.0, (TOP + BOTTOM) / 2.0), 16.0, &label);
    }

    /// Writes a line of the legend, and gives the height of its sample.
    fn legend(&mut self, label: &str) -> f64 {
        let y = BOTTOM + 76.0 + LEGEND_LINE * self.legend_lines as f64;
        self.legend_lines += 1;
        self.svg.text((LEFT + 48.0, y + 5.0), "start", 14.0, TEXT, &text::cut(label, 90, "…"));
        y
    }

    fn question(&mut self) {
        let Some(question) = self.chart.question else { return };
        let (wording, (low, high)) = (self.chart.wording, question.sums().into_inner());
        let [left, right] = [self.x(low.into(), -0.5), self.x(high.into(), 0.5)]
            .map(|x| x.clamp(LEFT, LEFT + PLOT_WIDTH));
        let answer = number::equation(&self.chart.series[0].probability(low..=high), 56, wording);
        let y = self.legend(&format!("P({}) = {answer}", question.formula(&t!(wording, "sum"))));
        let band = rectangle(left, TOP, right - left, BOTTOM - TOP)
            + &rectangle(LEFT, y - 8.0, 38.0, 16.0);
        self.svg.area(&band, "#fbeec1", "#c9a227");
    }

    fn series(&mut self, index: usize, name: &str) {
        let (all, wording) = (self.chart.series, self.chart.wording);
        let moments = &all[index].summary().moments;
        let (mean, sd) = (number::brief(moments.mean.as_relaxed()), number::brief(&moments.sd()));
        let sample = self.legend(&t!(wording, "legend", dice = name, mean = mean, sd = sd));
        let (ink, slot) = (&INKS[index], self.bar_width());
        let tops = (self.heights[index].iter().enumerate())
            .map(|(bar, &height)| (LEFT + bar as f64 * slot, self.y(height), height));

        if self.has_outlines() {
            let steps = polyline(tops.flat_map(|(x, y, _)| [(x, y), (x + slot, y)]));
            return self.svg.line(
                &format!("{steps}M{LEFT} {sample}h38"),
                ink.line,
                2.2,
                ink.dashes,
            );
        }
        let room = (slot * 0.8).min(120.0);
        let width = room / all.len() as f64;
        let inset = (slot - room) / 2.0 + index as f64 * width;
        let bars = tops
            .filter(|(.., height)| height.is_finite())
            .map(|(x, y, _)| rectangle(x + inset, y, width, BOTTOM - y));
        let path = bars.collect::<String>() + &rectangle(LEFT, sample - 8.0, 38.0, 16.0);
        let fill = self.svg.fill(index);
        self.svg.area(&path, &fill, ink.line);
    }

    fn bells(&mut self, curves: &[Vec<f64>]) {
        if !self.chart.bell {
            return;
        }
        let id = if curves.is_empty() { "no-bell" } else { "normal-curve" };
        let sample = self.legend(&t!(self.chart.wording, id));
        for curve in curves {
            let x = |point: usize| LEFT + PLOT_WIDTH * point as f64 / CURVE_POINTS as f64;
            let points =
                curve.iter().enumerate().map(|(point, &height)| (x(point), self.y(height)));
            let path = format!("{}M{LEFT} {sample}h38", polyline(points));
            if self.has_outlines() {
                self.svg.line(&path, TEXT, 0.7, "none");
            } else {
                // The white edge keeps the curve clear of dark bars, in grey too.
                self.svg.line(&path, "white", 4.0, "none");
                self.svg.line(&path, BELL, 1.8, "none");
            }
        }
    }
}
