//! What the page and the terminal are told: the scene, queries and typed questions.

use michaelmas_battle::show::query::{BattleAnswer, BattleQuery};
use michaelmas_battle::{Battle, Question};
use michaelmas_game::testing::Script;
use michaelmas_game::{Game, View, Words};
use serde_json::{Value, json};

use crate::support::*;

fn example(lines: &str) -> Script<Battle> {
    let mut script = Script::new(built_in("example-turn", 0));
    script.play(lines);
    script
}

fn answer(battle: &Battle, query: Value) -> BattleAnswer {
    battle.view(None).answer(&serde_json::from_value::<BattleQuery>(query).unwrap()).unwrap()
}

fn ask(script: &Script<Battle>, query: Value) -> Value {
    serde_json::to_value(answer(&script.game, query)).unwrap()
}

fn consult(script: &Script<Battle>, line: &str) -> String {
    script.game.view(Some(RED)).consult(&mut Words::new(line)).unwrap_or_else(|refusal| refusal.message)
}

const FIGHT: &str = "activate knights; roll 6; charge knights fyrd; roll 2; activate archers; roll 3; pass; join norman-noble knights; end";

#[test]
fn the_scene_gives_each_unit_the_fields_that_other_programs_rely_on() {
    let scene = serde_json::to_value(example("").game.view(None).scene()).unwrap();
    let fields =
        ["id", "side", "bases", "wounds", "engaged", "fleeing", "corners"].map(|field| &scene["units"][0][field]);
    let corners = [[9.6378, 8.0], [14.3622, 8.0], [14.3622, 7.2126], [9.6378, 7.2126]];
    assert_eq!(json!(fields), json!(["knights", "normans", 3, 0, false, false, corners]));
}

#[test]
fn the_scene_of_a_fight_marks_the_best_split_and_the_best_reroll() {
    let mut script = example(FIGHT);
    let fight = script.game.view(None).scene().fight.unwrap();
    assert_eq!(
        (fight.sides[0].strength, fight.sides[0].lines.len(), fight.sides[0].rerolls, fight.splits.len()),
        (5, 3, 4, 5)
    );
    let best = fight.splits.iter().max_by(|one, other| (one.dealt - one.taken).total_cmp(&(other.dealt - other.taken)));
    assert!(best.unwrap().best);
    let reroll = script.play("split 2 2; roll 1 8 8 7").game.view(None).scene().fight.unwrap().reroll.unwrap();
    assert_eq!((reroll.most, reroll.best_order.as_str()), (2, "reroll 1"));
}

#[test]
fn a_charge_is_forecast_before_the_unit_has_rolled() {
    let actions = ask(&example(""), json!({"type": "actions", "id": "knights"}));
    let charge = actions["actions"].as_array().unwrap().iter().find(|it| it["order"] == "charge knights fyrd").unwrap();
    assert_eq!(
        [&charge["chance"], &charge["distance"], &charge["fight"]["strengths"]],
        [&json!(1.0), &json!(9.0), &json!([4, 1])]
    );
}

#[test]
fn a_drag_too_far_gets_the_reason_and_the_nearest_legal_move() {
    let answer = ask(&example(""), json!({"type": "move", "id": "archers", "to": [20, 30]}));
    assert_eq!(
        [&answer["refusal"]["rule"], &answer["nearest"]["order"]],
        [&json!("B9"), &json!("move archers 20 10.6063 0")]
    );
}

#[test]
fn a_line_advances_together_at_the_pace_of_its_slowest() {
    let answer = ask(&example(""), json!({"type": "advance", "units": ["knights", "archers"], "together": true}));
    assert_eq!(
        [&answer["moves"][0]["order"], &answer["moves"][1]["order"]],
        ["advance knights 4", "advance archers 4"]
    );
}

#[test]
fn every_order_that_a_query_offers_is_accepted() {
    let mut offered = 0;
    for (number, battle) in crate::crowds::states().enumerate().take(400) {
        let Some((side, Question::Act { unit, score: 4.., .. })) = battle.question() else { continue };
        let (id, to) = (&battle.setup().unit(unit).id, [number * 7 % 30, number * 11 % 26]);
        let drags = ["move", "march", "half", "reform"]
            .map(|pace| json!({"type": "move", "id": id, "to": to, "facing": number * 37, "pace": pace}));
        for query in
            drags.into_iter().chain([json!({"type": "actions", "id": id}), json!({"type": "advance", "units": [id]})])
        {
            let lines: Vec<String> = match answer(battle, query) {
                BattleAnswer::Move(answer) => answer.nearest.into_iter().map(|it| it.order).collect(),
                BattleAnswer::Actions { actions, .. } => {
                    actions.into_iter().filter(|it| it.refusal.is_none()).map(|it| it.order).collect()
                }
                BattleAnswer::Advance { moves } => moves.into_iter().map(|it| it.order).collect(),
                other => panic!("{other:?}"),
            };
            for line in lines {
                assert_eq!(battle.check(side, &battle.parse(side, &mut Words::new(&line)).unwrap()), Ok(()), "{line}");
                offered += 1;
            }
        }
    }
    assert!(offered > 100);
}

#[test]
fn the_reach_of_a_unit_holds_what_it_can_move_to_and_no_more() {
    use michaelmas_battle::geometry::Point;
    let BattleAnswer::Reach(reach) = answer(&example("").game, json!({"type": "reach", "id": "archers"})) else {
        panic!()
    };
    let holds = [(20.0, 10.5), (20.0, 10.7), (21.9, 6.6), (22.1, 6.6)]
        .map(|(x, y)| reach.full.contains(Point::of(x, y).vector()));
    assert_eq!(holds, [true, false, true, false]);
    assert!(reach.shooting.unwrap().contains(Point::of(20.0, 18.9).vector()));
}

#[test]
fn typed_questions_are_answered_in_words() {
    let (start, fight) = (example(""), example(FIGHT));
    let asked = [
        "units",
        "aim",
        "ground",
        "measure knights saxon-noble",
        "odds knights",
        "odds archers fyrd",
        "odds knihgts",
        "advice",
    ];
    let answers = asked.map(|line| (&start, line)).into_iter().chain([(&fight, "advice")]);
    let transcript: Vec<_> = answers.map(|(script, line)| format!("> {line}\n{}", consult(script, line))).collect();
    insta::assert_snapshot!("questions", transcript.join("\n"));
}
