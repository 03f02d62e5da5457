//! The log: each event as a sentence, with every die and modifier.

use michaelmas_game::Told;
use michaelmas_game::wording::counted;

use super::{log_combat as combat, moves, reserves, sentence, shock, verdict};
use crate::combat::Forces;
use crate::combat::shock::Nerve;
use crate::geometry::Inches;
use crate::state::board::Board;
use crate::state::event::{BattleEvent, DisciplineTest, LeaderExit, UnitExit};
use crate::state::ids::{UnitId, enemy_of};
use crate::state::pending::Allowance;
use crate::state::setup::{Aim, Standing};

/// `board` is as it was just before the event.
pub(crate) fn tell(board: &Board, event: &BattleEvent) -> Told {
    use BattleEvent as E;
    let (the, him) = (|unit| board.the(unit), |leader| board.him(leader));
    let turning = |unit, facing| moves::turning(board.unit(unit).place.facing, facing);
    let (rule, text) = match *event {
        E::DeploymentBegan { side } => ("B29", format!("{} deploy.", board.the_side(side))),
        E::Placed { unit, place, width } => ("B29", moves::placed(board, unit, place, width)),
        E::LotDrawn { first } => ("B5", format!("the lot gives {} the first turn.", board.the_side(first))),
        E::TurnBegan { round, side } => {
            ("B5", format!("Round {round} of {}: the turn of {}.", board.setup().rounds, board.the_side(side)))
        }
        E::Arrived { unit, place } => ("B36", reserves::arrived(board, unit, place)),
        E::Delayed { unit } => ("B36", format!("{} find no room to come on, and wait a turn.", the(unit))),
        E::FightPhaseBegan if !board.contacts.is_empty() => ("B19", "The Fight phase begins.".into()),
        E::FightPhaseBegan | E::Activated { .. } | E::CombatEnded => return Told::plain(""),
        E::DisciplineRolled { unit, test, score, needs } => discipline(board, unit, test, score, needs),
        E::Inspired { leader, unit } => ("B14", format!("{} inspires {} to roll again.", him(leader), the(unit))),
        E::StoodStill { unit } => ("B7", format!("{} stand.", the(unit))),
        E::Moved { unit, how, to, .. } => moves::moved(board, unit, how, to),
        E::Reformed { unit, facing, width } => {
            ("B12", format!("{} reform {width} wide{}.", the(unit), turning(unit, facing)))
        }
        E::Regrouped { unit } => ("B12", format!("{} regroup, and shed their spare wound.", the(unit))),
        E::SupportGiven { unit } => {
            ("B12", format!("{} stand ready to support a fight within {}.", the(unit), board.rules().support_range))
        }
        E::ShieldwallFormed { unit } if board.unit(unit).profile.pikes => {
            ("B33", format!("{} brace their pikes.", the(unit)))
        }
        E::ShieldwallFormed { unit } => ("B12", format!("{} form a shieldwall.", the(unit))),
        E::ChargeDeclared { unit, target, distance } => {
            ("B10", format!("{} charge {}, {} away.", the(unit), the(target), distance.measured()))
        }
        E::ChargeRolled { score, reach, distance, .. } => (
            "B10",
            format!(
                "Charge: {}: {}.",
                run(score, reach, distance),
                if reach >= distance { "they arrive" } else { "they fall short" }
            ),
        ),
        E::Charged { unit, target, rash, rough, .. } => {
            let rough = if rough { ", through rough ground" } else { "" };
            match rash {
                true => ("B8", format!("{} rush headlong into {}{rough}.", the(unit), the(target))),
                false if rough.is_empty() => return Told::plain(""),
                false => ("B28", format!("{} come on{rough}.", the(unit))),
            }
        }
        E::Engaged { contact } => (
            "B10",
            format!("{} are in contact with the {} of {}.", the(contact.unit), contact.face.name(), the(contact.enemy)),
        ),
        E::Disengaged { unit, enemy } => ("B2", format!("{} and {} are no longer in contact.", the(unit), the(enemy))),

        E::Shot { unit, target, distance, strike } => ("B11", combat::shot(board, unit, target, distance, strike)),
        E::Caught { unit, target, strike } => {
            ("B26", format!("{} catch {}, and strike without reply: {}.", the(unit), the(target), combat::dice(strike)))
        }
        E::FightBegan { ref units, ref supports, ref lines, .. } => {
            ("B21", combat::fight(board, units, supports, lines))
        }
        E::RerollsSplit { side, split } => (
            "B22",
            format!(
                "{} keep {} for attack and {} for armour.",
                board.the_side(side),
                counted(split.attack, "re-roll"),
                split.armour
            ),
        ),
        E::AttackRolled { ref scores } => ("B16", combat::attack(board, scores)),
        E::ArmourRolled { ref scores } => ("B17", combat::armour(board, scores)),
        E::Rerolled { dice, ref from, ref to } => ("B22", combat::reroll(board, dice, from, to)),
        E::Struck { target, ref pairing, wounds, .. } => ("B17", combat::struck(board, target, pairing, wounds)),
        E::Wounded { unit, wounds, formation, spare, .. } => {
            ("B18", combat::wounded(board, unit, wounds, formation.bases, spare))
        }
        E::FightDecided { wounds } => ("B24", combat::decided(board, wounds)),
        E::MoraleTested { unit, score, margin, broke } => {
            let (die, left) = (board.unit(unit).profile.morale, i32::from(score) - i32::from(margin));
            let lot = if broke { "they break" } else { "they hold" };
            ("B24", format!("{} test morale on a {die}: {score} - {margin} = {left}, and {lot}.", the(unit)))
        }
        E::NerveTested { unit, cause, backed, score, needs, broke } => {
            let nerve = Nerve::of(&board.combatant(unit), backed);
            let (occasion, need) = (shock::occasion_on(board, cause), shock::need(nerve, cause, needs));
            ("B32", shock::tested(&the(unit), &occasion, &need, nerve, score, broke))
        }
        E::Fled { unit, score, from, to, .. } => {
            let (base, ran) = (board.rules().flight(board.unit(unit).profile.arm), from.at.distance(to.at));
            let sum = base + Inches::new(score.into());
            let on = if ran.tidy() > sum {
                format!(", and run on to {} to get clear", ran.measured())
            } else {
                String::new()
            };
            ("B25", format!("{} flee {base} + {score}\" = {sum}{on}.", the(unit)))
        }
        E::Rallied { unit, facing } => ("B27", format!("{} rally{}.", the(unit), turning(unit, facing))),
        E::HeldBack { unit } => ("B26", format!("{} hold their ground.", the(unit))),
        E::ChaseRolled { unit, target, score, reach, distance } => {
            ("B26", format!("{} chase {}: {}.", the(unit), the(target), run(score, reach, distance)))
        }
        E::UnitLeft { unit, how } => match how {
            UnitExit::Destroyed => ("B18", format!("{} are wiped out.", the(unit))),
            UnitExit::FledTable => ("B25", format!("{} run off the table, and are lost.", the(unit))),
            UnitExit::Trapped => ("B25", format!("{} cannot get away, and are lost.", the(unit))),
            UnitExit::Escaped => {
                ("B29", format!("{} escape with {}.", the(unit), counted(board.unit(unit).formation.bases, "base")))
            }
        },

        E::LeaderMoved { leader, to, .. } => {
            ("B13", format!("{} goes {}.", him(leader), moves::ride(board, leader, to)))
        }
        E::LeaderJoined { leader, unit, overrun: false } => ("B13", format!("{} joins {}.", him(leader), the(unit))),
        E::LeaderJoined { leader, unit, .. } => {
            ("B13", format!("{} is overrun, and takes refuge with {}.", him(leader), the(unit)))
        }
        E::FateRolled { leader, score, fell } => (
            "B15",
            format!(
                "{} rolls {score} on a D10 for his fate, and {}.",
                him(leader),
                if fell { "is struck down" } else { "is unhurt" }
            ),
        ),
        E::LeaderLeft { leader, how } => match how {
            LeaderExit::Fallen => ("B15", format!("{} has fallen.", him(leader))),
            LeaderExit::Captured => ("B15", format!("{} is captured.", him(leader))),
            LeaderExit::FledTable => ("B25", format!("{} is swept off the field with them.", him(leader))),
            LeaderExit::Escaped => ("B29", format!("{} escapes with them.", him(leader))),
        },

        E::Torched { unit, ground, score, burnt } => {
            let roll = score
                .map(|score| format!(", and roll {score} on a D6, needing {}", board.fire_takes_on()))
                .unwrap_or_default();
            let lot = if burnt { "it burns" } else { "the fire does not take" };
            ("B29", format!("{} put {} to the torch{roll}: {lot}.", the(unit), board.ground_name(ground)))
        }
        E::Scored { side, bases } => {
            let name = if let Aim::Hold { name, .. } = &board.setup().aim { name } else { "the ground" };
            let (own, theirs) = (counted(bases[side.index()], "base"), bases[enemy_of(side).index()]);
            let points = counted(u16::from(board.points[side.index()]) + 1, "point");
            ("B29", format!("{} hold {name} with {own} against {theirs}, and have {points}.", board.the_side(side)))
        }
        E::StandingOrdersSet { side, standing } => {
            let who = match standing {
                Standing::None => "will choose their own splits and re-rolls",
                Standing::EnemyTurn => "take the best split and re-rolls in the enemy's turn",
                Standing::All => "take the best split and re-rolls in every fight",
            };
            return Told::plain(sentence(format!("{} {who}.", board.the_side(side))));
        }
        E::BattleEnded { verdict: result } => ("B30", verdict(board, result)),
    };
    Told::by_rule(rule, sentence(text))
}

