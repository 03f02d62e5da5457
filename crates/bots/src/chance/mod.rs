//! The chance of winning, learned from games between bots. `scripts/learn` makes the weights.

pub mod battle;
pub mod campaign;
mod network;
#[cfg(test)]
mod tests;

/// By squaring, which gives the same on every machine.
pub(crate) fn exp(power: f64) -> f64 {
    (0..16).fold(1.0 + power.clamp(-30.0, 30.0) / 65_536.0, |root, _| root * root)
}

/// The chance that has these log odds.
pub(crate) fn from_log_odds(log_odds: f64) -> f64 {
    1.0 / (1.0 + exp(-log_odds))
}

#[test]
fn log_odds_give_the_chances_that_a_calculator_gives() {
    for (log_odds, chance) in [(0.0, 0.5), (1.0, 0.731_06), (-3.0, 0.047_43), (100.0, 1.0)] {
        assert!((from_log_odds(log_odds) - chance).abs() < 1e-4, "{log_odds}");
    }
}
