//! A finished game's review, as it is sent and printed.

use michaelmas_bots::review::{self, Mistake};
use michaelmas_game::session::Session;
use michaelmas_game::{Refusal, Side, guarded};
use schemars::JsonSchema;
use serde::Serialize;

use crate::Json;
use crate::api::by_game::AnyOrder;
use crate::playable::Playable;

/// Chances run from 0 to 1, and are those of one who knows every secret.
#[derive(Serialize, JsonSchema)]
pub struct Review {
    /// Whose orders and swings these are.
    pub side: String,
    /// One as each turn or month begins, and one for the end.
    pub points: Vec<ReviewPoint>,
    /// The parts of the side's swing, which sum to its last chance less its first: throws and draws against their odds,
    pub dice: f64,
    /// a campaign's field battles against what captains would have made of them, if there were any,
    pub battles: Option<f64>,
    /// and all sides' orders.
    pub choices: f64,
    /// Which of those counted for most, in a sentence.
    pub verdict: String,
    /// Three at most, the costliest first.
    pub mistakes: Vec<ReviewedOrder>,
}

#[derive(Serialize, JsonSchema)]
pub struct ReviewPoint {
    /// How many events had happened.
    pub after: usize,
    pub when: String,
    /// In the order of the seats.
    pub chances: Vec<f64>,
}

#[derive(Serialize, JsonSchema)]
pub struct ReviewedOrder {
    /// How many events had happened before the order.
    pub after: usize,
    pub when: String,
    pub given: ShownOrder,
    pub better: ShownOrder,
    /// Why the other is better, in a sentence.
    pub why: String,
    /// The chance of winning that it gave up.
    pub cost: f64,
}

#[derive(Serialize, JsonSchema)]
pub struct ShownOrder {
    pub order: String,
    /// In a sentence.
    pub text: String,
    #[schemars(with = "AnyOrder")]
    pub structured: Json,
    /// On a campaign's map: the army that is given it, and the area and the fortress that it is aimed at.
    pub army: Option<String>,
    pub area: Option<String>,
    pub fortress: Option<String>,
}

/// A review that is yet to be worked out. It owns a copy of the game, so that can be done on any thread.
pub struct Reviewing(Box<dyn FnOnce() -> Result<Review, Refusal> + Send>);

impl Reviewing {
    pub(crate) fn of<G: Playable>(session: Session<G>, side: Side) -> Reviewing {
        Reviewing(Box::new(move || work_out(&session, side)))
    }

    pub fn think(self) -> Result<Review, Refusal> {
        guarded(self.0).map_err(|fault| Refusal::new(format!("the review met a fault in Michaelmas: {fault}")))?
    }
}

/// To a tenth of a point, which is already more than is known.
fn rounded(chance: f64) -> f64 {
    (chance * 1000.0).round() / 1000.0
}

fn work_out<G: Playable>(session: &Session<G>, side: Side) -> Result<Review, Refusal> {
    let found = review::review(session, side).map_err(|fault| Refusal::new(fault.to_string()))?;
    let point = |review::Point { after, when, chances }| ReviewPoint {
        after,
        when,
        chances: chances.into_iter().take(session.sides().len()).map(rounded).collect(),
    };
    let points: Vec<_> = found.points.into_iter().map(point).collect();
    let [first, last] = [points.first(), points.last()].map(|it| it.map_or(0.0, |it| it.chances[side.index()]));
    let (dice, battles) = (rounded(found.dice), found.battles.map(rounded));
    let choices = rounded(last - first - dice - battles.unwrap_or(0.0));
    let mistake = |Mistake { game, after, given, better, why, cost }: Mistake<G>| {
        let [given, better] = [given, better].map(|order| game.shown(side, &order));
        ReviewedOrder { after, when: game.when(), given, better, why, cost: rounded(cost.mean) }
    };
    Ok(Review {
        verdict: verdict(&session.sides()[side.index()].name, dice, battles.unwrap_or(0.0), choices),
        side: session.sides()[side.index()].id.clone(),
        points,
        dice,
        battles,
        choices,
        mistakes: found.mistakes.into_iter().map(mistake).collect(),
    })
}

fn verdict(name: &str, dice: f64, battles: f64, choices: f64) -> String {
    let parts = [("the dice", dice), ("the field battles", battles), ("the players' choices", choices)];
    let (most, swing) =
        parts.into_iter().fold(parts[0], |most, part| if part.1.abs() > most.1.abs() { part } else { most });
    let share = swing.abs() / parts.iter().map(|(_, swing)| swing.abs()).sum::<f64>().max(f64::MIN_POSITIVE);
    let (how, way) =
        (if share > 0.7 { "Most" } else { "The largest part" }, if swing < 0.0 { "against" } else { "for" });
    format!("{how} of the swing came from {most}, which went {way} the {name}.")
}
