//! Puts events together into deeds: a march, three rolls and a surrender are one siege.

use std::collections::BTreeMap;

use michaelmas_game::Side;

use super::deeds::{Battle, Cause, Dated, Deed, Force, Means, Scheme, Taking};
use crate::CampaignEvent as Event;
use crate::rules::{relief, succession};
use crate::{ArmyId, BattleToll, Board, Call, Date, Disbanding, Engagement, FortressId, Marks, NeutralCause};
use crate::{Plot, Share, Target, Throne, Whereabouts};

/// A siege that is given up sooner is not remembered.
const LONG_SIEGE_MONTHS: u8 = 3;

#[derive(Default)]
pub(super) struct Witness {
    deeds: Vec<Dated>,
    sieges_since: BTreeMap<ArmyId, Date>,
    /// Each fortress that a house has lost.
    lost: Vec<(Side, FortressId)>,
    /// The last army to intercept, and when.
    interceptor: Option<(ArmyId, Date)>,
    /// The place of the last storm or feud, where a commander who is tested would die.
    assault: Option<FortressId>,
    /// Whether a storm has just succeeded.
    has_stormed: bool,
    /// Opened, and not yet followed by their vote.
    gifts: Marks,
}

fn force(board: &Board, army: ArmyId) -> Force {
    let men = board.army(army).map_or(0, |army| army.troops.men());
    Force { house: army.house, leader: board.best_of(board.party(army)), men }
}

impl Witness {
    /// The deeds of earlier years, and those of this one.
    pub(super) fn split_at_year(&self, year: u8) -> (&[Dated], &[Dated]) {
        self.deeds.split_at(self.deeds.partition_point(|dated| dated.date.year < year))
    }

    /// `board` is the board just before the event.
    pub(super) fn see(&mut self, board: &Board, event: &Event) {
        self.add_to_last(event);
        if let Some(deed) =
            self.war(board, event).or_else(|| self.peace(board, event)).or_else(|| self.dealing(board, event))
        {
            self.deeds.push(Dated { date: board.date, deed });
        }
    }

    /// What follows from a deed belongs to it.
    fn add_to_last(&mut self, event: &Event) {
        match (self.deeds.last_mut().map(|dated| &mut dated.deed), event) {
            (Some(Deed::Taking(taking)), Event::FortressSubmitted { fortress, .. }) => {
                taking.submitted.push(*fortress);
                self.lost.extend(taking.from.map(|house| (house, *fortress)));
            }
            (Some(Deed::Taking(taking)), Event::SeatSacked { marks, .. }) => taking.sack = Some(*marks),
            (Some(Deed::Taking(taking)), Event::CommandersCaptured { people, .. }) => taking.captured.extend(people),
            (Some(Deed::Battle(battle)), Event::ArmyDisbanded { army, why: Disbanding::HeavyDefeat, .. }) => {
                battle.is_rout |= battle.forces.iter().any(|force| force.house == army.house);
            }
            (Some(Deed::Plot(scheme)), Event::PoisonTried { throw, .. }) => scheme.has_killed = throw.won,
            (Some(Deed::Election { elect, .. }), Event::KingElected { person }) => *elect = Some(*person),
            _ => {}
        }
    }

