//! What troops are worth, and a quick guess at a fight between two units that have not yet met.

use michaelmas_battle::combat::shock::Nerve;
use michaelmas_battle::combat::strength::{self, Fighter};
use michaelmas_battle::combat::strike::{Blow, PikeEffect, Strike};
use michaelmas_battle::geometry::Face;
use michaelmas_battle::odds::mean_wounds;
use michaelmas_battle::state::board::{Board, Unit};
use michaelmas_battle::state::event::NerveCause;
use michaelmas_battle::state::profile::{Arm, Profile, Rank};
use michaelmas_battle::state::setup::Aim;

/// The rounds that a fight is reckoned to last after the first, if nobody breaks in that.
pub(super) const LATER_ROUNDS: f64 = 1.0;
/// A wound that is dealt with no reply counts for more than one in a fight, which also ties the striker down.
const UNANSWERED: f64 = 1.8;
/// What it costs to have any unit break, however few it has left to lose.
const BREAKING: f64 = 0.4;

/// Most of it is the same for all, since every base counts alike toward breaking an army (B30).
pub(crate) fn base_worth(profile: &Profile) -> f64 {
    let dice = f64::from(profile.attack.sides() + profile.armour.sides() - 6) / 6.0;
    let extras = 0.4 * f64::from(profile.arm == Arm::Cavalry) + 0.5 * f64::from(profile.missile.is_some());
    0.72 + 0.28 * (dice + extras)
}

pub(crate) fn leader_worth(board: &Board, rank: Rank) -> f64 {
    let prize = if matches!(board.setup().aim, Aim::CaptureLeaders { .. }) { 4.0 } else { 0.0 };
    prize + if rank == Rank::General { 2.0 } else { 1.3 }
}

/// A unit as a fight sees it.
#[derive(Clone, Copy)]
pub(crate) struct Party<'a> {
    pub unit: &'a Unit,
    pub leader: Option<Rank>,
    pub wound_cost: f64,
    /// What its side loses if it breaks: blows as it runs, turns out of the battle, and perhaps the whole unit.
    pub break_cost: f64,
    /// B32
    backed: bool,
}

