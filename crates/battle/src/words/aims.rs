//! Aims, ground and results in words.

use michaelmas_game::Side;
use michaelmas_game::wording::counted;

use super::sentence;
use crate::state::board::Board;
use crate::state::event::{Decider, Verdict};
use crate::state::ids::{SIDES, enemy_of};
use crate::state::numbers::Rules;
use crate::state::setup::{Aim, Edge, GroundKind, Setup};

impl Edge {
    pub const fn name(self) -> &'static str {
        ["the top edge", "the right edge", "the bottom edge", "the left edge"][self as usize]
    }
}

impl GroundKind {
    /// B28, in a sentence.
    pub fn effect(self, rules: &Rules) -> String {
        match self {
            GroundKind::Hill if rules.hills.is_some() => {
                "Higher ground: +1 fight strength, and a view over units below. It hides what lies beyond it.".into()
            }
            GroundKind::Hill => "Higher ground: +1 fight strength, and a view over units below.".into(),
            GroundKind::Wood => {
                format!(
                    "Half speed; blunts a cavalry charge; hides what lies beyond {}; better armour against missiles.",
                    rules.wood_sight
                )
            }
            GroundKind::Marsh | GroundKind::Ford => "Half speed; blunts a cavalry charge.".into(),
            GroundKind::River => "Impassable, except at a ford.".into(),
            GroundKind::Building => "Impassable; blocks sight.".into(),
        }
    }
}

impl Setup {
    /// What a side must do to win, in a sentence.
    pub fn aim_of(&self, side: Side) -> String {
        let (rounds, enemy) = (self.rounds, &self.side(enemy_of(side)).name);
        let share = |side, percent| counted(self.share_of_bases(side, percent), "base");
        let aim = match &self.aim {
            Aim::Pitched { radius, lead } => {
                let more = if *lead == 1 { "more bases".into() } else { format!("{lead} more bases") };
                format!("End round {rounds} with {more} than the {enemy} within {radius} of the middle")
            }
            Aim::CaptureLeaders { needed } => {
                format!("Fell, capture or drive off {} of the {enemy}", counted(needed[side.index()], "leader"))
            }
            Aim::Hold { name, from_round, needed, .. } => {
                let from = if *from_round > 1 { format!(", from round {from_round} on") } else { String::new() };
                format!(
                    "End {} with more bases on {name} than the {enemy}{from}",
                    counted(needed[side.index()], "round")
                )
            }
            Aim::Burn { raider, needed, .. } if *raider == side => {
                format!("Burn {} by the end of round {rounds}", counted(*needed, "building"))
            }
            Aim::Burn { needed, .. } => {
                format!("Keep the {enemy} from burning {} until round {rounds} ends", counted(*needed, "building"))
            }
            Aim::Crossing { attacker, name, percent, .. } if *attacker == side => {
                format!("End a round with {} on {name}, by round {rounds}", share(side, *percent))
            }
            Aim::Crossing { attacker, name, percent, .. } => {
                format!(
                    "Keep the {enemy} from ending any of {} with {} on {name}",
                    counted(rounds, "round"),
                    share(*attacker, *percent)
                )
            }
            Aim::Escape { runner, edge, percent } if *runner == side => {
                format!("Get {} away by {} by the end of round {rounds}", share(side, *percent), edge.name())
            }
            Aim::Escape { runner, edge, percent } => {
                format!(
                    "Keep the {enemy} from getting {} away by {} until round {rounds} ends",
                    share(*runner, *percent),
                    edge.name()
                )
            }
        };
        format!("{aim}, or break their army.")
    }
}

impl Aim {
    /// What is fought for.
    pub(crate) fn name(&self) -> &str {
        match self {
            Aim::Pitched { .. } => "the middle of the field",
            Aim::CaptureLeaders { .. } => "the leaders",
            Aim::Hold { name, .. } | Aim::Crossing { name, .. } => name,
            Aim::Burn { .. } => "the settlement",
            Aim::Escape { .. } => "the way out",
        }
    }

    /// What [`Board::progress`] counts.
    pub(crate) fn counts(&self) -> String {
        match self {
            Aim::Pitched { .. } => "bases in the middle".into(),
            Aim::CaptureLeaders { .. } => "leaders taken".into(),
            Aim::Hold { name, .. } => format!("rounds on {name}"),
            Aim::Burn { .. } => "buildings burnt".into(),
            Aim::Crossing { name, .. } => format!("bases on {name}"),
            Aim::Escape { .. } => "bases escaped".into(),
        }
    }
}

/// Who won and why, in a sentence.
pub(crate) fn verdict(board: &Board, verdict: Verdict) -> String {
    let lost = |side| format!("{} of {}", board.bases_lost(side), counted(board.starting_bases(side), "base"));
    let Some(winner) = verdict.winner else {
        let [one, other] = SIDES.map(|side| format!("{} have lost {}", board.the_side(side), lost(side)));
        let both =
            if verdict.by == Decider::ArmyBroken { "both armies break" } else { "neither side has gained its aim" };
        return format!("The battle is drawn: {both}; {one}, and {other}.");
    };
    let loser = enemy_of(winner);
    let (them, has) = (board.the_side(loser), |side| board.progress(side).map_or(0, |(has, _)| has));
    let why = match (verdict.by, &board.setup().aim) {
        (Decider::Resignation, _) => format!("{them} resign"),
        (Decider::ArmyBroken, _) => format!("{them} have lost {}, and their army breaks", lost(loser)),
        (Decider::Losses, _) => format!("they have lost {}, and {them} {}", lost(winner), lost(loser)),
        (Decider::Aim, Aim::Pitched { .. }) => {
            format!("they hold the middle of the field with {} against {}", counted(has(winner), "base"), has(loser))
        }
        (Decider::Aim, Aim::CaptureLeaders { .. }) => format!("{them} have lost {}", counted(has(winner), "leader")),
        (Decider::Aim, Aim::Hold { name, .. }) => {
            format!("they have held {name} for {} against {}", counted(has(winner), "round"), has(loser))
        }
        (Decider::Aim, aim) => match (board.progress(winner), board.progress(loser)) {
            (Some((has, needs)), _) => format!("they have gained their aim, with {has} of {needs} {}", aim.counts()),
            (None, theirs) => {
                let (has, needs) = theirs.unwrap_or_default();
                format!("{them} have failed in their aim, with {has} of {needs} {}", aim.counts())
            }
        },
    };
    sentence(format!("{} win: {why}.", board.the_side(winner)))
}
