//! A saved game as a file: its parts, its format version and its checksum.

use std::fmt::Display;

use schemars::{JsonSchema, Schema};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};

use crate::Game;
use crate::record::{Head, Latest, Step};

/// The format that this release writes. It opens this one and every earlier one.
pub const FORMAT: u32 = 1;

/// The largest saved game, in bytes. A six-year campaign takes a few million.
pub const LARGEST_SAVE: usize = 256 << 20;

/// One part of a saved game, as compact JSON.
pub type Part = Box<RawValue>;

/// A saved game of any kind, in the parts that a database keeps in rows of their own.
#[derive(Clone, Debug)]
pub struct SavedGame {
    pub format: u32,
    pub head: Head,
    pub setup: Part,
    pub steps: Vec<Part>,
    pub latest: Part,
}

/// Why a saved game does not open.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OpenError {
    #[error("this is not a saved game of Michaelmas: {0}")]
    NotASave(String),
    #[error("this game was saved by a newer Michaelmas, in format {0}; this one reads formats up to {FORMAT}")]
    Newer(u64),
    #[error("the saved game is damaged: {0}")]
    Damaged(String),
}

#[derive(Deserialize, JsonSchema)]
struct File<Head = Part, Setup = Part, Step = Part, Latest = Part> {
    checksum: String,
    head: Head,
    setup: Setup,
    steps: Vec<Step>,
    latest: Latest,
}

/// The shape of a saved game of one kind.
pub fn schema<G: Game>() -> Schema {
    schemars::schema_for!(File<Head, G::Setup, Step<Vec<G::Event>>, Latest<G::Snapshot>>)
}

impl SavedGame {
    /// JSON with one step a line.
    pub fn to_bytes(&self) -> Vec<u8> {
        let head = part(&self.head);
        let checksum = self.checksum();
        let steps = self.steps.iter().map(|step| step.get()).collect::<Vec<_>>().join(",\n");
        let Self { format, setup, latest, .. } = self;
        let opening =
            format!("{{\"format\":{format},\"checksum\":\"{checksum}\",\n\"head\":{head},\n\"setup\":{setup},");
        format!("{opening}\n\"steps\":[\n{steps}\n],\n\"latest\":{latest}}}\n").into_bytes()
    }

    /// Reads a file, which may have been changed, and the checksum that it states.
    pub fn as_found(bytes: &[u8]) -> Result<(SavedGame, String), OpenError> {
        if bytes.len() > LARGEST_SAVE {
            return Err(OpenError::NotASave(format!("it is larger than the limit of {} MiB", LARGEST_SAVE >> 20)));
        }
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let format = format_of(&text)?;
        let File { checksum, head, setup, steps, latest }: File = read(&text, "the file")?;
        Ok((SavedGame { format, head: read(head.get(), "its head")?, setup, steps, latest }, checksum))
    }

    pub fn checksum(&self) -> String {
        let head = part(&self.head);
        let parts = [&head, &self.setup].into_iter().chain(&self.steps).chain([&self.latest]);
        hex::encode(parts.fold(Sha256::new(), |sum, part| sum.chain_update(part.get())).finalize())
    }

    /// The same game as we would write it, whatever another program did to its spacing, keys and numbers.
    pub fn respelled<G: Game>(&self) -> Result<SavedGame, OpenError> {
        fn respell<T: Serialize + DeserializeOwned>(json: &Part, what: impl Display) -> Result<Part, OpenError> {
            read::<T>(json.get(), what).map(|value| part(&value))
        }
        let step = |(place, step)| respell::<Step<Vec<G::Event>>>(step, format_args!("step {place}"));
        Ok(SavedGame {
            format: self.format,
            head: self.head.clone(),
            setup: respell::<G::Setup>(&self.setup, "its set-up")?,
            steps: self.steps.iter().enumerate().map(step).collect::<Result<_, _>>()?,
            latest: respell::<Latest<G::Snapshot>>(&self.latest, "its latest state")?,
        })
    }
}

impl OpenError {
    pub fn changed() -> OpenError {
        OpenError::Damaged("its contents do not match its checksum".into())
    }
}

/// Read alone and first, because a newer format may differ in everything else.
fn format_of(text: &str) -> Result<u32, OpenError> {
    #[derive(Deserialize)]
    struct Versioned {
        format: Option<u64>,
    }
    match text.trim_start().chars().next() {
        None => return Err(OpenError::NotASave("the file is empty".into())),
        Some('{') => {}
        Some(_) => return Err(OpenError::NotASave("it does not start as one".into())),
    }
    match read::<Versioned>(text, "the file")?.format {
        None | Some(0) => Err(OpenError::NotASave("it has no format version".into())),
        Some(format) => u32::try_from(format).ok().filter(|&format| format <= FORMAT).ok_or(OpenError::Newer(format)),
    }
}

pub(crate) fn part(value: &impl Serialize) -> Part {
    serde_json::value::to_raw_value(value).expect("the parts of a saved game are plain data")
}

pub(crate) fn read<'a, T: Deserialize<'a>>(json: &'a str, what: impl Display) -> Result<T, OpenError> {
    serde_json::from_str(json).map_err(|error| {
        let fault = if error.is_eof() { "is cut short" } else { "cannot be read" };
        OpenError::Damaged(format!("{what} {fault} ({error})"))
    })
}
