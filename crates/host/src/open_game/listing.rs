//! A game as a list shows it.

use super::{OpenGame, Role};
use crate::api::{BriefSeat, GameBrief, GameOutline};
use crate::store::Listed;
use crate::{GameKind, HUMAN};

impl OpenGame {
    pub(super) fn outline(&self) -> GameOutline {
        let seat = |side| BriefSeat {
            side: self.side_id(side),
            name: self.side_name(side).to_owned(),
            seat: self.seat(side).to_owned(),
            player: self.player(side).name.clone(),
            invited: self.player(side).invited,
        };
        let awaited = self.seating.turn.map(|turn| turn.side).or(self.game.awaiting().side());
        GameOutline {
            title: self.game.head().title.clone(),
            scenario: self.game.head().scenario.clone(),
            game: self.kind,
            seats: self.sides().map(seat).collect(),
            awaiting: awaited.map(|side| self.side_id(side)),
            also_awaited: self.also_awaited_people().map(|side| self.side_id(side)).collect(),
            prompt: self.game.prompt(None),
            result: self.game.outcome().map(|outcome| outcome.text),
            online: self.seating.online,
            step: self.game.step(),
            deadline: self.seating.deadline(),
        }
    }
}

impl Listed {
    /// `damage` is why the game did not open when it was last tried.
    pub fn brief(self, role: Role, damage: Option<String>) -> GameBrief {
        let Listed { id, created, updated, outline } = self;
        let unlisted = outline.is_none().then(|| "its entry in the list of games cannot be read".to_owned());
        let outline = outline.unwrap_or_else(|| GameOutline {
            title: format!("Game {id}"),
            scenario: String::new(),
            game: GameKind::Battle,
            seats: Vec::new(),
            awaiting: None,
            also_awaited: Vec::new(),
            prompt: String::new(),
            result: None,
            online: true,
            step: 0,
            deadline: None,
        });
        let is_held = |(place, seat): &(usize, &BriefSeat)| seat.seat == HUMAN && role.holds(*place, seat.invited);
        let held = outline.seats.iter().enumerate().filter(is_held).map(|(_, seat)| seat.side.clone()).collect();
        GameBrief { damaged: damage.or(unlisted), id, outline, created, updated, held, role: role.into() }
    }
}
