//! Whether a set-up can be played. The scenario's reader says more, and with lines; this guards saved games too.

use std::collections::HashSet;

use michaelmas_game::{MOST_SIDES, Words, near};

use crate::state::audit::require;
use crate::{
    AreaId, BorderKind, CardKind, FortressId, MOST_YEARS, Map, Marks, OPEN_OPPORTUNITIES, Revenue, Setup, Troops,
};

/// Of areas, fortresses, cards or people.
const MOST_THINGS: usize = 5000;

fn is_sum(marks: Marks) -> bool {
    (Marks::ZERO..=Marks::MOST).contains(&marks)
}

fn is_revenue(revenue: Revenue) -> bool {
    is_sum(revenue.income) && revenue.levy.max(revenue.hire) <= Troops::MOST
}

/// That an order line could name each of these things, and no other with it.
fn check_ids<'a>(things: &str, ids: impl IntoIterator<Item = &'a String>) -> Result<(), String> {
    let mut seen = HashSet::new();
    for id in ids {
        require!(Words::new(id).eq([id.as_str()]), "{} cannot be an id", near::quoted(id));
        require!(seen.insert(id), "two {things} have the id {}", near::quoted(id));
    }
    Ok(())
}

impl Map {
    fn has(&self, fortress: FortressId) -> bool {
        fortress.index() < self.fortresses.len()
    }

    fn check_places(&self) -> Result<(), String> {
        require!(
            self.areas.len().max(self.fortresses.len()).max(self.exits.len()) <= MOST_THINGS,
            "the map is too large"
        );
        let borders = self.borders.iter().flat_map(|border| border.between);
        let mut areas =
            borders.chain(self.fortresses.iter().map(|it| it.area)).chain(self.exits.iter().map(|it| it.area));
        require!(
            areas.all(|area: AreaId| area.index() < self.areas.len()),
            "the map names an area that it does not have"
        );
        let crossings = self.borders.iter().filter_map(|border| match border.kind {
            BorderKind::River { crossing, .. } => Some(crossing?.fortress),
            _ => None,
        });
        let mut fortresses = crossings.chain(self.sea_routes.iter().flat_map(|route| route.ports));
        require!(fortresses.all(|fortress| self.has(fortress)), "the map names a fortress that it does not have");
        require!(self.fortresses.iter().all(|it| is_revenue(it.revenue)), "a fortress's revenue is out of range");
        Ok(())
    }
}

impl Setup {
    /// The first thing in it that makes no sense.
    pub fn check(&self) -> Result<(), String> {
        require!((1..=MOST_YEARS).contains(&self.years), "a game lasts one to six years, not {} (C1)", self.years);
        require!((2..=MOST_SIDES).contains(&self.houses.len()), "a game has two to {MOST_SIDES} houses");
        require!(
            self.tasks.is_empty() || self.tasks.len() >= self.houses.len(),
            "there are fewer tasks than houses (C30)"
        );
        require!(
            self.deck.len().max(self.tasks.len()).max(self.electors.len()) <= MOST_THINGS,
            "the deck is too large"
        );
        self.rules.faults().into_iter().try_for_each(|(.., cause)| Err(cause))?;
        self.kit.rules.faults().try_for_each(|(_, cause)| Err(cause))?;
        self.map.check_places()?;
        let fiefs: Vec<_> = self.houses.iter().flat_map(|house| house.fiefs.iter().copied()).collect();
        let seats = self.electors.iter().map(|elector| elector.seat).chain(self.coronation);
        let mut places = self.deck.iter().map(|card| card.place).chain(seats).chain(fiefs.iter().copied());
        require!(places.all(|place| self.map.has(place)), "a fortress is named that is not on the map");
        require!(fiefs.iter().enumerate().all(|(place, fief)| !fiefs[..place].contains(fief)), "a fief is held twice");
        for house in &self.houses {
            require!(!house.fiefs.is_empty(), "the {} have no fief (C14)", house.name);
            require!(is_sum(house.treasury), "the treasury of the {} is out of range", house.name);
            require!(house.princes.len() + house.princesses.len() <= MOST_THINGS, "the {} are too many", house.name);
        }
        for card in &self.deck {
            let is_dear = matches!(card.kind, CardKind::Marriage { dowry, .. } if !is_sum(dowry));
            require!(is_revenue(card.brings) && !is_dear, "a number in \"{}\" is out of range", card.name);
        }
        let mut characters = self.houses.iter().flat_map(|house| &house.characters);
        require!(characters.all(|it| (1..=3).contains(&it.command)), "a prince's command is from 1 to 3 (C44)");
        require!(self.intrigues.len() <= MOST_THINGS, "there are too many cards");
        for card in &self.intrigues {
            require!(card.effect.amounts().contains(&card.amount), "the amount of \"{}\" is out of range", card.name);
        }
        let are_cards = self.open.iter().all(|card| card.index() < self.deck.len());
        require!(
            are_cards && self.open.len() <= OPEN_OPPORTUNITIES,
            "the open opportunities are not six of the deck (C24)"
        );
        self.check_names()
    }

    fn check_names(&self) -> Result<(), String> {
        check_ids("houses", self.houses.iter().map(|house| &house.id))?;
        check_ids("areas", self.map.areas.iter().map(|area| &area.id))?;
        check_ids("fortresses", self.map.fortresses.iter().map(|fortress| &fortress.id))?;
        check_ids("exits", self.map.exits.iter().map(|exit| &exit.id))?;
        check_ids("opportunities", self.deck.iter().map(|card| &card.id))?;
        check_ids("cards", self.intrigues.iter().map(|card| &card.id))?;
        check_ids("electors", self.electors.iter().map(|elector| &elector.id))?;
        let families = self.houses.iter().flat_map(|house| [&house.princes, &house.princesses, &house.cousins]);
        let spouses = self.deck.iter().filter_map(|card| match &card.kind {
            CardKind::Marriage { spouse, .. } => Some(spouse),
            CardKind::Post { .. } | CardKind::Feud { .. } => None,
        });
        check_ids("people", families.flatten().chain(spouses).map(|person| &person.id))
    }
}
