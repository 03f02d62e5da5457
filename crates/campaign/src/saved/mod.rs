//! The snapshot in a saved game. Its shape is a promise, so it is written out here apart from the engine's own types:
//! a change to those stops this from compiling, and never changes the format unseen.

pub(crate) mod check;
mod fits;

use std::sync::Arc;

use arrayvec::ArrayVec;
use michaelmas_battle::Battle;
use michaelmas_game::{Audience, Game, Side};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::state::audit::Books;
use crate::state::campaign::Secrets;
use crate::state::pending::{Draw, Pending, Roll};
use crate::{Alliance, AreaId, Army, ArmyId, BattleMethod, BattleSetup, BattlesPolicy, Board, Campaign, CardId, Date};
use crate::{ArmyPolicy, FortressId, Helper, Neutrals, Objective, Offer, Question, Whereabouts, WithdrawalPolicy};
use crate::{Bargain, Bond, Envoy, Feeling, IntrigueId, Promise};
use crate::{Ending, Engagement, ExitId, Gift, House, Marks, OffersPolicy, Origin, Person, PersonId, RansomPolicy};
use crate::{RerollsPolicy, Setup, Sex, Siege, StandingOrders, TabletopResult, Task, Throne, Troops, Truce, Vocation};

/// Declares the saved form of a struct or an enum, and the conversions both ways. A field that is added later takes
/// serde's attributes for a default, so that older games still open and it is not written while it has that value.
macro_rules! saved {
    (struct $saved:ident for $live:ident { $($(#[$about:meta])* $field:ident: $kind:ty),* $(,)? }) => {
        #[derive(Serialize, Deserialize, JsonSchema)]
        #[serde(deny_unknown_fields)]
        struct $saved { $($(#[$about])* $field: $kind),* }

        impl From<$live> for $saved {
            fn from(live: $live) -> $saved {
                $saved { $($field: live.$field.into()),* }
            }
        }

        impl From<$saved> for $live {
            fn from(saved: $saved) -> $live {
                $live { $($field: saved.$field.into()),* }
            }
        }
    };
    (enum $saved:ident for $live:ident {
        $($case:ident $({ $($(#[$about:meta])* $field:ident: $kind:ty),* })?
        $(($($part:ident: $part_kind:ty),*))?),* $(,)?
    }) => {
        #[derive(Serialize, Deserialize, JsonSchema)]
        #[serde(tag = "is", rename_all = "kebab-case")]
        enum $saved { $($case { $($($(#[$about])* $field: $kind),*)? $($($part: $part_kind),*)? }),* }

        impl From<$live> for $saved {
            fn from(live: $live) -> $saved {
                match live {
                    $($live::$case $({ $($field),* })? $(($($part),*))? => {
                        $saved::$case { $($($field: $field.into()),*)? $($($part: $part.into()),*)? }
                    })*
                }
            }
        }

        impl From<$saved> for $live {
            fn from(saved: $saved) -> $live {
                match saved {
                    $($saved::$case { $($($field),*)? $($($part),*)? } => {
                        $live::$case $({ $($field: $field.into()),* })? $(($($part.into()),*))?
                    })*
                }
            }
        }
    };
}

saved!(struct SavedHouse for House {
    treasury: Marks, debt: Marks, levy: u32, hire: u32, fallen_knights: u32, armies_raised: u8, battles_won: u16,
    demoralised: bool, has_forfeited: bool, has_served: bool, declined_by: Audience, resting: bool, resigned: bool,
    standing: SavedStanding,
    #[serde(default, skip_serializing_if = "is_default")] held: [u8; 5],
    #[serde(default, skip_serializing_if = "is_default")] bases_beaten: u16,
    #[serde(default, skip_serializing_if = "is_default")] faith_broken: u8,
    #[serde(default, skip_serializing_if = "is_default")] cards: u8,
    #[serde(default, skip_serializing_if = "is_default")] cards_played: u8,
});
saved!(struct SavedStanding for StandingOrders {
    leave: Audience, withdrawal: WithdrawalPolicy, battles: BattlesPolicy, rerolls: RerollsPolicy,
    ransom: RansomPolicy, offers: OffersPolicy,
    #[serde(default, skip_serializing_if = "is_default")] interception: ArmyPolicy,
    #[serde(default, skip_serializing_if = "is_default")] help: ArmyPolicy,
    #[serde(default, skip_serializing_if = "is_default")] shelter: ArmyPolicy,
});
saved!(struct SavedArmy for Army {
    id: ArmyId, area: AreaId, troops: Troops, lost: Troops, moves: u8, halted: bool, acted: bool, success: bool,
    siege: Option<Siege>, abroad: Option<ExitId>, wintering: bool, victor: Option<Side>,
    #[serde(default, skip_serializing_if = "is_default")] reserve: bool,
    #[serde(default, skip_serializing_if = "is_default")] shelter: Option<FortressId>,
    #[serde(default, skip_serializing_if = "is_default")] objective: Option<Objective>,
});
saved!(struct SavedPerson for Person {
    house: Side, origin: SavedOrigin, sex: Sex, whereabouts: SavedWhereabouts, married: bool, vocation: SavedVocation,
    commands_from: u8, has_stood: bool,
    #[serde(default, skip_serializing_if = "is_default")] bond: Option<Bond>,
});
saved!(enum SavedOrigin for Origin { Born(place: u16), SonInLaw(card: CardId), Cousin(place: u8) });
saved!(enum SavedWhereabouts for Whereabouts { Home, Army(army: ArmyId), Captive(captor: Side), Dead });
saved!(enum SavedVocation for Vocation { Lay, Student(until: Date), Trained, Post(card: CardId) });
saved!(struct SavedTruce for Truce { between: [Side; 2], until: u8 });
saved!(enum SavedThrone for Throne { Empty, Elect(person: PersonId), King(person: PersonId) });
saved!(struct SavedEngagement for Engagement {
    armies: ArrayVec<ArmyId, 2>, area: AreaId, counts: [bool; 2], field: Option<Arc<BattleSetup>>,
    leaders: Vec<PersonId>, methods: [Option<BattleMethod>; 2], tabletop_declined: bool,
    entered: Option<TabletopResult>,
    #[serde(default, skip_serializing_if = "is_default")] neutrals: Option<Neutrals>,
    #[serde(default, skip_serializing_if = "is_default")] helpers: Vec<Helper>,
});

saved!(enum SavedStep for Pending {
    BeginMonth(date: Date),
    Open(house: Side, question: SavedQuestion),
    Ask(house: Side, question: SavedQuestion),
    Roll(roll: SavedRoll),
    Draw(draw: SavedDraw),
    PressSieges(house: Side),
    Review, JoinBattle, Battle, CountVotes, Homecoming, Settle, EndMonth, Yield, Successions,
});

saved!(enum SavedQuestion for Question {
    Muster, Turn, MonthEnd,
    Offer(offer: Offer),
    Withdraw { attacker: ArmyId, defender: ArmyId },
    Method, Battle, Result, Confirm, Gifts, Elect,
    Intercept { army: ArmyId, enemy: ArmyId },
    Help { army: ArmyId },
    Shelter { army: ArmyId, besieger: ArmyId },
    Bargain { from: Side, is_last_word: bool },
    Diet,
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
    Sally { army: ArmyId, holder: Side },
    Poison { house: Side, card: IntrigueId, person: PersonId },
    Succession { person: PersonId },
});

saved!(enum SavedDraw for Draw { Tasks, Order, Cards, NewCards, Field, Intrigue(house: Side) });

/// A campaign's state with its pending steps.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Snapshot {
    date: Date,
    order: Vec<Side>,
    houses: Vec<SavedHouse>,
    armies: Vec<SavedArmy>,
    disbanded: Vec<SavedArmy>,
    people: Vec<SavedPerson>,
    holders: Vec<Option<Side>>,
    alliances: Vec<Alliance>,
    open: Vec<CardId>,
    taken: Vec<CardId>,
    plundered: Vec<AreaId>,
    #[serde(default, skip_serializing_if = "is_default")]
    fallen: Vec<FortressId>,
    #[serde(default, skip_serializing_if = "is_default")]
    works: Vec<FortressId>,
    truces: Vec<SavedTruce>,
    throne: SavedThrone,
    engagement: Option<SavedEngagement>,
    battle: Option<<Battle as Game>::Snapshot>,
    ending: Option<Ending>,
    tasks: Vec<Option<Task>>,
    gifts: Vec<(Side, Gift)>,
    #[serde(default, skip_serializing_if = "is_default")]
    promises: Vec<Promise>,
    #[serde(default, skip_serializing_if = "is_default")]
    envoys: Vec<Envoy>,
    #[serde(default, skip_serializing_if = "is_default")]
    feelings: Vec<Feeling>,
    #[serde(default, skip_serializing_if = "is_default")]
    played: Vec<IntrigueId>,
    #[serde(default, skip_serializing_if = "is_default")]
    bargain: Option<Bargain>,
    #[serde(default, skip_serializing_if = "is_default")]
    hands: Vec<(Side, IntrigueId)>,
    #[serde(default, skip_serializing_if = "is_default")]
    spies: Vec<[Side; 2]>,
    /// The next step first.
    pending: Vec<SavedStep>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn each<A: Into<B>, B>(items: impl IntoIterator<Item = A>) -> Vec<B> {
    items.into_iter().map(Into::into).collect()
}

impl Snapshot {
    pub(crate) fn of(game: &Campaign) -> Snapshot {
        let board = game.board.clone();
        Snapshot {
            date: board.date,
            order: board.order.to_vec(),
            tasks: game.secrets.tasks[..board.houses.len()].to_vec(),
            houses: each(board.houses),
            armies: each(board.armies),
            disbanded: each(board.disbanded),
            people: each(board.people),
            holders: board.holders.to_vec(),
            alliances: board.alliances,
            open: board.open.to_vec(),
            taken: board.taken,
            plundered: board.plundered,
            fallen: board.fallen,
            works: board.works,
            truces: each(board.truces),
            throne: board.throne.into(),
            engagement: board.engagement.map(Into::into),
            battle: game.battle.as_deref().map(Game::snapshot),
            ending: board.ending,
            gifts: game.secrets.gifts.clone(),
            promises: board.promises,
            envoys: board.envoys,
            feelings: board.feelings,
            played: board.played,
            bargain: game.secrets.bargain,
            hands: game.secrets.hands.clone(),
            spies: game.secrets.spies.clone(),
            pending: each(game.agenda.iter().rev().copied()),
        }
    }

    pub(crate) fn restore(self, setup: Arc<Setup>) -> Result<Campaign, String> {
        setup.check()?;
        let opening = Campaign::opening(setup);
        let board = Board {
            setup: opening.board.setup,
            date: self.date,
            order: self.order[..].try_into().map_err(|_| "the order of play is too long")?,
            houses: each(self.houses),
            armies: each(self.armies),
            disbanded: each(self.disbanded),
            people: each(self.people),
            holders: crate::state::board::Holders::new(self.holders),
            alliances: self.alliances,
            open: self.open[..].try_into().map_err(|_| "more than six opportunities lie open")?,
            taken: self.taken,
            plundered: self.plundered,
            fallen: self.fallen,
            works: self.works,
            truces: each(self.truces),
            promises: self.promises,
            envoys: self.envoys,
            feelings: self.feelings,
            played: self.played,
            throne: self.throne.into(),
            engagement: self.engagement.map(Into::into),
            ending: self.ending,
        };
        let field = board.engagement.as_ref().and_then(|engagement| engagement.field.clone());
        let battle = match (field, self.battle) {
            (Some(field), Some(battle)) => Some(Box::new(Battle::restore(field, battle)?)),
            (None, Some(_)) => return Err("a battle is being fought on no field".into()),
            (Some(field), None) => field.check().map(|()| None).map_err(|_| "the battle's field makes no sense")?,
            (None, None) => None,
        };
        let tasks = std::array::from_fn(|house| self.tasks.get(house).copied().flatten());
        let secrets = Secrets { tasks, gifts: self.gifts, bargain: self.bargain, hands: self.hands, spies: self.spies };
        let agenda = each(self.pending.into_iter().rev());
        let game = Campaign { board, secrets, battle, agenda, books: opening.books };
        check::campaign(&game)?;
        Ok(Campaign { books: Books::of(&game.board), ..game })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[derive(Clone, Debug, PartialEq)]
    struct Camp {
        men: u32,
        is_sheltered: bool,
        duty: Duty,
    }

    #[derive(Clone, Debug, PartialEq)]
    enum Duty {
        Guard { months: u8, relief: Option<Side> },
    }

    saved!(struct SavedCamp for Camp {
        men: u32,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")] is_sheltered: bool,
        duty: SavedDuty,
    });
    saved!(enum SavedDuty for Duty {
        Guard { months: u8, #[serde(default, skip_serializing_if = "Option::is_none")] relief: Option<Side> },
    });

    #[test]
    fn a_later_field_has_its_default_when_absent_and_is_then_not_written() {
        let older = json!({"men": 50, "duty": {"is": "guard", "months": 2}});
        let newer = json!({"men": 50, "is_sheltered": true, "duty": {"is": "guard", "months": 2, "relief": 1}});
        for (stored, is_sheltered, relief) in [(older, false, None), (newer, true, Some(Side(1)))] {
            let camp = Camp::from(SavedCamp::deserialize(&stored).unwrap());
            assert_eq!(camp, Camp { men: 50, is_sheltered, duty: Duty::Guard { months: 2, relief } });
            assert_eq!(json!(SavedCamp::from(camp)), stored);
        }
    }
}
