//! C21, C22: when to besiege, when to storm and when to give up.

use michaelmas_campaign::{FortressId, Order, rolls};

use super::errand::{Arrival, Errand, Outlook, Plan};
use super::purse::{MONTHS, Purse};

/// Of the most walls that the rules allow.
const MOST_STEPS: usize = 12;
/// What a man who dies in a storm is missed for.
const MAN: f64 = 8.0;

impl Outlook<'_> {
    /// Works back from November, choosing in each month the best of siege, storm and going home.
    pub(super) fn take(&self, purse: &Purse, fortress: FortressId, gain: f64, arrival: Arrival) -> Plan {
        let (board, army) = (self.counsel.board, self.army);
        let (rules, defences) = (board.rules(), board.defences(fortress));
        let walls = usize::from(defences.walls).min(MOST_STEPS);
        let counts = board.taking_counts(army, fortress);
        let begun = army.siege.filter(|siege| siege.fortress == fortress).map_or(0, |siege| usize::from(siege.steps));
        let begun = begun.min(walls - 1);

        let mut gains = [0.0; 3];
        for score in 1..=6 {
            gains[usize::from(rolls::siege_month(rules, army.troops, score).0)] += 1.0 / 6.0;
        }
        let mut storms = [0.0; MOST_STEPS];
        for steps in (begun..walls).filter(|_| !board[army.house()].demoralised) {
            let Some(trial) = rolls::storm(rules, army.troops, defences.garrison, defences.walls, steps as u8) else {
                break;
            };
            storms[steps] = trial.chance().value();
        }
        let blood = |percent: u32| -MAN * f64::from(defences.garrison) * f64::from(percent) / 100.0 - 1000.0;
        let (bloody_win, bloody_loss) = (blood(rules.storm.loss_percent_won), blood(rules.storm.loss_percent_failed));

        // The worth of beginning the next month with so many steps gained.
        let mut later = [f64::NEG_INFINITY; MOST_STEPS];
        let (mut is_storm, mut at_once) = (false, 0.0);
        for month in (arrival.month..MONTHS).rev() {
            let taken = gain + purse.finish(month, counts);
            let unfinished = later.map(|later| {
                let risked = (1.0 - arrival.peril) * (purse.keep(month) + later) + arrival.peril * purse.rout(month);
                risked.max(purse.dismiss(month))
            });
            let after = |steps: usize| if steps >= walls { taken } else { unfinished[steps] };
            for steps in (begun..walls.min(begun + 2 * (month - arrival.month) + 1)).rev() {
                let siege: f64 = gains.iter().zip(steps..).map(|(chance, steps)| chance * after(steps)).sum();
                let storm = storms[steps] * (taken + bloody_win) + (1.0 - storms[steps]) * (after(steps) + bloody_loss);
                is_storm = storms[steps] > 0.0 && storm > siege;
                later[steps] = if is_storm { storm } else { siege };
            }
            at_once = if is_storm { storms[begun] } else { gains.iter().skip(walls - begun).sum() };
        }

        let saved = if counts { -purse.keep(arrival.month) } else { 0.0 };
        Plan {
            errand: Errand::Take(fortress),
            area: board.map()[fortress].area,
            month: arrival.month,
            worth: arrival.journey(purse) + later[begun],
            windfall: at_once * (gain + saved) + if is_storm { bloody_loss } else { 0.0 },
            deed: if is_storm {
                Order::Storm { army: army.id, fortress }
            } else {
                Order::Besiege { army: army.id, fortress }
            },
        }
    }
}
