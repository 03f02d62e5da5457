//! The marshal's priorities in a campaign, as factors on the captain's.

use michaelmas_campaign::{CampaignView, TaskKind};

use super::Marshal;
use crate::campaign::{Temper, Weight};

/// It wins more than its share of battles, and allows for that.
const PROWESS: f64 = 1.15;

/// In the basic game, as `examples/tune.rs` finds them. For the tasks of the crown, wealth, the army, allies and fortresses. A factor between about 0.6 and 1.6 may be
/// the luck of the tuning.
const TEMPERS: [(Weight, [f64; TaskKind::ALL.len()]); Temper::TUNED] = [
    (Weight::Task, [1.02, 1.06, 1.64, 2.84, 1.44]),
    (Weight::Urgency, [2.33, 1.16, 1.92, 0.52, 1.74]),
    (Weight::Surety, [1.75, 0.92, 1.27, 1.00, 0.62]),
    (Weight::Prestige, [0.51, 0.63, 0.56, 0.46, 3.13]),
    (Weight::Income, [0.88, 0.57, 0.35, 1.83, 0.86]),
    (Weight::Men, [0.92, 0.57, 1.12, 2.05, 0.60]),
    (Weight::Spite, [1.30, 0.34, 1.37, 0.78, 1.06]),
    (Weight::Fear, [0.97, 0.78, 0.42, 1.43, 0.22]),
    (Weight::Alarm, [0.98, 0.94, 1.14, 1.05, 0.80]),
    (Weight::Conquests, [1.09, 1.25, 1.54, 0.87, 1.24]),
    (Weight::Walls, [0.87, 0.77, 0.95, 0.46, 0.69]),
    (Weight::Exposure, [0.88, 1.63, 0.61, 0.57, 0.72]),
    (Weight::Blood, [1.05, 1.28, 1.82, 1.10, 0.99]),
    (Weight::Marriages, [3.10, 1.32, 1.85, 3.13, 1.62]),
    (Weight::Matches, [0.87, 0.74, 0.84, 1.13, 1.95]),
    (Weight::Feuds, [0.44, 1.02, 0.97, 8.36, 0.74]),
    (Weight::Reach, [0.56, 1.55, 0.79, 0.51, 0.90]),
    (Weight::Posts, [1.56, 1.06, 1.20, 0.54, 1.34]),
    (Weight::Students, [1.01, 1.20, 0.90, 1.30, 1.65]),
    (Weight::Plunder, [0.95, 1.10, 1.27, 1.81, 1.03]),
    (Weight::Service, [0.55, 1.02, 0.71, 0.85, 0.94]),
    (Weight::Battles, [0.91, 0.81, 1.17, 1.63, 1.03]),
    (Weight::Peril, [1.16, 0.98, 0.51, 1.10, 1.22]),
    (Weight::Race, [1.24, 1.11, 1.11, 0.57, 0.90]),
    (Weight::SpareMonths, [0.60, 0.91, 0.18, 0.73, 1.13]),
    (Weight::Thrift, [1.04, 1.03, 0.24, 1.41, 1.21]),
    (Weight::Sharing, [0.88, 2.05, 1.11, 1.74, 5.40]),
    (Weight::Gifts, [1.44, 1.38, 0.69, 1.01, 1.40]),
    (Weight::Pikemen, [0.57, 0.96, 0.50, 1.07, 0.87]),
    (Weight::LateYears, [0.62, 1.24, 0.89, 0.66, 1.01]),
    (Weight::Raids, [0.53, 1.57, 1.43, 1.23, 2.48]),
    (Weight::Truces, [0.92, 5.73, 0.66, 2.08, 8.61]),
    (Weight::Foothold, [1.39, 0.49, 0.66, 0.78, 1.03]),
];

impl Marshal {
    /// The full game has no table: one that was tuned by self-play won little, and made for short games with few battles.
    pub fn priorities(view: &CampaignView<'_>) -> Temper {
        match view.task().filter(|_| view.board().rules().regard.is_none()) {
            Some(task) => Marshal::temper(task.kind),
            None => Temper { has_foresight: true, ..Temper::EVEN }.leaning(&[(Weight::Prowess, PROWESS)]),
        }
    }

    /// Its priorities in the basic game when it has this task.
    pub fn temper(task: TaskKind) -> Temper {
        let mut temper = Temper { has_foresight: true, ..Temper::EVEN };
        TEMPERS.iter().for_each(|&(weight, factors)| temper.factors[weight as usize] = factors[task as usize]);
        temper
    }
}

#[test]
fn each_weight_has_its_row_in_the_order_that_the_tuner_prints() {
    assert!(TEMPERS.iter().map(|&(weight, _)| weight as usize).eq(0..Temper::TUNED));
}
