//! B29: the scenarios' aims, and the two actions that serve them.

use michaelmas_dice::{BotRng, Die};
use michaelmas_game::Side;
use rand::seq::IndexedRandom;

use crate::combat::losses;
use crate::geometry::Point;
use crate::rules::play::Play;
use crate::rules::refusal::{Bar, need};
use crate::state::board::{Board, Unit};
use crate::state::event::{BattleEvent, UnitExit};
use crate::state::ids::{SIDES, UnitId, enemy_of};
use crate::state::order::Action;
use crate::state::pending::Pending;
use crate::state::setup::{Aim, Edge};

impl Board {
    /// B29: whether a point lies in the middle of the table, the feature or the far bank, whichever is fought for.
    pub fn is_in_aim(&self, point: Point) -> bool {
        match &self.setup().aim {
            Aim::Pitched { radius, .. } => point.distance(self.setup().table.middle()) <= *radius,
            Aim::Hold { area, .. } | Aim::Crossing { area, .. } => area.contains(point.vector()),
            _ => false,
        }
    }

    /// B29: a side's steady bases there.
    pub fn bases_in_aim(&self, side: Side) -> u16 {
        let there = self.units_of(side).filter(|unit| !unit.is_fleeing() && self.is_in_aim(unit.place.at));
        there.map(|unit| u16::from(unit.formation.bases)).sum()
    }

    pub(super) fn bases_escaped(&self, side: Side) -> u16 {
        let escaped = self.units.iter().filter(|unit| unit.side == side && unit.exit == Some(UnitExit::Escaped));
        escaped.map(|unit| u16::from(unit.formation.bases)).sum()
    }

    /// B29: what a side has of the aim, and what it needs. `None` for a side that has only to stop the other.
    pub fn progress(&self, side: Side) -> Option<(u16, u16)> {
        let (setup, enemy) = (self.setup(), enemy_of(side));
        match setup.aim {
            Aim::Pitched { lead, .. } => Some((self.bases_in_aim(side), self.bases_in_aim(enemy) + u16::from(lead))),
            Aim::CaptureLeaders { needed } => {
                let taken = self.leaders.iter().filter(|leader| leader.side == enemy && leader.exit.is_some());
                Some((taken.count() as u16, needed[side.index()].into()))
            }
            Aim::Hold { needed, .. } => Some((self.points[side.index()].into(), needed[side.index()].into())),
            Aim::Burn { raider, needed, .. } => {
                (side == raider).then(|| (self.burnt.count_ones() as u16, needed.into()))
            }
            Aim::Crossing { attacker, percent, .. } => {
                (side == attacker).then(|| (self.bases_in_aim(side), setup.share_of_bases(side, percent)))
            }
            Aim::Escape { runner, percent, .. } => {
                (side == runner).then(|| (self.bases_escaped(side), setup.share_of_bases(side, percent)))
            }
        }
    }

    /// The side that has all it needs, if only one has.
    fn fulfilled(&self) -> Option<Side> {
        match SIDES.map(|side| self.progress(side).is_some_and(|(has, needs)| has >= needs)) {
            [true, false] => Some(SIDES[0]),
            [false, true] => Some(SIDES[1]),
            _ => None,
        }
    }

    /// B29: the side to which the aim gives the battle at once. Some aims count only as a round ends.
    pub(super) fn won_by_aim(&self, round_ends: bool) -> Option<Side> {
        match self.setup().aim {
            Aim::Pitched { .. } => None,
            Aim::Hold { .. } | Aim::Crossing { .. } => round_ends.then(|| self.fulfilled()).flatten(),
            Aim::CaptureLeaders { .. } | Aim::Burn { .. } => self.fulfilled(),
            Aim::Escape { runner, percent, .. } => {
                let left = self.starting_bases(runner) - self.bases_lost(runner);
                let is_hopeless = left < self.setup().share_of_bases(runner, percent);
                self.fulfilled().or(is_hopeless.then_some(enemy_of(runner)))
            }
        }
    }

    /// B29: the side that the aim would favour if the last round ended now.
    pub fn ahead_on_aim(&self) -> Option<Side> {
        let lead = |merit: fn(i32, i32) -> i32| {
            let merits =
                SIDES.map(|side| self.progress(side).map_or(0, |(has, needs)| merit(has.into(), needs.into())));
            (merits[0] != merits[1]).then(|| SIDES[usize::from(merits[1] > merits[0])])
        };
        match self.setup().aim {
            Aim::Pitched { .. } => self.fulfilled(),
            Aim::CaptureLeaders { .. } => lead(|has, _| has),
            Aim::Hold { .. } => lead(|has, needs| has - needs),
            Aim::Burn { raider: side, .. }
            | Aim::Crossing { attacker: side, .. }
            | Aim::Escape { runner: side, .. } => self.fulfilled().or(Some(enemy_of(side))),
        }
    }

