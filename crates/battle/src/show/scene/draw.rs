//! Builds the scene from a battle.

use super::draw_fight::fight;
use super::{
    AimKind, BattlePhase, BattleScene, SceneActing, SceneAim, SceneContact, SceneGoneUnit, SceneGround, SceneLeader,
    SceneProgress, SceneResult, SceneSide, SceneUnit,
};
use crate::combat::CombatPending;
use crate::geometry::{Footprint, Point, Polygon, Vector};
use crate::show::dangers::Dangers;
use crate::show::lots::shock_of_fight;
use crate::state::battle::Battle;
use crate::state::board::{Board, Leader, Unit};
use crate::state::event::DisciplineTest;
use crate::state::ids::{LeaderId, SIDES, UnitId};
use crate::state::pending::{Pending, Question};
use crate::state::setup::{Aim, GroundKind, Post};
use crate::words;

pub(crate) fn draw(battle: &Battle) -> BattleScene {
    let (board, setup) = (&battle.board, battle.setup());
    let full = board.rules().is_full();
    let side_id = |side| setup.side(side).id.clone();
    let gone = board.units.iter().filter_map(|unit| {
        let start = setup.unit(unit.id);
        unit.exit.map(|how| SceneGoneUnit {
            id: start.id.clone(),
            side: side_id(unit.side),
            index: unit.id.0,
            name: start.name.clone(),
            kind: start.kind.clone(),
            starting_bases: start.formation.bases,
            how,
        })
    });
    let ground = setup.ground.iter().zip(0..=u8::MAX).map(|(ground, index)| SceneGround {
        id: ground.id.clone(),
        index,
        name: ground.name.clone(),
        kind: ground.kind,
        outline: ground.outline.clone(),
        effect: ground.kind.effect(board.rules()),
        target: board.buildings().contains(&index),
        burnt: board.is_burnt(index),
    });
    BattleScene {
        name: setup.name.clone(),
        table: setup.table,
        round: board.round,
        rounds: setup.rounds,
        phase: board.phase,
        active: side_id(board.active),
        sides: SIDES.map(|it| side(board, it)).into(),
        units: board.each(board.on_table()).map(|it| unit(board, it)).collect(),
        gone: gone.collect(),
        reserves: super::reserves::reserves(board),
        leaders: board.leaders.iter().map(|it| leader(board, it)).collect(),
        ground: ground.collect(),
        aim: aim(board),
        acting: acting(battle),
        fights: board.fights().map(|fight| fight.map(|unit| board.id(unit).to_owned()).collect()).collect(),
        shocks: board.fights().filter(|_| full).map(|fight| shock_of_fight(board, fight)).collect(),
        full,
        fight: board.combat.as_ref().map(|combat| fight(battle, combat)),
        result: board.verdict.map(|it| SceneResult {
            winner: it.winner.map(side_id),
            by: it.by,
            text: words::verdict(board, it),
        }),
    }
}

pub(crate) fn corners(footprint: &Footprint) -> [Point; 4] {
    footprint.corners().map(Vector::point)
}

fn leader_id(board: &Board, leader: LeaderId) -> String {
    board.setup().leader(leader).id.clone()
}

fn side(board: &Board, side: michaelmas_game::Side) -> SceneSide {
    let (setup, own) = (board.setup(), board.setup().side(side));
    SceneSide {
        id: own.id.clone(),
        name: own.name.clone(),
        bases: board.starting_bases(side),
        lost: board.bases_lost(side),
        breaks_at: board.breaks_at(side),
        zone: own.zone.clone(),
        standing: board.standing[side.index()],
        aim: setup.aim_of(side),
        progress: board.progress(side).map(|(has, needs)| SceneProgress { has, needs, what: setup.aim.counts() }),
    }
}

fn unit(board: &Board, unit: &Unit) -> SceneUnit {
    let (setup, start) = (board.setup(), board.setup().unit(unit.id));
    let contact = |foe| Some(SceneContact { enemy: board.id(foe).to_owned(), face: board.faces(unit.id, foe)?.0 });
    let under = setup
        .ground
        .iter()
        .filter(|ground| ground.kind != GroundKind::River && ground.outline.contains(unit.footprint.centre));
    SceneUnit {
        id: start.id.clone(),
        side: setup.side(unit.side).id.clone(),
        bases: unit.formation.bases,
        wounds: unit.spare,
        engaged: unit.is_engaged(),
        fleeing: unit.is_fleeing(),
        corners: corners(&unit.footprint),
        index: unit.id.0,
        name: start.name.clone(),
        kind: start.kind.clone(),
        points: start.points,
        profile: unit.profile,
        starting_bases: start.formation.bases,
        width: unit.formation.width,
        ranks: unit.formation.ranks(),
        centre: unit.place.at,
        facing: unit.place.facing,
        base_centres: unit.formation.each_base(unit.footprint).map(|(base, _)| base.centre.point()).collect(),
        full_move: unit.full_move(),
        range: unit.profile.missile.map(|missile| board.rules().range(missile)),
        must_roll: board.phase == BattlePhase::Action && board.yet_to_roll().has(unit.id),
        activated: unit.this_turn.activated,
        charged: unit.this_turn.charged,
        shieldwall: unit.shieldwall,
        supporting: unit.supporting,
        heading: unit.heading,
        leader: unit.leader.map(|leader| leader_id(board, leader)),
        contacts: unit.foes.filter_map(contact).collect(),
        ground: under.map(|ground| ground.kind).collect(),
        small: board.rules().is_small(unit.formation.bases),
        backed: board.nerve(unit.id).backed,
        pins: board.ground_pinned_by(unit).as_ref().map(corners),
        dangers: Dangers::of(board, unit.id),
    }
}

