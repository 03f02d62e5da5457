//! Names and numbers in files: their limits, and finding what a name stands for.

use michaelmas_game::content::Spanned;
use michaelmas_game::content::reading::Reading;
use michaelmas_game::near;

use crate::{AreaId, FortressId, Map, Named};

/// A name or an id as it was written, with its place in the file.
pub(super) type Word = Spanned<String>;

pub(super) fn named(reading: &mut Reading<'_>, name: &Word) -> Named {
    let name = reading.name(name);
    Named { id: near::id_of(&name), name }
}

pub(super) fn find<'a>(
    reading: &mut Reading<'_>,
    kind: &str,
    word: &Word,
    ids: impl Iterator<Item = &'a str> + Clone,
) -> Option<u16> {
    let id = near::id_of(word.get_ref());
    let place = ids.clone().position(|known| known == id).ok_or_else(|| near::unknown(kind, word.get_ref(), ids));
    reading.keep(word.span(), place).map(|place| place as u16)
}

pub(super) fn area(reading: &mut Reading<'_>, map: &Map, word: &Word) -> Option<AreaId> {
    find(reading, "area", word, map.areas.iter().map(|area| area.id.as_str())).map(AreaId)
}

pub(super) fn fortress(reading: &mut Reading<'_>, map: &Map, word: &Word) -> Option<FortressId> {
    find(reading, "fortress", word, map.fortresses.iter().map(|fortress| fortress.id.as_str())).map(FortressId)
}

/// Notes a list that is longer than its limit, at the first entry too many.
pub(super) fn at_most<'a>(
    reading: &mut Reading<'_>,
    most: usize,
    what: &str,
    mut names: impl Iterator<Item = &'a Word>,
) {
    if let Some(extra) = names.nth(most) {
        reading.refuse(extra.span(), format!("there are more {what} than the limit of {most}"));
    }
}
