//! What each event does to the board. No rule is run here.

use michaelmas_game::{Audience, Side};

use crate::CampaignEvent as Event;
use crate::{
    AreaId, Call, FortressId, Helper, Objective, Surrender, Terms, Throne, Troops, Truce, Vocation, Whereabouts,
};
use crate::{Army, ArmyId, BattleToll, Board, CardId, Date, Engagement, Month, Origin, Person, PersonId, Sex, Siege};
use crate::{Bond, Envoy, Pledge};

impl Board {
    pub(crate) fn apply(&mut self, event: &Event) {
        match *event {
            Event::MonthBegan { date } => self.turn_calendar(date),
            Event::OrderDrawn { ref houses } => self.order = houses.iter().copied().take(self.houses.len()).collect(),
            Event::OpportunityOpened { card } => _ = self.open.try_push(card),
            Event::OpportunityLapsed { card } => self.open.retain(|open| *open != card),
            Event::HouseRested { house } => self[house].resting = true,

            Event::ArmyRaised { army, at, troops, ref people, pay } => {
                self.armies.push(Army::new(army, self.map()[at].area, troops));
                self[army.house].armies_raised = army.number;
                self[army.house].book(-pay);
                self.send(people, Whereabouts::Army(army));
            }
            Event::ReserveKept { army } => self.change(army, |army| army.reserve = true),
            Event::FortressFortified { house, fortress, marks } => {
                self.works.push(fortress);
                self[house].book(-marks);
            }
            Event::ArmyReinforced { army, troops, ref people, pay } => {
                self.change(army, |army| army.troops += troops);
                self[army.house].book(-pay);
                self.send(people, Whereabouts::Army(army));
            }
            Event::QuartersLeft { army, pay } => self[army.house].book(-pay),
            Event::QuartersTaken { army } => self.change(army, |army| army.wintering = true),
            Event::ArmyDisbanded { army, victor, .. } => {
                self.send(&self.party(army).collect::<Vec<_>>(), Whereabouts::Home);
                let gone = self.armies.extract_if(.., |standing| standing.id == army);
                self.disbanded.extend(gone.map(|army| Army { victor, siege: None, ..army }));
            }
            Event::DuesSettled { army, dues, victor, .. } => {
                self.disbanded.retain(|gone| gone.id != army);
                self[army.house].book(-dues.total());
                victor.into_iter().for_each(|victor| self[victor].book(dues.fee));
            }
            Event::HouseAssessed { house, interest, revenue, knights } => {
                self.plundered.clear();
                let house = &mut self[house];
                house.book(revenue.income - interest);
                (house.levy, house.hire) = (revenue.levy, revenue.hire);
                house.fallen_knights = house.fallen_knights.saturating_sub(knights);
            }
            Event::FortressForfeited { house, fortress, debt } => {
                self.give_up(fortress);
                self[house].book(debt);
                self[house].has_forfeited = true;
            }
            Event::MarksGiven { from, to, marks } => {
                self[from].book(-marks);
                self[to].book(marks);
            }

            Event::ArmyMarched { army, to, .. } => {
                self.enter(army, to);
                self.change(army, |army| army.moves = army.moves.saturating_add(1));
            }
            Event::ArmySailed { army, to, .. } => {
                self.enter(army, self.map()[to].area);
                self.change(army, |army| (army.moves, army.halted) = (1, true));
            }
            Event::ObjectiveSet { army, objective } => self.change(army, |army| army.objective = objective),
            Event::TollPaid { army, toll, .. } => self[army.house].book(-toll),
            Event::CrossingRolled { army, ref throw, .. } => self.change(army, |army| army.halted = !throw.won),
            Event::MenExchanged { army, other, gives, takes, ref people } => {
                self.change(army, |army| army.troops = army.troops + takes - gives);
                self.change(other, |other| other.troops = other.troops + gives - takes);
                self.act(army, Troops::NONE);
                self.act(other, Troops::NONE);
                for &person in people {
                    let to = if self[person].whereabouts == Whereabouts::Army(army) { other } else { army };
                    self[person].whereabouts = Whereabouts::Army(to);
                }
            }

            Event::SiegePressed { army, fortress, steps, lost, .. } => {
                self.change(army, |army| {
                    army.siege = Some(Siege { steps, ..army.siege.unwrap_or(Siege::new(fortress)) });
                });
                self.act(army, lost);
            }
            Event::SiegeLifted { army, fortress } => {
                self.change(army, |army| army.siege = None);
                self.leave_shelter(fortress);
            }
            Event::FortressStormed { army, lost, .. } => self.act(army, lost),
            Event::FortressTaken { army, fortress, success, by } => {
                self.hand_over(fortress, army.house);
                self.change(army, |army| army.success |= success);
                if matches!(by, Some(Surrender::Captive | Surrender::Treachery)) {
                    self.act(army, Troops::NONE);
                }
            }
            Event::FortressSubmitted { house, fortress } => self.hand_over(fortress, house),
            Event::SeatSacked { house, by, marks } => {
                self[house].book(-marks);
                self[by].book(marks);
            }
            Event::CaptiveFreed { person } => self[person].whereabouts = Whereabouts::Home,
            Event::SallyMade { army, steps, .. } => self.besiege(army, |it| (it.steps, it.sallied) = (steps, true)),
            Event::TermsAgreed { army, month, .. } => self.besiege(army, |siege| siege.terms = Some(month)),
            Event::ArmySheltered { army, fortress } => self.change(army, |army| army.shelter = Some(fortress)),
            Event::CommandersCaptured { ref people, captor } => self.send(people, Whereabouts::Captive(captor)),
            Event::ArmyCalled { army, to, call } => {
                if let Call::Help(side) = call {
                    let from_afar = self.army(army).is_some_and(|army| army.area != to);
                    self.engage(|it| it.helpers.push(Helper { army, side, from_afar }));
                }
                self.enter(army, to);
                self.change(army, |army| (army.reserve, army.acted, army.objective) = (false, true, None));
            }
            Event::NeutralsFaced { army, neutrals, counts } => {
                self.act(army, Troops::NONE);
                self.engagement = self.army(army).map(|it| Engagement::against(neutrals, army, it.area, counts));
            }
            Event::FeudFought { army, lost, success, .. } => {
                self.act(army, lost);
                self.change(army, |army| army.success |= success);
            }
            Event::AreaPlundered { army, area, loot, .. } => {
                self.act(army, Troops::NONE);
                self.plundered.push(area);
                self[army.house].book(loot);
            }
            Event::WentAbroad { army, exit } => {
                self.change(army, |army| army.abroad = Some(exit));
                self.act(army, Troops::NONE);
                self[army.house].has_served = true;
            }
            Event::ServiceEnded { army, hire, lost, .. } => {
                self.lose(army, lost);
                self[army.house].book(hire);
            }

            Event::ArmyAttacked { attacker, defender, area, counts } => {
                self.act(attacker, Troops::NONE);
                self.engagement = Some(Engagement::between([attacker, defender], area, counts));
            }
            Event::WithdrawalRolled { ref throw, .. } => _ = self.engagement.take_if(|_| throw.won),
            Event::FellBack { army, to, .. } => self.change(army, |army| (army.area, army.objective) = (to, None)),
            Event::FieldLaidOut { ref setup, ref leaders } => {
                self.engage(|it| (it.field, it.leaders) = (Some(setup.clone()), leaders.clone()));
            }
            Event::MethodChosen { house, method } => self.engage(|it| {
                it.side_of(house).into_iter().for_each(|side| it.methods[side.index()] = Some(method));
            }),
            Event::ResultEntered { ref result, .. } => self.engage(|it| it.entered = Some(result.clone())),
            Event::ResultRejected { .. } => self.engage(|it| it.entered = None),
            Event::TabletopLeft { .. } => self.engage(|it| (it.methods, it.tabletop_declined) = ([None; 2], true)),
            Event::BattleDecided { ref armies, .. } => self.take_tolls(armies),
            Event::HouseDemoralised { house } => self[house].demoralised = true,
            Event::HouseHeartened { house, marks } => {
                self[house].demoralised = false;
                self[house].book(-marks);
            }

            Event::CommanderTested { person, died: true, .. } => self[person].whereabouts = Whereabouts::Dead,
            Event::CaptiveRansomed { house, person, captor, marks } => {
                self[person].whereabouts = Whereabouts::Home;
                self[house].book(-marks);
                self[captor].book(marks);
            }
            Event::CousinCame { house } => {
                let cousins = self.family(house).filter(|&person| matches!(self[person].origin, Origin::Cousin(_)));
                self.people.push(Person::new(house, Origin::Cousin(cousins.count() as u8), Sex::Prince));
            }
            Event::WeddingHeld { army, card, person, dowry } => {
                self.act(army, Troops::NONE);
                self[army.house].book(-dowry);
                self.wed(person);
                if self[person].sex == Sex::Princess {
                    self.welcome_son_in_law(army.house, card);
                } else {
                    self.bind(person, Bond::Card(card));
                }
            }
            Event::MatchMade { army, person, spouse, with, dowry } => {
                self.act(army, Troops::NONE);
                self[army.house].book(-dowry);
                self[with].book(dowry);
                self.wed(person);
                self.wed(spouse);
                match self[person].sex {
                    Sex::Prince => self.bind(person, Bond::Match(with)),
                    Sex::Princess => self.bind(spouse, Bond::Match(army.house)),
                }
            }
            Event::StudiesBegan { house, person, marks, until } => {
                self[person].vocation = Vocation::Student(until);
                self[house].book(-marks);
            }
            Event::StudiesEnded { person } => self[person].vocation = Vocation::Trained,
            Event::PostSought { house, person, gift, .. } => {
                self[person].has_stood = true;
                self[house].book(-gift);
            }
            Event::PostRolled { person, card, ref throw } if throw.won => {
                self[person].vocation = Vocation::Post(card);
                self[person].commands_from = self.date.year.saturating_add(1);
                self.bind(person, Bond::Card(card));
            }
            Event::AllyWon { alliance } => {
                self.alliances.push(alliance);
                self.taken.extend(alliance.card());
                self.open.retain(|open| Some(*open) != alliance.card());
            }
            Event::AllyLeft { alliance } => self.alliances.retain(|other| *other != alliance),

            Event::OfferDeclined { offer } if offer.terms == Terms::Tabletop => {
                self.engage(|it| it.tabletop_declined = true);
            }
            Event::OfferDeclined { offer } => self[offer.from].declined_by = self[offer.from].declined_by.and(offer.to),
            Event::TruceAgreed { between, until } => self.truces.push(Truce { between, until }),
            Event::StandingOrderGiven { house, order } => self[house].standing.take(order),

            Event::EnvoySent { from, to } => self.envoys.push(Envoy { from, to, month: self.date.month }),
            Event::BargainStruck { bargain } => {
                for (giver, taker, share) in bargain.shares() {
                    self[giver].book(-share.marks);
                    self[taker].book(share.marks);
                }
            }
            Event::FiefCeded { fortress, to } => self.hand_over(fortress, to),
            Event::PromiseMade { promise } => self.promises.push(promise),
            Event::FaithBroken { house, with } => {
                let is_theirs = |pair| pair == [house, with] || pair == [with, house];
                self.truces.retain(|truce| !is_theirs(truce.between));
                self.promises.retain(|promise| !is_theirs([promise.from, promise.to]));
                self[house].faith_broken = self[house].faith_broken.saturating_add(1);
            }
            Event::RegardChanged { change } => self.feel(change),
            Event::SuccessionRolled { person, .. } => self[person].bond = None,

            Event::IntrigueDrawn { house } => {
                self[house].cards = self[house].cards.saturating_add(1);
                if self.cards_left() == 0 {
                    self.played.clear();
                }
            }
            Event::IntriguePlayed { house, card, .. } => {
                self.played.push(card);
                self[house].cards = self[house].cards.saturating_sub(1);
                self[house].cards_played = self[house].cards_played.saturating_add(1);
            }
            Event::SilverReceived { house, marks } => self[house].book(marks),
            Event::PenancePaid { house, marks } => self[house].book(-marks),
            Event::MenOffered { house, knights, mercenaries } => {
                self[house].levy = self[house].levy.saturating_add(knights);
                self[house].hire = self[house].hire.saturating_add(mercenaries);
            }
            Event::MenLost { army, lost } => self.lose(army, lost),
            Event::WallsMined { army, steps, .. } => self.besiege(army, |siege| siege.steps = steps),
            Event::FiefRevolted { fortress } => self.give_up(fortress),
            Event::AreaRobbed { area } => self.plundered.push(area),
            Event::PoisonTried { person, ref throw } if throw.won => self[person].whereabouts = Whereabouts::Dead,

            Event::VotesCounted { .. } => self.promises.retain(|promise| !matches!(promise.pledge, Pledge::Vote(_))),
            Event::GiftsOpened { house, ref gifts } => gifts.iter().for_each(|gift| self[house].book(-gift.marks)),
            Event::KingElected { person } => self.throne = Throne::Elect(person),
            Event::KingCrowned { army, person } => {
                self.act(army, Troops::NONE);
                self.throne = Throne::King(person);
            }
            Event::ThroneEmptied { .. } => self.throne = Throne::Empty,
            Event::HouseResigned { house } => self[house].resigned = true,
            Event::NumberHeld { house, task, months } => self[house].held[task as usize] = months,
            Event::CampaignEnded { ref ending } => (self.ending, self.engagement) = (Some(ending.clone()), None),

            Event::TaskDealt { .. }
            | Event::BattleJoined
            | Event::CommanderTested { .. }
            | Event::PostRolled { .. }
            | Event::OfferMade { .. }
            | Event::GiftsSealed { .. }
            | Event::BargainOffered { .. }
            | Event::BargainDeclined { .. }
            | Event::IntrigueSeen { .. }
            | Event::PoisonTried { .. }
            | Event::TaskLearnt { .. }
            | Event::TaskFulfilled { .. }
            | Event::Battle(_) => {}
        }
    }

