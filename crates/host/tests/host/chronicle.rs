//! The chronicle of whole games, and of what each seat may hold of them.

use michaelmas_game::Side;
use serde_json::json;

use crate::{full, play_on, start, start_with};

#[test]
fn every_seats_copy_has_the_same_chronicle_though_the_others_secrets_are_dealt_anew() {
    let mut game = start_with("interregnum-3", &full(), &["random", "random", "random"], 2);
    while game.picture(None).campaign.unwrap().year < 3 {
        let thought = game.bots_turn().unwrap();
        game.give(michaelmas_host::Giver::Bot(thought.side), &thought.think().unwrap()).unwrap();
    }
    assert_eq!(game.chronicle().unwrap().len(), 2);
    for viewer in Side::all(3).map(Some).chain([None]) {
        let copy = michaelmas_host::open(&game.save_for(viewer)).unwrap();
        assert_eq!(json!(copy.chronicle()), json!(game.chronicle()));
        assert_eq!(game.consult(viewer, "chronicle 2"), Some(Ok(game.chronicle().unwrap()[1].text())));
    }
}

#[test]
fn the_report_tells_each_year_with_its_map_and_a_year_is_a_few_whole_paragraphs() {
    let mut game = start("thuringian-war", &["captain", "captain"], 1);
    play_on(&mut *game, usize::MAX);
    let (years, report) = (game.chronicle().unwrap(), game.report());
    let sections: Vec<_> = report.split("<section class=\"annal\">").skip(1).collect();
    assert_eq!((years.len(), sections.len()), (2, 2));
    for (year, section) in years.iter().zip(sections) {
        let section = section.split("</section>").next().unwrap();
        assert!((1..=3).contains(&year.paragraphs.len()) && year.text().split(' ').count() < 350, "{}", year.text());
        for paragraph in &year.paragraphs {
            assert!(paragraph.starts_with(char::is_uppercase) && paragraph.ends_with('.'), "{paragraph}");
            assert!(section.contains(paragraph), "{paragraph}");
        }
        let won: usize = year.houses.iter().map(|house| house.won.len()).sum();
        assert_eq!(section.matches("class=\"won ").count(), won);
    }
    assert!(years[0].houses.iter().any(|house| !house.won.is_empty()));
}
