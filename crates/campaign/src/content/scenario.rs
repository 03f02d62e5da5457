//! From a scenario's files to a [`Setup`].

use std::sync::Arc;

use michaelmas_battle::content::Options;
use michaelmas_battle::content::field::FieldKit;
use michaelmas_game::content::reading::Reading;
use michaelmas_game::content::{Choices, Faults, Kind, OptionSummary, Scenario, Shelf, SideSummary, Source, Summary};
use michaelmas_game::near;
use michaelmas_game::wording::counted;

use super::houses::{Houses, MOST_MARKS, revenue};
use super::layers::Layers;
use super::names::{self, at_most};
use super::scenario_file::RevenueTable;
use super::{borders, court, deck, describe, part};
use crate::words::character;
use crate::{Campaign, CardKind, Elector, FortressId, MOST_YEARS, Map, Plot, Rules, Setup, Task, TaskKind};

const MOST_ELECTORS: usize = 15;
const MOST_CROWN_PRESTIGE: i64 = 1000;
/// Each option's id, and what it does.
const OPTIONS: [(&str, &str); 3] = [
    ("winter-quarters", "An army may stay through the winter at a fortress of its house, and march in April (C12)."),
    ("morale-zero-holds", "In field battles a unit holds when its morale roll comes to exactly zero."),
    (
        "full",
        "The full game: reliefs, bargains, princes and cards on the map, and shock, pikes and pinning on the table.",
    ),
];

/// A campaign scenario, read and checked.
#[derive(Clone, Debug)]
pub struct CampaignScenario {
    setup: Arc<Setup>,
    about: String,
    /// What is said of each house.
    abouts: Vec<String>,
    /// Its characters and cards in words, which the set-up of a basic game leaves out.
    court: String,
}

impl Scenario for CampaignScenario {
    type Game = Campaign;

    fn read(source: &Source, shelf: &dyn Shelf, choices: &Choices) -> Result<CampaignScenario, Faults> {
        let options = options(choices).map_err(|cause| source.fault_in_file(cause))?;
        let [.., full] = options;
        let read = |file: &Source, left_out: Option<&str>| {
            Layers::read(file, shelf, left_out).and_then(|it| if full { it.for_full_game() } else { Ok(it) })
        };
        let faults_of = |file: &Source, left_out: Option<&str>| {
            read(file, left_out).and_then(|it| CampaignScenario::of(&it, shelf, options)).err().unwrap_or_default().0
        };
        let layers = read(source, None)?;
        CampaignScenario::of(&layers, shelf, options).map_err(|faults| layers.blame(faults, faults_of))
    }

    fn summary(&self) -> Summary {
        let side = |(house, about): (&crate::HouseSetup, &String)| SideSummary {
            id: house.id.clone(),
            name: house.name.clone(),
            army: None,
            about: match house.strength.map(|it| character::strength(&self.setup.rules, it)) {
                Some((_, does)) => format!("{about} {does}").trim_start().into(),
                None => about.clone(),
            },
            points: None,
        };
        Summary {
            name: self.setup.name.clone(),
            about: self.about.clone(),
            length: counted(self.setup.years, "year"),
            sides: self.setup.houses.iter().zip(&self.abouts).map(side).collect(),
            options: OPTIONS.map(|(id, about)| OptionSummary { id: id.into(), about: about.into() }).into(),
            points: None,
        }
    }

    fn describe(&self) -> String {
        describe::scenario(&self.setup, &self.about) + &self.court
    }

    fn setup(&self, _layout: u64) -> Arc<Setup> {
        Arc::clone(&self.setup)
    }
}

