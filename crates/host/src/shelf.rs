//! The content that stored games can use: what is built in and what users have saved. Never the machine's own files.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use michaelmas_battle::content::{ArmyList, LARGEST_FORCE, Roster, RosterDraft, SMALLEST_FORCE, ScenarioFile};
use michaelmas_battle::state::numbers::Rules;
use michaelmas_content::BuiltIn;
use michaelmas_dice::Seed;
use michaelmas_game::content::{Choices, Kind, Shelf, Source};
use michaelmas_game::{MOST_SIDES, near};

use crate::api::{
    BotsByGame, Catalogue, CheckedContent, ContentItem, ContentList, Download, ErrorReply, ForcePoints, Format,
    NamedRules, PreviewWanted, Reason, Result, ScenarioPreview,
};
use crate::check::{self, Checked, FileKind};
use crate::store::{Store, Write};
use crate::{GameKind, Json, Listing, Scenario};

const MOST_FILES: usize = 500;
/// Users' files are all kept in memory.
const MOST_BYTES: usize = 64 << 20;
const LONGEST_ID: usize = 60;

/// The content at one moment. Saving or deleting a file gives a new shelf.
pub struct StoredShelf {
    own: BTreeMap<(Kind, String), Source>,
    catalogue: OnceLock<Arc<Catalogue>>,
}

impl StoredShelf {
    pub fn new(files: Vec<(Kind, Source)>) -> StoredShelf {
        let own = files.into_iter().map(|(kind, source)| ((kind, source.name.to_string()), source)).collect();
        StoredShelf { own, catalogue: OnceLock::new() }
    }

    pub fn list(&self) -> ContentList {
        let mut items = Vec::new();
        for kind in Kind::ALL {
            let built_in = self.ids(kind).into_iter().filter(|id| !self.is_own(kind, id));
            items.extend(built_in.map(|id| ContentItem { kind, id, own: false, fault: None }));
        }
        items.extend_from_slice(&self.catalogue().own);
        ContentList { items }
    }

    pub fn export(&self, kind: Kind, id: &str) -> Result<Download> {
        let source = self.fetch(kind, id, None).map_err(ErrorReply::not_found)?;
        Ok(Download::new(&source.name, Format::Toml, source.text.as_bytes()))
    }

    /// Reads a user's file, and gives it as it would be saved and as it was understood.
    pub fn check(&self, kind: Kind, name: &str, bytes: &[u8]) -> Result<(Source, CheckedContent)> {
        let source = Source::decode(&checked_id(name)?, bytes)?;
        // Files that it names may name it in turn, and must then meet it and not the one that it would replace.
        let mut own = self.own.clone();
        own.entry((kind, source.name.to_string())).and_modify(|saved| saved.clone_from(&source));
        StoredShelf { own, catalogue: OnceLock::new() }.read(kind, &source).map(|checked| (source, checked))
    }

    fn read(&self, kind: Kind, source: &Source) -> Result<CheckedContent> {
        let described = |description| CheckedContent {
            id: source.name.to_string(),
            text: source.text.to_string(),
            notes: source.encoding_note().into_iter().collect(),
            description,
            summary: None,
            view: None,
            title_id: None,
            file: None,
        };
        if kind == Kind::Scenario {
            let scenario = Scenario::read(source, self, &Choices::default())?;
            return Ok(CheckedContent {
                view: Some(opening_scene(&scenario)?),
                title_id: Some(id_of_title(&scenario.summary.name)),
                file: (scenario.kind == GameKind::Battle).then(|| ScenarioFile::as_read(source, self)).transpose()?,
                summary: Some(scenario.summary.clone()),
                ..described(scenario.describe())
            });
        }
        match (kind, check::check(source, self)?) {
            (Kind::Army, Checked { kind: FileKind::Army, description, .. })
            | (Kind::Map, Checked { kind: FileKind::Map, description, .. })
            | (Kind::Rules, Checked { kind: FileKind::BattleRules | FileKind::CampaignRules, description, .. }) => {
                Ok(described(description))
            }
            _ => Err(source.fault_in_file(format!("this is another kind of file, and no {}", kind.noun())).into()),
        }
    }

    /// What a new game would be, without starting one. It refuses what starting it would.
    pub fn preview(&self, wanted: PreviewWanted) -> Result<ScenarioPreview> {
        let PreviewWanted { scenario, options, armies, points, rosters } = wanted;
        let choices = Choices { options, armies, points, rosters: self.rosters(&rosters)? };
        let scenario = Scenario::load(&scenario, self, &choices)?;
        Ok(ScenarioPreview { view: opening_scene(&scenario)?, summary: scenario.summary })
    }

    /// Stores a checked file under `name`, or with no `source` deletes it.
    pub fn put(&self, store: &dyn Store, kind: Kind, name: &str, source: Option<Source>) -> Result<StoredShelf> {
        let id = checked_id(name)?;
        let (mut own, key) = (self.own.clone(), (kind, id.clone()));
        if !own.contains_key(&key) && BuiltIn.ids(kind).contains(&id) {
            return Err(ErrorReply::refused(format!("the {} {id} is built in; give yours another name", kind.noun())));
        }
        let write = match source {
            Some(source) => {
                own.insert(key, source.clone());
                Write::SaveContent(kind, source)
            }
            None => {
                let missing = || ErrorReply::not_found(format!("no {} is saved as {}", kind.noun(), near::quoted(&id)));
                own.remove(&key).map(|_| Write::DeleteContent(kind)).ok_or_else(missing)?
            }
        };
        if own.len() > MOST_FILES || own.values().map(|file| file.text.len()).sum::<usize>() > MOST_BYTES {
            let limit = format!("{MOST_FILES} files and {} MiB", MOST_BYTES >> 20);
            let message = format!("Michaelmas keeps at most {limit} of users' content; delete some");
            return Err(ErrorReply::new(Reason::TooMany, message));
        }
        store.write(&id, vec![write])?;
        Ok(StoredShelf { own, catalogue: OnceLock::new() })
    }
}

