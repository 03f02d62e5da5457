//! What a house is asked, and the one line that says so.

use michaelmas_game::wording::{counted, listed, sentence, spaced, thousands};
use michaelmas_game::{Game, Side, View};

use super::{bargain, dues, forecast, scene, tasks};
use crate::rules::{attack, diet, election, field, muster, relief};
use crate::show::forecast::Forecast;
use crate::show::rehearsal::Rehearsal;
use crate::state::pending::{Pending, Roll};
use crate::words::phrases;
use crate::{Army, Board, Campaign, CampaignView, Marks, Month, Order, Question, Season, Terms, show};

/// For one who types his orders: the question, how to answer it, and all that bears on it.
pub(crate) fn line(view: &CampaignView<'_>) -> String {
    let (board, date) = (view.board(), view.board().date_name(view.board().date));
    let battle = view.game.battle.as_deref().map(|battle| battle.view(view.side_in_battle()));
    match (view.foremost_question(), view.game.agenda.last(), &board.ending, battle) {
        (.., Some(ending), _) => phrases::ending_text(board, ending),
        (.., Some(battle)) => battle.prompt(),
        (Some((house, question)), ..) if Some(house) == view.viewer => {
            let asked = format!("{date}. {}: {}", board.setup[house].name, asking(board, house, question));
            spaced([asked].into_iter().chain(typing(board, question)).chain(stakes(view.game, house, question)))
        }
        (Some((house, question)), ..) => format!("{date}. {}", sentence(waiting(view.game, house, question))),
        (_, Some(&Pending::Roll(roll)), ..) => format!("{date}. Roll {}.", rolling(board, roll)),
        _ => format!("{date}."),
    }
}

/// What the others are told meanwhile.
pub(crate) fn waiting(game: &Campaign, house: Side, question: Question) -> String {
    let doing = match question {
        Question::Muster => "raising their armies",
        Question::Turn => "playing",
        Question::MonthEnd => "deciding which armies disband",
        Question::Offer(_) | Question::Bargain { .. } => "weighing an offer",
        Question::Diet => "at the diet",
        Question::Withdraw { .. } => "deciding whether to withdraw",
        Question::Method => "choosing how to fight the battle",
        Question::Battle => "fighting a battle",
        Question::Result => "to enter the result from the tabletop",
        Question::Confirm => "to confirm the result from the tabletop",
        Question::Gifts => "sealing their gifts for the electors",
        Question::Elect => "naming their king",
        Question::Intercept { .. } => "deciding whether to intercept",
        Question::Help { .. } => "deciding whether to join a battle",
        Question::Shelter { .. } => "deciding whether to take shelter",
    };
    let houses = [house].into_iter().chain(game.also_awaited());
    format!("{} are {doing}.", listed(houses.map(|house| game.board.house_name(house))))
}

