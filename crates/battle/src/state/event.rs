//! The facts of a battle. They are saved, so their names and fields never change.

use michaelmas_dice::Scores;
use michaelmas_game::Side;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::combat::strength::{Split, StrengthFactor};
use crate::combat::strike::{Pairing, Strike};
use crate::geometry::{Face, Facing, Footprint, Inches, Place, Point};
use crate::state::formation::Formation;
use crate::state::ids::{LeaderId, UnitId};
use crate::state::setup::Standing;

/// Something that happened. Units, leaders, sides and ground are named by their `index` in the scene.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum BattleEvent {
    DeploymentBegan {
        side: Side,
    },
    Placed {
        unit: UnitId,
        place: Place,
        width: u8,
    },
    LotDrawn {
        first: Side,
    },
    TurnBegan {
        round: u8,
        side: Side,
    },
    /// A unit comes on from reserve, with its leader and any of that reserve who ride alone.
    Arrived {
        unit: UnitId,
        place: Place,
    },
    /// A unit that is due finds no room, and stays in reserve.
    Delayed {
        unit: UnitId,
    },
    FightPhaseBegan,
    Activated {
        unit: UnitId,
    },
    /// For an activation, `needs` is the score that allows a strategic action.
    DisciplineRolled {
        unit: UnitId,
        test: DisciplineTest,
        score: u8,
        needs: u8,
    },
    Inspired {
        leader: LeaderId,
        unit: UnitId,
    },
    StoodStill {
        unit: UnitId,
    },
    Moved {
        unit: UnitId,
        how: MoveKind,
        from: Place,
        to: Place,
    },
    Reformed {
        unit: UnitId,
        facing: Facing,
        width: u8,
    },
    Regrouped {
        unit: UnitId,
    },
    SupportGiven {
        unit: UnitId,
    },
    ShieldwallFormed {
        unit: UnitId,
    },
    /// `distance` counts slow ground twice.
    ChargeDeclared {
        unit: UnitId,
        target: UnitId,
        distance: Inches,
    },
    ChargeRolled {
        unit: UnitId,
        target: UnitId,
        score: u8,
        reach: Inches,
        distance: Inches,
    },
    /// The unit has reached its target. `rough` is a charge into or through wood, marsh or ford.
    Charged {
        unit: UnitId,
        target: UnitId,
        from: Place,
        to: Place,
        rash: bool,
        rough: bool,
    },
    Engaged {
        contact: Contact,
    },
    Disengaged {
        unit: UnitId,
        enemy: UnitId,
    },
    Shot {
        unit: UnitId,
        target: UnitId,
        distance: Inches,
        strike: Strike,
    },
    /// A fleeing unit is struck without reply.
    Caught {
        unit: UnitId,
        target: UnitId,
        strike: Strike,
    },
    FightBegan {
        units: Vec<UnitId>,
        supports: Vec<UnitId>,
        lines: Vec<FightLine>,
        strikes: Vec<AimedStrike>,
    },
    RerollsSplit {
        side: Side,
        split: Split,
    },
    /// These and the next three events concern the first strike that is not yet done.
    AttackRolled {
        scores: Scores,
    },
    ArmourRolled {
        scores: Scores,
    },
    Rerolled {
        dice: StrikeDice,
        from: Scores,
        to: Scores,
    },
    Struck {
        unit: UnitId,
        target: UnitId,
        pairing: Pairing,
        wounds: u8,
    },
    /// A unit takes its wounds and is left as `formation` at `place`. With no bases left, it is lost next.
    Wounded {
        unit: UnitId,
        wounds: u8,
        formation: Formation,
        spare: u8,
        place: Place,
    },
    /// The wounds that each side took.
    FightDecided {
        wounds: [u8; 2],
    },
    MoraleTested {
        unit: UnitId,
        score: u8,
        margin: u8,
        broke: bool,
    },
    /// B32: `needs` is the least score that holds, and `backed` whether a friend stood near.
    NerveTested {
        unit: UnitId,
        cause: NerveCause,
        backed: bool,
        score: u8,
        needs: u8,
        broke: bool,
    },
    Fled {
        unit: UnitId,
        score: u8,
        heading: Facing,
        from: Place,
        to: Place,
    },
    Rallied {
        unit: UnitId,
        facing: Facing,
    },
    HeldBack {
        unit: UnitId,
    },
    ChaseRolled {
        unit: UnitId,
        target: UnitId,
        score: u8,
        reach: Inches,
        distance: Inches,
    },
    /// The fight, the shooting or the strike at a fleeing unit is over.
    CombatEnded,
    UnitLeft {
        unit: UnitId,
        how: UnitExit,
    },
    LeaderMoved {
        leader: LeaderId,
        from: Point,
        to: Point,
    },
    /// `overrun` is a leader whom an enemy unit drove there.
    LeaderJoined {
        leader: LeaderId,
        unit: UnitId,
        overrun: bool,
    },
    FateRolled {
        leader: LeaderId,
        score: u8,
        fell: bool,
    },
    LeaderLeft {
        leader: LeaderId,
        how: LeaderExit,
    },
    /// `score` is missing where no die is needed.
    Torched {
        unit: UnitId,
        ground: u8,
        score: Option<u8>,
        burnt: bool,
    },
    /// A point for holding the feature, with each side's bases there.
    Scored {
        side: Side,
        bases: [u16; 2],
    },
    StandingOrdersSet {
        side: Side,
        standing: Standing,
    },
    BattleEnded {
        verdict: Verdict,
    },
}

/// The sides, units and leader that an event names.
#[derive(Default)]
pub(crate) struct Named {
    pub sides: Vec<Side>,
    pub units: Vec<UnitId>,
    pub leader: Option<LeaderId>,
}

