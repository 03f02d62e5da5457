//! Chances as percentages and bars.

use michaelmas_battle::odds::OddsSpread;

use crate::output::{columns, row};

/// The length of the bar of a certainty.
const WIDTH: f64 = 40.0;

/// To a tenth of a percent, but never 0% for what can happen, nor 100% for what can fail.
pub(super) fn percent(chance: f64) -> String {
    match chance {
        ..=0.0 => "0%".into(),
        ..0.0005 => "<0.1%".into(),
        1.0.. => "100%".into(),
        0.9995.. => ">99.9%".into(),
        _ => format!("{:.1}%", chance * 100.0),
    }
}

/// Chances that make up a certainty, rounded so that they still do: the tenths left over go to those nearest the next.
pub(super) fn percents(chances: &[f64]) -> Vec<String> {
    let mut tenths: Vec<_> = chances.iter().map(|chance| (chance * 1000.0).floor()).collect();
    let remainder = |&place: &usize| (chances[place] * 1000.0).fract();
    let mut places: Vec<_> = (0..chances.len()).collect();
    places.sort_by(|one, other| remainder(other).total_cmp(&remainder(one)));
    for place in places.into_iter().take((1000.0 - tenths.iter().sum::<f64>()) as usize) {
        tenths[place] += 1.0;
    }
    let written = |(tenths, &chance): (f64, &f64)| {
        percent(if (1.0..1000.0).contains(&tenths) { tenths / 1000.0 } else { chance })
    };
    tenths.into_iter().zip(chances).map(written).collect()
}

pub(super) fn bar(chance: f64) -> String {
    const PARTS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (chance.clamp(0.0, 1.0) * WIDTH * 8.0).round() as usize;
    "█".repeat(eighths / 8) + PARTS[eighths % 8]
}

/// One bar for each of the named chances, which make up a certainty.
pub(super) fn outcomes(rows: impl IntoIterator<Item = (String, f64)>) -> String {
    let (names, chances): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
    let figures = percents(&chances).into_iter().zip(&chances);
    columns(
        &names
            .into_iter()
            .zip(figures)
            .map(|(name, (figure, &chance))| row![name, figure, bar(chance)])
            .collect::<Vec<_>>(),
    )
}

/// One bar for each named chance.
pub(super) fn chances(rows: impl IntoIterator<Item = (String, f64)>) -> String {
    columns(&rows.into_iter().map(|(name, chance)| row![name, percent(chance), bar(chance)]).collect::<Vec<_>>())
}

/// The chance of each count, and of at least that count, under a heading.
pub(super) fn spread(heading: &str, spread: &OddsSpread) -> String {
    let mut rows = vec![row![heading, "Chance", "Or more"]];
    for (count, chance) in spread.chances.iter().enumerate() {
        let or_more = if count == 0 { 1.0 } else { spread.chances[count..].iter().map(|chance| chance.value).sum() };
        rows.push(row![count, percent(chance.value), percent(or_more), bar(chance.value)]);
    }
    format!("{}\nMean: {:.2}", columns(&rows), spread.mean.value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_impossible_is_nought_and_only_the_certain_a_hundred() {
        assert_eq!([0.0, 1e-9, 0.4861, 1.0 - 1e-9, 1.0].map(percent), ["0%", "<0.1%", "48.6%", ">99.9%", "100%"]);
    }

    #[test]
    fn outcomes_are_rounded_to_a_whole_hundred() {
        assert_eq!(percents(&[0.39444, 0.39443, 0.21113, 0.0]), ["39.5%", "39.4%", "21.1%", "0%"]);
        assert_eq!(percents(&[0.99999, 0.00001]), [">99.9%", "<0.1%"]);
    }
}
