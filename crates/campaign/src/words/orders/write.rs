//! An order as the line that is read back as the same order.

use crate::{Board, Marks, Order, PersonId, StandingOrder, TabletopResult, Troops};

fn troops(given: Troops, taken: Troops) -> String {
    let net = |kind: usize| i64::from(given.counts()[kind]) - i64::from(taken.counts()[kind]);
    (0..4).filter(|&kind| net(kind) != 0).map(|kind| format!(" {} {}", Troops::KINDS[kind], net(kind))).collect()
}

fn if_any(marks: Marks) -> String {
    if marks == Marks::ZERO { String::new() } else { format!(" {}", marks.0) }
}

impl Board {
    /// The order's line. An order for a battle is written by the battle.
    pub fn write(&self, order: &Order) -> String {
        let (id, who, map, setup) = (|it| self.army_id(it), |it| self.person_id(it), self.map(), &*self.setup);
        let with = |people: &[PersonId]| {
            let ids: String = people.iter().map(|&person| format!(" {}", who(person))).collect();
            if ids.is_empty() { ids } else { format!(" with{ids}") }
        };
        match *order {
            Order::Raise { at, troops: men, ref people } => {
                format!("raise {}{}{}", map[at].id, troops(men, Troops::NONE), with(people))
            }
            Order::Reinforce { army, troops: men, ref people } => {
                format!("reinforce {}{}{}", id(army), troops(men, Troops::NONE), with(people))
            }
            Order::March { army, to, toll } => format!("march {} {}{}", id(army), map[to].id, if_any(toll)),
            Order::Sail { army, port } => format!("sail {} {}", id(army), map[port].id),
            Order::Attack { army, enemy } => format!("attack {} {}", id(army), id(enemy)),
            Order::Besiege { army, fortress } => format!("besiege {} {}", id(army), map[fortress].id),
            Order::Abandon { army } => format!("abandon {}", id(army)),
            Order::Storm { army, fortress } => format!("storm {} {}", id(army), map[fortress].id),
            Order::Marry { army, card, person } => format!("marry {} {} {}", id(army), setup[card].id, who(person)),
            Order::Propose { army, person, spouse } => format!("propose {} {} {}", id(army), who(person), who(spouse)),
            Order::Feud { army, card } => format!("feud {} {}", id(army), setup[card].id),
            Order::Plunder { army } => format!("plunder {}", id(army)),
            Order::Serve { army, exit } => format!("serve {} {}", id(army), map[exit].id),
            Order::Crown { army } => format!("crown {}", id(army)),
            Order::Exchange { army, other, gives, takes, ref people } => {
                format!("exchange {} {}{}{}", id(army), id(other), troops(gives, takes), with(people))
            }
            Order::Study { person } => format!("study {}", who(person)),
            Order::Stand { person, card, gift } => format!("stand {} {}{}", who(person), setup[card].id, if_any(gift)),
            Order::Hearten => "hearten".into(),
            Order::Forfeit => "forfeit".into(),
            Order::Give { to, marks } => format!("give {} {}", setup[to].id, marks.0),
            Order::Truce { with } => format!("truce {}", setup[with].id),
            Order::Disband { army } => format!("disband {}", id(army)),
            Order::Winter { army } => format!("winter {}", id(army)),
            Order::End => "end".into(),
            Order::Rest => "rest".into(),
            Order::Accept => "accept".into(),
            Order::Pass | Order::Battle(_) => "pass".into(),
            Order::Withdraw => "withdraw".into(),
            Order::Method(method) => format!("method {}", method.word()),
            Order::Result(ref result) => self.write_result(result),
            Order::Gifts(ref gifts) => {
                let gifts = gifts.iter().map(|gift| format!(" {} {}", setup[gift.elector].id, gift.marks.0));
                format!("gifts{}", gifts.collect::<String>())
            }
            Order::Elect { person } => format!("elect {}", who(person)),
            Order::Ransom { person } => format!("ransom {}", who(person)),
            Order::Standing(order) => format!("standing {}", self.standing_words(order)),
            Order::Resign => "resign".into(),
        }
    }

    pub(crate) fn standing_words(&self, order: StandingOrder) -> String {
        match order {
            StandingOrder::Leave { to, granted } => {
                format!("leave {} {}", self.setup[to].id, if granted { "yes" } else { "no" })
            }
            StandingOrder::Withdrawal(policy) => format!("withdrawal {}", policy.word()),
            StandingOrder::Battles(policy) => format!("battles {}", policy.word()),
            StandingOrder::Rerolls(policy) => format!("rerolls {}", policy.word()),
            StandingOrder::Ransom(policy) => format!("ransom {}", policy.word()),
            StandingOrder::Offers(policy) => format!("offers {}", policy.word()),
        }
    }

    pub(crate) fn write_result(&self, result: &TabletopResult) -> String {
        let mut line = format!("result {}", result.winner.map_or("draw", |winner| &self.setup[winner].id));
        if let Some(field) = self.engagement.as_ref().and_then(|engagement| engagement.field.as_ref()) {
            line.extend(result.losses.iter().map(|loss| format!(" {} {}", field.unit(loss.unit).id, loss.bases)));
            line.extend(result.fled.iter().map(|&unit| format!(" fled {}", field.unit(unit).id)));
            line.extend(result.dead.iter().map(|&leader| format!(" dead {}", field.leader(leader).id)));
            line.extend(result.captured.iter().map(|&leader| format!(" captured {}", field.leader(leader).id)));
        }
        line
    }
}
