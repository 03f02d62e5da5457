use std::sync::Arc;

use michaelmas_battle::Battle;
use michaelmas_battle::content::BattleScenario;
use michaelmas_battle::state::order::Order;
use michaelmas_campaign::content::CampaignScenario;
use michaelmas_campaign::{Campaign, Month, Question};
use michaelmas_content::BuiltIn;
use michaelmas_dice::{BotRng, Seed};
use michaelmas_game::content::{Choices, Kind, Scenario, Shelf};
use michaelmas_game::testing::Script;
use michaelmas_game::{Bot, Game, Run, Side, View};
use rand::SeedableRng;

use super::dice::Future;
use super::{Marshal, battle};
use crate::Captain;

const US: Side = Side(0);

fn setup<S: Scenario>(id: &str) -> Arc<<S::Game as Game>::Setup> {
    S::read(&BuiltIn.fetch(Kind::Scenario, id, None).unwrap(), &BuiltIn, &Choices::default()).unwrap().setup(0)
}

/// Plays a marshal against captains for as long as `goes_on`, checking every order. Counts its own ideas.
fn ideas<G: Game>(setup: Arc<G::Setup>, mut goes_on: impl FnMut(&G) -> bool) -> usize
where
    Captain: Bot<G>,
    Marshal: Bot<G>,
{
    let (mut events, mut ideas) = (Vec::new(), 0);
    let mut run = Run::<G>::begin(setup, Seed::from_number(3), &mut events);
    loop {
        run.settle_all(&mut events);
        let Some(side) = run.game.awaiting().side().filter(|_| goes_on(&run.game)) else { return ideas };
        let captains = run.ask(&Captain, side);
        let order = if side == US { run.ask(&Marshal::Quick, side) } else { captains.clone() };
        assert_eq!(run.game.check(side, &order), Ok(()), "{order:?}");
        ideas += usize::from(order != captains);
        run.play(side, &order, &mut events);
    }
}

#[test]
fn it_fights_a_whole_battle_with_legal_orders_some_of_them_its_own() {
    assert!(ideas::<Battle>(setup::<BattleScenario>("mirror"), |_| true) > 0);
}

#[test]
fn it_plays_a_whole_campaign_with_legal_orders_some_of_them_its_own() {
    assert!(ideas::<Campaign>(setup::<CampaignScenario>("pay-day"), |_| true) > 0);
}

#[test]
fn its_choice_is_the_same_whatever_the_other_houses_tasks() {
    let (mut rng, mut compared) = (BotRng::seed_from_u64(1), 0);
    ideas::<Campaign>(setup::<CampaignScenario>("interregnum"), |game| {
        let month = game.view(None).board().date.month;
        if game.question() == Some((US, Question::Turn)) && month == Month::June {
            let other = game.view(Some(US)).guess(&mut rng);
            let choice = |game: &Campaign| {
                Bot::<Campaign>::choose(&Marshal::Quick, &game.view(Some(US)), &mut BotRng::seed_from_u64(2))
            };
            assert_eq!(choice(&other), choice(game));
            compared += usize::from(other.board() != game.board());
        }
        month <= Month::June
    });
    assert!(compared > 0);
}

#[test]
fn taking_off_luck_keeps_the_mean_of_a_trial_and_lessens_its_noise() {
    const TRIALS: u32 = 600;
    let mut script = Script::<Battle>::new(setup::<BattleScenario>("example-turn"));
    script.play("activate knights; roll 6; charge knights fyrd; roll 2; activate archers; roll 3; pass");
    let view = script.game.view(Some(US));
    let trial = |number| battle::play_on(&view, US, &Order::End, Future::new(1, number), &mut Vec::new());
    let trials: Vec<_> = (0..TRIALS).map(trial).collect();
    let spread = |of: fn(&(f64, f64, u64)) -> f64| {
        let mean = trials.iter().map(of).sum::<f64>() / f64::from(TRIALS);
        (mean, trials.iter().map(|trial| (of(trial) - mean) * (of(trial) - mean)).sum::<f64>() / f64::from(TRIALS))
    };
    let ((luck, luck_variance), raw, adjusted) = (spread(|it| it.1), spread(|it| it.0).1, spread(|it| it.0 - it.1).1);
    assert!(luck.abs() < 3.0 * (luck_variance / f64::from(TRIALS)).sqrt(), "the mean luck is {luck}");
    assert!(adjusted < raw, "the variance falls from {raw} to {adjusted}");
}
