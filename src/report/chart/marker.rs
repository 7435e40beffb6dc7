//! The shapes that tell lines apart without colour.

use super::drawing::{PagePoint, Path};

const RADIUS: f64 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    Disc,
    Square,
    Triangle,
    Diamond,
    Cross,
    InvertedTriangle,
}

impl Marker {
    pub fn around(self, (x, y): PagePoint) -> Path {
        // The corners are in radii, and are chosen to make the shapes look equally large.
        let polygon = |corners: &[PagePoint]| {
            Path::through(corners.iter().map(|(dx, dy)| (x + dx * RADIUS, y + dy * RADIUS)))
                .closed()
        };
        match self {
            Self::Disc => Path::disc((x, y), RADIUS),
            Self::Square => polygon(&[(-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)]),
            Self::Triangle => polygon(&[(0.0, -1.3), (1.2, 0.8), (-1.2, 0.8)]),
            Self::Diamond => polygon(&[(0.0, -1.3), (1.3, 0.0), (0.0, 1.3), (-1.3, 0.0)]),
            Self::InvertedTriangle => polygon(&[(0.0, 1.3), (-1.2, -0.8), (1.2, -0.8)]),
            Self::Cross => {
                let strokes = [[(-1.0, -1.0), (1.0, 1.0)], [(-1.0, 1.0), (1.0, -1.0)]];
                strokes.iter().map(|ends| polygon(ends)).collect()
            }
        }
    }
}
