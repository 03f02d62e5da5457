//! C7, C14, C15: raising armies, and exchanging men between them.

use michaelmas_game::wording::thousands;
use michaelmas_game::{Refusal, Side, refuse};

use super::Play;
use crate::{ArmyId, Board, CampaignEvent as Event, FortressId, Marks, PersonId, SceneMuster, Sex, Troops};
use crate::{Vocation, Whereabouts};

/// C15
pub const MOST_ARMIES: usize = 3;

impl Board {
    /// C14: the levy and the hire, less the fallen and the men already under arms.
    pub fn can_raise(&self, house: Side) -> SceneMuster {
        let serving: Troops = self.armies_of(house).map(|army| army.troops).sum();
        let mercenaries = self[house].hire.saturating_sub(serving.mercenaries()) / 10 * 10;
        SceneMuster {
            knights: self[house].levy.saturating_sub(self[house].fallen_knights).saturating_sub(serving.knights),
            mercenaries,
            specialists: mercenaries.min(self.rules().muster.specialists.saturating_sub(serving.specialists) / 10 * 10),
            armies: MOST_ARMIES.saturating_sub(self.armies_of(house).count()) as u8,
        }
    }

    /// C7, C14, C15: the pay for adding `troops` to an army that has `already`.
    pub(crate) fn check_troops(&self, house: Side, already: Troops, troops: Troops) -> Result<(), Refusal> {
        let left = self.can_raise(house);
        let limits = [
            (troops.knights, left.knights, "knights"),
            (troops.mercenaries(), left.mercenaries, "mercenaries"),
            (troops.specialists, left.specialists, "siege specialists"),
        ];
        if let Some((asked, left, kind)) = limits.into_iter().find(|(asked, left, _)| asked > left) {
            refuse!("C14", "only {} {kind} can still be had this year, not {}", thousands(left), thousands(asked));
        }
        if let Some(odd) = troops.counts()[1..].iter().find(|men| !men.is_multiple_of(10)) {
            refuse!("C15", "mercenaries are hired in tens, and {} is not a whole number of tens", thousands(*odd));
        }
        self.afford(house, Board::muster_pay(already, troops), "April's pay")
    }

    /// C7
    pub fn muster_pay(already: Troops, troops: Troops) -> Marks {
        (already + troops).rate() - already.rate()
    }

    fn check_recruits(&self, house: Side, people: &[PersonId]) -> Result<(), Refusal> {
        self.check_each_once(people)?;
        for &id in people {
            self.check_home("C15", house, id)?;
            let (person, name) = (self[id], || self.person_name(id));
            match person.vocation {
                _ if person.sex == Sex::Princess && person.married => {
                    refuse!("C25", "{} is married, and an army carries a princess only to her wedding", name())
                }
                _ if person.sex == Sex::Princess || person.may_command(self.date.year) => {}
                Vocation::Student(_) | Vocation::Trained => {
                    refuse!("C26", "{} cannot command before he has a post", name())
                }
                Vocation::Post(_) => refuse!("C26", "{} cannot command until year {}", name(), person.commands_from),
                Vocation::Lay => refuse!("C25", "{} cannot command until year {}", name(), person.commands_from),
            }
        }
        Ok(())
    }

    fn check_each_once(&self, people: &[PersonId]) -> Result<(), Refusal> {
        match people.iter().enumerate().find(|(place, person)| people[..*place].contains(person)) {
            Some((_, &person)) => Err(Refusal::new(format!("{} is named twice", self.person_name(person)))),
            None => Ok(()),
        }
    }

    pub(super) fn check_raise(
        &self,
        house: Side,
        at: FortressId,
        troops: Troops,
        people: &[PersonId],
    ) -> Result<(), Refusal> {
        if self.can_raise(house).armies == 0 || self[house].armies_raised == u8::MAX {
            refuse!("C15", "a house has at most three armies");
        } else if self.holder(at) != Some(house) {
            refuse!(
                "C15",
                "an army is raised at a fortress of its own house, and {} is not yours",
                self.map()[at].name
            );
        } else if troops == Troops::NONE {
            refuse!("C15", "an army needs some men: add \"knights 50\" or the like");
        }
        self.check_recruits(house, people)?;
        if !people.iter().any(|&person| self[person].sex == Sex::Prince) {
            refuse!("C15", "an army needs a commander: add \"with\" and a prince or a son-in-law");
        }
        self.check_troops(house, Troops::NONE, troops)
    }

    pub(super) fn check_reinforce(
        &self,
        house: Side,
        army: ArmyId,
        troops: Troops,
        people: &[PersonId],
    ) -> Result<(), Refusal> {
        let army = self.own_army(house, army)?;
        if troops == Troops::NONE && people.is_empty() {
            return Err(Refusal::new("name the troops or the people that are to join"));
        } else if !self.has_fief_in(house, army.area) {
            refuse!(
                "C15",
                "troops join at a fortress of their house, and you have none in {}",
                self.map()[army.area].name
            );
        }
        self.check_recruits(house, people)?;
        self.check_troops(house, army.troops, troops)
    }

    /// `sent` is what each army gives the other.
    pub(super) fn check_exchange(
        &self,
        house: Side,
        ids: [ArmyId; 2],
        sent: [Troops; 2],
        people: &[PersonId],
    ) -> Result<(), Refusal> {
        let armies = [self.ready(house, ids[0])?, self.ready(house, ids[1])?];
        if ids[0] == ids[1] || armies[0].area != armies[1].area {
            refuse!("C15", "an exchange takes two armies in one area");
        } else if sent[0] == sent[1] && people.is_empty() {
            return Err(Refusal::new("name the troops or the people that are to change armies"));
        }
        self.check_each_once(people)?;
        let is_with = |person: PersonId, army| self[person].whereabouts == Whereabouts::Army(army);
        if let Some(&person) = people.iter().find(|&&person| !ids.iter().any(|&army| is_with(person, army))) {
            refuse!("C15", "{} is with neither army", self.person_name(person));
        }
        for (this, other) in [(0, 1), (1, 0)] {
            let (army, name) = (armies[this], || self.army_name(ids[this]));
            let stays = self.commanders(ids[this]).any(|person| !people.contains(&person));
            if army.moves > 0 || army.halted || army.success {
                refuse!("C15", "an exchange takes the whole month, and {} has already moved or fought", name());
            } else if !army.troops.includes(sent[this]) {
                refuse!("C15", "{} has {}, and cannot give {}", name(), army.troops, sent[this]);
            } else if army.troops + sent[other] == sent[this] {
                refuse!("C15", "{} must keep some men", name());
            } else if !stays && !self.commanders(ids[other]).any(|person| people.contains(&person)) {
                refuse!("C15", "{} must keep a commander", name());
            }
        }
        Ok(())
    }
}

impl Play<'_> {
    pub(super) fn raise(&mut self, house: Side, at: FortressId, troops: Troops, people: &[PersonId]) {
        let army = ArmyId { house, number: self.game.board[house].armies_raised + 1 };
        self.emit(Event::ArmyRaised { army, at, troops, people: people.to_vec(), pay: troops.rate() });
    }

    pub(super) fn reinforce(&mut self, army: ArmyId, troops: Troops, people: &[PersonId]) {
        let pay = Board::muster_pay(self.army(army).map_or(Troops::NONE, |army| army.troops), troops);
        self.emit(Event::ArmyReinforced { army, troops, people: people.to_vec(), pay });
    }
}