/// The question itself, short enough for a phone, as it reads after the house's name.
pub(crate) fn asking(board: &Board, house: Side, question: Question) -> String {
    let (month, mut armies) = (board.date.month, board.armies_of(house));
    let enemy =
        board.engagement.as_ref().and_then(|it| Some(board.house_name(it.enemy_of(house)?))).unwrap_or_default();
    let besieged = relief::besieged(board, house).next().map(|fortress| &board.map()[fortress].name);
    let field = board.engagement.as_ref().map_or("", |it| &board.map()[it.area].name);
    match question {
        Question::Muster => match armies.next() {
            None => "raise your armies for the year.".into(),
            Some(army) if army.wintering => {
                format!("your {} army has wintered. Add men, raise another, or end the muster.", army.id.ordinal())
            }
            Some(_) => "raise another army, or end the muster.".into(),
        },
        Question::Turn if !armies.clone().any(|army| board.is_afield(army)) => match besieged {
            Some(place) => format!("{place} is under siege. See to its defence, then end the turn."),
            None => "see to the Church and your dealings, or rest.".into(),
        },
        Question::Turn if !armies.any(|army| board.is_afield(army) && !army.acted) => {
            "your armies have done their month's work. End the turn.".into()
        }
        Question::Turn if month == Month::August => "march and act. This is the last month that is paid for.".into(),
        Question::Turn if month.season() == Season::Extended => {
            "march and act. Each army must win, or be paid again.".into()
        }
        Question::Turn => "march and act, then end the turn.".into(),
        Question::MonthEnd if armies.clone().next().is_none() => format!("your armies have gone home. End {month}."),
        Question::MonthEnd if month == Month::November => {
            "choose which armies go into winter quarters. The rest disband.".into()
        }
        Question::MonthEnd => format!("{month} is over. Keep your armies, or disband them?"),
        Question::Offer(offer) => match offer.terms {
            Terms::Truce => format!("{} offer you a truce.", board.house_name(offer.from)),
            Terms::Match { person, spouse, .. } => {
                format!(
                    "{} offer a match between {}.",
                    board.house_name(offer.from),
                    phrases::names(board, &[person, spouse])
                )
            }
            Terms::Tabletop => format!("{enemy} offer to settle this battle on the tabletop."),
        },
        Question::Withdraw { defender, .. } => {
            format!("{enemy} attack your {} army in {field}. Stand, or try to withdraw?", defender.ordinal())
        }
        Question::Method | Question::Battle => match board.engagement.as_ref().filter(|it| it.neutrals.is_some()) {
            Some(it) => {
                format!("how shall the battle with the {} be fought?", field::side_name(board, it, Side(1)).name)
            }
            None => format!("how shall the battle in {field} be fought?"),
        },
        Question::Intercept { army, enemy } => {
            let area = board.army(enemy).map_or("", |enemy| &board.map()[enemy.area].name);
            format!("{} has entered {area}. Shall your {} army intercept it?", board.army_name(enemy), army.ordinal())
        }
        Question::Help { army } => {
            let houses = board.engagement.iter().flat_map(|it| &it.armies).map(|it| board.house_name(it.house));
            format!("{} are about to fight in {field}. Shall your {} army join?", listed(houses), army.ordinal())
        }
        Question::Shelter { army, .. } => {
            format!("your {} army is beaten. Shall it take shelter behind the walls?", army.ordinal())
        }
        Question::Result => "fight the battle on the tabletop, then enter its result.".into(),
        Question::Confirm => format!("{enemy} report a result from the tabletop. Is it right?"),
        Question::Bargain { from, is_last_word: false } => format!("{} offer you a bargain.", board.house_name(from)),
        Question::Bargain { from, .. } => format!("{} name their own terms.", board.house_name(from)),
        Question::Diet if diet::may_canvass(board, house) => {
            "the diet sits, and the electors will vote. Bargain, build, and seal your gifts.".into()
        }
        Question::Diet => "the diet sits. Bargain, ransom and build for the year to come.".into(),
        Question::Gifts => "the electors are about to vote. Will you send gifts?".into(),
        Question::Elect => "you have the votes. Name your king.".into(),
    }
}

fn typing(board: &Board, question: Question) -> Option<String> {
    Some(match question {
        Question::Muster | Question::Turn | Question::Elect => return None,
        Question::MonthEnd => "Then end.".into(),
        Question::Offer(_) | Question::Intercept { .. } | Question::Help { .. } | Question::Shelter { .. } => {
            "Accept, or pass.".into()
        }
        Question::Withdraw { .. } => "Withdraw, or pass to fight.".into(),
        Question::Method | Question::Battle => "Choose a method: fight, captain or tabletop.".into(),
        Question::Result => "Or pass, to fight it here.".into(),
        Question::Confirm => {
            format!(
                "You may accept {}, or pass to dispute it.",
                phrases::result_text(board, board.engagement.as_ref()?.entered.as_ref()?)
            )
        }
        Question::Gifts => "Seal gifts, or pass.".into(),
        Question::Diet => "Then end.".into(),
        Question::Bargain { is_last_word: true, .. } => "Accept, or decline.".into(),
        Question::Bargain { .. } => "Accept, decline, or offer other terms.".into(),
    })
}

