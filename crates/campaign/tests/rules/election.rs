use michaelmas_campaign::Month::*;
use michaelmas_campaign::rules::election;
use michaelmas_campaign::*;
use michaelmas_game::Game;

use crate::driver::*;
use crate::fixture::*;

/// The reds have the votes of redburg and redport, and the blues that of blueburg.
fn at_the_vote() -> Played {
    let mut game = start(empire());
    game.asked(February, REDS, Question::Gifts);
    game
}

fn elected() -> Played {
    let mut game = at_the_vote();
    game.play("gifts keep 1000 market 1000; pass; pass; elect red2");
    game
}

#[test]
fn c31_the_electors_first_vote_in_the_fourth_year() {
    let mut game = start(Setup { years: 4, rules: setup().rules, ..empire() });
    assert_eq!(game.asked(February, REDS, Question::Gifts).board().date.year, 4);
}

#[test]
fn c31_seats_vote_for_their_houses_the_rest_for_the_largest_gift_and_equal_gifts_abstain() {
    let mut game = at_the_vote();
    game.refuses("gifts blueburg 50000", "C31", "votes for the Blues").refuses(
        "gifts keep 1 market 1 citadel 1",
        "C31",
        "2 electors at most",
    );
    game.refuses("gifts keep 140000 market 1", "C16", "in cash").refuses("gifts keep 1 keep 1", "C31", "twice");
    game.play("gifts keep 5000 market 5000; gifts keep 5000 market 4999; gifts citadel 1");
    let votes = vec![Some(REDS), Some(REDS), Some(BLUES), None, Some(REDS), Some(GREENS), None];
    assert!(game.events.contains(&CampaignEvent::VotesCounted { votes, winner: None }));
    assert_eq!([REDS, BLUES, GREENS].map(|house| game.worth(house)), [130_000, 130_001, 129_999]);
}

#[test]
fn c31_an_allied_seat_votes_for_its_ally() {
    let mut game = in_the_middle(empire(), "knights 25 with red1");
    assert_eq!(rules::election::vote_of(game.play("marry reds-1 heiress red1").board(), ElectorId(3)), Some(REDS));
}

#[test]
fn c31_the_elect_is_crowned_by_leading_a_thousand_men_to_aachen() {
    let mut game = elected();
    game.next_year().refuses("study red2", "C31", "elected king");
    game.play("raise redburg pikemen 1000 with red1; raise redburg pikemen 990 with red2").turn(May, REDS);
    game.refuses("crown reds-1", "C31", "does not lead").refuses("crown reds-2", "C31", "1,000 men");
    game.play("exchange reds-1 reds-2 pikemen 10").turn(June, REDS).refuses(
        "crown reds-2",
        "C31",
        "Aachen lies in Middle",
    );
    let outcome = game.play("march reds-2 middle; crown reds-2").game.outcome().unwrap();
    assert_eq!((outcome.winner, outcome.by.into()), (Some(REDS), "task"));
}

#[test]
fn c31_an_election_lapses_in_the_next_february() {
    let mut game = elected();
    assert!(matches!(game.next_year().turn(January, REDS).board().throne, Throne::Elect(_)));
    assert_eq!(game.asked(February, REDS, Question::Gifts).board().throne, Throne::Empty);
}

#[test]
fn c31_a_kings_death_or_his_houses_heavy_defeat_empties_the_throne() {
    for (lost, fates, reigns) in [([1, 0], "", true), ([1, 0], "dead red2", false), ([4, 0], "", false)] {
        let mut game = start(Setup { tasks: Vec::new(), ..empire() });
        game.asked(February, REDS, Question::Gifts).play("gifts keep 1 market 1; pass; pass; elect red2").next_year();
        game.play("raise redburg pikemen 1000 with red1 red2; end; raise blueburg pikemen 1000 with blue1")
            .turn(May, REDS);
        game.play("march reds-1 middle; crown reds-1; end; march blues-1 middle")
            .turn(June, REDS)
            .battle("blues", lost, fates);
        assert_eq!((game.board().throne != Throne::Empty, election::next(game.board()).is_none()), (reigns, reigns));
    }
}
