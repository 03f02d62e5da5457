//! C24: a scenario's opportunities.

use michaelmas_game::content::reading::Reading;
use michaelmas_game::near;

use super::houses::{Houses, MOST_MARKS, MOST_MEN, revenue};
use super::layers::Layers;
use super::names::{self, at_most, named};
use super::scenario_file::Heading;
use crate::{Card, CardId, CardKind, Map, Marks, OPEN_OPPORTUNITIES};

/// Of marriages, of posts and of feuds.
const MOST_OF_A_KIND: usize = 150;

pub(super) fn read<'a>(reading: &mut Reading<'a>, layers: &'a Layers, map: &Map, houses: &mut Houses) -> Vec<Card> {
    let mut deck = Deck { layers, map, cards: Vec::new() };

    let marriages = layers.list(reading, |file| &file.marriages);
    at_most(reading, MOST_OF_A_KIND, "marriages", marriages.iter().map(|entry| entry.heading().name));
    for entry in marriages.iter().take(MOST_OF_A_KIND) {
        deck.add(reading, &entry.heading(), |reading| CardKind::Marriage {
            seeks: entry.seeks,
            spouse: houses.person(reading, &entry.spouse),
            dowry: Marks(reading.within("dowry", &entry.dowry, 0..=MOST_MARKS)),
        });
    }

    let posts = layers.list(reading, |file| &file.posts);
    at_most(reading, MOST_OF_A_KIND, "posts", posts.iter().map(|entry| entry.heading().name));
    for entry in posts.iter().take(MOST_OF_A_KIND) {
        deck.add(reading, &entry.heading(), |_| CardKind::Post { rank: entry.rank });
    }

    let feuds = layers.list(reading, |file| &file.feuds);
    at_most(reading, MOST_OF_A_KIND, "feuds", feuds.iter().map(|entry| entry.heading().name));
    for entry in feuds.iter().take(MOST_OF_A_KIND) {
        deck.add(reading, &entry.heading(), |reading| CardKind::Feud {
            enemy: reading.within("enemy", &entry.enemy, 1..=MOST_MEN) as u32,
            town: entry.town,
        });
    }
    deck.cards
}

/// The cards that lie open at the start.
pub(super) fn open<'a>(reading: &mut Reading<'a>, layers: &'a Layers, deck: &[Card]) -> Vec<CardId> {
    let words = layers.list(reading, |file| &file.open);
    at_most(reading, OPEN_OPPORTUNITIES, "open opportunities", words.iter());
    reading.distinct("open opportunity", words.iter());
    let card = |word| names::find(reading, "opportunity", word, deck.iter().map(|card| card.id.as_str()));
    words.iter().take(OPEN_OPPORTUNITIES).filter_map(card).map(CardId).collect()
}

struct Deck<'a> {
    layers: &'a Layers,
    map: &'a Map,
    cards: Vec<Card>,
}

impl Deck<'_> {
    fn add(&mut self, reading: &mut Reading<'_>, entry: &Heading<'_>, kind: impl FnOnce(&mut Reading<'_>) -> CardKind) {
        let place = near::id_of(entry.place.get_ref());
        // A scenario on part of a map takes from its base only the opportunities that lie there.
        if self.layers.is_inherited(reading) && self.map.fortresses.iter().all(|fortress| fortress.id != place) {
            return;
        }
        let Some(place) = names::fortress(reading, self.map, entry.place) else { return };
        let id = named(reading, entry.id).id;
        if self.cards.iter().any(|card| card.id == id) {
            let cause = format!("two opportunities are called \"{id}\" in orders; give one an \"id\" of its own");
            reading.refuse(entry.id.span(), cause);
        }
        self.cards.push(Card {
            id,
            name: reading.name(entry.name),
            about: reading.prose(entry.about),
            place,
            kind: kind(reading),
            ally: reading.name(entry.ally),
            brings: revenue(reading, entry.brings),
        });
    }
}
