//! A campaign as one viewer sees it.

use michaelmas_battle::show::scene::BattleScene;
use michaelmas_battle::umpire::UmpireSheet;
use michaelmas_game::AwaitedKind;
use schemars::JsonSchema;
use serde::Serialize;

use crate::{ArmyPolicy, PrestigeItem, SceneMuster};
use crate::{BattleMethod, BattlesPolicy, Date, Landscape, Marks, Month, OffersPolicy, PostRank, RansomPolicy};
use crate::{RerollsPolicy, Revenue, SceneDues, Season, Sex, TaskKind, Troops, WithdrawalPolicy};
use crate::{SceneBargain, SceneCard, SceneCharacter, ScenePromise, SceneRegard, SceneStrength};

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct CampaignScene {
    /// From 1.
    pub year: u8,
    pub month: Month,
    /// "January 1250/51"
    pub date: String,
    /// The game's last month, written the same way.
    pub last_date: String,
    /// In the scenario's order.
    pub houses: Vec<SceneHouse>,
    /// The field battle, from when its ground is laid out until its result is applied.
    pub battle: Option<Box<BattleScene>>,
    pub name: String,
    pub years: u8,
    /// What the chronicle calls year 1.
    pub first_year: u16,
    pub season: Season,
    pub winter_quarters: bool,
    /// It is the full game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub full: bool,
    /// The viewer's house.
    pub viewer: Option<String>,
    /// This month's order of play.
    pub order: Vec<String>,
    /// The decision that is awaited.
    pub question: Option<SceneQuestion>,
    pub armies: Vec<SceneArmy>,
    /// The fortresses that are held, allied or besieged. All others are neutral.
    pub fortresses: Vec<SceneFortress>,
    /// The areas plundered since the last January.
    pub plundered: Vec<String>,
    /// Oldest first.
    pub opportunities: Vec<SceneOpportunity>,
    pub electors: Vec<SceneElector>,
    /// When the electors next vote, if the throne is not filled by then.
    pub next_election: Option<Date>,
    /// That, and the votes needed, in a sentence.
    pub next_vote: Option<String>,
    pub throne: Option<SceneThrone>,
    pub truces: Vec<SceneTruce>,
    /// The tasks that were dealt from.
    pub tasks: Vec<SceneTask>,
    /// From the attack until its result is applied.
    pub engagement: Option<SceneEngagement>,
    /// C38: the small fortresses that stand and fall with another.
    pub dependents: Vec<SceneDependent>,
    /// C40: a sentence for each house that is keeping the number of a task which may be its own.
    pub alarms: Vec<String>,
    /// C42: the offer that waits for an answer. Only its two houses see it.
    pub bargain: Option<SceneBargain>,
    pub promises: Vec<ScenePromise>,
    /// C42 to C46: whether the game has bargains, and with them the diet.
    pub has_bargains: bool,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SceneDependent {
    pub fortress: String,
    pub chief: String,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SceneQuestion {
    pub house: String,
    pub kind: AwaitedKind,
    /// C35, C36: the army that might intercept, help or take shelter.
    pub army: Option<String>,
    /// For the house that is asked, the question as it reads after its name. For the others, who is being waited for.
    pub text: String,
    /// What bears on the question. Empty for the others.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SceneHouse {
    pub id: String,
    pub treasury: Marks,
    pub debt: Marks,
    /// Null if it is secret from the viewer, or if the scenario has no tasks.
    pub task: Option<TaskKind>,
    pub name: String,
    /// How far it has come with each of the scene's `tasks`. Anyone can count this.
    pub progress: Vec<i64>,
    /// C40: for each of those, the months for which it has kept the number. If they are as many as the task takes and
    /// the game goes on, that task is not its own.
    pub held: Vec<u8>,
    /// C38: its seat, held or lost. Null in the basic game.
    pub seat: Option<String>,
    /// What next January brings as things stand.
    pub revenue: Revenue,
    /// The parts of `revenue`: its fortresses, then its allies.
    pub incomes: Vec<SceneIncome>,
    /// If it would owe more, its armies must disband.
    pub debt_limit: Marks,
    /// What its armies, the disbanded too, owe at this month's end as things stand.
    pub dues: Marks,
    pub muster: SceneMuster,
    pub demoralised: bool,
    pub has_forfeited: bool,
    pub resting: bool,
    pub resigned: bool,
    pub family: Vec<ScenePerson>,
    pub allies: Vec<SceneAlly>,
    pub prestige: i64,
    pub prestige_items: Vec<PrestigeItem>,
    pub standing: SceneStanding,
    /// The viewer's own sealed gifts, until they are counted.
    pub gifts: Vec<SceneGift>,
    /// C43: what it thinks of each other house.
    pub regard: Vec<SceneRegard>,
    /// C44
    pub strength: Option<SceneStrength>,
    /// C45: how many cards it holds.
    pub cards: u8,
    /// The viewer's own cards.
    pub hand: Vec<SceneCard>,
}

/// C14: what one fortress or ally brings next January.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SceneIncome {
    /// Null for an ally, and for silver mines.
    pub fortress: Option<String>,
    pub name: String,
    pub brings: Revenue,
    /// Why that is less than in other years.
    pub cut: Option<String>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ScenePerson {
    pub id: String,
    pub name: String,
    pub kind: PersonKind,
    pub sex: Sex,
    pub whereabouts: WhereaboutsKind,
    pub army: Option<String>,
    pub captor: Option<String>,
    pub married: bool,
    pub may_marry: bool,
    pub may_command: bool,
    pub church: Option<SceneChurch>,
    /// C44: null for a princess, and in the basic game.
    pub character: Option<SceneCharacter>,
    /// C44: the ally who may be lost if he dies.
    pub binds: Option<String>,
    /// All this in a few words: "at the university, trained in February 1250/51".
    pub status: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum PersonKind {
    Prince,
    Princess,
    SonInLaw,
    Cousin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum WhereaboutsKind {
    Home,
    Army,
    Captive,
    Dead,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ChurchStage {
    Monastery,
    University,
    Trained,
    Post,
}

/// C26: a place on the Church track.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SceneChurch {
    pub stage: ChurchStage,
    /// Months of training done, of ten.
    pub months: u8,
    /// The name of his post.
    pub post: Option<String>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SceneAlly {
    pub name: String,
    pub by: Tie,
    pub seat: Option<String>,
    pub brings: Revenue,
    /// The last year in which a temporary ally serves.
    pub until: Option<u8>,
    /// What it brings and for how long, in words.
    pub terms: String,
}

/// How an ally was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[schemars(rename = "AllyTie")]
#[serde(rename_all = "kebab-case")]
pub enum Tie {
    Marriage,
    Post,
    Feud,
    Match,
}

/// Each is set by `standing NAME WORD`, and leave by `standing leave HOUSE yes` or `no`.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SceneStanding {
    /// The houses that may use this one's crossings.
    pub leave: Vec<String>,
    pub withdrawal: WithdrawalPolicy,
    pub battles: BattlesPolicy,
    pub rerolls: RerollsPolicy,
    pub ransom: RansomPolicy,
    pub offers: OffersPolicy,
    /// In the full game only, as are the next two.
    pub interception: ArmyPolicy,
    pub help: ArmyPolicy,
    pub shelter: ArmyPolicy,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SceneGift {
    pub elector: String,
    pub marks: Marks,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SceneArmy {
    pub id: String,
    pub name: String,
    pub house: String,
    /// Among the armies that its house has raised, from 1.
    pub number: u8,
    /// "2nd"
    pub ordinal: String,
    /// "besieging Erfurt"
    pub place: String,
    /// Its men, its people and its rate, in a sentence or two.
    pub about: String,
    pub area: String,
    pub troops: Troops,
    pub men: u32,
    pub siege_strength: u32,
    pub escort: bool,
    pub commanders: Vec<String>,
    /// C44: the one of them whose character counts.
    pub leader: Option<String>,
    pub princesses: Vec<String>,
    pub rate: Marks,
    pub moves_left: u8,
    pub may_act: bool,
    /// Whether it has had a military success this month.
    pub success: bool,
    /// The fortress that it besieges.
    pub besieging: Option<String>,
    /// The exit by which it left.
    pub abroad: Option<String>,
    pub wintering: bool,
    /// This month and the rest of the year.
    pub dues: Vec<SceneDues>,
    /// C12: what it is paid as the next April begins, if it is in winter quarters.
    pub april_pay: Option<Marks>,
    /// What it owes now and next, as it reads after the army's name.
    pub outlook: String,
    /// C34: whether it is a reserve that has not been called out.
    pub reserve: bool,
    /// C34: the fiefs that a reserve could come to.
    pub covers: Vec<String>,
    /// C35: the fortress that it has taken shelter in.
    pub shelter: Option<String>,
    pub objective: Option<SceneObjective>,
}

/// C41
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SceneObjective {
    pub area: String,
    /// The fortress that it is to besiege there.
    pub fortress: Option<String>,
    /// The areas that it has yet to enter.
    pub route: Vec<String>,
    /// Whether it stands before a neutral crossing, which it takes only if ordered to.
    pub waits: bool,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SceneFortress {
    pub id: String,
    pub holder: Option<String>,
    /// The house that it is allied to, if none holds it.
    pub ally_of: Option<String>,
    pub besieger: Option<String>,
    /// Of siege. It falls when they reach its walls.
    pub steps: u8,
    /// The siege in a sentence.
    pub siege: Option<String>,
    /// With its works, as is the garrison.
    pub walls: u8,
    pub garrison: u32,
    /// C39
    pub works: u8,
    /// C35: it yields when the turns of this month are over, unless it is relieved.
    pub terms: Option<Month>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SceneOpportunity {
    pub id: String,
    pub name: String,
    pub about: String,
    pub kind: OpportunityKind,
    pub fortress: String,
    pub area: String,
    pub ally: String,
    pub brings: Revenue,
    pub seeks: Option<Sex>,
    pub dowry: Option<Marks>,
    pub rank: Option<PostRank>,
    /// The number of men in a feud.
    pub enemy: Option<u32>,
    /// What it takes and what it gives, in a sentence or two.
    pub terms: String,
    /// Whether it is among the oldest, which are replaced in December.
    pub lapses: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum OpportunityKind {
    Marriage,
    Post,
    Feud,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SceneElector {
    pub id: String,
    pub name: String,
    pub seat: String,
    /// The house that has his vote without a gift.
    pub votes_for: Option<String>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SceneThrone {
    pub house: String,
    pub person: String,
    pub crowned: bool,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SceneTruce {
    pub between: [String; 2],
    /// To the end of this year.
    pub until: u8,
    /// "to the end of March 1250/51"
    pub term: String,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SceneTask {
    pub kind: TaskKind,
    pub needs: u32,
    /// "have 5,000 men in the field at once"
    pub text: String,
    /// C40: the months for which the number must be kept.
    pub months: Option<u8>,
    /// C40: what counts, in a sentence or two.
    pub counts: Option<String>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SceneEngagement {
    pub area: String,
    pub landscape: Landscape,
    /// C35, C37: what hangs on the battle besides the armies, in a sentence.
    pub stake: Option<String>,
    /// The attacker, then the defender.
    pub forces: Vec<SceneForce>,
    /// The result that one house has entered from the tabletop, as its order line.
    pub result: Option<String>,
    /// The same result in its parts.
    pub reported: Option<ReportedResult>,
    /// Both forces, ready for the umpire, while the battle is fought on the tabletop.
    pub umpire: Option<Box<UmpireSheet>>,
}

/// C19: units and leaders are named by their ids in the battle.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ReportedResult {
    /// A house, or null for a draw or a win for neutrals.
    pub winner: Option<String>,
    pub losses: Vec<ReportedLoss>,
    pub fled: Vec<String>,
    pub dead: Vec<String>,
    pub captured: Vec<String>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ReportedLoss {
    pub unit: String,
    pub bases: u8,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SceneForce {
    /// For neutrals, this and `army` are the id of their side in the battle.
    pub house: String,
    pub army: String,
    /// C37
    pub neutral: bool,
    /// "Staufers", "Burghers"
    pub name: String,
    /// The men of `army`, or the neutrals.
    pub troops: Troops,
    /// C35: the men who come out of the fortress that it relieves.
    pub garrison: Option<Troops>,
    /// C36: the armies that have joined it.
    pub helpers: Vec<String>,
    /// C13: whether its win would be a military success.
    pub win_counts: bool,
    pub method: Option<BattleMethod>,
    /// The order of battle. It is empty until the ground is laid out.
    pub units: Vec<SceneContingent>,
    /// The ids of the commanders who lead in the battle.
    pub leaders: Vec<String>,
}

/// A unit of the battle.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SceneContingent {
    pub id: String,
    pub name: String,
    pub bases: u8,
    /// Whose it is, if it comes on late: "the garrison of Erfurt".
    pub reserve: Option<String>,
}
