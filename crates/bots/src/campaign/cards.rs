//! C45: which card to play, and which to keep for a better moment.

use michaelmas_campaign::rules::{actions, conquest, intrigue, muster, succession, victory};
use michaelmas_campaign::{Army, FortressId, Intrigue, IntrigueId, Order, PersonId, Plot, Target, TaskKind, rolls};
use michaelmas_game::Side;

use super::appraisal::{Appraisal, VICTORY, marks};
use super::defence::doom;

/// What a card may be worth if it is kept for a year.
const KEEPING: f64 = 1200.0;
/// For a card that is worth playing, though it is hard to say by how much.
const SOMETHING: f64 = 5000.0;

impl Appraisal<'_> {
    /// The ways to play a card, if any is better than keeping it.
    pub(super) fn cards(&self, hand: impl Iterator<Item = IntrigueId>) -> Option<Vec<(Order, f64)>> {
        let (board, mut orders) = (self.board, Vec::new());
        for order in hand.flat_map(|card| intrigue::plays(board, self.house, card)) {
            if let Order::Play { card, target } = order
                && actions::check_on_board(board, self.house, &order).is_ok()
            {
                orders.push((order, self.playing(&board.setup[card], target) - KEEPING * self.januaries.min(3.0)));
            }
        }
        orders.retain(|(_, worth)| *worth > 0.0);
        Some(orders).filter(|orders| !orders.is_empty())
    }

    /// The share of a rival's loss that counts as a gain.
    fn malice(&self, rival: Side) -> f64 {
        let threat = &self.threats[rival.index()];
        threat.spite + 1.5 * threat.worst()
    }

    fn playing(&self, card: &Intrigue, target: Option<Target>) -> f64 {
        let board = self.board;
        match (card.effect, target) {
            (Plot::Silver, _) => card.amount.into(),
            (_, None) => self.more_men(card.amount),
            (Plot::Spy, Some(Target::House(rival))) if self.threats[rival.index()].is_known => 0.0,
            (Plot::Spy, Some(Target::House(rival))) => 4.0 * SOMETHING * self.threats[rival.index()].worst(),
            (_, Some(Target::House(rival))) => {
                let loss = marks(intrigue::penance(board, card, rival) + board.rules().war.heartening);
                loss * (self.malice(rival) + 3.0 * self.threats[rival.index()].fear(TaskKind::Wealth))
            }
            (Plot::Escape, _) => marks(board.rules().family.ransom),
            (_, Some(Target::Person(person))) => intrigue::poisoning(card).chance().value() * self.death(person),
            (_, Some(Target::Army(army))) => board.army(army).map_or(0.0, |army| self.weakening(card, army)),
            (_, Some(Target::Fortress(fortress))) => self.playing_on(card, fortress),
        }
    }

    /// A house whose task is men keeps them for the muster that they would complete.
    fn more_men(&self, men: u32) -> f64 {
        let left = muster::can_raise(self.board, self.house);
        let has = left.knights + left.mercenaries;
        match self.task.filter(|task| task.kind == TaskKind::Army) {
            _ if self.board.armies_of(self.house).any(|army| !army.wintering) => 0.0,
            Some(task) if has + men >= task.needs => VICTORY / 10.0,
            Some(_) => 0.0,
            None => SOMETHING,
        }
    }

    fn death(&self, person: PersonId) -> f64 {
        let (board, rival) = (self.board, self.board[person].house);
        let ally = succession::alliance_of(board, person).map_or(0.0, |_| {
            let ally = self.malice(rival) * self.points(board.rules().prestige.permanent_ally);
            (1.0 - succession::lasting(board).chance().value())
                * (ally + 4.0 * self.threats[rival.index()].of_losing_ally())
        });
        ally + self.malice(rival) * SOMETHING * f64::from(board.character(person).command)
    }

    fn weakening(&self, card: &Intrigue, army: &Army) -> f64 {
        let (board, lost, rival) = (self.board, intrigue::losses(card, army), army.house());
        let ends_siege = army.siege.is_some_and(|siege| {
            let needed = rolls::besieging_strength(board.rules(), board.defences(siege.fortress).garrison);
            rolls::siege_strength(board.rules(), army.troops - lost) < needed
        });
        let share = if ends_siege { 1.0 } else { f64::from(lost.men()) / f64::from(army.troops.men().max(1)) };
        let men = victory::progress(board, rival, TaskKind::Army);
        let ends_count = board.setup.tasks.iter().any(|task| {
            task.kind == TaskKind::Army && (men - i64::from(lost.men())..men).contains(&(i64::from(task.needs) - 1))
        });
        let count = if ends_count { self.threats[rival.index()].fear(TaskKind::Army) * VICTORY / 4.0 } else { 0.0 };
        share * self.setback(army) + count
    }

    fn playing_on(&self, card: &Intrigue, fortress: FortressId) -> f64 {
        let (board, steps) = (self.board, self.board.steps(self.house, fortress));
        let falls = |steps| board.besieger(fortress).map_or(0.0, |army| doom(board, army, steps));
        let hastening = |to: u8| self.fortress(fortress) * (falls(to) - falls(steps) + 0.08 * f64::from(to - steps));
        match (card.effect, board.holder(fortress)) {
            (Plot::Gate, _) => hastening(board.defences(fortress).walls) - 2.0 * SOMETHING,
            (Plot::Mine, _) => hastening(intrigue::steps_after_mine(board, card, self.house, fortress)) - SOMETHING,
            (Plot::Homage, _) => self.place(fortress),
            (Plot::Masons, _) => {
                SOMETHING * f64::from(conquest::chief_of(board, fortress).is_none()) + self.place(fortress) / 1000.0
            }
            (Plot::Revolt, Some(rival)) => self.malice(rival) * self.place(fortress) - 2.0 * SOMETHING,
            (_, Some(rival)) => {
                let fear = self.threats[rival.index()].fear(TaskKind::Wealth);
                marks(board.map()[fortress].revenue.income) / 2.0 * (self.malice(rival) + 3.0 * fear)
            }
            (_, None) => 0.0,
        }
    }
}
