//! Every order: when it is given, what checks it, what offers it and what carries it out. Each match here is
//! exhaustive, so the compiler asks for a new order or roll wherever it must be placed.

use michaelmas_battle::Battle;
use michaelmas_game::{Game, Purpose, Side};

use super::{Bar, Pending, Play, Roll, attack, battle, church, commanders, diplomacy, election, feud, march};
use super::{bargain, checks, diet, intrigue, siege, tabletop, works};
use super::{besieged, conquest, marriage, money, month, muster, objective, plunder, relief, service, settlement};
use crate::{
    Army, Bargain, BattleMethod, Board, Campaign, CampaignEvent as Event, Disbanding, Order, Question, StandingOrder,
    Terms,
};

/// C3, C4, C5: when an order is given.
#[derive(Clone, Copy)]
enum Moment {
    Muster,
    /// At the muster or the diet.
    Building,
    /// An army's move or action, in the house's turn.
    Action,
    MonthEnd,
    /// At any of those three, or at the diet.
    OwnTime,
    /// In answer to the questions that pass this test.
    Answer(fn(Question) -> bool),
    /// At any time, asked or not.
    Free,
}

fn moment(order: &Order) -> Moment {
    use Question as Q;
    match order {
        Order::Raise { .. } | Order::Reinforce { .. } => Moment::Muster,
        Order::Reserve { .. } => Moment::Muster,
        Order::Fortify { .. } => Moment::Building,
        Order::Relieve { .. } | Order::Sally { .. } | Order::Terms { .. } | Order::Trade { .. } => Moment::Action,
        Order::Send { .. } => Moment::Answer(|asked| matches!(asked, Q::Muster | Q::Turn)),
        Order::Halt { .. } => Moment::Free,
        Order::March { .. } | Order::Sail { .. } | Order::Attack { .. } | Order::Exchange { .. } => Moment::Action,
        Order::Besiege { .. } | Order::Abandon { .. } | Order::Storm { .. } | Order::Feud { .. } => Moment::Action,
        Order::Marry { .. } | Order::Propose { .. } | Order::Crown { .. } => Moment::Action,
        Order::Plunder { .. } | Order::Serve { .. } => Moment::Action,
        Order::Disband { .. } | Order::Winter { .. } => Moment::MonthEnd,
        Order::Hearten | Order::Forfeit | Order::End => Moment::OwnTime,
        Order::Study { .. } | Order::Stand { .. } | Order::Give { .. } | Order::Truce { .. } => {
            Moment::Answer(Q::is_own_time)
        }
        Order::Renounce { .. } | Order::Play { .. } => Moment::Answer(Q::is_own_time),
        Order::Offer { .. } => {
            Moment::Answer(|asked| asked.is_own_time() || matches!(asked, Q::Bargain { is_last_word: false, .. }))
        }
        Order::Decline { .. } => Moment::Answer(|asked| matches!(asked, Q::Bargain { .. })),
        Order::Rest => Moment::Answer(|asked| asked == Q::Turn),
        Order::Accept => Moment::Answer(|asked| {
            matches!(asked, Q::Offer(_) | Q::Bargain { .. } | Q::Confirm)
                || matches!(asked, Q::Intercept { .. } | Q::Help { .. } | Q::Shelter { .. })
        }),
        Order::Pass => Moment::Answer(|asked| !matches!(asked, Q::Method | Q::Elect | Q::Battle)),
        Order::Withdraw => Moment::Answer(|asked| matches!(asked, Q::Withdraw { .. })),
        Order::Method(_) => Moment::Answer(|asked| matches!(asked, Q::Method | Q::Battle)),
        Order::Result(_) => Moment::Answer(|asked| asked == Q::Result),
        Order::Gifts(_) => Moment::Answer(|asked| matches!(asked, Q::Gifts | Q::Diet)),
        Order::Elect { .. } => Moment::Answer(|asked| asked == Q::Elect),
        Order::Battle(order) if !Battle::is_free(order) => Moment::Answer(|asked| asked == Q::Battle),
        Order::Battle(_) | Order::Ransom { .. } | Order::Standing(_) | Order::Resign => Moment::Free,
    }
}

pub(crate) fn is_free(order: &Order) -> bool {
    matches!(moment(order), Moment::Free)
}

