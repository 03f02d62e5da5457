use michaelmas_campaign::Month::*;
use michaelmas_campaign::*;

use crate::driver::*;
use crate::fixture::*;

#[test]
fn c18_five_kinds_of_fortress_have_garrisons_from_100_to_2500() {
    let defences = FortressKind::ALL.map(|kind| setup().rules.defences(kind)).map(|it| (it.garrison, it.walls));
    assert_eq!(defences, [(100, 1), (300, 2), (600, 3), (1200, 4), (2500, 5)]);
}

#[test]
fn c21_a_siege_lasts_until_its_steps_reach_the_walls() {
    let mut game = host();
    game.refuses("besiege reds-1 aachen", "C21", "siege strength of 2,500, and this army has 2,100");
    game.play("besiege reds-1 citadel; roll 5").turn(June, REDS).play("besiege reds-1 citadel; roll 1");
    let army = game.army("reds-1").unwrap();
    assert_eq!((army.siege.unwrap().steps, army.lost.counts()), (1, [10, 75, 0, 0]));
    game.turn(July, REDS).play("end; roll 6").turn(August, REDS).play("end; roll 2");
    assert_eq!((game.board().holder(fortress("citadel")), game.army("reds-1").unwrap().siege), (Some(REDS), None));
}

#[test]
fn c21_a_hundred_specialists_make_a_five_gain_two_steps() {
    let mut game = in_the_middle(setup(), "specialists 100 with red1");
    assert_eq!(game.play("besiege reds-1 keep; roll 5").board().holder(fortress("keep")), Some(REDS));
}

#[test]
fn c21_a_siege_ends_when_the_army_leaves_turns_to_other_things_or_grows_too_weak() {
    for deed in ["march reds-1 west", "abandon reds-1", "marry reds-1 heiress red1", "besiege reds-1 market; roll 1"] {
        let mut game = in_the_middle(setup(), "knights 200 with red1");
        game.play("besiege reds-1 market; roll 6").turn(June, REDS).play(deed).logs("breaks off the siege of Market");
        assert_eq!(game.board().steps(REDS, fortress("market")), 0, "{deed}");
    }
}

#[test]
fn c21_beating_the_besieger_relieves_the_fortress() {
    let mut game = face_to_face(setup(), "knights 200 with red1", "knights 200 with blue1", June);
    game.play("end; besiege blues-1 market; roll 6").turn(July, REDS);
    game.refuses("besiege reds-1 market", "C21", "the Blues' 1st army is besieging").battle("reds", [0, 1], "");
    assert!(game.board().besieger(fortress("market")).is_none());
}

#[test]
fn c21_a_houses_last_fief_cannot_be_taken() {
    let mut game = host();
    game.turn(June, REDS).play("march reds-1 east; besiege reds-1 bluetower; roll 2").turn(July, REDS);
    game.refuses("besiege reds-1 blueburg", "C21", "last fief").refuses("storm reds-1 blueburg", "C21", "last fief");
    game.refuses("besiege reds-1 bluetower", "C21", "your own");
}

#[test]
fn c21_the_chance_of_a_siege_is_that_of_every_run_of_dice() {
    let (rules, troops) = (setup().rules, Troops { knights: 215, ..Troops::NONE });
    // One sickness leaves this army strong enough, and two do not.
    let falls = |mut run: u32| {
        let mut game = in_the_middle(setup(), "knights 215 with red1");
        for _ in 0..3 {
            if game.give("besiege reds-1 market").is_ok() {
                game.play(&format!("roll {}", [1, 2, 6][run as usize % 3])).next_month();
            }
            run /= 3;
        }
        game.board().holder(fortress("market")).is_some()
    };
    let ways = |run: u32| [1, 3, 9].map(|place| [1, 4, 1][(run / place) as usize % 3]).iter().product::<u64>();
    let played = Fraction::new((0..27).filter(|&run| falls(run)).map(ways).sum(), 216);
    assert_eq!(rolls::siege_chances(&rules, troops, 600, 3, 3), [Fraction::NEVER, Fraction::new(1, 4), played]);
}

#[test]
fn c22_a_storm_needs_three_times_the_garrison_and_costs_half_of_it() {
    let mut game = host();
    game.refuses("storm reds-1 citadel", "C22", "siege strength of 3,600")
        .play("storm reds-1 keep; roll 3 4; roll 3 3");
    game.logs("storms Keep and carries the walls (2D6 3 + 4, +2 for strength: 9, needing 9)");
    assert_eq!((game.army("reds-1").unwrap().lost.men(), game.board().holder(fortress("keep"))), (150, Some(REDS)));
}

#[test]
fn c22_a_throw_of_four_always_fails_and_costs_the_whole_garrison() {
    let rules = setup().rules;
    let attempt = rolls::storm(&rules, Troops { knights: 5000, ..Troops::NONE }, 2500, 5, 4).unwrap();
    assert_eq!((attempt.modifier, attempt.chance()), (6, Fraction::new(26, 36)));
    assert_eq!(rolls::Attempt { modifier: 12, ..attempt }.chance(), Fraction::new(30, 36));
    assert_eq!(host().play("storm reds-1 keep; roll 2 2; roll 3 3").army("reds-1").unwrap().lost.men(), 300);
}

#[test]
fn c22_an_army_that_dies_on_the_walls_disbands() {
    let mut game = in_the_middle(setup(), "knights 100 with red1");
    game.play("storm reds-1 bridge; roll 1 1; roll 6 6").logs("having no men left").next_month();
    assert_eq!(
        (game.rows("reds-1", May)[1].as_str(), game.person("red1").whereabouts),
        ("fee -5000 disbanded", Whereabouts::Home)
    );
}

#[test]
fn c23_a_commander_dies_on_two_and_after_a_failure_on_three() {
    for (storm, fate, dies) in
        [("6 6", "1 1", true), ("6 6", "1 2", false), ("1 1", "1 2", true), ("1 1", "2 2", false)]
    {
        let fate = host().play(&format!("storm reds-1 keep; roll {storm}; roll {fate}")).person("red1").whereabouts;
        assert_eq!(fate == Whereabouts::Dead, dies);
    }
}

#[test]
fn c23_a_house_with_no_commander_gains_a_cousin_in_april() {
    let mut setup = setup();
    setup.houses[0].princes.truncate(1);
    let mut game = in_the_middle(setup, &format!("{HOST} with red1"));
    game.play("storm reds-1 keep; roll 6 6; roll 1 1").next_year().play("raise redburg knights 10 with reds-cousin-1");
    assert_eq!(game.next_year().log().matches("a cousin joins").count(), 1);
}
