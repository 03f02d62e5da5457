//! What needs no game and keeps nothing: the calculators, rosters and the manual.

use axum::extract::State;
use michaelmas_battle::content::{ArmyList, Roster, RosterDraft};
use michaelmas_battle::odds::{self, OddsAnswer, OddsRequest};
use michaelmas_battle::state::numbers::Rules;
use michaelmas_battle::umpire::{self, UmpireReply, UmpireRequest, UmpireSide};
use michaelmas_campaign::{Season, pay};
use michaelmas_game::content::{Kind, LARGEST_FILE, Shelf, Source};
use michaelmas_game::near;
use rust_embed::Embed;
use serde_json::Value;

use crate::api::*;
use crate::app::Shared;
use crate::error::{Problem, Result};
use crate::http::{Body, Caller, Download, Json, Params, Segments, Upload};
use crate::shelf::ServerShelf;

pub(super) async fn health(State(app): State<Shared>) -> Result<Json<Health>> {
    app.blocking(|app| Ok(app.store.count().map(|_| Json(Health { ok: true }))?)).await
}

pub(super) async fn server(State(app): State<Shared>, caller: Caller) -> Result<Json<ServerInfo>> {
    Ok(Json(ServerInfo {
        version: env!("CARGO_PKG_VERSION"),
        needs_key: !caller.is_local,
        has_key: caller.has_key,
        public: app.settings.is_public(),
        public_url: app.settings.public_url.as_ref().map(ToString::to_string),
        limits: app.settings.limits,
    }))
}

pub(super) async fn openapi(State(app): State<Shared>) -> Result<Json<Value>> {
    app.blocking(|_| Ok(Json(crate::openapi()))).await
}

pub(super) async fn odds(State(app): State<Shared>, Body(request): Body<OddsRequest>) -> Result<Json<OddsAnswer>> {
    app.lanes.reckoning.ask(&app, move || Ok(Json(odds::ask(&request, &Rules::default())?))).await
}

pub(super) async fn umpire(State(app): State<Shared>, Body(request): Body<UmpireRequest>) -> Result<Json<UmpireReply>> {
    app.lanes.reckoning.ask(&app, move || Ok(Json(umpire::umpire(&request, &Rules::default())?))).await
}

pub(super) async fn pay(Body(army): Body<PayQuestion>) -> Result<Json<PayAnswer>> {
    if army.month.season() == Season::Winter {
        let reason = format!("{} is in winter; armies are paid from April to November", army.month);
        return Err(michaelmas_game::Refusal::by_rule("C11", reason).into());
    }
    let dues = pay::dues(pay::rate(army.knights, army.mercenaries), army.month, army.success, army.disband);
    Ok(Json(PayAnswer { pay: dues.pay, fee: dues.fee, total: dues.total() }))
}

async fn add_up(
    app: &Shared,
    read: impl FnOnce(&ServerShelf) -> Result<(Roster, Vec<String>)> + Send + 'static,
) -> Result<Json<CheckedRoster>> {
    let shelf = app.library.shelf();
    let add_up = move || {
        let (roster, notes) = read(&shelf)?;
        Ok(Json(CheckedRoster { draft: roster.draft(), sheet: roster.sheet(), umpire: UmpireSide::of(&roster), notes }))
    };
    app.lanes.reckoning.ask(app, add_up).await
}

pub(super) async fn read_roster(
    State(app): State<Shared>,
    Params(FileName { name }): Params<FileName>,
    Upload(bytes): Upload<LARGEST_FILE>,
) -> Result<Json<CheckedRoster>> {
    let name = name.filter(|name| name.len() <= 255).unwrap_or_else(|| "roster".into());
    add_up(&app, move |shelf| Ok(Roster::read_with_notes(&Source::decode(&name, &bytes)?, shelf)?)).await
}

pub(super) async fn check_roster(
    State(app): State<Shared>,
    Body(draft): Body<RosterDraft>,
) -> Result<Json<CheckedRoster>> {
    add_up(&app, move |shelf| Ok((Roster::from_draft(&draft, shelf)?, Vec::new()))).await
}

pub(super) async fn muster(State(app): State<Shared>, Body(wanted): Body<RosterWanted>) -> Result<Json<CheckedRoster>> {
    let muster = move |shelf: &ServerShelf| {
        let list = ArmyList::read(&shelf.fetch(Kind::Army, &wanted.army, None).map_err(Problem::refused)?)?;
        Ok((Roster::muster(list.into(), wanted.points).map_err(Problem::refused)?, Vec::new()))
    };
    add_up(&app, muster).await
}

pub(super) async fn write_roster(State(app): State<Shared>, Body(wanted): Body<RosterToWrite>) -> Result<Download> {
    let write = move |app: &Shared| {
        let roster = Roster::from_draft(&wanted.roster, &*app.library.shelf())?;
        let title = format!("{} roster", roster.list.name);
        Ok(match wanted.format {
            RosterFormat::Csv => Download::new(&title, "csv", roster.to_csv()),
            RosterFormat::Toml => Download::new(&title, "toml", roster.to_toml()),
        })
    };
    app.blocking(write).await
}

#[derive(Embed)]
#[folder = "$OUT_DIR/docs"]
struct Manual;

fn manual() -> Vec<Doc> {
    let read = |name: std::borrow::Cow<'_, str>| {
        let (id, markdown) = (name.strip_suffix(".md")?, String::from_utf8(Manual::get(&name)?.data.into()).ok()?);
        let title = markdown.lines().find_map(|line| line.strip_prefix("# ")).unwrap_or(id).to_owned();
        Some(Doc { id: id.to_owned(), title, markdown })
    };
    Manual::iter().filter_map(read).collect()
}

pub(super) async fn docs() -> Result<Json<DocList>> {
    Ok(Json(DocList { docs: manual().into_iter().map(|Doc { id, title, .. }| DocTitle { id, title }).collect() }))
}

pub(super) async fn doc(Segments(id): Segments<String>) -> Result<Json<Doc>> {
    let mut docs = manual();
    let place = near::find("page of the manual", &id, docs.iter().map(|doc| doc.id.as_str()));
    Ok(Json(docs.swap_remove(place.map_err(Problem::not_found)?)))
}
