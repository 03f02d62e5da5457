//! Short ways to get a scripted campaign to the moment that a test is about.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use michaelmas_campaign::*;
use michaelmas_game::testing::Script;
use michaelmas_game::{Game, Side, View, Words};
use serde_json::{Value, json};

use crate::fixture::{BLUES, HOST, REDS, fortress, setup};

/// The lot always gives the scenario's order: reds, blues, greens.
pub(crate) struct Played {
    script: Script<Campaign>,
    pub(crate) setup: Arc<Setup>,
}

impl Deref for Played {
    type Target = Script<Campaign>;

    fn deref(&self) -> &Script<Campaign> {
        &self.script
    }
}

impl DerefMut for Played {
    fn deref_mut(&mut self) -> &mut Script<Campaign> {
        &mut self.script
    }
}

/// At the reds' first muster.
pub(crate) fn start(setup: Setup) -> Played {
    setup.check().unwrap();
    let setup = Arc::new(setup);
    let mut game = Played { script: Script::new(setup.clone()), setup };
    game.draw_in_order();
    game
}

/// `reds-1`, raised as given, has marched to the middle in May and may still act.
pub(crate) fn in_the_middle(setup: Setup, army: &str) -> Played {
    let mut game = start(setup);
    game.play(&format!("raise redburg {army}")).turn(Month::May, REDS).play("march reds-1 middle");
    game
}

/// The army of the pay table under `red1`, in the middle in May.
pub(crate) fn host() -> Played {
    in_the_middle(setup(), &format!("{HOST} with red1"))
}

/// `reds-1` and `blues-1` both stand in the middle, and it is the reds' turn in `month`.
pub(crate) fn face_to_face(setup: Setup, reds: &str, blues: &str, month: Month) -> Played {
    let mut game = start(setup);
    game.play(&format!("raise redburg {reds}; end; raise blueburg {blues}"));
    game.turn(Month::May, REDS).play("march reds-1 middle; end; march blues-1 middle").turn(month, REDS);
    game
}

/// In May `reds-1`, under `red1` and `red2`, has gained one step at Market. The blues, mustered as given, are to play.
pub(crate) fn besieged(setup: Setup, blues: &str) -> Played {
    let mut game = start(setup);
    game.play(&format!("raise redburg {HOST} with red1 red2; end; {blues}; standing interception never"));
    game.turn(Month::May, REDS).play("march reds-1 middle; besiege reds-1 market; roll 2").turn(Month::May, BLUES);
    game
}

/// `reds-1` has gained four of the five steps at Aachen, and it is the reds' turn in July.
pub(crate) fn before_the_city(setup: Setup) -> Played {
    let mut game = in_the_middle(setup, "knights 300 missile 2000 with red1");
    game.play("besiege reds-1 aachen; roll 6").turn(Month::June, REDS).play("end; roll 6").turn(Month::July, REDS);
    game
}

/// `reds-1` has beaten `blues-1` and holds `blue1` captive. It stands before Market, and it is the reds' turn in June.
pub(crate) fn with_a_captive(setup: Setup) -> Played {
    let mut game = start(setup);
    game.play(&format!("raise redburg {HOST} with red1; end; raise market knights 100 with blue1 blue2"));
    game.play("standing interception never").turn(Month::May, REDS).play("march reds-1 middle");
    game.battle("reds", [0, 1], "captured blue1").turn(Month::June, REDS);
    game
}

impl Played {
    #[track_caller]
    pub(crate) fn play(&mut self, lines: &str) -> &mut Played {
        self.script.play(lines).draw_in_order();
        self
    }

    pub(crate) fn board(&self) -> &Board {
        self.game.view(None).board()
    }

    /// Declines everything until a test passes, or the game is over.
    #[track_caller]
    pub(crate) fn pass_until(&mut self, is_there: impl Fn(&Played) -> bool) -> &mut Played {
        while !is_there(self) && self.game.outcome().is_none() {
            self.play("pass");
        }
        self
    }

    #[track_caller]
    pub(crate) fn asked(&mut self, month: Month, house: Side, question: Question) -> &mut Played {
        self.pass_until(|game| game.board().date.month == month && game.game.question() == Some((house, question)));
        assert!(self.game.outcome().is_none(), "{house:?} was never asked {question:?} in {month}");
        self
    }

    #[track_caller]
    pub(crate) fn turn(&mut self, month: Month, house: Side) -> &mut Played {
        self.asked(month, house, Question::Turn)
    }

    #[track_caller]
    pub(crate) fn month_end(&mut self, month: Month, house: Side) -> &mut Played {
        self.asked(month, house, Question::MonthEnd)
    }

    #[track_caller]
    pub(crate) fn next_month(&mut self) -> &mut Played {
        let now = self.board().date;
        self.pass_until(|game| game.board().date > now)
    }

    /// On to the reds' next muster.
    #[track_caller]
    pub(crate) fn next_year(&mut self) -> &mut Played {
        let now = self.board().date.year;
        self.pass_until(|game| game.board().date.year > now)
    }

    /// Asserts that a line is refused by a rule, for a reason that holds these words.
    #[track_caller]
    pub(crate) fn refuses(&mut self, line: &str, rule: &str, reason: &str) -> &mut Played {
        let refusal = self.refusal(line);
        assert_eq!(refusal.rule.as_deref().unwrap_or(""), rule, "{refusal}");
        assert!(refusal.message.contains(reason), "{refusal}");
        self
    }

