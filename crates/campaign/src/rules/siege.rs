//! C21, C22: taking a fortress by siege or by storm.

use michaelmas_game::Side;

use super::{Bar, Pending, Play, Roll, besieged, checks, conquest, diplomacy, neutrals, objective};
use crate::rolls::{self, Attempt};
use crate::{Army, ArmyId, Board, CampaignEvent as Event, FortressId, Order, Throw};

/// C13, C38: whether taking this fortress would be a military success.
pub fn taking_counts(board: &Board, army: &Army, fortress: FortressId) -> bool {
    rolls::counts_as_success(board.rules(), army.troops.men(), board.defences(fortress).garrison)
        && !board.fallen.contains(&fortress)
}

/// C22: `None` if the army is too weak.
pub fn storm_attempt(board: &Board, army: &Army, fortress: FortressId) -> Option<Attempt> {
    let (defences, steps) = (board.defences(fortress), board.steps(army.house(), fortress));
    let attempt = rolls::storm(board.rules(), army.troops, defences.garrison, defences.walls, steps)?;
    Some(attempt.plus(board.led(army.id).edge()))
}

/// Whether a house may try to take this fortress at all.
pub fn check_target(board: &Board, house: Side, fortress: FortressId) -> Result<(), Bar> {
    if board.is_friendly(house, fortress) {
        return Err(Bar::Friendly(fortress));
    }
    if let Some(holder) = board.holder(fortress) {
        diplomacy::check_no_truce(board, house, holder)?;
        if board.fiefs(holder).nth(1).is_none() {
            return Err(Bar::LastFief { fortress, holder });
        }
    }
    if let Some(chief) = conquest::chief_of(board, fortress) {
        return Err(Bar::Dependent { fortress, chief });
    }
    match board.besieger(fortress) {
        Some(other) if other.house() != house => Err(Bar::BesiegedByOther { fortress, army: other.id }),
        _ => Ok(()),
    }
}

pub(crate) fn check_siege(board: &Board, army: &Army, fortress: FortressId) -> Result<(), Bar> {
    checks::check_at(board, "C21", army, fortress)?;
    check_target(board, army.house(), fortress)?;
    if let Some(other) = board.besieger(fortress).filter(|other| other.id != army.id) {
        return Err(Bar::BesiegedAlready { fortress, army: other.id });
    }
    let strength = rolls::siege_strength(board.rules(), army.troops);
    let needed = rolls::besieging_strength(board.rules(), board.defences(fortress).garrison);
    if strength < needed {
        return Err(Bar::TooWeakToBesiege { fortress, needed, strength });
    }
    Ok(())
}

pub(super) fn check_besiege(board: &Board, house: Side, army: ArmyId, fortress: FortressId) -> Result<(), Bar> {
    check_siege(board, checks::ready(board, house, army)?, fortress)?;
    besieged::check_no_terms(board, fortress)
}

pub(super) fn check_abandon(board: &Board, house: Side, army: ArmyId) -> Result<(), Bar> {
    if checks::own_army(board, house, army)?.siege.is_none() {
        return Err(Bar::NoSiege(army));
    }
    Ok(())
}

pub(super) fn check_storm(board: &Board, house: Side, army: ArmyId, fortress: FortressId) -> Result<(), Bar> {
    let army = checks::ready(board, house, army)?;
    checks::check_at(board, "C22", army, fortress)?;
    check_target(board, house, fortress)?;
    besieged::check_no_terms(board, fortress)?;
    if board.armies.iter().any(|army| army.shelter == Some(fortress)) {
        return Err(Bar::ArmyInside(fortress));
    } else if board[house].demoralised {
        return Err(Bar::Demoralised);
    } else if storm_attempt(board, army, fortress).is_none() {
        let needed = rolls::storm_strength(board.rules(), board.defences(fortress).garrison);
        let strength = rolls::siege_strength(board.rules(), army.troops);
        return Err(Bar::TooWeakToStorm { fortress, needed, strength });
    }
    Ok(())
}

pub(super) fn offers(board: &Board, &Army { id: army, area, siege, .. }: &Army, orders: &mut Vec<Order>) {
    for &fortress in board.map().fortresses_in(area) {
        if !board.is_friendly(army.house, fortress) && conquest::chief_of(board, fortress).is_none() {
            orders.extend([Order::Besiege { army, fortress }, Order::Storm { army, fortress }]);
        }
    }
    orders.extend(siege.map(|_| Order::Abandon { army }));
}

impl Play<'_> {
    pub(super) fn lift_siege(&mut self, army: ArmyId) {
        if let Some(siege) = self.army(army).and_then(|army| army.siege) {
            self.emit(Event::SiegeLifted { army, fortress: siege.fortress });
        }
    }

    /// Begins an action that leaves no time for a siege.
    pub(super) fn set_out(&mut self, army: ArmyId, roll: Roll) {
        self.lift_siege(army);
        self.then([Pending::Roll(roll), Pending::Review]);
    }

    pub(super) fn assail(&mut self, army: ArmyId, fortress: FortressId, roll: Roll) {
        if self.besieger(fortress).is_some_and(|besieger| besieger.id == army) {
            self.then([Pending::Roll(roll), Pending::Review]);
        } else {
            self.set_out(army, roll);
        }
    }

    /// C21, C41: an army with no other order makes for its objective, or keeps up its siege.
    pub(super) fn press_sieges(&mut self, house: Side) {
        self.drop_lost_objectives(house);
        let idle = || self.armies_of(house).filter(|army| !army.acted && !self.game.board[house].resigned);
        let order = idle().find_map(|army| objective::due_order(self, army));
        if let Some(order) = order {
            self.then([Pending::PressSieges(house)]);
            return self.obey(house, &order);
        }
        let besieger = idle().find_map(|army| Some((army.id, army.siege.filter(|it| it.terms.is_none())?)));
        if let Some((army, siege)) = besieger {
            self.then([
                Pending::Roll(Roll::Siege { army, fortress: siege.fortress }),
                Pending::Review,
                Pending::PressSieges(house),
            ]);
        }
    }

    /// C21
    pub(super) fn besiege(&mut self, army: ArmyId, fortress: FortressId, score: u8) {
        let Some(&besieger) = self.army(army) else { return };
        let (gained, lost) = rolls::siege_month(self.rules(), besieger.troops, score);
        let steps = self.steps(army.house, fortress) + gained;
        self.emit(Event::SiegePressed { army, fortress, score, gained, steps, lost });
        if steps >= self.defences(fortress).walls {
            match neutrals::of_relief(self, fortress) {
                Some(relief) => self.face(army, relief),
                None => self.take(&besieger, fortress, None),
            }
        }
    }

    /// C22
    pub(super) fn storm(&mut self, army: ArmyId, fortress: FortressId, scores: &[u8]) {
        let Some(&stormer) = self.army(army) else { return };
        let Some(throw) = storm_attempt(self, &stormer, fortress).map(|attempt| Throw::new(attempt, scores)) else {
            return;
        };
        let won = throw.won;
        let lost = rolls::storm_losses(self.rules(), stormer.troops, self.defences(fortress).garrison, won);
        self.emit(Event::FortressStormed { army, fortress, steps: self.steps(army.house, fortress), throw, lost });
        if won {
            self.take(&stormer, fortress, None);
        }
        self.test_commanders(army, won);
    }
}
