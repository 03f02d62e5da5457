//! HTTP itself: who may ask, what requests and replies are made of, and the page's files.

mod connections;
mod extract;
mod guard;
mod page;
mod pass;
mod rate;
mod respond;

pub(crate) use connections::serve;
pub(crate) use extract::{Body, Params, Segments, Upload};
pub(crate) use guard::{guard, is_loopback_name};
pub(crate) use page::page;
pub(crate) use pass::{Caller, Operator, Pass};
pub(crate) use rate::RateLimiter;
pub(crate) use respond::{Attachment, Json, Live};
