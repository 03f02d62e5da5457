//! Small random battles, and players who are keen to come to blows.

use std::sync::Arc;

use michaelmas_battle::combat::strength::Split;
use michaelmas_battle::geometry::{Facing, Inches};
use michaelmas_battle::state::ids::{SIDES, UnitId, enemy_of};
use michaelmas_battle::state::order::{Action, Order};
use michaelmas_battle::state::profile::{Arm, Grade, Missile, Profile, Rank};
use michaelmas_battle::state::setup::{GroundKind, Setup};
use michaelmas_battle::{Battle, Question};
use michaelmas_dice::{BotRng, Die};
use michaelmas_game::Side;
use rand::RngExt;

use crate::support::{BLUE, FOOT, RED, field};

fn pick<T: Copy>(dice: &mut BotRng, among: &[T]) -> T {
    among[dice.random_range(0..among.len())]
}

fn any_profile(dice: &mut BotRng) -> Profile {
    let [attack, armour, morale, discipline] = [(); 4].map(|()| pick(dice, &[Die::D4, Die::D6, Die::D8]));
    let (grade, arm) =
        (pick(dice, &[Grade::Poor, Grade::Trained, Grade::Skilled]), pick(dice, &[Arm::Foot, Arm::Cavalry]));
    let missile = dice.random_bool(0.2).then_some(Missile::Bow);
    Profile { attack, armour, morale, discipline, grade, arm, missile, ..FOOT }
}

/// Two to four units within a charge or two of each other, some of them near the table's edge.
pub(super) fn any(dice: &mut BotRng, full: bool) -> Arc<Setup> {
    loop {
        let middle = (24.0, pick(dice, &[24.0, 24.0, 11.0]));
        let mut skirmish = field();
        for place in 0..pick(dice, &[2, 3, 3, 4, 4, 4]) {
            let side = SIDES.get(place).copied().unwrap_or_else(|| pick(dice, &SIDES));
            let (facing, away) = (if side == RED { 0 } else { 180 }, dice.random_range(1.0..4.0));
            let facing = facing + pick(dice, &[0, 0, 0, 0, 90, 180, 270]);
            let ahead = Facing::new(facing).forward();
            let aside = dice.random_range(-4.0..4.0);
            let front = (middle.0 - ahead.x * away + ahead.y * aside, middle.1 - ahead.y * away - ahead.x * aside);
            let bases = dice.random_range(1..=8);
            skirmish = skirmish.unit(side, &format!("unit{place}"), any_profile(dice), bases, front);
            skirmish = skirmish.formed(facing, dice.random_range(bases.div_ceil(3)..=bases.min(5)));
            if dice.random_bool(0.5) {
                skirmish =
                    skirmish.led_by(&format!("leader{place}"), pick(dice, &[Rank::Noble, Rank::Noble, Rank::General]));
            }
        }
        if dice.random_bool(0.4) {
            let kind = pick(dice, &[GroundKind::Hill, GroundKind::Wood]);
            skirmish = skirmish.ground("ground", kind, [18.0, middle.1, 30.0, middle.1 + 6.0]);
        }
        let mut setup = skirmish.noble(pick(dice, &SIDES), "rider", (16.0, middle.1)).0;
        (setup.first, setup.rounds, setup.morale_zero_holds) =
            (Some(pick(dice, &[RED, BLUE])), 3, dice.random_bool(0.2));
        (setup.rules.leader_falls_on, setup.rules.break_percent) = (pick(dice, &[1, 3]), pick(dice, &[50, 99]));
        setup.rules.cavalry_flight = Inches::new(pick(dice, &[5, 8]));
        if full {
            setup.rules = setup.rules.for_game(true);
            for unit in setup.units.iter_mut().filter(|unit| unit.profile.arm == Arm::Foot) {
                unit.profile.pikes = dice.random_bool(0.4);
            }
        }
        if setup.check().is_ok() {
            return setup.into();
        }
    }
}

pub(super) fn order(battle: &Battle, side: Side, question: Question, dice: &mut BotRng) -> Order {
    let board = battle.table();
    match question {
        Question::Deploy => Order::Ready,
        Question::Command => board.yet_to_roll().first().map_or(Order::End, |unit| Order::Activate { unit }),
        Question::Act { unit, .. } => action(battle, side, unit, dice),
        Question::Fight => Order::Fight { unit: board.fights().flatten().next().unwrap() },
        Question::Split { rerolls } => {
            let attack = dice.random_range(0..=rerolls);
            Order::Split(Split { attack, armour: rerolls - attack })
        }
        Question::Reroll { dice: thrown, most } => {
            let showing = board.current_strike().unwrap().scores(thrown).iter().copied();
            Order::Reroll { scores: showing.filter(|_| dice.random_bool(0.4)).take(most.into()).collect() }
        }
        Question::Inspire { .. } => [Order::Inspire, Order::Inspire, Order::Pass][dice.random_range(0..3)].clone(),
        Question::Chase { .. } => [Order::Chase, Order::Hold][dice.random_range(0..2)].clone(),
    }
}

fn action(battle: &Battle, side: Side, unit: UnitId, dice: &mut BotRng) -> Order {
    let enemies = battle.table().army(enemy_of(side));
    let stands = [Action::Shieldwall, Action::Support].into_iter().filter(|_| dice.random_bool(0.2));
    let attacks = enemies.flat_map(|target| [Action::Shoot { target, from: None }, Action::Charge { target }]);
    let mut orders = stands.chain(attacks).chain([Action::Shieldwall]).map(|action| Order::Act { unit, action });
    orders.find(|order| battle.allows(side, order).is_ok()).unwrap_or(Order::Pass)
}
