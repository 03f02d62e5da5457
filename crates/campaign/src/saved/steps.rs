//! The pending steps as they are saved.

use michaelmas_game::Side;

use super::saved;
use crate::state::pending::{Draw, Pending, Roll};
use crate::{AreaId, ArmyId, CardId, Date, FortressId, Marks, Offer, PersonId, Question};

saved!(enum SavedStep for Pending {
    BeginMonth(date: Date),
    Open(house: Side, question: SavedQuestion),
    Ask(house: Side, question: SavedQuestion),
    Roll(roll: SavedRoll),
    Draw(draw: SavedDraw),
    PressSieges(house: Side),
    Review, JoinBattle, Battle, CountVotes, Homecoming, Settle, EndMonth,
});

saved!(enum SavedQuestion for Question {
    Muster, Turn, MonthEnd,
    Offer(offer: Offer),
    Withdraw { attacker: ArmyId, defender: ArmyId },
    Method, Battle, Result, Confirm, Gifts, Elect,
});

saved!(enum SavedRoll for Roll {
    Crossing { army: ArmyId, to: AreaId, fortress: FortressId, toll: Marks },
    Siege { army: ArmyId, fortress: FortressId },
    Storm { army: ArmyId, fortress: FortressId },
    Feud { army: ArmyId, card: CardId },
    Plunder { army: ArmyId },
    Service { army: ArmyId },
    Withdrawal { army: ArmyId },
    Fate { person: PersonId, won: bool },
    Post { person: PersonId, card: CardId, gift: Marks },
});

saved!(enum SavedDraw for Draw { Tasks, Order, Cards, NewCards, Field });
