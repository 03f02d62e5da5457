//! Tells a Discord or Slack channel whose turn it is.

mod address;
mod delivery;
mod message;

use std::time::Duration;

pub use address::{Webhook, WebhookFormat};
pub(crate) use delivery::Outbox;
use message::Message;
use michaelmas_game::wording::listed;
use michaelmas_host::open_game::OpenGame;

use crate::app::App;
use crate::room::{HeldRoom, RoomPlatform};

/// A player who is looking at the game is called only if he has not finished his turn after this long.
const PATIENCE: Duration = Duration::from_secs(300);

fn tell(app: &App, game: &OpenGame, news: &str) {
    let Some(outbox) = app.outbox.as_ref().filter(|_| game.seating().online) else { return };
    let link = app.settings.public_url.as_ref().map(|url| format!("{url}/#/game/{}", game.id()));
    outbox.send(Message::new(&game.game().head().title, news, link));
}

pub(crate) fn tell_result(app: &App, game: &OpenGame) {
    if let Some(outcome) = game.game().outcome() {
        tell(app, game, &outcome.text);
    }
}

/// Calls the person whose turn has just begun.
pub(crate) fn call_player(RoomPlatform { app, room }: RoomPlatform<'_>, game: &OpenGame) {
    let Some(turn) = game.seating().turn.filter(|_| app.outbox.is_some() && game.seating().online) else { return };
    let called = || [turn.side].into_iter().chain(game.also_awaited_people());
    let named = |side| {
        let player = game.player(side).name.as_ref().map_or(String::new(), |name| format!(" ({name})"));
        format!("the {}{player}", game.side_name(side))
    };
    let news = format!("it is the turn of {}.", listed(called().map(named)));
    if !called().all(|side| room.is_present(side)) {
        return tell(app, game, &news);
    }
    let call_if_waiting = move |held: HeldRoom<'_>| {
        let is_waiting = |game: &&OpenGame| game.seating().turn.is_some_and(|now| now.began == turn.began);
        if let Some(game) = held.game.as_ref().filter(is_waiting) {
            tell(held.app, game, &news);
        }
        Ok(())
    };
    let (app, room) = (app.clone(), room.clone());
    tokio::spawn(async move {
        tokio::time::sleep(PATIENCE).await;
        room.hold(&app, call_if_waiting).await
    });
}
