//! What the engine foretells of a choice is what then happens. Every chance is checked against every way that the dice
//! can fall, played through the game itself.

use std::collections::BTreeMap;

use michaelmas_battle::geometry::{Facing, Inches, Point, Vector};
use michaelmas_battle::show::query::{
    ActionChoice, BattleAnswer, BattleQuery, DisciplineForecast, FightForecast, Pace, StrikeForecast,
};
use michaelmas_battle::state::event::{BattleEvent as E, DisciplineTest, FightLine};
use michaelmas_battle::state::ids::{SIDES, UnitId, enemy_of};
use michaelmas_battle::state::order::{Action, Order};
use michaelmas_battle::state::pending::Allowance;
use michaelmas_battle::state::profile::{Grade, Profile};
use michaelmas_battle::state::setup::{Aim, GroundKind, Standing};
use michaelmas_battle::{Battle, Question};
use michaelmas_dice::{BotRng, Die};
use michaelmas_game::{Awaiting, Chance, Game, Purpose, Side, View};
use rand::{RngExt, SeedableRng};

use crate::crowds::states;
use crate::support::*;

/// One way that things can go.
#[derive(Clone)]
struct Branch {
    battle: Battle,
    events: Vec<E>,
    chance: f64,
}

impl Branch {
    fn of(battle: &Battle) -> Branch {
        Branch { battle: battle.clone(), events: Vec::new(), chance: 1.0 }
    }

    fn give(mut self, side: Side, order: &Order) -> Branch {
        assert_eq!(self.battle.allows(side, order), Ok(()), "{order:?}");
        self.battle.play(side, order, &mut self.events);
        self
    }

    /// Each way that the awaited dice can fall. Their order never matters, so each set of scores is thrown once.
    fn throws(&self) -> Vec<Branch> {
        let Awaiting::Throw { die, count, .. } = self.battle.awaiting() else { panic!("no throw is awaited") };
        let thrown = |(scores, chance): (Vec<u8>, f64)| {
            let mut branch = Branch { chance: self.chance * chance, ..self.clone() };
            branch.battle.settle(Chance::Throw(&scores), &mut branch.events);
            branch
        };
        score_sets(die, count).into_iter().map(thrown).collect()
    }

    /// Every way to the first event of a kind, or `None` if there are too many to try.
    fn until(self, is_end: impl Fn(&E) -> bool) -> Option<Vec<Branch>> {
        let (mut open, mut ended) = (vec![self], Vec::new());
        while let Some(branch) = open.pop() {
            if branch.events.iter().any(&is_end) {
                ended.push(branch);
            } else {
                open.extend(branch.throws());
            }
            if open.len() + ended.len() > MOST_BRANCHES {
                return None;
            }
        }
        Some(ended)
    }
}

const MOST_BRANCHES: usize = 20_000;

fn score_sets(die: Die, count: u8) -> BTreeMap<Vec<u8>, f64> {
    (0..count).fold(BTreeMap::from([(Vec::new(), 1.0)]), |sets, _| {
        let mut longer = BTreeMap::new();
        for ((scores, chance), score) in sets.iter().flat_map(|set| (1..=die.sides()).map(move |score| (set, score))) {
            let mut scores = [&scores[..], &[score]].concat();
            scores.sort_unstable();
            *longer.entry(scores).or_default() += chance / f64::from(die.sides());
        }
        longer
    })
}

fn mean(branches: &[Branch], value: impl Fn(&Branch) -> f64) -> f64 {
    let whole: f64 = branches.iter().map(|branch| branch.chance).sum();
    branches.iter().map(|branch| branch.chance * value(branch)).sum::<f64>() / whole
}

fn chance(branches: &[Branch], happens: impl Fn(&E) -> bool) -> f64 {
    mean(branches, |branch| branch.events.iter().any(&happens).into())
}

#[track_caller]
fn assert_same(foretold: f64, happened: f64) {
    assert!((foretold - happened).abs() < 1e-9, "{foretold} was foretold, and {happened} happened");
}

fn ask(battle: &Battle, side: Side, query: &BattleQuery) -> BattleAnswer {
    battle.view(Some(side)).answer(query).unwrap()
}

