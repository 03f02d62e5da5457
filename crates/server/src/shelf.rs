//! The content that the server can use: what is built in and what users have saved. Never the server's own files.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock};

use michaelmas_battle::content::{ArmyList, Roster, RosterDraft};
use michaelmas_content::BuiltIn;
use michaelmas_game::content::{Choices, Kind, Shelf, Source};
use michaelmas_game::{MOST_SIDES, near};
use michaelmas_host::{GameKind, Listing, Scenario};

use crate::api::{BotsByGame, Catalogue, ContentItem};
use crate::app::locked;
use crate::error::{Problem, Result};
use crate::store::{Store, Write};

const MOST_FILES: usize = 500;
/// Users' files are all kept in memory.
const MOST_BYTES: usize = 64 << 20;
const LONGEST_ID: usize = 60;

pub(crate) struct Library {
    current: Mutex<Arc<ServerShelf>>,
    /// Held from reading the shelf to replacing it, so that readers never wait for the disk.
    editing: Mutex<()>,
}

/// The content at one moment.
#[derive(Default)]
pub(crate) struct ServerShelf {
    own: BTreeMap<(Kind, String), Source>,
    catalogue: OnceLock<Arc<Catalogue>>,
}

impl Library {
    pub(crate) fn new(files: Vec<(Kind, Source)>) -> Library {
        let own = files.into_iter().map(|(kind, source)| ((kind, source.name.to_string()), source)).collect();
        Library {
            current: Mutex::new(Arc::new(ServerShelf { own, ..ServerShelf::default() })),
            editing: Mutex::new(()),
        }
    }

    pub(crate) fn shelf(&self) -> Arc<ServerShelf> {
        locked(&self.current).clone()
    }

    /// Saves a user's file under `id`, or with no `source` deletes it.
    pub(crate) fn put(&self, store: &Store, kind: Kind, id: &str, source: Option<Source>) -> Result<()> {
        let _editing = locked(&self.editing);
        let (mut own, key) = (self.shelf().own.clone(), (kind, id.to_owned()));
        if !own.contains_key(&key) && BuiltIn.ids(kind).contains(&key.1) {
            return Err(Problem::refused(format!("the {} {id} is built in; give yours another name", kind.noun())));
        }
        let write = match source {
            Some(source) => {
                own.insert(key, source.clone());
                Write::SaveContent(kind, source)
            }
            None => {
                let missing = || Problem::not_found(format!("no {} is saved as {}", kind.noun(), near::quoted(id)));
                own.remove(&key).map(|_| Write::DeleteContent(kind)).ok_or_else(missing)?
            }
        };
        if own.len() > MOST_FILES || own.values().map(|file| file.text.len()).sum::<usize>() > MOST_BYTES {
            let limit = format!("{MOST_FILES} files and {} MiB", MOST_BYTES >> 20);
            return Err(Problem::too_many(format!("a server keeps at most {limit} of users' content; delete some")));
        }
        store.write(id, vec![write])?;
        *locked(&self.current) = Arc::new(ServerShelf { own, ..ServerShelf::default() });
        Ok(())
    }
}

/// A file written for the disk names another by its path, and here the last part of that is the id.
fn id_in(name: &str) -> String {
    let file = name.trim().rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase();
    near::id_of(file.strip_suffix(".toml").unwrap_or(&file))
}

/// The id under which a file of this name is saved.
pub(crate) fn checked_id(name: &str) -> Result<String> {
    let fault = || Problem::refused(format!("a file's name needs from 1 to {LONGEST_ID} letters, digits and hyphens"));
    Some(id_in(name)).filter(|id| (1..=LONGEST_ID).contains(&id.len())).ok_or_else(fault)
}

fn listing(Scenario { id, kind, summary, .. }: Scenario) -> Listing {
    let game = if kind == GameKind::Invasion { GameKind::Battle } else { kind };
    Listing { id, game, kind, sides: summary.sides.iter().map(|side| side.id.clone()).collect(), summary }
}

impl Shelf for ServerShelf {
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

impl ServerShelf {
    pub(crate) fn is_own(&self, kind: Kind, id: &str) -> bool {
        self.own.contains_key(&(kind, id.to_owned()))
    }

    pub(crate) fn catalogue(&self) -> Arc<Catalogue> {
        self.catalogue.get_or_init(|| Arc::new(self.read_all())).clone()
    }

    /// A user's file that no longer reads is listed with its fault, and spoils nothing else.
    fn read_all(&self) -> Catalogue {
        let (mut scenarios, mut armies, mut own) = (Vec::new(), Vec::new(), Vec::new());
        for (kind, id) in Kind::ALL.into_iter().flat_map(|kind| self.ids(kind).into_iter().map(move |id| (kind, id))) {
            let read = self.fetch(kind, &id, None).map_err(Problem::refused).and_then(|source| {
                match kind {
                    Kind::Scenario => scenarios.push(listing(Scenario::read(&source, self, &Choices::default())?)),
                    Kind::Army => armies.push(ArmyList::read(&source)?),
                    Kind::Map | Kind::Rules => {}
                }
                Ok(())
            });
            let fault = read.err().map(|problem| problem.message().to_owned());
            if self.is_own(kind, &id) {
                own.push(ContentItem { kind, id, own: true, fault });
            } else if let Some(fault) = fault {
                tracing::error!("the built-in {} {id} cannot be read: {fault}", kind.noun());
            }
        }
        let [battle, invasion, campaign] =
            [GameKind::Battle, GameKind::Invasion, GameKind::Campaign].map(GameKind::bots);
        Catalogue { scenarios, armies, bots: BotsByGame { battle, invasion, campaign }, own }
    }

    /// The army builder's rosters as the files that a scenario's reader takes.
    pub(crate) fn rosters(&self, drafts: &[Option<RosterDraft>]) -> Result<Vec<Option<Source>>> {
        if drafts.len() > MOST_SIDES {
            return Err(Problem::refused("give one roster for each side, or null"));
        }
        let file = |draft| Ok(Source::new("roster.toml", &Roster::from_draft(draft, self)?.to_toml()));
        drafts.iter().map(|draft| draft.as_ref().map(file).transpose()).collect()
    }
}
