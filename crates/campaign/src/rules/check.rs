//! Which check an order goes through, and the checks that many orders share.

use michaelmas_game::{Refusal, Side, refuse};

use crate::{Army, ArmyId, Board, FortressId, Marks, Month, Order, PersonId, Question, Season, StandingOrder};
use crate::{Terms, Whereabouts};

impl Board {
    /// Whether the rules allow a house this order, were it the right moment to give it.
    pub fn check(&self, house: Side, order: &Order) -> Result<(), Refusal> {
        match *order {
            Order::Raise { at, troops, ref people } => self.check_raise(house, at, troops, people),
            Order::Reinforce { army, troops, ref people } => self.check_reinforce(house, army, troops, people),
            Order::March { army, to, toll } => self.check_march(house, army, to, toll),
            Order::Sail { army, port } => self.check_sail(house, army, port).map(drop),
            Order::Attack { army, enemy } => self.check_attack(house, army, enemy),
            Order::Besiege { army, fortress } => self.check_siege(self.ready(house, army)?, fortress),
            Order::Abandon { army } => self.check_abandon(house, army),
            Order::Storm { army, fortress } => self.check_storm(house, army, fortress),
            Order::Marry { army, card, person } => self.check_marriage(house, army, card, person),
            Order::Propose { army, person, spouse } => self.check_match(house, army, person, spouse),
            Order::Feud { army, card } => self.check_feud(house, army, card),
            Order::Plunder { army } => self.check_plunder(house, army),
            Order::Serve { army, exit } => self.check_service(house, army, exit),
            Order::Crown { army } => self.check_crown(house, army),
            Order::Exchange { army, other, gives, takes, ref people } => {
                self.check_exchange(house, [army, other], [gives, takes], people)
            }
            Order::Study { person } => self.check_study(house, person),
            Order::Stand { person, card, gift } => self.check_stand(house, person, card, gift),
            Order::Hearten => self.check_hearten(house),
            Order::Forfeit => self.check_forfeit(house).map(drop),
            Order::Give { to, marks } => self.check_give(house, to, marks),
            Order::Truce { with } => self.check_truce(house, with),
            Order::Disband { army } => self.check_disband(house, army),
            Order::Winter { army } => self.check_winter(house, army),
            Order::Method(method) => self.check_method(house, method),
            Order::Result(ref result) => self.read_result(result).map(drop),
            Order::Gifts(ref gifts) => self.check_gifts(house, gifts),
            Order::Elect { person } => self.check_elect(house, person),
            Order::Ransom { person } => self.check_ransom(house, person),
            Order::Standing(StandingOrder::Leave { to, .. }) if to == house => {
                refuse!("C17", "a house needs no leave for its own crossings")
            }
            Order::End | Order::Rest | Order::Accept | Order::Pass | Order::Withdraw => Ok(()),
            Order::Standing(_) | Order::Resign | Order::Battle(_) => Ok(()),
        }
    }

    /// C3, C4, C5: whether an order is of a kind that answers this question.
    pub(crate) fn check_moment(&self, question: Question, order: &Order) -> Result<(), Refusal> {
        use {Order as O, Question as Q};
        let is_own_time = matches!(question, Q::Muster | Q::Turn | Q::MonthEnd);
        let fits = match order {
            O::Raise { .. } | O::Reinforce { .. } if is_own_time && question != Q::Muster => {
                refuse!("C3", "troops are raised only at April's muster")
            }
            O::Disband { .. } | O::Winter { .. } if is_own_time && question != Q::MonthEnd => {
                refuse!("C5", "that is decided at the month's end, once every house has played; give \"end\" first")
            }
            _ if order.is_move_or_action() && question == Q::Muster => {
                refuse!("C3", "April's muster is for raising and paying armies; nothing moves or acts in it")
            }
            _ if order.is_move_or_action() && question == Q::MonthEnd => {
                refuse!("C5", "the month's play is over; say which armies disband, then \"end\"")
            }
            O::Raise { .. } | O::Reinforce { .. } | O::Disband { .. } | O::Winter { .. } => is_own_time,
            O::Hearten | O::Forfeit | O::End => is_own_time,
            O::Study { .. } | O::Stand { .. } | O::Give { .. } | O::Truce { .. } => {
                matches!(question, Q::Muster | Q::Turn)
            }
            O::Accept => matches!(question, Q::Offer(_) | Q::Confirm),
            O::Pass => !matches!(question, Q::Method | Q::Elect | Q::Battle),
            O::Withdraw => matches!(question, Q::Withdraw { .. }),
            O::Method(_) => matches!(question, Q::Method | Q::Battle),
            O::Result(_) => question == Q::Result,
            O::Gifts(_) => question == Q::Gifts,
            O::Elect { .. } => question == Q::Elect,
            O::Battle(_) => question == Q::Battle,
            _ => question == Q::Turn,
        };
        let wanted = match question {
            _ if fits => return Ok(()),
            Q::Muster => "raise armies, then \"end\"",
            Q::Turn => "move and act, then \"end\"",
            Q::MonthEnd => "say which armies disband, then \"end\"",
            Q::Offer(offer) if offer.terms == Terms::Tabletop => {
                "answer the offer of the tabletop: \"accept\" or \"pass\""
            }
            Q::Offer(_) => "answer the offer: \"accept\" or \"pass\"",
            Q::Withdraw { .. } => "answer the attack: \"withdraw\", or \"pass\" to stand and fight",
            Q::Method => "choose \"method fight\", \"method captain\" or \"method tabletop\"",
            Q::Battle => "a battle is being fought",
            Q::Result => "enter the \"result\" from the tabletop, or \"pass\" to fight here",
            Q::Confirm => "\"accept\" the result, or \"pass\" to dispute it",
            Q::Gifts => "seal \"gifts\" for the electors, or \"pass\"",
            Q::Elect => "name the prince to \"elect\"",
        };
        Err(Refusal::new(format!("that order cannot be given now: {wanted}")))
    }

