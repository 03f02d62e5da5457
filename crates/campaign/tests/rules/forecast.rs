//! What is foretold of a choice is what then happens.

use std::collections::{BTreeMap, BTreeSet};

use michaelmas_campaign::CampaignEvent as Event;
use michaelmas_campaign::{
    ArmyId, BattleMethod, Board, Campaign, CampaignAnswer, CampaignChoice, CampaignQuery, Due, Effect, Forecast,
    Fraction, Marks, Month, Order, Question, Setup, Terms, Warning, planner,
};
use michaelmas_campaign::{CourtEffect, Plot};
use michaelmas_dice::BotRng;
use michaelmas_game::{Awaiting, Chance, Game, Side, View};
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::driver::{besieged, face_to_face, host, in_the_middle, start};
use crate::fixture::{BLUES, HOST, REDS, court, empire};
use crate::sequel::Sequel;
use crate::war_forecast;

fn share(outcomes: &[Sequel], holds: impl Fn(&Event) -> bool) -> Fraction {
    Fraction::new(outcomes.iter().filter(|it| it.has(&holds)).count() as u64, outcomes.len() as u64)
}

fn is_win(event: &Event) -> bool {
    matches!(
        event,
        Event::ArmyMarched { .. }
            | Event::FortressTaken { by: None, .. }
            | Event::AllyWon { .. }
            | Event::FellBack { .. }
    ) || matches!(event, Event::SallyMade { throw, .. } | Event::PoisonTried { throw, .. } if throw.won)
}

fn kind_of(order: &Order) -> String {
    serde_json::to_value(order).unwrap()["type"].as_str().unwrap().to_owned()
}

/// How often each kind of choice, and each state of affairs, has been put to the test.
#[derive(Default)]
struct Tally(BTreeMap<String, u32>);

impl Tally {
    fn note(&mut self, what: &str) {
        *self.0.entry(what.into()).or_default() += 1;
    }

    fn count(&self, what: &str) -> u32 {
        self.0.get(what).copied().unwrap_or(0)
    }
}

fn hold_to_account(game: &Campaign, house: Side, choice: &CampaignChoice, tally: &mut Tally) {
    let (order, date) = (&choice.structured, game.view(None).board().date);
    let setup = &game.view(None).board().setup;
    let (forecast, given) = (Forecast::of(game, house, order), Sequel::of(game).give(order));
    let case = format!("{} in {date:?}: {forecast:#?}", choice.order);
    assert_eq!((choice.cost, choice.chance, choice.counts), (forecast.cost, forecast.chance, forecast.counts));
    assert_eq!(choice.warnings.len(), forecast.warnings.len());
    tally.note(&kind_of(order));
    tally.note(&format!("{:?}", choice.due));
    war_forecast::check(&given, order, &forecast, &case).into_iter().for_each(|effect| tally.note(effect));
    let bargained = forecast.effects.iter().find_map(|effect| match effect {
        Effect::Court(CourtEffect::Bargain(bargain)) => Some(bargain.seen_by(house).0.asks.marks),
        _ => None,
    });
    match choice.due {
        Due::Now => {
            let receipts = forecast.effects.iter().map(|effect| match *effect {
                Effect::ClearsDebt { debt: marks, .. } | Effect::Match { dowry: marks, .. } => marks,
                Effect::Court(CourtEffect::Card(card)) if setup[card].effect == Plot::Silver => {
                    Marks(setup[card].amount.into())
                }
                _ => Marks::ZERO,
            });
            let is_vote =
                given.has(|event| matches!(event, Event::GiftsOpened { house: giver, .. } if *giver == house));
            assert!(!is_vote, "{case}");
            assert_eq!(given.paid_at_once(house), choice.cost - receipts.chain(bargained).sum(), "{case}");
            check_dice(&given, house, order, &forecast, &case, tally);
        }
        Due::IfAccepted => {
            let paid = [Order::Accept, Order::Pass].map(|answer| given.clone().give(&answer).paid_at_once(house));
            assert_eq!(paid, [choice.cost - bargained.unwrap_or_default(), Marks::ZERO], "{case}");
        }
        Due::WithTheVote => {
            let counted = given.clone().idle(1, |it| it.has(|event| matches!(event, Event::VotesCounted { .. })));
            assert_eq!(counted.paid_at_once(house), choice.cost, "{case}");
        }
        Due::MonthEnd | Due::Provisional | Due::AtMost => check_dues(&given, house, choice, &forecast, &case, tally),
    }
}

