//! What the page and other programs are shown, and what they may ask. It is all data: `words` makes its English.

mod answer;
pub(crate) mod atlas;
pub(crate) mod build_house;
mod build_scene;
pub(crate) mod choice;
pub(crate) mod chronicle;
pub(crate) mod court;
pub(crate) mod dues;
pub(crate) mod forecast;
pub(crate) mod ledger;
pub(crate) mod news;
pub(crate) mod query;
pub(crate) mod rehearsal;
pub(crate) mod scene;
pub(crate) mod terms;
pub(crate) mod view;
