//! The reason for an order in a campaign, in words.

use michaelmas_campaign::rules::conquest;
use michaelmas_campaign::{CampaignView, FortressId, Motive, Order, Question, TaskKind};
use michaelmas_dice::BotRng;
use michaelmas_game::wording::sentence;
use michaelmas_game::{Side, View};

use super::why_in_battle;
use crate::campaign::{Errand, errand_of};
use crate::chance::campaign::Outlook;
use crate::marshal::campaign::{Course, YearPlan};

pub(crate) fn why(view: &CampaignView<'_>, course: &Course, rng: &mut BotRng) -> String {
    if let (Order::Battle(order), Some(battle)) = (&course.order, view.battle()) {
        return why_in_battle(&battle, &order.clone().into());
    }
    let errand = errand_of(view, &course.plan.temper(view), &course.order, rng);
    let reason = errand.map_or_else(|| of_order(view, &course.order), |errand| of_errand(view, errand));
    let year = match course.plan {
        YearPlan::Usual => "",
        YearPlan::Task => "this is a year to press your own task, and ",
        YearPlan::Conquest => "this is a year for conquest, and ",
        YearPlan::Defence => "this is a year to guard what you have, and ",
        YearPlan::Thrift => "this is a year to save, and ",
        YearPlan::StopTheLeader => "this is a year to stop the leader, and ",
    };
    sentence(format!("{year}{reason}."))
}

/// The rival with the best chance, as far as the viewer can tell.
fn leader(view: &CampaignView<'_>) -> Option<Side> {
    let outlook = Outlook::of(view.board(), |house| view.task_of(house));
    let rivals = view.board().playing().filter(|&house| Some(house) != view.viewer());
    rivals.max_by(|one, other| outlook.chance(*one).total_cmp(&outlook.chance(*other)))
}

fn of_errand(view: &CampaignView<'_>, errand: Errand) -> String {
    let (board, map) = (view.board(), view.board().map());
    match errand {
        Errand::Take(fortress) => format!("the aim is to take {}, {}", map[fortress].name, of_fortress(view, fortress)),
        Errand::Win(card) => format!("the aim is to win {} as an ally before a rival does", board.setup[card].ally),
        Errand::Match(house) => format!("a match with {} would bring an ally and a truce", board.house_name(house)),
        Errand::Attack(enemy) => match board.army(enemy).and_then(|army| army.siege) {
            Some(siege) => format!("the aim is to drive {} from {}", board.army_name(enemy), map[siege.fortress].name),
            None => format!("beating {} is worth the risk of a battle", board.army_name(enemy)),
        },
        Errand::Plunder(area) => format!("plunder in {} pays better than any siege in reach", map[area].name),
        Errand::Serve => "these men earn more abroad than they could win at home".into(),
        Errand::Crown => "your king-elect has still to be crowned".into(),
    }
}

fn of_fortress(view: &CampaignView<'_>, fortress: FortressId) -> String {
    let (board, task) = (view.board(), view.task().map(|task| task.kind));
    let is_vote = board.setup.electors.iter().any(|elector| elector.seat == fortress);
    match (board.holder(fortress).filter(|&holder| Some(holder) == leader(view)), task) {
        _ if view.viewer().and_then(|house| conquest::seat(board, house)) == Some(fortress) => "your own seat".into(),
        (_, Some(TaskKind::Crown)) if is_vote => "for its vote in the election".into(),
        (Some(rival), _) => format!("and so set back {}, your strongest rivals", board.house_name(rival)),
        (_, Some(TaskKind::Fortresses)) => "which counts toward your task".into(),
        (_, Some(TaskKind::Army)) => "whose men count toward your task".into(),
        (_, Some(TaskKind::Wealth)) => "whose income counts toward your task".into(),
        _ => "whose income and prestige outweigh the wages".into(),
    }
}

fn of_order(view: &CampaignView<'_>, order: &Order) -> String {
    let fixed = match (order, view.question()) {
        (Order::Offer { deal, .. }, _) if let Some(enemy) = deal.asks.help => {
            return format!(
                "{} may be near to winning, and one house can hardly stop them",
                view.board().house_name(enemy)
            );
        }
        (Order::Offer { .. }, Some(Question::Bargain { .. })) => "at this price the bargain would pay",
        (Order::Offer { deal, .. }, _) if deal.motive == Some(Motive::Siege) => "a truce would lift their siege",
        (Order::Offer { deal, .. }, _) if deal.truce => "you have more to lose to them than to take from them",
        (Order::Truce { .. }, _) => "you have more to lose to them than to take from them",
        (Order::Offer { .. } | Order::Give { .. }, _) => "it is worth more to you than it costs, and they may agree",
        (Order::Renounce { .. }, _) => "they may be about to win, and your army is near enough to stop them",
        (Order::Raise { .. } | Order::Reinforce { .. }, _) => "these men promise more this year than their wages",
        (Order::Reserve { .. }, _) => "rivals are in reach of fiefs that this reserve could relieve",
        (Order::Fortify { .. }, _) => "rivals are in reach of it, and the money is not needed for wages",
        (Order::Relieve { .. }, _) => "saving the place is worth the risk of a battle",
        (Order::Sally { .. }, _) => "the siege is near its end, and a sally undoes most now",
        (Order::Terms { .. }, _) => "your relief can be there by the month that is named",
        (Order::Study { .. }, _) => "you can spare a prince, and a Church post brings an ally for good",
        (Order::Stand { .. }, _) => "the post brings an ally for good, and no other gift pays as well",
        (Order::Hearten, _) => "demoralised troops fight worse and cannot storm",
        (Order::Forfeit, _) => "the debt and its interest outweigh your richest fief",
        (Order::Ransom { .. }, _) => "a captive can neither command nor marry, and is a pledge in their hands",
        (Order::Play { .. }, _) => "the card is worth more now than it is likely to be later",
        (Order::Disband { .. }, _) => "nothing that it can still reach is worth its wages",
        (Order::Winter { .. }, _) => "it costs no more than the fee, and the army can march in April",
        (Order::Withdraw, _) => "you would lose more by this battle than you could gain",
        (Order::Gifts(_), _) => "the votes that are for sale could decide the election",
        (Order::Elect { .. }, _) => "he is the prince who is least wanted for a wedding",
        (Order::Method(_), _) => "good orders on the field can win a battle that the captain would lose",
        (Order::Accept, Some(Question::Intercept { .. } | Question::Help { .. })) => {
            "the odds are worth what is at stake"
        }
        (Order::Accept, Some(Question::Shelter { .. })) => "the place may yet hold with these men inside",
        (Order::Accept, _) => "it gives you more than it takes",
        (Order::Pass, Some(Question::Withdraw { .. })) => "the battle promises more than slipping away would save",
        (Order::Pass, Some(Question::Intercept { .. } | Question::Help { .. })) => "the risk to the army is too great",
        (Order::Pass, Some(Question::Shelter { .. })) => "the place is too near its fall to risk your commanders",
        (Order::Pass, Some(Question::Gifts)) => "gifts are unlikely to change who is elected",
        (Order::Pass | Order::Decline { .. }, _) => "it takes more from you than it gives",
        (Order::End, Some(Question::MonthEnd)) => "each army that stands is still worth its wages",
        (Order::End, Some(Question::Muster)) => "no further army promises more than it would cost",
        (Order::End | Order::Rest, _) => "nothing that is left to do this month is worth its cost",
        _ => "it did best when the coming months were played out",
    };
    fixed.into()
}
