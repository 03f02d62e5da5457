//! The built-in content, and users' files beside it.

mod built_in;
mod disk;

pub use built_in::BuiltIn;
pub use disk::{Disk, read_file};
