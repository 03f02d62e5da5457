//! What things are known by inside a game. Players and scenes use the words in the set-up instead.

use michaelmas_game::Side;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

macro_rules! places_in_lists {
    ($($(#[$about:meta])* $name:ident),* $(,)?) => {$(
        $(#[$about])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
        #[serde(transparent)]
        pub struct $name(pub u16);

        impl $name {
            pub const fn index(self) -> usize {
                self.0 as usize
            }

            /// The first `count`, in order.
            pub fn all(count: usize) -> impl DoubleEndedIterator<Item = $name> + Clone + use<> {
                (0..count as u16).map($name)
            }
        }
    )*};
}

places_in_lists! {
    /// An area, by its place in the map's list.
    AreaId,
    /// A fortress, by its place in the map's list.
    FortressId,
    /// A way out of the Empire, by its place in the map's list.
    ExitId,
    /// An opportunity, by its place in the set-up's deck.
    CardId,
    /// A concealed opportunity, by its place in the set-up's list.
    IntrigueId,
    /// An elector, by his place in the set-up's list.
    ElectorId,
    /// Each house's princes and then its princesses, house by house; then sons-in-law and cousins as they come.
    PersonId,
}

/// The `number`th army that a house has raised in the game, from 1. It is written `staufers-2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CampaignArmyId")]
pub struct ArmyId {
    pub house: Side,
    pub number: u8,
}
