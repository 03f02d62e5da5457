//! The campaign game: noble houses of the Empire compete by war, marriage and the Church, against the calendar.

mod campaign;
pub mod content;
pub mod planner;
pub mod rules;
mod saved;
mod show;
mod state;
mod words;

pub use michaelmas_battle::content::field::Landscape;
pub use michaelmas_battle::state::order::Order as BattleOrder;
pub use michaelmas_battle::state::setup::Setup as BattleSetup;

pub use campaign::{Campaign, Position};
pub use rules::{MOST_ARMIES, Passage, TRAINING_MONTHS, rolls};
pub use saved::Snapshot;
pub use show::atlas::{
    AtlasArea, AtlasBorder, AtlasBorderKind, AtlasCrossing, AtlasExit, AtlasFortress, AtlasSeaRoute, CampaignAtlas,
};
pub use show::query::{CampaignAnswer, CampaignChoice, CampaignQuery, MusterPreview, ResultPreview};
pub use show::scene::{
    CampaignScene, PrestigeItem, SceneAlly, SceneArmy, SceneChurch, SceneContingent, SceneDues, SceneElector,
    SceneEngagement, SceneForce, SceneFortress, SceneGift, SceneHouse, SceneMuster, SceneOpportunity, ScenePerson,
    SceneQuestion, SceneStanding, SceneTask, SceneThrone, SceneTruce,
};
pub use show::view::CampaignView;
pub use state::board::{
    Alliance, Army, Board, Bond, Engagement, House, Origin, Person, SharedSetup, Siege, Throne, Truce, Vocation,
    Whereabouts,
};
pub use state::calendar::{Date, MOST_YEARS, Month, Season};
pub use state::drawing::{MapDrawing, MapLabel, MapLabelKind, MapPoint, MapRange, MapRiver};
pub use state::event::{BattleToll, CampaignEvent, Disbanding, EndedBy, Ending, Throw};
pub use state::fraction::Fraction;
pub use state::ids::{AreaId, ArmyId, CardId, ElectorId, ExitId, FortressId, PersonId};
pub use state::ledger::{LedgerRow, ledger};
pub use state::map::{
    Area, Border, BorderKind, Crossing, Exit, Fortress, FortressKind, Gazetteer, Map, Revenue, Road, SeaRoute,
};
pub use state::marks::Marks;
pub use state::numbers::Rules;
pub use state::order::{BattleMethod, Gift, Offer, Order, Question, TabletopResult, Terms, UnitLoss};
pub use state::pay;
pub use state::setup::{
    Card, CardKind, Elector, HouseSetup, Named, OPEN_OPPORTUNITIES, PostRank, Setup, Sex, Task, TaskKind,
};
pub use state::standing::{
    BattlesPolicy, OffersPolicy, RansomPolicy, RerollsPolicy, StandingOrder, StandingOrders, WithdrawalPolicy,
};
pub use state::troops::Troops;
