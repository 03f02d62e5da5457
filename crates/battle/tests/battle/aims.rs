use michaelmas_battle::Battle;
use michaelmas_battle::geometry::Inches;
use michaelmas_battle::state::event::UnitExit;
use michaelmas_battle::state::numbers::Rules;
use michaelmas_battle::state::setup::{Aim, Edge, GroundKind};
use michaelmas_game::testing::Script;
use michaelmas_game::{Game, Side};

use crate::support::*;

fn lasting(rounds: u8, aim: Aim) -> Field {
    field().with(|setup| (setup.rounds, setup.aim, setup.rules) = (rounds, aim, Rules::default()))
}

fn result(battle: &Script<Battle>) -> Option<(Option<Side>, &'static str)> {
    battle.game.outcome().map(|outcome| (outcome.winner, outcome.by.into()))
}

#[test]
fn b30_an_army_breaks_when_more_than_half_its_bases_are_lost() {
    let shot = |scores| {
        let armies = lasting(5, Aim::default()).red("bows", BOWS, 6, (20.0, 10.0)).blue("foe", FOOT, 4, (20.0, 18.0));
        armies.play(&format!("activate bows; roll 2; shoot bows foe; roll {scores}"))
    };
    assert_eq!(result(&shot("6 6 6 6 6 1")), None);
    assert_eq!(result(&shot("6 6 6 6 6 6")), Some((Some(RED), "army-broken")));
    let aftermath = shot("6 6 6 6 6 1").game.aftermath();
    assert_eq!((aftermath.bases_lost, aftermath.units[1].wounds_lost, aftermath.broken), ([0, 2], 5, [false; 2]));
}

#[test]
fn b30_when_both_armies_break_the_battle_is_drawn() {
    let armies = lasting(5, Aim::default())
        .red("spears", FOOT, 1, (20.0, 10.0))
        .wounded()
        .blue("foe", FOOT, 1, (20.0, 14.0))
        .wounded();
    let battle = armies.play("activate spears; roll 2; charge spears foe; roll 1; end; split 0 1; roll 6; roll 6");
    assert_eq!(result(&battle), Some((None, "army-broken")));
}

#[test]
fn b30_after_the_last_round_the_middle_decides_and_then_the_share_of_losses() {
    let ended = |y, first_turn| {
        let mut battle = lasting(1, Aim::default())
            .red("bows", BOWS, 2, (24.0, 14.0))
            .blue("foe", FOOT, 4, (30.0, y))
            .play(first_turn);
        result(battle.stand_all().stand_all())
    };
    let volley = "activate bows; roll 2; shoot bows foe; roll 6 6";
    assert_eq!(ended(24.0, volley), Some((Some(BLUE), "aim")));
    assert_eq!(ended(17.0, volley), Some((Some(RED), "losses")));
    assert_eq!(ended(17.0, ""), Some((None, "losses")));
}

#[test]
fn a_side_may_resign_in_the_others_turn() {
    let armies = field().red("spears", FOOT, 4, (20.0, 10.0)).blue("foe", FOOT, 4, (20.0, 30.0));
    assert_eq!(result(&armies.play("activate spears; as blues resign")), Some((Some(RED), "resignation")));
}

#[test]
fn b29_taking_the_enemys_leader_wins_at_once() {
    let armies = lasting(5, Aim::CaptureLeaders { needed: [1, 1] }).red("spears", FOOT, 4, (20.0, 10.0)).blue(
        "foe",
        FOOT,
        4,
        (40.0, 40.0),
    );
    let battle = armies
        .noble(RED, "odo", (5.0, 5.0))
        .noble(BLUE, "earl", (20.0, 13.5))
        .play("activate spears; roll 2; advance spears 4");
    assert_eq!(result(&battle), Some((Some(RED), "aim")));
}

#[test]
fn b29_a_feature_scores_at_the_end_of_each_round_that_counts() {
    let aim =
        Aim::Hold { name: "the hill".into(), area: rectangle([15.0, 5.0, 25.0, 15.0]), from_round: 2, needed: [2, 3] };
    let mut battle = lasting(5, aim).red("spears", FOOT, 4, (20.0, 10.0)).blue("foe", FOOT, 4, (20.0, 30.0)).play("");
    let mut round = || result(battle.stand_all().stand_all());
    assert_eq!([round(), round(), round()], [None, None, Some((Some(RED), "aim"))]);
}

