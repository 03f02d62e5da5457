//! The account book, drawn from the set-up and the events alone.

use std::collections::BTreeMap;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::Serialize;

use crate::CampaignEvent as Event;
use crate::state::ledger::{Entry, Reason, entries};
use crate::words::ledger::entry;
use crate::{Board, Date, Marks, Month, Season, Setup, Troops};

/// One row. The fields up to `marks` are the columns of the CSV, in order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct LedgerRow {
    pub year: u8,
    pub month: Month,
    pub house: String,
    /// Empty in a row that belongs to no army, whose next four fields are then 0 and false.
    pub army: String,
    /// The men that the payment was reckoned on.
    pub knights: u32,
    pub mercenaries: u32,
    /// Of the army's whole month, as is `disbanded`.
    pub success: bool,
    pub disbanded: bool,
    pub reason: Reason,
    /// Above 0 for a receipt.
    pub marks: Marks,
    /// The row in words.
    pub text: String,
    /// "January 1250/51"
    pub date: String,
    /// C8, C9: whether a military success spared the house what would have been due.
    pub waived: bool,
    /// The house's treasury less its debt after this row.
    pub balance: Marks,
}

/// The account book of a campaign. It holds no secret, since a gift is entered only when it is opened.
///
/// A month's rows of pay are written when the month ends, but April's at the muster.
pub fn ledger<'a>(setup: &Arc<Setup>, events: impl IntoIterator<Item = &'a Event>) -> Vec<LedgerRow> {
    let mut book = Book { board: Board::opening(setup.clone()), rows: Vec::new(), month_starts: 0 };
    for house in setup.sides() {
        book.write(Entry { house, army: None, reason: Reason::Opening, marks: setup[house].treasury });
    }
    for event in events {
        book.see(event);
    }
    let mut balances = BTreeMap::<String, Marks>::new();
    for row in &mut book.rows {
        let balance = balances.entry(row.house.clone()).or_default();
        *balance += row.marks;
        row.balance = *balance;
    }
    book.rows
}

struct Book {
    board: Board,
    rows: Vec<LedgerRow>,
    /// The first row of this month.
    month_starts: usize,
}

impl Book {
    fn see(&mut self, event: &Event) {
        self.board.apply(event);
        entries(event, self.board.date.month, |entry| self.write(entry));
        match *event {
            Event::MonthBegan { .. } => self.month_starts = self.rows.len(),
            Event::DuesSettled { army, troops, success, disbanded, .. } => {
                let (id, is_april) = (self.board.army_id(army), self.board.date.month == Month::April);
                for row in self.rows[self.month_starts..].iter_mut().filter(|row| row.army == id) {
                    (row.success, row.disbanded) = (success, disbanded);
                    let is_waivable = row.reason == Reason::Fee
                        || row.reason == Reason::Pay && row.month.season() == Season::Extended;
                    row.waived = success && is_waivable;
                    if !(is_april && row.reason == Reason::Pay) {
                        (row.knights, row.mercenaries) = (troops.knights, troops.mercenaries());
                    }
                }
            }
            _ => {}
        }
    }

    fn write(&mut self, Entry { house, army, reason, marks }: Entry) {
        let (board, Date { year, month }) = (&self.board, self.board.date);
        let troops = army.and_then(|army| board.army(army)).map_or(Troops::NONE, |army| army.reckoned());
        let (knights, mercenaries) = (troops.knights, troops.mercenaries());
        let text = entry(board, reason, army);
        let army = army.map(|army| board.army_id(army)).unwrap_or_default();
        // April's pay may be taken in parts, but has one row.
        let rows = &mut self.rows[self.month_starts..];
        if let Some(row) = rows.iter_mut().find(|row| reason == Reason::Pay && row.reason == reason && row.army == army)
        {
            if marks != Marks::ZERO {
                (row.knights, row.mercenaries, row.marks) = (knights, mercenaries, row.marks + marks);
            }
        } else if marks != Marks::ZERO || matches!(reason, Reason::Opening | Reason::Pay | Reason::Fee) {
            let (house, success, disbanded) = (board.setup[house].id.clone(), false, false);
            self.rows.push(LedgerRow {
                year,
                month,
                house,
                army,
                knights,
                mercenaries,
                success,
                disbanded,
                reason,
                marks,
                text,
                date: board.date_name(board.date),
                waived: false,
                balance: Marks::ZERO,
            });
        }
    }
}
