//! C42, C43: bargains, promises and regard.

use michaelmas_campaign::Month::*;
use michaelmas_campaign::rules::{election, victory};
use michaelmas_campaign::*;
use serde_json::json;

use crate::driver::*;
use crate::fixture::*;

/// The reds are besieging Market, and have promised the greens nothing. The greens' army stands in the middle too.
fn three_in_the_middle(bargain: &str) -> Played {
    let mut setup = court();
    setup.houses[2].fiefs.push(fortress("keep"));
    let mut game = start(setup);
    game.play(&format!("raise redburg {HOST} with red1; {bargain}; end"));
    game.play("raise market knights 200 with blue1; standing interception never; end");
    game.play("raise keep knights 100 with green1; standing interception never; standing help never");
    game.turn(May, REDS).play("march reds-1 middle");
    game
}

#[test]
fn c42_a_bargain_moves_everything_at_once() {
    let mut game = with_a_captive(court());
    game.play("offer blues give 7,000 marks and captive blue1 ask fief Abbey and leave truce; accept");
    assert_eq!([game.holder("abbey"), game.holder("market")], [Some(REDS), Some(BLUES)]);
    assert_eq!(game.person("blue1").whereabouts, Whereabouts::Home);
    assert_eq!((game.board().truce(REDS, BLUES), game.question()), (Some(1), Some((REDS, Question::Turn))));
    let rows: Vec<_> = game.ledger().into_iter().filter(|row| row.reason.id() == "bargain").collect();
    assert_eq!(
        rows.iter().map(|row| (&*row.house, row.marks.0)).collect::<Vec<_>>(),
        [("reds", -7000), ("blues", 7000)]
    );
    game.play("march reds-1 east").turn(July, REDS).play("march reds-1 south");
    assert_eq!(game.area_of("reds-1"), "south");
}

#[test]
fn c42_terms_that_cannot_be_kept_are_refused_with_the_cause() {
    let mut game = start(court());
    let refused = [
        ("", "needs a term"),
        ("give 100001", "cannot pay 100,001"),
        ("give 5 ask 5", "only one way"),
        ("ask fief blueburg", "seat or last fief"),
        ("ask fief keep", "not a fief of the Blues"),
        ("give captive blue1", "held captive"),
        ("give leave", "hold no crossing"),
        ("ask vote redburg", "do not have the vote"),
        ("give help against blues", "third house"),
    ];
    for (terms, cause) in refused {
        game.refuses(&format!("offer blues {terms}"), "C42", cause);
    }
    game.refuses("offer blues fief abbey", "", "\"give\" or \"ask\"").refuses(
        "offer blues ask leave leave",
        "",
        "twice",
    );
    game.refuses("offer blues truse", "", "did you mean \"truce\"").refuses("offer reds truce", "C42", "own");
    start(war()).refuses("offer blues truce", "C42", "full game");
}

#[test]
fn c42_an_offer_that_has_gone_stale_is_refused_and_moves_nothing() {
    let mut game = with_a_captive(court());
    game.play("offer blues give captive blue1 ask 3000; ransom blue1");
    let before = game.board().clone();
    game.refuses("accept", "C42", "not one of the Blues held captive by the Reds");
    assert!(game.prompt(BLUES).contains("It cannot be kept"));
    assert_eq!(*game.play("decline").board(), before);
}

#[test]
fn c42_an_offer_may_be_answered_once_with_another_and_envoys_are_few() {
    let mut game = start(court());
    game.play("offer blues truce").refuses("offer greens truce", "C42", "answered first");
    game.play("offer reds ask 4000 truce because war").refuses("offer blues give 1 truce", "", "cannot be given now");
    assert_eq!(game.scene(Some(REDS))["bargain"]["gives"], json!(["4,000 marks"]));
    game.play("decline poverty").logs("“Our treasury cannot bear it.”").play("truce blues; pass");
    game.refuses("truce blues", "C42", "no more from you this month").play("truce greens; accept");
}

#[test]
fn c42_a_match_in_a_bargain_is_still_an_armys_action_at_the_place() {
    let mut game = in_the_middle(court(), &format!("{HOST} with red1"));
    game.refuses("offer greens match reds-1 red1 greena", "C25", "Greens");
    game.play("offer blues ask 2000 match reds-1 red1 bluea; accept");
    assert!(game.army("reds-1").unwrap().acted && game.person("bluea").married);
    assert_eq!((game.worth(BLUES), game.board().truce(REDS, BLUES)), (98_000, Some(2)));
    assert_eq!(game.board().regard(BLUES, REDS), 5);
}

#[test]
fn c42_a_promised_vote_is_cast_once_and_a_winter_truce_is_for_the_year_to_come() {
    let mut game = start(court());
    game.asked(February, REDS, Question::Diet).play("offer blues ask vote blueburg truce; accept");
    let blueburg = ElectorId(2);
    assert_eq!(election::vote_of(game.board(), blueburg), Some(REDS));
    game.next_year().logs("the lord of blueburg for the Reds");
    assert_eq!((election::vote_of(game.board(), blueburg), game.board().truce(REDS, BLUES)), (Some(BLUES), Some(2)));
}

