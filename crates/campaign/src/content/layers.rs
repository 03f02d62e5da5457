//! A scenario and those that it is based on.

use michaelmas_game::content::reading::Reading;
use michaelmas_game::content::{Fault, Faults, Kind, Shelf, Source};
use michaelmas_game::near;

use super::names::Word;
use super::scenario_file::CampaignFile;

/// The most files in a chain of `based-on`.
const MOST_LAYERS: usize = 8;

/// The scenario's own file first, and then each that it is based on.
pub(super) struct Layers(Vec<(Source, CampaignFile)>);

impl Layers {
    /// `left_out` is a key that the scenario's own file is taken not to have.
    pub(super) fn read(own: &Source, shelf: &dyn Shelf, left_out: Option<&str>) -> Result<Layers, Faults> {
        let mut layers = vec![(own.clone(), own.toml_without::<CampaignFile>(left_out)?)];
        while let Some((source, CampaignFile { based_on: Some(base), .. })) = layers.last() {
            let base = fetch(shelf, Kind::Scenario, source, base)?;
            let is_circle = layers.iter().any(|(file, _)| *file == base);
            if is_circle || layers.len() == MOST_LAYERS {
                let names: Vec<&str> = layers.iter().map(|(file, _)| file).chain([&base]).map(|it| &*it.name).collect();
                let how =
                    if is_circle { "round in a circle".into() } else { format!("through over {MOST_LAYERS} files") };
                let cause = format!("\"based-on\" goes {how}: {}", names.join(" → "));
                return Err(own.fault_at_key("based-on", cause).into());
            }
            layers.push((base.clone(), base.toml()?));
        }
        Ok(Layers(layers))
    }

    pub(super) fn for_full_game(self) -> Result<Layers, Faults> {
        let change = |(source, file): (Source, CampaignFile)| match file.for_full_game() {
            Ok(file) => Ok((source, file)),
            Err(name) => {
                let cause = format!("{} is not among the \"houses\" of this file", near::quoted(name.get_ref()));
                Err(source.fault(name.span(), cause).into())
            }
        };
        self.0.into_iter().map(change).collect::<Result<_, _>>().map(Layers)
    }

    pub(super) fn own(&self) -> &(Source, CampaignFile) {
        &self.0[0]
    }

    /// Moves each fault that lies in a base which is sound by itself to the line that spoilt it, in the file above.
    ///
    /// `faults_of` reads a scenario, perhaps with one key left out.
    pub(super) fn blame(&self, mut faults: Faults, faults_of: impl Fn(&Source, Option<&str>) -> Vec<Fault>) -> Faults {
        for (place, pair) in self.0.windows(2).enumerate() {
            let (file, base) = (&pair[0].0, &pair[1].0);
            let is_below = |fault: &Fault| self.0[place + 1..].iter().any(|(layer, _)| *layer == fault.file);
            if !faults.0.iter().any(is_below) {
                break;
            }
            let in_base = faults_of(base, None);
            let keys = file.toml::<toml::Table>().unwrap_or_default().into_iter().map(|(key, _)| key);
            let keys = keys.filter(|key| !["game", "name", "based-on"].contains(&&*near::id_of(key)));
            let without: Vec<_> = keys.map(|key| (faults_of(file, Some(&key)), key)).collect();
            for fault in faults.0.iter_mut().filter(|fault| is_below(fault) && !in_base.contains(fault)) {
                let cures = without.iter().filter(|(left, _)| !left.contains(fault));
                let key = cures.min_by_key(|(left, _)| left.len()).map_or("based-on", |(_, key)| key);
                *fault = file.fault_at_key(key, format!("\"{key}\" does not suit what comes from {fault}"));
            }
        }
        faults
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
