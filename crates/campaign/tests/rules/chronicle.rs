//! The chronicle: what it tells, what it leaves out, and what it may not know.

use michaelmas_campaign::Month::*;
use michaelmas_campaign::*;
use michaelmas_content::BuiltIn;
use michaelmas_game::Words;
use michaelmas_game::content::{Kind, Shelf};

use crate::driver::*;
use crate::fixture::*;

fn years(game: &Played) -> Vec<ChronicleYear> {
    chronicle(&game.setup, &game.events)
}

#[track_caller]
fn tells(year: &ChronicleYear, parts: &[&str]) {
    let text = year.text();
    parts.iter().for_each(|part| assert!(text.contains(part), "\"{part}\" is not in\n{text}"));
}

#[test]
fn a_year_is_written_when_it_ends_and_never_changes() {
    let mut game = host();
    assert_eq!(years(game.turn(November, REDS)), []);
    let first = years(game.next_year());
    assert_eq!(first.len(), 1);
    assert_eq!(game.events[first[0].after], CampaignEvent::MonthBegan { date: Date { year: 2, month: April } });
    let all = years(game.pass_until(|_| false));
    assert_eq!(all[0], first[0]);
    let headings: Vec<_> = all.iter().map(ChronicleYear::heading).collect();
    assert_eq!(headings, ["1250: The quiet year", "1251: The second quiet year", "1252: The third quiet year"]);
    assert_ne!(all[0].paragraphs[0], all[1].paragraphs[0]);
    tells(&all[2], &["the Blues were judged the greatest house", "Here the chronicle ends."]);
}

#[test]
fn a_siege_and_all_that_falls_with_it_are_one_deed() {
    let mut game = in_the_middle(war(), &format!("{HOST} with red1"));
    game.turn(June, REDS).play("march reds-1 east; besiege reds-1 blueburg; roll 6").turn(July, REDS);
    let year = &years(game.play("besiege reds-1 blueburg; roll 2").next_year())[0];
    assert_eq!(year.title, "The sack of Blueburg");
    assert_eq!(
        year.paragraphs[0],
        "In this year war broke out between the Reds under Red1 and the Blues. At haymaking Red1 took Blueburg from \
         the Blues, having lain two months before it; and Bluetower followed. It was the very seat of the Blues, and \
         25,000 marks were carted out of it."
    );
    assert_eq!(year.houses[0].won, ["blueburg", "bluetower"]);
    assert_eq!(year.houses[1].fiefs, ["market", "abbey"]);
}

#[test]
fn a_battle_names_its_leaders_its_dead_and_its_captives() {
    let mut game = face_to_face(setup(), &format!("{HOST} with red1"), "knights 200 with blue1 blue2 blue3", June);
    game.battle("reds", [0, 1], "dead blue2 captured blue3").next_year();
    let year = &years(&game)[0];
    tells(year, &["The battle near Aachen", "Red1 brought Blue1 to battle", "There Blue2 was slain, and Blue3 taken."]);
    tells(year, &["Blue3 spent the winter in the prison of the Reds"]);
    assert_eq!(year.battles, ["middle"]);
    let year = &years(game.asked(April, BLUES, Question::Muster).play("ransom blue3").next_year())[1];
    tells(year, &["5,000 marks to bring home Blue3"]);
}

#[test]
fn a_wedding_is_told_and_a_year_without_war_says_so() {
    let mut game = in_the_middle(setup(), "knights 50 with red1");
    let year = &years(game.play("marry reds-1 heiress red1").next_year())[0];
    tells(year, &["The wedding of Red1", "no house drew the sword", "The Reds married Red1 to Mathilda"]);
}

/// With bargains, and a deck of one card that poisons on a 3.
fn with_intrigue() -> Setup {
    let built_in = Rules::read(&BuiltIn.fetch(Kind::Rules, "campaign", None).unwrap()).unwrap();
    let (id, name, about) = ("cup".into(), "A cup".into(), String::new());
    let mut setup = war();
    (setup.rules.bargains, setup.rules.regard, setup.rules.cards) =
        (built_in.bargains, built_in.regard, built_in.cards);
    setup.intrigues = vec![Intrigue { id, name, about, effect: Plot::Poison, amount: 3, when: Occasion::Any }];
    setup
}

