//! Reading the game.

use michaelmas_game::{Awaiting, SavedGame};

use super::{OpenGame, Role, Visit};
use crate::api::{
    Chronicle, Download, ErrorReply, Format, GameAnswer, GameQuery, GameReply, Ledger, LogPage, LogPlace, LogRange,
    PastScene, ReplayPlace, Result, ReviewOf, SeatedPlayer,
};
use crate::{Reviewing, Thought};

impl Visit<'_> {
    /// With the events since the seat's last order, unless `place` asks for others.
    pub fn reply(&self, mut place: LogPlace) -> GameReply {
        let (open, seating) = (&*self.open, &self.open.seating);
        let last_move = self.viewer.map_or(0, |side| open.player(side).last_move);
        // A store may have been restored between two runs, and then what the reader has of the log may never have been.
        let started = self.platform.started();
        if place.started.is_some_and(|known| known != started) {
            place = LogPlace { last: place.last.or(Some(usize::MAX)), ..LogPlace::default() };
        }
        let since = open.cuts.first_unread(place, last_move, open.game.log_length());
        let seated = |side| {
            let player = open.player(side);
            SeatedPlayer {
                side: open.side_id(side),
                name: player.name.clone(),
                invited: player.invited,
                joined: player.joined,
                present: self.platform.is_present(side),
                resigned: open.game.has_resigned(side),
            }
        };
        GameReply {
            reply: if self.is_shared_screen() {
                open.game.shared_reply(self.viewer, since)
            } else {
                open.game.reply(self.viewer, since)
            },
            id: open.id.clone(),
            kind: open.kind,
            since,
            held: self.held.iter().map(|&side| open.side_id(side)).collect(),
            is_host: self.role == Role::Host,
            role: self.role.into(),
            your_turn: self.is_awaited(),
            online: seating.online,
            players: open.sides().map(seated).collect(),
            last_move,
            talk_length: seating.talk_length,
            turn_seconds: seating.turn_seconds,
            by_the_day: seating.by_the_day,
            deadline: seating.deadline(),
            seconds_left: seating.deadline().map(|deadline| (deadline - self.platform.now()).max(0)),
            export_deals_anew: open.game.has_secrets(),
            chosen_seed: seating.chosen_seed,
            trouble: self.platform.trouble(),
            version: seating.version,
            started,
        }
    }

    pub fn log(&self, LogRange { from, to }: LogRange) -> LogPage {
        LogPage { events: self.open.game.log(self.viewer, from.unwrap_or(0)..to.unwrap_or(usize::MAX)) }
    }

    pub fn scene(&self, ReplayPlace { after }: ReplayPlace) -> PastScene {
        PastScene { view: self.open.game.scene_after(self.viewer, after) }
    }

    pub fn query(&self, GameQuery(query): &GameQuery) -> Result<GameAnswer> {
        Ok(GameAnswer(self.open.game.answer(self.viewer, query.get())?))
    }

    /// The thinking for a hint, which is done away from the game.
    pub fn hint(&self) -> Result<Thought> {
        match (self.side()?, self.open.game.awaiting()) {
            (own, Awaiting::Decision { side, .. }) if side == own || self.open.game.also_awaited().contains(&own) => {
                Ok(self.open.game.hint(Some(own))?)
            }
            _ => Err(ErrorReply::refused("no decision of yours is awaited, so there is nothing to advise on")),
        }
    }

    /// The work of a review, which is also done away from the game.
    pub fn review(&self, ReviewOf { of }: ReviewOf) -> Result<Reviewing> {
        let named = of.map(|id| self.open.game.side_named(&id)).transpose()?;
        Ok(self.open.game.review(named.or(self.viewer).unwrap_or_default())?)
    }

    pub fn ledger(&self) -> Result<Ledger> {
        let rows = self.open.game.ledger().ok_or_else(|| ErrorReply::refused("only a campaign keeps accounts"))?;
        Ok(Ledger { rows })
    }

    pub fn ledger_csv(&self) -> Result<Download> {
        Ok(Download::new("accounts", Format::Csv, crate::ledger::csv(&self.ledger()?.rows)))
    }

    pub fn chronicle(&self) -> Result<Chronicle> {
        let years = self.open.game.chronicle().ok_or_else(|| ErrorReply::refused("only a campaign has a chronicle"))?;
        Ok(Chronicle { years })
    }

    pub fn report(&self) -> Download {
        Download::new(&self.open.game.head().title, Format::Html, self.open.game.report())
    }

    pub fn export(&self) -> Download {
        self.open.file_of(self.open.game.save_for(self.viewer))
    }
}

impl OpenGame {
    /// A true copy, with the seed and every secret, for whoever owns the store.
    pub fn export_whole(&self) -> Download {
        self.file_of(self.game.save())
    }

    fn file_of(&self, mut saved: SavedGame) -> Download {
        saved.head.players = self.seating.players.iter().map(|player| player.name.clone()).collect();
        if saved.head.players.iter().all(Option::is_none) {
            saved.head.players.clear();
        }
        Download::new(&saved.head.title, Format::Json, saved.to_bytes())
    }
}
