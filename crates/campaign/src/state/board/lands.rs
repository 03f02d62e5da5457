//! Who holds what, who is allied to whom, and what that brings.

use michaelmas_game::Side;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::state::numbers::Defences;
use crate::{AreaId, Board, CardId, CardKind, FortressId, Revenue, Road, Strength};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Alliance {
    pub house: Side,
    pub bond: Bond,
    /// C27: the last year in which a temporary ally serves.
    pub until: Option<u8>,
}

/// How an ally was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Bond {
    Card(CardId),
    /// C25: a match with this house.
    Match(Side),
}

impl Alliance {
    pub fn card(&self) -> Option<CardId> {
        match self.bond {
            Bond::Card(card) => Some(card),
            Bond::Match(_) => None,
        }
    }
}

impl Board {
    pub fn holder(&self, fortress: FortressId) -> Option<Side> {
        self.holders[fortress.index()]
    }

    pub fn fiefs(&self, house: Side) -> impl Iterator<Item = FortressId> + Clone {
        self.holders.fiefs(house).iter().copied()
    }

    pub fn has_fief_in(&self, house: Side, area: AreaId) -> bool {
        self.map().fortresses_in(area).iter().any(|&fortress| self.holder(fortress) == Some(house))
    }

    /// C18, C39
    #[inline]
    pub fn defences(&self, fortress: FortressId) -> Defences {
        let bare = self.rules().defences(self.map()[fortress].kind);
        let Some(rules) = self.rules().works else { return bare };
        let works = self.works_at(fortress);
        Defences { garrison: bare.garrison + rules.garrison * u32::from(works), walls: bare.walls + works }
    }

    /// C39
    pub fn works_at(&self, fortress: FortressId) -> u8 {
        self.works.iter().filter(|&&place| place == fortress).count() as u8
    }

    pub fn allies(&self, house: Side) -> impl Iterator<Item = &Alliance> + Clone {
        self.alliances.iter().filter(move |alliance| alliance.house == house)
    }

    pub fn seat(&self, alliance: &Alliance) -> Option<FortressId> {
        alliance.card().map(|card| self.setup[card].place)
    }

    /// The house that holds a fortress or, if none does, the one that has been allied to it longest.
    pub fn patron(&self, fortress: FortressId) -> Option<Side> {
        let allied = || self.alliances.iter().find(|alliance| self.seat(alliance) == Some(fortress));
        self.holder(fortress).or_else(|| allied().map(|alliance| alliance.house))
    }

    pub fn brings(&self, alliance: &Alliance) -> Revenue {
        match alliance.bond {
            Bond::Card(card) => self.setup[card].brings,
            Bond::Match(_) => Revenue { levy: self.rules().family.match_knights, ..Revenue::default() },
        }
    }

    /// The house's allies that were won by a card whose kind passes a test.
    pub fn allies_by(&self, house: Side, is_wanted: impl Fn(&CardKind) -> bool) -> usize {
        self.allies(house).filter_map(Alliance::card).filter(|&card| is_wanted(&self.setup[card].kind)).count()
    }

    /// C27: what an ally brings next January. In its last year it brings no men for the next.
    pub fn ally_revenue(&self, alliance: &Alliance) -> Revenue {
        match self.brings(alliance) {
            Revenue { income, .. } if alliance.until == Some(self.date.year) => Revenue { income, levy: 0, hire: 0 },
            brings => brings,
        }
    }

    /// C14: what the house would be assessed at if this were January.
    pub fn revenue(&self, house: Side) -> Revenue {
        let allies = self.allies(house).map(|alliance| self.ally_revenue(alliance));
        self.fiefs(house).map(|fief| self.fief_revenue(fief)).chain(allies).chain(self.mines(house)).sum()
    }

    /// C44: what a house's silver brings.
    pub fn mines(&self, house: Side) -> Option<Revenue> {
        let rules = self.rules().princes.filter(|_| self.has_strength(house, Strength::Silver))?;
        Some(Revenue { income: rules.silver, ..Revenue::default() })
    }

    /// Whether the house holds the fortress, or has an ally there while no house holds it.
    pub fn is_friendly(&self, house: Side, fortress: FortressId) -> bool {
        let is_allied = || self.allies(house).any(|alliance| self.seat(alliance) == Some(fortress));
        self.holder(fortress).map_or_else(is_allied, |holder| holder == house)
    }

    pub fn road(&self, from: AreaId, to: AreaId) -> Option<Road> {
        self.map().roads(from).iter().copied().find(|road| road.to == to)
    }
}
