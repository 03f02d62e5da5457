//! What the umpire says: its log, its questions and its refusals.

use michaelmas_game::wording::{counted, listed, spaced};
use michaelmas_game::{Refusal, Side, near};

use super::{sentence, shock};
use crate::combat::shock::Nerve;
use crate::combat::strike::{Losses, PairedScore, ScoreResult};
use crate::combat::{CombatPending, Forces, Throw, discipline, morale, strikes};
use crate::geometry::Inches;
use crate::state::event::{
    AimedStrike, BattleEvent, DisciplineTest, FightLine, LeaderExit, NerveCause, StrikeDice, UnitExit,
};
use crate::state::ids::{MOST_UNITS, SIDES, UnitId, enemy_of};
use crate::umpire::{Ask, Entry, MOST_ROWS, OpenExchange, UmpireExchange, UmpireFault, UmpireLine};

/// A rule's number, and a sentence.
type Line = (&'static str, String);

impl OpenExchange<'_> {
    fn the(&self, unit: UnitId) -> String {
        format!("the {}", self.unit_name(unit))
    }

    fn the_side(&self, side: Side) -> String {
        format!("the {}", self.request.sheet.sides[side.index()].name)
    }

    fn occasion(&self, cause: NerveCause) -> String {
        shock::occasion(cause, |unit| self.the(unit), |leader| self.leader_name(leader).to_owned())
    }

    /// The unit whose `dice` of the current strike are in question.
    fn the_thrower(&self, dice: StrikeDice) -> String {
        strikes::current(&self.melee).map(|thrown| self.the(thrown.owner(dice))).unwrap_or_default()
    }

    fn showing(&self, dice: StrikeDice) -> String {
        spaced(strikes::current(&self.melee).into_iter().flat_map(|thrown| thrown.scores(dice)))
    }
}

/// A run of which a die gave `score` inches.
fn run_of(score: u8, whole: Inches) -> String {
    let thrown = Inches::new(score.into());
    format!("{} + {thrown} = {whole}", whole - thrown)
}

pub(crate) fn log(open: &OpenExchange<'_>) -> Vec<UmpireLine> {
    // The strikes that are not yet done, the current one last.
    let mut to_come: Vec<AimedStrike> = Vec::new();
    let mut lines = Vec::new();
    for entry in &open.entries {
        let Entry::Event(event) = entry else {
            lines.extend(off_the_board(open, entry));
            continue;
        };
        lines.extend(to_come.last().and_then(|&aimed| during_strike(open, aimed, event)));
        lines.extend(outside_strikes(open, event));
        match **event {
            BattleEvent::FightBegan { ref strikes, lines: ref factors, .. } => {
                to_come = strikes.iter().rev().copied().collect();
                lines.extend(
                    [open.melee.active(), enemy_of(open.melee.active())].map(|side| strength(open, side, factors)),
                );
            }
            BattleEvent::Shot { unit, target, strike, .. } | BattleEvent::Caught { unit, target, strike } => {
                to_come = vec![AimedStrike { unit, target, strike }];
            }
            BattleEvent::Struck { .. } => to_come.truncate(to_come.len().saturating_sub(1)),
            _ => {}
        }
    }
    lines.into_iter().map(|(rule, text)| UmpireLine { text: sentence(text), rule: rule.into() }).collect()
}

fn strength(open: &OpenExchange<'_>, side: Side, lines: &[FightLine]) -> Line {
    let own = lines.iter().filter(|line| line.side == side).map(|line| format!("{} {}", line.factor, line.value));
    let (army, total) = (open.the_side(side), FightLine::totals(lines)[side.index()]);
    ("B21", format!("{army} have a fight strength of {total}: {}.", own.collect::<Vec<_>>().join(", ")))
}

fn during_strike(open: &OpenExchange<'_>, aimed: AimedStrike, event: &BattleEvent) -> Option<Line> {
    let (striker, struck, strike) = (open.the(aimed.unit), open.the(aimed.target), aimed.strike);
    let paired = |pair: &PairedScore| match (pair.result, pair.attack, pair.armour.unwrap_or(0)) {
        (ScoreResult::Discarded, ..) => "the 1 is discarded".to_owned(),
        (ScoreResult::Outright, score, _) => format!("the {score} wounds outright"),
        (ScoreResult::Stopped, score, save) => format!("the {save} stops the {score}"),
        (ScoreResult::Through, score, save) => format!("the {score} beats the {save}"),
    };
    Some(match event {
        BattleEvent::AttackRolled { scores } => {
            ("B16", format!("{striker} roll {}{}: {}.", scores.len(), strike.attack, spaced(scores)))
        }
        BattleEvent::ArmourRolled { scores } => {
            ("B17", format!("{struck} roll {}{} of armour: {}.", scores.len(), strike.armour, spaced(scores)))
        }
        BattleEvent::Rerolled { dice, from, to } => {
            let thrower = if *dice == StrikeDice::Attack { striker } else { struck };
            ("B22", format!("{thrower} re-roll {} to {}.", spaced(from), spaced(to)))
        }
        BattleEvent::Struck { pairing, wounds, .. } => {
            let pairs: Vec<_> = pairing.iter().map(paired).collect();
            ("B17", format!("{} on {struck}: {}.", counted(*wounds, "wound"), pairs.join(", ")))
        }
        _ => return None,
    })
}

