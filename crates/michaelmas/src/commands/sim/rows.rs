//! One CSV row a game.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Seek, Write};
use std::path::Path;

use michaelmas_game::SideName;
use michaelmas_game::wording::cell;
use michaelmas_host::HostError;
use michaelmas_host::sim::Played;

/// The fixed cells of a game, and its figures.
type Row = (Vec<String>, BTreeMap<String, i64>);

/// The figures' columns are known only at the end, so the rows wait in a temporary file and not in memory.
pub(super) struct Rows {
    spool: BufWriter<File>,
    sides: Vec<String>,
    figures: BTreeSet<String>,
}

fn failed(cause: io::Error) -> HostError {
    HostError::System { doing: "keep the CSV rows".into(), cause }
}

impl Rows {
    pub(super) fn new() -> Result<Rows, HostError> {
        Ok(Rows {
            spool: BufWriter::new(tempfile::tempfile().map_err(failed)?),
            sides: Vec::new(),
            figures: BTreeSet::new(),
        })
    }

    pub(super) fn add(&mut self, value: Option<&str>, sides: &[SideName], game: &Played) -> Result<(), HostError> {
        self.sides = sides.iter().map(|side| side.id.clone()).collect();
        let mut figures = BTreeMap::new();
        let result = match &game.result {
            Ok(finished) => {
                finished.figures.iter().for_each(|(name, count)| *figures.entry(name.clone()).or_default() += count);
                let winner = finished.outcome.winner.map_or("draw", |side| &sides[side.index()].id);
                [winner.to_owned(), finished.outcome.by.to_string(), finished.decisions.to_string()]
            }
            Err(fault) => ["failed".to_owned(), fault.clone(), String::new()],
        };
        self.figures.extend(figures.keys().cloned());
        let fixed = value.map(str::to_owned).into_iter().chain([game.seed.to_string()]).chain(game.seats.clone());
        let row: Row = (fixed.chain(result).collect(), figures);
        serde_json::to_writer(&mut self.spool, &row)
            .map_err(io::Error::from)
            .and_then(|()| writeln!(self.spool))
            .map_err(failed)
    }

    pub(super) fn write(mut self, path: &Path, swept: Option<&str>) -> Result<(), HostError> {
        let mut write = || -> io::Result<()> {
            self.spool.rewind()?;
            let mut csv = csv::Writer::from_path(path)?;
            let seats = self.sides.iter().map(|side| format!("seat/{side}"));
            let fixed = swept.into_iter().chain(["seed"]).map(str::to_owned).chain(seats);
            let headings = fixed.chain(["winner", "by", "decisions"].map(str::to_owned)).chain(self.figures.clone());
            csv.write_record(headings.map(|heading| cell(&heading)))?;
            for line in BufReader::new(self.spool.get_ref()).lines() {
                let (fixed, figures): Row = serde_json::from_str(&line?)?;
                let counts = self.figures.iter().map(|name| figures.get(name).unwrap_or(&0).to_string());
                csv.write_record(fixed.iter().map(|text| cell(text)).chain(counts))?;
            }
            csv.flush()
        };
        write().map_err(|cause| HostError::System { doing: format!("write {}", path.display()), cause })
    }
}
