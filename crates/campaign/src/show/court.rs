//! C42 to C45: the offer, the promises, regard and cards in the scene.

use michaelmas_game::Side;
use michaelmas_game::wording::sentence;
use schemars::JsonSchema;
use serde::Serialize;

use super::terms::key;
use crate::rules::term::Term;
use crate::rules::{actions, intrigue};
use crate::words::{self, character};
use crate::{Board, CampaignView, Cause, IntrigueId, Marks, Order, PersonId, Plot, Question, Sex, Strength, Trait};

/// The offer that waits for an answer, as one of its two houses sees it.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SceneBargain {
    /// The other house.
    pub with: String,
    /// Whether the viewer made it.
    pub is_own: bool,
    /// Whether it answers another, and so can only be accepted or declined.
    pub is_last_word: bool,
    /// What the envoy says.
    pub says: Option<String>,
    /// Each term in a few words: what the viewer gives, what it gets, and what binds both.
    pub gives: Vec<String>,
    pub gets: Vec<String>,
    pub both: Vec<String>,
    /// The same as the query `bargain` takes it, to begin an answer from.
    pub terms: Vec<String>,
    pub marks_given: Marks,
    pub marks_asked: Marks,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ScenePromise {
    pub from: String,
    pub to: String,
    pub text: String,
}

/// What a house thinks of another.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SceneRegard {
    pub toward: String,
    pub points: i32,
    /// "hostile", "friendly"
    pub word: String,
    pub causes: Vec<SceneCause>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SceneCause {
    pub cause: Cause,
    pub points: i8,
    /// "places taken"
    pub text: String,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SceneCard {
    pub id: String,
    pub name: String,
    pub about: String,
    pub effect: Plot,
    /// What it does, and when it may be played.
    pub does: String,
    /// Why the month or the board would not let it be played.
    pub waits: Option<String>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SceneCharacter {
    /// From 1 to 3.
    pub command: u8,
    #[serde(rename = "trait")]
    pub mark: Option<Trait>,
    /// "command 3, valiant"
    pub summary: String,
    /// What that does. Empty for an ordinary prince.
    pub effects: Vec<String>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SceneStrength {
    pub kind: Strength,
    pub name: String,
    pub does: String,
}

impl CampaignView<'_> {
    pub(super) fn scene_bargain(&self) -> Option<SceneBargain> {
        let (board, house, bargain) = (self.board(), self.viewer?, self.bargain()?);
        let (deal, other) = bargain.seen_by(house);
        Some(SceneBargain {
            with: board.house_id(other),
            is_own: bargain.from == house,
            is_last_word: matches!(self.game.question(), Some((_, Question::Bargain { is_last_word: true, .. }))),
            says: deal.motive.map(|motive| words::bargain::offering(motive).into()),
            gives: words::bargain::share(board, &deal.gives).map(sentence).collect(),
            gets: words::bargain::share(board, &deal.asks).map(sentence).collect(),
            both: words::bargain::shared(board, &deal).map(sentence).collect(),
            terms: Term::of(&deal).map(|term| key(board, term)).collect(),
            marks_given: deal.gives.marks,
            marks_asked: deal.asks.marks,
        })
    }

    /// Empty for any house but the viewer's.
    pub(crate) fn scene_hand(&self, house: Side) -> Vec<SceneCard> {
        let board = self.board();
        let card = |id: IntrigueId| {
            let (card, plays) = (&board.setup[id], intrigue::plays(board, house, id));
            let bar = |order: &Order| actions::check_on_board(board, house, order).err();
            SceneCard {
                id: card.id.clone(),
                name: card.name.clone(),
                about: card.about.clone(),
                effect: card.effect,
                does: words::intrigue::does(card),
                waits: plays.first().and_then(bar).map(|bar| sentence(words::refusal(board, bar).message) + "."),
            }
        };
        self.hand().filter(|_| self.viewer == Some(house)).map(card).collect()
    }
}

pub(super) fn promises(board: &Board) -> Vec<ScenePromise> {
    let promise = |promise: &crate::Promise| ScenePromise {
        from: board.house_id(promise.from),
        to: board.house_id(promise.to),
        text: words::bargain::promise(board, promise),
    };
    board.promises.iter().map(promise).collect()
}

pub(crate) fn regard(board: &Board, house: Side) -> Vec<SceneRegard> {
    let toward = |other: Side| {
        let points = board.regard(house, other);
        let cause = |it: crate::Feeling| SceneCause {
            cause: it.cause,
            points: it.points,
            text: words::bargain::cause(it.cause).into(),
        };
        SceneRegard {
            toward: board.house_id(other),
            points,
            word: words::bargain::regard(points).into(),
            causes: board.feelings(house, other).filter(|it| it.points != 0).map(cause).collect(),
        }
    };
    board.playing().filter(|&other| other != house && board.rules().regard.is_some()).map(toward).collect()
}

pub(super) fn scene_character(board: &Board, person: PersonId) -> Option<SceneCharacter> {
    board.rules().princes.filter(|_| board[person].sex == Sex::Prince)?;
    let it = board.character(person);
    let (summary, effects) = (character::summary(it), character::effects(board.rules(), it).collect());
    Some(SceneCharacter { command: it.command, mark: it.mark, summary, effects })
}

pub(crate) fn strength(board: &Board, house: Side) -> Option<SceneStrength> {
    let kind = board.setup[house].strength?;
    let (name, does) = character::strength(board.rules(), kind);
    Some(SceneStrength { kind, name: name.into(), does })
}
