//! One exchange under way: the arena in which the umpire runs the procedure.

use std::slice;

use michaelmas_game::Side;

use super::{Ask, UmpireAnswer, UmpireArmy, UmpireFault, UmpireRequest, UmpireSheet, UmpireStrike};
use crate::combat::melee::Melee;
use crate::combat::strike::{self, Losses};
use crate::combat::{Arena, CombatPending, FlightEnd, Forces, strikes};
use crate::geometry::Inches;
use crate::odds::{FightOdds, ShotOdds};
use crate::state::combat::Thrown;
use crate::state::event::{BattleEvent, NerveCause, UnitExit};
use crate::state::ids::{LeaderId, SIDES, UnitId, UnitSet};
use crate::state::numbers::Rules;

/// Why an exchange goes no further.
pub(crate) enum Stop {
    Asks(Ask),
    Fault(UmpireFault),
}

impl From<UmpireFault> for Stop {
    fn from(fault: UmpireFault) -> Stop {
        Stop::Fault(fault)
    }
}

/// A line of the sheet: a unit's or a leader's place in its side's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Row {
    pub side: Side,
    pub place: u8,
}

/// Something that happened: one of the game's events, or what stands for one that would need a place on a board.
pub(crate) enum Entry {
    Event(Box<BattleEvent>),
    Wounded { unit: UnitId, losses: Losses },
    Fled { unit: UnitId, score: u8, distance: Inches },
    Chased { unit: UnitId, score: u8, reach: Inches },
    FellShort { unit: UnitId },
    ArmyBroke { side: Side, army: UmpireArmy },
}

pub(crate) struct OpenExchange<'a> {
    pub(crate) request: &'a UmpireRequest,
    pub(crate) melee: Melee<'a>,
    pub(crate) entries: Vec<Entry>,
    pub(super) pending: Vec<CombatPending>,
    pub(super) answers: slice::Iter<'a, UmpireAnswer>,
    /// By `UnitId`.
    pub(super) unit_rows: Vec<Row>,
    /// By `LeaderId`.
    pub(super) leader_rows: Vec<Row>,
    /// Those who fled from the unit that was last offered a chase.
    pub(super) quarry: UnitSet,
    pub(super) fight_odds: Option<FightOdds>,
    pub(super) shot_odds: Option<ShotOdds>,
    struck: Vec<UmpireStrike>,
}

