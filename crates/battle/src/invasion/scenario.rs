//! An invasion's file, read and checked, with the players' choices made.

use std::sync::Arc;

use michaelmas_game::content::reading::{Reading, columns};
use michaelmas_game::content::{Choices, Faults, Kind, Scenario, Shelf, SideSummary, Source, Spanned, Summary};
use michaelmas_game::wording::counted;
use michaelmas_game::{Side, near};

use super::file::StageFile;
use super::setup::MOST_BATTLES;
use super::{INVADERS, Invasion, InvasionFile, InvasionSetup, Stage};
use crate::content::Options;
use crate::content::enlist::{christen, distinct_names};
use crate::content::line::{draw_up, post_leaders};
use crate::content::scenario::forces::{self, Wanted};
use crate::content::scenario::side_named;
use crate::content::{BattleScenario, Landscape, Roster, Subject};
use crate::state::ids::{SIDES, UnitId, enemy_of};
use crate::state::setup::{Aim, Setup};

const SIDE_IDS: [&str; 2] = ["invaders", "defenders"];

#[derive(Clone, Debug)]
pub struct InvasionScenario {
    /// All but the ground that is generated for each game.
    setup: InvasionSetup,
    landscapes: Vec<Option<Landscape>>,
    about: String,
    points: u32,
    hosts: [Roster; 2],
}

impl Scenario for InvasionScenario {
    type Game = Invasion;

    fn read(source: &Source, shelf: &dyn Shelf, choices: &Choices) -> Result<InvasionScenario, Faults> {
        let file: InvasionFile = source.toml()?;
        let mut reading = Reading::of(source);
        let (name, about) = (reading.name(&file.name), reading.prose(file.about.as_ref()));
        let recovery = file.recovery.as_ref().map_or(50, |given| reading.within("recovery", given, 0..=100));
        if !(1..=MOST_BATTLES).contains(&file.battles.len()) {
            reading.refuse(file.name.span(), format!("an invasion has 1 to {MOST_BATTLES} battles"));
        }
        reading.distinct("id", file.battles.iter().map(|battle| &battle.id));
        let wanted = [&file.invaders, &file.defenders].map(|host| {
            let share = host.share.as_ref().map_or(100, |share| reading.within("share", share, 10..=200));
            Wanted { army: &host.army, share, is_listed: false, leaders: 0 }
        });
        Options::read(&choices.options).map_err(|cause| source.fault_in_file(cause))?;
        let options = Choices { options: choices.options.clone(), ..Choices::default() };
        reading.so_far()?;
        let forces = forces::choose(wanted, Some(&file.points), choices, source, shelf)?;
        let hosts = forces.map(|force| force.roster.expect("a side with no listed units is given a roster"));

        let (mut battles, mut landscapes) = (Vec::new(), Vec::new());
        for (place, battle) in file.battles.iter().enumerate() {
            let next = [&battle.won, &battle.lost].map(|id| link(id.as_ref()?, place, &file.battles, &mut reading));
            let stage = stage(battle, next, &hosts, &options, shelf, &mut reading);
            if let Some((stage, landscape)) = reading.faults.keep(stage) {
                battles.push(stage);
                landscapes.push(landscape);
            }
        }
        reading.so_far()?;
        for (battle, place) in file.battles.iter().zip(0..).skip(1) {
            if battles.iter().all(|stage| !stage.next.contains(&Some(place))) {
                reading.refuse(battle.id.span(), "no result leads to this battle");
            }
        }
        let (setup, points) = (InvasionSetup { name, recovery, battles }, *file.points.get_ref());
        reading.faults.or(InvasionScenario { setup, landscapes, about, points, hosts })
    }

    fn summary(&self) -> Summary {
        let side = |side: Side| SideSummary {
            id: SIDE_IDS[side.index()].into(),
            name: self.setup.whole().side(side).name.clone(),
            army: Some(self.hosts[side.index()].list.id.clone()),
            about: if side == INVADERS {
                "Fight through to the last battle, and win it."
            } else {
                "Throw the invaders back."
            }
            .into(),
            points: Some(self.hosts[side.index()].points()),
        };
        let (fewest, most) = self.setup.lengths();
        let from = if fewest < most { format!("{fewest} to ") } else { String::new() };
        Summary {
            name: self.setup.name.clone(),
            about: self.about.clone(),
            length: from + &counted(most, "battle"),
            sides: SIDES.map(side).into(),
            options: Options::on_offer(false),
            points: Some(self.points),
        }
    }

