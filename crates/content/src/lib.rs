//! The built-in content, and users' files beside it.

mod built_in;
#[cfg(feature = "disk")]
mod disk;

pub use built_in::BuiltIn;
#[cfg(feature = "disk")]
pub use disk::{Disk, read_file};
