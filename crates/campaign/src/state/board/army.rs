use michaelmas_game::Side;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::pay::{self, Dues};
use crate::{AreaId, ArmyId, Board, ExitId, FortressId, Map, Marks, Month, Season, Troops};

/// Its commanders and princesses are the people whose whereabouts name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Army {
    pub id: ArmyId,
    pub area: AreaId,
    pub troops: Troops,
    /// This month's losses.
    pub lost: Troops,
    /// The areas that it has entered this month.
    pub moves: u8,
    /// Whether it has sailed or failed at a crossing this month, and so moves no further.
    pub halted: bool,
    pub acted: bool,
    /// C13: whether it has had a military success this month.
    pub success: bool,
    pub siege: Option<Siege>,
    /// C28: the exit by which it left.
    pub abroad: Option<ExitId>,
    /// C12: from the end of November to the end of April.
    pub wintering: bool,
    /// C20: the house that beat it heavily, and gets its fee.
    pub victor: Option<Side>,
    /// C34: until it is called out.
    pub reserve: bool,
    /// C35: the besieged fortress that it has gone into.
    pub shelter: Option<FortressId>,
    pub objective: Option<Objective>,
}

/// C21
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Siege {
    pub fortress: FortressId,
    pub steps: u8,
    /// C35: whether the garrison has made its one sally.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub sallied: bool,
    /// C35: the month in which the fortress yields, unless it is relieved.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub terms: Option<Month>,
}

impl Siege {
    pub fn new(fortress: FortressId) -> Siege {
        Siege { fortress, steps: 0, sallied: false, terms: None }
    }
}

/// C41: where an army makes for, with no further order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CampaignObjective")]
#[serde(rename_all = "kebab-case")]
pub enum Objective {
    Area(AreaId),
    /// To besiege it.
    Fortress(FortressId),
}

impl Objective {
    pub fn area(self, map: &Map) -> AreaId {
        match self {
            Objective::Area(area) => area,
            Objective::Fortress(fortress) => map[fortress].area,
        }
    }
}

impl Army {
    pub fn new(id: ArmyId, area: AreaId, troops: Troops) -> Army {
        Army {
            id,
            area,
            troops,
            lost: Troops::NONE,
            moves: 0,
            halted: false,
            acted: false,
            success: false,
            siege: None,
            abroad: None,
            wintering: false,
            victor: None,
            reserve: false,
            shelter: None,
            objective: None,
        }
    }

    pub fn house(&self) -> Side {
        self.id.house
    }

    /// C6: the men that this month's dues are reckoned on.
    pub fn reckoned(&self) -> Troops {
        self.troops + self.lost
    }

    /// What it owes at the end of this `month` as things stand. April's pay was taken at the muster (C7).
    pub fn dues(&self, month: Month, disbands: bool) -> Dues {
        let dues = pay::dues(self.reckoned().rate(), month, self.success, disbands);
        let dues = if self.reserve { Dues { fee: Marks::ZERO, ..dues } } else { dues };
        if month == Month::April { Dues { pay: Marks::ZERO, ..dues } } else { dues }
    }

    /// What it would owe in a later month, if nothing befell it before then.
    pub fn dues_later(&self, month: Month, success: bool, disbands: bool) -> Dues {
        pay::dues(self.troops.rate(), month, success, disbands && !self.reserve)
    }

    /// C4: whether it has neither moved nor acted this month.
    pub fn is_fresh(&self) -> bool {
        !self.acted && !self.halted && self.moves == 0
    }

    /// C34, C35: whether it is behind walls, where no enemy can bring it to battle.
    pub fn is_within_walls(&self) -> bool {
        self.reserve || self.shelter.is_some()
    }

    /// C17: how many more areas it may enter this month, if the month lets it move at all.
    pub fn moves_left(&self) -> u8 {
        let pace: u8 = if self.troops.is_escort() { 2 } else { 1 };
        if self.acted || self.halted || self.abroad.is_some() { 0 } else { pace.saturating_sub(self.moves) }
    }
}

impl Board {
    /// The army, if it stands.
    pub fn army(&self, id: ArmyId) -> Option<&Army> {
        self.armies.iter().find(|army| army.id == id)
    }

    pub fn armies_of(&self, house: Side) -> impl Iterator<Item = &Army> + Clone {
        self.armies.iter().filter(move |army| army.house() == house)
    }

    /// Those that are abroad are in no area.
    pub fn armies_in(&self, area: AreaId) -> impl Iterator<Item = &Army> + Clone {
        self.armies.iter().filter(move |army| army.area == area && army.abroad.is_none())
    }

    pub fn besieger(&self, fortress: FortressId) -> Option<&Army> {
        self.armies.iter().find(|army| army.siege.is_some_and(|siege| siege.fortress == fortress))
    }

    /// C34: whether the army takes orders in its house's turn.
    pub fn is_afield(&self, army: &Army) -> bool {
        !army.reserve && self.is_in_season(army)
    }

    /// C3, C12, C28: whether the month lets this army move and act.
    pub fn is_in_season(&self, army: &Army) -> bool {
        let month = self.date.month;
        army.abroad.is_none() && month.season() != Season::Winter && (month != Month::April || army.wintering)
    }

    /// The steps of siege that a house has gained at a fortress.
    pub fn steps(&self, house: Side, fortress: FortressId) -> u8 {
        let own = self.besieger(fortress).filter(|army| army.house() == house);
        own.and_then(|army| army.siege).map_or(0, |siege| siege.steps)
    }
}
