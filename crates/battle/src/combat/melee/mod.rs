//! Units with no board under them, of which the players have said what a board would show.

mod apply;
pub(crate) mod facts;

use arrayvec::ArrayVec;
use michaelmas_game::Side;

use self::facts::{MOST_MELEE_UNITS, MeleeFacts, MeleeFault, MeleeSide, MeleeTarget, MeleeUnit};
use super::{Combatant, FightPlan, Footing, Forces, Shares, plan};
use crate::state::combat::Combat;
use crate::state::event::{LeaderExit, NerveCause, UnitExit};
use crate::state::formation::Formation;
use crate::state::ids::{LeaderId, UnitId, UnitSet, enemy_of};
use crate::state::numbers::Rules;
use crate::state::profile::Rank;

#[derive(Clone, Debug)]
pub(crate) struct Melee<'a> {
    pub rules: &'a Rules,
    pub zero_holds: bool,
    active: Side,
    /// By `UnitId`.
    pub units: Vec<Member>,
    /// By `LeaderId`.
    pub leaders: Vec<Commander>,
    /// B27: some leader is within his Inspire range of every unit.
    pub leader_near: bool,
    /// B14: of those who may inspire, the one that the players have named.
    pub nearest_leader: Option<LeaderId>,
    pub combat: Option<Combat>,
    supports: [u8; 2],
    present: [UnitSet; 2],
}

#[derive(Clone, Debug)]
pub(crate) struct Member {
    pub combatant: Combatant,
    /// Its place in its side's list.
    pub place: u8,
    pub fleeing: bool,
    pub exit: Option<UnitExit>,
    /// B32: whether it failed its last test of nerve, if it has made one.
    pub nerve_failed: Option<bool>,
    backed: bool,
    footing: Footing,
    targets: ArrayVec<(UnitId, MeleeTarget), MOST_MELEE_UNITS>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Commander {
    pub side: Side,
    pub rank: Rank,
    /// The unit that he began the combat with.
    pub with: Option<UnitId>,
    pub exit: Option<LeaderExit>,
    /// B14: he may be near enough, and has not yet done so.
    pub may_inspire: bool,
}

impl<'a> Melee<'a> {
    pub(crate) fn empty(rules: &'a Rules, zero_holds: bool) -> Melee<'a> {
        Melee {
            rules,
            zero_holds,
            active: Side(0),
            units: Vec::new(),
            leaders: Vec::new(),
            leader_near: false,
            nearest_leader: None,
            combat: None,
            supports: [0; 2],
            present: [UnitSet::EMPTY; 2],
        }
    }

    /// Adds a unit that touches nobody, with its leader.
    pub(crate) fn enlist(&mut self, side: Side, unit: &MeleeUnit) -> UnitId {
        let MeleeFacts { charged, rough, higher_ground, on_flank, on_rear, shieldwall, width, .. } = unit.facts;
        let id = UnitId(self.units.len() as u8);
        let leader = unit.leader.map(|rank| self.add_leader(side, rank, Some(id)));
        let formation = width.map_or(Formation::usual(unit.bases), |width| Formation::new(unit.bases, width));
        let (profile, spare, foes) = (self.rules.equip(unit.profile), unit.wounds, UnitSet::EMPTY);
        self.units.push(Member {
            combatant: Combatant { side, profile, formation, spare, leader, foes, charged, rough, shieldwall },
            place: self.army(side).size() as u8,
            fleeing: false,
            exit: None,
            nerve_failed: None,
            backed: unit.facts.backed,
            footing: Footing { higher_ground, on_flank, on_rear },
            targets: ArrayVec::new(),
        });
        self.present[side.index()].insert(id);
        id
    }

    pub(crate) fn add_leader(&mut self, side: Side, rank: Rank, with: Option<UnitId>) -> LeaderId {
        self.leaders.push(Commander { side, rank, with, exit: None, may_inspire: false });
        LeaderId((self.leaders.len() - 1) as u8)
    }

    /// Adds the two sides of a fight, the active one first, each unit in contact with those that it strikes at.
    pub(crate) fn join(&mut self, sides: &[MeleeSide; 2], active: Side) -> Result<(), MeleeFault> {
        if let Some(side) = sides.iter().find(|side| !(1..=MOST_MELEE_UNITS).contains(&side.units.len())) {
            return Err(MeleeFault::Units(side.units.len()));
        }
        let mut ids: [Vec<UnitId>; 2] = Default::default();
        self.active = active;
        for side in [active, enemy_of(active)] {
            for unit in &sides[side.index()].units {
                unit.check(sides[enemy_of(side).index()].units.len())?;
                ids[side.index()].push(self.enlist(side, unit));
            }
        }
        for side in 0..2 {
            let enemies = &sides[1 - side].units;
            for (place, unit) in sides[side].units.iter().enumerate() {
                let names_it = |enemy: &MeleeUnit| enemy.facts.targets.iter().any(|it| usize::from(it.unit) == place);
                let opposite = enemies.iter().position(names_it).unwrap_or(place.min(enemies.len() - 1));
                let opposite = [MeleeTarget { unit: opposite as u8, ..MeleeTarget::default() }];
                for &target in if unit.facts.targets.is_empty() { &opposite } else { &unit.facts.targets[..] } {
                    self.aim(ids[side][place], ids[1 - side][usize::from(target.unit)], target);
                }
            }
        }
        self.supports = sides.each_ref().map(|side| side.supports);
        Ok(())
    }

    fn aim(&mut self, unit: UnitId, enemy: UnitId, target: MeleeTarget) {
        self.member_mut(unit).targets.push((enemy, target));
        self.member_mut(unit).combatant.foes.insert(enemy);
        self.member_mut(enemy).combatant.foes.insert(unit);
    }

    pub(crate) fn member(&self, unit: UnitId) -> &Member {
        &self.units[unit.index()]
    }

    pub(crate) fn member_mut(&mut self, unit: UnitId) -> &mut Member {
        &mut self.units[unit.index()]
    }

    /// B14: the leaders who could inspire a unit, if they are near enough.
    pub(crate) fn inspirers(&self, unit: UnitId) -> impl Iterator<Item = LeaderId> {
        let side = self.side_of(unit);
        let leaders = self.leaders.iter().zip(0..=u8::MAX);
        leaders
            .filter(move |(it, _)| it.side == side && it.may_inspire && it.exit.is_none())
            .map(|(_, id)| LeaderId(id))
    }

    /// B32, for the odds: friends in one fight, and those who support it, are taken to stand near.
    pub(crate) fn is_backed(&self, unit: UnitId) -> bool {
        let side = self.side_of(unit);
        let backs = |friend| self.is_steady(friend) && !self.rules.is_small(self.combatant(friend).formation.bases);
        self.member(unit).backed
            || self.supports[side.index()] > 0
            || (self.army(side) - UnitSet::only(unit)).any(backs)
    }

    /// B32: the side of the General or the friend whom a cause names.
    pub(crate) fn side_shaken_by(&self, cause: NerveCause) -> Option<Side> {
        match cause {
            NerveCause::GeneralLost { leader } => Some(self.side_and_rank(leader).0),
            NerveCause::FriendBroke { friend } => Some(self.side_of(friend)),
            NerveCause::Flank | NerveCause::FewLeft => None,
        }
    }

    /// B19: the round that all who are present would fight.
    pub(crate) fn plan(&self) -> FightPlan {
        plan::fight(self, self.on_table(), self.supports)
    }

    /// Makes ready for the next round: charges are spent, and a unit whose targets are gone turns on an enemy that is
    /// striking it, or else is out of the fight.
    pub(crate) fn go_on(&mut self) {
        for unit in self.on_table() {
            let member = self.member_mut(unit);
            let foes = member.combatant.foes;
            (member.combatant.charged, member.combatant.rough) = (false, false);
            member.targets.retain(|(enemy, _)| foes.has(*enemy));
            if member.targets.is_empty() {
                match foes.first() {
                    Some(enemy) => member.targets.push((enemy, MeleeTarget::default())),
                    None => self.remove(unit),
                }
            }
        }
    }

    /// B20: the bases of `unit` that touch `enemy` when the two stand centre to centre. A corner counts.
    fn touching(&self, unit: UnitId, enemy: UnitId) -> u8 {
        // Lengths are in depths of a base, which is half its width.
        let face = |unit: UnitId, against: UnitId| {
            let (formation, Footing { on_flank, on_rear, .. }) =
                (self.combatant(unit).formation, self.footing(against));
            if on_flank && !on_rear { (formation.ranks(), 1) } else { (formation.width, 2) }
        };
        let ((count, each), (enemy_count, enemy_each)) = (face(unit, enemy), face(enemy, unit));
        (0..count).filter(|base| (2 * base + 1).abs_diff(count) * each <= enemy_count * enemy_each + each).count() as u8
    }
}

impl Forces for Melee<'_> {
    fn rules(&self) -> &Rules {
        self.rules
    }

