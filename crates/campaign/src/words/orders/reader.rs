//! The parts of an order line. A thing may be given by its id or by its name.

use michaelmas_battle::state::ids::{LeaderId, UnitId};
use michaelmas_game::{Refusal, Side, Words};

use super::verbs::SETTINGS;
use crate::rules::Bar;
use crate::words::names::TROOP_NOUNS;
use crate::words::refusal;
use crate::{AreaId, ArmyId, BattlesPolicy, Board, CardId, ElectorId, ExitId, FortressId, Gift, Marks};
use crate::{ArmyPolicy, Objective, UnitLoss, Whereabouts, WithdrawalPolicy};
use crate::{OffersPolicy, PersonId, RansomPolicy, RerollsPolicy, StandingOrder, TabletopResult, Troops};

/// The rest of a line, read against a board.
pub(crate) struct Reader<'a, 'w> {
    pub(crate) board: &'a Board,
    pub(crate) words: &'a mut Words<'w>,
}

impl Reader<'_, '_> {
    pub(super) fn choice<T: Copy>(&mut self, kind: &str, all: &[T], words: &[&str]) -> Result<T, Refusal> {
        Ok(all[self.words.one_of(kind, words.iter().copied())?])
    }

    pub(super) fn place<'i>(
        &mut self,
        kind: &str,
        things: impl Iterator<Item = (&'i String, &'i String)> + Clone,
    ) -> Result<u16, Refusal> {
        Ok(self.words.one_named(kind, things.map(|(id, name)| (id.as_str(), name.as_str())))? as u16)
    }

    pub(crate) fn house(&mut self) -> Result<Side, Refusal> {
        Ok(Side(self.place("house", self.board.setup.houses.iter().map(|house| (&house.id, &house.name)))? as u8))
    }

    pub(super) fn area(&mut self) -> Result<AreaId, Refusal> {
        self.place("area", self.board.map().areas.iter().map(|area| (&area.id, &area.name))).map(AreaId)
    }

    pub(super) fn fortress(&mut self) -> Result<FortressId, Refusal> {
        self.place("fortress", self.board.map().fortresses.iter().map(|fortress| (&fortress.id, &fortress.name)))
            .map(FortressId)
    }

    /// Of a fortress and an area that share a name, the fortress.
    pub(super) fn objective(&mut self) -> Result<Objective, Refusal> {
        if self.words.accept("area") {
            return self.area().map(Objective::Area);
        }
        let (is_fortress, start) = (self.words.accept("fortress"), self.words.clone());
        self.fortress().map(Objective::Fortress).or_else(|refusal| {
            *self.words = start;
            self.area().ok().filter(|_| !is_fortress).map(Objective::Area).ok_or(refusal)
        })
    }

    pub(super) fn exit(&mut self) -> Result<ExitId, Refusal> {
        self.place("exit", self.board.map().exits.iter().map(|exit| (&exit.id, &exit.name))).map(ExitId)
    }

    pub(super) fn card(&mut self) -> Result<CardId, Refusal> {
        let board = self.board;
        let is_next = |card: &CardId| self.words.peek().is_some_and(|word| word == board.setup[*card].id);
        // A slip is mended toward the cards that lie open, but any card's own id is known.
        let closed = CardId::all(board.setup.deck.len()).filter(|card| !board.open.contains(card)).find(is_next);
        let cards: Vec<_> = board.open.iter().copied().chain(closed).collect();
        let named = cards.iter().map(|&card| (&board.setup[card].id, &board.setup[card].name));
        Ok(cards[usize::from(self.place("opportunity", named)?)])
    }

    pub(super) fn person(&mut self) -> Result<PersonId, Refusal> {
        let names: Vec<_> = PersonId::all(self.board.people.len()).map(|person| self.board.named(person)).collect();
        self.place("person", names.iter().map(|named| (&named.id, &named.name))).map(PersonId)
    }

    /// An army is also known by anyone who is with it.
    pub(crate) fn army(&mut self) -> Result<ArmyId, Refusal> {
        let board = self.board;
        let mut by_person = self.words.clone();
        let names: Vec<_> =
            board.armies.iter().map(|army| (board.army_id(army.id), board.army_name(army.id))).collect();
        let place = self.place("army", names.iter().map(|(id, name)| (id, name)));
        place.map(|place| board.armies[usize::from(place)].id).or_else(|refusal| {
            let person = Reader { board, words: &mut by_person }.person();
            let Ok(Whereabouts::Army(army)) = person.map(|person| board[person].whereabouts) else {
                return Err(refusal);
            };
            *self.words = by_person;
            Ok(army)
        })
    }

    /// `with` and the people after it, if the line goes on.
    pub(super) fn people(&mut self) -> Result<Vec<PersonId>, Refusal> {
        let mut people = Vec::new();
        if self.words.accept("with") {
            people.push(self.person()?);
            while !self.words.is_empty() {
                self.words.accept("and");
                people.push(self.person()?);
            }
        }
        Ok(people)
    }

    /// The men written with no sign, and those written with a minus. A number may follow its kind or go before it.
    pub(super) fn troops(&mut self) -> Result<[Troops; 2], Refusal> {
        let mut counts = [None; 4];
        while self.words.peek().is_some_and(|word| word != "with") {
            self.words.accept("and");
            let (kind, men): (usize, i32) = match self.if_any(|words| words.large_number("the number of men").ok()) {
                Some(men) => (self.kind_of_troops()?, men),
                None => {
                    let kind = self.kind_of_troops()?;
                    (kind, self.words.large_number(&format!("the number of {}", Troops::KINDS[kind]))?)
                }
            };
            if men.unsigned_abs() > Troops::MOST {
                return Err(Refusal::new("no order may name more than 1,000,000 men"));
            } else if counts[kind].replace(men).is_some() {
                return Err(Refusal::new(format!("\"{}\" is given twice", Troops::KINDS[kind])));
            }
        }
        Ok([1, -1].map(|sign| Troops::from_counts(counts.map(|men| (sign * men.unwrap_or(0)).max(0) as u32))))
    }

    fn kind_of_troops(&mut self) -> Result<usize, Refusal> {
        self.words.one_named("kind of troops", Troops::KINDS.into_iter().zip(TROOP_NOUNS.map(|[_, plural]| plural)))
    }

    /// Takes no word if it finds nothing.
    fn if_any<T>(&mut self, find: impl FnOnce(&mut Words<'_>) -> Option<T>) -> Option<T> {
        let mut words = self.words.clone();
        find(&mut words).inspect(|_| *self.words = words)
    }

    pub(super) fn recruits(&mut self) -> Result<Troops, Refusal> {
        match self.troops()? {
            [troops, Troops::NONE] => Ok(troops),
            _ => Err(Refusal::new("a number of men to raise cannot be below 0")),
        }
    }

    pub(super) fn marks(&mut self, what: &str) -> Result<Marks, Refusal> {
        let marks: u32 = self.words.large_number(what)?;
        self.words.accept("marks");
        Ok(Marks(marks.into()))
    }

    pub(super) fn marks_if_any(&mut self, what: &str) -> Result<Marks, Refusal> {
        if self.words.is_empty() { Ok(Marks::ZERO) } else { self.marks(what) }
    }

    pub(super) fn elector(&mut self) -> Result<ElectorId, Refusal> {
        self.place("elector", self.board.setup.electors.iter().map(|it| (&it.id, &it.name))).map(ElectorId)
    }

    pub(super) fn gifts(&mut self) -> Result<Vec<Gift>, Refusal> {
        let mut gifts = Vec::new();
        while !self.words.is_empty() {
            self.words.accept("and");
            gifts.push(Gift { elector: self.elector()?, marks: self.marks("the gift")? });
        }
        Ok(gifts)
    }

    pub(super) fn standing(&mut self) -> Result<StandingOrder, Refusal> {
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
            "interception" => {
                StandingOrder::Interception(self.choice("setting", ArmyPolicy::ALL, ArmyPolicy::WORDS)?)
            }
            "help" => StandingOrder::Help(self.choice("setting", ArmyPolicy::ALL, ArmyPolicy::WORDS)?),
            "shelter" => StandingOrder::Shelter(self.choice("setting", ArmyPolicy::ALL, ArmyPolicy::WORDS)?),
            _ => StandingOrder::Offers(self.choice("setting", OffersPolicy::ALL, OffersPolicy::WORDS)?),
        })
    }

    pub(super) fn result(&mut self) -> Result<TabletopResult, Refusal> {
        let Some(field) = self.board.engagement.as_ref().and_then(|engagement| engagement.field.as_ref()) else {
            return Err(refusal(self.board, Bar::NoBattleForResult));
        };
        let unit = |it: &mut Self| {
            it.place("unit", field.units.iter().map(|it| (&it.id, &it.name))).map(|at| UnitId(at as u8))
        };
        let leader = |it: &mut Self| {
            it.place("leader", field.leaders.iter().map(|it| (&it.id, &it.name))).map(|at| LeaderId(at as u8))
        };
        // C37: a win for neutrals does no more than a draw.
        let neutrals = self.board.engagement.iter().any(|it| it.neutrals.is_some()).then(|| &field.sides[1].id);
        let is_no_win = self.words.accept("draw") || neutrals.is_some_and(|id| self.words.accept(id));
        let winner = if is_no_win { None } else { Some(self.house()?) };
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
