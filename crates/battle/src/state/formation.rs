//! B1, B2: how a unit's bases stand.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::geometry::{Facing, Footprint, Inches, Place, Point};

/// B1
pub const BASE_WIDTH: Inches = Inches::millimetres(40);
/// B1
pub const BASE_DEPTH: Inches = Inches::millimetres(20);
/// B2
pub const MOST_BASES: u8 = 8;
/// B2
pub const MOST_WIDE: u8 = 5;

/// A number of bases in ranks of `width`. The rear rank may be short; the footprint is the whole rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Formation {
    pub bases: u8,
    pub width: u8,
}

impl Formation {
    pub const fn new(bases: u8, width: u8) -> Formation {
        Formation { bases, width }
    }

    /// One rank of up to five bases, or else two as even as may be.
    pub const fn usual(bases: u8) -> Formation {
        Formation::new(bases, if bases > MOST_WIDE { bases.div_ceil(2) } else { bases })
    }

    /// B2
    pub fn is_legal(self) -> bool {
        self.bases <= MOST_BASES && (1..=self.widest()).contains(&self.width)
    }

    /// B2: with only `bases` left. The rear rank goes first.
    #[must_use]
    pub fn reduced_to(self, bases: u8) -> Formation {
        Formation::new(bases, self.width.min(bases))
    }

    pub fn widest(self) -> u8 {
        self.bases.min(MOST_WIDE)
    }

    pub fn ranks(self) -> u8 {
        self.bases.div_ceil(self.width.max(1))
    }

    pub fn frontage(self) -> Inches {
        BASE_WIDTH * self.width.into()
    }

    pub fn depth(self) -> Inches {
        BASE_DEPTH * self.ranks().into()
    }

    pub fn footprint(self, place: Place) -> Footprint {
        let (width, depth) = (self.frontage().microns(), self.depth().microns());
        Footprint::new(place.at.vector(), place.facing.forward(), width / 2.0, depth / 2.0)
    }

    /// The place that puts the centre of the front edge at `front`.
    pub fn behind(self, front: Point, facing: Facing) -> Place {
        Place::new(front, facing).advanced(-self.depth() / 2)
    }

    /// Each base within the unit's footprint, rank by rank from the front left. With it comes whether it stands in
    /// front of a gap in the rear rank.
    pub fn each_base(self, unit: Footprint) -> impl Iterator<Item = (Footprint, bool)> {
        let (width, depth) = (BASE_WIDTH.microns(), BASE_DEPTH.microns());
        let base = Footprint::new(unit.centre, unit.forward, width / 2.0, depth / 2.0);
        let (files, ranks) = (self.width.max(1), self.ranks());
        let in_rear = self.bases - ranks.saturating_sub(1) * files;
        let rear = (files - in_rear) / 2..(files - in_rear) / 2 + in_rear;
        (0..self.bases).map(move |number| {
            let rank = number / files;
            let file = number % files + if rank + 1 == ranks { rear.start } else { 0 };
            let right = (f64::from(file) + 0.5) * width - unit.half_width;
            let centre = unit.spot(right, unit.half_depth - (f64::from(rank) + 0.5) * depth);
            (Footprint { centre, ..base }, rank + 2 == ranks && !rear.contains(&file))
        })
    }
}
