use std::borrow::Cow;

use michaelmas_game::Side;

use crate::{ArmyId, Board, Bond, CardId, CardKind, Date, Named, PersonId, Sex};

/// A member of a house. A son-in-law and a cousin count as princes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Person {
    pub house: Side,
    pub origin: Origin,
    pub sex: Sex,
    pub whereabouts: Whereabouts,
    pub married: bool,
    pub vocation: Vocation,
    /// C25, C26: the first year in which he may command.
    pub commands_from: u8,
    /// C26: whether he has stood for a post this month.
    pub has_stood: bool,
    /// C44: the alliance that his death would put in doubt.
    pub bond: Option<Bond>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    /// The place among the house's princes, or among its princesses.
    Born(u16),
    SonInLaw(CardId),
    /// C23: counted from 0.
    Cousin(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    Home,
    Army(ArmyId),
    /// Held by this house.
    Captive(Side),
    Dead,
}

/// C26
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vocation {
    Lay,
    /// He is trained when this month begins.
    Student(Date),
    Trained,
    Post(CardId),
}

impl Person {
    pub(crate) fn new(house: Side, origin: Origin, sex: Sex) -> Person {
        let whereabouts = Whereabouts::Home;
        Person {
            house,
            origin,
            sex,
            whereabouts,
            married: false,
            vocation: Vocation::Lay,
            commands_from: 1,
            has_stood: false,
            bond: None,
        }
    }

    /// C15: whether he is of a kind to command in this year, wherever he is.
    pub fn may_command(&self, year: u8) -> bool {
        let is_available = matches!(self.vocation, Vocation::Lay | Vocation::Post(_));
        self.sex == Sex::Prince && is_available && year >= self.commands_from
    }

    /// C25: neither married nor in the Church.
    pub fn may_marry(&self) -> bool {
        !self.married && self.vocation == Vocation::Lay
    }

    /// Alive, and no captive.
    pub fn is_free(&self) -> bool {
        matches!(self.whereabouts, Whereabouts::Home | Whereabouts::Army(_))
    }

    pub fn is_captive(&self) -> bool {
        matches!(self.whereabouts, Whereabouts::Captive(_))
    }
}

impl Board {
    /// All its people, the dead too.
    pub fn family(&self, house: Side) -> impl Iterator<Item = PersonId> + Clone {
        PersonId::all(self.people.len()).filter(move |&person| self[person].house == house)
    }

    pub fn at_home(&self, house: Side) -> impl Iterator<Item = PersonId> + Clone {
        self.family(house).filter(|&person| self[person].whereabouts == Whereabouts::Home)
    }

    /// Its commanders and the princesses that it carries.
    pub fn party(&self, army: ArmyId) -> impl Iterator<Item = PersonId> + Clone {
        PersonId::all(self.people.len()).filter(move |&person| self[person].whereabouts == Whereabouts::Army(army))
    }

    pub fn commanders(&self, army: ArmyId) -> impl Iterator<Item = PersonId> + Clone {
        self.party(army).filter(|&person| self[person].sex == Sex::Prince)
    }

    /// The person's id and name. Those whom the set-up does not name are numbered, and a battle stores them so.
    pub fn named(&self, person: PersonId) -> Cow<'_, Named> {
        let Person { house, origin, sex, .. } = self[person];
        let house = &self.setup[house];
        let (given, kind, place) = match origin {
            Origin::Born(place) if sex == Sex::Prince => (house.princes.get(usize::from(place)), "prince", place),
            Origin::Born(place) => (house.princesses.get(usize::from(place)), "princess", place),
            Origin::Cousin(place) => (house.cousins.get(usize::from(place)), "cousin", place.into()),
            Origin::SonInLaw(card) => match &self.setup[card].kind {
                CardKind::Marriage { spouse, .. } => (Some(spouse), "son-in-law", card.0),
                _ => (None, "son-in-law", card.0),
            },
        };
        let numbered = || {
            let number = u32::from(place) + 1;
            let name = format!("{kind} {number} of the {}", house.name);
            Cow::Owned(Named { id: format!("{}-{kind}-{number}", house.id), name })
        };
        given.map_or_else(numbered, Cow::Borrowed)
    }
}
