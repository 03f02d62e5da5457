//! What must hold of a campaign after every step, and of one that is opened.

use michaelmas_game::{MOST_SIDES, Side};

use crate::CampaignEvent as Event;
use crate::state::pending::{Draw, Pending, Roll};
use crate::{Army, ArmyId, Board, Bond, Campaign, CardId, Engagement, FortressId, MOST_ARMIES, Marks, Month, Origin};
use crate::{PersonId, Question, Season, Terms, Troops, Vocation, Whereabouts};

/// Returns the fault unless something holds.
macro_rules! require {
    ($holds:expr, $($fault:tt)+) => {
        if !$holds {
            return Err(format!($($fault)+));
        }
    };
}
pub(crate) use require;

/// Each house's marks and men, summed from what the events declare and never read off the board.
#[derive(Clone, Copy)]
pub(crate) struct Books {
    month: Month,
    marks: [Marks; MOST_SIDES],
    /// Of each kind: those raised, less the dead and those sent home.
    men: [[i64; 4]; MOST_SIDES],
}

impl Books {
    pub(crate) fn of(board: &Board) -> Books {
        let mut books = Books { month: board.date.month, marks: Default::default(), men: Default::default() };
        board.setup.sides().for_each(|house| books.marks[house.index()] = board[house].worth());
        board.armies.iter().for_each(|army| books.count(army.id, army.troops, 1));
        books
    }

    fn count(&mut self, army: ArmyId, troops: Troops, sign: i64) {
        for (total, men) in self.men[army.house.index()].iter_mut().zip(troops.counts()) {
            *total += sign * i64::from(men);
        }
    }

    pub(crate) fn note(&mut self, event: &Event) {
        crate::state::ledger::entries(event, self.month, |entry| self.marks[entry.house.index()] += entry.marks);
        match *event {
            Event::MonthBegan { date } => self.month = date.month,
            Event::ArmyRaised { army, troops, .. } | Event::ArmyReinforced { army, troops, .. } => {
                self.count(army, troops, 1);
            }
            Event::ArmyDisbanded { army, troops: lost, .. }
            | Event::SiegePressed { army, lost, .. }
            | Event::FortressStormed { army, lost, .. }
            | Event::FeudFought { army, lost, .. }
            | Event::ServiceEnded { army, lost, .. } => self.count(army, lost, -1),
            Event::BattleDecided { ref armies, .. } => {
                armies.iter().for_each(|toll| self.count(toll.army, toll.lost, -1));
            }
            _ => {}
        }
    }

    pub(crate) fn agree_with(&self, board: &Board) -> Result<(), String> {
        let found = Books::of(board);
        require!(
            self.marks == found.marks,
            "the books give the houses {:?}, but they have {:?}",
            self.marks,
            found.marks
        );
        require!(self.men == found.men, "the books give the houses {:?} men, but they have {:?}", self.men, found.men);
        Ok(())
    }
}

impl Board {
    fn is_house(&self, house: Side) -> bool {
        house.index() < self.houses.len()
    }

    fn is_person(&self, person: PersonId) -> bool {
        person.index() < self.people.len()
    }

    fn is_card(&self, card: CardId) -> bool {
        card.index() < self.setup.deck.len()
    }

    fn is_fortress(&self, fortress: FortressId) -> bool {
        fortress.index() < self.holders.len()
    }

    fn is_sound(&self, army: &Army) -> bool {
        let is_raised = self.is_house(army.house()) && army.id.number <= self[army.house()].armies_raised;
        let siege_is_sound =
            army.siege.is_none_or(|it| self.is_fortress(it.fortress) && it.steps < self.defences(it.fortress).walls);
        is_raised
            && siege_is_sound
            && army.area.index() < self.map().areas.len()
            && army.victor.is_none_or(|victor| self.is_house(victor))
            && army.abroad.is_none_or(|exit| exit.index() < self.map().exits.len())
            && army.reckoned().men() <= 100 * Troops::MOST
    }

