//! A scenario and those that it is based on.

use michaelmas_game::content::reading::Reading;
use michaelmas_game::content::{Faults, Kind, Shelf, Source};

use super::names::Word;
use super::scenario_file::CampaignFile;

/// The most files in a chain of `based-on`.
const MOST_LAYERS: usize = 8;

/// The scenario's own file first, and then each that it is based on.
pub(super) struct Layers(Vec<(Source, CampaignFile)>);

impl Layers {
    pub(super) fn read(source: &Source, shelf: &dyn Shelf) -> Result<Layers, Faults> {
        let mut layers = vec![(source.clone(), source.toml::<CampaignFile>()?)];
        while let Some((source, CampaignFile { based_on: Some(base), .. })) = layers.last() {
            if layers.len() == MOST_LAYERS {
                let cause = format!("\"based-on\" goes round in a circle, or through more than {MOST_LAYERS} files");
                return Err(source.fault(base.span(), cause).into());
            }
            let base = fetch(shelf, Kind::Scenario, source, base)?;
            layers.push((base.clone(), base.toml()?));
        }
        Ok(Layers(layers))
    }

    pub(super) fn own(&self) -> &(Source, CampaignFile) {
        &self.0[0]
    }

    /// The first value that `key` finds in a file. Faults are from now on blamed on that file.
    pub(super) fn pick<'a, T: ?Sized>(
        &'a self,
        reading: &mut Reading<'a>,
        key: impl Fn(&'a CampaignFile) -> Option<&'a T>,
    ) -> Option<&'a T> {
        let (source, value) = self.0.iter().find_map(|(source, file)| Some((source, key(file)?)))?;
        reading.source = source;
        Some(value)
    }

    /// As [`Layers::pick`], for a list that is empty if no file gives it.
    pub(super) fn list<'a, T>(
        &'a self,
        reading: &mut Reading<'a>,
        key: impl Fn(&'a CampaignFile) -> &'a Option<Vec<T>>,
    ) -> &'a [T] {
        self.pick(reading, |file| key(file).as_deref()).unwrap_or_default()
    }

    /// Whether what was last picked comes from a scenario that this one is based on.
    pub(super) fn is_inherited(&self, reading: &Reading<'_>) -> bool {
        !std::ptr::eq(reading.source, &self.own().0)
    }

    /// The file that a key names, or the built-in one if no layer has the key.
    pub(super) fn file(
        &self,
        shelf: &dyn Shelf,
        kind: Kind,
        built_in: &str,
        key: impl Fn(&CampaignFile) -> &Option<Word>,
    ) -> Result<Source, Faults> {
        match self.0.iter().find_map(|(source, file)| Some((source, key(file).as_ref()?))) {
            Some((source, name)) => fetch(shelf, kind, source, name),
            None => shelf.fetch(kind, built_in, None).map_err(|cause| self.own().0.fault_in_file(cause).into()),
        }
    }
}

fn fetch(shelf: &dyn Shelf, kind: Kind, from: &Source, name: &Word) -> Result<Source, Faults> {
    shelf.fetch(kind, name.get_ref().trim(), Some(from)).map_err(|cause| from.fault(name.span(), cause).into())
}
