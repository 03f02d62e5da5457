//! Standing orders: answers given beforehand, so that nobody is stopped for trifles in another's turn.

use michaelmas_game::{Audience, Side};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

settings! {
    /// C19: whether an army that is attacked tries to withdraw.
    WithdrawalPolicy { #[default] Ask = "ask", Always = "always", Never = "never", Outnumbered = "outnumbered" }
    /// How a house's field battles are fought.
    BattlesPolicy { #[default] Ask = "ask", Fight = "fight", Captain = "captain" }
    /// B22: whether the engine makes the best split and re-rolls in the house's battles: never, in the enemy's turn
    /// only, or always.
    RerollsPolicy { #[default] Ask = "ask", EnemyTurn = "enemy-turn", Best = "best" }
    /// C23: whether captives are bought back at the start of any month in which the house has the money.
    RansomPolicy { #[default] Manual = "manual", Always = "always" }
    /// Whether other houses' offers are put to the house or turned down.
    OffersPolicy { #[default] Ask = "ask", Decline = "decline" }
    /// C35, C36: whether the house's armies intercept, help or take shelter when they can.
    ArmyPolicy { #[default] Ask = "ask", Always = "always", Never = "never" }
}

/// One change to a house's standing orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "CampaignStandingOrder")]
#[serde(rename_all = "kebab-case")]
pub enum StandingOrder {
    /// C17: leave to use the house's crossings.
    Leave {
        to: Side,
        granted: bool,
    },
    Withdrawal(WithdrawalPolicy),
    Battles(BattlesPolicy),
    Rerolls(RerollsPolicy),
    Ransom(RansomPolicy),
    Offers(OffersPolicy),
    Interception(ArmyPolicy),
    Help(ArmyPolicy),
    Shelter(ArmyPolicy),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StandingOrders {
    /// The houses that may use this one's crossings.
    pub leave: Audience,
    pub withdrawal: WithdrawalPolicy,
    pub battles: BattlesPolicy,
    pub rerolls: RerollsPolicy,
    pub ransom: RansomPolicy,
    pub offers: OffersPolicy,
    pub interception: ArmyPolicy,
    pub help: ArmyPolicy,
    pub shelter: ArmyPolicy,
}

impl Default for StandingOrders {
    fn default() -> StandingOrders {
        StandingOrders {
            leave: Audience::NOBODY,
            withdrawal: WithdrawalPolicy::default(),
            battles: BattlesPolicy::default(),
            rerolls: RerollsPolicy::default(),
            ransom: RansomPolicy::default(),
            offers: OffersPolicy::default(),
            interception: ArmyPolicy::default(),
            help: ArmyPolicy::default(),
            shelter: ArmyPolicy::default(),
        }
    }
}

impl StandingOrders {
    pub fn gives_leave(&self, to: Side) -> bool {
        self.leave.includes(Some(to))
    }

    pub(crate) fn take(&mut self, order: StandingOrder) {
        match order {
            StandingOrder::Leave { to, granted } => {
                let has_leave = |&side: &Side| if side == to { granted } else { self.gives_leave(side) };
                self.leave = Side::all(usize::MAX).filter(has_leave).fold(Audience::NOBODY, Audience::and);
            }
            StandingOrder::Withdrawal(policy) => self.withdrawal = policy,
            StandingOrder::Battles(policy) => self.battles = policy,
            StandingOrder::Rerolls(policy) => self.rerolls = policy,
            StandingOrder::Ransom(policy) => self.ransom = policy,
            StandingOrder::Offers(policy) => self.offers = policy,
            StandingOrder::Interception(policy) => self.interception = policy,
            StandingOrder::Help(policy) => self.help = policy,
            StandingOrder::Shelter(policy) => self.shelter = policy,
        }
    }
}
