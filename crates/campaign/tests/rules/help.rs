//! C36: battles of several armies.

use michaelmas_campaign::Month::*;
use michaelmas_campaign::*;
use michaelmas_game::Side;
use serde_json::json;

use crate::driver::*;
use crate::fixture::*;

/// `reds-1` has attacked `blues-1` at Market, which has stood. `reds-2` has 100 knights, and has done as it is told.
fn attacked(setup: Setup, second: &str, blues: &str) -> Played {
    let mut game = start(setup);
    game.play(&format!("raise redburg {HOST} with red1; raise redburg knights 100 with red2 red3; end"));
    game.play(&format!("{blues}; standing interception never")).turn(May, REDS);
    game.play(&format!("march reds-1 middle; {second}; attack reds-1 blues-1; pass"));
    game
}

/// Both second armies have joined: the reds' from the middle, and the blues' from the east.
fn joint() -> Played {
    let blues = "raise market knights 200 pikemen 500 with blue1; raise blueburg knights 100 with blue2";
    let mut game = attacked(war(), "march reds-2 middle", blues);
    game.play("accept; accept");
    game
}

/// The armies that are asked, if each answers so.
fn asked(game: &mut Played, answer: &str) -> Vec<String> {
    let mut armies = Vec::new();
    while let Some((_, Question::Help { army })) = game.question() {
        armies.push(game.play(answer).board().army_id(army));
    }
    armies
}

#[test]
fn c36_help_comes_on_in_the_second_round_or_from_the_next_area_in_the_third_with_one_commander() {
    let game = joint();
    let field = game.board().engagement.as_ref().unwrap().field.clone().unwrap();
    let late: Vec<_> =
        field.reserves.iter().map(|it| (it.name.as_str(), it.side, it.round, it.leaders.len())).collect();
    assert_eq!(late, [("the Reds' 2nd army", Side(0), 2, 1), ("the Blues' 2nd army", Side(1), 3, 1)]);
    assert!(game.area_of("blues-2") == "middle" && game.army("blues-2").unwrap().acted);
}

#[test]
fn c36_an_army_helps_only_if_it_is_near_has_its_action_left_and_is_no_escort() {
    for (second, blues, expected) in [
        ("", "raise blueburg knights 51", "reds-2 blues-2"),
        ("march reds-2 middle; marry reds-2 heiress red2", "raise market knights 50", ""),
        ("standing help never", "raise abbey knights 100", ""),
        ("sail reds-2 haven", "reserve abbey knights 100", "blues-2"),
    ] {
        let mut game = attacked(war(), second, &format!("raise market knights 200 with blue1; {blues} with blue2"));
        assert_eq!(asked(&mut game, "pass").join(" "), expected, "{second}; {blues}");
    }
}

#[test]
fn c36_a_reserve_helps_only_in_an_area_of_its_house() {
    let blues = "raise blueburg knights 200 with blue1; reserve blueburg knights 100 with blue2";
    let mut game = face_to_face(full(setup()), "knights 100 with red1", &blues["raise blueburg ".len()..], June);
    assert_eq!(game.play("attack reds-1 blues-1; pass").question(), Some((REDS, Question::Method)));
}

#[test]
fn c36_no_more_join_a_side_than_the_rules_allow() {
    let blues =
        "raise market knights 99 with blue1; raise market knights 99 with blue2; raise market knights 99 with blue3";
    for (most, expected) in [(2, "reds-2 blues-2 blues-3"), (1, "reds-2 blues-2")] {
        let mut setup = war();
        setup.rules.help.as_mut().unwrap().armies = most;
        assert_eq!(asked(&mut attacked(setup, "", blues), "accept").join(" "), expected);
    }
}

