//! The marshal's order with its reason, for a hint.

mod battle;
mod campaign;
#[cfg(test)]
mod tests;

use michaelmas_battle::invasion::{Invasion, InvasionView};
use michaelmas_battle::state::order::Order;
use michaelmas_battle::{Battle, BattleView};
use michaelmas_campaign::{Campaign, CampaignView};
use michaelmas_dice::BotRng;
use michaelmas_game::Game;

pub(crate) use self::battle::why as why_in_battle;
pub(crate) use self::campaign::why as why_in_campaign;
use crate::Marshal;
use crate::marshal;

pub struct Advice<Order> {
    pub order: Order,
    /// One sentence.
    pub why: String,
}

/// A game in which the marshal can explain itself. The order is the one that it would give.
pub trait Advised: Game {
    fn advice(view: &Self::View<'_>, rng: &mut BotRng) -> Advice<Self::Order>;
}

impl Advised for Battle {
    fn advice(view: &BattleView<'_>, rng: &mut BotRng) -> Advice<Order> {
        let course = marshal::battle::choose(view, marshal::battle::WORK, rng);
        Advice { why: why_in_battle(view, &course), order: course.order }
    }
}

impl Advised for Invasion {
    fn advice(view: &InvasionView<'_>, rng: &mut BotRng) -> Advice<Order> {
        Battle::advice(&view.battle, rng)
    }
}

impl Advised for Campaign {
    fn advice(view: &CampaignView<'_>, rng: &mut BotRng) -> Advice<michaelmas_campaign::Order> {
        let course = marshal::campaign::choose(view, Marshal::Usual, rng);
        Advice { why: why_in_campaign(view, &course, rng), order: course.order }
    }
}
