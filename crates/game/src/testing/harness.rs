//! One harness for every game: seeded play, with everything that must hold checked after each order.

use std::collections::BTreeSet;
use std::sync::Arc;

use michaelmas_dice::{BotRng, Seed};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::saved::{part, read};
use crate::session::{Giver, Session, Start, verify};
use crate::{Awaiting, Game, MOST_ORDERS, SavedGame, Side, Verb, View, guarded, words};

/// Plays one game of random orders with every check, and panics with the end of the log if one fails.
#[track_caller]
pub fn random_game<G: Game>(setup: Arc<G::Setup>, seed: u64) -> Session<G> {
    let seats = vec!["random".to_owned(); G::sides(&setup).len()];
    let (scenario, title) = ("test".to_owned(), "Test".to_owned());
    let mut session: Session<G> =
        Session::new(setup, Start { scenario, title, seats, table_dice: false, seed: Seed::from_number(seed) });
    let mut harness = Harness::new(&session, 1);
    let mut rng = BotRng::seed_from_u64(seed);
    let mut play = || {
        harness.check(&mut session)?;
        while let Awaiting::Decision { side, .. } = session.game().awaiting() {
            let line = session.game().write(&session.game().view(Some(side)).sample(&mut rng));
            session.give(Giver::Bot(side), &line).map_err(|refusal| format!("the sampled \"{line}\": {refusal}"))?;
            harness.check(&mut session).map_err(|fault| format!("after \"{line}\": {fault}"))?;
        }
        Ok(())
    };
    if let Err(fault) = guarded(&mut play).flatten() {
        let recent = session.log().read(session.log().entries().len().saturating_sub(12)..usize::MAX);
        let recent: Vec<_> = recent.map(|(_, entry, told)| format!("{} {:?}", told.text, entry.event)).collect();
        panic!("{}\nseed {seed}, order {}: {fault}", recent.join("\n"), session.step());
    }
    session
}

/// The first words of the kinds of order that were never given in this game, and so went unchecked.
pub fn never_played<G: Game>(session: &Session<G>) -> BTreeSet<&'static str> {
    let played: BTreeSet<_> = session.order_lines().filter_map(|line| line.split(' ').next()).collect();
    G::VERBS.iter().map(Verb::word).filter(|word| !played.contains(word)).collect()
}

/// The checks of one game. Call [`Harness::check`] at the start and after every order.
pub struct Harness {
    events_seen: usize,
    every: u64,
    rng: BotRng,
}

macro_rules! require {
    ($holds:expr, $($fault:tt)+) => {
        if !$holds {
            return Err(format!($($fault)+));
        }
    };
}

impl Harness {
    /// The audit runs after every order. The slow checks run after one order in `every`, picked by lot, and at the end.
    pub fn new<G: Game>(session: &Session<G>, every: u64) -> Harness {
        let rng = session.run().bots_rng();
        Harness { events_seen: 0, every: every.max(1), rng }
    }

    pub fn check<G: Game>(&mut self, session: &mut Session<G>) -> Result<(), String> {
        let game = session.game();
        let is_over = game.awaiting() == Awaiting::Over;
        require!(is_over == game.outcome().is_some(), "the game has no next step and no result, or has both");
        require!(session.step() < MOST_ORDERS, "the game does not end");
        game.audit()?;
        if is_over || self.rng.random_range(0..self.every) == 0 {
            self.check_events(session)?;
            check_snapshot(session)?;
            let lines = check_listed_orders(session)?;
            self.check_refusals(session, &lines)?;
        }
        if is_over { check_saved_game(session) } else { Ok(()) }
    }

    fn check_events<G: Game>(&mut self, session: &Session<G>) -> Result<(), String> {
        let mut rebuilt = session.log().board_after(self.events_seen);
        for entry in &session.log().entries()[self.events_seen..] {
            let json = part(&entry.event);
            let stored: G::Event = read(json.get(), "an event").map_err(|error| format!("{error}: {json}"))?;
            require!(stored == entry.event, "{json} is read back as {stored:?}");
            let fields: serde_json::Map<_, _> = read(json.get(), "an event").map_err(|error| error.to_string())?;
            let clashes = ["text", "rule", "step"].iter().any(|name| fields.contains_key(*name));
            require!(fields.contains_key("type") && !clashes, "{json} needs a type, and no text, rule or step");
            rebuilt.admits(&stored).map_err(|fault| format!("{json} would be refused on opening: {fault}"))?;
            rebuilt.tell(&stored);
            rebuilt.apply(&stored);
        }
        self.events_seen = session.log().entries().len();
        let (rebuilt, live) = (rebuilt.board(), session.game().board());
        require!(rebuilt == live, "the events make the board\n{rebuilt:?}\nbut play made\n{live:?}");
        // A scene is dear, and only has to be drawable.
        if self.rng.random_range(0..8) == 0 {
            part(&session.log().last_board().view(None).scene());
            part(&session.game().view(session.game().awaiting().side()).scene());
        }
        Ok(())
    }

