//! B19 to B21, B24: the Fight phase. The dice are in `strikes`.

use arrayvec::ArrayVec;
use michaelmas_game::Side;

use super::ChargePlan;
use crate::combat::morale;
use crate::combat::strength::{self, Fighter};
use crate::combat::strike::{Blow, MOST_STRIKING_BASES, Strike};
use crate::geometry::Face;
use crate::odds::{self, Clash};
use crate::rules::play::Play;
use crate::state::board::{Board, Unit};
use crate::state::event::{AimedStrike, BattleEvent, FightLine};
use crate::state::ids::{MOST_UNITS, SIDES, UnitId, UnitSet, enemy_of};
use crate::state::pending::Pending;

/// A fight as it stands before any die is thrown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FightPlan {
    pub units: UnitSet,
    pub supports: UnitSet,
    pub lines: Vec<FightLine>,
    /// In the order in which they are thrown.
    pub strikes: Vec<AimedStrike>,
}

impl FightPlan {
    /// The strikes that a side makes.
    pub fn strikes_of(&self, board: &Board, side: Side) -> ArrayVec<Strike, 64> {
        self.strikes
            .iter()
            .filter(|aimed| board.army(side).has(aimed.unit))
            .map(|aimed| aimed.strike)
            .take(64)
            .collect()
    }

    /// How the round is likely to go for a side.
    pub fn clash(&self, board: &Board, side: Side) -> Clash {
        let (sides, strengths) = ([side, enemy_of(side)], FightLine::totals(&self.lines));
        odds::clash(
            &self.strikes_of(board, sides[0]),
            &self.strikes_of(board, sides[1]),
            sides.map(|side| strengths[side.index()]),
        )
    }
}

impl Board {
    /// B19: a unit with all those joined to it by contact that have not yet fought in this turn.
    pub fn fight_of(&self, unit: UnitId) -> UnitSet {
        let (mut fight, mut edge) = (UnitSet::EMPTY, UnitSet::only(unit));
        while let Some(next) = edge.next() {
            if !self.unit(next).this_turn.fought {
                fight.insert(next);
                edge = edge | (self.unit(next).foes - fight);
            }
        }
        if fight.size() > 1 { fight } else { UnitSet::EMPTY }
    }

    /// B19: the fights that are still to be fought in this turn.
    pub fn fights(&self) -> impl Iterator<Item = UnitSet> {
        let mut seen = UnitSet::EMPTY;
        self.contacts.iter().filter_map(move |contact| {
            let fight = Some(contact.unit).filter(|&unit| !seen.has(unit)).map(|unit| self.fight_of(unit))?;
            seen = seen | fight;
            (!fight.is_empty()).then_some(fight)
        })
    }

    /// B19 to B21
    pub fn plan_fight(&self, units: UnitSet) -> FightPlan {
        let supports: UnitSet = self.supports(units).map(|unit| unit.id).collect();
        let mut plan = FightPlan { units, supports, lines: Vec::with_capacity(8), strikes: Vec::with_capacity(4) };
        for side in [self.active, enemy_of(self.active)] {
            let own = units & self.army(side);
            let fighters: ArrayVec<Fighter, MOST_UNITS> = self.each(own).map(|unit| self.fighter(unit)).collect();
            let enemy_bases = self.each(units - own).map(|unit| u32::from(unit.formation.bases)).sum();
            let lines = strength::lines(
                &self.rules().strength,
                &fighters,
                enemy_bases,
                (supports & self.army(side)).size() as u8,
            );
            plan.lines.extend(lines.map(|line| {
                let unit = line.unit.and_then(|place| { own }.nth(place.into()));
                FightLine { side, unit, factor: line.factor, value: line.value }
            }));
            self.each(own).for_each(|unit| self.aim_strikes(unit, units, &mut plan.strikes));
        }
        plan
    }

    /// The fight that a charge would start if it arrived and nothing else changed.
    pub fn plan_fight_after(&self, unit: UnitId, target: UnitId, charge: &ChargePlan) -> FightPlan {
        let mut board = self.clone();
        if board.active != self.unit(unit).side || board.combat.is_some() {
            board.apply(&BattleEvent::TurnBegan { round: self.round, side: self.unit(unit).side });
        }
        board.apply(&BattleEvent::Charged {
            unit,
            target,
            from: charge.to,
            to: charge.to,
            rash: false,
            rough: charge.rough,
        });
        while let Some(contact) = board.fresh_contact(unit, Some((target, charge.face))) {
            board.apply(&BattleEvent::Engaged { contact });
        }
        board.plan_fight(board.fight_of(unit))
    }