#[test]
fn a_bargain_that_is_struck_and_then_broken_is_told_but_not_one_that_is_declined() {
    let mut game = start(with_intrigue());
    game.play("offer blues give 7777 truce; pass").turn(May, REDS);
    game.play("offer blues give 20000 ask fief abbey truce; accept").turn(July, REDS).play("renounce blues");
    let year = &years(game.next_year())[0];
    tells(
        year,
        &["The broken oath of the Reds", "the Reds gave the Blues 20,000 marks in return for Abbey and a truce"],
    );
    tells(year, &["the Reds broke the faith that they had sworn to the Blues"]);
    assert!(!year.text().contains("7,777") && !year.text().contains("swore a truce"), "{}", year.text());
    assert_eq!(year.houses[0].won, ["abbey"]);
}

#[test]
fn a_card_is_told_only_once_it_is_played() {
    let mut game = in_the_middle(with_intrigue(), "knights 50 with red1");
    game.play("marry reds-1 heiress red1").next_year().play("play cup on blue1; roll 3").next_year();
    let mut unseen = game.events.clone();
    unseen.retain(|event| !matches!(event, CampaignEvent::IntrigueSeen { .. }));
    assert!(unseen.len() < game.events.len());
    assert_eq!(chronicle(&game.setup, &unseen)[0].text(), years(&game)[0].text());
    tells(
        &years(&game)[1],
        &["The murder of Blue1", "Blue1 died suddenly at home, and all knew that the Reds had paid"],
    );
}

#[test]
fn the_tasks_are_told_only_when_the_game_is_over() {
    let mut game = start(empire());
    game.next_year();
    let mut dealt_otherwise = game.events.clone();
    for event in &mut dealt_otherwise {
        match event {
            CampaignEvent::TaskDealt { house, task } => *task = game.setup.tasks[4 - house.index()],
            CampaignEvent::GiftsSealed { gifts, .. } => {
                *gifts = vec![Gift { elector: ElectorId(4), marks: Marks(777) }];
            }
            _ => {}
        }
    }
    assert!(dealt_otherwise.iter().any(|event| matches!(event, CampaignEvent::GiftsSealed { .. })));
    assert_eq!(chronicle(&game.setup, &dealt_otherwise), years(&game));
    tells(&years(&game)[0], &["could not agree: the Reds had two voices, where four were needed"]);

    let last = years(game.play("resign; resign")).pop().unwrap();
    tells(&last, &["the Greens were left masters of the field", "the Reds had wanted the crown"]);
    assert_eq!(last.after, game.events.len());
}

#[test]
fn a_house_near_a_task_is_talked_of_whichever_task_is_its_own() {
    let mut setup = empire();
    setup.houses[2].treasury = Marks(330_000);
    tells(
        &years(start(setup).next_year())[0],
        &["the Greens had laid up 360,000 marks, where 400,000 might be enough"],
    );
}

#[test]
fn what_might_be_enough_is_the_number_of_the_year_to_come() {
    let first_year = |years_in_all| {
        let mut setup = Setup { years: years_in_all, ..full(empire()) };
        setup.rules.tasks.as_mut().unwrap().early_percent = 10;
        setup.houses[2].treasury = Marks(330_000);
        years(start(setup).next_year()).remove(0)
    };
    tells(&first_year(3), &["where 400,000 might be enough"]);
    tells(&first_year(4), &["where 440,000 might be enough"]);
}

#[test]
fn a_year_is_asked_for_by_its_name_or_its_number() {
    let written = years(start(setup()).next_year().next_year());
    let ask = |years, line| consult_chronicle(years, &mut Words::new(line)).map_err(|refusal| refusal.message);
    for line in ["1251", "1251/52", "2"] {
        assert_eq!(ask(&written, line), Ok(written[1].text()));
    }
    assert_eq!(ask(&written, ""), Ok(format!("{}\n\n{}", written[0].text(), written[1].text())));
    assert_eq!(
        ask(&written, "1252").unwrap_err(),
        "there is no year \"1252\" in the chronicle, which has 1250 to 1251"
    );
    assert!(["-1", "/", "99999999999999999999", "1250 1251"].iter().all(|line| ask(&written, line).is_err()));
    assert!(ask(&[], "").unwrap().contains("none has yet"));
}
