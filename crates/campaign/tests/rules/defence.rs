//! C34, C35: the reserve, interception, relief, shelter, sallies and terms.

use michaelmas_campaign::Month::*;
use michaelmas_campaign::*;
use michaelmas_game::Side;
use serde_json::json;

use crate::driver::*;
use crate::fixture::*;

const RESERVE: &str = "reserve abbey knights 200 with blue1 blue2";

/// The reserve has come to Market, and the besieger has stood.
fn relief() -> Played {
    let mut game = besieged(war(), RESERVE);
    game.play("relieve blues-1 market; pass");
    game
}

/// `reds-1` has entered the middle in May, after the other musters.
fn entering(setup: Setup, musters: &str) -> Played {
    let mut game = start(setup);
    game.play(&format!("raise redburg {HOST} with red1; end; {musters}")).turn(May, REDS).play("march reds-1 middle");
    game
}

fn interceptor(game: &Played) -> Option<String> {
    let Some((_, Question::Intercept { army, .. })) = game.question() else { return None };
    Some(game.board().army_id(army))
}

#[test]
fn c34_one_of_a_houses_three_armies_may_be_its_reserve() {
    let mut game = start(war());
    game.play("reserve redburg knights 100 with red1").refuses("reserve redport knights 10 with red2", "C34", "one");
    game.play("raise redburg knights 10 with red2; raise redburg knights 10 with red3");
    game.refuses("raise redburg knights 10 with red4", "C15", "three");
}

#[test]
fn c34_a_reserve_takes_no_orders_and_cannot_be_attacked() {
    let mut game = start(war());
    game.play("reserve redburg knights 100 pikemen 500 with red1; end; raise market knights 200 with blue1");
    for order in ["march reds-1 middle", "serve reds-1 alps", "send reds-1 market", "sail reds-1 haven"] {
        game.turn(May, REDS).refuses(order, "C34", "is the reserve");
    }
    game.turn(May, BLUES).play("march blues-1 west; pass").refuses("attack blues-1 reds-1", "C35", "behind walls");
}

#[test]
fn c34_a_reserve_is_paid_like_an_army_but_owes_no_fee_and_does_not_winter() {
    let mut game = start(Setup { winter_quarters: true, ..war() });
    game.play("reserve redburg knights 100 with red1; raise redburg knights 1 with red2").month_end(November, REDS);
    game.refuses("winter reds-1", "C34", "is the reserve").next_month();
    let rows = [April, August, September, November].map(|month| game.rows("reds-1", month).join(", "));
    assert_eq!(rows, ["pay -5000", "pay 0", "pay -5000", "pay -5000 disbanded, fee 0 disbanded"]);
}

#[test]
fn c34_a_reserve_that_has_been_called_out_is_an_army_like_any_other() {
    let mut game = besieged(war(), RESERVE);
    game.play("relieve blues-1 market; withdraw; roll 6").turn(June, BLUES).play("march blues-1 east");
    game.month_end(August, BLUES).play("disband blues-1").next_month();
    assert_eq!(game.rows("blues-1", August), ["pay 0 disbanded", "fee -10000 disbanded"]);
}

#[test]
fn c35_an_army_in_or_beside_an_area_with_a_fief_of_its_house_may_intercept() {
    for (muster, may) in [
        ("raise market knights 51", true),
        ("raise blueburg knights 51", true),
        ("reserve blueburg knights 51", true),
        ("reserve abbey knights 51", false),
        ("raise market knights 50", false),
    ] {
        assert_eq!(interceptor(&entering(war(), &format!("{muster} with blue1"))).is_some(), may, "{muster}");
    }
    assert_eq!(interceptor(&entering(full(setup()), "raise blueburg knights 51 with blue1")), None);
    assert_eq!(interceptor(&entering(war(), "raise market knights 51 with blue1; truce reds; accept")), None);
}

#[test]
fn c35_an_army_that_lands_may_be_intercepted_and_an_escort_may_not() {
    for (knights, may) in [(51, true), (50, false)] {
        let mut setup = war();
        setup.houses[1].fiefs.push(fortress("haven"));
        let mut game = start(setup);
        game.play(&format!("raise redburg knights {knights} with red1; end; raise haven knights 100 with blue1"));
        assert_eq!(interceptor(game.turn(May, REDS).play("sail reds-1 haven")).is_some(), may);
    }
}

