//! B28, B29: believable ground for a table of any size, from a seed.

use michaelmas_dice::BotRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::enlist::stem;
use crate::geometry::{Facing, Footprint, Inches, Point, Polygon, Vector};
use crate::state::setup::{Aim, Edge, Ground, GroundKind, Post, Setup};

const INCH: f64 = Inches::new(1).microns();
const FULL_TABLE: f64 = 72.0 * 48.0;
/// Places tried for one piece before it is left out.
const TRIES: usize = 30;
/// No piece is added to a table that already has this many.
const CROWDED: usize = 80;

const HILLS: &[&str] =
    &["Gallows Hill", "the barrow", "Crow Hill", "the long down", "Hare Knoll", "the sheepwalk", "Cold Ridge"];
const WOODS: &[&str] =
    &["the oak wood", "Monk's Wood", "the coppice", "the beech hanger", "Boar Wood", "the thicket", "Ash Holt"];
const MARSHES: &[&str] = &["the fen", "Heron Marsh", "the water meadow", "the reed beds", "Black Moss", "the mire"];
const BUILDINGS: &[&str] = &["the farmstead", "the tithe barn", "the wayside chapel", "the mill", "the croft"];

/// The kind of country that a battle is fought in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Landscape {
    #[default]
    Plain,
    Hills,
    Forest,
    Marsh,
    Mountains,
}

/// How many of each piece a 6' x 4' table has on average.
struct Mix {
    hills: f64,
    woods: f64,
    marshes: f64,
    farms: f64,
    rivers: f64,
    /// The share of hills that have a higher summit.
    summits: f64,
}

impl Landscape {
    pub const ALL: [Landscape; 5] =
        [Landscape::Plain, Landscape::Hills, Landscape::Forest, Landscape::Marsh, Landscape::Mountains];

    fn mix(self) -> Mix {
        let [hills, woods, marshes, farms, rivers, summits] = match self {
            Landscape::Plain => [2.2, 2.4, 0.7, 0.9, 0.3, 0.1],
            Landscape::Hills => [4.8, 2.2, 0.3, 0.5, 0.2, 0.35],
            Landscape::Forest => [1.4, 6.5, 0.6, 0.3, 0.2, 0.0],
            Landscape::Marsh => [0.6, 1.8, 5.0, 0.3, 0.8, 0.0],
            Landscape::Mountains => [6.0, 3.2, 0.0, 0.2, 0.3, 0.8],
        };
        Mix { hills, woods, marshes, farms, rivers, summits }
    }

    /// Adds ground to a set-up that passes its check, in such a way that it still does.
    pub fn cover(self, setup: &mut Setup, layout: u64) {
        let share = setup.table.width.as_f64() * setup.table.depth.as_f64() / FULL_TABLE;
        // A small table gets somewhat smaller pieces, and so more of them for its area.
        let (scale, mix) = (share.sqrt().sqrt(), self.mix());
        let mut land = Land { rng: BotRng::seed_from_u64(layout), density: share.sqrt(), setup };
        for _ in 0..land.count(mix.rivers) {
            land.add_river();
        }
        let mut kinds =
            [(GroundKind::Hill, mix.hills), (GroundKind::Wood, mix.woods), (GroundKind::Marsh, mix.marshes)];
        kinds.sort_by(|one, other| other.1.total_cmp(&one.1));
        for (kind, mean) in kinds {
            for _ in 0..land.count(mean) {
                land.add_patch(kind, scale, mix.summits);
            }
        }
        for _ in 0..land.count(mix.farms) {
            land.add_farm();
        }
    }
}

struct Land<'a> {
    setup: &'a mut Setup,
    rng: BotRng,
    density: f64,
}

