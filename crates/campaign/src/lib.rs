//! The campaign game: noble houses of the Empire compete by war, marriage and the Church, against the calendar.

pub mod content;
mod game;
pub mod planner;
pub mod rules;
mod saved;
mod show;
mod state;
mod words;

pub use michaelmas_battle::content::field::Landscape;
pub use michaelmas_battle::state::order::Order as BattleOrder;
pub use michaelmas_battle::state::setup::Setup as BattleSetup;

pub use game::Position;
pub use rules::march::Passage;
pub use rules::muster::SceneMuster;
pub use rules::rolls;
pub use rules::victory::{PrestigeItem, PrestigeKind};
pub use saved::Snapshot;
pub use show::atlas::{
    AtlasArea, AtlasBorder, AtlasBorderKind, AtlasCrossing, AtlasExit, AtlasFortress, AtlasSeaRoute, CampaignAtlas,
};
pub use show::choice::{CampaignChoice, CampaignWarning, WarningKind};
pub use show::chronicle::{ChronicleHouse, ChronicleYear, chronicle};
pub use show::court::{SceneBargain, SceneCard, SceneCause, SceneCharacter, ScenePromise, SceneRegard, SceneStrength};
pub use show::dues::SceneDues;
pub use show::forecast::{CourtEffect, Due, Effect, Forecast, WarEffect, Warning};
pub use show::ledger::{LedgerRow, ledger};
pub use show::news::{Nearness, nearness};
pub use show::query::{CampaignAnswer, CampaignQuery, MusterPreview, ResultPreview, SiegeNeed};
pub use show::scene::{
    CampaignScene, ChurchStage, OpportunityKind, PersonKind, ReportedLoss, ReportedResult, SceneAlly, SceneArmy,
    SceneChurch, SceneContingent, SceneDependent, SceneElector, SceneEngagement, SceneForce, SceneFortress, SceneGift,
    SceneHouse, SceneIncome, SceneObjective, SceneOpportunity, ScenePerson, SceneQuestion, SceneStanding, SceneTask,
    SceneThrone, SceneTruce, Tie, WhereaboutsKind,
};
pub use show::terms::{BargainDraft, DraftTerm, TermKind, TermSide};
pub use show::view::CampaignView;
pub use state::attempt::Throw;
pub use state::bargain::{Bargain, Deal, Envoy, Motive, Pledge, Promise, Share, Wedding};
pub use state::board::{
    Alliance, Army, Board, Bond, Engagement, Helper, Holders, House, NeutralCause, Neutrals, Objective, Origin, Person,
    SharedSetup, Siege, Throne, Truce, Vocation, Whereabouts,
};
pub use state::calendar::{Date, MOST_YEARS, Month, Season};
pub use state::campaign::Campaign;
pub use state::character::{Character, Strength, Trait};
pub use state::drawing::{MapDrawing, MapLabel, MapLabelKind, MapPoint, MapRange, MapRiver};
pub use state::event::{BattleToll, Call, CampaignEvent, Disbanding, EndedBy, Ending, Surrender};
pub use state::fraction::Fraction;
pub use state::ids::{AreaId, ArmyId, CardId, ElectorId, ExitId, FortressId, IntrigueId, PersonId};
pub use state::intrigue::{Intrigue, Occasion, Plot, Target, TargetKind};
pub use state::ledger::Reason as LedgerReason;
pub use state::map::{
    Area, Border, BorderKind, Crossing, Exit, Fortress, FortressKind, Gazetteer, Map, Revenue, Road, SeaRoute,
};
pub use state::marks::Marks;
pub use state::numbers::{MOST_ARMIES, MOST_ESCORT, MOST_WALLS, Rules, TRAINING_MONTHS};
pub use state::order::{BattleMethod, Gift, Offer, Order, Question, TabletopResult, Terms, UnitLoss};
pub use state::pay;
pub use state::regard::{Cause, Feeling};
pub use state::setup::{
    Card, CardKind, Elector, HouseSetup, Named, OPEN_OPPORTUNITIES, PostRank, Setup, Sex, Task, TaskKind,
};
pub use state::standing::{
    ArmyPolicy, BattlesPolicy, OffersPolicy, RansomPolicy, RerollsPolicy, StandingOrder, StandingOrders,
    WithdrawalPolicy,
};
pub use state::troops::Troops;
pub use words::chronicle::{CHRONICLE_QUESTION, consult_chronicle};
