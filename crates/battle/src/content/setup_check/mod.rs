//! Finds every fault of a set-up, each with the thing that it concerns.

mod reach;

use std::fmt;

use michaelmas_game::near::{id_of, quoted};
use michaelmas_game::{Side, wording::counted};

use crate::geometry::{Inches, Polygon};
use crate::state::formation::{MOST_BASES, MOST_WIDE};
use crate::state::ground::Terrain;
use crate::state::ids::{LeaderId, MOST_LEADERS, MOST_UNITS, SIDES, UnitId, enemy_of};
use crate::state::setup::{Aim, GroundKind, Post, Setup};

const MOST_GROUND: usize = 100;
const MOST_CORNERS: usize = 100;
const MOST_ROUNDS: u8 = 100;

/// The part of a set-up that a fault concerns. Numbers are places in its lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Table,
    Rounds,
    First,
    Rules,
    Aim,
    Side(usize),
    Zone(usize),
    Ground(usize),
    Unit(usize),
    Leader(usize),
    Reserve(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetupFault {
    pub subject: Subject,
    pub cause: String,
}

impl fmt::Display for SetupFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)
    }
}

struct Checker<'a> {
    setup: &'a Setup,
    faults: Vec<SetupFault>,
}

/// Notes a fault unless the condition holds.
macro_rules! need {
    ($checker:ident, $subject:expr, $holds:expr, $($cause:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            $checker.faults.push(SetupFault { subject: $subject, cause: format!($($cause)+) });
        }
    };
}

// After the macro, which it uses.
mod reserves;

pub(crate) use reserves::MOST_RESERVES;

impl Setup {
    /// Reports every reason why the battle could not be played.
    pub fn check(&self) -> Result<(), Vec<SetupFault>> {
        self.check_soundness()?;
        let reached = reach::aim_can_be_reached(self, &Terrain::of(self));
        reached.map_err(|cause| vec![SetupFault { subject: Subject::Aim, cause }])
    }

    /// All of [`Setup::check`] but the slow search for a way to the aim, which the engine does not rely on.
    pub fn check_soundness(&self) -> Result<(), Vec<SetupFault>> {
        let mut checker = Checker { setup: self, faults: Vec::new() };
        // Past these limits the checks that compare everything with everything would be slow.
        checker.sizes();
        checker.reserve_sizes();
        if checker.faults.is_empty() {
            checker.frame();
            let terrain = Terrain::of(self);
            checker.units(&terrain);
            checker.leaders(&terrain);
            checker.reserves();
            checker.aim();
        }
        if checker.faults.is_empty() { Ok(()) } else { Err(checker.faults) }
    }
}

