//! C43: what each deed does to the houses' regard.

use michaelmas_game::Side;

use super::{intrigue, relief};
use crate::{Board, Call, CampaignEvent as Event, Cause, Feeling, Surrender};

/// The changes that follow an event. `board` is the board just before it.
pub(super) fn stirred(board: &Board, event: &Event) -> Vec<Feeling> {
    let Some(rules) = board.rules().regard else { return Vec::new() };
    let mut changes = Vec::new();
    let mut feel = |house: Side, toward: Side, cause, points: i32| {
        let (had, most) = (i32::from(board.felt(house, toward, cause)), i32::from(rules.most));
        let points = ((had + points).clamp(-most, most) - had) as i8;
        changes.extend((house != toward && points != 0).then_some(Feeling { house, toward, cause, points }));
    };
    let (up, down) = (i32::from, |points: u8| -i32::from(points));
    match *event {
        Event::MarksGiven { from, to, marks } => feel(to, from, Cause::Gifts, up(marks.steps_of(rules.gift, u8::MAX))),
        // Trifles that are traded to and fro make no closer friends.
        Event::BargainStruck { bargain } => {
            for (house, other, _) in bargain.shares() {
                let had = i32::from(board.felt(house, other, Cause::Bargains));
                feel(house, other, Cause::Bargains, up(rules.bargain) - had);
            }
        }
        Event::FaithBroken { house, with } => {
            feel(with, house, Cause::Betrayal, down(rules.betrayal));
            for other in board.playing().filter(|&other| other != with) {
                feel(other, house, Cause::Scandal, down(rules.scandal));
            }
        }
        Event::FortressTaken { army, fortress, by, .. } => {
            let points = if by == Some(Surrender::Captive) { rules.attack } else { rules.seizure };
            board.patron(fortress).into_iter().for_each(|it| feel(it, army.house, Cause::Seizures, down(points)));
        }
        Event::SeatSacked { house, by, .. } => feel(house, by, Cause::Seizures, down(rules.seizure)),
        Event::AreaPlundered { army, area, .. } => {
            for house in board.playing().filter(|&house| board.has_fief_in(house, area)) {
                feel(house, army.house, Cause::Attacks, down(rules.attack));
            }
        }
        Event::ArmyAttacked { attacker, defender, .. } if relief::relieved(board, attacker, defender).is_none() => {
            feel(defender.house, attacker.house, Cause::Attacks, down(rules.attack));
            let rescued = board.army(defender).and_then(|army| board.patron(army.siege?.fortress));
            rescued.into_iter().for_each(|house| feel(house, attacker.house, Cause::Help, up(rules.help)));
        }
        Event::ArmyCalled { army, call: Call::Help(side), .. } => {
            let friend = board.engagement.as_ref().and_then(|it| it.house_of(side));
            friend.into_iter().for_each(|house| feel(house, army.house, Cause::Help, up(rules.help)));
        }
        Event::IntriguePlayed { house, target: Some(target), .. } => {
            let victim = intrigue::victim(board, target);
            victim.into_iter().for_each(|victim| feel(victim, house, Cause::Intrigues, down(rules.intrigue)));
        }
        _ => {}
    }
    changes
}
