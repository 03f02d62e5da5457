//! C35, C36: what the captain does out of turn, and for a fief under siege.

use michaelmas_campaign::rules::{actions, besieged, help, relief};
use michaelmas_campaign::{Army, ArmyId, Board, FortressId, Month, Order, TaskKind, rolls};
use michaelmas_game::Side;

use super::appraisal::{Appraisal, VICTORY, marks};
use super::errand::Errand;
use super::upkeep::{ROUT, Upkeep};
use super::war::{DECIDED, LATE, garrison_might, share};
use super::{Trick, Weight, if_worthwhile};

/// The chance that a besieger stays as long as it takes.
const STAYS: f64 = 0.9;
/// The chance that an army which enters a house's lands has come to take something.
const MEANS_HARM: f64 = 0.3;

/// The chance that a siege with so many steps takes the place this year, if nobody comes.
pub(super) fn doom(board: &Board, besieger: &Army, steps: u8) -> f64 {
    let Some(siege) = besieger.siege else { return 0.0 };
    let defences = board.defences(siege.fortress);
    if siege.terms.is_some() || steps >= defences.walls {
        return 1.0;
    }
    let months = board.date.month.through(Month::November).count().saturating_sub(besieger.acted.into());
    let chances =
        rolls::siege_chances(board.rules(), besieger.troops, defences.garrison, defences.walls - steps, months);
    chances.last().map_or(0.0, |chance| STAYS * chance.value())
}

impl<'a> Appraisal<'a> {
    fn is_peaceful(&self) -> bool {
        self.trick.is_some_and(|trick| !matches!(trick, Trick::Summer | Trick::Aloof))
    }

    /// What an army's best plan adds to sending it home.
    fn usefulness(&'a self, army: ArmyId) -> f64 {
        self.prospects(false).find(|it| it.army.id == army).map_or(0.0, |it| it.surplus())
    }

    /// What it is worth to an army to fight now with this share, leaving aside what the battle is about.
    fn fight(&'a self, army: &Army, enemy: &Army, share: f64) -> f64 {
        let (month, called) = (self.board.date.month.index(), Army { reserve: false, ..*army });
        let (upkeep, rate) = (Upkeep::new(self, &called, 0.0), marks(army.troops.rate()));
        let counts = rolls::counts_as_success(self.board.rules(), army.troops.men(), enemy.troops.men());
        // A reserve that stays at home owes no fee.
        let idle = if army.reserve { upkeep.keep(month) } else { upkeep.finish(month, false) };
        let useful = if army.reserve { 0.0 } else { self.usefulness(army.id) };
        let kept = if self.is_keeping(TaskKind::Army) && !army.reserve { VICTORY / 2.0 } else { 0.0 };
        let battle = share * upkeep.finish(month, counts) + (1.0 - share) * (upkeep.rout(month) - useful - kept);
        battle - idle - rate * (0.5 - 0.4 * share) - useful / 4.0
    }

    /// The reserve's reliefs, if any is worth making.
    pub(super) fn reliefs(&'a self) -> Option<Vec<(Order, f64)>> {
        let reserve = self.board.armies_of(self.house).find(|army| army.reserve && !self.is_peaceful())?;
        let relief = |fortress| {
            let order = Order::Relieve { army: reserve.id, fortress };
            actions::check_on_board(self.board, self.house, &order).ok()?;
            let enemy = self.board.besieger(fortress)?;
            let share = self.share_of(reserve, enemy, true);
            let won = self.temper[Weight::Battles] * (self.setback(enemy) + self.spoils(reserve, enemy));
            let prize = share * won - (1.0 - share) * self.stake(reserve.id, enemy);
            Some((order, DECIDED * prize + self.fight(reserve, enemy, share)))
        };
        let orders: Vec<_> = relief::besieged(self.board, self.house).filter_map(relief).collect();
        if_worthwhile(orders)
    }

    /// Once the armies have played: terms where a relief is on its way, and elsewhere a sally near the end.
    pub(super) fn last_resorts(&'a self) -> Option<Vec<(Order, f64)>> {
        let resort = |fortress| self.terms(fortress).or_else(|| self.sally(fortress));
        let orders: Vec<_> = relief::besieged(self.board, self.house).filter_map(resort).collect();
        if_worthwhile(orders)
    }

    fn terms(&'a self, fortress: FortressId) -> Option<(Order, f64)> {
        let (last, besieger) =
            (besieged::check_terms(self.board, self.house, fortress).ok()?, self.board.besieger(fortress)?);
        let errand = Errand::Attack(besieger.id);
        let arrives = self
            .prospects(true)
            .find_map(|it| it.best().filter(|plan| plan.errand == errand).map(|plan| plan.month))?;
        (arrives <= last.index()).then(|| (Order::Terms { fortress }, 0.1 * self.fortress(fortress)))
    }

