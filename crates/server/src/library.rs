//! The shelf that all requests share.

use std::sync::{Arc, Mutex};

use michaelmas_game::content::{Kind, Source};
use michaelmas_host::StoredShelf;

use crate::app::locked;
use crate::error::Result;
use crate::store::Store;

pub(crate) struct Library {
    current: Mutex<Arc<StoredShelf>>,
    /// Held from reading the shelf to replacing it, so that readers never wait for the disk.
    editing: Mutex<()>,
}

impl Library {
    pub(crate) fn new(files: Vec<(Kind, Source)>) -> Library {
        Library { current: Mutex::new(Arc::new(StoredShelf::new(files))), editing: Mutex::new(()) }
    }

    pub(crate) fn shelf(&self) -> Arc<StoredShelf> {
        locked(&self.current).clone()
    }

    /// Saves a user's file under `name`, or with no `source` deletes it.
    pub(crate) fn put(&self, store: &Store, kind: Kind, name: &str, source: Option<Source>) -> Result<()> {
        let _editing = locked(&self.editing);
        let changed = self.shelf().put(store, kind, name, source)?;
        *locked(&self.current) = Arc::new(changed);
        Ok(())
    }
}
