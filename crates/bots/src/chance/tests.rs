use michaelmas_campaign::content::CampaignScenario;
use michaelmas_campaign::{Campaign, Month, TaskKind};
use michaelmas_content::BuiltIn;
use michaelmas_dice::Seed;
use michaelmas_game::content::{Choices, Kind, Scenario, Shelf};
use michaelmas_game::{Game, Run};

use super::campaign::Outlook;
use crate::Captain;

/// `interregnum` between captains, as its third autumn begins.
fn third_autumn(seed: u64) -> Campaign {
    let (source, mut events) = (BuiltIn.fetch(Kind::Scenario, "interregnum", None).unwrap(), Vec::new());
    let choices = Choices { options: vec!["full".into()], ..Choices::default() };
    let setup = CampaignScenario::read(&source, &BuiltIn, &choices).unwrap().setup(0);
    let mut run = Run::<Campaign>::begin(setup, Seed::from_number(seed), &mut events);
    loop {
        run.settle_all(&mut events);
        let date = run.game.view(None).board().date;
        match run.game.question().filter(|_| (date.year, date.month) < (3, Month::September)) {
            Some((house, _)) => run.play(house, &run.ask(&Captain, house), &mut events),
            None => return run.game,
        }
    }
}

#[test]
fn an_onlooker_tells_the_houses_tasks_from_their_deeds_and_the_chances_sum_to_one() {
    let mut for_the_truth = Vec::new();
    for game in (1..=3).map(third_autumn) {
        let board = game.view(None).board();
        let outlook = Outlook::of(board, |_| None);
        let is_whole = |sum: f64| (sum - 1.0).abs() < 1e-9;
        assert!(is_whole(board.playing().map(|house| outlook.chance(house)).sum()));
        assert!(TaskKind::ALL.iter().all(|&kind| is_whole(board.playing().map(|it| outlook.has_task(it, kind)).sum())));
        for_the_truth
            .extend(board.playing().map(|house| outlook.has_task(house, game.view(Some(house)).task().unwrap().kind)));
    }
    // A guess would give each a fifth.
    assert!(for_the_truth.iter().sum::<f64>() > 0.4 * for_the_truth.len() as f64, "{for_the_truth:.2?}");
}
