//! A unit as it is typed: "3 Norman Knights, noble, charged" or "4 d4/d4/d4, poor".

use michaelmas_battle::content::{ArmyList, UnitType};
use michaelmas_battle::odds::{MeleeFacts, MeleeSide, MeleeTarget, MeleeUnit};
use michaelmas_battle::state::numbers::Rules;
use michaelmas_battle::state::profile::{Arm, Grade, Missile, Profile, Rank};
use michaelmas_content::Disk;
use michaelmas_dice::Die;
use michaelmas_game::content::{Kind, Shelf};
use michaelmas_game::near;
use miette::{Result, bail};

use super::{load, refused};

/// The bases of a unit that is given by its dice alone.
const USUAL_BASES: u8 = 4;

pub(super) const HELP: &str = "\
A unit is a name from an army list, or its attack, armour and morale dice as in d6/d8/d8.
Its number of bases may come first, and any of these may follow, each after a comma:
  noble, general, wounded, width N
  charged, rough, uphill, flank, rear, shieldwall, supported, against N, against N with BASES
  poor, trained, skilled, foot, cavalry, bow, crossbow, javelin, sling
  in the full game: pikes, braced, backed";

type Tick = fn(&mut MeleeUnit);

const TICKS: [(&str, Tick); 21] = [
    ("noble", |unit| unit.leader = Some(Rank::Noble)),
    ("general", |unit| unit.leader = Some(Rank::General)),
    ("wounded", |unit| unit.wounds = 1),
    ("charged", |unit| unit.facts.charged = true),
    ("rough", |unit| unit.facts.rough = true),
    ("uphill", |unit| unit.facts.higher_ground = true),
    ("flank", |unit| unit.facts.on_flank = true),
    ("rear", |unit| unit.facts.on_rear = true),
    ("shieldwall", |unit| unit.facts.shieldwall = true),
    ("braced", |unit| unit.facts.shieldwall = true),
    ("backed", |unit| unit.facts.backed = true),
    ("poor", |unit| unit.profile.grade = Grade::Poor),
    ("trained", |unit| unit.profile.grade = Grade::Trained),
    ("skilled", |unit| unit.profile.grade = Grade::Skilled),
    ("foot", |unit| unit.profile.arm = Arm::Foot),
    ("cavalry", |unit| unit.profile.arm = Arm::Cavalry),
    ("pikes", |unit| unit.profile.pikes = true),
    ("bow", |unit| unit.profile.missile = Some(Missile::Bow)),
    ("crossbow", |unit| unit.profile.missile = Some(Missile::Crossbow)),
    ("javelin", |unit| unit.profile.missile = Some(Missile::Javelin)),
    ("sling", |unit| unit.profile.missile = Some(Missile::Sling)),
];

/// Where units and rules come from.
#[derive(clap::Args)]
#[group(id = "books")]
pub(super) struct Books {
    /// An army list of your own to look in first, by path. May be repeated
    #[arg(long = "army", value_name = "FILE")]
    armies: Vec<String>,
    /// The numbers of the O rules, by path
    #[arg(long, value_name = "FILE", default_value = "battle", hide_default_value = true)]
    rules: String,
}

/// Every unit type that can be named. Of two with one name, the first is meant.
pub(super) struct Types(Vec<UnitType>);

impl Books {
    pub(super) fn rules(&self) -> Result<Rules> {
        load(Kind::Rules, &self.rules, Rules::read)
    }

    pub(super) fn types(&self) -> Result<Types> {
        let mut types = Vec::new();
        for name in self.armies.iter().chain(&Disk.ids(Kind::Army)) {
            types.extend(load(Kind::Army, name, ArmyList::read)?.units);
        }
        Ok(Types(types))
    }
}

