//! The server: routes, seats and storage for play in the browser, with the page embedded.
//!
//! A request passes `http::guard`, finds its handler in the table in `routes`, and calls `michaelmas_host` in a
//! game's `room`, on a blocking thread. A change is in the `store` before anyone hears of it.

mod app;
mod bots;
mod error;
mod followers;
mod health;
mod http;
mod lanes;
mod library;
mod network;
mod openapi;
mod room;
mod routes;
mod secret;
mod server;
mod settings;
mod store;
mod thinkers;
mod webhook;

pub use error::ServerError;
pub use openapi::openapi;
pub use server::Server;
pub use settings::{Limits, PublicUrl, Settings};
pub use store::{Copied, backup, restore};
pub use webhook::{Webhook, WebhookFormat};
