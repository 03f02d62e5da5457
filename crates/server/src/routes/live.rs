//! Live updates. A follower is sent the game as it stands, not a queue of changes, so a slow one costs nothing.

use std::time::Duration;

use axum::response::sse::Event;
use futures_util::{StreamExt, stream};
use michaelmas_host::api::LogPlace;
use tokio::sync::watch;

use crate::error::{Problem, Result};
use crate::followers::Admission;
use crate::http::{Live, Params, Pass};
use crate::room::Presence;

/// The least time between two replies to one follower, so that a run of bots' moves comes as one.
const PACE: Duration = Duration::from_millis(40);

struct Follower {
    pass: Pass,
    place: LogPlace,
    bell: watch::Receiver<()>,
    presence: Option<Presence>,
    _admission: Admission,
}

pub(super) async fn follow(pass: Pass, Params(place): Params<LogPlace>) -> Result<Live> {
    let _admission = pass.knock(|held, role| held.app.followers.admit(&held.room.id, role)).await?;
    let mut follower = Follower { bell: pass.room.bell.subscribe(), pass, place, presence: None, _admission };
    let first = follower.reply().await?;
    let rest = stream::unfold(Some(follower), async |follower| follower?.next().await);
    Ok(Live(stream::iter([first]).chain(rest).map(Ok).boxed()))
}

impl Follower {
    async fn reply(&mut self) -> Result<Event> {
        let (place, mut presence, mut bell) = (self.place, self.presence.take(), self.bell.clone());
        let room = self.pass.room.clone();
        let reply;
        (reply, self.presence, self.bell) = (self.pass)
            .enter(move |visit| {
                if presence.as_ref().is_none_or(|presence| presence.sides != visit.held()) {
                    presence = Some(room.attend(visit.held().to_vec()));
                }
                // Whatever rang before this is in the reply.
                bell.mark_unchanged();
                Ok((visit.reply(place), presence, bell))
            })
            .await?;
        self.place = reply.place();
        serde_json::to_string(&reply).map(|json| Event::default().data(json)).map_err(Problem::internal)
    }

    /// `None` ends the stream in a way that tells the reader to try again.
    async fn next(mut self) -> Option<(Event, Option<Follower>)> {
        tokio::time::sleep(PACE).await;
        tokio::select! {
            rung = self.bell.changed() => rung.ok()?,
            () = self.pass.app.stopped() => return None,
        }
        match self.reply().await {
            Ok(event) => Some((event, Some(self))),
            Err(problem) if problem.status().is_client_error() => {
                Some((Event::default().event("closed").json_data(problem.0).ok()?, None))
            }
            Err(_) => None,
        }
    }
}
