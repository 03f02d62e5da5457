//! Measuring on a table with no grid.
//!
//! Whatever is stored is a whole number of micrometres or degrees. Sums in between use [`Vector`] and only
//! `+ - * /` and square roots, which give the same bits on every machine.

mod facing;
mod footprint;
mod inches;
mod point;
mod polygon;

pub use facing::Facing;
pub use footprint::{Face, Footprint, TOUCH};
pub use inches::Inches;
pub use point::{Place, Point, Vector};
pub use polygon::{Bounds, Polygon};
