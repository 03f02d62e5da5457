//! Events change the board here and nowhere else. No rule is asked and no die is thrown.

use crate::geometry::Place;
use crate::state::board::BattlePhase;
use crate::state::board::{Board, Deeds, Unit};
use crate::state::combat::Combat;
use crate::state::combat::CombatKind;
use crate::state::event::{AimedStrike, BattleEvent, Contact, MoveKind};
use crate::state::formation::Formation;
use crate::state::ids::{LeaderId, UnitId, UnitSet};
use crate::state::setup::Post;

impl Board {
    pub(crate) fn apply(&mut self, event: &BattleEvent) {
        use BattleEvent as E;
        match *event {
            E::DeploymentBegan { side } => self.active = side,
            E::LotDrawn { first } => self.first = first,
            E::TurnBegan { round, side } => {
                (self.round, self.active, self.phase) = (round, side, BattlePhase::Action);
                self.units.iter_mut().for_each(|unit| unit.this_turn = Deeds::default());
                self.leaders.iter_mut().for_each(|leader| (leader.moved, leader.inspired) = (false, false));
            }
            E::FightPhaseBegan => self.phase = BattlePhase::Fight,
            E::BattleEnded { verdict } => {
                (self.verdict, self.phase, self.combat) = (Some(verdict), BattlePhase::Over, None);
            }
            E::StandingOrdersSet { side, standing } => self.standing[side.index()] = standing,
            E::Scored { side, .. } => self.points[side.index()] = self.points[side.index()].saturating_add(1),
            E::Torched { ground, burnt, .. } => self.burnt |= u128::from(burnt) << ground,

            E::Activated { unit } => {
                let unit = self.unit_mut(unit);
                (unit.this_turn.activated, unit.supporting) = (true, false);
            }
            E::Arrived { unit, place } => self.arrive(unit, place),
            E::Placed { unit, place, width } => self.reform(unit, place, width),
            E::Reformed { unit, facing, width } => {
                self.reform(unit, Place::new(self.unit(unit).place.at, facing), width);
            }
            E::Moved { unit, how: MoveKind::ClosedUp, to, .. } => self.stand(unit, self.unit(unit).formation, to),
            E::Moved { unit, to, .. } => self.move_to(unit, to),
            E::Charged { unit, to, rough, .. } => {
                self.move_to(unit, to);
                let unit = self.unit_mut(unit);
                (unit.this_turn.charged, unit.this_turn.rough, unit.shieldwall) = (true, rough, false);
            }
            E::Regrouped { unit } => self.unit_mut(unit).spare = 0,
            E::SupportGiven { unit } => self.unit_mut(unit).supporting = true,
            E::ShieldwallFormed { unit } => self.unit_mut(unit).shieldwall = true,
            E::Engaged { contact } => {
                self.contacts.push(contact);
                for (unit, foe) in [(contact.unit, contact.enemy), (contact.enemy, contact.unit)] {
                    self.unit_mut(unit).foes.insert(foe);
                    self.unit_mut(unit).supporting = false;
                }
            }
            E::Disengaged { unit, enemy } => self.part(unit, UnitSet::only(enemy)),
            E::Wounded { unit, formation, spare, place, .. } => {
                let wounded = self.unit_mut(unit);
                wounded.spare = spare;
                wounded.left_next ^= wounded.formation.width.abs_diff(formation.width) % 2 == 1;
                self.stand(unit, formation, place);
            }
            E::Fled { unit, heading, to, .. } => {
                self.part(unit, self.unit(unit).foes);
                self.move_to(unit, to);
                self.unit_mut(unit).heading = Some(heading);
            }
            E::Rallied { unit, facing } => {
                self.move_to(unit, Place::new(self.unit(unit).place.at, facing));
                self.unit_mut(unit).heading = None;
            }
            E::UnitLeft { unit, how } => {
                self.part(unit, self.unit(unit).foes);
                if let Some(leader) = self.unit(unit).leader {
                    self.post(leader, Post::Alone(self.unit(unit).place.at));
                }
                self.unit_mut(unit).exit = Some(how);
                self.present.iter_mut().for_each(|army| army.remove(unit));
            }

            E::Inspired { leader, .. } => self.leaders[leader.index()].inspired = true,
            E::LeaderMoved { leader, to, .. } => {
                self.post(leader, Post::Alone(to));
                self.leaders[leader.index()].moved = true;
            }
            E::LeaderJoined { leader, unit, overrun } => {
                self.post(leader, Post::With(unit));
                self.leaders[leader.index()].moved |= !overrun;
            }
            E::LeaderLeft { leader, how } => {
                self.post(leader, Post::Alone(self.leader_at(leader)));
                self.leaders[leader.index()].exit = Some(how);
            }

            E::Shot { unit, target, strike, .. } => {
                self.combat = Some(Combat::unanswered(CombatKind::Shooting, AimedStrike { unit, target, strike }));
            }
            E::Caught { unit, target, strike } => {
                self.combat = Some(Combat::unanswered(CombatKind::Pursuit, AimedStrike { unit, target, strike }));
            }
            E::FightBegan { ref units, ref supports, ref lines, ref strikes } => {
                units.iter().chain(supports).for_each(|&unit| self.unit_mut(unit).this_turn.fought = true);
                let units = units.iter().copied().collect();
                self.combat = Some(Combat::new(CombatKind::Fight, units, lines.clone(), strikes));
            }
            E::CombatEnded => self.combat = None,
            E::RerollsSplit { .. }
            | E::AttackRolled { .. }
            | E::ArmourRolled { .. }
            | E::Rerolled { .. }
            | E::Struck { .. }
            | E::MoraleTested { .. }
            | E::NerveTested { .. } => {
                self.combat.as_mut().and_then(|combat| combat.apply(event));
            }
            E::DisciplineRolled { .. }
            | E::Delayed { .. }
            | E::StoodStill { .. }
            | E::ChargeDeclared { .. }
            | E::ChargeRolled { .. }
            | E::FightDecided { .. }
            | E::HeldBack { .. }
            | E::ChaseRolled { .. }
            | E::FateRolled { .. } => {}
        }
    }

