//! C38, C39: what it takes to win a fortress, what comes with it, and works.

use michaelmas_campaign::Month::*;
use michaelmas_campaign::*;

use crate::driver::*;
use crate::fixture::*;

/// `reds-1` has taken the blues' seat in July.
fn sacking(setup: Setup) -> Played {
    let mut game = in_the_middle(setup, &format!("{HOST} with red1"));
    game.turn(June, REDS).play("march reds-1 east; besiege reds-1 blueburg; roll 6").turn(July, REDS);
    game.play("besiege reds-1 blueburg; roll 2");
    game
}

#[test]
fn c38_a_siege_or_a_storm_needs_the_ring_besides() {
    let mut game = in_the_middle(war(), "knights 200 pikemen 390 with red1");
    game.refuses("besiege reds-1 market", "C21", "1,000, and this army has 990").refuses(
        "storm reds-1 market",
        "C22",
        "2,200",
    );
    let mut game = in_the_middle(war(), "knights 200 pikemen 400 with red1");
    game.play("besiege reds-1 market; roll 1").logs("breaks off the siege");
}

#[test]
fn c38_a_tower_or_castle_with_the_lord_of_its_areas_strongest_fortress_cannot_be_attacked() {
    let mut game = in_the_middle(war(), &format!("{HOST} with red1"));
    for order in ["besiege reds-1 keep", "storm reds-1 bridge", "send reds-1 keep"] {
        game.refuses(order, "C38", "stands and falls with Aachen");
    }
    let mut game = in_the_middle(war_of_three(&["keep"]), &format!("{HOST} with red1"));
    assert_eq!(game.play("besiege reds-1 keep; roll 6").holder("keep"), Some(REDS));
}

#[test]
fn c38_such_places_submit_with_it_but_a_house_keeps_its_last_fief() {
    assert_eq!(sacking(war()).logs("Bluetower submits to the Reds").holder("bluetower"), Some(REDS));
    assert_eq!(sacking(full(setup())).holder("bluetower"), Some(BLUES));
    let mut game = before_the_city(war_of_three(&["keep"]));
    game.play("end; roll 2; method tabletop; result reds");
    assert_eq!(["bridge", "keep", "citadel"].map(|place| game.holder(place)), [Some(REDS), Some(GREENS), None]);
}

#[test]
fn c38_a_fortress_gives_no_second_success_in_a_year() {
    let mut game = besieged(war(), &format!("raise blueburg {HOST} with blue1"));
    game.turn(June, REDS).play("besiege reds-1 market; roll 6; end; march blues-1 middle");
    assert_eq!(game.preview(BLUES, "besiege blues-1 market")["counts"], false);
    game.play("besiege blues-1 market; roll 6").turn(July, BLUES).play("besiege blues-1 market; roll 2");
    assert_eq!((game.holder("market"), game.army("blues-1").unwrap().success), (Some(BLUES), false));
    game.next_year().play(&format!("raise redburg {HOST} with red1")).turn(May, REDS).play("march reds-2 middle");
    assert_eq!(game.preview(REDS, "besiege reds-2 market")["counts"], true);
}

#[test]
fn c38_whoever_takes_a_houses_seat_takes_a_quarter_of_its_treasury() {
    let game = sacking(war());
    let rows = game.ledger().into_iter().filter(|row| row.reason == LedgerReason::Sack);
    assert_eq!(
        Vec::from_iter(rows.map(|row| format!("{} {}", row.house, row.marks.0))),
        ["blues -25000", "reds 25000"]
    );
    assert_eq!(besieged(war(), "").turn(June, REDS).play("end; roll 6").worth(BLUES), 100_000);
}

#[test]
fn c38_a_captive_is_freed_for_a_fief_of_his_house_which_is_an_action_and_no_success() {
    let mut game = with_a_captive(war());
    game.refuses("trade reds-1 market blue2", "C38", "not your captive");
    game.refuses("trade reds-1 citadel blue1", "C38", "not held").refuses("trade reds-1 abbey blue1", "C38", "");
    let army = game.play("trade reds-1 market blue1").army("reds-1").unwrap();
    assert_eq!((game.holder("market"), game.person("blue1").whereabouts), (Some(REDS), Whereabouts::Home));
    assert!(army.acted && !army.success);
    with_a_captive(war()).play("march reds-1 east").refuses("trade reds-1 blueburg blue1", "C38", "seat");
}

#[test]
fn c38_only_an_area_with_a_rivals_fief_is_plundered() {
    in_the_middle(full(setup()), &format!("{HOST} with red1")).refuses("plunder reds-1", "C38", "");
    in_the_middle(war(), &format!("{HOST} with red1")).play("plunder reds-1; roll 1");
}

#[test]
fn c39_a_work_costs_by_the_walls_and_adds_a_wall_and_men_twice_at_most() {
    let mut game = start(war());
    game.refuses("fortify market", "C39", "not your fief").play("fortify redburg; fortify redburg");
    let defences = game.refuses("fortify redburg", "C39", "all the works").board().defences(fortress("redburg"));
    assert_eq!((defences.walls, defences.garrison, game.worth(REDS)), (5, 1200, 100_000 - 6000 - 8000));
    game.turn(May, REDS).refusal("fortify redport");
    let mut poor = war();
    poor.houses[0].treasury = Marks(5999);
    start(poor).refuses("fortify redburg", "C16", "6,000");
}

#[test]
fn c39_works_hold_out_longer_and_are_lost_with_the_place() {
    let mut game = besieged(war(), "fortify market");
    assert_eq!(game.turn(June, REDS).play("end; roll 6").steps("market"), Some(3));
    game.turn(July, REDS).play("end; roll 2");
    assert_eq!((game.holder("market"), game.board().defences(fortress("market")).walls), (Some(REDS), 3));
}

#[test]
fn c39_a_besieged_fief_that_is_forfeited_loses_its_works_and_is_a_step_from_falling() {
    let mut setup = war();
    setup.houses[1].treasury = Marks(24_000);
    let mut game = besieged(setup, "fortify market; fortify market; raise abbey knights 200 with blue1");
    game.play("disband blues-1").turn(June, REDS).play("end; roll 6; forfeit");
    assert_eq!((game.holder("market"), game.steps("market")), (None, Some(2)));
}
