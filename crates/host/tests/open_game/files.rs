//! Exporting a game and importing it again.

use crate::*;

/// The imported game, and whether it says that secrets were dealt anew.
fn copied(hosted: &mut Hosted) -> (Hosted, bool) {
    let file = hosted.visit(FIRST, |visit| Ok(visit.export())).unwrap();
    let platform = Memory::default();
    let game = Unopened::import(&file.bytes, platform.fresh_seed().unwrap()).unwrap();
    let (open, created) = game.open(ID, &platform).unwrap();
    (Hosted { platform, open }, created.dealt_anew)
}

fn names(hosted: &mut Hosted) -> Value {
    hosted.reply(Role::Host).players.into_iter().map(|player| json!(player.name)).collect()
}

#[test]
fn the_players_names_go_with_an_export() {
    let mut hosted = Hosted::three_houses();
    hosted.visit(THIRD, |visit| visit.join(read(json!({"name": "Jürgen"})), LogPlace::default())).unwrap();
    let (mut copy, _) = copied(&mut hosted);
    assert_eq!(names(&mut copy), json!(["Ann", null, "Jürgen"]));
    copy.hand_over(FIRST, "human");
    assert_eq!(names(&mut copied(&mut copy).0), json!([null, null, "Jürgen"]));
}

#[test]
fn a_game_without_names_is_exported_as_it_is_saved() {
    let mut hosted = Hosted::worked_turn(json!({}));
    hosted.order(FIRST, "resign");
    let file = hosted.visit(FIRST, |visit| Ok(visit.export())).unwrap();
    assert!(file.bytes == hosted.open.game().save().to_bytes());
}

#[test]
fn only_a_campaign_in_play_says_that_tasks_are_dealt_anew() {
    let says = |hosted: &mut Hosted| [hosted.reply(FIRST).export_deals_anew, copied(hosted).1];
    let mut campaign = Hosted::three_houses();
    assert_eq!(says(&mut campaign), [true, true]);
    campaign.order(SECOND, "resign");
    campaign.order(THIRD, "resign");
    assert_eq!(says(&mut campaign), [false, false]);
    assert_eq!(says(&mut Hosted::worked_turn(json!({}))), [false, false]);
}
