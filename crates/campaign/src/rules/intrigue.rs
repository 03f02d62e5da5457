//! C45: drawing and playing cards. The deck has no order: each card is drawn when it is needed.

use michaelmas_game::Side;

use super::{Bar, Draw, Pending, Play, Roll, besieged, checks, conquest, works};
use crate::rolls::{self, Attempt};
use crate::{Army, Board, Campaign, CampaignEvent as Event, FortressId, Intrigue, IntrigueId, Marks, Month, Order};
use crate::{PersonId, Plot, Sex, Surrender, Target, TargetKind, Throw, Troops, Whereabouts};

/// The cards that have not been played, and are in none of these hands.
pub(crate) fn unseen(board: &Board, hands: &[(Side, IntrigueId)]) -> Vec<IntrigueId> {
    let is_out = |card: &IntrigueId| board.played.contains(card) || hands.iter().any(|held| held.1 == *card);
    IntrigueId::all(board.setup.intrigues.len()).filter(|card| !is_out(card)).collect()
}

/// The house whose fortress, army or prince it is.
pub fn victim(board: &Board, target: Target) -> Option<Side> {
    match target {
        Target::House(house) => Some(house),
        Target::Fortress(fortress) => board.patron(fortress),
        Target::Army(army) => Some(army.house),
        Target::Person(person) => Some(board[person].house),
    }
}

pub(super) fn check_held(game: &Campaign, house: Side, card: IntrigueId) -> Result<(), Bar> {
    if game.secrets.hands.contains(&(house, card)) { Ok(()) } else { Err(Bar::NotInHand(card)) }
}

/// Whether a house could play a card so, if it held it.
pub fn check_play(board: &Board, house: Side, id: IntrigueId, target: Option<Target>) -> Result<(), Bar> {
    let (card, month) = (&board.setup[id], board.date.month);
    let rules = board.rules().cards.ok_or(Bar::NotTheFullGame("C45"))?;
    if !card.when.includes(month) || matches!(card.effect, Plot::Knights | Plot::Mercenaries) && month != Month::April {
        return Err(Bar::NotItsMoment(id));
    } else if board[house].cards_played >= rules.a_month {
        return Err(Bar::NoMoreCards);
    }
    let Some(target) = target else { return card.effect.target().map_or(Ok(()), |_| Err(Bar::NoTarget(id))) };
    if !suits(board, house, card, target) {
        return Err(Bar::WrongTarget(id));
    }
    let victim = victim(board, target).filter(|_| card.effect != Plot::Spy);
    if let Some((with, until)) = victim.and_then(|with| Some((with, board.truce(house, with)?))) {
        return Err(Bar::CardInTruce { with, until });
    }
    match (card.effect, target) {
        (Plot::Gate | Plot::Mine, Target::Fortress(fortress)) => {
            besieged::check_no_terms(board, fortress)?;
            let opener = board.besieger(fortress).filter(|_| card.effect == Plot::Gate);
            opener.map_or(Ok(()), |army| checks::ready(board, house, army.id).map(drop))
        }
        _ => Ok(()),
    }
}

fn suits(board: &Board, house: Side, card: &Intrigue, target: Target) -> bool {
    let is_rival = |other: Side| other != house && !board[other].resigned;
    match (card.effect, target) {
        (Plot::Ban, Target::House(other)) => is_rival(other),
        (Plot::Spy, Target::House(other)) => is_rival(other) && !board.setup.tasks.is_empty(),
        (Plot::Sickness | Plot::Desertion, Target::Army(army)) => board.army(army).is_some_and(|army| {
            let is_exposed = army.abroad.is_none() && (card.effect == Plot::Desertion || army.siege.is_some());
            is_rival(army.house()) && is_exposed && losses(card, army) != Troops::NONE
        }),
        (Plot::Poison, Target::Person(id)) => {
            let person = board[id];
            let is_unguarded = person.whereabouts == Whereabouts::Home && board.throne.claimant() != Some(id);
            is_rival(person.house) && person.sex == Sex::Prince && is_unguarded
        }
        (Plot::Escape, Target::Person(person)) => board[person].house == house && board[person].is_captive(),
        (_, Target::Fortress(fortress)) => suits_fortress(board, house, card, fortress),
        (_, Target::House(_) | Target::Army(_) | Target::Person(_)) => false,
    }
}

fn suits_fortress(board: &Board, house: Side, card: &Intrigue, fortress: FortressId) -> bool {
    let (map, defences, holder) = (board.map(), board.defences(fortress), board.holder(fortress));
    let (area, besieger) = (map[fortress].area, board.besieger(fortress));
    let is_small = defences.garrison <= card.amount && besieger.is_none();
    let own_siege = besieger.filter(|army| army.house() == house).and_then(|army| army.siege);
    let lacking = own_siege.map(|siege| u32::from(defences.walls.saturating_sub(siege.steps)));
    match card.effect {
        Plot::Gate => {
            lacking.is_some_and(|steps| steps <= card.amount) && conquest::seated_at(board, fortress).is_none()
        }
        Plot::Mine => lacking.is_some_and(|steps| steps > 1),
        Plot::Revolt => holder.is_some_and(|lord| {
            let is_conquest = !board.setup[lord].fiefs.contains(&fortress) && board.fiefs(lord).nth(1).is_some();
            lord != house && is_small && is_conquest && board.armies_in(area).all(|army| army.house() != lord)
        }),
        Plot::Homage => {
            let is_near = || board.fiefs(house).any(|fief| map.distance(map[fief].area, area) <= 1);
            let has_vote = board.setup.electors.iter().any(|elector| elector.seat == fortress);
            is_small && board.patron(fortress).is_none() && !has_vote && is_near()
        }
        Plot::Masons => works::check_room(board, house, fortress).is_ok(),
        Plot::Robbers => {
            holder.is_some_and(|lord| lord != house)
                && !board.plundered.contains(&area)
                && !board.has_fief_in(house, area)
        }
        Plot::Silver | Plot::Knights | Plot::Mercenaries | Plot::Ban | Plot::Spy => false,
        Plot::Sickness | Plot::Desertion | Plot::Poison | Plot::Escape => false,
    }
}

