//! The attacker's side of a strike: the best dice to re-roll from every throw.
//!
//! A higher attack score is not always better, since a kept score gives the defender another die. So every choice of
//! dice is weighed.

use std::sync::OnceLock;

use arrayvec::ArrayVec;
use michaelmas_dice::Die;

use super::armour::Defence;
use super::place_of;
use super::throws::{self, Kinds, MOST, Throws};
use super::wounds::Ways;
use crate::combat::strike::Strike;

/// Some dice of a throw to throw again.
#[derive(Clone, Copy, Default)]
struct Choice {
    /// Bit 0 is the lowest die.
    again: u8,
    /// The number of the throw that is left.
    kept: u16,
}

/// The best play for one strike of up to six dice, against a defender with so many re-rolls.
pub(super) struct Plan {
    strike: Strike,
    armour_rerolls: u8,
    /// The faces of each kind: every score is a kind, but all that wound outright are one.
    faces: ArrayVec<u32, 12>,
    throws: &'static Throws,
    /// The mean wounds on keeping some dice and throwing the rest, times [`Plan::scale`].
    means: Vec<u128>,
    /// For each full throw, the best way to re-roll no dice, exactly one, exactly two, and so on.
    choices: Vec<[Choice; MOST + 1]>,
}

impl Plan {
    pub(super) fn of(strike: Strike, armour_rerolls: u8) -> &'static Plan {
        const COUNT: usize = Die::ALL.len() * Die::ALL.len() * (MOST + 1) * (MOST + 1);
        static TABLES: [OnceLock<Box<Plan>>; COUNT] = [const { OnceLock::new() }; COUNT];
        let armour_rerolls = armour_rerolls.min(strike.dice);
        let pair = place_of(strike.attack) * Die::ALL.len() + place_of(strike.armour);
        let place = (pair * (MOST + 1) + usize::from(strike.dice)) * (MOST + 1) + usize::from(armour_rerolls);
        TABLES[place].get_or_init(|| Box::new(Plan::new(strike, armour_rerolls)))
    }

    fn new(strike: Strike, armour_rerolls: u8) -> Plan {
        let (attack, armour, dice) = (strike.attack.sides(), strike.armour.sides(), usize::from(strike.dice));
        let outright = (attack > armour).then(|| u32::from(attack - armour));
        let faces: ArrayVec<u32, 12> = (0..attack.min(armour)).map(|_| 1).chain(outright).collect();
        let throws = Throws::of(faces.len());
        let mut plan = Plan { strike, armour_rerolls, faces, throws, means: Vec::new(), choices: Vec::new() };

        let attack_scale = u128::from(attack).pow(strike.dice.into());
        let mean = |throw| plan.wounds(throw).map(|(wounds, ways)| wounds as u128 * ways).sum::<u128>() * attack_scale;
        let mut means = vec![0; throws.with(dice).start];
        means.extend(throws.with(dice).map(mean));
        throws.average(dice, &plan.wide_faces(), &mut means);
        plan.means = means;

        let order = choices_in_order(dice);
        plan.choices = throws.with(dice).map(|throw| plan.weigh(throws.dice(throw), &order)).collect();
        plan
    }

    pub(super) fn scale(&self) -> u128 {
        let armour = u128::from(self.strike.armour.sides());
        (u128::from(self.strike.attack.sides()) * armour * armour).pow(self.strike.dice.into())
    }

    /// The best dice to re-roll of `scores` (in rising order; bit 0 is the lowest) if none are, if one is, if two are,
    /// and so on, each with its mean wounds times [`Plan::scale`].
    pub(super) fn choices(&self, scores: &[u8]) -> impl Iterator<Item = (u8, u128)> {
        let kinds = self.faces.len();
        let throw = throws::number(kinds, scores.iter().map(|&score| (score - 1).min(kinds as u8 - 1)));
        let choices = &self.choices[throw - self.throws.with(scores.len()).start][..=scores.len()];
        choices.iter().map(|choice| (choice.again, self.means[usize::from(choice.kept)]))
    }

    /// B22: the ways to make each number of wounds with the best use of `rerolls`, out of (attack sides x armour sides)
    /// to the power of twice the dice.
    pub(super) fn ways(&self, rerolls: u8) -> Ways {
        let dice = usize::from(self.strike.dice);
        let full = self.throws.with(dice);
        let mean = |choice: &Choice| self.means[usize::from(choice.kept)];

        let mut kept_ways = vec![0; full.end];
        for (ways, choices) in self.throws.ways(dice, &self.faces).zip(&self.choices) {
            let allowed = &choices[1..=usize::from(rerolls).min(dice)];
            let best = allowed.iter().fold(&choices[0], |best, next| if mean(next) > mean(best) { next } else { best });
            let unthrown = u64::from(self.strike.attack.sides()).pow(dice as u32 - best.again.count_ones());
            kept_ways[usize::from(best.kept)] += u128::from(u64::from(ways) * unthrown);
        }
        self.throws.complete(dice, &self.wide_faces(), &mut kept_ways);

        let mut ways = Ways::default();
        for throw in full {
            for (wounds, armour_ways) in self.wounds(throw) {
                ways[wounds] += kept_ways[throw] * armour_ways;
            }
        }
        ways
    }

    /// Each number of wounds that a final throw can make, with its ways out of the armour's sides to twice the dice.
    fn wounds(&self, throw: usize) -> impl Iterator<Item = (usize, u128)> + use<> {
        let armour = self.strike.armour;
        let scores = self.throws.dice(throw).iter().map(|kind| kind + 1);
        let outright = scores.clone().filter(|&score| score > armour.sides()).count();
        let contested: Kinds = scores.filter(|score| (2..=armour.sides()).contains(score)).collect();
        let unrolled = u64::from(armour.sides()).pow(2 * (u32::from(self.strike.dice) - contested.len() as u32));
        let ways = &Defence::against(&contested, armour).ways(self.armour_rerolls)[..=contested.len()];
        ways.iter().enumerate().map(move |(through, ways)| (outright + through, u128::from(ways * unrolled)))
    }

    fn weigh(&self, throw: &Kinds, order: &[u8]) -> [Choice; MOST + 1] {
        // Among equal dice the first is taken first, so any other choice among them is one already weighed.
        let repeats = (1..throw.len()).fold(0, |bits, die| bits | u8::from(throw[die] == throw[die - 1]) << die);
        let all = (1 << throw.len()) - 1;
        // The throw that each set of its dice makes, from that of the set without its highest.
        let mut numbers = [0; 1 << MOST];
        for (die, &kind) in throw.iter().enumerate() {
            (0..1 << die).for_each(|set| numbers[1 << die | set] = self.throws.with_one_more(numbers[set], kind));
        }
        let mut best = [None; MOST + 1];
        for &again in order.iter().filter(|&&again| again & repeats & !(again << 1) == 0) {
            let kept = numbers[usize::from(all & !again)];
            let best: &mut Option<Choice> = &mut best[again.count_ones() as usize];
            if best.is_none_or(|best| self.means[kept] > self.means[usize::from(best.kept)]) {
                *best = Some(Choice { again, kept: kept as u16 });
            }
        }
        best.map(Option::unwrap_or_default)
    }

    fn wide_faces(&self) -> Vec<u128> {
        self.faces.iter().map(|&faces| faces.into()).collect()
    }
}

/// The places of the set bits, lowest first.
pub(super) fn dice_of(mut bits: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let die = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        die
    })
}

/// Every choice among `dice` dice, those with the lowest scores first, which is how ties are broken.
fn choices_in_order(dice: usize) -> Vec<u8> {
    let mut order: Vec<u8> = (0..1 << dice).collect();
    order.sort_unstable_by_key(|again| !again.reverse_bits());
    order
}