    fn war(&mut self, board: &Board, event: &Event) -> Option<Deed> {
        match *event {
            Event::SiegePressed { army, .. } if board.army(army)?.siege.is_none() => {
                self.sieges_since.insert(army, board.date);
                None
            }
            Event::ArmyCalled { army, call: Call::Interception(_), .. } => {
                self.interceptor = Some((army, board.date));
                None
            }
            Event::FortressStormed { army, fortress, ref throw, .. } => {
                (self.assault, self.has_stormed) = (Some(fortress), throw.won);
                let (force, holder) = (force(board, army), board.holder(fortress));
                (!throw.won).then_some(Deed::Repulse { force, fortress, holder, siege_months: None })
            }
            Event::FortressTaken { army, fortress, by, .. } => {
                let siege = Means::Siege { months: self.siege_months(board, army) };
                let by_force = if std::mem::take(&mut self.has_stormed) { Means::Storm } else { siege };
                let (from, is_regained) = (board.holder(fortress), self.lost.contains(&(army.house, fortress)));
                self.lost.extend(from.map(|house| (house, fortress)));
                Some(Deed::Taking(Taking {
                    force: force(board, army),
                    fortress,
                    from,
                    means: by.map_or(by_force, Means::Surrender),
                    is_regained,
                    submitted: Vec::new(),
                    sack: None,
                    captured: Vec::new(),
                }))
            }
            Event::ArmyDisbanded { army, why: Disbanding::Debt, .. } => Some(Deed::Bankruptcy { house: army.house }),
            Event::SiegeLifted { army, .. } | Event::ArmyDisbanded { army, .. } => self.vain_siege(board, army),
            Event::BattleDecided { winner, ref armies } => {
                self.battle(board, board.engagement.as_ref()?, winner, armies)
            }
            Event::FeudFought { army, card, ref throw, .. } => {
                self.assault = Some(board.setup[card].place);
                Some(Deed::Feud { force: force(board, army), card, won: throw.won })
            }
            Event::CommanderTested { person, died: true, .. } => Some(Deed::Death { person, at: self.assault? }),
            Event::AreaPlundered { army, area, .. } => {
                let victim = board.map().fortresses_in(area).iter().find_map(|&fortress| board.holder(fortress));
                Some(Deed::Plunder { force: force(board, army), area, victim })
            }
            Event::ServiceEnded { army, hire, .. } => Some(Deed::Service { force: force(board, army), hire }),
            _ => None,
        }
    }

    fn peace(&mut self, board: &Board, event: &Event) -> Option<Deed> {
        match *event {
            Event::WeddingHeld { card, person, .. } => Some(Deed::Wedding { person, card }),
            Event::MatchMade { person, spouse, .. } => Some(Deed::Match { couple: [person, spouse] }),
            Event::PostRolled { person, card, ref throw } if throw.won => Some(Deed::Post { person, card }),
            Event::SuccessionRolled { person, ref throw } if !throw.won => {
                Some(Deed::Estrangement { person, alliance: succession::alliance_of(board, person)? })
            }
            Event::CaptiveRansomed { person, marks, .. } => Some(Deed::Ransom { person, marks }),
            Event::FortressForfeited { house, fortress, .. } => {
                self.lost.push((house, fortress));
                Some(Deed::Forfeit { house, fortress })
            }
            Event::GiftsOpened { ref gifts, .. } => {
                self.gifts += gifts.iter().map(|gift| gift.marks).sum();
                None
            }
            Event::VotesCounted { ref votes, .. } => {
                Some(Deed::Election { votes: votes.clone(), gifts: std::mem::take(&mut self.gifts), elect: None })
            }
            Event::KingCrowned { person, .. } => Some(Deed::Crowning { person }),
            Event::ThroneEmptied { person } => Some(Deed::ThroneLost {
                person,
                was_crowned: board.throne == Throne::King(person),
                is_dead: board[person].whereabouts == Whereabouts::Dead,
            }),
            Event::HouseResigned { house } => Some(Deed::Resignation { house }),
            _ => None,
        }
    }

    fn dealing(&mut self, board: &Board, event: &Event) -> Option<Deed> {
        match *event {
            Event::BargainStruck { bargain } => {
                // A bare truce is told as a truce, and a match with its dowry as a match.
                let dowry = |share: Share| if bargain.deal.wedding.is_some() { share.marks } else { Marks::ZERO };
                let has_terms = bargain.shares().iter().any(|&(_, _, share)| share != Share::marks(dowry(share)));
                has_terms.then_some(Deed::Bargain(bargain))
            }
            Event::TruceAgreed { between, .. } => {
                let houses = match self.deeds.last().filter(|last| last.date == board.date).map(|last| &last.deed) {
                    Some(Deed::Match { couple }) => Some(couple.map(|person| board[person].house)),
                    Some(Deed::Bargain(bargain)) if bargain.deal.truce => Some([bargain.from, bargain.to]),
                    _ => None,
                };
                (houses != Some(between)).then_some(Deed::Truce { between })
            }
            Event::FaithBroken { house, with } => Some(Deed::Perfidy { house, with }),
            Event::FiefCeded { fortress, .. } | Event::FiefRevolted { fortress } => {
                self.lost.extend(board.holder(fortress).map(|house| (house, fortress)));
                None
            }
            Event::IntriguePlayed { house, card, target } => {
                let victim = target.and_then(|target| match target {
                    Target::House(house) => Some(house),
                    Target::Fortress(fortress) => board.holder(fortress),
                    Target::Army(army) => Some(army.house),
                    Target::Person(person) => Some(board[person].house),
                });
                let effect = board.setup[card].effect;
                // An opened gate is told with the fall of the place.
                (effect != Plot::Gate).then_some(Deed::Plot(Scheme {
                    house,
                    effect,
                    target,
                    victim,
                    has_killed: false,
                }))
            }
            _ => None,
        }
    }