#[test]
fn c35_intercepting_is_an_attack_and_the_armys_whole_month() {
    let mut game = entering(war(), "raise blueburg knights 200 with blue1; raise blueburg knights 200 with blue2");
    assert_eq!(interceptor(game.play("pass")).unwrap(), "blues-2");
    game.play("accept").logs("intercepts the Reds' 1st army in Middle").play("withdraw; roll 6");
    assert_eq!(["reds-1", "blues-1", "blues-2"].map(|army| game.area_of(army)), ["west", "east", "middle"]);
    game.turn(May, BLUES).refuses("march blues-2 east", "C4", "").refuses("besiege blues-2 citadel", "C4", "");
}

#[test]
fn c35_an_army_that_has_moved_or_keeps_a_siege_does_not_intercept() {
    for (deed, may) in [("end", true), ("march reds-1 middle; pass; end", false)] {
        let mut game = start(war());
        game.play("raise redburg knights 100 with red1; end; raise market knights 100 with blue1").turn(May, REDS);
        assert_eq!(interceptor(game.play(deed).play("march blues-1 west")).is_some(), may);
    }
    let mut game = start(war());
    game.play(&format!("raise redburg knights 100 with red1; end; raise market {HOST} with blue1")).turn(May, BLUES);
    game.play("besiege blues-1 citadel; roll 2").turn(June, REDS).play("march reds-1 middle");
    assert_eq!(interceptor(&game), None);
}

#[test]
fn c35_nobody_comes_out_over_a_neutral_crossing() {
    for (fief, may) in [("keep", false), ("bridge", true)] {
        let game = entering(war_of_three(&[fief]), "end; raise greenburg knights 100 with green1");
        assert_eq!(interceptor(&game).is_some(), may);
    }
}

#[test]
fn c35_standing_orders_answer_for_interception_and_shelter() {
    let standing = |word| entering(war(), &format!("raise market knights 99 with blue1; standing interception {word}"));
    assert!(matches!(standing("always").question(), Some((REDS, Question::Withdraw { .. }))));
    assert_eq!(standing("never").question(), Some((REDS, Question::Turn)));
    for (word, holder) in [("always", BLUES), ("never", REDS)] {
        let mut game = relief();
        game.play(&format!("standing shelter {word}")).fight("reds", [1, 0], "");
        assert_eq!((game.question(), game.holder("market")), (Some((BLUES, Question::Turn)), Some(holder)));
    }
}

#[test]
fn c35_a_reserve_comes_two_areas_to_a_relief_and_another_army_one() {
    besieged(war(), "raise abbey knights 200 with blue1").refuses("relieve blues-1 market", "C35", "too far");
    let mut game = besieged(war(), "raise blueburg knights 200 with blue1");
    game.refuses("relieve blues-1 blueburg", "C35", "no other house").refuses(
        "relieve blues-1 keep",
        "C35",
        "not your",
    );
    assert_eq!(game.play("relieve blues-1 market").area_of("blues-1"), "middle");
    assert_eq!(relief().area_of("blues-1"), "middle");
}

#[test]
fn c35_half_the_garrison_joins_a_relief_in_the_second_round_behind_the_besieger() {
    let mut by_attack = besieged(war(), "raise market knights 200 with blue1");
    by_attack.play("attack blues-1 reds-1; pass");
    for game in [relief(), by_attack] {
        let field = game.board().engagement.as_ref().unwrap().field.clone().unwrap();
        let [garrison] = &field.reserves[..] else { panic!("{:?}", field.reserves) };
        assert_eq!((garrison.name.as_str(), garrison.side, garrison.round), ("the garrison of Market", Side(0), 2));
        assert!(field.bases(Side(0)) == 8 + 1 && garrison.at > field.table.depth / 2);
    }
}

#[test]
fn c35_an_allys_seat_can_be_relieved_but_makes_no_sally() {
    let mut game = entering(war(), "raise market knights 200 with blue1; standing interception never");
    game.turn(May, BLUES).play("marry blues-1 heiress blue1").turn(June, REDS).play("besiege reds-1 keep; roll 2; end");
    game.refuses("sally keep", "C35", "not your fief").refuses("terms keep", "C35", "not your fief");
    assert_eq!(game.play("relieve blues-1 keep; pass").fight("blues", [0, 1], "").steps("keep"), None);
}

