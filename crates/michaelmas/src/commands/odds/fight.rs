//! `michaelmas odds fight`

use michaelmas_battle::content::Options;
use michaelmas_battle::odds::{FightOdds, FightRequest, FightSideOdds, FinishOdds, MeleeSide};
use michaelmas_game::wording::{counted, listed, thousands};
use miette::Result;

use super::chart::{self, percent};
use super::refused;
use super::unit::{self, Books};
use crate::output::{self, columns, row};

/// A whole round of a fight, with the best split of the re-rolls
#[derive(clap::Args)]
#[command(after_help = format!(
    "{}\nJoin the units of one side with +. A fight of more than two units is sampled.\n\nExample:\n  \
     michaelmas odds fight \"3 Norman Knights, noble, charged\" \"4 Greater Fyrd\" --to-finish",
    unit::HELP
))]
pub(super) struct Args {
    /// One side's unit or units
    first: String,
    /// The other side's
    second: String,
    /// Go on, round by round, until one side breaks or is destroyed
    #[arg(long)]
    to_finish: bool,
    /// An optional rule: full or morale-zero-holds. May be repeated
    #[arg(long = "option", value_name = "NAME", value_delimiter = ',')]
    options: Vec<String>,
    #[command(flatten)]
    books: Books,
}

impl Args {
    pub(super) fn run(&self, as_json: bool) -> Result<()> {
        let Options { morale_zero_holds, full } = Options::read(&self.options).map_err(refused)?;
        let types = self.books.types()?;
        let mut sides = [types.side(&self.first)?, types.side(&self.second)?];
        tell_apart(&mut sides);
        let request = FightRequest { sides, to_finish: self.to_finish, morale_zero_holds, full, rules: None };
        let odds = request.odds(&self.books.rules()?).map_err(refused)?;
        if as_json { output::json(&odds) } else { output::say(Page::of(&odds).text()) }
    }
}

/// Numbers the units that share a name.
fn tell_apart(sides: &mut [MeleeSide; 2]) {
    let names: Vec<_> = sides.iter().flat_map(|side| &side.units).map(|unit| unit.name.clone()).collect();
    for (place, unit) in sides.iter_mut().flat_map(|side| &mut side.units).enumerate() {
        let alike = |among: &[String]| among.iter().filter(|&name| *name == unit.name).count();
        if alike(&names) > 1 {
            unit.name = format!("{} {}", unit.name, alike(&names[..=place]));
        }
    }
}

struct Page<'a> {
    odds: &'a FightOdds,
    names: [String; 2],
}

