//! A forecast in words.

use michaelmas_game::Side;
use michaelmas_game::wording::{counted, listed, sentence, spaced, thousands};

use crate::show::forecast::{Effect, Forecast, Warning};
use crate::show::rehearsal::{Aftermath, Bill};
use crate::state::attempt::Attempt;
use crate::words::{bargain, court, log, phrases, tasks, war};
use crate::{BattleMethod, Board, Fraction, Marks, Month};

pub(crate) fn detail(board: &Board, house: Side, forecast: &Forecast) -> String {
    spaced(forecast.effects.iter().map(|it| effect(board, house, it)))
}

/// "to the end of March 1250/51"
pub(crate) fn to_end_of(board: &Board, year: u8) -> String {
    if year >= board.setup.years {
        "for the rest of the game".into()
    } else {
        format!("to the end of {}", board.year_end(year))
    }
}

/// As `house` is told it.
fn effect(board: &Board, house: Side, effect: &Effect) -> String {
    let (map, the) = (board.map(), |house| board.house_name(house));
    match *effect {
        Effect::PaidThroughAugust => "April's pay covers it to the end of August.".into(),
        Effect::NeutralCrossing(fortress) => {
            format!("The crossing at {} is neutral. An army that is turned back may still act.", map[fortress].name)
        }
        Effect::Roll(roll) => dice(roll),
        Effect::Faces { enemy, bases: [own, other] } => {
            format!("The enemy has {enemy}: {} against your {own}.", counted(other, "base"))
        }
        Effect::MayGetAway(chance) => format!(
            "If it tries to withdraw, it has a chance of {}% to get away; then there is no battle, and your action is spent.",
            chance.percent()
        ),
        Effect::Siege { steps, walls, ref fallen, is_relieved } => {
            format!("{steps} of {}. {}.", counted(walls, "step"), hopes(fallen, is_relieved))
        }
        Effect::SiegePressed { fortress, chance: Fraction::NEVER } => {
            format!("The siege of {} is pressed.", map[fortress].name)
        }
        Effect::SiegePressed { fortress, chance } => {
            format!(
                "The siege of {} is pressed, with a chance of {}% to take it.",
                map[fortress].name,
                chance.percent()
            )
        }
        Effect::Risks { won, failed } => format!(
            "It loses {} men if it wins and {} if it fails, and each commander rolls for his life.",
            thousands(won),
            thousands(failed)
        ),
        Effect::Wins(card) => phrases::terms(board, card),
        Effect::NoSuccess => "That is no military success.".into(),
        Effect::Match { proposer, other, dowry, knights } => {
            let pays = if house == proposer {
                format!("If {} agree, you pay them", the(other))
            } else {
                format!("{} pay you", sentence(the(proposer)))
            };
            format!(
                "{pays} a dowry of {dowry} marks. Each house is the other's ally for good, and adds {} to its levy.",
                counted(knights, "knight")
            )
        }
        Effect::Truce { with, until } => format!(
            "You and {} have a truce {}: neither may make war on the other.",
            the(with),
            to_end_of(board, until)
        ),
        Effect::Loot { least, most } => {
            format!("It yields {least} to {most} marks, and halves the next income of every fortress there.")
        }
        Effect::Service { least, most, mean, owes } => format!(
            "It is away for the year, and will owe {owes} marks in pay and fee. In November it earns {least} to {most} marks, {mean} on average, and may lose men."
        ),
        Effect::Becomes(troops) => format!("This army would have {troops}. It takes the whole month for both."),
        Effect::Owes(dues) => match (dues.pay, dues.fee) {
            (Marks::ZERO, Marks::ZERO) => "It owes nothing this month.".into(),
            (pay, Marks::ZERO) => format!("It owes {pay} in pay this month, and no fee."),
            (Marks::ZERO, fee) => format!("It owes {fee} as its fee."),
            (pay, fee) => format!("It owes {pay} in pay and {fee} as its fee."),
        },
        Effect::DisbandsInNovember(army) => format!("Your {} army disbands as November ends.", army.ordinal()),
        Effect::Spoils(marks) => format!("You receive {marks} marks, the fee of the army that you routed."),
        Effect::Later(ref bills) => format!("Winter quarters cost {}.", listed(bills.iter().map(later))),
        Effect::Trained(date) => format!("He is trained in {}, and can never marry or be king.", board.date_name(date)),
        Effect::ClearsDebt { fortress, debt } => format!(
            "It clears a debt of {debt} marks, once in a game. You lose what {} brings each year: {}.",
            map[fortress].name,
            map[fortress].revenue.told()
        ),
        Effect::Rests if board.rules().diet.is_some() => {
            "You are still asked at the diet, and if you have an army afield or a post to stand for.".into()
        }
        Effect::Rests => "You are still asked if you have an army afield, a post to stand for or a vote to buy.".into(),
        Effect::Method(BattleMethod::Fight) => "You command on the battle table.".into(),
        Effect::Method(BattleMethod::Captain) => "He fights the very same battle at once.".into(),
        Effect::Method(BattleMethod::Tabletop) if board.engagement.as_ref().is_some_and(|it| it.neutrals.is_some()) => {
            "You fight with miniatures, with a friend for the enemy, and enter the result.".into()
        }
        Effect::Method(BattleMethod::Tabletop) => {
            "If the other house agrees, you fight with miniatures and enter the result.".into()
        }
        Effect::Aftermath(ref side) => aftermath(board, side),
        Effect::War(ref effect) => war::effect(board, house, effect),
        Effect::Court(ref effect) => court::effect(board, house, effect),
        Effect::GiftsAreSpent => "A gift is spent whether or not it wins the vote.".into(),
        Effect::MustBeCrowned { men, at } => format!(
            "He must lead {} men to {} and be crowned there before next February.{}",
            thousands(men),
            map[at].name,
            tasks::crowning(board).map_or(String::new(), |terms| format!(" {terms}"))
        ),
    }
}