    fn turn_calendar(&mut self, date: Date) {
        self.date = date;
        self.truces.retain(|truce| truce.until >= date.year);
        self.promises.retain(|promise| promise.until >= date.year);
        if date.month == Month::April {
            self.fallen.clear();
            self.envoys.clear();
            self.let_feelings_fade();
        }
        for army in &mut self.armies {
            let wintering = army.wintering && date.month != Month::May;
            *army = Army {
                siege: army.siege,
                abroad: army.abroad,
                wintering,
                reserve: army.reserve,
                shelter: army.shelter,
                objective: army.objective.filter(|_| date.month <= Month::November),
                ..Army::new(army.id, army.area, army.troops)
            };
        }
        for house in &mut self.houses {
            (house.declined_by, house.cards_played) = (Audience::NOBODY, 0);
            if date.month == Month::April {
                (house.resting, house.has_served) = (false, false);
            }
        }
        self.people.iter_mut().for_each(|person| person.has_stood = false);
    }

    fn change(&mut self, army: ArmyId, change: impl FnOnce(&mut Army)) {
        self.armies.iter_mut().find(|standing| standing.id == army).map(change);
    }

    fn engage(&mut self, change: impl FnOnce(&mut Engagement)) {
        self.engagement.as_mut().map(change);
    }

