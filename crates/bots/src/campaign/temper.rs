//! How much a commander makes of each thing that the captain's rules of thumb weigh.

use std::ops::Index;

use michaelmas_campaign::{Campaign, CampaignView, Order, Strength};
use michaelmas_dice::BotRng;
use michaelmas_game::Bot;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Weight {
    /// Each step toward its own task.
    Task,
    /// How much dearer such a step grows with each year.
    Urgency,
    /// A vote beyond those that it needs.
    Surety,
    Prestige,
    Income,
    /// Knights and mercenaries to raise in later years.
    Men,
    /// A rival's loss.
    Spite,
    /// Setting back a rival who is near to a task.
    Fear,
    /// How early a rival is feared.
    Alarm,
    Conquests,
    /// How much more a fortress counts for each point of walls.
    Walls,
    /// The risk that a conquest is lost again.
    Exposure,
    /// Men who die in a storm.
    Blood,
    Marriages,
    Matches,
    Feuds,
    /// How early allies for a year count toward an army of the size of its task.
    Reach,
    Posts,
    /// How many princes may wait for a post.
    Students,
    Plunder,
    Service,
    Battles,
    /// The risk of being attacked.
    Peril,
    /// The risk that another takes an opportunity first.
    Race,
    /// What an army could make of a month with no errand yet.
    SpareMonths,
    /// How much dearer wages are when the treasury is low.
    Thrift,
    /// The men that one army takes from those still to be raised.
    Sharing,
    /// The sum that it stakes on an election.
    Gifts,
    /// The share of pikemen among its mercenaries.
    Pikemen,
    /// The Januaries of the last two years, which most games do not reach. This and the next three need foresight.
    LateYears,
    /// Plunder as the work of a whole season.
    Raids,
    /// Its own fiefs that a truce would shield, against the rival's.
    Truces,
    /// A fief within a march of the place of coronation.
    Foothold,
    /// What its own men count for in a battle.
    Prowess,
    /// An army, beyond what its first errand promises.
    Armies,
    Reserves,
    Works,
    /// Its own seat.
    Seat,
    /// Lying before the seat of a rival who is about to win.
    Stalling,
    /// What a truce shields.
    Safety,
}

/// A factor for each weight, in their order. As a bot it is a captain with those priorities.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Temper {
    pub factors: [f64; Temper::WEIGHTS],
    /// Whether it thinks of the things that the captain does not, and judges its rivals by the learned chance of
    /// winning.
    pub has_foresight: bool,
}

impl Temper {
    pub const WEIGHTS: usize = Weight::Safety as usize + 1;
    /// The first so many are tuned for the basic game.
    pub const TUNED: usize = Weight::Foothold as usize + 1;
    /// The captain's.
    pub const EVEN: Temper = Temper { factors: [1.0; Temper::WEIGHTS], has_foresight: false };

    pub(crate) fn leaning(mut self, leanings: &[(Weight, f64)]) -> Temper {
        leanings.iter().for_each(|&(weight, factor)| self.factors[weight as usize] *= factor);
        self
    }

    /// C44: each house makes more of what it is good at.
    pub(super) fn of_house(self, strength: Option<Strength>) -> Temper {
        let leanings: &[(Weight, f64)] = match strength {
            None => &[],
            Some(Strength::Frontier) => &[(Weight::Conquests, 1.15), (Weight::Exposure, 0.8)],
            Some(Strength::Charters) => &[(Weight::Feuds, 1.4), (Weight::Spite, 0.8)],
            Some(Strength::Iron) => &[(Weight::Battles, 1.25), (Weight::Spite, 1.3)],
            Some(Strength::Empire) => &[(Weight::Gifts, 1.2), (Weight::Marriages, 1.2), (Weight::Posts, 1.2)],
            Some(Strength::Silver) => &[(Weight::Income, 1.25), (Weight::Plunder, 1.3)],
        };
        self.leaning(leanings)
    }

    /// The factor of something that only foresight sees.
    pub(super) fn foreseen(&self, weight: Weight) -> f64 {
        if self.has_foresight { self[weight] } else { 0.0 }
    }

    /// A weight raised to a power, by multiplying, which gives the same on every machine.
    pub(super) fn times(&self, weight: Weight, times: i32) -> f64 {
        let product: f64 = (0..times.abs()).map(|_| self[weight]).product();
        if times < 0 { 1.0 / product } else { product }
    }
}

impl Index<Weight> for Temper {
    type Output = f64;

    fn index(&self, weight: Weight) -> &f64 {
        &self.factors[weight as usize]
    }
}

impl Bot<Campaign> for Temper {
    fn choose(&self, view: &CampaignView<'_>, rng: &mut BotRng) -> Order {
        super::choose(view, self, None, rng)
    }
}
