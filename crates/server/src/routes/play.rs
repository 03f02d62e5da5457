//! Reading and playing one game.

use michaelmas_host::api::{
    Chronicle, GameAnswer, GameQuery, GameReply, Hint, Ledger, LogPage, LogPlace, LogRange, NewOrder, PastScene,
    ReplayPlace, Review, ReviewOf,
};

use crate::error::Result;
use crate::http::{Attachment, Body, Json, Params, Pass};

pub(super) async fn reply(pass: Pass, Params(place): Params<LogPlace>) -> Result<Json<GameReply>> {
    pass.enter(move |visit| Ok(visit.reply(place))).await.map(Json)
}

pub(super) async fn order(
    pass: Pass,
    Params(place): Params<LogPlace>,
    Body(order): Body<NewOrder>,
) -> Result<Json<GameReply>> {
    pass.enter(move |visit| visit.order(&order, place)).await.map(Json)
}

pub(super) async fn log(pass: Pass, Params(range): Params<LogRange>) -> Result<Json<LogPage>> {
    pass.enter(|visit| Ok(visit.log(range))).await.map(Json)
}

pub(super) async fn scene(pass: Pass, Params(place): Params<ReplayPlace>) -> Result<Json<PastScene>> {
    pass.enter(|visit| Ok(visit.scene(place))).await.map(Json)
}

pub(super) async fn query(pass: Pass, Body(query): Body<GameQuery>) -> Result<Json<GameAnswer>> {
    pass.enter(move |visit| visit.query(&query)).await.map(Json)
}

pub(super) async fn hint(pass: Pass) -> Result<Json<Hint>> {
    let thought = pass.enter(|visit| visit.hint()).await?;
    crate::bots::advise(&pass.app, &pass.room, || Hint::of(thought)).await.map(Json)
}

pub(super) async fn review(pass: Pass, Params(of): Params<ReviewOf>) -> Result<Json<Review>> {
    let reviewing = pass.enter(|visit| visit.review(of)).await?;
    crate::bots::advise(&pass.app, &pass.room, || Ok(reviewing.think()?)).await.map(Json)
}

pub(super) async fn ledger(pass: Pass) -> Result<Json<Ledger>> {
    pass.enter(|visit| visit.ledger()).await.map(Json)
}

pub(super) async fn ledger_csv(pass: Pass) -> Result<Attachment> {
    pass.enter(|visit| visit.ledger_csv()).await.map(Attachment)
}

pub(super) async fn chronicle(pass: Pass) -> Result<Json<Chronicle>> {
    pass.enter(|visit| visit.chronicle()).await.map(Json)
}

pub(super) async fn report(pass: Pass) -> Result<Attachment> {
    pass.enter(|visit| Ok(visit.report())).await.map(Attachment)
}

pub(super) async fn export(pass: Pass) -> Result<Attachment> {
    pass.enter(|visit| Ok(visit.export())).await.map(Attachment)
}
