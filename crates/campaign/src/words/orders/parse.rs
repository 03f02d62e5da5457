//! Reading an order line.

use michaelmas_battle::state::ids::{LeaderId, UnitId};
use michaelmas_game::{Refusal, Side, Words, near, refuse};

use super::verbs::{OWN_VERBS, SETTINGS, VERBS};
use crate::{AreaId, ArmyId, BattleMethod, BattlesPolicy, Board, CardId, ElectorId, ExitId, FortressId, Gift, Marks};
use crate::{OffersPolicy, Order, PersonId, RansomPolicy, RerollsPolicy, StandingOrder, TabletopResult, Troops};
use crate::{UnitLoss, Whereabouts, WithdrawalPolicy};

/// The rest of a line, read against a board.
pub(crate) struct Reader<'a, 'w> {
    pub(crate) board: &'a Board,
    pub(crate) words: &'a mut Words<'w>,
}

impl Board {
    pub(crate) fn parse(&self, words: &mut Words<'_>) -> Result<Order, Refusal> {
        let verb = words.verb(VERBS)?;
        if OWN_VERBS.iter().all(|own| own.word() != verb) {
            refuse!("C19", "\"{verb}\" is an order for a field battle, and you are not fighting one");
        }
        Reader { board: self, words }.order(verb)
    }
}

impl Reader<'_, '_> {
    fn order(&mut self, verb: &str) -> Result<Order, Refusal> {
        Ok(match verb {
            "raise" => Order::Raise { at: self.fortress()?, troops: self.recruits()?, people: self.people()? },
            "reinforce" => Order::Reinforce { army: self.army()?, troops: self.recruits()?, people: self.people()? },
            "march" => Order::March { army: self.army()?, to: self.area()?, toll: self.marks_if_any("the toll")? },
            "sail" => Order::Sail { army: self.army()?, port: self.fortress()? },
            "attack" => Order::Attack { army: self.army()?, enemy: self.army()? },
            "besiege" => Order::Besiege { army: self.army()?, fortress: self.fortress()? },
            "abandon" => Order::Abandon { army: self.army()? },
            "storm" => Order::Storm { army: self.army()?, fortress: self.fortress()? },
            "marry" => Order::Marry { army: self.army()?, card: self.card()?, person: self.person()? },
            "propose" => Order::Propose { army: self.army()?, person: self.person()?, spouse: self.person()? },
            "feud" => Order::Feud { army: self.army()?, card: self.card()? },
            "plunder" => Order::Plunder { army: self.army()? },
            "serve" => Order::Serve { army: self.army()?, exit: self.exit()? },
            "crown" => Order::Crown { army: self.army()? },
            "exchange" => {
                let (army, other, [gives, takes]) = (self.army()?, self.army()?, self.troops()?);
                Order::Exchange { army, other, gives, takes, people: self.people()? }
            }
            "study" => Order::Study { person: self.person()? },
            "stand" => {
                Order::Stand { person: self.person()?, card: self.card()?, gift: self.marks_if_any("the gift")? }
            }
            "hearten" => Order::Hearten,
            "forfeit" => Order::Forfeit,
            "give" => Order::Give { to: self.house()?, marks: self.marks("the sum")? },
            "truce" => Order::Truce { with: self.house()? },
            "disband" => Order::Disband { army: self.army()? },
            "winter" => Order::Winter { army: self.army()? },
            "end" => Order::End,
            "rest" => Order::Rest,
            "accept" => Order::Accept,
            "withdraw" => Order::Withdraw,
            "method" => {
                Order::Method(self.choice("method", &BattleMethod::ALL, &BattleMethod::ALL.map(BattleMethod::word))?)
            }
            "result" => Order::Result(self.result()?),
            "gifts" => Order::Gifts(self.gifts()?),
            "elect" => Order::Elect { person: self.person()? },
            "ransom" => Order::Ransom { person: self.person()? },
            "standing" => Order::Standing(self.standing()?),
            "resign" => Order::Resign,
            _ => Order::Pass,
        })
    }

    fn choice<T: Copy>(&mut self, kind: &str, all: &[T], words: &[&str]) -> Result<T, Refusal> {
        Ok(all[self.words.one_of(kind, words.iter().copied())?])
    }

