//! The chronicle: what each year will be remembered for, drawn from the set-up and the public events alone.

pub(crate) mod deeds;
mod gather;
pub(crate) mod prospects;
pub(crate) mod wars;

use std::sync::Arc;

use michaelmas_game::Game;
use schemars::JsonSchema;
use serde::Serialize;

use self::deeds::{Dated, Deed};
use self::gather::Witness;
use self::prospects::{Prospects, Race};
use self::wars::War;
use crate::CampaignEvent as Event;
use crate::rules::victory;
use crate::{Board, Campaign, Month, Setup, words};

/// A year that is over, or that the end of the game has cut short. It never changes once it is written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct ChronicleYear {
    /// Counted from 1.
    pub year: u8,
    /// The year of its April: "1250".
    pub name: String,
    /// What it is remembered for: "The fall of Nuremberg".
    pub title: String,
    pub paragraphs: Vec<String>,
    /// How many events the log had when it ended. That counts the secret ones, so it is not sent.
    #[serde(skip)]
    pub after: usize,
    /// As they stood when it ended.
    pub houses: Vec<ChronicleHouse>,
    /// The area of each battle between houses.
    pub battles: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct ChronicleHouse {
    pub id: String,
    pub name: String,
    pub prestige: i64,
    pub fiefs: Vec<String>,
    /// Those of its fiefs that it did not hold a year before.
    pub won: Vec<String>,
}

/// All that the annalist has to tell of one year.
pub(crate) struct Annal<'a> {
    /// At its end.
    pub(crate) board: &'a Board,
    /// In the order in which they happened.
    pub(crate) deeds: &'a [Dated],
    /// The greatest first.
    pub(crate) wars: Vec<War<'a>>,
    pub(crate) prospects: Prospects,
}

/// The years that are over. The secret tasks come into the last, from the event that ends the game and shows them.
pub fn chronicle<'a>(setup: &Arc<Setup>, events: impl IntoIterator<Item = &'a Event>) -> Vec<ChronicleYear> {
    let mut game = Campaign::opening(setup.clone());
    let (mut witness, mut race) = (Witness::default(), Race::default());
    let (mut years, mut year_before) = (Vec::new(), game.board.clone());
    let mut close = |board: &Board, witness: &Witness, race: &mut Race, after| {
        let (earlier, deeds) = witness.split_at_year(board.date.year);
        let annal = Annal { board, deeds, wars: wars::of(board, deeds, earlier), prospects: race.close_year(board) };
        years.push(written(&annal, &years, &year_before, after));
        year_before = board.clone();
    };
    for (number, event) in events.into_iter().enumerate() {
        if matches!(event, Event::Battle(_)) {
            continue;
        }
        if matches!(event, Event::MonthBegan { date } if date.month == Month::April && date.year > 1) {
            close(&game.board, &witness, &mut race, number);
        }
        if game.audience(event).includes(None) {
            witness.see(&game.board, event);
            race.see(&game.board, event);
        }
        game.apply(event);
        if matches!(event, Event::CampaignEnded { .. }) {
            close(&game.board, &witness, &mut race, number + 1);
        }
    }
    years
}

fn written(annal: &Annal<'_>, earlier: &[ChronicleYear], year_before: &Board, after: usize) -> ChronicleYear {
    let (board, map) = (annal.board, annal.board.map());
    let house = |house| {
        let won = board.fiefs(house).filter(|&fief| year_before.holder(fief) != Some(house));
        let at_the_end = board.ending.as_ref().and_then(|ending| ending.prestige.get(house.index()).copied());
        ChronicleHouse {
            id: board.setup[house].id.clone(),
            name: board.setup[house].name.clone(),
            prestige: at_the_end.unwrap_or_else(|| victory::prestige(board, house)),
            fiefs: board.fiefs(house).map(|fief| map[fief].id.clone()).collect(),
            won: won.map(|fief| map[fief].id.clone()).collect(),
        }
    };
    let battle = |dated: &Dated| match &dated.deed {
        Deed::Battle(battle) => Some(map[battle.area].id.clone()),
        _ => None,
    };
    let (title, paragraphs) = words::chronicle::write(annal, earlier);
    ChronicleYear {
        year: board.date.year,
        name: words::chronicle::year_name(board, board.date.year),
        title,
        paragraphs,
        after,
        houses: board.setup.sides().map(house).collect(),
        battles: annal.deeds.iter().filter_map(battle).collect(),
    }
}
