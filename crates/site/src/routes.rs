//! The server's routes, but for those of play by link.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use michaelmas_game::content::Kind;
use michaelmas_host::api::{DONE, ErrorReply, GameList, Hint, IssuedToken, KeptGames, Result, SeatChange, WhoseEyes};
use michaelmas_host::open_game::{Role, Unopened, Visit};
use michaelmas_host::store::Write;
use michaelmas_host::tools::{self, Manual};
use michaelmas_host::{HUMAN, Platform};

use crate::Engine;
use crate::browser::{clock, new_game_id};
use crate::request::{Answer, Request};

fn no_route() -> ErrorReply {
    ErrorReply::not_found("the site has no such route")
}

fn no_links() -> ErrorReply {
    ErrorReply::refused("play by link needs a server, and this game is kept in your browser")
}

impl Engine {
    pub(crate) fn route(&mut self, request: &Request<'_>, path: &[&str]) -> Result<Answer> {
        let (shelf, bytes) = (&self.shelf, request.bytes);
        let manual = || Manual::new(self.manual.iter().cloned());
        match (request.method, path) {
            (_, ["games", rest @ ..]) => self.games(request, rest),
            ("GET", ["catalogue"]) => Ok(Answer::of(shelf.catalogue())),
            ("POST", ["previews"]) => shelf.preview(request.body()?).map(Answer::of),
            ("GET", ["content"]) => Ok(Answer::of(shelf.list())),
            (_, ["content", kind, name, rest @ ..]) => {
                let unknown = |fault| ErrorReply::malformed("the path cannot be read", fault);
                self.content(request, serde_json::from_value((*kind).into()).map_err(unknown)?, name, rest)
            }
            ("POST", ["simulations"]) => {
                let began = clock();
                let elapsed = || Duration::from_millis((clock() - began) as u64);
                tools::simulate(shelf, request.body()?, &AtomicBool::new(false), &elapsed).map(Answer::of)
            }
            ("POST", ["rosters", "read"]) => tools::read_roster(shelf, request.params()?, bytes).map(Answer::of),
            ("POST", ["rosters", "check"]) => tools::check_roster(shelf, &request.body()?).map(Answer::of),
            ("POST", ["rosters", "muster"]) => tools::muster(shelf, &request.body()?).map(Answer::of),
            ("POST", ["rosters", "write"]) => tools::write_roster(shelf, &request.body()?).map(Answer::from),
            ("POST", ["rules", "read"]) => tools::read_rules(request.params()?, bytes).map(Answer::of),
            ("POST", ["odds"]) => tools::odds(&request.body()?).map(Answer::of),
            ("POST", ["umpire"]) => tools::umpire(&request.body()?).map(Answer::of),
            ("POST", ["pay"]) => tools::pay(&request.body()?).map(Answer::of),
            ("POST", ["pay", "year"]) => tools::pay_year(&request.body()?).map(Answer::of),
            ("GET", ["docs"]) => Ok(Answer::of(manual().titles())),
            ("GET", ["docs", id]) => manual().page(id).map(Answer::of),
            _ => Err(no_route()),
        }
    }

    /// The worker hands the shelf in anew after any change to it.
    fn content(&self, request: &Request<'_>, kind: Kind, name: &str, rest: &[&str]) -> Result<Answer> {
        let (shelf, store) = (&self.shelf, self.browser.store());
        match (request.method, rest) {
            ("GET", []) => shelf.export(kind, name).map(Answer::from),
            ("POST", ["check"]) => shelf.check(kind, name, request.bytes).map(|(_, checked)| Answer::of(checked)),
            ("PUT", []) => {
                let (source, checked) = shelf.check(kind, name, request.bytes)?;
                shelf.put(store, kind, name, Some(source)).map(|_| Answer::of(checked))
            }
            ("DELETE", []) => shelf.put(store, kind, name, None).map(|_| Answer::of(DONE)),
            _ => Err(no_route()),
        }
    }