/// Whether a house may give this order now. An order for a battle has still to pass the battle's own check.
pub(crate) fn check(game: &Campaign, house: Side, order: &Order) -> Result<(), Bar> {
    let board = &game.board;
    if board.ending.is_some() {
        return Err(Bar::Over);
    } else if board.houses.get(house.index()).is_none_or(|house| house.resigned) {
        return Err(Bar::OutOfTheGame);
    } else if let Order::Battle(_) = order {
        return game.battle_of(house).map(drop).ok_or(Bar::NotFighting);
    } else if !is_free(order) {
        match game.question_for(house) {
            Some(Question::Turn) if is_early_dismissal(board, order) => {}
            Some(question) => check_moment(question, order)?,
            None => return Err(game.question().map_or(Bar::DiceFirst, |(asked, _)| Bar::TurnOf(asked))),
        }
    }
    let asker = match game.agenda.last() {
        Some(&Pending::Ask(_, Question::Bargain { from, .. })) => Some(from),
        _ => None,
    };
    // These look at the house's own secrets.
    match (order, asker) {
        (&Order::Offer { to, deal }, Some(asker)) => {
            bargain::check_answer(game, &Bargain { from: house, to, deal }, asker)
        }
        (Order::Accept, Some(_)) => bargain::check_acceptance(game),
        (&Order::Play { card, .. }, _) => {
            intrigue::check_held(game, house, card).and_then(|()| check_on_board(board, house, order))
        }
        (Order::Ransom { .. }, _) => {
            check_on_board(board, house, order)?;
            election::check_pledges(game, house, board.rules().family.ransom)
        }
        _ => check_on_board(board, house, order),
    }
}

/// C41
fn is_early_dismissal(board: &Board, order: &Order) -> bool {
    matches!(order, Order::Disband { .. }) && settlement::is_free_month(board)
}

fn check_moment(question: Question, order: &Order) -> Result<(), Bar> {
    use Question::{Diet, MonthEnd, Muster, Turn};
    match (moment(order), question) {
        (Moment::Muster, Muster) | (Moment::Action, Turn) | (Moment::MonthEnd, MonthEnd) => Ok(()),
        (Moment::OwnTime, Muster | Turn | MonthEnd | Diet) | (Moment::Free, _) => Ok(()),
        (Moment::Building, Muster | Diet) => Ok(()),
        (Moment::Answer(answers), _) if answers(question) => Ok(()),
        (Moment::Muster, Turn | MonthEnd | Diet) => Err(Bar::NotTheMuster),
        (Moment::MonthEnd, Muster | Turn) => Err(Bar::NotTheMonthEnd),
        (Moment::Action, Muster) => Err(Bar::ActionAtMuster),
        (Moment::Action, MonthEnd) => Err(Bar::ActionAtMonthEnd),
        (Moment::Building, _) => Err(Bar::NoTimeToBuild),
        (Moment::Muster | Moment::Action | Moment::MonthEnd | Moment::OwnTime | Moment::Answer(_), _) => {
            Err(Bar::NotAsked(question))
        }
    }
}