    /// That everything named exists, so that no rule can trip over it.
    fn check_names(&self) -> Result<(), String> {
        require!((1..=self.setup.years).contains(&self.date.year), "year {} is not in this game", self.date.year);
        require!(self.houses.len() == self.setup.houses.len(), "the houses are not those of the set-up");
        require!(self.holders.len() == self.map().fortresses.len(), "the fortresses are not those of the map");
        let allied = self
            .alliances
            .iter()
            .flat_map(|it| [it.house, if let Bond::Match(other) = it.bond { other } else { it.house }]);
        let named =
            self.holders.iter().flatten().chain(&self.order).chain(self.truces.iter().flat_map(|it| &it.between));
        let winner = self.ending.as_ref().and_then(|ending| ending.winner);
        require!(
            named.copied().chain(allied).chain(winner).all(|it| self.is_house(it)),
            "a house is named that is not in the game"
        );
        let mut cards =
            self.open.iter().chain(&self.taken).copied().chain(self.alliances.iter().filter_map(|it| it.card()));
        require!(cards.all(|card| self.is_card(card)), "an opportunity is named that is not in the deck");
        require!(
            self.plundered.iter().all(|area| area.index() < self.map().areas.len()),
            "a plundered area is not on the map"
        );
        require!(self.throne.claimant().is_none_or(|person| self.is_person(person)), "the king is of no house");
        require!(self.armies.iter().chain(&self.disbanded).all(|army| self.is_sound(army)), "an army makes no sense");
        require!(self.people.len() < u16::MAX.into(), "there are too many people");
        for person in &self.people {
            let is_somewhere = match person.whereabouts {
                Whereabouts::Army(army) => army.house == person.house && self.army(army).is_some(),
                Whereabouts::Captive(captor) => self.is_house(captor) && captor != person.house,
                Whereabouts::Home | Whereabouts::Dead => true,
            };
            let lacks_card = matches!(person.origin, Origin::SonInLaw(card) if !self.is_card(card))
                || matches!(person.vocation, Vocation::Post(card) if !self.is_card(card));
            require!(self.is_house(person.house) && is_somewhere && !lacks_card, "{person:?} makes no sense");
        }
        self.engagement.as_ref().map_or(Ok(()), |engagement| self.check_engagement(engagement))
    }

    fn check_engagement(&self, engagement: &Engagement) -> Result<(), String> {
        let is_there = |&army: &ArmyId| self.army(army).is_some_and(|army| army.area == engagement.area);
        let [one, other] = engagement.armies;
        require!(engagement.armies.iter().all(is_there) && one.house != other.house, "a battle lacks its two armies");
        let leaders = engagement.field.as_ref().map_or(0, |field| field.leaders.len());
        let are_known = engagement.leaders.iter().all(|&person| self.is_person(person));
        require!(are_known && engagement.leaders.len() == leaders, "a battle's leaders are not its commanders");
        engagement
            .entered
            .iter()
            .try_for_each(|result| self.read_result(result).map(drop).map_err(|refusal| refusal.message))
    }

    /// C10, C11, C15, C16
    fn check_houses(&self, is_between_actions: bool) -> Result<(), String> {
        for (house, state) in self.setup.sides().zip(&self.houses) {
            let name = || self.house_name(house);
            require!(
                state.treasury.min(state.debt) == Marks::ZERO,
                "{} have {} marks and owe {}",
                name(),
                state.treasury,
                state.debt
            );
            require!(self.armies_of(house).count() <= MOST_ARMIES, "{} have more than three armies", name());
            require!(self.fiefs(house).next().is_some(), "{} have no fief", name());
        }
        for (place, army) in self.armies.iter().enumerate() {
            let name = || self.army_name(army.id);
            require!(self.armies[..place].iter().all(|other| other.id != army.id), "{} is in the field twice", name());
            require!(
                self.date.month.season() != Season::Winter || army.wintering,
                "{} is in the field in winter",
                name()
            );
            let is_whole = army.troops != Troops::NONE && self.commanders(army.id).next().is_some();
            require!(is_whole || !is_between_actions, "{} has no men or no commander", name());
        }
        Ok(())
    }
}

