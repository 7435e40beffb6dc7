//! The die editor: the faces as bars to raise and lower, while the sum's histogram follows.

use std::{collections::BTreeMap, ops::RangeInclusive};

use dashu_int::UBig;
use ratatui::layout::Rect;

use super::ShapeView;
use crate::{
    count::log2,
    dice::{Die, Pool},
    explorer::{
        canvas::{Canvas, Target, span},
        keys::{Key, Rank},
        layout::TakeFromEdge,
        session::Session,
        theme::{MUTED, PLAIN},
        views::{Control, on},
        widgets::plot::Plot,
    },
    figure::{Figure, Mark, Ruler, Series, bins::Extent},
    language::t,
};

const MAX_FACES: u64 = 20;

/// The ready-made dice, each with the message that names it.
const PRESETS: [(&str, &str); 5] = [
    ("d6", "preset-fair"),
    ("d{0,1}", "preset-coin"),
    ("d{1..5,6:3}", "preset-loaded"),
    ("d{1:16,2:8,3:4,4:2,5,6}", "preset-skewed"),
    ("d{1:8,2:2,3,4,5:2,6:8}", "preset-u-shaped"),
];

/// A face stays in the editor at weight 0, so that it can be raised again.
type EditedFaces = Vec<(i64, UBig)>;

pub struct Editor {
    faces: EditedFaces,
    chosen: usize,
}

pub fn keys() -> Vec<Control> {
    let edit = |key, help, hint, change: fn(&mut Editor, &mut Session)| {
        on(key, help, hint, move |view: &mut ShapeView, session| {
            view.editor.iter_mut().for_each(|editor| change(editor, session))
        })
    };
    let close = |view: &mut ShapeView, _: &mut Session| view.editor = None;
    vec![
        edit(Key::Left, "key-face", "hint-face", |it, _| it.choose(it.chosen.saturating_sub(1))),
        edit(Key::Right, "key-face", "hint-face", |it, _| it.choose(it.chosen + 1)),
        edit(Key::Char('+'), "key-heavier", "hint-weight", |it, session| it.weigh(true, session)),
        edit(Key::Char('-'), "key-lighter", "hint-weight", |it, session| it.weigh(false, session)),
        edit(Key::Char('['), "key-preset", "hint-preset", |it, session| it.turn(-1, session)),
        edit(Key::Char(']'), "key-preset", "hint-preset", |it, session| it.turn(1, session)),
        on(Key::Esc, "key-edit-done", "hint-done", close).rank(Rank::Exit),
    ]
}

/// With the gaps between them, if those are few.
fn faces_of(die: &Die) -> EditedFaces {
    let mut faces: BTreeMap<i64, UBig> =
        die.faces().map(|(face, weight)| (face, weight.clone())).collect();
    if die.highest().abs_diff(die.lowest()) < MAX_FACES {
        (die.lowest()..die.highest()).for_each(|face| _ = faces.entry(face).or_default());
    }
    faces.into_iter().collect()
}

fn preset(index: usize) -> EditedFaces {
    let pool: Pool = PRESETS[index].0.parse().expect("the presets are dice");
    faces_of(pool.first().base())
}

impl Editor {
    /// The editor for the first die, or a notice if that has too many faces.
    pub fn open(session: &mut Session) -> Option<Self> {
        let die = session.wanted().first().base();
        if die.face_count() > MAX_FACES {
            session.warn(t!(session.wording(), "too-many-faces", limit = MAX_FACES));
            return None;
        }
        Some(Self { faces: faces_of(die), chosen: 0 })
    }

    /// Whether the first die is still the one in the editor.
    pub fn edits(&self, session: &Session) -> bool {
        Die::weighted(&self.faces)
            .is_some_and(|die| die.runs() == session.wanted().first().base().runs())
    }

    pub fn choose(&mut self, face: usize) {
        self.chosen = face.min(self.faces.len() - 1);
    }

    fn weigh(&mut self, heavier: bool, session: &mut Session) {
        let mut faces = self.faces.clone();
        let weight = &mut faces[self.chosen].1;
        if heavier {
            *weight += 1u8;
        } else if !weight.is_zero() {
            *weight -= 1u8;
        }
        self.apply(faces, session);
    }

    fn preset(&self) -> Option<usize> {
        (0..PRESETS.len()).find(|&index| preset(index) == self.faces)
    }

    /// Goes round the presets. From any other die, it starts at the first.
    fn turn(&mut self, by: isize, session: &mut Session) {
        let turned =
            |index: usize| (index as isize + by).rem_euclid(PRESETS.len() as isize) as usize;
        self.apply(preset(self.preset().map_or(0, turned)), session);
    }

    fn apply(&mut self, faces: EditedFaces, session: &mut Session) {
        let Some(die) = Die::weighted(&faces) else {
            return session.warn(t!(session.wording(), "weight-needed"));
        };
        session.edit_dice(|group| group.die = die.clone());
        if *session.wanted().first().base() == die {
            self.faces = faces;
            self.choose(self.chosen);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        let wording = canvas.wording;
        let preset = self.preset().map(|index| format!(" · {}", t!(wording, PRESETS[index].1)));
        let title =
            [span(t!(wording, "title-editor"), PLAIN), span(preset.unwrap_or_default(), MUTED)];
        canvas.line(area.take_top(1), &title);

        // The bars stand on the faces' positions in the list, not on their values.
        let positions = 0..=self.faces.len() as i64 - 1;
        let plot = Plot::bare(area).clickable(|position| Target::Item(position as usize));
        let extent = Extent { all: positions.clone(), wanted: positions, step: 1 };
        let ruler = Ruler::over(&extent, None, plot.room());
        let weight = |positions: RangeInclusive<i64>| {
            let face = self.faces.get(*positions.start() as usize);
            face.map_or(UBig::ZERO, |(_, weight)| weight.clone())
        };
        // A little headroom lets a raised bar be seen to rise.
        let heaviest = self.faces.iter().map(|(_, weight)| log2(weight)).fold(2.0, f64::max);
        let mut series = Series::new(&ruler, |at| (log2(&weight(at)) - heaviest).exp2());
        series.label(|at| format!("×{}", weight(at)));
        let ticks = self.faces.iter().zip(0..).map(|((face, _), position)| Mark {
            place: ruler.place(position, 0.0),
            label: face.to_string(),
        });
        let mut figure = Figure::over(&ruler, wording);
        figure.x.ticks = ticks.collect();
        figure.y.holds.push(1.0);
        figure.point_at(self.chosen as i64, self.faces[self.chosen].0);
        figure.add_bars(series, None, wording);
        plot.draw(&figure, canvas);
    }
}
