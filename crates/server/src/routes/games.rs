//! Starting, listing and deleting games.

use axum::extract::State;
use michaelmas_dice::Seed;
use michaelmas_game::SavedGame;
use michaelmas_game::content::Choices;
use michaelmas_game::wording::{counted, thousands};
use michaelmas_host::{AnyGame, GameKind, HUMAN, Scenario, fresh_seed};

use crate::api::*;
use crate::app::{App, Shared, now};
use crate::error::{Problem, Result};
use crate::http::{Body, Caller, Json, Operator, Pass, Segments, Upload};
use crate::room::{Company, Doorway, OpenGame, Player, checked_name, checked_text, checked_turn};
use crate::secret::{Hashed, new_game_id};
use crate::settings::LARGEST_IMPORT;
use crate::store::{Listed, Role, Write};

pub(super) async fn create(
    State(app): State<Shared>,
    _: Operator,
    Body(new): Body<NewGame>,
) -> Result<Json<CreatedGame>> {
    let (table, company) = app.blocking(|app| start(app, new)).await?;
    keep(&app, table, company).await
}

fn start(app: &App, new: NewGame) -> Result<(Box<dyn AnyGame>, Company)> {
    let shelf = app.library.shelf();
    let rosters = shelf.rosters(&new.rosters)?;
    let choices = Choices { options: new.options, armies: new.armies, points: new.points, rosters };
    let seed = new.seed.map_or_else(fresh_seed, |number| Ok(Seed::from_number(number)))?;
    let table = Scenario::load(&new.scenario, &*shelf, &choices)?.start(&new.seats, seed, new.table_dice)?;
    let mut players = vec![Player::default(); table.sides().len()];
    if new.players.len() > players.len() {
        return Err(Problem::refused(format!(
            "there are more names than the {}",
            counted(players.len() as i64, "side")
        )));
    }
    let named = |ids: Vec<String>| ids.iter().map(|id| table.side_named(id)).collect::<Result<Vec<_>, _>>();
    let invited = new.invited.map(named).transpose()?;
    for (place, side) in table.humans().enumerate() {
        let name = checked_name(new.players.get(side.index()).map_or("", String::as_str))?;
        let invited = invited.as_ref().map_or(place > 0 && !new.shared_screen, |sides| sides.contains(&side));
        players[side.index()] = Player { name, invited, ..Player::default() };
    }
    let (online, turn_seconds) = (players.iter().any(|player| player.invited), checked_turn(new.turn_seconds)?);
    Ok((table, Company { players, online, turn_seconds, chosen_seed: new.seed.is_some(), ..Company::default() }))
}

pub(super) async fn import(
    State(app): State<Shared>,
    _: Operator,
    Upload(bytes): Upload<LARGEST_IMPORT>,
) -> Result<Json<CreatedGame>> {
    let open = move || {
        let saved = SavedGame::from_bytes(&bytes)?;
        // These go into every list of games.
        for name in [&saved.head.title, &saved.head.scenario].into_iter().chain(&saved.head.seats) {
            checked_text("a name in a saved game", name, 1000)?;
        }
        let table = michaelmas_host::open(&saved)?;
        let players = vec![Player { last_move: table.log_length(), ..Player::default() }; table.sides().len()];
        Ok((table, Company { players, chosen_seed: saved.head.seed.is_some(), ..Company::default() }))
    };
    let (table, company) = app.lanes.reckoning.ask(&app, open).await?;
    keep(&app, table, company).await
}

/// Stores a new game, and issues its tokens.
async fn keep(app: &Shared, table: Box<dyn AnyGame>, company: Company) -> Result<Json<CreatedGame>> {
    let store = |doorway: Doorway<'_>| {
        let most = doorway.app.settings.limits.games;
        if doorway.app.store.count()? >= most {
            return Err(Problem::too_many(format!("this server keeps at most {} games; delete one", thousands(most))));
        }
        let mut sitting = doorway.found(OpenGame::new(table, company)?, now());
        let mut tokens = serde_json::Map::new();
        for side in sitting.game.table.humans().collect::<Vec<_>>() {
            tokens.insert(sitting.game.id(side), sitting.issue(Role::Seat(side))?.into());
        }
        let (host_token, watch_token) = (sitting.issue(Role::Host)?, sitting.issue(Role::Onlooker)?);
        sitting.commit()?;
        Ok(Json(CreatedGame { id: sitting.room.id.clone(), tokens, host_token, watch_token }))
    };
    app.rooms.room(&new_game_id()?).hold(app, store).await
}

fn brief(app: &App, Listed { id, created, updated, outline }: Listed, role: Role) -> GameBrief {
    let unlisted = outline.is_none().then(|| "its entry in the list of games cannot be read".to_owned());
    let outline = outline.unwrap_or_else(|| GameOutline {
        title: format!("Game {id}"),
        scenario: String::new(),
        game: GameKind::Battle,
        seats: Vec::new(),
        awaiting: None,
        prompt: String::new(),
        result: None,
        online: true,
        step: 0,
        deadline: None,
    });
    let is_held = |(place, seat): &(usize, &BriefSeat)| seat.seat == HUMAN && role.holds(*place, seat.invited);
    let held = outline.seats.iter().enumerate().filter(is_held).map(|(_, seat)| seat.side.clone()).collect();
    GameBrief { damaged: app.rooms.damage(&id).or(unlisted), id, outline, created, updated, held }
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
    let issue = move |Doorway { app, room, .. }: Doorway<'_>| {
        let listed = app.store.listed(&room.id)?.ok_or_else(Problem::no_game)?;
        if !caller.has_key && listed.outline.is_none_or(|outline| outline.online) {
            return Err(Caller::lacks_key("taking up a game that is played by links"));
        }
        let token = crate::secret::new_token()?;
        app.store.write(&room.id, vec![Write::Grant(Role::Host, Hashed::of(&token))])?;
        Ok(Json(IssuedToken { token }))
    };
    app.rooms.room(&id).hold(&app, issue).await
}

pub(super) async fn delete(pass: Pass) -> Result<Json<Done>> {
    let delete = |Doorway { app, room, game }: Doorway<'_>, role: Role| {
        role.must_be_host()?;
        app.store.write(&room.id, vec![Write::Delete])?;
        *game = None;
        room.bell.send_replace(());
        Ok(Json(DONE))
    };
    pass.knock(delete).await
}
