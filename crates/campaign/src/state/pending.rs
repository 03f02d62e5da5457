//! What the rules have yet to do.

use michaelmas_game::Side;

use crate::{AreaId, ArmyId, CardId, Date, FortressId, IntrigueId, Marks, PersonId, Question};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pending {
    BeginMonth(Date),
    /// Becomes `Ask` if the house has something to decide.
    Open(Side, Question),
    Ask(Side, Question),
    Roll(Roll),
    Draw(Draw),
    /// C21, C41: presses each siege, and makes for each objective, that the house has given no order for.
    PressSieges(Side),
    /// Ends the armies, sieges and reigns that can no longer be.
    Review,
    JoinBattle,
    Battle,
    CountVotes,
    /// C28
    Homecoming,
    /// C35: the fortresses whose terms run out this month.
    Yield,
    /// C44: the alliances of the princes who have died.
    Successions,
    Settle,
    EndMonth,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Roll {
    Crossing {
        army: ArmyId,
        to: AreaId,
        fortress: FortressId,
        toll: Marks,
    },
    Siege {
        army: ArmyId,
        fortress: FortressId,
    },
    Storm {
        army: ArmyId,
        fortress: FortressId,
    },
    Feud {
        army: ArmyId,
        card: CardId,
    },
    Plunder {
        army: ArmyId,
    },
    Service {
        army: ArmyId,
    },
    Withdrawal {
        army: ArmyId,
    },
    /// `army` is the besieger.
    Sally {
        army: ArmyId,
        holder: Side,
    },
    Fate {
        person: PersonId,
        won: bool,
    },
    Post {
        person: PersonId,
        card: CardId,
        gift: Marks,
    },
    Poison {
        house: Side,
        card: IntrigueId,
        person: PersonId,
    },
    Succession {
        person: PersonId,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Draw {
    Tasks,
    Order,
    /// Opportunities, until six lie open.
    Cards,
    /// Opportunities in place of the oldest.
    NewCards,
    Field,
    /// A card for this house.
    Intrigue(Side),
}