    /// Gives garbled lines that the game refuses, and sees that the session is as it was.
    fn check_refusals<G: Game>(&mut self, session: &mut Session<G>, lines: &[String]) -> Result<(), String> {
        const ODD_WORDS: [&str; 10] =
            ["0", "-1", "1.5", "255", "65536", "2147483647", "-2147483648", "99999999999999999999", "nan", "é"];
        let before = (session.latest(), session.log().entries().len());
        let pool: Vec<&str> = lines.iter().flat_map(|line| line.split(' ')).chain(ODD_WORDS).collect();
        for _ in 0..3 {
            let mut garbled: Vec<&str> =
                lines.choose(&mut self.rng).map_or("pass", String::as_str).split(' ').collect();
            let place = self.rng.random_range(0..=garbled.len());
            let verbs = G::VERBS.choose(&mut self.rng).map(|verb| verb.word());
            let word = if place == 0 { verbs } else { pool.choose(&mut self.rng).copied() };
            garbled.splice(place..garbled.len().min(place + 1), word);
            let (line, side) = (garbled.join(" "), Side(self.rng.random_range(0..session.sides().len() as u8)));
            if words::order(session.game(), side, &line).is_err() {
                let refusal = session.give(Giver::Person(side), &line).err();
                require!(refusal.is_some_and(|it| !it.message.is_empty()), "\"{line}\" was not refused with a reason");
            }
        }
        let after = (session.latest(), session.log().entries().len());
        require!((before.0.get(), before.1) == (after.0.get(), after.1), "a refused order changed the game");
        Ok(())
    }
}

fn check_listed_orders<G: Game>(session: &Session<G>) -> Result<Vec<String>, String> {
    let (game, mut lines) = (session.game(), Vec::new());
    require!(game.view(None).legal().is_empty(), "an onlooker has orders");
    for side in Side::all(session.sides().len()) {
        let (view, awaiting) = (game.view(Some(side)), game.awaiting());
        let legal = view.legal();
        let is_awaited = matches!(awaiting, Awaiting::Decision { side: awaited, .. } if awaited == side)
            || game.also_awaited().contains(&side);
        require!(is_awaited != legal.is_empty(), "{side:?} has {} orders while {awaiting:?} is awaited", legal.len());
        require!(!view.prompt().is_empty(), "{side:?} has no prompt");
        for order in legal {
            let line = game.write(&order);
            let read =
                words::order(game, side, &line).map_err(|refusal| format!("the listed \"{line}\": {refusal}"))?;
            require!(read == order, "{order:?} is written \"{line}\" and read back as {read:?}");
            require!(!G::is_free(&order), "the free order \"{line}\" is listed");
            lines.push(line);
        }
    }
    Ok(lines)
}

fn check_snapshot<G: Game>(session: &Session<G>) -> Result<(), String> {
    let (game, json) = (session.game(), part(&session.game().snapshot()));
    let snapshot = read(json.get(), "the snapshot").map_err(|error| error.to_string())?;
    let opened = G::restore(session.setup().clone(), snapshot).map_err(|fault| format!("it does not open: {fault}"))?;
    require!(part(&opened.snapshot()).get() == json.get(), "opening changes the snapshot {json}");
    require!(opened.board() == game.board(), "opening makes\n{:?}\nof\n{:?}", opened.board(), game.board());
    require!(opened.awaiting() == game.awaiting(), "after opening, {:?} is awaited", opened.awaiting());
    require!(opened.outcome() == game.outcome(), "after opening, the result is {:?}", opened.outcome());
    Ok(())
}

fn check_saved_game<G: Game>(session: &Session<G>) -> Result<(), String> {
    let bytes = session.save().to_bytes();
    let (saved, checksum) = SavedGame::as_found(&bytes).map_err(|error| error.to_string())?;
    require!(saved.checksum() == checksum, "the saved game does not match its checksum");
    let opened = Session::<G>::open(&saved, Seed::from_number(0)).map_err(|error| error.to_string())?;
    require!(opened.log().entries() == session.log().entries(), "the opened game has another log");
    require!(opened.save().to_bytes() == bytes, "saving the opened game gives another file");
    verify::<G>(&saved).map(drop).map_err(|error| error.to_string())
}
