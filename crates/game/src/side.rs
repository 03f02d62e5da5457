use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The most sides in one game.
pub const MOST_SIDES: usize = 7;

/// An army in a battle or a house in a campaign, by its place in the scenario.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Side(pub u8);

impl Side {
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The first `count` sides, in order.
    pub fn all(count: usize) -> impl Iterator<Item = Side> + Clone {
        (0..count.min(MOST_SIDES) as u8).map(Side)
    }
}

/// What a side is called: `id` in orders and JSON, `name` for people.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct SideName {
    pub id: String,
    pub name: String,
}

/// Who may know of an event, an order or a draw while the game lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Audience(u8);

impl Audience {
    /// Every side, and onlookers.
    pub const EVERYONE: Audience = Audience(u8::MAX);
    pub const NOBODY: Audience = Audience(0);

    pub const fn only(side: Side) -> Audience {
        Audience::NOBODY.and(side)
    }

    #[must_use]
    pub const fn and(self, side: Side) -> Audience {
        Audience(self.0 | 1 << (side.index() % MOST_SIDES))
    }

    /// A viewer of `None` is an onlooker.
    pub fn includes(self, viewer: Option<Side>) -> bool {
        self == Audience::EVERYONE || viewer.is_some_and(|side| self.and(side) == self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn onlookers_know_only_what_everyone_knows() {
        let all_sides = Side::all(MOST_SIDES).fold(Audience::NOBODY, Audience::and);
        assert!(all_sides.includes(Some(Side(6))) && !all_sides.includes(None));
        assert!(Audience::EVERYONE.includes(None));
        assert!(!Audience::only(Side(1)).includes(Some(Side(0))));
    }
}
