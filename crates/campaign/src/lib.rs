//! The campaign game: noble houses of the Empire compete by war, marriage and the Church, against the calendar.

mod calendar;
mod drawing;
mod fraction;
mod ids;
mod map;
mod marks;
pub mod pay;
pub mod rolls;
pub mod rules;
mod setup;
mod troops;

pub use calendar::*;
pub use drawing::*;
pub use fraction::Fraction;
pub use ids::*;
pub use map::*;
pub use marks::Marks;
pub use rules::Rules;
pub use setup::*;
pub use troops::Troops;