fn dice(roll: Attempt) -> String {
    let modifier = if roll.modifier == 0 { String::new() } else { format!(" {:+}", roll.modifier) };
    let is_floored = i16::from(roll.always_fails) + i16::from(roll.modifier) >= roll.needs.into();
    let floor =
        if is_floored { format!("; dice that show {} or less always fail", roll.always_fails) } else { String::new() };
    format!("{}D6{modifier}, needing {}{floor}.", if roll.dice == 1 { "A " } else { "2" }, roll.needs)
}

fn hopes(fallen: &[(Month, Fraction)], is_relieved: bool) -> String {
    let mut hopes: Vec<_> = fallen.iter().filter(|(_, chance)| *chance != Fraction::NEVER).collect();
    hopes.dedup_by_key(|(_, chance)| chance.percent());
    let hopes = listed(hopes.iter().map(|(month, chance)| format!("{}% by {month}", chance.percent())));
    let end = if is_relieved { "The last step is gained" } else { "It falls" };
    if hopes.is_empty() { "It cannot fall this year".into() } else { format!("{end} {hopes}") }
}

fn later(bill: &Bill) -> String {
    match bill.month {
        Month::April => format!("{} marks as April begins", bill.total()),
        month => format!("{} marks in {month}", bill.total()),
    }
}

pub(crate) fn aftermath(board: &Board, side: &Aftermath) -> String {
    let sequel = side.sequel.iter().map(|event| log::tell(board, event).text);
    let fee = side.victor.filter(|_| side.owes.fee > Marks::ZERO).map_or(String::new(), |victor| {
        format!(", of which its fee of {} goes to {}", side.owes.fee, board.house_name(victor))
    });
    let owes = format!("It owes {} marks this month{fee}.", side.owes.total());
    spaced([phrases::toll_text(board, &side.toll)].into_iter().chain(sequel).chain([owes]))
}

pub(crate) fn warning(board: &Board, warning: Warning) -> String {
    match warning {
        Warning::SiegeLost { fortress, steps } => {
            format!(
                "The siege of {} would end, with the loss of its {}.",
                board.map()[fortress].name,
                counted(steps, "step")
            )
        }
        Warning::NoArmy if board.date.year == board.setup.years => {
            "You have no army, and this is the last muster.".into()
        }
        Warning::NoArmy => "You have no army, and can raise none until next April.".into(),
        Warning::BrokenFaith { house, with } => bargain::broken_faith(board, house, with),
        Warning::Debt(debt) => format!("You will be {debt} marks in debt."),
        Warning::Overdrawn { month, limit, debt } => format!(
            "At the end of {month} what you owe passes your debt limit of {limit}, so your armies will all disband. With their fees you will be {debt} marks in debt."
        ),
    }
}
