//! B10, B26: what a charge or a chase is worth.

use arrayvec::ArrayVec;
use michaelmas_battle::geometry::Inches;
use michaelmas_battle::state::board::{Board, Unit};
use michaelmas_battle::state::event::NerveCause;
use michaelmas_battle::state::ids::{MOST_UNITS, UnitSet};
use michaelmas_battle::{Bar, ChargePlan, FightPlan, faces_reaching};
use michaelmas_game::Side;

use super::duel::{self, LATER_ROUNDS, Meeting, Party};
use super::goal::{bounty, could_lure, lateness};
use super::survey::Survey;
use super::{Habit, Style};

/// B12: the feigned flights that horse give up by charging, in the first round, foot whom they could lure.
const PATIENCE: f64 = 3.0;

/// The charges that a unit may declare, and the enemies that it could charge but for room or a path.
pub(super) fn open_to<'a>(board: &'a Board, unit: &Unit) -> (ArrayVec<(&'a Unit, ChargePlan), MOST_UNITS>, UnitSet) {
    let (mut open, mut barred) = (ArrayVec::new(), UnitSet::EMPTY);
    for enemy in board.enemies_of(unit.side).filter(|enemy| board.may_reach(unit.id, enemy.id)) {
        match board.plan_charge(unit.id, enemy.id) {
            Ok(plan) => open.push((enemy, plan)),
            Err(Bar::NoRoom(_) | Bar::Blocked(_) | Bar::Pinned(_) | Bar::CrossesFront(_)) => barred.insert(enemy.id),
            Err(_) => {}
        }
    }
    (open, barred)
}

/// What one round of a fight is worth to a side by the exact odds, and the chance that nobody breaks in it.
pub(super) fn round_worth(board: &Board, plan: &FightPlan, side: Side) -> (f64, f64) {
    let (clash, zero_holds) = (plan.clash(board, side), board.setup().morale_zero_holds);
    let (mut worth, mut goes_on) = (0.0, 1.0);
    for unit in board.each(plan.units) {
        let (party, is_ours) = (Party::of(board, unit), unit.side == side);
        let dice = |at: UnitSet| {
            plan.strikes.iter().filter(|it| at.has(it.target)).map(|it| f64::from(it.strike.dice)).sum::<f64>()
        };
        let share = dice(UnitSet::only(unit.id)) / dice(board.army(unit.side)).max(1.0);
        let wounds = (share * if is_ours { clash.taken } else { clash.dealt }).min(party.wounds_left());
        let breaks = if is_ours {
            clash.we_break(unit.profile.morale, zero_holds)
        } else {
            clash.they_break(unit.profile.morale, zero_holds)
        };
        let not_won = 1.0 - if is_ours { clash.wins() } else { clash.loses() };
        let breaks = breaks + (not_won - breaks).max(0.0) * party.crumbles(board, wounds);
        worth += (wounds * party.wound_cost + breaks * party.break_cost) * if is_ours { -1.0 } else { 1.0 };
        goes_on *= 1.0 - breaks;
    }
    (worth, goes_on)
}

impl Survey<'_> {
    /// With `exact` the first round is worked out by the rules, with every unit that it would draw in.
    pub(super) fn charge_score(&self, target: &Unit, plan: &ChargePlan, exact: bool) -> f64 {
        let (board, unit, prey) = (self.board, self.unit(), Party::of(self.board, target));
        let arrived = if target.is_fleeing() {
            prey.harm(board.strike_at_fugitive(unit.id, target.id, Some(plan.rough))) + self.score(plan.to, false)
        } else {
            let slope = board.terrain().height(plan.to.at).cmp(&board.terrain().height(target.place.at)) as i8;
            let meeting = Meeting {
                face: Habit::sees(self.style.habit, plan.face),
                shieldwall: target.shieldwall,
                slope,
                rough: plan.rough,
            };
            let (first, goes_on) = if exact && meeting.face == plan.face {
                self.first_round(target, plan)
            } else {
                duel::round(board, &self.party, &prey, meeting, true)
            };
            let later = goes_on * LATER_ROUNDS * duel::round(board, &self.party, &prey, meeting, false).0;
            let patience = if could_lure(board, unit, target) { PATIENCE * (1.0 - lateness(board)) } else { 0.0 };
            first + later - patience + self.eagerness + bounty(board, target) + self.score_engaged(plan.to, target)
        };
        if plan.faces == 4 {
            return arrived;
        }
        let (chance, way) = (f64::from(plan.faces) / 4.0, (target.footprint.centre - unit.footprint.centre).split().0);
        let mut short = unit.place;
        short.at = (unit.footprint.centre + way * (unit.full_move() / 2).microns()).point();
        chance * arrived + (1.0 - chance) * self.score(short, false)
    }

    /// Less what the target's present fight is worth without the charge.
    fn first_round(&self, target: &Unit, plan: &ChargePlan) -> (f64, f64) {
        let (board, side) = (self.board, self.unit().side);
        let after = board.plan_fight_after(self.unit().id, target.id, plan);
        let (worth, goes_on) = round_worth(board, &after, side);
        let joined = board.fights().filter(|fight| !(*fight & after.units).is_empty());
        let gain = worth - joined.map(|fight| round_worth(board, &board.plan_fight(fight), side).0).sum::<f64>();
        let prey = Party::of(board, target);
        if !prey.is_shocked_by(board, self.unit(), plan.face) {
            return (gain, goes_on);
        }
        // B32
        let clash = after.clash(board, side);
        let breaks = clash.they_break(target.profile.morale, board.setup().morale_zero_holds);
        let fails = (1.0 - clash.loses() - breaks) * prey.fails(board, NerveCause::Flank, target.formation.bases);
        let cut_off = (breaks + fails) * prey.cut_off_cost() - breaks * prey.break_cost;
        (gain + cut_off, goes_on * (1.0 - fails))
    }
}

/// What chasing gains over holding back.
pub(super) fn gain_from_chase(board: &Board, unit: &Unit, target: &Unit, style: Style) -> f64 {
    let (survey, distance) = (Survey::of(board, unit, UnitSet::EMPTY, style), board.chase_distance(unit.id, target.id));
    let catches = f64::from(faces_reaching(unit.full_move(), distance)) / 4.0;
    let blow = Party::of(board, target).harm(board.strike_at_fugitive(unit.id, target.id, None));
    let end = board.press_toward(unit.id, target.id, distance.min(unit.full_move() + Inches::of(2.5)));
    // Staying close also keeps the fugitives within reach of another blow.
    (catches + 0.3) * blow + survey.score(end, false) - survey.score(unit.place, unit.shieldwall)
}
