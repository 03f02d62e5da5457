//! What `sim` counts in a campaign.

use std::collections::BTreeMap;

use michaelmas_campaign::Surrender;
use michaelmas_campaign::rules::victory;
use michaelmas_campaign::{Call, Campaign, CampaignEvent as Event, Disbanding, EndedBy, Marks, NeutralCause, Season};
use michaelmas_game::Game;

use super::court_tally::CourtTally;
use super::war_tally::WarTally;
use crate::{Figure, Measured, Tally};

impl Measured for Campaign {
    type Tally = CampaignTally;
    const LENGTH: &'static str = "months";
}

#[derive(Default)]
pub struct CampaignTally {
    counts: BTreeMap<&'static str, i64>,
    is_autumn: bool,
    months: i64,
    war: WarTally,
    court: CourtTally,
}

impl Tally<Campaign> for CampaignTally {
    fn see(&mut self, game: &Campaign, events: &[Event]) {
        self.war.see(game, events);
        self.court.see(game, events);
        for event in events {
            let name = match event {
                Event::MonthBegan { date } => {
                    (self.months, self.is_autumn) = (self.months + 1, date.month.season() == Season::Extended);
                    continue;
                }
                Event::ArmyRaised { .. } => "calendar/armies-raised",
                Event::DuesSettled { success: true, .. } if self.is_autumn => "calendar/autumn-wages-escaped",
                Event::DuesSettled { dues, .. } if self.is_autumn && dues.pay > Marks::ZERO => {
                    "calendar/autumn-wages-paid"
                }
                Event::QuartersTaken { .. } => "calendar/winter-quarters",
                Event::ArmyDisbanded { why: Disbanding::HeavyDefeat, .. } => "war/heavy-defeats",
                Event::BattleDecided { .. } => "war/field-battles",
                Event::WithdrawalRolled { throw, .. } if throw.won => "war/withdrawals",
                Event::SiegePressed { gained, steps, .. } if gained == steps && *gained > 0 => "war/sieges",
                Event::FortressStormed { .. } => "war/storms",
                Event::FortressTaken { by: Some(Surrender::Captive), .. } => {
                    *self.counts.entry("war/captives-traded").or_default() += 1;
                    "war/fortresses-taken"
                }
                Event::FortressTaken { .. } => "war/fortresses-taken",
                Event::FeudFought { .. } => "war/feuds",
                Event::NeutralsFaced { neutrals, .. } => match neutrals.cause {
                    NeutralCause::Feud(_) => "war/feuds",
                    NeutralCause::Relief(_) => "war/cities-relieved",
                },
                Event::FortressSubmitted { .. } => "war/fortresses-submitted",
                Event::SeatSacked { .. } => "war/seats-taken",
                Event::ReserveKept { .. } => "defence/reserves",
                Event::FortressFortified { .. } => "defence/works",
                Event::ArmyCalled { call: Call::Interception(_), .. } => "defence/interceptions",
                Event::ArmyCalled { call: Call::Help(_), .. } => "defence/armies-helping",
                Event::SallyMade { .. } => "defence/sallies",
                Event::TermsAgreed { .. } => "defence/terms",
                Event::ArmySheltered { .. } => "defence/armies-sheltered",
                Event::NumberHeld { months: 0, .. } => "court/numbers-lost",
                Event::CrossingRolled { throw, .. } if throw.attempt.modifier > 0 => "war/tolls-paid",
                Event::CrossingRolled { .. } => "war/tolls-saved",
                Event::WentAbroad { .. } => "war/foreign-service",
                Event::AreaPlundered { .. } => "war/plunder",
                Event::ArmySailed { .. } => "war/voyages",
                Event::WeddingHeld { .. } => "court/marriages",
                Event::MatchMade { .. } => "court/matches",
                Event::PostRolled { throw, .. } if throw.won => "court/church-posts",
                Event::VotesCounted { .. } => "court/elections",
                Event::KingElected { .. } => "court/kings-elected",
                Event::KingCrowned { .. } => "court/coronations",
                _ => continue,
            };
            *self.counts.entry(name).or_default() += 1;
            if let Event::DuesSettled { success: true, disbanded: true, .. } = event {
                *self.counts.entry("calendar/autumn-fees-escaped").or_default() += 1;
            }
        }
    }

    fn figures(self, game: &Campaign) -> Vec<Figure> {
        let mut figures = vec![("length".to_owned(), self.months)];
        figures.extend(self.counts.into_iter().map(|(name, count)| (name.to_owned(), count)));
        let view = game.view(None);
        let board = view.board();
        figures.extend(self.war.figures(board).chain(self.court.figures(board)));
        let Some(ending) = &board.ending else { return figures };
        for (house, task) in board.setup.sides().zip(&ending.tasks) {
            figures.push((format!("prestige/{}", board.setup[house].id), ending.prestige[house.index()]));
            let Some(task) = task else { continue };
            figures.push((format!("reached/{}", task.kind.id()), victory::progress(board, house, task.kind)));
            if ending.by == EndedBy::Task && ending.winner == Some(house) {
                figures.push((format!("won-by-task/{}", task.kind.id()), 1));
                figures.push((format!("task-winner/{}", board.setup[house].id), 1));
            }
        }
        figures
    }
}
