//! Every group's ragged chart, beside what they add up to.

use ratatui::layout::Rect;

use super::group_name;
use crate::{
    explorer::{
        canvas::{Canvas, Target, span},
        layout::{TakeFromEdge, window},
        theme::{ACCENT, MUTED, PLAIN},
        widgets::plot::Plot,
    },
    figure::{Figure, Ruler},
    language::{t, text},
    number,
    report::{
        chart::{self, MAX_PANELS, Panel},
        fit::Picture,
    },
    tally::{Group, Tallies, Tally},
};

/// The least columns and rows of a group's chart, with its name and the gap beside it.
const LEAST: (usize, usize) = (12, 4);

/// Takes the groups' charts off the left of `area`. The first `added` are in `together`.
pub fn draw(
    groups: &[Group],
    added: usize,
    together: Picture,
    canvas: &mut Canvas,
    area: &mut Rect,
) {
    let wall = area.take_left(usize::from(area.width) * 5 / 8);
    // The lowest chart of each column gets one more row, for the sums.
    let (width, height) = (usize::from(wall.width), usize::from(wall.height).saturating_sub(1));
    let (most_across, most_down) = ((width / LEAST.0).max(1), (height / LEAST.1).max(1));
    let rows_for = |across: usize| groups.len().div_ceil(across).min(most_down);
    // A chart looks best about three times as many columns wide as it is rows high.
    let size = |across: &usize| {
        let shown = groups.len().min(across * rows_for(*across));
        (shown, (width / across).min(3 * height / rows_for(*across)))
    };
    let across = (1..=most_across).max_by_key(size).unwrap_or(1);
    let (columns, rows) = (width / across, height / rows_for(across));
    let room = across * rows_for(across);
    let newest = (added < groups.len()).then(|| added - 1);
    let shown = window(groups.len(), room, newest.unwrap_or(0), room - 1);

    // The axis is that of all the groups, so that it stands still as they are added.
    let all = Tallies { groups: groups[shown.clone()].to_vec() }.together();
    let extent = Picture { tally: &all, pin: None, ..together }.extent();
    let ruler =
        Ruler::over(&extent, None, Plot::bare(wall.part(1, 0, columns.max(1) - 1, 1)).room());
    let figure = |group: &Group| {
        let picture = Picture { tally: &group.tally, hidden: true, cursor: None, ..together };
        picture.figure_on(ruler.clone())
    };
    let mut figures: Vec<Figure> = groups[shown.clone()].iter().map(figure).collect();
    Figure::share_scale(&mut figures);
    let count = figures.len();
    for (place, (index, mut figure)) in shown.zip(figures).enumerate() {
        let has_axis = place + across >= count;
        figure.x.ticks.retain(|_| has_axis);
        // The chart of all the groups has the legend.
        figure.layers.iter_mut().for_each(|layer| layer.name.clear());
        let height = rows + usize::from(has_axis);
        let mut cell =
            wall.part(place % across * columns, place / across * rows, columns.max(1) - 1, height);
        canvas.clickable(cell, Target::Group(index));
        let (mark, style) = match index + 1 {
            _ if Some(index) == newest => ("+ ", ACCENT.bold()),
            number if number > added => ("", MUTED),
            _ => ("", PLAIN),
        };
        let rolls = format!(" ({})", number::grouped(groups[index].tally.rolls()));
        let name = format!("{mark}{}", group_name(groups, index, canvas.wording));
        let mut label = vec![span(text::cut(&name, cell.width.into(), "…"), style)];
        if canvas.width(&label) + rolls.len() <= cell.width.into() {
            label.push(span(rolls, MUTED));
        }
        canvas.line(cell.take_top(1), &label);
        Plot::bare(cell).draw(&figure, canvas);
    }
}

/// A panel for each of the first groups, and one for all of them together.
pub fn panels(groups: &[Group], together: Picture) -> Vec<Panel> {
    let (groups, wording) = (&groups[..groups.len().min(MAX_PANELS - 1)], together.wording);
    let ruler = Ruler::over(&together.extent(), None, chart::room(None, groups.len() + 1));
    let tallies = || groups.iter().map(|group| &group.tally).chain([together.tally]);
    let figure =
        |tally| Picture { tally, cursor: None, asked: None, ..together }.figure_on(ruler.clone());
    let mut figures: Vec<Figure> = tallies().map(figure).collect();
    Figure::share_scale(&mut figures);
    let names = (0..groups.len()).map(|index| group_name(groups, index, wording));
    let headings = names.chain([t!(wording, "all-groups")]).zip(tallies());
    let heading =
        |(name, tally): (String, &Tally)| format!("{name} ({})", number::grouped(tally.rolls()));
    headings
        .map(heading)
        .zip(figures)
        .map(|(heading, figure)| Panel::headed(heading, figure))
        .collect()
}
