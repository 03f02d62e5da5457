//! Campaigns of every scenario, by both sets of rules.

use std::sync::Arc;

use michaelmas_bots::campaign::Temper;
use michaelmas_bots::chance::campaign::{Outlook, place_of, position};
use michaelmas_bots::{Captain, Marshal};
use michaelmas_campaign::content::CampaignScenario;
use michaelmas_campaign::{BattleSetup, Campaign, Question, Setup};
use michaelmas_dice::{BotRng, Seed};
use michaelmas_game::content::{Choices, Scenario};
use michaelmas_game::{Game, Run, Side};
use rand::{RngExt, SeedableRng};

use crate::{Played, scenario};

/// Each with its share of the games by the full rules, and by the basic ones.
const SCENARIOS: [(&str, usize, usize); 6] = [
    ("interregnum", 26, 6),
    ("interregnum-4", 2, 1),
    ("interregnum-3", 2, 1),
    ("konradin", 4, 0),
    ("thuringian-war", 3, 2),
    ("pay-day", 2, 1),
];
/// The most houses in any of them.
const HOUSES: usize = 5;
/// The share of the houses that captains play. The others have the marshal's priorities, each raised or lowered by the
/// factor, so that the network meets many ways of playing.
const CAPTAINS: f64 = 0.3;
const SHAKE: f64 = 1.6;
/// Of the positions in mid-month, the share that are kept.
const KEPT: f64 = 0.015;

pub(crate) fn scenarios() -> Vec<Arc<Setup>> {
    let each = SCENARIOS.into_iter().flat_map(|(id, full, basic)| [(id, true, full), (id, false, basic)]);
    let copies = |(id, is_full, share)| {
        let setup = scenario::<CampaignScenario>(id, is_full, Choices::default()).map(|it| it.setup(0));
        setup.into_iter().cycle().take(share)
    };
    each.flat_map(copies).collect()
}

fn begin(setup: &Arc<Setup>, seed: u64) -> Run<Campaign> {
    let mut run = Run::<Campaign>::begin(setup.clone(), Seed::from_number(seed), &mut Vec::new());
    run.settle_all(&mut Vec::new());
    run
}

/// Shows `see` each position in which an order is awaited. A house with no temper is a captain's.
fn watch(run: &mut Run<Campaign>, tempers: &[Option<Temper>], mut see: impl FnMut(&Campaign, Question)) {
    let mut events = Vec::new();
    while let Some((house, question)) = run.game.question() {
        see(&run.game, question);
        let temper = tempers.get(house.index()).copied().flatten().filter(|_| !run.game.is_delegated());
        let order = temper.map_or_else(|| run.ask(&Captain, house), |temper| run.ask(&temper, house));
        events.clear();
        run.play(house, &order, &mut events);
        run.settle_all(&mut events);
    }
}

/// The fields that some campaigns lay out.
pub(crate) fn fields() -> Vec<Arc<BattleSetup>> {
    let mut fields: Vec<Arc<BattleSetup>> = Vec::new();
    for (setup, seed) in scenarios().iter().step_by(2).zip(0..) {
        watch(&mut begin(setup, seed), &[], |game, _| {
            let field = game.view(None).board().engagement.as_ref().and_then(|it| it.field.clone());
            fields.extend(field.filter(|field| fields.last().is_none_or(|last| !Arc::ptr_eq(last, field))));
        });
    }
    fields
}

pub(crate) fn play(setups: &[Arc<Setup>], seed: u64) -> Played {
    let mut rng = BotRng::seed_from_u64(seed);
    let setup = &setups[rng.random_range(0..setups.len())];
    let mut run = begin(setup, seed);
    let tasks: Vec<_> = setup.sides().map(|house| run.game.view(Some(house)).task()).collect();
    let temper = |house| {
        let usual = Marshal::priorities(&run.game.view(Some(house)));
        let factors = usual.factors.map(|factor| if rng.random() { factor * SHAKE } else { factor / SHAKE });
        (!rng.random_bool(CAPTAINS)).then_some(Temper { factors, ..usual })
    };
    let tempers: Vec<_> = setup.sides().map(temper).collect();

    let (mut date, mut positions) = (None, Vec::new());
    watch(&mut run, &tempers, |game, question| {
        let board = game.view(None).board();
        if date.replace(board.date) != Some(board.date) || question != Question::Battle && rng.random_bool(KEPT) {
            positions.push((position(board), Outlook::of(board, |house| tasks[house.index()])));
        }
    });
    let mut played = Played::default();
    let Some(winner) = run.game.outcome().and_then(|outcome| outcome.winner) else { return played };
    let task = |house: usize| place_of(tasks.get(house).copied().flatten());
    for (place, (houses, outlook)) in positions.iter().enumerate() {
        played.forecasts.extend(setup.sides().map(|house: Side| (outlook.chance(house), f64::from(house == winner))));
        let head = [place, houses.len(), winner.index()].into_iter().chain((0..HOUSES).map(task));
        played.positions.extend(head.map(|number| number as i16));
        played.positions.extend((0..HOUSES).flat_map(|house| houses[house.min(houses.len() - 1)]));
    }
    played
}