#[test]
fn c42_sealed_gifts_cannot_pay_for_a_bargain() {
    let mut game = start(court());
    game.asked(February, REDS, Question::Diet);
    let all = game.worth(REDS);
    game.play(&format!("gifts keep {all}; offer reds ask 1000 truce")).refuses("accept", "C31", "pledged");
}

#[test]
fn c42_breaking_faith_is_foretold_and_costs_prestige_heart_and_regard() {
    let mut game = start(court());
    game.refuses("renounce blues", "C42", "promised them nothing").play("offer blues ask leave truce; accept");
    let (told, prestige) = (game.preview(REDS, "renounce blues"), victory::prestige(game.board(), REDS));
    assert_eq!(told["asks_first"], true);
    assert_says(&told["warnings"][0]["text"], &["the truce and their promise of leave", "10 prestige", "demoralised"]);
    assert_says(&told["detail"], &["Blues' regard for you falls by 10 and the Greens' falls by 3"]);
    let board = game.play("renounce blues").board();
    assert_eq!((board.truce(REDS, BLUES), board.promises.len(), board[REDS].demoralised), (None, 0, true));
    assert_eq!(victory::prestige(board, REDS), prestige - 10);
    assert_eq!([board.regard(BLUES, REDS), board.regard(GREENS, REDS)], [-8, -3]);
}

#[test]
fn c42_a_house_that_has_promised_help_is_asked_for_it_and_breaks_faith_by_staying_out() {
    let mut unsworn = three_in_the_middle("standing help ask");
    assert_eq!(unsworn.play("attack reds-1 blues-1; pass").question(), Some((REDS, Question::Method)));

    let mut game = three_in_the_middle("offer greens ask help against blues; accept");
    game.play("attack reds-1 blues-1; pass");
    assert!(matches!(game.question(), Some((GREENS, Question::Help { .. }))));
    assert_eq!(game.preview(GREENS, "pass")["asks_first"], true);
    assert_eq!(game.play("pass").board()[GREENS].faith_broken, 1);

    let mut game = three_in_the_middle("offer greens ask help against blues; accept");
    assert_eq!(game.play("attack reds-1 blues-1; pass; accept").board().regard(REDS, GREENS), 5);
    let mut game = three_in_the_middle("offer greens give help against blues; accept");
    game.refuses("truce blues", "C42", "promised the Greens help against the Blues");
}

#[test]
fn c42_the_draft_lists_terms_and_foretells_each_consequence() {
    let mut game = besieged(court(), "raise blueburg knights 10 with blue1");
    let query = json!({"type": "bargain", "with": "reds", "terms": ["give fief abbey", "truce"], "marks_given": 500});
    let draft = &game.query(BLUES, query)["draft"];
    let term = |key: &str| draft["terms"].as_array().unwrap().iter().find(|it| it["key"] == key).unwrap().clone();
    assert!(term("give leave")["refusal"].is_null() && !term("ask leave")["refusal"].is_null());
    let choice = &draft["choice"];
    assert_eq!(json!([choice["order"], choice["cost"]]), json!(["offer reds give 500 fief abbey truce", 500]));
    assert_says(&choice["detail"], &["You pay the Reds 500", "Abbey passes to the Reds", "siege of Market ends"]);
    game.play(choice["order"].as_str().unwrap());
    assert_says(&game.preview(REDS, "accept")["warnings"][0]["text"], &["siege of Market would end"]);
    assert_eq!(game.play("accept").steps("market"), None);
}

#[test]
fn c43_regard_has_its_causes_a_limit_for_each_and_fades_in_april() {
    let mut game = in_the_middle(court(), &format!("{HOST} with red1"));
    game.play("give greens 4999; give greens 70000; besiege reds-1 market; roll 6");
    game.turn(June, REDS).play("besiege reds-1 market; roll 3");
    let regard = |game: &Played, house: usize| game.scene(None)["houses"][house]["regard"][0].clone();
    assert_eq!(json!([regard(&game, 2)["points"], regard(&game, 2)["word"]]), json!([10, "devoted"]));
    assert_eq!(regard(&game, 1)["causes"], json!([{"cause": "seizures", "points": -3, "text": "places taken"}]));
    let board = game.next_year().board();
    assert_eq!([board.regard(GREENS, REDS), board.regard(BLUES, REDS), board.regard(REDS, BLUES)], [7, -2, 0]);
}

#[test]
fn c42_what_both_houses_promise_is_foretold_once_and_so_is_its_date() {
    let league = "offer blues give help against greens ask help against greens and leave truce";
    let told = start(court()).preview(REDS, league)["detail"].to_string();
    let each = "You may use their crossings. Each must join the other in any battle with the Greens";
    assert!(told.contains(each) && told.contains("All that holds to the end of March"), "{told}");
    assert_eq!([told.matches("must join").count(), told.matches("March").count()], [1, 1], "{told}");
}
