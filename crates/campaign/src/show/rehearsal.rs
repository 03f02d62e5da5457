//! What the rules will do, found by letting them do it to a copy of the game.

use michaelmas_game::{Awaiting, Chance, Game, Refusal, Side};

use crate::CampaignEvent as Event;
use crate::pay::Dues;
use crate::rules::money;
use crate::rules::side_by_side;
use crate::rules::{Play, tabletop};
use crate::state::campaign::Secrets;
use crate::state::pending::Pending;
use crate::{ArmyId, BattleToll, Campaign, Disbanding, Marks, Month, Order, Question, TabletopResult, Troops, words};

/// C5: what a house pays in one month, if it does nothing more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bill {
    pub month: Month,
    pub armies: Vec<ArmyBill>,
    /// C20: the fees of the armies that it has routed.
    pub spoils: Marks,
    /// Once all is paid.
    pub debt: Marks,
    pub debt_limit: Marks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArmyBill {
    pub army: ArmyId,
    pub dues: Dues,
    /// Why it disbands, if it stands until the bill is drawn up and no longer.
    pub disbands: Option<Disbanding>,
}

impl Bill {
    pub fn total(&self) -> Marks {
        self.armies.iter().map(|army| army.dues.total()).sum()
    }

    pub fn of(&self, army: ArmyId) -> Option<&ArmyBill> {
        self.armies.iter().find(|bill| bill.army == army)
    }

    /// C16
    pub fn is_overdrawn(&self) -> bool {
        self.armies.iter().any(|army| army.disbands == Some(Disbanding::Debt))
    }
}

/// C19, C20: what the result of a battle does to one army.
#[derive(Clone, Debug, PartialEq)]
pub struct Aftermath {
    pub toll: BattleToll,
    pub left: Troops,
    /// Whether it has had a military success this month, by this battle or before it.
    pub success: bool,
    pub disbands: bool,
    /// At this month's end.
    pub owes: Dues,
    /// The house that gets its fee.
    pub victor: Option<Side>,
    /// What else befalls it and its house.
    pub sequel: Vec<Event>,
}

/// The copy holds no secret but the offer that waits, which only the house that is asked can act on. So nothing that
/// is learnt from it can betray one.
pub(crate) struct Rehearsal {
    pub(crate) game: Campaign,
    pub(crate) events: Vec<Event>,
}

impl Rehearsal {
    /// Of all that is pending it keeps only the question that is asked, so the month does not run on.
    pub(crate) fn of(game: &Campaign) -> Rehearsal {
        let agenda = side_by_side::asked_together(game).to_vec();
        let (board, books) = (game.board.clone(), game.books);
        let secrets = Secrets { bargain: game.secrets.bargain, ..Secrets::default() };
        Rehearsal { game: Campaign { board, books, agenda, secrets, battle: None }, events: Vec::new() }
    }

    /// Gives an order that has been checked, and lets it go well: its offer is accepted and its dice are sixes.
    pub(crate) fn give(mut self, house: Side, order: &Order) -> Rehearsal {
        self.game.play(house, order, &mut self.events);
        if let Some((other, Question::Offer(_) | Question::Bargain { .. })) =
            self.game.question().filter(|(asked, _)| *asked != house)
        {
            self.game.play(other, &Order::Accept, &mut self.events);
        }
        while let Awaiting::Throw { count, .. } = self.game.awaiting() {
            self.game.settle(Chance::Throw(&vec![6; count.into()]), &mut self.events);
        }
        self
    }

    /// This month's bill.
    pub(crate) fn settle(&mut self, house: Side) -> Bill {
        Play { game: &mut self.game, events: &mut Vec::new() }.yield_on_terms();
        self.bill(house, Pending::Settle)
    }

    /// C12: after this month's bill, those of the rest of the winter and of April, while any army is kept for them.
    pub(crate) fn winter_bills(mut self, house: Side) -> Vec<Bill> {
        let mut bills = Vec::new();
        while self.game.board.date.month >= Month::November && self.game.board.armies_of(house).next().is_some() {
            let next = self.game.board.date.after(1);
            if next.year > self.game.board.setup.years || self.game.board.ending.is_some() {
                break;
            }
            let opening = self.bill(house, Pending::BeginMonth(next));
            bills.push(if next.month == Month::April { opening } else { self.settle(house) });
        }
        bills.retain(|bill| bill.total() > Marks::ZERO);
        bills
    }

    fn bill(&mut self, house: Side, pending: Pending) -> Bill {
        let mut events = Vec::new();
        self.game.agenda = vec![pending];
        Play { game: &mut self.game, events: &mut events }.run();
        let why = |id: ArmyId| {
            events.iter().find_map(|event| match *event {
                Event::ArmyDisbanded { army, why, .. } if army == id => Some(why),
                _ => None,
            })
        };
        let (mut armies, mut spoils) = (Vec::new(), Marks::ZERO);
        for event in &events {
            match *event {
                Event::DuesSettled { army, dues, .. } if army.house == house => {
                    armies.push(ArmyBill { army, dues, disbands: why(army) });
                }
                Event::DuesSettled { dues, victor, .. } if victor == Some(house) => spoils += dues.fee,
                Event::QuartersLeft { army, pay } if army.house == house => {
                    armies.push(ArmyBill { army, dues: Dues { pay, fee: Marks::ZERO }, disbands: None });
                }
                _ => {}
            }
        }
        let board = &self.game.board;
        Bill {
            month: board.date.month,
            armies,
            spoils,
            debt: board[house].debt,
            debt_limit: money::debt_limit(board, house),
        }
    }

    /// What a result from the tabletop does to each army that fought.
    pub(crate) fn conclude(mut self, result: &TabletopResult) -> Result<Vec<Aftermath>, Refusal> {
        let report =
            tabletop::read_result(&self.game.board, result).map_err(|bar| words::refusal(&self.game.board, bar))?;
        Play { game: &mut self.game, events: &mut self.events }.conclude(report);
        let Some((Event::BattleDecided { armies, .. }, sequel)) = self.events.split_first() else {
            return Ok(Vec::new());
        };
        let after = &self.game.board;
        let aftermath = |toll: &BattleToll| {
            let army = after.armies.iter().chain(&after.disbanded).find(|army| army.id == toll.army)?;
            let is_own = |event: &&Event| match **event {
                Event::ArmyDisbanded { army: id, .. }
                | Event::FellBack { army: id, .. }
                | Event::SiegeLifted { army: id, .. } => id == army.id,
                Event::FortressTaken { army: id, .. } => id == army.id,
                Event::AllyWon { alliance } => alliance.house == army.house(),
                Event::HouseDemoralised { house } => house == army.house(),
                Event::ThroneEmptied { person } => after[person].house == army.house(),
                _ => false,
            };
            let bill = Rehearsal::of(&self.game).settle(army.house());
            Some(Aftermath {
                toll: toll.clone(),
                left: army.troops,
                success: army.success,
                disbands: after.army(army.id).is_none(),
                owes: bill.of(army.id).map(|bill| bill.dues).unwrap_or_default(),
                victor: army.victor,
                sequel: sequel.iter().filter(is_own).cloned().collect(),
            })
        };
        Ok(armies.iter().filter_map(aftermath).collect())
    }
}
