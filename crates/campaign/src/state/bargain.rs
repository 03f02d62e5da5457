//! C42: what two houses can agree on, and the promises that outlast the agreement.

use michaelmas_game::Side;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{ArmyId, Board, ElectorId, FortressId, Marks, Month, PersonId};

/// A deal that one house puts to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Bargain {
    pub from: Side,
    pub to: Side,
    pub deal: Deal,
}

/// The terms, as the house that offers them sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BargainDeal")]
pub struct Deal {
    pub gives: Share,
    pub asks: Share,
    pub truce: bool,
    pub wedding: Option<Wedding>,
    pub motive: Option<Motive>,
}

/// What one house hands over or promises.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BargainShare")]
pub struct Share {
    pub marks: Marks,
    pub fief: Option<FortressId>,
    pub captive: Option<PersonId>,
    /// To use its crossings.
    pub leave: bool,
    pub vote: Option<ElectorId>,
    /// Against this house.
    pub help: Option<Side>,
}

/// C25: a match. `person` is with the army, and `spouse` is of the other house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BargainWedding")]
pub struct Wedding {
    pub army: ArmyId,
    pub person: PersonId,
    pub spouse: PersonId,
}

settings! {
    /// What an envoy says for an offer or against it. It binds nobody.
    Motive {
        Peace = "peace", Siege = "siege", League = "league", Kin = "kin", Crown = "crown", Land = "land",
        #[default] Price = "price", Grudge = "grudge", Distrust = "distrust", Fear = "fear", War = "war",
        Attachment = "attachment", Poverty = "poverty", Dearness = "dearness", Indifference = "indifference",
    }
}

/// It holds to the end of the year `until`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CampaignPromise")]
pub struct Promise {
    pub from: Side,
    pub to: Side,
    pub pledge: Pledge,
    pub until: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Pledge {
    Leave,
    Vote(ElectorId),
    /// Against this house.
    Help(Side),
}

/// All see that he goes, and only the two houses know what he says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Envoy {
    pub from: Side,
    pub to: Side,
    pub month: Month,
}

impl Bargain {
    /// Each house, the other, and what the first gives the second.
    pub fn shares(&self) -> [(Side, Side, Share); 2] {
        [(self.from, self.to, self.deal.gives), (self.to, self.from, self.deal.asks)]
    }

    /// The same terms as one of its houses sees them, and the other house.
    pub fn seen_by(&self, house: Side) -> (Deal, Side) {
        let Deal { gives, asks, .. } = self.deal;
        if house == self.from {
            (self.deal, self.to)
        } else {
            (Deal { gives: asks, asks: gives, ..self.deal }, self.from)
        }
    }

    pub fn concerns(&self, house: Option<Side>) -> bool {
        house == Some(self.from) || house == Some(self.to)
    }
}

impl Deal {
    pub fn truce() -> Deal {
        Deal { truce: true, ..Deal::default() }
    }

    pub fn is_empty(&self) -> bool {
        Deal { motive: None, ..*self } == Deal::default()
    }
}

impl Share {
    pub fn marks(marks: Marks) -> Share {
        Share { marks, ..Share::default() }
    }

    pub fn pledges(&self) -> impl Iterator<Item = Pledge> + use<> {
        [self.leave.then_some(Pledge::Leave), self.vote.map(Pledge::Vote), self.help.map(Pledge::Help)]
            .into_iter()
            .flatten()
    }
}

impl Board {
    pub fn has_promised(&self, from: Side, to: Side, pledge: Pledge) -> bool {
        self.promises.iter().any(|it| (it.from, it.to, it.pledge) == (from, to, pledge))
    }

    /// The promise that a house has made to anyone, of this vote or of help against this house.
    pub fn promise_of(&self, from: Side, pledge: Pledge) -> Option<&Promise> {
        self.promises.iter().find(|it| (it.from, it.pledge) == (from, pledge))
    }

    /// The months of this year in which one house has sent the other an envoy, once for each.
    pub fn envoys(&self, from: Side, to: Side) -> impl Iterator<Item = Month> + Clone {
        self.envoys.iter().filter(move |it| (it.from, it.to) == (from, to)).map(|it| it.month)
    }
}