impl Page<'_> {
    fn of(odds: &FightOdds) -> Page<'_> {
        Page { odds, names: odds.sides.each_ref().map(|side| listed(side.units.iter().map(|unit| &unit.name))) }
    }

    fn text(&self) -> String {
        let Page { odds, names } = self;
        let mut parts = vec![self.side(0), self.side(1), self.splits()];
        parts.push(chart::outcomes([
            (format!("{} win the round", names[0]), odds.sides[0].wins.value),
            ("Drawn".into(), odds.draw.value),
            (format!("{} win the round", names[1]), odds.sides[1].wins.value),
        ]));
        for (name, side) in names.iter().zip(&odds.sides) {
            parts.push(format!("Dealt by the {name}\n{}", chart::spread("Wounds", &side.wounds_dealt)));
        }
        parts.push(losses(&odds.sides));
        parts.extend(shock(&odds.sides));
        parts.extend(odds.finish.as_ref().map(|finish| self.finish(finish)));
        parts.extend(odds.sampled.map(|sample| {
            let (fights, margin) = (thousands(sample.fights), sample.margin * 100.0);
            format!("Sampled from {fights} fights: a chance is within {margin:.1} points of the truth 19 times in 20.")
        }));
        parts.join("\n\n")
    }

    fn side(&self, side: usize) -> String {
        let (ours, theirs) = (&self.odds.sides[side], &self.odds.sides[1 - side]);
        let lines: Vec<_> = ours.lines.iter().map(|line| format!("{} {}", line.label, line.value)).collect();
        let mut text = format!("{}: fight strength {} ({})", self.names[side], ours.strength, lines.join(", "));
        for aimed in &ours.strikes {
            let (unit, target) = (&ours.units[usize::from(aimed.unit)], &theirs.units[usize::from(aimed.target)]);
            let (dice, attack, armour) = (aimed.strike.dice, aimed.strike.attack, aimed.strike.armour);
            text += &format!("\n  {} strike {dice}{attack} at the {}, against {armour} armour", unit.name, target.name);
        }
        text
    }

    fn splits(&self) -> String {
        let Some(stronger) = self.odds.stronger else {
            return "The sides are equal, and neither has a re-roll.".into();
        };
        let mut rows = vec![row!["On attack", "On armour", "Wounds dealt", "Wounds taken"]];
        for odds in &self.odds.splits {
            let best = if odds.split == self.odds.best_split { "best" } else { "" };
            let (dealt, taken) = (format!("{:.3}", odds.dealt), format!("{:.3}", odds.taken));
            rows.push(row![odds.split.attack, odds.split.armour, dealt, taken, best]);
        }
        let rerolls = counted(self.odds.rerolls, "re-roll");
        format!("The {} have {rerolls}\n{}", self.names[usize::from(stronger)], columns(&rows))
    }

    fn finish(&self, finish: &FinishOdds) -> String {
        let [first, second] = self.names.each_ref().map(|name| format!("{name} have won"));
        let mut rows = vec![row!["After round", first, second, "No winner", "Still fighting"]];
        for (round, number) in finish.rounds.iter().zip(1..) {
            let chances: Vec<_> =
                round.has_won.iter().chain([&round.no_winner, &round.goes_on]).map(|it| it.value).collect();
            rows.push([number.to_string()].into_iter().chain(chart::percents(&chances)).collect());
            // The rounds that are left would all read alike.
            if round.goes_on.value < 0.0005 {
                break;
            }
        }
        let outcome = finish.rounds.last().into_iter().flat_map(|last| {
            let wins = [0, 1].map(|side| {
                let (name, lost) = (&self.names[side], last.bases_lost[side].value);
                (format!("{name} win (mean bases lost: {lost:.2})"), last.has_won[side].value)
            });
            let rest =
                [("No winner".to_owned(), last.no_winner.value), ("Still fighting".to_owned(), last.goes_on.value)];
            wins.into_iter().chain(rest.into_iter().filter(|&(_, chance)| chance > 0.0))
        });
        format!("To the finish\n{}\n\n{}", columns(&rows), chart::outcomes(outcome))
    }
}

/// B32, if anybody could have to test.
fn shock(sides: &[FightSideOdds; 2]) -> Option<String> {
    let mut rows = vec![row!["Shock", "Test nerve", "Break by it"]];
    for unit in sides.iter().flat_map(|side| &side.units) {
        rows.extend(unit.nerve.iter().map(|it| row![unit.name, percent(it.tests.value), percent(it.breaks.value)]));
    }
    (rows.len() > 1).then(|| columns(&rows) + "\nA unit that breaks with an enemy on its flank or rear is lost (B32).")
}

fn losses(sides: &[FightSideOdds; 2]) -> String {
    let units = || sides.iter().flat_map(|side| &side.units);
    let most = units().map(|unit| unit.bases_lost.chances.len()).max().unwrap_or(0);
    let mut heads = row!["In this round", "Break", "Destroyed", "Leader lost"];
    heads.extend((0..most).map(|lost| format!("Lose {}", counted(lost as u8, "base"))));
    let mut rows = vec![heads];
    for unit in units() {
        let leader = unit.leader_lost.as_ref().map_or(String::new(), |lost| percent(lost.value));
        let mut cells = row![unit.name, percent(unit.breaks.value), percent(unit.destroyed.value), leader];
        cells.extend(
            (0..most).map(|lost| percent(unit.bases_lost.chances.get(lost).map_or(0.0, |chance| chance.value))),
        );
        rows.push(cells);
    }
    columns(&rows)
}