    fn send(&mut self, people: &[PersonId], to: Whereabouts) {
        people.iter().for_each(|&person| self[person].whereabouts = to);
    }

    fn act(&mut self, army: ArmyId, lost: Troops) {
        self.change(army, |army| (army.acted, army.shelter) = (true, None));
        self.lose(army, lost);
    }

    fn lose(&mut self, army: ArmyId, lost: Troops) {
        self.change(army, |army| (army.troops, army.lost) = (army.troops - lost, army.lost + lost));
        self[army.house].fallen_knights = self[army.house].fallen_knights.saturating_add(lost.knights);
    }

    fn besiege(&mut self, army: ArmyId, change: impl FnOnce(&mut Siege)) {
        self.change(army, |army| _ = army.siege.as_mut().map(change));
    }

    fn enter(&mut self, army: ArmyId, area: AreaId) {
        self.change(army, |army| {
            (army.area, army.shelter) = (area, None);
            army.objective.take_if(|objective| *objective == Objective::Area(area));
        });
    }

    fn leave_shelter(&mut self, fortress: FortressId) {
        self.armies.iter_mut().for_each(|army| _ = army.shelter.take_if(|place| *place == fortress));
    }

    /// A siege goes on, but cannot be further on than the walls that are left without the works.
    fn give_up(&mut self, fortress: FortressId) {
        self.holders.set(fortress, None);
        self.works.retain(|&place| place != fortress);
        self.leave_shelter(fortress);
        let most = self.defences(fortress).walls - 1;
        if let Some(army) = self.besieger(fortress).map(|army| army.id) {
            self.besiege(army, |siege| siege.steps = siege.steps.min(most));
        }
    }

