//! Building the scene.

use michaelmas_game::{Side, View};

use crate::pay::{self, Dues};
use crate::rules::{election, opportunities};
use crate::words::sentence;
use crate::words::{orders, phrases};
use crate::{
    Army, Board, CampaignView, CardId, CardKind, Engagement, FortressId, Marks, Month, Sex, Task, Throne, rolls,
};
use crate::{
    CampaignScene, SceneArmy, SceneContingent, SceneDues, SceneElector, SceneEngagement, SceneForce, SceneFortress,
    SceneOpportunity, SceneQuestion, SceneTask, SceneThrone, SceneTruce,
};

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
        CampaignScene {
            year: board.date.year,
            month: board.date.month,
            houses: setup.sides().map(|house| self.scene_house(house)).collect(),
            battle: self.with_field(|battle| Box::new(battle.scene())),
            name: setup.name.clone(),
            years: setup.years,
            first_year: setup.first_year,
            season: board.date.month.season(),
            winter_quarters: setup.winter_quarters,
            viewer: self.viewer.map(id),
            order: board.order.iter().copied().map(id).collect(),
            question: self
                .game
                .question()
                .map(|(house, question)| SceneQuestion { house: id(house), kind: question.kind() }),
            armies: board.armies.iter().map(|army| board.scene_army(army)).collect(),
            fortresses: board.map().fortress_ids().filter_map(|fortress| board.scene_fortress(fortress)).collect(),
            plundered: board.plundered.iter().map(|&area| board.map()[area].id.clone()).collect(),
            opportunities: board.open.iter().map(|&card| board.scene_opportunity(card)).collect(),
            electors: board.electors().map(elector).collect(),
            next_election: election::next(board),
            throne: board.throne.claimant().map(throne),
            truces: board.truces.iter().map(|it| SceneTruce { between: it.between.map(id), until: it.until }).collect(),
            tasks: setup
                .tasks
                .iter()
                .map(|&task @ Task { kind, needs }| SceneTask { kind, needs, text: task.told() })
                .collect(),
            engagement: board.engagement.as_ref().map(|engagement| board.scene_engagement(engagement)),
        }
    }
}

impl Board {
    pub(crate) fn house_id(&self, house: Side) -> String {
        self.setup[house].id.clone()
    }

    /// What an army owes at the end of this month and of each later one in which it may stand.
    pub fn forecast(&self, army: &Army) -> Vec<SceneDues> {
        let (now, last) = (self.date.month, if self.setup.winter_quarters { Month::December } else { Month::November });
        let of_month = |month| {
            let owed = |disbands| {
                if month == now {
                    army.dues(month, disbands)
                } else {
                    pay::dues(army.troops.rate(), month, false, disbands)
                }
            };
            let stays: Dues = owed(false);
            let with_success = if month == Month::December { stays.total() } else { Marks::ZERO };
            SceneDues { month, stays, disbands: owed(true), with_success }
        };
        now.through(last.max(now)).map(of_month).collect()
    }

    fn scene_army(&self, army: &Army) -> SceneArmy {
        let (map, is_afield) = (self.map(), self.is_afield(army));
        let party =
            |sex: Sex| self.party(army.id).filter(|&it| self[it].sex == sex).map(|it| self.person_id(it)).collect();
        SceneArmy {
            id: self.army_id(army.id),
            name: sentence(self.army_name(army.id)),
            house: self.house_id(army.house()),
            number: army.id.number,
            area: map[army.area].id.clone(),
            troops: army.troops,
            men: army.troops.men(),
            siege_strength: rolls::siege_strength(self.rules(), army.troops),
            escort: army.troops.is_escort(),
            commanders: party(Sex::Prince),
            princesses: party(Sex::Princess),
            rate: army.troops.rate(),
            moves_left: if is_afield { army.moves_left() } else { 0 },
            may_act: is_afield && !army.acted,
            success: army.success,
            besieging: army.siege.map(|siege| map[siege.fortress].id.clone()),
            abroad: army.abroad.map(|exit| map[exit].id.clone()),
            wintering: army.wintering,
            dues: self.forecast(army),
        }
    }

    fn scene_fortress(&self, fortress: FortressId) -> Option<SceneFortress> {
        let (holder, patron, besieger) = (self.holder(fortress), self.patron(fortress), self.besieger(fortress));
        (patron.is_some() || besieger.is_some()).then(|| SceneFortress {
            id: self.map()[fortress].id.clone(),
            holder: holder.map(|house| self.house_id(house)),
            ally_of: patron.filter(|_| holder.is_none()).map(|house| self.house_id(house)),
            besieger: besieger.map(|army| self.army_id(army.id)),
            steps: besieger.map_or(0, |army| self.steps(army.house(), fortress)),
        })
    }

    fn scene_opportunity(&self, id: CardId) -> SceneOpportunity {
        let (card, map) = (&self.setup[id], self.map());
        let (seeks, dowry, rank, enemy) = match card.kind {
            CardKind::Marriage { seeks, dowry, .. } => (Some(seeks), Some(dowry), None, None),
            CardKind::Post { rank } => (None, None, Some(rank), None),
            CardKind::Feud { enemy, .. } => (None, None, None, Some(enemy)),
        };
        SceneOpportunity {
            id: card.id.clone(),
            name: card.name.clone(),
            about: card.about.clone(),
            kind: card.kind.id(),
            fortress: map[card.place].id.clone(),
            area: map[map[card.place].area].id.clone(),
            ally: card.ally.clone(),
            brings: card.brings,
            seeks,
            dowry,
            rank,
            enemy,
            terms: phrases::terms(self, id),
            lapses: opportunities::lapsing(self).contains(&id),
        }
    }

    fn scene_engagement(&self, engagement: &Engagement) -> SceneEngagement {
        let force = |side: Side| {
            let units = engagement.field.iter().flat_map(|field| &field.units).filter(|unit| unit.side == side);
            let leaders = engagement.field.iter().flat_map(|field| &field.leaders).filter(|leader| leader.side == side);
            SceneForce {
                house: self.house_id(engagement.house_of(side)),
                army: self.army_id(engagement.armies[side.index()]),
                win_counts: engagement.counts[side.index()],
                method: engagement.methods[side.index()],
                units: units
                    .map(|it| SceneContingent { id: it.id.clone(), name: it.name.clone(), bases: it.formation.bases })
                    .collect(),
                leaders: leaders.map(|leader| leader.id.clone()).collect(),
            }
        };
        let area = &self.map()[engagement.area];
        SceneEngagement {
            area: area.id.clone(),
            landscape: area.landscape,
            forces: Side::all(2).map(force).collect(),
            result: engagement.entered.as_ref().map(|result| orders::write_result(self, result)),
        }
    }
}
