use std::ops::Range;

use michaelmas_battle::invasion::Invasion;
use michaelmas_battle::state::ids::{SIDES, enemy_of};
use michaelmas_battle::state::order::Order;
use michaelmas_battle::{Battle, Question};
use michaelmas_dice::BotRng;
use michaelmas_game::{Game, Side};

use super::{Chances, Doubt, Gain, Part, Reviewed};
use crate::advice::why_in_battle;
use crate::battle::Tactics;
use crate::chance;
use crate::marshal::battle::{are_alike, choose};
use crate::marshal::battle_trials::Trials;
use crate::marshal::dice::Future;
use crate::marshal::search::Gains;

/// For the search at each of the side's decisions, and the futures in which its choice is then first tried.
const WORK: u64 = 2000;
const GLANCE: u32 = 12;

impl Reviewed for Battle {
    const SIFTING: (usize, u32) = (12, 60);
    const MEASURING: (usize, u32) = (5, 300);

    fn chances(&self) -> Option<Chances> {
        let first = chance::battle::is_quiet(self).then(|| chance::battle::of(self.table(), SIDES[0]))?;
        Some(of_two(first))
    }

    fn when(&self) -> String {
        match self.table().round {
            0 => "Deployment".into(),
            round => format!("Round {round}, {}", self.setup().side(self.table().active).name),
        }
    }

    fn part(&self) -> Part {
        let is_of_dice = matches!(self.question(), Some((_, Question::Split { .. } | Question::Reroll { .. })));
        if is_of_dice { Part::Dice } else { Part::Choice }
    }

    fn usual_order(&self, _: Side, _: &mut BotRng) -> Order {
        self.question().map_or(Order::Pass, |(_, question)| Tactics::CAPTAIN.answer(self.table(), question))
    }

    fn doubt(&self, side: Side, given: &Order, rng: &mut BotRng) -> Option<Doubt<Order>> {
        // One step of a deployment, or the unit to roll next, says little by itself.
        let (_, question) = self.question()?;
        if question == Question::Deploy || question == Question::Command && !self.table().yet_to_roll().is_empty() {
            return None;
        }
        let view = self.view(Some(side));
        let course = Some(choose(&view, WORK, rng)).filter(|it| !are_alike(self.table(), &it.order, given))?;
        let guess = self.gain(side, given, &course.order, u32::MAX - GLANCE - 1..u32::MAX - 1).mean;
        Some(Doubt { why: why_in_battle(&view, &course), better: course.order, guess })
    }

    fn gain(&self, side: Side, given: &Order, better: &Order, futures: Range<u32>) -> Gain {
        let (trials, mut gains) = (Trials::in_chances(self, side), Gains::default());
        for future in futures {
            let [better, given] = [better, given].map(|order| trials.of(&order.clone().into(), Future::new(0, future)));
            gains.add(better, given);
        }
        gains.measured()
    }
}

fn of_two(first: f64) -> Chances {
    std::array::from_fn(|side| [first, 1.0 - first].get(side).copied().unwrap_or(0.0))
}

/// A side's chance in the invasion if it wins the battle on the table, and if it loses. Later battles are taken as even.
fn stakes(invasion: &Invasion, side: Side) -> [f64; 2] {
    let stages = &invasion.setup().battles;
    let mut evens = vec![0.0; stages.len()];
    let after = |evens: &[f64], next: [Option<u8>; 2]| {
        [side, enemy_of(side)]
            .map(|winner| next[winner.index()].map_or(f64::from(winner == side), |next| evens[usize::from(next)]))
    };
    for (place, stage) in stages.iter().enumerate().rev() {
        evens[place] = after(&evens, stage.next).iter().sum::<f64>() / 2.0;
    }
    after(&evens, invasion.stage().next)
}

impl Reviewed for Invasion {
    const SIFTING: (usize, u32) = Battle::SIFTING;
    const MEASURING: (usize, u32) = Battle::MEASURING;

    fn chances(&self) -> Option<Chances> {
        if let Some(outcome) = self.outcome() {
            return Some(of_two(f64::from(outcome.winner == Some(SIDES[0]))));
        }
        let ([won, lost], wins) = (stakes(self, SIDES[0]), self.battle().chances()?[0]);
        Some(of_two(lost + wins * (won - lost)))
    }

    fn when(&self) -> String {
        format!("{}: {}", self.battle().setup().name, self.battle().when())
    }

    fn part(&self) -> Part {
        self.battle().part()
    }

    fn usual_order(&self, side: Side, rng: &mut BotRng) -> Order {
        self.battle().usual_order(side, rng)
    }

    fn doubt(&self, side: Side, given: &Order, rng: &mut BotRng) -> Option<Doubt<Order>> {
        let [won, lost] = stakes(self, side);
        self.battle().doubt(side, given, rng).map(|doubt| Doubt { guess: doubt.guess * (won - lost), ..doubt })
    }

    fn gain(&self, side: Side, given: &Order, better: &Order, futures: Range<u32>) -> Gain {
        let ([won, lost], gain) = (stakes(self, side), self.battle().gain(side, given, better, futures));
        Gain { mean: gain.mean * (won - lost), error: gain.error * (won - lost) }
    }
}
