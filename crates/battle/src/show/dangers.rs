//! B32, B34: what threatens a unit where it stands, in the full game.

use schemars::JsonSchema;
use serde::Serialize;

use crate::geometry::{Face, Place};
use crate::state::board::{BattlePhase, Board, Unit};
use crate::state::event::{BattleEvent, MoveKind, NerveCause};
use crate::state::ids::UnitId;
use crate::state::numbers::CHARGE_DIE;
use crate::state::order::{Action, Order};
use crate::words;

#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[schemars(rename = "UnitDangers")]
pub struct Dangers {
    /// Each enemy that could charge its flank or rear and shock it, as the table stands.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub threats: Vec<FlankThreat>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pinned: Option<Pin>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct FlankThreat {
    pub enemy: String,
    /// The face of the unit that the charge would strike.
    pub face: Face,
    /// The chance that the charge arrives.
    pub arrives: f64,
    /// The chance that the unit would fail the test of nerve, with the bases and friends that it has now.
    pub fails: f64,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[schemars(rename = "UnitPin")]
pub struct Pin {
    /// The enemies before whose fronts it stands.
    pub enemies: Vec<String>,
    pub text: String,
}

fn is_worth_a_look(board: &Board) -> bool {
    board.rules().is_full() && matches!(board.phase, BattlePhase::Action | BattlePhase::Fight)
}

impl Dangers {
    pub(crate) fn of(board: &Board, id: UnitId) -> Dangers {
        let unit = board.unit(id);
        if !is_worth_a_look(board) || unit.is_fleeing() {
            return Dangers::default();
        }
        let threat = |enemy: &Unit| {
            board.check_able(enemy.id).ok()?;
            let shocks = board.rules().can_shock(enemy.formation.bases, unit.formation.bases);
            let plan = board.plan_charge(enemy.id, id).ok().filter(|plan| shocks && plan.face != Face::Front)?;
            let arrives = f64::from(plan.faces) / f64::from(CHARGE_DIE.sides());
            let fails = board.nerve(id).fails(board.rules(), NerveCause::Flank);
            let text = words::flank_warning(board, id, enemy.id, plan.face, arrives, fails);
            Some(FlankThreat { enemy: board.id(enemy.id).to_owned(), face: plan.face, arrives, fails, text })
        };
        let pinners = board.pinners(unit.side, &unit.footprint);
        let pinned = (!unit.is_engaged() && !pinners.is_empty()).then(|| Pin {
            enemies: pinners.map(|enemy| board.id(enemy).to_owned()).collect(),
            text: words::pin_warning(board, id, pinners),
        });
        Dangers { threats: board.enemies_of(unit.side).filter_map(threat).collect(), pinned }
    }

    /// If the unit stood at `to`, and so many bases wide.
    pub(crate) fn at(board: &Board, unit: UnitId, to: Place, width: u8) -> Dangers {
        if !is_worth_a_look(board) {
            return Dangers::default();
        }
        let mut moved = board.clone();
        moved.apply(&BattleEvent::Moved { unit, how: MoveKind::Move, from: board.unit(unit).place, to });
        moved.apply(&BattleEvent::Reformed { unit, facing: to.facing, width });
        Dangers::of(&moved, unit)
    }

    /// Where a legal order would leave its unit, unless it is a charge.
    pub(crate) fn after(board: &Board, order: &Order) -> Dangers {
        let &Order::Act { unit, action } = order else { return Dangers::default() };
        let width = if let Action::Reform { width, .. } = action { width } else { board.unit(unit).formation.width };
        let end = board.end_of(unit, action).filter(|_| !matches!(action, Action::Charge { .. }));
        end.map(|end| Dangers::at(board, unit, end, width)).unwrap_or_default()
    }

    pub(crate) fn warnings(&self) -> impl Iterator<Item = &String> {
        self.pinned.iter().map(|pin| &pin.text).chain(self.threats.iter().map(|threat| &threat.text))
    }

    pub(crate) fn is_none(&self) -> bool {
        self.threats.is_empty() && self.pinned.is_none()
    }
}
