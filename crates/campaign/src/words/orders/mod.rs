//! Order lines: each one's verb, how it is read and how it is written.

mod deal;
mod reader;
mod verbs;

use michaelmas_game::{Refusal, Verb, Words, refuse};

pub(crate) use self::deal::write_deal;
pub(crate) use self::reader::Reader;
pub(crate) use self::verbs::{OWN_QUESTIONS, QUESTIONS, VERBS, is_for_battle};
use crate::{BattleMethod, Board, Marks, Objective, Order, PersonId, StandingOrder, TabletopResult, Troops};

#[rustfmt::skip]
const OWN_VERBS: &[Verb] = &[
    Verb::new("raise FORTRESS TROOPS with PERSON..", "raise an army in April; TROOPS is like: knights 50 pikemen 400 missile 200 specialists 100"),
    Verb::new("reinforce ARMY [TROOPS] [with PERSON..]", "add men, commanders or princesses at the muster"),
    Verb::new("reserve FORTRESS TROOPS with PERSON..", "full game: raise the reserve in April, which waits to defend your lands"),
    Verb::new("fortify FORTRESS", "full game: add to a fief's walls and garrison, at the muster or the diet"),
    Verb::new("relieve ARMY FORTRESS", "full game: come to a besieged fief, and attack its besieger"),
    Verb::new("sally FORTRESS", "full game: stake a step of the siege on burning its works"),
    Verb::new("terms FORTRESS", "full game: agree to yield a besieged fief in a set month, unless it is relieved"),
    Verb::new("trade ARMY FORTRESS PERSON", "full game: free a captive in return for a fief of his house"),
    Verb::new("send ARMY [area] PLACE", "full game: march to a fortress and besiege it, or to an area, with no further order"),
    Verb::new("halt ARMY", "full game, at any time: take back the order that sent it"),
    Verb::new("march ARMY AREA [TOLL]", "move one area; a toll improves the roll at a neutral crossing"),
    Verb::new("sail ARMY PORT", "go by sea"),
    Verb::new("attack ARMY ENEMY", "attack an army in the same area"),
    Verb::new("besiege ARMY FORTRESS", "begin or press a siege"),
    Verb::new("abandon ARMY", "break off a siege, which would otherwise be pressed when the turn ends"),
    Verb::new("storm ARMY FORTRESS", "try to take a fortress at once"),
    Verb::new("marry ARMY OPPORTUNITY PERSON", "marry a prince or princess that the army carries"),
    Verb::new("propose ARMY PERSON SPOUSE", "offer another house a match"),
    Verb::new("feud ARMY OPPORTUNITY", "join a feud"),
    Verb::new("plunder ARMY", "plunder the army's area"),
    Verb::new("serve ARMY EXIT", "hire the army out abroad until November"),
    Verb::new("crown ARMY", "crown the king-elect who leads it"),
    Verb::new("exchange ARMY OTHER [TROOPS] [with PERSON..]", "hand men to the other army, or take them with a minus; the people named change armies"),
    Verb::new("study PERSON", "send a prince to train for the Church"),
    Verb::new("stand PERSON OPPORTUNITY [GIFT]", "stand for a Church post"),
    Verb::new("hearten", "pay to lift demoralisation"),
    Verb::new("forfeit", "clear the debt by giving up the richest fortress"),
    Verb::new("give HOUSE MARKS", "pay another house"),
    Verb::new("truce HOUSE", "offer a truce to the end of the year"),
    Verb::new("offer HOUSE [give TERM..] [ask TERM..] [truce] [match ARMY PERSON SPOUSE] [because REASON]", "full game: offer a bargain, or answer one with another; a TERM is MARKS, fief FORTRESS, captive PERSON, leave, vote ELECTOR or help against HOUSE"),
    Verb::new("decline [REASON]", "full game: turn a bargain down; a REASON is price, dearness, grudge, distrust, fear, war, attachment, poverty or indifference"),
    Verb::new("renounce HOUSE", "full game: break your truce with a house and your promises to it, at a price"),
    Verb::new("play CARD [on TARGET]", "full game: play a card from your hand"),
    Verb::new("disband ARMY", "disband an army at the month's end"),
    Verb::new("winter ARMY", "keep an army in winter quarters, at the end of November"),
    Verb::new("end", "end the muster, the turn, the month, your sitting at the diet, or a phase of a battle"),
    Verb::new("rest", "end the turn, and pass over quiet months until April"),
    Verb::new("accept", "accept an offer or a result from the tabletop; or intercept, join a battle or take shelter"),
    Verb::new("pass", "decline whatever is optional"),
    Verb::new("withdraw", "try to avoid a battle"),
    Verb::new("method fight|captain|tabletop", "choose how a field battle is settled; the captain may also take over in the middle"),
    Verb::new("result HOUSE|draw [UNIT BASES].. [fled UNIT].. [dead LEADER].. [captured LEADER]..", "enter the winner and the losses from the tabletop"),
    Verb::new("gifts ELECTOR MARKS [ELECTOR MARKS]", "seal gifts for the electors"),
    Verb::new("elect PERSON", "name the prince who is elected"),
    Verb::new("ransom PERSON", "buy back a captive, at any time"),
    Verb::new("standing SETTING WORD", "at any time: leave HOUSE yes|no, withdrawal ask|always|never|outnumbered, battles ask|fight|captain, rerolls ask|enemy-turn|best, ransom manual|always, offers ask|decline; in the full game also interception, help or shelter, each ask|always|never"),
    Verb::new("resign", "give up the game"),
];

