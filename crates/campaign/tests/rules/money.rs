use michaelmas_campaign::Month::*;
use michaelmas_campaign::rules::money;
use michaelmas_campaign::*;

use crate::driver::*;
use crate::fixture::*;

fn with_treasury(marks: i64) -> Setup {
    let mut setup = setup();
    setup.houses[0].treasury = Marks(marks);
    setup
}

#[test]
fn c16_dues_become_debt_which_grows_in_january_and_is_repaid_first() {
    let mut game = start(with_treasury(17_500));
    game.refuses("raise redburg knights 201 pikemen 1500 with red1", "C16", "in cash");
    game.play(&format!("raise redburg {HOST} with red1")).month_end(September, REDS).play("disband reds-1; end");
    assert_eq!((game.board()[REDS].treasury, game.board()[REDS].debt), (Marks(0), Marks(35_000)));
    game.next_year().refuses("study red1", "C16", "the treasury holds 0");
    assert_eq!(game.board()[REDS].debt, Marks(35_000 + 8750 - 40_000));
}

#[test]
fn c16_a_house_that_would_owe_more_than_twice_its_income_disbands_its_armies() {
    let mut setup = with_treasury(17_500);
    setup.rules.money.debt_limit_percent = 50;
    let mut game = start(setup);
    game.play(&format!("raise redburg {HOST} with red1")).month_end(October, REDS);
    assert!(game.prompt(REDS).contains("passes your debt limit"));
    assert_eq!(game.play("end").rows("reds-1", October), ["pay -17500 disbanded", "fee -17500 disbanded"]);
    assert_eq!(money::debt_limit(start(with_treasury(0)).board(), REDS), Marks(80_000));
}

#[test]
fn c16_a_house_clears_its_debt_once_by_giving_up_its_richest_fortress() {
    let mut game = start(with_treasury(17_500));
    game.refuses("forfeit", "C16", "no debt").play(&format!("raise redburg {HOST} with red1"));
    game.turn(October, REDS).play("forfeit");
    assert_eq!((game.worth(REDS), game.board().holder(fortress("redburg"))), (0, None));
    game.turn(November, REDS).refuses("forfeit", "C16", "only once");
}

#[test]
fn c16_a_house_keeps_its_last_fortress() {
    let mut setup = with_treasury(5000);
    setup.houses[0].fiefs.pop();
    start(setup).play("raise redburg knights 100 with red1").turn(October, REDS).refuses(
        "forfeit",
        "C16",
        "last fortress",
    );
}

#[test]
fn c33_houses_pay_each_other_but_never_on_credit() {
    let mut game = start(setup());
    game.refuses("give blues 100001", "C16", "in cash").refuses("give reds 5", "C33", "another house");
    game.refuses("give blues 0", "C33", "one mark or more").play("give blues 12345");
    assert_eq!([game.worth(REDS), game.worth(BLUES)], [87_655, 112_345]);
}

#[test]
fn c33_a_truce_is_enforced_to_the_end_of_the_year_and_ends_a_siege() {
    let mut game = face_to_face(setup(), &format!("{HOST} with red1"), "knights 50 with blue1", June);
    game.play("march reds-1 east; besiege reds-1 blueburg; roll 2; end; march blues-1 east; truce reds; accept");
    assert!(game.army("reds-1").unwrap().siege.is_none());
    game.refuses("attack blues-1 reds-1", "C33", "truce").turn(July, REDS);
    for order in ["besiege reds-1 blueburg", "storm reds-1 bluetower", "plunder reds-1"] {
        game.refuses(order, "C33", "to the end of March 1250/51");
    }
    assert_eq!(game.next_year().board().truce(REDS, BLUES), None);
}

#[test]
fn an_offer_that_is_declined_cannot_be_repeated_that_month() {
    let mut game = start(setup());
    game.play("as blues standing offers decline; truce blues").refuses("truce blues", "C33", "turned you down");
    assert_eq!(game.game.question(), Some((REDS, Question::Muster)));
}
