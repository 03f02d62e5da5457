//! Open games on a platform that has no server, database or clock.

mod bots;
mod clock;
mod files;
mod memory;
mod pace;
mod seats;
mod undo;

use memory::Memory;
use michaelmas_game::Side;
use michaelmas_host::api::{ErrorReply, GameReply, LogPlace, NewOrder, Reason, Result};
use michaelmas_host::open_game::{Next, OpenGame, Role, Unopened, Visit};
use michaelmas_host::{Platform, StoredShelf};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

const ID: &str = "game";
const FIRST: Role = Role::Seat(Side(0));
const SECOND: Role = Role::Seat(Side(1));
const THIRD: Role = Role::Seat(Side(2));

/// One game, held as a platform must hold it.
struct Hosted {
    platform: Memory,
    open: OpenGame,
}

fn read<T: DeserializeOwned>(value: Value) -> T {
    serde_json::from_value(value).unwrap()
}

#[track_caller]
fn refusal<T>(result: Result<T>) -> (Reason, String) {
    let Err(ErrorReply { reason, error, .. }) = result else { panic!("it was taken") };
    (reason, error.message)
}

impl Hosted {
    fn start(new: Value) -> Hosted {
        let platform = Memory::default();
        let game = Unopened::start(read(new), &StoredShelf::new(Vec::new()), platform.fresh_seed().unwrap()).unwrap();
        Hosted { open: game.open(ID, &platform).unwrap().0, platform }
    }

    /// The Normans move first, and the players type the dice. `more` adds to the request.
    fn worked_turn(more: Value) -> Hosted {
        let mut new = json!({"scenario": "example-turn", "seats": ["human", "human"], "table_dice": true});
        new.as_object_mut().unwrap().extend(read::<serde_json::Map<_, _>>(more));
        Hosted::start(new)
    }

    fn three_houses() -> Hosted {
        Hosted::start(json!({"scenario": "interregnum-3", "seats": ["human", "human", "human"], "players": ["Ann"]}))
    }

    fn reopen(&mut self) {
        self.open = OpenGame::load(ID, &self.platform).unwrap();
    }

    fn visit<T>(&mut self, role: Role, work: impl FnOnce(&mut Visit<'_>) -> Result<T>) -> Result<T> {
        let result = self.open.visit(role, None, &self.platform).and_then(|mut visit| work(&mut visit));
        if self.open.is_unstored() {
            self.reopen();
        }
        result
    }

    fn reply_at(&mut self, role: Role, place: LogPlace) -> GameReply {
        self.visit(role, |visit| Ok(visit.reply(place))).unwrap()
    }

    fn reply(&mut self, role: Role) -> GameReply {
        self.reply_at(role, LogPlace::default())
    }

    fn send(&mut self, role: Role, line: &str, follows: bool) -> Result<GameReply> {
        let order = NewOrder { order: line.into(), step: self.open.game().step(), follows };
        self.visit(role, |visit| visit.order(&order, LogPlace::default()))
    }

    #[track_caller]
    fn order(&mut self, role: Role, line: &str) -> GameReply {
        self.send(role, line, false).unwrap()
    }

    /// Gives what the captain would, or a throw of ones, for whoever is awaited.
    fn play_one(&mut self) -> GameReply {
        let role = Role::Seat(self.open.seating().turn.unwrap().side);
        let line = match self.open.game().ask_bot("captain") {
            Ok(thought) => thought.think().unwrap(),
            Err(_) => format!("roll {}", "1 ".repeat(self.reply(role).reply.awaiting.unwrap().count.unwrap().into())),
        };
        self.order(role, &line)
    }

    fn move_quick_bots(&mut self) -> Next {
        loop {
            match self.open.move_bots(&self.platform, || true).unwrap() {
                Next::MoveAgain => {}
                next => return next,
            }
        }
    }

    fn side_id(&self, role: Role) -> String {
        let Role::Seat(side) = role else { panic!("{role:?} is no seat") };
        self.open.game().sides()[side.index()].id.clone()
    }

    fn hand_over(&mut self, role: Role, seat: &str) {
        let side = self.side_id(role);
        self.visit(Role::Host, |visit| visit.hand_over(&side, read(json!({"seat": seat})))).unwrap();
    }

    fn heard(&mut self, role: Role) -> Vec<String> {
        let talk = self.visit(role, |visit| visit.talk(read(json!({})))).unwrap();
        talk.remarks.into_iter().map(|remark| remark.text).collect()
    }
}