/// The men that sickness or desertion takes from an army.
pub fn losses(card: &Intrigue, army: &Army) -> Troops {
    let exposed = if card.effect == Plot::Desertion { Troops { knights: 0, ..army.troops } } else { army.troops };
    exposed.share(rolls::percent_of(exposed.men(), card.amount))
}

pub fn poisoning(card: &Intrigue) -> Attempt {
    Attempt { dice: 1, modifier: 0, needs: card.amount.min(u8::MAX.into()) as u8, always_fails: 0 }
}

/// What the ban takes from a house.
pub fn penance(board: &Board, card: &Intrigue, house: Side) -> Marks {
    Marks(card.amount.into()).min(board[house].treasury)
}

/// The steps that a siege has once its walls are mined.
pub fn steps_after_mine(board: &Board, card: &Intrigue, house: Side, fortress: FortressId) -> u8 {
    let steps = u32::from(board.steps(house, fortress)) + card.amount;
    steps.min((board.defences(fortress).walls - 1).into()) as u8
}

/// Every way in which a card can be played now or, if there is none, one that says why.
pub fn plays(board: &Board, house: Side, card: IntrigueId) -> Vec<Order> {
    let mut targets: Vec<_> = match board.setup[card].effect.target() {
        None => Vec::new(),
        Some(TargetKind::House) => board.playing().map(Target::House).collect(),
        Some(TargetKind::Fortress) => board.map().fortress_ids().map(Target::Fortress).collect(),
        Some(TargetKind::Army) => board.armies.iter().map(|army| Target::Army(army.id)).collect(),
        Some(TargetKind::Person) => PersonId::all(board.people.len()).map(Target::Person).collect(),
    };
    targets.retain(|&target| check_play(board, house, card, Some(target)).is_ok());
    let none = targets.is_empty().then_some(None);
    targets.into_iter().map(Some).chain(none).map(|target| Order::Play { card, target }).collect()
}

impl Play<'_> {
    pub(super) fn deal_card(&mut self, house: Side) {
        self.then(self.rules().cards.map(|_| Pending::Draw(Draw::Intrigue(house))));
    }

    pub(super) fn take_card(&mut self, house: Side, pick: u16) {
        let Some(&card) = unseen(self, &self.game.secrets.hands).get(usize::from(pick)) else { return };
        self.emit(Event::IntrigueDrawn { house });
        self.emit(Event::IntrigueSeen { house, card });
    }

    pub(super) fn play_card(&mut self, house: Side, id: IntrigueId, target: Option<Target>) {
        let setup = self.setup.clone();
        let card = &setup[id];
        self.emit(Event::IntriguePlayed { house, card: id, target });
        self.then([Pending::Review]);
        match (card.effect, target) {
            (Plot::Silver, _) => self.emit(Event::SilverReceived { house, marks: Marks(card.amount.into()) }),
            (Plot::Knights, _) => self.emit(Event::MenOffered { house, knights: card.amount, mercenaries: 0 }),
            (Plot::Mercenaries, _) => self.emit(Event::MenOffered { house, knights: 0, mercenaries: card.amount }),
            (Plot::Ban, Some(Target::House(other))) => {
                self.emit(Event::PenancePaid { house: other, marks: penance(self, card, other) });
                self.demoralise(other);
            }
            (Plot::Spy, Some(Target::House(of))) => {
                if let Some(task) = self.game.secrets.tasks[of.index()] {
                    self.emit(Event::TaskLearnt { house, of, task });
                }
            }
            (Plot::Poison, Some(Target::Person(person))) => {
                self.then([Pending::Roll(Roll::Poison { house, card: id, person })]);
            }
            (Plot::Escape, Some(Target::Person(person))) => self.emit(Event::CaptiveFreed { person }),
            (_, Some(Target::Army(army))) => {
                let lost = self.army(army).map_or(Troops::NONE, |army| losses(card, army));
                self.emit(Event::MenLost { army, lost });
            }
            (_, Some(Target::Fortress(fortress))) => self.play_on_fortress(house, card, fortress),
            (_, None | Some(Target::House(_) | Target::Person(_))) => {}
        }
    }

    fn play_on_fortress(&mut self, house: Side, card: &Intrigue, fortress: FortressId) {
        match (card.effect, self.besieger(fortress).map(|army| army.id)) {
            (Plot::Gate, Some(army)) => self.open_gates(army, Surrender::Treachery),
            (Plot::Mine, Some(army)) => {
                self.emit(Event::WallsMined { army, fortress, steps: steps_after_mine(self, card, house, fortress) });
            }
            (Plot::Revolt, _) => self.emit(Event::FiefRevolted { fortress }),
            (Plot::Homage, _) => self.emit(Event::FortressSubmitted { house, fortress }),
            (Plot::Masons, _) => self.emit(Event::FortressFortified { house, fortress, marks: Marks::ZERO }),
            (Plot::Robbers, _) => self.emit(Event::AreaRobbed { area: self.map()[fortress].area }),
            _ => {}
        }
    }

    pub(super) fn poison(&mut self, card: IntrigueId, person: PersonId, scores: &[u8]) {
        self.emit(Event::PoisonTried { person, throw: Throw::new(poisoning(&self.setup[card]), scores) });
    }
}