    /// B21
    fn fighter(&self, unit: &Unit) -> Fighter {
        let height = self.terrain().height(unit.place.at);
        let faces = unit.foes.filter_map(|foe| self.faces(unit.id, foe));
        let mut attacked = faces.filter(|(own, _)| *own == Face::Front).map(|(_, theirs)| theirs);
        Fighter {
            leader: unit.leader.map(|leader| self.leader(leader).rank),
            charged: unit.this_turn.charged,
            rough: unit.this_turn.rough,
            higher_ground: height > 0 && self.each(unit.foes).any(|foe| self.terrain().height(foe.place.at) < height),
            on_flank: attacked.clone().any(Face::is_flank),
            on_rear: attacked.any(|face| face == Face::Rear),
            ..Fighter::plain(&unit.profile, unit.formation.bases)
        }
    }

    /// B20: a strike for each enemy that any base strikes at. The leader's die joins the largest.
    fn aim_strikes(&self, unit: &Unit, fight: UnitSet, strikes: &mut Vec<AimedStrike>) {
        let targets = self.base_targets(unit.id);
        let bases_at =
            |foe: UnitId| (targets.iter().filter(|&&target| target == foe).count() as u8).min(MOST_STRIKING_BASES);
        let struck = (unit.foes & fight).filter(|&foe| bases_at(foe) > 0);
        let largest = struck.clone().min_by_key(|&foe| std::cmp::Reverse(bases_at(foe)));
        for target in self.each(struck.collect()) {
            let blow = Blow {
                bases: bases_at(target.id),
                leader: unit.leader.is_some() && largest == Some(target.id),
                charged: unit.this_turn.charged,
                rough: unit.this_turn.rough,
                shieldwall: target.shieldwall
                    && self.faces(target.id, unit.id).is_some_and(|(own, _)| own == Face::Front),
            };
            strikes.push(AimedStrike {
                unit: unit.id,
                target: target.id,
                strike: Strike::in_fight(&unit.profile, &target.profile, blow),
            });
        }
    }
}

impl Play<'_> {
    /// B19: whether the active player must pick the next fight. A lone fight is begun, and with none the turn ends.
    pub(crate) fn ask_for_fight(&mut self) -> bool {
        let mut fights = self.board.fights();
        let (first, second) = (fights.next(), fights.next());
        drop(fights);
        match (first, second) {
            (None, _) => self.end_turn(),
            (Some(only), None) => self.begin_fight(only),
            (Some(_), Some(_)) => return true,
        }
        false
    }

    /// B19
    pub(crate) fn begin_fight(&mut self, units: UnitSet) {
        let FightPlan { units, supports, lines, strikes } = self.board.plan_fight(units);
        self.emit(BattleEvent::FightBegan { units: units.collect(), supports: supports.collect(), lines, strikes });
        self.steps.push(Pending::Split);
    }

    /// B24
    pub(crate) fn judge_fight(&mut self) {
        self.overrun_leaders();
        let Some(combat) = &self.board.combat else { return };
        let (units, wounds) = (combat.units, combat.wounds(self.board));
        self.emit(BattleEvent::FightDecided { wounds });
        if let Some((loser, margin)) = morale::loser(wounds) {
            let tests = (units & self.board.army(SIDES[loser])).map(|unit| Pending::Morale { unit, margin });
            self.next(tests.chain([Pending::Rout]));
        }
    }

    /// B24
    pub(crate) fn morale_thrown(&mut self, unit: UnitId, margin: u8, score: u8) {
        let broke = morale::breaks(score, margin, self.board.setup().morale_zero_holds);
        self.emit(BattleEvent::MoraleTested { unit, score, margin, broke });
    }

    /// B19: all the flights, and then the chases.
    pub(crate) fn rout(&mut self) {
        let Some(combat) = &self.board.combat else { return };
        let broken = combat.broken & self.board.on_table();
        let chases = (combat.units - broken).map(|unit| (unit, self.board.unit(unit).foes & broken));
        let chases =
            chases.filter(|(_, quarry)| !quarry.is_empty()).map(|(unit, quarry)| Pending::OfferChase { unit, quarry });
        let steps: Vec<_> = broken.map(|unit| Pending::Flight { unit }).chain(chases).collect();
        self.next(steps);
    }
}
