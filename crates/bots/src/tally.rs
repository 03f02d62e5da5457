use michaelmas_game::Game;

/// One count from one game. A name may start with a group: `length`, `actions/shieldwall`, `bases-lost/normans/Knights`.
pub type Figure = (String, i64);

/// A game that batches can report on.
pub trait Measured: Game {
    type Tally: Tally<Self>;
    /// What the figure `length` counts: "rounds", "months".
    const LENGTH: &'static str;
}

/// Counts what happens in one game.
pub trait Tally<G: Game>: Default {
    /// Called after each step, with the step's events and the game as they left it.
    fn see(&mut self, game: &G, events: &[G::Event]);
    /// The figures of the finished game, `length` first. One that a game leaves out counts as 0.
    fn figures(self, game: &G) -> Vec<Figure>;
}
