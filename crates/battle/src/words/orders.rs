//! Orders as lines of text.

use michaelmas_dice::{MOST_DICE, Scores};
use michaelmas_game::near::quoted;
use michaelmas_game::wording::spaced;
use michaelmas_game::{Refusal, Side, Verb, Words};

use super::typed::{self, degrees, facing, length, point, skip};
use crate::combat::strength::Split;
use crate::geometry::{Inches, Place};
use crate::rules::Gait;
use crate::state::battle::Battle;
use crate::state::board::Board;
use crate::state::ids::{LeaderId, Piece, UnitId};
use crate::state::order::{Action, Order};
use crate::state::setup::Standing;

pub(crate) const VERBS: &[Verb] = &[
    Verb::new("activate UNIT", "Roll a unit's discipline die; a fleeing unit tries to rally (B6, B27)"),
    Verb::new(
        "advance UNIT [INCHES]",
        "Move straight ahead: as far as it can if no length is given, back if it is below 0 (B9)",
    ),
    Verb::new(
        "move UNIT X Y [FACING]",
        "Move a unit's centre, or a leader, to a point. Facing 0 is up the table, 90 right (B9, B13)",
    ),
    Verb::new("turn UNIT left|right [DEGREES]", "Pivot on the spot (B9)"),
    Verb::new("charge UNIT TARGET", "Charge an enemy: its move plus a D4 must reach (B10)"),
    Verb::new("shoot UNIT TARGET [from X Y [FACING]]", "Shoot, after half a move if a point is given (B11)"),
    Verb::new("march UNIT [INCHES | X Y [FACING]]", "Forced March: a double move, well away from the enemy (B12)"),
    Verb::new("reform UNIT FACING [WIDTH]", "Take any facing and any width in bases (B12)"),
    Verb::new("regroup UNIT", "Remove the unit's spare wound (B12)"),
    Verb::new("support UNIT", "Add to the strength of a friendly fight nearby (B12)"),
    Verb::new("shieldwall UNIT", "Lock shields: better armour to the front until it moves (B12)"),
    Verb::new("feign UNIT", "Feigned Flight: fall back, and tempt enemy foot to follow (B12)"),
    Verb::new("burn UNIT BUILDING", "Set fire to a building, where that is the aim (B29)"),
    Verb::new("leave UNIT", "Leave by the edge of escape, where that is the aim (B29)"),
    Verb::new("join LEADER UNIT", "Send a leader to a friendly unit (B13)"),
    Verb::new("inspire", "Let a leader nearby have the discipline die thrown again (B14)"),
    Verb::new("pass", "Decline: no action, no re-roll, no inspiring"),
    Verb::new("end", "End the Discipline and Action phase (B5)"),
    Verb::new("fight UNIT", "Pick the fight that comes next (B19)"),
    Verb::new("split ATTACK ARMOUR", "Share your re-rolls between attack dice and armour dice (B22)"),
    Verb::new("reroll SCORE...", "Throw again the dice that show these scores (B22)"),
    Verb::new("chase", "Give chase to a fleeing enemy (B26)"),
    Verb::new("hold", "Try to hold back from the chase (B26)"),
    Verb::new("place UNIT X Y [FACING [WIDTH]]", "Before the battle, stand a unit or a leader in your zone (B29)"),
    Verb::new("ready", "Accept your deployment (B29)"),
    Verb::new("standing all|enemy-turn|none", "Say when the best split and re-rolls are to be taken for you"),
    Verb::new("resign", "Give up the battle"),
];

const STANDING: [(&str, Standing); 3] =
    [("all", Standing::All), ("enemy-turn", Standing::EnemyTurn), ("none", Standing::None)];

/// A comma parts two numbers, unless the order then makes no sense or is barred, and does with a decimal comma.
pub(crate) fn parse(battle: &Battle, side: Side, words: &mut Words<'_>) -> Result<Order, Refusal> {
    let pointed = typed::with_decimal_points(words.rest());
    let plain = read(&battle.board, words);
    let Some(pointed) = pointed else { return plain };
    // Allowed is best, then understood.
    let merit = |order: Option<&Order>| order.map(|order| battle.allows(side, order).is_ok());
    match Words::new(&pointed).whole(|words| read(&battle.board, words)) {
        Ok(decimal) if merit(Some(&decimal)) > merit(plain.as_ref().ok().filter(|_| words.is_empty())) => {
            words.for_each(drop);
            Ok(decimal)
        }
        _ => plain,
    }
}

