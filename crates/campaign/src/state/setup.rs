//! Everything that is fixed before a campaign begins.

use std::ops::Index;
use std::sync::Arc;

use michaelmas_battle::content::field::FieldKit;
use michaelmas_game::Side;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{CardId, Character, ElectorId, FortressId, Intrigue, Map, Marks, Revenue, Rules, Strength};

/// C24
pub const OPEN_OPPORTUNITIES: usize = 6;

/// A scenario with all its content, resolved. It is saved with the game. [`Setup::check`] says whether it makes sense.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Setup {
    pub name: String,
    pub years: u8,
    /// What the chronicle calls year 1, such as 1250.
    pub first_year: u16,
    pub map: Arc<Map>,
    pub houses: Vec<HouseSetup>,
    pub deck: Vec<Card>,
    /// The cards that lie open at the start, oldest first. More are drawn until there are six.
    pub open: Vec<CardId>,
    /// None, if the scenario has no election.
    pub electors: Vec<Elector>,
    /// Where the elect is crowned.
    pub coronation: Option<FortressId>,
    /// None, or at least one for each house.
    pub tasks: Vec<Task>,
    pub winter_quarters: bool,
    /// The troops' profiles and the rules of the field battles, with the option `morale-zero-holds`.
    pub kit: FieldKit,
    pub rules: Rules,
    /// C45
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub intrigues: Vec<Intrigue>,
}

/// An id for orders, and a name for people. No two people in a set-up share an id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Named {
    pub id: String,
    pub name: String,
}

/// C14
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct HouseSetup {
    pub id: String,
    /// In the plural and without "the": "Staufers".
    pub name: String,
    pub treasury: Marks,
    /// Its whole income, levy and hire come from these.
    pub fiefs: Vec<FortressId>,
    pub princes: Vec<Named>,
    pub princesses: Vec<Named>,
    /// Names for the cousins that C23 may bring. Further cousins are numbered.
    pub cousins: Vec<Named>,
    /// C44: one for each of the princes. The basic game has none, and no strength.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub characters: Vec<Character>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub strength: Option<Strength>,
}

/// C24: an opportunity.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Card {
    pub id: String,
    /// Its title: "The heiress of Kyburg".
    pub name: String,
    /// A sentence of history. It may be empty.
    pub about: String,
    /// An army must be in this fortress's area. It is also the ally's seat.
    pub place: FortressId,
    pub kind: CardKind,
    /// Who is won, as it would stand inside a sentence: "the Counts of Kyburg".
    pub ally: String,
    pub brings: Revenue,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum CardKind {
    /// C25. A `spouse` who weds a princess becomes a son-in-law.
    Marriage { seeks: Sex, spouse: Named, dowry: Marks },
    /// C26
    Post { rank: PostRank },
    /// C27. `enemy` is a number of men, and `town` says whether the ally is a town.
    Feud { enemy: u32, town: bool },
}

impl CardKind {
    pub const fn id(&self) -> &'static str {
        match self {
            CardKind::Marriage { .. } => "marriage",
            CardKind::Post { .. } => "post",
            CardKind::Feud { .. } => "feud",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Sex {
    Prince,
    Princess,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum PostRank {
    Abbacy,
    Bishopric,
    Archbishopric,
}

/// C31
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Elector {
    pub id: String,
    /// As it would stand inside a sentence: "the Archbishop of Mainz".
    pub name: String,
    pub seat: FortressId,
}

/// C30: a secret task, and the marks, men, allies or fortresses that it `needs`. The crown needs 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CampaignTask")]
pub struct Task {
    pub kind: TaskKind,
    pub needs: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum TaskKind {
    Crown,
    /// Treasury less debt.
    Wealth,
    /// Men in the field at once.
    Army,
    /// Permanent allies.
    Allies,
    /// Fortresses held by the house and its allies.
    Fortresses,
}

impl TaskKind {
    pub const ALL: [TaskKind; 5] =
        [TaskKind::Crown, TaskKind::Wealth, TaskKind::Army, TaskKind::Allies, TaskKind::Fortresses];

    pub const fn id(self) -> &'static str {
        ["crown", "wealth", "army", "allies", "fortresses"][self as usize]
    }
}

impl Setup {
    pub fn sides(&self) -> impl Iterator<Item = Side> + Clone + use<> {
        Side::all(self.houses.len())
    }
}

impl Index<Side> for Setup {
    type Output = HouseSetup;

    fn index(&self, house: Side) -> &HouseSetup {
        &self.houses[house.index()]
    }
}

impl Index<CardId> for Setup {
    type Output = Card;

    fn index(&self, card: CardId) -> &Card {
        &self.deck[card.index()]
    }
}

impl Index<ElectorId> for Setup {
    type Output = Elector;

    fn index(&self, elector: ElectorId) -> &Elector {
        &self.electors[elector.index()]
    }
}
