//! Plans that people play, each kept to from first to last. They are rungs of the ladder.

use michaelmas_battle::state::board::Board;
use michaelmas_battle::state::order::Order;
use michaelmas_battle::{Battle, BattleView, Question};
use michaelmas_campaign::{Campaign, CampaignView};
use michaelmas_dice::BotRng;
use michaelmas_game::{Bot, Side, View};

use crate::battle::{Plan, Posture, Tactics};
use crate::campaign::{Temper, Weight};

/// A captain with one plan of battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetPlan {
    AllCharge,
    HoldTheHill,
    RefuseAFlank,
    ShootAndRetire,
}

impl SetPlan {
    fn postures(self, board: &Board, side: Side) -> Plan {
        // Nobody goes on waiting while the day is being lost.
        let is_late = board.round + 3 > board.setup().rounds && board.final_verdict().winner != Some(side);
        match self {
            SetPlan::AllCharge => [Posture::Assault; _],
            _ if is_late => Plan::default(),
            SetPlan::HoldTheHill => [Posture::Hold; _],
            SetPlan::RefuseAFlank => [Posture::Refuse, Posture::Advance, Posture::Assault],
            SetPlan::ShootAndRetire => [Posture::Skirmish; _],
        }
    }
}

impl Bot<Battle> for SetPlan {
    fn choose(&self, view: &BattleView<'_>, _: &mut BotRng) -> Order {
        let answer = |(side, question): (Side, Question)| {
            let plan = self.postures(view.board(), side);
            Tactics::planned(view.board(), side, plan).answer(view.board(), question)
        };
        view.viewer().zip(view.question()).map_or(Order::Pass, answer)
    }
}

/// A captain that puts everything into its own task, and leaves it to the others to stop the leader.
#[derive(Clone, Copy, Debug)]
pub struct Rusher;

impl Bot<Campaign> for Rusher {
    fn choose(&self, view: &CampaignView<'_>, rng: &mut BotRng) -> michaelmas_campaign::Order {
        use Weight::*;
        Temper::EVEN.leaning(&[(Task, 3.0), (Spite, 0.2), (Fear, 0.1), (Stalling, 0.1)]).choose(view, rng)
    }
}
