//! Taking the units of an exchange from the sheet, and setting the procedure going.

use michaelmas_game::Side;

use super::open::{OpenExchange, Row};
use super::{UmpireExchange, UmpireFault, UmpireFighters};
use crate::combat::melee::facts::{MeleeFacts, MeleeSide, MeleeUnit};
use crate::combat::{Arena, CombatPending as Next, Forces, discipline, losses, procedure, rout, strikes};
use crate::geometry::Inches;
use crate::odds::{self, ShotOdds, ShotRequest, ShotUnit};
use crate::state::combat::{Combat, CombatKind};
use crate::state::event::{BattleEvent, DisciplineTest, LeaderExit};
use crate::state::ids::{LeaderId, SIDES, UnitId, UnitSet, enemy_of};
use crate::state::profile::Rank;

impl OpenExchange<'_> {
    pub(super) fn begin(&mut self) -> Result<(), UmpireFault> {
        let sheet = &self.request.sheet;
        match self.request.exchange {
            UmpireExchange::Shot { side, unit, target, wood, outflanked } => {
                self.shot(sheet.find_steady(side, unit)?, sheet.find(side ^ 1, target)?, wood, outflanked)
            }
            UmpireExchange::Fight { active, ref sides } => self.fight(side_numbered(active)?, sides),
            UmpireExchange::Pursuit { side, unit, target, bases, charged, rough } => {
                let facts = MeleeFacts { charged, rough, width: bases, ..MeleeFacts::default() };
                self.pursuit(sheet.find_steady(side, unit)?, facts, sheet.find(side ^ 1, target)?)
            }
            UmpireExchange::Rally { side, unit, leader_near } => {
                self.try_to_rally(sheet.find(side, unit)?, leader_near)
            }
            UmpireExchange::Leave { side, unit, how } => {
                let [unit] = self.enlist([(sheet.find(side, unit)?, MeleeFacts::default())]);
                losses::leave(self, unit, how);
                Ok(())
            }
            UmpireExchange::LeaderLost { side, leader, how } => self.lose_leader(side_numbered(side)?, leader, how),
            UmpireExchange::Tally => Ok(()),
        }
    }

    /// B11
    fn shot(&mut self, unit: Row, target: Row, wood: bool, outflanked: bool) -> Result<(), UmpireFault> {
        let sheet = &self.request.sheet;
        let [shooter, struck] = [unit, target].map(|row| {
            let unit = sheet.unit(row);
            ShotUnit { name: unit.name.clone(), profile: unit.profile, bases: unit.bases, wounds: unit.wounds }
        });
        let shieldwall = sheet.unit(target).shieldwall && !outflanked;
        let strike = ShotRequest { shooter, target: struck, shieldwall, wood, rules: None }.strike(self.melee.rules)?;
        let [unit, target] = self.enlist([unit, target].map(|row| (row, MeleeFacts::default())));
        // The players have measured the range.
        self.record(BattleEvent::Shot { unit, target, distance: Inches::ZERO, strike });
        strikes::next_strike(self);
        self.reckon_strike();
        Ok(())
    }

    /// B26
    fn pursuit(&mut self, unit: Row, facts: MeleeFacts, target: Row) -> Result<(), UmpireFault> {
        let (chaser, fugitive) = (self.request.sheet.unit(unit), self.request.sheet.unit(target));
        if !fugitive.fleeing {
            return Err(UmpireFault::WouldStrikeBack { name: fugitive.name.clone() });
        }
        if let Some(bases) = facts.width.filter(|bases| !(1..=chaser.bases).contains(bases)) {
            return Err(UmpireFault::PursuingBases { name: chaser.name.clone(), bases, most: chaser.bases });
        }
        let [unit, target] = self.enlist([(unit, facts), (target, MeleeFacts::default())]);
        self.melee.run(unit);
        rout::catch(self, unit, target);
        self.reckon_strike();
        Ok(())
    }

    /// The odds of a strike that gets no reply.
    fn reckon_strike(&mut self) {
        self.shot_odds = strikes::current(&self.melee).filter(|_| !self.request.skip_odds).map(|thrown| {
            let target = self.melee.combatant(thrown.aimed.target);
            ShotOdds::of(thrown.aimed.strike, target.formation.bases, target.spare)
        });
    }

    /// B19
    fn fight(&mut self, active: Side, told: &[UmpireFighters; 2]) -> Result<(), UmpireFault> {
        let mut sides = told.each_ref().map(|told| MeleeSide { units: Vec::new(), supports: told.supports });
        for side in [active, enemy_of(active)] {
            for fighter in &told[side.index()].units {
                let row = self.request.sheet.find_steady(side.0, fighter.unit)?;
                if self.unit_rows.contains(&row) {
                    return Err(UmpireFault::InFightTwice { name: self.request.sheet.unit(row).name.clone() });
                }
                self.unit_rows.push(row);
                sides[side.index()].units.push(self.described(row, fighter.facts.clone()));
            }
        }
        self.melee.join(&sides, active)?;
        if !self.request.skip_odds {
            self.fight_odds = Some(odds::fight::odds(&self.melee, &sides, false));
        }
        self.add_leaders();
        self.let_inspire(|_| true);
        procedure::begin_fight(self, self.melee.plan());
        Ok(())
    }

    /// B27
    fn try_to_rally(&mut self, row: Row, leader_near: bool) -> Result<(), UmpireFault> {
        if !self.request.sheet.unit(row).fleeing {
            return Err(UmpireFault::NotFleeing { name: self.request.sheet.unit(row).name.clone() });
        }
        let [unit] = self.enlist([(row, MeleeFacts::default())]);
        self.melee.leader_near = leader_near;
        self.let_inspire(|with| leader_near || with == Some(unit));
        discipline::test(self, unit, DisciplineTest::Rally);
        Ok(())
    }

    /// B13, B15, B32
    fn lose_leader(&mut self, side: Side, place: u8, how: LeaderExit) -> Result<(), UmpireFault> {
        let army = &self.request.sheet.sides[side.index()];
        let Some(named) = army.leaders.get(usize::from(place)) else {
            return Err(UmpireFault::NoSuchLeader { army: army.name.clone(), leader: place });
        };
        let his_unit = named.unit.filter(|_| army.has_on_table(named));
        match his_unit.and_then(|unit| self.request.sheet.find(side.0, unit).ok()) {
            Some(row) => _ = self.enlist([(row, MeleeFacts::default())]),
            None => self.add_leaders(),
        }
        let Some(leader) = self.leader_rows.iter().position(|&row| row == Row { side, place }) else {
            let leader = named.name.clone();
            return Err(if named.lost.is_some() {
                UmpireFault::LeaderGone { leader }
            } else {
                UmpireFault::LeaderInReserve { leader }
            });
        };
        let leader = LeaderId(leader as u8);
        self.record(BattleEvent::LeaderLeft { leader, how });
        // One who is captured while alone has been overrun, and that shakes nobody.
        let is_lost_in_combat = how == LeaderExit::Fallen || how == LeaderExit::Captured && named.unit.is_some();
        if is_lost_in_combat && named.rank == Rank::General && self.melee.rules.is_full() {
            // The players have settled the combat themselves, so only its shock is left.
            self.melee.combat = Some(Combat::new(CombatKind::Shooting, UnitSet::EMPTY, Vec::new(), &[]));
            self.schedule([
                Next::Mourn { leader },
                Next::Panic { spread: UnitSet::EMPTY },
                Next::Rout,
                Next::EndCombat,
            ]);
        }
        Ok(())
    }

    /// A unit as it stands on the sheet, with what the players say applies.
    pub(super) fn described(&self, row: Row, mut facts: MeleeFacts) -> MeleeUnit {
        let (army, unit) = (&self.request.sheet.sides[row.side.index()], self.request.sheet.unit(row));
        let leader = army.leader_of(row.place).map(|leader| army.leaders[usize::from(leader)].rank);
        facts.shieldwall |= unit.shieldwall && !facts.charged;
        facts.width = facts.width.or(unit.width.map(|width| width.min(unit.bases)));
        MeleeUnit {
            name: unit.name.clone(),
            profile: unit.profile,
            bases: unit.bases,
            wounds: unit.wounds,
            leader,
            facts,
        }
    }

    /// Brings in units that are in contact with nobody.
    fn enlist<const N: usize>(&mut self, units: [(Row, MeleeFacts); N]) -> [UnitId; N] {
        let ids = units.map(|(row, facts)| {
            let unit = self.melee.enlist(row.side, &self.described(row, facts));
            self.melee.member_mut(unit).fleeing = self.request.sheet.unit(row).fleeing;
            self.unit_rows.push(row);
            unit
        });
        self.add_leaders();
        ids
    }

    /// Finds the rows of the leaders who came in with their units, and brings in all the others who are on the table.
    fn add_leaders(&mut self) {
        let sheet = &self.request.sheet;
        let led = self.melee.leaders.iter().filter_map(|leader| leader.with).map(|unit| self.unit_rows[unit.index()]);
        let his_row = |Row { side, place }| Some(Row { side, place: sheet.sides[side.index()].leader_of(place)? });
        self.leader_rows = led.filter_map(his_row).collect();
        for side in SIDES {
            for (leader, place) in sheet.sides[side.index()].leaders.iter().zip(0..) {
                if sheet.sides[side.index()].has_on_table(leader) && !self.leader_rows.contains(&Row { side, place }) {
                    self.melee.add_leader(side, leader.rank, None);
                    self.leader_rows.push(Row { side, place });
                }
            }
        }
    }

    /// B14: offers Inspire to each leader who `may_be_near`, going by the unit of the exchange that he is with.
    fn let_inspire(&mut self, may_be_near: impl Fn(Option<UnitId>) -> bool) {
        for leader in &mut self.melee.leaders {
            leader.may_inspire = self.request.follow_through && may_be_near(leader.with);
        }
    }
}

pub(super) fn side_numbered(number: u8) -> Result<Side, UmpireFault> {
    SIDES.get(usize::from(number)).copied().ok_or(UmpireFault::NoSuchSide(number))
}