    fn sally(&self, fortress: FortressId) -> Option<(Order, f64)> {
        let (board, order) = (self.board, Order::Sally { fortress });
        actions::check_on_board(board, self.house, &order).ok()?;
        let (besieger, chance) =
            (board.besieger(fortress)?, besieged::sally_attempt(board, fortress)?.chance().value());
        // There is one sally, and it undoes most when the end is near.
        let steps = besieger.siege.filter(|siege| siege.steps + 2 >= board.defences(fortress).walls)?.steps;
        let [won, failed] =
            [true, false].map(|won| doom(board, besieger, besieged::steps_after_sally(board, steps, won)));
        // A month gained is a chance of relief, and a month's pay for the besieger.
        let months = chance * f64::from(steps - besieged::steps_after_sally(board, steps, true)) - (1.0 - chance);
        let saved = doom(board, besieger, steps) - chance * won - (1.0 - chance) * failed + 0.08 * months;
        Some((order, saved * self.fortress(fortress)))
    }

    /// By how much falling on an enemy is better than letting it be.
    pub(super) fn interception(&'a self, army: ArmyId, enemy: ArmyId) -> f64 {
        let board = self.board;
        let Some((army, enemy)) = board.army(army).zip(board.army(enemy)).filter(|_| !self.is_peaceful()) else {
            return -1.0;
        };
        let own = board.map().fortresses_in(enemy.area).iter().filter(|&&it| board.holder(it) == Some(self.house));
        let at_risk = own.map(|&fortress| self.fortress(fortress)).fold(0.0, f64::max);
        let share = self.share_of(army, enemy, true);
        // If it waits, it can still come to a siege, and then has the garrison with it.
        let harm = if share > 0.6 { MEANS_HARM * at_risk } else { 0.0 };
        let won = self.temper[Weight::Battles] * (self.setback(enemy) + self.spoils(army, enemy) + harm);
        DECIDED * share * won - (1.0 - share) * MEANS_HARM * at_risk + self.fight(army, enemy, share)
    }

    /// By how much joining the coming battle is better than staying out.
    pub(super) fn help(&'a self, army: ArmyId) -> f64 {
        let perfidy = help::sworn_to(self.board, army).map_or(0.0, |_| self.price_of_faith());
        self.helping(army).map_or(-1.0, |worth| worth + perfidy)
    }

    fn helping(&'a self, army: ArmyId) -> Option<f64> {
        let (board, engagement) = (self.board, self.board.engagement.as_ref().filter(|_| !self.is_peaceful())?);
        let army = board.army(army)?;
        let side = help::open_side(board, army)?.index();
        let first = [board.army(engagement.armies[0])?, board.army(engagement.armies[1])?];
        let mut sides = first.map(|army| self.might_of(army));
        for helper in &engagement.helpers {
            sides[helper.side.index()] += LATE * self.might_of(board.army(helper.army)?);
        }
        sides[0] += relief::relieved(board, first[0].id, first[1].id).map_or(0.0, |place| garrison_might(board, place));
        let ours =
            |sides: [f64; 2]| if side == 0 { share(sides[0], sides[1]) } else { 1.0 - share(sides[0], sides[1]) };
        let without = ours(sides);
        sides[side] += LATE * self.might_of(army);
        let (with, friend, enemy) = (ours(sides), first[side], first[1 - side]);
        let mut at_stake = self.setback(enemy);
        if engagement.house_of(Side(side as u8)) == Some(self.house) {
            let siege = friend.siege.map_or(0.0, |it| doom(board, friend, it.steps) * self.fortress(it.fortress));
            at_stake += self.spoils(friend, enemy) + self.stake(first[0].id, first[1]) + siege;
            at_stake += ROUT + 2.0 * marks(friend.troops.rate());
        } else {
            // The glory is its own only if it is there.
            at_stake += self.glory(enemy.troops) * with / (with - without).max(0.01);
        }
        let left = army.siege.filter(|_| army.area != engagement.area);
        let given_up = left.map_or(0.0, |it| {
            f64::from(it.steps) / f64::from(board.defences(it.fortress).walls) * self.fortress(it.fortress)
        });
        Some((with - without) * at_stake + self.fight(army, enemy, with) - given_up)
    }

    /// By how much taking shelter is better than giving the place up.
    pub(super) fn shelter(&self, army: ArmyId, besieger: ArmyId) -> f64 {
        let board = self.board;
        let Some((besieger, siege)) = board.army(besieger).and_then(|it| Some((it, it.siege?))) else { return -1.0 };
        // It can march out again before the end, unless the end comes first.
        let is_trap = siege.steps + 1 >= board.defences(siege.fortress).walls;
        let ransoms = marks(board.rules().family.ransom) * board.commanders(army).count() as f64;
        let saved = (1.1 - doom(board, besieger, siege.steps)) * self.fortress(siege.fortress);
        saved - ransoms * if is_trap { 0.5 } else { 0.1 }
    }
}
