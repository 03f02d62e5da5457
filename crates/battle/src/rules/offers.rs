//! The answers to each question, gathered from the rules that offer them.

use michaelmas_dice::{BotRng, Scores};
use rand::RngExt;
use rand::seq::SliceRandom;

use super::random::one_of;
use crate::combat::strength::Split;
use crate::state::board::Board;
use crate::state::event::StrikeDice;
use crate::state::ids::UnitSet;
use crate::state::order::{ActionKind, Order};
use crate::state::pending::Question;

/// After this many misses, a random player gives the plain answer.
const TRIES: usize = 6;

/// Every answer, or a spread of them where a point on the table is to be chosen. Whichever of them the rules accept
/// are the legal ones, so listing agrees with checking.
pub(crate) fn candidates(board: &Board, question: Question) -> Vec<Order> {
    match question {
        Question::Deploy => [Order::Ready].into_iter().chain(board.placings()).chain(board.leader_orders()).collect(),
        Question::Command => {
            let activations = board.yet_to_roll().map(|unit| Order::Activate { unit });
            activations.chain([Order::End]).chain(board.leader_orders()).collect()
        }
        Question::Act { unit, .. } => {
            let actions = ActionKind::ALL.into_iter().flat_map(|kind| board.listed_actions(board.unit(unit), kind));
            actions.map(|action| Order::Act { unit, action }).chain([Order::Inspire, Order::Pass]).collect()
        }
        Question::Inspire { .. } => vec![Order::Inspire, Order::Pass],
        Question::Fight => {
            let own = board.fights().filter_map(|fight| (fight & board.army(board.active)).first());
            own.map(|unit| Order::Fight { unit }).collect()
        }
        Question::Split { rerolls } => Split::all(rerolls).map(Order::Split).collect(),
        Question::Reroll { dice, .. } => {
            subsets(shown(board, dice)).map(|scores| Order::Reroll { scores }).chain([Order::Pass]).collect()
        }
        Question::Chase { .. } => vec![Order::Chase, Order::Hold],
    }
}

/// One legal answer at random, found by trying a few instead of listing them all.
pub(crate) fn sample(board: &Board, question: Question, rng: &mut BotRng) -> Order {
    match question {
        Question::Deploy if rng.random_ratio(1, 8) => Order::Ready,
        Question::Deploy => (0..TRIES).find_map(|_| board.random_placing(rng)).unwrap_or(Order::Ready),
        Question::Command => {
            let ride = rng.random_ratio(1, 6).then(|| board.random_leader_order(rng)).flatten();
            ride.unwrap_or_else(|| one_of(board.yet_to_roll(), rng).map_or(Order::End, |unit| Order::Activate { unit }))
        }
        Question::Act { may_inspire: true, .. } if rng.random_ratio(1, 16) => Order::Inspire,
        Question::Act { .. } if rng.random_ratio(1, 16) => Order::Pass,
        Question::Act { unit, allows, .. } => {
            let mut tried = (0..TRIES).filter_map(|_| board.random_action(board.unit(unit), allows, rng));
            let legal = tried.find(|&action| board.check_action(unit, action).is_ok());
            legal.map_or(Order::Pass, |action| Order::Act { unit, action })
        }
        Question::Inspire { .. } if rng.random() => Order::Inspire,
        Question::Inspire { .. } => Order::Pass,
        Question::Fight => {
            let fighting = board.fights().fold(UnitSet::EMPTY, |all, fight| all | fight);
            one_of(fighting & board.army(board.active), rng).map_or(Order::Pass, |unit| Order::Fight { unit })
        }
        Question::Split { rerolls } => {
            let attack = rng.random_range(0..=rerolls);
            Order::Split(Split { attack, armour: rerolls - attack })
        }
        Question::Reroll { dice, most } => {
            let mut scores = shown(board, dice);
            scores.shuffle(rng);
            scores.truncate(rng.random_range(0..=most).into());
            scores.sort_unstable();
            if scores.is_empty() { Order::Pass } else { Order::Reroll { scores } }
        }
        Question::Chase { .. } if rng.random() => Order::Chase,
        Question::Chase { .. } => Order::Hold,
    }
}

fn shown(board: &Board, dice: StrikeDice) -> Scores {
    board.current_strike().map(|thrown| thrown.scores(dice).clone()).unwrap_or_default()
}

/// Each way to pick one or more of the scores, the shortest first.
fn subsets(mut scores: Scores) -> impl Iterator<Item = Scores> {
    scores.sort_unstable();
    let subset =
        |places: u32| (0..scores.len()).filter(|place| places >> place & 1 == 1).map(|it| scores[it]).collect();
    let mut subsets: Vec<Scores> = (1..1 << scores.len()).map(subset).collect();
    subsets.sort_by(|one, other| (one.len(), one).cmp(&(other.len(), other)));
    subsets.dedup();
    subsets.into_iter()
}
