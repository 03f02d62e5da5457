use michaelmas_game::OpenError;
use michaelmas_game::content::{Fault, Faults};

/// Why a game could not be started, opened or saved.
#[derive(Debug, thiserror::Error)]
pub enum HostError {
    /// Faults in files, each with its place.
    #[error(transparent)]
    Faults(#[from] Faults),
    /// A name or a choice that is not allowed.
    #[error("{0}")]
    Refused(String),
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error("cannot {doing}: {cause}")]
    System { doing: String, cause: std::io::Error },
}

impl From<Fault> for HostError {
    fn from(fault: Fault) -> HostError {
        HostError::Faults(fault.into())
    }
}
