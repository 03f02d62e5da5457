//! C5, C8 to C12, C16: disbanding, winter quarters, and the dues at the month's end.

use michaelmas_game::{Refusal, Side, refuse};

use super::Play;
use crate::{Army, ArmyId, Board, CampaignEvent as Event, Disbanding, Marks, Month, pay};

impl Board {
    /// C11: whether the army will disband at this month's end with no further order.
    pub fn must_disband(&self, army: &Army) -> bool {
        self.date.month == Month::November && !army.wintering
    }

    /// What a house's armies, the disbanded too, owe at this month's end as things stand.
    pub fn dues(&self, house: Side) -> Marks {
        let standing = self.armies_of(house).map(|army| (army, self.must_disband(army)));
        let gone = self.disbanded.iter().filter(|army| army.house() == house).map(|army| (army, true));
        standing.chain(gone).map(|(army, disbands)| army.dues(self.date.month, disbands).total()).sum()
    }

    /// C16: whether this month's dues would take the house past its limit.
    pub fn is_overdrawn(&self, house: Side) -> bool {
        let debt = self.dues(house) - self[house].worth();
        debt > Marks::ZERO && debt > self.debt_limit(house)
    }

    pub(super) fn check_disband(&self, house: Side, id: ArmyId) -> Result<(), Refusal> {
        let army = self.own_army(house, id)?;
        if army.abroad.is_some() && self.date.month != Month::November {
            refuse!("C28", "{} is abroad until November", self.army_name(id));
        } else if self.date.month == Month::April && !army.wintering {
            refuse!("C5", "{} has only just been raised, and may disband from May", self.army_name(id));
        }
        Ok(())
    }

    pub(super) fn check_winter(&self, house: Side, id: ArmyId) -> Result<(), Refusal> {
        let (army, name) = (self.own_army(house, id)?, || self.army_name(id));
        if !self.setup.winter_quarters {
            refuse!("C11", "this game has no winter quarters: every army disbands by the end of November");
        } else if self.date.month != Month::November {
            refuse!("C12", "armies go into winter quarters at the end of November");
        } else if army.wintering {
            refuse!("C12", "{} is in winter quarters already", name());
        } else if army.abroad.is_some() || !self.has_fief_in(house, army.area) {
            refuse!("C12", "{} is not in an area with a fortress of its house", name());
        }
        Ok(())
    }
}

impl Play<'_> {
    pub(super) fn disband(&mut self, army: ArmyId, why: Disbanding, victor: Option<Side>) {
        let Some(&Army { troops, .. }) = self.army(army) else { return };
        self.lift_siege(army);
        self.emit(Event::ArmyDisbanded { army, troops, why, victor });
    }

    /// C12: an army that has wintered is paid in April like any other, on credit if need be.
    pub(super) fn leave_quarters(&mut self) {
        for army in self.armies.clone() {
            let pay = pay::dues(army.troops.rate(), Month::April, false, false).pay;
            self.emit(Event::QuartersLeft { army: army.id, pay });
        }
    }

    /// C11, C16: the armies that must go do, and then all are settled.
    pub(super) fn settle_month(&mut self) {
        for army in self.armies.clone() {
            if self.game.board[army.house()].resigned {
                self.disband(army.id, Disbanding::Resignation, None);
            } else if self.must_disband(&army) {
                self.disband(army.id, Disbanding::November, None);
            } else if self.is_overdrawn(army.house()) {
                self.disband(army.id, Disbanding::Debt, None);
            }
        }
        self.settle_dues();
    }

    /// C8, C9, C10: each army is judged alone.
    pub(super) fn settle_dues(&mut self) {
        let month = self.date.month;
        let standing = self.armies.iter().filter(|_| month <= Month::December).map(|&army| (army, false));
        let mut armies: Vec<_> = standing.chain(self.disbanded.iter().map(|&army| (army, true))).collect();
        armies.sort_by_key(|(army, _)| army.id);
        for (army, disbanded) in armies {
            let (troops, dues) = (army.reckoned(), army.dues(month, disbanded));
            self.emit(Event::DuesSettled {
                army: army.id,
                troops,
                success: army.success,
                disbanded,
                dues,
                victor: army.victor,
            });
        }
    }
}
