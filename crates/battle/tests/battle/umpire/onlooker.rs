//! Someone who watches a game, and puts each exchange in it to the umpire.

use std::collections::{BTreeMap, VecDeque};

use michaelmas_battle::combat::strength::StrengthFactor;
use michaelmas_battle::combat::{FlightEnd, Forces, ThrowPurpose};
use michaelmas_battle::geometry::{Face, Inches};
use michaelmas_battle::odds::{MeleeFacts, MeleeTarget};
use michaelmas_battle::state::board::Board;
use michaelmas_battle::state::event::{BattleEvent, DisciplineTest, LeaderExit, NerveCause, UnitExit};
use michaelmas_battle::state::ids::{SIDES, UnitId};
use michaelmas_battle::state::numbers::Rules;
use michaelmas_battle::state::order::Order;
use michaelmas_battle::state::profile::{Arm, Rank};
use michaelmas_battle::state::setup::Post;
use michaelmas_battle::umpire::*;
use michaelmas_battle::{Battle, Question};
use michaelmas_dice::Die;
use michaelmas_game::{Game, Side};

/// What the game asked for or showed, in the order in which the umpire should ask for it.
#[derive(Debug)]
enum Turn {
    Throw { side: Side, die: Die, purpose: &'static str, scores: Vec<u8>, table: Box<Board> },
    Split { side: Side, attack: u8, armour: u8 },
    Reroll { side: Side, most: u8, scores: Vec<u8> },
    Chase { unit: UnitId, answer: UmpireAnswer },
    Inspire { unit: UnitId, leader: Option<u8> },
    Flight { unit: UnitId, end: FlightEnd },
    Catch { unit: UnitId, reach: Inches, target: Option<UnitId> },
}

struct Watched {
    request: UmpireRequest,
    active: Side,
    turns: VecDeque<Turn>,
    cases: Vec<&'static str>,
    /// Losses have parted two units, which the players would see and the umpire cannot.
    has_parted: bool,
    /// The board has moved a leader or a unit into the exchange, which the umpire has no question for.
    is_joined: bool,
}

pub(super) struct Onlooker<'a> {
    /// The game as it stands before the next event.
    game: Battle,
    seed: u64,
    watched: Option<Watched>,
    seen: &'a mut BTreeMap<&'static str, u32>,
}

fn row(board: &Board, unit: UnitId) -> u8 {
    board.units[..unit.index()].iter().filter(|other| other.side == board.unit(unit).side).count() as u8
}

/// The sheet that careful players would have kept.
fn sheet_of(board: &Board) -> UmpireSheet {
    let mut sheet = UmpireSheet::of(board.setup());
    for (army, side) in sheet.sides.iter_mut().zip(SIDES) {
        for (line, unit) in army.units.iter_mut().zip(board.units.iter().filter(|unit| unit.side == side)) {
            (line.bases, line.wounds, line.fleeing, line.shieldwall) = match unit.exit {
                None => (unit.formation.bases, unit.spare, unit.is_fleeing(), unit.shieldwall),
                Some(_) => (0, 0, false, false),
            };
        }
        for (line, leader) in army.leaders.iter_mut().zip(board.leaders.iter().filter(|leader| leader.side == side)) {
            line.lost = leader.exit;
            line.unit = if let Post::With(unit) = leader.post { Some(row(board, unit)) } else { None };
        }
    }
    sheet
}

/// What the players would tick for a fight of `units`.
fn fight_of(board: &Board, units: &[UnitId], supports: &[UnitId]) -> UmpireExchange {
    let of =
        |side, units: &[UnitId]| -> Vec<_> { units.iter().copied().filter(|&it| board.side_of(it) == side).collect() };
    let sides = [0, 1].map(|side| {
        let fighter = |unit: UnitId| {
            let (deeds, footing, struck) = (board.unit(unit).this_turn, board.footing(unit), board.base_targets(unit));
            let enemies = of(SIDES[1 - side], units).into_iter().zip(0..);
            let targets = enemies.filter_map(|(enemy, place)| {
                let (_, face) = board.faces(unit, enemy)?;
                let bases = struck.iter().filter(|&&target| target == enemy).count() as u8;
                Some(MeleeTarget { unit: place, bases: Some(bases), outflanked: Some(face != Face::Front) })
            });
            let facts = MeleeFacts {
                charged: deeds.charged,
                rough: deeds.rough,
                higher_ground: footing.higher_ground,
                on_flank: footing.on_flank,
                on_rear: footing.on_rear,
                targets: targets.collect(),
                ..MeleeFacts::default()
            };
            UmpireFighter { unit: row(board, unit), facts }
        };
        let units = of(SIDES[side], units).into_iter().map(fighter).collect();
        UmpireFighters { units, supports: of(SIDES[side], supports).len() as u8 }
    });
    UmpireExchange::Fight { active: board.active.0, sides }
}