#[test]
fn c35_a_relief_that_wins_frees_the_place_and_one_that_draws_leaves_it_besieged() {
    for (winner, steps, areas) in [("blues", None, ["west", "middle"]), ("draw", Some(1), ["middle", "east"])] {
        let mut game = relief();
        game.fight(winner, [1, 1], "");
        assert_eq!((game.holder("market"), game.steps("market")), (Some(BLUES), steps));
        assert_eq!(["reds-1", "blues-1"].map(|army| game.area_of(army)), areas);
    }
}

#[test]
fn c35_the_place_falls_when_its_relief_is_beaten_and_does_not_shelter() {
    let mut game = relief();
    assert_eq!(game.fight("reds", [1, 0], "").preview(BLUES, "pass")["label"], "Fall back to East");
    game.play("pass").logs("take Market from the Blues, for its relief is beaten. That is a military success");
    assert_eq!(game.area_of("blues-1"), "east");
    for (lost, fates) in [([8, 0], ""), ([1, 0], "dead blue1 captured blue2")] {
        let mut game = relief();
        game.fight("reds", lost, fates);
        assert_eq!((game.holder("market"), game.army("blues-1")), (Some(REDS), None));
    }
}

#[test]
fn c35_a_beaten_relief_leaves_over_the_crossing_of_the_place_that_it_gives_up() {
    let mut setup = war_of_three(&["bridge"]);
    setup.houses[2].fiefs.push(fortress("minster"));
    let mut game = entering(setup, "end; raise greenburg knights 200 with green1; standing interception never");
    game.play("besiege reds-1 bridge; roll 1").turn(May, GREENS).play("relieve greens-1 bridge; pass");
    assert_eq!(game.fight("reds", [1, 0], "").preview(GREENS, "pass")["label"], "Fall back to North");
    game.play("pass");
    assert_eq!((game.holder("bridge"), game.area_of("greens-1")), (Some(REDS), "north"));
}

#[test]
fn c35_a_besieger_whose_victory_costs_it_the_siege_takes_nothing() {
    let mut game = relief();
    game.fight("reds", [1, 1], "dead red1 dead red2");
    assert_eq!((game.question(), game.holder("market")), (Some((BLUES, Question::Turn)), Some(BLUES)));
    assert_eq!((game.army("reds-1"), game.area_of("blues-1")), (None, "east"));
}

#[test]
fn c35_an_army_in_shelter_is_safe_from_attack_and_storm_but_falls_with_the_place() {
    let mut game = relief();
    game.fight("reds", [1, 0], "").play("accept").turn(June, REDS);
    game.refuses("attack reds-1 blues-1", "C35", "behind walls").refuses("storm reds-1 market", "C35", "shelters");
    let (before, fee) = (game.worth(REDS), game.army("blues-1").unwrap().troops.rate().0);
    game.play("besiege reds-1 market; roll 6").next_month();
    assert_eq!(["blue1", "blue2"].map(|it| game.person(it).whereabouts), [Whereabouts::Captive(REDS); 2]);
    assert_eq!((game.army("blues-1"), game.worth(REDS)), (None, before + fee));
}

#[test]
fn c35_an_army_leaves_its_shelter_when_it_moves_or_acts_or_the_siege_ends() {
    for deed in
        ["march blues-1 east", "exchange blues-2 blues-1 knights 10", "serve blues-1 oder", "truce reds; accept"]
    {
        let mut setup = war();
        let map = std::sync::Arc::make_mut(&mut setup.map);
        map.exits.push(Exit { id: "oder".into(), area: map[fortress("market")].area, ..map.exits[0].clone() });
        let mut game = besieged(setup, "raise market knights 150 with blue1; raise market knights 50 with blue2");
        game.play("relieve blues-1 market; pass").fight("reds", [1, 0], "").play("accept").turn(June, REDS);
        assert!(game.play("end; roll 1").army("blues-1").unwrap().shelter.is_some());
        assert_eq!(game.play(deed).army("blues-1").unwrap().shelter, None, "{deed}");
    }
}

#[test]
fn c35_a_sally_undoes_two_steps_or_gives_one_and_is_harder_against_pikemen() {
    for (pikemen, score, steps) in [(440, 4, 1), (440, 3, 4), (450, 4, 4), (450, 5, 1)] {
        let mut setup = war();
        setup.rules.fortresses.town = rules::Defences { garrison: 900, walls: 5 };
        let mut game = in_the_middle(setup, &format!("knights 300 pikemen {pikemen} with red1"));
        game.play("besiege reds-1 market; roll 6").turn(June, REDS).play("end; roll 2");
        assert_eq!(game.play(&format!("sally market; roll {score}")).steps("market"), Some(steps));
    }
}

