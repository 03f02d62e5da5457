//! Small battles built in code: the reds at the bottom of a 48" table, and the blues at the top.

use std::sync::Arc;

use michaelmas_battle::Battle;
use michaelmas_battle::content::BattleScenario;
use michaelmas_battle::geometry::{Facing, Inches, Point, Polygon};
use michaelmas_battle::state::board::{Leader, Unit};
use michaelmas_battle::state::formation::Formation;
use michaelmas_battle::state::ids::UnitId;
use michaelmas_battle::state::numbers::{Rules, ShockRules, SizeRules};
use michaelmas_battle::state::profile::{Arm, Grade, Missile, Profile, Rank};
use michaelmas_battle::state::setup::{
    Aim, Ground, GroundKind, LeaderSetup, Post, Setup, SideSetup, Standing, Table, UnitSetup,
};
use michaelmas_content::BuiltIn;
use michaelmas_dice::Die;
use michaelmas_game::content::{Choices, Kind, Scenario, Shelf};
use michaelmas_game::testing::Script;
use michaelmas_game::{AwaitedKind, Awaiting, Game, Purpose, Side};

pub(crate) const RED: Side = Side(0);
pub(crate) const BLUE: Side = Side(1);

pub(crate) const FOOT: Profile = Profile {
    attack: Die::D6,
    armour: Die::D4,
    morale: Die::D6,
    discipline: Die::D6,
    grade: Grade::Poor,
    arm: Arm::Foot,
    missile: None,
    shields: true,
    feigns: false,
    pikes: false,
};
pub(crate) const HORSE: Profile = Profile { arm: Arm::Cavalry, feigns: true, ..FOOT };
pub(crate) const PIKES: Profile = Profile { shields: false, pikes: true, ..FOOT };
pub(crate) const BOWS: Profile = Profile { missile: Some(Missile::Bow), shields: false, ..FOOT };

pub(crate) fn built_in(id: &str, layout: u64) -> Arc<Setup> {
    built_in_with(id, &[], layout)
}

pub(crate) fn built_in_with(id: &str, options: &[&str], layout: u64) -> Arc<Setup> {
    let choices = Choices { options: options.iter().map(|&option| option.into()).collect(), ..Choices::default() };
    let source = BuiltIn.fetch(Kind::Scenario, id, None).unwrap();
    BattleScenario::read(&source, &BuiltIn, &choices).unwrap().setup(layout)
}

pub(crate) fn rectangle([left, bottom, right, top]: [f64; 4]) -> Polygon {
    Polygon::rectangle(Point::of(left, bottom), Point::of(right, top))
}

/// Units are placed by the centres of their front edges. A method that takes no id changes the last unit.
#[derive(Clone)]
pub(crate) struct Field(pub Setup);

/// Its armies break only when nothing is left of them, so that one rule can be tested at a time.
pub(crate) fn field() -> Field {
    let side = |id: &str| SideSetup { id: id.into(), name: id.into(), zone: None, standing: Standing::None };
    Field(Setup {
        name: "Test".into(),
        table: Table { width: Inches::new(48), depth: Inches::new(48) },
        ground: Vec::new(),
        sides: [side("reds"), side("blues")],
        units: Vec::new(),
        leaders: Vec::new(),
        reserves: Vec::new(),
        first: Some(RED),
        rounds: 10,
        aim: Aim::default(),
        morale_zero_holds: false,
        rules: Rules { break_percent: 99, ..Rules::default() },
    })
}

impl Field {
    pub(crate) fn unit(mut self, side: Side, id: &str, profile: Profile, bases: u8, (x, y): (f64, f64)) -> Field {
        let formation = Formation::usual(bases);
        let place = formation.behind(Point::of(x, y), if side == RED { Facing::UP } else { Facing::DOWN });
        let (id, name, kind) = (id.to_owned(), id.to_owned(), id.to_owned());
        self.0.units.push(UnitSetup { id, name, kind, side, points: 0, profile, formation, wounded: false, place });
        self
    }

    pub(crate) fn red(self, id: &str, profile: Profile, bases: u8, front: (f64, f64)) -> Field {
        self.unit(RED, id, profile, bases, front)
    }

    pub(crate) fn blue(self, id: &str, profile: Profile, bases: u8, front: (f64, f64)) -> Field {
        self.unit(BLUE, id, profile, bases, front)
    }

    pub(crate) fn formed(mut self, facing: i32, width: u8) -> Field {
        let unit = self.0.units.last_mut().unwrap();
        let front = unit.footprint().front().point();
        unit.formation.width = width;
        unit.place = unit.formation.behind(front, Facing::new(facing));
        self
    }

    pub(crate) fn wounded(mut self) -> Field {
        self.0.units.last_mut().unwrap().wounded = true;
        self
    }

