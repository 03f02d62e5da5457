//! The words that begin orders and questions: the campaign's own, and after them those of its battles.

use michaelmas_battle::Battle;
use michaelmas_game::{Game, Verb, Words};

use super::OWN_VERBS;

pub(crate) const OWN_QUESTIONS: &[Verb] = &[
    Verb::new("armies", "every army, with its place, men and commanders"),
    Verb::new("dues", "what your armies will owe, month by month"),
    Verb::new("choices [ARMY]", "what an army or the house can do, with costs and chances"),
    Verb::new("preview ORDER", "the cost and the chance of an order, without giving it"),
    Verb::new("plan ARMY GOAL", "the route, the arrival and the cost of going for an area, fortress or opportunity"),
    Verb::new("family [HOUSE]", "princes, princesses and clerics"),
    Verb::new("opportunities", "the marriages, posts and feuds that lie open"),
    Verb::new("houses", "money, lands, allies and prestige"),
    Verb::new("regard", "full game: what each house thinks of each other and why, and the promises between them"),
    Verb::new("bargain HOUSE", "full game: what could go into a bargain with a house"),
    Verb::new("cards", "full game: the cards in your hand"),
    Verb::new("electors", "the electors and the throne"),
    Verb::new("task", "your secret task, and how far every house has come with each"),
    Verb::new("where PLACE", "an area or a fortress: who is there, and the ways out"),
];

pub(super) const SETTINGS: [&str; 9] =
    ["leave", "withdrawal", "battles", "rerolls", "ransom", "offers", "interception", "help", "shelter"];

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
