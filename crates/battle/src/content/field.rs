//! C19: the battle that two of the campaign's armies fight.

use michaelmas_game::content::{Faults, Kind, Shelf, Source};
use michaelmas_game::{Side, SideName};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use crate::content::Landscape;
use crate::content::enlist::christen;
use crate::content::line::{draw_up, post_leaders};
use crate::content::{ArmyList, Line, Options, UnitType};
use crate::geometry::{Inches, Point, Polygon};
use crate::state::formation::MOST_BASES;
use crate::state::ids::{LeaderId, MOST_LEADERS, SIDES, UnitId};
use crate::state::numbers::Rules;
use crate::state::profile::Rank;
use crate::state::setup::{Aim, Edge, LeaderSetup, Reserve, Setup, SideSetup, Standing, Table, UnitSetup};

/// C19: the most bases on one side.
pub const MOST_FIELD_BASES: u8 = 32;
pub const ROUNDS: u8 = 10;
/// Few enough units for any table, even if a list wants them small.
const MOST_UNITS_OF_A_KIND: u8 = 8;

/// The campaign's kinds of troops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Troops {
    Knights,
    Pikemen,
    MissileTroops,
    SiegeSpecialists,
}

impl Troops {
    pub const ALL: [Troops; 4] = [Troops::Knights, Troops::Pikemen, Troops::MissileTroops, Troops::SiegeSpecialists];

    /// The unit type that stands for them in the army list.
    pub const fn name(self) -> &'static str {
        ["Knights", "Pikemen", "Missile Troops", "Siege Specialists"][self as usize]
    }
}

/// All the content that field battles need. A campaign saves it with its set-up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct FieldKit {
    /// In the order of [`Troops::ALL`].
    pub troops: [UnitType; 4],
    pub rules: Rules,
    /// The option of B24.
    pub morale_zero_holds: bool,
}

/// One army as it takes the field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Force {
    pub side: SideName,
    /// In the order of [`Troops::ALL`]: from 1 to [`MOST_FIELD_BASES`] in all.
    pub bases: [u8; 4],
    /// The first [`MOST_LEADERS`] take part.
    pub commanders: Vec<Commander>,
    /// C20: its morale dice are one step down.
    pub demoralised: bool,
}

/// B36: a force that comes to the battle once it has begun. With it, a side still has no more bases and leaders than
/// one force may.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Latecomer {
    /// As it reads inside a sentence: "the garrison of Erfurt".
    pub name: String,
    pub side: Side,
    /// Its units are named for its own `side`.
    pub force: Force,
    pub round: u8,
    /// Whether it comes on in the enemy's half of the table, and not its own.
    pub is_behind_enemy: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Commander {
    pub name: String,
    pub rank: Rank,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    /// Its leaders are the first force's commanders in order, then the second's, then each latecomer's. It has one
    /// reserve for each latecomer.
    pub setup: Setup,
    /// The kind of each of the set-up's units.
    pub troops: Vec<Troops>,
}

impl FieldKit {
    /// From the army list and the battle rules that the file `from` names.
    pub fn read(shelf: &dyn Shelf, army: &str, rules: &str, from: &Source) -> Result<FieldKit, Faults> {
        let fetch = |kind, name| shelf.fetch(kind, name, Some(from)).map_err(|cause| from.fault_in_file(cause));
        FieldKit::from_files(&fetch(Kind::Army, army)?, &fetch(Kind::Rules, rules)?)
    }

    /// For the basic game.
    pub fn from_files(army: &Source, rules: &Source) -> Result<FieldKit, Faults> {
        FieldKit::with_options(army, rules, Options::default())
    }

    pub fn with_options(army: &Source, rules: &Source, options: Options) -> Result<FieldKit, Faults> {
        let list = ArmyList::read(army)?;
        let kind = |troops: Troops| {
            let lacks = |cause| army.fault_in_file(format!("a campaign needs all four kinds of troops, but {cause}"));
            list.unit_type(troops.name()).cloned().map_err(lacks)
        };
        let [knights, pikemen, missile, specialists] = Troops::ALL.map(kind);
        let troops = [knights?, pikemen?, missile?, specialists?];
        let rules = Rules::read(rules)?.for_game(options.full);
        let troops = troops.map(|kind| UnitType { profile: rules.equip(kind.profile), ..kind });
        Ok(FieldKit { troops, rules, morale_zero_holds: options.morale_zero_holds })
    }

