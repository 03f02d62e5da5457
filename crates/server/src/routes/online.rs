//! Playing with friends.

use michaelmas_host::api::{
    ChangedSeat, Done, GamePace, GameReply, IssuedToken, Joining, LogPlace, NewRemark, Remark, SeatChange, Talk,
    TalkPlace, TurnClock,
};

use crate::error::Result;
use crate::http::{Body, Json, Params, Pass, Segments};

type SeatPath = Segments<(String, String)>;

pub(super) async fn join(
    pass: Pass,
    Params(place): Params<LogPlace>,
    Body(joining): Body<Joining>,
) -> Result<Json<GameReply>> {
    pass.enter(move |visit| visit.join(joining, place)).await.map(Json)
}

pub(super) async fn talk(pass: Pass, Params(place): Params<TalkPlace>) -> Result<Json<Talk>> {
    pass.enter(|visit| visit.talk(place)).await.map(Json)
}

pub(super) async fn say(pass: Pass, Body(remark): Body<NewRemark>) -> Result<Json<Remark>> {
    pass.enter(|visit| visit.say(remark)).await.map(Json)
}

pub(super) async fn hand_over(
    pass: Pass,
    Segments((_, side)): SeatPath,
    Body(change): Body<SeatChange>,
) -> Result<Json<ChangedSeat>> {
    pass.enter(move |visit| visit.hand_over(&side, change)).await.map(Json)
}

pub(super) async fn new_link(pass: Pass, Segments((_, side)): SeatPath) -> Result<Json<IssuedToken>> {
    pass.enter(move |visit| visit.new_link(&side)).await.map(Json)
}

pub(super) async fn new_watch_link(pass: Pass) -> Result<Json<IssuedToken>> {
    pass.enter(|visit| visit.new_watch_link()).await.map(Json)
}

pub(super) async fn set_clock(pass: Pass, Body(clock): Body<TurnClock>) -> Result<Json<Done>> {
    pass.enter(|visit| visit.set_clock(clock)).await.map(Json)
}

pub(super) async fn set_pace(pass: Pass, Body(pace): Body<GamePace>) -> Result<Json<Done>> {
    pass.enter(|visit| visit.set_pace(pace)).await.map(Json)
}
