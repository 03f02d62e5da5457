//! From a scenario file to a set-up that has passed its check, with every fault pointed at its line.

use std::ops::{Range, RangeInclusive};

use michaelmas_game::content::{Choices, Faults, Kind, Shelf, Source, Spanned};
use michaelmas_game::{Side, near};

use super::file::{GroundFile, LeaderFile, ScenarioFile, SideFile, UnitFile};
use super::forces::{self, Force, Wanted};
use super::{BattleScenario, aim, reserves, side_named};
use crate::content::enlist::{christen, distinct_names, stem};
use crate::content::line::{draw_up, post_leaders};
use crate::content::setup_check::MOST_RESERVES;
use crate::content::{ArmyList, Line, Options, Roster, SetupFault, Subject};
use crate::geometry::Inches;
use crate::state::ids::{MOST_LEADERS, MOST_UNITS, SIDES, UnitId, UnitSet, enemy_of};
use crate::state::numbers::Rules;
use crate::state::setup::{Aim, Ground, Setup, SideSetup, Standing, Table};
use michaelmas_game::content::reading::Reading;

const USUAL_ROUNDS: u8 = 10;
const SHARES: RangeInclusive<u8> = 10..=200;
const MOST_LINES: usize = 8;
const MOST_GROUND: usize = 100;

struct Builder<'a> {
    file: &'a ScenarioFile,
    sides: &'a [SideFile; 2],
    shelf: &'a dyn Shelf,
    reading: Reading<'a>,
    /// Where each unit, leader and reserve of the set-up comes from in the file.
    unit_spans: Vec<Range<usize>>,
    leader_spans: Vec<Range<usize>>,
    reserve_spans: Vec<Range<usize>>,
}

pub(super) fn build(source: &Source, shelf: &dyn Shelf, choices: &Choices) -> Result<BattleScenario, Faults> {
    let file: ScenarioFile = source.toml()?;
    let at_name = |cause: String| source.fault(file.name.span(), cause);
    let sides =
        file.sides[..].try_into().map_err(|_| at_name(format!("a battle has two sides, not {}", file.sides.len())))?;
    if file.units.len() > 2 * MOST_UNITS || file.leaders.len() > 2 * MOST_LEADERS || file.ground.len() > MOST_GROUND {
        let limits =
            format!("{MOST_UNITS} units and {MOST_LEADERS} leaders a side, and {MOST_GROUND} pieces of ground");
        return Err(at_name(format!("a battle has at most {limits}")).into());
    } else if file.reserves.len() > MOST_RESERVES {
        return Err(at_name(format!("a battle has at most {MOST_RESERVES} reserves")).into());
    }
    let reading = Reading::of(source);
    Builder {
        file: &file,
        sides,
        shelf,
        reading,
        unit_spans: Vec::new(),
        leader_spans: Vec::new(),
        reserve_spans: Vec::new(),
    }
    .scenario(choices)
}

/// The listed units or leaders of the sides for which the players chose no other force.
fn in_battle<'f, T>(listed: &'f [T], sides: &[Side], forces: &[Force; 2]) -> Vec<&'f T> {
    listed.iter().zip(sides).filter(|(_, side)| forces[side.index()].roster.is_none()).map(|(it, _)| it).collect()
}

