//! Who fights: the scenario's own units, a force picked from a list, or a player's roster.

use std::ops::Range;
use std::sync::Arc;

use michaelmas_game::content::{Choices, Faults, Shelf, Source, Spanned};
use michaelmas_game::wording::counted;
use michaelmas_game::{Side, near};

use super::file::{LeaderFile, UnitFile};
use crate::content::{ArmyList, LARGEST_FORCE, Line, Roster, SMALLEST_FORCE};
use crate::state::formation::{MOST_BASES, MOST_WIDE};
use crate::state::ids::UnitId;
use crate::state::setup::{LeaderSetup, Post, Setup, UnitSetup};
use michaelmas_game::content::reading::Reading;

/// What a file says of one side's force.
pub(crate) struct Wanted<'a> {
    pub army: &'a Spanned<String>,
    /// In percent of the points.
    pub share: u8,
    /// Whether the file lists the side's units.
    pub is_listed: bool,
    /// The fewest leaders that the aim can do with.
    pub leaders: u8,
}

/// A side's army list, and its force unless that is the one which the file lists.
pub(crate) struct Force {
    pub list: Arc<ArmyList>,
    pub roster: Option<Roster>,
    /// Whether the players chose another army than the file's.
    pub is_other_army: bool,
}

/// Applies the players' choices. `usual` is the file's size in points, without which there is nothing to choose.
pub(crate) fn choose(
    wanted: [Wanted<'_>; 2],
    usual: Option<&Spanned<u32>>,
    choices: &Choices,
    source: &Source,
    shelf: &dyn Shelf,
) -> Result<[Force; 2], Faults> {
    let refuse = |cause: String| Faults::from(source.fault_in_file(cause));
    let picks_forces = !choices.armies.is_empty() || choices.points.is_some();
    if usual.is_none() && (picks_forces || choices.rosters.iter().any(Option::is_some)) {
        return Err(refuse("this scenario has its own forces, so armies, points and rosters cannot be chosen".into()));
    } else if ![0, 2].contains(&choices.armies.len()) {
        return Err(refuse(format!("name two armies, one for each side, not {}", choices.armies.len())));
    } else if choices.rosters.len() > 2 {
        return Err(refuse(format!("a battle has two sides, so it cannot take {} rosters", choices.rosters.len())));
    }
    let mut reading = Reading::of(source);
    let usual = usual.map(|points| reading.within("points", points, SMALLEST_FORCE..=LARGEST_FORCE));
    reading.so_far()?;
    if let Some(points) = choices.points.filter(|points| !(SMALLEST_FORCE..=LARGEST_FORCE).contains(points)) {
        return Err(refuse(format!("a force has from {SMALLEST_FORCE} to {LARGEST_FORCE} points, not {points}")));
    }

    let brought = [0, 1].map(|side| choices.rosters.get(side).and_then(Option::as_ref));
    let rosters = brought.map(|file| reading.faults.keep(Roster::read(file?, shelf)));
    reading.so_far()?;
    // With no size given, a player who brings a roster meets a force that is a match for it.
    let matched =
        || (0..2).find_map(|side| Some(rosters[side].as_ref()?.points() * 100 / u32::from(wanted[side].share)));
    let points = choices.points.or_else(matched).or(usual);

    let force = |side: usize| -> Result<Force, Faults> {
        let Wanted { army, share, is_listed, leaders } = wanted[side];
        let allowed = points.map(|points| points * u32::from(share) / 100);
        let own =
            ArmyList::fetch(shelf, army.get_ref(), Some(source), |cause| source.fault(army.span(), cause).into())?;
        let chosen = choices.armies.get(side).map(|name| ArmyList::fetch(shelf, name, None, refuse)).transpose()?;
        let (list, roster) = if let (Some(roster), Some(file)) = (&rosters[side], brought[side]) {
            let limit = allowed.filter(|&allowed| choices.points.is_some() && roster.points() > allowed);
            if let Some(allowed) = limit {
                let has = counted(roster.points(), "point");
                return Err(file
                    .fault_in_file(format!("the roster has {has}, but its side may have {allowed}"))
                    .into());
            } else if let Some(list) = chosen.filter(|list| *list != *roster.list) {
                let cause =
                    format!("the roster is of the {}, but its side is to be the {}", roster.list.name, list.name);
                return Err(file.fault_in_file(cause).into());
            }
            (roster.list.clone(), Some(roster.clone()))
        } else {
            let list = Arc::new(chosen.unwrap_or_else(|| own.clone()));
            let no_force =
                || source.fault(army.span(), "this side has no units: list some, or give the scenario points");
            let muster = || {
                let points = allowed.ok_or_else(no_force)?.clamp(SMALLEST_FORCE, LARGEST_FORCE);
                Roster::muster_led(list.clone(), points, leaders).map_err(refuse)
            };
            (list.clone(), (picks_forces || !is_listed).then(muster).transpose()?)
        };
        Ok(Force { is_other_army: *list != own, list, roster })
    };
    let forces = [0, 1].map(|side| reading.faults.keep(force(side)));
    match forces {
        [Some(one), Some(other)] => Ok([one, other]),
        _ => Err(reading.faults),
    }
}

impl UnitFile {
    /// The unit, at its place if it has one.
    pub(super) fn unit(
        &self,
        side: Side,
        list: &ArmyList,
        line: &Line,
        is_full: bool,
        reading: &mut Reading<'_>,
    ) -> Option<UnitSetup> {
        let kind = reading.keep(self.kind.span(), list.unit_type(self.kind.get_ref()))?;
        let more = self.full_game_adds.filter(|_| is_full).unwrap_or(0);
        let bases = reading.within("bases", &self.bases, 1..=MOST_BASES).saturating_add_signed(more);
        let mut unit = kind.unit(side, bases.clamp(1, MOST_BASES));
        unit.id = self.id.as_ref().map(|id| reading.id(id)).unwrap_or_default();
        unit.wounded = self.wounded;
        if let Some(name) = &self.name {
            unit.name = reading.name(name);
        }
        if let Some(width) = &self.width {
            // A sweep over a unit's bases must not trip on the width that suited it at full strength.
            unit.formation.width = reading.within("width", width, 1..=MOST_WIDE).min(unit.formation.bases);
        }
        match (&self.front, &self.facing) {
            (Some(_), _) | (_, Some(_)) if self.reserve.is_some() => {
                reading.refuse(
                    self.span(),
                    "a unit in reserve comes on at its reserve's edge, so it has no \"front\" or \"facing\"",
                );
            }
            (Some(front), facing) => {
                let facing = facing.as_ref().map_or(line.facing, |facing| *facing.get_ref());
                unit.place = unit.formation.behind(*front.get_ref(), facing);
            }
            (None, Some(facing)) => reading.refuse(facing.span(), "a unit with a facing needs a \"front\" too"),
            (None, None) => {}
        }
        Some(unit)
    }

    pub(super) fn span(&self) -> Range<usize> {
        self.front.as_ref().map(Spanned::span).or(self.id.as_ref().map(Spanned::span)).unwrap_or(self.kind.span())
    }
}

impl LeaderFile {
    /// The leader, at his post if he has one. `setup` has all its units.
    pub(super) fn leader(&self, side: Side, list: &ArmyList, setup: &Setup, reading: &mut Reading<'_>) -> LeaderSetup {
        let name =
            self.name.as_ref().map_or_else(|| list.title(&format!("{:?}", self.rank)), |name| reading.name(name));
        let id = self.id.as_ref().map(|id| reading.id(id)).unwrap_or_default();
        let mut leader = LeaderSetup { id, ..LeaderSetup::unposted(name, side, self.rank) };
        match (&self.at, &self.with) {
            (Some(_), Some(with)) => reading.refuse(with.span(), "a leader has either \"at\" or \"with\", not both"),
            (Some(at), None) if self.reserve.is_some() => {
                reading.refuse(at.span(), "a leader in reserve comes on with his reserve, so he has no \"at\"");
            }
            (Some(at), None) => leader.post = Post::Alone(*at.get_ref()),
            (None, Some(with)) => {
                let (id, ids) = (reading.id(with), setup.units.iter().map(|unit| unit.id.as_str()));
                if let Some(unit) = reading.keep(with.span(), near::find("unit", &id, ids)) {
                    leader.post = Post::With(UnitId(unit as u8));
                }
            }
            (None, None) => {}
        }
        leader
    }

    pub(super) fn span(&self) -> Range<usize> {
        let word = self.with.as_ref().or(self.id.as_ref()).unwrap_or(&self.side);
        self.at.as_ref().map_or(word.span(), Spanned::span)
    }
}