#[test]
fn c35_a_garrison_sallies_once_and_only_against_a_siege_that_has_gained_a_step() {
    let mut game = besieged(war(), "");
    game.play("sally market; roll 6").turn(June, REDS).play("end; roll 2").refuses("sally market", "C35", "one sally");
    let mut game = in_the_middle(war(), &format!("{HOST} with red1"));
    game.play("besiege reds-1 market; roll 1; end").refuses("sally market", "C35", "no step");
}

#[test]
fn c35_a_failed_sally_that_gives_the_last_step_loses_the_place_and_asks_first() {
    let mut game = besieged(war(), "");
    assert_eq!(game.preview(BLUES, "sally market")["asks_first"], false);
    game.turn(June, REDS).play("end; roll 2");
    assert_eq!(game.preview(BLUES, "sally market")["asks_first"], true);
    assert_eq!(game.play("sally market; roll 1").holder("market"), Some(REDS));
}

#[test]
fn c35_a_place_on_terms_is_left_alone_and_yields_when_all_have_played_in_its_month() {
    let mut game = besieged(war(), "");
    game.play("terms market").logs("in July, unless it is relieved").refuses("sally market", "C35", "agreed to yield");
    game.turn(June, REDS).refuses("besiege reds-1 market", "C35", "July").refuses("storm reds-1 market", "C35", "July");
    assert_eq!(game.turn(July, BLUES).steps("market"), Some(1));
    game.month_end(July, REDS).logs("whose terms have run out. That is a military success");
    assert_eq!(game.holder("market"), Some(REDS));
}

#[test]
fn c35_terms_lapse_with_a_relief_and_cannot_run_past_november() {
    let mut game = besieged(war(), RESERVE);
    game.play("terms market").turn(July, BLUES).play("relieve blues-1 market; pass").fight("blues", [0, 1], "");
    assert_eq!(game.next_month().holder("market"), Some(BLUES));
    for (score, is_in_time) in [(6, true), (2, false)] {
        let mut game = in_the_middle(war(), &format!("{HOST} with red1"));
        game.turn(October, REDS).play(&format!("besiege reds-1 market; roll {score}; end"));
        assert_eq!(game.give("terms market").is_ok(), is_in_time);
    }
}

#[test]
fn c35_the_planner_says_whether_a_relief_is_in_time() {
    let verdict = |game: &Played| {
        game.query(BLUES, json!({"type": "plan", "army": "blues-1", "goal": "market"}))["plan"]["verdict"].clone()
    };
    let parts = ["The reserve can come to Market at once", "in time to attack the 1,700 besiegers in May"];
    assert_says(&verdict(&besieged(war(), RESERVE)), &parts);
    // The reds play before it in June one time in two, and then need a six.
    let mut game = besieged(war(), "raise abbey knights 200 with blue1");
    assert_says(&verdict(&game), &["besiegers in June", "still holds is 92%"]);
    assert_says(&verdict(game.play("terms market")), &["in time to attack the 1,700 besiegers in June"]);
    assert_says(&verdict(game.turn(July, BLUES)), &["no sooner than August, which is too late"]);
}

#[test]
fn c34_the_planner_sends_a_reserve_on_no_errand_but_defence() {
    let game = besieged(war(), RESERVE);
    for goal in ["citadel", "heiress", "quarrel", "west"] {
        assert!(game.consult(BLUES, &format!("plan blues-1 {goal}")).contains("only to defend your lands"), "{goal}");
    }
}

#[test]
fn the_basic_game_has_none_of_the_full_games_orders() {
    let mut game = start(setup());
    for order in ["reserve redburg knights 10 with red1", "fortify redburg", "standing help never"] {
        assert!(game.refusal(order).message.contains("full game"), "{order}");
    }
    game.play(&format!("raise redburg {HOST} with red1")).turn(May, REDS).refusal("disband reds-1");
    for order in
        ["relieve reds-1 redburg", "sally redburg", "terms redburg", "send reds-1 keep", "trade reds-1 keep blue1"]
    {
        assert!(game.refusal(order).message.contains("full game"), "{order}");
    }
}