    #[track_caller]
    pub(crate) fn logs(&mut self, text: &str) -> &mut Played {
        assert!(self.log().contains(text), "\"{text}\" is not in\n{}", self.log());
        self
    }

    pub(crate) fn army(&self, id: &str) -> Option<Army> {
        self.board().armies.iter().copied().find(|army| self.board().army_id(army.id) == id)
    }

    #[track_caller]
    pub(crate) fn area_of(&self, army: &str) -> &str {
        &self.board().map()[self.army(army).unwrap().area].id
    }

    #[track_caller]
    pub(crate) fn person(&self, id: &str) -> Person {
        let board = self.board();
        board[PersonId::all(board.people.len()).find(|&person| board.person_id(person) == id).unwrap()]
    }

    pub(crate) fn worth(&self, house: Side) -> i64 {
        self.board()[house].worth().0
    }

    /// The account book, which must sum to each house's treasury less its debt.
    pub(crate) fn ledger(&self) -> Vec<LedgerRow> {
        let rows = ledger(&self.setup, &self.events);
        for house in self.setup.sides() {
            let sum: Marks = rows.iter().filter(|row| row.house == self.setup[house].id).map(|row| row.marks).sum();
            assert_eq!(sum.0, self.worth(house));
        }
        rows
    }

    /// An army's rows for a month, each as `reason marks`, with `success` and `disbanded` where they are true.
    pub(crate) fn rows(&self, army: &str, month: Month) -> Vec<String> {
        let flag = |is_true, word| if is_true { word } else { "" };
        let rows = self.ledger().into_iter().filter(|row| row.army == army && row.month == month);
        rows.map(|it| {
            format!(
                "{} {}{}{}",
                it.reason.id(),
                it.marks.0,
                flag(it.success, " success"),
                flag(it.disbanded, " disbanded")
            )
        })
        .collect()
    }

    /// `reds-1` attacks `blues-1`, which stands, and both agree on the tabletop.
    #[track_caller]
    pub(crate) fn take_to_tabletop(&mut self) -> &mut Played {
        self.play("attack reds-1 blues-1; pass; method tabletop; accept")
    }

    /// A result line in which the attacker and the defender lose so many bases, from their first units on.
    pub(crate) fn result_line(&self, winner: &str, mut lost: [u8; 2]) -> String {
        let mut line = format!("result {winner}");
        for unit in &self.board().engagement.as_ref().unwrap().field.as_ref().unwrap().units {
            let bases = unit.formation.bases.min(lost[unit.side.index()]);
            lost[unit.side.index()] -= bases;
            line += &format!(" {} {bases}", unit.id);
        }
        line
    }

    /// A whole battle between `reds-1` and `blues-1`. `fates` is like "dead red1".
    #[track_caller]
    pub(crate) fn battle(&mut self, winner: &str, lost: [u8; 2], fates: &str) -> &mut Played {
        self.play("attack reds-1 blues-1; pass").fight(winner, lost, fates)
    }

    /// The battle between two houses whose method is asked.
    #[track_caller]
    pub(crate) fn fight(&mut self, winner: &str, lost: [u8; 2], fates: &str) -> &mut Played {
        let line = self.play("method tabletop; accept").result_line(winner, lost);
        self.play(&format!("{line} {fates}; accept"))
    }

    pub(crate) fn question(&self) -> Option<(Side, Question)> {
        self.game.question()
    }

    pub(crate) fn holder(&self, place: &str) -> Option<Side> {
        self.board().holder(fortress(place))
    }

    /// Of the siege of a fortress, if there is one.
    pub(crate) fn steps(&self, place: &str) -> Option<u8> {
        Some(self.board().besieger(fortress(place))?.siege?.steps)
    }

    pub(crate) fn preview(&self, house: Side, order: &str) -> Value {
        self.query(house, json!({"type": "preview", "order": order}))["choice"].clone()
    }

    pub(crate) fn scene(&self, viewer: Option<Side>) -> Value {
        serde_json::to_value(self.game.view(viewer).scene()).unwrap()
    }

    #[track_caller]
    pub(crate) fn query(&self, house: Side, query: Value) -> Value {
        let answer = self.game.view(Some(house)).answer(&serde_json::from_value(query).unwrap());
        serde_json::to_value(answer.unwrap()).unwrap()
    }

    /// The answer, or the refusal's message.
    pub(crate) fn consult(&self, house: Side, question: &str) -> String {
        self.game.view(Some(house)).consult(&mut Words::new(question)).unwrap_or_else(|refusal| refusal.message)
    }

    pub(crate) fn legal(&self, house: Side) -> Vec<String> {
        self.game.view(Some(house)).legal().iter().map(|order| self.game.write(order)).collect()
    }

    pub(crate) fn prompt(&self, house: Side) -> String {
        self.game.view(Some(house)).prompt()
    }
}

#[track_caller]
pub(crate) fn assert_says(text: &Value, parts: &[&str]) {
    let text = text.as_str().unwrap();
    assert!(parts.iter().all(|part| text.contains(part)), "{parts:?} are not all in: {text}");
}
