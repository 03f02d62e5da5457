//! The opponents below and just above the captain.

use michaelmas_battle::invasion::{Invasion, InvasionView};
use michaelmas_battle::state::order::Order;
use michaelmas_battle::{Battle, BattleView, Question};
use michaelmas_campaign::{Campaign, CampaignView};
use michaelmas_dice::BotRng;
use michaelmas_game::Bot;
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::battle::{Habit, Style, Tactics};
use crate::campaign::{Temper, Weight};
use crate::{Marshal, marshal};

/// In bases: no order of a beginner's seems to it to lose more than this against its best.
const SLIP: f64 = 1.0;

/// The two beginners go by the captain's rules of thumb, and overlook what beginners do. So every order has a purpose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Sends each unit in alone at the nearest enemy, and leaves its leaders behind.
    /// Guards nothing and forgets its task.
    Recruit,
    /// Is too eager, and thinks little of its line. Pays little heed to its rivals.
    Squire,
    /// Glances at a few futures for each action. On the map it has the marshal's priorities, and does not search.
    Veteran,
}

impl Level {
    fn temper(self, view: &CampaignView<'_>) -> Temper {
        use Weight::*;
        let heedless = Temper::EVEN.leaning(&[
            (Fear, 0.3),
            (Stalling, 0.0),
            (Works, 0.0),
            (Task, 0.5),
            (Peril, 0.4),
            (Prowess, 1.15),
        ]);
        match self {
            Level::Recruit => heedless.leaning(&[(Task, 0.3), (Reserves, 0.0), (Fear, 0.0), (Prowess, 1.1)]),
            Level::Squire => heedless,
            Level::Veteran => Marshal::priorities(view),
        }
    }
}

/// Now and then a beginner takes a fair order for the best one.
fn beginner(view: &BattleView<'_>, style: Style, lapses: f64, rng: &mut BotRng) -> Order {
    let tactics = Tactics::of(style);
    match view.question() {
        Some(question @ Question::Act { .. }) if rng.random_bool(lapses) => {
            let mut fair = tactics.candidates(view.board(), question);
            fair.retain(|(order, regret)| *regret <= SLIP && *order != Order::Inspire);
            fair.choose(rng).map_or(Order::Pass, |(order, _)| order.clone())
        }
        _ => tactics.choose(view, rng),
    }
}

impl Bot<Battle> for Level {
    fn choose(&self, view: &BattleView<'_>, rng: &mut BotRng) -> Order {
        let rash = Style { drive: 2.0, line: 0.2, caution: 0.2, eagerness: 1.0, is_drilled: false, ..Style::CAPTAIN };
        let alone = Style {
            habit: Some(Habit::LeavesUnsupported),
            caution: 0.0,
            eagerness: 2.0,
            choosiness: 0.0,
            drive: 3.0,
            moves_leaders: false,
            ..rash
        };
        match self {
            Level::Recruit => beginner(view, alone, 0.55, rng),
            Level::Squire => beginner(view, rash, 0.35, rng),
            Level::Veteran => marshal::battle::glance(view, rng),
        }
    }
}

impl Bot<Invasion> for Level {
    fn choose(&self, view: &InvasionView<'_>, rng: &mut BotRng) -> Order {
        Bot::<Battle>::choose(self, &view.battle, rng)
    }
}

impl Bot<Campaign> for Level {
    fn choose(&self, view: &CampaignView<'_>, rng: &mut BotRng) -> michaelmas_campaign::Order {
        match view.battle().filter(|_| view.question() == Some(michaelmas_campaign::Question::Battle)) {
            Some(battle) => michaelmas_campaign::Order::Battle(Bot::<Battle>::choose(self, &battle, rng)),
            None => self.temper(view).choose(view, rng),
        }
    }
}
