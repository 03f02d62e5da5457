use michaelmas_campaign::Month::*;
use michaelmas_campaign::rules::muster;
use michaelmas_campaign::*;

use crate::driver::*;
use crate::fixture::*;

#[test]
fn c24_six_opportunities_lie_open_and_a_taken_one_is_replaced_at_once() {
    assert_eq!(start(Setup { open: Vec::new(), ..setup() }).board().open.len(), 6);
    let mut game = host();
    game.refuses("feud reds-1 revolt", "C24", "not one of the opportunities").play("marry reds-1 heiress red1");
    assert_eq!(game.board().open[..], [1, 2, 3, 4, 5, 6].map(CardId));
}

#[test]
fn c24_the_two_oldest_are_replaced_each_winter() {
    assert_eq!(start(setup()).next_year().board().open[..], [2, 3, 4, 5, 6, 7].map(CardId));
}

#[test]
fn c24_a_spent_deck_stops_nothing() {
    let mut setup = setup();
    setup.deck.truncate(6);
    let mut game = in_the_middle(setup, "knights 25 with red1");
    assert_eq!(game.play("marry reds-1 heiress red1").next_year().board().open.len(), 5);
}

#[test]
fn c25_a_marriage_at_the_place_gives_a_permanent_ally_who_brings_knights() {
    let mut game = start(setup());
    game.play("raise redburg knights 25 with red1 reda; raise redburg knights 24 with red2").turn(May, REDS);
    game.refuses("marry reds-1 heiress red1", "C25", "lies in Middle").play("march reds-1 middle; march reds-2 middle");
    game.refuses("marry reds-2 heiress red2", "C25", "25 knights").refuses(
        "marry reds-1 heiress reda",
        "C25",
        "seeks a prince",
    );
    game.refuses("marry reds-1 heiress red3", "C25", "is not with").play("marry reds-1 heiress red1");
    assert_eq!((game.worth(REDS), game.person("red1").married), (100_000 - 2450 - 10_000, true));
    assert_eq!(muster::can_raise(game.next_year().next_year().board(), REDS).knights, 330);
}

#[test]
fn c25_a_son_in_law_commands_from_the_next_year() {
    let mut game = in_the_middle(setup(), "knights 25 with red1 reda");
    game.play("marry reds-1 count reda");
    assert!(!game.person("egon").may_command(1) && game.person("reda").whereabouts == Whereabouts::Home);
    game.next_year().refuses("raise redburg knights 25 with red1 reda", "C25", "is married");
    game.play("raise redburg knights 25 with egon");
}

#[test]
fn c25_a_match_needs_both_houses_and_bars_attacks_to_the_end_of_next_year() {
    let mut game = in_the_middle(setup(), "knights 25 with red1 red2");
    game.refuses("propose reds-1 red1 bluea", "C25", "where the Blues hold a fortress").play("march reds-1 east");
    game.refuses("propose reds-1 red1 blue1", "C25", "a prince and a princess").play("propose reds-1 red1 bluea; pass");
    assert!(!game.army("reds-1").unwrap().acted && !game.person("red1").married);
    game.turn(June, REDS).play("propose reds-1 red1 bluea; accept");
    assert_eq!((game.worth(BLUES), game.board().truce(REDS, BLUES)), (110_000, Some(2)));
    game.turn(July, REDS).refuses("propose reds-1 red2 blueb", "C25", "already joined").next_year().next_year();
    assert_eq!(
        ([REDS, BLUES].map(|house| game.board()[house].levy), game.board().truce(REDS, BLUES)),
        ([330; 2], None)
    );
}
