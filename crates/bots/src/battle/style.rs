//! How a posture, or a beginner, leans on the things that the captain's rules of thumb weigh in a battle.

use super::Habit;
use super::plan::Posture;

/// How one unit is handled. Each number but `eagerness` is a factor on the captain's.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    /// Making way toward its goal, and keeping the line while it does.
    pub drive: f64,
    pub line: f64,
    /// The blows that it could suffer.
    pub caution: f64,
    /// In bases: what any charge is worth besides, but for one by shooters on foot.
    pub eagerness: f64,
    pub shots: f64,
    pub high_ground: f64,
    /// The odds against an enemy, in choosing whom to make for.
    pub choosiness: f64,
    /// Whether it thinks of strategic actions other than a Forced March.
    pub is_drilled: bool,
    pub moves_leaders: bool,
    pub posture: Posture,
    pub habit: Option<Habit>,
}

impl Style {
    pub(crate) const CAPTAIN: Style = Style {
        drive: 1.0,
        line: 1.0,
        caution: 1.0,
        eagerness: 0.0,
        shots: 1.0,
        high_ground: 1.0,
        choosiness: 1.0,
        is_drilled: true,
        moves_leaders: true,
        posture: Posture::Advance,
        habit: None,
    };

    pub(super) fn taking(self, posture: Posture) -> Style {
        let usual = Style { posture, ..self };
        match posture {
            Posture::Advance => usual,
            Posture::Assault => Style { drive: 2.0, line: 0.1, caution: 0.4, eagerness: 0.5, ..usual },
            Posture::Hold => Style { high_ground: 2.0, eagerness: -0.2, ..usual },
            Posture::Refuse => Style { drive: 0.3, caution: 2.0, eagerness: -0.2, ..usual },
            Posture::Skirmish => Style { caution: 2.0, shots: 1.5, eagerness: -0.35, ..usual },
        }
    }
}
