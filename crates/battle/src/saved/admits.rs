//! What a stored event must satisfy before it is told or applied. No rule is asked, so that old games always open.

use michaelmas_dice::Die;

use super::check::{MOST_ITEMS, can_shake, need};
use crate::combat::strike::Strike;
use crate::geometry::Place;
use crate::state::board::{Board, Leader};
use crate::state::event::{BattleEvent, Contact, StrikeDice, UnitExit};
use crate::state::formation::{Formation, MOST_BASES};
use crate::state::ids::{SIDES, UnitId};
use crate::state::numbers::CHARGE_DIE;
use crate::state::setup::GroundKind;

/// `board` is as it was just before the event.
pub(crate) fn admits(board: &Board, event: &BattleEvent) -> Result<(), String> {
    let named = event.named();
    need(board.verdict.is_none(), "the battle is already over")?;
    need(named.sides.iter().all(|side| SIDES.contains(side)), "it names a side that is not in the battle")?;
    need(named.units.iter().all(|unit| unit.index() < board.units.len()), "it names a unit that is not in the battle")?;
    if let BattleEvent::Arrived { unit, .. } | BattleEvent::Delayed { unit } = *event {
        let is_due = board.still_to_come(board.active).any(|(it, round)| it.id == unit && round <= board.round);
        return need(is_due, "it brings on a unit that is not due").and_then(|()| places(board, event));
    }
    need(named.units.iter().all(|&unit| !board.unit(unit).in_reserve), "it names a unit that is still in reserve")?;
    need(named.units.iter().all(|&unit| board.unit(unit).is_on_table()), "it names a unit that has left the table")?;
    let leader = named.leader.map(|leader| board.leaders.get(leader.index()));
    need(leader.is_none_or(|it| it.is_some_and(Leader::is_on_table)), "it names a leader who is not on the table")?;
    places(board, event)?;
    dice(board, event)
}

/// Whether what it says of places, formations and ground fits the table.
fn places(board: &Board, event: &BattleEvent) -> Result<(), String> {
    use BattleEvent as E;
    let table = board.setup().table;
    let on_table = |place: Place| need(table.contains(place.at), "it puts a unit off the table");
    let starts =
        |unit: UnitId, from| need(board.unit(unit).place == from, "it moves a unit from where it does not stand");
    let formed = |unit: UnitId, width| {
        need(
            Formation::new(board.unit(unit).formation.bases, width).is_legal(),
            "it gives a unit a width that it cannot have",
        )
    };
    match *event {
        E::TurnBegan { round, .. } => need((1..=board.setup().rounds).contains(&round), "the battle has no such round"),
        E::Placed { unit, place, width } => formed(unit, width).and(on_table(place)),
        E::Arrived { unit, place } => {
            let edge = board.setup().reserve_of(unit).map(|reserve| reserve.edge);
            let is_at_edge = edge.is_some_and(|edge| table.is_entry(edge, place, board.unit(unit).formation));
            need(is_at_edge, "it brings a unit on away from its edge")
        }
        E::Reformed { unit, width, .. } => formed(unit, width),
        E::Moved { unit, from, to, .. } | E::Charged { unit, from, to, .. } => starts(unit, from).and(on_table(to)),
        E::Fled { unit, from, .. } => starts(unit, from),
        E::Wounded { unit, formation, spare, place, .. } => {
            let is_formed = formation.is_legal() || formation == Formation::new(0, 0);
            let is_thinner = formation.bases <= board.unit(unit).formation.bases && spare <= 1;
            need(is_formed && is_thinner, "it leaves a unit with bases or wounds that it cannot have")
                .and(on_table(place))
        }
        E::UnitLeft { unit, how } => need(
            (how == UnitExit::Destroyed) == (board.unit(unit).formation.bases == 0),
            "a unit is wiped out with bases left, or leaves with none",
        ),
        E::Engaged { contact: Contact { unit, enemy, .. } } => {
            let is_new = board.unit(unit).side != board.unit(enemy).side && !board.unit(unit).foes.has(enemy);
            need(is_new, "it brings friends into contact, or enemies twice")
        }
        E::LeaderMoved { to, .. } => need(table.contains(to), "it puts a leader off the table"),
        E::LeaderJoined { leader, unit, .. } => need(
            board.unit(unit).side == board.leader(leader).side && board.unit(unit).leader.is_none(),
            "a leader joins an enemy, or a unit that has one",
        ),
        E::Torched { ground, .. } => {
            let kind = board.setup().ground.get(usize::from(ground)).map(|ground| ground.kind);
            need(kind == Some(GroundKind::Building), "it burns a building that is not on the table")
        }
        _ => Ok(()),
    }
}

/// Whether its dice could have been thrown.
fn dice(board: &Board, event: &BattleEvent) -> Result<(), String> {
    use BattleEvent as E;
    let shows = |die: Die, scores: &[u8]| {
        need(scores.iter().all(|&it| die.can_show(it)), "a die shows a score that it has not")
    };
    let counted = |strike: Strike| need((1..=MOST_BASES).contains(&strike.dice), "a strike has no dice, or too many");
    let current = || board.current_strike().ok_or("dice are thrown with no strike to make");
    let numbered = |fits| need(fits, "a strike is thrown with the wrong number of dice");
    match *event {
        E::DisciplineRolled { unit, score, .. } => shows(board.unit(unit).profile.discipline, &[score]),
        E::MoraleTested { unit, score, .. } => shows(board.unit(unit).profile.morale, &[score]),
        E::NerveTested { unit, cause, score, .. } => {
            need(board.combat.is_some() && can_shake(board, cause), "a unit tests its nerve with no cause")?;
            shows(board.unit(unit).profile.morale, &[score])
        }
        E::ChargeRolled { score, .. } | E::ChaseRolled { score, .. } | E::Fled { score, .. } => {
            shows(CHARGE_DIE, &[score])
        }
        E::Shot { strike, .. } | E::Caught { strike, .. } => counted(strike),
        E::FightBegan { ref lines, ref strikes, .. } => {
            need(lines.len().max(strikes.len()) <= MOST_ITEMS, "a fight has too many strikes or lines")?;
            strikes.iter().try_for_each(|aimed| counted(aimed.strike))
        }
        E::AttackRolled { ref scores } => {
            let strike = current()?.aimed.strike;
            numbered(scores.len() == usize::from(strike.dice)).and(shows(strike.attack, scores))
        }
        E::ArmourRolled { ref scores } => {
            let thrown = current()?;
            numbered(scores.len() <= thrown.attack.len()).and(shows(thrown.aimed.strike.armour, scores))
        }
        E::Rerolled { dice, ref from, ref to } => {
            let strike = current()?.aimed.strike;
            let die = if dice == StrikeDice::Attack { strike.attack } else { strike.armour };
            numbered(from.len() == to.len()).and(shows(die, from)).and(shows(die, to))
        }
        E::Struck { unit, target, wounds, .. } => {
            let aimed = current()?.aimed;
            need(
                (aimed.unit, aimed.target) == (unit, target) && wounds <= aimed.strike.dice,
                "wounds come from no strike",
            )
        }
        _ => Ok(()),
    }
}