fn id(battle: &Battle, unit: UnitId) -> String {
    battle.setup().unit(unit).id.clone()
}

/// Each unit that has rolled, with every action that it is offered.
fn offers(battle: &Battle) -> Vec<(Side, UnitId, Action, ActionChoice)> {
    let Some((side, Question::Act { unit, .. })) = battle.question() else { return Vec::new() };
    let query = BattleQuery::Actions { id: id(battle, unit), from: None };
    let BattleAnswer::Actions { actions, .. } = ask(battle, side, &query) else { panic!() };
    let open = |choice: ActionChoice| {
        assert_eq!(battle.allows(side, &choice.structured).is_ok(), choice.refusal.is_none(), "{}", choice.order);
        let Order::Act { action, .. } = choice.structured else { panic!("{}", choice.order) };
        choice.refusal.is_none().then_some((side, unit, action, choice))
    };
    actions.into_iter().filter_map(open).collect()
}

fn corners(battle: &Battle, unit: UnitId) -> [Point; 4] {
    battle.table().unit(unit).footprint.corners().map(Vector::point)
}

/// False if the strike has too many dice to try them all.
fn check_strike(branch: Branch, foretold: &StrikeForecast) -> bool {
    assert_eq!(branch.battle.table().current_strike().unwrap().aimed.strike, foretold.strike);
    let Some(ends) = branch.until(|event| matches!(event, E::Struck { .. })) else { return false };
    let mut happened = 0.0;
    for (count, &foretold) in (0..).zip(&foretold.wounds) {
        assert_same(foretold, chance(&ends, |event| matches!(*event, E::Struck { wounds, .. } if wounds == count)));
        happened += f64::from(count) * foretold;
    }
    assert_same(foretold.wounds.iter().sum(), 1.0);
    assert_same(foretold.mean, happened);
    true
}

#[test]
fn a_charge_arrives_as_often_and_where_it_was_foretold() {
    let (mut sure, mut unsure) = (0, 0);
    for battle in states() {
        for (side, unit, action, choice) in offers(battle) {
            let Action::Charge { .. } = action else { continue };
            let rolls = Branch::of(battle).give(side, &choice.structured).throws();
            assert_same(choice.chance.unwrap(), chance(&rolls, |event| matches!(event, E::Charged { .. })));
            for roll in rolls {
                assert!(
                    matches!(roll.events[0], E::ChargeDeclared { distance, .. } if Some(distance) == choice.distance)
                );
                if roll.events.iter().any(|event| matches!(event, E::Charged { .. })) {
                    assert_eq!(Some(corners(&roll.battle, unit)), choice.corners);
                    assert_eq!(
                        roll.battle.table().current_strike().map(|it| it.aimed.strike),
                        choice.strike.as_ref().map(|it| it.strike)
                    );
                }
            }
            *(if choice.chance == Some(1.0) { &mut sure } else { &mut unsure }) += 1;
        }
    }
    assert!(sure > 10 && unsure > 10, "{sure} {unsure}");
}

#[test]
fn a_shot_and_a_blow_at_a_fugitive_wound_as_foretold() {
    let mut checked = BTreeMap::<String, usize>::new();
    for battle in states() {
        for (side, _, action, choice) in offers(battle) {
            let count = checked.entry(choice.verb.clone()).or_default();
            let Some(strike) = choice.strike.as_ref().filter(|it| it.strike.dice <= 3 && *count < 12) else { continue };
            let mut branch = Branch::of(battle).give(side, &choice.structured);
            match action {
                Action::Charge { .. } => branch = branch.throws().pop().unwrap(),
                _ => assert!(matches!(branch.events[0], E::Shot { distance, .. } if Some(distance) == choice.distance)),
            }
            *count += usize::from(check_strike(branch, strike));
        }
    }
    assert!(checked["shoot"] > 5 && checked["charge"] > 0, "{checked:?}");
}

