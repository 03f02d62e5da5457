//! A fight told without a board: who is in it, and what applies to each.

use arrayvec::ArrayVec;
use michaelmas_game::{Refusal, near, refuse};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::combat::strength::{self, Fighter, StrengthFactor};
use crate::combat::strike::{Blow, Strike};
use crate::state::formation::{Formation, MOST_BASES, MOST_WIDE};
use crate::state::numbers::Rules;
use crate::state::profile::{Arm, Profile, Rank};

/// The most units of one side in a fight with no board.
pub const MOST_MELEE_UNITS: usize = 8;
/// The most characters in a name.
const LONGEST_NAME: usize = 200;

/// One side's part in a fight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MeleeSide {
    pub units: Vec<MeleeUnit>,
    /// How many friendly units give it Support (B12).
    #[serde(default)]
    pub supports: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MeleeUnit {
    pub name: String,
    pub profile: Profile,
    pub bases: u8,
    /// Its spare wound: 0 or 1.
    #[serde(default)]
    pub wounds: u8,
    #[serde(default)]
    pub leader: Option<Rank>,
    #[serde(default)]
    pub facts: MeleeFacts,
}

/// What applies to one unit in a fight. Whatever is left out does not.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct MeleeFacts {
    /// It charged this turn, or came into contact by a rash action (B8).
    pub charged: bool,
    /// Its charge went into or through wood, marsh or ford.
    pub rough: bool,
    pub higher_ground: bool,
    /// It is on its enemy's flank.
    pub on_flank: bool,
    /// It is on its enemy's rear.
    pub on_rear: bool,
    pub shieldwall: bool,
    /// The bases in its front rank. Without it: one rank of up to five, or else two.
    pub width: Option<u8>,
    /// Whom it strikes. Without any: the enemy that names it, or else the one at its own place in the other list.
    pub targets: Vec<MeleeTarget>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MeleeTarget {
    /// The enemy's place in the other side's list of units in this fight.
    pub unit: u8,
    /// The bases that strike at it. Without it: those that touch when the two stand centre to centre.
    #[serde(default)]
    pub bases: Option<u8>,
}

/// One unit's dice against one enemy. Both are named by their place in their side's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct MeleeStrike {
    pub unit: u8,
    pub target: u8,
    pub strike: Strike,
}

/// B21: one line of a side's fight strength.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct MeleeLine {
    /// The name of the unit that earns it. Missing for the side as a whole.
    pub unit: Option<String>,
    pub factor: StrengthFactor,
    /// The factor in words.
    pub label: String,
    pub value: u8,
}

/// A fight that has been checked, in which every unit has its width and targets. One with no bases has left it.
#[derive(Clone, Debug)]
pub(crate) struct Melee {
    pub(crate) sides: [MeleeSide; 2],
}

pub(crate) fn check_name(name: &str) -> Result<(), Refusal> {
    match name.chars().nth(LONGEST_NAME) {
        Some(_) => Err(Refusal::new(format!("the name {} is over {LONGEST_NAME} characters", near::quoted(name)))),
        None => Ok(()),
    }
}

/// Refuses a unit that could not stand on a table.
pub(crate) fn check_unit(name: &str, bases: u8, wounds: u8) -> Result<(), Refusal> {
    check_name(name)?;
    if !(1..=MOST_BASES).contains(&bases) {
        refuse!("B2", "the {name} have {bases} bases; a unit has 1 to {MOST_BASES}");
    }
    if wounds > 1 {
        refuse!("B18", "the {name} have {wounds} spare wounds; a unit has one at most, since two remove a base");
    }
    Ok(())
}

