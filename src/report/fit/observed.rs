//! Some rolls beside the exact chances: as a figure, and as the table that `roll` and `fit` share.

use std::{
    io::{self, Write},
    ops::RangeInclusive,
};

use crate::{
    distribution::Distribution,
    figure::{
        Figure, Room, Ruler, Series, Shape, Tone,
        bins::{Extent, union},
    },
    language::{Wording, t},
    number::{self, Readout, grouped},
    question::{Answer, Verdict},
    report::{
        NAME_IN_A_LEGEND,
        chart::{self, Sheet},
        columns, heading,
        json::{Json, Object},
        short_name,
        style::{Report, Style},
    },
    tally::Tally,
};

/// With the chances hidden, so few sums are all shown. Of more, only those that were rolled are.
const ALL_SUMS: usize = 40;
/// With more sums than this, text leaves out the two ends that were never rolled.
const ALL_ROWS: usize = 120;

#[derive(Clone, Copy)]
pub struct Observed<'a> {
    pub dice: &'a Distribution,
    pub tally: &'a Tally,
    /// Whether nothing may depend on the exact chances.
    pub hidden: bool,
    pub pin: Option<&'a Distribution>,
    pub cursor: Option<i64>,
    /// The answer to a question about sums alone.
    pub asked: Option<&'a Answer>,
    /// What the legend calls the rolls, and the pin, if not by their usual names.
    pub names: [Option<&'a str>; 2],
    pub wording: Wording,
}

impl<'a> Observed<'a> {
    pub fn of(dice: &'a Distribution, tally: &'a Tally, wording: Wording) -> Self {
        let (hidden, pin, cursor, asked, names) = Default::default();
        Self { dice, tally, hidden, pin, cursor, asked, names, wording }
    }

    /// The sums on the axis. With the chances hidden, their bulk would give its middle away.
    pub fn extent(&self) -> Extent {
        let extent = Extent::of(self.dice, self.pin.filter(|_| !self.hidden));
        let wanted = match self.tally.range() {
            Some(rolled) if !self.hidden => union(&extent.wanted, &rolled),
            Some(rolled) if self.dice.sum_count() > ALL_SUMS => rolled,
            _ if self.hidden => self.dice.range(),
            _ => extent.wanted,
        };
        Extent { wanted, ..extent }
    }

    pub fn figure(&self, room: Room) -> Figure {
        self.figure_on(Ruler::over(&self.extent(), self.cursor, room))
    }

    pub fn figure_on(&self, ruler: Ruler) -> Figure {
        let (Self { dice, tally, .. }, wording) = (*self, self.wording);
        // As with the exact chances, a bar of several sums shows their mean.
        let share = |sums: RangeInclusive<i64>| match tally.count_in(sums.clone()) {
            0 => f64::NEG_INFINITY,
            count => tally.share(count).to_f64() / dice.sums_in(sums).len().max(1) as f64,
        };
        let name = self.names[0].map_or_else(|| t!(wording, "observed"), Into::into);
        let mut observed = Series::new(&ruler, share).named(name);
        if ruler.bins.size == 1 {
            observed.label(|sums| grouped(tally.count_in(sums)));
        }
        if let Some(answer) = self.asked {
            self.light(&mut observed, answer);
        }
        let mut figure = Figure::over(&ruler, wording);
        figure.y.title = t!(wording, "relative-frequency");
        self.cursor.inspect(|sum| figure.point_at(*sum, sum));
        let expected = || Series::means(dice, &ruler).named(t!(wording, "expected"));
        figure.add_bars(observed, (!self.hidden).then(expected), wording);
        // A third shape has no room for bars, so a line marks the top of each.
        if let Some(pin) = self.pin.filter(|_| !self.hidden) {
            let name = short_name(pin.pool(), NAME_IN_A_LEGEND, wording);
            let tops = Shape::tops(&Series::means(pin, &ruler).bars());
            figure.add(tops, Tone::Ink, self.names[1].unwrap_or(&name));
        }
        figure
    }

    /// Lights each bar by the share of its rolls that are hits, and says in the legend how many are.
    fn light(&self, observed: &mut Series, answer: &Answer) {
        let is_hit = |sum: &i64| answer.judge(&[], *sum) == Verdict::Hit;
        let tally = self.tally;
        let hits: Tally = tally.counts().filter(|(sum, _)| is_hit(sum)).collect();
        for column in &mut observed.columns {
            let sums = &column.sums;
            column.lit = match tally.count_in(sums.clone()) {
                0 => f64::from(is_hit(sums.start()) && is_hit(sums.end())),
                rolls => hits.count_in(sums.clone()) as f64 / rolls as f64,
            };
        }
        if !tally.is_empty() {
            let share = tally.share(hits.rolls()).percent(number::PLACES);
            let [hits, rolls] = [hits.rolls(), tally.rolls()].map(grouped);
            observed.lit_name =
                t!(self.wording, "rolled-asked", hits = hits, rolls = rolls, share = share);
        }
    }

    pub fn sheet(&self, title: String, caption: Vec<String>) -> Sheet {
        let figure = Self { cursor: None, asked: None, ..*self }.figure(chart::room(None, 1));
        Sheet { caption, ..Sheet::of(title, figure) }
    }