#[test]
fn b29_raiders_burn_a_building_that_is_near_and_unguarded() {
    let aim = Aim::Burn {
        raider: RED,
        buildings: vec![0],
        needed: 1,
        reach: Inches::new(1),
        guard: Inches::new(3),
        takes_on: 3,
    };
    let raid = |own, theirs| {
        let armies = lasting(1, aim.clone()).red("spears", FOOT, 4, (20.0, own)).blue("foe", FOOT, 4, (20.0, theirs));
        armies.ground("mill", GroundKind::Building, [18.0, 11.0, 22.0, 13.0]).play("activate spears; roll 2")
    };
    assert_eq!(
        raid(9.5, 30.0).refusal("burn spears mill").message,
        "the mill is 1.5\" away; the spears must be within 1\" (B29)"
    );
    assert_eq!(raid(10.0, 15.0).refusal("burn spears mill").message, "the foe guard the mill (B29)");
    assert_eq!(result(raid(10.0, 30.0).play("burn spears mill; roll 3")), Some((Some(RED), "aim")));
    assert_eq!(result(raid(10.0, 30.0).play("burn spears mill; roll 2; end").stand_all()), Some((Some(BLUE), "aim")));
}

#[test]
fn b29_a_crossing_counts_only_as_a_round_ends() {
    let aim = Aim::Crossing {
        attacker: RED,
        name: "the far bank".into(),
        area: rectangle([0.0, 12.0, 48.0, 48.0]),
        percent: 50,
    };
    let mut battle = lasting(3, aim).red("spears", FOOT, 4, (20.0, 10.0)).blue("foe", FOOT, 4, (20.0, 30.0)).play("");
    assert_eq!(result(battle.play("activate spears; roll 2; advance spears; end")), None);
    assert_eq!(result(battle.stand_all()), Some((Some(RED), "aim")));
}

#[test]
fn b29_units_that_escape_are_not_lost() {
    let armies =
        lasting(3, Aim::Escape { runner: RED, edge: Edge::Top, percent: 100 }).blue("foe", FOOT, 4, (20.0, 20.0));
    let mut battle = armies
        .red("van", FOOT, 5, (10.0, 44.0))
        .red("rear", FOOT, 1, (30.0, 43.9))
        .play("activate van; roll 2; leave van");
    assert_eq!(
        (battle.unit("van").exit, battle.game.table().bases_lost(RED), result(&battle)),
        (Some(UnitExit::Escaped), 0, None)
    );
    assert_eq!(battle.play("activate rear; roll 2").barred_by("leave rear"), "B29");
    battle.play("advance rear; end").stand_all().play("activate rear; roll 2; leave rear");
    assert_eq!(result(&battle), Some((Some(RED), "aim")));
}

#[test]
fn b29_each_side_with_a_zone_may_rearrange_its_army_before_the_lot() {
    let armies = field().red("spears", FOOT, 4, (20.0, 10.0)).red("bows", BOWS, 2, (30.0, 10.0)).blue(
        "foe",
        FOOT,
        4,
        (20.0, 40.0),
    );
    let zones = [[0.0, 0.0, 48.0, 12.0], [0.0, 36.0, 48.0, 48.0]].map(|zone| Some(rectangle(zone)));
    let zoned = armies.noble(RED, "odo", (2.0, 2.0)).with(|setup| [setup.sides[0].zone, setup.sides[1].zone] = zones);
    let mut battle = zoned.with(|setup| setup.first = None).play("");
    assert_eq!(
        [
            battle.barred_by("place spears 10 11.9"),
            battle.barred_by("place spears 30 10"),
            battle.barred_by("place odo 5 20")
        ],
        ["B29"; 3]
    );
    assert_eq!(battle.play("place spears 40 5 20 2; place odo 3 3; join odo spears; ready").awaited(), "blues deploy");
    assert_eq!(battle.play("pass").awaited(), "first-turn");
    assert_eq!((battle.unit("spears").formation.width, battle.unit("spears").leader.is_some()), (2, true));
}
