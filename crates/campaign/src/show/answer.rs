//! Answers to the page's queries.

use michaelmas_game::{Game, Refusal, View, Words, refuse};

use super::dues;
use super::rehearsal::{Aftermath, Rehearsal};
use crate::planner::{self, CampaignPlan};
use crate::rules::{actions, checks, muster};
use crate::state::pending::Pending;
use crate::words::orders::Reader;
use crate::words::{orders, refusal};
use crate::{
    Army, ArmyId, CampaignView, FortressKind, Marks, Order, Question, SiegeNeed, TabletopResult, Troops, rolls,
};
use crate::{CampaignAnswer, CampaignAtlas, CampaignChoice, CampaignQuery, MusterPreview, ResultPreview, SceneMuster};

impl CampaignView<'_> {
    pub(crate) fn answer_query(&self, query: &CampaignQuery) -> Result<CampaignAnswer, Refusal> {
        let army_if_any = |id: &Option<String>| id.as_deref().map(|id| self.read_army(id)).transpose();
        Ok(match query {
            CampaignQuery::Atlas => CampaignAnswer::Atlas { atlas: Box::new(CampaignAtlas::of(&self.board().setup)) },
            CampaignQuery::Choices { army } => CampaignAnswer::Choices { choices: self.choices(army_if_any(army)?)? },
            CampaignQuery::Preview { order } => CampaignAnswer::Preview {
                choice: Box::new(self.choice(self.house()?, &self.read_order(&mut Words::new(order))?)),
            },
            CampaignQuery::Muster { army, troops, reserve } => {
                CampaignAnswer::Muster { muster: self.muster(army_if_any(army)?, *troops, *reserve)? }
            }
            CampaignQuery::Result { order } => match orders::parse(self.board(), &mut Words::new(order))? {
                Order::Result(result) => CampaignAnswer::Result { sides: self.preview_result(&result)? },
                _ => return Err(Refusal::new("that is not a \"result\" line")),
            },
            CampaignQuery::Plan { army, goal } => {
                CampaignAnswer::Plan { plan: Box::new(self.plan(self.read_army(army)?, goal)?) }
            }
            CampaignQuery::Bargain { with, terms, marks_given, marks_asked } => {
                CampaignAnswer::Bargain { draft: self.draft(with, terms, [*marks_given, *marks_asked])? }
            }
            CampaignQuery::Battle { query } => match self.with_field(|battle| battle.answer(query)) {
                Some(answer) => CampaignAnswer::Battle { answer: Box::new(answer?) },
                None => refuse!("C19", "no battle is being fought"),
            },
        })
    }

    pub(crate) fn plan(&self, army: ArmyId, goal: &str) -> Result<CampaignPlan, Refusal> {
        let is_turn = |step: &Pending| matches!(*step, Pending::Open(house, Question::Turn) | Pending::Ask(house, Question::Turn) if house == army.house);
        let plan = if self.game.agenda.iter().any(is_turn) { planner::plan } else { planner::plan_after_turn };
        plan(self.board(), army, goal)
    }

    fn read_army(&self, id: &str) -> Result<ArmyId, Refusal> {
        Reader { board: self.board(), words: &mut Words::new(id) }.army()
    }

    pub(crate) fn read_order(&self, words: &mut Words<'_>) -> Result<Order, Refusal> {
        std::mem::replace(words, Words::new("")).whole(|words| self.game.parse(self.house()?, words))
    }

    /// Out of turn these are the choices of a turn, each refused, so that a player can look ahead.
    pub(crate) fn choices(&self, army: Option<ArmyId>) -> Result<Vec<CampaignChoice>, Refusal> {
        let (board, house, question) = (self.board(), self.house()?, self.question().unwrap_or(Question::Turn));
        let orders = match army {
            Some(army) => {
                let army = checks::own_army(board, house, army).map_err(|bar| refusal(board, bar))?;
                let mut orders = actions::army_options(board, army, question);
                let neighbours = board.map().area_ids().filter(|&to| {
                    question == Question::Turn && !army.reserve && board.map().border(army.area, to).is_some()
                });
                let barred = neighbours.filter(|&to| board.road(army.area, to).is_none());
                orders.extend(barred.map(|to| Order::March { army: army.id, to, toll: Marks::ZERO }));
                orders
            }
            None => {
                let cards = actions::card_options(self.game, house, question);
                cards.chain(actions::house_options(board, house, question)).collect()
            }
        };
        Ok(orders.iter().map(|order| self.choice(house, order)).collect())
    }

    fn muster(&self, army: Option<ArmyId>, troops: Troops, reserve: bool) -> Result<MusterPreview, Refusal> {
        let (board, house) = (self.board(), self.house()?);
        if troops.counts().iter().any(|&men| men > Troops::MOST) {
            return Err(Refusal::new("no muster may name more than 1,000,000 men"));
        }
        let already = army
            .map(|army| checks::own_army(board, house, army).map_err(|bar| refusal(board, bar)))
            .transpose()?
            .map_or(Troops::NONE, |army| army.troops);
        let (whole, cost, left) = (already + troops, muster::pay(already, troops), muster::can_raise(board, house));
        let mercenaries = left.mercenaries.saturating_sub(troops.mercenaries());
        let new = Army { reserve, ..Army::new(ArmyId { house, number: 0 }, Default::default(), whole) };
        let mustered = Army { troops: whole, ..army.and_then(|army| board.army(army)).copied().unwrap_or(new) };
        let need = |kind| SiegeNeed {
            kind,
            strength: rolls::besieging_strength(board.rules(), board.rules().defences(kind).garrison),
        };
        Ok(MusterPreview {
            men: whole.men(),
            rate: whole.rate(),
            siege_strength: rolls::siege_strength(board.rules(), whole),
            siege_needs: FortressKind::ALL.map(need).into(),
            escort: whole.is_escort(),
            cost,
            treasury_after: board[house].worth() - cost,
            left: SceneMuster {
                knights: left.knights.saturating_sub(troops.knights),
                mercenaries,
                specialists: left.specialists.saturating_sub(troops.specialists).min(mercenaries),
                armies: left.armies.saturating_sub(army.is_none().into()),
            },
            dues: dues::by_month(board, &mustered, false),
            refusal: muster::check_troops(board, house, already, troops).err().map(|bar| refusal(board, bar)),
        })
    }

    pub(crate) fn preview_result(&self, result: &TabletopResult) -> Result<Vec<ResultPreview>, Refusal> {
        let board = self.board();
        let preview = |side: Aftermath| ResultPreview {
            house: board.house_id(side.toll.army.house),
            army: board.army_id(side.toll.army),
            lost: side.toll.lost,
            left: side.left,
            broke: side.toll.broke,
            success: side.success,
            disbands: side.disbands,
            owes: side.owes,
            owes_in_all: side.owes.total(),
            fee_to: side.victor.map(|victor| board.house_id(victor)),
            text: crate::words::forecast::aftermath(board, &side),
        };
        Ok(Rehearsal::of(self.game).conclude(result)?.into_iter().map(preview).collect())
    }
}
