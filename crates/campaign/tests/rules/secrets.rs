use michaelmas_campaign::Month::*;
use michaelmas_campaign::*;
use michaelmas_dice::BotRng;
use michaelmas_game::testing::Script;
use michaelmas_game::{Game, Side, View};
use rand::SeedableRng;
use serde_json::json;

use crate::driver::*;
use crate::fixture::*;

/// All that a viewer can learn of a game.
fn knowledge(script: &Script<Campaign>, viewer: Option<Side>) -> String {
    let (game, view) = (&script.game, script.game.view(viewer));
    let heard: Vec<_> = script.events.iter().filter(|event| game.audience(event).includes(viewer)).collect();
    let questions = [
        "task",
        "houses",
        "electors",
        "choices",
        "cards",
        "regard",
        "bargain blues",
        "preview play ban reds",
        "preview gifts keep 100000",
    ];
    let answers = questions.map(|question| view.consult(&mut michaelmas_game::Words::new(question)));
    let guess = json!(view.guess(&mut BotRng::seed_from_u64(1)).snapshot());
    format!(
        "{heard:?} {} {:?} {} {:?} {answers:?} {guess}",
        json!(view.scene()),
        view.legal(),
        view.prompt(),
        view.awaiting()
    )
}

/// The greens are about to seal their gifts.
fn dealt(tasks: &str, gifts: &str) -> Script<Campaign> {
    let mut script = Script::<Campaign>::new(empire().into());
    script.play(&format!("draw {tasks}"));
    while script.draw_in_order().game.question() != Some((REDS, Question::Gifts)) {
        script.play("end");
    }
    script.play(gifts);
    script
}

#[test]
fn c30_nothing_that_a_house_can_learn_changes_with_the_others_secrets() {
    let (one, other) = (dealt("0 1 2", "gifts keep 90000; pass"), dealt("4 3 2", "pass; gifts market 5 citadel 7"));
    assert!(!one.game.view(Some(GREENS)).legal().is_empty());
    for viewer in [Some(GREENS), None] {
        assert_eq!(knowledge(&one, viewer), knowledge(&other, viewer));
    }
    assert_ne!(knowledge(&one, Some(REDS)), knowledge(&other, Some(REDS)));
}

#[test]
fn c40_the_counts_and_the_alarms_are_the_same_whichever_task_a_house_has() {
    // The blues have the number of fortresses, which is their task in the first deal.
    let [one, other] = ["0 4 2", "3 1 2"].map(|tasks| {
        let mut script = Script::<Campaign>::new(crowded_war().into());
        script.play(&format!("draw {tasks}"));
        while script.draw_in_order().game.view(None).board().date.month < July {
            script.play("end");
        }
        script.play("end; end");
        script
    });
    assert!(one.game.view(Some(GREENS)).prompt().contains("have kept that for 2 of 3 months"));
    for viewer in [Some(GREENS), None] {
        assert_eq!(knowledge(&one, viewer), knowledge(&other, viewer));
    }
}

#[test]
fn c42_c45_nothing_that_a_house_can_learn_changes_with_the_others_cards_and_offers() {
    let game = |cards: &[&str], offer: &str, answer: &str| {
        let mut game = start(court());
        game.holding(GREENS, &["mine"]).holding(REDS, cards).play(offer);
        let waiting = [Some(GREENS), None].map(|viewer| knowledge(&game, viewer));
        game.play(answer).play("end; end");
        (
            waiting,
            [Some(GREENS), None].map(|viewer| knowledge(&game, viewer)),
            game.events.len(),
            knowledge(&game, Some(BLUES)),
        )
    };
    let one = game(&["ban", "spy"], "offer blues give 9000 ask help against greens because league", "decline fear");
    let other = game(&["silver", "gate"], "offer blues truce", "pass");
    assert_eq!((one.0, one.1, one.2), (other.0, other.1, other.2));
    assert_ne!(one.3, other.3);
}

#[test]
fn c45_a_guess_keeps_the_viewers_cards_and_what_its_spy_has_learnt() {
    let (mut game, mut rng) = (start(court()), BotRng::seed_from_u64(0));
    game.holding(REDS, &["spy", "ban"]).holding(BLUES, &["gate"]).play("play spy on greens; offer greens truce");
    let guesses: Vec<_> = (0..20).map(|_| game.game.view(Some(REDS)).guess(&mut rng)).collect();
    let hand = |game: &Campaign, house| game.view(Some(house)).hand().collect::<Vec<_>>();
    for guess in &guesses {
        assert_eq!((guess.audit(), hand(guess, REDS)), (Ok(()), hand(&game.game, REDS)));
        assert_eq!(guess.view(Some(GREENS)).task(), game.game.view(Some(GREENS)).task());
    }
    assert!(guesses.iter().any(|guess| hand(guess, BLUES) != hand(&game.game, BLUES)));
}

#[test]
fn a_house_sees_its_own_task_and_all_are_shown_when_the_game_is_over() {
    let mut game = start(empire());
    let tasks =
        |game: &Played, viewer| json!([0, 1, 2].map(|house| game.scene(viewer)["houses"][house]["task"].clone()));
    assert_eq!(
        [tasks(&game, Some(BLUES)), tasks(&game, None)],
        [json!([null, "wealth", null]), json!([null, null, null])]
    );
    assert_eq!(tasks(game.play("resign; resign"), None), json!(["crown", "wealth", "army"]));
}

#[test]
fn a_guess_keeps_the_viewers_task_and_deals_the_others_at_random() {
    let (game, mut rng, mut seen) = (start(empire()), BotRng::seed_from_u64(0), Vec::new());
    for _ in 0..40 {
        let guess = game.game.view(Some(BLUES)).guess(&mut rng);
        let [red, blue, green] = [REDS, BLUES, GREENS].map(|house| guess.view(Some(house)).task().unwrap().kind);
        assert!(blue == TaskKind::Wealth && red != blue && green != blue && red != green);
        seen.push(red);
    }
    assert_eq!(TaskKind::ALL.iter().filter(|kind| seen.contains(kind)).count(), 4);
}

#[test]
fn c31_marks_that_are_pledged_cannot_pay_a_ransom() {
    let mut game = face_to_face(empire(), "knights 100 with red1 red2", "knights 100 with blue1", June);
    game.battle("blues", [1, 0], "captured red1").asked(February, REDS, Question::Gifts);
    let nearly_all = game.worth(REDS) - 4999;
    game.play(&format!("gifts keep {nearly_all}")).refuses("as reds ransom red1", "C31", "pledged");
}
