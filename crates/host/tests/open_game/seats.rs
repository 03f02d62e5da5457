//! Who is asked, who hears what, and seats that change hands.

use michaelmas_host::api::{Remark, TokenRole};

use crate::*;

fn whisper(hosted: &mut Hosted, from: Role, to: Role, text: &str) -> Result<Remark> {
    let remark = json!({"text": text, "to": hosted.side_id(to)});
    hosted.visit(from, |visit| visit.say(read(remark)))
}

#[test]
fn it_is_the_turn_of_exactly_those_whose_order_or_roll_would_be_taken() {
    let mut hosted = Hosted::worked_turn(json!({}));
    let mut rolls = [0, 0];
    while rolls.iter().any(|&count| count < 3) {
        let awaiting = json!(hosted.reply(FIRST).reply.awaiting);
        let is_first = awaiting["side"] == hosted.side_id(FIRST);
        let turns = [FIRST, Role::Host, SECOND, Role::Onlooker].map(|role| hosted.reply(role).your_turn);
        assert_eq!(turns, [is_first, is_first, !is_first, false], "{awaiting}");
        if awaiting["kind"] == "roll" {
            rolls[usize::from(is_first)] += 1;
            let waiting = if is_first { SECOND } else { FIRST };
            assert_eq!(refusal(hosted.send(waiting, "roll 1", false)).0, Reason::NotYourTurn);
        }
        hosted.play_one();
    }
}

#[test]
fn a_person_is_asked_for_a_bots_dice_and_not_for_its_orders() {
    let mut hosted = Hosted::worked_turn(json!({"seats": ["captain", "human"]}));
    assert!(!hosted.reply(SECOND).your_turn);
    hosted.move_quick_bots();
    assert!(hosted.reply(SECOND).your_turn && !hosted.reply(Role::Onlooker).your_turn);
    hosted.order(SECOND, "roll 6");
}

#[test]
fn each_token_is_told_its_role() {
    let mut hosted = Hosted::worked_turn(json!({}));
    let roles = [Role::Host, FIRST, Role::Onlooker].map(|role| hosted.reply(role).role);
    assert_eq!(roles, [TokenRole::Host, TokenRole::Seat, TokenRole::Onlooker]);
}

#[test]
fn one_whose_seat_went_to_a_bot_is_told_so_and_sees_nothing() {
    let mut hosted = Hosted::worked_turn(json!({}));
    hosted.hand_over(FIRST, "captain");
    let told = refusal(hosted.visit(FIRST, |visit| Ok(visit.reply(LogPlace::default()))));
    assert_eq!(told, (Reason::SeatGivenToBot, "the host has handed the Normans to the computer".into()));
}

#[test]
fn a_whisper_to_a_bot_is_refused() {
    let mut hosted = Hosted::three_houses();
    hosted.hand_over(SECOND, "captain");
    assert!(refusal(whisper(&mut hosted, FIRST, SECOND, "A truce?")).1.contains("hears no whispers"));
    assert_eq!(hosted.heard(FIRST).len(), 1);
}

#[test]
fn whoever_takes_a_seat_over_does_not_read_its_old_whispers() {
    let mut hosted = Hosted::three_houses();
    whisper(&mut hosted, SECOND, THIRD, "The host is winning").unwrap();
    whisper(&mut hosted, THIRD, SECOND, "So he is").unwrap();
    hosted.hand_over(SECOND, "human");
    whisper(&mut hosted, THIRD, SECOND, "Who are you?").unwrap();
    hosted.reopen();
    let heard = hosted.heard(SECOND);
    assert!(heard.len() == 2 && heard[0].starts_with("The host handed") && heard[1] == "Who are you?", "{heard:?}");
    assert_eq!([THIRD, Role::Host, Role::Onlooker].map(|role| hosted.heard(role).len()), [4, 1, 1]);
}

#[test]
fn everyone_knows_who_has_resigned() {
    let resigned = |reply: GameReply| reply.players.iter().map(|player| player.resigned).collect::<Vec<_>>();
    let mut campaign = Hosted::three_houses();
    assert_eq!(resigned(campaign.order(SECOND, "resign")), [false, true, false]);
    assert_eq!(resigned(campaign.reply(Role::Onlooker)), [false, true, false]);
    assert_eq!(resigned(Hosted::worked_turn(json!({})).order(FIRST, "resign")), [true, false]);
}

#[test]
fn a_bots_dice_do_not_wait_for_one_who_has_resigned() {
    let seats = ["human", "human", "captain"];
    let mut hosted = Hosted::start(json!({"scenario": "interregnum-3", "seats": seats, "table_dice": true}));
    hosted.order(FIRST, "resign");
    hosted.move_quick_bots();
    while hosted.open.game().awaiting().side() != Some(Side(2)) {
        hosted.play_one();
        hosted.move_quick_bots();
    }
    assert_eq!(hosted.open.seating().turn.unwrap().side, Side(1));
    assert_eq!([FIRST, SECOND].map(|role| hosted.reply(role).your_turn), [false, true]);
}
