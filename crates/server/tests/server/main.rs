//! The server as its users meet it: over HTTP on loopback, with a database in a temporary folder.

mod backups;
#[cfg(unix)]
mod build_script;
mod content;
#[cfg(unix)]
mod crashes;
mod description;
mod fixtures;
mod hosting;
mod limits;
mod online;
mod play;
mod secrets;
mod storage;
mod support;
mod webhooks;