/// Whether the rules allow a house this order, were it the right moment to give it.
pub fn check_on_board(board: &Board, house: Side, order: &Order) -> Result<(), Bar> {
    if let Order::Propose { army, .. } = *order {
        checks::own_army(board, house, army)?;
    }
    if let Some(bargain) = bargain::offered(board, house, order) {
        return bargain::check_offer(board, &bargain);
    }
    match *order {
        Order::Renounce { with } => bargain::check_renounce(board, house, with),
        Order::Play { card, target } => intrigue::check_play(board, house, card, target),
        Order::Offer { .. } | Order::Decline { .. } => Ok(()),
        Order::Raise { at, troops, ref people } => muster::check_raise(board, house, at, troops, people),
        Order::Reinforce { army, troops, ref people } => muster::check_reinforce(board, house, army, troops, people),
        Order::March { army, to, toll } => march::check_march(board, house, army, to, toll),
        Order::Sail { army, port } => march::check_sail(board, house, army, port).map(drop),
        Order::Attack { army, enemy } => attack::check_attack(board, house, army, enemy),
        Order::Besiege { army, fortress } => siege::check_besiege(board, house, army, fortress),
        Order::Reserve { at, troops, ref people } => relief::check_reserve(board, house, at, troops, people),
        Order::Fortify { fortress } => works::check_fortify(board, house, fortress),
        Order::Relieve { army, fortress } => relief::check_relief(board, house, army, fortress),
        Order::Sally { fortress } => besieged::check_sally(board, house, fortress),
        Order::Terms { fortress } => besieged::check_terms(board, house, fortress).map(drop),
        Order::Trade { army, fortress, person } => conquest::check_trade(board, house, army, fortress, person),
        Order::Send { army, to } => objective::check_send(board, house, army, to),
        Order::Halt { army } => objective::check_halt(board, house, army),
        Order::Abandon { army } => siege::check_abandon(board, house, army),
        Order::Storm { army, fortress } => siege::check_storm(board, house, army, fortress),
        Order::Marry { army, card, person } => marriage::check_marriage(board, house, army, card, person),
        Order::Propose { army, person, spouse } => marriage::check_match(board, house, army, person, spouse),
        Order::Feud { army, card } => feud::check_feud(board, house, army, card),
        Order::Plunder { army } => plunder::check_plunder(board, house, army),
        Order::Serve { army, exit } => service::check_service(board, house, army, exit),
        Order::Crown { army } => election::check_crown(board, house, army),
        Order::Exchange { army, other, gives, takes, ref people } => {
            muster::check_exchange(board, house, [army, other], [gives, takes], people)
        }
        Order::Study { person } => church::check_study(board, house, person),
        Order::Stand { person, card, gift } => church::check_stand(board, house, person, card, gift),
        Order::Hearten => money::check_hearten(board, house),
        Order::Forfeit => money::check_forfeit(board, house).map(drop),
        Order::Give { to, marks } => diplomacy::check_give(board, house, to, marks),
        Order::Truce { with } => diplomacy::check_truce(board, house, with),
        Order::Disband { army } => settlement::check_disband(board, house, army),
        Order::Winter { army } => settlement::check_winter(board, house, army),
        Order::Method(method) => battle::check_method(board, house, method),
        Order::Result(ref result) => tabletop::read_result(board, result).map(drop),
        Order::Gifts(ref gifts) => election::check_gifts(board, house, gifts),
        Order::Elect { person } => election::check_elect(board, house, person),
        Order::Ransom { person } => commanders::check_ransom(board, house, person),
        Order::Standing(StandingOrder::Leave { to, .. }) => march::check_leave(house, to),
        Order::Standing(StandingOrder::Interception(_) | StandingOrder::Help(_) | StandingOrder::Shelter(_)) => {
            board.rules().defence.map(drop).ok_or(Bar::NotTheFullGame("C35"))
        }
        Order::End | Order::Rest | Order::Accept | Order::Pass | Order::Withdraw => Ok(()),
        Order::Standing(_) | Order::Resign | Order::Battle(_) => Ok(()),
    }
}

/// Everything that might answer a question. Not all of it is legal: the page shows the rest with the reasons. Random
/// play draws from this list, so its order is part of every seeded game.
pub fn options(board: &Board, house: Side, question: Question) -> Vec<Order> {
    let of_armies = board.armies_of(house).flat_map(|army| army_options(board, army, question));
    of_armies.chain(house_options(board, house, question)).collect()
}

/// The ways to play the cards that a house holds, of which [`options`] knows nothing.
pub(crate) fn card_options(game: &Campaign, house: Side, question: Question) -> impl Iterator<Item = Order> {
    let hand = game.secrets.hand_of(house).filter(move |_| question.is_own_time());
    hand.flat_map(move |card| intrigue::plays(&game.board, house, card))
}

/// What one army might do in answer to a question.
pub fn army_options(board: &Board, army: &Army, question: Question) -> Vec<Order> {
    let mut orders = Vec::new();
    match question {
        Question::Muster => muster::offer_reinforcements(board, army.id, &mut orders),
        Question::Turn if army.reserve => {
            relief::offers(board, army.id, &mut orders);
            orders.extend(settlement::is_free_month(board).then_some(Order::Disband { army: army.id }));
        }
        Question::Turn => {
            relief::offers(board, army.id, &mut orders);
            march::offers(board, army, &mut orders);
            for other in board.armies_in(army.area).filter(|other| other.id != army.id) {
                let attack = Order::Attack { army: army.id, enemy: other.id };
                orders.push(if other.house() == army.house() {
                    muster::usual_exchange(army, other.id)
                } else {
                    attack
                });
            }
            siege::offers(board, army, &mut orders);
            feud::offers(board, army, &mut orders);
            plunder::offers(army, &mut orders);
            service::offers(board, army, &mut orders);
            election::offer_crown(board, army.id, &mut orders);
            marriage::offers(board, army, &mut orders);
            conquest::offers(board, army, &mut orders);
            objective::offers(board, army, &mut orders);
            orders.extend(settlement::is_free_month(board).then_some(Order::Disband { army: army.id }));
        }
        Question::MonthEnd => settlement::offers(board, army.id, &mut orders),
        Question::Offer(_) | Question::Withdraw { .. } | Question::Method | Question::Battle => {}
        Question::Result | Question::Confirm | Question::Gifts | Question::Elect => {}
        Question::Intercept { .. } | Question::Help { .. } | Question::Shelter { .. } => {}
        Question::Bargain { .. } | Question::Diet => {}
    }
    orders
}