    /// A pitched battle on a table that suits the armies. The first force attacks, and moves first.
    pub fn field(
        &self,
        name: &str,
        forces: &[Force; 2],
        late: &[Latecomer],
        landscape: Landscape,
        layout: u64,
    ) -> Field {
        let all = SIDES.into_iter().zip(forces).chain(late.iter().map(|it| (it.side, &it.force)));
        let bases =
            |side| all.clone().filter(move |it| it.0 == side).flat_map(|it| it.1.bases_fielded()).map(u32::from);
        let larger = SIDES.map(|side| bases(side).sum::<u32>()).into_iter().max().unwrap_or_default();
        let (width, depth) = match larger {
            ..=10 => (36, 36),
            11..=20 => (48, 36),
            _ => (72, 48),
        };
        let table = Table { width: Inches::new(width), depth: Inches::new(depth) };
        let side = |side: Side| {
            let SideName { id, name } = forces[side.index()].side.clone();
            SideSetup { id, name, zone: Some(zone(table, side)), standing: Standing::default() }
        };
        let mut setup = Setup {
            name: name.into(),
            table,
            ground: Vec::new(),
            sides: SIDES.map(side),
            units: Vec::new(),
            leaders: Vec::new(),
            reserves: Vec::new(),
            first: Some(SIDES[0]),
            rounds: ROUNDS,
            aim: Aim::default(),
            morale_zero_holds: self.morale_zero_holds,
            rules: self.rules,
        };

        // Where each force's units and leaders end.
        let (mut troops, mut ends) = (Vec::new(), Vec::new());
        for (side, force) in all {
            for (kind, bases) in Troops::ALL.into_iter().zip(force.bases_fielded()) {
                setup.units.extend(self.units(force, side, kind, bases));
                troops.resize(setup.units.len(), kind);
            }
            let commanders = force.commanders.iter().take(MOST_LEADERS);
            setup.leaders.extend(commanders.map(|it| LeaderSetup::unposted(it.name.clone(), side, it.rank)));
            ends.push([setup.units.len(), setup.leaders.len()]);
        }
        christen(&mut setup);
        let mut late_units = setup.units.split_off(ends[1][0]).into_iter();
        let mut late_leaders = setup.leaders.split_off(ends[1][1]).into_iter();
        let lines = SIDES.map(|side| vec![Line::usual(&setup, side)]);
        let (units, leaders) = ((0..setup.units.len() as u8).map(UnitId).collect(), (0..setup.leaders.len()).collect());
        draw_up(&mut setup, &lines, units).expect("an open zone has room for several times the largest force");
        post_leaders(&mut setup, leaders);
        landscape.cover(&mut setup, layout);
        for (latecomer, &[units, leaders]) in late.iter().zip(&ends[2..]) {
            let (units, leaders) = (setup.units.len()..units, setup.leaders.len()..leaders);
            setup.units.extend(late_units.by_ref().take(units.len()));
            setup.leaders.extend(late_leaders.by_ref().take(leaders.len()));
            let (units, leaders) = (units.map(|it| UnitId(it as u8)), leaders.map(|it| LeaderId(it as u8)));
            setup = latecomer.held_back(&setup, units.collect(), leaders.collect());
        }
        Field { setup, troops }
    }

    /// Units of about the usual size, as even as may be.
    fn units(&self, force: &Force, side: Side, troops: Troops, bases: u8) -> impl Iterator<Item = UnitSetup> {
        let kind = &self.troops[troops as usize];
        let count = bases.div_ceil(kind.bases.usual.clamp(1, MOST_BASES)).min(MOST_UNITS_OF_A_KIND);
        let owner = format!("{}{}", force.side.name, if force.side.name.ends_with('s') { "'" } else { "'s" });
        (0..count).map(move |number| {
            let mut unit = kind.unit(side, bases / count + u8::from(number < bases % count));
            unit.name = format!("{owner} {}", unit.name);
            if force.demoralised {
                unit.profile.morale = unit.profile.morale.step_down();
            }
            unit
        })
    }
}

impl Latecomer {
    /// The set-up with these units in reserve: by turns on the left and the right, or where the ground lets them on.
    fn held_back(&self, setup: &Setup, units: Vec<UnitId>, leaders: Vec<LeaderId>) -> Setup {
        let Table { width, depth } = setup.table;
        let along = if (self.side == SIDES[0]) == self.is_behind_enemy { depth - depth / 4 } else { depth / 4 };
        let mut flanks = [(Edge::Left, along), (Edge::Right, along)];
        flanks.rotate_left(setup.reserves.len() % 2);
        let entering = |(edge, at)| {
            let (name, units, leaders, mut setup) = (self.name.clone(), units.clone(), leaders.clone(), setup.clone());
            setup.hold_in_reserve(Reserve { name, side: self.side, round: self.round, edge, at, units, leaders });
            setup
        };
        let own_edge = ([Edge::Bottom, Edge::Top][self.side.index()], width / 2);
        flanks.into_iter().map(entering).find(|setup| setup.check().is_ok()).unwrap_or_else(|| entering(own_edge))
    }
}

impl Force {
    /// Its bases, held to the limits.
    fn bases_fielded(&self) -> [u8; 4] {
        let mut room = MOST_FIELD_BASES;
        let bases = self.bases.map(|bases| {
            let taken = bases.min(room);
            room -= taken;
            taken
        });
        if room == MOST_FIELD_BASES { [0, 1, 0, 0] } else { bases }
    }
}

/// Its own edge of the table, up to 10" from the middle.
fn zone(table: Table, side: Side) -> Polygon {
    let (margin, depth) = (table.width / 12, table.depth / 2 - Inches::new(10));
    let (near, far) = [(Inches::ZERO, depth), (table.depth, table.depth - depth)][side.index()];
    Polygon::rectangle(Point::new(margin, near), Point::new(table.width - margin, far))
}