impl MeleeUnit {
    fn check(&self, enemies: usize) -> Result<(), Refusal> {
        let MeleeUnit { name, bases, facts, .. } = self;
        check_unit(name, *bases, self.wounds)?;
        if let Some(width) = facts.width.filter(|&width| !Formation::new(*bases, width).is_legal()) {
            refuse!("B2", "the {name} cannot stand {width} wide; they stand 1 to {} wide", bases.min(&MOST_WIDE));
        }
        check_shieldwall(name, &self.profile, facts.shieldwall)?;
        for (place, target) in facts.targets.iter().enumerate() {
            if usize::from(target.unit) >= enemies {
                let fault = format!("the {name} strike at an enemy that is not there; the fight has only {enemies}");
                return Err(Refusal::new(fault));
            }
            if facts.targets[..place].iter().any(|earlier| earlier.unit == target.unit) {
                refuse!("B19", "the {name} strike twice at one enemy; there is one strike for each striker and target");
            }
        }
        let striking: u32 = facts.targets.iter().filter_map(|target| target.bases).map(u32::from).sum();
        if striking > u32::from(*bases) {
            refuse!("B20", "the {name} strike with {striking} bases but have {bases}, and a base strikes once");
        }
        Ok(())
    }

    fn formation(&self) -> Formation {
        Formation::new(self.bases, self.facts.width.unwrap_or(MOST_WIDE).min(self.bases))
    }

    fn is_on_a_flank(&self) -> bool {
        self.facts.on_flank && !self.facts.on_rear
    }

    /// B20: the bases that touch `enemy` when the two stand centre to centre. A corner counts.
    fn touching(&self, enemy: &MeleeUnit) -> u8 {
        // Lengths are in depths of a base, which is half its width.
        let face = |unit: &MeleeUnit, by_flank| {
            if by_flank { (unit.formation().ranks(), 1) } else { (unit.formation().width, 2) }
        };
        let (count, each) = face(self, enemy.is_on_a_flank());
        let (enemy_count, enemy_each) = face(enemy, self.is_on_a_flank());
        (0..count).filter(|base| (2 * base + 1).abs_diff(count) * each <= enemy_count * enemy_each + each).count() as u8
    }

    fn fighter(&self) -> Fighter {
        let MeleeFacts { charged, rough, higher_ground, on_flank, on_rear, .. } = self.facts;
        let leader = self.leader;
        Fighter {
            leader,
            charged,
            rough,
            higher_ground,
            on_flank,
            on_rear,
            ..Fighter::plain(&self.profile, self.bases)
        }
    }

    fn strikes_at(&self, enemy: usize) -> bool {
        self.bases > 0 && self.facts.targets.iter().any(|target| usize::from(target.unit) == enemy)
    }
}

/// B12
pub(crate) fn check_shieldwall(name: &str, profile: &Profile, in_shieldwall: bool) -> Result<(), Refusal> {
    if in_shieldwall && !(profile.shields && profile.arm == Arm::Foot) {
        refuse!("B12", "the {name} cannot be in shieldwall; only foot with shields can");
    }
    Ok(())
}

impl Melee {
    pub(crate) fn new(sides: &[MeleeSide; 2]) -> Result<Melee, Refusal> {
        if let Some(side) = sides.iter().find(|side| !(1..=MOST_MELEE_UNITS).contains(&side.units.len())) {
            let count = side.units.len();
            return Err(Refusal::new(format!(
                "a side has {count} units in the fight; it needs 1 to {MOST_MELEE_UNITS}"
            )));
        }
        let mut melee = Melee { sides: sides.clone() };
        for side in 0..2 {
            let enemies = &sides[1 - side].units;
            for (place, unit) in melee.sides[side].units.iter_mut().enumerate() {
                unit.check(enemies.len())?;
                unit.facts.width.get_or_insert(Formation::usual(unit.bases).width);
                if unit.facts.targets.is_empty() {
                    let named_by = enemies.iter().position(|enemy| enemy.strikes_at(place));
                    let enemy = named_by.unwrap_or(place.min(enemies.len() - 1));
                    unit.facts.targets.push(MeleeTarget { unit: enemy as u8, bases: None });
                }
            }
        }
        Ok(melee)
    }

    /// The units of `side` that are still in the fight, with their places.
    pub(crate) fn units(&self, side: usize) -> impl Iterator<Item = (usize, &MeleeUnit)> + Clone {
        self.sides[side].units.iter().enumerate().filter(|(_, unit)| unit.bases > 0)
    }