impl<'a> Onlooker<'a> {
    pub(super) fn new(game: Battle, seed: u64, seen: &'a mut BTreeMap<&'static str, u32>) -> Onlooker<'a> {
        Onlooker { game, seed, watched: None, seen }
    }

    pub(super) fn sees_throw(&mut self, side: Side, die: Die, purpose: &'static str, scores: &[u8]) {
        let Some(Watched { turns, active, .. }) = &mut self.watched else { return };
        // The game throws for leaders in the set-up's order, and the umpire for the active side's first.
        let is_later =
            |turn: &&Turn| matches!(turn, Turn::Throw { purpose: "fate", side: other, .. } if *other != side);
        let later =
            if purpose == "fate" && side == *active { turns.iter().rev().take_while(is_later).count() } else { 0 };
        turns.insert(
            turns.len() - later,
            Turn::Throw { side, die, purpose, scores: scores.to_vec(), table: Box::new(self.game.table().clone()) },
        );
    }

    pub(super) fn sees_order(&mut self, side: Side, question: Question, order: &Order) {
        let (board, Some(watched)) = (self.game.table(), &mut self.watched) else { return };
        watched.turns.push_back(match (question, order) {
            (_, Order::Split(split)) => Turn::Split { side, attack: split.attack, armour: split.armour },
            (Question::Reroll { most, .. }, Order::Reroll { scores }) => {
                Turn::Reroll { side, most, scores: scores.to_vec() }
            }
            (Question::Chase { unit, .. }, Order::Chase) => Turn::Chase { unit, answer: UmpireAnswer::Chase },
            (Question::Chase { unit, .. }, _) => Turn::Chase { unit, answer: UmpireAnswer::Hold },
            (Question::Inspire { unit, test, .. }, _) => {
                let leader = board.inspirer(unit).filter(|_| *order == Order::Inspire);
                let case = if test == DisciplineTest::Rally { "inspired to rally" } else { "inspired to hold back" };
                watched.cases.extend(leader.map(|_| case));
                let before = leader.map(|leader| board.leaders[..leader.index()].iter());
                Turn::Inspire { unit, leader: before.map(|others| others.filter(|it| it.side == side).count() as u8) }
            }
            _ => return,
        });
    }

    pub(super) fn sees(&mut self, event: &BattleEvent) {
        use BattleEvent as E;
        if let E::Activated { .. }
        | E::FightPhaseBegan
        | E::FightBegan { .. }
        | E::TurnBegan { .. }
        | E::BattleEnded { .. } = event
        {
            self.compare();
        }
        let board = self.game.table();
        if self.watched.is_none() {
            self.watched = exchange_begun_by(board, event).map(|(exchange, cases)| Watched {
                request: UmpireRequest {
                    sheet: sheet_of(board),
                    exchange,
                    answers: Vec::new(),
                    follow_through: true,
                    skip_odds: true,
                },
                active: board.active,
                turns: VecDeque::new(),
                cases,
                has_parted: false,
                is_joined: false,
            });
        } else if let Some(watched) = &mut self.watched {
            watched.notes(board, event);
        }
        self.game.apply(event);
    }

    fn compare(&mut self) {
        let Some(mut watched) = self.watched.take() else { return };
        let board = self.game.table();
        if watched.is_joined {
            watched.cases = vec!["set aside"];
        } else {
            let reply = watched.put_to_umpire(board, self.seed);
            assert!(watched.turns.is_empty(), "seed {}: never asked for {:?}", self.seed, watched.turns);
            assert_eq!(reply.sheet, sheet_of(board), "seed {}: {:#?}", self.seed, reply.log);
            let armies = SIDES.map(|side| (board.bases_lost(side), board.breaks_at(side), board.is_broken(side)));
            assert_eq!(
                [0, 1].map(|it| (reply.armies[it].bases_lost, reply.armies[it].breaks_at, reply.broken[it])),
                armies
            );
            watched.cases.push("agreed");
            watched.cases.extend(reply.log.iter().filter(|line| line.rule == "B30").map(|_| "army breaks"));
        }
        for case in watched.cases {
            *self.seen.entry(case).or_default() += 1;
        }
    }
}

