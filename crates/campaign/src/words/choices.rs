//! An order as the label of a button, and as a line of the terminal's list.

use michaelmas_game::wording::{listed, sentence};

use crate::rules::election;
use crate::show::forecast::WarEffect;
use crate::show::forecast::{Aim, Due, Effect, Forecast};
use crate::words::{intrigue, phrases, war};
use crate::{BattleMethod, Board, CampaignChoice, CardKind, Marks, Month, Order, Question};

/// Whatever takes money names the sum. An order with no words of its own is labelled with its `line`.
pub(crate) fn label(
    board: &Board,
    question: Option<Question>,
    order: &Order,
    line: &str,
    forecast: &Forecast,
) -> String {
    let (deed, cost) = (deed(board, question, order, line, forecast), forecast.cost);
    // These name their sum in their own way.
    let is_priced = matches!(
        order,
        Order::Give { .. } | Order::Gifts(_) | Order::End | Order::Rest | Order::Pass | Order::Winter { .. }
    );
    match forecast.due {
        _ if is_priced || cost == Marks::ZERO => deed,
        Due::IfAccepted => format!("{deed}, paying {cost} if they accept"),
        Due::MonthEnd => format!("{deed}, paying {cost} at the month's end"),
        Due::Now | Due::WithTheVote | Due::Provisional | Due::AtMost => format!("{deed}, paying {cost}"),
    }
}

fn deed(board: &Board, question: Option<Question>, order: &Order, line: &str, forecast: &Forecast) -> String {
    let (map, setup, who) = (board.map(), &*board.setup, |person| board.person_name(person));
    let place = match forecast.aim {
        Aim::Area(area, _) => Some(&map[area].name),
        Aim::Fortress(fortress) => Some(&map[fortress].name),
        Aim::Nothing | Aim::Opportunity(_) | Aim::Army(_) | Aim::Exit(_) | Aim::House(_) => None,
    };
    let place = |otherwise| place.map_or(otherwise, String::as_str);
    match *order {
        Order::Raise { at, troops, .. } => format!("Raise {troops} at {}", map[at].name),
        Order::Reserve { at, troops, .. } => format!("Keep {troops} in reserve at {}", map[at].name),
        Order::Fortify { fortress } => format!("Fortify {}", map[fortress].name),
        Order::Relieve { fortress, .. } => format!("Relieve {}", map[fortress].name),
        Order::Sally { fortress } => format!("Sally from {}", map[fortress].name),
        Order::Terms { fortress } => match forecast.effects[..] {
            [Effect::War(WarEffect::Yields { month, .. })] => {
                format!("Yield {} in {month} unless relieved", map[fortress].name)
            }
            _ => format!("Ask terms for {}", map[fortress].name),
        },
        Order::Trade { fortress, person, .. } => format!("Free {} for {}", who(person), map[fortress].name),
        Order::Send { to, .. } => format!("March on {}", war::objective(board, to)),
        Order::Halt { .. } => "Halt, and await orders".into(),
        Order::Reinforce { troops, ref people, .. } => {
            let men = (troops.men() > 0).then(|| troops.to_string());
            format!("Add {}", listed(men.into_iter().chain(people.iter().map(|&person| who(person)))))
        }
        Order::March { to, .. } => format!("March to {}", map[to].name),
        Order::Sail { port, .. } => format!("Sail to {}", map[port].name),
        Order::Attack { enemy, .. } => format!("Attack {}", board.army_name(enemy)),
        Order::Besiege { fortress, .. } => format!("Besiege {}", map[fortress].name),
        Order::Abandon { .. } => "Break off the siege".into(),
        Order::Storm { fortress, .. } => format!("Storm {}", map[fortress].name),
        Order::Marry { card, person, .. } => match &setup[card].kind {
            CardKind::Marriage { spouse, .. } => format!("Marry {} to {}", who(person), spouse.name),
            CardKind::Post { .. } | CardKind::Feud { .. } => format!("Marry {}", who(person)),
        },
        Order::Propose { person, spouse, .. } => format!("Propose a match between {} and {}", who(person), who(spouse)),
        Order::Feud { card, .. } => format!("Join the feud of {}", setup[card].ally),
        Order::Plunder { .. } => format!("Plunder {}", place("the area")),
        Order::Serve { exit, .. } => format!("Serve abroad: {}", map[exit].name),
        Order::Crown { .. } => "Crown the king".into(),
        Order::Exchange { other, .. } => format!("Exchange with {}", board.army_name(other)),

        Order::Study { person } => format!("Send {} to the Church", who(person)),
        Order::Stand { person, card, .. } => format!("{}: {} stands", setup[card].name, who(person)),
        Order::Hearten => "Lift demoralisation".into(),
        Order::Forfeit => match forecast.effects[..] {
            [Effect::ClearsDebt { fortress, .. }] => format!("Give up {}", map[fortress].name),
            _ => "Give up a fortress".into(),
        },
        Order::Give { to, marks } => format!("Pay {} {marks} marks", board.house_name(to)),
        Order::Truce { with } => format!("Offer {} a truce", board.house_name(with)),
        Order::Offer { to, .. } if matches!(question, Some(Question::Bargain { .. })) => {
            format!("Answer {} with these terms", board.house_name(to))
        }
        Order::Offer { to, .. } => format!("Send this offer to {}", board.house_name(to)),
        Order::Decline { .. } => "Decline".into(),
        Order::Renounce { with } => format!("Break faith with {}", board.house_name(with)),
        Order::Play { card, target } => format!("Play “{}”{}", setup[card].name, intrigue::played_on(board, target)),

        Order::Disband { .. } => "Disband".into(),
        Order::Winter { .. } => "Go into winter quarters".into(),
        Order::End => ending(board, question, forecast),
        Order::Rest if board.date.year == setup.years => format!("Rest to the end{}", paying(forecast)),
        Order::Rest => format!("Rest until April{}", paying(forecast)),

        Order::Accept => match question {
            Some(Question::Confirm) => "Confirm the result".into(),
            Some(Question::Intercept { .. }) => "Intercept".into(),
            Some(Question::Help { .. }) => "Join the battle".into(),
            Some(Question::Shelter { .. }) => format!("Take shelter in {}", place("the fortress")),
            _ => "Accept".into(),
        },
        Order::Pass => match question {
            Some(Question::Muster | Question::Turn | Question::MonthEnd | Question::Diet) => {
                ending(board, question, forecast)
            }
            Some(Question::Withdraw { .. }) => "Stand and fight".into(),
            Some(Question::Offer(_) | Question::Bargain { .. }) => "Decline".into(),
            Some(Question::Result) => "Fight here instead".into(),
            Some(Question::Confirm) => "Dispute it".into(),
            Some(Question::Gifts) => "Send no gifts".into(),
            Some(Question::Intercept { .. }) => "Let them pass".into(),
            Some(Question::Help { .. }) => "Stay out of it".into(),
            Some(Question::Shelter { .. }) if forecast.aim == Aim::Nothing => "Disband, with nowhere to go".into(),
            Some(Question::Shelter { .. }) => format!("Fall back to {}", place("safety")),
            Some(Question::Method | Question::Battle | Question::Elect) | None => "Pass".into(),
        },
        Order::Withdraw => format!("Withdraw to {}", place("safety")),
        Order::Method(BattleMethod::Fight) => "Fight move by move".into(),
        Order::Method(BattleMethod::Captain) => "Leave it to the captain".into(),
        Order::Method(BattleMethod::Tabletop) => "Fight on the tabletop".into(),
        Order::Result(_) => "Enter this result".into(),
        Order::Gifts(ref gifts) if question == Some(Question::Diet) => {
            format!("Seal {}, and leave the diet", phrases::gifts_text(board, gifts))
        }
        Order::Gifts(ref gifts) => format!("Seal {}", phrases::gifts_text(board, gifts)),
        Order::Elect { person } => format!("Elect {}", who(person)),
        Order::Ransom { person } => format!("Ransom {}", who(person)),
        Order::Battle(_) | Order::Standing(_) | Order::Resign => sentence(line),
    }
}

