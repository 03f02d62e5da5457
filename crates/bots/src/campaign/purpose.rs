//! What an army's order is for.

use michaelmas_campaign::{CampaignView, Order};
use michaelmas_dice::BotRng;
use michaelmas_game::{Game, View};

use super::Temper;
use super::appraisal::Appraisal;
use super::errand::Errand;

/// The errand of which an order is the next step, or for which it raises an army.
pub(crate) fn errand_of(view: &CampaignView<'_>, temper: &Temper, order: &Order, rng: &mut BotRng) -> Option<Errand> {
    let (house, mut game) = (view.viewer()?, view.guess(rng));
    let temper = &temper.of_house(view.board().setup[house].strength);
    let is_raised = matches!(order, Order::Raise { .. });
    if is_raised {
        game.play(house, order, &mut Vec::new());
    }
    let appraisal = Appraisal::new(game.view(None).board(), house, |it| view.task_of(it), temper, None);
    let mut all = appraisal.prospects(false);
    if is_raised {
        all.last()?.errand()
    } else {
        appraisal.errand_behind(&all.find(|it| Some(it.army.id) == order.army())?, order)
    }
}