impl CampaignScenario {
    fn of(layers: &Layers, shelf: &dyn Shelf, options: [bool; 3]) -> Result<CampaignScenario, Faults> {
        let [winter_quarters, morale_zero_holds, full] = options;
        let rules = Rules::read(&layers.file(shelf, Kind::Rules, "campaign", |file| &file.rules)?)?;
        let built_in = || Rules::read(&layers.file(shelf, Kind::Rules, "campaign", |_| &None)?);
        let mut rules = if full { rules.full(&built_in()?) } else { rules.basic() };
        let whole = Map::read(&layers.file(shelf, Kind::Map, "empire", |file| &file.map)?)?;
        let army = layers.file(shelf, Kind::Army, "thirteenth-century", |file| &file.army)?;
        let battle_rules = layers.file(shelf, Kind::Rules, "battle", |file| &file.battle_rules)?;
        let kit = FieldKit::with_options(&army, &battle_rules, Options { morale_zero_holds, full })?;

        let (own, file) = layers.own();
        let reading = &mut Reading::of(own);
        let (name, about) = (reading.name(&file.name), reading.prose(file.about.as_ref()));
        let years = layers.pick(reading, |file| file.years.as_ref());
        let years = years.map_or(MOST_YEARS, |years| reading.within("years", years, 1..=MOST_YEARS.into()) as u8);
        let first_year = layers.pick(reading, |file| file.first_year.as_ref());
        let first_year = first_year.map_or(1250, |year| reading.within("first-year", year, 1..=9000) as u16);

        let mut map = played_part(reading, layers, whole)?;
        give_revenue(reading, layers, &mut map);
        let mut houses = Houses::read(reading, layers, &mut map);
        let deck = deck::read(reading, layers, &map, &mut houses);
        houses.shorten_ids();
        let (electors, coronation) = election(reading, layers, &map);
        reading.so_far()?;
        let open = deck::open(reading, layers, &deck);
        set_stakes(reading, layers, years, &mut rules);
        let from_year = rules.election.from_year;
        let no_crown = if electors.is_empty() {
            Some("needs electors".into())
        } else {
            (years <= from_year).then(|| format!("needs a year after the electors' first vote, in year {from_year}"))
        };
        let allies = deck.iter().filter(|card| !matches!(card.kind, CardKind::Feud { .. })).count();
        let most = |kind| match kind {
            TaskKind::Allies => (allies + houses.setups.len() - 1) as i64,
            TaskKind::Fortresses => map.fortresses.len() as i64,
            _ => MOST_MARKS,
        };
        let tasks = tasks(reading, layers, houses.setups.len(), no_crown, most);
        let mut intrigues = court::cards(reading, layers);
        reading.so_far()?;
        let court = describe::court(&houses.setups, &intrigues);
        intrigues.retain(|card| full && (card.effect != Plot::Spy || !tasks.is_empty()));
        for house in houses.setups.iter_mut().filter(|_| !full) {
            (house.characters, house.strength) = Default::default();
        }

        let setup = Setup {
            name,
            years,
            first_year,
            map: Arc::new(map),
            houses: houses.setups,
            deck,
            open,
            electors,
            coronation,
            tasks,
            winter_quarters,
            kit,
            rules,
            intrigues,
        };
        setup.check().map_err(|cause| own.fault_in_file(cause))?;
        Ok(CampaignScenario { setup: Arc::new(setup), about, abouts: houses.abouts, court })
    }
}

/// Whether each of [`OPTIONS`] is chosen.
fn options(choices: &Choices) -> Result<[bool; 3], String> {
    if !choices.armies.is_empty() || choices.points.is_some() || choices.rosters.iter().any(Option::is_some) {
        return Err("a campaign takes no armies, points or rosters: its houses raise their own troops".into());
    }
    let mut chosen = [false; 3];
    for option in &choices.options {
        chosen[near::find("option", option, OPTIONS.iter().map(|(id, _)| *id))?] = true;
    }
    Ok(chosen)
}

fn played_part<'a>(reading: &mut Reading<'a>, layers: &'a Layers, whole: Map) -> Result<Map, Faults> {
    let words = layers.list(reading, |file| &file.areas);
    if words.is_empty() {
        return Ok(whole);
    }
    at_most(reading, whole.areas.len(), "areas", words.iter());
    reading.distinct("area", words.iter());
    reading.so_far()?;
    let areas: Vec<_> = words.iter().filter_map(|word| names::area(reading, &whole, word)).collect();
    reading.so_far()?;
    let map = part::of(&whole, &areas);
    borders::check_reach(reading, &map, words.iter());
    Ok(map)
}

