use michaelmas_campaign::Month::*;
use michaelmas_campaign::*;

use crate::driver::*;
use crate::fixture::*;

#[test]
fn c27_a_feud_wins_a_town_whose_mercenaries_serve_to_the_end_of_next_year() {
    let mut game = host();
    game.play("feud reds-1 quarrel; roll 2 2; roll 3 3").logs("but a throw of 4 or less always fails");
    assert_eq!((game.army("reds-1").unwrap().lost.men(), game.board().alliances.len()), (250, 0));
    game.turn(June, REDS).play("feud reds-1 quarrel; roll 2 3; roll 3 3").month_end(June, REDS).play("disband reds-1");
    assert_eq!((game.next_year().board()[REDS].hire, game.board().alliances.len()), (2400, 1));
    assert_eq!((game.next_year().board()[REDS].hire, game.board().alliances.len()), (2000, 0));
}

#[test]
fn c27_a_feud_needs_half_its_strength_and_two_towns_serve_at_most() {
    in_the_middle(setup(), "knights 99 with red1").refuses(
        "feud reds-1 quarrel",
        "C27",
        "a strength of 500, and this army has 495",
    );
    let mut game = host();
    game.play("feud reds-1 quarrel; roll 6 6; roll 6 6").turn(June, REDS).play("feud reds-1 riot; roll 6 6; roll 6 6");
    game.turn(July, REDS).refuses("feud reds-1 revolt", "C27", "no more than 2 towns");
}

#[test]
fn c28_an_army_abroad_is_paid_as_usual_and_earns_only_in_november() {
    let mut game = start(setup());
    game.play("raise redburg knights 160 with red1").turn(July, REDS).play("serve reds-1 alps");
    game.turn(August, REDS).refuses("march reds-1 middle", "C28", "abroad").turn(November, REDS);
    assert_eq!(game.worth(REDS), 100_000 - 3 * 8000);
    game.play("end; end; roll 2").logs("earns 32,000 marks abroad (D6 2). It loses 48 knights.");
    assert_eq!(
        game.rows("reds-1", November),
        ["service 32000 disbanded", "pay -8000 disbanded", "fee -8000 disbanded"]
    );
    let troops = Troops { knights: 160, ..Troops::NONE };
    assert_eq!(
        (1..=6).map(|score| rolls::service(&game.setup.rules, troops, score).0).sum::<Marks>(),
        troops.rate() * 36
    );
}

#[test]
fn c28_one_small_army_a_year_leaves_by_an_exit_by_july() {
    let mut game = start(setup());
    game.play(
        "raise redburg knights 161 with red1; raise redburg knights 50 with red2; raise redburg knights 50 with red3",
    );
    game.turn(May, REDS).refuses("serve reds-1 alps", "C28", "rate above 8,000").play("serve reds-2 alps");
    game.refuses("serve reds-3 alps", "C28", "only one army").play("march reds-3 middle").refuses(
        "serve reds-3 alps",
        "C28",
        "starts in West",
    );
    game.month_end(May, REDS).refuses("disband reds-2", "C28", "abroad");
    game.turn(August, REDS).refuses("serve reds-1 alps", "C28", "by July");
}

#[test]
fn c29_plunder_pays_once_a_year_halves_the_next_income_and_is_no_success() {
    in_the_middle(setup(), "pikemen 490 with red1").refuses("plunder reds-1", "C29", "500 men");
    let mut game = in_the_middle(setup(), "pikemen 500 with red1");
    game.turn(September, REDS).play("march reds-1 east; plunder reds-1; roll 6");
    game.turn(October, REDS).refuses("plunder reds-1", "C29", "has been plundered");
    assert_eq!(game.rows("reds-1", September), ["plunder 8000", "pay -2500"]);
    assert_eq!([game.next_year().worth(BLUES), game.next_year().worth(BLUES)], [120_000, 160_000]);
}
