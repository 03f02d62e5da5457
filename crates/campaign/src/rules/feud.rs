//! C27, C29: feuds and plunder.

use michaelmas_game::wording::thousands;
use michaelmas_game::{Refusal, Side, refuse};

use super::Play;
use crate::{Army, ArmyId, Board, CampaignEvent as Event, CardId, CardKind, Throw, rolls};

impl Board {
    pub(super) fn check_feud(&self, house: Side, army: ArmyId, card: CardId) -> Result<(), Refusal> {
        let army = self.ready(house, army)?;
        let CardKind::Feud { enemy, town } = self.open_card(card)?.kind else {
            refuse!("C27", "\"{}\" is not a feud", self.setup[card].name);
        };
        self.check_at("C27", army, self.setup[card].place)?;
        let most = self.rules().feud.towns;
        if town && self.allies_by(house, |kind| matches!(kind, CardKind::Feud { town: true, .. })) >= most.into() {
            refuse!("C27", "no more than {most} towns serve a house at once");
        } else if rolls::feud(self.rules(), army.troops, enemy).is_none() {
            let (needed, strength) =
                (thousands(enemy.div_ceil(2)), thousands(rolls::feud_strength(self.rules(), army.troops)));
            refuse!("C27", "this feud takes a strength of {needed}, and this army has {strength}");
        }
        Ok(())
    }

    pub(super) fn check_plunder(&self, house: Side, army: ArmyId) -> Result<(), Refusal> {
        let army = self.ready(house, army)?;
        let (name, needed) = (&self.map()[army.area].name, self.rules().plunder.men);
        if army.troops.men() < needed {
            refuse!(
                "C29",
                "plunder takes {} men, and this army has {}",
                thousands(needed),
                thousands(army.troops.men())
            );
        } else if self.plundered.contains(&army.area) {
            refuse!("C29", "{name} has been plundered this year");
        } else if self.has_fief_in(house, army.area) {
            refuse!("C29", "you hold a fortress in {name}, and a house does not plunder its own lands");
        }
        let mut holders = self.map().fortresses_in(army.area).iter().filter_map(|&fortress| self.holder(fortress));
        holders.try_for_each(|holder| self.check_no_truce(house, holder))
    }
}

impl Play<'_> {
    /// C27
    pub(super) fn feud(&mut self, army: ArmyId, card: CardId, scores: &[u8]) {
        let (Some(&Army { troops, .. }), CardKind::Feud { enemy, .. }) = (self.army(army), &self.setup[card].kind)
        else {
            return;
        };
        let Some(throw) = rolls::feud(self.rules(), troops, *enemy).map(|trial| Throw::new(trial, scores)) else {
            return;
        };
        let (won, lost) = (throw.won, rolls::feud_losses(self.rules(), troops, *enemy, throw.won));
        let success = won && rolls::counts_as_success(self.rules(), troops.men(), *enemy);
        self.emit(Event::FeudFought { army, card, throw, lost, success });
        if won {
            self.win_card(army.house, card, Some(self.date.year + 1));
        }
        self.test_commanders(army, won);
    }

    /// C27
    pub(super) fn dismiss_allies(&mut self) {
        let year = self.date.year;
        while let Some(&alliance) = self.alliances.iter().find(|it| it.until.is_some_and(|until| until < year)) {
            self.emit(Event::AllyLeft { alliance });
        }
    }

    /// C29
    pub(super) fn plunder(&mut self, army: ArmyId, score: u8) {
        let Some(&Army { area, .. }) = self.army(army) else { return };
        self.emit(Event::AreaPlundered { army, area, score, loot: rolls::plunder(self.rules(), score) });
    }
}
