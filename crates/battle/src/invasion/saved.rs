//! An invasion as it is saved, and what a saved one must satisfy: anybody may have edited it.

use std::sync::Arc;

use michaelmas_game::{Awaiting, Game, Side};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::setup::MOST_BATTLES;
use super::state::Progress;
use super::{Fought, Hosts, Invasion, InvasionEvent, InvasionSetup};
use crate::Battle;
use crate::saved::need;
use crate::state::ids::SIDES;
use crate::state::setup::Setup;

/// Part of the saved format.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct InvasionSnapshot {
    current: u8,
    hosts: Hosts,
    fought: Vec<Fought>,
    winner: Option<Side>,
    /// The set-up of the battle on the table.
    field: Arc<Setup>,
    battle: <Battle as Game>::Snapshot,
}

impl InvasionSnapshot {
    pub(super) fn of(invasion: &Invasion) -> InvasionSnapshot {
        let Progress { current, hosts, fought, winner } = Progress::clone(&invasion.progress);
        let (field, battle) = (invasion.battle.setup().clone(), invasion.battle.snapshot());
        InvasionSnapshot { current, hosts, fought, winner, field, battle }
    }

    pub(super) fn restore(self, setup: Arc<InvasionSetup>) -> Result<Invasion, String> {
        check_setup(&setup)?;
        let InvasionSnapshot { current, hosts, fought, winner, field, battle } = self;
        let mut battles = fought.iter().map(|fought| fought.battle).chain([current]);
        let mut sides = fought.iter().filter_map(|fought| fought.verdict.winner).chain(winner);
        need(
            battles.all(|battle| usize::from(battle) < setup.battles.len()) && sides.all(|side| SIDES.contains(&side)),
            "it names a battle or a side that the invasion does not have",
        )?;
        let progress = Progress { current, hosts, fought, winner }.into();
        let invasion = Invasion { setup, progress, battle: Battle::restore(field, battle)? };
        audit(&invasion).map(|()| invasion)
    }
}

fn check_setup(setup: &InvasionSetup) -> Result<(), String> {
    let count = setup.battles.len();
    if !(1..=MOST_BATTLES).contains(&count) || setup.recovery > 100 {
        return Err(format!("an invasion has 1 to {MOST_BATTLES} battles, and a recovery of 0 to 100%"));
    }
    let whole = setup.whole();
    for (place, stage) in setup.battles.iter().enumerate() {
        let field = &stage.field;
        field.check().map_err(|faults| format!("battle {}: {}", place + 1, faults[0]))?;
        let leads_on = |next: &u8| (place + 1..count).contains(&usize::from(*next));
        let is_sound = stage.next.iter().flatten().all(leads_on)
            && stage.shares.iter().chain(&stage.reinforcements).all(|percent| *percent <= 100)
            && stage.lines.iter().all(|lines| !lines.is_empty())
            && setup.battles[..place].iter().all(|earlier| earlier.id != stage.id)
            && has_the_sides(field, whole)
            && muster(field).eq(muster(whole));
        if !is_sound {
            return Err(format!("battle {} does not fit the rest of the invasion", place + 1));
        }
    }
    Ok(())
}

/// Each unit and leader, with its side and its bases.
fn muster(field: &Setup) -> impl Iterator<Item = (&str, Side, u8)> {
    let units = field.units.iter().map(|unit| (unit.id.as_str(), unit.side, unit.formation.bases));
    units.chain(field.leaders.iter().map(|leader| (leader.id.as_str(), leader.side, 0)))
}

fn has_the_sides(field: &Setup, whole: &Setup) -> bool {
    SIDES.into_iter().all(|side| field.side(side).id == whole.side(side).id)
}

/// Whether a battle is fought by what is left of the hosts.
fn check_field(field: &Setup, whole: &Setup, hosts: &Hosts) -> Result<(), String> {
    need(has_the_sides(field, whole), "a battle has other sides than the invasion")?;
    for unit in &field.units {
        let place = whole.units.iter().position(|other| other.id == unit.id && other.side == unit.side);
        if place.map(|place| hosts.bases[place]) != Some(unit.formation.bases) {
            return Err(format!("the {} took the field with other bases than they had left", unit.name));
        }
    }
    Ok(())
}

fn check_hosts(hosts: &Hosts, whole: &Setup) -> Result<(), String> {
    need(hosts.fits(whole), "the hosts are not those that they started as")
}

pub(super) fn audit(invasion: &Invasion) -> Result<(), String> {
    let (whole, Progress { hosts, winner, .. }) = (invasion.setup.whole(), &*invasion.progress);
    check_hosts(hosts, whole)?;
    let is_over = invasion.battle.awaiting() == Awaiting::Over;
    need(winner.is_some() == is_over, "the battle is over and the invasion is not, or the other way round")?;
    if !is_over {
        check_field(invasion.battle.setup(), whole, hosts)?;
    }
    invasion.battle.audit()
}

pub(super) fn admits(invasion: &Invasion, event: &InvasionEvent) -> Result<(), String> {
    let (whole, progress) = (invasion.setup.whole(), &*invasion.progress);
    let is_counted = progress.fought.last().is_some_and(|fought| fought.battle == progress.current);
    need(progress.winner.is_none(), "the invasion is already over")?;
    match event {
        InvasionEvent::Battle(event) => invasion.battle.admits(event),
        InvasionEvent::FieldTaken { battle, hosts, setup } => {
            let is_next = if is_counted { invasion.stage().next.contains(&Some(*battle)) } else { *battle == 0 };
            need(is_next && (is_counted || progress.fought.is_empty()), "no such battle comes next")?;
            check_hosts(hosts, whole)?;
            setup.check_soundness().map_err(|faults| format!("its battle is faulty: {}", faults[0]))?;
            check_field(setup, whole, hosts)
        }
        InvasionEvent::SurvivorsCounted { verdict, hosts } => {
            let has_ended = !is_counted && invasion.battle.table().verdict == Some(*verdict);
            need(has_ended, "survivors are counted of a battle that did not end so").and(check_hosts(hosts, whole))
        }
        InvasionEvent::InvasionEnded { winner } => {
            need(SIDES.contains(winner), "it names a side that is not in the invasion")
        }
    }
}
