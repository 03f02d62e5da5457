//! What a house is told before it commits itself, and afterwards as news.

use michaelmas_campaign::Month::{April, August, December, June, March, May, November, September};
use michaelmas_campaign::{Campaign, CampaignEvent as Event, Marks, Nearness, Question, Setup, nearness};
use michaelmas_game::{Game, Side};
use serde_json::{Value, json};

use crate::driver::{Played, assert_says, face_to_face, host, in_the_middle, start};
use crate::fixture::{BLUES, GREENS, HOST, REDS, empire, setup};

fn preview(game: &Played, house: Side, order: &str) -> Value {
    game.preview(house, order)
}

/// `reds-1`, of rate 17,500, has stayed at home until the end of November.
fn at_home_in_november(years: u8) -> Played {
    let mut game = start(Setup { winter_quarters: true, years, ..setup() });
    game.play(&format!("raise redburg {HOST} with red1")).month_end(November, REDS);
    game
}

/// How nearly the last such event touched each of these houses.
fn news<const N: usize>(game: &Played, houses: [Side; N], is_it: impl Fn(&Event) -> bool) -> [Option<Nearness>; N] {
    let place = game.events.iter().rposition(is_it).unwrap();
    let mut before = Campaign::opening(game.setup.clone());
    game.events[..place].iter().for_each(|event| before.apply(event));
    houses.map(|house| nearness(before.view(None).board(), &game.events[place], Some(house)))
}

#[test]
fn the_end_of_a_month_that_passes_the_debt_limit_names_pay_and_fee_and_asks_first() {
    let mut poor = setup();
    (poor.houses[0].treasury, poor.rules.money.debt_limit_percent) = (Marks(20_000), 25);
    let mut game = in_the_middle(poor, &format!("{HOST} with red1"));
    let end = preview(game.month_end(September, REDS), REDS, "end");
    assert_eq!(
        json!([end["label"], end["cost"], end["asks_first"]]),
        json!(["End September, paying 35,000", 35_000, true])
    );
    assert_says(&end["warnings"][0]["text"], &["debt limit of 10,000", "all disband", "32,500 marks in debt"]);
    let scene = game.scene(Some(REDS));
    assert_eq!(json!([scene["houses"][0]["dues"], scene["armies"][0]["dues"][0]["owes"]]), json!([35_000, 35_000]));
    assert_eq!(game.play("end").worth(REDS), -32_500);
}

#[test]
fn the_turn_that_is_a_houses_last_word_in_november_names_pay_and_fee() {
    let mut game = host();
    assert_eq!(preview(game.turn(September, REDS), REDS, "end")["label"], "End the turn");
    assert_eq!(preview(game.turn(November, REDS), REDS, "end")["label"], "End the turn, paying 35,000");
}

#[test]
fn each_payment_of_a_winter_is_told_before_it_is_taken() {
    let mut game = at_home_in_november(3);
    let both = ["17,500 marks in December", "17,500 marks as April begins"];
    assert_says(&preview(&game, REDS, "winter reds-1")["detail"], &both);
    game.play("winter reds-1");
    assert_says(&game.scene(Some(REDS))["armies"][0]["outlook"], &["will winter here"]);
    assert_eq!(preview(&game, REDS, "end")["label"], "End November, paying 17,500 now and 17,500 in December");
    assert_eq!(preview(game.turn(December, REDS), REDS, "rest")["label"], "Rest until April, paying 17,500");
    assert!(game.month_end(March, REDS).prompt(REDS).contains("owes 0 if it stays (and 17,500 as April begins)"));
    assert_eq!(preview(&game, REDS, "end")["label"], "End March, paying 17,500");
    assert!(game.asked(April, REDS, Question::Muster).prompt(REDS).contains("your 1st army has wintered"));
    assert_eq!(news(&game, [REDS, BLUES], |it| matches!(it, Event::QuartersLeft { .. })), [Some(Nearness::Near), None]);
}

#[test]
fn the_last_year_promises_no_april() {
    let mut game = at_home_in_november(1);
    let told = [preview(&game, REDS, "winter reds-1").to_string(), game.prompt(REDS), game.consult(REDS, "dues")];
    assert!(told.iter().all(|text| text.contains("December") && !text.contains("April")), "{told:?}");
    assert_eq!(
        preview(game.play("winter reds-1"), REDS, "rest")["label"],
        "Rest to the end, paying 17,500 now and 17,500 in December"
    );
}

#[test]
fn no_month_offers_a_disbanding_that_the_rules_forbid() {
    let mut game = start(Setup { winter_quarters: true, ..setup() });
    let dues = game.play("raise redburg knights 20 with red1").scene(Some(REDS))["armies"][0]["dues"].clone();
    let fees: Vec<_> = dues.as_array().unwrap().iter().map(|month| month["if_disbands"].clone()).collect();
    assert_eq!(json!(fees), json!([null, 1000, 1000, 1000, 1000, 2000, 2000, 2000, null]));
}

#[test]
fn whatever_would_end_a_siege_or_forgo_the_muster_asks_first() {
    let mut game = host();
    game.play("besiege reds-1 market; roll 6").turn(June, REDS);
    for order in
        ["besiege reds-1 keep", "storm reds-1 bridge", "plunder reds-1", "feud reds-1 quarrel", "march reds-1 west"]
    {
        let choice = preview(&game, REDS, order);
        assert_eq!(choice["asks_first"], true, "{order}");
        assert_says(&choice["warnings"][0]["text"], &["siege of Market", "2 steps"]);
    }
    for order in ["besiege reds-1 market", "storm reds-1 market", "abandon reds-1", "end"] {
        assert_eq!(preview(&game, REDS, order)["asks_first"], false, "{order}");
    }
    let mut game = start(setup());
    assert_eq!(preview(&game, REDS, "end")["asks_first"], true);
    assert_eq!(preview(game.play("raise redburg knights 5 with red1"), REDS, "end")["asks_first"], false);
}

