//! The report of a game: one HTML file with a map for each turn and the story of the dice.

mod battle_map;
mod campaign_map;

use michaelmas_battle::state::event::BattleEvent;
use michaelmas_game::session::Session;
use michaelmas_game::wording::{markup, thousands};
use michaelmas_game::{Awaiting, Side};

use crate::html;
use crate::playable::Playable;
use battle_map::Arrow;

/// A turn or a month, as far as it has been told.
#[derive(Default)]
struct Chapter {
    heading: String,
    story: String,
    arrows: Vec<Arrow>,
}

impl Chapter {
    /// The chapter's HTML, leaving it empty for the next.
    fn close(&mut self, map: &str) -> String {
        let Chapter { heading, story, .. } = std::mem::take(self);
        let heading = if heading.is_empty() { heading } else { format!("<h3>{heading}</h3>") };
        format!("<section>{heading}{map}<div class=story>{story}</div></section>")
    }
}

/// Until the game is over it tells only what an onlooker may know.
pub(crate) fn report<G: Playable>(session: &Session<G>) -> String {
    let (atlas, is_over) = (G::atlas(session.setup()), session.game().awaiting() == Awaiting::Over);
    let mut body = opening(session) + &atlas.as_ref().map_or(String::new(), campaign_map::shared_drawing);
    let table =
        |board: &G, turn: &Chapter| board.picture(None).battle.map(|scene| battle_map::draw(&scene, &turn.arrows));
    let realm = |board: &G| Some(campaign_map::draw(&board.picture(None).campaign?, atlas.as_ref()?));
    let (mut board, mut month, mut turn) = (session.board_after(0), Chapter::default(), Chapter::default());
    for entry in session.log() {
        let (event, text) = (G::in_battle(&entry.event), markup(&entry.told.text));
        if G::begins_month(&entry.event) {
            body += &month.close(&realm(&board).filter(|_| !month.story.is_empty()).unwrap_or_default());
            month.heading = text;
        } else if let Some(BattleEvent::TurnBegan { .. }) = event {
            month.story += &turn.close(&table(&board, &turn).unwrap_or_default());
            turn.heading = text;
        } else if !text.is_empty() && (is_over || entry.audience.includes(None)) {
            let rule = entry.told.rule.map_or(String::new(), |rule| format!(" <small>{rule}</small>"));
            let chapter = if event.is_some() { &mut turn } else { &mut month };
            chapter.story += &format!("<p class={}>{text}{rule}</p>\n", event.map_or("plain", weight));
            chapter.arrows.extend(event.and_then(Arrow::of));
        }
        if let Some(BattleEvent::BattleEnded { .. }) = event {
            month.story += &turn.close(&table(&board, &turn).unwrap_or_default());
        }
        board.apply(&entry.event);
    }
    if !turn.heading.is_empty() || !turn.story.is_empty() {
        month.story += &turn.close(&table(&board, &turn).unwrap_or_default());
    }
    body += &month.close(&realm(&board).unwrap_or_default());
    html::document(&session.head().title, &body)
}

/// How much an event stands out in the story.
fn weight(event: &BattleEvent) -> &'static str {
    use BattleEvent::*;
    match event {
        Charged { .. } | FightDecided { .. } | Fled { .. } | UnitLeft { .. } | LeaderLeft { .. } => "great",
        Torched { burnt: true, .. } | BattleEnded { .. } => "great",
        DisciplineRolled { .. } | Moved { .. } | StoodStill { .. } | LeaderMoved { .. } | Placed { .. } => "slight",
        _ => "plain",
    }
}

fn opening<G: Playable>(session: &Session<G>) -> String {
    let result = session.game().outcome().map_or("The game is not yet over.".to_owned(), |outcome| outcome.text);
    let luck = session.luck();
    let row = |side: Side| {
        let (luck, seat) = (luck[side.index()], &session.head().seats[side.index()]);
        let player = if seat == crate::HUMAN { "a person".to_owned() } else { format!("the {seat} (a bot)") };
        let verdict = match luck.deviations {
            ..-2.0 => "wretched",
            -2.0..-1.0 => "poor",
            -1.0..=1.0 => "fair",
            1.0..=2.0 => "good",
            _ => "blessed",
        };
        let (name, expected) = (session.sides()[side.index()].name.clone(), thousands(luck.expected.round() as i64));
        vec![name, player, thousands(luck.dice), thousands(luck.total), expected, verdict.to_owned()]
    };
    let headings = ["Side", "Played by", "Dice", "Scored", "Expected", "Luck"].map(str::to_owned).to_vec();
    let rows: Vec<_> = [headings].into_iter().chain(Side::all(luck.len()).map(row)).collect();
    format!("<h1>{}</h1><p class=lead>{}</p>{}", markup(&session.head().title), markup(&result), html::table(&rows))
}

/// SVG's list of points.
fn points(corners: impl IntoIterator<Item = (f64, f64)>, decimals: usize) -> String {
    corners.into_iter().map(|(x, y)| format!("{x:.decimals$},{y:.decimals$}")).collect::<Vec<_>>().join(" ")
}
