//! What units, leaders and sides are called, and what a typed name stands for.

use michaelmas_game::wording::counted;
use michaelmas_game::{Refusal, Side, Words, near};

use super::reserves::{leader_in_reserve, unit_in_reserve};
use crate::state::board::Board;
use crate::state::ids::{LeaderId, MOST_UNITS, Piece, SIDES, UnitId};

impl Board {
    /// "the Norman Knights".
    pub fn the(&self, unit: UnitId) -> String {
        let (units, own) = (&self.setup().units, self.setup().unit(unit));
        let has_twin = units.iter().any(|other| other.side != own.side && are_namesakes(&other.name, &own.name));
        format!("the {}", self.told_apart(&own.name, own.side, has_twin))
    }

    /// "the Normans".
    pub(crate) fn the_side(&self, side: Side) -> String {
        format!("the {}", self.setup().side(side).name)
    }

    pub(crate) fn him(&self, leader: LeaderId) -> String {
        let (leaders, own) = (&self.setup().leaders, self.setup().leader(leader));
        let has_twin = leaders.iter().any(|other| other.side != own.side && are_namesakes(&other.name, &own.name));
        self.told_apart(&own.name, own.side, has_twin)
    }

    /// Where the enemy has the like, a name says whose it is: by the side's name, or by its id if that is all that
    /// tells the sides apart.
    fn told_apart(&self, name: &str, side: Side, has_twin: bool) -> String {
        if !has_twin {
            return name.to_owned();
        }
        let own = self.setup().side(side);
        let [one, other] = SIDES.map(|side| self.setup().side(side).name.split(" (").next());
        format!("{name} ({})", if one == other { &own.id } else { &own.name })
    }

    pub(crate) fn ground_name(&self, ground: u8) -> &str {
        self.setup().ground.get(usize::from(ground)).map_or("the ground", |ground| &ground.name)
    }

    fn unit_names(&self) -> impl Iterator<Item = (&str, &str)> + Clone {
        self.setup().units.iter().map(|unit| (unit.id.as_str(), unit.name.as_str()))
    }

    fn leader_names(&self) -> impl Iterator<Item = (&str, &str)> + Clone {
        self.setup().leaders.iter().map(|leader| (leader.id.as_str(), leader.name.as_str()))
    }

    /// `place` counts the units, and then the leaders.
    fn piece(&self, place: usize) -> Piece {
        let leader = place.checked_sub(self.units.len());
        leader.map_or(Piece::Unit(UnitId(place as u8)), |leader| Piece::Leader(LeaderId(leader as u8)))
    }

    /// `what` is the unit's part in the order: "the target".
    pub(super) fn read_unit(&self, words: &mut Words<'_>, what: &str) -> Result<UnitId, Refusal> {
        words.clone().word(what)?;
        words.one_named("unit", self.unit_names()).map(|place| UnitId(place as u8))
    }

    pub(super) fn read_leader(&self, words: &mut Words<'_>) -> Result<LeaderId, Refusal> {
        words.one_named("leader", self.leader_names()).map(|place| LeaderId(place as u8))
    }

    pub(super) fn read_piece(&self, words: &mut Words<'_>, what: &str) -> Result<Piece, Refusal> {
        words.clone().word(what)?;
        words.one_named("unit or leader", self.unit_names().chain(self.leader_names())).map(|place| self.piece(place))
    }

    pub(super) fn read_building(&self, words: &mut Words<'_>) -> Result<u8, Refusal> {
        let ground = self.setup().ground.iter().map(|ground| (ground.id.as_str(), ground.name.as_str()));
        words.one_named("building", ground).map(|place| place as u8)
    }

    pub(crate) fn find_units(&self, ids: &[String]) -> Result<Vec<UnitId>, Refusal> {
        if ids.len() > MOST_UNITS {
            return Err(Refusal::new(format!("no army has more than {}", counted(MOST_UNITS as i64, "unit"))));
        }
        let find = |id: &String| near::find("unit", id, self.unit_names().map(|(id, _)| id));
        ids.iter().map(|id| find(id).map(|place| UnitId(place as u8)).map_err(Refusal::new)).collect()
    }

    pub(crate) fn find_on_table(&self, id: &str) -> Result<Piece, Refusal> {
        let ids = self.unit_names().chain(self.leader_names()).map(|(id, _)| id);
        self.on_the_table(self.piece(near::find("unit or leader", id, ids).map_err(Refusal::new)?))
    }

    pub(super) fn on_the_table(&self, piece: Piece) -> Result<Piece, Refusal> {
        match piece {
            Piece::Unit(unit) if self.unit(unit).in_reserve => {
                Err(Refusal::by_rule("B36", unit_in_reserve(self, unit)))
            }
            Piece::Leader(leader) if self.leader(leader).in_reserve => {
                Err(Refusal::by_rule("B36", leader_in_reserve(self, leader)))
            }
            Piece::Unit(unit) if !self.unit(unit).is_on_table() => {
                Err(Refusal::new(format!("{} are no longer on the table", self.the(unit))))
            }
            Piece::Leader(leader) if self.leader(leader).exit.is_some() => {
                Err(Refusal::new(format!("{} is no longer on the table", self.him(leader))))
            }
            piece => Ok(piece),
        }
    }
}

/// Whether two names differ only by the numbers that enlisting gave them: "2nd Thegns" and "11th Thegns".
fn are_namesakes(one: &str, other: &str) -> bool {
    let is_name = |word: &&str| !word.starts_with(|letter: char| letter.is_ascii_digit());
    one.split(' ').filter(is_name).eq(other.split(' ').filter(is_name))
}
