use michaelmas_battle::show::scene::BattleScene;
use michaelmas_campaign::CampaignScene;

/// A scene with its type kept, for the terminal and the report to draw. A campaign in a field battle has both parts.
#[derive(Default)]
pub struct Picture {
    pub battle: Option<BattleScene>,
    pub campaign: Option<CampaignScene>,
}
