use std::sync::Arc;

use michaelmas_campaign::content::CampaignScenario;
use michaelmas_campaign::{
    Campaign, CampaignEvent, Marks, Month, Order, Question, Setup, Strength, Terms, ledger, pay,
};
use michaelmas_content::BuiltIn;
use michaelmas_dice::{BotRng, Seed};
use michaelmas_game::content::{Choices, Kind, Scenario, Shelf};
use michaelmas_game::session::{Giver, Session, Start};
use michaelmas_game::testing::harness::{Harness, never_played, random_game};
use michaelmas_game::{Game, Side, View};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::fixture::{court, crowded_war, empire, fortress};

pub(crate) fn built_in(id: &str, winter_quarters: bool) -> Arc<Setup> {
    let choices = Choices {
        options: winter_quarters.then(|| "winter-quarters".into()).into_iter().collect(),
        ..Choices::default()
    };
    CampaignScenario::read(&BuiltIn.fetch(Kind::Scenario, id, None).unwrap(), &BuiltIn, &choices).unwrap().setup(0)
}

fn play_at_random(setup: Arc<Setup>, seed: u64) {
    check_account_book(&random_game::<Campaign>(setup, seed));
}

/// Holds it against the pay rules.
fn check_account_book(session: &Session<Campaign>) {
    let setup = session.setup();
    let (events, board) = (session.log().entries().iter().map(|entry| &entry.event), session.game().view(None).board());
    let rows = ledger(setup, events.clone());
    let mut reserves = Vec::new();
    for event in events.clone() {
        match *event {
            CampaignEvent::ReserveKept { army } => reserves.push(board.army_id(army)),
            CampaignEvent::ArmyCalled { army, .. } => reserves.retain(|id| *id != board.army_id(army)),
            _ => {}
        }
    }
    for house in setup.sides() {
        let own = rows.iter().filter(|row| row.house == setup[house].id);
        assert_eq!(own.map(|row| row.marks).sum::<Marks>(), board[house].worth());
    }
    for row in &rows {
        let dues = pay::dues(pay::rate(row.knights, row.mercenaries), row.month, row.success, row.disbanded);
        match row.reason.id() {
            "pay" | "winter" => assert_eq!(-row.marks, dues.pay, "{row:?}"),
            "fee" if reserves.contains(&row.army) => assert_eq!((row.marks, row.disbanded), (Marks::ZERO, true)),
            "fee" => assert_eq!((-row.marks, row.disbanded), (dues.fee, true), "{row:?}"),
            _ => {}
        }
    }
    let (mut standing, mut expected) = (Vec::new(), Vec::new());
    let mut now = (1, Month::April);
    for event in events {
        match *event {
            CampaignEvent::MonthBegan { date } => {
                now = (date.year, date.month);
                expected
                    .extend(standing.iter().filter(|_| date.month <= Month::November).map(|&army| (now, army, "pay")));
            }
            CampaignEvent::ArmyRaised { army, .. } => {
                standing.push(army);
                expected.push((now, army, "pay"));
            }
            CampaignEvent::ArmyDisbanded { army, .. } => {
                standing.retain(|other| *other != army);
                expected.push((now, army, "fee"));
            }
            _ => {}
        }
    }
    let mut expected: Vec<_> =
        expected.into_iter().map(|(date, army, reason)| (date, board.army_id(army), reason)).collect();
    let of_dues = rows.into_iter().filter(|row| matches!(row.reason.id(), "pay" | "fee"));
    let mut found: Vec<_> = of_dues.map(|row| ((row.year, row.month), row.army, row.reason.id())).collect();
    expected.sort();
    found.sort();
    assert_eq!(found, expected);
}

#[test]
fn random_play_holds_every_check_in_a_crowded_world() {
    for seed in 0..2 {
        play_at_random(Arc::new(Setup { winter_quarters: seed == 1, years: 2, ..empire() }), seed);
    }
}

#[test]
fn random_play_holds_every_check_in_pay_day() {
    for seed in 0..4 {
        play_at_random(built_in("pay-day", seed % 2 == 1), seed);
    }
}

#[test]
fn random_play_holds_every_check_in_interregnum() {
    let setup = Setup { years: 1, ..Setup::clone(&built_in("interregnum", true)) };
    play_at_random(Arc::new(setup), 1);
}