impl BattleEvent {
    pub(crate) fn named(&self) -> Named {
        use BattleEvent as E;
        let sides = |sides: &[Side]| Named { sides: sides.into(), ..Named::default() };
        let units = |units: &[UnitId]| Named { units: units.into(), ..Named::default() };
        match *self {
            E::DeploymentBegan { side }
            | E::LotDrawn { first: side }
            | E::TurnBegan { side, .. }
            | E::RerollsSplit { side, .. }
            | E::Scored { side, .. }
            | E::StandingOrdersSet { side, .. } => sides(&[side]),
            E::BattleEnded { verdict } => sides(verdict.winner.as_slice()),
            E::Placed { unit, .. }
            | E::Arrived { unit, .. }
            | E::Delayed { unit }
            | E::Reformed { unit, .. }
            | E::Wounded { unit, .. }
            | E::Activated { unit }
            | E::DisciplineRolled { unit, .. }
            | E::StoodStill { unit }
            | E::Moved { unit, .. }
            | E::Regrouped { unit }
            | E::SupportGiven { unit }
            | E::ShieldwallFormed { unit }
            | E::MoraleTested { unit, .. }
            | E::NerveTested { unit, .. }
            | E::Fled { unit, .. }
            | E::Rallied { unit, .. }
            | E::HeldBack { unit }
            | E::Torched { unit, .. }
            | E::UnitLeft { unit, .. } => units(&[unit]),
            E::ChargeDeclared { unit, target, .. }
            | E::ChargeRolled { unit, target, .. }
            | E::Charged { unit, target, .. }
            | E::Engaged { contact: Contact { unit, enemy: target, .. } }
            | E::Disengaged { unit, enemy: target }
            | E::Shot { unit, target, .. }
            | E::Caught { unit, target, .. }
            | E::Struck { unit, target, .. }
            | E::ChaseRolled { unit, target, .. } => units(&[unit, target]),
            E::FightBegan { ref units, ref supports, ref lines, ref strikes } => {
                let listed = units.iter().chain(supports).copied().chain(lines.iter().filter_map(|line| line.unit));
                let aimed = strikes.iter().flat_map(|aimed| [aimed.unit, aimed.target]);
                Named {
                    sides: lines.iter().map(|line| line.side).collect(),
                    units: listed.chain(aimed).collect(),
                    leader: None,
                }
            }
            E::Inspired { leader, unit } | E::LeaderJoined { leader, unit, .. } => {
                Named { leader: Some(leader), ..units(&[unit]) }
            }
            E::LeaderMoved { leader, .. } | E::FateRolled { leader, .. } | E::LeaderLeft { leader, .. } => {
                Named { leader: Some(leader), ..Named::default() }
            }
            E::AttackRolled { .. }
            | E::ArmourRolled { .. }
            | E::Rerolled { .. }
            | E::FightPhaseBegan
            | E::FightDecided { .. }
            | E::CombatEnded => Named::default(),
        }
    }
}

/// B32: why a unit tests its nerve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum NerveCause {
    GeneralLost {
        leader: LeaderId,
    },
    /// It was charged in flank or rear.
    Flank,
    /// It took a wound, and is small.
    FewLeft,
    FriendBroke {
        friend: UnitId,
    },
}

/// What a discipline die is thrown for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum DisciplineTest {
    Activation,
    Rally,
    Restraint,
    /// To resist a Feigned Flight.
    Feint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "BattleMoveKind")]
pub enum MoveKind {
    Move,
    ForcedMarch,
    BeforeShooting,
    Rash,
    FellShort,
    FeignedFlight,
    Chase,
    ClosedUp,
}

/// Two enemies in base contact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BattleContact")]
pub struct Contact {
    /// The unit that came up against the other.
    pub unit: UnitId,
    pub enemy: UnitId,
    /// The face of `enemy` that is touched.
    pub face: Face,
    /// The face of `unit` that touches it.
    pub own_face: Face,
    /// How far the centre of `unit` lay from the middle of that face, clockwise round `enemy`.
    pub offset: Inches,
}

/// B21: one line of a side's fight strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct FightLine {
    pub side: Side,
    /// Missing for a factor of the side as a whole.
    pub unit: Option<UnitId>,
    pub factor: StrengthFactor,
    pub value: u8,
}

/// One unit's dice against one enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct AimedStrike {
    pub unit: UnitId,
    pub target: UnitId,
    pub strike: Strike,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum StrikeDice {
    Attack,
    Armour,
}

/// How a unit came to be off the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum UnitExit {
    /// Its last base was removed.
    Destroyed,
    /// It fled over an edge.
    FledTable,
    /// It had to flee and could not get away.
    Trapped,
    /// It left by the edge of escape, and is not lost.
    Escaped,
}

/// How a leader came to be off the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "BattleLeaderExit")]
pub enum LeaderExit {
    Fallen,
    Captured,
    /// He was carried off by his fleeing unit, and lives.
    FledTable,
    Escaped,
}

/// B30
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "BattleVerdict")]
pub struct Verdict {
    /// Missing for a draw.
    pub winner: Option<Side>,
    pub by: Decider,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "BattleDecider")]
pub enum Decider {
    ArmyBroken,
    Aim,
    /// The share of bases lost.
    Losses,
    Resignation,
}

impl Contact {
    /// The unit at the other end, if this contact is one of `unit`'s.
    pub fn other_than(&self, unit: UnitId) -> Option<UnitId> {
        [(self.unit, self.enemy), (self.enemy, self.unit)].into_iter().find(|pair| pair.0 == unit).map(|pair| pair.1)
    }

    pub(crate) fn offset_of(own: &Footprint, enemy: &Footprint, face: Face) -> Inches {
        Inches::from_microns((own.centre - enemy.centre).dot(enemy.outward(face).right()))
    }
}
