use std::sync::LazyLock;

use michaelmas_campaign::rules::term::{self, Term};
use michaelmas_campaign::rules::{election, victory};
use michaelmas_campaign::{Board, Date, Deal, Marks, Month, Motive};
use michaelmas_dice::Seed;
use michaelmas_game::{Game, Run, Side};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::*;

/// The first muster and the first diet of each house and year, in a game between captains with tireless envoys.
static MOMENTS: LazyLock<Vec<Campaign>> = LazyLock::new(|| {
    let mut setup = (*super::tests::full("interregnum")).clone();
    (setup.years, setup.rules.election.from_year) = (3, 2);
    setup.rules.bargains.as_mut().unwrap().envoys = 20;
    let (mut events, mut moments) = (Vec::new(), Vec::<Campaign>::new());
    let mut run = Run::<Campaign>::begin(setup.into(), Seed::from_number(1), &mut events);
    loop {
        run.settle_all(&mut events);
        let Some((house, question)) = run.game.question().filter(|_| board(&run.game).date.year < 3) else { break };
        let is_new = moments.last().is_none_or(|last| last.question() != Some((house, question)));
        if is_new && matches!(question, Question::Muster | Question::Diet) {
            moments.push(run.game.clone());
        }
        run.play(house, &run.ask(&Captain, house), &mut events);
    }
    moments
});

fn board(game: &Campaign) -> &Board {
    game.view(None).board()
}

fn give(game: &mut Campaign, house: Side, order: &Order) -> bool {
    game.check(house, order).map(|()| game.play(house, order, &mut Vec::new())).is_ok()
}

/// The captain's answer to an offer.
fn offer(game: &mut Campaign, from: Side, to: Side, deal: Deal) -> Option<Order> {
    offer_to(&Captain, game, from, to, deal)
}

fn offer_to(bot: &dyn Bot<Campaign>, game: &mut Campaign, from: Side, to: Side, deal: Deal) -> Option<Order> {
    let is_sent = give(game, from, &Order::Offer { to, deal });
    let answer = is_sent.then(|| bot.choose(&game.view(Some(to)), &mut BotRng::seed_from_u64(0)))?;
    assert!(give(game, to, &answer), "{answer:?}");
    Some(answer)
}

/// Each moment with the house that is asked, and each other house.
fn pairs() -> impl Iterator<Item = (&'static Campaign, Side, Side)> {
    MOMENTS.iter().flat_map(|game| {
        let house = game.question().unwrap().0;
        board(game).playing().filter(move |&other| other != house).map(move |other| (game, house, other))
    })
}

#[test]
fn a_large_gift_makes_a_truce_much_likelier() {
    let [without, with] = [0, 50_000].map(|gift| {
        let rich = pairs().filter(|&(game, from, to)| {
            board(game)[from].treasury.0 >= 50_000 && board(game).truce(from, to).is_none()
        });
        let answers = rich.map(|(game, from, to)| {
            let mut game = game.clone();
            give(&mut game, from, &Order::Give { to, marks: Marks(gift) });
            offer(&mut game, from, to, Deal::truce()) == Some(Order::Accept)
        });
        let answers: Vec<_> = answers.collect();
        100 * answers.iter().filter(|&&it| it).count() / answers.len()
    });
    println!("a truce is accepted in {without}% of cases, and after a gift of 50,000 in {with}%");
    assert!(with >= without + 25, "{without}% and {with}%");
}

#[test]
fn it_gives_a_reason_and_names_a_price_that_it_then_takes() {
    let mut named = 0;
    for (game, from, to) in pairs() {
        let deal = term::between(board(game), from, to).into_iter().find(|it| matches!(it, Term::Asked(_)));
        match offer(&mut game.clone(), from, to, deal.unwrap().alone()) {
            Some(Order::Offer { deal: price @ Deal { gives, asks, motive, .. }, .. }) => {
                let again = offer(&mut game.clone(), from, to, Deal { gives: asks, asks: gives, ..price });
                assert!(motive.is_some() && again == Some(Order::Accept), "{price:?}, then {again:?}");
                named += 1;
            }
            answer => assert!(matches!(answer, None | Some(Order::Decline { .. })), "{answer:?}"),
        }
    }
    assert!(named >= 20, "{named}");
}

#[test]
fn it_holds_a_grudge_against_one_who_has_broken_faith_and_so_do_the_others() {
    let (mut game, from, to) = pairs().map(|(game, from, to)| (game.clone(), from, to)).next().unwrap();
    assert!(give(&mut game, from, &Order::Truce { with: to }) && give(&mut game, to, &Order::Accept));
    assert!(give(&mut game, from, &Order::Renounce { with: to }));
    for other in board(&game).playing().filter(|&other| other != from) {
        let motive = match offer(&mut game.clone(), from, other, Deal::truce()).unwrap() {
            Order::Offer { deal, .. } => deal.motive,
            Order::Decline { motive } => Some(motive),
            _ => None,
        };
        assert_eq!(motive, Some(Motive::Distrust));
    }
}