/// What bears on the question, and is neither on an army's card nor beside one of the answers.
pub(crate) fn notes(board: &Board, house: Side, question: Question) -> Vec<String> {
    match question {
        Question::Muster => {
            let left = muster::can_raise(board, house);
            let (knights, mercenaries) = (counted(left.knights, "knight"), thousands(left.mercenaries));
            let wintered = |army: &Army| {
                format!(
                    "Your {} army has left its winter quarters, and has had its pay for the summer.",
                    army.id.ordinal()
                )
            };
            let means = format!(
                "You have {knights}, {mercenaries} mercenaries and {} marks left. What you pay now lasts to the end of August.",
                board[house].treasury
            );
            board.armies_of(house).filter(|army| army.wintering).map(wintered).chain([means]).collect()
        }
        Question::Diet if !diet::may_canvass(board, house) => Vec::new(),
        Question::Gifts | Question::Diet => {
            let sure = board.electors().filter(|&elector| election::vote_of(board, elector) == Some(house)).count();
            let most = counted(board.rules().election.bought_votes, "elector");
            let hundred = Marks(100);
            let eloquence = Some(election::weight_of_gift(board, house, hundred) - hundred).filter(|it| it.0 > 0);
            let notes = [
                format!(
                    "It takes {} to elect, and you have {sure} without a gift.",
                    counted(election::majority(board) as u32, "vote")
                ),
                format!(
                    "You may send gifts to {most} at most. Each votes for the largest gift, or for nobody if the largest are equal."
                ),
                "Gifts stay secret until the count. Then they are spent, won or lost.".into(),
            ];
            let eloquence = eloquence.map(|more| format!("With your eloquent prince, your gifts count {more}% more."));
            notes.into_iter().chain(eloquence).collect()
        }
        Question::Turn => {
            let siege = |fortress| {
                let told = scene::siege(board, board.besieger(fortress)?, fortress);
                Some(format!("{}: {told}", board.map()[fortress].name))
            };
            relief::besieged(board, house).filter_map(siege).chain(tasks::alarms(board)).collect()
        }
        Question::MonthEnd
        | Question::Intercept { .. }
        | Question::Help { .. }
        | Question::Shelter { .. }
        | Question::Offer(_)
        | Question::Bargain { .. }
        | Question::Withdraw { .. }
        | Question::Method
        | Question::Battle
        | Question::Result
        | Question::Confirm
        | Question::Elect => Vec::new(),
    }
}