    fn unit_mut(&mut self, unit: UnitId) -> &mut Unit {
        &mut self.units[unit.index()]
    }

    fn arrive(&mut self, unit: UnitId, place: Place) {
        let setup = self.setup().clone();
        for leader in self.leaders.iter_mut().filter(|it| it.in_reserve && matches!(it.post, Post::Alone(_))) {
            if setup.reserve_of_leader(leader.id) == setup.reserve_of(unit) {
                leader.post = Post::Alone(place.at);
            }
        }
        self.move_to(unit, place);
        self.unit_mut(unit).in_reserve = false;
        self.take_stock();
    }

    fn move_to(&mut self, unit: UnitId, to: Place) {
        let unit = self.unit_mut(unit);
        unit.shieldwall &= unit.place == to;
        (unit.place, unit.footprint) = (to, unit.footprint_at(to));
    }

    fn reform(&mut self, unit: UnitId, place: Place, width: u8) {
        let unit = self.unit_mut(unit);
        unit.stand(Formation::new(unit.formation.bases, width), place);
        (unit.shieldwall, unit.left_next) = (false, false);
    }

    /// For a unit that may be in contact, whose offsets change with it.
    fn stand(&mut self, unit: UnitId, formation: Formation, place: Place) {
        self.unit_mut(unit).stand(formation, place);
        for contact in self.contacts.iter_mut().filter(|contact| contact.other_than(unit).is_some()) {
            let [own, enemy] = [contact.unit, contact.enemy].map(|unit| &self.units[unit.index()].footprint);
            contact.offset = Contact::offset_of(own, enemy, contact.face);
        }
    }

    fn part(&mut self, unit: UnitId, foes: UnitSet) {
        self.contacts.retain(|contact| !contact.other_than(unit).is_some_and(|foe| foes.has(foe)));
        for foe in foes {
            self.unit_mut(foe).foes.remove(unit);
            self.unit_mut(unit).foes.remove(foe);
        }
    }

    fn post(&mut self, leader: LeaderId, post: Post) {
        if let Post::With(unit) = std::mem::replace(&mut self.leaders[leader.index()].post, post) {
            self.unit_mut(unit).leader = None;
        }
        if let Post::With(unit) = post {
            self.unit_mut(unit).leader = Some(leader);
        }
    }
}
