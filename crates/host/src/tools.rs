//! What needs no game and keeps nothing: the calculators, rosters, simulations and the manual.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use michaelmas_battle::content::{ArmyList, Roster, RosterDraft};
use michaelmas_battle::odds::{self, OddsAnswer, OddsRequest};
use michaelmas_battle::state::numbers::Rules;
use michaelmas_battle::umpire::{self, UmpireReply, UmpireRequest, UmpireSide};
use michaelmas_campaign::{Month, Season, pay};
use michaelmas_game::content::{Choices, Kind, Shelf, Source};
use michaelmas_game::wording::thousands;
use michaelmas_game::{Refusal, near};

use crate::api::{
    CheckedRoster, Doc, DocList, DocTitle, Download, ErrorReply, FileName, Format, NewSimulation, PayAnswer, PayMonth,
    PayRequest, PayYear, PayYearRequest, Reason, Result, RosterFormat, RosterToWrite, RosterWanted,
};
use crate::open_game::QUICK_BOTS;
use crate::sim::{Batch, SimReport, Watch};
use crate::{Scenario, StoredShelf};

const MOST_SIMULATED: u32 = 10_000;
const LONGEST_SIMULATION: Duration = Duration::from_secs(30);
const LONGEST_FILE_NAME: usize = 255;

pub fn odds(request: &OddsRequest) -> Result<OddsAnswer> {
    Ok(odds::ask(request, &Rules::default())?)
}

pub fn umpire(request: &UmpireRequest) -> Result<UmpireReply> {
    Ok(umpire::umpire(request, &Rules::default())?)
}

pub fn pay(army: &PayRequest) -> Result<PayAnswer> {
    if army.month.season() == Season::Winter {
        let reason = format!("{} is in winter; armies are paid from April to November", army.month);
        return Err(Refusal::by_rule("C11", reason).into());
    }
    let dues = pay::dues(pay::rate(army.knights, army.mercenaries), army.month, army.success, army.disband);
    Ok(PayAnswer { pay: dues.pay, fee: dues.fee, total: dues.total() })
}

pub fn pay_year(army: &PayYearRequest) -> Result<PayYear> {
    if !(Month::May..=Month::November).contains(&army.disbands_in) {
        let reason =
            format!("an army that is raised in April disbands from May to November, not in {}", army.disbands_in);
        return Err(Refusal::by_rule("C5", reason).into());
    }
    let answer = |pay, fee| PayAnswer { pay, fee, total: pay + fee };
    let months = pay::year(pay::rate(army.knights, army.mercenaries), army.disbands_in, &army.successes);
    let months: Vec<_> = months
        .map(|(month, dues)| PayMonth { month, season: month.season(), dues: answer(dues.pay, dues.fee) })
        .collect();
    let whole = answer(months.iter().map(|it| it.dues.pay).sum(), months.iter().map(|it| it.dues.fee).sum());
    Ok(PayYear { months, whole })
}

fn added_up(roster: &Roster, notes: Vec<String>) -> CheckedRoster {
    CheckedRoster { draft: roster.draft(), sheet: roster.sheet(), umpire: UmpireSide::of(roster), notes }
}

fn decoded(FileName { name }: FileName, usual: &str, bytes: &[u8]) -> Result<Source> {
    Ok(Source::decode(name.as_deref().filter(|name| name.len() <= LONGEST_FILE_NAME).unwrap_or(usual), bytes)?)
}

pub fn read_rules(name: FileName, bytes: &[u8]) -> Result<Rules> {
    Ok(Rules::read(&decoded(name, "rules", bytes)?)?)
}

pub fn read_roster(shelf: &StoredShelf, name: FileName, bytes: &[u8]) -> Result<CheckedRoster> {
    let (roster, notes) = Roster::read_with_notes(&decoded(name, "roster", bytes)?, shelf)?;
    Ok(added_up(&roster, notes))
}

pub fn check_roster(shelf: &StoredShelf, draft: &RosterDraft) -> Result<CheckedRoster> {
    Ok(added_up(&Roster::from_draft(draft, shelf)?, Vec::new()))
}

pub fn muster(shelf: &StoredShelf, wanted: &RosterWanted) -> Result<CheckedRoster> {
    let list = ArmyList::read(&shelf.fetch(Kind::Army, &wanted.army, None).map_err(ErrorReply::refused)?)?;
    Ok(added_up(&Roster::muster(list.into(), wanted.points).map_err(ErrorReply::refused)?, Vec::new()))
}

pub fn write_roster(shelf: &StoredShelf, wanted: &RosterToWrite) -> Result<Download> {
    let roster = Roster::from_draft(&wanted.roster, shelf)?;
    let title = format!("{} roster", roster.list.name);
    Ok(match wanted.format {
        RosterFormat::Csv => Download::new(&title, Format::Csv, roster.to_csv()),
        RosterFormat::Toml => Download::new(&title, Format::Toml, roster.to_toml()),
    })
}

/// Plays until `stop` is set or the time is up. `elapsed` tells how long it has taken.
pub fn simulate(
    shelf: &StoredShelf,
    new: NewSimulation,
    stop: &AtomicBool,
    elapsed: &(dyn Fn() -> Duration + Sync),
) -> Result<SimReport> {
    if !(1..=MOST_SIMULATED).contains(&new.games) {
        return Err(ErrorReply::refused(format!("a simulation has from 1 to {} games", thousands(MOST_SIMULATED))));
    } else if !new.seats.iter().all(|seat| QUICK_BOTS.contains(&&*near::id_of(seat))) {
        return Err(ErrorReply::refused("here the seats are captain or random; for others use `michaelmas sim`"));
    }
    let rosters = shelf.rosters(&new.rosters)?;
    let choices = Choices { options: new.options, armies: new.armies, points: new.points, rosters };
    let scenario = match (new.scenario, new.text) {
        (Some(id), None) => Scenario::load(&id, shelf, &choices)?,
        (None, Some(text)) => Scenario::read(&Source::decode("scenario", text.as_bytes())?, shelf, &choices)?,
        _ => return Err(ErrorReply::new(Reason::Malformed, "give either a scenario's id or its text")),
    };
    let batch = Batch { games: new.games.into(), seed: new.seed.into(), seats: new.seats, ..Batch::default() };
    let progress = &|| _ = stop.fetch_or(elapsed() > LONGEST_SIMULATION, Relaxed);
    Ok(batch.run_timed(&scenario, Watch { stop, progress, each: &mut |_| Ok(()) }, elapsed)?)
}

/// The rulebooks and the pages of the manual.
pub struct Manual(Vec<Doc>);

impl Manual {
    /// From each page's id and Markdown.
    pub fn new(pages: impl Iterator<Item = (String, String)>) -> Manual {
        let titled = |(id, markdown): (String, String)| {
            let title = markdown.lines().find_map(|line| line.strip_prefix("# ")).unwrap_or(&id).to_owned();
            Doc { id, title, markdown }
        };
        Manual(pages.map(titled).collect())
    }

    pub fn titles(self) -> DocList {
        DocList { docs: self.0.into_iter().map(|Doc { id, title, .. }| DocTitle { id, title }).collect() }
    }

    pub fn page(mut self, id: &str) -> Result<Doc> {
        let place = near::find("page of the manual", id, self.0.iter().map(|doc| doc.id.as_str()));
        Ok(self.0.swap_remove(place.map_err(ErrorReply::not_found)?))
    }
}
