//! C21, C22: when to besiege, when to storm and when to give up.

use michaelmas_campaign::rules::siege;
use michaelmas_campaign::{Army, Board, FortressId, FortressKind, Order, rolls};

use super::Weight;
use super::errand::{Arrival, Errand, Outlook, Plan};
use super::upkeep::{MONTHS, Upkeep};

/// Of the most walls that the rules allow.
const MOST_STEPS: usize = 12;
/// What a man who dies in a storm is missed for.
const MAN: f64 = 8.0;
/// For the risk to its commanders.
const BREACH: f64 = 1000.0;

/// One army's chances against walls.
pub(super) struct SiegeOdds {
    /// Of gaining no step, one and two in a month.
    gains: [f64; 3],
    /// Of a storm, for each kind of fortress and number of steps gained.
    storms: [[f64; MOST_STEPS]; FortressKind::ALL.len()],
}

impl SiegeOdds {
    pub(super) fn of(board: &Board, army: &Army) -> SiegeOdds {
        let (rules, mut gains) = (board.rules(), [0.0; 3]);
        for score in 1..=6 {
            gains[usize::from(rolls::siege_month(rules, army.troops, score).0)] += 1.0 / 6.0;
        }
        let storms = FortressKind::ALL.map(|kind| {
            let (defences, mut chances) = (rules.defences(kind), [0.0; MOST_STEPS]);
            let steps = (0..defences.walls).filter(|_| !board[army.house()].demoralised);
            let attempts =
                steps.map_while(|steps| rolls::storm(rules, army.troops, defences.garrison, defences.walls, steps));
            chances.iter_mut().zip(attempts).for_each(|(chance, attempt)| *chance = attempt.chance().value());
            chances
        });
        SiegeOdds { gains, storms }
    }
}

impl Outlook<'_> {
    /// Works back from November, choosing in each month the best of siege, storm and going home.
    pub(super) fn take(
        &self,
        upkeep: &Upkeep,
        odds: &SiegeOdds,
        fortress: FortressId,
        gain: f64,
        arrival: Arrival,
    ) -> Plan {
        let (board, army) = (self.appraisal.board, self.army);
        let (rules, defences, place) = (board.rules(), board.defences(fortress), &board.map()[fortress]);
        let walls = usize::from(defences.walls).min(MOST_STEPS);
        let counts = siege::taking_counts(board, army, fortress);
        let begun = army.siege.filter(|siege| siege.fortress == fortress).map_or(0, |siege| usize::from(siege.steps));
        let begun = begun.min(walls - 1);
        let ([none, one, two], storms) = (odds.gains, &odds.storms[place.kind as usize]);
        let man = self.appraisal.temper[Weight::Blood] * MAN;
        let blood = |percent: u32| -man * f64::from(defences.garrison) * f64::from(percent) / 100.0 - BREACH;
        let (bloody_win, bloody_loss) = (blood(rules.storm.loss_percent_won), blood(rules.storm.loss_percent_failed));

        // For each number of steps gained: the worth of beginning the next month so, and of ending this one so.
        let (mut later, mut after) = ([f64::NEG_INFINITY; MOST_STEPS], [0.0; MOST_STEPS + 2]);
        let mut is_storm = false;
        for month in (arrival.month..MONTHS).rev() {
            let taken = gain + upkeep.finish(month, counts);
            let (keep, dismiss, routed) =
                (upkeep.keep(month), upkeep.dismiss(month), arrival.peril * upkeep.rout(month));
            (after[walls], after[walls + 1]) = (taken, taken);
            for steps in (begun..walls).rev() {
                after[steps] = ((1.0 - arrival.peril) * (keep + later[steps]) + routed).max(dismiss);
                let siege = none * after[steps] + one * after[steps + 1] + two * after[steps + 2];
                let storm = storms[steps] * (taken + bloody_win) + (1.0 - storms[steps]) * (after[steps] + bloody_loss);
                is_storm = storms[steps] > 0.0 && storm > siege;
                later[steps] = if is_storm { storm } else { siege };
            }
        }

        let prize = gain - if counts { upkeep.keep(arrival.month) } else { 0.0 };
        let (deed, windfall) = if is_storm {
            (Order::Storm { army: army.id, fortress }, storms[begun] * prize + bloody_loss)
        } else {
            (Order::Besiege { army: army.id, fortress }, odds.gains.iter().skip(walls - begun).sum::<f64>() * prize)
        };
        let worth = arrival.journey(upkeep) + later[begun];
        Plan { errand: Errand::Take(fortress), area: place.area, month: arrival.month, worth, windfall, deed }
    }
}