impl Types {
    /// One side of a fight: units joined by `+`.
    pub(super) fn side(&self, text: &str) -> Result<MeleeSide> {
        let mut side = MeleeSide { units: Vec::new(), supports: 0 };
        for text in text.split('+') {
            let mut parts = text.split(',').map(str::trim);
            let mut unit = self.unit(parts.next().unwrap_or(""))?;
            for part in parts.filter(|part| !part.is_empty()) {
                tick(part, &mut unit, &mut side.supports)?;
            }
            side.units.push(unit);
        }
        Ok(side)
    }

    pub(super) fn one(&self, text: &str) -> Result<MeleeUnit> {
        match <[MeleeUnit; 1]>::try_from(self.side(text)?.units) {
            Ok([unit]) => Ok(unit),
            Err(_) => bail!("{} is several units, and only a fight takes more than one", near::quoted(text)),
        }
    }

    fn unit(&self, text: &str) -> Result<MeleeUnit> {
        let (bases, name) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
        let (name, profile, usual) = if name.contains('/') {
            (name.trim().to_uppercase(), profile(name)?, USUAL_BASES)
        } else {
            let names = self.0.iter().map(|kind| kind.name.as_str());
            let kind = &self.0[near::find("unit", name.trim(), names).map_err(refused)?];
            (kind.name.clone(), kind.profile, kind.bases.usual)
        };
        let bases = if bases.is_empty() { usual } else { number(bases, "a unit's bases")? };
        Ok(MeleeUnit { name, profile, bases, wounds: 0, leader: None, facts: MeleeFacts::default() })
    }
}

/// Trained foot with shields, unless more is said. The discipline die bears on no odds, and may be left out.
fn profile(dice: &str) -> Result<Profile> {
    let dice: Vec<Die> = dice.split('/').map(str::parse).collect::<Result<_, _>>().map_err(refused)?;
    let (&[attack, armour, morale @ discipline] | &[attack, armour, morale, discipline]) = &dice[..] else {
        bail!("a profile is the attack, armour and morale dice, as in d6/d8/d8; this has {} dice", dice.len());
    };
    let (grade, arm) = (Grade::Trained, Arm::Foot);
    Ok(Profile {
        attack,
        armour,
        morale,
        discipline,
        grade,
        arm,
        missile: None,
        shields: true,
        feigns: false,
        pikes: false,
    })
}

fn tick(text: &str, unit: &mut MeleeUnit, supports: &mut u8) -> Result<()> {
    let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
    let words = TICKS.iter().map(|(word, _)| *word).chain(["supported", "width", "against"]);
    let place = near::find("word", word, words).map_err(refused)?;
    match place.checked_sub(TICKS.len()) {
        None | Some(0) if !rest.is_empty() => bail!("put a comma between the words of {}", near::quoted(text)),
        None => TICKS[place].1(unit),
        Some(0) => *supports = supports.saturating_add(1),
        Some(1) => unit.facts.width = Some(number(rest, "a width")?),
        Some(_) => unit.facts.targets.push(target(rest)?),
    }
    Ok(())
}

/// Reads "2", or "2 with 3" for the three bases that strike the second enemy.
fn target(text: &str) -> Result<MeleeTarget> {
    let text = text.to_lowercase();
    let (place, bases) = text.split_once(" with ").map_or((text.as_str(), None), |(place, bases)| (place, Some(bases)));
    let bases = bases.map(|bases| number(bases, "the bases that strike")).transpose()?;
    Ok(MeleeTarget { unit: number(place, "an enemy's place")? - 1, bases, outflanked: None })
}

fn number(text: &str, what: &str) -> Result<u8> {
    match text.trim().parse() {
        Ok(number @ 1..=8) => Ok(number),
        _ => bail!("{what} must be a number from 1 to 8, not {}", near::quoted(text)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_unit_divides_its_bases_among_enemies() {
        let unit = Types(Vec::new()).one("5 d8/d6/d10, against 1 with 4, against 2").unwrap();
        let targets: Vec<_> = unit.facts.targets.iter().map(|target| (target.unit, target.bases)).collect();
        assert_eq!(targets, [(0, Some(4)), (1, None)]);
    }
}
