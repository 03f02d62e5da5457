//! An order as it is put before a player: its line, its parts, its forecast and the words for them.

use michaelmas_game::{Game, Refusal, Side, View};
use schemars::JsonSchema;
use serde::Serialize;

use super::forecast::{Aim, Due, Effect, Forecast, WarEffect, Warning};
use crate::words::{choices, forecast};
use crate::{CampaignView, Fraction, Marks, Order};

/// One order, weighed.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct CampaignChoice {
    /// The line to send.
    pub order: String,
    /// The same order in its parts, which name things as events do.
    pub structured: Order,
    /// Its first word.
    pub verb: String,
    /// For a button: "Storm Kyburg".
    pub label: String,
    /// Dice, losses and rewards, in a sentence or two.
    pub detail: String,
    /// The army that is given it.
    pub army: Option<String>,
    /// The area that it is aimed at.
    pub area: Option<String>,
    /// The fortress that it is aimed at, or whose crossing it uses.
    pub fortress: Option<String>,
    /// The other army, the opportunity, the exit or the house that it is aimed at.
    pub target: Option<String>,
    pub person: Option<String>,
    /// C45: the card that it plays.
    pub card: Option<String>,
    /// C34: the fiefs that the reserve which it raises could come to.
    pub covers: Vec<String>,
    /// C35: the armies that could intercept its move.
    pub interceptors: Vec<String>,
    /// All that it makes the house pay, at the time that `due` gives.
    pub cost: Marks,
    pub due: Due,
    /// Of what it tries for, this month.
    pub chance: Option<Fraction>,
    /// C13: whether a win would be a military success. Null if there is nothing to win.
    pub counts: Option<bool>,
    pub warnings: Vec<CampaignWarning>,
    /// Whether it throws away so much that a person should be asked if he means it.
    pub asks_first: bool,
    pub refusal: Option<Refusal>,
}

/// What an order gives up, or brings on the house.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct CampaignWarning {
    pub kind: WarningKind,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[schemars(rename = "CampaignWarningKind")]
#[serde(rename_all = "kebab-case")]
pub enum WarningKind {
    SiegeLost,
    NoArmy,
    Debt,
    Overdrawn,
    BrokenFaith,
}

impl Warning {
    fn kind(self) -> WarningKind {
        match self {
            Warning::SiegeLost { .. } => WarningKind::SiegeLost,
            Warning::BrokenFaith { .. } => WarningKind::BrokenFaith,
            Warning::NoArmy => WarningKind::NoArmy,
            Warning::Debt(_) => WarningKind::Debt,
            Warning::Overdrawn { .. } => WarningKind::Overdrawn,
        }
    }
}

impl CampaignView<'_> {
    pub(crate) fn choice(&self, house: Side, order: &Order) -> CampaignChoice {
        let (board, map, foreseen) = (self.board(), self.board().map(), Forecast::of(self.game, house, order));
        let (area, fortress, target) = match foreseen.aim {
            Aim::Nothing => (None, None, None),
            Aim::Area(area, crossing) => (Some(area), crossing, None),
            Aim::Fortress(fortress) => (Some(map[fortress].area), Some(fortress), None),
            Aim::Opportunity(card) => {
                let card = &board.setup[card];
                (Some(map[card.place].area), Some(card.place), Some(card.id.clone()))
            }
            Aim::Army(army) => (None, None, Some(board.army_id(army))),
            Aim::Exit(exit) => (None, None, Some(map[exit].id.clone())),
            Aim::House(other) => (None, None, Some(board.house_id(other))),
        };
        let (mut covers, mut interceptors) = (Vec::new(), Vec::new());
        for effect in &foreseen.effects {
            if let Effect::War(WarEffect::Covers(fiefs)) = effect {
                covers.extend(fiefs.iter().map(|&fief| map[fief].id.clone()));
            } else if let Effect::War(WarEffect::MayBeIntercepted(armies)) = effect {
                interceptors.extend(armies.iter().map(|&army| board.army_id(army)));
            }
        }
        let line = self.game.write(order);
        let warning =
            |&warning: &Warning| CampaignWarning { kind: warning.kind(), text: forecast::warning(board, warning) };
        CampaignChoice {
            verb: line.split(' ').next().unwrap_or_default().to_owned(),
            label: choices::label(board, self.question(), order, &line, &foreseen),
            detail: forecast::detail(board, house, &foreseen),
            order: line,
            structured: order.clone(),
            army: order.army().map(|army| board.army_id(army)),
            area: area.map(|area| map[area].id.clone()),
            fortress: fortress.map(|fortress| map[fortress].id.clone()),
            target,
            person: foreseen.person.map(|person| board.person_id(person)),
            card: if let Order::Play { card, .. } = *order { Some(board.setup[card].id.clone()) } else { None },
            covers,
            interceptors,
            cost: foreseen.cost,
            due: foreseen.due,
            chance: foreseen.chance,
            counts: foreseen.counts,
            warnings: foreseen.warnings.iter().map(warning).collect(),
            asks_first: foreseen.asks_first,
            refusal: self.check(order).err(),
        }
    }
}