impl Campaign {
    fn is_possible(&self, step: Pending) -> bool {
        let board = &self.board;
        let stands = |army| board.army(army).is_some();
        let is_laid_out = board.engagement.as_ref().is_some_and(|engagement| engagement.field.is_some());
        match step {
            Pending::BeginMonth(date) => (1..=board.setup.years).contains(&date.year),
            Pending::Open(house, question) | Pending::Ask(house, question) => {
                let is_fighting =
                    is_laid_out && board.engagement.as_ref().is_some_and(|it| it.side_of(house).is_some());
                board.is_house(house)
                    && match question {
                        Question::Offer(offer) => {
                            let is_known = !matches!(offer.terms, Terms::Match { army, person, spouse }
                                if !(stands(army) && board.is_person(person) && board.is_person(spouse)));
                            is_known && board.is_house(offer.from) && offer.to == house
                        }
                        Question::Withdraw { attacker, defender } => stands(attacker) && stands(defender),
                        Question::Method | Question::Result | Question::Confirm => is_fighting,
                        Question::Battle => false,
                        Question::Muster | Question::Turn | Question::MonthEnd | Question::Gifts | Question::Elect => {
                            true
                        }
                    }
            }
            Pending::Roll(roll) => match roll {
                Roll::Crossing { army, to, fortress, .. } => {
                    stands(army) && to.index() < board.map().areas.len() && board.is_fortress(fortress)
                }
                Roll::Siege { army, fortress } | Roll::Storm { army, fortress } => {
                    stands(army) && board.is_fortress(fortress)
                }
                Roll::Feud { army, card } => stands(army) && board.is_card(card),
                Roll::Plunder { army } | Roll::Service { army } | Roll::Withdrawal { army } => stands(army),
                Roll::Fate { person, .. } => board.is_person(person),
                Roll::Post { person, card, .. } => board.is_person(person) && board.is_card(card),
            },
            Pending::PressSieges(house) => board.is_house(house),
            Pending::JoinBattle => is_laid_out,
            Pending::Battle => is_laid_out && self.battle.is_some(),
            Pending::Draw(_)
            | Pending::Review
            | Pending::CountVotes
            | Pending::Homecoming
            | Pending::Settle
            | Pending::EndMonth => true,
        }
    }

    pub(crate) fn check_sense(&self) -> Result<(), String> {
        let board = &self.board;
        board.check_names()?;
        board.check_houses(!self.agenda.contains(&Pending::Review) && board.ending.is_none())?;
        let is_known = |&(house, gift): &(Side, crate::Gift)| {
            board.is_house(house) && gift.elector.index() < board.setup.electors.len()
        };
        require!(self.secrets.gifts.iter().all(is_known), "a sealed gift has no giver or no elector");
        if let Some(step) = self.agenda.iter().find(|&&step| !self.is_possible(step)) {
            return Err(format!("the pending step {step:?} makes no sense"));
        }
        let goes_on = matches!(
            self.agenda.first(),
            Some(Pending::EndMonth | Pending::BeginMonth(_) | Pending::Draw(Draw::Order))
        );
        let waits = matches!(
            self.agenda.last(),
            Some(Pending::Ask(..) | Pending::Roll(_) | Pending::Draw(_) | Pending::Battle)
        );
        require!(
            if board.ending.is_some() { self.agenda.is_empty() } else { goes_on && waits },
            "the game has no next step"
        );
        require!(
            self.battle.is_none() || self.agenda.last() == Some(&Pending::Battle),
            "a battle has been left half fought"
        );
        Ok(())
    }
}
