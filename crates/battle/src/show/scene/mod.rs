//! The battle as the page and other programs see it. Lengths are in inches; y runs up the table; facings are degrees
//! clockwise from up.

mod draw;
mod draw_fight;
mod reserves;

pub(crate) use draw::{corners, draw};
pub(crate) use draw_fight::{splits, strength_lines};
pub use reserves::{SceneReserve, SceneReserveUnit};

use michaelmas_dice::Scores;
use schemars::JsonSchema;
use serde::Serialize;

use crate::combat::strength::Split;
use crate::combat::strike::{Pairing, Strike};
use crate::geometry::{Face, Facing, Inches, Point, Polygon};
use crate::show::dangers::Dangers;
use crate::show::lots::NerveForecast;
use crate::state::board::BattlePhase;
use crate::state::combat::CombatKind;
use crate::state::event::{Decider, DisciplineTest, LeaderExit, StrikeDice, UnitExit};
use crate::state::order::Order;
use crate::state::pending::Allowance;
use crate::state::profile::{Profile, Rank};
use crate::state::setup::{Edge, GroundKind, Standing, Table};

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct BattleScene {
    pub name: String,
    pub table: Table,
    /// 0 before the first turn.
    pub round: u8,
    pub rounds: u8,
    pub phase: BattlePhase,
    /// The side that is deploying, or whose turn it is.
    pub active: String,
    /// In the order by which events number them.
    pub sides: Vec<SceneSide>,
    /// The units on the table.
    pub units: Vec<SceneUnit>,
    /// The units that have left it.
    pub gone: Vec<SceneGoneUnit>,
    /// Those who are still to come on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reserves: Vec<SceneReserve>,
    pub leaders: Vec<SceneLeader>,
    pub ground: Vec<SceneGround>,
    pub aim: SceneAim,
    /// The unit that the awaited order or throw concerns.
    pub acting: Option<SceneActing>,
    /// The fights still to be fought in this turn, each as its units' ids.
    pub fights: Vec<Vec<String>>,
    /// In the full game, for each of `fights`: who may have to test his nerve if it is fought as it stands.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shocks: Vec<Vec<NerveForecast>>,
    /// It is the full game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub full: bool,
    /// The fight, shooting or pursuit whose dice are being thrown.
    pub fight: Option<SceneFight>,
    pub result: Option<SceneResult>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct SceneSide {
    pub id: String,
    pub name: String,
    /// The bases that it started with, those in reserve too.
    pub bases: u16,
    pub lost: u16,
    /// The army breaks when `lost` reaches this.
    pub breaks_at: u16,
    pub zone: Option<Polygon>,
    pub standing: Standing,
    /// What it must do to win, in a sentence.
    pub aim: String,
    /// How far it has come with that, if the aim is its own.
    pub progress: Option<SceneProgress>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct SceneProgress {
    pub has: u16,
    pub needs: u16,
    /// What is counted: "buildings burnt".
    pub what: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct SceneUnit {
    pub id: String,
    pub side: String,
    pub bases: u8,
    /// The spare wound: 0 or 1.
    pub wounds: u8,
    pub engaged: bool,
    pub fleeing: bool,
    /// Front left, front right, rear right, rear left.
    pub corners: [Point; 4],
    /// The number by which events name it.
    pub index: u8,
    pub name: String,
    pub kind: String,
    pub points: u32,
    pub profile: Profile,
    pub starting_bases: u8,
    /// In bases.
    pub width: u8,
    pub ranks: u8,
    pub centre: Point,
    pub facing: Facing,
    /// The centre of each base. A base is 40 mm by 20 mm and faces as the unit does.
    pub base_centres: Vec<Point>,
    pub full_move: Inches,
    pub range: Option<Inches>,
    /// It has yet to roll in this phase.
    pub must_roll: bool,
    /// It has rolled in this turn.
    pub activated: bool,
    /// It has charged in this turn.
    pub charged: bool,
    pub shieldwall: bool,
    pub supporting: bool,
    /// The way that it is fleeing.
    pub heading: Option<Facing>,
    /// The id of the leader with it.
    pub leader: Option<String>,
    pub contacts: Vec<SceneContact>,
    /// The kinds of ground under its centre.
    pub ground: Vec<GroundKind>,
    /// B31: it is small, in the full game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub small: bool,
    /// B32: a friend stands near enough to steady it, in the full game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub backed: bool,
    /// B34: the corners of the ground that its front pins, in the full game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pins: Option<[Point; 4]>,
    #[serde(default, skip_serializing_if = "Dangers::is_none")]
    pub dangers: Dangers,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct SceneContact {
    pub enemy: String,
    /// The face of this unit that the enemy touches.
    pub face: Face,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct SceneGoneUnit {
    pub id: String,
    pub side: String,
    pub index: u8,
    pub name: String,
    pub kind: String,
    pub starting_bases: u8,
    pub how: UnitExit,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct SceneLeader {
    pub id: String,
    pub side: String,
    pub index: u8,
    pub name: String,
    pub rank: Rank,
    /// Missing while he is in reserve, and once he has left the table.
    pub at: Option<Point>,
    /// The id of the unit that he is with.
    pub unit: Option<String>,
    pub gone: Option<LeaderExit>,
    /// He may still move or join a unit in this phase.
    pub may_move: bool,
    /// He has not yet inspired anybody in this turn.
    pub may_inspire: bool,
    pub inspire_range: Inches,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct SceneGround {
    pub id: String,
    pub index: u8,
    pub name: String,
    pub kind: GroundKind,
    pub outline: Polygon,
    /// What it does, in a few words.
    pub effect: String,
    /// The raiders have come to burn it.
    pub target: bool,
    pub burnt: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct SceneAim {
    pub kind: AimKind,
    /// A label for the area or the edge.
    pub name: String,
    pub area: Option<Polygon>,
    pub edge: Option<Edge>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "BattleAimKind")]
pub enum AimKind {
    Pitched,
    CaptureLeaders,
    Hold,
    Burn,
    Crossing,
    Escape,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct SceneActing {
    pub unit: String,
    /// The enemy that it is charging or may chase.
    pub target: Option<String>,
    /// Its discipline roll, once thrown.
    pub test: Option<DisciplineTest>,
    pub score: Option<u8>,
    /// What that roll allows, while an action is awaited.
    pub allows: Option<Allowance>,
    /// The id of the leader who could inspire a re-roll.
    pub inspirer: Option<String>,
    /// The chance that the discipline roll on offer, to inspire or to hold back, averts what would else follow.
    pub obeys: Option<f64>,
    /// The chance that the chase on offer catches its target.
    pub catches: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct SceneFight {
    pub kind: CombatKind,
    /// Both sides, in the scene's order.
    pub sides: Vec<SceneFightSide>,
    /// In the order in which they are thrown.
    pub strikes: Vec<SceneStrike>,
    /// The place of the strike whose dice are being thrown.
    pub current: Option<u8>,
    /// Every way to split the re-rolls, while that is asked.
    pub splits: Vec<SceneSplit>,
    /// The choice of dice to throw again, while that is asked.
    pub reroll: Option<SceneReroll>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct SceneFightSide {
    pub side: String,
    pub units: Vec<String>,
    pub lines: Vec<SceneStrengthLine>,
    pub strength: u8,
    /// Its lead in strength.
    pub rerolls: u8,
    /// The re-rolls left in each pool, once they are split.
    pub pools: Option<Split>,
    /// The wounds that it has taken so far.
    pub wounds: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct SceneStrengthLine {
    /// "Norman Knights: cavalry charge".
    pub label: String,
    /// The name of the unit that earns it. Missing for the side as a whole.
    pub unit: Option<String>,
    /// The factor alone, in words.
    pub reason: String,
    pub value: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct SceneStrike {
    pub unit: String,
    pub target: String,
    pub strike: Strike,
    /// The scores thrown so far, after any re-roll.
    pub attack: Scores,
    pub armour: Scores,
    /// Empty until the strike is done.
    pub pairing: Pairing,
    pub wounds: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct SceneSplit {
    pub order: String,
    pub structured: Order,
    pub split: Split,
    /// Mean wounds, with the best re-rolls.
    pub dealt: f64,
    pub taken: f64,
    pub best: bool,
}

/// The order is `reroll` followed by the chosen scores, or `pass`.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct SceneReroll {
    pub dice: StrikeDice,
    pub scores: Scores,
    /// The most dice that may be chosen.
    pub most: u8,
    /// The best scores to throw again, and the order that does so.
    pub best: Scores,
    pub best_order: String,
    pub best_structured: Order,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct SceneResult {
    /// Missing for a draw.
    pub winner: Option<String>,
    pub by: Decider,
    pub text: String,
}