fn give_revenue<'a>(reading: &mut Reading<'a>, layers: &'a Layers, map: &mut Map) {
    let Some(RevenueTable { tower, castle, town, stronghold, city }) =
        layers.pick(reading, |file| file.revenue.as_ref())
    else {
        let cause = "missing table \"revenue\", which says what each kind of fortress brings";
        return reading.faults.push(layers.own().0.fault_in_file(cause));
    };
    let revenues = [tower, castle, town, stronghold, city].map(|entry| revenue(reading, entry));
    for fortress in &mut map.fortresses {
        fortress.revenue = revenues[fortress.kind as usize];
    }
}

/// C31: the electors, and the place of coronation if there are any.
fn election<'a>(reading: &mut Reading<'a>, layers: &'a Layers, map: &Map) -> (Vec<Elector>, Option<FortressId>) {
    let entries = layers.list(reading, |file| &file.electors);
    let Some(first) = entries.first() else { return (Vec::new(), None) };
    at_most(reading, MOST_ELECTORS, "electors", entries.iter().map(|entry| &entry.name));
    reading.distinct("elector's seat", entries.iter().map(|entry| &entry.seat));
    let mut electors = Vec::new();
    for entry in entries.iter().take(MOST_ELECTORS) {
        if let Some(seat) = names::fortress(reading, map, &entry.seat) {
            electors.push(Elector { id: map[seat].id.clone(), name: reading.name(&entry.name), seat });
        }
    }
    let place = layers.pick(reading, |file| file.coronation.as_ref());
    if place.is_none() {
        reading.refuse(first.name.span(), "there are electors but no \"coronation\", where the elect is crowned");
    }
    (electors, place.and_then(|place| names::fortress(reading, map, place)))
}

/// C31, C32: a short scenario may bring the election forward, and make more of the crown.
fn set_stakes<'a>(reading: &mut Reading<'a>, layers: &'a Layers, years: u8, rules: &mut Rules) {
    if let Some(year) = layers.pick(reading, |file| file.first_election.as_ref()) {
        rules.election.from_year = reading.within("first-election", year, 1..=years.into()) as u8;
    }
    if let Some(points) = layers.pick(reading, |file| file.crown_prestige.as_ref()) {
        rules.prestige.crown = reading.within("crown-prestige", points, 0..=MOST_CROWN_PRESTIGE) as u16;
    }
}

/// C30. `no_crown` is why nobody could be crowned. `most` is as much as a house could ever have toward each kind.
fn tasks<'a>(
    reading: &mut Reading<'a>,
    layers: &'a Layers,
    houses: usize,
    no_crown: Option<String>,
    most: impl Fn(TaskKind) -> i64,
) -> Vec<Task> {
    let entries = layers.list(reading, |file| &file.tasks);
    let mut tasks: Vec<Task> = Vec::new();
    for entry in entries {
        let (kind, span) = (entry.get_ref().kind, entry.span());
        let needs = match (kind, &entry.get_ref().needs, no_crown.as_deref()) {
            _ if tasks.iter().any(|task| task.kind == kind) => Err("is given twice; the tasks must all differ"),
            (TaskKind::Crown, _, Some(why)) => Err(why),
            (TaskKind::Crown, None, _) => Ok(1),
            (TaskKind::Crown, Some(_), _) => Err("takes no \"needs\""),
            (_, Some(needs), _) => Ok(reading.within("needs", needs, 1..=most(kind)) as u32),
            (_, None, _) => Err("must say how much it \"needs\""),
        };
        let needs = reading.keep(span, needs.map_err(|cause| format!("the task \"{}\" {cause}", kind.id())));
        tasks.extend(needs.map(|needs| Task { kind, needs }));
    }
    if let Some(last) = entries.last().filter(|_| entries.len() < houses) {
        let cause = format!("{houses} houses cannot each draw one of {}", counted(entries.len() as u32, "task"));
        reading.refuse(last.span(), cause);
    }
    tasks
}