    /// This month included.
    fn siege_months(&self, board: &Board, army: ArmyId) -> u8 {
        let count = |date: Date| usize::from(date.year) * 12 + date.month.index();
        let since = self.sieges_since.get(&army).copied().unwrap_or(board.date);
        (count(board.date).saturating_sub(count(since)) + 1).try_into().unwrap_or(u8::MAX)
    }

    /// A siege that a battle has broken is told with that battle.
    fn vain_siege(&self, board: &Board, army: ArmyId) -> Option<Deed> {
        let (fortress, months) = (board.army(army)?.siege?.fortress, self.siege_months(board, army));
        let mut this_month = self.deeds.iter().rev().take_while(|dated| dated.date == board.date);
        let was_relieved =
            this_month.any(|it| matches!(&it.deed, Deed::Battle(battle) if battle.cause == Cause::Relief(fortress)));
        let (force, holder) = (force(board, army), board.holder(fortress));
        (months >= LONG_SIEGE_MONTHS && !was_relieved).then_some(Deed::Repulse {
            force,
            fortress,
            holder,
            siege_months: Some(months),
        })
    }

    fn battle(
        &mut self,
        board: &Board,
        field: &Engagement,
        winner: Option<Side>,
        tolls: &[BattleToll],
    ) -> Option<Deed> {
        let dead: Vec<_> = tolls.iter().flat_map(|toll| toll.dead.iter().copied()).collect();
        let attacker = *field.armies.first()?;
        if let Some(neutrals) = field.neutrals {
            let (at, card) = match neutrals.cause {
                NeutralCause::Feud(card) => (board.setup[card].place, Some(card)),
                NeutralCause::Relief(city) => (city, None),
            };
            let deaths = dead.into_iter().map(|person| Dated { date: board.date, deed: Deed::Death { person, at } });
            self.deeds.extend(deaths);
            return Some(Deed::Feud { force: force(board, attacker), card: card?, won: winner.is_some() });
        }
        let defender = *field.armies.get(1)?;
        let (mut forces, mut helpers) = ([force(board, attacker), force(board, defender)], Vec::new());
        for helper in &field.helpers {
            let (side, house) = (helper.side.index(), helper.army.house);
            let helped = forces.get_mut(side)?;
            helped.men += force(board, helper.army).men;
            if house != helped.house && !helpers.contains(&(house, side)) {
                helpers.push((house, side));
            }
        }
        let has_intercepted = self.interceptor == Some((attacker, board.date));
        let otherwise = if has_intercepted { Cause::Interception } else { Cause::Attack };
        let last_winner = self.last_winner([attacker.house, defender.house]);
        Some(Deed::Battle(Battle {
            area: field.area,
            forces,
            helpers,
            cause: relief::relieved(board, attacker, defender).map_or(otherwise, Cause::Relief),
            winner: forces.iter().position(|force| Some(force.house) == winner),
            is_rout: false,
            is_revenge: winner.is_some() && last_winner.is_some() && winner != last_winner,
            slain: tolls.iter().map(|toll| toll.lost.men()).sum(),
            dead,
            captured: tolls.iter().flat_map(|toll| toll.captured.iter().copied()).collect(),
        }))
    }

    fn last_winner(&self, houses: [Side; 2]) -> Option<Side> {
        self.deeds.iter().rev().filter(|dated| dated.deed.is_between(houses)).find_map(|dated| match &dated.deed {
            Deed::Battle(battle) => Some(battle.forces[battle.winner?].house),
            _ => None,
        })
    }
}
