//! The odds of a strike, and of the fight that a charge would start.

use super::{FightForecast, StrikeForecast};
use crate::FightPlan;
use crate::combat::morale;
use crate::combat::strike::{self, Strike};
use crate::odds::{self, Clash};
use crate::rules::ChargePlan;
use crate::show::scene::strength_lines;
use crate::state::board::{Board, Unit};
use crate::state::event::FightLine;
use crate::state::ids::{UnitId, enemy_of};

pub(super) fn strike_forecast(strike: Strike) -> StrikeForecast {
    let wounds = odds::wounds(strike, 0, 0);
    StrikeForecast { strike, wounds: wounds.chances().to_vec(), mean: wounds.mean() }
}

pub(super) fn fight_forecast(board: &Board, unit: UnitId, target: UnitId, charge: &ChargePlan) -> FightForecast {
    let board = &board.after_charge(unit, target, charge);
    let plan = board.plan_fight(board.fight_of(unit));
    let side = board.unit(unit).side;
    let sides = [side, enemy_of(side)];
    let clash = plan.clash(board, side);
    let strikes = sides.map(|side| plan.strikes_of(board, side).to_vec());
    let strengths = sides.map(|side| FightLine::totals(&plan.lines)[side.index()]);
    let [ours, theirs] = [unit, target].map(|unit| lot(board, &plan, board.unit(unit)));
    FightForecast {
        exact: strengths[0] == strengths[1] || strikes.iter().all(|strikes| strikes.len() <= 1),
        strengths,
        lines: sides.map(|side| strength_lines(board, &plan.lines, side)),
        strikes,
        dealt: clash.dealt,
        taken: clash.taken,
        wins: clash.wins(),
        draws: clash.draws(),
        loses: clash.loses(),
        target_breaks: theirs.breaks,
        unit_breaks: ours.breaks,
        target_destroyed: theirs.destroyed,
        unit_destroyed: ours.destroyed,
    }
}

/// The chances of the two ways in which a round puts a unit out of its fight.
#[derive(Default)]
struct Lot {
    breaks: f64,
    destroyed: f64,
}

/// B18, B24: a unit that is wiped out tests no morale.
fn lot(board: &Board, plan: &FightPlan, unit: &Unit) -> Lot {
    let enemies = plan.strikes.iter().filter(|aimed| board.unit(aimed.unit).side != unit.side);
    let theirs: Vec<_> = enemies.map(|aimed| (aimed.strike, aimed.target == unit.id)).collect();
    let strengths = [unit.side, enemy_of(unit.side)].map(|side| FightLine::totals(&plan.lines)[side.index()]);
    let die = unit.profile.morale;
    let mut lot = Lot::default();
    for ((wounds, margin), chance) in Clash::wounds_and_margins(&plan.strikes_of(board, unit.side), &theirs, strengths)
    {
        if strike::losses(unit.formation.bases, unit.spare, wounds).bases_left == 0 {
            lot.destroyed += chance;
        } else if margin > 0 {
            let faces =
                morale::breaking_faces(die, margin.try_into().unwrap_or(u8::MAX), board.setup().morale_zero_holds);
            lot.breaks += chance * f64::from(faces) / f64::from(die.sides());
        }
    }
    lot
}
