//! Free movement under strain: small tables crowded with units at every angle, played at random with a taste for
//! charging. Each test checks one kind of trouble wherever it arises, and that it arose.

use std::sync::{Arc, LazyLock};

use michaelmas_battle::geometry::{Facing, Footprint, Inches, Point, Polygon, Vector};
use michaelmas_battle::state::board::Board;
use michaelmas_battle::state::event::{BattleEvent as E, MoveKind, UnitExit};
use michaelmas_battle::state::order::{Action, Order};
use michaelmas_battle::state::profile::Rank;
use michaelmas_battle::state::setup::{Ground, GroundKind, Setup};
use michaelmas_battle::{Bar, Battle, Gait, Question};
use michaelmas_dice::BotRng;
use michaelmas_game::{Awaiting, Chance, Game, View};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::support::*;

pub(crate) fn crowd(seed: u64) -> Setup {
    let mut rng = BotRng::seed_from_u64(seed);
    let mut crowd = field()
        .with(|setup| (setup.table.width, setup.table.depth, setup.rounds) = (Inches::new(30), Inches::new(26), 4));
    let spot = |rng: &mut BotRng| (rng.random_range(1.0..29.0), rng.random_range(1.0..25.0));
    for kind in [GroundKind::River, GroundKind::Ford, GroundKind::Building, GroundKind::Wood, GroundKind::Hill] {
        let (x, y) = spot(&mut rng);
        let corners = (0..6)
            .map(|corner| Point::of(x, y).stepped(Facing::new(corner * 60), Inches::of(rng.random_range(0.5..4.0))));
        let id = format!("{kind:?}").to_lowercase();
        crowd.0.ground.push(Ground { name: id.clone(), id, kind, outline: Polygon(corners.collect()) });
    }
    crowd = crowd.with(|setup| setup.ground.truncate(rng.random_range(0..=5)));
    let mut reinforced = |crowd: Field, side| {
        let (number, bases) = (crowd.0.units.len(), rng.random_range(1..=8));
        let profile = *[FOOT, FOOT, HORSE, BOWS].choose(&mut rng).unwrap();
        let more = crowd.unit(side, &format!("unit-{number}"), profile, bases, spot(&mut rng));
        let facing = if seed.is_multiple_of(3) { rng.random_range(0..4) * 90 } else { rng.random_range(0..360) };
        let more = more.formed(facing, rng.random_range(1..=bases.min(5)));
        if number < 4 { more.led_by(&format!("leader-{number}"), Rank::Noble) } else { more }
    };
    for _ in 0..80 {
        if crowd.0.units.len() < 16 {
            let more = [RED, BLUE].into_iter().fold(crowd.clone(), &mut reinforced);
            crowd = if more.0.check_soundness().is_ok() { more } else { crowd };
        }
    }
    crowd.0
}

/// Each state that awaited a decision, and each event with the board before it.
#[derive(Default)]
struct Seen {
    states: Vec<Battle>,
    events: Vec<(Board, E)>,
}

/// The variable `CROWDS` sets the number of games, for a longer run.
static SEEN: LazyLock<Seen> = LazyLock::new(|| {
    let games = std::env::var("CROWDS").ok().and_then(|games| games.parse().ok()).unwrap_or(40);
    let mut seen = Seen::default();
    (0..games).for_each(|seed| play(seed, &mut seen));
    seen
});

fn play(seed: u64, seen: &mut Seen) {
    let (mut rng, mut events) = (BotRng::seed_from_u64(seed), Vec::new());
    let mut battle = Battle::opening(Arc::new(crowd(seed)));
    let mut replay = battle.clone();
    battle.begin(&mut events);
    loop {
        battle.audit().unwrap_or_else(|fault| panic!("seed {seed}: {fault}, after {events:?}"));
        for event in events.drain(..) {
            let before = replay.board();
            replay.apply(&event);
            seen.events.push((before, event));
        }
        match battle.awaiting() {
            Awaiting::Throw { die, count, .. } => {
                let scores: Vec<_> = (0..count).map(|_| rng.random_range(1..=die.sides())).collect();
                battle.settle(Chance::Throw(&scores), &mut events);
            }
            Awaiting::Decision { side, .. } => {
                let view = battle.view(Some(side));
                let charges: Vec<_> = match view.question() {
                    Some(Question::Act { unit, .. }) => battle
                        .table()
                        .on_table()
                        .map(|it| Order::Act { unit, action: Action::Charge { target: it } })
                        .collect(),
                    _ => Vec::new(),
                };
                let charges: Vec<_> = charges.into_iter().filter(|order| view.allows(order).is_ok()).collect();
                let order = charges
                    .choose(&mut rng)
                    .filter(|_| rng.random_ratio(2, 3))
                    .cloned()
                    .unwrap_or_else(|| view.sample(&mut rng));
                assert_eq!(view.allows(&order), Ok(()), "seed {seed}: {order:?}");
                seen.states.push(battle.clone());
                battle.play(side, &order, &mut events);
            }
            Awaiting::Draw { .. } | Awaiting::Over => return assert!(battle.outcome().is_some()),
        }
    }
}

