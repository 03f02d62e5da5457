//! What needs no game and keeps nothing: the calculators, rosters and the manual.

use axum::extract::State;
use michaelmas_battle::content::RosterDraft;
use michaelmas_battle::odds::{OddsAnswer, OddsRequest};
use michaelmas_battle::state::numbers::Rules;
use michaelmas_battle::umpire::{UmpireReply, UmpireRequest};
use michaelmas_game::content::LARGEST_FILE;
use michaelmas_host::StoredShelf;
use michaelmas_host::api::{
    self, CheckedRoster, Doc, DocList, FileName, PayAnswer, PayRequest, PayYear, PayYearRequest, RosterToWrite,
    RosterWanted,
};
use michaelmas_host::tools::{self, Manual};
use rust_embed::Embed;

use crate::app::Shared;
use crate::error::Result;
use crate::http::{Attachment, Body, Json, Params, Segments, Upload};

/// Waits its turn among other heavy sums.
async fn reckon<T: Send + 'static>(
    app: &Shared,
    work: impl FnOnce(&StoredShelf) -> api::Result<T> + Send + 'static,
) -> Result<Json<T>> {
    let shelf = app.library.shelf();
    app.lanes.reckoning.ask(app, move || Ok(work(&shelf)?)).await.map(Json)
}

pub(super) async fn odds(State(app): State<Shared>, Body(request): Body<OddsRequest>) -> Result<Json<OddsAnswer>> {
    reckon(&app, move |_| tools::odds(&request)).await
}

pub(super) async fn umpire(State(app): State<Shared>, Body(request): Body<UmpireRequest>) -> Result<Json<UmpireReply>> {
    reckon(&app, move |_| tools::umpire(&request)).await
}

pub(super) async fn pay_year(Body(army): Body<PayYearRequest>) -> Result<Json<PayYear>> {
    Ok(Json(tools::pay_year(&army)?))
}

pub(super) async fn pay(Body(army): Body<PayRequest>) -> Result<Json<PayAnswer>> {
    Ok(Json(tools::pay(&army)?))
}

pub(super) async fn read_rules(
    State(app): State<Shared>,
    Params(name): Params<FileName>,
    Upload(bytes): Upload<LARGEST_FILE>,
) -> Result<Json<Rules>> {
    reckon(&app, move |_| tools::read_rules(name, &bytes)).await
}

pub(super) async fn read_roster(
    State(app): State<Shared>,
    Params(name): Params<FileName>,
    Upload(bytes): Upload<LARGEST_FILE>,
) -> Result<Json<CheckedRoster>> {
    reckon(&app, move |shelf| tools::read_roster(shelf, name, &bytes)).await
}

pub(super) async fn check_roster(
    State(app): State<Shared>,
    Body(draft): Body<RosterDraft>,
) -> Result<Json<CheckedRoster>> {
    reckon(&app, move |shelf| tools::check_roster(shelf, &draft)).await
}

pub(super) async fn muster(State(app): State<Shared>, Body(wanted): Body<RosterWanted>) -> Result<Json<CheckedRoster>> {
    reckon(&app, move |shelf| tools::muster(shelf, &wanted)).await
}

pub(super) async fn write_roster(State(app): State<Shared>, Body(wanted): Body<RosterToWrite>) -> Result<Attachment> {
    app.blocking(move |app| Ok(tools::write_roster(&app.library.shelf(), &wanted)?)).await.map(Attachment)
}

#[derive(Embed)]
#[folder = "$OUT_DIR/docs"]
struct Docs;

fn manual() -> Manual {
    let read = |name: std::borrow::Cow<'_, str>| {
        Some((name.strip_suffix(".md")?.to_owned(), String::from_utf8(Docs::get(&name)?.data.into()).ok()?))
    };
    Manual::new(Docs::iter().filter_map(read))
}

pub(super) async fn docs() -> Result<Json<DocList>> {
    Ok(Json(manual().titles()))
}

pub(super) async fn doc(Segments(id): Segments<String>) -> Result<Json<Doc>> {
    Ok(Json(manual().page(&id)?))
}