impl Builder<'_> {
    fn scenario(mut self, choices: &Choices) -> Result<BattleScenario, Faults> {
        let (file, source) = (self.file, self.reading.source);
        let mut setup = self.empty_table(choices)?;
        let about = self.reading.prose(file.about.as_ref());
        let lines = SIDES.map(|side| self.lines(&setup, side));
        let shares = SIDES.map(|side| self.share(side, setup.rules.is_full()));
        let named = |side: &Spanned<String>| self.reading.faults.keep(side_named(&setup, side, source));
        let owners = file.units.iter().map(|unit| &unit.side).chain(file.leaders.iter().map(|leader| &leader.side));
        let owners: Vec<Side> = owners.filter_map(named).collect();
        self.reading.so_far()?;
        let (unit_sides, leader_sides) = owners.split_at(file.units.len());

        let wanted = SIDES.map(|side| Wanted {
            army: &self.sides[side.index()].army,
            share: shares[side.index()],
            is_listed: unit_sides.contains(&side),
            leaders: if let Aim::CaptureLeaders { needed } = setup.aim { needed[enemy_of(side).index()] } else { 0 },
        });
        let forces = forces::choose(wanted, file.points.as_ref(), choices, source, self.shelf)?;
        self.name_sides(&mut setup, &forces);
        let loose_units = self.add_listed_units(&mut setup, &forces, unit_sides, &lines);
        self.reading.so_far()?;
        let loose_leaders = self.add_listed_leaders(&mut setup, &forces, unit_sides, leader_sides);
        self.reading.so_far()?;
        let units: Vec<_> = in_battle(&file.units, unit_sides, &forces);
        let leaders: Vec<_> = in_battle(&file.leaders, leader_sides, &forces);
        self.add_reserves(&mut setup, &units, &leaders)?;
        self.add_rosters(&mut setup, &forces, &lines, loose_units, loose_leaders)?;
        setup.equip();
        self.check(&setup, |_| true)?;

        Ok(BattleScenario {
            setup: setup.into(),
            about,
            armies: forces.each_ref().map(|force| force.list.id.clone()),
            points: file.points.as_ref().map(|points| *points.get_ref()),
            costs: forces.each_ref().map(|force| force.roster.as_ref().map(Roster::points)),
            is_always_full: file.full,
            landscape: file.landscape,
            lines,
            shares,
        })
    }

    /// A side's force, in percent of the points.
    fn share(&mut self, side: Side, is_full: bool) -> u8 {
        let SideFile { share, full_game_adds, .. } = &self.sides[side.index()];
        let share = share.as_ref().map_or(100, |share| self.reading.within("share", share, SHARES));
        let more = full_game_adds.filter(|_| is_full).unwrap_or(0);
        share.saturating_add_signed(more).clamp(*SHARES.start(), *SHARES.end())
    }

    /// All but the armies.
    fn empty_table(&mut self, choices: &Choices) -> Result<Setup, Faults> {
        let (file, source) = (self.file, self.reading.source);
        let options = Options::read(&choices.options).map_err(|cause| source.fault_in_file(cause))?;
        let side = |side: &SideFile| SideSetup {
            id: self.reading.id(&side.id),
            name: String::new(),
            zone: side.zone.as_ref().map(|zone| zone.get_ref().clone()),
            standing: Standing::default(),
        };
        let mut setup = Setup {
            sides: self.sides.each_ref().map(side),
            name: self.reading.name(&file.name),
            table: Table { width: file.table.get_ref().width, depth: file.table.get_ref().depth },
            ground: Vec::new(),
            units: Vec::new(),
            leaders: Vec::new(),
            reserves: Vec::new(),
            first: None,
            rounds: file.rounds.as_ref().map_or(USUAL_ROUNDS, |rounds| *rounds.get_ref()),
            aim: Aim::default(),
            morale_zero_holds: options.morale_zero_holds,
            rules: self.rules()?.for_game(options.full || file.full),
        };
        if let Some(percent) = &file.break_percent {
            setup.rules.break_percent = self.reading.within("break-percent", percent, 1..=99);
        }
        self.reading.distinct("id", self.sides.iter().map(|side| &side.id));
        for ground in &file.ground {
            let ground = self.ground(ground, &setup);
            setup.ground.push(ground);
        }
        setup.first = file.first.as_ref().and_then(|first| self.reading.faults.keep(side_named(&setup, first, source)));
        let aim = file.aim.as_ref().and_then(|aim| self.reading.faults.keep(aim::read(aim, &setup, source)));
        setup.aim = aim.unwrap_or_default();
        self.reading.so_far().map(|()| setup)
    }

    fn rules(&self) -> Result<Rules, Faults> {
        let (Some(name), source) = (&self.file.rules, self.reading.source) else { return Ok(Rules::default()) };
        let file = self.shelf.fetch(Kind::Rules, name.get_ref().trim(), Some(source));
        Rules::read(&file.map_err(|cause| source.fault(name.span(), cause))?)
    }

    fn ground(&mut self, ground: &GroundFile, setup: &Setup) -> Ground {
        let plain = || format!("the {:?}", ground.kind).to_lowercase();
        let name = ground.name.as_ref().map_or_else(plain, |name| self.reading.name(name));
        let unused = || {
            let mut ids = [stem(&name)].into_iter().chain((2..).map(|number| format!("{}-{number}", stem(&name))));
            ids.find(|id| setup.ground.iter().all(|other| other.id != *id)).unwrap_or_default()
        };
        let id = ground.id.as_deref().map_or_else(unused, near::id_of);
        Ground { id, name, kind: ground.kind, outline: ground.outline.get_ref().clone() }
    }

    fn lines(&mut self, setup: &Setup, side: Side) -> Vec<Line> {
        let Some(lines) = &self.sides[side.index()].lines else { return vec![Line::usual(setup, side)] };
        let is_sound = |line: &Line| setup.table.contains(line.front) && line.length > Inches::ZERO;
        if !(1..=MOST_LINES).contains(&lines.get_ref().len()) || !lines.get_ref().iter().all(is_sound) {
            let cause = format!("a side has 1 to {MOST_LINES} lines, each with its front on the table and a length");
            self.reading.refuse(lines.span(), cause);
        }
        lines.get_ref().clone()
    }

    fn name_sides(&mut self, setup: &mut Setup, forces: &[Force; 2]) {
        let names = [0, 1].map(|side| {
            let given = self.sides[side].name.as_ref().map(|name| self.reading.name(name));
            given.filter(|_| !forces[side].is_other_army).unwrap_or_else(|| forces[side].list.name.clone())
        });
        let [one, other] = distinct_names(setup.sides.each_ref().map(|side| &*side.id), [&names[0], &names[1]]);
        (setup.sides[0].name, setup.sides[1].name) = (one, other);
    }

    /// Returns those that have no place yet.
    fn add_listed_units(
        &mut self,
        setup: &mut Setup,
        forces: &[Force; 2],
        sides: &[Side],
        lines: &[Vec<Line>; 2],
    ) -> UnitSet {
        let (source, mut loose) = (self.reading.source, UnitSet::EMPTY);
        for (file, &side) in self.file.units.iter().zip(sides).filter(|(_, side)| forces[side.index()].roster.is_none())
        {
            let fetch = |army: &Spanned<String>| {
                ArmyList::fetch(self.shelf, army.get_ref(), Some(source), |cause| {
                    source.fault(army.span(), cause).into()
                })
            };
            let Some(allies) = self.reading.faults.keep(file.army.as_ref().map(fetch).transpose()) else { continue };
            let list = allies.as_ref().unwrap_or(&forces[side.index()].list);
            let line = &lines[side.index()][0];
            let Some(unit) = file.unit(side, list, line, setup.rules.is_full(), &mut self.reading) else { continue };
            if file.front.is_none() && file.reserve.is_none() {
                loose.insert(UnitId(setup.units.len() as u8));
            }
            setup.units.push(unit);
            self.unit_spans.push(file.span());
        }
        loose
    }

    /// Returns those who have no post yet.
    fn add_listed_leaders(
        &mut self,
        setup: &mut Setup,
        forces: &[Force; 2],
        listed: &[Side],
        sides: &[Side],
    ) -> Vec<usize> {
        let mut loose = Vec::new();
        for (file, &side) in self.file.leaders.iter().zip(sides) {
            if !listed.contains(&side) {
                self.reading.refuse(file.side.span(), "this side's force is picked from its list, leaders and all");
            } else if forces[side.index()].roster.is_none() {
                let is_loose = file.at.is_none() && file.with.is_none() && file.reserve.is_none();
                loose.extend(is_loose.then_some(setup.leaders.len()));
                setup.leaders.push(file.leader(side, &forces[side.index()].list, setup, &mut self.reading));
                self.leader_spans.push(file.span());
            }
        }
        loose
    }

    fn add_reserves(&mut self, setup: &mut Setup, units: &[&UnitFile], leaders: &[&LeaderFile]) -> Result<(), Faults> {
        let reserves = reserves::read(self.file, units, leaders, setup, &mut self.reading);
        self.reading.so_far()?;
        if !reserves.is_empty() {
            // There is no looking for room on a table that makes no sense.
            self.check(setup, |subject| matches!(subject, Subject::Table | Subject::Ground(_)))?;
        }
        for (place, reserve) in reserves {
            let entry = &self.file.reserves[place];
            self.reserve_spans.push(entry.at.as_ref().map_or(entry.id.span(), Spanned::span));
            setup.hold_in_reserve(reserve);
        }
        Ok(())
    }

    /// Adds the picked forces, and then finds a place for everybody who has none.
    fn add_rosters(
        &mut self,
        setup: &mut Setup,
        forces: &[Force; 2],
        lines: &[Vec<Line>; 2],
        loose_units: UnitSet,
        mut loose_leaders: Vec<usize>,
    ) -> Result<(), Faults> {
        let (listed_units, listed_leaders) = (setup.units.len(), setup.leaders.len());
        for (side, force) in SIDES.into_iter().zip(forces) {
            force.roster.iter().for_each(|roster| roster.enlist(side, setup));
            self.unit_spans.resize(setup.units.len(), self.sides[side.index()].id.span());
            self.leader_spans.resize(setup.leaders.len(), self.sides[side.index()].id.span());
        }
        christen(setup);
        // There is no looking for room on a table that makes no sense.
        self.check(setup, |subject| !matches!(subject, Subject::Unit(_) | Subject::Leader(_) | Subject::Aim))?;

        let loose_units = loose_units | (listed_units..setup.units.len()).map(|unit| UnitId(unit as u8)).collect();
        draw_up(setup, lines, loose_units).map_err(|unit| {
            let cause = format!("there is no room to draw up the {}", setup.unit(unit).name);
            self.reading.source.fault(self.unit_spans[unit.index()].clone(), cause)
        })?;
        loose_leaders.extend(listed_leaders..setup.leaders.len());
        post_leaders(setup, loose_leaders);
        Ok(())
    }

    fn check(&mut self, setup: &Setup, matters: impl Fn(Subject) -> bool) -> Result<(), Faults> {
        for SetupFault { subject, cause } in setup.check().err().unwrap_or_default() {
            if matters(subject) {
                self.reading.refuse(self.span_of(subject).unwrap_or(self.file.name.span()), cause);
            }
        }
        self.reading.so_far()
    }

    fn span_of(&self, subject: Subject) -> Option<Range<usize>> {
        let file = self.file;
        Some(match subject {
            Subject::Table => file.table.span(),
            Subject::Rounds => file.rounds.as_ref()?.span(),
            Subject::First => file.first.as_ref()?.span(),
            Subject::Rules => file.rules.as_ref()?.span(),
            Subject::Aim => file.aim.as_ref()?.span(),
            Subject::Side(side) => self.sides.get(side)?.id.span(),
            Subject::Zone(side) => self.sides.get(side)?.zone.as_ref()?.span(),
            Subject::Ground(ground) => file.ground.get(ground)?.outline.span(),
            Subject::Unit(unit) => self.unit_spans.get(unit)?.clone(),
            Subject::Leader(leader) => self.leader_spans.get(leader)?.clone(),
            Subject::Reserve(reserve) => self.reserve_spans.get(reserve)?.clone(),
        })
    }
}
