//! The money that each event moves.

use michaelmas_game::Side;
use schemars::JsonSchema;
use serde::Serialize;

use crate::{ArmyId, CampaignEvent as Event, Marks, Month};

/// Why money moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[schemars(rename = "LedgerReason")]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    Opening,
    Pay,
    Fee,
    Winter,
    Spoils,
    Interest,
    Income,
    Forfeit,
    Payment,
    Toll,
    Plunder,
    Service,
    Demoralisation,
    Ransom,
    Dowry,
    Church,
    Election,
    Works,
    Sack,
    Bargain,
    Card,
}

impl Reason {
    /// The word that programs see.
    pub const fn id(self) -> &'static str {
        match self {
            Reason::Opening => "opening",
            Reason::Pay => "pay",
            Reason::Fee => "fee",
            Reason::Winter => "winter",
            Reason::Spoils => "spoils",
            Reason::Interest => "interest",
            Reason::Income => "income",
            Reason::Forfeit => "forfeit",
            Reason::Payment => "payment",
            Reason::Toll => "toll",
            Reason::Plunder => "plunder",
            Reason::Service => "service",
            Reason::Demoralisation => "demoralisation",
            Reason::Ransom => "ransom",
            Reason::Dowry => "dowry",
            Reason::Church => "church",
            Reason::Election => "election",
            Reason::Works => "works",
            Reason::Sack => "sack",
            Reason::Bargain => "bargain",
            Reason::Card => "card",
        }
    }
}

/// A change in a house's treasury less its debt.
#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub(crate) house: Side,
    pub(crate) army: Option<ArmyId>,
    pub(crate) reason: Reason,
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
            enter(of_army(army, Reason::Pay, -pay));
        }
        Event::DuesSettled { army, disbanded, dues, victor, .. } => {
            if month <= Month::December {
                enter(of_army(army, if month == Month::December { Reason::Winter } else { Reason::Pay }, -dues.pay));
            }
            if disbanded {
                enter(of_army(army, Reason::Fee, -dues.fee));
            }
            victor.into_iter().for_each(|victor| enter(of_house(victor, Reason::Spoils, dues.fee)));
        }
        Event::HouseAssessed { house, interest, revenue, .. } => {
            enter(of_house(house, Reason::Interest, -interest));
            enter(of_house(house, Reason::Income, revenue.income));
        }
        Event::FortressForfeited { house, debt, .. } => enter(of_house(house, Reason::Forfeit, debt)),
        Event::MarksGiven { from, to, marks } => {
            enter(of_house(from, Reason::Payment, -marks));
            enter(of_house(to, Reason::Payment, marks));
        }
        Event::FortressFortified { house, marks, .. } => enter(of_house(house, Reason::Works, -marks)),
        Event::SeatSacked { house, by, marks } => {
            enter(of_house(house, Reason::Sack, -marks));
            enter(of_house(by, Reason::Sack, marks));
        }
        Event::BargainStruck { bargain } => {
            for (giver, taker, share) in bargain.shares().into_iter().filter(|it| it.2.marks > Marks::ZERO) {
                enter(of_house(giver, Reason::Bargain, -share.marks));
                enter(of_house(taker, Reason::Bargain, share.marks));
            }
        }
        Event::SilverReceived { house, marks } => enter(of_house(house, Reason::Card, marks)),
        Event::PenancePaid { house, marks } => enter(of_house(house, Reason::Card, -marks)),
        Event::TollPaid { army, toll, .. } => enter(of_army(army, Reason::Toll, -toll)),
        Event::AreaPlundered { army, loot, .. } => enter(of_army(army, Reason::Plunder, loot)),
        Event::ServiceEnded { army, hire, .. } => enter(of_army(army, Reason::Service, hire)),
        Event::HouseHeartened { house, marks } => enter(of_house(house, Reason::Demoralisation, -marks)),
        Event::CaptiveRansomed { house, captor, marks, .. } => {
            enter(of_house(house, Reason::Ransom, -marks));
            enter(of_house(captor, Reason::Ransom, marks));
        }
        Event::WeddingHeld { army, dowry, .. } => enter(of_army(army, Reason::Dowry, -dowry)),
        Event::MatchMade { army, with, dowry, .. } => {
            enter(of_army(army, Reason::Dowry, -dowry));
            enter(of_house(with, Reason::Dowry, dowry));
        }
        Event::StudiesBegan { house, marks, .. } | Event::PostSought { house, gift: marks, .. } => {
            enter(of_house(house, Reason::Church, -marks));
        }
        Event::GiftsOpened { house, ref gifts } => {
            gifts.iter().for_each(|it| enter(of_house(house, Reason::Election, -it.marks)));
        }
        _ => {}
    }
}
