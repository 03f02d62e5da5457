use michaelmas_dice::Die::{self, D4, D6, D8, D10};
use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::odds::{MeleeFacts, MeleeTarget};
use crate::state::event::{LeaderExit, UnitExit};
use crate::state::formation::Formation;
use crate::state::profile::{Arm, Grade, Missile, Profile, Rank};

fn unit(name: &str, bases: u8, [attack, armour, morale, discipline]: [Die; 4], grade: Grade) -> UmpireUnit {
    let arm = if name == "knights" { Arm::Cavalry } else { Arm::Foot };
    let missile = (name == "archers").then_some(Missile::Bow);
    let profile =
        Profile { attack, armour, morale, discipline, grade, arm, missile, shields: true, feigns: false, pikes: false };
    UmpireUnit { width: None, ..UmpireUnit::new(name.into(), profile, Formation::usual(bases)) }
}

/// The armies of the worked turn, with the Norman Noble already among the knights.
fn sheet() -> UmpireSheet {
    let noble = |unit| vec![UmpireLeader { name: "the Noble".into(), rank: Rank::Noble, unit, lost: None }];
    let normans = vec![
        unit("knights", 3, [D6, D8, D8, D10], Grade::Skilled),
        unit("archers", 2, [D4, D4, D6, D6], Grade::Trained),
    ];
    let saxons =
        vec![unit("fyrd", 4, [D4, D4, D4, D6], Grade::Poor), unit("housecarls", 4, [D8, D6, D10, D8], Grade::Skilled)];
    let sides = [
        UmpireSide { name: "Normans".into(), units: normans, leaders: noble(Some(0)) },
        UmpireSide { name: "Saxons".into(), units: saxons, leaders: noble(None) },
    ];
    UmpireSheet { sides, morale_zero_holds: false, full: false, rules: None }
}

const SHOT: UmpireExchange = UmpireExchange::Shot { side: 0, unit: 1, target: 1, wood: false, outflanked: false };
const WORKED_FIGHT: &str = "split 2 2; roll 1 3 4 7; reroll 1; roll 6; roll 1 4; roll 1 3 4 4; roll 2 5 8; reroll 2; \
                            roll 3; roll 3; roll 2; hold; roll 7";

fn fight(normans: &[(u8, MeleeFacts)], saxons: &[(u8, MeleeFacts)]) -> UmpireExchange {
    let sides = [normans, saxons].map(|units| UmpireFighters {
        units: units.iter().cloned().map(|(unit, facts)| UmpireFighter { unit, facts }).collect(),
        supports: 0,
    });
    UmpireExchange::Fight { active: 0, sides }
}

fn charge() -> UmpireExchange {
    fight(&[(0, MeleeFacts { charged: true, ..MeleeFacts::default() })], &[(0, MeleeFacts::default())])
}

/// As a program that knows nothing of `follow_through` would ask.
fn play(sheet: UmpireSheet, exchange: UmpireExchange, script: &str) -> Result<UmpireReply, Refusal> {
    let request = json!({ "sheet": sheet, "exchange": exchange, "answers": answers(script) });
    umpire(&serde_json::from_value(request).unwrap(), &Rules::default())
}

fn play_through(sheet: UmpireSheet, exchange: UmpireExchange, script: &str) -> Result<UmpireReply, Refusal> {
    let request = UmpireRequest { sheet, exchange, answers: answers(script), follow_through: true, skip_odds: true };
    umpire(&request, &Rules::default())
}

fn answers(script: &str) -> Vec<UmpireAnswer> {
    let answer = |line: &str| {
        let mut words = line.split_whitespace();
        let verb = words.next()?;
        let scores: Vec<u8> = words.map(|word| word.parse().unwrap()).collect();
        Some(match verb {
            "roll" => UmpireAnswer::Roll { scores },
            "reroll" => UmpireAnswer::Reroll { scores },
            "split" => UmpireAnswer::Split { attack: scores[0], armour: scores[1] },
            "hold" => UmpireAnswer::Hold,
            "chase" => UmpireAnswer::Chase,
            "near" => UmpireAnswer::Near { units: scores },
            "stay" => UmpireAnswer::Stay,
            "inspire" => UmpireAnswer::Inspire { leader: scores.first().copied() },
            "catch" => UmpireAnswer::Catch { target: scores.first().copied() },
            end => UmpireAnswer::Flight { end: serde_json::from_value(json!(end)).unwrap() },
        })
    };
    script.split(';').filter_map(answer).collect()
}

