//! The rows of the browser's database, as the host's store. Their names are a stored format.

use std::cell::RefCell;

use michaelmas_game::content::{Kind, Source};
use michaelmas_game::saved::{FORMAT, Part};
use michaelmas_game::{Head, OpenError, SavedGame};
use michaelmas_host::api::{ErrorReply, Remark, Result};
use michaelmas_host::open_game::Seating;
use michaelmas_host::store::{GameUpdate, Listed, Store, StoredGame, Write};
use serde::{Deserialize, Serialize};

use crate::request::json;

/// A part of a game.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Row {
    Setup(Part),
    State(Box<State>),
    /// They replace any from `first` on, which were undone.
    Steps {
        first: usize,
        steps: Vec<Part>,
    },
    Talk(Remark),
}

#[derive(Serialize, Deserialize)]
struct State {
    format: u32,
    head: Head,
    seating: Seating,
    latest: Part,
}

/// What the worker must do to the database.
#[derive(Serialize)]
#[serde(tag = "edit", rename_all = "kebab-case")]
enum Edit {
    List {
        id: String,
        time: i64,
        outline: String,
    },
    /// It replaces the game's rows of that `part` from `number` on.
    Put {
        id: String,
        part: &'static str,
        number: usize,
        row: String,
    },
    Delete {
        id: String,
    },
    /// With no `text`, deletes it.
    File {
        kind: Kind,
        id: String,
        text: Option<String>,
    },
}

/// The rows of the one game in hand, and the edits that have yet to be stored.
#[derive(Default)]
pub(crate) struct Rows {
    /// A JSON array, until the game is opened.
    unread: RefCell<String>,
    talk: RefCell<Vec<Remark>>,
    edits: RefCell<Vec<Edit>>,
}

impl Rows {
    pub(crate) fn take_up(&mut self, rows: String) {
        *self = Rows { unread: rows.into(), ..Rows::default() };
    }

    pub(crate) fn take_edits(&self) -> String {
        json(&self.edits.take())
    }

    fn edit(&self, edit: Edit) {
        self.edits.borrow_mut().push(edit);
    }

    fn put(&self, id: &str, row: &Row) {
        let (part, number) = match row {
            Row::Setup(_) => ("setup", 0),
            Row::State(_) => ("state", 0),
            Row::Steps { first, .. } => ("steps", *first),
            Row::Talk(remark) => ("talk", remark.number as usize),
        };
        self.edit(Edit::Put { id: id.into(), part, number, row: json(row) });
    }

    fn update(&self, id: &str, GameUpdate { time, outline, seating, changes, .. }: GameUpdate) {
        self.edit(Edit::List { id: id.into(), time, outline: json(&outline) });
        let state = State { format: FORMAT, head: changes.head, seating, latest: changes.latest };
        self.put(id, &Row::State(state.into()));
        self.put(id, &Row::Steps { first: changes.kept_steps, steps: changes.new_steps });
    }
}

impl Store for Rows {
    fn game(&self, _id: &str) -> Result<Option<StoredGame>> {
        let damaged = |error| OpenError::Damaged(format!("the browser's copy cannot be read ({error})"));
        let rows: Vec<Row> = serde_json::from_str(&self.unread.take()).map_err(damaged)?;
        if rows.is_empty() {
            return Err(ErrorReply::no_game());
        }
        let (mut setup, mut state, mut steps) = (None, None, Vec::new());
        for row in rows {
            match row {
                Row::Setup(part) => setup = Some(part),
                Row::State(latest) => state = Some(*latest),
                Row::Steps { first, steps: more } => {
                    steps.truncate(first);
                    steps.extend(more);
                }
                Row::Talk(remark) => self.talk.borrow_mut().push(remark),
            }
        }
        Ok(setup.zip(state).map(|(setup, State { format, head, seating, latest })| StoredGame {
            saved: SavedGame { format, head, setup, steps, latest },
            seating,
        }))
    }

    fn talk(&self, _id: &str, since: u32) -> Result<Vec<Remark>> {
        Ok(self.talk.borrow().iter().filter(|remark| remark.number >= since).cloned().collect())
    }

    fn write(&self, id: &str, writes: Vec<Write>) -> Result<()> {
        for write in writes {
            match write {
                Write::Create { setup, steps, .. } => {
                    self.put(id, &Row::Setup(setup));
                    self.put(id, &Row::Steps { first: 0, steps });
                }
                Write::Update(update) => self.update(id, *update),
                Write::Delete => self.edit(Edit::Delete { id: id.into() }),
                Write::Grant(..) | Write::Revoke(_) => {}
                Write::Say(remark) => {
                    self.put(id, &Row::Talk(remark.clone()));
                    self.talk.borrow_mut().push(remark);
                }
                Write::SaveContent(kind, source) => {
                    self.edit(Edit::File { kind, id: id.into(), text: Some(source.text.to_string()) });
                }
                Write::DeleteContent(kind) => self.edit(Edit::File { kind, id: id.into(), text: None }),
            }
        }
        Ok(())
    }
}

/// Reads the rows of the list of games.
pub(crate) fn listed(rows: &str) -> serde_json::Result<Vec<Listed>> {
    #[derive(Deserialize)]
    struct Game {
        id: String,
        created: i64,
        updated: i64,
        outline: String,
    }
    let read = |Game { id, created, updated, outline }| Listed {
        id,
        created,
        updated,
        outline: serde_json::from_str(&outline).ok(),
    };
    serde_json::from_str(rows).map(|games: Vec<Game>| games.into_iter().map(read).collect())
}

/// Reads the rows of the player's own files.
pub(crate) fn files(rows: &str) -> serde_json::Result<Vec<(Kind, Source)>> {
    #[derive(Deserialize)]
    struct File {
        kind: Kind,
        id: String,
        text: String,
    }
    let read = |File { kind, id, text }| (kind, Source::new(&id, &text));
    serde_json::from_str(rows).map(|files: Vec<File>| files.into_iter().map(read).collect())
}