#[test]
fn a_match_names_who_pays_the_ally_and_the_truce() {
    let mut game = host();
    game.turn(June, REDS).play("march reds-1 east");
    assert_says(&preview(&game, REDS, "propose reds-1 red1 bluea")["detail"], &["you pay them a dowry of 10,000"]);
    let terms =
        ["The Reds pay you a dowry of 10,000", "ally for good", "30 knights", "truce to the end of March 1251/52"];
    assert_says(&preview(game.play("propose reds-1 red1 bluea"), BLUES, "accept")["detail"], &terms);
    assert_says(&json!(game.prompt(BLUES)), &terms);
}

#[test]
fn an_attack_says_that_the_enemy_may_get_away_unless_it_is_bound_to_stand() {
    let mut game = face_to_face(setup(), &format!("{HOST} with red1"), "knights 100 with blue1", June);
    assert_says(&preview(&game, REDS, "attack reds-1 blues-1")["detail"], &["33% to get away"]);
    game.play("attack reds-1 blues-1; withdraw; roll 6");
    let near = [Some(Nearness::Near); 2];
    assert_eq!(news(&game, [REDS, BLUES], |it| matches!(it, Event::WithdrawalRolled { .. })), near);
    assert_eq!(news(&game, [REDS, BLUES], |it| matches!(it, Event::FellBack { .. })), near);

    let mut game = face_to_face(setup(), &format!("{HOST} with red1"), "knights 100 with blue1", June);
    game.turn(June, BLUES).play("standing withdrawal never").turn(August, REDS);
    assert!(!preview(&game, REDS, "attack reds-1 blues-1").to_string().contains("get away"));
}

#[test]
fn a_reported_result_lists_a_death_and_who_gets_the_fee() {
    let mut game = face_to_face(setup(), &format!("{HOST} with red1"), &format!("{HOST} with blue1 blue2"), June);
    let line = game.take_to_tabletop().result_line("reds", [0, 10]);
    game.play(&format!("{line} dead blue1"));
    assert_eq!(game.scene(Some(BLUES))["engagement"]["reported"]["dead"], json!(["blue1"]));
    assert_says(&json!(game.prompt(BLUES)), &["Blue1 is killed", "its fee of 17,500 goes to the Reds"]);
}

#[test]
fn the_gifts_question_gives_the_majority_the_limit_and_that_gifts_are_spent() {
    let mut game = start(empire());
    game.pass_until(|game| game.game.question() == Some((REDS, Question::Gifts)));
    let parts = ["4 votes to elect, and you have 2", "2 electors at most", "spent, won or lost"];
    assert_says(&json!(game.scene(Some(REDS))["question"]["notes"].to_string()), &parts);
    assert_says(&json!(game.prompt(REDS)), &parts);
}

#[test]
fn plunder_is_grave_news_to_the_holder_and_his_incomes_are_marked_and_add_up() {
    let mut game = in_the_middle(empire(), &format!("{HOST} with red1"));
    game.turn(June, REDS).play("march reds-1 east; plunder reds-1; roll 3");
    let told = news(&game, [BLUES, REDS, GREENS], |it| matches!(it, Event::AreaPlundered { .. }));
    assert_eq!(told, [Some(Nearness::Grave), Some(Nearness::Near), None]);
    let blues = game.scene(None)["houses"][1].clone();
    let rows: Vec<_> =
        blues["incomes"].as_array().unwrap().iter().map(|it| json!([it["brings"]["income"], it["cut"]])).collect();
    assert_eq!(json!(rows), json!([[15_000, "halved by plunder"], [5000, "halved by plunder"]]));
    assert_eq!(blues["revenue"]["income"], 20_000);
    assert!(game.consult(REDS, "where east").contains("halved by plunder"));
}

#[test]
fn a_wedding_is_near_news_to_a_rival_suitor_and_a_capture_is_grave_only_to_the_loser() {
    let mut game = face_to_face(empire(), &format!("{HOST} with red1"), "knights 25 with blue1", June);
    game.play("marry reds-1 heiress red1");
    let told = news(&game, [BLUES, GREENS], |it| matches!(it, Event::WeddingHeld { .. }));
    assert_eq!(told, [Some(Nearness::Near), Some(Nearness::Distant)]);
    game.turn(August, REDS).play("march reds-1 east; besiege reds-1 bluetower; roll 3");
    let told = news(&game, [BLUES, REDS, GREENS], |it| matches!(it, Event::FortressTaken { .. }));
    assert_eq!(told, [Nearness::Grave, Nearness::Near, Nearness::Distant].map(Some));
}

#[test]
fn the_account_book_says_waived_only_of_what_would_have_been_due() {
    let mut game = in_the_middle(setup(), "knights 200 pikemen 1000 with red1");
    game.play("besiege reds-1 keep; roll 6").turn(September, REDS).play("besiege reds-1 market; roll 6");
    game.turn(michaelmas_campaign::Month::October, REDS).play("besiege reds-1 market; roll 3").next_month();
    let rows = game.ledger();
    let waived: Vec<_> = rows.iter().filter(|row| row.waived).map(|row| row.date.as_str()).collect();
    assert_eq!(waived, ["October 1250"]);
    assert!(rows.iter().any(|row| row.month == May && row.success && row.marks == Marks::ZERO));
    assert_eq!(rows.iter().rfind(|row| row.house == "reds").unwrap().balance.0, game.worth(REDS));
}