impl Checker<'_> {
    fn sizes(&mut self) {
        let setup = self.setup;
        let sides = setup.units.iter().map(|unit| unit.side).chain(setup.leaders.iter().map(|leader| leader.side));
        need!(self, Subject::Side(0), sides.into_iter().all(|side| SIDES.contains(&side)), "a battle has two sides");
        for side in SIDES {
            let (subject, name) = (Subject::Side(side.index()), &setup.side(side).name);
            let units = setup.units.iter().filter(|unit| unit.side == side).count();
            let leaders = setup.leaders.iter().filter(|leader| leader.side == side).count();
            need!(
                self,
                subject,
                (1..=MOST_UNITS).contains(&units),
                "the {name} have {units} units; a side has 1 to {MOST_UNITS}"
            );
            need!(
                self,
                subject,
                leaders <= MOST_LEADERS,
                "the {name} have {leaders} leaders; {MOST_LEADERS} is the most"
            );
        }
        let pieces = setup.ground.len();
        need!(
            self,
            Subject::Ground(MOST_GROUND),
            pieces <= MOST_GROUND,
            "a table has {MOST_GROUND} pieces of ground at most"
        );
        for (subject, name, outline) in outlines(setup) {
            let corners = outline.0.len();
            need!(self, subject, corners <= MOST_CORNERS, "{name} has {corners} corners; {MOST_CORNERS} is the most");
        }
    }

    fn frame(&mut self) {
        let setup = self.setup;
        let (width, depth) = (setup.table.width, setup.table.depth);
        let fits = width.min(depth) >= Inches::new(24)
            && width.min(depth) <= Inches::new(48)
            && width.max(depth) <= Inches::new(72);
        need!(
            self,
            Subject::Table,
            fits,
            "the table is {width} by {depth}; tables run from 24\" by 24\" to 72\" by 48\" (B29)"
        );
        need!(
            self,
            Subject::Rounds,
            (1..=MOST_ROUNDS).contains(&setup.rounds),
            "a battle lasts 1 to {MOST_ROUNDS} rounds"
        );
        need!(
            self,
            Subject::First,
            setup.first.is_none_or(|side| SIDES.contains(&side)),
            "no such side can move first"
        );
        self.faults.extend(setup.rules.faults().map(|(_, cause)| SetupFault { subject: Subject::Rules, cause }));

        for (subject, name, outline) in outlines(setup) {
            let is_tangled = outline.crosses_itself();
            need!(self, subject, !is_tangled, "the outline of {name} crosses itself");
            need!(
                self,
                subject,
                is_tangled || outline.square_inches() > 0.01,
                "{name} needs three or more corners that enclose some ground"
            );
            let (bounds, size) = (outline.bounds(), (width.microns(), depth.microns()));
            let is_on = bounds.high.x > 0.0 && bounds.high.y > 0.0 && bounds.low.x < size.0 && bounds.low.y < size.1;
            need!(self, subject, is_on || outline.0.is_empty(), "{name} lies off the table");
        }

        let units = setup.units.iter().enumerate().map(|(place, unit)| (Subject::Unit(place), &unit.id));
        let leaders = setup.leaders.iter().enumerate().map(|(place, leader)| (Subject::Leader(place), &leader.id));
        self.ids(units.chain(leaders));
        self.ids(setup.sides.iter().enumerate().map(|(place, side)| (Subject::Side(place), &side.id)));
        self.ids(setup.ground.iter().enumerate().map(|(place, ground)| (Subject::Ground(place), &ground.id)));
    }

    fn ids<'i>(&mut self, ids: impl Iterator<Item = (Subject, &'i String)> + Clone) {
        for (place, (subject, id)) in ids.clone().enumerate() {
            let is_id = (1..=80).contains(&id.len()) && id_of(id) == *id;
            need!(
                self,
                subject,
                is_id,
                "{} is not an id: write lower-case words with hyphens, 80 letters at most",
                quoted(id)
            );
            need!(
                self,
                subject,
                ids.clone().take(place).all(|(_, other)| other != id),
                "the id {} is used twice",
                quoted(id)
            );
        }
    }

    fn units(&mut self, terrain: &Terrain) {
        let setup = self.setup;
        for (place, unit) in setup.units.iter().enumerate() {
            let (subject, name, footprint) = (Subject::Unit(place), &unit.name, unit.footprint());
            let (bases, width) = (counted(unit.formation.bases, "base"), unit.formation.width);
            need!(
                self,
                subject,
                unit.formation.is_legal(),
                "the {name} have {bases}, {width} wide; a unit has 1 to {MOST_BASES} bases and is 1 to {MOST_WIDE} of them wide (B2)"
            );
            need!(
                self,
                subject,
                setup.table.holds(&footprint),
                "the {name} stand off the table, or hang over its edge"
            );
            if let Some(ground) = terrain.impassable_under(&footprint) {
                need!(
                    self,
                    subject,
                    false,
                    "the {name} stand in {}, which is impassable (B28)",
                    setup.ground[ground].name
                );
            }
            if self.is_in_reserve(place) {
                continue;
            }
            let in_zone = setup.side(unit.side).zone.as_ref().is_none_or(|zone| zone.holds(&footprint));
            need!(self, subject, in_zone, "the {name} stand outside their side's deployment zone");
            for (number, other) in setup.units[..place].iter().enumerate() {
                if self.is_in_reserve(number) {
                    continue;
                }
                let overlaps = footprint.overlaps(&other.footprint());
                need!(self, subject, !overlaps, "the {name} overlap the {}", other.name);
                let touches = other.side != unit.side && footprint.touches(&other.footprint());
                need!(self, subject, overlaps || !touches, "the {name} touch the {}; enemies start apart", other.name);
            }
        }
    }

    fn is_in_reserve(&self, unit: usize) -> bool {
        self.setup.reserve_of(UnitId(unit as u8)).is_some()
    }

    fn leaders(&mut self, terrain: &Terrain) {
        let setup = self.setup;
        for (place, leader) in setup.leaders.iter().enumerate() {
            let (subject, name) = (Subject::Leader(place), &leader.name);
            match leader.post {
                Post::Alone(point) => {
                    need!(self, subject, setup.table.contains(point), "{name} stands off the table");
                    need!(
                        self,
                        subject,
                        terrain.impassable_at(point.vector()).is_none(),
                        "{name} stands in impassable ground (B28)"
                    );
                    let is_there = setup.reserve_of_leader(LeaderId(place as u8)).is_none();
                    let there = (0..setup.units.len()).filter(|&unit| is_there && !self.is_in_reserve(unit));
                    let mut enemies = there.map(|unit| &setup.units[unit]).filter(|unit| unit.side != leader.side);
                    need!(
                        self,
                        subject,
                        !enemies.any(|unit| unit.footprint().covers(point.vector())),
                        "{name} stands in an enemy unit"
                    );
                }
                Post::With(unit) => {
                    let is_friend = setup.units.get(unit.index()).is_some_and(|unit| unit.side == leader.side);
                    need!(self, subject, is_friend, "{name} can join only a unit of his own side (B13)");
                    let is_first = setup.leaders[..place].iter().all(|other| other.post != leader.post);
                    need!(self, subject, is_first, "{name} joins a unit that already has a leader (B13)");
                }
            }
        }
    }

    fn aim(&mut self) {
        let (setup, aim) = (self.setup, Subject::Aim);
        match setup.aim {
            Aim::Pitched { radius, lead } => {
                need!(self, aim, radius >= Inches::new(1), "the middle of the table needs a radius of 1\" or more");
                let most = SIDES.map(|side| setup.bases(side)).into_iter().max().unwrap_or_default();
                need!(
                    self,
                    aim,
                    (1..=most).contains(&lead.into()),
                    "the lead that wins the middle is 1 to {most} bases"
                );
            }
            Aim::CaptureLeaders { needed } => {
                for side in SIDES {
                    let (name, needed) = (&setup.side(side).name, needed[side.index()]);
                    let there = setup.leaders.iter().filter(|leader| leader.side == enemy_of(side)).count();
                    need!(
                        self,
                        aim,
                        (1..=there).contains(&needed.into()),
                        "the {name} must take {}, but the enemy has {there}",
                        counted(needed, "leader")
                    );
                }
            }
            Aim::Hold { from_round, needed, .. } => {
                let rounds = (i32::from(setup.rounds) + 1 - i32::from(from_round)).max(0);
                let can = from_round >= 1 && needed.iter().all(|&needed| (1..=rounds).contains(&needed.into()));
                need!(
                    self,
                    aim,
                    can,
                    "points are scored in {}, so nobody can reach {} and {}",
                    counted(rounds, "round"),
                    needed[0],
                    needed[1]
                );
            }
            Aim::Burn { raider, ref buildings, needed, reach, guard, takes_on } => {
                self.side(raider);
                for (place, &building) in buildings.iter().enumerate().take(MOST_GROUND + 1) {
                    let is_building =
                        setup.ground.get(usize::from(building)).is_some_and(|it| it.kind == GroundKind::Building);
                    need!(
                        self,
                        aim,
                        is_building && !buildings[..place].contains(&building),
                        "only buildings burn, and each of them once"
                    );
                }
                let there = buildings.len();
                need!(
                    self,
                    aim,
                    (1..=there).contains(&needed.into()),
                    "the raiders must burn {needed}, but there are {there} to burn"
                );
                need!(
                    self,
                    aim,
                    reach >= Inches::of(0.1) && guard >= Inches::ZERO,
                    "the reach of a torch is 0.1\" or more, and the guard 0\" or more"
                );
                need!(self, aim, (1..=6).contains(&takes_on), "a fire takes on a score of 1 to 6");
            }
            Aim::Crossing { attacker: side, percent, .. } | Aim::Escape { runner: side, percent, .. } => {
                self.side(side);
                need!(
                    self,
                    aim,
                    (1..=100).contains(&percent),
                    "the share of the army is 1 to 100 per cent, not {percent}"
                );
            }
        }
    }

    fn side(&mut self, side: Side) {
        need!(self, Subject::Aim, SIDES.contains(&side), "the aim names a side that is not in the battle");
    }
}

fn outlines(setup: &Setup) -> impl Iterator<Item = (Subject, &str, &Polygon)> {
    let ground =
        setup.ground.iter().enumerate().map(|(place, it)| (Subject::Ground(place), it.name.as_str(), &it.outline));
    let zones =
        (0..2).filter_map(|side| Some((Subject::Zone(side), "the deployment zone", setup.sides[side].zone.as_ref()?)));
    let area = match &setup.aim {
        Aim::Hold { name, area, .. } | Aim::Crossing { name, area, .. } => Some((Subject::Aim, name.as_str(), area)),
        _ => None,
    };
    ground.chain(zones).chain(area)
}
