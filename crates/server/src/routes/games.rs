//! Starting, listing and deleting games.

use axum::extract::State;
use michaelmas_host::api::{CreatedGame, DONE, Done, GameBrief, GameList, IssuedToken, KeptGame, KeptGames, NewGame};
use michaelmas_host::fresh_seed;
use michaelmas_host::open_game::{Role, Unopened};
use michaelmas_host::store::{Listed, Write};

use crate::app::{App, Shared};
use crate::error::{Problem, Result};
use crate::http::{Body, Caller, Json, Operator, Pass, Segments, Upload};
use crate::room::HeldRoom;
use crate::secret::{Hashed, new_game_id, new_token};
use crate::settings::LARGEST_IMPORT;

pub(super) async fn create(
    State(app): State<Shared>,
    _: Operator,
    Body(new): Body<NewGame>,
) -> Result<Json<CreatedGame>> {
    let game = app.blocking(|app| Ok(Unopened::start(new, &app.library.shelf(), fresh_seed()?)?)).await?;
    keep(&app, game).await
}

pub(super) async fn import(
    State(app): State<Shared>,
    _: Operator,
    Upload(bytes): Upload<LARGEST_IMPORT>,
) -> Result<Json<CreatedGame>> {
    let game = app.lanes.reckoning.ask(&app, move || Ok(Unopened::import(&bytes, fresh_seed()?)?)).await?;
    keep(&app, game).await
}

async fn keep(app: &Shared, game: Unopened) -> Result<Json<CreatedGame>> {
    let store = |held: HeldRoom<'_>| {
        let (open, created) = game.open(&held.room.id, &held.platform())?;
        *held.game = Some(open);
        Ok(Json(created))
    };
    app.rooms.room(&new_game_id()?).hold(app, store).await
}

fn brief(app: &App, listed: Listed, role: Role) -> GameBrief {
    let damage = app.rooms.damage(&listed.id);
    listed.brief(role, damage)
}

pub(super) async fn list(State(app): State<Shared>, _: Operator) -> Result<Json<GameList>> {
    let list = |app: &Shared| Ok(app.store.list()?.into_iter().map(|game| brief(app, game, Role::Host)).collect());
    Ok(Json(GameList { games: app.blocking(list).await? }))
}

pub(super) async fn briefs(State(app): State<Shared>, Body(kept): Body<KeptGames>) -> Result<Json<GameList>> {
    let list = |app: &Shared| {
        let mut games = Vec::new();
        for KeptGame { id, token } in kept.games {
            if let Some(role) = app.store.role(&id, Hashed::of(&token))? {
                games.extend(app.store.listed(&id)?.map(|game| brief(app, game, role)));
            }
        }
        games.sort_by_key(|game| std::cmp::Reverse(game.updated));
        Ok(Json(GameList { games }))
    };
    app.blocking(list).await
}

/// A tunnel or a bare proxy looks just like the local user, so a game that friends play is given up only for the key.
pub(super) async fn take_up(
    State(app): State<Shared>,
    Operator(caller): Operator,
    Segments(id): Segments<String>,
) -> Result<Json<IssuedToken>> {
    let issue = move |HeldRoom { app, room, .. }: HeldRoom<'_>| {
        let listed = app.store.listed(&room.id)?.ok_or_else(Problem::no_game)?;
        if !caller.has_key && listed.outline.is_none_or(|outline| outline.online) {
            return Err(Caller::lacks_key("taking up a game that is played by links"));
        }
        let token = new_token()?;
        app.store.write(&room.id, vec![Write::Grant(Role::Host, token.clone())])?;
        Ok(Json(IssuedToken { token }))
    };
    app.rooms.room(&id).hold(&app, issue).await
}

pub(super) async fn delete(pass: Pass) -> Result<Json<Done>> {
    let delete = |HeldRoom { app, room, game }: HeldRoom<'_>, role: Role| {
        role.must_be_host()?;
        app.store.write(&room.id, vec![Write::Delete])?;
        *game = None;
        room.bell.send_replace(());
        Ok(Json(DONE))
    };
    pass.knock(delete).await
}
