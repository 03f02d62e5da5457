//! B13, B14: where leaders are, and whom they can reach.

use michaelmas_dice::BotRng;
use rand::RngExt;

use super::random::{any_facing, one_of, up_to};
use super::room::ROUNDING;
use crate::geometry::{Facing, Inches, Point};
use crate::rules::play::Play;
use crate::rules::refusal::{Bar, Obstacle, need};
use crate::state::board::{Board, Leader, Unit};
use crate::state::event::{BattleEvent, LeaderExit};
use crate::state::ids::{LeaderId, UnitId};
use crate::state::numbers::LEADER_MOVE;
use crate::state::order::Order;
use crate::state::setup::Post;

impl Board {
    /// B13: whether a leader is free to make his move of this turn.
    pub fn check_leader_free(&self, leader: LeaderId) -> Result<(), Bar> {
        self.check_leader_on_table(leader)?;
        let leader = self.leader(leader);
        need(!leader.moved, Bar::LeaderHasMoved)?;
        match leader.post {
            Post::With(unit) if self.unit(unit).is_engaged() => Err(Bar::LeaderEngaged(unit)),
            _ => Ok(()),
        }
    }

    /// B13
    pub fn check_ride(&self, leader: LeaderId, to: Point) -> Result<(), Bar> {
        self.check_leader_free(leader)?;
        within_ride(self.leader_at(leader).distance(to))?;
        self.check_standing(leader, to)
    }

    /// B13
    pub fn check_join(&self, leader: LeaderId, unit: UnitId) -> Result<(), Bar> {
        self.check_leader_free(leader)?;
        self.check_joinable(leader, unit)?;
        within_ride(self.unit(unit).footprint.distance_to(self.leader_at(leader).vector()))
    }

    /// B13: a friendly unit on the table, with no leader.
    pub(crate) fn check_joinable(&self, leader: LeaderId, unit: UnitId) -> Result<(), Bar> {
        let joined = self.unit(unit);
        need(joined.side == self.leader(leader).side, Bar::Enemy(unit))?;
        self.check_on_table(unit)?;
        joined.leader.map_or(Ok(()), |leader| Err(Bar::HasLeader { unit, leader }))
    }

    /// B13: open ground, or a unit that he could join.
    pub(super) fn check_standing(&self, leader: LeaderId, at: Point) -> Result<(), Bar> {
        need(self.setup().table.contains(at), Bar::OffTable)?;
        if let Some(ground) = self.terrain().impassable_at(at.vector()) {
            return Err(Bar::Overlaps(Obstacle::Ground(ground as u8)));
        }
        self.unit_at(at).map_or(Ok(()), |unit| self.check_joinable(leader, unit.id))
    }

    fn unit_at(&self, point: Point) -> Option<&Unit> {
        self.each(self.on_table()).find(|unit| unit.footprint.covers(point.vector()))
    }

    /// B14: a unit's own leaders within their Inspire range, each with his distance.
    pub(super) fn leaders_near(&self, unit: UnitId) -> impl Iterator<Item = (&Leader, Inches)> {
        let unit = self.unit(unit);
        let measured = self
            .leaders_of(unit.side)
            .map(|leader| (leader, unit.footprint.distance_to(self.leader_at(leader.id).vector())));
        measured.filter(|(leader, distance)| *distance <= self.rules().inspire_range(leader.rank))
    }

    /// B14: the nearest leader who can still inspire a unit.
    pub fn inspirer(&self, unit: UnitId) -> Option<LeaderId> {
        let able = self.leaders_near(unit).filter(|(leader, _)| !leader.inspired);
        able.min_by_key(|(_, distance)| *distance).map(|(leader, _)| leader.id)
    }

    /// B14
    pub fn can_be_inspired(&self, unit: UnitId) -> bool {
        self.leaders_near(unit).any(|(leader, _)| !leader.inspired)
    }

    /// Each leader to each unit, and a ride toward each edge.
    pub(super) fn leader_orders(&self) -> impl Iterator<Item = Order> {
        self.leaders_of(self.active).map(|leader| leader.id).flat_map(move |leader| {
            let toward = move |degrees| self.leader_at(leader).stepped(Facing::new(degrees), Inches::new(6)).tidy();
            let rides = [0, 90, 180, 270].map(|degrees| Order::Ride { leader, to: toward(degrees) });
            self.army(self.active).map(move |unit| Order::Join { leader, unit }).chain(rides)
        })
    }

    pub(super) fn random_leader_order(&self, rng: &mut BotRng) -> Option<Order> {
        let own = self.leaders_of(self.active).map(|leader| leader.id);
        let mut free = own.filter(|&leader| self.check_leader_free(leader).is_ok());
        let leader = free.nth(rng.random_range(0..free.clone().count().max(1) as u32) as usize)?;
        if rng.random() {
            let open = self.army(self.active).filter(|&unit| self.check_join(leader, unit).is_ok());
            return Some(Order::Join { leader, unit: one_of(open.collect(), rng)? });
        }
        let to = self.leader_at(leader).stepped(any_facing(rng), up_to(LEADER_MOVE, rng)).tidy();
        self.check_ride(leader, to).ok().map(|()| Order::Ride { leader, to })
    }
}

fn within_ride(distance: Inches) -> Result<(), Bar> {
    need(distance.microns() <= LEADER_MOVE.microns() + ROUNDING, Bar::LeaderTooFar { distance })
}

impl Play<'_> {
    /// B13: he joins a friendly unit by touching it.
    pub(crate) fn ride(&mut self, leader: LeaderId, to: Point) {
        self.emit(match self.board.unit_at(to) {
            Some(unit) => BattleEvent::LeaderJoined { leader, unit: unit.id, overrun: false },
            None => BattleEvent::LeaderMoved { leader, from: self.board.leader_at(leader), to },
        });
    }

    /// B13: a lone leader on whom an enemy unit has ended joins the nearest leaderless friend, or is captured.
    pub(crate) fn overrun_leaders(&mut self) {
        for place in 0..self.board.leaders.len() {
            let board = &*self.board;
            let Leader { id: leader, side, post: Post::Alone(at), exit: None, in_reserve: false, .. } =
                board.leaders[place]
            else {
                continue;
            };
            if board.enemies_of(side).any(|enemy| enemy.footprint.covers(at.vector())) {
                let friends = board.units_of(side).filter(|unit| unit.leader.is_none());
                let nearest = friends.map(|unit| (unit.footprint.distance_to(at.vector()), unit.id)).min();
                self.emit(match nearest.filter(|(distance, _)| *distance <= board.rules().refuge_range) {
                    Some((_, unit)) => BattleEvent::LeaderJoined { leader, unit, overrun: true },
                    None => BattleEvent::LeaderLeft { leader, how: LeaderExit::Captured },
                });
            }
        }
    }
}