impl<'a> OpenExchange<'a> {
    pub(super) fn new(request: &'a UmpireRequest, rules: &'a Rules) -> OpenExchange<'a> {
        OpenExchange {
            request,
            melee: Melee::empty(rules, request.sheet.morale_zero_holds),
            entries: Vec::new(),
            pending: Vec::new(),
            answers: request.answers.iter(),
            unit_rows: Vec::new(),
            leader_rows: Vec::new(),
            quarry: UnitSet::EMPTY,
            fight_odds: None,
            shot_odds: None,
            struck: Vec::new(),
        }
    }

    pub(super) fn play(&mut self) -> Result<(), Stop> {
        self.request.sheet.check()?;
        self.begin()?;
        while let Some(&step) = self.pending.last() {
            self.take(step)?;
        }
        if self.answers.len() > 0 {
            return Err(UmpireFault::Over.into());
        }
        // B30 is judged after the whole fight.
        let (before, after) = (self.request.sheet.armies(self.melee.rules), self.sheet().armies(self.melee.rules));
        let has_broken = |side: &Side| after[side.index()].is_broken() && !before[side.index()].is_broken();
        let broken = SIDES.into_iter().filter(has_broken);
        self.entries.extend(broken.map(|side| Entry::ArmyBroke { side, army: after[side.index()] }));
        Ok(())
    }

    pub(crate) fn unit_name(&self, unit: UnitId) -> &'a str {
        &self.request.sheet.unit(self.unit_rows[unit.index()]).name
    }

    pub(crate) fn leader_name(&self, leader: LeaderId) -> &'a str {
        let Row { side, place } = self.leader_rows[leader.index()];
        &self.request.sheet.sides[side.index()].leaders[usize::from(place)].name
    }

    /// The sheet as the exchange has left it so far.
    pub(super) fn sheet(&self) -> UmpireSheet {
        let mut sheet = self.request.sheet.clone();
        for (member, row) in self.melee.units.iter().zip(&self.unit_rows) {
            let (unit, now) = (&mut sheet.sides[row.side.index()].units[usize::from(row.place)], member.combatant);
            (unit.bases, unit.wounds, unit.fleeing, unit.shieldwall) = match member.exit {
                None => (now.formation.bases, now.spare, member.fleeing, now.shieldwall),
                Some(_) => (0, 0, false, false),
            };
            if member.exit == Some(UnitExit::Escaped) {
                unit.escaped = Some(now.formation.bases);
            }
        }
        for (commander, row) in self.melee.leaders.iter().zip(&self.leader_rows) {
            let leader = &mut sheet.sides[row.side.index()].leaders[usize::from(row.place)];
            let is_alone = commander.with.is_some_and(|unit| !self.melee.on_table().has(unit));
            leader.lost = commander.exit;
            leader.unit = leader.unit.filter(|_| commander.exit.is_none() && !is_alone);
        }
        sheet
    }

    /// The strikes that have begun.
    pub(super) fn strikes(&self) -> Vec<UmpireStrike> {
        let under_way = strikes::current(&self.melee).filter(|_| self.pending.last() != Some(&CombatPending::Split));
        self.struck.iter().cloned().chain(under_way.map(|thrown| self.shown(thrown, None))).collect()
    }

    fn shown(&self, Thrown { aimed, attack, armour, .. }: &Thrown, wounds: Option<u8>) -> UmpireStrike {
        let (unit, target) = (self.unit_rows[aimed.unit.index()], self.unit_rows[aimed.target.index()]);
        UmpireStrike {
            side: unit.side.0,
            unit: unit.place,
            target: target.place,
            strike: aimed.strike,
            attack: attack.to_vec(),
            saves: armour.to_vec(),
            pairing: wounds.map(|_| strike::pair(attack, aimed.strike.armour, armour).to_vec()).unwrap_or_default(),
            wounds,
        }
    }
}

impl<'a> Arena for OpenExchange<'a> {
    type Forces = Melee<'a>;
    type Pending = CombatPending;
    type Stop = Stop;

    fn forces(&self) -> &Melee<'a> {
        &self.melee
    }

    fn pending(&mut self) -> &mut Vec<CombatPending> {
        &mut self.pending
    }

    fn record(&mut self, event: BattleEvent) {
        if let (&BattleEvent::Struck { wounds, .. }, Some(thrown)) = (&event, strikes::current(&self.melee)) {
            self.struck.push(self.shown(thrown, Some(wounds)));
        }
        self.melee.apply(&event);
        self.entries.push(Entry::Event(Box::new(event)));
    }

    fn wound(&mut self, unit: UnitId, _wounds: u8, losses: Losses) {
        self.melee.wound(unit, losses);
        self.entries.push(Entry::Wounded { unit, losses });
    }

    fn flee(&mut self, unit: UnitId, score: u8, distance: Inches) -> Result<FlightEnd, Stop> {
        self.melee.run(unit);
        self.entries.push(Entry::Fled { unit, score, distance });
        if self.request.follow_through { self.ask_where_flight_ends(unit, distance) } else { Ok(FlightEnd::OnTable) }
    }

    fn pursue(&mut self, unit: UnitId, _target: UnitId, score: u8, reach: Inches) -> Result<Option<UnitId>, Stop> {
        self.melee.run(unit);
        self.entries.push(Entry::Chased { unit, score, reach });
        if !self.request.follow_through {
            return Ok(None);
        }
        let caught = self.ask_who_is_caught(unit, reach)?;
        self.entries.extend(caught.is_none().then_some(Entry::FellShort { unit }));
        Ok(caught)
    }

    fn within_reach_of(&mut self, cause: NerveCause) -> Result<Vec<UnitId>, Stop> {
        self.ask_who_is_near(cause)
    }

    fn is_backed(&mut self, unit: UnitId) -> Result<bool, Stop> {
        self.ask_if_backed(unit)
    }

    fn rally(&mut self, unit: UnitId) {
        self.melee.member_mut(unit).fleeing = false;
    }
}
