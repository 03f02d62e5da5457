//! What an annalist would think worth a line, and how much. One deed may take in many events.

use michaelmas_game::Side;

use crate::{
    Alliance, AreaId, Bargain, Board, CardId, Date, FortressId, Marks, PersonId, Plot, Share, Surrender, Target,
};

pub(crate) struct Dated {
    pub(crate) date: Date,
    pub(crate) deed: Deed,
}

#[rustfmt::skip]
pub(crate) enum Deed {
    Battle(Battle),
    Taking(Taking),
    /// A storm that failed, or a siege of some months that came to nothing.
    Repulse { force: Force, fortress: FortressId, holder: Option<Side>, siege_months: Option<u8> },
    Plunder { force: Force, area: AreaId, victim: Option<Side> },
    Feud { force: Force, card: CardId, won: bool },
    /// In a storm, or against neutrals. Those who fall between houses are in their [`Battle`].
    Death { person: PersonId, at: FortressId },
    Ransom { person: PersonId, marks: Marks },
    Service { force: Force, hire: Marks },
    Forfeit { house: Side, fortress: FortressId },
    Bankruptcy { house: Side },

    Wedding { person: PersonId, card: CardId },
    Match { couple: [PersonId; 2] },
    Post { person: PersonId, card: CardId },
    /// An alliance that died with the prince who made it.
    Estrangement { person: PersonId, alliance: Alliance },

    /// Bought with nothing, or it would be part of a bargain or a match.
    Truce { between: [Side; 2] },
    Bargain(Bargain),
    Perfidy { house: Side, with: Side },
    Plot(Scheme),

    /// `gifts` is what all the houses together gave the electors.
    Election { votes: Vec<Option<Side>>, gifts: Marks, elect: Option<PersonId> },
    Crowning { person: PersonId },
    ThroneLost { person: PersonId, was_crowned: bool, is_dead: bool },
    Resignation { house: Side },
}

/// An army, as it is remembered.
#[derive(Clone, Copy)]
pub(crate) struct Force {
    pub(crate) house: Side,
    pub(crate) leader: Option<PersonId>,
    pub(crate) men: u32,
}

/// Between houses. Each pair has the attacker first.
pub(crate) struct Battle {
    pub(crate) area: AreaId,
    /// With the men of all who helped.
    pub(crate) forces: [Force; 2],
    /// The other houses that came to help, each with the place in `forces` of its side.
    pub(crate) helpers: Vec<(Side, usize)>,
    pub(crate) cause: Cause,
    /// A place in `forces`.
    pub(crate) winner: Option<usize>,
    pub(crate) is_rout: bool,
    /// Whether the winner had lost the last battle between the two.
    pub(crate) is_revenge: bool,
    pub(crate) slain: u32,
    pub(crate) dead: Vec<PersonId>,
    pub(crate) captured: Vec<PersonId>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Cause {
    Attack,
    Interception,
    Relief(FortressId),
}

pub(crate) struct Taking {
    pub(crate) force: Force,
    pub(crate) fortress: FortressId,
    pub(crate) from: Option<Side>,
    pub(crate) means: Means,
    /// Whether the house had held it before.
    pub(crate) is_regained: bool,
    pub(crate) submitted: Vec<FortressId>,
    /// What was carried off, if it was its holder's seat.
    pub(crate) sack: Option<Marks>,
    pub(crate) captured: Vec<PersonId>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Means {
    Siege { months: u8 },
    Storm,
    Surrender(Surrender),
}

/// A card that has been played.
pub(crate) struct Scheme {
    pub(crate) house: Side,
    pub(crate) effect: Plot,
    pub(crate) target: Option<Target>,
    /// The house whose target it was.
    pub(crate) victim: Option<Side>,
    pub(crate) has_killed: bool,
}

/// A battle counts for one more with each so many men in it.
const MEN_A_POINT: u32 = 1000;

impl Deed {
    /// The house that did it and the house that suffered it, if it is an act of war between two.
    pub(crate) fn enemies(&self) -> Option<[Side; 2]> {
        match *self {
            Deed::Battle(Battle { forces, .. }) => Some(forces.map(|force| force.house)),
            Deed::Taking(Taking { force, from: other, .. })
            | Deed::Repulse { force, holder: other, .. }
            | Deed::Plunder { force, victim: other, .. } => Some([force.house, other?]),
            _ => None,
        }
    }