pub(crate) fn parse(board: &Board, words: &mut Words<'_>) -> Result<Order, Refusal> {
    let verb = words.verb(VERBS)?;
    read(&mut Reader { board, words }, verb)
}

fn read(line: &mut Reader<'_, '_>, verb: &str) -> Result<Order, Refusal> {
    Ok(match verb {
        "raise" => Order::Raise { at: line.fortress()?, troops: line.recruits()?, people: line.people()? },
        "reserve" => Order::Reserve { at: line.fortress()?, troops: line.recruits()?, people: line.people()? },
        "fortify" => Order::Fortify { fortress: line.fortress()? },
        "relieve" => Order::Relieve { army: line.army()?, fortress: line.fortress()? },
        "sally" => Order::Sally { fortress: line.fortress()? },
        "terms" => Order::Terms { fortress: line.fortress()? },
        "trade" => Order::Trade { army: line.army()?, fortress: line.fortress()?, person: line.person()? },
        "send" => Order::Send { army: line.army()?, to: line.objective()? },
        "halt" => Order::Halt { army: line.army()? },
        "reinforce" => Order::Reinforce { army: line.army()?, troops: line.recruits()?, people: line.people()? },
        "march" => Order::March { army: line.army()?, to: line.area()?, toll: line.marks_if_any("the toll")? },
        "sail" => Order::Sail { army: line.army()?, port: line.fortress()? },
        "attack" => Order::Attack { army: line.army()?, enemy: line.army()? },
        "besiege" => Order::Besiege { army: line.army()?, fortress: line.fortress()? },
        "abandon" => Order::Abandon { army: line.army()? },
        "storm" => Order::Storm { army: line.army()?, fortress: line.fortress()? },
        "marry" => Order::Marry { army: line.army()?, card: line.card()?, person: line.person()? },
        "propose" => Order::Propose { army: line.army()?, person: line.person()?, spouse: line.person()? },
        "feud" => Order::Feud { army: line.army()?, card: line.card()? },
        "plunder" => Order::Plunder { army: line.army()? },
        "serve" => Order::Serve { army: line.army()?, exit: line.exit()? },
        "crown" => Order::Crown { army: line.army()? },
        "exchange" => {
            let (army, other, [gives, takes]) = (line.army()?, line.army()?, line.troops()?);
            Order::Exchange { army, other, gives, takes, people: line.people()? }
        }
        "study" => Order::Study { person: line.person()? },
        "stand" => Order::Stand { person: line.person()?, card: line.card()?, gift: line.marks_if_any("the gift")? },
        "hearten" => Order::Hearten,
        "forfeit" => Order::Forfeit,
        "give" => Order::Give { to: line.house()?, marks: line.marks("the sum")? },
        "truce" => Order::Truce { with: line.house()? },
        "offer" => Order::Offer { to: line.house()?, deal: line.deal()? },
        "decline" if line.words.is_empty() => Order::Pass,
        "decline" => Order::Decline { motive: line.motive()? },
        "renounce" => Order::Renounce { with: line.house()? },
        "play" => line.play()?,
        "disband" => Order::Disband { army: line.army()? },
        "winter" => Order::Winter { army: line.army()? },
        "end" => Order::End,
        "rest" => Order::Rest,
        "accept" => Order::Accept,
        "pass" => Order::Pass,
        "withdraw" => Order::Withdraw,
        "method" => {
            Order::Method(line.choice("method", &BattleMethod::ALL, &BattleMethod::ALL.map(BattleMethod::word))?)
        }
        "result" => Order::Result(line.result()?),
        "gifts" => Order::Gifts(line.gifts()?),
        "elect" => Order::Elect { person: line.person()? },
        "ransom" => Order::Ransom { person: line.person()? },
        "standing" => Order::Standing(line.standing()?),
        "resign" => Order::Resign,
        _ => refuse!("C19", "\"{verb}\" is an order for a field battle, and you are not fighting one"),
    })
}

