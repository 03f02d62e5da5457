//! A battle's state as it is saved. These types are a promise: the engine's may change, and these may not.
//! A new field has a default, and is left out while it has that value.

mod admits;
mod check;
mod pending;

pub(crate) use admits::admits;
pub(crate) use check::need;

use std::sync::Arc;

use michaelmas_dice::Scores;
use michaelmas_game::Side;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::combat::strength::Split;
use crate::geometry::{Facing, Place};
use crate::state::battle::Battle;
use crate::state::board::BattlePhase;
use crate::state::board::{Board, Deeds, Leader, Unit};
use crate::state::combat::Combat;
use crate::state::combat::CombatKind;
use crate::state::combat::Thrown;
use crate::state::event::{AimedStrike, Contact, FightLine, LeaderExit, UnitExit, Verdict};
use crate::state::formation::Formation;
use crate::state::ids::UnitId;
use crate::state::setup::{Post, Setup, Standing};
use crate::words;
use pending::SavedPending;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct SavedBattle {
    round: u8,
    phase: BattlePhase,
    active: Side,
    first: Side,
    /// One for each unit and each leader of the set-up.
    units: Vec<SavedUnit>,
    leaders: Vec<SavedLeader>,
    contacts: Vec<Contact>,
    combat: Option<SavedCombat>,
    burnt: Vec<u8>,
    points: [u8; 2],
    standing: [Standing; 2],
    verdict: Option<Verdict>,
    /// The last is the one that is awaited.
    pending: Vec<SavedPending>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
struct SavedUnit {
    formation: Formation,
    place: Place,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    exit: Option<UnitExit>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    heading: Option<Facing>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    marks: Vec<Mark>,
}

/// The markers that would lie beside a unit on a real table.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum Mark {
    InReserve,
    Wounded,
    Shieldwall,
    Supporting,
    LeftEndNext,
    Activated,
    Charged,
    Rough,
    Fought,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
struct SavedLeader {
    post: Post,
    exit: Option<LeaderExit>,
    moved: bool,
    inspired: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
struct SavedCombat {
    kind: CombatKind,
    units: Vec<UnitId>,
    lines: Vec<FightLine>,
    strikes: Vec<SavedStrike>,
    pools: Option<(Side, Split)>,
    broken: Vec<UnitId>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tested: Vec<UnitId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
struct SavedStrike {
    aimed: AimedStrike,
    attack: Scores,
    armour: Scores,
    wounds: Option<u8>,
}

impl SavedBattle {
    pub(crate) fn of(Battle { board, steps }: &Battle) -> SavedBattle {
        let leader = |&Leader { post, exit, moved, inspired, .. }: &Leader| SavedLeader { post, exit, moved, inspired };
        SavedBattle {
            round: board.round,
            phase: board.phase,
            active: board.active,
            first: board.first,
            units: board.units.iter().map(SavedUnit::of).collect(),
            leaders: board.leaders.iter().map(leader).collect(),
            contacts: board.contacts.clone(),
            combat: board.combat.as_ref().map(SavedCombat::of),
            burnt: (0..128).filter(|&ground| board.is_burnt(ground)).collect(),
            points: board.points,
            standing: board.standing,
            verdict: board.verdict,
            pending: steps.iter().copied().map(SavedPending::from).collect(),
        }
    }

    pub(crate) fn restore(self, setup: Arc<Setup>) -> Result<Battle, String> {
        setup.check_soundness().map_err(|faults| format!("its set-up is faulty: {}", faults[0]))?;
        self.check_names(&setup)?;
        let mut board = Board::new(setup);
        (board.round, board.phase, board.active, board.first) = (self.round, self.phase, self.active, self.first);
        (board.contacts, board.points, board.standing, board.verdict) =
            (self.contacts, self.points, self.standing, self.verdict);
        board.burnt = self.burnt.iter().fold(0, |bits, ground| bits | 1 << ground);
        board.combat = self.combat.map(SavedCombat::restore);
        board.units.iter_mut().zip(self.units).for_each(|(unit, saved)| saved.restore(unit));
        for (leader, SavedLeader { post, exit, moved, inspired }) in board.leaders.iter_mut().zip(self.leaders) {
            *leader = Leader { post, exit, moved, inspired, ..*leader };
        }
        board.take_stock();
        board.audit().map_err(|flaw| words::flaw(&board, flaw))?;
        let battle = Battle { board, steps: self.pending.into_iter().map(Into::into).collect() };
        check::pending(&battle).map(|()| battle)
    }
}

impl SavedUnit {
    fn of(unit: &Unit) -> SavedUnit {
        let marks = [
            (Mark::InReserve, unit.in_reserve),
            (Mark::Wounded, unit.spare > 0),
            (Mark::Shieldwall, unit.shieldwall),
            (Mark::Supporting, unit.supporting),
            (Mark::LeftEndNext, unit.left_next),
            (Mark::Activated, unit.this_turn.activated),
            (Mark::Charged, unit.this_turn.charged),
            (Mark::Rough, unit.this_turn.rough),
            (Mark::Fought, unit.this_turn.fought),
        ];
        let marks = marks.into_iter().filter_map(|(mark, is_set)| is_set.then_some(mark)).collect();
        SavedUnit { formation: unit.formation, place: unit.place, exit: unit.exit, heading: unit.heading, marks }
    }

    fn restore(self, unit: &mut Unit) {
        let has = |mark| self.marks.contains(&mark);
        unit.stand(self.formation, self.place);
        unit.in_reserve = has(Mark::InReserve);
        (unit.exit, unit.heading, unit.spare) = (self.exit, self.heading, has(Mark::Wounded).into());
        (unit.shieldwall, unit.supporting, unit.left_next) =
            (has(Mark::Shieldwall), has(Mark::Supporting), has(Mark::LeftEndNext));
        unit.this_turn = Deeds {
            activated: has(Mark::Activated),
            charged: has(Mark::Charged),
            rough: has(Mark::Rough),
            fought: has(Mark::Fought),
        };
    }
}

impl SavedCombat {
    fn of(combat: &Combat) -> SavedCombat {
        let strike = |Thrown { aimed, attack, armour, wounds }| SavedStrike { aimed, attack, armour, wounds };
        SavedCombat {
            kind: combat.kind,
            units: combat.units.collect(),
            lines: combat.lines.clone(),
            strikes: combat.strikes.iter().cloned().map(strike).collect(),
            pools: combat.pools,
            broken: combat.broken.collect(),
            tested: combat.tested.collect(),
        }
    }

    fn restore(self) -> Combat {
        let strike = |SavedStrike { aimed, attack, armour, wounds }| Thrown { aimed, attack, armour, wounds };
        let [units, broken, tested] = [self.units, self.broken, self.tested].map(|units| units.into_iter().collect());
        Combat {
            kind: self.kind,
            units,
            lines: self.lines,
            strikes: self.strikes.into_iter().map(strike).collect(),
            pools: self.pools,
            broken,
            tested,
        }
    }
}