fn exchange_begun_by(board: &Board, event: &BattleEvent) -> Option<(UmpireExchange, Vec<&'static str>)> {
    let named = |unit| (board.side_of(unit).0, row(board, unit));
    Some(match *event {
        BattleEvent::FightBegan { ref units, ref supports, ref strikes, ref lines } => {
            let divides = |&unit: &UnitId| strikes.iter().filter(|aimed| aimed.unit == unit).count() > 1;
            let cases = [
                (true, ["fight of 2", "fight of 3", "fight of 4"][units.len() - 2]),
                (units.iter().any(divides), "dice divided among enemies"),
                (units.iter().map(|&unit| board.footing(unit)).any(|it| it.on_flank || it.on_rear), "flank or rear"),
                (units.iter().any(|&unit| board.unit(unit).shieldwall), "shieldwall"),
                (units.iter().any(|&unit| board.unit(unit).profile.pikes), "pikes"),
                (lines.iter().any(|line| line.factor == StrengthFactor::BracedPikes), "braced pikes"),
            ];
            (fight_of(board, units, supports), cases.into_iter().filter(|case| case.0).map(|case| case.1).collect())
        }
        BattleEvent::Shot { unit, target, .. } => {
            let (struck, shooter) = (board.unit(target), board.unit(unit));
            let outflanked = struck.footprint.face_opposite(shooter.footprint.centre) != Face::Front;
            let ((side, unit), wood) = (named(unit), board.terrain().is_wood(struck.place.at));
            (UmpireExchange::Shot { side, unit, target: row(board, target), wood, outflanked }, vec!["shot"])
        }
        BattleEvent::Caught { unit, target, .. } => {
            let (rough, target, (side, unit)) = (board.unit(unit).this_turn.rough, row(board, target), named(unit));
            (
                UmpireExchange::Pursuit { side, unit, target, bases: None, charged: true, rough },
                vec!["caught by a charge"],
            )
        }
        BattleEvent::Activated { unit } if board.unit(unit).is_fleeing() => {
            let (leader_near, (side, unit)) = (board.has_leader_near(unit), named(unit));
            (UmpireExchange::Rally { side, unit, leader_near }, Vec::new())
        }
        _ => return None,
    })
}

impl Watched {
    /// Takes down what the table shows after the exchange has begun.
    fn notes(&mut self, board: &Board, event: &BattleEvent) {
        match (event, self.turns.back_mut()) {
            (&BattleEvent::Fled { unit, .. }, _) => {
                self.turns.push_back(Turn::Flight { unit, end: FlightEnd::OnTable });
            }
            (BattleEvent::UnitLeft { how, .. }, Some(Turn::Flight { end, .. })) => {
                let is_trapped = *how == UnitExit::Trapped;
                *end = if is_trapped { FlightEnd::Trapped } else { FlightEnd::OffTable };
                self.cases.push(if is_trapped { "trapped" } else { "off the table" });
            }
            (&BattleEvent::ChaseRolled { unit, reach, distance, .. }, _) => {
                self.cases.extend((reach < distance).then_some("chase falls short"));
                self.turns.push_back(Turn::Catch { unit, reach, target: None });
            }
            (&BattleEvent::Caught { unit, target: caught, .. }, Some(Turn::Catch { target, .. })) => {
                *target = Some(caught);
                let has_impetus = board.unit(unit).this_turn.charged && board.unit(unit).profile.arm == Arm::Cavalry;
                self.cases.push(if has_impetus { "caught by charging cavalry's chase" } else { "caught by a chase" });
            }
            (&BattleEvent::LeaderLeft { leader, how }, _) => {
                let is_overrun = |at| board.each(board.on_table()).any(|unit| unit.footprint.covers(at));
                self.is_joined |= matches!(board.leader(leader).post, Post::Alone(at) if is_overrun(at.vector()));
                self.cases.push(match how {
                    LeaderExit::Fallen => "leader falls",
                    LeaderExit::Captured => "leader captured",
                    LeaderExit::FledTable | LeaderExit::Escaped => "leader carried off",
                });
            }
            (BattleEvent::LeaderJoined { .. } | BattleEvent::Engaged { .. }, _) => self.is_joined = true,
            (BattleEvent::Disengaged { .. }, _) => self.has_parted = true,
            (&BattleEvent::NerveTested { unit, cause, backed, broke, .. }, _) => {
                self.cases.push(match cause {
                    NerveCause::GeneralLost { .. } => "general lost",
                    NerveCause::Flank => "flank charged",
                    NerveCause::FewLeft => "few left",
                    NerveCause::FriendBroke { .. } => "friend broke",
                });
                self.cases.extend(backed.then_some("backed"));
                self.cases
                    .extend((broke && !board.combat.as_ref().unwrap().units.has(unit)).then_some("bystander flees"));
            }
            (BattleEvent::Rerolled { .. }, _) => self.cases.push("re-roll"),
            (BattleEvent::HeldBack { .. }, _) => self.cases.push("held back"),
            (BattleEvent::Rallied { .. }, _) => self.cases.push("rallied"),
            _ => {}
        }
    }

