//! What batches count of a battle and of an invasion.

use michaelmas_battle::Battle;
use michaelmas_battle::geometry::Face;
use michaelmas_battle::invasion::{Invasion, InvasionEvent};
use michaelmas_battle::state::board::Board;
use michaelmas_battle::state::event::{BattleEvent, DisciplineTest, LeaderExit, MoveKind, NerveCause, UnitExit};
use michaelmas_battle::state::ids::UnitId;
use michaelmas_battle::state::setup::Setup;

use crate::{Figure, Measured, Tally};

const DEEDS: [&str; 12] = [
    "actions/forced-march",
    "actions/reform",
    "actions/regroup",
    "actions/support",
    "actions/shieldwall",
    "actions/feigned-flight",
    "play/charges",
    "play/shots",
    "play/rash-moves",
    "play/inspirations",
    "play/units-broken",
    "play/leaders-lost",
];

/// The place in [`DEEDS`] of what an event counts as.
fn deed(event: &BattleEvent) -> Option<usize> {
    Some(match event {
        BattleEvent::Moved { how: MoveKind::ForcedMarch, .. } => 0,
        BattleEvent::Reformed { .. } => 1,
        BattleEvent::Regrouped { .. } => 2,
        BattleEvent::SupportGiven { .. } => 3,
        BattleEvent::ShieldwallFormed { .. } => 4,
        BattleEvent::Moved { how: MoveKind::FeignedFlight, .. } => 5,
        BattleEvent::Charged { rash: false, .. } => 6,
        BattleEvent::Shot { .. } => 7,
        BattleEvent::Charged { rash: true, .. } | BattleEvent::Moved { how: MoveKind::Rash, .. } => 8,
        BattleEvent::Inspired { .. } => 9,
        BattleEvent::MoraleTested { broke: true, .. } => 10,
        BattleEvent::LeaderLeft { how: LeaderExit::Fallen | LeaderExit::Captured, .. } => 11,
        _ => return None,
    })
}

/// What only the full game has. The last is 1 for a game in which it happened at all.
const SHOCKS: [&str; 7] = [
    "shock/tests",
    "shock/broken-by-general",
    "shock/broken-by-flank",
    "shock/broken-by-few",
    "shock/broken-by-friend",
    "play/flank-charges",
    "play/lured-off-a-hill",
];

#[derive(Default)]
pub struct BattleTally {
    deeds: [i64; DEEDS.len()],
    shocks: [i64; SHOCKS.len()],
    /// The unit whose last discipline roll was against a Feigned Flight.
    tempted: Option<UnitId>,
    /// The unit that has just charged home, until it is seen where.
    charger: Option<UnitId>,
}

impl BattleTally {
    fn count<'a>(&mut self, events: impl Iterator<Item = &'a BattleEvent>) {
        events.filter_map(deed).for_each(|deed| self.deeds[deed] += 1);
    }

    fn count_shocks(&mut self, board: &Board, event: &BattleEvent) {
        match *event {
            BattleEvent::NerveTested { cause, broke, .. } => {
                self.shocks[0] += 1;
                let place = match cause {
                    NerveCause::GeneralLost { .. } => 1,
                    NerveCause::Flank => 2,
                    NerveCause::FewLeft => 3,
                    NerveCause::FriendBroke { .. } => 4,
                };
                self.shocks[place] += i64::from(broke);
            }
            BattleEvent::DisciplineRolled { unit, test, .. } => {
                self.tempted = (test == DisciplineTest::Feint).then_some(unit);
            }
            BattleEvent::Engaged { contact } if self.charger.take() == Some(contact.unit) => {
                self.shocks[5] += i64::from(contact.face != Face::Front);
            }
            BattleEvent::Moved { unit, how: MoveKind::Rash, from, to }
            | BattleEvent::Charged { unit, from, to, .. } => {
                self.charger = matches!(event, BattleEvent::Charged { .. }).then_some(unit);
                let is_lower = board.terrain().height(to.at) < board.terrain().height(from.at);
                self.shocks[6] |= i64::from(self.tempted == Some(unit) && is_lower);
            }
            _ => {}
        }
    }

    fn deeds(self) -> impl Iterator<Item = Figure> {
        DEEDS.into_iter().map(String::from).zip(self.deeds)
    }
}

/// Adds to a figure, which is listed only once.
fn add(figures: &mut Vec<Figure>, name: String, count: i64) {
    match figures.iter_mut().find(|figure| figure.0 == name) {
        Some(figure) => figure.1 += count,
        None => figures.push((name, count)),
    }
}

/// B30: by side and unit type.
fn add_losses(figures: &mut Vec<Figure>, setup: &Setup, board: &Board) {
    for (start, unit) in setup.units.iter().zip(&board.units) {
        let left = if matches!(unit.exit, None | Some(UnitExit::Escaped)) { unit.formation.bases } else { 0 };
        let name = format!("bases-lost/{}/{}", setup.side(unit.side).id, start.kind);
        add(figures, name, i64::from(start.formation.bases) - i64::from(left));
    }
}

impl Measured for Battle {
    type Tally = BattleTally;
    const LENGTH: &'static str = "rounds";
}

impl Tally<Battle> for BattleTally {
    fn see(&mut self, battle: &Battle, events: &[BattleEvent]) {
        self.count(events.iter());
        if battle.setup().rules.is_full() {
            events.iter().for_each(|event| self.count_shocks(battle.table(), event));
        }
    }

    fn figures(self, battle: &Battle) -> Vec<Figure> {
        let board = battle.table();
        let mut figures = vec![("length".into(), board.round.into())];
        let winner = board.verdict.and_then(|verdict| verdict.winner);
        figures.push(("wins/moved-first".into(), (winner == Some(board.first)).into()));
        figures.push(("wins/moved-second".into(), winner.is_some_and(|side| side != board.first).into()));
        if board.rules().is_full() {
            figures.extend(SHOCKS.into_iter().map(String::from).zip(self.shocks));
        }
        figures.extend(self.deeds());
        add_losses(&mut figures, board.setup(), board);
        figures
    }
}

impl Measured for Invasion {
    type Tally = BattleTally;
    const LENGTH: &'static str = "battles";
}

impl Tally<Invasion> for BattleTally {
    fn see(&mut self, _: &Invasion, events: &[InvasionEvent]) {
        self.count(
            events.iter().filter_map(|event| if let InvasionEvent::Battle(event) = event { Some(event) } else { None }),
        );
    }

    fn figures(self, invasion: &Invasion) -> Vec<Figure> {
        let mut figures = vec![("length".into(), invasion.fought().len() as i64)];
        for fought in invasion.fought() {
            let id = &invasion.setup().battles[usize::from(fought.battle)].id;
            figures.push((format!("fought/{id}"), 1));
            figures.push((
                format!("won-by-invaders/{id}"),
                (fought.verdict.winner == Some(michaelmas_battle::invasion::INVADERS)).into(),
            ));
        }
        figures.extend(self.deeds());
        figures
    }
}