    fn games(&mut self, request: &Request<'_>, path: &[&str]) -> Result<Answer> {
        match (request.method, path) {
            ("GET", []) => Ok(self.list(|_| true)),
            ("POST", ["briefs"]) => {
                let KeptGames { games } = request.body()?;
                Ok(self.list(|id| games.iter().any(|kept| kept.id == id)))
            }
            ("POST", []) => self.keep(Unopened::start(request.body()?, &self.shelf, self.browser.fresh_seed()?)?),
            ("POST", ["import"]) => self.keep(Unopened::import(request.bytes, self.browser.fresh_seed()?)?),
            // Neither opens the game, which may be damaged.
            ("POST", [id, "take-up"]) => {
                self.must_be_listed(id)?;
                Ok(Answer::of(IssuedToken { token: self.browser.new_token()? }))
            }
            ("DELETE", [id]) => {
                self.must_be_listed(id)?;
                self.game = None;
                self.browser.store().write(id, vec![Write::Delete]).map(|()| Answer::of(DONE))
            }
            ("GET", [id, "whole"]) => Ok(self.open(id)?.0.export_whole().into()),
            (_, [id, rest @ ..]) => {
                let WhoseEyes { side } = request.params()?;
                let (game, browser) = self.open(id)?;
                play(&mut game.visit(Role::Host, side.as_deref(), browser)?, request, rest)
            }
            _ => Err(no_route()),
        }
    }

    fn must_be_listed(&self, id: &str) -> Result<()> {
        self.listed.iter().any(|game| game.id == id).then_some(()).ok_or_else(ErrorReply::no_game)
    }

    fn list(&mut self, is_wanted: impl Fn(&str) -> bool) -> Answer {
        let wanted = std::mem::take(&mut self.listed).into_iter().filter(|game| is_wanted(&game.id));
        let games = wanted.map(|game| {
            let damage = self.damaged.get(&game.id).cloned();
            game.brief(Role::Host, damage)
        });
        Answer::of(GameList { games: games.collect() })
    }

    fn keep(&mut self, game: Unopened) -> Result<Answer> {
        if game.is_online() {
            return Err(no_links());
        }
        self.take_game(String::new());
        let (open, created) = game.open(&new_game_id(), &self.browser)?;
        self.game = Some(open);
        Ok(Answer::of(created))
    }
}

fn play(visit: &mut Visit<'_>, request: &Request<'_>, path: &[&str]) -> Result<Answer> {
    match (request.method, path) {
        ("GET", []) => Ok(Answer::of(visit.reply(request.params()?))),
        ("POST", ["orders"]) => visit.order(&request.body()?, request.params()?).map(Answer::of),
        ("GET", ["log"]) => Ok(Answer::of(visit.log(request.params()?))),
        ("GET", ["scene"]) => Ok(Answer::of(visit.scene(request.params()?))),
        ("POST", ["query"]) => visit.query(&request.body()?).map(Answer::of),
        ("GET", ["hint"]) => Hint::of(visit.hint()?).map(Answer::of),
        ("GET", ["review"]) => Ok(Answer::of(visit.review(request.params()?)?.think()?)),
        ("GET", ["ledger"]) => visit.ledger().map(Answer::of),
        ("GET", ["ledger.csv"]) => visit.ledger_csv().map(Answer::from),
        ("GET", ["chronicle"]) => visit.chronicle().map(Answer::of),
        ("GET", ["report"]) => Ok(visit.report().into()),
        ("GET", ["export"]) => Ok(visit.export().into()),
        ("POST", ["join"]) => visit.join(request.body()?, request.params()?).map(Answer::of),
        ("GET", ["talk"]) => visit.talk(request.params()?).map(Answer::of),
        ("POST", ["talk"]) => visit.say(request.body()?).map(Answer::of),
        ("PUT", ["seats", side]) => {
            let change: SeatChange = request.body()?;
            if change.seat == HUMAN && !change.here {
                return Err(no_links());
            }
            visit.hand_over(side, change).map(Answer::of)
        }
        ("PUT", ["clock"]) => visit.set_clock(request.body()?).map(Answer::of),
        ("PUT", ["pace"]) => visit.set_pace(request.body()?).map(Answer::of),
        ("POST", ["seats", _, "link"] | ["watch-link"]) => Err(no_links()),
        _ => Err(no_route()),
    }
}
