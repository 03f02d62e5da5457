//! C17: marches, crossings and the sea.

use michaelmas_game::{Refusal, Side, refuse};

use super::{Pending, Play, Roll};
use crate::{AreaId, Army, ArmyId, Board, BorderKind, CampaignEvent as Event, FortressId, Marks, Road, Throw, rolls};

/// What a house meets on a road.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passage {
    Free,
    /// It takes a roll.
    Neutral(FortressId),
    /// Its holder gives no leave.
    Barred(FortressId),
}

impl Board {
    /// A neutral crossing is free to a house that its fortress is allied to.
    pub fn passage(&self, house: Side, road: Road) -> Passage {
        let Some(fortress) = road.crossing else { return Passage::Free };
        match self.holder(fortress) {
            Some(holder) if holder == house || self[holder].standing.gives_leave(house) => Passage::Free,
            Some(_) => Passage::Barred(fortress),
            None if self.is_friendly(house, fortress) => Passage::Free,
            None => Passage::Neutral(fortress),
        }
    }

    /// Whether the house holds the fortress, or has an ally there while no house holds it.
    pub fn is_friendly(&self, house: Side, fortress: FortressId) -> bool {
        let is_allied = || self.allies(house).any(|alliance| self.seat(alliance) == Some(fortress));
        self.holder(fortress).map_or_else(is_allied, |holder| holder == house)
    }

    pub fn may_sail(&self, house: Side, ports: [FortressId; 2]) -> bool {
        ports.into_iter().any(|port| self.is_friendly(house, port))
    }

    pub fn road(&self, from: AreaId, to: AreaId) -> Option<Road> {
        self.map().roads(from).iter().copied().find(|road| road.to == to)
    }

    fn movable(&self, house: Side, id: ArmyId) -> Result<&Army, Refusal> {
        let army = self.ready(house, id)?;
        if army.halted {
            refuse!("C17", "{} has sailed or been turned back this month, and moves no further", self.army_name(id));
        } else if army.moves_left() == 0 {
            let pace =
                if rolls::is_escort(army.troops) { "an escort moves two areas" } else { "an army moves one area" };
            refuse!("C17", "{} has made its move: {pace} a month", self.army_name(id));
        }
        Ok(army)
    }

    pub(super) fn check_march(&self, house: Side, army: ArmyId, to: AreaId, toll: Marks) -> Result<(), Refusal> {
        let (map, from) = (self.map(), self.movable(house, army)?.area);
        let Some(road) = self.road(from, to) else {
            let (here, there) = (&map[from].name, &map[to].name);
            match map.border(from, to).map(|border| &border.kind) {
                Some(BorderKind::River { name, .. }) => {
                    refuse!("C17", "the {name} has no crossing from {here} to {there}")
                }
                Some(_) => refuse!("C17", "mountains part {here} from {there}"),
                None if from == to => refuse!("C17", "{} is in {here} already", self.army_name(army)),
                None => refuse!("C17", "{there} does not border {here}; march one area at a time"),
            }
        };
        match self.passage(house, road) {
            Passage::Free if toll == Marks::ZERO => Ok(()),
            Passage::Free => refuse!("C17", "the way to {} is free, and takes no toll", map[to].name),
            Passage::Barred(fortress) => {
                let holder = self.house_name(self.holder(fortress).unwrap_or_default());
                refuse!("C17", "{holder} hold the crossing at {}, and have not given you leave", map[fortress].name)
            }
            Passage::Neutral(_) => {
                Board::check_bribe("C17", toll, self.rules().crossing.toll, rolls::sure_toll(self.rules()))?;
                self.afford(house, toll, "the toll")
            }
        }
    }

    /// Gives the port of departure.
    pub(super) fn check_sail(&self, house: Side, army: ArmyId, port: FortressId) -> Result<FortressId, Refusal> {
        let (map, army) = (self.map(), self.movable(house, army)?);
        let mut voyages = map.voyages(army.area).filter(|[_, to]| *to == port).peekable();
        if voyages.peek().is_none() {
            refuse!("C17", "no ships sail from {} to {}", map[army.area].name, map[port].name);
        } else if army.moves > 0 {
            refuse!("C17", "a voyage is the whole of a month's move");
        }
        match voyages.find(|&ports| self.may_sail(house, ports)) {
            Some([from, _]) => Ok(from),
            None => refuse!("C17", "only a house that holds or is allied to one of the two ports has passage by sea"),
        }
    }
}

impl Play<'_> {
    pub(super) fn march(&mut self, army: ArmyId, to: AreaId, toll: Marks) {
        let Some(road) = self.army(army).and_then(|army| self.road(army.area, to)) else { return };
        let Passage::Neutral(fortress) = self.passage(army.house, road) else {
            return self.arrive(army, to, road.crossing);
        };
        if toll > Marks::ZERO {
            self.emit(Event::TollPaid { army, fortress, toll });
        }
        self.then([Pending::Roll(Roll::Crossing { army, to, fortress, toll })]);
    }

    pub(super) fn cross(&mut self, army: ArmyId, to: AreaId, fortress: FortressId, toll: Marks, scores: &[u8]) {
        let throw = Throw::new(rolls::crossing(self.rules(), toll), scores);
        let won = throw.won;
        self.emit(Event::CrossingRolled { army, fortress, throw });
        if won {
            self.arrive(army, to, Some(fortress));
        }
    }

    fn arrive(&mut self, army: ArmyId, to: AreaId, crossing: Option<FortressId>) {
        let Some(&Army { area: from, .. }) = self.army(army) else { return };
        self.lift_siege(army);
        self.emit(Event::ArmyMarched { army, from, to, crossing });
    }

    pub(super) fn sail(&mut self, army: ArmyId, to: FortressId) {
        let Ok(from) = self.check_sail(army.house, army, to) else { return };
        self.lift_siege(army);
        self.emit(Event::ArmySailed { army, from, to });
    }
}