fn check_dice(given: &Sequel, house: Side, order: &Order, forecast: &Forecast, case: &str, tally: &mut Tally) {
    let is_ours = given.game.awaiting().side() == Some(house);
    let outcomes = if is_ours { given.throws() } else { vec![given.clone()] };
    let (worst, best) = (&outcomes[0], &outcomes[outcomes.len() - 1]);
    if let Some(chance) = forecast.chance {
        assert_eq!(share(&outcomes, is_win), chance, "{case}");
    }
    for event in outcomes.iter().flat_map(|it| &it.events) {
        match *event {
            Event::FortressTaken { army, success, by: None, .. }
            | Event::NeutralsFaced { army, counts: success, .. }
                if order.army() == Some(army) =>
            {
                // A city's relief is a smaller enemy than its garrison.
                let is_city = matches!(event, Event::NeutralsFaced { .. }) && !matches!(order, Order::Feud { .. });
                assert!(is_city || forecast.counts == Some(success), "{case}");
            }
            Event::ArmyAttacked { counts: [success, _], .. } => assert_eq!(forecast.counts, Some(success), "{case}"),
            Event::FeudFought { ref throw, success, .. } if throw.won => {
                assert_eq!(forecast.counts, Some(success), "{case}");
            }
            _ => {}
        }
    }
    for effect in &forecast.effects {
        match *effect {
            Effect::Loot { least, most } => {
                assert_eq!([worst, best].map(|it| -it.paid_at_once(house)), [least, most], "{case}");
            }
            Effect::Risks { won, failed } => {
                for event in outcomes.iter().flat_map(|it| &it.events) {
                    if let Event::FortressStormed { throw, lost, .. } | Event::FeudFought { throw, lost, .. } = event {
                        assert_eq!(lost.men(), if throw.won { won } else { failed }, "{case}");
                    }
                }
            }
            Effect::MayGetAway(chance) => {
                assert_eq!(share(&given.clone().give(&Order::Withdraw).throws(), is_win), chance, "{case}");
                tally.note("an enemy that may get away");
            }
            Effect::Aftermath(ref side) if given.game.question().is_some_and(|(_, it)| it == Question::Confirm) => {
                let (army, month) = (side.toll.army, given.board().date.month);
                let settled = given.clone().give(&Order::Accept).next_month(1);
                assert_eq!(settled.dues(army.house, Some(army), month), side.owes.total(), "{case}");
            }
            _ => {}
        }
    }
    // Nobody's siege is given up unannounced, by an order that goes well.
    let accepted =
        matches!(best.game.question(), Some((_, Question::Offer(_)))).then(|| best.clone().give(&Order::Accept));
    let before = given.start.view(None).board();
    let after = accepted.as_ref().unwrap_or(best);
    let is_same_month = !after.has(|event| matches!(event, Event::DuesSettled { .. }));
    for event in after.events.iter().filter(|_| is_same_month) {
        if let Event::SiegeLifted { army, fortress } = *event
            && army.house == house
            && let Some(steps @ 1..) = before.army(army).and_then(|army| army.siege).map(|siege| siege.steps)
        {
            assert!(forecast.warnings.contains(&Warning::SiegeLost { fortress, steps }), "{case}");
            tally.note("a siege given up");
        }
    }
}

