//! C19: a field battle settled with miniatures. One house enters the result and the other confirms it.

use michaelmas_battle::state::ids::UnitId;
use michaelmas_game::Side;

use super::attack::{Mauling, Report};
use super::{Bar, Pending, Play};
use crate::{BattleMethod, Board, CampaignEvent as Event, Order, Question, TabletopResult};

/// What a result comes to, or why no battle could have ended so.
pub(crate) fn read_result(board: &Board, result: &TabletopResult) -> Result<Report, Bar> {
    let Some((engagement, field)) = board.engagement.as_ref().and_then(|it| Some((it, it.field.as_ref()?))) else {
        return Err(Bar::NoBattleForResult);
    };
    let units = || result.losses.iter().map(|loss| loss.unit).chain(result.fled.iter().copied());
    let leaders = || result.dead.iter().chain(&result.captured);
    if units().any(|it| it.index() >= field.units.len()) || leaders().any(|it| it.index() >= field.leaders.len()) {
        return Err(Bar::NotOnTheField);
    }
    let mut sides = [0, 1].map(|side| Mauling { bases: field.bases(Side(side)), ..Mauling::default() });
    let mut gone = [0, 0];
    for (id, unit) in (0..).map(UnitId).zip(&field.units) {
        let mut losses = result.losses.iter().filter(|loss| loss.unit == id);
        let (lost, bases) = (losses.next().map_or(0, |loss| loss.bases), unit.formation.bases);
        if losses.next().is_some() {
            return Err(Bar::LossesTwice(id));
        } else if lost > bases {
            return Err(Bar::TooManyLost { unit: id, lost });
        } else if lost == bases && result.fled.contains(&id) {
            return Err(Bar::DestroyedAndFled(id));
        }
        sides[unit.side.index()].wounds += 2 * u16::from(lost);
        gone[unit.side.index()] += u16::from(if result.fled.contains(&id) { bases } else { lost });
    }
    for &id in leaders() {
        let (leader, is_dead) = (field.leader(id), result.dead.contains(&id));
        let side = &mut sides[leader.side.index()];
        if leaders().filter(|&&other| other == id).count() > 1 {
            return Err(Bar::TwoFates(id));
        } else if is_dead && side.wounds == 0 {
            return Err(Bar::FellUnhurt(id));
        }
        if is_dead { &mut side.dead } else { &mut side.captured }.push(engagement.leaders[id.index()]);
    }
    for (side, gone) in sides.iter_mut().zip(gone) {
        side.broke = 2 * gone > side.bases;
    }
    let house = |side: usize| engagement.armies[side].house;
    match (result.winner, [sides[0].broke, sides[1].broke]) {
        (Some(winner), _) if engagement.side_of(winner).is_none() => Err(Bar::NotInTheBattle(winner)),
        (Some(_), [true, true]) => Err(Bar::BothBroke),
        (winner, [one, other]) if one != other && winner != Some(house(one.into())) => {
            Err(Bar::LoserBroke { loser: house(other.into()), winner: house(one.into()) })
        }
        _ => Ok((result.winner, sides)),
    }
}

/// A win for each house and a draw, with no losses.
pub(super) fn offers(board: &Board, orders: &mut Vec<Order>) {
    let winners = board.engagement.iter().flat_map(|it| it.armies).map(|army| Some(army.house)).chain([None]);
    orders.extend(winners.map(|winner| Order::Result(TabletopResult { winner, ..TabletopResult::default() })));
}

impl Play<'_> {
    pub(super) fn agree_on_tabletop(&mut self, houses: [Side; 2]) {
        for house in houses {
            self.emit(Event::MethodChosen { house, method: BattleMethod::Tabletop });
        }
    }

    pub(super) fn enter_result(&mut self, house: Side, result: &TabletopResult) {
        self.emit(Event::ResultEntered { house, result: result.clone() });
        self.then(self.engagement.as_ref().map(|it| Pending::Ask(it.enemy_of(house), Question::Confirm)));
    }

    pub(super) fn confirm_result(&mut self) {
        match self.engagement.as_ref().and_then(|it| read_result(self, it.entered.as_ref()?).ok()) {
            Some(report) => self.conclude(report),
            None => self.then([Pending::JoinBattle]),
        }
    }

    /// Whoever disputes a result is asked for the right one.
    pub(super) fn reject_result(&mut self, house: Side) {
        self.emit(Event::ResultRejected { house });
        self.then([Pending::Ask(house, Question::Result)]);
    }

    pub(super) fn leave_tabletop(&mut self, house: Side) {
        self.emit(Event::TabletopLeft { house });
        self.ask_methods();
    }
}
