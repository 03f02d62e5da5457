//! The one table of routes, from which both the router and its description are made.

mod about;
mod content;
mod games;
mod live;
mod online;
mod play;
mod tools;

use axum::Router;
use axum::handler::Handler;
use axum::http::Method;
use axum::middleware::from_fn_with_state;
use axum::response::IntoResponse;
use axum::routing::{MethodFilter, MethodRouter, on};
use michaelmas_host::api::{Format, Reason};
use tower_http::CompressionLevel;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::compression::predicate::{NotForContentType, SizeAbove};
use tower_http::compression::{CompressionLayer, DefaultPredicate, Predicate};

use crate::app::Shared;
use crate::error::Problem;
use crate::http;
use crate::openapi::{Described, Operation};

pub(crate) struct Route {
    pub method: Method,
    pub path: &'static str,
    pub summary: &'static str,
    /// What it can answer with, if that is a file.
    pub formats: &'static [Format],
    pub describe: fn(&mut Operation<'_>),
    handler: MethodRouter<Shared>,
}

fn route<H, T: 'static, Inputs>(
    method: Method,
    path: &'static str,
    handler: H,
    summary: &'static str,
    formats: &'static [Format],
) -> Route
where
    H: Handler<T, Shared> + Described<Inputs>,
{
    let filter = MethodFilter::try_from(method.clone()).expect("the table has only common methods");
    Route { method, path, summary, formats, describe: H::describe, handler: on(filter, handler) }
}

macro_rules! routes {
    ($($method:ident $path:literal $handler:path, $summary:literal $(=> $($format:ident)|+)?;)*) => {
        vec![$(route(Method::$method, $path, $handler, $summary, &[$($(Format::$format),+)?])),*]
    };
}

pub(crate) fn table() -> Vec<Route> {
    routes! {
        GET "/api/health" about::health, "Whether the server answers and its database is sound";
        GET "/api/server" about::server, "The server's version and limits";
        GET "/api/openapi.json" about::openapi, "This description";
        GET "/api/catalogue" content::catalogue, "Scenarios, army lists and bots";
        POST "/api/previews" content::preview, "A scenario's sides, sizes and opening scene, with players' choices made";

        GET "/api/games" games::list, "List every game";
        POST "/api/games" games::create, "Start a game";
        POST "/api/games/import" games::import, "Take in a saved game, with every person at the host's screen";
        POST "/api/games/briefs" games::briefs, "List the games whose tokens one holds";
        POST "/api/games/{id}/take-up" games::take_up, "Get a host's token; for an online game, only with the key";
        DELETE "/api/games/{id}" games::delete, "Delete a game (host)";

        GET "/api/games/{id}" play::reply, "The game as this token may know it";
        POST "/api/games/{id}/orders" play::order, "Give an order; it is answered once it is stored";
        GET "/api/games/{id}/live" live::follow, "A reply now and after every change; `closed` ends it for good";
        GET "/api/games/{id}/log" play::log, "A stretch of the log";
        GET "/api/games/{id}/scene" play::scene, "The scene after so many events";
        POST "/api/games/{id}/query" play::query, "Ask the game a question: reach, odds, a route";
        GET "/api/games/{id}/hint" play::hint, "What the marshal would do, and why";
        GET "/api/games/{id}/review" play::review, "A finished game's chances, swings and costliest orders";
        GET "/api/games/{id}/ledger" play::ledger, "A campaign's account book";
        GET "/api/games/{id}/ledger.csv" play::ledger_csv, "The same, as CSV" => Csv;
        GET "/api/games/{id}/chronicle" play::chronicle, "A campaign's years that are over, as an annalist tells them";
        GET "/api/games/{id}/report" play::report, "The story of the game, as one HTML file" => Html;
        GET "/api/games/{id}/export" play::export, "The saved game; before the end, with no seed or others' secrets"
            => Json;

        POST "/api/games/{id}/join" online::join, "Give one's name, and randomness for the dice";
        GET "/api/games/{id}/talk" online::talk, "Read the table talk";
        POST "/api/games/{id}/talk" online::say, "Say something to the table, or to one side";
        PUT "/api/games/{id}/seats/{side}" online::hand_over, "Hand a seat to a bot or to another person (host)";
        POST "/api/games/{id}/seats/{side}/link" online::new_link, "Replace a seat's token (host)";
        POST "/api/games/{id}/watch-link" online::new_watch_link, "Replace the onlookers' token (host)";
        PUT "/api/games/{id}/clock" online::set_clock, "Set the time for a turn (host)";
        PUT "/api/games/{id}/pace" online::set_pace, "Play live, or by the day";

        GET "/api/content" content::list, "The ids of all scenarios, army lists, maps and rules";
        GET "/api/content/{kind}/{id}" content::export, "A file as TOML" => Toml;
        PUT "/api/content/{kind}/{id}" content::save, "Check a file and save it on the server";
        DELETE "/api/content/{kind}/{id}" content::delete, "Delete a saved file; games keep their own copy";
        POST "/api/content/{kind}/{id}/check" content::check, "Check a file without saving it";
        POST "/api/simulations" content::simulate, "Have bots play a scenario many times";

        POST "/api/rosters/read" tools::read_roster, "Read a roster from TOML or CSV";
        POST "/api/rosters/check" tools::check_roster, "Add up a roster";
        POST "/api/rosters/muster" tools::muster, "Pick a force of so many points";
        POST "/api/rosters/write" tools::write_roster, "A roster as TOML or CSV" => Toml | Csv;
        POST "/api/rules/read" tools::read_rules, "Read a file of the battle's rules, for the odds or the umpire";
        POST "/api/odds" tools::odds, "The odds of a strike, a shot, a charge or a fight";
        POST "/api/umpire" tools::umpire, "Settle a shot or a fight at a real table";
        POST "/api/pay" tools::pay, "What an army owes for a month";
        POST "/api/pay/year" tools::pay_year, "What an army costs from its muster until it disbands";
        GET "/api/docs" tools::docs, "The rulebooks and the pages of the manual";
        GET "/api/docs/{id}" tools::doc, "One of them, as Markdown";
    }
}

pub(crate) fn router(app: Shared) -> Router {
    let wrong_method = async || Problem::new(Reason::WrongMethod, "this route does not take that method");
    let worth_it = DefaultPredicate::new().and(SizeAbove::new(2048)).and(NotForContentType::const_new("font/"));
    let routes = table().into_iter().fold(Router::new(), |router, route| router.route(route.path, route.handler));
    routes
        .method_not_allowed_fallback(wrong_method)
        .fallback(http::page)
        .layer(CatchPanicLayer::custom(|_| Problem::internal("a request's handler panicked").into_response()))
        .layer(CompressionLayer::new().quality(CompressionLevel::Precise(3)).compress_when(worth_it))
        .layer(from_fn_with_state(app.clone(), http::guard))
        .with_state(app)
}