#[test]
fn a_move_ends_where_it_was_foretold_and_costs_what_it_was_said_to() {
    let (mut rng, mut moves) = (BotRng::seed_from_u64(1), 0);
    for battle in states() {
        for (side, unit, action, choice) in offers(battle) {
            if matches!(action, Action::Advance { .. } | Action::March { .. } | Action::Feign) {
                let after = Branch::of(battle).give(side, &choice.structured).battle;
                let gone = after.table().unit(unit).place.at.distance(battle.table().unit(unit).place.at);
                assert_eq!((choice.corners, choice.distance), (Some(corners(&after, unit)), Some(gone)));
            }
        }
        let Some((side, Question::Act { unit, allows: Allowance::Strategic, .. })) = battle.question() else {
            continue;
        };
        let from = battle.table().unit(unit).place;
        for pace in [Pace::Move, Pace::March, Pace::Half, Pace::Reform] {
            let heading = Facing::new(rng.random_range(0..360));
            let to = from.at.stepped(heading, Inches::of(rng.random_range(0.0..12.0)));
            let facing = Some(from.facing.turned(rng.random_range(-60..60)));
            let query = BattleQuery::Move { id: id(battle, unit), to, facing, pace: Some(pace), width: None };
            let BattleAnswer::Move(answer) = ask(battle, side, &query) else { panic!() };
            let Some(choice) = answer.nearest else { continue };
            let after = Branch::of(battle).give(side, &choice.structured).battle;
            assert_eq!(
                (after.table().unit(unit).place, &corners(&after, unit)[..]),
                (choice.place, &choice.corners[..])
            );

            // B9, B28: slow ground counts twice, and so does travel far off the facing.
            let (start, end) = (from.at.vector(), choice.place.at.vector());
            let length = (end - start).length() + battle.table().terrain().slow_length(start, end);
            let off = from.facing.turn_to(Facing::toward(end - start)).abs() - i32::from(battle.setup().rules.free_arc);
            let costs = |times: f64| (choice.cost.microns() - length * times).abs() < 10.0;
            assert!(
                choice.cost <= choice.allowance && (off <= 0 && costs(1.0) || off >= 0 && costs(2.0)),
                "{choice:?}"
            );
            moves += 1;
        }
    }
    assert!(moves > 100, "{moves}");
}

#[test]
fn a_discipline_roll_allows_what_was_foretold() {
    let (mut activations, mut rallies) = (0, 0);
    for battle in states() {
        let Some((side, Question::Command)) = battle.question() else { continue };
        for unit in battle.table().yet_to_roll().take(2) {
            let query = BattleQuery::Actions { id: id(battle, unit), from: Some(battle.table().unit(unit).place) };
            let BattleAnswer::Actions { discipline, refusal: None, .. } = ask(battle, side, &query) else { panic!() };
            let rolls = Branch::of(battle).give(side, &Order::Activate { unit }).throws();
            let allowed = |least| {
                mean(&rolls, |roll| {
                    matches!(roll.battle.question(), Some((_, Question::Act { allows, .. })) if allows >= least).into()
                })
            };
            match discipline.unwrap() {
                DisciplineForecast::Activation { simple, strategic } => {
                    assert_same(simple, allowed(Allowance::Simple));
                    assert_same(strategic, allowed(Allowance::Strategic));
                    activations += 1;
                }
                DisciplineForecast::Rally { rallies: foretold } => {
                    assert_same(foretold, chance(&rolls, |event| matches!(event, E::Rallied { .. })));
                    rallies += 1;
                }
            }
        }
    }
    assert!(activations > 50 && rallies > 0, "{activations} {rallies}");
}

