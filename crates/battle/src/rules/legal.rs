//! The orders worth listing. Whichever of them the rules accept are the legal ones, so listing agrees with checking.

use michaelmas_dice::Scores;

use crate::combat::strength::Split;
use crate::geometry::{Facing, Inches, Place};
use crate::rules::Gait;
use crate::state::board::{Board, Unit};
use crate::state::ids::UnitId;
use crate::state::order::{Action, Order};
use crate::state::pending::Question;
use crate::state::setup::Aim;

const FAR: Inches = Inches::new(100);

/// Every answer to a question, or a spread of them where a point on the table is to be chosen.
pub(crate) fn candidates(board: &Board, question: Question) -> Vec<Order> {
    match question {
        Question::Deploy => [Order::Ready].into_iter().chain(placings(board)).chain(leaders(board)).collect(),
        Question::Command => {
            board.yet_to_roll().map(|unit| Order::Activate { unit }).chain([Order::End]).chain(leaders(board)).collect()
        }
        Question::Act { unit, .. } => actions(board, unit)
            .into_iter()
            .map(|action| Order::Act { unit, action })
            .chain([Order::Inspire, Order::Pass])
            .collect(),
        Question::Inspire { .. } => vec![Order::Inspire, Order::Pass],
        Question::Fight => board
            .fights()
            .filter_map(|fight| (fight & board.army(board.active)).first())
            .map(|unit| Order::Fight { unit })
            .collect(),
        Question::Split { rerolls } => Split::all(rerolls).map(Order::Split).collect(),
        Question::Reroll { dice, .. } => {
            let mut thrown = board.current_strike().map(|thrown| thrown.scores(dice).clone()).unwrap_or_default();
            thrown.sort_unstable();
            let subset = |places: u32| {
                (0..thrown.len()).filter(|place| places >> place & 1 == 1).map(|place| thrown[place]).collect()
            };
            let mut subsets: Vec<Scores> = (1..1 << thrown.len()).map(subset).collect();
            subsets.sort_by(|one, other| (one.len(), one).cmp(&(other.len(), other)));
            subsets.dedup();
            subsets.into_iter().map(|scores| Order::Reroll { scores }).chain([Order::Pass]).collect()
        }
        Question::Chase { .. } => vec![Order::Chase, Order::Hold],
    }
}

fn placings(board: &Board) -> impl Iterator<Item = Order> {
    board.units_of(board.active).flat_map(|&Unit { id: unit, place, formation, .. }| {
        let shifted = move |degrees| {
            Place::new(place.at.stepped(place.facing.turned(degrees), Inches::new(2)).tidy(), place.facing)
        };
        [0, 180].map(|degrees| Order::Place { unit, place: shifted(degrees), width: formation.width })
    })
}

fn leaders(board: &Board) -> impl Iterator<Item = Order> {
    board.leaders_of(board.active).map(|leader| leader.id).flat_map(move |leader| {
        let ride = move |degrees| Order::Ride {
            leader,
            to: board.leader_at(leader).stepped(Facing::new(degrees), Inches::new(6)).tidy(),
        };
        board.army(board.active).map(move |unit| Order::Join { leader, unit }).chain([0, 90, 180, 270].map(ride))
    })
}

fn actions(board: &Board, id: UnitId) -> Vec<Action> {
    let unit = board.unit(id);
    let (place, enemies) = (unit.place, board.enemies_of(unit.side).map(|enemy| enemy.id));
    let mut actions: Vec<_> = enemies.clone().map(|target| Action::Charge { target }).collect();

    let half = Some(board.farthest_advance(id, FAR, Gait::Half)).filter(|&half| half > Inches::ZERO);
    for from in [None].into_iter().chain(half.map(|half| Some(place.advanced(half)))) {
        actions.extend(enemies.clone().map(|target| Action::Shoot { target, from }));
    }
    if let Aim::Burn { buildings, .. } = &board.setup().aim {
        actions.extend(buildings.iter().copied().map(|ground| Action::Burn { ground }));
    }
    actions.push(Action::Leave);

    let full = board.farthest_advance(id, FAR, Gait::Full);
    let lengths =
        [Some(full).filter(|&full| full > Inches::ZERO), half.filter(|&half| half < full), Some(-unit.full_move() / 2)];
    actions.extend(lengths.into_iter().flatten().map(|distance| Action::Advance { distance }));
    let toward = |degrees, gait| {
        let facing = place.facing.turned(degrees);
        board
            .farthest(id, place.at.stepped(facing, FAR), facing, gait)
            .filter(|to| to.at.distance(place.at) >= Inches::new(1))
    };
    actions
        .extend([-45, 45].into_iter().filter_map(|degrees| toward(degrees, Gait::Full)).map(|to| Action::Move { to }));
    actions.extend([-90, -45, 45, 90].map(|degrees| Action::Turn { degrees }));

    actions.extend(
        [0, -45, 45].into_iter().filter_map(|degrees| toward(degrees, Gait::March)).map(|to| Action::March { to }),
    );
    actions.push(Action::Reform { facing: place.facing.turned(180), width: unit.formation.width });
    let widths = (1..=unit.formation.widest()).filter(|&width| width != unit.formation.width);
    actions.extend(widths.map(|width| Action::Reform { facing: place.facing, width }));
    actions.extend([Action::Regroup, Action::Support, Action::Shieldwall, Action::Feign]);
    actions
}