impl Land<'_> {
    fn count(&mut self, mean: f64) -> usize {
        if self.setup.ground.len() < CROWDED { (mean * self.density + self.rng.random::<f64>()) as usize } else { 0 }
    }

    fn between(&mut self, least: f64, most: f64) -> f64 {
        least + (most - least) * self.rng.random::<f64>()
    }

    fn any_facing(&mut self) -> Facing {
        Facing::new(self.rng.random_range(0..360))
    }

    fn size(&self) -> Vector {
        Vector::new(self.setup.table.width.microns(), self.setup.table.depth.microns())
    }

    /// A rectangle of about this size in which a piece of `kind` may lie.
    fn find_plot(&mut self, kind: GroundKind, half_length: f64, half_breadth: f64) -> Option<Footprint> {
        (0..TRIES).find_map(|_| {
            let (size, margin) = (self.size(), half_breadth.max(3.0 * INCH));
            let centre = Vector::new(self.between(margin, size.x - margin), self.between(margin, size.y - margin));
            let plot = Footprint::new(centre, self.any_facing().forward(), half_length, half_breadth);
            self.is_free(kind, &plot).then_some(plot)
        })
    }

    /// Hills may lie anywhere. Slow ground keeps off the armies and the aim, and what is impassable keeps well off.
    fn is_free(&self, kind: GroundKind, plot: &Footprint) -> bool {
        let setup = &*self.setup;
        let is_wall = matches!(kind, GroundKind::River | GroundKind::Building);
        let margin = Inches::new(if is_wall { 2 } else { 0 });
        let is_near = |outline: &Polygon, margin: Inches| {
            outline.bounds().grown(margin.microns()).meets(&plot.bounds()) && outline.distance(plot) <= margin
        };
        // The way to a ford must stay open.
        let berth = |ground: &Ground| if is_wall && ground.kind == GroundKind::Ford { margin * 5 } else { margin };
        let on_ground = setup.ground.iter().any(|ground| is_near(&ground.outline, berth(ground)));
        let on_army = || {
            let is_on = |post| matches!(post, Post::Alone(point) if plot.distance_to(point.vector()) <= margin);
            setup.units.iter().any(|unit| plot.is_within(&unit.footprint(), margin + Inches::new(1)))
                || setup.leaders.iter().any(|leader| is_on(leader.post))
        };
        let in_zone = || setup.sides.iter().flat_map(|side| &side.zone).any(|zone| is_near(zone, Inches::ZERO));
        let in_middle = || plot.distance_to(setup.table.middle().vector()) <= margin * 4 + Inches::new(3);
        let on_aim = || matches!(&setup.aim, Aim::Hold { area, .. } if is_near(area, margin));
        !on_ground && (kind == GroundKind::Hill || !(on_army() || in_middle() || on_aim() || is_wall && in_zone()))
    }

    fn add(&mut self, kind: GroundKind, names: &[&str], outline: Polygon) -> Option<String> {
        let is_unused = |name: &&&str| self.setup.ground.iter().all(|ground| ground.id != stem(name));
        let unused: Vec<_> = names.iter().filter(is_unused).collect();
        let name = unused.choose(&mut self.rng)?.to_string();
        self.setup.ground.push(Ground { id: stem(&name), name: name.clone(), kind, outline });
        Some(name)
    }

    fn add_patch(&mut self, kind: GroundKind, scale: f64, summits: f64) -> Option<()> {
        let (names, least, most) = match kind {
            GroundKind::Hill => (HILLS, 5.5, 9.5),
            GroundKind::Wood => (WOODS, 4.0, 7.5),
            _ => (MARSHES, 3.5, 6.5),
        };
        let half_length = self.between(least, most) * scale * INCH;
        let half_breadth = half_length * self.between(0.55, 0.85);
        let plot = self.find_plot(kind, half_length, half_breadth)?;
        let outline = self.blob(&plot, if kind == GroundKind::Hill { 0.16 } else { 0.28 });
        let name = self.add(kind, names, outline.clone())?;
        if kind == GroundKind::Hill && self.rng.random_bool(summits) {
            let inward = |corner: &Point| ((corner.vector() + plot.centre) * 0.5).point().tidy();
            self.add(kind, &[&format!("the top of {name}")], Polygon(outline.0.iter().map(inward).collect()));
        }
        Some(())
    }

    /// An oval within the plot and the table, with a wavy edge. Every corner is on its own ray, so no edges cross.
    fn blob(&mut self, plot: &Footprint, waviness: f64) -> Polygon {
        let (phases, size) = ([self.any_facing(), self.any_facing()], self.size());
        let corner = |degrees: i32| {
            let wave = |phase: Facing, lobes: i32| (phase.turned(degrees * lobes).forward().x + 1.0) / 2.0;
            let radius = 1.0 - waviness * (0.65 * wave(phases[0], 3) + 0.35 * wave(phases[1], 5));
            let way = Facing::new(degrees).forward() * radius;
            let ray = plot.spot(way.x * plot.half_width, way.y * plot.half_depth) - plot.centre;
            let room = |from: f64, step: f64, edge: f64| (if step > 0.0 { edge - from } else { from }) / step.abs();
            let on_table = room(plot.centre.x, ray.x, size.x).min(room(plot.centre.y, ray.y, size.y)).min(1.0);
            (plot.centre + ray * on_table).point().tidy()
        };
        Polygon((0..360).step_by(24).map(corner).collect())
    }

    fn add_farm(&mut self) -> Option<String> {
        let (half_length, half_breadth) = (self.between(1.3, 1.9) * INCH, self.between(0.8, 1.1) * INCH);
        let plot = self.find_plot(GroundKind::Building, half_length, half_breadth)?;
        self.add(GroundKind::Building, BUILDINGS, Polygon(plot.corners().map(|corner| corner.point().tidy()).to_vec()))
    }

    /// A river that winds along the left or right edge, where it guards a flank and parts no armies.
    fn add_river(&mut self) -> Option<String> {
        let (size, is_left) = (self.size(), self.rng.random_bool(0.5));
        let x = |inches: f64| if is_left { inches * INCH } else { size.x - inches * INCH };
        let strip = Footprint::new(Vector::new(x(2.5), size.y / 2.0), Facing::UP.forward(), 2.5 * INCH, size.y / 2.0);
        let bars_the_aim =
            matches!(self.setup.aim, Aim::Escape { edge: Edge::Left | Edge::Right, .. } | Aim::Crossing { .. });
        if bars_the_aim || !self.is_free(GroundKind::River, &strip) {
            return None;
        }
        let (phase, bend) = (self.any_facing(), self.rng.random_range(38..62));
        let bank = |step: i32, offset: f64| {
            let winding = 2.6 + 1.3 * phase.turned(step * bend).forward().x;
            Vector::new(x(winding + offset), size.y * f64::from(step) / 10.0).point().tidy()
        };
        let banks = (0..=10).map(|step| bank(step, 1.0)).chain((0..=10).rev().map(|step| bank(step, -1.0)));
        self.add(GroundKind::River, &["the river"], Polygon(banks.collect()))
    }
}
