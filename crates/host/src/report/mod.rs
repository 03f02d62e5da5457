//! The report of a game: one HTML file with a map for each turn and the story of the dice.

mod battle_map;
mod campaign_map;
mod chronicle;

use maud::{Markup, html};
use michaelmas_battle::state::event::BattleEvent;
use michaelmas_game::session::Session;
use michaelmas_game::wording::thousands;
use michaelmas_game::{Awaiting, Side, Told};

use crate::html;
use crate::playable::Playable;
use battle_map::Arrow;

/// A turn or a month, as far as it has been told.
#[derive(Default)]
struct Chapter {
    heading: String,
    story: Vec<Markup>,
    arrows: Vec<Arrow>,
}

impl Chapter {
    /// The chapter's HTML, leaving it empty for the next.
    fn close(&mut self, map: Option<Markup>) -> Markup {
        let Chapter { heading, story, .. } = std::mem::take(self);
        html! {
            section {
                @if !heading.is_empty() { h3 { (heading) } }
                @if let Some(map) = map { (map) }
                .story { @for part in story { (part) "\n" } }
            }
        }
    }

    fn close_turn(&mut self, board: &impl Playable) -> Markup {
        self.close(board.picture(None).battle.map(|scene| battle_map::draw(&scene, &self.arrows)))
    }
}

/// Until the game is over it tells only what an onlooker may know.
pub(crate) fn report<G: Playable>(session: &Session<G>) -> String {
    let (atlas, log) = (G::atlas(session.setup()), session.log());
    let is_over = session.game().awaiting() == Awaiting::Over;
    let realm = |board: &G| Some(campaign_map::draw(&board.picture(None).campaign?, atlas.as_ref()?, None));
    let (mut months, mut month, mut turn) = (Vec::new(), Chapter::default(), Chapter::default());
    for (number, entry, Told { text, rule, .. }) in log.read(0..usize::MAX) {
        let event = G::in_battle(&entry.event);
        if G::begins_month(&entry.event) {
            months.push(month.close(realm(&log.board_after(number)).filter(|_| !month.story.is_empty())));
            month.heading = text;
        } else if let Some(BattleEvent::TurnBegan { .. }) = event {
            month.story.push(turn.close_turn(&log.board_after(number)));
            turn.heading = text;
        } else if !text.is_empty() && (is_over || entry.audience.includes(None)) {
            let chapter = if event.is_some() { &mut turn } else { &mut month };
            chapter.story.push(html! {
                p class=(event.map_or("plain", weight)) { (text) @if let Some(rule) = rule { " " small { (rule) } } }
            });
            chapter.arrows.extend(event.and_then(Arrow::of));
        }
        if let Some(BattleEvent::BattleEnded { .. }) = event {
            month.story.push(turn.close_turn(&log.board_after(number)));
        }
    }
    if !turn.heading.is_empty() || !turn.story.is_empty() {
        month.story.push(turn.close_turn(log.last_board()));
    }
    months.push(month.close(realm(log.last_board())));
    let body = html! {
        (opening(session))
        @if let Some(atlas) = &atlas {
            (campaign_map::shared_drawing(atlas))
            (chronicle::reign(session, atlas))
        }
        @for month in months { (month) }
    };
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

fn opening<G: Playable>(session: &Session<G>) -> Markup {
    let result = session.game().outcome().map_or("The game is not yet over.".to_owned(), |outcome| outcome.text);
    let luck = session.luck();
    let row = |side: Side| {
        let (luck, seat) = (luck[side.index()], &session.head().seats[side.index()]);
        let player = if seat == crate::HUMAN { "a person".to_owned() } else { format!("the {seat} (a bot)") };
        let (name, expected) = (session.sides()[side.index()].name.clone(), thousands(luck.expected.round() as i64));
        vec![name, player, thousands(luck.dice), thousands(luck.total), expected, luck.fortune.to_string()]
    };
    let headings = ["Side", "Played by", "Dice", "Scored", "Expected", "Luck"].map(str::to_owned).to_vec();
    let rows: Vec<_> = [headings].into_iter().chain(Side::all(luck.len()).map(row)).collect();
    html! { h1 { (session.head().title) } p.lead { (result) } (html::table(&rows)) }
}

/// SVG's list of points.
fn points(corners: impl IntoIterator<Item = (f64, f64)>, decimals: usize) -> String {
    corners.into_iter().map(|(x, y)| format!("{x:.decimals$},{y:.decimals$}")).collect::<Vec<_>>().join(" ")
}
