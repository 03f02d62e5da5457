//! The board as the place where [combats](crate::combat) are fought: it does the measuring, and moves the units.

use michaelmas_game::Side;

use crate::combat::strike::Losses;
use crate::combat::{Arena, Combatant, FlightEnd, Footing, Forces, Shares};
use crate::geometry::{Face, Inches};
use crate::rules::play::Play;
use crate::state::board::{Board, Unit};
use crate::state::combat::Combat;
use crate::state::event::{BattleEvent, DisciplineTest, NerveCause};
use crate::state::ids::{LeaderId, UnitId, UnitSet};
use crate::state::numbers::Rules;
use crate::state::pending::Pending;
use crate::state::profile::Rank;

impl Forces for Board {
    #[inline]
    fn rules(&self) -> &Rules {
        &self.setup().rules
    }

    fn zero_holds(&self) -> bool {
        self.setup().morale_zero_holds
    }

    fn active(&self) -> Side {
        self.active
    }

    #[inline]
    fn combat(&self) -> Option<&Combat> {
        self.combat.as_ref()
    }

    #[inline]
    fn army(&self, side: Side) -> UnitSet {
        Board::army(self, side)
    }

    #[inline]
    fn combatant(&self, unit: UnitId) -> Combatant {
        let &Unit { side, profile, formation, spare, leader, foes, shieldwall, this_turn, .. } = self.unit(unit);
        let (charged, rough) = (this_turn.charged, this_turn.rough);
        Combatant { side, profile, formation, spare, leader, foes, charged, rough, shieldwall }
    }

    fn side_and_rank(&self, leader: LeaderId) -> (Side, Rank) {
        (self.leader(leader).side, self.leader(leader).rank)
    }

    /// B21
    fn footing(&self, unit: UnitId) -> Footing {
        let unit = self.unit(unit);
        let height = self.terrain().height(unit.place.at);
        let faces = unit.foes.filter_map(|foe| self.faces(unit.id, foe));
        let mut attacked = faces.filter(|(own, _)| *own == Face::Front).map(|(_, theirs)| theirs);
        Footing {
            higher_ground: height > 0 && self.each(unit.foes).any(|foe| self.terrain().height(foe.place.at) < height),
            on_flank: attacked.clone().any(Face::is_flank),
            on_rear: attacked.any(|face| face == Face::Rear),
        }
    }

    fn shares(&self, unit: UnitId) -> Shares {
        let targets = self.base_targets(unit);
        let bases_at = |foe: UnitId| (foe, targets.iter().filter(|&&target| target == foe).count() as u8);
        targets.iter().copied().collect::<UnitSet>().map(bases_at).collect()
    }

    fn strikes_front(&self, unit: UnitId, target: UnitId) -> bool {
        self.faces(target, unit).is_some_and(|(struck, _)| struck == Face::Front)
    }

    fn nearest_of(&self, unit: UnitId, among: UnitSet) -> Option<UnitId> {
        self.nearest(unit, among).map(|(nearest, _)| nearest)
    }

    fn has_leader_near(&self, unit: UnitId) -> bool {
        self.leaders_near(unit).next().is_some()
    }

    fn is_fleeing(&self, unit: UnitId) -> bool {
        self.unit(unit).is_fleeing()
    }

    fn is_lost(&self, leader: LeaderId) -> bool {
        self.leader(leader).exit.is_some()
    }

    fn inspirer(&self, unit: UnitId) -> Option<LeaderId> {
        Board::inspirer(self, unit)
    }
}

impl Arena for Play<'_> {
    type Forces = Board;
    type Pending = Pending;
    type Stop = std::convert::Infallible;

    #[inline]
    fn forces(&self) -> &Board {
        self.board
    }

    #[inline]
    fn pending(&mut self) -> &mut Vec<Pending> {
        self.steps
    }

    #[inline]
    fn record(&mut self, event: BattleEvent) {
        self.emit(event);
    }

    fn wound(&mut self, unit: UnitId, wounds: u8, losses: Losses) {
        let (formation, place) = self.board.unit(unit).thinned(losses.bases_left);
        self.emit(BattleEvent::Wounded { unit, wounds, formation, spare: losses.spare, place });
    }

    fn flee(&mut self, unit: UnitId, score: u8, distance: Inches) -> Result<FlightEnd, Self::Stop> {
        Ok(self.run_away(unit, score, distance))
    }

    fn pursue(&mut self, unit: UnitId, target: UnitId, score: u8, reach: Inches) -> Result<Option<UnitId>, Self::Stop> {
        Ok(self.run_after(unit, target, score, reach).then_some(target))
    }

    fn rally(&mut self, unit: UnitId) {
        self.emit(BattleEvent::Rallied { unit, facing: self.board.facing_once_rallied(unit) });
    }

    fn within_reach_of(&mut self, cause: NerveCause) -> Result<Vec<UnitId>, Self::Stop> {
        Ok(self.board.within_reach_of(cause).collect())
    }

    fn is_backed(&mut self, unit: UnitId) -> Result<bool, Self::Stop> {
        Ok(self.board.nerve(unit).backed)
    }

    fn close_ranks(&mut self, shrunk: UnitSet) {
        self.close_up(shrunk);
    }

    fn clear_leaders(&mut self) {
        self.overrun_leaders();
    }

    fn offer_action(&mut self, unit: UnitId, score: u8, inspired: bool) {
        self.steps.push(Pending::Act { unit, score, inspired });
    }

    fn lose_control(&mut self, unit: UnitId, test: DisciplineTest) {
        if test == DisciplineTest::Feint { self.advance_rashly(unit) } else { self.act_rashly(unit) }
    }
}