/// `8" + 2" = 10" against 9.0"`
fn run(score: u8, reach: Inches, distance: Inches) -> String {
    format!("{} + {score}\" on a D4 = {reach} against {}", reach - Inches::new(score.into()), distance.measured())
}

fn discipline(board: &Board, unit: UnitId, test: DisciplineTest, score: u8, needs: u8) -> (&'static str, String) {
    let roll = format!("{} roll {score} on a {}", board.the(unit), board.unit(unit).profile.discipline);
    let tried =
        |to: &str| format!("{roll} to {to}, needing {needs}: {}.", if score >= needs { "a pass" } else { "a failure" });
    match (test, Allowance::of(score)) {
        (DisciplineTest::Activation, Allowance::Rash) => ("B7", format!("{roll} for discipline: a rash action.")),
        (DisciplineTest::Activation, Allowance::Simple) => ("B7", format!("{roll} for discipline: a simple action.")),
        (DisciplineTest::Activation, Allowance::Strategic) => {
            ("B7", format!("{roll} for discipline: a simple or a strategic action."))
        }
        (DisciplineTest::Rally, _) => ("B27", tried("rally")),
        (DisciplineTest::Restraint, _) => ("B26", tried("hold back")),
        (DisciplineTest::Feint, _) => ("B12", tried("resist the lure")),
    }
}