    /// B32: what a tape would show. Nothing moves between such a question and the next throw.
    fn measure(&self, at_the_end: &Board, asked: &UmpireAwaiting) -> Option<UmpireAnswer> {
        let next =
            self.turns.iter().find_map(|turn| if let Turn::Throw { table, .. } = turn { Some(&**table) } else { None });
        let board = next.unwrap_or(at_the_end);
        let footprint =
            |place: u8| board.units.iter().filter(|it| it.side.0 == asked.side).nth(place.into()).unwrap().footprint;
        Some(match asked.question {
            UmpireQuestion::Backed { unit, ref friends, range } => UmpireAnswer::Backed {
                backed: friends.iter().any(|&friend| footprint(friend).distance(&footprint(unit)) <= range),
            },
            UmpireQuestion::Near { ref units, range, friend, leader } => {
                let leaders = || board.leaders.iter().filter(|it| it.side.0 == asked.side);
                let general =
                    leader.map(|place| leaders().nth(place.into()).filter(|it| it.rank == Rank::General).unwrap());
                let distance = |unit: u8| match general {
                    Some(general) => footprint(unit).distance_to(board.leader_at(general.id).vector()),
                    None => footprint(unit).distance(&footprint(friend.unwrap())),
                };
                UmpireAnswer::Near { units: units.iter().copied().filter(|&unit| distance(unit) <= range).collect() }
            }
            _ => return None,
        })
    }

    /// Answers the umpire's questions to the end, each of which must be the game's next.
    fn put_to_umpire(&mut self, board: &Board, seed: u64) -> UmpireReply {
        use {UmpireAnswer as A, UmpireQuestion as Q};
        loop {
            let reply = umpire(&self.request, &Rules::default()).unwrap_or_else(|it| panic!("seed {seed}: {it}"));
            let Some(asked) = &reply.awaiting else { return reply };
            let is = |unit: UnitId, place: &u8| (board.side_of(unit).0, row(board, unit)) == (asked.side, *place);
            if let Some(answer) = self.measure(board, asked) {
                self.request.answers.push(answer);
                continue;
            }
            let answer = match (&asked.question, self.turns.front()) {
                (
                    Q::Roll { die: wanted, count, purpose: why },
                    Some(Turn::Throw { side, die, purpose, scores, .. }),
                ) if (asked.side, wanted, usize::from(*count)) == (side.0, die, scores.len())
                    && is_for(*why, purpose) =>
                {
                    A::Roll { scores: scores.clone() }
                }
                (Q::Split { .. }, Some(&Turn::Split { side, attack, armour })) if side.0 == asked.side => {
                    A::Split { attack, armour }
                }
                (Q::Reroll { count, .. }, Some(Turn::Reroll { side, most, scores }))
                    if (side.0, most) == (asked.side, count) =>
                {
                    A::Reroll { scores: scores.clone() }
                }
                (Q::Chase { unit: place }, Some(Turn::Chase { unit, answer })) if is(*unit, place) => answer.clone(),
                (Q::Inspire { unit: place, .. }, Some(&Turn::Inspire { unit, leader })) if is(unit, place) => {
                    A::Inspire { leader }
                }
                (Q::Flight { unit: place, .. }, Some(&Turn::Flight { unit, end })) if is(unit, place) => {
                    A::Flight { end }
                }
                (Q::Catch { unit: place, reach: run, .. }, Some(&Turn::Catch { unit, reach, target }))
                    if is(unit, place) && *run == reach =>
                {
                    A::Catch { target: target.map(|target| row(board, target)) }
                }
                // The board knew that no leader was near enough, or that the unit had nobody to chase.
                (Q::Inspire { .. }, _) => {
                    self.request.answers.push(A::Inspire { leader: None });
                    continue;
                }
                (Q::Chase { .. }, _) if self.has_parted => {
                    self.request.answers.push(A::Stay);
                    continue;
                }
                (_, turn) => {
                    panic!("seed {seed}: the umpire has {asked:?} where the game had {turn:?}\n{:#?}", reply.log)
                }
            };
            self.turns.pop_front();
            self.request.answers.push(answer);
        }
    }
}

/// A game counts a rally as the unit's discipline roll.
fn is_for(purpose: ThrowPurpose, in_game: &str) -> bool {
    let purpose = if purpose == ThrowPurpose::Rally { ThrowPurpose::Discipline } else { purpose };
    serde_json::to_value(purpose).unwrap() == in_game
}
