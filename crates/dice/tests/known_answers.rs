//! Saved games are verified against these dice, so no upgrade of a library may change them. The answers were worked out
//! by a separate implementation of the method in `docs/dice.md`.

use michaelmas_dice::{Die, Seed};

fn seed() -> Seed {
    Seed::from_number(1066)
}

#[test]
fn a_number_gives_its_known_seed_commitment_and_keys() {
    assert_eq!(seed().to_string(), "05d3ffd21f06944e1671860129335f83db8615e1fcba0b6bbaa121357ce9512d");
    assert_eq!(seed().commitment().to_string(), "306d8aa184cbc0a2a0cc0eeb2605eb71f0d8fcecb41b9e11458cbf192fdcc831");
    assert_eq!(seed().bots_key(), 0xc653_d43a_51fe_bd59);
    assert_eq!(seed().layout_key(), 0x3513_b72e_8154_86cd);
}

#[test]
fn throws_give_their_known_scores() {
    assert_eq!(seed().throw(0, Die::D4, 8)[..], [1, 2, 4, 1, 3, 4, 2, 4]);
    assert_eq!(seed().throw(1, Die::D6, 8)[..], [3, 2, 3, 1, 4, 3, 1, 6]);
    assert_eq!(seed().throw(2, Die::D8, 8)[..], [2, 6, 8, 4, 8, 4, 7, 3]);
    assert_eq!(seed().throw(3, Die::D10, 8)[..], [5, 3, 7, 9, 8, 4, 8, 2]);
    assert_eq!(seed().throw(5000000000, Die::D12, 16)[..], [3, 10, 10, 11, 11, 7, 12, 7, 12, 4, 2, 3, 3, 1, 11, 9]);
}

#[test]
fn draws_give_their_known_picks() {
    assert_eq!(seed().draw(4, 5, 5), [2, 4, 1, 3, 0]);
    assert_eq!(seed().draw(5, 40, 20), [4, 12, 17, 30, 5, 21, 6, 26, 32, 16, 7, 28, 0, 29, 33, 37, 35, 36, 3, 38]);
    assert_eq!(seed().draw(6, u16::MAX, 1), [54310]);
}

#[test]
fn a_stir_gives_its_known_scores() {
    assert_eq!(seed().stirred(b"heads").throw(1, Die::D6, 8)[..], [4, 1, 3, 6, 3, 3, 4, 6]);
}
