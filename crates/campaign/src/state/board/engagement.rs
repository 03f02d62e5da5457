use std::sync::Arc;

use arrayvec::ArrayVec;
use michaelmas_game::Side;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{AreaId, ArmyId, BattleMethod, BattleSetup, CardId, FortressId, PersonId, TabletopResult, Troops};

/// C19: an attack, until its result is applied. Each pair has the attacker first, as the battle's sides do.
#[derive(Clone, Debug, PartialEq)]
pub struct Engagement {
    /// The attacker and, unless it faces neutrals, the defender.
    pub armies: ArrayVec<ArmyId, 2>,
    pub neutrals: Option<Neutrals>,
    /// C36: in the order of the field's reserves.
    pub helpers: Vec<Helper>,
    pub area: AreaId,
    /// C13: whether a win would be a military success.
    pub counts: [bool; 2],
    /// Laid out once the defender has stood.
    pub field: Option<Arc<BattleSetup>>,
    /// The commander that each of the field's leaders is. The neutrals' leader comes last, and is not here.
    pub leaders: Vec<PersonId>,
    pub methods: [Option<BattleMethod>; 2],
    pub tabletop_declined: bool,
    /// A result from the tabletop that waits to be confirmed.
    pub entered: Option<TabletopResult>,
}

/// C37: men of no house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CampaignNeutrals")]
pub struct Neutrals {
    pub cause: NeutralCause,
    pub troops: Troops,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum NeutralCause {
    Feud(CardId),
    /// Of this city.
    Relief(FortressId),
}

/// C36: an army that has joined one of the battle's sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Helper {
    pub army: ArmyId,
    pub side: Side,
    /// Whether it came from another area.
    pub from_afar: bool,
}

impl Engagement {
    pub(crate) fn between(armies: [ArmyId; 2], area: AreaId, counts: [bool; 2]) -> Engagement {
        Engagement {
            armies: armies.into(),
            neutrals: None,
            helpers: Vec::new(),
            area,
            counts,
            field: None,
            leaders: Vec::new(),
            methods: [None; 2],
            tabletop_declined: false,
            entered: None,
        }
    }

    pub(crate) fn against(neutrals: Neutrals, army: ArmyId, area: AreaId, counts: bool) -> Engagement {
        let (armies, neutrals) = (ArrayVec::from_iter([army]), Some(neutrals));
        Engagement { armies, neutrals, ..Engagement::between([army; 2], area, [counts, false]) }
    }

    /// The battle's side that a house commands.
    pub fn side_of(&self, house: Side) -> Option<Side> {
        Side::all(2).zip(&self.armies).find(|(_, army)| army.house == house).map(|(side, _)| side)
    }

    /// The house that commands one of the battle's sides. Neutrals have none.
    pub fn house_of(&self, side: Side) -> Option<Side> {
        self.armies.get(side.index()).map(|army| army.house)
    }

    /// The seat through which a side's orders and dice come. The captain gives the neutrals' through their enemy's.
    pub fn seat_of(&self, side: Side) -> Side {
        self.house_of(side).unwrap_or(self.armies[0].house)
    }

    /// The house that `house` is fighting, unless it faces neutrals.
    pub fn enemy_of(&self, house: Side) -> Option<Side> {
        self.armies.iter().map(|army| army.house).find(|&other| other != house)
    }

    pub fn method_of(&self, house: Side) -> Option<BattleMethod> {
        self.methods[self.side_of(house)?.index()]
    }

    /// Every army that fights, with its side: the attacker, the defender, and then the helpers.
    pub fn parties(&self) -> impl Iterator<Item = (ArmyId, Side)> + Clone {
        let first = (0..).map(Side).zip(&self.armies).map(|(side, &army)| (army, side));
        first.chain(self.helpers.iter().map(|helper| (helper.army, helper.side)))
    }
}
