//! What the players say to each other, and what they are told of the host's doings.

use michaelmas_game::wording::thousands;

use super::seating::checked_text;
use super::{OpenGame, Role, Visit};
use crate::api::{ErrorReply, NewRemark, Reason, Remark, Result, Talk, TalkPlace};
use crate::store::Write;
use crate::{HUMAN, Platform};

const LONGEST_REMARK: u32 = 1000;
const MOST_REMARKS: u32 = 20_000;

impl Visit<'_> {
    pub fn talk(&self, TalkPlace { since }: TalkPlace) -> Result<Talk> {
        let own = self.viewer.map(|side| self.open.side_id(side));
        let mut remarks = self.platform.store().talk(&self.open.id, since.unwrap_or(0))?;
        let first = self.viewer.map_or(u32::MAX, |side| self.open.player(side).first_remark);
        let is_own = |remark: &Remark| remark.number >= first && (remark.to == own || remark.side == own);
        remarks.retain(|remark| remark.to.is_none() || is_own(remark));
        Ok(Talk { remarks })
    }

    pub fn say(&mut self, NewRemark { text, to }: NewRemark) -> Result<Remark> {
        let empty = || ErrorReply::refused("the remark is empty");
        let text = checked_text("a remark", &text, LONGEST_REMARK)?.ok_or_else(empty)?;
        let side = if self.role == Role::Host && to.is_none() { self.viewer } else { Some(self.side()?) };
        let open = &mut *self.open;
        let to = to.map(|id| open.listener(&id)).transpose()?;
        if open.seating.talk_length >= MOST_REMARKS {
            let limit = format!("a game holds at most {} remarks", thousands(MOST_REMARKS));
            return Err(ErrorReply::new(Reason::TooMany, limit));
        }
        let speaker = side.map_or("The host", |side| open.player(side).name.as_deref().unwrap_or(open.side_name(side)));
        let speaker = Some(speaker.to_owned());
        let remark =
            Remark { side: side.map(|side| open.side_id(side)), speaker, to, ..open.remark(text, self.platform) };
        open.writes.push(Write::Say(remark.clone()));
        self.commit().map(|()| remark)
    }
}

impl OpenGame {
    /// The id of the side that is to hear a whisper.
    fn listener(&self, id: &str) -> Result<String> {
        let side = self.game.side_named(id)?;
        if self.seat(side) != HUMAN {
            let name = self.side_name(side);
            return Err(ErrorReply::refused(format!("the computer plays the {name}, and hears no whispers")));
        }
        Ok(self.side_id(side))
    }

    /// The next line of the talk, with no speaker yet.
    fn remark(&mut self, text: String, platform: &dyn Platform) -> Remark {
        let number = self.seating.talk_length;
        self.seating.talk_length = number.saturating_add(1);
        Remark { number, time: platform.now(), side: None, speaker: None, to: None, text }
    }

    /// Tells everyone of something that the host or the clock did.
    pub(super) fn announce(&mut self, text: String, platform: &dyn Platform) {
        let remark = self.remark(text, platform);
        self.writes.push(Write::Say(remark));
    }
}
