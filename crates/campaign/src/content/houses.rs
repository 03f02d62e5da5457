//! C14: a scenario's houses, their fiefs and their families.

use michaelmas_game::content::reading::Reading;
use michaelmas_game::near;

use super::court;
use super::layers::Layers;
use super::names::{self, Word, at_most, named};
use super::scenario_file::{CampaignFile, HouseEntry, RevenueEntry};
use crate::{FortressId, HouseSetup, Map, Marks, Named, Revenue};

const MOST_HOUSES: usize = 5;
/// Of princes, of princesses and of cousins in one house.
const MOST_KIN: usize = 12;
/// C14
const TREASURY: Marks = Marks(100_000);
pub(super) const MOST_MARKS: i64 = 10_000_000;
pub(super) const MOST_MEN: i64 = 50_000;

pub(super) fn revenue(reading: &mut Reading<'_>, entry: &RevenueEntry) -> Revenue {
    let mut figure = |key, number: Option<_>, most| number.map_or(0, |number| reading.within(key, number, 0..=most));
    Revenue {
        income: Marks(figure("income", entry.income.as_ref(), MOST_MARKS)),
        levy: figure("levy", entry.levy.as_ref(), MOST_MEN) as u32,
        hire: figure("hire", entry.hire.as_ref(), MOST_MEN) as u32,
    }
}

/// The houses as they are read, with what is said of each.
#[derive(Default)]
pub(super) struct Houses {
    pub setups: Vec<HouseSetup>,
    pub abouts: Vec<String>,
    /// The id of everyone named so far.
    people: Vec<String>,
}

impl Houses {
    /// Gives the map's fortresses the revenue that they have as fiefs.
    pub(super) fn read<'a>(reading: &mut Reading<'a>, layers: &'a Layers, map: &mut Map) -> Houses {
        let mut houses = Houses::default();
        let entries = layers.list(reading, |file| &file.houses);
        if entries.len() < 2 {
            reading.source = &layers.own().0;
            reading.refuse(layers.own().1.name.span(), "a campaign needs two houses or more");
        }
        at_most(reading, MOST_HOUSES, "houses", entries.iter().map(|house| &house.name));
        reading.distinct("house", entries.iter().map(|house| &house.name));
        let listing = reading.source;
        for entry in entries.iter().take(MOST_HOUSES) {
            reading.source = listing;
            houses.add(reading, layers, map, &entry.name);
        }
        houses
    }

    fn add<'a>(&mut self, reading: &mut Reading<'a>, layers: &'a Layers, map: &mut Map, word: &Word) {
        let listing = reading.source;
        let Named { id, name } = named(reading, word);
        let entry = |file: &'a CampaignFile| {
            file.houses.iter().flatten().find(|house: &&HouseEntry| near::id_of(house.name.get_ref()) == id)
        };
        let about = layers.pick(reading, |file| entry(file)?.about.as_ref());
        self.abouts.push(reading.prose(about));
        let treasury = layers.pick(reading, |file| entry(file)?.treasury.as_ref());
        let treasury = treasury.map_or(TREASURY, |marks| Marks(reading.within("treasury", marks, 0..=MOST_MARKS)));

        let mut kin = |what: &str, key: fn(&HouseEntry) -> &Option<Vec<Word>>| {
            let words = layers.pick(reading, |file| key(entry(file)?).as_deref()).unwrap_or_default();
            at_most(reading, MOST_KIN, what, words.iter());
            words.iter().take(MOST_KIN).map(|word| self.person(reading, word)).collect::<Vec<_>>()
        };
        let princes = kin("princes", |house| &house.princes);
        let princesses = kin("princesses", |house| &house.princesses);
        let cousins = kin("cousins", |house| &house.cousins);

        let strength = layers.pick(reading, |file| entry(file)?.strength.as_ref()).copied();
        layers.pick(reading, |file| entry(file)?.princes.as_ref());
        let naming = reading.source;
        let described = layers.pick(reading, |file| entry(file)?.characters.as_deref()).unwrap_or_default();
        let is_inherited = layers.is_inherited(reading) && !std::ptr::eq(naming, reading.source);
        let characters = court::characters(reading, described, &princes, is_inherited);

        let entries = layers.pick(reading, |file| entry(file)?.fiefs.as_deref()).unwrap_or_default();
        let mut fiefs: Vec<FortressId> = Vec::new();
        for fief in entries {
            let Some(fortress) = names::fortress(reading, map, &fief.fortress) else { continue };
            let other = self.setups.iter().find(|house| house.fiefs.contains(&fortress)).map(|house| &house.name);
            if let Some(holder) = other.or(fiefs.contains(&fortress).then_some(&name)) {
                let cause = format!("{} is a fief of the {holder} already", map[fortress].name);
                reading.refuse(fief.fortress.span(), cause);
                continue;
            }
            if let Some(brings) = &fief.brings {
                map.fortresses[fortress.index()].revenue = revenue(reading, brings);
            }
            fiefs.push(fortress);
        }

        reading.source = listing;
        if entries.is_empty() {
            reading.refuse(word.span(), format!("the {name} have no fief; a house needs at least one"));
        }
        if princes.is_empty() {
            reading.refuse(word.span(), format!("the {name} have no prince; a house needs one to lead its armies"));
        }
        self.setups.push(HouseSetup { id, name, treasury, fiefs, princes, princesses, cousins, characters, strength });
    }

    /// Someone whom nobody else in the scenario may share a name with.
    pub(super) fn person(&mut self, reading: &mut Reading<'_>, word: &Word) -> Named {
        let person = named(reading, word);
        if self.people.contains(&person.id) {
            reading.refuse(word.span(), format!("two people are called {}", near::quoted(&person.name)));
        }
        self.people.push(person.id.clone());
        person
    }

    /// Lets orders call a prince or princess by the first name, where no other has it.
    pub(super) fn shorten_ids(&mut self) {
        let first_name = |person: &Named| near::id_of(person.name.split(' ').next().unwrap_or_default());
        let family = self.setups.iter().flat_map(|house| house.princes.iter().chain(&house.princesses));
        let first_names: Vec<_> = family.map(first_name).collect();
        for person in self.setups.iter_mut().flat_map(|house| house.princes.iter_mut().chain(&mut house.princesses)) {
            let short = first_name(person);
            let is_unique = first_names.iter().filter(|&name| *name == short).count() == 1;
            if is_unique && short.starts_with(char::is_alphabetic) && !self.people.contains(&short) {
                person.id = short;
            }
        }
    }
}
