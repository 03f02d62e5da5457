use std::sync::Arc;

use michaelmas_campaign::Month::*;
use michaelmas_campaign::rules::field;
use michaelmas_campaign::*;
use michaelmas_dice::Seed;
use michaelmas_game::{AwaitedKind, Awaiting, Game, Run, Side, View};
use serde_json::json;

use crate::driver::*;
use crate::fixture::*;

/// Fourteen bases a side.
fn hosts(month: Month) -> Played {
    face_to_face(setup(), &format!("{HOST} with red1 red2"), &format!("{HOST} with blue1 blue2"), month)
}

#[test]
fn c19_men_become_bases_scaled_so_that_neither_side_passes_32() {
    let bases = |armies: [[u32; 4]; 2]| field::bases(start(setup()).board(), armies.map(Troops::from_counts));
    assert_eq!(bases([[200, 1000, 500, 0], [1, 0, 0, 0]]), [[8, 4, 2, 0], [1, 0, 0, 0]]);
    assert_eq!(bases([[800, 8000, 0, 0], [400, 0, 0, 0]]), [[16, 16, 0, 0], [8, 0, 0, 0]]);
    assert_eq!(bases([[10, 10, 10, 10], [0, 10, 0, 0]]), [[1, 0, 0, 0], [0, 1, 0, 0]]);
}

#[test]
fn c19_no_attack_is_sure_and_a_battle_accounts_for_every_man_and_commander() {
    let mut before = face_to_face(setup(), "knights 75 with red1", "knights 50 with blue1 blue2", June);
    before.play("attack reds-1 blues-1; pass; method fight; method fight");
    let mut winners = Vec::new();
    for seed in (0..12).map(Seed::from_number) {
        let (mut run, mut events) = (Run::<Campaign>::begin(before.setup.clone(), seed, &mut Vec::new()), Vec::new());
        run.game = before.game.clone();
        let mut rng = <michaelmas_dice::BotRng as rand::SeedableRng>::seed_from_u64(seed.bots_key());
        while let Some((side, Question::Battle)) = run.game.question() {
            let order = run.game.view(Some(side)).sample(&mut rng);
            run.play(side, &order, &mut events);
            run.settle_all(&mut events);
        }
        run.game.audit().unwrap();
        let decided = events.iter().find(|event| matches!(event, CampaignEvent::BattleDecided { .. }));
        let Some(CampaignEvent::BattleDecided { winner, armies }) = decided else { panic!("no result") };
        let board = run.game.view(None).board();
        for (toll, men) in armies.iter().zip([75, 50]) {
            let army = board.armies.iter().chain(&board.disbanded).find(|army| army.id == toll.army).unwrap();
            assert_eq!(army.troops.men() + toll.lost.men(), men);
            assert!(toll.dead.iter().all(|&person| board[person].whereabouts == Whereabouts::Dead));
        }
        winners.push(*winner);
    }
    assert!(winners.contains(&Some(REDS)) && winners.contains(&Some(BLUES)), "{winners:?}");
}

#[test]
fn c19_half_the_wounded_recover_and_the_loser_falls_back_toward_home() {
    let mut game = hosts(September);
    game.battle("reds", [2, 7], "");
    assert_eq!(
        ["reds-1", "blues-1"].map(|id| game.army(id).unwrap().lost.counts()),
        [[14, 107, 0, 0], [50, 375, 0, 0]]
    );
    assert_eq!([game.area_of("reds-1"), game.area_of("blues-1")], ["middle", "east"]);
    game.next_month();
    assert_eq!([game.rows("reds-1", September), game.rows("blues-1", September)], [["pay 0 success"], ["pay -17500"]]);
}

#[test]
fn c19_after_a_draw_or_if_both_break_the_attacker_falls_back_and_nobody_has_a_success() {
    for lost in [[1, 1], [8, 9]] {
        let mut game = hosts(June);
        game.battle("draw", lost, "");
        assert_eq!([game.area_of("reds-1"), game.area_of("blues-1")], ["west", "middle"]);
        assert!(game.board().armies.iter().all(|army| !army.success));
    }
}

#[test]
fn c19_a_loser_with_nowhere_to_go_cannot_withdraw_and_disbands() {
    let mut game = face_to_face(setup(), "knights 100 with red1", "knights 100 with blue1", June);
    game.play("march reds-1 north; roll 6; end; march blues-1 north; roll 6").turn(July, REDS);
    let line = game.play("attack reds-1 blues-1; method tabletop; accept").result_line("reds", [0, 1]);
    game.play(&line).play("accept").logs("having nowhere to fall back to");
}

#[test]
fn c19_a_defender_withdraws_on_five_and_an_escort_on_three() {
    for (blues, score, escapes) in [(51, 4, false), (51, 5, true), (50, 2, false), (50, 3, true)] {
        let mut game = face_to_face(setup(), "knights 100 with red1", &format!("knights {blues} with blue1"), June);
        game.play(&format!("attack reds-1 blues-1; withdraw; roll {score}"));
        assert_eq!((game.area_of("blues-1") == "east", game.board().engagement.is_none()), (escapes, escapes));
        assert!(game.army("reds-1").is_some_and(|army| army.acted && !army.success));
    }
}

