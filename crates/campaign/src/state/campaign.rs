//! A campaign: its board, its secrets, its battle and what is pending.

use michaelmas_battle::Battle;
use michaelmas_game::{Awaiting, Game, MOST_SIDES, Side};

use super::audit::Books;
use super::pending::Pending;
use crate::{Bargain, BattleOrder, Board, CampaignEvent, Gift, IntrigueId, Question, Task};

/// C37: their side of a battle.
const NEUTRALS: Side = Side(1);

#[derive(Clone)]
pub struct Campaign {
    pub(crate) board: Board,
    pub(crate) secrets: Secrets,
    /// The field battle that is being fought here.
    pub(crate) battle: Option<Box<Battle>>,
    /// What is pending, the next step last.
    pub(crate) agenda: Vec<Pending>,
    pub(crate) books: Books,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Secrets {
    pub(crate) tasks: [Option<Task>; MOST_SIDES],
    /// Sealed and not yet counted, each with its giver.
    pub(crate) gifts: Vec<(Side, Gift)>,
    /// C42: the offer that waits for an answer.
    pub(crate) bargain: Option<Bargain>,
    /// C45: each card with its holder.
    pub(crate) hands: Vec<(Side, IntrigueId)>,
    /// C45: each house that has learnt a task, and whose it is.
    pub(crate) spies: Vec<[Side; 2]>,
}

impl Secrets {
    pub(crate) fn gifts_of(&self, house: Side) -> impl Iterator<Item = Gift> {
        self.gifts.iter().filter(move |(giver, _)| *giver == house).map(|(_, gift)| *gift)
    }

    pub(crate) fn hand_of(&self, house: Side) -> impl Iterator<Item = IntrigueId> {
        self.hands.iter().filter(move |(holder, _)| *holder == house).map(|(_, card)| *card)
    }
}

impl Campaign {
    /// The house whose decision is awaited, and what it is asked.
    pub fn question(&self) -> Option<(Side, Question)> {
        match *self.agenda.last()? {
            Pending::Ask(house, question) => Some((house, question)),
            Pending::Battle => {
                let Awaiting::Decision { side, .. } = self.battle.as_ref()?.awaiting() else { return None };
                Some((self.board.engagement.as_ref()?.seat_of(side), Question::Battle))
            }
            _ => None,
        }
    }

    /// The battle that is being fought, and the side that this house has in it.
    pub(crate) fn battle_of(&self, house: Side) -> Option<(&Battle, Side)> {
        Some((self.battle.as_deref()?, self.board.engagement.as_ref()?.side_of(house)?))
    }

    /// C37: whether the battle awaits the neutrals, whom the captain commands.
    pub(crate) fn awaits_neutrals(&self) -> bool {
        let Some((battle, engagement)) = self.battle.as_ref().zip(self.board.engagement.as_ref()) else { return false };
        engagement.neutrals.is_some() && battle.awaiting().side() == Some(NEUTRALS)
    }

    /// As [`Campaign::battle_of`], but with the side for which this seat is now asked.
    pub(crate) fn battle_asking(&self, house: Side) -> Option<(&Battle, Side)> {
        self.battle_of(house).map(|(battle, side)| (battle, if self.awaits_neutrals() { NEUTRALS } else { side }))
    }

    /// The battle, and the side that this order from a seat is for.
    pub(crate) fn battle_for(&self, house: Side, order: &BattleOrder) -> Option<(&Battle, Side)> {
        if Battle::is_free(order) { self.battle_of(house) } else { self.battle_asking(house) }
    }

    /// Changes the campaign by one event.
    pub(crate) fn take_in(&mut self, event: &CampaignEvent) {
        self.books.note(event);
        self.board.apply(event);
        match *event {
            CampaignEvent::TaskDealt { house, task } => self.secrets.tasks[house.index()] = Some(task),
            CampaignEvent::GiftsSealed { house, ref gifts } => {
                self.secrets.gifts.extend(gifts.iter().map(|&it| (house, it)));
            }
            CampaignEvent::VotesCounted { .. } => self.secrets.gifts.clear(),
            CampaignEvent::BargainOffered { bargain } => self.secrets.bargain = Some(bargain),
            CampaignEvent::BargainDeclined { .. } | CampaignEvent::BargainStruck { .. } => self.secrets.bargain = None,
            CampaignEvent::IntrigueSeen { house, card } => self.secrets.hands.push((house, card)),
            CampaignEvent::IntriguePlayed { card, .. } => self.secrets.hands.retain(|held| held.1 != card),
            CampaignEvent::TaskLearnt { house, of, .. } => self.secrets.spies.push([house, of]),
            CampaignEvent::BattleJoined => self.battle = self.board.field().map(Box::new),
            CampaignEvent::BattleDecided { .. } => self.battle = None,
            CampaignEvent::CampaignEnded { .. } => (self.battle, self.secrets.bargain) = (None, None),
            CampaignEvent::Battle(ref event) => self.battle.iter_mut().for_each(|battle| battle.apply(event)),
            _ => {}
        }
    }
}