/// The line that is read back as the same order. An order for a battle is written by the battle.
pub(crate) fn write(board: &Board, order: &Order) -> String {
    let (id, who, map, setup) = (|it| board.army_id(it), |it| board.person_id(it), board.map(), &*board.setup);
    let with = |people: &[PersonId]| {
        let ids: String = people.iter().map(|&person| format!(" {}", who(person))).collect();
        if ids.is_empty() { ids } else { format!(" with{ids}") }
    };
    match *order {
        Order::Raise { at, troops: men, ref people } => {
            format!("raise {}{}{}", map[at].id, troops(men, Troops::NONE), with(people))
        }
        Order::Reserve { at, troops: men, ref people } => {
            format!("reserve {}{}{}", map[at].id, troops(men, Troops::NONE), with(people))
        }
        Order::Fortify { fortress } => format!("fortify {}", map[fortress].id),
        Order::Relieve { army, fortress } => format!("relieve {} {}", id(army), map[fortress].id),
        Order::Sally { fortress } => format!("sally {}", map[fortress].id),
        Order::Terms { fortress } => format!("terms {}", map[fortress].id),
        Order::Trade { army, fortress, person } => format!("trade {} {} {}", id(army), map[fortress].id, who(person)),
        Order::Send { army, to: Objective::Area(area) } => format!("send {} area {}", id(army), map[area].id),
        Order::Send { army, to: Objective::Fortress(place) } => format!("send {} fortress {}", id(army), map[place].id),
        Order::Halt { army } => format!("halt {}", id(army)),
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
        Order::Offer { to, ref deal } => format!("offer {} {}", setup[to].id, write_deal(board, deal)),
        Order::Decline { motive } => format!("decline {}", motive.word()),
        Order::Renounce { with } => format!("renounce {}", setup[with].id),
        Order::Play { card, target } => deal::write_play(board, card, target),
        Order::Disband { army } => format!("disband {}", id(army)),
        Order::Winter { army } => format!("winter {}", id(army)),
        Order::End => "end".into(),
        Order::Rest => "rest".into(),
        Order::Accept => "accept".into(),
        Order::Pass | Order::Battle(_) => "pass".into(),
        Order::Withdraw => "withdraw".into(),
        Order::Method(method) => format!("method {}", method.word()),
        Order::Result(ref result) => write_result(board, result),
        Order::Gifts(ref gifts) => {
            let gifts = gifts.iter().map(|gift| format!(" {} {}", setup[gift.elector].id, gift.marks.0));
            format!("gifts{}", gifts.collect::<String>())
        }
        Order::Elect { person } => format!("elect {}", who(person)),
        Order::Ransom { person } => format!("ransom {}", who(person)),
        Order::Standing(order) => format!("standing {}", standing_words(board, order)),
        Order::Resign => "resign".into(),
    }
}

pub(crate) fn standing_words(board: &Board, order: StandingOrder) -> String {
    match order {
        StandingOrder::Leave { to, granted } => {
            format!("leave {} {}", board.setup[to].id, if granted { "yes" } else { "no" })
        }
        StandingOrder::Withdrawal(policy) => format!("withdrawal {}", policy.word()),
        StandingOrder::Battles(policy) => format!("battles {}", policy.word()),
        StandingOrder::Rerolls(policy) => format!("rerolls {}", policy.word()),
        StandingOrder::Ransom(policy) => format!("ransom {}", policy.word()),
        StandingOrder::Offers(policy) => format!("offers {}", policy.word()),
        StandingOrder::Interception(policy) => format!("interception {}", policy.word()),
        StandingOrder::Help(policy) => format!("help {}", policy.word()),
        StandingOrder::Shelter(policy) => format!("shelter {}", policy.word()),
    }
}

pub(crate) fn write_result(board: &Board, result: &TabletopResult) -> String {
    let mut line = format!("result {}", result.winner.map_or("draw", |winner| &board.setup[winner].id));
    if let Some(field) = board.engagement.as_ref().and_then(|engagement| engagement.field.as_ref()) {
        line.extend(result.losses.iter().map(|loss| format!(" {} {}", field.unit(loss.unit).id, loss.bases)));
        line.extend(result.fled.iter().map(|&unit| format!(" fled {}", field.unit(unit).id)));
        line.extend(result.dead.iter().map(|&leader| format!(" dead {}", field.leader(leader).id)));
        line.extend(result.captured.iter().map(|&leader| format!(" captured {}", field.leader(leader).id)));
    }
    line
}

fn troops(given: Troops, taken: Troops) -> String {
    let net = |kind: usize| i64::from(given.counts()[kind]) - i64::from(taken.counts()[kind]);
    (0..4).filter(|&kind| net(kind) != 0).map(|kind| format!(" {} {}", Troops::KINDS[kind], net(kind))).collect()
}

fn if_any(marks: Marks) -> String {
    if marks == Marks::ZERO { String::new() } else { format!(" {}", marks.0) }
}
