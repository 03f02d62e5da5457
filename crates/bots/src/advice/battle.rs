//! The reason for an order in a battle, in words.

use michaelmas_battle::BattleView;
use michaelmas_battle::geometry::Face;
use michaelmas_battle::state::board::Board;
use michaelmas_game::wording::sentence;

use crate::battle::Posture;
use crate::battle::purpose::{self, Purpose};
use crate::marshal::battle::Course;

pub(crate) fn why(view: &BattleView<'_>, course: &Course) -> String {
    let purpose = view.question().map_or(Purpose::Done, |it| purpose::of(view.board(), it, &course.order, course.plan));
    sentence(words(view.board(), purpose)) + "."
}

fn words(board: &Board, purpose: Purpose) -> String {
    match purpose {
        Purpose::DrawUp => "this is a step toward the line that does best against theirs".into(),
        Purpose::Done => "nothing that is left to do would better your chances".into(),
        Purpose::ShootFirst => "shooters do best to go before their targets are drawn into a fight".into(),
        Purpose::ClearTheWay => "what they do decides where the others are needed".into(),
        Purpose::FightOrder => "your supports and your pursuit count for most in this order".into(),
        Purpose::Odds => "the exact odds favour it".into(),
        Purpose::Lead { is_fighting: true } => "he adds a die and strength to a fight that needs them".into(),
        Purpose::Lead { is_fighting: false } => "he is wanted there when the fighting comes".into(),
        Purpose::Inspire => "a second roll promises more than this one allows".into(),
        Purpose::SpareTheLeader => "little is lost by this roll, and he can inspire only once in a turn".into(),
        Purpose::Chase => "fugitives cannot strike back, and will rally if they are let go".into(),
        Purpose::KeepPlace => "they are worth more where they stand than scattered in a chase".into(),
        Purpose::Charge { face, joins, wins, loses } => charge(face, joins, wins, loses),
        Purpose::RideDown => "fugitives cannot strike back".into(),
        Purpose::Shoot { wounds } => format!("the volley deals {wounds:.1} wounds on average, with no reply"),
        Purpose::Aim => "the battle is won there, and the rounds are few".into(),
        Purpose::Mend => "their next wound would otherwise cost a base".into(),
        Purpose::Support => "they add strength to the fight beside them, at no risk".into(),
        Purpose::Brace(Some(enemy)) => format!("{} can charge them next turn", board.the(enemy)),
        Purpose::Brace(None) => "they have no better place to go, and will be ready for what comes".into(),
        Purpose::Lure => "foot who rush after them give up their ground and their shieldwall".into(),
        Purpose::Widen => "a wider front strikes with more dice".into(),
        Purpose::Evade(enemy) => format!("{} could charge them where they stand, and cannot there", board.the(enemy)),
        Purpose::Face(enemy) => format!("{} would otherwise take them in the flank or rear", board.the(enemy)),
        Purpose::Threaten { enemy, face: Face::Front } => {
            format!("from there they can charge {} next turn", board.the(enemy))
        }
        Purpose::Threaten { enemy, .. } => format!("from there they threaten the open side of {}", board.the(enemy)),
        Purpose::ComeInRange(enemy) => format!("from there they can shoot at {} next turn", board.the(enemy)),
        Purpose::Turn => "it faces them the way that the fighting will come, and gives up no ground".into(),
        Purpose::HighGround => "higher ground adds strength in a fight".into(),
        Purpose::Posture(Posture::Advance) => "it leaves them best placed as the armies close".into(),
        Purpose::Posture(Posture::Assault) => "this wing does best to close at once".into(),
        Purpose::Posture(Posture::Hold) => "the army does best to stand and let the enemy come".into(),
        Purpose::Posture(Posture::Refuse) => "this wing does best to hang back while the others fight".into(),
        Purpose::Posture(Posture::Skirmish) => "this wing does best to keep its distance".into(),
        Purpose::Wait => "no move gains more than it would risk".into(),
    }
}

fn charge(face: Face, joins: bool, wins: f64, loses: f64) -> String {
    let odds = format!("{:.0}% to win the first round and {:.0}% to lose it", 100.0 * wins, 100.0 * loses);
    match face {
        Face::Left | Face::Right => format!("it strikes their flank, with {odds}"),
        Face::Rear => format!("it strikes their rear, with {odds}"),
        Face::Front if joins => format!("it turns a friend's fight to {odds}"),
        Face::Front if wins > loses => format!("it has {odds}"),
        Face::Front => format!("it has only {odds}, but it ties them down and denies them a charge"),
    }
}
