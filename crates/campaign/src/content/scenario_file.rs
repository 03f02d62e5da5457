//! A campaign scenario as it is written.

use michaelmas_game::content::Spanned;
use michaelmas_game::near::id_of;
use schemars::JsonSchema;
use serde::Deserialize;

use super::names::Word;
use crate::{Occasion, Plot, PostRank, Sex, Strength, TaskKind, Trait};

type Number = Spanned<i64>;

/// A campaign scenario. With `based-on`, each key that it leaves out is taken from that scenario.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct CampaignFile {
    /// Always `campaign`.
    #[serde(rename = "game")]
    _game: CampaignGame,
    /// The scenario that gives whatever this one leaves out.
    #[schemars(with = "Option<String>")]
    pub(super) based_on: Option<Word>,
    /// The scenario's title.
    #[schemars(with = "String")]
    pub(super) name: Word,
    /// A sentence or two for players who are choosing a game.
    #[schemars(with = "Option<String>")]
    pub(super) about: Option<Word>,
    /// How long it lasts, from 1 to 6 years. The default is 6.
    #[schemars(with = "Option<u8>")]
    pub(super) years: Option<Number>,
    /// What the chronicle calls its first year. The default is 1250.
    #[schemars(with = "Option<u16>")]
    pub(super) first_year: Option<Number>,
    /// A built-in map or the path of a map file. The default is `empire`.
    #[schemars(with = "Option<String>")]
    pub(super) map: Option<Word>,
    /// The part of the map that is played on. The default, or an empty list, is all of it.
    #[schemars(with = "Option<Vec<String>>")]
    pub(super) areas: Option<Vec<Word>>,
    /// The numbers of the campaign's rules. The default is `campaign`.
    #[schemars(with = "Option<String>")]
    pub(super) rules: Option<Word>,
    /// The numbers of the battle rules. The default is `battle`.
    #[schemars(with = "Option<String>")]
    pub(super) battle_rules: Option<Word>,
    /// The army list for field battles. The default is `thirteenth-century`.
    #[schemars(with = "Option<String>")]
    pub(super) army: Option<Word>,
    /// What each kind of fortress brings its holder in a year.
    pub(super) revenue: Option<RevenueTable>,
    /// From two to five houses, in the order of their seats.
    pub(super) houses: Option<Vec<HouseEntry>>,
    /// The secret tasks: none, or at least one for each house.
    #[schemars(with = "Option<Vec<TaskEntry>>")]
    pub(super) tasks: Option<Vec<Spanned<TaskEntry>>>,
    /// Those who elect the king. With none there is no election.
    pub(super) electors: Option<Vec<ElectorEntry>>,
    /// The fortress where the elect is crowned.
    #[schemars(with = "Option<String>")]
    pub(super) coronation: Option<Word>,
    /// The year of the game in which the electors first vote, in place of the rules' number.
    #[schemars(with = "Option<u8>")]
    pub(super) first_election: Option<Number>,
    /// The prestige of the crown, in place of the rules' number.
    #[schemars(with = "Option<u16>")]
    pub(super) crown_prestige: Option<Number>,
    /// Opportunities to marry.
    pub(super) marriages: Option<Vec<MarriageEntry>>,
    /// Church posts that fall vacant.
    pub(super) posts: Option<Vec<PostEntry>>,
    /// Feuds that can be joined.
    pub(super) feuds: Option<Vec<FeudEntry>>,
    /// The ids of up to six opportunities that lie open at the start. The rest are drawn by lot.
    #[schemars(with = "Option<Vec<String>>")]
    pub(super) open: Option<Vec<Word>>,
    /// The concealed opportunities, which only the full game has.
    pub(super) cards: Option<Vec<CardEntry>>,
    /// What differs in the full game.
    full: Option<FullGameTable>,
}

/// Each key here takes the place of the file's own, with the option `full`.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct FullGameTable {
    /// What each kind of fortress brings its holder in a year.
    revenue: Option<RevenueTable>,
    /// The secret tasks.
    #[schemars(with = "Option<Vec<TaskEntry>>")]
    tasks: Option<Vec<Spanned<TaskEntry>>>,
    /// Houses of this file, each with the `treasury` or the `fiefs` that it has instead.
    #[serde(default)]
    houses: Vec<HouseChange>,
}

/// What one house starts the full game with.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct HouseChange {
    /// As it is among the file's `houses`.
    #[schemars(with = "String")]
    name: Word,
    /// Its marks at the start.
    #[schemars(with = "Option<u32>")]
    treasury: Option<Number>,
    /// The fortresses that it starts with.
    fiefs: Option<Vec<FiefEntry>>,
}

impl CampaignFile {
    /// The file as the full game reads it. The error is a name under `full` that none of its houses has.
    pub(super) fn for_full_game(mut self) -> Result<CampaignFile, Word> {
        let Some(FullGameTable { revenue, tasks, houses }) = self.full.take() else { return Ok(self) };
        for HouseChange { name, treasury, fiefs } in houses {
            let is_named = |house: &&mut HouseEntry| id_of(house.name.get_ref()) == id_of(name.get_ref());
            let Some(house) = self.houses.iter_mut().flatten().find(is_named) else { return Err(name) };
            (house.treasury, house.fiefs) = (treasury.or(house.treasury.take()), fiefs.or(house.fiefs.take()));
        }
        Ok(CampaignFile { revenue: revenue.or(self.revenue), tasks: tasks.or(self.tasks), ..self })
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum CampaignGame {
    Campaign,
}

/// What a fortress or an ally brings each year. A figure that is left out is 0.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct RevenueEntry {
    /// Marks each January.
    #[schemars(with = "Option<u32>")]
    pub income: Option<Number>,
    /// Knights.
    #[schemars(with = "Option<u32>")]
    pub levy: Option<Number>,
    /// Mercenaries for hire.
    #[schemars(with = "Option<u32>")]
    pub hire: Option<Number>,
}

/// The revenue of each kind of fortress.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct RevenueTable {
    pub tower: RevenueEntry,
    pub castle: RevenueEntry,
    pub town: RevenueEntry,
    pub stronghold: RevenueEntry,
    pub city: RevenueEntry,
}

