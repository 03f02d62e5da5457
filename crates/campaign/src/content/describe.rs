//! Maps, rules and scenarios as they were understood, in lines for people.

use michaelmas_game::content::reading::columns;
use michaelmas_game::wording::{counted, listed, thousands};

use crate::words::{character, intrigue};
use crate::{AreaId, BorderKind, Card, CardKind, HouseSetup, Map, Named, Revenue, Rules, Setup, TaskKind};
use crate::{Character, Intrigue};

impl Map {
    pub fn describe(&self) -> String {
        let row = |area: AreaId| {
            let fortresses = self.fortresses_in(area).iter().map(|&fortress| &self[fortress]);
            let fortresses = fortresses.map(|fortress| format!("{} ({})", fortress.name, fortress.kind.id()));
            let neighbours: Vec<_> = self.area_ids().filter_map(|other| self.neighbour(area, other)).collect();
            let (name, landscape) = (&self[area].name, format!("{:?}", self[area].landscape).to_lowercase());
            format!("{name} ({landscape}): {}\n  borders {}\n", or_none(listed(fortresses)), neighbours.join(", "))
        };
        let voyages = self.sea_routes.iter().map(|route| route.ports.map(|port| &*self[port].name).join(" to "));
        let exits = self.exits.iter().map(|exit| format!("{} (from {})", exit.name, self[exit.area].name));
        format!(
            "Map: {}\n\n{}\nSea routes: {}\nExits: {}\n",
            self.size(),
            self.area_ids().map(row).collect::<String>(),
            or_none(listed(voyages)),
            or_none(listed(exits)),
        )
    }

    fn size(&self) -> String {
        format!(
            "{}, with {} and {} fortresses",
            self.name,
            counted(self.areas.len() as u32, "area"),
            self.fortresses.len()
        )
    }

    fn neighbour(&self, area: AreaId, other: AreaId) -> Option<String> {
        let how = match &self.border(area, other)?.kind {
            BorderKind::Open => String::new(),
            BorderKind::River { name, crossing: Some(way) } => format!(" ({name}, at {})", self[way.fortress].name),
            BorderKind::River { name, crossing: None } => format!(" ({name}, no crossing)"),
            BorderKind::Mountains => " (mountains)".into(),
        };
        Some(format!("{}{how}", self[other].name))
    }
}

impl Rules {
    pub fn describe(&self) -> String {
        format!("Campaign rules\n\n{}", toml::to_string(self).unwrap_or_else(|error| error.to_string()))
    }
}

pub(super) fn scenario(setup: &Setup, about: &str) -> String {
    let map = &setup.map;
    let tasks = setup.tasks.iter().map(|task| match task.kind {
        TaskKind::Crown => "crown".into(),
        kind => format!("{} ({})", kind.id(), thousands(task.needs)),
    });
    let electors = setup.electors.iter().map(|elector| format!("{} at {}", elector.name, map[elector.seat].name));
    let cards: Vec<_> = setup.deck.iter().map(|card| card_row(setup, card)).collect();
    [
        format!("Campaign: {}\n{about}\n", setup.name),
        format!("Length: {} from {}", counted(setup.years, "year"), setup.first_year),
        format!("Map: {}", map.size()),
        format!("Tasks: {}", or_none(listed(tasks))),
        format!("Electors: {}", or_none(listed(electors))),
        format!("Coronation: {}\n", setup.coronation.map_or("none", |place| &map[place].name)),
        setup.houses.iter().map(|house| house_lines(map, house)).collect(),
        format!("Opportunities: {}\n{}", cards.len(), columns(&cards)),
        format!("Open at the start: {}\n", or_none(listed(setup.open.iter().map(|&card| &setup[card].id)))),
    ]
    .join("\n")
}

/// C44, C45: what only the full game uses. Empty if there is none.
pub(super) fn court(houses: &[HouseSetup], cards: &[Intrigue]) -> String {
    let mut rows = Vec::new();
    for house in houses {
        rows.extend(house.strength.map(|it| vec![format!("The {}", house.name), format!("{it:?}").to_lowercase()]));
        let princes = house.princes.iter().zip(&house.characters).filter(|(_, it)| **it != Character::ORDINARY);
        rows.extend(princes.map(|(prince, &it)| vec![prince.name.clone(), character::summary(it)]));
    }
    rows.extend(cards.iter().map(|card| vec![card.name.clone(), intrigue::does(card)]));
    if rows.is_empty() { String::new() } else { format!("\nIn the full game:\n{}", columns(&rows)) }
}

fn house_lines(map: &Map, house: &HouseSetup) -> String {
    let people = |people: &[Named]| or_none(listed(people.iter().map(|one| format!("{} ({})", one.name, one.id))));
    format!(
        "The {}: {} marks; each year {}\n  Fiefs: {}\n  Princes: {}\n  Princesses: {}\n",
        house.name,
        house.treasury,
        brought(house.fiefs.iter().map(|&fief| map[fief].revenue).sum()),
        listed(house.fiefs.iter().map(|&fief| &map[fief].name)),
        people(&house.princes),
        people(&house.princesses),
    )
}

fn card_row(setup: &Setup, card: &Card) -> Vec<String> {
    let terms = match &card.kind {
        CardKind::Marriage { seeks, dowry, .. } => format!("marriage: a {seeks:?} and {dowry} marks"),
        CardKind::Post { rank } => format!("{rank:?}"),
        CardKind::Feud { enemy, .. } => format!("feud against {} men", thousands(*enemy)),
    };
    let area = setup.map[setup.map[card.place].area].name.clone();
    vec![card.id.clone(), card.name.clone(), area, terms.to_lowercase(), brought(card.brings)]
}

fn brought(Revenue { income, levy, hire }: Revenue) -> String {
    let parts = [(income.0, "marks"), (levy.into(), "knights"), (hire.into(), "mercenaries")];
    let parts = parts.into_iter().filter(|(number, _)| *number > 0);
    or_none(listed(parts.map(|(number, noun)| format!("{} {noun}", thousands(number)))))
}

fn or_none(list: String) -> String {
    if list.is_empty() { "none".into() } else { list }
}
