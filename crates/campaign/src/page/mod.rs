//! What the page and other programs are shown, and what they may ask. Everything here names things by id.

mod atlas;
mod query;
mod scene;

pub use self::atlas::*;
pub use self::query::*;
pub use self::scene::*;
