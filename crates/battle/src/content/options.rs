//! The options of a battle, which are the same wherever one is fought.

use michaelmas_game::content::OptionSummary;
use michaelmas_game::near;

use crate::state::setup::Setup;

const MORALE_ZERO_HOLDS: &str = "morale-zero-holds";
const FULL: &str = "full";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// B24
    pub morale_zero_holds: bool,
    /// The full game.
    pub full: bool,
}

impl Options {
    /// Any other name is refused.
    pub fn read(names: &[String]) -> Result<Options, String> {
        let mut chosen = [false; 2];
        for name in names {
            chosen[near::find("option", name, [MORALE_ZERO_HOLDS, FULL].into_iter())?] = true;
        }
        let [morale_zero_holds, full] = chosen;
        Ok(Options { morale_zero_holds, full })
    }

    /// What players may choose. A scenario for the full game alone leaves them no choice of that.
    pub(crate) fn on_offer(is_always_full: bool) -> Vec<OptionSummary> {
        let option = |id: &str, about: &str| OptionSummary { id: id.into(), about: about.into() };
        let zero_holds = "A morale roll that comes to exactly 0 holds, as on the published reference sheet (B24).";
        let full = "The full game: shock, pikes, pinning, hills that block sight, and units whose size tells.";
        [option(MORALE_ZERO_HOLDS, zero_holds)]
            .into_iter()
            .chain((!is_always_full).then(|| option(FULL, full)))
            .collect()
    }
}

impl Setup {
    /// Takes from the units whatever equipment the rules do not know.
    pub(crate) fn equip(&mut self) {
        for unit in &mut self.units {
            unit.profile = self.rules.equip(unit.profile);
        }
    }
}