impl<'a> Party<'a> {
    pub(crate) fn of(board: &Board, unit: &'a Unit) -> Party<'a> {
        Party::led_by(board, unit, unit.leader.map(|leader| board.leader(leader).rank))
    }

    pub(super) fn led_by(board: &Board, unit: &'a Unit, leader: Option<Rank>) -> Party<'a> {
        let (worth, bases) = (base_worth(&unit.profile), f64::from(unit.formation.bases.max(1)));
        // B15: he may fall with any base, and is lost with the last.
        let leader_risk = leader.map_or(0.0, |rank| leader_worth(board, rank)) * (0.08 + 0.6 / (bases * bases));
        let wound_cost = (worth + leader_risk) / 2.0;
        let backed = board.rules().is_full() && board.backers(unit, &unit.footprint).next().is_some();
        Party { unit, leader, wound_cost, break_cost: BREAKING + 0.9 * bases * wound_cost, backed }
    }

    /// B32: the chance that it fails a test of nerve with so many bases.
    pub(super) fn fails(&self, board: &Board, cause: NerveCause, bases: u8) -> f64 {
        let Profile { morale: die, pikes, .. } = self.unit.profile;
        Nerve { die, bases, pikes, led: self.leader.is_some(), backed: self.backed }.fails(board.rules(), cause)
    }

    /// B31: about the chance that a fight with so many wounds on average leaves it small, and that its nerve then fails.
    pub(super) fn crumbles(&self, board: &Board, wounds: f64) -> f64 {
        let Some(size) = board.rules().size else { return 0.0 };
        let bases = self.unit.formation.bases;
        if bases <= size.small {
            return self.fails(board, NerveCause::FewLeft, bases);
        }
        let enough = 2 * (bases - size.small) - self.unit.spare.min(1);
        let share = wounds / f64::from(enough);
        share * share / (share * share + 0.6) * self.fails(board, NerveCause::FewLeft, size.small)
    }

    /// B32: whether an enemy on this face would make it test its nerve, and cut it off if it broke.
    pub(super) fn is_shocked_by(&self, board: &Board, enemy: &Unit, face: Face) -> bool {
        face != Face::Front && board.rules().can_shock(enemy.formation.bases, self.unit.formation.bases)
    }

    /// What its side loses if it breaks and cannot get away.
    pub(super) fn cut_off_cost(&self) -> f64 {
        BREAKING + self.wounds_left() * self.wound_cost
    }

    pub(super) fn wounds_left(&self) -> f64 {
        f64::from((2 * self.unit.formation.bases).saturating_sub(self.unit.spare))
    }

    /// What a strike at it with no reply is worth to the enemy.
    pub(super) fn harm(&self, strike: Strike) -> f64 {
        mean_wounds(strike, 0, 0).min(self.wounds_left()) * self.wound_cost * UNANSWERED
    }
}

/// How an attacker comes against a defender.
#[derive(Clone, Copy)]
pub(super) struct Meeting {
    /// The defender's face.
    pub face: Face,
    pub shieldwall: bool,
    /// Above zero if the attacker stands higher.
    pub slope: i8,
    pub rough: bool,
}

impl Meeting {
    pub(super) const HEAD_ON: Meeting = Meeting { face: Face::Front, shieldwall: false, slope: 0, rough: false };
}

/// What a charge and the fight that follows are worth to the attacker.
pub(super) fn fight(board: &Board, attacker: &Party<'_>, defender: &Party<'_>, meeting: Meeting) -> f64 {
    let (first, goes_on) = round(board, attacker, defender, meeting, true);
    first + goes_on * LATER_ROUNDS * round(board, attacker, defender, meeting, false).0
}

/// What one round is worth to the attacker, and the chance that nobody breaks in it.
pub(super) fn round(
    board: &Board,
    attacker: &Party<'_>,
    defender: &Party<'_>,
    meeting: Meeting,
    charged: bool,
) -> (f64, f64) {
    let (ours, theirs, Meeting { face, slope, rough, .. }) = (attacker.unit, defender.unit, meeting);
    let (our_width, their_width) = (ours.formation.width, theirs.formation.width);
    let (our_bases, their_bases) = match face.is_flank() {
        true => (our_width.min(2), theirs.formation.ranks()),
        false => (our_width.min(their_width + 1), their_width.min(our_width + 1)),
    };
    let shieldwall = meeting.shieldwall && face == Face::Front;
    let is_front = face == Face::Front;
    let our_pikes = PikeEffect::of(&ours.profile, ours.shieldwall && !charged, &theirs.profile, [true, is_front]);
    let their_pikes = PikeEffect::of(&theirs.profile, shieldwall, &ours.profile, [is_front, true]);
    let blow =
        Blow { bases: our_bases, leader: attacker.leader.is_some(), charged, rough, shieldwall, pikes: our_pikes };
    let reply = Blow { bases: their_bases, leader: defender.leader.is_some(), pikes: their_pikes, ..Blow::default() };
    let (blow, reply) = (
        Strike::in_fight(&ours.profile, &theirs.profile, blow),
        Strike::in_fight(&theirs.profile, &ours.profile, reply),
    );

    let fighter = |party: &Party<'_>, pikes| Fighter {
        leader: party.leader,
        weight: board.rules().weight(party.unit.formation.bases),
        braced: board.rules().pikes.filter(|_| pikes == Some(PikeEffect::Braced)).map_or(0, |pikes| pikes.strength),
        ..Fighter::plain(&party.unit.profile, party.unit.formation.bases)
    };
    let us = Fighter {
        charged,
        rough: rough || our_pikes == Some(PikeEffect::Stopped),
        higher_ground: slope > 0,
        on_flank: face.is_flank(),
        on_rear: face == Face::Rear,
        ..fighter(attacker, our_pikes)
    };
    let them = Fighter { higher_ground: slope < 0, ..fighter(defender, their_pikes) };
    let strength =
        |own: Fighter, enemy: Fighter| strength::total(&board.rules().strength, &[own], enemy.bases.into(), 0);
    // A defender who is already fighting somebody else has spent his strength and most of his dice there.
    let is_pinned = theirs.foes.filter(|&foe| foe != ours.id).count() > 0;
    let (our_strength, their_strength) = (strength(us, them), if is_pinned { 0 } else { strength(them, us) });
    let (lead, lag) = (our_strength.saturating_sub(their_strength), their_strength.saturating_sub(our_strength));
    let dealt = mean_wounds(blow, lead.div_ceil(2), lag / 2).min(defender.wounds_left());
    let taken =
        mean_wounds(reply, lag.div_ceil(2), lead / 2).min(attacker.wounds_left()) * if is_pinned { 0.3 } else { 1.0 };

    // B24: a unit breaks on a score up to the margin, so its chance is the mean losing margin over the die's faces.
    let breaks = |margin: f64, unit: &Unit| {
        ((margin + (margin * margin + 1.1).sqrt()) / 2.0 / f64::from(unit.profile.morale.sides())).min(0.95)
    };
    let (mut they_break, mut we_break) = (breaks(dealt - taken, theirs), breaks(taken - dealt, ours));
    let is_shocked = defender.is_shocked_by(board, ours, face);
    if board.rules().is_full() {
        // B32: only a unit that has neither won nor broken tests.
        let tests = |margin: f64, breaks: f64| ((0.68 + 0.25 * margin).min(0.97) - breaks).max(0.0);
        let their_nerve = match charged && is_shocked {
            true => defender.fails(board, NerveCause::Flank, theirs.formation.bases),
            false => defender.crumbles(board, dealt),
        };
        they_break += tests(dealt - taken, they_break) * their_nerve;
        we_break += tests(taken - dealt, we_break) * attacker.crumbles(board, taken);
    }
    let break_cost = if is_shocked { defender.cut_off_cost() } else { defender.break_cost };
    let gain = dealt * defender.wound_cost + they_break * break_cost;
    (gain - taken * attacker.wound_cost - we_break * attacker.break_cost, (1.0 - they_break - we_break).max(0.0))
}
