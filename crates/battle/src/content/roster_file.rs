//! A roster written as TOML.

use michaelmas_game::content::{Faults, Shelf, Source, Spanned};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{ArmyList, Roster};
use michaelmas_game::content::reading::Reading;

/// One player's force.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct RosterFile {
    /// The army list: a built-in id such as "normans", or a file of your own.
    #[schemars(with = "String")]
    army: Spanned<String>,
    /// Every unit and leader of the force.
    units: Vec<RosterLineFile>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct RosterLineFile {
    /// The name of a unit type or leader type in the army list.
    #[schemars(with = "String")]
    unit: Spanned<String>,
    /// The unit's bases, from 1 to 8. For leaders it is their number, and may be left out.
    bases: Option<u32>,
    /// How many such units there are. Without it, one.
    quantity: Option<u32>,
    /// Your own name for the unit or leader.
    name: Option<String>,
}

pub(super) fn read(source: &Source, shelf: &dyn Shelf) -> Result<Roster, Faults> {
    let RosterFile { army, units } = source.toml()?;
    let list = ArmyList::fetch(shelf, army.get_ref(), Some(source), |cause| source.fault(army.span(), cause).into())?;
    let mut roster = Roster::empty(army.get_ref(), list.into());
    let mut reading = Reading::of(source);
    for RosterLineFile { unit, bases, quantity, name } in &units {
        reading.keep(unit.span(), roster.add_times(quantity.unwrap_or(1), unit.get_ref(), *bases, name.as_deref()));
    }
    reading.faults.or(roster)
}
