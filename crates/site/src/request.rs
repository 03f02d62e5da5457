//! Reading a request, and making its answer.

use michaelmas_host::api::{Download, ErrorReply, Format, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::wasm_bindgen;

pub(crate) struct Request<'a> {
    pub method: &'a str,
    pub query: &'a str,
    pub bytes: &'a [u8],
}

impl Request<'_> {
    pub(crate) fn params<T: DeserializeOwned>(&self) -> Result<T> {
        serde_urlencoded::from_str(self.query).map_err(|fault| ErrorReply::malformed("the query cannot be read", fault))
    }

    /// By way of text, as saved games are read, so that the engine holds one reader of each type and not two.
    pub(crate) fn body<T: DeserializeOwned>(&self) -> Result<T> {
        let malformed = |fault| ErrorReply::malformed("the body is not the JSON that this route takes", fault);
        serde_json::from_str(&String::from_utf8_lossy(self.bytes)).map_err(malformed)
    }
}

#[wasm_bindgen(getter_with_clone)]
pub struct Answer {
    pub status: u16,
    #[wasm_bindgen(js_name = mediaType)]
    pub media_type: String,
    /// The name to save it under, if it is a file.
    pub name: Option<String>,
    pub bytes: Vec<u8>,
}

pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("replies and rows are plain data")
}

impl Answer {
    pub(crate) fn of(value: impl Serialize) -> Answer {
        Answer { status: 200, media_type: Format::Json.media_type().into(), name: None, bytes: json(&value).into() }
    }
}

impl From<Download> for Answer {
    fn from(Download { name, media_type, bytes }: Download) -> Answer {
        Answer { status: 200, media_type: media_type.into(), name: Some(name), bytes }
    }
}

impl From<ErrorReply> for Answer {
    fn from(error: ErrorReply) -> Answer {
        Answer { status: error.reason.status(), ..Answer::of(error) }
    }
}
