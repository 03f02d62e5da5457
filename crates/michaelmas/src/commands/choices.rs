//! The flags that `play` and `sim` share.

use std::path::Path;

use michaelmas_content::{Disk, read_file};
use michaelmas_game::content::{Choices, Shelf};
use michaelmas_host::HostError;
use michaelmas_host::check::Noting;

use crate::failure::OrFail;
use crate::output;

#[derive(clap::Args)]
#[group(id = "choices")]
pub(crate) struct ChoiceArgs {
    /// An optional rule, such as full, winter-quarters or morale-zero-holds. May be repeated
    #[arg(long = "option", value_name = "NAME", value_delimiter = ',')]
    options: Vec<String>,
    /// An army list for each side, by id or path, where the scenario allows it
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    armies: Vec<String>,
    /// The size of each force, where the scenario allows it
    #[arg(long, value_name = "N")]
    points: Option<u32>,
    /// A roster file for each side, where the scenario allows it; "-" leaves a side to the scenario
    #[arg(long, value_name = "FILE,FILE", value_delimiter = ',', allow_hyphen_values = true)]
    rosters: Vec<String>,
}

impl ChoiceArgs {
    pub(crate) fn rosters(&self) -> impl Iterator<Item = &Path> {
        self.rosters.iter().map(Path::new)
    }

    /// Reads a scenario with these choices, and says what was assumed of the player's files or left out of them.
    pub(crate) fn apply<T>(
        &self,
        load: impl FnOnce(&dyn Shelf, &Choices) -> Result<T, HostError>,
    ) -> miette::Result<T> {
        let (choices, shelf) = (self.read()?, Noting::of(&Disk));
        shelf.look_over(&choices);
        let loaded = load(&shelf, &choices);
        shelf.notes().iter().for_each(|note| output::note(format!("note: {note}")));
        loaded.or_fail()
    }

    fn read(&self) -> miette::Result<Choices> {
        let roster =
            |path: &String| (!matches!(path.as_str(), "-" | "")).then(|| read_file(Path::new(path))).transpose();
        let rosters = self.rosters.iter().map(roster).collect::<Result<_, _>>().or_fail()?;
        Ok(Choices { options: self.options.clone(), armies: self.armies.clone(), points: self.points, rosters })
    }
}