fn outside_strikes(open: &OpenExchange<'_>, event: &BattleEvent) -> Option<Line> {
    let the = |unit| open.the(unit);
    Some(match *event {
        BattleEvent::Shot { unit, target, .. } => ("B11", format!("{} shoot at {}.", the(unit), the(target))),
        BattleEvent::Caught { unit, target, .. } => ("B26", format!("{} catch {}.", the(unit), the(target))),
        BattleEvent::RerollsSplit { side, split } => {
            let (army, rerolls) = (open.the_side(side), counted(split.attack + split.armour, "re-roll"));
            ("B22", format!("{army} split {rerolls}: {} on attack and {} on armour.", split.attack, split.armour))
        }
        BattleEvent::FateRolled { leader, score, fell } => {
            let fate = if fell { "falls" } else { "lives" };
            ("B15", format!("With a roll of {score}, {} {fate}.", open.leader_name(leader)))
        }
        BattleEvent::LeaderLeft { leader, how } => {
            let lot = match how {
                LeaderExit::Fallen => "is dead",
                LeaderExit::Captured => "is captured",
                LeaderExit::FledTable => "is carried off the table, alive",
                LeaderExit::Escaped => "escapes",
            };
            ("B15", format!("{} {lot}.", open.leader_name(leader)))
        }
        BattleEvent::FightDecided { wounds } => ("B24", decided(open, wounds)),
        BattleEvent::MoraleTested { unit, score, margin, broke } => {
            let (left, fate) = (i16::from(score) - i16::from(margin), if broke { "break" } else { "hold" });
            ("B24", format!("{} test morale: {score} - {margin} = {left}. They {fate}.", the(unit)))
        }
        BattleEvent::NerveTested { unit, cause, score, needs, broke, .. } => {
            let (occasion, lot) = (open.occasion(cause), if broke { "break" } else { "hold" });
            ("B32", format!("{} test their nerve {occasion}: {score}, needing {needs}. They {lot}.", the(unit)))
        }
        BattleEvent::DisciplineRolled { unit, test, score, needs } => {
            let (rule, fate) = match (test == DisciplineTest::Rally, score >= needs) {
                (true, true) => ("B27", "rally and face the enemy"),
                (true, false) => ("B27", "do not rally"),
                (false, true) => ("B26", "hold back"),
                (false, false) => ("B26", "cannot be held back"),
            };
            (rule, format!("With a roll of {score}, {} {fate}.", the(unit)))
        }
        BattleEvent::Inspired { leader, unit } => {
            ("B14", format!("{} inspires {}, who roll again.", open.leader_name(leader), the(unit)))
        }
        BattleEvent::UnitLeft { unit, how } => match how {
            UnitExit::Destroyed => ("B18", format!("{} are destroyed.", the(unit))),
            UnitExit::FledTable => ("B25", format!("{} flee off the table, and are lost.", the(unit))),
            UnitExit::Trapped => ("B25", format!("{} cannot get away, and are lost.", the(unit))),
            UnitExit::Escaped => ("B29", format!("{} escape, and their bases are not lost.", the(unit))),
        },
        _ => return None,
    })
}

fn decided(open: &OpenExchange<'_>, taken: [u8; 2]) -> String {
    match morale::loser(taken) {
        Some((loser, margin)) => {
            format!(
                "{} lose the fight by {margin}: {} to {}.",
                open.the_side(SIDES[loser]),
                taken[loser],
                taken[1 - loser]
            )
        }
        None => format!("The fight is drawn at {} each. Nobody tests.", counted(taken[0], "wound")),
    }
}