#[test]
fn inspiring_holding_back_and_chasing_succeed_as_often_as_foretold() {
    let (mut inspired, mut chases, mut blocked) = (0, 0, 0);
    for battle in crate::crowds::every_state() {
        let acting = || battle.view(None).scene().acting.unwrap();
        let rolls = |side, order| Branch::of(battle).give(side, &order).throws();
        match battle.question() {
            Some((side, Question::Inspire { test, .. })) => {
                let obeys = |roll: &Branch| match test {
                    DisciplineTest::Activation => matches!(roll.battle.question(), Some((_, Question::Act { .. }))),
                    DisciplineTest::Rally => roll.events.iter().any(|event| matches!(event, E::Rallied { .. })),
                    DisciplineTest::Restraint => roll.events.iter().any(|event| matches!(event, E::HeldBack { .. })),
                    DisciplineTest::Feint => {
                        !roll.events.iter().any(|event| matches!(event, E::Moved { .. } | E::Charged { .. }))
                    }
                };
                assert_same(acting().obeys.unwrap(), mean(&rolls(side, Order::Inspire), |roll| obeys(roll).into()));
                inspired += 1;
            }
            Some((side, Question::Chase { .. })) => {
                let (obeys, catches) = (acting().obeys.unwrap(), acting().catches.unwrap());
                assert_same(obeys, chance(&rolls(side, Order::Hold), |event| matches!(event, E::HeldBack { .. })));
                let runs = rolls(side, Order::Chase);
                assert_same(catches, chance(&runs, |event| matches!(event, E::Caught { .. })));
                let reaches =
                    chance(&runs, |event| matches!(event, E::ChaseRolled { reach, distance, .. } if reach >= distance));
                blocked += usize::from(reaches > catches);
                chases += 1;
            }
            _ => {}
        }
    }
    assert!(inspired > 10 && chases > 10 && blocked > 0, "{inspired} {chases} {blocked}");
}

#[test]
fn a_fire_takes_as_often_as_foretold() {
    for takes_on in 2..=6 {
        let raid = field().red("raiders", FOOT, 2, (20.0, 10.0)).blue("guards", FOOT, 2, (40.0, 40.0));
        let raid = raid.ground("mill", GroundKind::Building, [19.0, 11.0, 21.0, 13.0]).with(|setup| {
            let (reach, guard) = (Inches::new(2), Inches::new(2));
            setup.aim = Aim::Burn { raider: RED, buildings: vec![0], needed: 1, reach, guard, takes_on };
        });
        let battle = raid.play("activate raiders; roll 3").game;
        let (.., choice) = offers(&battle).into_iter().find(|it| matches!(it.2, Action::Burn { .. })).unwrap();
        let rolls = Branch::of(&battle).give(RED, &choice.structured).throws();
        assert_same(choice.chance.unwrap(), chance(&rolls, |event| matches!(event, E::Torched { burnt: true, .. })));
    }
}

/// From a charge that has arrived to the first die of its fight, with everybody else standing still.
fn to_the_fight(mut branch: Branch, side: Side, unit: UnitId) -> Branch {
    for side in SIDES {
        branch = branch.give(side, &Order::Standing(Standing::All));
    }
    for other in branch.battle.table().yet_to_roll() {
        branch = branch.give(side, &Order::Activate { unit: other }).throws().pop().unwrap();
        if matches!(branch.battle.question(), Some((_, Question::Act { .. }))) {
            branch = branch.give(side, &Order::Pass);
        }
    }
    branch = branch.give(side, &Order::End);
    if branch.battle.question() == Some((side, Question::Fight)) {
        branch = branch.give(side, &Order::Fight { unit });
    }
    Branch::of(&branch.battle)
}

/// Each charge at a steady enemy, with the fight as it was foretold and as it begins.
fn fights<'a>(battles: impl Iterator<Item = &'a Battle>) -> impl Iterator<Item = (FightForecast, Branch, [UnitId; 2])> {
    // A unit that rolls drops its Support, which no forecast can know that it will not give again.
    let is_settled = |battle: &&Battle| battle.table().each(battle.table().yet_to_roll()).all(|unit| !unit.supporting);
    battles.filter(is_settled).flat_map(|battle| {
        offers(battle).into_iter().filter_map(move |(side, unit, action, choice)| {
            let (Action::Charge { target }, Some(fight)) = (action, choice.fight) else { return None };
            let arrived = Branch::of(battle).give(side, &choice.structured).throws().pop().unwrap();
            arrived.battle.outcome().is_none().then(|| (fight, to_the_fight(arrived, side, unit), [unit, target]))
        })
    })
}