    /// B29
    pub(super) fn check_burning(&self, unit: UnitId, ground: u8) -> Result<(), Bar> {
        let unit = self.unit(unit);
        let Aim::Burn { raider, ref buildings, reach, guard, .. } = self.setup().aim else {
            return Err(Bar::NothingToBurn);
        };
        need(unit.side == raider && buildings.contains(&ground), Bar::NothingToBurn)?;
        need(!self.is_burnt(ground), Bar::AlreadyBurnt(ground))?;
        let outline = &self.setup().ground[usize::from(ground)].outline;
        let distance = outline.distance(&unit.footprint);
        need(distance <= reach, Bar::BuildingTooFar { ground, distance, reach })?;
        let guards =
            |enemy: &&Unit| !enemy.is_fleeing() && !enemy.is_engaged() && outline.distance(&enemy.footprint) < guard;
        self.enemies_of(unit.side).find(guards).map_or(Ok(()), |enemy| Err(Bar::Guarded { ground, enemy: enemy.id }))
    }

    /// B29: the edge is within one move, by a clear way straight toward it.
    pub(super) fn check_leaving(&self, unit: UnitId) -> Result<(), Bar> {
        let unit = self.unit(unit);
        let direction = self.edge_of_escape(unit.side).ok_or(Bar::NoEscape)?.outward().forward();
        let way = (direction, self.stretch_on_table(&unit.footprint, direction).1.max(0.0));
        if let Err(Bar::TooFar { cost, .. }) = self.cost(unit, way, unit.full_move()) {
            return Err(Bar::EdgeTooFar { cost });
        }
        self.check_crossing(unit, way)?;
        self.first_in_way(unit, &unit.footprint, way, None).map_or(Ok(()), |(_, obstacle)| Err(Bar::Blocked(obstacle)))
    }

    /// B29: the score that a fire needs on a D6.
    pub fn fire_takes_on(&self) -> u8 {
        if let Aim::Burn { takes_on, .. } = self.setup().aim { takes_on } else { 1 }
    }

    /// B29
    pub(crate) fn chance_of_fire(&self) -> f64 {
        super::discipline::chance_of(Die::D6, self.fire_takes_on())
    }

    /// B29
    pub(super) fn edge_of_escape(&self, side: Side) -> Option<Edge> {
        if let Aim::Escape { runner, edge, .. } = self.setup().aim { (runner == side).then_some(edge) } else { None }
    }

    /// B29: the ground that raiders have come to burn.
    pub(crate) fn buildings(&self) -> &[u8] {
        if let Aim::Burn { buildings, .. } = &self.setup().aim { buildings } else { &[] }
    }

    pub(super) fn burnings(&self, unit: &Unit) -> impl Iterator<Item = Action> {
        let is_raider = matches!(self.setup().aim, Aim::Burn { raider, .. } if raider == unit.side);
        self.buildings().iter().filter(move |_| is_raider).map(|&ground| Action::Burn { ground })
    }

    pub(super) fn random_burning(&self, rng: &mut BotRng) -> Option<Action> {
        Some(Action::Burn { ground: *self.buildings().choose(rng)? })
    }
}

impl Play<'_> {
    /// B29
    pub(super) fn burn(&mut self, unit: UnitId, ground: u8) {
        match self.board.fire_takes_on() {
            1 => self.torch(unit, ground, None),
            _ => self.steps.push(Pending::TorchRoll { unit, ground }),
        }
    }

    pub(crate) fn torch(&mut self, unit: UnitId, ground: u8, score: Option<u8>) {
        let burnt = score.is_none_or(|score| score >= self.board.fire_takes_on());
        self.emit(BattleEvent::Torched { unit, ground, score, burnt });
    }

    /// B29
    pub(super) fn escape(&mut self, unit: UnitId) {
        losses::leave(self, unit, UnitExit::Escaped);
    }

    /// B29: as a round ends, the side with more bases on the feature scores.
    pub(super) fn score_feature(&mut self) {
        if matches!(self.board.setup().aim, Aim::Hold { from_round, .. } if self.board.round >= from_round) {
            let bases = SIDES.map(|side| self.board.bases_in_aim(side));
            if bases[0] != bases[1] {
                self.emit(BattleEvent::Scored { side: SIDES[usize::from(bases[1] > bases[0])], bases });
            }
        }
    }
}
