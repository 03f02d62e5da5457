//! The account book, drawn from the set-up and the events alone.

use std::sync::Arc;

use michaelmas_game::Side;
use schemars::JsonSchema;
use serde::Serialize;

use crate::CampaignEvent as Event;
use crate::{ArmyId, Board, Date, Marks, Month, Setup, Troops};

/// One row. All fields but the last are the columns of the CSV, in order.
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
    pub reason: &'static str,
    /// Above 0 for a receipt.
    pub marks: Marks,
    /// The row in words, for the page. It is no column of the CSV.
    pub text: String,
}

/// A change in a house's treasury less its debt.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub(crate) house: Side,
    army: Option<ArmyId>,
    reason: &'static str,
    pub(crate) marks: Marks,
}

/// Hands over each entry that an event makes in `month`.
pub(crate) fn entries(event: &Event, month: Month, mut enter: impl FnMut(Entry)) {
    let of_army = |army: ArmyId, reason, marks| Entry { house: army.house, army: Some(army), reason, marks };
    let of_house = |house, reason, marks| Entry { house, army: None, reason, marks };
    match *event {
        Event::ArmyRaised { army, pay, .. }
        | Event::ArmyReinforced { army, pay, .. }
        | Event::QuartersLeft { army, pay } => {
            enter(of_army(army, "pay", -pay));
        }
        Event::DuesSettled { army, disbanded, dues, victor, .. } => {
            if month <= Month::December {
                enter(of_army(army, if month == Month::December { "winter" } else { "pay" }, -dues.pay));
            }
            if disbanded {
                enter(of_army(army, "fee", -dues.fee));
            }
            victor.into_iter().for_each(|victor| enter(of_house(victor, "spoils", dues.fee)));
        }
        Event::HouseAssessed { house, interest, revenue, .. } => {
            enter(of_house(house, "interest", -interest));
            enter(of_house(house, "income", revenue.income));
        }
        Event::FortressForfeited { house, debt, .. } => enter(of_house(house, "forfeit", debt)),
        Event::MarksGiven { from, to, marks } => {
            enter(of_house(from, "payment", -marks));
            enter(of_house(to, "payment", marks));
        }
        Event::TollPaid { army, toll, .. } => enter(of_army(army, "toll", -toll)),
        Event::AreaPlundered { army, loot, .. } => enter(of_army(army, "plunder", loot)),
        Event::ServiceEnded { army, hire, .. } => enter(of_army(army, "service", hire)),
        Event::HouseHeartened { house, marks } => enter(of_house(house, "demoralisation", -marks)),
        Event::CaptiveRansomed { house, captor, marks, .. } => {
            enter(of_house(house, "ransom", -marks));
            enter(of_house(captor, "ransom", marks));
        }
        Event::WeddingHeld { army, dowry, .. } => enter(of_army(army, "dowry", -dowry)),
        Event::MatchMade { army, with, dowry, .. } => {
            enter(of_army(army, "dowry", -dowry));
            enter(of_house(with, "dowry", dowry));
        }
        Event::StudiesBegan { house, marks, .. } | Event::PostSought { house, gift: marks, .. } => {
            enter(of_house(house, "church", -marks));
        }
        Event::GiftsOpened { house, ref gifts } => {
            gifts.iter().for_each(|it| enter(of_house(house, "election", -it.marks)));
        }
        _ => {}
    }
}

/// The account book of a campaign. It holds no secret, since a gift is entered only when it is opened.
///
/// A month's rows of pay are written when the month ends, but April's at the muster.
pub fn ledger<'a>(setup: &Arc<Setup>, events: impl IntoIterator<Item = &'a Event>) -> Vec<LedgerRow> {
    let mut book = Book { board: Board::opening(setup.clone()), rows: Vec::new(), month_starts: 0 };
    for house in setup.sides() {
        book.write(Entry { house, army: None, reason: "opening", marks: setup[house].treasury });
    }
    for event in events {
        book.see(event);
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
                    if !(is_april && row.reason == "pay") {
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
        let text =
            format!("{}{}", wording(reason), army.map_or(String::new(), |army| format!(": {}", board.army_name(army))));
        let army = army.map(|army| board.army_id(army)).unwrap_or_default();
        // April's pay may be taken in parts, but has one row.
        let rows = &mut self.rows[self.month_starts..];
        if let Some(row) = rows.iter_mut().find(|row| reason == "pay" && row.reason == reason && row.army == army) {
            if marks != Marks::ZERO {
                (row.knights, row.mercenaries, row.marks) = (knights, mercenaries, row.marks + marks);
            }
        } else if marks != Marks::ZERO || matches!(reason, "opening" | "pay" | "fee") {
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
            });
        }
    }
}

fn wording(reason: &str) -> String {
    match reason {
        "opening" => "Opening treasury".into(),
        "fee" => "Disbanding fee".into(),
        "winter" => "Winter quarters".into(),
        "spoils" => "The fee of a routed army".into(),
        "forfeit" => "Debt cleared for a fortress".into(),
        "payment" => "Payment between houses".into(),
        "service" => "Foreign service".into(),
        "demoralisation" => "Lifting demoralisation".into(),
        "church" => "The Church".into(),
        "election" => "Gift to an elector".into(),
        _ => crate::words::sentence(reason),
    }
}
