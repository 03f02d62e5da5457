use michaelmas_campaign::Month::*;
use michaelmas_campaign::rules::victory;
use michaelmas_campaign::*;

use crate::driver::*;
use crate::fixture::*;

#[test]
fn c26_training_takes_ten_months_and_a_post_is_won_in_winter() {
    let mut game = start(setup());
    game.play("study red1").turn(August, REDS);
    let stage = |game: &Played| game.scene(None)["houses"][0]["family"][0]["church"]["stage"].clone();
    assert_eq!([stage(&game), stage(game.turn(September, REDS))], ["monastery", "university"]);
    game.turn(January, REDS).refuses("stand red1 abbacy", "C26", "in training until February");
    game.turn(February, REDS).play("stand red1 abbacy 2000; roll 2 3").refuses("stand red1 see", "C26", "this month");
    game.turn(March, REDS).play("stand red1 abbacy 4000; roll 2 3").logs("(2D6 2 + 3, +2 for the gift: 7, needing 7)");
    assert_eq!((victory::progress(game.board(), REDS, TaskKind::Allies), game.worth(REDS)), (1, 140_000 - 8000));
    game.next_year().play("raise redburg knights 10 with red1");
}

#[test]
fn c26_training_goes_on_through_the_winter() {
    let mut game = start(setup());
    game.turn(November, REDS).play("study red1").next_year().refuses(
        "raise redburg knights 10 with red1",
        "C26",
        "before he has a post",
    );
    assert_eq!(game.turn(September, REDS).person("red1").vocation, Vocation::Trained);
}

#[test]
fn c26_only_an_unmarried_prince_at_home_enters_and_he_never_marries() {
    let mut game = in_the_middle(setup(), "knights 25 with red1");
    game.refuses("study reda", "C26", "unmarried prince").refuses("study red1", "C26", "is with");
    game.play("marry reds-1 heiress red1; study red2").refuses("study red2", "C26", "already");
    assert!(!game.next_year().refuses("study red1", "C26", "unmarried prince").person("red2").may_marry());
}

#[test]
fn c26_the_ranks_need_seven_eight_and_ten_and_gifts_add_three_at_most() {
    let chance = |rank, gift| rolls::post(&setup().rules, rank, Marks(gift)).chance();
    let ranks = [PostRank::Abbacy, PostRank::Bishopric, PostRank::Archbishopric];
    assert_eq!(ranks.map(|rank| chance(rank, 0)), [21, 15, 6].map(|ways| Fraction::new(ways, 36)));
    assert_eq!(chance(PostRank::Archbishopric, 20_000), Fraction::new(21, 36));
}
