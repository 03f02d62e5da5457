//! C29: plundering an area.

use michaelmas_game::Side;

use super::{Bar, Play, checks, diplomacy};
pub use crate::state::numbers::PLUNDERED_PERCENT;
use crate::{AreaId, Army, ArmyId, Board, CampaignEvent as Event, Marks, Order, Rules, Trait, Troops};

/// The loot for the score of a D6.
pub fn loot(rules: &Rules, score: u8) -> Marks {
    rules.plunder.loot + rules.plunder.loot_a_pip * score.into()
}

/// C44: the same for this army.
pub fn loot_of(board: &Board, army: ArmyId, score: u8) -> Marks {
    loot(board.rules(), score) * if board.led(army).is(Trait::Grasping) { 2 } else { 1 }
}

pub(super) fn check_plunder(board: &Board, house: Side, army: ArmyId) -> Result<(), Bar> {
    let army = checks::ready(board, house, army)?;
    check_men(board.rules(), army.troops)?;
    check_area(board, house, army.area)
}

pub fn check_men(rules: &Rules, troops: Troops) -> Result<(), Bar> {
    if troops.men() < rules.plunder.men { Err(Bar::TooFewToPlunder { men: troops.men() }) } else { Ok(()) }
}

/// Whether a house may plunder an area, once it has an army there.
pub fn check_area(board: &Board, house: Side, area: AreaId) -> Result<(), Bar> {
    if board.plundered.contains(&area) {
        return Err(Bar::PlunderedAlready(area));
    } else if board.has_fief_in(house, area) {
        return Err(Bar::OwnLands(area));
    }
    let mut holders = board.map().fortresses_in(area).iter().filter_map(|&fortress| board.holder(fortress));
    if board.rules().conquest.is_some() && holders.clone().next().is_none() {
        return Err(Bar::NoRivalHere(area));
    }
    holders.try_for_each(|holder| diplomacy::check_no_truce(board, house, holder))
}

pub(super) fn offers(army: &Army, orders: &mut Vec<Order>) {
    orders.push(Order::Plunder { army: army.id });
}

impl Play<'_> {
    pub(super) fn plunder(&mut self, army: ArmyId, score: u8) {
        let Some(&Army { area, .. }) = self.army(army) else { return };
        self.emit(Event::AreaPlundered { army, area, score, loot: loot_of(self, army, score) });
    }
}
