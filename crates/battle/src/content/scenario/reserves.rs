//! B36: a scenario's reserves, and who is in them.

use michaelmas_game::content::Spanned;
use michaelmas_game::content::reading::Reading;
use michaelmas_game::near;

use super::file::{LeaderFile, ReserveFile, ScenarioFile, UnitFile};
use crate::state::ids::{LeaderId, UnitId};
use crate::state::setup::{Post, Reserve, Setup};

/// Each of the file's reserves that has a unit in the battle, with the place of its entry in the file. `units` and
/// `leaders` are the entries of those in the set-up: a force that the players chose has none, and no reserve.
pub(super) fn read(
    file: &ScenarioFile,
    units: &[&UnitFile],
    leaders: &[&LeaderFile],
    setup: &Setup,
    reading: &mut Reading<'_>,
) -> Vec<(usize, Reserve)> {
    reading.distinct("id", file.reserves.iter().map(|reserve| &reserve.id));
    let ids: Vec<String> = file.reserves.iter().map(|reserve| reading.id(&reserve.id)).collect();
    let mut find = |word: Option<&Spanned<String>>| {
        let word = word?;
        let found = match ids.is_empty() {
            true => Err("this scenario has no [[reserves]]".into()),
            false => near::find("reserve", word.get_ref(), ids.iter().map(String::as_str)),
        };
        reading.keep(word.span(), found)
    };
    let of_units: Vec<_> = units.iter().map(|unit| find(unit.reserve.as_ref())).collect();
    let of_leaders: Vec<_> = leaders.iter().map(|leader| find(leader.reserve.as_ref())).collect();

    let mut reserves = Vec::new();
    for (place, entry) in file.reserves.iter().enumerate() {
        let members = |of: &[Option<usize>]| -> Vec<u8> {
            of.iter().zip(0..=u8::MAX).filter(|(of, _)| **of == Some(place)).map(|(_, member)| member).collect()
        };
        let own_units: Vec<_> = members(&of_units).into_iter().map(UnitId).collect();
        let own_leaders: Vec<_> = members(&of_leaders).into_iter().map(LeaderId).collect();
        for &leader in &own_leaders {
            if matches!(setup.leader(leader).post, Post::With(unit) if !own_units.contains(&unit)) {
                reading.refuse(leaders[leader.index()].span(), "this unit is not in his reserve");
            }
        }
        let is_its_own = |word: &Spanned<String>| near::id_of(word.get_ref()) == ids[place];
        if !own_units.is_empty() {
            reserves.push((place, entry.reserve(own_units, own_leaders, setup, reading)));
        } else if !own_leaders.is_empty() || !file.units.iter().flat_map(|unit| &unit.reserve).any(is_its_own) {
            reading
                .refuse(entry.id.span(), format!("no unit is in this reserve: give one reserve = \"{}\"", ids[place]));
        }
    }
    reserves
}

impl ReserveFile {
    /// Its side is that of its first unit.
    fn reserve(&self, units: Vec<UnitId>, leaders: Vec<LeaderId>, setup: &Setup, reading: &mut Reading<'_>) -> Reserve {
        let (side, length) = (setup.unit(units[0]).side, setup.table.length_of(self.edge));
        let plain = || format!("the reserve of the {}", setup.side(side).name);
        Reserve {
            name: self.name.as_ref().map_or_else(plain, |name| reading.name(name)),
            side,
            round: reading.within("round", &self.round, 1..=setup.rounds.max(1)),
            edge: self.edge,
            at: self.at.as_ref().map_or(length / 2, |at| *at.get_ref()),
            units,
            leaders,
        }
    }
}
