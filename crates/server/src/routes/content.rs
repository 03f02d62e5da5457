//! Users' own scenarios, army lists, maps and rules, and trying a scenario out.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use axum::extract::State;
use michaelmas_dice::Seed;
use michaelmas_game::content::{Choices, Kind, LARGEST_FILE, Shelf, Source};
use michaelmas_game::near;
use michaelmas_game::wording::thousands;
use michaelmas_host::Scenario;
use michaelmas_host::check::{self, Checked, FileKind};
use michaelmas_host::sim::{Batch, SimReport, Watch};

use crate::api::*;
use crate::app::Shared;
use crate::bots::QUICK_BOTS;
use crate::error::{Problem, Result};
use crate::http::{Body, Download, Json, Operator, Segments, Upload};
use crate::shelf::{ServerShelf, checked_id};

const MOST_SIMULATED: u32 = 10_000;
const LONGEST_SIMULATION: Duration = Duration::from_secs(30);

type FilePath = Segments<(Kind, String)>;

pub(super) async fn catalogue(State(app): State<Shared>) -> Result<Json<Arc<Catalogue>>> {
    app.blocking(|app| Ok(Json(app.library.shelf().catalogue()))).await
}

pub(super) async fn list(State(app): State<Shared>) -> Result<Json<ContentList>> {
    let list = |app: &Shared| {
        let (shelf, mut items) = (app.library.shelf(), Vec::new());
        for kind in Kind::ALL {
            let built_in = shelf.ids(kind).into_iter().filter(|id| !shelf.is_own(kind, id));
            items.extend(built_in.map(|id| ContentItem { kind, id, own: false, fault: None }));
        }
        items.extend_from_slice(&shelf.catalogue().own);
        Ok(Json(ContentList { items }))
    };
    app.blocking(list).await
}

pub(super) async fn export(State(app): State<Shared>, Segments((kind, id)): FilePath) -> Result<Download> {
    let source = app.library.shelf().fetch(kind, &id, None).map_err(Problem::not_found)?;
    Ok(Download::new(&source.name, "toml", source.text.as_bytes()))
}

fn read(shelf: &ServerShelf, kind: Kind, source: &Source) -> Result<CheckedContent> {
    let text = source.text.to_string();
    if kind == Kind::Scenario {
        let scenario = Scenario::read(source, shelf, &Choices::default())?;
        let view = Some(scenario.start(&[], Seed::from_number(0), false)?.reply(None, usize::MAX).view);
        return Ok(CheckedContent { text, description: scenario.describe(), summary: Some(scenario.summary), view });
    }
    match (kind, check::check(source, shelf)?) {
        (Kind::Army, Checked { kind: FileKind::Army, description, .. })
        | (Kind::Map, Checked { kind: FileKind::Map, description, .. })
        | (Kind::Rules, Checked { kind: FileKind::BattleRules | FileKind::CampaignRules, description, .. }) => {
            Ok(CheckedContent { text, description, summary: None, view: None })
        }
        _ => Err(source.fault_in_file(format!("this is another kind of file, and no {}", kind.noun())).into()),
    }
}

async fn checked(app: &Shared, kind: Kind, name: &str, bytes: Vec<u8>) -> Result<(Source, CheckedContent)> {
    let (id, shelf) = (checked_id(name)?, app.library.shelf());
    let check = move || {
        let source = Source::decode(&id, &bytes)?;
        read(&shelf, kind, &source).map(|checked| (source, checked))
    };
    app.lanes.reckoning.ask(app, check).await
}

pub(super) async fn check(
    State(app): State<Shared>,
    _: Operator,
    Segments((kind, name)): FilePath,
    Upload(bytes): Upload<LARGEST_FILE>,
) -> Result<Json<CheckedContent>> {
    Ok(Json(checked(&app, kind, &name, bytes).await?.1))
}

pub(super) async fn save(
    State(app): State<Shared>,
    _: Operator,
    Segments((kind, name)): FilePath,
    Upload(bytes): Upload<LARGEST_FILE>,
) -> Result<Json<CheckedContent>> {
    let (source, checked) = checked(&app, kind, &name, bytes).await?;
    app.blocking(move |app| app.library.put(&app.store, kind, &checked_id(&name)?, Some(source))).await?;
    Ok(Json(checked))
}

pub(super) async fn delete(
    State(app): State<Shared>,
    _: Operator,
    Segments((kind, name)): FilePath,
) -> Result<Json<Done>> {
    app.blocking(move |app| app.library.put(&app.store, kind, &checked_id(&name)?, None).map(|()| Json(DONE))).await
}

/// Stops a simulation whose client has gone.
struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

pub(super) async fn simulate(
    State(app): State<Shared>,
    _: Operator,
    Body(new): Body<NewSimulation, LARGEST_FILE>,
) -> Result<Json<SimReport>> {
    if !(1..=MOST_SIMULATED).contains(&new.games) {
        return Err(Problem::refused(format!("a simulation has from 1 to {} games", thousands(MOST_SIMULATED))));
    } else if !new.seats.iter().all(|seat| QUICK_BOTS.contains(&&*near::id_of(seat))) {
        return Err(Problem::refused("here the seats are captain or random; for others use `michaelmas sim`"));
    }
    let (stop, shelf) = (Arc::new(AtomicBool::new(false)), app.library.shelf());
    let _stopper = StopOnDrop(stop.clone());
    app.lanes.simulating.ask(&app, move || run_batch(&shelf, new, &stop)).await.map(Json)
}

fn run_batch(shelf: &ServerShelf, new: NewSimulation, stop: &AtomicBool) -> Result<SimReport> {
    let rosters = shelf.rosters(&new.rosters)?;
    let choices = Choices { options: new.options, armies: new.armies, points: new.points, rosters };
    let scenario = match (new.scenario, new.text) {
        (Some(id), None) => Scenario::load(&id, shelf, &choices)?,
        (None, Some(text)) => Scenario::read(&Source::decode("scenario", text.as_bytes())?, shelf, &choices)?,
        _ => return Err(Problem::malformed("give either a scenario's id or its text")),
    };
    let batch = Batch { games: new.games.into(), seed: new.seed.into(), seats: new.seats, ..Batch::default() };
    let started = Instant::now();
    let progress = || _ = stop.fetch_or(started.elapsed() > LONGEST_SIMULATION, Relaxed);
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().map_err(Problem::internal)?;
    Ok(one_thread.install(|| batch.run(&scenario, Watch { stop, progress: &progress, each: &mut |_| Ok(()) }))?)
}
