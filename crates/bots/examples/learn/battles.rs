//! Battles of every kind, by both sets of rules.

use std::array::from_fn;
use std::sync::Arc;

use michaelmas_battle::content::BattleScenario;
use michaelmas_battle::state::ids::SIDES;
use michaelmas_battle::state::order::Order;
use michaelmas_battle::state::setup::{Setup, Standing};
use michaelmas_battle::{Battle, Question};
use michaelmas_bots::battle::{Deployment, Plan, Posture, Tactics};
use michaelmas_bots::chance::battle::Position;
use michaelmas_content::BuiltIn;
use michaelmas_dice::{BotRng, Seed};
use michaelmas_game::Run;
use michaelmas_game::content::{Choices, Kind, Scenario, Shelf};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::{Played, campaigns, scenario};

/// Never learned from, so that the ladder can try the marshal on what is new to it.
const LEFT_OUT: [&str; 4] = ["stamford-bridge", "tagliacozzo", "bretons", "franks"];
/// The shares of armies that are drawn up anew, of actions that are not the best, of turns with a plan at random, and
/// of the positions in mid-turn that are kept.
const OTHER_LINES: f64 = 0.7;
const LAPSES: f64 = 0.04;
const WHIMS: f64 = 0.2;
const KEPT: f64 = 0.08;

pub(crate) fn fields(with_all: bool) -> Vec<Arc<Setup>> {
    let known = |kind| {
        BuiltIn.ids(kind).into_iter().filter(|id| with_all || !LEFT_OUT.contains(&id.as_str())).collect::<Vec<_>>()
    };
    let (armies, mut rng, mut fields) = (known(Kind::Army), BotRng::seed_from_u64(0), campaigns::fields());
    for (id, is_full) in known(Kind::Scenario).iter().flat_map(|id| [(id, false), (id, true)]) {
        let Some(given) = scenario::<BattleScenario>(id, is_full, Choices::default()) else { continue };
        // The plain battle is the one that is played most.
        let share = if ["mirror", "pitched-battle"].contains(&id.as_str()) { 3 } else { 1 };
        fields.extend((0..20 * share).map(|layout| given.setup(layout)));
        for layout in (0..12 * share).filter(|_| given.summary().points.is_some()) {
            let armies = SIDES.iter().filter_map(|_| armies.choose(&mut rng).cloned()).collect();
            let points = [300, 500, 500, 750].choose(&mut rng).copied();
            let other = scenario::<BattleScenario>(id, is_full, Choices { armies, points, ..Choices::default() });
            fields.extend(other.iter().flat_map(|other| [other.setup(layout), other.setup(layout + 100)]));
        }
    }
    fields
}

/// The players stray from the captain's ways, so that the network meets what a search or a person will show it.
pub(crate) fn play(fields: &[Arc<Setup>], seed: u64) -> Played {
    let (mut rng, mut events) = (BotRng::seed_from_u64(seed), Vec::new());
    let field = fields[rng.random_range(0..fields.len())].clone();
    let mut run = Run::<Battle>::begin(field, Seed::from_number(seed), &mut events);
    SIDES.into_iter().for_each(|side| run.play(side, &Order::Standing(Standing::All), &mut events));
    let (mut tactics, mut turn, mut line, mut positions) = (Tactics::CAPTAIN, None, None, Vec::new());
    loop {
        events.clear();
        run.settle_all(&mut events);
        let Some((side, question)) = run.game.question() else { break };
        let board = run.game.table();
        let is_new = turn.replace((board.round, board.active)) != Some((board.round, board.active));
        if is_new {
            let plan = from_fn(|_| Posture::ALL[rng.random_range(0..Posture::ALL.len())]);
            tactics = Tactics::planned(board, side, if rng.random_bool(WHIMS) { plan } else { Plan::default() });
            let is_drawn_up = question == Question::Deploy && rng.random_bool(OTHER_LINES);
            line = is_drawn_up.then(|| Deployment::imagine(board, side, &mut rng)).flatten();
            line = line.filter(|line| line.carried_out(&run.game, side).is_some());
        }
        let order = match (question, &line) {
            (Question::Deploy, Some(line)) => line.next_order(board),
            (Question::Act { .. }, _) if rng.random_bool(LAPSES) => {
                let mut candidates = tactics.candidates(board, question);
                candidates.swap_remove(rng.random_range(0..candidates.len().min(8))).0
            }
            _ => tactics.answer(board, question),
        };
        if question == Question::Command && (is_new || order == Order::End || rng.random_bool(KEPT)) {
            positions.push((side, Position::of(board)));
        }
        run.play(side, &order, &mut events);
    }

    let (winner, mut played) = (run.game.aftermath().winner(), Played::default());
    for (place, (side, position)) in positions.into_iter().enumerate() {
        let halves = winner.map_or(1, |winner| 2 * u8::from(winner == side));
        played.forecasts.push((position.chance(), f64::from(halves) / 2.0));
        let Position { units, own_units, starting_units, field } = position;
        let head = [place, side.index(), halves.into(), units.len(), own_units, starting_units];
        played.positions.extend(head.map(|number| number as i16).into_iter().chain(field));
        played.units.extend(units.as_flattened());
    }
    played
}