fn check_dues(
    given: &Sequel,
    house: Side,
    choice: &CampaignChoice,
    forecast: &Forecast,
    case: &str,
    tally: &mut Tally,
) {
    let (month, army) = (given.start.view(None).board().date.month, choice.structured.army());
    // Ones win no siege and earn no hire, so things stay as they stand.
    let after = given.clone().next_month(1);
    let has_april = month == Month::March && army.is_none() && choice.due != Due::Provisional;
    let april = if has_april { after.dues(house, None, Month::April) } else { Marks::ZERO };
    assert_eq!(after.dues(house, army, month) + april, choice.cost, "{case}");
    if april > Marks::ZERO {
        tally.note("April's pay after a winter");
    }
    if choice.due == Due::AtMost {
        assert!(given.clone().next_month(6).dues(house, None, month) <= choice.cost, "{case}");
    }
    if army.is_none() && choice.due != Due::Provisional && choice.cost > Marks::ZERO {
        assert!(choice.label.contains(&choice.cost.to_string()), "{case}");
    }
    let ruin = forecast.warnings.iter().find_map(|warning| match *warning {
        Warning::Overdrawn { month, .. } => Some(month),
        _ => None,
    });
    if army.is_none() {
        assert_eq!(after.ruin(house) == Some(month), ruin == Some(month), "{case}");
    }
    for warning in forecast.warnings.iter().filter(|_| army.is_none()) {
        let (debt, what) = match *warning {
            Warning::Debt(debt) => (debt, "debt"),
            Warning::Overdrawn { debt, month: when, .. } if when == month => (debt, "the debt limit passed"),
            _ => continue,
        };
        let is_settled = |event: &Event| {
            matches!(event, Event::DuesSettled { .. }) || has_april && matches!(event, Event::QuartersLeft { .. })
        };
        let accounts = after.accounts(house);
        assert_eq!(accounts.iter().rfind(|(_, event, ..)| is_settled(event)).unwrap().3, debt, "{case}");
        tally.note(what);
    }
    for effect in &forecast.effects {
        let Effect::Later(bills) = effect else { continue };
        let spring = given.clone().next_april();
        for bill in bills {
            assert_eq!(spring.dues(house, army, bill.month), bill.total(), "{case}");
        }
        assert_eq!(spring.ruin(house), ruin, "{case}");
        tally.note("winter quarters");
    }
}

fn choices(game: &Campaign, house: Side, rng: &mut BotRng) -> Vec<CampaignChoice> {
    let view = game.view(Some(house));
    let armies = view.board().armies_of(house).map(|army| Some(view.board().army_id(army.id)));
    let sampled = CampaignQuery::Preview { order: game.write(&view.sample(rng)) };
    let queries = armies.chain([None]).map(|army| CampaignQuery::Choices { army }).chain([sampled]);
    let choices = queries.flat_map(|query| match view.answer(&query).unwrap() {
        CampaignAnswer::Choices { choices } => choices,
        CampaignAnswer::Preview { choice } => vec![*choice],
        _ => unreachable!(),
    });
    choices.filter(|choice| choice.refusal.is_none()).collect()
}

/// Battles go to the tabletop, which is quick.
fn leads_to_a_battle_here(question: Question, order: &Order) -> bool {
    match question {
        Question::Method => *order != Order::Method(BattleMethod::Tabletop),
        Question::Offer(offer) => offer.terms == Terms::Tabletop && *order == Order::Pass,
        Question::Result => *order == Order::Pass,
        _ => false,
    }
}

/// How much a rash house wants to give an order. It keeps large armies in the middle, where they fight and run up debt.
fn rashness(board: &Board, choice: &CampaignChoice) -> i64 {
    match choice.structured {
        Order::Raise { troops, .. } if troops.men() > 100 => choice.cost.0,
        Order::Attack { .. } | Order::Winter { .. } | Order::Crown { .. } | Order::Relieve { .. } => 3,
        Order::March { to, .. } if board.map()[to].id == "middle" => 2,
        Order::End if board.date.month >= Month::September => 1,
        Order::Disband { .. } | Order::Withdraw => -1,
        _ => 0,
    }
}

