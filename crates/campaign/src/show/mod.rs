//! What the page and other programs are shown, and what they may ask. Everything here names things by id.

mod answer;
pub(crate) mod atlas;
mod build_house;
mod build_scene;
pub(crate) mod ledger;
pub(crate) mod query;
pub(crate) mod scene;
pub(crate) mod view;
mod weigh;