#[test]
fn c36_a_house_joined_by_a_match_helps_unless_it_has_a_truce_with_the_enemy() {
    let matched = "propose greens-1 green1 bluea; accept";
    for (dealings, helps) in [("", false), (matched, true), (&format!("{matched}; truce reds; accept"), false)] {
        let mut game = start(war_of_three(&["bridge"]));
        game.play(&format!("raise redburg {HOST} with red1; end; raise market knights 400 with blue1; end"));
        game.play("raise bridge knights 200 with green1").turn(May, GREENS).play(dealings).turn(June, REDS);
        game.pass_until(|game| game.question() == Some((REDS, Question::Turn))).play("march reds-1 middle");
        game.pass_until(|game| game.question() == Some((REDS, Question::Turn))).play("attack reds-1 blues-1; pass");
        assert_eq!(asked(&mut game, "accept"), Vec::from_iter(helps.then_some("greens-1")));
        if helps {
            // Only the two houses are asked, and the captive is the first house's.
            game.fight("blues", [1, 0], "captured red1");
            assert_eq!(game.person("red1").whereabouts, Whereabouts::Captive(BLUES));
            assert_eq!([BLUES, GREENS].map(|house| game.board()[house].battles_won), [1, 1]);
        }
    }
}

#[test]
fn c36_losses_and_heavy_defeat_are_reckoned_army_by_army_and_all_the_losers_fall_back() {
    let mut game = joint();
    game.fight("reds", [1, 8], "");
    let lost = ["reds-1", "reds-2", "blues-2"].map(|army| game.army(army).unwrap().lost.men());
    assert_eq!((lost, game.army("blues-1"), game.area_of("blues-2")), ([61, 0, 0], None, "east"));
    assert_eq!((game.area_of("reds-2"), game.board()[REDS].battles_won), ("middle", 1));

    let mut game = joint();
    let before = game.worth(REDS);
    game.fight("reds", [0, 14], "dead blue2").next_month();
    assert_eq!((game.worth(REDS) - before, game.person("blue2").whereabouts), (12_500 + 5000, Whereabouts::Dead));

    let mut game = joint();
    game.fight("draw", [1, 1], "");
    assert_eq!(["reds-1", "reds-2", "blues-2"].map(|army| game.area_of(army)), ["west", "west", "middle"]);
}

#[test]
fn c32_a_success_over_a_house_adds_prestige_once_for_each_base_on_the_beaten_side() {
    let mut setup = war();
    (setup.rules.prestige.battle, setup.rules.prestige.base) = (3, 2);
    let mut game =
        attacked(setup, "", "raise market knights 200 pikemen 500 with blue1; raise market knights 100 with blue2");
    let before = rules::victory::prestige(game.board(), REDS);
    game.play("accept; accept").fight("reds", [0, 1], "");
    assert_eq!(rules::victory::prestige(game.board(), REDS) - before, 3 + 2 * (10 + 4));
}

#[test]
fn c36_each_winner_has_a_success_if_all_the_enemy_are_a_fifth_of_its_own_men() {
    for (answer, counts) in [("pass", false), ("accept", true)] {
        let mut game = attacked(war(), "", "raise market knights 100 with blue1; raise market knights 240 with blue2");
        game.play("accept").play(answer);
        assert_eq!(game.scene(None)["engagement"]["forces"][0]["win_counts"], counts);
        game.fight("reds", [0, 1], "").logs("It is a military success for the Reds' 2nd army.");
        assert_eq!(["reds-1", "reds-2"].map(|army| game.army(army).unwrap().success), [counts, true]);
    }
}

#[test]
fn c36_a_tabletop_result_counts_help_toward_breaking_and_is_previewed_for_every_army() {
    let mut game = joint();
    game.play("method tabletop; accept");
    let [half, more] = [7, 8].map(|lost| game.result_line("blues", [0, lost]));
    game.refuses(&more, "B30", "so the Reds have won");
    let sides = game.query(REDS, json!({"type": "result", "order": half}))["sides"].clone();
    let armies: Vec<_> = sides.as_array().unwrap().iter().map(|side| side["army"].clone()).collect();
    assert_eq!(armies, ["reds-1", "blues-1", "reds-2", "blues-2"]);
}