fn read(board: &Board, words: &mut Words<'_>) -> Result<Order, Refusal> {
    Ok(match words.verb(VERBS)? {
        "activate" => Order::Activate { unit: board.read_unit(words, "the unit")? },
        "fight" => Order::Fight { unit: board.read_unit(words, "a unit in the fight")? },
        verb @ ("move" | "place") => match board.read_piece(words, "the unit or leader")? {
            Piece::Leader(leader) => Order::Ride { leader, to: point(words)? },
            Piece::Unit(unit) if verb == "move" => {
                Order::Act { unit, action: Action::Move { to: place(board, unit, words)? } }
            }
            Piece::Unit(unit) => {
                Order::Place { unit, place: place(board, unit, words)?, width: width(board, unit, words)? }
            }
        },
        "join" => Order::Join { leader: board.read_leader(words)?, unit: target(board, words, "the unit to join")? },
        "split" => Order::Split(Split {
            attack: words.number("the attack re-rolls")?,
            armour: words.number("the armour re-rolls")?,
        }),
        "reroll" => Order::Reroll { scores: scores(words)? },
        "standing" => Order::Standing(STANDING[words.one_of("choice", STANDING.iter().map(|(word, _)| *word))?].1),
        "inspire" => Order::Inspire,
        "pass" => Order::Pass,
        "end" => Order::End,
        "chase" => Order::Chase,
        "hold" => Order::Hold,
        "ready" => Order::Ready,
        "resign" => Order::Resign,
        verb => {
            let unit = board.read_unit(words, "the unit")?;
            Order::Act { unit, action: action(board, verb, unit, words)? }
        }
    })
}

fn action(board: &Board, verb: &str, actor: UnitId, words: &mut Words<'_>) -> Result<Action, Refusal> {
    let ahead = |distance| board.unit(actor).place.advanced(distance);
    Ok(match verb {
        "advance" if words.is_empty() => Action::Advance { distance: board.straight_ahead(actor, Gait::Full) },
        "advance" => Action::Advance { distance: distance(words)? },
        "march" if words.is_empty() => Action::March { to: ahead(board.straight_ahead(actor, Gait::March)) },
        "march" => {
            let mut after = words.clone();
            let is_point =
                words.peek().is_some_and(|word| word == "to") || distance(&mut after).and(Ok(!after.is_empty()))?;
            Action::March { to: if is_point { place(board, actor, words)? } else { ahead(distance(words)?) } }
        }
        "turn" => {
            let sign = |words: &mut Words<'_>| {
                [("left", -1), ("right", 1)].into_iter().find(|(word, _)| words.accept(word)).map(|(_, sign)| sign)
            };
            let before = sign(words);
            let whole_pivot = before.is_some() && words.is_empty();
            let degrees = if whole_pivot { board.rules().pivot.into() } else { degrees(words, "the turn")? };
            Action::Turn { degrees: degrees * before.or_else(|| sign(words)).unwrap_or(1) }
        }
        "charge" => Action::Charge { target: target(board, words, "the target")? },
        "shoot" => {
            let target = target(board, words, "the target")?;
            Action::Shoot { target, from: words.accept("from").then(|| place(board, actor, words)).transpose()? }
        }
        "reform" => Action::Reform { facing: facing(words)?, width: width(board, actor, words)? },
        "burn" => Action::Burn { ground: board.read_building(words)? },
        "leave" => Action::Leave,
        "regroup" => Action::Regroup,
        "support" => Action::Support,
        "shieldwall" => Action::Shieldwall,
        "feign" => Action::Feign,
        _ => return Err(Refusal::new(format!("there is no action {}", quoted(verb)))),
    })
}

