//! The odds of a strike, and of the fight that a charge would start.

use super::{FightForecast, StrikeForecast};
use crate::combat::strike::Strike;
use crate::odds;
use crate::show::lots::Lot;
use crate::show::scene::strength_lines;
use crate::state::board::Board;
use crate::state::event::FightLine;
use crate::state::ids::{UnitId, enemy_of};

pub(super) fn strike_forecast(strike: Strike) -> StrikeForecast {
    let wounds = odds::wounds(strike, 0, 0);
    StrikeForecast { strike, wounds: wounds.chances().to_vec(), mean: wounds.mean() }
}

/// `board` is as the charge leaves it.
pub(super) fn fight_forecast(board: &Board, unit: UnitId, target: UnitId) -> FightForecast {
    let plan = board.plan_fight(board.fight_of(unit));
    let side = board.unit(unit).side;
    let sides = [side, enemy_of(side)];
    let clash = plan.clash(board, side);
    let strikes = sides.map(|side| plan.strikes_of(board, side).to_vec());
    let strengths = sides.map(|side| FightLine::totals(&plan.lines)[side.index()]);
    let [ours, theirs] = [unit, target].map(|unit| Lot::in_fight(board, &plan, board.unit(unit)));
    let is_shared = strengths[0] != strengths[1] && strikes.iter().any(|strikes| strikes.len() > 1);
    let may_spread = board.rules().is_full() && plan.units.size() > 2;
    FightForecast {
        exact: !is_shared && !may_spread,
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
