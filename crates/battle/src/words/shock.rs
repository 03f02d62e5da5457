//! B32, B34: tests of nerve, and the threats and pins that a player is warned of.

use michaelmas_game::wording::{counted, listed};

use super::sentence;
use crate::combat::shock::Nerve;
use crate::geometry::Face;
use crate::state::board::Board;
use crate::state::event::NerveCause;
use crate::state::ids::{LeaderId, UnitId, UnitSet};

pub(super) fn percent(chance: f64) -> String {
    format!("{:.0}%", chance * 100.0)
}

/// "at the loss of Harold"
pub(super) fn occasion(cause: NerveCause, the: impl Fn(UnitId) -> String, him: impl Fn(LeaderId) -> String) -> String {
    match cause {
        NerveCause::GeneralLost { leader } => format!("at the loss of {}", him(leader)),
        NerveCause::Flank => "at a charge in flank or rear".into(),
        NerveCause::FewLeft => "with so few left".into(),
        NerveCause::FriendBroke { friend } => format!("at the flight of {}", the(friend)),
    }
}

pub(super) fn occasion_on(board: &Board, cause: NerveCause) -> String {
    occasion(cause, |unit| board.the(unit), |leader| board.him(leader))
}

/// "with 4 bases and a friend near they need 4"
pub(super) fn need(nerve: Nerve, cause: NerveCause, needs: u8) -> String {
    let bases = match nerve.bases_counted(cause) {
        0 => "their pikes no help".into(),
        bases => counted(bases, "base"),
    };
    let others = [(nerve.led, "a leader"), (nerve.backed, "a friend near")];
    let others = others.into_iter().filter(|help| help.0).map(|help| help.1.to_owned());
    format!("with {} they need {needs}", listed([bases].into_iter().chain(others)))
}

pub(super) fn tested(unit: &str, occasion: &str, need: &str, nerve: Nerve, score: u8, broke: bool) -> String {
    let lot = if broke { "break" } else { "hold" };
    format!("{unit} test their nerve {occasion}: {need} on a {}, roll {score}, and {lot}.", nerve.die)
}

/// A test that may be called for, with the chances that it is and that it is then failed.
pub(crate) fn nerve_warning(board: &Board, unit: UnitId, cause: NerveCause, chance: f64, fails: f64) -> String {
    let when = match cause {
        NerveCause::GeneralLost { leader } => format!("if {} is lost", board.him(leader)),
        NerveCause::Flank => "charged in flank or rear, unless they win or have broken already".into(),
        NerveCause::FewLeft => "if they end the fight small, and have neither won nor broken".into(),
        NerveCause::FriendBroke { friend } => format!("if {} break", board.the(friend)),
    };
    let (who, chance, fails) = (board.the(unit), percent(chance), percent(fails));
    let lot = if cause == NerveCause::Flank { "are then cut off and lost" } else { "then flee" };
    sentence(format!("{who} test their nerve, {when} ({chance}), and {lot} {fails} of the time."))
}

pub(crate) fn flank_warning(
    board: &Board,
    unit: UnitId,
    enemy: UnitId,
    face: Face,
    arrives: f64,
    fails: f64,
) -> String {
    let (enemy, face, unit) = (board.the(enemy), face.name(), board.the(unit));
    let (arrives, fails) = (percent(arrives), percent(fails));
    sentence(format!(
        "{enemy} could charge the {face} of {unit} ({arrives} to arrive), whose nerve would fail {fails} of the time. \
         They would then be lost."
    ))
}

pub(crate) fn pin_warning(board: &Board, unit: UnitId, pinners: UnitSet) -> String {
    let (who, enemies) = (board.the(unit), listed(pinners.map(|enemy| board.the(enemy))));
    sentence(format!(
        "{who} are pinned by {enemies}: they may go toward or away from that front, and charge nobody else."
    ))
}
