use std::sync::Arc;

use michaelmas_game::Side;

use crate::{AreaId, ArmyId, BattleMethod, BattleSetup, PersonId, TabletopResult};

/// C19: an attack, until its result is applied. Each pair has the attacker first, as the battle's sides do.
#[derive(Clone, Debug, PartialEq)]
pub struct Engagement {
    pub armies: [ArmyId; 2],
    pub area: AreaId,
    /// C13: whether a win would be a military success.
    pub counts: [bool; 2],
    /// Laid out once the defender has stood.
    pub field: Option<Arc<BattleSetup>>,
    /// The commander that each of the field's leaders is.
    pub leaders: Vec<PersonId>,
    pub methods: [Option<BattleMethod>; 2],
    pub tabletop_declined: bool,
    /// A result from the tabletop that waits to be confirmed.
    pub entered: Option<TabletopResult>,
}

impl Engagement {
    pub(crate) fn new(armies: [ArmyId; 2], area: AreaId, counts: [bool; 2]) -> Engagement {
        let (leaders, methods) = (Vec::new(), [None; 2]);
        Engagement { armies, area, counts, field: None, leaders, methods, tabletop_declined: false, entered: None }
    }

    /// The battle's side that a house commands.
    pub fn side_of(&self, house: Side) -> Option<Side> {
        Side::all(2).find(|&side| self.house_of(side) == house)
    }

    /// The house that commands one of the battle's sides.
    pub fn house_of(&self, side: Side) -> Side {
        self.armies[side.index()].house
    }

    /// The house that `house` is fighting.
    pub fn enemy_of(&self, house: Side) -> Side {
        self.armies[usize::from(self.armies[0].house == house)].house
    }

    pub fn method_of(&self, house: Side) -> Option<BattleMethod> {
        self.methods[self.side_of(house)?.index()]
    }
}