/// The notes, and what the page shows on the armies' cards and beside the answers.
fn stakes(game: &Campaign, house: Side, question: Question) -> Vec<String> {
    let board = &game.board;
    let warnings = |forecast: Forecast| forecast.warnings.into_iter().map(|warning| forecast::warning(board, warning));
    let told = |order: Order| {
        let forecast = Forecast::of(game, house, &order);
        let detail = Some(forecast::detail(board, house, &forecast)).filter(|detail| !detail.is_empty());
        detail.into_iter().chain(warnings(forecast))
    };
    let mut stakes = notes(board, house, question);
    match question {
        Question::Turn => {
            stakes.extend(owing(game, house));
            stakes.extend(warnings(Forecast::of(game, house, &Order::End)));
        }
        Question::MonthEnd => {
            let is_overdrawn = Rehearsal::of(game).settle(house).is_overdrawn();
            stakes.extend(board.armies_of(house).map(|army| {
                let months = show::dues::by_month(board, army, is_overdrawn);
                format!("Your {} army {}.", army.id.ordinal(), dues::outlook(board, army, &months))
            }));
            stakes.extend(warnings(Forecast::of(game, house, &Order::End)));
        }
        Question::Bargain { .. } => {
            let said = game.secrets.bargain.and_then(|offer| offer.deal.motive);
            stakes.extend(said.map(|motive| format!("“{}”", bargain::offering(motive))));
            stakes.extend(told(Order::Accept));
            stakes.extend(game.check(house, &Order::Accept).err().map(|why| format!("It cannot be kept: {why}.")));
        }
        Question::Help { .. } if !Forecast::of(game, house, &Order::Pass).warnings.is_empty() => {
            stakes.extend(told(Order::Accept).chain(["If you pass:".into()]).chain(told(Order::Pass)));
        }
        Question::Offer(_) | Question::Confirm | Question::Intercept { .. } | Question::Help { .. } => {
            stakes.extend(told(Order::Accept));
        }
        Question::Shelter { .. } => {
            stakes.extend(told(Order::Accept).chain(["If you pass:".into()]).chain(told(Order::Pass)));
        }
        Question::Withdraw { attacker, defender } => {
            let attempt = attack::withdrawal(board, defender);
            let counts = if attack::beating_counts(board, defender, attacker) { "" } else { "not " };
            stakes.extend(told(Order::Pass));
            stakes.push(format!(
                "Withdrawing takes {} or more on a D6. A win would {counts}be a military success.",
                i16::from(attempt.needs) - i16::from(attempt.modifier)
            ));
        }
        Question::Diet if !diet::may_canvass(board, house) => {}
        Question::Gifts | Question::Diet => {
            let free =
                board.electors().filter(|&it| election::vote_of(board, it).is_none()).map(|it| &board.setup[it].name);
            stakes.push(format!("Open to gifts: {}.", listed(free)));
        }
        Question::Muster | Question::Method | Question::Battle | Question::Result | Question::Elect => {}
    }
    stakes
}

/// C8: what the month will cost, told while there is still time to act.
fn owing(game: &Campaign, house: Side) -> Option<String> {
    let bill = Rehearsal::of(game).settle(house);
    let owing = bill.armies.iter().filter(|army| army.dues.total() > Marks::ZERO);
    let owing = listed(owing.map(|it| format!("your {} army owes {}", it.army.ordinal(), it.dues.total())));
    let when = if bill.month.season() == Season::Winter { "This month" } else { "Without a success this month," };
    (!owing.is_empty()).then(|| format!("{when} {owing}."))
}

fn rolling(board: &Board, roll: Roll) -> String {
    let (army_of, map) = (|army| board.army_name(army), board.map());
    match roll {
        Roll::Crossing { army, fortress, .. } => {
            format!("a D6 for {} to cross at {}", army_of(army), map[fortress].name)
        }
        Roll::Siege { army, fortress } => format!("a D6 for the siege of {} by {}", map[fortress].name, army_of(army)),
        Roll::Storm { army, fortress } => format!("2D6 for the storm of {} by {}", map[fortress].name, army_of(army)),
        Roll::Feud { army, card } => format!("2D6 for {} in the feud of {}", army_of(army), board.setup[card].ally),
        Roll::Plunder { army } => format!("a D6 for the plunder of {}", army_of(army)),
        Roll::Service { army } => format!("a D6 for the foreign service of {}", army_of(army)),
        Roll::Withdrawal { army } => format!("a D6 for {} to withdraw", army_of(army)),
        Roll::Sally { army, .. } => format!("a D6 for the sally against {}", army_of(army)),
        Roll::Fate { person, .. } => format!("2D6 for the life of {}", board.person_name(person)),
        Roll::Poison { person, .. } => format!("a D6 for the attempt on the life of {}", board.person_name(person)),
        Roll::Succession { person } => format!("a D6 for the alliance that {} made", board.person_name(person)),
        Roll::Post { person, .. } => format!("2D6 for the post that {} stands for", board.person_name(person)),
    }
}
