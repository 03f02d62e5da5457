//! A strike with no re-rolls, counted face by face instead of throw by throw.
//!
//! Going down from the highest face, every armour die already placed stops any score still to come. So all that
//! matters is how many attack dice and armour dice have been placed, and how many scores have been stopped.

use super::throws::CHOOSE;
use super::wounds::Ways;
use crate::combat::strike::Strike;

/// B16, B17: the ways to make each number of wounds, out of (attack sides x armour sides) to the power of the dice.
pub(super) fn ways(strike: Strike) -> Ways {
    let dice = usize::from(strike.dice);
    let (attack, armour) = (strike.attack.sides(), strike.armour.sides());
    let highest = attack.min(armour);

    let mut placed = Placed::new(dice, armour - highest + 1);
    for _face in 2..=highest {
        placed.place_attack_face();
        placed.place_armour_face();
    }

    let mut ways = Ways::default();
    for contested in 0..=dice {
        let others = dice - contested;
        // Armour dice that are never rolled still count toward the common total.
        let chosen = u128::from(CHOOSE[dice][contested]) * u128::from(armour).pow(others as u32);
        for outright in 0..=others {
            let rest =
                chosen * u128::from(CHOOSE[others][outright]) * u128::from(attack - highest).pow(outright as u32);
            for stopped in 0..=contested {
                ways[outright + contested - stopped] += rest * placed.ways[placed.row(contested, contested) + stopped];
            }
        }
    }
    ways
}

/// The ways to give faces to so many armour dice and so many attack dice, by the number of scores stopped.
struct Placed {
    dice: usize,
    ways: Vec<u128>,
}

impl Placed {
    /// Starts with the armour dice that show one of the `faces` that stop everything.
    fn new(dice: usize, faces: u8) -> Placed {
        let mut placed = Placed { dice, ways: vec![0; (dice + 1).pow(3)] };
        for armour in 0..=dice {
            let row = placed.row(armour, 0);
            placed.ways[row] = u128::from(faces).pow(armour as u32);
        }
        placed
    }

    fn row(&self, armour: usize, attack: usize) -> usize {
        (armour * (self.dice + 1) + attack) * (self.dice + 1)
    }

    fn place_armour_face(&mut self) {
        for armour in pascal(self.dice) {
            for attack in 0..=self.dice {
                self.add(self.row(armour - 1, attack), self.row(armour, attack), attack.min(armour - 1) + 1);
            }
        }
    }

    fn place_attack_face(&mut self) {
        for attack in pascal(self.dice) {
            for armour in 0..=self.dice {
                let (from, to) = (self.row(armour, attack - 1), self.row(armour, attack));
                // The new score is stopped unless every armour die is in use.
                self.add(from, to + 1, attack.min(armour));
                if armour < attack {
                    self.ways[to + armour] += self.ways[from + armour];
                }
            }
        }
    }

    fn add(&mut self, from: usize, to: usize, count: usize) {
        let (earlier, later) = self.ways.split_at_mut(to);
        for (sum, ways) in later[..count].iter_mut().zip(&earlier[from..from + count]) {
            *sum += ways;
        }
    }
}

/// The order in which adding each row to the next builds Pascal's triangle, which counts the choices of dice for a face.
fn pascal(dice: usize) -> impl Iterator<Item = usize> {
    (1..=dice).flat_map(move |pass| (pass..=dice).rev())
}