    fn zero_holds(&self) -> bool {
        self.zero_holds
    }

    fn active(&self) -> Side {
        self.active
    }

    fn combat(&self) -> Option<&Combat> {
        self.combat.as_ref()
    }

    fn army(&self, side: Side) -> UnitSet {
        self.present[side.index()]
    }

    fn combatant(&self, unit: UnitId) -> Combatant {
        self.member(unit).combatant
    }

    fn side_and_rank(&self, leader: LeaderId) -> (Side, Rank) {
        let Commander { side, rank, .. } = self.leaders[leader.index()];
        (side, rank)
    }

    fn footing(&self, unit: UnitId) -> Footing {
        self.member(unit).footing
    }

    /// The bases that the players have promised to an enemy are kept for it.
    fn shares(&self, unit: UnitId) -> Shares {
        let Member { combatant, targets, .. } = self.member(unit);
        let mut unused = combatant.formation.bases;
        let mut promised: u8 = targets.iter().filter_map(|(_, target)| target.bases).sum();
        let share = |&(enemy, target): &(UnitId, MeleeTarget)| {
            promised -= target.bases.unwrap_or(0);
            let bases = target.bases.unwrap_or_else(|| self.touching(unit, enemy).min(unused.saturating_sub(promised)));
            let bases = bases.min(unused);
            unused -= bases;
            (enemy, bases)
        };
        targets.iter().map(share).collect()
    }

    fn strikes_front(&self, unit: UnitId, target: UnitId) -> bool {
        let Member { footing, targets, .. } = self.member(unit);
        let said = targets.iter().find(|(enemy, _)| *enemy == target).and_then(|(_, target)| target.outflanked);
        !said.unwrap_or(footing.on_flank || footing.on_rear)
    }

    /// Only the players can tell, so it is they who say whom a chase has caught.
    fn nearest_of(&self, _unit: UnitId, among: UnitSet) -> Option<UnitId> {
        among.first()
    }

    fn has_leader_near(&self, unit: UnitId) -> bool {
        self.leader_near || self.combatant(unit).leader.is_some()
    }

    fn is_fleeing(&self, unit: UnitId) -> bool {
        self.member(unit).fleeing
    }

    fn is_lost(&self, leader: LeaderId) -> bool {
        self.leaders[leader.index()].exit.is_some()
    }

    fn inspirer(&self, unit: UnitId) -> Option<LeaderId> {
        self.inspirers(unit).min_by_key(|&leader| Some(leader) != self.nearest_leader)
    }
}
