//! Building the scene.

use michaelmas_battle::state::ids::UnitId;
use michaelmas_battle::state::setup::UnitSetup;
use michaelmas_battle::umpire::UmpireSheet;
use michaelmas_game::wording::sentence;
use michaelmas_game::{Side, SideName, View};

use super::forecast::war;
use super::rehearsal::{Bill, Rehearsal};
use super::scene::{
    CampaignScene, OpportunityKind, ReportedLoss, ReportedResult, SceneArmy, SceneContingent, SceneElector,
    SceneEngagement, SceneForce, SceneFortress, SceneOpportunity, SceneQuestion, SceneTask, SceneThrone, SceneTruce,
};
use super::{court, dues};
use crate::planner::Routes;
use crate::rules::{attack, besieged, conquest, election, field, objective, opportunities, relief, victory};
use crate::words::{orders, phrases};
use crate::{
    Army, BattleMethod, BattleSetup, Board, CampaignView, CardId, CardKind, Engagement, FortressId, Question, Sex,
};
use crate::{Objective, SceneDependent, SceneObjective, TabletopResult, Task, Throne, Truce, UnitLoss, rolls, words};

impl CampaignView<'_> {
    pub(crate) fn whole_scene(&self) -> CampaignScene {
        let (board, setup) = (self.board(), &*self.board().setup);
        let id = |house| board.house_id(house);
        let elector = |elector: crate::ElectorId| SceneElector {
            id: setup[elector].id.clone(),
            name: sentence(&setup[elector].name),
            seat: board.map()[setup[elector].seat].id.clone(),
            votes_for: election::vote_of(board, elector).map(id),
        };
        let crowned = matches!(board.throne, Throne::King(_));
        let throne = |person| SceneThrone { person: board.person_id(person), house: id(board[person].house), crowned };
        let truce = |&Truce { between, until }| SceneTruce {
            between: between.map(id),
            until,
            term: words::forecast::to_end_of(board, until),
        };
        let dependent = |fortress| {
            let [fortress, chief] =
                [fortress, conquest::chief_of(board, fortress)?].map(|it| board.map()[it].id.clone());
            Some(SceneDependent { fortress, chief })
        };
        let bills: Vec<_> = setup.sides().map(|house| Rehearsal::of(self.game).settle(house)).collect();
        CampaignScene {
            year: board.date.year,
            month: board.date.month,
            date: board.date_name(board.date),
            last_date: board.year_end(setup.years),
            houses: setup.sides().zip(&bills).map(|(house, bill)| self.scene_house(house, bill)).collect(),
            battle: self.with_field(|battle| Box::new(battle.scene())),
            name: setup.name.clone(),
            years: setup.years,
            first_year: setup.first_year,
            season: board.date.month.season(),
            winter_quarters: setup.winter_quarters,
            full: setup.kit.rules.is_full(),
            viewer: self.viewer.map(id),
            order: board.order.iter().copied().map(id).collect(),
            question: self.foremost_question().map(|(house, question)| self.scene_question(house, question)),
            armies: board.armies.iter().map(|army| scene_army(board, army, &bills[army.house().index()])).collect(),
            fortresses: board.map().fortress_ids().filter_map(|fortress| scene_fortress(board, fortress)).collect(),
            plundered: board.plundered.iter().map(|&area| board.map()[area].id.clone()).collect(),
            opportunities: board.open.iter().map(|&card| scene_opportunity(board, card)).collect(),
            electors: board.electors().map(elector).collect(),
            next_election: election::next(board),
            next_vote: words::scene::next_vote(board),
            throne: board.throne.claimant().map(throne),
            truces: board.truces.iter().map(truce).collect(),
            tasks: setup
                .tasks
                .iter()
                .map(|&task @ Task { kind, .. }| SceneTask {
                    kind,
                    needs: victory::this_year(board, task).needs,
                    text: task.told(board),
                    months: victory::months_needed(board, kind),
                    counts: words::tasks::counting(board, kind),
                })
                .collect(),
            engagement: board.engagement.as_ref().map(|engagement| scene_engagement(board, engagement)),
            dependents: board.map().fortress_ids().filter_map(dependent).collect(),
            alarms: words::tasks::alarms(board).collect(),
            bargain: self.scene_bargain(),
            promises: court::promises(board),
            has_bargains: setup.rules.bargains.is_some(),
        }
    }

    fn scene_question(&self, house: Side, question: Question) -> SceneQuestion {
        let board = self.board();
        let (text, notes) = if self.viewer == Some(house) {
            (words::prompt::asking(board, house, question), words::prompt::notes(board, house, question))
        } else {
            (words::prompt::waiting(self.game, house, question), Vec::new())
        };
        let army = match question {
            Question::Intercept { army, .. } | Question::Help { army } | Question::Shelter { army, .. } => Some(army),
            _ => None,
        };
        let army = army.map(|army| board.army_id(army));
        SceneQuestion { house: board.house_id(house), kind: question.kind(), army, text, notes }
    }
}

