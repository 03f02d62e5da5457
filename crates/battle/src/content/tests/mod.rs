mod armies;
mod field;
mod reserves;
mod rosters;
mod scenarios;

use std::sync::Arc;

use michaelmas_content::BuiltIn;
use michaelmas_game::content::{Kind, Shelf, Source};

use super::ArmyList;

const FIVE_ARMIES: [&str; 5] = ["normans", "anglo-saxons", "vikings", "franks", "bretons"];

pub(crate) fn built_in(kind: Kind, id: &str) -> Source {
    BuiltIn.fetch(kind, id, None).unwrap()
}

fn list(id: &str) -> Arc<ArmyList> {
    ArmyList::read(&built_in(Kind::Army, id)).unwrap().into()
}

/// A built-in file with the first `from` changed to `to`, and the line on which that stands.
#[track_caller]
pub(crate) fn edited(kind: Kind, id: &str, from: &str, to: &str) -> (Source, usize) {
    let text = built_in(kind, id).text;
    let (before, _) = text.split_once(from).expect("the text to change is in the file");
    (Source::new("mine.toml", &text.replacen(from, to, 1)), before.matches('\n').count() + 1)
}
