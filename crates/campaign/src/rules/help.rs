//! C36: other armies join a battle.

use michaelmas_game::Side;

use super::{Draw, Pending, Play, marriage, relief};
use crate::{AreaId, Army, ArmyId, Board, Call, Engagement, Pledge, Question};

/// The side that an army could join, were these two to fight in that area.
pub fn side_for(board: &Board, army: &Army, fighting: [ArmyId; 2], area: AreaId) -> Option<Side> {
    let house = army.house();
    let is_free = !army.acted && army.shelter.is_none() && board.is_in_season(army) && !board[house].resigned;
    if board.rules().help.is_none() || !is_free || army.troops.is_escort() || fighting.contains(&army.id) {
        return None;
    }
    let marches = match army.reserve {
        true if !board.has_fief_in(house, area) => return None,
        true => relief::reach(board, army),
        false => army.moves_left().min(1),
    };
    let is_friend = |side: usize| marriage::are_joined(board, house, fighting[side].house);
    let befriends = |&side: &usize| {
        is_friend(side) && !is_friend(1 - side) && board.truce(house, fighting[1 - side].house).is_none()
    };
    let is_sworn = |&side: &usize| is_sworn(board, house, fighting[side].house, fighting[1 - side].house);
    let own = fighting.iter().position(|other| other.house == house);
    let side = own.or_else(|| (0..2).find(is_sworn)).or_else(|| (0..2).find(befriends))?;
    relief::is_within(board, house, army.area, area, marches).then_some(Side(side as u8))
}

/// C42
fn is_sworn(board: &Board, house: Side, friend: Side, enemy: Side) -> bool {
    board.has_promised(house, friend, Pledge::Help(enemy)) && board.truce(house, enemy).is_none()
}

/// C42: the house with which an army's own would break faith, if it stayed out of the coming battle. One army keeps
/// the promise, and a besieger is excused.
pub fn sworn_to(board: &Board, army: ArmyId) -> Option<Side> {
    let (engagement, army) = (board.engagement.as_ref()?, board.army(army).filter(|it| it.siege.is_none())?);
    let friend = engagement.house_of(open_side(board, army)?)?;
    let may_yet = |other: &Army| other.id > army.id && other.siege.is_none() && open_side(board, other).is_some();
    let is_kept = engagement.helpers.iter().any(|helper| helper.army.house == army.house())
        || board.armies_of(army.house()).any(may_yet);
    (!is_kept && is_sworn(board, army.house(), friend, engagement.enemy_of(friend)?)).then_some(friend)
}

/// The armies that could join, each with its side. Not all may find room.
pub fn possible(board: &Board, fighting: [ArmyId; 2], area: AreaId) -> impl Iterator<Item = (&Army, Side)> {
    board.armies.iter().filter_map(move |army| Some((army, side_for(board, army, fighting, area)?)))
}

/// The side of the coming battle that has room for this army.
pub fn open_side(board: &Board, army: &Army) -> Option<Side> {
    let Engagement { armies, helpers, area, .. } = board.engagement.as_ref()?;
    let side = side_for(board, army, armies[..].try_into().ok()?, *area)?;
    (helpers.iter().filter(|helper| helper.side == side).count() < board.rules().help?.armies.into()).then_some(side)
}

impl Play<'_> {
    /// Asks the first army that could join, of those after one that has answered. With none left, the field is drawn.
    pub(super) fn gather(&mut self, answered: Option<ArmyId>) {
        let able = self.armies.iter().filter(|army| Some(army.id) > answered && open_side(self, army).is_some());
        let next = able.map(|army| army.id).min();
        self.then([next.map_or(Pending::Draw(Draw::Field), |army| Pending::Ask(army.house, Question::Help { army }))]);
    }

    pub(super) fn stay_away(&mut self, army: ArmyId) {
        if let Some(friend) = sworn_to(self, army) {
            self.break_faith(army.house, friend);
        }
        self.gather(Some(army));
    }

    pub(super) fn help(&mut self, army: ArmyId) {
        let side = self.army(army).and_then(|army| open_side(self, army));
        if let Some((side, area)) = side.zip(self.engagement.as_ref().map(|it| it.area)) {
            self.call(army, area, Call::Help(side));
        }
        self.gather(Some(army));
    }
}
