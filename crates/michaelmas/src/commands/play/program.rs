//! `play --json`: one reply for each order, so that another program can take a seat.

use michaelmas_game::{Refusal, Words};
use michaelmas_host::{AnyGame, Reply};
use miette::IntoDiagnostic;
use serde::Serialize;

use super::hint;
use super::input::Pipe;
use super::keeper::Keeper;
use crate::output;

#[derive(Serialize)]
struct Line {
    #[serde(flatten)]
    reply: Reply,
    /// What a question or `hint` was answered with.
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<String>,
    /// The reason for the marshal's hint.
    #[serde(skip_serializing_if = "String::is_empty")]
    why: String,
}

pub(super) fn play(table: &mut dyn AnyGame, keeper: &mut Keeper, mut since: usize) -> miette::Result<()> {
    let (mut input, mut outcome) = (Pipe::new(), Ok(Default::default()));
    loop {
        table.play_bots().into_diagnostic()?;
        if !input.has_more() {
            keeper.keep(table)?;
        }
        let reply = Reply { error: outcome.clone().err(), ..table.shared_reply(table.at_keyboard(), since) };
        since = reply.log_length;
        let (answer, why) = outcome.unwrap_or_default();
        output::json(&Line { reply, answer, why })?;
        if table.at_keyboard().is_none() {
            return Ok(());
        }
        let Some(line) = input.line()? else { return Ok(()) };
        outcome = take(table, &line);
        since = since.min(table.log_length());
    }
}

/// Gives the `answer` and the `why`.
fn take(table: &mut dyn AnyGame, line: &str) -> Result<(Option<String>, String), Refusal> {
    let mut words = Words::new(line);
    if words.accept("hint") {
        let bot = words.whole(|words| Ok(words.next()))?;
        return hint(table, bot.as_deref()).map(|it| (Some(it.order), it.why));
    }
    let answer = match table.consult(table.at_keyboard(), line) {
        Some(answer) => answer.map(Some),
        None => table.give_typed(line).map(|()| None),
    };
    Ok((answer?, String::new()))
}
