use michaelmas_campaign::Month::*;
use michaelmas_campaign::rules::muster;
use michaelmas_campaign::*;

use crate::driver::*;
use crate::fixture::*;

#[test]
fn c14_five_houses_start_with_their_marks_their_families_and_their_fiefs() {
    let board = Board::opening(crate::random_play::built_in("interregnum", false));
    let names: Vec<_> = board.setup.houses.iter().map(|house| house.id.as_str()).collect();
    assert_eq!(names, ["ascanians", "brabanters", "premyslids", "staufers", "wettins"]);
    for house in board.playing() {
        let count = |sex| board.family(house).filter(|&person| board[person].sex == sex).count();
        assert_eq!((board[house].treasury, count(Sex::Prince), count(Sex::Princess)), (Marks(100_000), 5, 5));
        assert!(board.revenue(house).income > Marks::ZERO && muster::can_raise(&board, house).knights > 0);
    }
}

#[test]
fn c14_a_house_raises_no_more_than_its_levy_its_hire_and_its_specialists() {
    let mut game = start(setup());
    game.play("raise redburg knights 200 pikemen 1000 specialists 150 with red1");
    game.refuses("raise redburg knights 101 with red2", "C14", "only 100 knights");
    game.refuses("raise redburg missile 860 with red2", "C14", "only 850 mercenaries");
    game.refuses("raise redburg specialists 60 with red2", "C14", "only 50 siege specialists");
    game.play("raise redport knights 100 missile 800 specialists 50 with red2");
}

#[test]
fn c14_a_new_fortress_counts_from_january_and_fallen_knights_return_by_thirds() {
    let mut game = in_the_middle(setup(), "knights 300 with red1");
    game.play("storm reds-1 keep; roll 6 6; roll 6 6").month_end(May, REDS).play("disband reds-1");
    assert_eq!((game.board()[REDS].levy, muster::can_raise(game.board(), REDS).knights), (300, 150));
    assert_eq!(
        muster::can_raise(game.next_year().board(), REDS),
        SceneMuster { knights: 250, mercenaries: 2500, specialists: 200, armies: 3 }
    );
    assert_eq!(game.worth(REDS), 100_000 - 15_000 + 50_000);
}

#[test]
fn c15_a_house_has_three_armies_at_most_each_with_a_commander() {
    let mut game = start(setup());
    game.refuses("raise redburg knights 10", "C15", "needs a commander");
    game.refuses("raise redburg knights 10 with reda", "C15", "needs a commander");
    game.refuses("raise redburg knights 10 with blue1", "C15", "not one of the Reds");
    game.play("raise redburg knights 10 with red1").refuses(
        "raise redburg knights 10 with red1",
        "C15",
        "is with the Reds' 1st army",
    );
    game.play("raise redburg knights 10 with red2; raise redport pikemen 10 missile 10 specialists 10 with red3");
    game.refuses("raise redburg knights 10 with red4", "C15", "at most three");
}

#[test]
fn c15_armies_are_raised_at_ones_own_fortresses_and_mercenaries_in_tens() {
    let mut game = start(setup());
    game.refuses("raise keep knights 10 with red1", "C15", "Keep is not yours");
    game.refuses("raise redburg pikemen 15 with red1", "C15", "in tens").refuses(
        "raise redburg with red1",
        "C15",
        "some men",
    );
}

#[test]
fn c15_an_exchange_is_the_whole_month_for_both_armies() {
    let mut game = start(setup());
    game.play("raise redburg knights 100 with red1 red2; raise redburg pikemen 500 with red3").turn(May, REDS);
    game.refuses("exchange reds-1 reds-2 knights 100", "C15", "keep some men");
    game.refuses("exchange reds-1 reds-2 knights 101", "C15", "cannot give");
    game.refuses("exchange reds-1 reds-2 with red3", "C15", "keep a commander");
    game.play("exchange reds-1 reds-2 knights 40 pikemen -200 with red2").refuses(
        "march reds-2 middle",
        "C4",
        "its action",
    );
    assert_eq!(
        ["reds-1", "reds-2"].map(|id| game.army(id).unwrap().troops.counts()),
        [[60, 200, 0, 0], [40, 300, 0, 0]]
    );
    assert_eq!(game.person("red2").whereabouts, game.person("red3").whereabouts);
    game.turn(June, REDS).play("march reds-1 middle; march reds-2 middle");
    game.refuses("exchange reds-1 reds-2 knights 1", "C15", "already moved");
}
