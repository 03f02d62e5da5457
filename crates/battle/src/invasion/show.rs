//! An invasion as a seat sees it: the battle on the table, and the tree with the way taken so far.

use michaelmas_dice::BotRng;
use michaelmas_game::{Awaiting, Game, Refusal, Side, View, Words};
use schemars::JsonSchema;
use serde::Serialize;

use super::{DEFENDERS, Invasion, Stage};
use crate::Battle;
use crate::show::query::{BattleAnswer, BattleQuery};
use crate::show::scene::BattleScene;
use crate::state::ids::SIDES;
use crate::state::order::Order;

pub struct InvasionView<'a> {
    pub(super) invasion: &'a Invasion,
    pub battle: <Battle as Game>::View<'a>,
}

/// A battle's scene with one more field. Its `result` is that of the whole invasion.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct InvasionScene {
    #[serde(flatten)]
    pub battle: BattleScene,
    pub invasion: InvasionTree,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct InvasionTree {
    pub name: String,
    /// It starts with the first. A battle leads only to later ones.
    pub battles: Vec<InvasionBattle>,
    /// The ids of the battles so far, ending with the one on the table.
    pub path: Vec<String>,
    /// The invaders, then the defenders, as they stood before the battle on the table, or after the last.
    pub hosts: Vec<InvasionHost>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct InvasionBattle {
    pub id: String,
    pub name: String,
    pub about: String,
    /// The id of the battle that follows if the invaders win. With none, they have won the invasion.
    pub won: Option<String>,
    /// The same if they lose or draw.
    pub lost: Option<String>,
    /// The side that it went to, once it is fought.
    pub winner: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct InvasionHost {
    pub side: String,
    pub units: Vec<InvasionUnit>,
    /// The names of the leaders who have fallen or been captured.
    pub leaders_lost: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct InvasionUnit {
    pub id: String,
    /// Its place in the `hosts` of an event.
    pub index: u8,
    pub name: String,
    pub bases: u8,
    pub starting_bases: u8,
}

impl Invasion {
    fn tree(&self) -> InvasionTree {
        let (setup, whole, progress) = (&self.setup, self.setup.whole(), &self.progress);
        let id = |battle: u8| setup.battles[usize::from(battle)].id.clone();
        let battle = |(stage, place): (&Stage, u8)| {
            let fought = progress.fought.iter().find(|fought| fought.battle == place);
            InvasionBattle {
                id: stage.id.clone(),
                name: stage.field.name.clone(),
                about: stage.about.clone(),
                won: stage.next[0].map(id),
                lost: stage.next[1].map(id),
                winner: fought.map(|fought| whole.side(fought.verdict.winner.unwrap_or(DEFENDERS)).id.clone()),
            }
        };
        let host = |side: Side| {
            let units =
                whole.units.iter().zip(&progress.hosts.bases).zip(0..).filter(|((unit, _), _)| unit.side == side);
            let units = units.map(|((unit, &bases), index)| InvasionUnit {
                index,
                id: unit.id.clone(),
                name: unit.name.clone(),
                bases,
                starting_bases: unit.formation.bases,
            });
            let leaders = whole.leaders.iter().zip(&progress.hosts.leaders);
            let lost = leaders.filter(|(leader, is_free)| leader.side == side && !**is_free);
            let leaders_lost = lost.map(|(leader, _)| leader.name.clone()).collect();
            InvasionHost { side: whole.side(side).id.clone(), units: units.collect(), leaders_lost }
        };
        let mut path: Vec<_> =
            progress.fought.iter().map(|fought| fought.battle).chain([progress.current]).map(id).collect();
        path.dedup();
        let battles = setup.battles.iter().zip(0..).map(battle).collect();
        InvasionTree { name: setup.name.clone(), battles, path, hosts: SIDES.map(host).into() }
    }
}

impl View for InvasionView<'_> {
    type Game = Invasion;

    fn viewer(&self) -> Option<Side> {
        self.battle.viewer()
    }

    fn awaiting(&self) -> Awaiting {
        self.battle.awaiting()
    }

    fn prompt(&self) -> String {
        self.invasion.outcome().map_or_else(|| self.battle.prompt(), |outcome| outcome.text)
    }

    fn scene(&self) -> InvasionScene {
        let mut battle = self.battle.scene();
        if let (Some(result), Some(outcome)) = (&mut battle.result, self.invasion.outcome()) {
            result.winner = outcome.winner.map(|side| self.invasion.setup.whole().side(side).id.clone());
            result.text = outcome.text;
        }
        InvasionScene { battle, invasion: self.invasion.tree() }
    }

    fn check(&self, order: &Order) -> Result<(), Refusal> {
        self.battle.check(order)
    }

    fn legal(&self) -> Vec<Order> {
        self.battle.legal()
    }

    fn sample(&self, rng: &mut BotRng) -> Order {
        self.battle.sample(rng)
    }

    fn answer(&self, query: &BattleQuery) -> Result<BattleAnswer, Refusal> {
        self.battle.answer(query)
    }

    fn consult(&self, words: &mut Words<'_>) -> Result<String, Refusal> {
        self.battle.consult(words)
    }

    fn guess(&self, rng: &mut BotRng) -> Invasion {
        self.invasion.with_battle(self.battle.guess(rng))
    }
}