#[test]
fn a_fight_has_the_strengths_and_the_dice_that_were_foretold() {
    let mut checked = 0;
    for (foretold, branch, [unit, _]) in fights(states()) {
        let board = branch.battle.table();
        let (combat, side) = (board.combat.as_ref().unwrap(), board.unit(unit).side);
        for (place, side) in [side, enemy_of(side)].into_iter().enumerate() {
            let aimed = combat.strikes.iter().map(|it| it.aimed).filter(|it| board.unit(it.unit).side == side);
            assert_eq!(aimed.map(|aimed| aimed.strike).collect::<Vec<_>>(), foretold.strikes[place]);
            assert_eq!(FightLine::totals(&combat.lines)[side.index()], foretold.strengths[place]);
        }
        checked += 1;
    }
    assert!(checked > 20, "{checked}");
}

/// A small unit that has rolled, in reach of another's front, flank or rear.
fn duel(rng: &mut BotRng) -> Battle {
    let mut profile = || {
        let mut die = || [Die::D4, Die::D6][rng.random_range(0..2)];
        let (attack, armour, morale) = (die(), die(), die());
        Profile { attack, armour, morale, grade: [Grade::Poor, Grade::Skilled][rng.random_range(0..2)], ..FOOT }
    };
    let (ours, theirs) = (profile(), profile());
    let both = field().red("ours", ours, rng.random_range(1..=2), (20.0, 10.0)).blue("theirs", theirs, 1, (20.0, 14.0));
    let faced = both.formed(rng.random_range(0..4) * 90, 1).blue("reserve", FOOT, 1, (40.0, 40.0));
    faced.with(|setup| setup.morale_zero_holds = rng.random()).play("activate ours; roll 3").game
}

#[test]
fn a_fight_is_won_lost_and_fled_from_as_often_as_foretold() {
    let mut rng = BotRng::seed_from_u64(3);
    let duels: Vec<_> = (0..12).map(|_| duel(&mut rng)).collect();
    let mut checked = 0;
    for (foretold, branch, [unit, target]) in fights(duels.iter()) {
        // Only the wounds of the first strike bear on the second, so one way to each number of them stands for all.
        let is_struck = |event: &E| matches!(event, E::Struck { .. });
        let mut by_wounds = BTreeMap::<_, Branch>::new();
        for end in branch.until(is_struck).unwrap() {
            let wounds = end.battle.table().combat.as_ref().unwrap().strikes[0].wounds;
            by_wounds.entry(wounds).and_modify(|same| same.chance += end.chance).or_insert(end);
        }
        let decided = |branch: Branch| branch.until(|event| matches!(event, E::FightDecided { .. })).unwrap();
        let ends: Vec<_> = by_wounds.into_values().flat_map(decided).collect();
        let wounds = |branch: &Branch| {
            let decided = |event: &E| if let E::FightDecided { wounds } = *event { Some(wounds) } else { None };
            branch.events.iter().find_map(decided).unwrap()
        };
        assert_same(foretold.taken, mean(&ends, |end| wounds(end)[0].into()));
        assert_same(foretold.dealt, mean(&ends, |end| wounds(end)[1].into()));
        assert_same(foretold.wins, mean(&ends, |end| (wounds(end)[1] > wounds(end)[0]).into()));
        assert_same(foretold.draws, mean(&ends, |end| (wounds(end)[1] == wounds(end)[0]).into()));
        assert_same(foretold.loses, mean(&ends, |end| (wounds(end)[1] < wounds(end)[0]).into()));
        let is_testing =
            |end: &Branch| matches!(end.battle.awaiting(), Awaiting::Throw { purpose: Purpose::Morale, .. });
        let tested: Vec<_> =
            ends.into_iter().flat_map(|end| if is_testing(&end) { end.throws() } else { vec![end] }).collect();
        let breaks =
            |who| chance(&tested, |event| matches!(*event, E::MoraleTested { unit, broke: true, .. } if unit == who));
        assert_same(foretold.target_breaks, breaks(target));
        assert_same(foretold.unit_breaks, breaks(unit));
        let is_wiped_out = |who| chance(&tested, |event| matches!(*event, E::UnitLeft { unit, .. } if unit == who));
        assert_same(foretold.target_destroyed, is_wiped_out(target));
        assert_same(foretold.unit_destroyed, is_wiped_out(unit));
        assert!(foretold.exact);
        checked += 1;
    }
    assert_eq!(checked, 12);
}
