//! Why an order is refused, in the players' words and with its rule.

use michaelmas_game::Refusal;
use michaelmas_game::wording::{counted, listed, spaced};

use super::prompt::question;
use super::reserves::{leader_in_reserve, unit_in_reserve};
use crate::rules::refusal::{Bar, Obstacle};
use crate::state::battle::Battle;
use crate::state::board::{BattlePhase, Board, Unit};
use crate::state::numbers::{LEADER_MOVE, STRATEGIC_ON};
use crate::state::order::{Action, Order};
use crate::state::pending::Question;

pub(crate) fn onlooker() -> Refusal {
    Refusal::new("an onlooker gives no orders")
}

pub(crate) fn refusal(battle: &Battle, order: &Order, bar: Bar) -> Refusal {
    let board = &battle.board;
    match (bar, battle.question()) {
        (Bar::NotAwaited, Some((side, _))) => {
            Refusal::by_rule("B5", format!("it is for {} to decide now", board.the_side(side)))
        }
        (Bar::NotAwaited, None) => Refusal::new("dice are to be thrown first"),
        (Bar::NotAsked, Some((_, asked))) => {
            let rule = match asked {
                Question::Deploy => "B29",
                Question::Command if *order == Order::Inspire => {
                    return Refusal::by_rule("B14", "a leader inspires straight after a discipline roll");
                }
                Question::Command => "B6",
                Question::Act { .. } => "B7",
                Question::Inspire { .. } => "B14",
                Question::Fight => "B19",
                Question::Split { .. } | Question::Reroll { .. } => "B22",
                Question::Chase { .. } => "B26",
            };
            Refusal::by_rule(rule, format!("not now: {}", question(board, asked)))
        }
        (Bar::NoSuchScore(score), Some((_, Question::Reroll { dice, .. }))) => {
            let shown = spaced(board.current_strike().into_iter().flat_map(|thrown| thrown.scores(dice)));
            Refusal::by_rule("B22", format!("the dice show {shown}, so there is no {score} left to throw again"))
        }
        _ => explain(board, order, bar),
    }
}

