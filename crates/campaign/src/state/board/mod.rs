//! All that every player can see. Events alone change it, and it holds no secret.

mod army;
mod engagement;
mod holders;
mod house;
mod lands;
mod person;

use std::fmt;
use std::ops::{Deref, Index, IndexMut};
use std::sync::Arc;

use arrayvec::ArrayVec;
use michaelmas_battle::Battle;
use michaelmas_game::{Game, MOST_SIDES, Side};

pub use self::army::{Army, Objective, Siege};
pub use self::engagement::{Engagement, Helper, NeutralCause, Neutrals};
pub use self::holders::Holders;
pub use self::house::House;
pub use self::lands::{Alliance, Bond};
pub use self::person::{Origin, Person, Vocation, Whereabouts};
use crate::state::numbers::PLUNDERED_PERCENT;
use crate::{
    AreaId, CardId, Date, ElectorId, Ending, Fortress, FortressId, Map, OPEN_OPPORTUNITIES, PersonId, Revenue, Rules,
    Setup, Sex,
};
use crate::{Envoy, Feeling, IntrigueId, Promise};

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub setup: SharedSetup,
    pub date: Date,
    /// C5: this month's order of play.
    pub order: ArrayVec<Side, MOST_SIDES>,
    pub houses: Vec<House>,
    /// The armies that stand, in the order in which they were raised.
    pub armies: Vec<Army>,
    /// The armies that have disbanded this month and are yet to be settled.
    pub disbanded: Vec<Army>,
    pub people: Vec<Person>,
    pub holders: Holders,
    /// Oldest first.
    pub alliances: Vec<Alliance>,
    /// C24: oldest first.
    pub open: ArrayVec<CardId, OPEN_OPPORTUNITIES>,
    /// The opportunities that have been won, and do not come again.
    pub taken: Vec<CardId>,
    /// C29: since the last January.
    pub plundered: Vec<AreaId>,
    /// C38: the fortresses that have changed hands this year. The basic game keeps no such list.
    pub fallen: Vec<FortressId>,
    /// C39: a fortress is here once for each of its works.
    pub works: Vec<FortressId>,
    pub truces: Vec<Truce>,
    pub promises: Vec<Promise>,
    /// C42: this year's.
    pub envoys: Vec<Envoy>,
    pub feelings: Vec<Feeling>,
    /// C45: the cards that have been played since the deck last ran out.
    pub played: Vec<IntrigueId>,
    pub throne: Throne,
    pub engagement: Option<Engagement>,
    pub ending: Option<Ending>,
}

/// C25, C33: two houses that may not attack each other before the end of the year `until`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Truce {
    pub between: [Side; 2],
    pub until: u8,
}

/// C31
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Throne {
    Empty,
    Elect(PersonId),
    King(PersonId),
}

impl Throne {
    pub fn claimant(self) -> Option<PersonId> {
        match self {
            Throne::Empty => None,
            Throne::Elect(person) | Throne::King(person) => Some(person),
        }
    }
}

/// The set-up of a board. It never changes, so comparing and printing a board leave it out.
#[derive(Clone)]
pub struct SharedSetup(Arc<Setup>);

impl Deref for SharedSetup {
    type Target = Setup;

    fn deref(&self) -> &Setup {
        &self.0
    }
}

impl PartialEq for SharedSetup {
    fn eq(&self, _: &SharedSetup) -> bool {
        true
    }
}

impl fmt::Debug for SharedSetup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

impl Board {
    /// C14: the board before the first event.
    pub fn opening(setup: Arc<Setup>) -> Board {
        let mut holders = vec![None; setup.map.fortresses.len()];
        let (mut houses, mut people) = (Vec::new(), Vec::new());
        for (side, house) in setup.sides().zip(&setup.houses) {
            house.fiefs.iter().for_each(|fief| holders[fief.index()] = Some(side));
            houses.push(House::new(house.treasury, house.fiefs.iter().map(|&fief| setup.map[fief].revenue).sum()));
            for (sex, count) in [(Sex::Prince, house.princes.len()), (Sex::Princess, house.princesses.len())] {
                people.extend((0..count as u16).map(|place| Person::new(side, Origin::Born(place), sex)));
            }
        }
        Board {
            date: Date::FIRST,
            order: setup.sides().collect(),
            houses,
            armies: Vec::new(),
            disbanded: Vec::new(),
            people,
            holders: Holders::new(holders),
            alliances: Vec::new(),
            open: setup.open.iter().copied().take(OPEN_OPPORTUNITIES).collect(),
            taken: Vec::new(),
            plundered: Vec::new(),
            fallen: Vec::new(),
            works: Vec::new(),
            truces: Vec::new(),
            promises: Vec::new(),
            envoys: Vec::new(),
            feelings: Vec::new(),
            played: Vec::new(),
            throne: Throne::Empty,
            engagement: None,
            ending: None,
            setup: SharedSetup(setup),
        }
    }

    pub fn map(&self) -> &Map {
        &self.setup.map
    }

    pub fn rules(&self) -> &Rules {
        &self.setup.rules
    }

    /// The houses that have not resigned, in the scenario's order.
    pub fn playing(&self) -> impl Iterator<Item = Side> + Clone {
        self.setup.sides().filter(|&side| !self[side].resigned)
    }

    /// The last year in which these houses may not attack each other, if that is this year or later.
    pub fn truce(&self, one: Side, other: Side) -> Option<u8> {
        let theirs = self.truces.iter().filter(|truce| truce.between == [one, other] || truce.between == [other, one]);
        theirs.map(|truce| truce.until).max()
    }

    pub fn electors(&self) -> impl Iterator<Item = ElectorId> + Clone + use<> {
        ElectorId::all(self.setup.electors.len())
    }

    /// The cards that may yet be drawn. One that lapses goes back among them.
    pub fn deck(&self) -> impl Iterator<Item = CardId> + Clone {
        CardId::all(self.setup.deck.len()).filter(|card| !self.open.contains(card) && !self.taken.contains(card))
    }

    /// C45: how many cards are yet to be drawn, which anyone can count.
    pub fn cards_left(&self) -> usize {
        let held: usize = self.houses.iter().map(|house| usize::from(house.cards)).sum();
        self.setup.intrigues.len().saturating_sub(held + self.played.len())
    }

    /// C29: what a fortress would bring its holder if this were January.
    pub fn fief_revenue(&self, fief: FortressId) -> Revenue {
        let Fortress { area, revenue, .. } = self.map()[fief];
        let percent = if self.plundered.contains(&area) { PLUNDERED_PERCENT } else { 100 };
        Revenue { income: revenue.income.percent(percent), ..revenue }
    }

    /// The battle that has been laid out, before its first event.
    pub(crate) fn field(&self) -> Option<Battle> {
        self.engagement.as_ref()?.field.clone().map(Battle::opening)
    }
}

impl Index<Side> for Board {
    type Output = House;

    fn index(&self, house: Side) -> &House {
        &self.houses[house.index()]
    }
}

impl IndexMut<Side> for Board {
    fn index_mut(&mut self, house: Side) -> &mut House {
        &mut self.houses[house.index()]
    }
}

impl Index<PersonId> for Board {
    type Output = Person;

    fn index(&self, person: PersonId) -> &Person {
        &self.people[person.index()]
    }
}

impl IndexMut<PersonId> for Board {
    fn index_mut(&mut self, person: PersonId) -> &mut Person {
        &mut self.people[person.index()]
    }
}