fn off_the_board(open: &OpenExchange<'_>, entry: &Entry) -> Option<Line> {
    Some(match *entry {
        // An event tells that the unit is destroyed.
        Entry::Event(_) | Entry::Wounded { losses: Losses { bases_left: 0, .. }, .. } => return None,
        Entry::Wounded { unit, losses } => {
            let spare = if losses.spare > 0 { " and a spare wound" } else { "" };
            let left = format!("{}{spare}", counted(losses.bases_left, "base"));
            match losses.bases_lost {
                0 => ("B18", format!("{} now have {left}.", open.the(unit))),
                lost => ("B18", format!("{} lose {}, which leaves {left}.", open.the(unit), counted(lost, "base"))),
            }
        }
        Entry::Fled { unit, score, distance } => {
            let is_again = matches!(open.request.exchange, UmpireExchange::Rally { .. });
            let way = if is_again { "on the way that they were going" } else { "straight back from the enemy" };
            ("B25", format!("{} flee {}, {way}.", open.the(unit), run_of(score, distance)))
        }
        Entry::Chased { unit, score, reach } => {
            let unasked = " If that catches the fleeing unit, they strike once without reply.";
            let rest = if open.request.follow_through { "" } else { unasked };
            ("B26", format!("{} chase {}.{rest}", open.the(unit), run_of(score, reach)))
        }
        Entry::FellShort { unit } => ("B26", format!("{} catch nobody.", open.the(unit))),
        Entry::ArmyBroke { side, army } => {
            let (lost, all) = (army.bases_lost, army.starting_bases);
            ("B30", format!("The army of {} breaks, with {lost} of its {all} bases lost.", open.the_side(side)))
        }
    })
}

pub(crate) fn prompt(open: &OpenExchange<'_>, ask: Ask) -> String {
    sentence(match ask {
        Ask::Throw { step, throw } => dice_wanted(open, step, throw),
        Ask::Split { side, rerolls } => {
            format!("{} split {} between attack and armour.", open.the_side(side), counted(rerolls, "re-roll"))
        }
        Ask::Reroll { dice, most, .. } => {
            format!("{} may re-roll up to {most} of {}.", open.the_thrower(dice), open.showing(dice))
        }
        Ask::Chase { unit } => format!("{} may give chase, or try to hold back.", open.the(unit)),
        Ask::Inspire { unit, test } => {
            let (to, unit_name) = (if test == DisciplineTest::Rally { "rally" } else { "hold back" }, open.the(unit));
            let within = |leader| {
                let range = open.melee.rules.inspire_range(open.melee.side_and_rank(leader).1);
                format!("{} within {range}", open.leader_name(leader))
            };
            let leaders = open.melee.inspirers(unit).map(within).collect::<Vec<_>>().join(", or ");
            format!(
                "{unit_name} fail to {to}. They may roll again with {leaders}, if he has inspired nobody in this turn."
            )
        }
        Ask::Near { cause, .. } => {
            let (occasion, range) = (open.occasion(cause), open.range_of(cause));
            format!("Friends within {range} test their nerve {occasion}. Which of these stand so near?")
        }
        Ask::Backed { unit } => {
            let (unit, range) = (open.the(unit), open.friend_range());
            format!("{unit} have to test their nerve. Does any of these friends stand within {range} of them?")
        }
        Ask::Flight { unit, distance } => {
            format!("{} flee {distance}. Where does that leave them?", open.the(unit))
        }
        Ask::Catch { unit, reach } => {
            let fugitives: Vec<_> = open.fugitives().map(|target| open.the(target)).collect();
            let nearest = if fugitives.len() > 1 { "the nearest of " } else { "" };
            let unit = open.the(unit);
            format!("{unit} chase {reach}. Does that reach {nearest}{} by a clear path?", listed(fugitives))
        }
    })
}

