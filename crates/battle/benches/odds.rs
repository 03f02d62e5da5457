//! The odds once their tables are built. A first call can be timed only in a fresh process: see `scripts/peers.py`.

use divan::{Bencher, black_box};
use michaelmas_battle::combat::strike::Strike;
use michaelmas_battle::odds::{self, FightRequest, MeleeFacts, MeleeSide, MeleeUnit};
use michaelmas_battle::state::numbers::Rules;
use michaelmas_battle::state::profile::{Arm, Grade, Profile, Rank};
use michaelmas_dice::Die::{D4, D6, D8};

const KNIGHTS: Strike = Strike { dice: 4, attack: D8, armour: D4 };
const FYRD: Strike = Strike { dice: 4, attack: D4, armour: D8 };

fn main() {
    divan::main();
}

/// Times `work` after one call has built the tables that it reads.
fn warm<T>(bencher: Bencher, work: impl Fn() -> T + Sync) {
    work();
    bencher.bench(&work);
}

#[divan::bench]
fn mean_wounds(bencher: Bencher) {
    warm(bencher, || odds::mean_wounds(black_box(KNIGHTS), black_box(2), 0));
}

#[divan::bench]
fn best_attack_reroll(bencher: Bencher) {
    warm(bencher, || odds::best_attack_reroll(black_box(KNIGHTS), black_box(&[1, 3, 4, 7]), 2, &[]));
}

#[divan::bench]
fn best_armour_reroll(bencher: Bencher) {
    warm(bencher, || odds::best_armour_reroll(black_box(FYRD), black_box(&[1, 3, 4, 4]), &[2, 5, 8], 2, &[]));
}

#[divan::bench]
fn best_split(bencher: Bencher) {
    warm(bencher, || odds::best_split(black_box(4), black_box(&[KNIGHTS]), black_box(&[FYRD])));
}

#[divan::bench]
fn round_in_floats(bencher: Bencher) {
    warm(bencher, || odds::clash(black_box(&[KNIGHTS]), black_box(&[FYRD]), black_box([5, 1])));
}

/// So many units of six bases a side, each with a Noble. One a side is exact, and more are sampled.
fn fight(bencher: Bencher, units: usize, to_finish: bool) {
    let side = |grade| {
        let (arm, missile, shields, feigns) = (Arm::Foot, None, true, false);
        let profile = Profile {
            attack: D6,
            armour: D6,
            morale: D8,
            discipline: D8,
            grade,
            arm,
            missile,
            shields,
            feigns,
            pikes: false,
        };
        let (leader, facts) = (Some(Rank::Noble), MeleeFacts::default());
        let unit = MeleeUnit { name: "spearmen".into(), profile, bases: 6, wounds: 0, leader, facts };
        MeleeSide { units: vec![unit; units], supports: 0 }
    };
    let request = FightRequest {
        sides: [Grade::Skilled, Grade::Trained].map(side),
        to_finish,
        morale_zero_holds: false,
        full: false,
        rules: None,
    };
    warm(bencher, || request.odds(&Rules::default()));
}

#[divan::bench(args = [1, 2], sample_count = 10)]
fn round(bencher: Bencher, units: usize) {
    fight(bencher, units, false);
}

#[divan::bench(args = [1, 2], sample_count = 3)]
fn to_the_finish(bencher: Bencher, units: usize) {
    fight(bencher, units, true);
}