#[test]
fn standing_orders_answer_for_a_house_in_anothers_turn() {
    let mut game = face_to_face(setup(), "knights 100 with red1", "knights 99 with blue1", June);
    game.play(
        "as blues standing withdrawal outnumbered; as blues standing battles captain; as blues standing rerolls best",
    );
    game.play("attack reds-1 blues-1; roll 1; method fight");
    assert!(game.game.question() == Some((REDS, Question::Battle)) && !game.game.is_delegated());
    assert!(game.play("ready").game.is_delegated());
    let is_set = |event: &CampaignEvent| {
        serde_json::to_value(event).unwrap() == json!({"type": "standing-orders-set", "side": 1, "standing": "all"})
    };
    assert!(game.events.iter().any(is_set));
}

#[test]
fn the_captain_fights_the_very_same_battle_and_can_take_over() {
    let scenes = ["fight", "captain"].map(|method| {
        hosts(June).play(&format!("attack reds-1 blues-1; pass; method {method}; method fight")).scene(None)["battle"].clone()
    });
    assert!(scenes[0] == scenes[1] && scenes[0]["units"].as_array().is_some_and(|units| !units.is_empty()));
    let mut game = hosts(June);
    game.play("attack reds-1 blues-1; pass; method fight; method fight").refuses(
        "plunder reds-1",
        "",
        "a battle is being fought",
    );
    assert!(game.play("method captain").game.is_delegated());
}

#[test]
fn a_battles_sides_are_mapped_to_the_houses() {
    let mut game = hosts(June);
    game.play("end; attack blues-1 reds-1; pass; method fight; method fight");
    assert_eq!(game.game.awaiting(), Awaiting::Decision { side: BLUES, kind: AwaitedKind::Deploy, count: None });
    assert!(
        game.legal(BLUES).contains(&"ready".into())
            && game.legal(REDS).is_empty()
            && game.give("as reds ready").is_err()
    );
    assert_eq!(game.game.view(Some(BLUES)).battle().unwrap().viewer(), Some(Side(0)));
}

#[test]
fn c20_a_heavy_defeat_in_october_costs_pay_fee_and_the_lifting_of_demoralisation() {
    let mut game = hosts(October);
    let before = [game.worth(REDS), game.worth(BLUES)];
    game.battle("blues", [8, 4], "").play("hearten").next_month();
    assert_eq!(game.rows("reds-1", October), ["pay -17500 disbanded", "fee -17500 disbanded"]);
    assert_eq!([game.worth(REDS) - before[0], game.worth(BLUES) - before[1]], [-40_000, 17_500]);
    assert!(!game.board()[REDS].demoralised);
}

#[test]
fn c20_a_defeat_is_heavy_only_with_a_break_and_twice_the_winners_losses() {
    for (lost, is_heavy) in [([4, 8], true), ([5, 8], false), ([0, 7], false)] {
        let mut game = hosts(June);
        game.battle("reds", lost, "");
        assert_eq!((game.army("blues-1").is_none(), game.board()[BLUES].demoralised), (is_heavy, is_heavy));
    }
}

#[test]
fn c20_the_victor_gets_only_the_fee_that_is_really_owed() {
    let mut game = hosts(September);
    game.play(
        "feud reds-1 quarrel; roll 6 6; roll 6 6; roll 6 6; end; attack blues-1 reds-1; pass; method tabletop; accept",
    );
    let (line, before) = (game.result_line("blues", [0, 10]), game.worth(BLUES));
    game.play(&line).play("accept").next_month();
    assert_eq!(game.rows("reds-1", September), ["pay 0 success disbanded", "fee 0 success disbanded"]);
    assert_eq!(game.worth(BLUES), before);
}

#[test]
fn c20_a_demoralised_house_cannot_storm_and_fights_with_worse_morale() {
    let mut game = start(setup());
    game.play("raise redburg knights 100 with red1; raise redburg knights 200 with red2; end; raise blueburg knights 200 with blue1");
    game.turn(May, REDS).play("march reds-1 middle; march reds-2 middle; end; march blues-1 middle").turn(June, REDS);
    game.battle("blues", [4, 0], "")
        .refuses("storm reds-2 bridge", "C20", "demoralised")
        .play("attack reds-2 blues-1; pass");
    let units = &Arc::clone(game.board().engagement.as_ref().unwrap().field.as_ref().unwrap()).units;
    assert_eq!(units[0].profile.morale, units.last().unwrap().profile.morale.step_down());
}

#[test]
fn c23_commanders_die_or_are_captured_and_a_captive_is_ransomed_at_any_time() {
    let mut game = hosts(June);
    game.battle("reds", [1, 3], "dead red2 captured blue1");
    assert_eq!(
        ["red2", "blue1"].map(|id| game.person(id).whereabouts),
        [Whereabouts::Dead, Whereabouts::Captive(REDS)]
    );
    game.refuses("ransom blue1", "C23", "not one of your house").play("as blues ransom blue1");
    assert_eq!(
        (game.person("blue1").whereabouts, game.worth(REDS), game.worth(BLUES)),
        (Whereabouts::Home, 87_500, 77_500)
    );
}

#[test]
fn c23_a_standing_order_pays_ransoms_as_a_month_begins() {
    let mut game = hosts(June);
    game.battle("reds", [1, 3], "captured blue1").play("as blues standing ransom always").next_month();
    assert_eq!(game.person("blue1").whereabouts, Whereabouts::Home);
}