fn dice_wanted(open: &OpenExchange<'_>, step: CombatPending, Throw { side, die, count, .. }: Throw) -> String {
    let thrown = strikes::current(&open.melee);
    let (who, why) = match step {
        CombatPending::Throw { dice: dice @ StrikeDice::Attack } => {
            (open.the_thrower(dice), format!("against {}", open.the_thrower(StrikeDice::Armour)))
        }
        CombatPending::Throw { dice } => (open.the_thrower(dice), "of armour".into()),
        CombatPending::Reroll { dice, places } => {
            let old = thrown.map(|thrown| thrown.scores_at(dice, places)).unwrap_or_default();
            (open.the_thrower(dice), format!("again, in place of {}", spaced(&old)))
        }
        CombatPending::Fate { leader, .. } => {
            (open.the_side(side), format!("for the fate of {}", open.leader_name(leader)))
        }
        CombatPending::Morale { unit, margin } => (open.the(unit), format!("for morale, less {margin}")),
        CombatPending::Nerve { unit, cause, backed } => {
            let nerve = Nerve::of(&open.melee.combatant(unit), backed);
            let need = shock::need(nerve, cause, nerve.needs(open.melee.rules, cause));
            (open.the(unit), format!("for nerve {}; {need}", open.occasion(cause)))
        }
        CombatPending::Flight { unit } => (open.the(unit), "for their flight".into()),
        CombatPending::ChaseRoll { unit, .. } => (open.the(unit), "for the chase".into()),
        CombatPending::Discipline { unit, test, .. } => {
            let to = if test == DisciplineTest::Rally { "rally" } else { "hold back" };
            (open.the(unit), format!("to {to}, on {} or more", discipline::needs(&open.melee, unit, test)))
        }
        CombatPending::Split
        | CombatPending::OfferReroll { .. }
        | CombatPending::Judge
        | CombatPending::Mourn { .. }
        | CombatPending::Panic { .. }
        | CombatPending::CutOff { .. }
        | CombatPending::Shock { .. }
        | CombatPending::Rout
        | CombatPending::OfferChase { .. }
        | CombatPending::Inspire { .. }
        | CombatPending::EndCombat => return String::new(),
    };
    format!("{who} roll {count}{die} {why}.")
}

pub(crate) fn refusal(open: &OpenExchange<'_>, fault: UmpireFault) -> Refusal {
    use UmpireFault as F;
    let (rule, message) = match fault {
        F::Melee(fault) => return fault.into(),
        F::Rules => return super::odds::unsound_rules(open.melee.rules),
        F::TooManyRows { army } => (None, format!("the {army} have over {MOST_ROWS} units or leaders")),
        F::MoreThanItBeganWith { name, bases, starting } => {
            (None, format!("the {name} have {bases} bases, but began with {starting}"))
        }
        F::LeaderWithNobody { leader } => {
            (None, format!("{} is with a unit that is not listed", near::quoted(&leader)))
        }
        F::TwoLeaders { name } => (Some("B13"), format!("the {name} have two leaders; a unit has one at most")),
        F::NoSuchSide(side) => (None, format!("there is no side {side}; the sides are 0 and 1")),
        F::NoSuchUnit { army, unit } => (None, format!("the {army} have no unit {unit}")),
        F::NoSuchLeader { army, leader } => (None, format!("the {army} have no leader {leader}")),
        F::Gone { name } => (None, format!("the {name} have no bases left")),
        F::InReserve { name } => (Some("B36"), format!("the {name} are in reserve, and not yet on the table")),
        F::LeaderInReserve { leader } => (Some("B36"), format!("{leader} is in reserve, and not yet on the table")),
        F::LeaderGone { leader } => (None, format!("{leader} has left the table already")),
        F::Fleeing { name } => (Some("B27"), format!("the {name} are fleeing, and can do nothing until they rally")),
        F::NotFleeing { name } => (Some("B27"), format!("the {name} are not fleeing")),
        F::WouldStrikeBack { name } => (Some("B26"), format!("the {name} are not fleeing, so they would strike back")),
        F::InFightTwice { name } => (None, format!("the {name} are in the fight twice")),
        F::PursuingBases { name, bases, most } => {
            (Some("B20"), format!("the {name} can strike with 1 to {most} bases, not {bases}"))
        }
        F::TooManyShaken => (None, format!("one exchange can shake {} units at most", 2 * MOST_UNITS)),
        F::Over => (None, "the exchange is over; nothing more is asked".into()),
        F::NotAsked(ask) => (None, format!("that does not answer what is asked: {}", prompt(open, ask))),
        F::ScoreCount { die, count, given } => {
            (None, format!("{count}{die} give {}, not {given}", counted(count, "score")))
        }
        F::NoSuchFace { die, score } => (None, format!("a {die} cannot show {score}")),
        F::BadSplit { side, rerolls, split } => {
            let (army, rerolls) = (open.the_side(side), counted(rerolls, "re-roll"));
            (
                Some("B22"),
                format!("{army} have {rerolls} and must split them all, not {} and {}", split.attack, split.armour),
            )
        }
        F::TooManyRerolls { dice, most, given } => {
            (Some("B22"), format!("{} may re-roll {most}, not {given}", open.the_thrower(dice)))
        }
        F::NotThrown { dice, scores } => {
            let (unit, thrown) = (open.the_thrower(dice), open.showing(dice));
            (Some("B22"), format!("{unit} cannot re-roll {}; they threw {thrown}", spaced(&scores)))
        }
    };
    match rule {
        Some(rule) => Refusal::by_rule(rule, message),
        None => Refusal::new(message),
    }
}
