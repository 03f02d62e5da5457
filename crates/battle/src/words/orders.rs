//! Orders as lines of text.

use michaelmas_dice::{MOST_DICE, Scores};
use michaelmas_game::near::quoted;
use michaelmas_game::wording::spaced;
use michaelmas_game::{Refusal, Verb, Words};

use super::Piece;
use crate::combat::strength::Split;
use crate::geometry::{Facing, Inches, Place, Point};
use crate::rules::Gait;
use crate::state::board::Board;
use crate::state::ids::{LeaderId, UnitId};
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
const FAR: Inches = Inches::new(100);

pub(crate) fn parse(board: &Board, words: &mut Words<'_>) -> Result<Order, Refusal> {
    Ok(match words.verb(VERBS)? {
        "activate" => Order::Activate { unit: unit(board, words, "the unit")? },
        "fight" => Order::Fight { unit: unit(board, words, "a unit in the fight")? },
        verb @ ("move" | "place") => match board.find_piece(&words.word("the unit or leader")?)? {
            Piece::Leader(leader) => Order::Ride { leader, to: point(words)? },
            Piece::Unit(unit) if verb == "move" => {
                Order::Act { unit, action: Action::Move { to: place(board, unit, words)? } }
            }
            Piece::Unit(unit) => {
                Order::Place { unit, place: place(board, unit, words)?, width: width(board, unit, words)? }
            }
        },
        "join" => {
            let leader = words.one_of("leader", board.setup().leaders.iter().map(|leader| leader.id.as_str()))?;
            Order::Join { leader: LeaderId(leader as u8), unit: unit(board, words, "the unit to join")? }
        }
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
            let unit = unit(board, words, "the unit")?;
            Order::Act { unit, action: action(board, verb, unit, words)? }
        }
    })
}

fn action(board: &Board, verb: &str, actor: UnitId, words: &mut Words<'_>) -> Result<Action, Refusal> {
    // Where it cannot go ahead at all, an inch is asked for, so that the refusal says what is in the way.
    let farthest = |gait| {
        Some(board.farthest_advance(actor, FAR, gait)).filter(|&far| far > Inches::ZERO).unwrap_or(Inches::new(1))
    };
    let ahead = |distance| board.unit(actor).place.advanced(distance);
    Ok(match verb {
        "advance" if words.is_empty() => Action::Advance { distance: farthest(Gait::Full) },
        "advance" => Action::Advance { distance: inches(words, "the distance")? },
        "march" => Action::March {
            to: match words.clone().count() {
                0 => ahead(farthest(Gait::March)),
                1 => ahead(inches(words, "the distance")?),
                _ => place(board, actor, words)?,
            },
        },
        "turn" => {
            let sign =
                [("left", -1), ("right", 1)].into_iter().find(|(word, _)| words.accept(word)).map(|(_, sign)| sign);
            let whole_pivot = sign.is_some() && words.is_empty();
            let degrees = if whole_pivot { board.rules().pivot.into() } else { degrees(words, "the turn")? };
            Action::Turn { degrees: degrees * sign.unwrap_or(1) }
        }
        "charge" => Action::Charge { target: unit(board, words, "the target")? },
        "shoot" => {
            let target = unit(board, words, "the target")?;
            Action::Shoot { target, from: words.accept("from").then(|| place(board, actor, words)).transpose()? }
        }
        "reform" => Action::Reform { facing: facing(words)?, width: width(board, actor, words)? },
        "burn" => Action::Burn {
            ground: words.one_of("building", board.setup().ground.iter().map(|ground| ground.id.as_str()))? as u8,
        },
        "leave" => Action::Leave,
        "regroup" => Action::Regroup,
        "support" => Action::Support,
        "shieldwall" => Action::Shieldwall,
        "feign" => Action::Feign,
        _ => return Err(Refusal::new(format!("there is no action {}", quoted(verb)))),
    })
}

pub(super) fn unit(board: &Board, words: &mut Words<'_>, what: &str) -> Result<UnitId, Refusal> {
    board.find_unit(&words.word(what)?)
}

fn inches(words: &mut Words<'_>, what: &str) -> Result<Inches, Refusal> {
    let word = words.word(what)?;
    let number = word.trim_matches(['(', ')', '"', '”', '″']).parse::<f64>().ok();
    let refusal = || Refusal::new(format!("{} is not a number of inches, for {what}", quoted(&word)));
    number.and_then(|number| Inches::try_from(number).ok()).ok_or_else(refusal)
}

fn degrees(words: &mut Words<'_>, what: &str) -> Result<i16, Refusal> {
    let word = words.word(what)?;
    let refusal = || Refusal::new(format!("{} is not a whole number of degrees up to 360, for {what}", quoted(&word)));
    word.trim_end_matches('°').parse().ok().filter(|degrees| (-360..=360).contains(degrees)).ok_or_else(refusal)
}

fn facing(words: &mut Words<'_>) -> Result<Facing, Refusal> {
    let named = [("up", Facing::UP), ("right", Facing::RIGHT), ("down", Facing::DOWN), ("left", Facing::LEFT)];
    match named.into_iter().find(|(word, _)| words.accept(word)) {
        Some((_, facing)) => Ok(facing),
        None => degrees(words, "the facing").map(|degrees| Facing::new(degrees.into())),
    }
}

fn point(words: &mut Words<'_>) -> Result<Point, Refusal> {
    Ok(Point::new(inches(words, "x")?, inches(words, "y")?))
}

fn place(board: &Board, unit: UnitId, words: &mut Words<'_>) -> Result<Place, Refusal> {
    Ok(Place::new(point(words)?, if words.is_empty() { board.unit(unit).place.facing } else { facing(words)? }))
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