    fn describe(&self) -> String {
        let mut rows = vec![
            ["Id", "Battle", "If the invaders win", "If they do not", "Fielded", "Reinforced"]
                .map(String::from)
                .to_vec(),
        ];
        for stage in &self.setup.battles {
            let [won, lost] = [0, 1].map(|side| match stage.next[side] {
                Some(next) => self.setup.battles[usize::from(next)].id.clone(),
                None => format!("the {} win", SIDE_IDS[side]),
            });
            let [fielded, reinforced] =
                [stage.shares, stage.reinforcements].map(|[one, other]| format!("{one}%, {other}%"));
            rows.push(vec![stage.id.clone(), stage.field.name.clone(), won, lost, fielded, reinforced]);
        }
        let (name, length, recovery) = (&self.setup.name, self.summary().length, self.setup.recovery);
        let [invaders, defenders] = self.hosts.each_ref().map(Roster::describe);
        let head = format!(
            "Invasion: {name}\n{}\nIt lasts {length}. After each, {recovery}% of the bases lost come back.",
            self.about
        );
        format!("{head}\n\n{}\nInvaders' {invaders}\nDefenders' {defenders}", columns(&rows))
    }

    fn setup(&self, layout: u64) -> Arc<InvasionSetup> {
        let mut setup = self.setup.clone();
        for ((stage, landscape), place) in setup.battles.iter_mut().zip(&self.landscapes).zip(0..) {
            landscape.iter().for_each(|landscape| landscape.cover(&mut stage.field, layout.wrapping_add(place)));
        }
        setup.into()
    }
}

/// The place of the battle that battle number `from` leads to.
fn link(id: &Spanned<String>, from: usize, battles: &[StageFile], reading: &mut Reading<'_>) -> Option<u8> {
    let ids = battles.iter().map(|battle| battle.id.get_ref().as_str());
    let to = reading.keep(id.span(), near::find("battle", id.get_ref(), ids))?;
    if to <= from {
        reading.refuse(id.span(), "a battle leads only to one further down the file, so that the invasion ends");
    }
    Some(to as u8)
}

fn stage(
    file: &StageFile,
    next: [Option<u8>; 2],
    hosts: &[Roster; 2],
    options: &Choices,
    shelf: &dyn Shelf,
    reading: &mut Reading<'_>,
) -> Result<(Stage, Option<Landscape>), Faults> {
    let source = reading.source;
    let at_scenario = |cause: String| source.fault(file.scenario.span(), cause);
    let scenario = shelf.fetch(Kind::Scenario, file.scenario.get_ref().trim(), Some(source)).map_err(at_scenario)?;
    let BattleScenario { setup, about, landscape, mut lines, mut shares, .. } =
        BattleScenario::read(&scenario, shelf, options)?;
    let mut field = Arc::unwrap_or_clone(setup);
    if file.invaders.as_ref().map_or(Ok(INVADERS), |id| side_named(&field, id, source))? != INVADERS {
        change_seats(&mut field);
        lines.reverse();
        shares.reverse();
    }
    if let Some(name) = &file.name {
        field.name = reading.name(name);
    }
    put_hosts_on(&mut field, hosts);
    let units = (0..field.units.len() as u8).map(UnitId).collect();
    draw_up(&mut field, &lines, units)
        .map_err(|_| at_scenario("this scenario has no room to draw up a whole host".into()))?;
    let leaders = (0..field.leaders.len()).collect();
    post_leaders(&mut field, leaders);
    if let Some(fault) = field.check().err().unwrap_or_default().first() {
        let whose = if fault.subject == Subject::Aim { "this scenario's aim does not suit the hosts: " } else { "" };
        return Err(at_scenario(format!("{whose}{fault}")).into());
    }

    let reinforcements = file.reinforcements.as_ref().map_or([0; 2], |given| {
        given.get_ref().map(|percent| reading.within("reinforcements", &Spanned::new(given.span(), percent), 0..=100))
    });
    let shares = shares.map(|share| (u16::from(share) * 100 / u16::from(shares[0].max(shares[1]))) as u8);
    let about = if file.about.is_some() { reading.prose(file.about.as_ref()) } else { about };
    Ok((Stage { id: reading.id(&file.id), about, field, lines, shares, reinforcements, next }, landscape))
}

/// In place of the scenario's own forces and reserves. Nobody has a place yet.
fn put_hosts_on(field: &mut Setup, hosts: &[Roster; 2]) {
    (field.units, field.leaders, field.reserves) = (Vec::new(), Vec::new(), Vec::new());
    let names = distinct_names(SIDE_IDS, hosts.each_ref().map(|host| &*host.list.name));
    for (side, name) in SIDES.into_iter().zip(names) {
        (field.sides[side.index()].id, field.sides[side.index()].name) = (SIDE_IDS[side.index()].into(), name);
        hosts[side.index()].enlist(side, field);
    }
    field.equip();
    christen(field);
}

/// Makes the scenario's second side its first, in all but the units and leaders.
fn change_seats(field: &mut Setup) {
    field.sides.reverse();
    field.first = field.first.map(enemy_of);
    match &mut field.aim {
        Aim::Pitched { .. } => {}
        Aim::CaptureLeaders { needed } | Aim::Hold { needed, .. } => needed.reverse(),
        Aim::Burn { raider: side, .. } | Aim::Crossing { attacker: side, .. } | Aim::Escape { runner: side, .. } => {
            *side = enemy_of(*side);
        }
    }
}
