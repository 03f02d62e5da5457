//! A second account of marks and men, against which the board is audited.

use michaelmas_game::MOST_SIDES;

use super::ledger;
use crate::{ArmyId, Board, CampaignEvent as Event, Marks, Month, Troops};

/// Returns the fault unless something holds.
macro_rules! require {
    ($holds:expr, $($fault:tt)+) => {
        if !$holds {
            return Err(format!($($fault)+));
        }
    };
}
pub(crate) use require;

/// Each house's marks and men, summed from what the events declare and never read off the board.
#[derive(Clone, Copy)]
pub(crate) struct Books {
    month: Month,
    pub(crate) marks: [Marks; MOST_SIDES],
    /// Of each kind: those raised, less the dead and those sent home.
    pub(crate) men: [[i64; 4]; MOST_SIDES],
}

impl Books {
    pub(crate) fn of(board: &Board) -> Books {
        let mut books = Books { month: board.date.month, marks: Default::default(), men: Default::default() };
        board.setup.sides().for_each(|house| books.marks[house.index()] = board[house].worth());
        board.armies.iter().for_each(|army| books.count(army.id, army.troops, 1));
        books
    }

    fn count(&mut self, army: ArmyId, troops: Troops, sign: i64) {
        for (total, men) in self.men[army.house.index()].iter_mut().zip(troops.counts()) {
            *total += sign * i64::from(men);
        }
    }

    pub(crate) fn note(&mut self, event: &Event) {
        ledger::entries(event, self.month, |entry| self.marks[entry.house.index()] += entry.marks);
        match *event {
            Event::MonthBegan { date } => self.month = date.month,
            Event::ArmyRaised { army, troops, .. } | Event::ArmyReinforced { army, troops, .. } => {
                self.count(army, troops, 1);
            }
            Event::ArmyDisbanded { army, troops: lost, .. }
            | Event::SiegePressed { army, lost, .. }
            | Event::FortressStormed { army, lost, .. }
            | Event::FeudFought { army, lost, .. }
            | Event::MenLost { army, lost }
            | Event::ServiceEnded { army, lost, .. } => self.count(army, lost, -1),
            Event::BattleDecided { ref armies, .. } => {
                armies.iter().for_each(|toll| self.count(toll.army, toll.lost, -1));
            }
            _ => {}
        }
    }
}
