//! B32: asking who stands near, and bringing those who are shaken into the exchange.

use michaelmas_game::Side;

use super::open::{OpenExchange, Row, Stop};
use super::{Ask, UmpireAnswer, UmpireFault};
use crate::combat::melee::facts::{MeleeFacts, MeleeUnit};
use crate::combat::{Forces, shock};
use crate::geometry::Inches;
use crate::state::event::NerveCause;
use crate::state::ids::{LeaderId, MOST_UNITS, UnitId};

impl OpenExchange<'_> {
    pub(super) fn ask_who_is_near(&mut self, cause: NerveCause) -> Result<Vec<UnitId>, Stop> {
        let Some(side) = self.melee.side_shaken_by(cause) else { return Ok(Vec::new()) };
        let open = self.might_be_shaken(side, cause);
        let mut places = Vec::new();
        if !open.is_empty() {
            places = self.ask(Ask::Near { side, cause }, |_, answer| match answer {
                UmpireAnswer::Near { units } if units.iter().all(|unit| open.contains(unit)) => Some(units.clone()),
                _ => None,
            })?;
        }
        places.extend(self.unit_of_lost_general(cause).map(|unit| self.unit_rows[unit.index()].place));
        places.sort_unstable();
        places.dedup();
        places.into_iter().map(|place| self.bring_in(Row { side, place })).collect()
    }

    pub(super) fn ask_if_backed(&mut self, unit: UnitId) -> Result<bool, Stop> {
        if self.might_back(unit).is_empty() {
            return Ok(false);
        }
        self.ask(Ask::Backed { unit }, |_, answer| match *answer {
            UmpireAnswer::Backed { backed } => Some(backed),
            _ => None,
        })
    }

    /// The places of those who would have to test if they stood near enough. A General's own unit always does.
    pub(super) fn might_be_shaken(&self, side: Side, cause: NerveCause) -> Vec<u8> {
        self.places(side, |row| {
            let heeds = match cause {
                NerveCause::FriendBroke { friend } => {
                    shock::heeds(&self.request.sheet.unit(row).profile, &self.melee.combatant(friend).profile)
                }
                _ => true,
            };
            let is_open = |unit| shock::may_test(&self.melee, unit) && Some(unit) != self.unit_of_lost_general(cause);
            heeds && self.steady_bases(row) > 0 && self.enlisted(row).is_none_or(is_open)
        })
    }

    /// The places of the friends who would back a unit if they stood near enough.
    pub(super) fn might_back(&self, unit: UnitId) -> Vec<u8> {
        let own = self.unit_rows[unit.index()];
        self.places(own.side, |row| {
            let bases = self.steady_bases(row);
            row != own && bases > 0 && !self.melee.rules.is_small(bases)
        })
    }

    pub(crate) fn friend_range(&self) -> Inches {
        self.melee.rules.shock.map_or(Inches::ZERO, |shock| shock.friend_range)
    }

    pub(crate) fn range_of(&self, cause: NerveCause) -> Inches {
        match (cause, self.melee.rules.shock) {
            (NerveCause::GeneralLost { .. }, Some(shock)) => shock.general_range,
            _ => self.friend_range(),
        }
    }

    fn unit_of_lost_general(&self, cause: NerveCause) -> Option<UnitId> {
        if let NerveCause::GeneralLost { leader } = cause { self.melee.leaders[leader.index()].with } else { None }
    }

    fn places(&self, side: Side, is_wanted: impl Fn(Row) -> bool) -> Vec<u8> {
        let count = self.request.sheet.sides[side.index()].units.len() as u8;
        (0..count).filter(|&place| is_wanted(Row { side, place })).collect()
    }

    fn enlisted(&self, row: Row) -> Option<UnitId> {
        self.unit_rows.iter().position(|&other| other == row).map(|unit| UnitId(unit as u8))
    }

    /// A unit's bases as they are now, and none if it has broken.
    fn steady_bases(&self, row: Row) -> u8 {
        let listed = self.request.sheet.unit(row);
        match self.enlisted(row) {
            Some(unit) if self.melee.is_steady(unit) => self.melee.combatant(unit).formation.bases,
            None if !listed.fleeing && listed.reserve.is_none() => listed.bases,
            _ => 0,
        }
    }

    /// Its leader is in the exchange already, as all leaders are.
    fn bring_in(&mut self, row: Row) -> Result<UnitId, Stop> {
        if let Some(unit) = self.enlisted(row) {
            return Ok(unit);
        } else if self.unit_rows.len() == 2 * MOST_UNITS {
            return Err(UmpireFault::TooManyShaken.into());
        }
        let listed = MeleeUnit { leader: None, ..self.described(row, MeleeFacts::default()) };
        let unit = self.melee.enlist(row.side, &listed);
        self.unit_rows.push(row);
        let his_row = self.request.sheet.sides[row.side.index()].leader_of(row.place).map(|place| Row { place, ..row });
        if let Some(leader) = self.leader_rows.iter().position(|&other| Some(other) == his_row) {
            self.melee.leaders[leader].with = Some(unit);
            self.melee.member_mut(unit).combatant.leader = Some(LeaderId(leader as u8));
        }
        Ok(unit)
    }
}