fn leader(board: &Board, leader: &Leader) -> SceneLeader {
    let is_his_phase =
        leader.side == board.active && matches!(board.phase, BattlePhase::Action | BattlePhase::Deployment);
    SceneLeader {
        id: leader_id(board, leader.id),
        side: board.setup().side(leader.side).id.clone(),
        index: leader.id.0,
        name: board.setup().leader(leader.id).name.clone(),
        rank: leader.rank,
        at: leader.is_on_table().then(|| board.leader_at(leader.id)),
        unit: if let Post::With(unit) = leader.post { Some(board.id(unit).to_owned()) } else { None },
        gone: leader.exit,
        may_move: is_his_phase
            && !leader.in_reserve
            && (board.round == 0 || board.check_leader_free(leader.id).is_ok()),
        may_inspire: leader.is_on_table() && !leader.inspired,
        inspire_range: board.rules().inspire_range(leader.rank),
    }
}

fn aim(board: &Board) -> SceneAim {
    let middle = board.setup().table.middle();
    let aim = &board.setup().aim;
    let (kind, area, edge) = match aim {
        Aim::Pitched { radius, .. } => (AimKind::Pitched, Some(Polygon::circle(middle, *radius)), None),
        Aim::CaptureLeaders { .. } => (AimKind::CaptureLeaders, None, None),
        Aim::Hold { area, .. } => (AimKind::Hold, Some(area.clone()), None),
        Aim::Burn { .. } => (AimKind::Burn, None, None),
        Aim::Crossing { area, .. } => (AimKind::Crossing, Some(area.clone()), None),
        Aim::Escape { edge, .. } => (AimKind::Escape, None, Some(*edge)),
    };
    SceneAim { kind, name: aim.name().into(), area, edge }
}

fn acting(battle: &Battle) -> Option<SceneActing> {
    let board = &battle.board;
    let about = |unit: UnitId, target: Option<UnitId>| SceneActing {
        unit: board.id(unit).to_owned(),
        target: target.map(|target| board.id(target).to_owned()),
        test: None,
        score: None,
        allows: None,
        inspirer: None,
        obeys: None,
        catches: None,
    };
    let rolled = |unit, test, score, may_inspire: bool| SceneActing {
        test: Some(test),
        score: Some(score),
        inspirer: board.inspirer(unit).filter(|_| may_inspire).map(|leader| leader_id(board, leader)),
        obeys: may_inspire.then(|| board.chance_to_obey(unit, test)),
        ..about(unit, None)
    };
    Some(match (battle.question().map(|(_, question)| question), *battle.steps.last()?) {
        (Some(Question::Act { unit, score, allows, may_inspire }), _) => {
            SceneActing { allows: Some(allows), ..rolled(unit, DisciplineTest::Activation, score, may_inspire) }
        }
        (Some(Question::Inspire { unit, test, score }), _) => rolled(unit, test, score, true),
        (Some(Question::Chase { unit, target }), _) => SceneActing {
            obeys: Some(board.chance_to_obey(unit, DisciplineTest::Restraint)),
            catches: Some(board.chance_to_catch(unit, target)),
            ..about(unit, Some(target))
        },
        (_, Pending::ChargeRoll { unit, target } | Pending::Combat(CombatPending::ChaseRoll { unit, target })) => {
            about(unit, Some(target))
        }
        (_, Pending::Combat(CombatPending::Discipline { unit, test, .. })) => {
            SceneActing { test: Some(test), ..about(unit, None) }
        }
        (
            _,
            Pending::TorchRoll { unit, .. }
            | Pending::Combat(
                CombatPending::Morale { unit, .. } | CombatPending::Nerve { unit, .. } | CombatPending::Flight { unit },
            ),
        ) => about(unit, None),
        _ => return None,
    })
}