/// Runs a check on every event, and demands that at least five were of the kind that it looks for.
#[track_caller]
fn wherever(check: impl Fn(&Board, &E) -> bool) {
    let met = SEEN.events.iter().filter(|(board, event)| check(board, event)).count();
    assert!(met >= 5, "the case arose only {met} times");
}

/// The area that two units share, in square inches, by clipping: another method than the engine's.
fn shared_area(one: &Footprint, other: &Footprint) -> f64 {
    let (mut shape, cutter) = (one.corners().to_vec(), other.corners());
    for edge in 0..4 {
        let depth = |spot: Vector| (spot - cutter[edge]).cross(cutter[(edge + 1) % 4] - cutter[edge]);
        let sides = (0..shape.len()).map(|corner| (shape[corner], shape[(corner + 1) % shape.len()]));
        let kept = sides.flat_map(|(from, to)| {
            let cut =
                (depth(from) * depth(to) < 0.0).then(|| from + (to - from) * (depth(from) / (depth(from) - depth(to))));
            (depth(from) >= 0.0).then_some(from).into_iter().chain(cut)
        });
        shape = kept.collect();
    }
    Polygon(shape.into_iter().map(Vector::point).collect()).square_inches()
}

#[test]
fn units_at_any_angle_never_end_on_one_another() {
    wherever(|board, event| match *event {
        E::Moved { unit, to, .. } | E::Charged { unit, to, .. } | E::Fled { unit, to, .. } => {
            let end = board.unit(unit).footprint_at(to);
            assert!(board.others(unit).all(|other| shared_area(&end, &other.footprint) < 0.005), "{event:?}");
            to.facing.degrees() % 90 != 0
        }
        _ => false,
    });
}

#[test]
fn a_unit_in_contact_by_a_corner_alone_still_has_a_base_to_strike_with() {
    wherever(|board, event| {
        let E::FightBegan { units, strikes, .. } = event else { return false };
        let is_whole = units.iter().all(|&unit| { board.unit(unit).foes }.all(|foe| units.contains(&foe)));
        assert!(!is_whole || units.iter().all(|unit| strikes.iter().any(|it| it.unit == *unit)), "{event:?}");
        assert!(strikes.iter().all(|it| (1..=6).contains(&it.strike.dice)));
        let is_corner = |(one, other): (&Footprint, &Footprint)| {
            other.corners().iter().filter(|&&corner| one.covers(corner)).count() == 1
        };
        strikes
            .iter()
            .map(|it| (&board.unit(it.unit).footprint, &board.unit(it.target).footprint))
            .any(|(a, b)| is_corner((a, b)) && is_corner((b, a)))
    });
}

#[test]
fn a_second_charger_on_one_face_ends_square_against_it() {
    wherever(|board, event| {
        let &E::Charged { unit, target, to, .. } = event else { return false };
        let (enemy, end) = (board.unit(target), board.unit(unit).footprint_at(to));
        let face = enemy.footprint.face_opposite(board.unit(unit).footprint.centre);
        assert!(
            enemy.is_fleeing()
                || (end.touches(&enemy.footprint) && to.facing == enemy.place.facing.turned(face.degrees() + 180))
        );
        board.contacts.iter().any(|contact| contact.enemy == target && contact.face == face)
    });
}

#[test]
fn a_charge_is_refused_for_want_of_room_only_where_there_is_none() {
    wherever(|board, event| {
        let &E::Activated { unit } = event else { return false };
        let hemmed = board
            .enemies_of(board.unit(unit).side)
            .filter(|it| board.plan_charge(unit, it.id) == Err(Bar::NoRoom(it.id)));
        let checked = hemmed.inspect(|target| {
            let (own, face) =
                (board.unit(unit).footprint, target.footprint.face_opposite(board.unit(unit).footprint.centre));
            let (outward, span) = (
                target.footprint.outward(face),
                target.footprint.reach_along(target.footprint.outward(face).right()) + own.half_width,
            );
            let middle = target.footprint.centre + outward * (target.footprint.reach_along(outward) + own.half_depth);
            let at = |step: i32| Footprint {
                centre: middle + outward.right() * (span * f64::from(step) / 50.0),
                forward: -outward,
                ..own
            };
            assert!(
                (-50..=50).all(|step| board.check_room(unit, &at(step)).is_err()),
                "{unit:?} had room against {:?}",
                target.id
            );
        });
        checked.count() > 0
    });
}

#[test]
fn losses_in_a_fight_of_many_leave_only_real_contacts() {
    wherever(|board, event| {
        let E::FightDecided { .. } = event else { return false };
        assert!(board.contacts.iter().all(|contact| board.distance(contact.unit, contact.enemy) < Inches::of(0.002)));
        board
            .combat
            .as_ref()
            .is_some_and(|combat| combat.units.size() > 2 && combat.wounds(board).iter().any(|&wounds| wounds > 1))
    });
    wherever(|_, event| matches!(event, E::Moved { how: MoveKind::ClosedUp, .. }));
    wherever(|_, event| matches!(event, E::Disengaged { .. }));
}

