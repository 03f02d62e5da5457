//! C44: what sets one prince apart from another, and one house.

use std::cmp::Reverse;

use michaelmas_game::Side;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{ArmyId, Board, Origin, PersonId, Sex};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Character {
    /// From 1 to 3.
    pub command: u8,
    #[serde(rename = "trait")]
    pub mark: Option<Trait>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "PrinceTrait")]
#[serde(rename_all = "kebab-case")]
pub enum Trait {
    /// His army's morale dice are a step better, and it never withdraws.
    Valiant,
    /// His army cannot be intercepted.
    Wary,
    /// A reserve that he leads comes from one area further.
    Swift,
    /// No garrison sallies against his army.
    Dreaded,
    /// His army plunders twice as much.
    Grasping,
    /// He adds to his roll for a Church post.
    Pious,
    /// While he is free, his house's gifts to electors count for more.
    Eloquent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "HouseStrength")]
#[serde(rename_all = "kebab-case")]
pub enum Strength {
    /// It needs no roll at a neutral crossing.
    Frontier,
    /// Its allies from feuds serve a year longer.
    Charters,
    /// Its knights' armour dice are a step better.
    Iron,
    /// It draws a card at every diet.
    Empire,
    /// It has more marks each January.
    Silver,
}

impl Character {
    pub const ORDINARY: Character = Character { command: 2, mark: None };
    const COUSIN: Character = Character { command: 1, mark: None };

    /// What he adds to a roll, and the steps by which he changes a die.
    pub fn edge(self) -> i8 {
        self.command as i8 - Character::ORDINARY.command as i8
    }

    pub fn is(self, mark: Trait) -> bool {
        self.mark == Some(mark)
    }
}

impl Board {
    pub fn character(&self, person: PersonId) -> Character {
        let person = &self[person];
        match person.origin {
            Origin::Born(place) if person.sex == Sex::Prince => {
                self.setup[person.house].characters.get(usize::from(place)).copied().unwrap_or(Character::ORDINARY)
            }
            Origin::Cousin(_) if self.rules().princes.is_some() => Character::COUSIN,
            Origin::Born(_) | Origin::Cousin(_) | Origin::SonInLaw(_) => Character::ORDINARY,
        }
    }

    /// Its best commander, and the first among equals. The basic game tells none from another.
    pub fn leader(&self, army: ArmyId) -> Option<PersonId> {
        self.rules().princes?;
        self.best_of(self.party(army))
    }

    /// Who would lead an army that had these people with it.
    pub fn best_of(&self, people: impl Iterator<Item = PersonId>) -> Option<PersonId> {
        let princes = people.filter(|&person| self[person].sex == Sex::Prince);
        princes.min_by_key(|&person| (Reverse(self.character(person).command), person))
    }

    /// The character of an army's leader.
    pub fn led(&self, army: ArmyId) -> Character {
        self.leader(army).map_or(Character::ORDINARY, |person| self.character(person))
    }

    pub fn has_strength(&self, house: Side, strength: Strength) -> bool {
        self.setup[house].strength == Some(strength)
    }
}
