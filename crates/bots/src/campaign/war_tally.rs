//! What `sim` counts to show whether a campaign's war is fought, and whether its money stays short.

use std::collections::BTreeMap;

use michaelmas_campaign::{ArmyId, Board, Campaign, CampaignEvent as Event, Date, FortressId, FortressKind, Month};
use michaelmas_campaign::{Question, Season, TaskKind, Terms, Troops};
use michaelmas_game::{Game, Side};

use crate::Figure;

/// A battle worth setting up has so many bases a side, and is within 3:2.
const WORTHY_BASES: u16 = 8;

#[derive(Default)]
pub(super) struct WarTally {
    counts: BTreeMap<String, i64>,
    date: Option<Date>,
    holders: Vec<Option<Side>>,
    /// The besiegers of houses' towns and greater places, each with the holder, until he relieves or sallies.
    sieges: BTreeMap<ArmyId, Option<Side>>,
    successes: BTreeMap<FortressId, i64>,
    is_against_neutrals: bool,
    /// This year's, until its January.
    autumn_wages: i64,
}

impl WarTally {
    fn add(&mut self, name: impl Into<String>, count: i64) {
        *self.counts.entry(name.into()).or_default() += count;
    }

    pub(super) fn see(&mut self, game: &Campaign, events: &[Event]) {
        let board = game.view(None).board();
        if self.holders.is_empty() {
            self.holders = board.holders.to_vec();
        }
        events.iter().for_each(|event| self.note(board, event));
        if game.question().is_some_and(|(_, question)| !is_of_battle(question)) {
            self.add("calendar/questions", 1);
        }
    }

    fn note(&mut self, board: &Board, event: &Event) {
        let Date { year, month } = self.date.unwrap_or(Date::FIRST);
        match *event {
            Event::MonthBegan { date } => {
                self.date = Some(date);
                if date.month == Month::April {
                    self.successes.clear();
                }
            }
            Event::ArmyRaised { troops, .. } => {
                for (kind, men) in Troops::KINDS.into_iter().zip(troops.counts()) {
                    self.add(format!("raised/{kind}"), men.into());
                }
            }
            Event::DuesSettled { dues, .. } if month.season() == Season::Extended => self.autumn_wages += dues.pay.0,
            Event::HouseAssessed { revenue, .. } => {
                let wages = std::mem::take(&mut self.autumn_wages);
                self.add(format!("money/autumn-wages-{year}"), wages);
                self.add(format!("money/income-{year}"), revenue.income.0);
            }
            Event::SiegePressed { army, fortress, .. } if !self.sieges.contains_key(&army) => {
                let holder =
                    self.holders[fortress.index()].filter(|_| board.map()[fortress].kind >= FortressKind::Town);
                self.add("defence/sieges-of-houses", holder.is_some().into());
                self.sieges.insert(army, holder);
            }
            Event::SiegeLifted { army, .. } => _ = self.sieges.remove(&army),
            Event::SallyMade { army, .. } => self.defend(army),
            Event::ArmyAttacked { attacker, defender, .. } => {
                self.is_against_neutrals = false;
                if self.sieges.get(&defender) == Some(&Some(attacker.house)) {
                    self.add("defence/reliefs", 1);
                    self.defend(defender);
                }
            }
            Event::NeutralsFaced { .. } => self.is_against_neutrals = true,
            Event::FieldLaidOut { ref setup, .. } if !self.is_against_neutrals => {
                let [one, other] = [Side(0), Side(1)].map(|side| setup.bases(side));
                let (less, more) = (one.min(other), one.max(other));
                self.add("war/battles-between-houses", 1);
                self.add("war/even-battles", (less >= WORTHY_BASES && 2 * more <= 3 * less).into());
            }
            Event::BattleDecided { ref armies, .. } => {
                for house in board.setup.sides().filter(|&house| armies.iter().any(|toll| toll.army.house == house)) {
                    self.add(format!("battles/{}", board.setup[house].id), 1);
                    self.add(
                        format!("battles-with-houses/{}", board.setup[house].id),
                        (!self.is_against_neutrals).into(),
                    );
                }
            }
            Event::FortressTaken { army, fortress, success, .. } => {
                self.holders[fortress.index()] = Some(army.house);
                self.sieges.remove(&army);
                let successes = self.successes.entry(fortress).or_default();
                *successes += i64::from(success);
                let most = self.counts.entry("war/most-successes-at-a-fortress".into()).or_default();
                *most = (*most).max(*successes);
            }
            Event::FortressSubmitted { house, fortress } | Event::FiefCeded { fortress, to: house } => {
                self.holders[fortress.index()] = Some(house);
            }
            Event::FortressForfeited { fortress, .. } | Event::FiefRevolted { fortress } => {
                self.holders[fortress.index()] = None;
            }
            _ => {}
        }
    }

    fn defend(&mut self, besieger: ArmyId) {
        if self.sieges.get_mut(&besieger).and_then(Option::take).is_some() {
            self.add("defence/sieges-opposed", 1);
        }
    }

    pub(super) fn figures(mut self, board: &Board) -> impl Iterator<Item = Figure> {
        for (house, task) in board.setup.sides().zip(board.ending.iter().flat_map(|ending| &ending.tasks)) {
            let (kind, start) = (task.map(|task| task.kind), &board.setup[house]);
            if kind != Some(TaskKind::Wealth) {
                let is_poorer = board[house].worth() < start.treasury;
                self.add(if is_poorer { "money/houses-ending-poorer" } else { "money/houses-ending-richer" }, 1);
            }
            if let Some(kind) = kind {
                let has_won = board.ending.as_ref().is_some_and(|ending| ending.winner == Some(house));
                self.add(format!("dealt-{}/{}", kind.id(), start.id), 1);
                self.add(format!("won-when-dealt-{}/{}", kind.id(), start.id), has_won.into());
            }
        }
        self.counts.into_iter().filter(|(_, count)| *count != 0)
    }
}

fn is_of_battle(question: Question) -> bool {
    match question {
        Question::Offer(offer) => offer.terms == Terms::Tabletop,
        Question::Method | Question::Battle | Question::Result | Question::Confirm => true,
        Question::Bargain { .. } | Question::Diet => false,
        Question::Muster | Question::Turn | Question::MonthEnd | Question::Gifts | Question::Elect => false,
        Question::Withdraw { .. } | Question::Intercept { .. } | Question::Help { .. } | Question::Shelter { .. } => {
            false
        }
    }
}
