//! Whole games as recorded orders, which must give the same saved game for as long as `REVISION` stands.
//!
//! A file holds the saved game's checksum, its head and its set-up, a line each, and then a side and an order a line.
//! So neither a better bot nor a change to the content touches it.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use michaelmas_battle::Battle;
use michaelmas_battle::invasion::Invasion;
use michaelmas_bots::Captain;
use michaelmas_campaign::Campaign;
use michaelmas_game::session::{Giver, Session, Start};
use michaelmas_game::{Awaiting, Bot, Game, Head, Side};
use serde_json::Value;

struct Golden {
    path: PathBuf,
    checksum: String,
    head: Head,
    setup: String,
    orders: Vec<(Side, String)>,
}

impl Golden {
    fn read(name: &str) -> Golden {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/golden/{name}.txt"));
        let text = fs::read_to_string(&path).unwrap();
        let mut lines = text.lines();
        let [checksum, head, setup] = std::array::from_fn(|_| lines.next().unwrap().to_owned());
        let order = |(side, line): (&str, &str)| (Side(side.parse().unwrap()), line.to_owned());
        let orders = lines.map(|line| order(line.split_once(' ').unwrap())).collect();
        Golden { path, checksum, head: serde_json::from_str(&head).unwrap(), setup, orders }
    }

    fn start<G: Game>(&self) -> Session<G> {
        let Head { scenario, title, seats, table_dice, seed, .. } = self.head.clone();
        let start = Start { scenario, title, seats, table_dice, seed: seed.unwrap() };
        Session::new(Arc::new(serde_json::from_str(&self.setup).unwrap()), start)
    }

    /// Keeps the old orders for as long as they are accepted, and has the captain finish the game.
    fn record_again<G: Game>(&self)
    where
        Captain: Bot<G>,
    {
        let mut session = self.start::<G>();
        let is_taken = |(side, line): &(Side, String)| session.give(Giver::Bot(*side), line).is_ok();
        let mut orders: Vec<_> = self.orders.iter().cloned().take_while(is_taken).collect();
        while let Awaiting::Decision { side, .. } = session.game().awaiting() {
            let line = session.game().write(&session.run().ask(&Captain, side));
            session.give(Giver::Bot(side), &line).unwrap();
            orders.push((side, line));
        }
        let head = [checksum(&session), serde_json::to_string(session.head()).unwrap(), self.setup.clone()];
        let lines = head.into_iter().chain(orders.iter().map(|(side, line)| format!("{} {line}", side.0)));
        fs::write(&self.path, lines.map(|line| line + "\n").collect::<String>()).unwrap();
    }
}

fn checksum<G: Game>(session: &Session<G>) -> String {
    let saved: Value = serde_json::from_slice(&session.save().to_bytes()).unwrap();
    saved["checksum"].as_str().unwrap().to_owned()
}

#[track_caller]
fn plays_as_recorded<G: Game>(name: &str)
where
    Captain: Bot<G>,
{
    let golden = Golden::read(name);
    if golden.head.revision != G::REVISION {
        assert!(std::env::var_os("RECORD_GOLDEN").is_some(), "REVISION has changed: run this with RECORD_GOLDEN=1");
        return golden.record_again::<G>();
    }
    let mut session = golden.start::<G>();
    for (place, (side, line)) in golden.orders.iter().enumerate() {
        if let Err(refusal) = session.give(Giver::Bot(*side), line) {
            panic!("the game has changed and REVISION has not: line {}, \"{line}\": {refusal}", place + 4);
        }
    }
    assert_eq!(session.game().awaiting(), Awaiting::Over);
    assert_eq!(checksum(&session), golden.checksum, "the saved game has changed and REVISION has not");
}

#[test]
fn the_golden_battles_play_as_recorded() {
    plays_as_recorded::<Battle>("hastings");
    plays_as_recorded::<Battle>("burn-the-settlement");
    plays_as_recorded::<Battle>("worringen");
}

#[test]
fn the_golden_invasion_plays_as_recorded() {
    plays_as_recorded::<Invasion>("invasion");
}

#[test]
fn the_golden_campaigns_play_as_recorded() {
    plays_as_recorded::<Campaign>("interregnum");
    plays_as_recorded::<Campaign>("thuringian-war");
}