/// "at the fyrd", unless the little word begins a unit's own name.
fn target(board: &Board, words: &mut Words<'_>, what: &str) -> Result<UnitId, Refusal> {
    if board.read_unit(&mut words.clone(), what).is_err() {
        skip(words, &["at", "to", "with"]);
    }
    board.read_unit(words, what)
}

fn distance(words: &mut Words<'_>) -> Result<Inches, Refusal> {
    skip(words, &["by"]);
    length(words, "the distance")
}

fn place(board: &Board, unit: UnitId, words: &mut Words<'_>) -> Result<Place, Refusal> {
    typed::place(words, board.unit(unit).place.facing)
}

fn width(board: &Board, unit: UnitId, words: &mut Words<'_>) -> Result<u8, Refusal> {
    if words.is_empty() { Ok(board.unit(unit).formation.width) } else { words.number("the width in bases") }
}

fn scores(words: &mut Words<'_>) -> Result<Scores, Refusal> {
    if !(1..=MOST_DICE).contains(&words.clone().count()) {
        return Err(Refusal::by_rule("B22", "name the scores of the dice to throw again, or pass"));
    }
    let mut scores = Scores::new();
    while !words.is_empty() {
        scores.push(words.number("a score")?);
    }
    scores.sort_unstable();
    Ok(scores)
}

pub(crate) fn write(board: &Board, order: &Order) -> String {
    let leader = |leader: &LeaderId| &board.setup().leader(*leader).id;
    match order {
        Order::Place { unit, place, width } => format!("place {} {} {width}", board.id(*unit), written(*place)),
        Order::Activate { unit } => format!("activate {}", board.id(*unit)),
        Order::Act { unit, action } => write_action(board, board.id(*unit), *action),
        Order::Ride { leader: rider, to } => format!("move {} {} {}", leader(rider), to.x.as_f64(), to.y.as_f64()),
        Order::Join { leader: rider, unit } => format!("join {} {}", leader(rider), board.id(*unit)),
        Order::Fight { unit } => format!("fight {}", board.id(*unit)),
        Order::Split(split) => format!("split {} {}", split.attack, split.armour),
        Order::Reroll { scores } if !scores.is_empty() => format!("reroll {}", spaced(scores)),
        Order::Standing(standing) => {
            format!("standing {}", STANDING.iter().find(|(_, it)| it == standing).map_or("none", |(word, _)| word))
        }
        Order::Pass | Order::Reroll { .. } => "pass".into(),
        Order::Ready => "ready".into(),
        Order::Inspire => "inspire".into(),
        Order::End => "end".into(),
        Order::Chase => "chase".into(),
        Order::Hold => "hold".into(),
        Order::Resign => "resign".into(),
    }
}

fn write_action(board: &Board, unit: &str, action: Action) -> String {
    match action {
        Action::Move { to } => format!("move {unit} {}", written(to)),
        Action::Advance { distance } => format!("advance {unit} {}", distance.as_f64()),
        Action::Turn { degrees } => {
            format!("turn {unit} {} {}", if degrees < 0 { "left" } else { "right" }, degrees.unsigned_abs())
        }
        Action::Charge { target } => format!("charge {unit} {}", board.id(target)),
        Action::Shoot { target, from: None } => format!("shoot {unit} {}", board.id(target)),
        Action::Shoot { target, from: Some(from) } => {
            format!("shoot {unit} {} from {}", board.id(target), written(from))
        }
        Action::Burn { ground } => {
            format!("burn {unit} {}", board.setup().ground.get(usize::from(ground)).map_or("", |it| &it.id))
        }
        Action::Leave => format!("leave {unit}"),
        Action::March { to } => format!("march {unit} {}", written(to)),
        Action::Reform { facing, width } => format!("reform {unit} {} {width}", facing.degrees()),
        Action::Regroup => format!("regroup {unit}"),
        Action::Support => format!("support {unit}"),
        Action::Shieldwall => format!("shieldwall {unit}"),
        Action::Feign => format!("feign {unit}"),
    }
}

fn written(place: Place) -> String {
    format!("{} {} {}", place.at.x.as_f64(), place.at.y.as_f64(), place.facing.degrees())
}