#[test]
fn a_flight_goes_its_whole_way_through_friends_or_ends_the_unit() {
    wherever(|board, event| {
        let &E::Fled { unit, score, from, to, heading } = event else { return false };
        let (fleeing, least) =
            (board.unit(unit), board.rules().flight(board.unit(unit).profile.arm) + Inches::new(score.into()));
        assert!(from == to || from.at.distance(to.at).tidy() >= least);
        assert!(board.terrain().is_passable(from.at.vector(), to.at.vector()));
        let passes =
            |friend: &Footprint| fleeing.footprint.runs_into(heading.forward(), least.microns(), friend).is_some();
        board.units_of(fleeing.side).any(|friend| friend.id != unit && passes(&friend.footprint))
    });
    wherever(|_, event| matches!(event, E::UnitLeft { how: UnitExit::FledTable, .. }));
    wherever(|board, event| match *event {
        E::Fled { unit, from, to, .. } => from == to && board.unit(unit).foes.size() <= 1,
        _ => false,
    });
}

#[test]
fn a_rash_move_with_the_way_blocked_stops_short_and_keeps_its_distance() {
    wherever(|board, event| {
        let &E::Moved { unit, how: MoveKind::Rash | MoveKind::FellShort | MoveKind::Chase, from, to } = event else {
            return false;
        };
        let (mover, gone) = (board.unit(unit), from.at.distance(to.at).tidy());
        for enemy in board.enemies_of(mover.side) {
            let least = board.distance(unit, enemy.id).min(Inches::new(1)) - Inches::of(0.001);
            assert!(mover.footprint_at(to).distance(&enemy.footprint) >= least, "{event:?}");
        }
        let is_rash = matches!(event, E::Moved { how: MoveKind::Rash, .. });
        assert!(!is_rash || gone <= mover.full_move());
        is_rash && gone < mover.full_move() / 2
    });
}

#[test]
fn listing_agrees_with_checking() {
    for battle in SEEN.states.iter().step_by(5) {
        let (board, (side, question)) = (battle.table(), battle.question().unwrap());
        let legal = battle.view(Some(side)).legal();
        let actor = if let Question::Act { unit, .. } = question { unit } else { board.on_table().first().unwrap() };
        let plain = [Action::Regroup, Action::Support, Action::Shieldwall, Action::Feign]
            .map(|action| Order::Act { unit: actor, action });
        let named = board.units.iter().map(|unit| unit.id).flat_map(|unit| {
            let aimed = [Action::Charge { target: unit }, Action::Shoot { target: unit, from: None }]
                .map(|action| Order::Act { unit: actor, action });
            board
                .leaders
                .iter()
                .map(move |it| Order::Join { leader: it.id, unit })
                .chain(aimed)
                .chain([Order::Activate { unit }])
        });
        for order in named.chain(plain).chain([Order::End, Order::Inspire, Order::Chase, Order::Hold]) {
            assert_eq!(battle.allows(side, &order).is_ok(), legal.contains(&order), "{order:?} at {question:?}");
        }
    }
}

#[test]
fn the_farthest_advance_leaves_no_legal_one_beyond_it() {
    wherever(|board, event| {
        let &E::StoodStill { unit } = event else { return false };
        let (mover, farthest) = (board.unit(unit), board.farthest_advance(unit, Inches::new(100), Gait::Full));
        let mut beyond = (1..=40).map(|step| farthest + Inches::of(0.2) * step);
        assert_eq!(
            beyond.find(|&it| board.plan_move(unit, mover.place.advanced(it), Gait::Full).is_ok()),
            None,
            "{farthest}"
        );
        farthest < mover.full_move()
    });
}

#[test]
fn the_farthest_forced_march_is_exact_past_a_corner_at_any_angle() {
    let mut cut_short = 0;
    for degrees in (0..180).step_by(3) {
        let armies = field().red("horse", HORSE, 3, (20.0, 5.0)).blue("foe", FOOT, 4, (31.0, 18.0)).formed(degrees, 4);
        let script = armies.play("");
        let (board, horse) = (script.game.table(), script.unit("horse"));
        let farthest = board.farthest_advance(horse.id, Inches::new(100), Gait::March);
        assert!(
            board.plan_move(horse.id, horse.place.advanced(farthest + Inches::of(0.02)), Gait::March).is_err(),
            "{degrees}"
        );
        cut_short += usize::from(farthest < Inches::new(16));
    }
    assert!((5..55).contains(&cut_short), "{cut_short}");
}

/// Every tenth state, for tests of other things than movement.
pub(crate) fn states() -> impl Iterator<Item = &'static Battle> {
    every_state().step_by(10)
}

pub(crate) fn every_state() -> impl Iterator<Item = &'static Battle> {
    SEEN.states.iter()
}