fn random_start(seed: u64) -> Campaign {
    let mut rng = BotRng::seed_from_u64(seed);
    let mut setup = Setup { winter_quarters: !seed.is_multiple_of(4), years: 2, tasks: Vec::new(), ..empire() };
    setup.rules.money.debt_limit_percent = *[25, 100, 200].choose(&mut rng).unwrap();
    setup.rules.election.crowning_men = 20;
    setup.houses.iter_mut().for_each(|house| house.treasury = Marks(rng.random_range(4..=30) * 5000));
    start(setup).game.clone()
}

/// Moments that random play seldom comes to: a winter, a rout, a siege in November and a king-elect at his goal.
fn rare_starts() -> [Campaign; 4] {
    let world = || Setup { winter_quarters: true, years: 2, tasks: Vec::new(), ..empire() };
    let army = format!("{HOST} with red1");
    let mut winter = start(world());
    winter.play(&format!("raise redburg {army}")).month_end(Month::November, REDS).play("winter reds-1");
    let mut rout = face_to_face(world(), &army, &format!("{HOST} with blue1"), Month::June);
    rout.battle("reds", [0, 10], "captured blue1");
    let mut siege = in_the_middle(world(), &army);
    siege.turn(Month::October, REDS).play("besiege reds-1 market; roll 6").turn(Month::November, REDS);
    let mut elect = start(world());
    elect.asked(Month::February, REDS, Question::Gifts).play("gifts keep 1000 market 1000");
    elect.asked(Month::February, REDS, Question::Elect).play("elect red1").next_year();
    elect.play(&format!("raise redburg {army}")).turn(Month::May, REDS).play("march reds-1 middle");
    [winter, rout, siege, elect].map(|played| played.game.clone())
}

fn play_and_check(mut game: Campaign, seed: u64, tally: &mut Tally) {
    let (mut rng, mut events) = (BotRng::seed_from_u64(seed), Vec::new());
    loop {
        match game.awaiting() {
            Awaiting::Over => return,
            Awaiting::Throw { count, .. } => {
                game.settle(Chance::Throw(&Vec::from_iter((0..count).map(|_| rng.random_range(1..=6)))), &mut events);
            }
            Awaiting::Draw { among, count, .. } => {
                game.settle(Chance::Draw(&(0..among).sample(&mut rng, count.into())), &mut events);
            }
            Awaiting::Decision { side: house, .. } => {
                let (question, mut open) = (game.question().unwrap().1, choices(&game, house, &mut rng));
                let sampled = open.last().unwrap().clone();
                open.shuffle(&mut rng);
                // The kind that has been tested least, the order that is played, what is rare, and what brings on dues.
                let rarest = open.iter().min_by_key(|choice| tally.count(&kind_of(&choice.structured))).unwrap();
                let is_answer = matches!(question, Question::Shelter { .. } | Question::Help { .. });
                let ends = open.iter().filter(|it| {
                    let is_rare =
                        matches!(it.structured, Order::Trade { .. } | Order::Sally { .. } | Order::Terms { .. });
                    is_answer || is_rare || matches!(it.structured, Order::End | Order::Winter { .. })
                });
                let mut seen = BTreeSet::new();
                for choice in [rarest, &sampled].into_iter().chain(ends).filter(|it| seen.insert(&it.order)) {
                    hold_to_account(&game, house, choice, tally);
                }
                let is_rash = rng.random_ratio(seed as u32 % 3, 3);
                let board = game.view(None).board();
                let wanted =
                    [&sampled].into_iter().chain(&open).filter(|it| !leads_to_a_battle_here(question, &it.structured));
                let played = wanted.min_by_key(|choice| if is_rash { -rashness(board, choice) } else { 0 }).unwrap();
                game.play(house, &played.structured, &mut events);
            }
        }
    }
}

