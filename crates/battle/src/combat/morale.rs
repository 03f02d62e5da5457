//! Who loses a fight, and whether they stand.

use michaelmas_dice::Die;

use crate::combat::strength;

/// B24: the side that lost and by how much, from the wounds that each side took. On a draw nobody tests.
pub fn loser(wounds_taken: [u8; 2]) -> Option<(usize, u8)> {
    strength::ahead(wounds_taken)
}

/// B24: whether a unit that lost by `margin` and threw `score` breaks. `zero_holds` is the option `morale-zero-holds`.
pub fn breaks(score: u8, margin: u8, zero_holds: bool) -> bool {
    if zero_holds { score < margin } else { score <= margin }
}

/// B24: how many faces of its morale die would break a unit.
pub fn breaking_faces(morale: Die, margin: u8, zero_holds: bool) -> u8 {
    (1..=morale.sides()).filter(|&score| breaks(score, margin, zero_holds)).count() as u8
}

/// B30: the loss in bases at which an army breaks.
pub fn army_breaks_at(starting_bases: u16, break_percent: u8) -> u16 {
    (u32::from(starting_bases) * u32::from(break_percent) / 100 + 1) as u16
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn b24_the_side_that_took_more_wounds_loses_and_a_draw_tests_nobody() {
        assert_eq!([[0, 3], [2, 1], [2, 2]].map(loser), [Some((1, 3)), Some((0, 1)), None]);
    }

    #[test]
    fn b24_a_unit_breaks_at_zero_or_less_unless_zero_holds() {
        assert_eq!([2, 3, 4].map(|score| breaks(score, 3, false)), [true, true, false]);
        assert_eq!([2, 3, 4].map(|score| breaks(score, 3, true)), [true, false, false]);
        assert_eq!(breaking_faces(Die::D4, 6, true), 4);
    }
}