#[test]
fn free_orders_at_any_moment_hold_every_check() {
    let lines = [
        "standing leave reds yes",
        "standing leave blues no",
        "standing withdrawal always",
        "standing withdrawal ask",
        "standing battles captain",
        "standing battles ask",
        "standing rerolls best",
        "standing rerolls ask",
        "standing offers decline",
        "standing offers ask",
        "standing ransom always",
        "standing all",
        "ransom red1",
        "ransom blue1",
    ];
    for seed in 0..6 {
        let setup = Arc::new(Setup { winter_quarters: seed % 2 == 1, years: 2, ..empire() });
        let (name, seats) = (String::from("test"), vec!["human".into(); 3]);
        let start =
            Start { scenario: name.clone(), title: name, seats, table_dice: false, seed: Seed::from_number(seed) };
        let mut session = Session::<Campaign>::new(setup, start);
        let (mut harness, mut rng, mut taken) = (Harness::new(&session, 20), BotRng::seed_from_u64(seed), 0);
        while let Some(side) = session.game().awaiting().side() {
            if rng.random_ratio(1, 4) {
                let line = if rng.random_ratio(1, 60) { "resign" } else { lines.choose(&mut rng).unwrap() };
                taken += session.give(Giver::Person(Side(rng.random_range(0..3))), line).map_or(0, |()| 1);
            } else {
                let line = session.game().write(&session.game().view(Some(side)).sample(&mut rng));
                session.give(Giver::Person(side), &line).unwrap();
            }
            harness.check(&mut session).unwrap_or_else(|fault| panic!("seed {seed}: {fault}"));
        }
        assert!(taken > 0 && session.game().outcome().is_some());
    }
}

fn is_warlike(order: &Order) -> bool {
    use Order::{Attack, Besiege, Relieve, Sally, Send, Terms, Trade};
    matches!(
        order,
        Attack { .. } | Besiege { .. } | Relieve { .. } | Sally { .. } | Send { .. } | Terms { .. } | Trade { .. }
    )
}

/// Most battles go to the tabletop, which is quick, and any house may give a free order at any moment.
fn random_war(seed: u64) -> Session<Campaign> {
    // Every house has fiefs in the middle, and the small armies of random play can besiege them.
    let mut setup = crowded_war();
    if seed % 2 == 1 {
        let Setup { rules, intrigues, .. } = court();
        setup = Setup { rules, intrigues, ..setup };
        setup.rules.diet.as_mut().unwrap().poorest_draws = 5;
        setup.houses[0].strength = Some(Strength::Empire);
    }
    setup.houses[0].fiefs.extend(["citadel", "keep"].map(fortress));
    setup.rules.conquest.as_mut().unwrap().ring = 0;
    setup.tasks.retain(|_| seed.is_multiple_of(4));
    let setup = Arc::new(setup);
    let (name, seats) = (String::from("test"), vec!["random".into(); 3]);
    let start = Start { scenario: name.clone(), title: name, seats, table_dice: false, seed: Seed::from_number(seed) };
    let mut session = Session::<Campaign>::new(setup, start);
    let (mut harness, mut rng) = (Harness::new(&session, 12), BotRng::seed_from_u64(seed));
    while let Some((side, question)) = session.game().question() {
        let (view, any) = (session.game().view(Some(side)), Side(rng.random_range(0..3)));
        let sent = view.board().armies_of(any).find(|army| army.objective.is_some());
        let (side, line) = match question {
            _ if rng.random_ratio(1, 25) => {
                let [setting, word] = [["interception", "help", "shelter"], ["ask", "always", "never"]]
                    .map(|words| *words.choose(&mut rng).unwrap());
                let halt = sent.map(|army| format!("halt {}", view.board().army_id(army.id)));
                (any, halt.unwrap_or_else(|| format!("standing {setting} {word}")))
            }
            Question::Muster | Question::Diet if seed % 2 == 1 && rng.random_ratio(1, 3) => {
                let mut courtly = view.legal();
                courtly.retain(|it| matches!(it, Order::Play { .. } | Order::Renounce { .. } | Order::End));
                (side, session.game().write(courtly.choose(&mut rng).unwrap()))
            }
            Question::Method if rng.random_ratio(7, 8) => (side, "method tabletop".into()),
            Question::Offer(offer) if offer.terms == Terms::Tabletop => (side, "accept".into()),
            _ => {
                let mut warlike = if question == Question::Turn && rng.random() { view.legal() } else { Vec::new() };
                warlike.retain(is_warlike);
                (
                    side,
                    session.game().write(&warlike.choose(&mut rng).cloned().unwrap_or_else(|| view.sample(&mut rng))),
                )
            }
        };
        if let Err(refusal) = session.give(Giver::Bot(side), &line) {
            assert_eq!(line, "method tabletop", "seed {seed}: {refusal}");
        }
        harness.check(&mut session).unwrap_or_else(|fault| panic!("seed {seed}, after \"{line}\": {fault}"));
    }
    session
}

/// Set `WAR_GAMES` for a longer run.
#[test]
fn random_play_holds_every_check_in_the_full_game_and_gives_each_of_its_orders() {
    let mut unplayed = vec!["reserve", "fortify", "relieve", "sally", "terms", "trade", "send", "halt"];
    unplayed.extend(["offer", "decline", "renounce", "play"]);
    let least = std::env::var("WAR_GAMES").map_or(4, |games| games.parse().unwrap());
    for seed in 0..least.max(20) {
        let session = random_war(seed);
        check_account_book(&session);
        let never = never_played(&session);
        unplayed.retain(|verb| never.contains(verb));
        if unplayed.is_empty() && seed + 1 >= least {
            return;
        }
    }
    panic!("{unplayed:?} were never given");
}