    /// The armies that had a part in an act of war.
    pub(crate) fn forces(&self) -> &[Force] {
        match self {
            Deed::Battle(battle) => &battle.forces,
            Deed::Taking(Taking { force, .. }) | Deed::Repulse { force, .. } | Deed::Plunder { force, .. } => {
                std::slice::from_ref(force)
            }
            _ => &[],
        }
    }

    pub(crate) fn is_between(&self, [one, other]: [Side; 2]) -> bool {
        self.enemies().is_some_and(|enemies| enemies == [one, other] || enemies == [other, one])
    }

    /// Whether a bargain or a plot moved a fief or cost a life.
    pub(crate) fn is_lasting(&self) -> bool {
        match self {
            Deed::Bargain(Bargain { deal, .. }) => deal.gives.fief.or(deal.asks.fief).is_some(),
            Deed::Plot(scheme) => scheme.has_killed || matches!(scheme.effect, Plot::Revolt | Plot::Homage),
            _ => false,
        }
    }

    /// How long it would be talked of: a raid is 1, a fair battle 10 and a crowning 40.
    pub(crate) fn weight(&self, board: &Board) -> u32 {
        let when = |holds: bool, weight: u32| if holds { weight } else { 0 };
        match self {
            Deed::Battle(battle) => {
                let smaller = battle.forces[0].men.min(battle.forces[1].men);
                let fates = 5 * battle.dead.len() + 3 * battle.captured.len();
                3 + 3 * smaller / MEN_A_POINT + when(battle.is_rout, 3) + fates as u32
            }
            Deed::Taking(taking) => {
                let walls = u32::from(board.rules().defences(board.map()[taking.fortress].kind).walls);
                let people = 3 * taking.captured.len() as u32;
                walls + when(taking.from.is_some(), 6) + when(taking.sack.is_some(), 14) + people
            }
            Deed::Bargain(Bargain { deal, .. }) => {
                let shares = [deal.gives, deal.asks];
                let has = |test: fn(&Share) -> bool, weight| when(shares.iter().any(test), weight);
                let promises = has(|it| it.help.is_some(), 3) + has(|it| it.vote.is_some(), 2);
                2 + when(self.is_lasting(), 7) + promises + has(|it| it.captive.is_some(), 1)
            }
            Deed::Plot(scheme) => match scheme.effect {
                Plot::Poison if scheme.has_killed => 15,
                Plot::Revolt | Plot::Homage => 6,
                Plot::Poison | Plot::Ban | Plot::Escape => 4,
                Plot::Sickness | Plot::Desertion | Plot::Robbers | Plot::Spy => 2,
                Plot::Silver | Plot::Knights | Plot::Mercenaries | Plot::Masons | Plot::Gate | Plot::Mine => 1,
            },
            Deed::Crowning { .. } => 40,
            Deed::Perfidy { .. } => 16,
            Deed::Election { elect: Some(_), .. } | Deed::ThroneLost { was_crowned: true, .. } => 22,
            Deed::Resignation { .. } => 12,
            Deed::Match { .. } | Deed::Death { .. } | Deed::Forfeit { .. } | Deed::Bankruptcy { .. } => 7,
            Deed::Wedding { .. } | Deed::Post { .. } | Deed::ThroneLost { .. } => 4,
            Deed::Repulse { .. } | Deed::Feud { won: true, .. } => 3,
            Deed::Election { .. } | Deed::Ransom { .. } | Deed::Service { .. } | Deed::Truce { .. } => 2,
            Deed::Plunder { .. } | Deed::Feud { .. } | Deed::Estrangement { .. } => 1,
        }
    }
}
