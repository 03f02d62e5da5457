//! Lengths, angles and places as people type them.

use michaelmas_game::near::quoted;
use michaelmas_game::{Refusal, Words};

use crate::geometry::{Facing, Inches, Place, Point};

/// The names of each measure, and how many of it make an inch.
const MEASURES: [(&[&str], f64); 3] = [
    (&["\"", "”", "″", "''", "in", "inch", "inches"], 1.0),
    (&["cm", "centimetres", "centimeters"], 2.54),
    (&["mm"], 25.4),
];

/// In inches, unless a measure follows the number.
pub(super) fn length(words: &mut Words<'_>, what: &str) -> Result<Inches, Refusal> {
    let word = words.word(what)?;
    let bare = word.trim_matches(['(', ')']).trim_start_matches('"');
    let mut names = MEASURES.iter().flat_map(|&(names, per_inch)| names.iter().map(move |&name| (name, per_inch)));
    let joined = names.clone().find_map(|(name, per_inch)| Some((bare.strip_suffix(name)?, per_inch)));
    let apart = || names.find(|(name, _)| words.accept(name)).map(|(_, per_inch)| (bare, per_inch));
    let (number, per_inch) = joined.or_else(apart).unwrap_or((bare, 1.0));
    let length = number.trim_end_matches(')').parse::<f64>().ok().and_then(|it| Inches::try_from(it / per_inch).ok());
    length.ok_or_else(|| Refusal::new(format!("{} is not a number of inches, for {what}", quoted(&word))))
}

pub(super) fn degrees(words: &mut Words<'_>, what: &str) -> Result<i16, Refusal> {
    let word = words.word(what)?;
    skip(words, &["degrees", "°"]);
    let refusal = || Refusal::new(format!("{} is not a whole number of degrees up to 360, for {what}", quoted(&word)));
    word.trim_end_matches('°').parse().ok().filter(|degrees| (-360..=360).contains(degrees)).ok_or_else(refusal)
}

pub(super) fn facing(words: &mut Words<'_>) -> Result<Facing, Refusal> {
    skip(words, &["facing"]);
    let named = [("up", Facing::UP), ("right", Facing::RIGHT), ("down", Facing::DOWN), ("left", Facing::LEFT)];
    match named.into_iter().find(|(word, _)| words.accept(word)) {
        Some((_, facing)) => Ok(facing),
        None => degrees(words, "the facing").map(|degrees| Facing::new(degrees.into())),
    }
}

pub(super) fn point(words: &mut Words<'_>) -> Result<Point, Refusal> {
    skip(words, &["to", "at"]);
    Ok(Point::new(length(words, "x")?, length(words, "y")?))
}

/// With no facing given, it keeps `own`.
pub(super) fn place(words: &mut Words<'_>, own: Facing) -> Result<Place, Refusal> {
    Ok(Place::new(point(words)?, if words.is_empty() { own } else { facing(words)? }))
}

/// Passes over one word that adds nothing.
pub(super) fn skip(words: &mut Words<'_>, fillers: &[&str]) {
    fillers.iter().any(|filler| words.accept(filler));
}

/// The line with a point for each comma between two digits, if it has any.
pub(super) fn with_decimal_points(line: &str) -> Option<String> {
    let is_digit = |at: usize| line.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
    let is_decimal = |at: usize| at > 0 && is_digit(at - 1) && is_digit(at + 1);
    let pointed: String =
        line.char_indices().map(|(at, it)| if it == ',' && is_decimal(at) { '.' } else { it }).collect();
    (pointed != line).then_some(pointed)
}
