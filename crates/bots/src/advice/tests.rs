use michaelmas_battle::content::BattleScenario;
use michaelmas_battle::state::order::Action;
use michaelmas_campaign::content::CampaignScenario;
use michaelmas_content::BuiltIn;
use michaelmas_dice::Seed;
use michaelmas_game::Run;
use michaelmas_game::content::{Choices, Kind, Scenario, Shelf};
use michaelmas_game::testing::Script;
use rand::SeedableRng;

use super::*;
use crate::Captain;

fn built_in<S: Scenario>(id: &str, options: &[&str]) -> S {
    let choices = Choices { options: options.iter().map(|&it| it.into()).collect(), ..Choices::default() };
    S::read(&BuiltIn.fetch(Kind::Scenario, id, None).unwrap(), &BuiltIn, &choices).unwrap()
}

#[test]
fn a_charge_is_explained_by_its_exact_odds() {
    let mut script = Script::<Battle>::new(built_in::<BattleScenario>("example-turn", &[]).setup(0));
    script.play("activate knights; roll 6");
    let (view, board) = (script.game.view(script.game.awaiting().side()), script.game.table());
    let [unit, target] =
        ["knights", "fyrd"].map(|id| board.units.iter().find(|it| board.setup().unit(it.id).id == id).unwrap().id);
    let clash =
        board.plan_fight_after(unit, target, &board.plan_charge(unit, target).unwrap()).clash(board, board.active);
    let why = why_in_battle(&view, &Order::Act { unit, action: Action::Charge { target } }.into());
    assert!(why.starts_with(&format!("It has {:.0}% to win the first round", 100.0 * clash.wins())), "{why}");
}

#[test]
fn every_order_of_a_campaign_has_one_sentence_and_a_march_names_its_aim() {
    let (setup, mut events) = (built_in::<CampaignScenario>("konradin", &["full"]).setup(0), Vec::new());
    let (mut run, mut rng) =
        (Run::<Campaign>::begin(setup, Seed::from_number(1), &mut events), BotRng::seed_from_u64(0));
    let mut reasons = std::collections::BTreeSet::new();
    run.settle_all(&mut events);
    while let Some((house, _)) = run.game.question() {
        let order = run.ask(&Captain, house);
        let why = why_in_campaign(&run.game.view(Some(house)), &order.clone().into(), &mut rng);
        assert!(why.starts_with(char::is_uppercase) && why.ends_with('.') && !why.contains(". "), "{order:?}: {why}");
        reasons.insert(why);
        run.play(house, &order, &mut events);
        run.settle_all(&mut events);
    }
    assert!(reasons.len() > 30 && reasons.iter().any(|why| why.starts_with("The aim is to take")), "{reasons:#?}");
}
