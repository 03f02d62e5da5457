use michaelmas_campaign::Month::*;
use michaelmas_campaign::*;

use crate::driver::*;
use crate::fixture::*;

#[test]
fn c17_an_army_moves_one_area_and_fifty_knights_move_two() {
    let mut game = start(setup());
    game.play("raise redburg knights 50 with red1; raise redburg knights 51 with red2; raise redburg knights 10 pikemen 10 with red3");
    game.turn(May, REDS).refuses("march reds-1 east", "C17", "does not border");
    game.play("march reds-1 middle; march reds-1 east; march reds-2 middle; march reds-3 middle");
    game.refuses("march reds-1 middle", "C17", "two areas").refuses("march reds-2 east", "C17", "one area");
    game.refuses("march reds-3 east", "C17", "one area");
}

#[test]
fn c17_rivers_are_crossed_only_at_crossings_and_mountains_not_at_all() {
    let mut game = start(setup());
    game.play("raise redburg knights 50 with red1").turn(May, REDS).refuses(
        "march reds-1 south",
        "C17",
        "mountains part",
    );
    game.play("march reds-1 middle").refuses("march reds-1 south", "C17", "the Rhine has no crossing");
}

#[test]
fn c17_a_held_crossing_needs_its_holders_leave() {
    let mut game = in_the_middle(setup(), "knights 50 with red1");
    game.turn(June, REDS).play("march reds-1 east").refuses("march reds-1 south", "C17", "have not given you leave");
    game.play("as blues standing leave reds yes; march reds-1 south").turn(July, REDS);
    game.play("as blues standing leave reds no").refuses("march reds-1 east", "C17", "have not given you leave");
}

#[test]
fn c17_a_neutral_crossing_takes_a_roll_that_money_improves() {
    let mut game = host();
    game.turn(June, REDS).refuses("march reds-1 north 1500", "C17", "each 1,000 marks");
    game.refuses("march reds-1 north 4000", "C17", "up to 3,000").refuses("march reds-1 west 1000", "C17", "no toll");
    game.play("march reds-1 north 1000; roll 2").refuses("march reds-1 west", "C17", "turned back");
    game.play("plunder reds-1; roll 1").turn(July, REDS).play("march reds-1 north 1000; roll 3");
    game.logs("Bridge lets over the Reds' 1st army (D6 3, +1 for the toll: 4, needing 4).");
    assert_eq!((game.area_of("reds-1"), game.worth(REDS)), ("north", 82_500 + 3000 - 2000));
    let chances =
        [0, 1000, 2000, 3000].map(|toll| rolls::crossing(&game.setup.rules, Marks(toll)).chance().to_string());
    assert_eq!(chances, ["1/2", "2/3", "5/6", "1/1"]);
}

#[test]
fn c17_a_crossing_is_free_once_it_is_taken_or_allied() {
    for deed in ["besiege reds-1 bridge; roll 2", "feud reds-1 quarrel; roll 6 6; roll 6 6"] {
        assert_eq!(host().play(deed).turn(June, REDS).play("march reds-1 north").area_of("reds-1"), "north");
    }
}

#[test]
fn c17_a_port_gives_passage_by_sea_to_its_holder_and_its_ally() {
    let mut setup = setup();
    setup.houses[0].fiefs.pop();
    setup.deck[0].place = fortress("redport");
    let mut game = start(setup);
    game.play("raise redburg knights 50 with red1").turn(May, REDS).refuses(
        "sail reds-1 haven",
        "C17",
        "passage by sea",
    );
    game.play("marry reds-1 heiress red1").turn(June, REDS).refuses("sail reds-1 abbey", "C17", "no ships");
    game.play("sail reds-1 haven").refuses("sail reds-1 redport", "C17", "has sailed");
    assert_eq!(game.area_of("reds-1"), "isle");
}