/// An offer, each answer to it and a breach of it, and then a year with every card in hand.
fn check_at_court(tally: &mut Tally) {
    let mut game = besieged(Setup { years: 1, tasks: Vec::new(), ..court() }, "raise blueburg knights 10 with blue1");
    game.holding(REDS, &["silver", "gate", "mine", "ban", "poison", "homage", "robbers"]);
    game.holding(BLUES, &["sickness", "desertion", "masons", "revolt"]);
    let steps: [&[&str]; 4] = [
        &["offer reds give 900 truce", "offer reds give fief abbey ask 700 truce"],
        &["accept", "decline price", "offer blues ask 300 truce"],
        &["accept"],
        &["renounce reds"],
    ];
    for lines in steps {
        let house = game.question().unwrap().0;
        for order in lines.iter().map(|&line| line.into()) {
            let answer = game.game.view(Some(house)).answer(&CampaignQuery::Preview { order });
            let Ok(CampaignAnswer::Preview { choice }) = answer else { unreachable!() };
            hold_to_account(&game.game, house, &choice, tally);
        }
        game.play(lines.last().unwrap());
    }
    play_and_check(game.game.clone(), 0, tally);
}

#[test]
fn in_random_campaigns_each_choice_costs_what_was_foretold_and_has_the_chance_that_was_foretold() {
    let mut tally = Tally::default();
    for (seed, game) in (0..).zip((0..9).map(random_start).chain(rare_starts()).chain(war_forecast::starts())) {
        play_and_check(game, seed, &mut tally);
    }
    check_at_court(&mut tally);

    let schema = serde_json::to_value(schemars::schema_for!(Order)).unwrap();
    let kinds =
        schema["oneOf"].as_array().unwrap().iter().map(|it| it["properties"]["type"]["const"].as_str().unwrap());
    let offered = kinds.filter(|kind| !["battle", "standing", "resign"].contains(kind));
    let states = [
        "debt",
        "the debt limit passed",
        "winter quarters",
        "April's pay after a winter",
        "a siege given up",
        "an enemy that may get away",
        "Provisional",
        "AtMost",
    ];
    let missing: BTreeSet<_> =
        offered.chain(states).chain(war_forecast::CHECKED).filter(|what| tally.count(what) == 0).collect();
    assert!(missing.is_empty(), "never met {missing:?} in {:?}", tally.0);
}

/// The chance that `minster` is taken by the end of August, over every fall of the dice.
fn chance_of_taking(from: Sequel, toll: Marks) -> f64 {
    let is_ours = |it: &Sequel| it.game.question() == Some((REDS, Question::Turn));
    let is_decided = |it: &Sequel| it.has(|event| matches!(event, Event::FortressTaken { .. }));
    let now = from.idle(1, |it| is_decided(it) || is_ours(it) || matches!(it.game.awaiting(), Awaiting::Throw { .. }));
    if is_decided(&now) || now.board().date.month > Month::August {
        return f64::from(u8::from(is_decided(&now)));
    } else if !is_ours(&now) {
        return now.throws().into_iter().map(|next| chance_of_taking(next, toll)).sum::<f64>() / 6.0;
    }
    let lines = ["besiege reds-1 minster".to_owned(), format!("march reds-1 north {}", toll.0), "end".to_owned()];
    let read = |line: &String| now.game.parse(REDS, &mut michaelmas_game::Words::new(line)).unwrap();
    let order = lines.iter().map(read).find(|order| now.game.check(REDS, order).is_ok()).unwrap();
    chance_of_taking(now.give(&order), toll)
}

#[test]
fn the_planner_gives_the_chance_that_playing_each_of_its_courses_has() {
    let mut game = host();
    game.turn(Month::June, REDS);
    let plan = planner::plan(game.board(), ArmyId { house: REDS, number: 1 }, "minster").unwrap();
    for (months, toll) in [(&plan.months, Marks::ZERO), (&plan.with_tolls.as_ref().unwrap().months, plan.tolls)] {
        let foretold = months.iter().find(|row| row.month == Month::August).unwrap().fallen.unwrap();
        let played = chance_of_taking(Sequel::of(&game.game), toll);
        assert!((foretold.value() - played).abs() < 1e-12, "{foretold} against {played}, paying {toll}");
    }
}
