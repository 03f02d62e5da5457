//! A year in the voice of an annalist: a paragraph for war, one for what else the houses won, and one for their
//! dealings and the realm.

mod dealings;
mod gains;
mod pen;
mod realm;
mod war;

use std::cmp::Reverse;

use michaelmas_game::{Refusal, Verb, Words};

use self::pen::{Pen, nth};
use crate::show::chronicle::Annal;
use crate::show::chronicle::deeds::{Cause, Deed};
use crate::{Bargain, Board, ChronicleYear, Plot, Target};

/// It is answered from the log, which a view does not have.
pub const CHRONICLE_QUESTION: Verb = Verb::new("chronicle [YEAR]", "the story of a year that is over, or of them all");

pub(crate) fn year_name(board: &Board, year: u8) -> String {
    (u32::from(board.setup.first_year) + u32::from(year)).saturating_sub(1).to_string()
}

/// Its title and its paragraphs.
pub(crate) fn write(annal: &Annal<'_>, earlier: &[ChronicleYear]) -> (String, Vec<String>) {
    let mut pen = Pen::new(annal.board);
    let has_war = war::tell(&mut pen, annal);
    let war = has_war.then(|| pen.end_paragraph()).flatten();
    gains::tell(&mut pen, annal, has_war);
    let gains = pen.end_paragraph();
    dealings::tell(&mut pen, annal);
    realm::tell(&mut pen, annal);
    let paragraphs = [war, gains, pen.end_paragraph()].into_iter().flatten().collect();
    (title(&pen, annal, earlier), paragraphs)
}

/// A year is named for the weightiest deed that has been told, and numbered if an earlier one has that name.
fn title(pen: &Pen<'_>, annal: &Annal<'_>, earlier: &[ChronicleYear]) -> String {
    let board = annal.board;
    let name = |person| pen.has_named(person).then(|| board.person_name(person));
    let title = |deed: &Deed| match *deed {
        Deed::Battle(ref battle) => Some(match (battle.cause, battle.winner) {
            (Cause::Relief(place), Some(0)) => format!("relief of {}", pen.place(place)),
            (Cause::Relief(place), _) => format!("battle before {}", pen.place(place)),
            _ => format!("{} {}", if battle.is_rout { "rout" } else { "battle" }, pen.near(battle.area)),
        }),
        Deed::Taking(ref taking) => {
            let fate = if taking.sack.is_some() { "sack" } else { "fall" };
            Some(format!("{fate} of {}", pen.place(taking.fortress)))
        }
        Deed::Crowning { person } => Some(format!("crowning of {}", name(person)?)),
        Deed::Election { elect, .. } => Some(format!("election of {}", name(elect?)?)),
        Deed::ThroneLost { .. } => Some("empty throne".into()),
        Deed::Death { person, .. } => Some(format!("death of {}", name(person)?)),
        Deed::Wedding { person, .. } | Deed::Match { couple: [person, _] } => {
            Some(format!("wedding of {}", name(person)?))
        }
        Deed::Post { person, .. } => Some(format!("rise of {}", name(person)?)),
        Deed::Feud { force, card, .. } => {
            name(force.leader?).map(|_| format!("feud at {}", pen.place(board.setup[card].place)))
        }
        Deed::Forfeit { house, .. } | Deed::Bankruptcy { house } => Some(format!("ruin of {}", pen.house(house))),
        Deed::Resignation { house } => Some(format!("retreat of {}", pen.house(house))),
        Deed::Repulse { force, fortress, holder, .. } => {
            holder.and(name(force.leader?)).map(|_| format!("defence of {}", pen.place(fortress)))
        }
        Deed::Perfidy { house, .. } => Some(format!("broken oath of {}", pen.house(house))),
        Deed::Bargain(Bargain { deal, .. }) => match (deal.gives.fief.or(deal.asks.fief), deal.gives.help) {
            (Some(fief), _) => Some(format!("bargain for {}", pen.place(fief))),
            (None, help) => Some(format!("league against {}", pen.house(help.or(deal.asks.help)?))),
        },
        Deed::Plot(ref scheme) => match (scheme.effect, scheme.target?) {
            (Plot::Poison, Target::Person(person)) if scheme.has_killed => Some(format!("murder of {}", name(person)?)),
            (Plot::Revolt, Target::Fortress(place)) => Some(format!("revolt of {}", pen.place(place))),
            (Plot::Homage, Target::Fortress(place)) => Some(format!("homage of {}", pen.place(place))),
            _ => None,
        },
        Deed::Estrangement { .. }
        | Deed::Plunder { .. }
        | Deed::Ransom { .. }
        | Deed::Service { .. }
        | Deed::Truce { .. } => None,
    };
    let titled = annal.deeds.iter().filter_map(|dated| Some((dated.deed.weight(board), title(&dated.deed)?)));
    let title = titled.min_by_key(|(weight, _)| Reverse(*weight)).map_or("quiet year".into(), |(_, title)| title);
    match earlier.iter().filter(|year| year.title.ends_with(&title)).count() {
        0 => format!("The {title}"),
        before => format!("The {} {title}", nth(before + 1)),
    }
}

impl ChronicleYear {
    /// "1250: The fall of Nuremberg"
    pub fn heading(&self) -> String {
        format!("{}: {}", self.name, self.title)
    }

    /// The heading and the paragraphs, with empty lines between them.
    pub fn text(&self) -> String {
        format!("{}\n\n{}", self.heading(), self.paragraphs.join("\n\n"))
    }
}

/// Answers what follows the word `chronicle`: nothing, or a year as `1251`, `1251/52` or `2`.
pub fn consult_chronicle(years: &[ChronicleYear], words: &mut Words<'_>) -> Result<String, Refusal> {
    let asked = words.next();
    words.finish()?;
    let (Some(first), Some(last)) = (years.first(), years.last()) else {
        return Ok("The chronicle is written when a year ends, and none has yet.".into());
    };
    let Some(asked) = asked else { return Ok(years.iter().map(ChronicleYear::text).collect::<Vec<_>>().join("\n\n")) };
    let number = asked.split('/').next().unwrap_or_default();
    let by_name = years.iter().find(|year| year.name == number);
    let year = by_name.or_else(|| years.iter().find(|year| year.year.to_string() == number));
    year.map(ChronicleYear::text).ok_or_else(|| {
        let written =
            if first == last { format!("only {}", first.name) } else { format!("{} to {}", first.name, last.name) };
        Refusal::new(format!("there is no year \"{asked}\" in the chronicle, which has {written}"))
    })
}
