//! A platform for one game, whose store is memory and whose clock is moved by hand.

use std::cell::{Cell, RefCell};

use michaelmas_dice::Seed;
use michaelmas_game::SavedGame;
use michaelmas_game::saved::{FORMAT, Part};
use michaelmas_host::api::{ErrorReply, Reason, Remark, Result};
use michaelmas_host::open_game::OpenGame;
use michaelmas_host::store::{GameUpdate, Store, StoredGame, Write};
use michaelmas_host::{Change, Platform};

#[derive(Default)]
pub(crate) struct Memory {
    pub kept: RefCell<Kept>,
    pub is_full: Cell<bool>,
    pub now: Cell<i64>,
    pub started: Cell<i64>,
    pub changes: RefCell<Vec<Change>>,
    drawn: Cell<u64>,
}

#[derive(Clone, Default)]
pub(crate) struct Kept {
    setup: Part,
    steps: Vec<Part>,
    game: Option<StoredGame>,
    talk: Vec<Remark>,
    pub wake: Option<i64>,
}

impl Kept {
    fn update(&mut self, GameUpdate { wake, seating, changes, .. }: GameUpdate) {
        self.steps.truncate(changes.kept_steps);
        self.steps.extend(changes.new_steps);
        let saved = SavedGame {
            format: FORMAT,
            head: changes.head,
            setup: self.setup.clone(),
            steps: self.steps.clone(),
            latest: changes.latest,
        };
        // By way of text, as any real store keeps it.
        let seating = serde_json::from_str(&serde_json::to_string(&seating).unwrap()).unwrap();
        self.game = Some(StoredGame { saved, seating });
        self.wake = wake;
    }
}

impl Store for Memory {
    fn game(&self, _id: &str) -> Result<Option<StoredGame>> {
        Ok(self.kept.borrow().game.clone())
    }

    fn talk(&self, _id: &str, since: u32) -> Result<Vec<Remark>> {
        Ok(self.kept.borrow().talk.iter().filter(|remark| remark.number >= since).cloned().collect())
    }

    fn write(&self, _id: &str, writes: Vec<Write>) -> Result<()> {
        if self.is_full.get() {
            return Err(ErrorReply::new(Reason::StorageFull, "the store is full"));
        }
        let mut kept = self.kept.borrow_mut();
        for write in writes {
            match write {
                Write::Create { setup, steps, .. } => *kept = Kept { setup, steps, ..Kept::default() },
                Write::Update(update) => kept.update(*update),
                Write::Say(remark) => kept.talk.push(remark),
                // The tests name their roles, and so need no tokens.
                _ => {}
            }
        }
        Ok(())
    }
}

impl Platform for Memory {
    fn store(&self) -> &dyn Store {
        self
    }

    fn now(&self) -> i64 {
        self.now.get()
    }

    fn started(&self) -> i64 {
        self.started.get()
    }

    fn fresh_seed(&self) -> Result<Seed> {
        Ok(Seed::from_number(self.drawn.replace(self.drawn.get() + 1)))
    }

    fn new_token(&self) -> Result<String> {
        Ok(self.fresh_seed()?.to_string())
    }

    fn stored(&self, _game: &OpenGame, change: Change) {
        self.changes.borrow_mut().push(change);
    }
}
