//! A house in the scene.

use michaelmas_game::Side;
use michaelmas_game::wording::sentence;

use super::court;
use super::rehearsal::Bill;
use super::scene::{
    ChurchStage, PersonKind, SceneAlly, SceneChurch, SceneGift, SceneHouse, SceneIncome, ScenePerson, SceneStanding,
    Tie, WhereaboutsKind,
};
use crate::rules::{conquest, money, muster, succession, victory};
use crate::{Alliance, Board, CampaignView, CardKind, Date, Origin, PersonId, Sex, StandingOrders, TRAINING_MONTHS};
use crate::{Strength, Vocation, Whereabouts, words};

impl CampaignView<'_> {
    pub(crate) fn scene_house(&self, house: Side, bill: &Bill) -> SceneHouse {
        let (board, state) = (self.board(), &self.board()[house]);
        let StandingOrders { withdrawal, battles, rerolls, ransom, offers, interception, help, shelter, .. } =
            state.standing;
        let leave =
            board.setup.sides().filter(|&to| state.standing.gives_leave(to)).map(|to| board.house_id(to)).collect();
        let gifts = self.gifts().filter(|_| self.viewer == Some(house));
        SceneHouse {
            id: board.house_id(house),
            treasury: state.treasury,
            debt: state.debt,
            task: self.task_of(house).map(|task| task.kind),
            name: board.setup[house].name.clone(),
            progress: board.setup.tasks.iter().map(|task| victory::progress(board, house, task.kind)).collect(),
            held: board.setup.tasks.iter().map(|task| state.held[task.kind as usize]).collect(),
            seat: conquest::seat(board, house).map(|seat| board.map()[seat].id.clone()),
            revenue: board.revenue(house),
            incomes: incomes(board, house),
            debt_limit: money::debt_limit(board, house),
            dues: bill.total(),
            muster: muster::can_raise(board, house),
            demoralised: state.demoralised,
            has_forfeited: state.has_forfeited,
            resting: state.resting,
            resigned: state.resigned,
            family: board.family(house).map(|person| scene_person(board, person)).collect(),
            allies: board.allies(house).map(|alliance| scene_ally(board, alliance)).collect(),
            prestige: victory::prestige(board, house),
            prestige_items: victory::prestige_items(board, house).collect(),
            standing: SceneStanding {
                leave,
                withdrawal,
                battles,
                rerolls,
                ransom,
                offers,
                interception,
                help,
                shelter,
            },
            regard: court::regard(board, house),
            strength: court::strength(board, house),
            cards: state.cards,
            hand: self.scene_hand(house),
            gifts: gifts
                .map(|gift| SceneGift { elector: board.setup[gift.elector].id.clone(), marks: gift.marks })
                .collect(),
        }
    }
}

pub(crate) fn incomes(board: &Board, house: Side) -> Vec<SceneIncome> {
    let of_fief = |fief| {
        let (fortress, brings) = (&board.map()[fief], board.fief_revenue(fief));
        let cut = (brings != fortress.revenue).then(|| words::scene::HALVED.into());
        SceneIncome { fortress: Some(fortress.id.clone()), name: fortress.name.clone(), brings, cut }
    };
    let of_ally = |alliance| {
        let brings = board.ally_revenue(alliance);
        let cut = (brings != board.brings(alliance)).then(|| words::scene::LAST_YEAR.into());
        SceneIncome { fortress: None, name: sentence(board.ally_name(alliance)), brings, cut }
    };
    let name = || words::character::strength(board.rules(), Strength::Silver).0.into();
    let mines = board.mines(house).map(|brings| SceneIncome { fortress: None, name: name(), brings, cut: None });
    board.fiefs(house).map(of_fief).chain(board.allies(house).map(of_ally)).chain(mines).collect()
}

fn scene_ally(board: &Board, alliance: &Alliance) -> SceneAlly {
    SceneAlly {
        name: sentence(board.ally_name(alliance)),
        by: match alliance.card().map(|card| &board.setup[card].kind) {
            Some(CardKind::Marriage { .. }) => Tie::Marriage,
            Some(CardKind::Post { .. }) => Tie::Post,
            Some(CardKind::Feud { .. }) => Tie::Feud,
            None => Tie::Match,
        },
        seat: board.seat(alliance).map(|seat| board.map()[seat].id.clone()),
        brings: board.brings(alliance),
        until: alliance.until,
        terms: words::scene::ally(board, alliance),
    }
}

pub(crate) fn scene_person(board: &Board, id: PersonId) -> ScenePerson {
    let (person, is_alive) = (board[id], board[id].whereabouts != Whereabouts::Dead);
    let (whereabouts, army, captor) = match person.whereabouts {
        Whereabouts::Home => (WhereaboutsKind::Home, None, None),
        Whereabouts::Army(army) => (WhereaboutsKind::Army, Some(board.army_id(army)), None),
        Whereabouts::Captive(captor) => (WhereaboutsKind::Captive, None, Some(board.house_id(captor))),
        Whereabouts::Dead => (WhereaboutsKind::Dead, None, None),
    };
    let church = church_track(board, person.vocation);
    ScenePerson {
        id: board.person_id(id),
        name: sentence(board.person_name(id)),
        kind: match (person.origin, person.sex) {
            (Origin::Born(_), Sex::Prince) => PersonKind::Prince,
            (Origin::Born(_), Sex::Princess) => PersonKind::Princess,
            (Origin::SonInLaw(_), _) => PersonKind::SonInLaw,
            (Origin::Cousin(_), _) => PersonKind::Cousin,
        },
        sex: person.sex,
        whereabouts,
        army,
        captor,
        married: person.married,
        may_marry: is_alive && person.may_marry(),
        may_command: is_alive && person.may_command(board.date.year),
        status: words::scene::status(board, id, church.as_ref()),
        church,
        character: court::scene_character(board, id),
        binds: succession::alliance_of(board, id).map(|alliance| board.ally_name(&alliance)),
    }
}

fn church_track(board: &Board, vocation: Vocation) -> Option<SceneChurch> {
    let (stage, months, post) = match vocation {
        Vocation::Lay => return None,
        Vocation::Student(until) => {
            let months = months_trained(board, until);
            (if months < TRAINING_MONTHS / 2 { ChurchStage::Monastery } else { ChurchStage::University }, months, None)
        }
        Vocation::Trained => (ChurchStage::Trained, TRAINING_MONTHS, None),
        Vocation::Post(card) => (ChurchStage::Post, TRAINING_MONTHS, Some(board.setup[card].name.clone())),
    };
    Some(SceneChurch { stage, months, post })
}

fn months_trained(board: &Board, until: Date) -> u8 {
    (0..=TRAINING_MONTHS).find(|&left| board.date.after(left) == until).map_or(0, |left| TRAINING_MONTHS - left)
}