    pub(crate) fn led_by(self, id: &str, rank: Rank) -> Field {
        let last = UnitId(self.0.units.len() as u8 - 1);
        let side = self.0.unit(last).side;
        self.leader(side, id, rank, Post::With(last))
    }

    pub(crate) fn noble(self, side: Side, id: &str, (x, y): (f64, f64)) -> Field {
        self.leader(side, id, Rank::Noble, Post::Alone(Point::of(x, y)))
    }

    pub(crate) fn leader(mut self, side: Side, id: &str, rank: Rank, post: Post) -> Field {
        self.0.leaders.push(LeaderSetup { id: id.into(), name: id.into(), side, rank, post });
        self
    }

    pub(crate) fn ground(mut self, id: &str, kind: GroundKind, corners: [f64; 4]) -> Field {
        self.0.ground.push(Ground { id: id.into(), name: format!("the {id}"), kind, outline: rectangle(corners) });
        self
    }

    /// The full game, with numbers for size and shock that stay as they are when the built-in ones are tuned.
    pub(crate) fn full(mut self) -> Field {
        let shock = ShockRules {
            general_lost: 12,
            flank: 10,
            few_left: 7,
            friend_broke: 9,
            outnumbers: 3,
            backed: 2,
            leader: 1,
            friend_range: Inches::new(3),
            general_range: Inches::new(12),
        };
        let own = Rules { size: Some(SizeRules { small: 2, large: 4 }), shock: Some(shock), ..self.0.rules };
        self.0.rules = own.for_game(true);
        self
    }

    pub(crate) fn with(mut self, change: impl FnOnce(&mut Setup)) -> Field {
        change(&mut self.0);
        self
    }

    #[track_caller]
    pub(crate) fn play(self, lines: &str) -> Script<Battle> {
        self.0.check().unwrap();
        let mut script = Script::new(Arc::new(self.0));
        script.play(lines);
        script
    }
}

pub(crate) trait Played {
    fn unit(&self, id: &str) -> &Unit;
    fn leader(&self, id: &str) -> &Leader;
    /// The centre of a unit's front edge, to a hundredth of an inch.
    fn front(&self, id: &str) -> (f64, f64);
    /// "reds order", "blues 2 D6 armour".
    fn awaited(&self) -> String;
    /// The rule under which an order is refused.
    fn barred_by(&mut self, line: &str) -> String;
    /// Plays out a fight in which no blow lands.
    fn blank_fight(&mut self) -> &mut Self;
    /// Every unit that has yet to roll stands still, and the phase ends.
    fn stand_all(&mut self) -> &mut Self;
    /// Panics unless the log holds these words.
    fn assert_told(&self, words: &str);
}

impl Played for Script<Battle> {
    fn unit(&self, id: &str) -> &Unit {
        &self.game.table().units[self.game.setup().units.iter().position(|unit| unit.id == id).unwrap()]
    }

    fn leader(&self, id: &str) -> &Leader {
        &self.game.table().leaders[self.game.setup().leaders.iter().position(|leader| leader.id == id).unwrap()]
    }

    fn front(&self, id: &str) -> (f64, f64) {
        let front = self.unit(id).footprint.front().point().tidy();
        (front.x.as_f64(), front.y.as_f64())
    }

    fn awaited(&self) -> String {
        let id = |side| &self.game.setup().side(side).id;
        match self.game.awaiting() {
            Awaiting::Decision { side, kind, count: None } => format!("{} {kind}", id(side)),
            Awaiting::Decision { side, kind, count: Some(count) } => format!("{} {kind} {count}", id(side)),
            Awaiting::Throw { side, die, count, purpose } => format!("{} {count} {die} {purpose}", id(side)),
            Awaiting::Draw { purpose, .. } => purpose.to_string(),
            Awaiting::Over => "over".into(),
        }
    }

    #[track_caller]
    fn barred_by(&mut self, line: &str) -> String {
        self.refusal(line).rule.unwrap_or_default().into()
    }

    fn blank_fight(&mut self) -> &mut Self {
        loop {
            match self.game.awaiting() {
                Awaiting::Decision { kind: AwaitedKind::Split, count: Some(count), .. } => {
                    self.play(&format!("split 0 {count}"))
                }
                Awaiting::Throw { purpose: Purpose::Attack, count, .. } => {
                    self.play(&format!("roll{}", " 1".repeat(count.into())))
                }
                _ => return self,
            };
        }
    }

    fn stand_all(&mut self) -> &mut Self {
        for unit in self.game.table().yet_to_roll() {
            self.play(&format!("activate {}; roll 4; pass", self.game.setup().unit(unit).id));
        }
        self.play("end")
    }

    #[track_caller]
    fn assert_told(&self, words: &str) {
        let log = self.log();
        assert!(log.contains(words), "\"{words}\" is not in\n{log}");
    }
}
