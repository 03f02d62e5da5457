//! The campaign game: noble houses of the Empire compete by war, marriage and the Church, against the calendar.

mod board;
mod calendar;
pub mod content;
mod drawing;
mod fraction;
mod ids;
mod map;
mod marks;
mod order;
mod page;
pub mod pay;
pub mod rolls;
pub mod rules;
mod setup;
mod standing;
mod troops;

pub use board::*;
pub use calendar::*;
pub use drawing::*;
pub use fraction::Fraction;
pub use ids::*;
pub use map::*;
pub use marks::Marks;
pub use order::*;
pub use page::*;
pub use rules::Rules;
pub use setup::*;
pub use standing::*;
pub use troops::Troops;
