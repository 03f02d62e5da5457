//! C19: a field battle settled with miniatures. One house enters the result and the other confirms it.

use michaelmas_battle::state::ids::UnitId;
use michaelmas_game::Side;

use super::attack::Report;
use super::battle::Fates;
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
    let (mut wounds, mut is_hurt, mut gone) = (Vec::new(), [false; 2], [0, 0]);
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
        wounds.push(2 * u16::from(lost));
        is_hurt[unit.side.index()] |= lost > 0;
        gone[unit.side.index()] += u16::from(if result.fled.contains(&id) { bases } else { lost });
    }
    for &id in leaders() {
        if leaders().filter(|&&other| other == id).count() > 1 {
            return Err(Bar::TwoFates(id));
        } else if result.dead.contains(&id) && !is_hurt[field.leader(id).side.index()] {
            return Err(Bar::FellUnhurt(id));
        }
    }
    let broke = [0, 1].map(|side| 2 * gone[usize::from(side)] > field.bases(Side(side)));
    let house = |is_defender: bool| engagement.house_of(Side(is_defender.into()));
    match (result.winner, broke) {
        (Some(winner), _) if engagement.side_of(winner).is_none() => Err(Bar::NotInTheBattle(winner)),
        (Some(_), [true, true]) => Err(Bar::BothBroke),
        (winner, [one, other]) if one != other && winner != house(one) => Err(match house(other).zip(house(one)) {
            Some((loser, winner)) => Bar::LoserBroke { loser, winner },
            None => Bar::AtOddsWithBreak { has_won: other },
        }),
        _ => {
            let fates = Fates { wounds, broke, dead: &result.dead, captured: &result.captured };
            Ok((result.winner, fates.maulings(board, engagement, field)))
        }
    }
}

/// A win for each house and a draw, with no losses.
pub(super) fn offers(board: &Board, orders: &mut Vec<Order>) {
    let winners = board.engagement.iter().flat_map(|it| &it.armies).map(|army| Some(army.house)).chain([None]);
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
        match self.engagement.as_ref().and_then(|it| it.enemy_of(house)) {
            Some(enemy) => self.then([Pending::Ask(enemy, Question::Confirm)]),
            None => self.confirm_result(),
        }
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
