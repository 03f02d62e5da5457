use std::sync::Arc;

use michaelmas_battle::content::BattleScenario;
use michaelmas_battle::state::order::Order;
use michaelmas_battle::{Battle, Question};
use michaelmas_campaign::content::CampaignScenario;
use michaelmas_campaign::{Campaign, Month};
use michaelmas_content::BuiltIn;
use michaelmas_dice::{BotRng, Seed};
use michaelmas_game::content::{Choices, Kind, Scenario, Shelf};
use michaelmas_game::testing::Script;
use michaelmas_game::{Bot, Game, Run, Side, View};
use rand::SeedableRng;

use super::dice::Future;
use super::search::{Gains, Trial};
use super::{Marshal, battle};
use crate::Captain;

const US: Side = Side(0);

fn setup<S: Scenario>(id: &str) -> Arc<<S::Game as Game>::Setup> {
    S::read(&BuiltIn.fetch(Kind::Scenario, id, None).unwrap(), &BuiltIn, &Choices::default()).unwrap().setup(0)
}

/// Plays a marshal against captains to the end, checking every order. Counts its own ideas.
fn ideas<G: Game>(setup: Arc<G::Setup>) -> usize
where
    Captain: Bot<G>,
    Marshal: Bot<G>,
{
    let (mut events, mut ideas) = (Vec::new(), 0);
    let mut run = Run::<G>::begin(setup, Seed::from_number(3), &mut events);
    loop {
        run.settle_all(&mut events);
        let Some(side) = run.game.awaiting().side() else { return ideas };
        let captains = run.ask(&Captain, side);
        let order = if side == US { run.ask(&Marshal::Quick, side) } else { captains.clone() };
        assert_eq!(run.game.check(side, &order), Ok(()), "{order:?}");
        ideas += usize::from(order != captains);
        run.play(side, &order, &mut events);
    }
}

#[test]
fn it_fights_a_whole_battle_with_legal_orders_some_of_them_its_own() {
    assert!(ideas::<Battle>(setup::<BattleScenario>("example-turn")) > 0);
}

#[test]
fn it_plays_a_whole_campaign_with_legal_orders_some_of_them_its_own() {
    assert!(ideas::<Campaign>(setup::<CampaignScenario>("pay-day")) > 0);
}

#[test]
fn its_choice_is_the_same_whatever_the_other_houses_tasks() {
    let (mut rng, mut events, mut compared) = (BotRng::seed_from_u64(1), Vec::new(), 0);
    let mut run = Run::<Campaign>::begin(setup::<CampaignScenario>("interregnum"), Seed::from_number(3), &mut events);
    while run.game.view(None).board().date.month <= Month::June {
        run.settle_all(&mut events);
        let (game, (house, question)) = (&run.game, run.game.question().unwrap());
        if (house, question) == (US, michaelmas_campaign::Question::Turn)
            && game.view(None).board().date.month == Month::June
        {
            let other = game.view(Some(US)).guess(&mut rng);
            let choice = |game: &Campaign| {
                Bot::<Campaign>::choose(&Marshal::Quick, &game.view(Some(US)), &mut BotRng::seed_from_u64(2))
            };
            assert_eq!(choice(&other), choice(game));
            compared += usize::from(other.board() != game.board());
        }
        run.play(house, &run.ask(&Captain, house), &mut events);
    }
    assert!(compared > 0);
}

#[test]
fn taking_off_luck_keeps_the_mean_of_a_trial_and_lessens_its_noise() {
    const TRIALS: u32 = 600;
    let mut script = Script::<Battle>::new(setup::<BattleScenario>("example-turn"));
    script.play("activate knights; roll 6; charge knights fyrd; roll 2; activate archers; roll 3; pass");
    let (trials, mut gains) = (super::battle_trials::Trials::from(&script.game, US, 3), [Gains::default(); 2]);
    let trials: Vec<_> = (0..TRIALS).map(|number| trials.of(&Order::End.into(), Future::new(1, number))).collect();
    let (luck, squares) = trials.iter().fold((0.0, 0.0), |sums, it| (sums.0 + it.luck, sums.1 + it.luck * it.luck));
    assert!(luck.abs() < 3.0 * f64::sqrt(squares), "the luck sums to {luck}");
    let mean = Trial { worth: trials.iter().map(|it| it.worth).sum::<f64>() / f64::from(TRIALS), luck: 0.0, work: 0 };
    for &trial in &trials {
        gains[0].add(Trial { luck: 0.0, ..trial }, mean);
        gains[1].add(trial, mean);
    }
    let [raw, adjusted] = gains.map(|gains| gains.measured().error);
    assert!(adjusted < 0.9 * raw, "the error falls from {raw} to {adjusted}");
}

/// Its choices are judged in futures that it has not seen. A marshal that drew lots among its candidates would gain
/// nothing over their mean, give or take `spread`.
#[test]
fn it_does_far_better_than_a_choice_at_random_among_its_candidates() {
    let (mut events, mut rng) = (Vec::new(), BotRng::seed_from_u64(1));
    let mut run = Run::<Battle>::begin(setup::<BattleScenario>("mirror"), Seed::from_number(5), &mut events);
    let (mut gained, mut variance, mut decisions) = (0.0, 0.0, 0);
    while decisions < 20 {
        run.settle_all(&mut events);
        let (side, question) = run.game.question().unwrap();
        if matches!(question, Question::Act { .. }) && run.game.table().round >= 2 {
            let (trials, (courses, _)) = (
                super::battle_trials::Trials::from(&run.game, side, 2),
                battle::shortlist(run.game.table(), side, question),
            );
            let worth = |course: &battle::Course| {
                (0..4).map(|future| trials.of(course, Future::new(99, future)).worth).sum::<f64>()
            };
            let worths: Vec<_> = courses.iter().map(worth).collect();
            let mean = worths.iter().sum::<f64>() / worths.len() as f64;
            gained += worth(&battle::choose(&run.game.view(Some(side)), 600, &mut rng)) - mean;
            variance += worths.iter().map(|worth| (worth - mean) * (worth - mean)).sum::<f64>() / worths.len() as f64;
            decisions += 1;
        }
        run.play(side, &run.ask(&Captain, side), &mut events);
    }
    let spread = f64::sqrt(variance);
    assert!(gained > 2.5 * spread, "it gained {gained}, and lots give or take {spread}");
}

#[test]
fn it_draws_up_the_same_line_when_the_game_is_opened_anew_before_every_order() {
    let orders = |is_reopened: bool| {
        let given = setup::<BattleScenario>("pitched-battle");
        let mut battle = Run::<Battle>::begin(given.clone(), Seed::from_number(1), &mut Vec::new()).game;
        battle.play(US, &Order::Ready, &mut Vec::new());
        let mut next = |_| {
            if is_reopened {
                battle = Battle::restore(Arc::new((*given).clone()), battle.snapshot()).unwrap();
            }
            let order = super::deployment::next_order(&battle, Side(1), 100);
            assert_eq!(battle.allows(Side(1), &order), Ok(()));
            battle.play(Side(1), &order, &mut Vec::new());
            order
        };
        [0, 1].map(&mut next)
    };
    let kept = orders(false);
    assert!(matches!(kept[0], Order::Place { .. }));
    assert_eq!(orders(true), kept);
}