    fn place<'i>(&mut self, kind: &str, ids: impl Iterator<Item = &'i String> + Clone) -> Result<u16, Refusal> {
        Ok(self.words.one_of(kind, ids.map(String::as_str))? as u16)
    }

    pub(crate) fn house(&mut self) -> Result<Side, Refusal> {
        Ok(Side(self.place("house", self.board.setup.houses.iter().map(|house| &house.id))? as u8))
    }

    fn area(&mut self) -> Result<AreaId, Refusal> {
        self.place("area", self.board.map().areas.iter().map(|area| &area.id)).map(AreaId)
    }

    fn fortress(&mut self) -> Result<FortressId, Refusal> {
        self.place("fortress", self.board.map().fortresses.iter().map(|fortress| &fortress.id)).map(FortressId)
    }

    fn exit(&mut self) -> Result<ExitId, Refusal> {
        self.place("exit", self.board.map().exits.iter().map(|exit| &exit.id)).map(ExitId)
    }

    fn card(&mut self) -> Result<CardId, Refusal> {
        let board = self.board;
        let is_next = |card: &CardId| self.words.peek().is_some_and(|word| word == board.setup[*card].id);
        // A slip is mended toward the cards that lie open, but any card's own id is known.
        let cards: Vec<_> =
            board.open.iter().copied().chain(CardId::all(board.setup.deck.len()).find(is_next)).collect();
        Ok(cards[usize::from(self.place("opportunity", cards.iter().map(|&card| &board.setup[card].id))?)])
    }

    fn person(&mut self) -> Result<PersonId, Refusal> {
        let names: Vec<_> = PersonId::all(self.board.people.len()).map(|person| self.board.named(person)).collect();
        self.place("person", names.iter().map(|named| &named.id)).map(PersonId)
    }

    /// An army is also known by anyone who is with it.
    pub(crate) fn army(&mut self) -> Result<ArmyId, Refusal> {
        let board = self.board;
        let mut before = self.words.clone();
        let ids: Vec<_> = board.armies.iter().map(|army| board.army_id(army.id)).collect();
        self.place("army", ids.iter()).map(|place| board.armies[usize::from(place)].id).or_else(|refusal| {
            match (Reader { board, words: &mut before }).person().map(|person| board[person].whereabouts) {
                Ok(Whereabouts::Army(army)) => Ok(army),
                _ => Err(refusal),
            }
        })
    }

    /// `with` and the people after it, if the line goes on.
    fn people(&mut self) -> Result<Vec<PersonId>, Refusal> {
        let mut people = Vec::new();
        if self.words.accept("with") {
            people.push(self.person()?);
            while !self.words.is_empty() {
                people.push(self.person()?);
            }
        }
        Ok(people)
    }

    /// The men written with no sign, and those written with a minus.
    fn troops(&mut self) -> Result<[Troops; 2], Refusal> {
        let mut counts = [None; 4];
        while let Some(word) = self.words.peek().filter(|word| word != "with") {
            if word.parse::<i64>().is_ok() {
                let hint = "write the kind and then its number, with no comma: \"pikemen 1500\"";
                return Err(Refusal::new(format!("{} is out of place; {hint}", near::quoted(&word))));
            }
            let kind = self.words.one_of("kind of troops", Troops::KINDS.into_iter())?;
            let men: i32 = self.words.number(&format!("the number of {}", Troops::KINDS[kind]))?;
            if men.unsigned_abs() > Troops::MOST {
                return Err(Refusal::new("no order may name more than 1,000,000 men"));
            } else if counts[kind].replace(men).is_some() {
                return Err(Refusal::new(format!("\"{}\" is given twice", Troops::KINDS[kind])));
            }
        }
        Ok([1, -1].map(|sign| Troops::from_counts(counts.map(|men| (sign * men.unwrap_or(0)).max(0) as u32))))
    }

    fn recruits(&mut self) -> Result<Troops, Refusal> {
        match self.troops()? {
            [troops, Troops::NONE] => Ok(troops),
            _ => Err(Refusal::new("a number of men to raise cannot be below 0")),
        }
    }

    fn marks(&mut self, what: &str) -> Result<Marks, Refusal> {
        Ok(Marks(self.words.number::<u32>(what)?.into()))
    }

    fn marks_if_any(&mut self, what: &str) -> Result<Marks, Refusal> {
        if self.words.is_empty() { Ok(Marks::ZERO) } else { self.marks(what) }
    }

    fn gifts(&mut self) -> Result<Vec<Gift>, Refusal> {
        let mut gifts = Vec::new();
        while !self.words.is_empty() {
            let elector =
                ElectorId(self.place("elector", self.board.setup.electors.iter().map(|elector| &elector.id))?);
            gifts.push(Gift { elector, marks: self.marks("the gift")? });
        }
        Ok(gifts)
    }

    fn standing(&mut self) -> Result<StandingOrder, Refusal> {
        Ok(match self.choice("standing order", &SETTINGS, &SETTINGS)? {
            "leave" => StandingOrder::Leave {
                to: self.house()?,
                granted: self.choice("answer", &[true, false], &["yes", "no"])?,
            },
            "withdrawal" => {
                StandingOrder::Withdrawal(self.choice("setting", WithdrawalPolicy::ALL, WithdrawalPolicy::WORDS)?)
            }
            "battles" => StandingOrder::Battles(self.choice("setting", BattlesPolicy::ALL, BattlesPolicy::WORDS)?),
            "rerolls" => StandingOrder::Rerolls(self.choice("setting", RerollsPolicy::ALL, RerollsPolicy::WORDS)?),
            "ransom" => StandingOrder::Ransom(self.choice("setting", RansomPolicy::ALL, RansomPolicy::WORDS)?),
            _ => StandingOrder::Offers(self.choice("setting", OffersPolicy::ALL, OffersPolicy::WORDS)?),
        })
    }

    fn result(&mut self) -> Result<TabletopResult, Refusal> {
        let Some(field) = self.board.engagement.as_ref().and_then(|engagement| engagement.field.as_ref()) else {
            refuse!("C19", "there is no battle to give a result for");
        };
        let unit = |it: &mut Self| it.place("unit", field.units.iter().map(|it| &it.id)).map(|at| UnitId(at as u8));
        let leader =
            |it: &mut Self| it.place("leader", field.leaders.iter().map(|it| &it.id)).map(|at| LeaderId(at as u8));
        let winner = if self.words.accept("draw") { None } else { Some(self.house()?) };
        let mut result = TabletopResult { winner, ..TabletopResult::default() };
        while !self.words.is_empty() {
            if self.words.accept("fled") {
                result.fled.push(unit(self)?);
            } else if self.words.accept("dead") {
                result.dead.push(leader(self)?);
            } else if self.words.accept("captured") {
                result.captured.push(leader(self)?);
            } else {
                result
                    .losses
                    .push(UnitLoss { unit: unit(self)?, bases: self.words.number("the number of bases lost")? });
            }
        }
        Ok(result)
    }
}
