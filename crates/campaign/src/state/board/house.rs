use michaelmas_game::Audience;

use crate::{Marks, Revenue, StandingOrders, TaskKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct House {
    /// At most one of the treasury and the debt is above nothing.
    pub treasury: Marks,
    pub debt: Marks,
    /// C14: this year's knights, the fallen among them included.
    pub levy: u32,
    /// C14: this year's mercenaries.
    pub hire: u32,
    /// C14: the dead whose places in the levy are not yet filled.
    pub fallen_knights: u32,
    pub armies_raised: u8,
    /// C32: the field battles won that were military successes.
    pub battles_won: u16,
    /// C32: the bases that it beat in those battles, where the rules count them.
    pub bases_beaten: u16,
    /// C20
    pub demoralised: bool,
    /// C16: whether it has given up a fortress for its debt.
    pub has_forfeited: bool,
    /// C28: whether it has sent an army abroad this year.
    pub has_served: bool,
    /// The houses that have turned down an offer of its own this month.
    pub declined_by: Audience,
    /// Whether it has asked to be passed over in quiet months until April.
    pub resting: bool,
    pub resigned: bool,
    pub standing: StandingOrders,
    /// C40: for each kind of task, the months for which it has had the number.
    pub held: [u8; TaskKind::ALL.len()],
    /// C42: how often it has broken faith.
    pub faith_broken: u8,
    /// C45: how many cards it holds, and how many it has played this month.
    pub cards: u8,
    pub cards_played: u8,
}

impl House {
    pub(crate) fn new(treasury: Marks, revenue: Revenue) -> House {
        House {
            treasury,
            debt: Marks::ZERO,
            levy: revenue.levy,
            hire: revenue.hire,
            fallen_knights: 0,
            armies_raised: 0,
            battles_won: 0,
            bases_beaten: 0,
            demoralised: false,
            has_forfeited: false,
            has_served: false,
            declined_by: Audience::NOBODY,
            resting: false,
            resigned: false,
            standing: StandingOrders::default(),
            held: Default::default(),
            faith_broken: 0,
            cards: 0,
            cards_played: 0,
        }
    }

    /// The treasury less the debt.
    pub fn worth(&self) -> Marks {
        self.treasury - self.debt
    }

    /// C16: a receipt repays debt first, and what the treasury cannot meet becomes debt.
    pub(crate) fn book(&mut self, marks: Marks) {
        let worth = self.worth() + marks;
        (self.treasury, self.debt) = (worth.max(Marks::ZERO), (-worth).max(Marks::ZERO));
    }
}
