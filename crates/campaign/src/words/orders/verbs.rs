//! The words that begin orders and questions: the campaign's own, and after them those of its battles.

use michaelmas_battle::Battle;
use michaelmas_game::{Game, Verb, Words};

#[rustfmt::skip]
pub(super) const OWN_VERBS: &[Verb] = &[
    Verb::new("raise FORTRESS TROOPS with PERSON..", "raise an army in April; TROOPS is like: knights 50 pikemen 400 missile 200 specialists 100"),
    Verb::new("reinforce ARMY [TROOPS] [with PERSON..]", "add men, commanders or princesses at the muster"),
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
    Verb::new("disband ARMY", "disband an army at the month's end"),
    Verb::new("winter ARMY", "keep an army in winter quarters, at the end of November"),
    Verb::new("end", "end the muster, the turn, the month, or a phase of a battle"),
    Verb::new("rest", "end the turn, and pass over quiet months until April"),
    Verb::new("accept", "accept an offer, or a result from the tabletop"),
    Verb::new("pass", "decline whatever is optional"),
    Verb::new("withdraw", "try to avoid a battle"),
    Verb::new("method fight|captain|tabletop", "choose how a field battle is settled; the captain may also take over in the middle"),
    Verb::new("result HOUSE|draw [UNIT BASES].. [fled UNIT].. [dead LEADER].. [captured LEADER]..", "enter the winner and the losses from the tabletop"),
    Verb::new("gifts ELECTOR MARKS [ELECTOR MARKS]", "seal gifts for the electors"),
    Verb::new("elect PERSON", "name the prince who is elected"),
    Verb::new("ransom PERSON", "buy back a captive, at any time"),
    Verb::new("standing SETTING WORD", "at any time: leave HOUSE yes|no, withdrawal ask|always|never|outnumbered, battles ask|fight|captain, rerolls ask|enemy-turn|best, ransom manual|always, offers ask|decline"),
    Verb::new("resign", "give up the game"),
];

pub(crate) const OWN_QUESTIONS: &[Verb] = &[
    Verb::new("armies", "every army, with its place, men and commanders"),
    Verb::new("dues", "what your armies will owe, month by month"),
    Verb::new("choices [ARMY]", "what an army or the house can do, with costs and chances"),
    Verb::new("preview ORDER", "the cost and the chance of an order, without giving it"),
    Verb::new("plan ARMY GOAL", "the route, the arrival and the cost of going for an area, fortress or opportunity"),
    Verb::new("family [HOUSE]", "princes, princesses and clerics"),
    Verb::new("opportunities", "the marriages, posts and feuds that lie open"),
    Verb::new("houses", "money, lands, allies and prestige"),
    Verb::new("electors", "the electors and the throne"),
    Verb::new("task", "your secret task, and how far every house has come with each"),
    Verb::new("where PLACE", "an area or a fortress: who is there, and the ways out"),
];

pub(super) const SETTINGS: [&str; 6] = ["leave", "withdrawal", "battles", "rerolls", "ransom", "offers"];

const fn is_among(verb: Verb, verbs: &[Verb]) -> bool {
    match verbs {
        [] => false,
        [first, rest @ ..] => first.usage.eq_ignore_ascii_case(verb.usage) || is_among(verb, rest),
    }
}

/// `own`, then those of `more` that are not among them, and how many that makes.
const fn joined<const ROOM: usize>(own: &[Verb], more: &[Verb]) -> ([Verb; ROOM], usize) {
    let (mut all, mut count, mut place) = ([own[0]; ROOM], 0, 0);
    while place < ROOM {
        let verb = if place < own.len() { own[place] } else { more[place - own.len()] };
        if place < own.len() || !is_among(verb, own) {
            all[count] = verb;
            count += 1;
        }
        place += 1;
    }
    (all, count)
}

macro_rules! with_battle {
    ($own:expr, $more:expr) => {{
        const JOINED: &([Verb; $own.len() + $more.len()], usize) = &joined($own, $more);
        JOINED.0.split_at(JOINED.1).0
    }};
}

pub(crate) const VERBS: &[Verb] = with_battle!(OWN_VERBS, Battle::VERBS);
pub(crate) const QUESTIONS: &[Verb] = with_battle!(OWN_QUESTIONS, Battle::QUESTIONS);

/// Whether a line from a house that is fighting a battle is the battle's to read.
pub(crate) fn is_for_battle(words: &Words<'_>) -> bool {
    let mut words = words.clone();
    match words.next().as_deref() {
        Some("standing") => !words.next().is_some_and(|word| SETTINGS.contains(&word.as_str())),
        Some("resign") | None => false,
        Some(verb) => Battle::VERBS.iter().any(|it| it.word() == verb) || OWN_VERBS.iter().all(|it| it.word() != verb),
    }
}