    fn hand_over(&mut self, fortress: FortressId, house: Side) {
        self.holders.set(fortress, Some(house));
        self.works.retain(|&place| place != fortress);
        if self.rules().conquest.is_some() && !self.fallen.contains(&fortress) {
            self.fallen.push(fortress);
        }
        self.leave_shelter(fortress);
        for army in &mut self.armies {
            army.siege.take_if(|siege| siege.fortress == fortress);
            army.objective.take_if(|objective| *objective == Objective::Fortress(fortress));
        }
    }

    fn take_tolls(&mut self, tolls: &[BattleToll]) {
        let Some(engagement) = self.engagement.take() else { return };
        let mut credited = Audience::NOBODY;
        for (toll, (_, side)) in tolls.iter().zip(engagement.parties()) {
            let house = toll.army.house;
            self.lose(toll.army, toll.lost);
            self.change(toll.army, |army| army.success |= toll.success);
            // C32: two armies of one house have won one battle.
            if toll.success && engagement.neutrals.is_none() && !credited.includes(Some(house)) {
                self[house].battles_won = self[house].battles_won.saturating_add(1);
                let beaten = tolls.iter().zip(engagement.parties()).filter(|(_, party)| party.1 != side);
                let beaten = beaten.map(|(toll, _)| toll.bases).filter(|_| self.rules().prestige.base > 0);
                self[house].bases_beaten = beaten.fold(self[house].bases_beaten, u16::saturating_add);
                credited = credited.and(house);
            }
            self.send(&toll.dead, Whereabouts::Dead);
            if let Some(captor) = engagement.house_of(Side(1 - side.0)) {
                self.send(&toll.captured, Whereabouts::Captive(captor));
            }
        }
    }

    /// A bride leaves the army that brought her.
    fn wed(&mut self, person: PersonId) {
        self[person].married = true;
        if self[person].sex == Sex::Princess {
            self[person].whereabouts = Whereabouts::Home;
        }
    }

    fn welcome_son_in_law(&mut self, house: Side, card: CardId) {
        let commands_from = self.date.year.saturating_add(1);
        let groom = Person::new(house, Origin::SonInLaw(card), Sex::Prince);
        self.people.push(Person { married: true, commands_from, ..groom });
        self.bind(PersonId(self.people.len() as u16 - 1), Bond::Card(card));
    }

    /// C44: the basic game keeps no note of who made an alliance.
    fn bind(&mut self, prince: PersonId, bond: Bond) {
        self[prince].bond = self.rules().princes.map(|_| bond);
    }
}
