//! C25: marriage with a neutral noble, and matches between houses.

use michaelmas_game::{Refusal, Side, refuse};

use super::Play;
use crate::{
    Alliance, Army, ArmyId, Board, Bond, CampaignEvent as Event, CardId, CardKind, PersonId, Sex, Whereabouts,
};

impl Board {
    fn check_unmarried(&self, person: PersonId) -> Result<(), Refusal> {
        if !self[person].may_marry() {
            let why = if self[person].married { "married" } else { "in the Church" };
            refuse!("C25", "{} is {why}", self.person_name(person));
        }
        Ok(())
    }

    fn check_wedding_party(&self, army: &Army, person: PersonId) -> Result<(), Refusal> {
        let needed = self.rules().family.wedding_knights;
        if self[person].whereabouts != Whereabouts::Army(army.id) {
            refuse!("C25", "{} is not with {}", self.person_name(person), self.army_name(army.id));
        } else if army.troops.knights < needed {
            refuse!("C25", "a wedding takes {needed} knights, and this army has {}", army.troops.knights);
        }
        self.check_unmarried(person)
    }

    pub(super) fn check_marriage(
        &self,
        house: Side,
        army: ArmyId,
        card: CardId,
        person: PersonId,
    ) -> Result<(), Refusal> {
        let army = self.ready(house, army)?;
        let CardKind::Marriage { seeks, dowry, ref spouse } = self.open_card(card)?.kind else {
            refuse!("C25", "\"{}\" is not a marriage", self.setup[card].name);
        };
        self.check_at("C25", army, self.setup[card].place)?;
        if self[person].sex != seeks {
            refuse!("C25", "{} seeks a {}", spouse.name, if seeks == Sex::Prince { "prince" } else { "princess" });
        }
        self.check_wedding_party(army, person)?;
        self.afford(house, dowry, "the dowry")
    }

    pub(super) fn check_match(
        &self,
        house: Side,
        army: ArmyId,
        person: PersonId,
        spouse: PersonId,
    ) -> Result<(), Refusal> {
        let (army, other) = (self.ready(house, army)?, self[spouse].house);
        self.check_offer("C25", house, other)?;
        if self.allies(house).any(|alliance| alliance.bond == Bond::Match(other)) {
            refuse!("C25", "your house is already joined by marriage to {}", self.house_name(other));
        } else if !self.has_fief_in(other, army.area) {
            refuse!("C25", "a match is made in an area where {} hold a fortress", self.house_name(other));
        } else if self[person].sex == self[spouse].sex {
            refuse!("C25", "a match is between a prince and a princess");
        }
        self.check_wedding_party(army, person)?;
        self.check_home("C25", other, spouse)?;
        self.check_unmarried(spouse)?;
        self.afford(house, self.rules().family.match_dowry, "the dowry")
    }
}

impl Play<'_> {
    pub(super) fn marry(&mut self, army: ArmyId, card: CardId, person: PersonId) {
        let CardKind::Marriage { dowry, .. } = self.setup[card].kind else { return };
        self.lift_siege(army);
        self.emit(Event::WeddingHeld { army, card, person, dowry });
        self.win_card(army.house, card, None);
    }

    pub(super) fn make_match(&mut self, army: ArmyId, person: PersonId, spouse: PersonId, with: Side) {
        self.lift_siege(army);
        self.emit(Event::MatchMade { army, person, spouse, with, dowry: self.rules().family.match_dowry });
        for (house, other) in [(army.house, with), (with, army.house)] {
            self.emit(Event::AllyWon { alliance: Alliance { house, bond: Bond::Match(other), until: None } });
        }
        self.make_truce([army.house, with], self.date.year + 1);
    }
}
