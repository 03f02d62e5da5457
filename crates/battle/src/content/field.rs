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
use crate::state::ids::{MOST_LEADERS, SIDES, UnitId};
use crate::state::numbers::Rules;
use crate::state::profile::Rank;
use crate::state::setup::{Aim, LeaderSetup, Setup, SideSetup, Standing, Table, UnitSetup};

/// C19: the most bases on one side.
pub const MOST_FIELD_BASES: u8 = 32;
const ROUNDS: u8 = 10;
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Commander {
    pub name: String,
    pub rank: Rank,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    /// Its leaders are the first force's commanders in order, then the second's.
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
    pub fn field(&self, name: &str, forces: &[Force; 2], landscape: Landscape, layout: u64) -> Field {
        let bases = forces.each_ref().map(Force::bases_fielded);
        let larger = bases.iter().map(|bases| bases.iter().sum::<u8>()).max().unwrap_or_default();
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

        let mut troops = Vec::new();
        for (side, force) in SIDES.into_iter().zip(forces) {
            for (kind, bases) in Troops::ALL.into_iter().zip(bases[side.index()]) {
                setup.units.extend(self.units(force, side, kind, bases));
                troops.resize(setup.units.len(), kind);
            }
            let commanders = force.commanders.iter().take(MOST_LEADERS);
            setup.leaders.extend(commanders.map(|it| LeaderSetup::unposted(it.name.clone(), side, it.rank)));
        }
        christen(&mut setup);
        let lines = SIDES.map(|side| vec![Line::usual(&setup, side)]);
        let (units, leaders) = ((0..troops.len() as u8).map(UnitId).collect(), (0..setup.leaders.len()).collect());
        draw_up(&mut setup, &lines, units).expect("an open zone has room for several times the largest force");
        post_leaders(&mut setup, leaders);
        landscape.cover(&mut setup, layout);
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
