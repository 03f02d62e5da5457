//! The terms of a bargain and the target of a card, as parts of an order line.

use michaelmas_game::Refusal;

use super::Reader;
use crate::rules::term::{Good, Term};
use crate::{Board, Deal, IntrigueId, Marks, Motive, Order, Pledge, Share, Target, TargetKind, Wedding};

const WORDS: [&str; 10] = ["give", "ask", "truce", "match", "because", "fief", "captive", "leave", "vote", "help"];

impl Reader<'_, '_> {
    pub(crate) fn deal(&mut self) -> Result<Deal, Refusal> {
        let (mut deal, mut is_given) = (Deal::default(), None);
        let unplaced =
            || Refusal::new("say \"give\" or \"ask\" before marks, a fief, a captive, leave, a vote or help");
        while !self.words.is_empty() {
            self.words.accept("and");
            if self.words.peek().is_some_and(|word| word.starts_with(|it: char| it.is_ascii_digit() || it == '-')) {
                let share = if is_given.ok_or_else(unplaced)? { &mut deal.gives } else { &mut deal.asks };
                if std::mem::replace(&mut share.marks, self.marks("the sum")?) > Marks::ZERO {
                    return Err(Refusal::new("a side of a bargain has one sum of marks"));
                }
                continue;
            }
            let word = self.choice("term", &WORDS, &WORDS)?;
            let term = match word {
                "give" | "ask" => {
                    is_given = Some(word == "give");
                    continue;
                }
                "because" => {
                    deal.motive = Some(self.motive()?);
                    continue;
                }
                "truce" => Term::Truce,
                "match" => {
                    Term::Wedding(Wedding { army: self.army()?, person: self.person()?, spouse: self.person()? })
                }
                _ if is_given.ok_or_else(unplaced)? => Term::Given(self.good(word)?),
                _ => Term::Asked(self.good(word)?),
            };
            let had = Term::of(&deal).count();
            term.add_to(&mut deal);
            if Term::of(&deal).count() == had {
                return Err(Refusal::new(format!(
                    "\"{word}\" is given twice; a side of a bargain has one of each term"
                )));
            }
        }
        Ok(deal)
    }

    fn good(&mut self, word: &str) -> Result<Good, Refusal> {
        Ok(match word {
            "fief" => Good::Fief(self.fortress()?),
            "captive" => Good::Captive(self.person()?),
            "leave" => Good::Pledge(Pledge::Leave),
            "vote" => Good::Pledge(Pledge::Vote(self.elector()?)),
            _ => {
                self.words.accept("against");
                Good::Pledge(Pledge::Help(self.house()?))
            }
        })
    }

    pub(super) fn motive(&mut self) -> Result<Motive, Refusal> {
        self.choice("reason", Motive::ALL, Motive::WORDS)
    }

    pub(super) fn play(&mut self) -> Result<Order, Refusal> {
        let cards = &self.board.setup.intrigues;
        if cards.is_empty() {
            return Err(Refusal::by_rule("C45", "this game has no cards"));
        }
        let card = IntrigueId(self.place("card", cards.iter().map(|card| (&card.id, &card.name)))?);
        self.words.accept("on");
        let target = match self.board.setup[card].effect.target().filter(|_| !self.words.is_empty()) {
            None => None,
            Some(TargetKind::House) => Some(Target::House(self.house()?)),
            Some(TargetKind::Fortress) => Some(Target::Fortress(self.fortress()?)),
            Some(TargetKind::Army) => Some(Target::Army(self.army()?)),
            Some(TargetKind::Person) => Some(Target::Person(self.person()?)),
        };
        Ok(Order::Play { card, target })
    }
}

pub(crate) fn write_deal(board: &Board, deal: &Deal) -> String {
    let good = |good| match good {
        Good::Fief(fortress) => format!(" fief {}", board.map()[fortress].id),
        Good::Captive(person) => format!(" captive {}", board.person_id(person)),
        Good::Pledge(Pledge::Leave) => " leave".into(),
        Good::Pledge(Pledge::Vote(elector)) => format!(" vote {}", board.setup[elector].id),
        Good::Pledge(Pledge::Help(enemy)) => format!(" help against {}", board.setup[enemy].id),
    };
    let share = |verb: &str, share: &Share| {
        let goods: String = Good::of(share).map(good).collect();
        (*share != Share::default()).then(|| format!("{verb}{}{goods}", super::if_any(share.marks)))
    };
    let wedding = |Wedding { army, person, spouse }| {
        format!("match {} {} {}", board.army_id(army), board.person_id(person), board.person_id(spouse))
    };
    let parts = [
        share("give", &deal.gives),
        share("ask", &deal.asks),
        deal.truce.then(|| "truce".into()),
        deal.wedding.map(wedding),
        deal.motive.map(|motive| format!("because {}", motive.word())),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

pub(super) fn write_play(board: &Board, card: IntrigueId, target: Option<Target>) -> String {
    let id = |target| match target {
        Target::House(house) => board.setup[house].id.clone(),
        Target::Fortress(fortress) => board.map()[fortress].id.clone(),
        Target::Army(army) => board.army_id(army),
        Target::Person(person) => board.person_id(person),
    };
    format!("play {}{}", board.setup[card].id, target.map_or(String::new(), |target| format!(" on {}", id(target))))
}