/// What the house itself might do in answer to a question, and its ransoms.
pub fn house_options(board: &Board, house: Side, question: Question) -> Vec<Order> {
    let mut orders = Vec::new();
    let affairs = |orders: &mut Vec<Order>| {
        church::offers(board, house, orders);
        diplomacy::offers(board, house, orders);
        bargain::offers(board, house, orders);
        money::offers(board, house, orders);
    };
    match question {
        Question::Muster => {
            muster::offer_armies(board, house, &mut orders);
            relief::offer_reserves(board, &mut orders);
            works::offers(board, house, &mut orders);
            affairs(&mut orders);
            orders.push(Order::End);
        }
        Question::Turn => {
            besieged::offers(board, house, &mut orders);
            affairs(&mut orders);
            month::offers(board, house, &mut orders);
        }
        Question::MonthEnd => {
            money::offers(board, house, &mut orders);
            orders.push(Order::End);
        }
        Question::Diet => {
            works::offers(board, house, &mut orders);
            affairs(&mut orders);
            if diet::may_canvass(board, house) {
                election::offer_gifts(board, house, &mut orders);
            }
            orders.push(Order::End);
        }
        Question::Offer(_)
        | Question::Bargain { .. }
        | Question::Confirm
        | Question::Intercept { .. }
        | Question::Help { .. }
        | Question::Shelter { .. } => orders.extend([Order::Accept, Order::Pass]),
        Question::Withdraw { .. } => orders.extend([Order::Withdraw, Order::Pass]),
        Question::Method => orders.extend(BattleMethod::ALL.map(Order::Method)),
        Question::Battle => orders.push(Order::Method(BattleMethod::Captain)),
        Question::Result => {
            tabletop::offers(board, &mut orders);
            orders.push(Order::Pass);
        }
        Question::Gifts => {
            election::offer_gifts(board, house, &mut orders);
            orders.push(Order::Pass);
        }
        Question::Elect => orders.extend(election::candidates(board, house).map(|person| Order::Elect { person })),
    }
    commanders::offers(board, house, &mut orders);
    orders
}

/// How likely random play is to pick an order. Those that are seldom open weigh more, so that it meets every rule.
pub(super) fn weight(order: &Order, question: Question) -> u32 {
    match order {
        Order::Ransom { .. } | Order::Standing(_) | Order::Resign | Order::Battle(_) => 0,
        Order::Halt { .. } => 0,
        Order::Offer { .. } | Order::Renounce { .. } | Order::Decline { .. } => 1,
        Order::Play { .. } => 10,
        Order::Disband { .. } if question == Question::Turn => 1,
        Order::Fortify { .. } | Order::Reserve { .. } | Order::Send { .. } => 5,
        Order::Sally { .. } | Order::Terms { .. } => 120,
        Order::Relieve { .. } | Order::Trade { .. } => 400,
        Order::Study { .. } | Order::Give { .. } | Order::Truce { .. } | Order::Reinforce { .. } => 1,
        Order::Raise { .. } | Order::Propose { .. } | Order::Gifts(_) | Order::Rest => 10,
        Order::March { .. } | Order::Sail { .. } | Order::Exchange { .. } | Order::Disband { .. } => 40,
        Order::Besiege { .. } | Order::Abandon { .. } | Order::Storm { .. } | Order::Plunder { .. } => 40,
        Order::Serve { .. } | Order::Stand { .. } | Order::Hearten | Order::Forfeit | Order::Elect { .. } => 40,
        Order::Accept | Order::Pass | Order::Withdraw | Order::Method(_) | Order::Result(_) => 40,
        Order::End if question == Question::MonthEnd => 200,
        Order::End | Order::Winter { .. } | Order::Marry { .. } | Order::Feud { .. } => 120,
        Order::Attack { .. } | Order::Crown { .. } => 400,
    }
}

