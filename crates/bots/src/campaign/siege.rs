//! C21, C22: when to besiege, when to storm and when to give up.

use michaelmas_campaign::rules::{Defences, conquest, siege};
use michaelmas_campaign::{Army, Board, FortressId, FortressKind, Month, Order, rolls};

use super::Weight;
use super::appraisal::VICTORY;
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
        SiegeOdds { gains, storms: FortressKind::ALL.map(|kind| storms(board, army, rules.defences(kind))) }
    }
}

/// The chance of a storm after each number of steps.
fn storms(board: &Board, army: &Army, Defences { garrison, walls }: Defences) -> [f64; MOST_STEPS] {
    let (mut chances, edge) = ([0.0; MOST_STEPS], board.led(army.id).edge());
    let steps = (0..walls).filter(|_| !board[army.house()].demoralised);
    let attempts = steps.map_while(|steps| rolls::storm(board.rules(), army.troops, garrison, walls, steps));
    chances.iter_mut().zip(attempts).for_each(|(chance, attempt)| *chance = attempt.plus(edge).chance().value());
    chances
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
        let (errand, area) = (Errand::Take(fortress), place.area);
        let stall = self.stall(upkeep, fortress, arrival);
        if let Some(month) = army.siege.filter(|siege| siege.fortress == fortress).and_then(|siege| siege.terms) {
            let worth = upkeep.keep_until(month.index()) + gain + stall + upkeep.finish(month.index(), counts);
            return Plan { errand, area, month: MONTHS, worth, windfall: 0.0, deed: Order::End };
        }
        let [none, one, two] = odds.gains;
        let storms = if board.rules().defence.is_some() && board.armies.iter().any(|it| it.shelter == Some(fortress)) {
            &[0.0; MOST_STEPS]
        } else if defences == rules.defences(place.kind) {
            &odds.storms[place.kind as usize]
        } else {
            &storms(board, army, defences)
        };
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
        let worth = arrival.journey(upkeep) + later[begun] + stall;
        Plan { errand, area, month: arrival.month, worth, windfall, deed }
    }

    /// C40: of lying before the seat of a rival who might otherwise win, whether or not it falls.
    fn stall(&self, upkeep: &Upkeep, fortress: FortressId, arrival: Arrival) -> f64 {
        let rival = conquest::seated_at(self.appraisal.board, fortress);
        let Some(threat) = rival.map(|rival| self.appraisal.threats[rival.index()]) else { return 0.0 };
        let first = upkeep.now.max(Month::May.index());
        let is_in_time = threat.months_left.is_some_and(|months| arrival.month < first + usize::from(months));
        if is_in_time { self.appraisal.temper[Weight::Stalling] * VICTORY / 4.0 * (1.0 - arrival.peril) } else { 0.0 }
    }
}
