//! Reading and playing one game.

use michaelmas_campaign::LedgerRow;
use michaelmas_game::Awaiting;

use crate::api::*;
use crate::error::{Problem, Result};
use crate::http::{Body, Download, Json, Params, Pass};

pub(super) async fn reply(pass: Pass, Params(place): Params<LogPlace>) -> Result<Json<GameReply>> {
    pass.enter(move |sitting, guest| Ok(Json(sitting.reply(guest, place)))).await
}

pub(super) async fn order(
    pass: Pass,
    Params(mut place): Params<LogPlace>,
    Body(order): Body<NewOrder>,
) -> Result<Json<GameReply>> {
    pass.enter(move |sitting, guest| {
        if place.last.is_none() {
            place.since.get_or_insert(sitting.game.table.log_length());
        }
        sitting.order(guest, &order)?;
        Ok(Json(sitting.reply(guest, place)))
    })
    .await
}

pub(super) async fn log(pass: Pass, Params(LogRange { from, to }): Params<LogRange>) -> Result<Json<LogPage>> {
    let numbers = from.unwrap_or(0)..to.unwrap_or(usize::MAX);
    pass.enter(|sitting, guest| Ok(Json(LogPage { events: sitting.game.table.log(guest.viewer, numbers) }))).await
}

pub(super) async fn scene(pass: Pass, Params(ReplayPlace { after }): Params<ReplayPlace>) -> Result<Json<PastScene>> {
    pass.enter(move |sitting, guest| Ok(Json(PastScene { view: sitting.game.table.scene_after(guest.viewer, after) })))
        .await
}

pub(super) async fn query(pass: Pass, Body(GameQuery(query)): Body<GameQuery>) -> Result<Json<GameAnswer>> {
    pass.enter(move |sitting, guest| Ok(Json(GameAnswer(sitting.game.table.answer(guest.viewer, query.get())?)))).await
}

pub(super) async fn hint(pass: Pass) -> Result<Json<Hint>> {
    let thought = pass.enter(|sitting, guest| match (guest.side()?, sitting.game.table.awaiting()) {
        (own, Awaiting::Decision { side, .. }) if side == own => Ok(sitting.game.table.hint()?),
        _ => Err(Problem::refused("no decision of yours is awaited, so there is nothing to advise on")),
    });
    let thought = thought.await?;
    let (bot, step) = (thought.bot, thought.step);
    let order = pass.app.lanes.thinking.ask(&pass.app, || Ok(thought.think()?)).await?;
    Ok(Json(Hint { order, bot, step }))
}

async fn accounts(pass: &Pass) -> Result<Vec<LedgerRow>> {
    pass.enter(|sitting, _| {
        sitting.game.table.ledger().ok_or_else(|| Problem::refused("only a campaign keeps accounts"))
    })
    .await
}

pub(super) async fn ledger(pass: Pass) -> Result<Json<Ledger>> {
    accounts(&pass).await.map(|rows| Json(Ledger { rows }))
}

pub(super) async fn ledger_csv(pass: Pass) -> Result<Download> {
    accounts(&pass).await.map(|rows| Download::new("accounts", "csv", michaelmas_host::ledger::csv(&rows)))
}

pub(super) async fn report(pass: Pass) -> Result<Download> {
    pass.enter(|sitting, _| Ok(Download::new(&sitting.game.table.head().title, "html", sitting.game.table.report())))
        .await
}

pub(super) async fn export(pass: Pass) -> Result<Download> {
    let saved = pass.enter(|sitting, guest| Ok(sitting.game.table.save_for(guest.viewer))).await?;
    pass.app.blocking(move |_| Ok(Download::new(&saved.head.title, "json", saved.to_bytes()))).await
}