/// Who throws for a roll, how many D6, and the purpose that programs see.
pub(crate) fn dice(board: &Board, roll: Roll) -> (Side, u8, Purpose) {
    match roll {
        Roll::Crossing { army, .. } => (army.house, 1, Purpose::Crossing),
        Roll::Siege { army, .. } => (army.house, 1, Purpose::Siege),
        Roll::Storm { army, .. } => (army.house, 2, Purpose::Storm),
        Roll::Feud { army, .. } => (army.house, 2, Purpose::Feud),
        Roll::Plunder { army } => (army.house, 1, Purpose::Plunder),
        Roll::Service { army } => (army.house, 1, Purpose::Service),
        Roll::Withdrawal { army } => (army.house, 1, Purpose::Withdrawal),
        Roll::Sally { holder, .. } => (holder, 1, Purpose::Sally),
        Roll::Fate { person, .. } => (board[person].house, 2, Purpose::Fate),
        Roll::Post { person, .. } => (board[person].house, 2, Purpose::Post),
        Roll::Poison { house, .. } => (house, 1, Purpose::Poison),
        Roll::Succession { person } => (board[person].house, 1, Purpose::Succession),
    }
}

impl Play<'_> {
    /// Carries out an order that has been checked.
    pub(crate) fn obey(&mut self, house: Side, order: &Order) {
        self.overrule(order);
        if let Some(bargain) = bargain::offered(self, house, order) {
            return self.put_bargain(bargain);
        }
        match *order {
            Order::Offer { .. } => {}
            Order::Renounce { with } => self.break_faith(house, with),
            Order::Play { card, target } => self.play_card(house, card, target),
            Order::Raise { at, troops, ref people } => self.raise(house, at, troops, people),
            Order::Reserve { at, troops, ref people } => self.raise_reserve(house, at, troops, people),
            Order::Fortify { fortress } => {
                self.emit(Event::FortressFortified { house, fortress, marks: works::price(self, fortress) });
            }
            Order::Relieve { army, fortress } => self.relieve(army, fortress),
            Order::Sally { fortress } => self.order_sally(house, fortress),
            Order::Terms { fortress } => self.agree_terms(house, fortress),
            Order::Trade { army, fortress, person } => self.trade(army, fortress, person),
            Order::Send { army, to } => self.send(army, to),
            Order::Halt { army } => self.halt(army),
            Order::Reinforce { army, troops, ref people } => self.reinforce(army, troops, people),
            Order::March { army, to, toll } => self.march(army, to, toll),
            Order::Sail { army, port } => self.sail(army, port),
            Order::Attack { army, enemy } => self.attack(army, enemy),
            Order::Besiege { army, fortress } => self.assail(army, fortress, Roll::Siege { army, fortress }),
            Order::Abandon { army } => self.lift_siege(army),
            Order::Storm { army, fortress } => self.assail(army, fortress, Roll::Storm { army, fortress }),
            Order::Marry { army, card, person } => self.marry(army, card, person),
            Order::Propose { army, person, spouse } => {
                self.offer(house, self.game.board[spouse].house, Terms::Match { army, person, spouse });
            }
            Order::Feud { army, card } => self.join_feud(army, card),
            Order::Plunder { army } => self.set_out(army, Roll::Plunder { army }),
            Order::Serve { army, exit } => self.go_abroad(army, exit),
            Order::Crown { army } => self.crown(army),
            Order::Exchange { army, other, gives, takes, ref people } => {
                self.exchange([army, other], [gives, takes], people);
            }
            Order::Study { person } => self.study(house, person),
            Order::Stand { person, card, gift } => self.stand(house, person, card, gift),
            Order::Hearten => self.emit(Event::HouseHeartened { house, marks: self.rules().war.heartening }),
            Order::Forfeit => self.forfeit(house),
            Order::Give { to, marks } => self.emit(Event::MarksGiven { from: house, to, marks }),
            Order::Truce { with } => self.offer(house, with, Terms::Truce),
            Order::Disband { army } => self.disband(army, Disbanding::Ordered, None),
            Order::Winter { army } => self.take_quarters(army),
            Order::Method(method) => self.choose_method(house, method),
            Order::Battle(ref order) => self.order_battle(house, order),
            Order::Ransom { person } => self.ransom(house, person),
            Order::Standing(order) => {
                self.emit(Event::StandingOrderGiven { house, order });
                if let StandingOrder::Rerolls(policy) = order {
                    self.set_rerolls(house, policy);
                }
            }
            Order::Resign => self.emit(Event::HouseResigned { house }),
            Order::End
            | Order::Rest
            | Order::Accept
            | Order::Pass
            | Order::Decline { .. }
            | Order::Withdraw
            | Order::Result(_)
            | Order::Gifts(_)
            | Order::Elect { .. } => {
                if let Some(question) = self.take_question(house) {
                    self.close(house, question, order);
                }
            }
        }
    }

    /// Carries out an order that ends its question.
    fn close(&mut self, house: Side, question: Question, order: &Order) {
        match (question, order) {
            (Question::Turn, _) => {
                if *order == Order::Rest {
                    self.emit(Event::HouseRested { house });
                }
                self.then([Pending::PressSieges(house)]);
            }
            (Question::Offer(offer), Order::Accept) => self.accept(offer),
            (Question::Offer(offer), _) => self.emit(Event::OfferDeclined { offer }),
            (Question::Bargain { .. }, Order::Accept) => self.strike_bargain(),
            (Question::Bargain { from, .. }, &Order::Decline { motive }) => {
                self.decline_bargain(house, from, Some(motive));
            }
            (Question::Bargain { from, .. }, _) => self.decline_bargain(house, from, None),
            (Question::Diet, Order::Gifts(gifts)) => self.end_sitting(house, gifts.clone()),
            (Question::Diet, _) => self.end_sitting(house, Vec::new()),
            (Question::Withdraw { defender, .. }, Order::Withdraw) => {
                self.then([Pending::Roll(Roll::Withdrawal { army: defender })]);
            }
            (Question::Withdraw { .. }, _) => self.gather(None),
            (Question::Intercept { army, enemy }, Order::Accept) => self.intercept(army, enemy),
            (Question::Intercept { army, enemy }, _) => self.offer_interception(enemy, Some(army)),
            (Question::Help { army }, Order::Accept) => self.help(army),
            (Question::Help { army }, _) => self.stay_away(army),
            (Question::Shelter { army, besieger }, Order::Accept) => self.take_shelter(army, besieger),
            (Question::Shelter { army, besieger }, _) => self.forgo_shelter(army, besieger),
            (Question::Result, Order::Result(result)) => self.enter_result(house, result),
            (Question::Result, _) => self.leave_tabletop(house),
            (Question::Confirm, Order::Accept) => self.confirm_result(),
            (Question::Confirm, _) => self.reject_result(house),
            (Question::Gifts, Order::Gifts(gifts)) => self.emit(Event::GiftsSealed { house, gifts: gifts.clone() }),
            (Question::Gifts, _) => self.emit(Event::GiftsSealed { house, gifts: Vec::new() }),
            (Question::Elect, &Order::Elect { person }) => self.emit(Event::KingElected { person }),
            (Question::Muster | Question::MonthEnd | Question::Method | Question::Battle | Question::Elect, _) => {}
        }
    }

    pub(crate) fn rolled(&mut self, roll: Roll, scores: &[u8]) {
        match roll {
            Roll::Crossing { army, to, fortress, toll } => self.cross(army, to, fortress, toll, scores),
            Roll::Siege { army, fortress } => self.besiege(army, fortress, scores[0]),
            Roll::Storm { army, fortress } => self.storm(army, fortress, scores),
            Roll::Feud { army, card } => self.feud(army, card, scores),
            Roll::Plunder { army } => self.plunder(army, scores[0]),
            Roll::Service { army } => self.end_service(army, scores[0]),
            Roll::Withdrawal { army } => self.withdraw(army, scores),
            Roll::Sally { army, .. } => self.sally(army, scores),
            Roll::Fate { person, won } => self.test_commander(person, won, [scores[0], scores[1]]),
            Roll::Post { person, card, gift } => self.choose_for_post(person, card, gift, scores),
            Roll::Poison { card, person, .. } => self.poison(card, person, scores),
            Roll::Succession { person } => self.succeed(person, scores),
        }
    }
}