fn ending(board: &Board, question: Option<Question>, forecast: &Forecast) -> String {
    match question {
        Some(Question::Muster) => "End the muster".into(),
        Some(Question::Diet) if election::next(board) == Some(board.date) => "Leave the diet, with no gifts".into(),
        Some(Question::Diet) => "Leave the diet".into(),
        Some(Question::MonthEnd) => format!("End {}{}", board.date.month, paying(forecast)),
        _ => format!("End the turn{}", paying(forecast)),
    }
}

/// All that may be taken before the house is asked again. December can pass with no question.
fn paying(forecast: &Forecast) -> String {
    let december = forecast.effects.iter().find_map(|effect| match effect {
        Effect::Later(bills) => bills.iter().find(|bill| bill.month == Month::December),
        _ => None,
    });
    match (forecast.due, forecast.cost, december) {
        (Due::Provisional, ..) | (_, Marks::ZERO, None) => String::new(),
        (_, Marks::ZERO, Some(december)) => format!(", paying {} in December", december.total()),
        (_, cost, Some(december)) => format!(", paying {cost} now and {} in December", december.total()),
        (Due::AtMost, cost, None) => format!(", paying up to {cost}"),
        (_, cost, None) => format!(", paying {cost}"),
    }
}

/// The order's line, and under it all that is known of it.
pub(crate) fn listing(choice: &CampaignChoice) -> String {
    let when = match choice.due {
        Due::Now => "",
        Due::IfAccepted => " if they accept",
        Due::WithTheVote => " when the votes are counted",
        Due::MonthEnd => " as the month ends",
        Due::Provisional => " at the month's end, as things stand",
        Due::AtMost => " at most, as the month ends",
    };
    let counts = |counts| format!("A win would {}be a military success.", if counts { "" } else { "not " });
    let stakes = [
        (choice.cost > Marks::ZERO).then(|| format!("{} marks{when}.", choice.cost)),
        choice.chance.map(|chance| format!("{}% ({chance}).", chance.percent())),
        Some(choice.detail.clone()).filter(|detail| !detail.is_empty()),
        choice.counts.map(counts),
    ];
    let notes: Vec<_> = match &choice.refusal {
        Some(refusal) => vec![format!("Refused: {refusal}.")],
        None => stakes.into_iter().flatten().chain(choice.warnings.iter().map(|it| it.text.clone())).collect(),
    };
    if notes.is_empty() { choice.order.clone() } else { format!("{}\n    {}", choice.order, notes.join(" ")) }
}
