//! C43: what each house thinks of each other, and why.

use michaelmas_game::Side;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Board, Bond};

/// So many points of one house's regard for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Feeling {
    pub house: Side,
    pub toward: Side,
    pub cause: Cause,
    pub points: i8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "RegardCause")]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    Kinship,
    Gifts,
    Bargains,
    Help,
    Seizures,
    Attacks,
    Intrigues,
    /// Faith broken with this house.
    Betrayal,
    /// Faith broken with another.
    Scandal,
}

impl Board {
    /// A match counts for as long as it lasts, so it is not among the feelings that fade.
    pub fn feelings(&self, house: Side, toward: Side) -> impl Iterator<Item = Feeling> {
        let rules = self.rules().regard.filter(|_| self.allies(house).any(|it| it.bond == Bond::Match(toward)));
        let kinship = rules.map(|rules| Feeling { house, toward, cause: Cause::Kinship, points: rules.kinship as i8 });
        let others = self.feelings.iter().filter(move |it| (it.house, it.toward) == (house, toward));
        kinship.into_iter().chain(others.copied())
    }

    pub fn regard(&self, house: Side, toward: Side) -> i32 {
        self.feelings(house, toward).map(|it| i32::from(it.points)).sum()
    }

    /// The points that a house has for one cause.
    pub(crate) fn felt(&self, house: Side, toward: Side, cause: Cause) -> i8 {
        self.feelings(house, toward).find(|it| it.cause == cause).map_or(0, |it| it.points)
    }

    pub(super) fn feel(&mut self, change: Feeling) {
        let is_same = |it: &&mut Feeling| Feeling { points: change.points, ..**it } == change;
        match self.feelings.iter_mut().find(is_same) {
            Some(feeling) => feeling.points = feeling.points.saturating_add(change.points),
            None => self.feelings.push(change),
        }
    }

    pub(super) fn let_feelings_fade(&mut self) {
        let kept = self.rules().regard.map_or(0, |rules| 100 - i16::from(rules.fade_percent));
        self.feelings.iter_mut().for_each(|it| it.points = (i16::from(it.points) * kept / 100) as i8);
        self.feelings.retain(|it| it.points != 0);
    }
}
