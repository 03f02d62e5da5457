//! Reading any file that people write, whatever its kind.

use std::cell::RefCell;

use michaelmas_battle::content::{ArmyList, Roster};
use michaelmas_game::content::{Choices, Kind, Shelf, Source};
use michaelmas_game::{guarded, near};
use serde::Serialize;
use serde_json::value::RawValue;

use crate::reply::json;
use crate::{HostError, Json, Scenario};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum FileKind {
    Scenario,
    Army,
    Roster,
    Map,
    BattleRules,
    CampaignRules,
}

/// A file as it was understood.
#[derive(Debug, Serialize)]
pub struct Checked {
    pub kind: FileKind,
    #[serde(flatten)]
    pub data: serde_json::Map<String, serde_json::Value>,
    /// In lines for people.
    #[serde(skip)]
    pub description: String,
    /// What was in the file and was not read, such as a title or an extra column.
    #[serde(skip)]
    pub notes: Vec<String>,
}

/// The top-level keys that give a kind away, the surest first.
const TELLING_KEYS: [(&str, FileKind); 6] = [
    ("game", FileKind::Scenario),
    ("sides", FileKind::Scenario),
    ("houses", FileKind::Scenario),
    ("areas", FileKind::Map),
    ("army", FileKind::Roster),
    ("leaders", FileKind::Army),
];

impl FileKind {
    fn of(source: &Source) -> Result<FileKind, HostError> {
        let keys: Vec<String> = match source.toml::<toml::Table>() {
            Ok(table) => table.keys().map(|key| near::id_of(key)).collect(),
            Err(fault) if looks_like_toml(source) => return Err(fault.into()),
            Err(_) => return Ok(FileKind::Roster),
        };
        let has = |key: &str| keys.iter().any(|known| known == key);
        let shares_keys =
            |rules: &str| keys.iter().filter(|key| rules.contains(&format!("\"{key}\":"))).count() * 2 > keys.len();
        let rules = [
            (schemars::schema_for!(michaelmas_battle::state::numbers::Rules), FileKind::BattleRules),
            (schemars::schema_for!(michaelmas_campaign::Rules), FileKind::CampaignRules),
        ];
        let by_key = TELLING_KEYS.iter().find(|(key, _)| has(key)).map(|(_, kind)| *kind);
        let by_rules = rules.iter().find(|(schema, _)| shares_keys(&schema.as_value()["properties"].to_string()));
        let unknown = if keys.is_empty() {
            "the file is empty"
        } else {
            "this is no file that Michaelmas reads: a scenario has the key \"game\", a roster \"army\", a map \"areas\" \
             and an army list \"leaders\""
        };
        let by_rules = by_rules.map(|(_, kind)| *kind).filter(|_| !has("game"));
        let by_units = has("units").then_some(FileKind::Army);
        Ok(by_rules.or(by_key).or(by_units).ok_or_else(|| source.fault_in_file(unknown))?)
    }
}

/// A file that does not parse as TOML is a CSV roster, unless its name or its lines say that TOML was meant.
fn looks_like_toml(source: &Source) -> bool {
    let name = source.name.to_lowercase();
    let is_setting = |line: &str| {
        line.starts_with("[[") || line.split_once('=').is_some_and(|(key, _)| !key.contains([',', ';', '\t']))
    };
    name.ends_with(".toml")
        || (!name.ends_with(".csv") && source.text.lines().filter(|line| is_setting(line)).count() > 1)
}

pub fn check(source: &Source, shelf: &dyn Shelf) -> Result<Checked, HostError> {
    let kind = FileKind::of(source)?;
    let faulty = |fault| source.fault_in_file(format!("reading it met a fault in Michaelmas: {fault}"));
    let shelf = Noting::of(shelf);
    let (data, description, mut notes) = guarded(|| read(kind, source, &shelf)).map_err(faulty)??;
    notes.extend(shelf.notes());
    let mut data: serde_json::Map<_, _> = serde_json::from_str(RawValue::get(&data)).unwrap_or_default();
    data.shift_remove("kind");
    Ok(Checked { kind, data, description, notes })
}

fn read(kind: FileKind, source: &Source, shelf: &dyn Shelf) -> Result<(Json, String, Vec<String>), HostError> {
    let (data, description) = match kind {
        FileKind::Roster => {
            let (roster, notes) = Roster::read_with_notes(source, shelf)?;
            return Ok((json(&roster.sheet()), roster.describe(), notes));
        }
        FileKind::Scenario => {
            let scenario = Scenario::read(source, shelf, &Choices::default())?;
            // A file that says nothing of the full game need not suit it.
            if source.toml::<toml::Table>()?.keys().any(|key| near::id_of(key) == "full") {
                Scenario::read(source, shelf, &Choices { options: vec!["full".into()], ..Choices::default() })?;
            }
            let data =
                serde_json::json!({"game": scenario.kind, "summary": scenario.summary, "setup": scenario.setup_json()});
            (json(&data), scenario.describe())
        }
        FileKind::Army => ArmyList::read(source).map(|list| (json(&list), list.describe()))?,
        FileKind::Map => michaelmas_campaign::Map::read(source).map(|map| (json(&map), map.describe()))?,
        FileKind::BattleRules => {
            michaelmas_battle::state::numbers::Rules::read(source).map(|it| (json(&it), it.describe()))?
        }
        FileKind::CampaignRules => michaelmas_campaign::Rules::read(source).map(|it| (json(&it), it.describe()))?,
    };
    Ok((data, description, source.encoding_note().into_iter().collect()))
}

/// A shelf that notes what had to be assumed of each file that is fetched from it.
pub struct Noting<'a> {
    shelf: &'a dyn Shelf,
    notes: RefCell<Vec<String>>,
}

impl Noting<'_> {
    pub fn of(shelf: &dyn Shelf) -> Noting<'_> {
        Noting { shelf, notes: RefCell::default() }
    }

    /// Also notes what is left out of each roster. One that does not read is for the scenario's reader to refuse.
    pub fn look_over(&self, choices: &Choices) {
        for file in choices.rosters.iter().flatten() {
            self.note(file, Roster::read_with_notes(file, self).into_iter().flat_map(|(_, notes)| notes));
        }
    }

    fn note(&self, file: &Source, notes: impl IntoIterator<Item = String>) {
        for note in notes.into_iter().map(|note| format!("{}: {note}", file.name)) {
            if !self.notes.borrow().contains(&note) {
                self.notes.borrow_mut().push(note);
            }
        }
    }

    /// Each starts with the name of its file.
    pub fn notes(self) -> Vec<String> {
        self.notes.into_inner()
    }
}

impl Shelf for Noting<'_> {
    fn fetch(&self, kind: Kind, name: &str, from: Option<&Source>) -> Result<Source, String> {
        self.shelf.fetch(kind, name, from).inspect(|file| self.note(file, file.encoding_note()))
    }

    fn ids(&self, kind: Kind) -> Vec<String> {
        self.shelf.ids(kind)
    }
}
