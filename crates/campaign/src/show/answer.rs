//! Answers to the page's queries.

use michaelmas_game::{Game, Refusal, View, Words, refuse};

use crate::planner::{self, CampaignPlan};
use crate::rules::Play;
use crate::state::pending::Pending;
use crate::words::orders::Reader;
use crate::words::sentence;
use crate::{
    Army, ArmyId, Board, CampaignEvent, CampaignView, Marks, Month, Order, Question, TabletopResult, Troops, rolls,
};
use crate::{CampaignAnswer, CampaignAtlas, CampaignChoice, CampaignQuery, MusterPreview, ResultPreview, SceneMuster};

impl CampaignView<'_> {
    pub(crate) fn answer_query(&self, query: &CampaignQuery) -> Result<CampaignAnswer, Refusal> {
        let army_if_any = |id: &Option<String>| id.as_deref().map(|id| self.read_army(id)).transpose();
        Ok(match query {
            CampaignQuery::Atlas => CampaignAnswer::Atlas { atlas: Box::new(CampaignAtlas::of(&self.board().setup)) },
            CampaignQuery::Choices { army } => CampaignAnswer::Choices { choices: self.choices(army_if_any(army)?)? },
            CampaignQuery::Preview { order } => CampaignAnswer::Preview {
                choice: Box::new(self.weigh(self.house()?, &self.read_order(&mut Words::new(order))?)),
            },
            CampaignQuery::Muster { army, troops } => {
                CampaignAnswer::Muster { muster: self.muster(army_if_any(army)?, *troops)? }
            }
            CampaignQuery::Result { order } => match self.board().parse(&mut Words::new(order))? {
                Order::Result(result) => CampaignAnswer::Result { sides: self.preview_result(&result)? },
                _ => return Err(Refusal::new("that is not a \"result\" line")),
            },
            CampaignQuery::Plan { army, goal } => {
                CampaignAnswer::Plan { plan: Box::new(self.plan(self.read_army(army)?, goal)?) }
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
        let order = self.game.parse(self.house()?, words)?;
        words.finish().map(|()| order)
    }

    /// Out of turn these are the choices of a turn, each refused, so that a player can look ahead.
    pub(crate) fn choices(&self, army: Option<ArmyId>) -> Result<Vec<CampaignChoice>, Refusal> {
        let (board, house, question) = (self.board(), self.house()?, self.question().unwrap_or(Question::Turn));
        let orders = match army {
            Some(army) => {
                let army = board.own_army(house, army)?;
                let mut orders = board.army_options(army, question);
                let neighbours = board
                    .map()
                    .area_ids()
                    .filter(|&to| question == Question::Turn && board.map().border(army.area, to).is_some());
                let barred = neighbours.filter(|&to| board.road(army.area, to).is_none());
                orders.extend(barred.map(|to| Order::March { army: army.id, to, toll: Marks::ZERO }));
                orders
            }
            None => board.house_options(house, question),
        };
        Ok(orders.iter().map(|order| self.weigh(house, order)).collect())
    }

    fn muster(&self, army: Option<ArmyId>, troops: Troops) -> Result<MusterPreview, Refusal> {
        let (board, house) = (self.board(), self.house()?);
        if troops.counts().iter().any(|&men| men > Troops::MOST) {
            return Err(Refusal::new("no muster may name more than 1,000,000 men"));
        }
        let already =
            army.map(|army| board.own_army(house, army)).transpose()?.map_or(Troops::NONE, |army| army.troops);
        let (whole, cost, left) = (already + troops, Board::muster_pay(already, troops), board.can_raise(house));
        let mercenaries = left.mercenaries.saturating_sub(troops.mercenaries());
        let mustered = Army::new(ArmyId { house, number: 0 }, Default::default(), whole);
        Ok(MusterPreview {
            men: whole.men(),
            rate: whole.rate(),
            siege_strength: rolls::siege_strength(board.rules(), whole),
            escort: rolls::is_escort(whole),
            cost,
            treasury_after: board[house].worth() - cost,
            left: SceneMuster {
                knights: left.knights.saturating_sub(troops.knights),
                mercenaries,
                specialists: left.specialists.saturating_sub(troops.specialists).min(mercenaries),
                armies: left.armies.saturating_sub(army.is_none().into()),
            },
            dues: board.forecast(&mustered),
            refusal: board.check_troops(house, already, troops).err(),
        })
    }

    /// Applies the result to a copy of the game, so that the preview cannot differ from what would happen.
    pub(crate) fn preview_result(&self, result: &TabletopResult) -> Result<Vec<ResultPreview>, Refusal> {
        let (report, mut game, mut events) = (self.board().read_result(result)?, self.game.clone(), Vec::new());
        Play { game: &mut game, events: &mut events }.conclude(report);
        let (Some((CampaignEvent::BattleDecided { armies, .. }, sequel)), after) = (events.split_first(), &game.board)
        else {
            return Ok(Vec::new());
        };
        let preview = |toll: &crate::BattleToll| {
            let army = after.armies.iter().chain(&after.disbanded).find(|army| army.id == toll.army)?;
            let disbands = after.army(army.id).is_none();
            let owes = army.dues(after.date.month, disbands || after.date.month == Month::November);
            let is_own = |event: &&CampaignEvent| match **event {
                CampaignEvent::ArmyDisbanded { army: id, .. } | CampaignEvent::FellBack { army: id, .. } => {
                    id == army.id
                }
                CampaignEvent::SiegeLifted { army: id, .. } => id == army.id,
                CampaignEvent::HouseDemoralised { house } => house == army.house(),
                CampaignEvent::ThroneEmptied { person } => after[person].house == army.house(),
                _ => false,
            };
            let sequel: String =
                sequel.iter().filter(is_own).map(|event| format!(" {}", self.board().tell(event).text)).collect();
            Some(ResultPreview {
                house: after.house_id(army.house()),
                army: after.army_id(army.id),
                lost: toll.lost,
                left: army.troops,
                broke: toll.broke,
                success: army.success,
                disbands,
                owes,
                text: sentence(format!("{}{sequel} It owes {} marks this month.", after.toll_text(toll), owes.total())),
            })
        };
        Ok(armies.iter().filter_map(preview).collect())
    }
}