/// A refusal that does not depend on what is being asked.
pub(crate) fn explain(board: &Board, order: &Order, bar: Bar) -> Refusal {
    let (rules, the) = (board.rules(), |unit| board.the(unit));
    let (unit, who) = match *order {
        Order::Place { unit, .. } | Order::Activate { unit } | Order::Act { unit, .. } | Order::Fight { unit } => {
            (Some(board.unit(unit)), the(unit))
        }
        Order::Ride { leader, .. } | Order::Join { leader, .. } => (None, board.him(leader)),
        _ => (None, String::new()),
    };
    let these = who.replacen("the", "these", 1);
    let full_move = unit.map_or(LEADER_MOVE, |unit| unit.full_move());
    let named = |obstacle| match obstacle {
        Obstacle::Unit(unit) => the(unit),
        Obstacle::Ground(ground) => board.ground_name(ground).to_owned(),
    };
    // The rule under which this order moves or aims.
    let own = match order {
        _ if board.phase == BattlePhase::Deployment => "B29",
        Order::Ride { .. } | Order::Join { .. } => "B13",
        Order::Act { action: Action::Charge { .. }, .. } => "B10",
        Order::Act { action: Action::Shoot { .. }, .. } => "B11",
        Order::Act { action: Action::Burn { .. } | Action::Leave, .. } => "B29",
        Order::Act { action, .. } if action.is_strategic() => "B12",
        Order::Activate { .. } => "B6",
        _ => "B9",
    };
    let (rule, reason) = match bar {
        Bar::Over => return Refusal::new("the battle is over"),
        Bar::NotAwaited | Bar::NotAsked => return Refusal::new("that is not what is asked now"),
        Bar::NotYours if unit.is_some() => ("B5", format!("{who} are the enemy's")),
        Bar::NotYours => ("B5", format!("{who} is the enemy's")),
        Bar::Gone(gone) => (own, format!("{} are no longer on the table", the(gone))),
        Bar::LeaderGone => (own, format!("{who} is no longer on the table")),
        Bar::InReserve(unit) => ("B36", unit_in_reserve(board, unit)),
        Bar::LeaderInReserve(leader) => ("B36", leader_in_reserve(board, leader)),
        Bar::OutsideZone => (own, format!("{who} must stand wholly inside your deployment zone")),
        Bar::BadWidth => {
            ("B2", format!("{who} can stand 1 to {} wide", counted(unit.map_or(1, |it| it.formation.widest()), "base")))
        }

        Bar::Engaged => ("B6", format!("{who} are engaged in a fight, and neither roll nor act")),
        Bar::Fleeing => ("B27", format!("{who} are fleeing, and can only try to rally")),
        Bar::AlreadyActivated => ("B6", format!("{who} have already rolled in this turn")),
        Bar::NotActivated => {
            ("B6", format!("{who} must roll first: activate {}", unit.map_or("", |unit| board.id(unit.id))))
        }
        Bar::YetToRoll => ("B6", format!("{} have yet to roll", listed(board.yet_to_roll().map(the)))),
        Bar::OnlySimple { score } => {
            ("B7", format!("{who} rolled {score}, and a strategic action needs {STRATEGIC_ON} or more"))
        }
        Bar::AlreadyInspired => ("B14", "this die has been thrown again already".into()),
        Bar::NoInspirer => {
            let (noble, general) = (rules.noble_inspire_range, rules.general_inspire_range);
            (
                "B14",
                format!(
                    "no leader who has yet to inspire in this turn is near enough: {noble} for a Noble, {general} for a General"
                ),
            )
        }

        Bar::TurnTooWide { degrees } => (
            "B9",
            format!("that is a turn of {}°; a move turns {who} {}° at most", degrees.unsigned_abs(), rules.pivot),
        ),
        Bar::TooFar { cost, allowance, sidelong, slow } => {
            let sidelong = sidelong.then(|| format!("travel more than {}° off their facing", rules.free_arc));
            let doubled = listed(sidelong.into_iter().chain(slow.then(|| "slow ground".to_owned())));
            let doubled = if doubled.is_empty() { doubled } else { format!(", with {doubled} counted double") };
            (own, format!("that move takes {}{doubled}; {these} have {allowance}", cost.measured()))
        }
        Bar::OffTable => (own, format!("{who} would be off the table")),
        Bar::Overlaps(Obstacle::Ground(ground)) => {
            ("B28", format!("{who} would end in {}, which is impassable", board.ground_name(ground)))
        }
        Bar::Overlaps(obstacle) => (own, format!("{who} would end on top of {}", named(obstacle))),
        Bar::Blocked(obstacle) => (own, format!("the way is barred by {}", named(obstacle))),
        Bar::TooNear { enemy, distance } => {
            let distance = (distance.as_f64() * 10.0).floor() / 10.0;
            (
                "B9",
                format!(
                    "{who} would end {distance:.1}\" from {}; only a charge comes nearer than {}",
                    the(enemy),
                    rules.keep_off
                ),
            )
        }
        Bar::Pinned(enemy) => {
            ("B34", format!("{who} are pinned by {}, and may charge only an enemy that pins them", the(enemy)))
        }
        Bar::CrossesFront(enemy) => {
            let depth = rules.pinning.map(|pinning| pinning.depth).unwrap_or_default();
            let rule = format!("within {depth} of it they may go only toward it or away from it");
            ("B34", format!("{who} would cross the front of {}; {rule}", the(enemy)))
        }
        Bar::MarchTooNear { enemy } => (
            "B12",
            format!(
                "a Forced March stays {} from every enemy, and {} would be nearer",
                rules.march_keep_off,
                the(enemy)
            ),
        ),

        Bar::Friend(friend) => (own, format!("{} are on your own side", the(friend))),
        Bar::ChargeTooFar { target, distance, slow } => {
            let (slow, most) = (
                if slow { ", with slow ground counted double" } else { "" },
                unit.map_or(full_move, Unit::charge_reach),
            );
            ("B10", format!("{} are {} away{slow}; {these} reach {most} at most", the(target), distance.measured()))
        }
        Bar::OutOfArc(target) => {
            let arc = if own == "B11" { rules.shooting_arc } else { rules.charge_arc };
            (own, format!("{} lie more than {arc}° from straight ahead of {who}", the(target)))
        }
        Bar::NoRoom(target) => ("B10", format!("there is no room for {who} against {}", the(target))),

        Bar::NoMissiles => ("B11", format!("{who} have no missiles")),
        Bar::CrossbowsMoved => ("B11", "crossbows cannot move before they shoot".into()),
        Bar::OutOfRange { target, distance } => {
            let range =
                unit.and_then(|unit| unit.profile.missile).map(|missile| rules.range(missile)).unwrap_or_default();
            ("B11", format!("{} are {} away; {these} shoot {range} at most", the(target), distance.measured()))
        }
        Bar::TargetEngaged(target) => ("B11", format!("{} are engaged in a fight, and cannot be shot at", the(target))),
        Bar::OutOfSight(target) => {
            let hill = if rules.hills.is_some() { "a hill (B35), " } else { "" };
            ("B11", format!("{who} cannot see {}: units, {hill}a wood or a building are in the way", the(target)))
        }

        Bar::NoSpareWound => ("B12", format!("{who} have no spare wound to remove")),
        Bar::NoShields => ("B12", "only foot with shields can form a shieldwall".into()),
        Bar::AlreadyInShieldwall => ("B12", format!("{who} are in shieldwall already, and stay so until they move")),
        Bar::CannotFeign => ("B12", "only cavalry trained to it can make a Feigned Flight".into()),
        Bar::NoRoomBehind => ("B12", format!("{who} have no room to fall back")),

        Bar::LeaderHasMoved => ("B13", format!("{who} has already moved in this turn")),
        Bar::LeaderEngaged(unit) => ("B13", format!("{who} cannot leave {} while they are engaged", the(unit))),
        Bar::LeaderTooFar { distance } => {
            ("B13", format!("that is {} away; {who} goes {LEADER_MOVE} at most", distance.measured()))
        }
        Bar::Enemy(enemy) => ("B13", format!("{} are the enemy's", the(enemy))),
        Bar::HasLeader { unit, leader } => {
            ("B13", format!("{} already have {} with them", the(unit), board.him(leader)))
        }

        Bar::NoFight => ("B19", format!("{who} have no fight to come in this turn")),
        Bar::BadSplit { rerolls } => {
            ("B22", format!("the two numbers must add up to your {}", counted(rerolls, "re-roll")))
        }
        Bar::TooManyRerolls { most } => ("B22", format!("you have {} for these dice", counted(most, "re-roll"))),
        Bar::NoSuchScore(score) => ("B22", format!("no die shows {score}")),

        Bar::NothingToBurn => ("B29", "only raiders burn, and only the buildings that they came for".into()),
        Bar::AlreadyBurnt(ground) => ("B29", format!("{} is burning already", board.ground_name(ground))),
        Bar::BuildingTooFar { ground, distance, reach } => (
            "B29",
            format!("{} is {} away; {who} must be within {reach}", board.ground_name(ground), distance.measured()),
        ),
        Bar::Guarded { ground, enemy } => ("B29", format!("{} guard {}", the(enemy), board.ground_name(ground))),
        Bar::NoEscape => ("B29", format!("{who} have no edge to escape by in this battle")),
        Bar::EdgeTooFar { cost } => {
            ("B29", format!("it takes {} to reach the edge; {these} have {full_move}", cost.measured()))
        }
    };
    Refusal::by_rule(rule, reason)
}
