//! What the terminal tells a player about what can be typed.

use michaelmas_game::session::COMMON_VERBS;
use michaelmas_game::wording::{counted, sentence, thousands};
use michaelmas_game::{AwaitedKind, Refusal, Verb, near};
use michaelmas_host::{AnyGame, Ending, Reply};

use crate::output::{columns, row};

const TERMINAL_VERBS: [Verb; 8] = [
    Verb::new("board", "Draw the table or the map"),
    Verb::new("legal", "List the orders that would be accepted now"),
    Verb::new("hint", "Ask what the marshal would do"),
    Verb::new("log [LENGTH]", "Show the end of the log again"),
    Verb::new("as SIDE ORDER", "Give a free order for another person at this screen"),
    Verb::new("save [FILE]", "Keep the game in a file from now on"),
    Verb::new("help [WORD]", "Show this, or one order"),
    Verb::new("quit", "Leave; the game is kept"),
];

/// As wide as a line of choices may be.
const WIDTH: usize = 100;

fn groups(table: &dyn AnyGame) -> [(&'static str, Vec<Verb>); 3] {
    [
        ("Orders", [table.verbs(), &COMMON_VERBS].concat()),
        ("Questions", table.questions()),
        ("At any time", TERMINAL_VERBS.to_vec()),
    ]
}

pub(super) fn first_words(table: &dyn AnyGame) -> Vec<&'static str> {
    groups(table).iter().flat_map(|(_, verbs)| verbs).map(Verb::word).collect()
}

pub(super) fn completions(table: &dyn AnyGame) -> Vec<String> {
    let others = table.questions().into_iter().chain(TERMINAL_VERBS).chain(COMMON_VERBS).map(|it| it.word().to_owned());
    table.reply(table.at_keyboard(), usize::MAX).legal.into_iter().chain(others).collect()
}

pub(super) fn help(table: &dyn AnyGame, word: Option<&str>) -> Result<String, Refusal> {
    let Some(word) = word else {
        let group = |(heading, verbs): (&str, Vec<Verb>)| format!("{heading}\n{}", listing(verbs.iter()));
        return Ok(groups(table).map(group).join("\n\n"));
    };
    let known = first_words(table);
    let word = known[near::find("order", word, known.iter().copied()).map_err(Refusal::new)?];
    Ok(listing(groups(table).iter().flat_map(|(_, verbs)| verbs).filter(|verb| verb.word() == word)))
}

/// A long usage gets a line of its own, so that it does not push every other row to the right.
fn listing<'a>(verbs: impl Iterator<Item = &'a Verb>) -> String {
    let line = |Verb { usage, help }: &Verb| {
        let gap = if usage.len() < 29 { String::new() } else { format!("\n{:32}", "") };
        format!("  {usage:<30}{gap}{}", sentence(help))
    };
    verbs.map(line).collect::<Vec<_>>().join("\n")
}

/// The legal orders, a line for each verb and as many as fit on it.
pub(super) fn choices(reply: &Reply) -> String {
    if let Some(count) =
        reply.awaiting.as_ref().filter(|awaited| awaited.kind == AwaitedKind::Roll).and_then(|roll| roll.count)
    {
        return format!("  Type roll and {}.", counted(count, "score"));
    }
    let mut groups: Vec<Vec<&str>> = Vec::new();
    for order in &reply.legal {
        match groups.iter_mut().find(|group| group[0].split(' ').next() == order.split(' ').next()) {
            Some(group) => group.push(order),
            None => groups.push(vec![order]),
        }
    }
    if reply.legal.iter().map(|order| order.len() + 3).sum::<usize>() <= WIDTH {
        groups = vec![reply.legal.iter().map(String::as_str).collect()];
    }
    groups.iter().map(|group| sample(group)).collect::<Vec<_>>().join("\n")
}

/// As many orders as fit on a line. Where that is only one, the first, the middle and the last each get a line.
fn sample(orders: &[&str]) -> String {
    let mut width = 0;
    let fits = |order: &&&str| {
        width += order.len() + 3;
        width <= WIDTH - 10
    };
    let (shown, between) = match orders.iter().take_while(fits).count() {
        ..2 if orders.len() > 2 => (vec![orders[0], orders[orders.len() / 2], orders[orders.len() - 1]], "\n  "),
        ..2 => (orders.to_vec(), "\n  "),
        fitting => (orders[..fitting].to_vec(), " | "),
    };
    let more =
        if shown.len() < orders.len() { format!(" | {} more", orders.len() - shown.len()) } else { String::new() };
    format!("  {}{more}", shown.join(between))
}

pub(super) fn luck(reply: &Reply, ending: &Ending) -> String {
    let rows = reply.seats.iter().zip(&ending.luck).map(|(seat, luck)| {
        let expected = thousands(luck.expected.round() as i64);
        row![
            seat.name,
            thousands(luck.dice),
            thousands(luck.total),
            expected,
            format!("{:.1}", luck.deviations),
            luck.fortune
        ]
    });
    let heading = row!["Luck", "Dice", "Scored", "Expected", "Deviations", ""];
    format!("\n{}", columns(&[heading].into_iter().chain(rows).collect::<Vec<_>>()))
}
