//! A battle's: each unit is weighed in its surroundings, and the two armies' sums are weighed with the field.

use std::sync::LazyLock;

use michaelmas_battle::state::board::Board;
use michaelmas_battle::{Battle, Question};
use michaelmas_game::Side;
use serde::Deserialize;

use super::network::{Layer, number, rectified, signals};
use crate::battle::features::{self, OF_A_UNIT, OF_THE_FIELD};

/// The numbers that sum up a unit, and an army.
const SUMMARY: usize = 24;
/// An army's sum is scaled to a battle of so many units.
const USUAL_UNITS: i32 = 4;
/// The log odds of a battle that is won.
pub(crate) const WON: f64 = 8.0;

#[derive(Deserialize)]
struct Network {
    unit: Layer<OF_A_UNIT, 48>,
    summary: Layer<48, SUMMARY>,
    field: Layer<{ 2 * SUMMARY + OF_THE_FIELD }, 48>,
    verdict: Layer<48, 1>,
}

static NETWORK: LazyLock<Network> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../learned/battle.json")).expect("the battle's weights are built in")
});

/// A position as the network is given it.
pub struct Position {
    /// Those of the side whose turn it is come first.
    pub units: Vec<[i16; OF_A_UNIT]>,
    pub own_units: usize,
    pub starting_units: usize,
    pub field: [i16; OF_THE_FIELD],
}

impl Position {
    pub fn of(board: &Board) -> Position {
        let features = features::of(board);
        Position {
            units: features.units.iter().map(signals).collect(),
            own_units: features.own_units,
            starting_units: board.units.len(),
            field: signals(&features.field),
        }
    }

    /// Of the side whose turn it is.
    pub fn chance(&self) -> f64 {
        super::from_log_odds(self.log_odds())
    }

    fn log_odds(&self) -> f64 {
        let (network, mut sums) = (&*NETWORK, [0; 2 * SUMMARY]);
        for (place, unit) in self.units.iter().enumerate() {
            let army = &mut sums[if place < self.own_units { 0 } else { SUMMARY }..];
            let summary = network.summary.pass(&network.unit.pass(unit));
            army.iter_mut().zip(summary).for_each(|(sum, part)| *sum += i32::from(part));
        }
        let armies = sums.map(|sum| rectified(sum * USUAL_UNITS / self.starting_units.max(1) as i32));
        let all = std::array::from_fn(|place| *armies.get(place).unwrap_or_else(|| &self.field[place - armies.len()]));
        number(network.verdict.sums(&network.field.pass(&all))[0])
    }
}

/// Whether no action or fight is half done. The network knows only such positions.
pub fn is_quiet(battle: &Battle) -> bool {
    battle.table().verdict.is_some() || matches!(battle.question(), Some((_, Question::Command | Question::Fight)))
}

pub(crate) fn log_odds(board: &Board, side: Side) -> f64 {
    match board.verdict {
        Some(verdict) => verdict.winner.map_or(0.0, |winner| if winner == side { WON } else { -WON }),
        None => Position::of(board).log_odds().clamp(-WON, WON) * if board.active == side { 1.0 } else { -1.0 },
    }
}

/// A draw counts as half a win.
pub fn of(board: &Board, side: Side) -> f64 {
    match board.verdict {
        Some(verdict) => verdict.winner.map_or(0.5, |winner| f64::from(winner == side)),
        None => super::from_log_odds(log_odds(board, side)),
    }
}

#[test]
fn the_weights_fit_the_layers() {
    let Network { unit, summary, field, verdict } = &*NETWORK;
    assert!(unit.is_whole() && summary.is_whole() && field.is_whole() && verdict.is_whole());
}