    /// Whether a unit of `side` and an enemy are in contact, as they are if either strikes at the other.
    pub(crate) fn touch(&self, side: usize, unit: usize, enemy: usize) -> bool {
        self.sides[side].units[unit].strikes_at(enemy) || self.sides[1 - side].units[enemy].strikes_at(unit)
    }

    fn fighters(&self) -> [ArrayVec<Fighter, MOST_MELEE_UNITS>; 2] {
        [0, 1].map(|side| self.units(side).map(|(_, unit)| unit.fighter()).collect())
    }

    /// B21
    pub(crate) fn strengths(&self, rules: &Rules) -> [u8; 2] {
        let fighters = self.fighters();
        let enemy_bases = |side: usize| strength::bases(&fighters[1 - side]);
        [0, 1]
            .map(|side| strength::total(&rules.strength, &fighters[side], enemy_bases(side), self.sides[side].supports))
    }

    /// B21
    pub(crate) fn lines(&self, side: usize, rules: &Rules) -> Vec<MeleeLine> {
        let fighters = self.fighters();
        let name = |place: u8| self.units(side).nth(place.into()).map(|(_, unit)| unit.name.clone());
        strength::lines(
            &rules.strength,
            &fighters[side],
            strength::bases(&fighters[1 - side]),
            self.sides[side].supports,
        )
        .map(|line| {
            let strength::StrengthLine { unit, factor, value } = line;
            MeleeLine { unit: unit.and_then(name), factor, label: factor.to_string(), value }
        })
        .collect()
    }

    /// B19, B20: the strikes of one side, in order.
    pub(crate) fn strikes(&self, side: usize) -> Vec<MeleeStrike> {
        let enemies = &self.sides[1 - side].units;
        let mut strikes = Vec::new();
        for (place, unit) in self.units(side) {
            let MeleeFacts { charged, rough, on_flank, on_rear, ref targets, .. } = unit.facts;
            let (mut unused, mut promised) = (unit.bases, targets.iter().filter_map(|target| target.bases).sum::<u8>());
            let share = |target: &MeleeTarget| {
                let enemy = &enemies[usize::from(target.unit)];
                promised -= target.bases.unwrap_or(0);
                let bases = target.bases.unwrap_or_else(|| unit.touching(enemy).min(unused.saturating_sub(promised)));
                let bases = bases.min(unused);
                unused -= bases;
                (target.unit, enemy, bases)
            };
            let shares: ArrayVec<_, MOST_MELEE_UNITS> = targets.iter().map(share).filter(|share| share.2 > 0).collect();
            let largest = shares.iter().reduce(|largest, next| if next.2 > largest.2 { next } else { largest });
            for &(target, enemy, bases) in &shares {
                let leader = unit.leader.is_some() && largest.is_some_and(|largest| largest.0 == target);
                let shieldwall = enemy.facts.shieldwall && !on_flank && !on_rear;
                let blow = Blow { bases, leader, charged, rough, shieldwall };
                let strike = Strike::in_fight(&unit.profile, &enemy.profile, blow);
                strikes.push(MeleeStrike { unit: place as u8, target, strike });
            }
        }
        strikes
    }

    /// Makes ready for the next round: charges are spent, and a unit whose targets are gone turns on an enemy that is
    /// striking it, or else leaves the fight.
    pub(crate) fn go_on(&mut self) {
        for side in 0..2 {
            let [first, second] = &mut self.sides;
            let (ours, theirs) = if side == 0 { (first, &*second) } else { (second, &*first) };
            for (place, unit) in ours.units.iter_mut().enumerate() {
                let facts = &mut unit.facts;
                (facts.charged, facts.rough) = (false, false);
                facts.targets.retain(|target| theirs.units[usize::from(target.unit)].bases > 0);
                if facts.targets.is_empty() {
                    let enemy = theirs.units.iter().position(|enemy| enemy.strikes_at(place));
                    facts.targets.extend(enemy.map(|enemy| MeleeTarget { unit: enemy as u8, bases: None }));
                    unit.bases = if enemy.is_some() { unit.bases } else { 0 };
                }
            }
        }
    }
}
