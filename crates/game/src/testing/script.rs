use std::sync::Arc;

use crate::{Awaiting, Chance, Game, Refusal, Side, Words, words};

/// A game driven by order lines with table dice, for rule tests. After every line it audits the game, and sees
/// that the events alone would have made the same board.
///
/// Besides the game's orders it takes `roll 3 6`, `draw 1 0` and `as SIDE ORDER`. A draw that the script does not give
/// takes the first things in the set, so that sides play in the scenario's order.
pub struct Script<G: Game> {
    pub game: G,
    pub events: Vec<G::Event>,
    setup: Arc<G::Setup>,
}

impl<G: Game> Script<G> {
    pub fn new(setup: Arc<G::Setup>) -> Script<G> {
        let mut script = Script { game: G::opening(setup.clone()), events: Vec::new(), setup };
        script.game.begin(&mut script.events);
        script
    }

    /// Plays lines parted by line ends or semicolons, and panics on a refusal.
    #[track_caller]
    pub fn play(&mut self, lines: &str) -> &mut Self {
        for line in lines.lines().flat_map(|line| line.split('#').next().unwrap_or_default().split(';')) {
            if let Err(refusal) = self.give(line) {
                panic!(
                    "{}\n\"{}\" was refused: {refusal}\nawaiting {:?}",
                    self.log(),
                    line.trim(),
                    self.game.awaiting()
                );
            }
        }
        self
    }

    /// The refusal of one line. Panics if it is accepted.
    #[track_caller]
    pub fn refusal(&mut self, line: &str) -> Refusal {
        self.give(line).expect_err("the order was accepted")
    }

    /// The whole log so far, one event a line.
    pub fn log(&self) -> String {
        let mut board = G::opening(self.setup.clone());
        let tell = |event: &G::Event| {
            let told = board.tell(event);
            board.apply(event);
            told.text
        };
        self.events.iter().map(tell).filter(|text| !text.is_empty()).collect::<Vec<_>>().join("\n")
    }

    /// Settles each draw that is awaited with the first things in its set.
    pub fn draw_in_order(&mut self) -> &mut Self {
        while let Awaiting::Draw { count, .. } = self.game.awaiting() {
            self.game.settle(Chance::Draw(&(0..count).collect::<Vec<_>>()), &mut self.events);
        }
        self
    }

    #[track_caller]
    pub fn give(&mut self, line: &str) -> Result<(), Refusal> {
        let (mut rebuilt, seen) = (self.game.clone(), self.events.len());
        let mut words = Words::new(line);
        if words.is_empty() {
            return Ok(());
        } else if words.accept("draw") {
            let picks: Vec<u16> = words.map(|word| word.parse().expect("a draw is of numbers")).collect();
            assert!(matches!(self.game.awaiting(), Awaiting::Draw { count, .. } if usize::from(count) == picks.len()));
            self.game.settle(Chance::Draw(&picks), &mut self.events);
        } else if words.accept("roll") {
            let scores = words::scores(&mut words, self.draw_in_order().game.awaiting())?;
            self.game.settle(Chance::Throw(&scores), &mut self.events);
        } else {
            let mut side = self.draw_in_order().game.awaiting().side().unwrap_or_default();
            if words.accept("as") {
                side = Side(words.one_of("side", G::sides(&self.setup).iter().map(|side| side.id.as_str()))? as u8);
            }
            let order = words::order(&self.game, side, words.rest())?;
            self.game.play(side, &order, &mut self.events);
        }
        let take_up = |event| rebuilt.admits(event).map(|()| rebuilt.apply(event));
        let checked = self.game.audit().and_then(|()| self.events[seen..].iter().try_for_each(take_up));
        let differs = (rebuilt.board() != self.game.board()).then(|| "the events make another board".to_owned());
        if let Some(fault) = checked.err().or(differs) {
            panic!("{}\nafter \"{}\": {fault}", self.log(), line.trim());
        }
        Ok(())
    }
}
