//! Plays the Normans against the captain through the library: `cargo run --example play`.

use michaelmas::{Error, Game, NewGame};

/// The first verb in this list that is on offer is the one given.
const LIKING: [&str; 6] = ["charge", "shoot", "advance", "activate", "end", "pass"];

fn main() -> Result<(), Error> {
    let mut game = NewGame::new("example-turn").seats(["human", "captain"]).seed(1066).start()?;
    while game.awaiting().is_some() {
        let legal = game.legal();
        let liked = LIKING.iter().find_map(|verb| legal.iter().find(|order| order.starts_with(verb)));
        game.order(liked.unwrap_or(&legal[0]))?;
    }

    let reopened = Game::open(&game.save())?;
    println!("{}", reopened.log().join("\n"));
    assert_eq!(reopened.outcome(), game.outcome());
    Ok(())
}
