//! Taking orders back, and keeping a reader's log true.

use michaelmas_host::LogEntry;

use crate::*;

#[test]
fn a_shared_screen_takes_back_a_roll_once_the_other_side_is_asked() {
    let mut hosted = Hosted::worked_turn(json!({"shared_screen": true}));
    let mut before = hosted.reply(Role::Host).reply.awaiting;
    while hosted.play_one().your_turn {
        before = hosted.reply(Role::Host).reply.awaiting;
    }
    let reply = hosted.reply(Role::Host).reply;
    assert_eq!((reply.side.as_deref(), reply.can_undo), (Some(&*hosted.side_id(SECOND)), true));
    assert!(!hosted.reply(SECOND).reply.can_undo);
    assert_eq!(hosted.order(Role::Host, "undo").reply.awaiting, before);
}

#[test]
fn one_undo_takes_back_an_order_and_what_followed_on() {
    let mut hosted = Hosted::worked_turn(json!({}));
    let start = hosted.reply(FIRST).reply.log_length;
    hosted.order(FIRST, "activate knights");
    hosted.send(FIRST, "roll 6", true).unwrap();
    hosted.reopen();
    assert_eq!(hosted.order(FIRST, "undo").reply.log_length, start);
}

#[test]
fn a_turn_is_started_again() {
    let mut hosted = Hosted::worked_turn(json!({}));
    let start = hosted.reply(FIRST).reply;
    hosted.order(FIRST, "activate knights");
    assert!(!start.can_undo_turn && hosted.order(FIRST, "roll 6").reply.can_undo_turn);
    let again = hosted.order(FIRST, "undo turn");
    assert_eq!((again.reply.log_length, again.last_move), (start.log_length, start.log_length));
}

/// Keeps a copy of the log as the manual says to.
#[derive(Default)]
struct Reader {
    place: LogPlace,
    log: Vec<LogEntry>,
}

impl Reader {
    #[track_caller]
    fn catch_up(&mut self, hosted: &mut Hosted) {
        let reply = hosted.reply_at(Role::Onlooker, self.place);
        self.place = reply.place();
        self.log.retain(|event| event.number < reply.since);
        self.log.extend(reply.reply.events);
        assert_eq!(self.log, hosted.open.game().log(None, 0..usize::MAX));
    }
}

fn roll_for_knights(hosted: &mut Hosted, score: u8) {
    hosted.order(FIRST, "activate knights");
    hosted.order(FIRST, &format!("roll {score}"));
}

#[test]
fn a_reader_who_missed_an_undo_is_put_right() {
    for is_reopened in [false, true] {
        let (mut hosted, mut reader) = (Hosted::worked_turn(json!({})), Reader::default());
        roll_for_knights(&mut hosted, 6);
        reader.catch_up(&mut hosted);
        hosted.order(FIRST, "undo turn");
        roll_for_knights(&mut hosted, 5);
        if is_reopened {
            hosted.reopen();
        }
        reader.catch_up(&mut hosted);
    }
}

#[test]
fn a_reader_is_put_right_after_a_restore_though_play_has_caught_up() {
    let (mut hosted, mut reader) = (Hosted::worked_turn(json!({})), Reader::default());
    let backup = hosted.platform.kept.borrow().clone();
    roll_for_knights(&mut hosted, 6);
    reader.catch_up(&mut hosted);
    hosted.platform.kept.replace(backup);
    hosted.platform.started.set(1);
    hosted.reopen();
    roll_for_knights(&mut hosted, 5);
    reader.catch_up(&mut hosted);
}