    pub(crate) fn own_army(&self, house: Side, army: ArmyId) -> Result<&Army, Refusal> {
        let fault = |fault: &str| Refusal::new(format!("{} {fault}", self.army_name(army)));
        let standing = self.army(army).ok_or_else(|| fault("is not in the field"))?;
        if army.house == house { Ok(standing) } else { Err(fault("is not yours")) }
    }

    /// C3, C12, C28: whether the month lets this army move and act.
    pub fn is_afield(&self, army: &Army) -> bool {
        let month = self.date.month;
        army.abroad.is_none() && month.season() != Season::Winter && (month != Month::April || army.wintering)
    }

    /// C4: the house's army, if it may still act this month.
    pub(super) fn ready(&self, house: Side, id: ArmyId) -> Result<&Army, Refusal> {
        let (army, name) = (self.own_army(house, id)?, || self.army_name(id));
        if army.abroad.is_some() {
            refuse!("C28", "{} is abroad for the year", name());
        } else if self.date.month.season() == Season::Winter {
            refuse!("C12", "{} is in winter quarters until April", name());
        } else if !self.is_afield(army) {
            refuse!("C3", "{} was raised this April, and cannot move or act until May", name());
        } else if army.acted {
            refuse!("C4", "{} has taken its action this month, and can neither act again nor move", name());
        }
        Ok(army)
    }

    pub(super) fn check_at(&self, rule: &'static str, army: &Army, fortress: FortressId) -> Result<(), Refusal> {
        let (map, place) = (self.map(), &self.map()[fortress]);
        if place.area == army.area {
            return Ok(());
        }
        let (name, here, there) = (self.army_name(army.id), &map[army.area].name, &map[place.area].name);
        Err(Refusal::by_rule(rule, format!("{} lies in {there}, and {name} is in {here}", place.name)))
    }

    /// C16: nothing but pay and fees may be borrowed for.
    pub(crate) fn afford(&self, house: Side, marks: Marks, what: &str) -> Result<(), Refusal> {
        let treasury = self[house].treasury;
        if marks > treasury {
            refuse!("C16", "{what} takes {marks} marks in cash, and the treasury holds {treasury}");
        }
        Ok(())
    }

    /// That money which buys a modifier is a whole number of `step`s, and no more than helps.
    pub(super) fn check_bribe(rule: &'static str, marks: Marks, step: Marks, most: Marks) -> Result<(), Refusal> {
        if (Marks::ZERO..=most).contains(&marks) && marks.0 % step.0 == 0 {
            return Ok(());
        }
        Err(Refusal::by_rule(
            rule,
            format!("each {step} marks add 1 to the roll, up to {most}; {marks} would be wasteful"),
        ))
    }

    /// That the person is of this house, alive and at home.
    pub(super) fn check_home(&self, rule: &'static str, house: Side, person: PersonId) -> Result<(), Refusal> {
        let fault = match self[person].whereabouts {
            _ if self[person].house != house => format!("is not one of {}", self.house_name(house)),
            Whereabouts::Home => return Ok(()),
            Whereabouts::Army(army) => format!("is with {}", self.army_name(army)),
            Whereabouts::Captive(captor) => format!("is a captive of {}", self.house_name(captor)),
            Whereabouts::Dead => "is dead".into(),
        };
        Err(Refusal::by_rule(rule, format!("{} {fault}", self.person_name(person))))
    }
}
