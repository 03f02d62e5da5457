//! Users' own scenarios, army lists, maps and rules, and trying a scenario out.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use axum::extract::State;
use michaelmas_game::content::{Kind, LARGEST_FILE, Source};
use michaelmas_host::api::{
    Catalogue, CheckedContent, ContentList, DONE, Done, NewSimulation, PreviewWanted, ScenarioPreview,
};
use michaelmas_host::sim::SimReport;
use michaelmas_host::tools;

use crate::app::Shared;
use crate::error::{Problem, Result};
use crate::http::{Attachment, Body, Json, Operator, Segments, Upload};

type FilePath = Segments<(Kind, String)>;

pub(super) async fn catalogue(State(app): State<Shared>) -> Result<Json<Arc<Catalogue>>> {
    app.blocking(|app| Ok(Json(app.library.shelf().catalogue()))).await
}

pub(super) async fn preview(
    State(app): State<Shared>,
    Body(wanted): Body<PreviewWanted>,
) -> Result<Json<ScenarioPreview>> {
    let shelf = app.library.shelf();
    app.lanes.reckoning.ask(&app, move || Ok(Json(shelf.preview(wanted)?))).await
}

pub(super) async fn list(State(app): State<Shared>) -> Result<Json<ContentList>> {
    app.blocking(|app| Ok(Json(app.library.shelf().list()))).await
}

pub(super) async fn export(State(app): State<Shared>, Segments((kind, id)): FilePath) -> Result<Attachment> {
    Ok(Attachment(app.library.shelf().export(kind, &id)?))
}

async fn checked(app: &Shared, kind: Kind, name: String, bytes: Vec<u8>) -> Result<(Source, CheckedContent)> {
    let shelf = app.library.shelf();
    app.lanes.reckoning.ask(app, move || Ok(shelf.check(kind, &name, &bytes)?)).await
}

pub(super) async fn check(
    State(app): State<Shared>,
    _: Operator,
    Segments((kind, name)): FilePath,
    Upload(bytes): Upload<LARGEST_FILE>,
) -> Result<Json<CheckedContent>> {
    Ok(Json(checked(&app, kind, name, bytes).await?.1))
}

pub(super) async fn save(
    State(app): State<Shared>,
    _: Operator,
    Segments((kind, name)): FilePath,
    Upload(bytes): Upload<LARGEST_FILE>,
) -> Result<Json<CheckedContent>> {
    let (source, checked) = checked(&app, kind, name.clone(), bytes).await?;
    app.blocking(move |app| app.library.put(&app.store, kind, &name, Some(source))).await?;
    Ok(Json(checked))
}

pub(super) async fn delete(
    State(app): State<Shared>,
    _: Operator,
    Segments((kind, name)): FilePath,
) -> Result<Json<Done>> {
    app.blocking(move |app| app.library.put(&app.store, kind, &name, None).map(|()| Json(DONE))).await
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
    let (stop, shelf) = (Arc::new(AtomicBool::new(false)), app.library.shelf());
    let _stopper = StopOnDrop(stop.clone());
    let run = move || {
        let started = Instant::now();
        let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().map_err(Problem::internal)?;
        Ok(one_thread.install(|| tools::simulate(&shelf, new, &stop, &|| started.elapsed()))?)
    };
    app.lanes.simulating.ask(&app, run).await.map(Json)
}
