//! C42 to C45: the forecast of a bargain, of broken faith and of a card.

use michaelmas_game::Side;

use super::{Aim, Due, Effect, Forecast, Warning};
use crate::rules::{intrigue, siege, succession};
use crate::{AreaId, PersonId};
use crate::{Bargain, Board, CampaignEvent as Event, Feeling, FortressId, IntrigueId, Marks, Plot, Target, Troops};

#[derive(Clone, Debug, PartialEq)]
pub enum CourtEffect {
    /// All its terms.
    Bargain(Bargain),
    /// A rival's siege of a fortress of the house ends.
    SiegeEnds(FortressId),
    /// In other houses' regard for this one.
    Regard(Vec<Feeling>),
    /// What a card does, where its target adds nothing to that.
    Card(IntrigueId),
    /// The commander whose character would count.
    Leads(PersonId),
    Takes(FortressId),
    Gains(FortressId),
    Revolts(FortressId),
    Robs(AreaId),
    Mines {
        steps: u8,
        walls: u8,
    },
    Kills(Troops),
    Bans {
        house: Side,
        marks: Marks,
    },
    /// The ally who may be lost with a prince.
    Unsettles(crate::Alliance),
}

fn effects(effects: impl IntoIterator<Item = CourtEffect>) -> impl Iterator<Item = Effect> {
    effects.into_iter().map(Effect::Court)
}

/// As either of its houses sees it. `due` says when the marks are paid.
pub(super) fn bargain(house: Side, bargain: Bargain, due: Due) -> Forecast {
    let (deal, other) = bargain.seen_by(house);
    Forecast {
        person: deal.wedding.map(|it| it.person).filter(|_| due == Due::IfAccepted),
        ..Forecast::at(Aim::House(other))
    }
    .costing(deal.gives.marks, due)
    .with(effects([CourtEffect::Bargain(bargain)]))
}

/// Of an army that would have these people with it.
pub(super) fn leader(board: &Board, people: impl Iterator<Item = PersonId>) -> impl Iterator<Item = Effect> {
    effects(board.rules().princes.and(board.best_of(people)).map(CourtEffect::Leads))
}

pub(super) fn card(board: &Board, house: Side, id: IntrigueId, target: Option<Target>) -> Forecast {
    let card = &board.setup[id];
    let aimed = match target {
        None => Forecast::default(),
        Some(Target::House(other)) => Forecast::at(Aim::House(other)),
        Some(Target::Fortress(fortress)) => Forecast::at(Aim::Fortress(fortress)),
        Some(Target::Army(army)) => Forecast::at(Aim::Army(army)),
        Some(Target::Person(person)) => Forecast::default().by(person),
    };
    let plain = CourtEffect::Card(id);
    match (card.effect, target.filter(|_| intrigue::check_play(board, house, id, target).is_ok())) {
        (Plot::Gate, Some(Target::Fortress(fortress))) => aimed
            .counting(board.besieger(fortress).is_some_and(|army| siege::taking_counts(board, army, fortress)))
            .with(effects([CourtEffect::Takes(fortress)]))
            .with_war(super::war::prize(board, fortress)),
        (Plot::Mine, Some(Target::Fortress(fortress))) => {
            let steps = intrigue::steps_after_mine(board, card, house, fortress);
            aimed.with(effects([CourtEffect::Mines { steps, walls: board.defences(fortress).walls }]))
        }
        (Plot::Homage, Some(Target::Fortress(fortress))) => aimed.with(effects([CourtEffect::Gains(fortress)])),
        (Plot::Revolt, Some(Target::Fortress(fortress))) => aimed.with(effects([CourtEffect::Revolts(fortress)])),
        (Plot::Masons, Some(Target::Fortress(fortress))) => aimed.with(super::war::fortify(board, fortress).effects),
        (Plot::Robbers, Some(Target::Fortress(it))) => aimed.with(effects([CourtEffect::Robs(board.map()[it].area)])),
        (_, Some(Target::Army(army))) => {
            aimed.with(effects(board.army(army).map(|army| CourtEffect::Kills(intrigue::losses(card, army)))))
        }
        (Plot::Ban, Some(Target::House(house))) => {
            aimed.with(effects([CourtEffect::Bans { house, marks: intrigue::penance(board, card, house) }]))
        }
        (Plot::Poison, Some(Target::Person(person))) => aimed
            .rolling(Some(intrigue::poisoning(card)))
            .with(effects(succession::alliance_of(board, person).map(CourtEffect::Unsettles))),
        _ => aimed.with(effects([plain])),
    }
}

impl Forecast {
    /// What the rehearsal of an order shows of the house's standing with others.
    pub(super) fn note_standing(&mut self, board: &Board, house: Side, events: &[Event]) {
        let mut changes = Vec::new();
        for event in events {
            match *event {
                Event::RegardChanged { change } if change.toward == house => changes.push(change),
                Event::FaithBroken { house: breaker, with } if breaker == house => {
                    self.warnings.push(Warning::BrokenFaith { house, with });
                    self.asks_first = true;
                }
                Event::SiegeLifted { army, fortress }
                    if army.house != house && board.holder(fortress) == Some(house) =>
                {
                    self.effects.extend(effects([CourtEffect::SiegeEnds(fortress)]));
                }
                _ => {}
            }
        }
        self.effects.extend(effects((!changes.is_empty()).then_some(CourtEffect::Regard(changes))));
    }
}
