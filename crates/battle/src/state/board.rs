//! The table and everything on it: the part of a battle that events alone rebuild.

use std::fmt;
use std::sync::Arc;

use arrayvec::ArrayVec;
use michaelmas_game::Side;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::geometry::{Facing, Footprint, Inches, Place, Point};
use crate::state::combat::Combat;
use crate::state::event::{Contact, LeaderExit, UnitExit, Verdict};
use crate::state::formation::Formation;
use crate::state::ground::Terrain;
use crate::state::ids::{LeaderId, MOST_LEADERS, Piece, UnitId, UnitSet, enemy_of};
use crate::state::numbers::{CHARGE_DIE, Rules, full_move};
use crate::state::profile::{Profile, Rank};
use crate::state::setup::{Post, Reserve, Setup, Standing};

/// Nothing in a battle is secret, so bots read this directly. Each rule's file adds the questions of that rule.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    field: Field,
    /// 0 before the first turn.
    pub round: u8,
    pub phase: BattlePhase,
    /// The side that is deploying, or whose turn it is.
    pub active: Side,
    /// The side that opens each round.
    pub first: Side,
    /// One for each unit of the set-up, on the table or not.
    pub units: Vec<Unit>,
    pub leaders: ArrayVec<Leader, { 2 * MOST_LEADERS }>,
    pub contacts: Vec<Contact>,
    pub combat: Option<Combat>,
    /// One bit for each piece of ground.
    pub(crate) burnt: u128,
    /// Each side's points for holding the feature.
    pub points: [u8; 2],
    pub standing: [Standing; 2],
    pub verdict: Option<Verdict>,
    /// Each side's units on the table.
    pub(super) present: [UnitSet; 2],
    /// Each side's starting bases.
    mustered: [u16; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum BattlePhase {
    Deployment,
    /// The Discipline and Action phase.
    Action,
    Fight,
    Over,
}

/// What never changes in a battle, shared by every copy of its state.
#[derive(Clone)]
struct Field(Arc<(Arc<Setup>, Terrain)>);

impl PartialEq for Field {
    fn eq(&self, other: &Field) -> bool {
        Arc::ptr_eq(&self.0.0, &other.0.0) || self.0.0 == other.0.0
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.0.name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unit {
    pub id: UnitId,
    pub side: Side,
    pub profile: Profile,
    pub formation: Formation,
    /// B18: 0 or 1.
    pub spare: u8,
    pub place: Place,
    pub footprint: Footprint,
    pub exit: Option<UnitExit>,
    /// B36: it has yet to come on. Its place is where it means to.
    pub in_reserve: bool,
    /// B25: the way that it is fleeing.
    pub heading: Option<Facing>,
    pub leader: Option<LeaderId>,
    /// The enemies in contact with it.
    pub foes: UnitSet,
    pub shieldwall: bool,
    pub supporting: bool,
    /// B2: the next base to come off an end is the left one.
    pub left_next: bool,
    pub this_turn: Deeds,
}

/// What a unit has done in the present turn, whoever's it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Deeds {
    pub activated: bool,
    pub charged: bool,
    /// B28: its charge went into or through wood, marsh or ford.
    pub rough: bool,
    /// It has been in a fight, or has given its support to one.
    pub fought: bool,
}

impl Unit {
    #[inline]
    pub fn is_on_table(&self) -> bool {
        self.exit.is_none() && !self.in_reserve
    }

    #[inline]
    pub fn is_engaged(&self) -> bool {
        !self.foes.is_empty()
    }

    #[inline]
    pub fn is_fleeing(&self) -> bool {
        self.heading.is_some()
    }

    /// B9
    #[inline]
    pub fn full_move(&self) -> Inches {
        full_move(self.profile.arm)
    }

    /// B10: how far a charge can go, on the best roll.
    #[inline]
    pub fn charge_reach(&self) -> Inches {
        self.full_move() + Inches::new(CHARGE_DIE.sides().into())
    }

    #[inline]
    pub fn footprint_at(&self, place: Place) -> Footprint {
        Footprint { centre: place.at.vector(), forward: place.facing.forward(), ..self.footprint }
    }

    pub(crate) fn stand(&mut self, formation: Formation, place: Place) {
        (self.formation, self.place, self.footprint) = (formation, place, formation.footprint(place));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leader {
    pub id: LeaderId,
    pub side: Side,
    pub rank: Rank,
    /// Where he is, or last was.
    pub post: Post,
    pub exit: Option<LeaderExit>,
    /// B36: he has yet to come on.
    pub in_reserve: bool,
    /// B13: he has made his move of this turn.
    pub moved: bool,
    /// B14: he has inspired a unit in this turn.
    pub inspired: bool,
}

impl Leader {
    #[inline]
    pub fn is_on_table(&self) -> bool {
        self.exit.is_none() && !self.in_reserve
    }
}

impl Board {
    pub(crate) fn new(setup: Arc<Setup>) -> Board {
        let units = setup.units.iter().zip(0..=u8::MAX).map(|(unit, id)| Unit {
            id: UnitId(id),
            side: unit.side,
            profile: unit.profile,
            formation: unit.formation,
            spare: unit.wounded.into(),
            place: unit.place,
            footprint: unit.footprint(),
            exit: None,
            in_reserve: setup.reserve_of(UnitId(id)).is_some(),
            heading: None,
            leader: None,
            foes: UnitSet::EMPTY,
            shieldwall: false,
            supporting: false,
            left_next: false,
            this_turn: Deeds::default(),
        });
        let leaders = setup.leaders.iter().zip(0..2 * MOST_LEADERS as u8).map(|(leader, id)| Leader {
            id: LeaderId(id),
            side: leader.side,
            rank: leader.rank,
            post: leader.post,
            exit: None,
            in_reserve: false,
            moved: false,
            inspired: false,
        });
        let mut board = Board {
            round: 0,
            phase: BattlePhase::Deployment,
            active: Side(0),
            first: setup.first.unwrap_or_default(),
            units: units.collect(),
            leaders: leaders.collect(),
            contacts: Vec::new(),
            combat: None,
            burnt: 0,
            points: [0; 2],
            standing: [setup.sides[0].standing, setup.sides[1].standing],
            verdict: None,
            present: [UnitSet::EMPTY; 2],
            mustered: [setup.bases(Side(0)), setup.bases(Side(1))],
            field: Field(Arc::new((setup.clone(), Terrain::of(&setup)))),
        };
        board.take_stock();
        board
    }

    /// Works out afresh what is kept only for speed: who is on the table, with whom, and against whom.
    pub(crate) fn take_stock(&mut self) {
        self.present = [UnitSet::EMPTY; 2];
        for unit in &mut self.units {
            let own = self.contacts.iter().filter_map(|contact| contact.other_than(unit.id));
            unit.foes = own.collect();
            let is_with = |leader: &&Leader| leader.exit.is_none() && leader.post == Post::With(unit.id);
            unit.leader = self.leaders.iter().find(is_with).map(|leader| leader.id);
            if unit.is_on_table() {
                self.present[unit.side.index() % 2].insert(unit.id);
            }
        }
        for place in 0..self.leaders.len() {
            self.leaders[place].in_reserve = self.waits_for_his_unit(LeaderId(place as u8));
        }
    }

    /// B36: a leader comes on with his unit, or if he has none with the first of his reserve.
    fn waits_for_his_unit(&self, leader: LeaderId) -> bool {
        let waits = |unit: &UnitId| self.units.get(unit.index()).is_some_and(|unit| unit.in_reserve);
        match self.setup().leader(leader).post {
            Post::With(unit) => waits(&unit),
            Post::Alone(_) => self.setup().reserve_of_leader(leader).is_some_and(|it| it.units.iter().all(waits)),
        }
    }

    #[inline]
    pub fn setup(&self) -> &Arc<Setup> {
        &self.field.0.0
    }

    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.setup().rules
    }

    #[inline]
    pub fn terrain(&self) -> &Terrain {
        &self.field.0.1
    }

    #[inline]
    pub fn unit(&self, unit: UnitId) -> &Unit {
        &self.units[unit.index()]
    }

    #[inline]
    pub fn leader(&self, leader: LeaderId) -> &Leader {
        &self.leaders[leader.index()]
    }

    pub(crate) fn side_of(&self, piece: Piece) -> Side {
        match piece {
            Piece::Unit(unit) => self.unit(unit).side,
            Piece::Leader(leader) => self.leader(leader).side,
        }
    }

    /// The id by which orders and scenes name a unit.
    pub(crate) fn id(&self, unit: UnitId) -> &str {
        &self.setup().unit(unit).id
    }

    /// A side's units on the table.
    #[inline]
    pub fn army(&self, side: Side) -> UnitSet {
        self.present[side.index()]
    }

    #[inline]
    pub fn on_table(&self) -> UnitSet {
        self.present[0] | self.present[1]
    }

    pub fn each(&self, units: UnitSet) -> impl Iterator<Item = &Unit> + Clone {
        units.map(|unit| self.unit(unit))
    }

    /// A side's units on the table.
    pub fn units_of(&self, side: Side) -> impl Iterator<Item = &Unit> + Clone {
        self.each(self.army(side))
    }

    /// The units on the table that fight against a side.
    pub fn enemies_of(&self, side: Side) -> impl Iterator<Item = &Unit> + Clone {
        self.units_of(enemy_of(side))
    }

    /// Every unit on the table but this one.
    pub fn others(&self, unit: UnitId) -> impl Iterator<Item = &Unit> + Clone {
        self.each(self.on_table() - UnitSet::only(unit))
    }

    /// A side's leaders on the table.
    pub fn leaders_of(&self, side: Side) -> impl Iterator<Item = &Leader> + Clone {
        self.leaders.iter().filter(move |leader| leader.side == side && leader.is_on_table())
    }

    /// B36: the reserves of which a unit is still to come.
    pub fn reserves_to_come(&self) -> impl Iterator<Item = &Reserve> {
        self.setup().reserves.iter().filter(|reserve| reserve.units.iter().any(|&unit| self.unit(unit).in_reserve))
    }

    /// B36: a reserve's leaders who are still to come.
    pub fn leaders_waiting_in<'a>(&'a self, reserve: &'a Reserve) -> impl Iterator<Item = &'a Leader> {
        self.leaders.iter().filter(move |it| it.in_reserve && self.setup().reserve_of_leader(it.id) == Some(reserve))
    }

    /// B13: a leader with a unit is at its centre.
    pub fn leader_at(&self, leader: LeaderId) -> Point {
        match self.leader(leader).post {
            Post::Alone(point) => point,
            Post::With(unit) => self.unit(unit).place.at,
        }
    }

    /// The shortest distance between two units.
    pub fn distance(&self, one: UnitId, other: UnitId) -> Inches {
        self.unit(one).footprint.distance(&self.unit(other).footprint)
    }

    /// The nearest of `among`, and how far it is. Of two as near, the first in the set-up.
    pub fn nearest(&self, unit: UnitId, among: UnitSet) -> Option<(UnitId, Inches)> {
        let own = &self.unit(unit).footprint;
        let mut nearest: Option<(UnitId, Inches)> = None;
        for other in self.each(among) {
            if nearest.is_none_or(|(_, best)| own.may_be_within(&other.footprint, best.microns())) {
                let distance = Inches::from_microns(own.gap(&other.footprint).length());
                nearest = nearest.filter(|(_, best)| *best <= distance).or(Some((other.id, distance)));
            }
        }
        nearest
    }

    pub fn nearest_enemy(&self, unit: UnitId) -> Option<(UnitId, Inches)> {
        self.nearest(unit, self.army(enemy_of(self.unit(unit).side)))
    }

    pub fn starting_bases(&self, side: Side) -> u16 {
        self.mustered[side.index()]
    }

    pub fn is_burnt(&self, ground: u8) -> bool {
        self.burnt.checked_shr(ground.into()).is_some_and(|bits| bits & 1 == 1)
    }
}