/// The worked fight as far as the fyrd's flight, and then `rest`.
fn after_flight(rest: &str) -> String {
    format!("{}; {rest}", WORKED_FIGHT.split("; hold").next().unwrap())
}

fn state(reply: &UmpireReply, side: usize, unit: usize) -> (u8, u8, bool) {
    let unit = &reply.sheet.sides[side].units[unit];
    (unit.bases, unit.wounds, unit.fleeing)
}

fn log(reply: &UmpireReply) -> String {
    reply.log.iter().map(|line| format!("{} ({})\n", line.text, line.rule)).collect()
}

#[test]
fn the_worked_turns_arrows_leave_the_housecarls_a_spare_wound() {
    let reply = play(sheet(), SHOT, "roll 3 6; roll 4 3").unwrap();
    assert_eq!((state(&reply, 1, 1), &reply.awaiting), ((4, 1, false), &None));
    assert_eq!(reply.shot.unwrap().wounds.chances[1].exact.as_deref(), Some("35/72"));
}

#[test]
fn the_worked_turns_fight_breaks_the_fyrd() {
    let reply = play(sheet(), charge(), WORKED_FIGHT).unwrap();
    assert_eq!((state(&reply, 0, 0), state(&reply, 1, 0), &reply.awaiting), ((3, 0, false), (3, 1, true), &None));
    insta::assert_snapshot!(log(&reply), @r#"
    The Normans have a fight strength of 5: Skilled 2, Noble 1, cavalry charge 2. (B21)
    The Saxons have a fight strength of 1: Poor 0, more bases 1. (B21)
    The Normans split 4 re-rolls: 2 on attack and 2 on armour. (B22)
    The knights roll 4D8: 1 3 4 7. (B16)
    The knights re-roll 1 to 6. (B22)
    The fyrd roll 2D4 of armour: 1 4. (B17)
    3 wounds on the fyrd: the 4 stops the 3, the 4 beats the 1, the 6 wounds outright, the 7 wounds outright. (B17)
    The fyrd roll 4D4: 1 3 4 4. (B16)
    The knights roll 3D8 of armour: 2 5 8. (B17)
    The knights re-roll 2 to 3. (B22)
    0 wounds on the knights: the 1 is discarded, the 3 stops the 3, the 5 stops the 4, the 8 stops the 4. (B17)
    The fyrd lose 1 base, which leaves 3 bases and a spare wound. (B18)
    The Saxons lose the fight by 3: 3 to 0. (B24)
    The fyrd test morale: 3 - 3 = 0. They break. (B24)
    The fyrd flee 4" + 2" = 6", straight back from the enemy. (B25)
    With a roll of 7, the knights hold back. (B26)
    "#);
}

#[test]
fn with_the_option_a_morale_of_exactly_zero_holds() {
    let script = WORKED_FIGHT.split("; roll 2; hold").next().unwrap();
    let reply = play(UmpireSheet { morale_zero_holds: true, ..sheet() }, charge(), script).unwrap();
    assert_eq!((state(&reply, 1, 0), &reply.awaiting), ((3, 1, false), &None));
}

#[test]
fn a_reroll_comes_with_the_best_dice_to_pick() {
    let question = play(sheet(), charge(), "split 2 2; roll 1 3 4 7").unwrap().awaiting.unwrap().question;
    assert!(matches!(&question, UmpireQuestion::Reroll { count: 2, best, .. } if best == &[1, 3]), "{question:?}");
}

#[test]
fn an_answer_that_cannot_be_is_refused_with_its_cause() {
    for (script, cause) in [
        ("split 3 2", "have 4 re-rolls and must split them all"),
        ("roll 1", "does not answer what is asked"),
        ("split 2 2; roll 1 3 4", "4D8 give 4 scores, not 3"),
        ("split 2 2; roll 1 3 4 9", "a D8 cannot show 9"),
        ("split 2 2; roll 1 3 4 7; reroll 1 1", "cannot re-roll 1 1"),
        ("split 2 2; roll 1 3 4 7; reroll 1 3 4", "may re-roll 2, not 3"),
        (&format!("{WORKED_FIGHT}; roll 1"), "the exchange is over"),
    ] {
        let refusal = play(sheet(), charge(), script).unwrap_err();
        assert!(refusal.message.contains(cause), "{script}: {refusal}");
    }
}

#[test]
fn a_leader_is_captured_with_his_unit_in_a_fight_but_not_by_shooting() {
    let mut sheet = sheet();
    sheet.sides[1].leaders[0].unit = Some(0);
    (sheet.sides[1].units[0].bases, sheet.sides[1].units[1].bases) = (1, 3);
    let shot = UmpireExchange::Shot { side: 0, unit: 1, target: 0, wood: false, outflanked: false };
    let reply = play(sheet.clone(), shot, "roll 5 6; roll 2").unwrap();
    let leader = &reply.sheet.sides[1].leaders[0];
    assert_eq!((leader.unit, leader.lost, reply.broken), (None, None, [false, true]));

    let reply = play(sheet, charge(), "split 5 0; roll 5 5 5 5; reroll; roll 1 1; roll 2").unwrap();
    assert_eq!((reply.sheet.sides[1].leaders[0].lost, reply.awaiting), (Some(LeaderExit::Captured), None));
}

#[test]
fn a_unit_that_still_faces_a_standing_enemy_is_not_asked_to_chase() {
    let targets = vec![
        MeleeTarget { unit: 0, bases: Some(1), outflanked: None },
        MeleeTarget { unit: 1, bases: Some(2), outflanked: None },
    ];
    let plain = MeleeFacts::default();
    let exchange = fight(&[(0, MeleeFacts { targets, ..plain.clone() })], &[(0, plain.clone()), (1, plain)]);
    let reply =
        play(sheet(), exchange, "roll 6; roll 1 1 1; roll 1 1 1 1; roll 1 1 1 1; roll 1; roll 9; roll 4").unwrap();
    assert_eq!(reply.strikes.iter().map(|aimed| aimed.strike.dice).collect::<Vec<_>>(), [1, 3, 4, 4]);
    assert_eq!((state(&reply, 1, 0), state(&reply, 1, 1), &reply.awaiting), ((4, 1, true), (4, 0, false), &None));
}

#[test]
fn a_fleeing_unit_is_struck_without_reply_and_may_rally() {
    let fled = play(sheet(), charge(), WORKED_FIGHT).unwrap().sheet;
    assert!(play(fled.clone(), charge(), "").unwrap_err().message.contains("are fleeing"));
    let pursuit = UmpireExchange::Pursuit { side: 0, unit: 0, target: 0, bases: None, charged: false, rough: false };
    assert_eq!(state(&play(fled.clone(), pursuit, "roll 1 1 1 6").unwrap(), 1, 0), (2, 0, true));
    let rally = |leader_near| UmpireExchange::Rally { side: 1, unit: 0, leader_near };
    assert_eq!(state(&play(fled.clone(), rally(true), "roll 3").unwrap(), 1, 0), (3, 1, false));
    assert_eq!(state(&play(fled, rally(false), "roll 3; roll 1").unwrap(), 1, 0), (3, 1, true));
}

#[test]
fn b14_inspire_is_offered_only_to_those_who_follow_through() {
    let reply = play(sheet(), charge(), &after_flight("hold; roll 1; roll 2")).unwrap();
    assert_eq!(reply.awaiting, None);

    let failed = after_flight("on-table; hold; roll 1");
    let asked = play_through(sheet(), charge(), &failed).unwrap().awaiting.unwrap();
    assert_eq!(asked.question, UmpireQuestion::Inspire { unit: 0, leaders: vec![0] });
    assert!(asked.prompt.contains("the Noble within 6\""), "{}", asked.prompt);
    assert_eq!(play_through(sheet(), charge(), &format!("{failed}; inspire 0; roll 4")).unwrap().awaiting, None);
    assert!(play_through(sheet(), charge(), &format!("{failed}; inspire 1")).is_err());
}

#[test]
fn b26_knights_who_charged_strike_those_whom_they_catch_with_the_better_die() {
    let reply = play_through(sheet(), charge(), &after_flight("on-table; chase; roll 1; catch 0")).unwrap();
    assert_eq!(reply.awaiting.unwrap().prompt, "The knights roll 4D8 against the fyrd.");
    assert_eq!(play_through(sheet(), charge(), &after_flight("on-table; stay")).unwrap().awaiting, None);
}

#[test]
fn b30_an_army_breaks_by_flight_and_the_leader_goes_with_his_unit() {
    let mut sheet = sheet();
    (sheet.sides[1].leaders[0].unit, sheet.sides[1].units[1].bases) = (Some(0), 3);
    let leave = |how| play(sheet.clone(), UmpireExchange::Leave { side: 1, unit: 0, how }, "").unwrap();
    let fled = leave(UnitExit::FledTable);
    assert_eq!(fled.armies[1], UmpireArmy { starting_bases: 8, bases_lost: 5, breaks_at: 5 });
    insta::assert_snapshot!(log(&fled), @r"
    The fyrd flee off the table, and are lost. (B25)
    The Noble is carried off the table, alive. (B15)
    The army of the Saxons breaks, with 5 of its 8 bases lost. (B30)
    ");
    assert_eq!(leave(UnitExit::Trapped).sheet.sides[1].leaders[0].lost, Some(LeaderExit::Captured));
    assert_eq!(leave(UnitExit::Escaped).armies[1].bases_lost, 1);
}

#[test]
fn b13_a_leader_is_marked_as_taken_once() {
    let taken = UmpireExchange::LeaderLost { side: 0, leader: 0, how: LeaderExit::Captured };
    let after = play(sheet(), taken.clone(), "").unwrap().sheet;
    assert_eq!((after.sides[0].leaders[0].unit, after.sides[0].leaders[0].lost), (None, Some(LeaderExit::Captured)));
    assert_eq!(play(after, taken, "").unwrap_err().message, "the Noble has left the table already");
}

#[test]
fn b32_a_general_who_is_marked_as_fallen_shakes_his_unit_and_those_near() {
    let mut sheet = UmpireSheet { full: true, ..sheet() };
    sheet.sides[0].leaders[0].rank = Rank::General;
    // Neither unit can back the other.
    sheet.sides[0].units.iter_mut().for_each(|unit| unit.bases = 1);
    let lost = |how| UmpireExchange::LeaderLost { side: 0, leader: 0, how };
    let asked = play(sheet.clone(), lost(LeaderExit::Fallen), "").unwrap().awaiting.unwrap().question;
    assert!(matches!(asked, UmpireQuestion::Near { ref units, leader: Some(0), .. } if units == &[1]), "{asked:?}");
    let after = play(sheet.clone(), lost(LeaderExit::Fallen), "near 1; roll 1; roll 1; roll 2; roll 2").unwrap();
    assert_eq!(after.awaiting, None);
    assert!(after.sheet.sides[0].units.iter().all(|unit| unit.fleeing));

    let basic = UmpireSheet { full: false, ..sheet.clone() };
    assert_eq!(play(basic, lost(LeaderExit::Fallen), "").unwrap().awaiting, None);
    sheet.sides[0].leaders[0].unit = None;
    assert_eq!(play(sheet, lost(LeaderExit::Captured), "").unwrap().awaiting, None);
}

#[test]
fn a_sheets_own_rules_are_played_by_if_they_can_be() {
    let under =
        |hold_back_on| UmpireSheet { rules: Some(Box::new(Rules { hold_back_on, ..Rules::default() })), ..sheet() };
    let asked = play(under(9), charge(), &after_flight("hold")).unwrap().awaiting.unwrap();
    assert_eq!(asked.prompt, "The knights roll 1D10 to hold back, on 9 or more.");
    assert!(play(under(99), charge(), "").unwrap_err().message.contains("hold-back-on is 99"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(8), ..ProptestConfig::default() })]

    #[test]
    fn any_numbers_in_a_request_are_refused_or_played_without_a_panic(
        numbers in prop::collection::vec(prop_oneof![6 => 0..=5u8, 1 => any::<u8>()], 8), place in 0..5usize,
    ) {
        let mut sheet = sheet();
        let mut facts = MeleeFacts::default();
        let mut supports = 0;
        match place {
            0 => (sheet.sides[0].units[0].bases, sheet.sides[1].units[0].wounds) = (numbers[0], numbers[1] / 2),
            1 => sheet.sides[1].leaders[0].unit = Some(numbers[0]),
            2 => facts.width = Some(numbers[0]),
            3 => facts.targets = vec![MeleeTarget { unit: numbers[0] / 4, bases: Some(numbers[1]), outflanked: None }],
            _ => supports = numbers[0],
        }
        let mut exchange = fight(&[(numbers[2] / 3, facts)], &[(numbers[3] / 3, MeleeFacts::default())]);
        if let UmpireExchange::Fight { sides, .. } = &mut exchange {
            sides[1].supports = supports;
        }
        let script = format!("split {} {}; roll {} {}", numbers[4], numbers[5], numbers[6], numbers[7]);
        for script in ["", &script] {
            match play(sheet.clone(), exchange.clone(), script) {
                Ok(reply) => prop_assert!(reply.awaiting.is_some()),
                Err(refusal) => prop_assert!(!refusal.message.is_empty()),
            }
        }
    }
}
