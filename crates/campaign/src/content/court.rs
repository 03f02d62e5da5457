//! C44, C45: a scenario's characters and cards.

use michaelmas_game::content::reading::Reading;
use michaelmas_game::near;

use super::layers::Layers;
use super::names::{at_most, named};
use super::scenario_file::{CardEntry, CharacterEntry};
use crate::{Character, Intrigue, Named, Occasion, Plot};

const MOST_CARDS: usize = 150;

/// One for each prince. A house that is given other princes keeps none of its base's characters but theirs.
pub(super) fn characters(
    reading: &mut Reading<'_>,
    entries: &[CharacterEntry],
    princes: &[Named],
    is_inherited: bool,
) -> Vec<Character> {
    let mut characters = vec![Character::ORDINARY; princes.len()];
    reading.distinct("prince", entries.iter().map(|entry| &entry.prince));
    for CharacterEntry { prince, command, mark } in entries {
        let ids = princes.iter().map(|prince| prince.id.as_str());
        let Some(place) = ids.clone().position(|id| id == near::id_of(prince.get_ref())) else {
            if !is_inherited {
                reading.refuse(prince.span(), near::unknown("prince", prince.get_ref(), ids));
            }
            continue;
        };
        let command = command.as_ref().map(|command| reading.within("command", command, 1..=3) as u8);
        characters[place] = Character { command: command.unwrap_or(Character::ORDINARY.command), mark: *mark };
    }
    characters
}

pub(super) fn cards<'a>(reading: &mut Reading<'a>, layers: &'a Layers) -> Vec<Intrigue> {
    let entries = layers.list(reading, |file| &file.cards);
    at_most(reading, MOST_CARDS, "cards", entries.iter().map(|entry| &entry.name));
    reading.distinct("card", entries.iter().map(|entry| &entry.name));
    entries.iter().take(MOST_CARDS).map(|entry| card(reading, entry)).collect()
}

fn card(reading: &mut Reading<'_>, entry: &CardEntry) -> Intrigue {
    let &CardEntry { effect, when, .. } = entry;
    let (least, most) = effect.amounts().into_inner();
    let amount = match &entry.amount {
        None if most == 0 => Ok(0),
        None => Err("must say its \"amount\""),
        Some(_) if most == 0 => Err("has an effect that takes no \"amount\""),
        Some(amount) => Ok(reading.within("amount", amount, least.into()..=most.into()) as u32),
    };
    let is_late =
        matches!(effect, Plot::Knights | Plot::Mercenaries) && !matches!(when, Occasion::Any | Occasion::April);
    let amount = if is_late { Err("brings men, who are raised only in April") } else { amount };
    let Named { id, name } = named(reading, &entry.name);
    let amount = amount.map_err(|cause| format!("the card {} {cause}", near::quoted(&name)));
    let amount = reading.keep(entry.name.span(), amount).unwrap_or(least);
    Intrigue { id, name, about: reading.prose(entry.about.as_ref()), effect, amount, when }
}