impl Board {
    pub(crate) fn house_id(&self, house: Side) -> String {
        self.setup[house].id.clone()
    }
}

fn scene_army(board: &Board, army: &Army, bill: &Bill) -> SceneArmy {
    let dues = dues::by_month(board, army, bill.is_overdrawn());
    let (map, is_afield) = (board.map(), board.is_afield(army));
    let party =
        |sex: Sex| board.party(army.id).filter(|&it| board[it].sex == sex).map(|it| board.person_id(it)).collect();
    let covers = war::covered(board, army.house(), army.area, relief::reach(board, army)).filter(|_| army.reserve);
    let objective = |objective: Objective| SceneObjective {
        area: map[objective.area(map)].id.clone(),
        fortress: match objective {
            Objective::Area(_) => None,
            Objective::Fortress(fortress) => Some(map[fortress].id.clone()),
        },
        route: Routes::of(board, army).to(objective.area(map)).iter().map(|leg| map[leg.to].id.clone()).collect(),
        waits: objective::next_order(board, army).is_none(),
    };
    SceneArmy {
        reserve: army.reserve,
        covers: covers.map(|fief| map[fief].id.clone()).collect(),
        shelter: army.shelter.map(|fortress| map[fortress].id.clone()),
        objective: army.objective.map(objective),
        id: board.army_id(army.id),
        name: sentence(board.army_name(army.id)),
        house: board.house_id(army.house()),
        number: army.id.number,
        ordinal: army.id.ordinal(),
        place: words::scene::place(board, army),
        about: words::scene::army(board, army),
        area: map[army.area].id.clone(),
        troops: army.troops,
        men: army.troops.men(),
        siege_strength: rolls::siege_strength(board.rules(), army.troops),
        escort: army.troops.is_escort(),
        commanders: party(Sex::Prince),
        leader: board.leader(army.id).map(|person| board.person_id(person)),
        princesses: party(Sex::Princess),
        rate: army.troops.rate(),
        moves_left: if is_afield { army.moves_left() } else { 0 },
        may_act: is_afield && !army.acted,
        success: army.success,
        besieging: army.siege.map(|siege| map[siege.fortress].id.clone()),
        abroad: army.abroad.map(|exit| map[exit].id.clone()),
        wintering: army.wintering,
        april_pay: dues::april_pay(board, army).filter(|_| !bill.is_overdrawn()),
        outlook: words::dues::outlook(board, army, &dues),
        dues,
    }
}

fn scene_fortress(board: &Board, fortress: FortressId) -> Option<SceneFortress> {
    let (holder, patron, besieger) = (board.holder(fortress), board.patron(fortress), board.besieger(fortress));
    (patron.is_some() || besieger.is_some()).then(|| SceneFortress {
        id: board.map()[fortress].id.clone(),
        holder: holder.map(|house| board.house_id(house)),
        ally_of: patron.filter(|_| holder.is_none()).map(|house| board.house_id(house)),
        besieger: besieger.map(|army| board.army_id(army.id)),
        steps: besieger.map_or(0, |army| board.steps(army.house(), fortress)),
        siege: besieger.map(|army| words::scene::siege(board, army, fortress)),
        walls: board.defences(fortress).walls,
        garrison: board.defences(fortress).garrison,
        works: board.works_at(fortress),
        terms: besieged::terms(board, fortress),
    })
}