/// A file written for the disk names another by its path, and here the last part of that is the id.
fn id_in(name: &str) -> String {
    let file = name.trim().rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase();
    near::id_of(file.strip_suffix(".toml").unwrap_or(&file))
}

/// The id under which a file of this name is saved.
fn checked_id(name: &str) -> Result<String> {
    let fault =
        || ErrorReply::refused(format!("a file's name needs from 1 to {LONGEST_ID} letters, digits and hyphens"));
    Some(id_in(name)).filter(|id| (1..=LONGEST_ID).contains(&id.len())).ok_or_else(fault)
}

/// Short enough to take a hyphen and a number.
fn id_of_title(title: &str) -> String {
    let id = near::id_of(title);
    near::id_of(&id[..id.len().min(LONGEST_ID - 4)])
}

/// As an onlooker sees it.
fn opening_scene(scenario: &Scenario) -> Result<Json> {
    Ok(scenario.start(&[], Seed::from_number(0), false)?.reply(None, usize::MAX).view)
}

fn listing(Scenario { id, kind, summary, .. }: Scenario) -> Listing {
    let game = if kind == GameKind::Invasion { GameKind::Battle } else { kind };
    Listing { id, game, kind, sides: summary.sides.iter().map(|side| side.id.clone()).collect(), summary }
}

impl Shelf for StoredShelf {
    fn fetch(&self, kind: Kind, name: &str, from: Option<&Source>) -> Result<Source, String> {
        let ids = self.ids(kind);
        let find = |name: &str| near::find(kind.noun(), name, ids.iter().map(String::as_str));
        let id = &ids[find(name).or_else(|unknown| find(&id_in(name)).map_err(|_| unknown))?];
        self.own.get(&(kind, id.clone())).cloned().map_or_else(|| BuiltIn.fetch(kind, id, from), Ok)
    }

    fn ids(&self, kind: Kind) -> Vec<String> {
        // A later release may bring a file of the same name as a user's, and then the user's stands.
        let mut ids = BuiltIn.ids(kind);
        ids.retain(|id| !self.is_own(kind, id));
        ids.extend(self.own.keys().filter(|(of, _)| *of == kind).map(|(_, id)| id.clone()));
        ids
    }
}

impl StoredShelf {
    fn is_own(&self, kind: Kind, id: &str) -> bool {
        self.own.contains_key(&(kind, id.to_owned()))
    }

    /// A game's title. A user's scenario that has the name of another goes by its id too.
    pub(crate) fn title_of(&self, Scenario { id, summary, .. }: &Scenario) -> String {
        let is_namesake = |other: &Listing| other.id != *id && other.summary.name == summary.name;
        let is_copy = self.is_own(Kind::Scenario, id) && self.catalogue().scenarios.iter().any(is_namesake);
        if is_copy { format!("{} ({id})", summary.name) } else { summary.name.clone() }
    }

    pub fn catalogue(&self) -> Arc<Catalogue> {
        self.catalogue.get_or_init(|| Arc::new(self.read_all())).clone()
    }

    /// A user's file that no longer reads is listed with its fault, and spoils nothing else.
    fn read_all(&self) -> Catalogue {
        let (mut scenarios, mut armies, mut battle_rules, mut own) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for (kind, id) in Kind::ALL.into_iter().flat_map(|kind| self.ids(kind).into_iter().map(move |id| (kind, id))) {
            let read = self.fetch(kind, &id, None).map_err(ErrorReply::refused).and_then(|source| {
                match kind {
                    Kind::Scenario => scenarios.push(listing(Scenario::read(&source, self, &Choices::default())?)),
                    Kind::Army => armies.push(ArmyList::read(&source)?),
                    // A file that does not read so holds the campaign's rules.
                    Kind::Rules => {
                        battle_rules.extend(Rules::read(&source).map(|rules| NamedRules { id: id.clone(), rules }));
                    }
                    Kind::Map => {}
                }
                Ok(())
            });
            let fault = read.err().map(|error| error.message().to_owned());
            if self.is_own(kind, &id) {
                own.push(ContentItem { kind, id, own: true, fault });
            } else if let Some(fault) = fault {
                tracing::error!("the built-in {} {id} cannot be read: {fault}", kind.noun());
            }
        }
        let force_points = ForcePoints { least: SMALLEST_FORCE, most: LARGEST_FORCE };
        let [battle, invasion, campaign] =
            [GameKind::Battle, GameKind::Invasion, GameKind::Campaign].map(GameKind::bots);
        Catalogue {
            scenarios,
            armies,
            bots: BotsByGame { battle, invasion, campaign },
            battle_rules,
            own,
            force_points,
        }
    }

    /// The army builder's rosters as the files that a scenario's reader takes.
    pub(crate) fn rosters(&self, drafts: &[Option<RosterDraft>]) -> Result<Vec<Option<Source>>> {
        if drafts.len() > MOST_SIDES {
            return Err(ErrorReply::refused("give one roster for each side, or null"));
        }
        let file = |draft| Ok(Source::new("roster.toml", &Roster::from_draft(draft, self)?.to_toml()));
        drafts.iter().map(|draft| draft.as_ref().map(file).transpose()).collect()
    }
}
