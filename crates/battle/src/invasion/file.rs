//! An invasion as it is written.

use michaelmas_game::content::Spanned;
use schemars::JsonSchema;
use serde::Deserialize;

/// An invasion: linked battles in which each result picks the next, and the survivors fight on.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct InvasionFile {
    /// Always "invasion".
    #[expect(dead_code, reason = "it is read only to be checked")]
    game: InvasionWord,
    /// What the invasion is called.
    #[schemars(with = "String")]
    pub(super) name: Spanned<String>,
    /// One or two sentences for a player who is choosing a scenario.
    #[schemars(with = "Option<String>")]
    pub(super) about: Option<Spanned<String>>,
    /// The usual size of a host. Players may choose their own armies, points and rosters.
    #[schemars(with = "u32")]
    pub(super) points: Spanned<u32>,
    /// The percentage of the bases lost in a battle that come back before the next. Without it, 50.
    #[schemars(with = "Option<u8>")]
    pub(super) recovery: Option<Spanned<u8>>,
    /// The side that invades, which has the first seat.
    pub(super) invaders: HostFile,
    /// The side that is invaded.
    pub(super) defenders: HostFile,
    /// The first is fought first. A battle leads only to later ones.
    pub(super) battles: Vec<StageFile>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum InvasionWord {
    Invasion,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct HostFile {
    /// Its army list: a built-in id such as "normans", or a file of your own.
    #[schemars(with = "String")]
    pub army: Spanned<String>,
    /// Its host, in percent of the invasion's points. Without it, 100.
    #[schemars(with = "Option<u8>")]
    pub share: Option<Spanned<u8>>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct StageFile {
    /// Names it in `won` and `lost`.
    #[schemars(with = "String")]
    pub id: Spanned<String>,
    /// What the battle is called. Without it, its scenario's name.
    #[schemars(with = "Option<String>")]
    pub name: Option<Spanned<String>>,
    /// How the invasion has come to this battle.
    #[schemars(with = "Option<String>")]
    pub about: Option<Spanned<String>>,
    /// The battle scenario that gives the table, the zones and the aim: a built-in id, or a file of your own.
    #[schemars(with = "String")]
    pub scenario: Spanned<String>,
    /// The id of the scenario's side that the invaders play. Without it, the first.
    #[schemars(with = "Option<String>")]
    pub invaders: Option<Spanned<String>>,
    /// The percentage of its missing bases that each side makes good first: the invaders, then the defenders.
    #[schemars(with = "Option<[u8; 2]>")]
    pub reinforcements: Option<Spanned<[u8; 2]>>,
    /// The id of the battle that follows if the invaders win. Without it, they have won the invasion.
    #[schemars(with = "Option<String>")]
    pub won: Option<Spanned<String>>,
    /// The id of the battle that follows if they lose or draw. Without it, the defenders have won.
    #[schemars(with = "Option<String>")]
    pub lost: Option<Spanned<String>>,
}
