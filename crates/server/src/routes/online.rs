//! Playing with friends. Whatever the host does to a seat is announced at the table.

use michaelmas_game::Side;
use michaelmas_game::wording::{counted, thousands};
use michaelmas_host::HUMAN;

use crate::api::*;
use crate::error::{Problem, Result};
use crate::http::{Body, Json, Params, Pass, Segments};
use crate::room::{Guest, Player, Sitting, checked_name, checked_text, checked_turn};
use crate::store::{Role, Write};

const LONGEST_RANDOMNESS: usize = 128;
const LONGEST_REMARK: u32 = 1000;
const MOST_REMARKS: u32 = 20_000;

pub(super) async fn join(
    pass: Pass,
    Params(place): Params<LogPlace>,
    Body(joining): Body<Joining>,
) -> Result<Json<GameReply>> {
    let name = joining.name.as_deref().map(checked_name).transpose()?;
    let is_plain = |text: &String| {
        (1..=LONGEST_RANDOMNESS).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    if !joining.randomness.iter().all(is_plain) {
        return Err(Problem::refused(format!("randomness is from 1 to {LONGEST_RANDOMNESS} letters and digits")));
    }
    pass.enter(move |sitting, guest| {
        let side = guest.side()?;
        let mut is_news = sitting.welcome(guest);
        if let Some(name) = name.filter(|name| *name != sitting.game.player(side).name) {
            sitting.game.player_mut(side).name = name;
            is_news = true;
        }
        is_news |= joining.randomness.is_some_and(|randomness| sitting.game.table.stir(side, &randomness));
        if is_news {
            sitting.commit()?;
        }
        Ok(Json(sitting.reply(guest, place)))
    })
    .await
}

pub(super) async fn talk(pass: Pass, Params(TalkPlace { since }): Params<TalkPlace>) -> Result<Json<Talk>> {
    pass.enter(move |sitting, guest| {
        let own = guest.viewer.map(|side| sitting.game.id(side));
        let mut remarks = sitting.app.store.talk(&sitting.room.id, since.unwrap_or(0))?;
        remarks.retain(|remark| remark.to.is_none() || (own.is_some() && (remark.to == own || remark.side == own)));
        Ok(Json(Talk { remarks }))
    })
    .await
}

pub(super) async fn say(pass: Pass, Body(NewRemark { text, to }): Body<NewRemark>) -> Result<Json<Remark>> {
    let text =
        checked_text("a remark", &text, LONGEST_REMARK)?.ok_or_else(|| Problem::refused("the remark is empty"))?;
    pass.enter(move |sitting, guest| {
        let game = &sitting.game;
        let side = if guest.role == Role::Host && to.is_none() { guest.viewer } else { Some(guest.side()?) };
        let to = to.map(|id| game.table.side_named(&id).map(|side| game.id(side))).transpose()?;
        if game.company.talk_length >= MOST_REMARKS {
            return Err(Problem::too_many(format!("a game holds at most {} remarks", thousands(MOST_REMARKS))));
        }
        let speaker = side.map_or("The host", |side| game.player(side).name.as_deref().unwrap_or(game.name(side)));
        let (speaker, side) = (Some(speaker.to_owned()), side.map(|side| game.id(side)));
        let remark = Remark { side, speaker, to, ..sitting.remark(text) };
        sitting.writes.push(Write::Say(remark.clone()));
        sitting.commit().map(|()| Json(remark))
    })
    .await
}

fn hosts_choice(sitting: &Sitting<'_>, guest: &Guest, side: &str) -> Result<Side> {
    guest.role.must_be_host()?;
    sitting.game.table.side_named(side).map_err(|refusal| Problem::not_found(refusal.message))
}

fn invite(sitting: &mut Sitting<'_>, side: Side) -> Result<String> {
    let token = sitting.issue(Role::Seat(side))?;
    sitting.game.company.online = true;
    let player = sitting.game.player_mut(side);
    (player.invited, player.joined) = (true, false);
    Ok(token)
}

pub(super) async fn hand_over(
    pass: Pass,
    Segments((_, side)): Segments<(String, String)>,
    Body(SeatChange { seat, here }): Body<SeatChange>,
) -> Result<Json<ChangedSeat>> {
    pass.enter(move |sitting, guest| {
        let side = hosts_choice(sitting, guest, &side)?;
        let game = &mut *sitting.game;
        game.table.set_seat(side, &seat)?;
        if game.table.head().table_dice && game.table.humans().next().is_none() {
            game.table.set_seat(side, HUMAN)?;
            return Err(Problem::refused("table dice need a person in one seat, to type them"));
        }
        game.is_unstored = true;
        *game.player_mut(side) = Player::default();
        // Whoever takes over a turn has the whole time for it.
        game.company.turn.take_if(|turn| turn.side == side);
        sitting.writes.push(Write::Revoke(Role::Seat(side)));
        let (taker, token) = match (sitting.game.seat(side), here) {
            (HUMAN, true) => ("a player at the host's screen".to_owned(), None),
            (HUMAN, false) => ("a new player".to_owned(), Some(invite(sitting, side)?)),
            (bot, _) => (format!("the computer ({bot})"), None),
        };
        sitting.announce(format!("The host handed the {} to {taker}.", sitting.game.name(side)));
        sitting.commit().map(|()| Json(ChangedSeat { token }))
    })
    .await
}

pub(super) async fn new_link(pass: Pass, Segments((_, side)): Segments<(String, String)>) -> Result<Json<IssuedToken>> {
    pass.enter(move |sitting, guest| {
        let side = hosts_choice(sitting, guest, &side)?;
        let name = sitting.game.name(side).to_owned();
        if sitting.game.seat(side) != HUMAN {
            return Err(Problem::refused(format!("a bot plays the {name}; hand the seat to a person first")));
        }
        let token = invite(sitting, side)?;
        sitting.announce(format!("The host made a new link for the {name}. The old one no longer works."));
        sitting.commit().map(|()| Json(IssuedToken { token }))
    })
    .await
}

pub(super) async fn new_watch_link(pass: Pass) -> Result<Json<IssuedToken>> {
    pass.enter(|sitting, guest| {
        guest.role.must_be_host()?;
        let token = sitting.issue(Role::Onlooker)?;
        sitting.game.company.online = true;
        sitting.commit().map(|()| Json(IssuedToken { token }))
    })
    .await
}

pub(super) async fn set_clock(pass: Pass, Body(TurnClock { turn_seconds }): Body<TurnClock>) -> Result<Json<Done>> {
    pass.enter(move |sitting, guest| {
        guest.role.must_be_host()?;
        sitting.game.company.turn_seconds = checked_turn(turn_seconds)?;
        sitting.game.company.turn = None;
        sitting.announce(match turn_seconds {
            Some(seconds) => format!("The host allows {} for a turn, after which the captain moves.", span(seconds)),
            None => "The host lifted the time limit.".to_owned(),
        });
        sitting.commit().map(|()| Json(DONE))
    })
    .await
}

/// In the largest unit that is exact.
fn span(seconds: u32) -> String {
    let mut units = [(86_400, "day"), (3600, "hour"), (60, "minute")].into_iter();
    let (size, unit) = units.find(|(size, _)| seconds.is_multiple_of(*size)).unwrap_or((1, "second"));
    counted(seconds / size, unit)
}
