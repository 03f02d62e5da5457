//! What the page asks before an order is given. Units and leaders are named by id.
//!
//! Every question may be asked of any unit on the table at any time, so that a player can plan: the answer is what
//! would hold if the unit had just rolled well enough.

mod actions;
mod answer;
mod forecast;
mod moves;
mod reach;

pub(crate) use actions::actions;
pub(crate) use answer::{answer, measure};

use michaelmas_game::Refusal;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::combat::strike::Strike;
use crate::geometry::{Facing, Inches, Place, Point, Polygon};
use crate::rules::refusal::Bar;
use crate::show::dangers::Dangers;
use crate::show::lots::NerveForecast;
use crate::show::scene::SceneStrengthLine;
use crate::state::order::Order;

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum BattleQuery {
    /// Where a unit or a leader can go, and what it can charge and shoot at.
    Reach { id: String },
    /// A unit's centre, or a leader, is dragged to `to`. In deployment this places it. With no `facing` the unit keeps
    /// its own. `width` counts only in deployment and for a Reform.
    Move { id: String, to: Point, facing: Option<Facing>, pace: Option<Pace>, width: Option<u8> },
    /// Every action of a unit, with each target. With `from`, only its shots after half a move to that place. For a
    /// leader, every unit that he might join.
    Actions { id: String, from: Option<Place> },
    /// The farthest that each of these units can go straight ahead, up to `distance`. With `together`, all go as far
    /// as the slowest.
    Advance { units: Vec<String>, distance: Option<Inches>, together: Option<bool> },
    /// The shortest distance between two units or leaders.
    Measure { from: String, to: String },
    /// An order line as data and as a sentence, whether or not it would be accepted now.
    Describe { order: String },
}

/// The kind of move that a drag stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "MovePace")]
pub enum Pace {
    #[default]
    Move,
    /// A Forced March.
    March,
    /// The half move before shooting.
    Half,
    /// A Reform, on the spot.
    Reform,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum BattleAnswer {
    Reach(ReachAnswer),
    Move(MoveAnswer),
    Actions {
        actions: Vec<ActionChoice>,
        /// Why the one who asks can give this unit or leader no order just now.
        refusal: Option<Refusal>,
        /// The chances of its discipline roll, for a unit that has yet to make one.
        discipline: Option<DisciplineForecast>,
    },
    Advance {
        moves: Vec<AdvanceChoice>,
    },
    Measure {
        distance: Inches,
        from: Point,
        to: Point,
    },
    Describe {
        text: String,
        structured: Order,
        /// What would pin or threaten a unit where this order leaves it, if the order would be accepted.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        warnings: Vec<String>,
    },
}

/// B7, B27: the chances of one throw, before any leader inspires.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "test", rename_all = "kebab-case")]
pub enum DisciplineForecast {
    /// That the unit may take a simple action, and that it may take a strategic one too.
    Activation {
        simple: f64,
        strategic: f64,
    },
    Rally {
        rallies: f64,
    },
}

/// The outlines of `move`, `march` and `half` are where the unit's centre can get to with its facing kept.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct ReachAnswer {
    #[serde(rename = "move")]
    pub full: Polygon,
    pub march: Option<Polygon>,
    pub half: Option<Polygon>,
    /// The ground in which a target could be reached on a 4, and on any score.
    pub charge: Option<Polygon>,
    pub sure_charge: Option<Polygon>,
    pub shooting: Option<Polygon>,
    /// The most degrees that it may turn in a move.
    pub pivot: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct MoveAnswer {
    /// Why the very move that was asked for is not legal, if it is not.
    pub refusal: Option<Refusal>,
    pub reason: Option<Bar>,
    /// That move, or else the nearest legal one toward it.
    pub nearest: Option<MoveChoice>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct MoveChoice {
    /// For half a move it is a plain `move`: ask for the actions `from` its place to get the shots.
    pub order: String,
    pub structured: Order,
    pub place: Place,
    /// Empty for a leader.
    pub corners: Vec<Point>,
    /// What it uses of `allowance`, with sidesteps and slow ground counted double.
    pub cost: Inches,
    pub allowance: Inches,
    /// What would threaten the unit there, in the full game.
    #[serde(default, skip_serializing_if = "Dangers::is_none")]
    pub dangers: Dangers,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct ActionChoice {
    /// The order's first word.
    pub verb: String,
    /// "Charge the fyrd".
    pub label: String,
    /// What it does, in a sentence.
    pub help: String,
    pub order: String,
    pub structured: Order,
    /// The id of the unit or the building that it is aimed at.
    pub target: Option<String>,
    /// It needs a 4 or more on the discipline die.
    pub strategic: bool,
    /// Why it cannot be done. Once the unit has rolled, a roll that is too low is a reason too.
    pub refusal: Option<Refusal>,
    pub reason: Option<Bar>,
    pub distance: Option<Inches>,
    /// Where the unit would end.
    pub corners: Option<[Point; 4]>,
    /// The chance that a charge arrives, or that a fire takes.
    pub chance: Option<f64>,
    /// A shot, or the strike at a fleeing unit that a charge would catch.
    pub strike: Option<StrikeForecast>,
    /// The fight that follows if a charge arrives.
    pub fight: Option<FightForecast>,
    /// Who may have to test his nerve if the charge arrives or the shot is made, in the full game.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shock: Vec<NerveForecast>,
    /// What would threaten the unit where the action leaves it, in the full game.
    #[serde(default, skip_serializing_if = "Dangers::is_none")]
    pub dangers: Dangers,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct StrikeForecast {
    pub strike: Strike,
    /// The chance of 0, 1, 2 ... wounds.
    pub wounds: Vec<f64>,
    pub mean: f64,
}

/// One round of a fight, with the best split and re-rolls. In each pair the unit's own side comes first.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct FightForecast {
    pub strengths: [u8; 2],
    pub lines: [Vec<SceneStrengthLine>; 2],
    pub strikes: [Vec<Strike>; 2],
    /// Mean wounds.
    pub dealt: f64,
    pub taken: f64,
    pub wins: f64,
    pub draws: f64,
    pub loses: f64,
    /// The chances that the target, and that the unit itself, fails a test of morale or of nerve.
    pub target_breaks: f64,
    pub unit_breaks: f64,
    /// The chances that each is wiped out, and so tests none.
    pub target_destroyed: f64,
    pub unit_destroyed: f64,
    /// If not, re-rolls serve several strikes, and the stronger side does a little better by carrying them over; or
    /// one unit of the fight may shake another.
    pub exact: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct AdvanceChoice {
    pub unit: String,
    /// `advance UNIT INCHES`, or `pass` for a unit that cannot go ahead.
    pub order: String,
    pub structured: Order,
    pub distance: Inches,
    pub corners: [Point; 4],
    /// What would threaten the unit there once all of them had advanced, in the full game.
    #[serde(default, skip_serializing_if = "Dangers::is_none")]
    pub dangers: Dangers,
}