/// A house. Each key that it leaves out is taken from the house of that name in the `based-on` scenario.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct HouseEntry {
    /// In the plural and without "the": "Staufers".
    #[schemars(with = "String")]
    pub name: Word,
    /// A sentence for players who are choosing a house.
    #[schemars(with = "Option<String>")]
    pub about: Option<Word>,
    /// Its marks at the start. The default is the published 100,000.
    #[schemars(with = "Option<u32>")]
    pub treasury: Option<Number>,
    /// The fortresses that it starts with: at least one. The first is its seat.
    pub fiefs: Option<Vec<FiefEntry>>,
    /// The names of its princes: at least one.
    #[schemars(with = "Option<Vec<String>>")]
    pub princes: Option<Vec<Word>>,
    /// The names of its princesses.
    #[schemars(with = "Option<Vec<String>>")]
    pub princesses: Option<Vec<Word>>,
    /// Names for the cousins who come when it has no commander left.
    #[schemars(with = "Option<Vec<String>>")]
    pub cousins: Option<Vec<Word>>,
    /// In the full game, what sets its princes apart. Any who is left out has command 2 and no trait.
    pub characters: Option<Vec<CharacterEntry>>,
    /// In the full game, what sets the house apart.
    pub strength: Option<Strength>,
}

/// What sets a prince apart.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct CharacterEntry {
    /// As he is named among the house's `princes`.
    #[schemars(with = "String")]
    pub prince: Word,
    /// From 1 to 3. The default is 2.
    #[schemars(with = "Option<u8>")]
    pub command: Option<Number>,
    /// His one trait.
    #[serde(rename = "trait")]
    pub mark: Option<Trait>,
}

/// A concealed opportunity.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct CardEntry {
    /// Its title.
    #[schemars(with = "String")]
    pub name: Word,
    /// A sentence of history.
    #[schemars(with = "Option<String>")]
    pub about: Option<Word>,
    /// What it does.
    pub effect: Plot,
    /// The marks, men, steps, score or share that its effect counts.
    #[schemars(with = "Option<u32>")]
    pub amount: Option<Number>,
    /// When it may be played. The default is `any`.
    #[serde(default)]
    pub when: Occasion,
}

/// A fortress that a house starts with.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct FiefEntry {
    /// Its name on the map.
    #[schemars(with = "String")]
    pub fortress: Word,
    /// What it brings, in place of the revenue of its kind.
    pub brings: Option<RevenueEntry>,
}

/// A secret task.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct TaskEntry {
    /// What it asks for.
    pub kind: TaskKind,
    /// The marks, men, allies or fortresses that fulfil it. The crown takes no number.
    #[schemars(with = "Option<u32>")]
    pub needs: Option<Number>,
}

/// One who votes for the king.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ElectorEntry {
    /// As it would stand inside a sentence: "the Archbishop of Mainz".
    #[schemars(with = "String")]
    pub name: Word,
    /// The fortress whose holder or ally has his vote.
    #[schemars(with = "String")]
    pub seat: Word,
}

/// Serde cannot both flatten a shared part and refuse unknown keys, so each kind of opportunity repeats it.
macro_rules! opportunities {
    ($($(#[$about:meta])* $name:ident { $($own:tt)* })*) => {$(
        $(#[$about])*
        #[derive(Debug, Deserialize, JsonSchema)]
        #[serde(deny_unknown_fields)]
        pub(super) struct $name {
            /// Its title.
            #[schemars(with = "String")]
            name: Word,
            /// Its word in orders. The default is the id of its place.
            #[schemars(with = "Option<String>")]
            id: Option<Word>,
            /// A sentence of history.
            #[schemars(with = "Option<String>")]
            about: Option<Word>,
            /// The fortress at which it lies, which is the ally's seat.
            #[schemars(with = "String")]
            place: Word,
            /// Who is won, as it would stand inside a sentence: "the Counts of Cleves".
            #[schemars(with = "String")]
            ally: Word,
            /// What the ally brings each year.
            brings: RevenueEntry,
            $($own)*
        }

        impl $name {
            pub(super) fn heading(&self) -> Heading<'_> {
                let Self { name, id, about, place, ally, brings, .. } = self;
                Heading { name, id: id.as_ref().unwrap_or(place), about: about.as_ref(), place, ally, brings }
            }
        }
    )*};
}

/// What every opportunity has.
pub(super) struct Heading<'a> {
    pub name: &'a Word,
    pub id: &'a Word,
    pub about: Option<&'a Word>,
    pub place: &'a Word,
    pub ally: &'a Word,
    pub brings: &'a RevenueEntry,
}

opportunities! {
    /// A marriage with a neutral noble.
    MarriageEntry {
        /// Whom the house must bring.
        pub seeks: Sex,
        /// The name of the bride or suitor.
        #[schemars(with = "String")]
        pub spouse: Word,
        /// The marks that the house pays.
        #[schemars(with = "u32")]
        pub dowry: Number,
    }
    /// A vacant Church post.
    PostEntry {
        /// Its rank, which sets the roll needed.
        pub rank: PostRank,
    }
    /// A feud.
    FeudEntry {
        /// The number of men on the other side.
        #[schemars(with = "u32")]
        pub enemy: Number,
        /// Whether the ally is a town.
        #[serde(default)]
        pub town: bool,
    }
}