    /// How often the dice make `sum` on average, in as many rolls.
    pub fn expected(self, sum: i64) -> String {
        match self.hidden {
            true => "?".into(),
            false => number::expected(&self.tally.expected(self.dice, self.dice.row_of(sum))),
        }
    }

    /// Writes the table, an empty line, and what the table leaves out.
    pub fn write(self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let Self { dice, tally, wording, .. } = self;
        let rolled = tally.range().filter(|_| dice.sum_count() > ALL_ROWS).unwrap_or(dice.range());
        let shown = dice.nearest_sum(*rolled.start())..=dice.nearest_sum(*rolled.end());
        let cells = |sum: i64| {
            let observed = tally.count_in(dice.row_of(sum));
            vec![
                wording.plain(&Readout::Sum.row(dice.row_of(sum))),
                observed.to_string(),
                self.expected(sum),
                style.percent(&tally.share(observed)),
                style.percent(&dice.probability(dice.row_of(sum))),
            ]
        };
        let mut widest =
            columns::widths(&[*shown.start(), dice.likeliest(), *shown.end()].map(cells));
        // The numbers of other rows may be a digit longer.
        widest.iter_mut().skip(1).for_each(|width| *width += 1);
        let titles = ["sum", "observed", "expected", "relative-frequency", "chance"];
        let titles = titles.map(|id| t!(wording, id)).to_vec();
        let rows = dice.sums_in(shown.clone()).map(cells);
        columns::stream(out, [titles].into_iter().chain(rows), &widest)?;
        writeln!(out)?;
        if shown != dice.range() {
            writeln!(out, "{}", t!(wording, "never-rolled"))?;
        }
        let [own, exact] = self.moments().unwrap_or_default();
        writeln!(out, "{own}  {exact}")
    }

    /// "The rolls: mean 3.58, σ 1.74", and the same of the dice, which are `?` if they are hidden.
    pub fn moments(self) -> Option<[String; 2]> {
        let say = |id, [mean, sd]: [String; 2]| t!(self.wording, id, mean = mean, sd = sd);
        let own = self.tally.mean_and_sd()?.map(|it| number::brief(&it));
        let exact = match (!self.hidden).then(|| self.dice.summary()) {
            Some(summary) => [&summary.moments.mean, &summary.sd].map(number::brief),
            None => ["?", "?"].map(String::from),
        };
        let id = if self.dice.pool().is_weighted() { "moments-exact" } else { "moments-fair" };
        Some([say("moments-own", own), say(id, exact)])
    }

    pub fn rows(self) -> Json<'a> {
        Json::list(self.dice.sums().map(move |sum| {
            Object::row(self.dice.row_of(sum))
                .with("observed", self.tally.count_in(self.dice.row_of(sum)))
                .with("expected", Json::Raw(self.expected(sum)))
        }))
    }

    /// Ends `object` with the rolls' own mean and σ.
    pub fn finish(self, object: Object<'a>, style: Style) -> Object<'a> {
        let [mean, sd] = self.tally.mean_and_sd().unwrap_or_default();
        object
            .with("observed_mean", style.decimal(&mean))
            .with("observed_sd", style.decimal(&sd))
            .with_cut_off(self.dice.pool())
    }
}

/// The answer of `roll`.
pub struct RollReport {
    pub dice: Distribution,
    pub tally: Tally,
    pub seed: u64,
}

impl Report for RollReport {
    fn text(&self, style: Style, out: &mut dyn Write) -> io::Result<()> {
        let (Self { dice, tally, seed }, wording) = (self, style.wording);
        writeln!(out, "{}", heading(dice.pool(), wording))?;
        writeln!(out, "{}\n", t!(wording, "rolled-with-seed", times = tally.rolls(), seed = seed))?;
        Observed::of(dice, tally, wording).write(style, out)?;
        tally.distance(dice).map_or(Ok(()), |distance| {
            writeln!(out, "{}", t!(wording, "distance-is", distance = style.percent(&distance)))
        })
    }

    fn json(&self, style: Style) -> Object<'_> {
        let observed = Observed::of(&self.dice, &self.tally, style.wording);
        let object = Object::about(self.dice.pool())
            .with("seed", self.seed.to_string())
            .with("times", self.tally.rolls())
            .with("rows", observed.rows());
        observed.finish(object, style)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::{count::Stop, dice::testing::pool, question::Question};

    #[test]
    fn a_bar_of_several_sums_is_lit_by_its_share_of_the_hits() {
        let dice = Arc::new(Distribution::of(&pool("d6")).unwrap());
        let tally: Tally = [(1, 1), (2, 2), (3, 5), (4, 3), (5, 1)].into_iter().collect();
        let ruler = Ruler::over(&Extent::of(&dice, []), None, Room::cells(2));
        for (typed, shares) in
            [(">=3", [0.625, 1.0]), ("even", [0.25, 0.75]), ("50%", [0.875, 1.0])]
        {
            let answer =
                typed.parse::<Question>().unwrap().answer(&dice, &Stop::default()).unwrap();
            let mut bars = Series::new(&ruler, |_| 1.0);
            Observed::of(&dice, &tally, Wording::default()).light(&mut bars, &answer);
            assert!(bars.columns.iter().map(|column| column.lit).eq(shares), "{typed}");
        }
    }
}
