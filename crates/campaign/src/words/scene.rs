//! The sentences that a scene carries beside its figures.

use michaelmas_game::wording::{counted, listed, sentence, thousands};

use super::forecast::to_end_of;
use crate::rules::election;
use crate::{Alliance, Army, Board, FortressId, Month, PersonId, SceneChurch, Sex, Throne, Vocation, Whereabouts};
use crate::{ChurchStage, PersonKind, PrestigeKind, rolls};

/// C27, C29: why an income is less than in other years.
pub(crate) const HALVED: &str = "halved by plunder";
pub(crate) const LAST_YEAR: &str = "its men leave before the muster";

/// "besieging Erfurt"
pub(crate) fn place(board: &Board, army: &Army) -> String {
    let map = board.map();
    match (army.abroad, army.siege) {
        (Some(exit), _) => format!("abroad: {}", map[exit].name),
        (_, Some(siege)) => format!("besieging {}", map[siege.fortress].name),
        _ if army.wintering && board.date.month != Month::April => format!("wintering in {}", map[army.area].name),
        _ if army.reserve => format!("in reserve in {}", map[army.area].name),
        _ => match (army.shelter, army.objective) {
            (Some(fortress), _) => format!("sheltering in {}", map[fortress].name),
            (_, Some(to)) => format!("in {}, on its way {}", map[army.area].name, super::war::objective(board, to)),
            (None, None) => format!("in {}", map[army.area].name),
        },
    }
}

pub(crate) fn army(board: &Board, army: &Army) -> String {
    let party =
        |sex: Sex| listed(board.party(army.id).filter(|&it| board[it].sex == sex).map(|it| board.person_name(it)));
    let brides = Some(party(Sex::Princess)).filter(|names| !names.is_empty()).map(|names| format!(", with {names}"));
    format!(
        "{}, under {}{}. Rate {} marks; siege strength {}.",
        sentence(army.troops.to_string()),
        party(Sex::Prince),
        brides.unwrap_or_default(),
        army.troops.rate(),
        thousands(rolls::siege_strength(board.rules(), army.troops))
    )
}

pub(crate) fn siege(board: &Board, army: &Army, fortress: FortressId) -> String {
    let (steps, walls) = (board.steps(army.house(), fortress), counted(board.defences(fortress).walls, "step"));
    let terms = army.siege.and_then(|siege| siege.terms);
    let terms = terms.map_or(String::new(), |month| format!(" It yields in {month} unless it is relieved."));
    format!("Besieged by {}: {steps} of {walls} gained.{terms}", board.army_name(army.id))
}

pub(crate) fn ally(board: &Board, alliance: &Alliance) -> String {
    let term = alliance.until.map_or("for good".into(), |year| to_end_of(board, year));
    sentence(format!("{}, {term}", board.brings(alliance).told()))
}

pub(crate) fn next_vote(board: &Board) -> Option<String> {
    let votes = counted(election::majority(board) as u32, "vote");
    election::next(board)
        .map(|date| format!("The next vote is in {}; it takes {votes} to elect.", board.date_name(date)))
}

pub(crate) fn kind(kind: PersonKind) -> &'static str {
    match kind {
        PersonKind::Prince => "prince",
        PersonKind::Princess => "princess",
        PersonKind::SonInLaw => "son-in-law",
        PersonKind::Cousin => "cousin",
    }
}

pub(crate) fn prestige(kind: PrestigeKind) -> &'static str {
    match kind {
        PrestigeKind::Fortresses => "fortresses",
        PrestigeKind::Allies => "allies",
        PrestigeKind::Posts => "posts",
        PrestigeKind::Battles => "battles",
        PrestigeKind::Crown => "the crown",
        PrestigeKind::Money => "money",
        PrestigeKind::BrokenFaith => "broken faith",
    }
}

pub(crate) fn status(board: &Board, id: PersonId, church: Option<&SceneChurch>) -> String {
    let person = board[id];
    let place = match (person.whereabouts, person.vocation) {
        (Whereabouts::Dead, _) => return "dead".into(),
        (Whereabouts::Army(army), _) => format!("with {}", board.army_name(army)),
        (Whereabouts::Captive(captor), _) => format!("a captive of {}", board.house_name(captor)),
        (_, Vocation::Student(until)) => {
            let is_novice = church.is_some_and(|church| church.stage == ChurchStage::Monastery);
            format!(
                "at the {}, trained in {}",
                if is_novice { "monastery" } else { "university" },
                board.date_name(until)
            )
        }
        (_, Vocation::Trained) => "a cleric without a post".into(),
        (Whereabouts::Home, _) => "at home".into(),
    };
    let year = person.commands_from;
    let notes = [
        (board.throne == Throne::King(id)).then(|| "king".to_owned()),
        (board.throne == Throne::Elect(id)).then(|| "king-elect".to_owned()),
        Some(place),
        person.married.then(|| "married".to_owned()),
        match person.vocation {
            Vocation::Post(card) => Some(format!("allied to {}", board.setup[card].ally)),
            Vocation::Lay | Vocation::Student(_) | Vocation::Trained => None,
        },
        (year > board.date.year && year <= board.setup.years)
            .then(|| format!("may command from {}", board.year_start(year))),
    ];
    notes.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