/// Whether a house has all that it had, is bound by no new truce, and has more marks, fiefs or votes. Lost prestige counts
/// against its marks.
fn has_pumped(before: &Board, after: &Board, house: Side, bot: Side) -> bool {
    let money = |board: &Board| {
        let shame = victory::prestige_items(board, house).find(|it| it.kind == victory::PrestigeKind::BrokenFaith);
        board[house].worth().0 + shame.map_or(0, |it| it.points) * board.rules().prestige.marks_a_point.0
    };
    let goods = |board: &Board| {
        let fiefs = board.holders.iter().map(|&holder| holder == Some(house));
        let votes = board.electors().map(|it| election::vote_of(board, it) == Some(house));
        let captives = board.family(bot).map(|it| board[it].is_captive());
        fiefs.chain(votes).chain(captives).collect::<Vec<_>>()
    };
    let owes_more = after.truce(house, bot) > before.truce(house, bot);
    let has_all = goods(before).into_iter().zip(goods(after)).all(|(had, has)| has || !had);
    !owes_more
        && has_all
        && money(after) >= money(before)
        && (money(after) > money(before) || goods(after) != goods(before))
}

/// Each round offers terms or undoes the last, asks for much, and then takes whatever price is named. Set `PUMP_ROUNDS`
/// for a longer search.
#[test]
fn no_round_of_bargains_gifts_and_betrayals_pumps_it() {
    search_for_a_pump(&Captain);
}

#[test]
fn nor_does_any_pump_the_marshal() {
    search_for_a_pump(&crate::Marshal::Usual);
}

fn search_for_a_pump(answerer: &dyn Bot<Campaign>) {
    let (pairs, mut rng, mut struck) = (pairs().collect::<Vec<_>>(), BotRng::seed_from_u64(1), 0);
    for round in 0..std::env::var("PUMP_ROUNDS").map_or(150, |rounds| rounds.parse().unwrap()) {
        let &(start, house, bot) = pairs.choose(&mut rng).unwrap();
        let (mut game, mut last) = (start.clone(), Deal::default());
        for _ in 0..10 {
            let (now, mut deal) = (board(&game), Deal::default());
            let terms = term::between(now, house, bot).into_iter().filter(|it| it.check(now, house, bot).is_ok());
            let count = rng.random_range(1..=2);
            terms.sample(&mut rng, count).into_iter().for_each(|term| term.add_to(&mut deal));
            if rng.random() && last.gives.fief.or(last.asks.fief).is_some() {
                deal = Deal::default();
                (deal.gives.fief, deal.asks.fief) = (last.asks.fief, last.gives.fief);
            }
            let deal = super::bargain::paying(deal, -now[bot].treasury);
            match rng.random_range(0..8) {
                0 => _ = give(&mut game, house, &Order::Give { to: bot, marks: Marks(rng.random_range(1..6) * 5000) }),
                1 => _ = give(&mut game, house, &Order::Renounce { with: bot }),
                _ if let Some(Order::Offer { .. }) = offer_to(answerer, &mut game, house, bot, deal) => {
                    assert!(give(&mut game, house, &Order::Accept));
                    (last, struck) = (deal, struck + 1);
                }
                _ => {}
            }
            assert!(!has_pumped(board(start), board(&game), house, bot), "round {round}, after {last:?}");
        }
    }
    assert!(struck >= 200, "only {struck} bargains were struck");
}

#[test]
fn no_league_is_offered_before_anyone_has_marched_nor_in_summer_to_a_house_with_no_army() {
    let (mut events, mut leagues) = (Vec::new(), 0);
    let mut run = Run::<Campaign>::begin(super::tests::full("interregnum"), Seed::from_number(1), &mut events);
    loop {
        run.settle_all(&mut events);
        let Some((house, _)) = run.game.question() else { break };
        let (order, board) = (run.ask(&Captain, house), board(&run.game));
        if let Order::Offer { to, deal: Deal { motive: Some(Motive::League), .. } } = order {
            let is_summer = (Month::May..=Month::November).contains(&board.date.month);
            assert!(board.date != Date::FIRST && (!is_summer || board.armies_of(to).next().is_some()));
            leagues += 1;
        }
        run.play(house, &order, &mut events);
    }
    assert!(leagues > 0);
}
