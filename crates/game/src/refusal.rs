use std::borrow::Cow;
use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Why an order or a question was not taken.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Refusal {
    /// The rule that forbids it, such as `B10`.
    pub rule: Option<Cow<'static, str>>,
    /// The reason, ending with the rule in brackets if there is one.
    pub message: String,
}

impl Refusal {
    /// A refusal that no rule is behind, such as a misspelt word.
    pub fn new(reason: impl Into<String>) -> Refusal {
        Refusal { rule: None, message: reason.into() }
    }

    pub fn by_rule(rule: &'static str, reason: impl fmt::Display) -> Refusal {
        Refusal { rule: Some(rule.into()), message: format!("{reason} ({rule})") }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Refusal {}

/// Returns a [`Refusal`] that cites a rule: `refuse!("B10", "the {name} are too far away")`.
#[macro_export]
macro_rules! refuse {
    ($rule:literal, $($reason:tt)+) => {
        return Err($crate::Refusal::by_rule($rule, format_args!($($reason)+)))
    };
}