fn scene_opportunity(board: &Board, id: CardId) -> SceneOpportunity {
    let (card, map) = (&board.setup[id], board.map());
    let (kind, seeks, dowry, rank, enemy) = match card.kind {
        CardKind::Marriage { seeks, dowry, .. } => (OpportunityKind::Marriage, Some(seeks), Some(dowry), None, None),
        CardKind::Post { rank } => (OpportunityKind::Post, None, None, Some(rank), None),
        CardKind::Feud { enemy, .. } => (OpportunityKind::Feud, None, None, None, Some(enemy)),
    };
    SceneOpportunity {
        id: card.id.clone(),
        name: card.name.clone(),
        about: card.about.clone(),
        kind,
        fortress: map[card.place].id.clone(),
        area: map[map[card.place].area].id.clone(),
        ally: card.ally.clone(),
        brings: card.brings,
        seeks,
        dowry,
        rank,
        enemy,
        terms: phrases::terms(board, id),
        lapses: opportunities::lapsing(board).contains(&id),
    }
}

fn scene_engagement(board: &Board, engagement: &Engagement) -> SceneEngagement {
    let relieved = engagement.armies.get(1).and_then(|&enemy| relief::relieved(board, engagement.armies[0], enemy));
    let force = |side: Side| {
        let army = engagement.armies.get(side.index()).and_then(|&army| board.army(army));
        let field = engagement.field.as_deref();
        let units = field.into_iter().flat_map(|field| (0..).map(UnitId).zip(&field.units));
        let leaders = field.into_iter().flat_map(|field| &field.leaders).filter(|leader| leader.side == side);
        let contingent = |(id, unit): (UnitId, &UnitSetup)| SceneContingent {
            id: unit.id.clone(),
            name: unit.name.clone(),
            bases: unit.formation.bases,
            reserve: field.and_then(|field| field.reserve_of(id)).map(|reserve| reserve.name.clone()),
        };
        let SideName { id, name } = field::side_name(board, engagement, side);
        let helpers = engagement.helpers.iter().filter(|helper| helper.side == side);
        SceneForce {
            army: engagement.armies.get(side.index()).map_or(id.clone(), |&army| board.army_id(army)),
            house: id,
            neutral: engagement.house_of(side).is_none(),
            name,
            troops: army.map(|army| army.troops).or(engagement.neutrals.map(|it| it.troops)).unwrap_or_default(),
            garrison: relieved.filter(|_| side == Side(0)).map(|fortress| relief::garrison(board, fortress)),
            helpers: helpers.map(|helper| board.army_id(helper.army)).collect(),
            win_counts: army.is_some_and(|army| attack::win_counts(board, engagement, army.id, side)),
            method: engagement.methods[side.index()],
            units: units.filter(|(_, unit)| unit.side == side).map(contingent).collect(),
            leaders: leaders.map(|leader| leader.id.clone()).collect(),
        }
    };
    let area = &board.map()[engagement.area];
    SceneEngagement {
        area: area.id.clone(),
        landscape: area.landscape,
        stake: words::war::stake(board, engagement, relieved),
        forces: Side::all(2).map(force).collect(),
        result: engagement.entered.as_ref().map(|result| orders::write_result(board, result)),
        umpire: engagement
            .field
            .as_deref()
            .filter(|_| engagement.methods[0] == Some(BattleMethod::Tabletop))
            .map(|field| Box::new(UmpireSheet::of(field))),
        reported: engagement
            .entered
            .as_ref()
            .zip(engagement.field.as_deref())
            .map(|(result, field)| scene_result(board, result, field)),
    }
}

fn scene_result(board: &Board, result: &TabletopResult, field: &BattleSetup) -> ReportedResult {
    let leaders = |leaders: &[_]| leaders.iter().map(|&leader| field.leader(leader).id.clone()).collect();
    let loss = |&UnitLoss { unit, bases }| ReportedLoss { unit: field.unit(unit).id.clone(), bases };
    ReportedResult {
        winner: result.winner.map(|house| board.house_id(house)),
        losses: result.losses.iter().map(loss).collect(),
        fled: result.fled.iter().map(|&unit| field.unit(unit).id.clone()).collect(),
        dead: leaders(&result.dead),
        captured: leaders(&result.captured),
    }
}
