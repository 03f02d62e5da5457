//! Questions from the page.

use michaelmas_battle::show::query::{BattleAnswer, BattleQuery};
use michaelmas_game::Refusal;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::pay::Dues;
use crate::planner::CampaignPlan;
use crate::{BargainDraft, CampaignAtlas, CampaignChoice, FortressKind, Marks, SceneDues, SceneMuster, Troops};

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum CampaignQuery {
    /// The map and the rules' numbers.
    Atlas,
    /// What one of the viewer's armies can do, or with no army what the house itself can: answers to the question
    /// asked, the Church, ransoms, truces, `end`. Orders that would be refused are listed too, with the reason.
    Choices { army: Option<String> },
    /// Any order line, weighed without giving it.
    Preview { order: String },
    /// The running totals of a muster, for a new army or for more men in `army`.
    Muster {
        army: Option<String>,
        troops: Troops,
        /// Whether the new army is the reserve.
        #[serde(default)]
        reserve: bool,
    },
    /// What a tabletop `result` line would cost each side.
    Result { order: String },
    /// The planner. `goal` is an id, after `area`, `fortress`, `opportunity` or `exit` if it could be several.
    Plan { army: String, goal: String },
    /// C42: what could go into a bargain with a house, and what an offer of these terms and sums would do.
    Bargain {
        with: String,
        /// The keys of the terms that are chosen.
        #[serde(default)]
        terms: Vec<String>,
        #[serde(default)]
        marks_given: Marks,
        #[serde(default)]
        marks_asked: Marks,
    },
    /// A question about the field battle.
    Battle { query: BattleQuery },
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum CampaignAnswer {
    Atlas {
        atlas: Box<CampaignAtlas>,
    },
    Choices {
        choices: Vec<CampaignChoice>,
    },
    Preview {
        choice: Box<CampaignChoice>,
    },
    Muster {
        muster: MusterPreview,
    },
    /// The attacker, the defender unless it faced neutrals, and then each army that helped.
    Result {
        sides: Vec<ResultPreview>,
    },
    Plan {
        plan: Box<CampaignPlan>,
    },
    Bargain {
        draft: BargainDraft,
    },
    Battle {
        answer: Box<BattleAnswer>,
    },
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct MusterPreview {
    /// Of the whole army.
    pub men: u32,
    pub rate: Marks,
    pub siege_strength: u32,
    /// C21, C38: the strength that a siege needs, from a tower to a city.
    pub siege_needs: Vec<SiegeNeed>,
    pub escort: bool,
    /// Paid now.
    pub cost: Marks,
    pub treasury_after: Marks,
    /// What the house could still raise afterwards.
    pub left: SceneMuster,
    pub dues: Vec<SceneDues>,
    /// Why these troops cannot be had. The place and the commanders are not judged.
    pub refusal: Option<Refusal>,
}

/// For a fortress with no works.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SiegeNeed {
    pub kind: FortressKind,
    pub strength: u32,
}

/// What a result does to one army.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ResultPreview {
    pub house: String,
    pub army: String,
    pub lost: Troops,
    pub left: Troops,
    pub broke: bool,
    pub success: bool,
    pub disbands: bool,
    /// At this month's end.
    pub owes: Dues,
    /// The whole of `owes`.
    pub owes_in_all: Marks,
    /// C20: the house that gets its fee, after a heavy defeat.
    pub fee_to: Option<String>,
    /// All that follows for it, in words.
    pub text: String,
}
