//! What the host needs of each game beyond its rules: its bots, and what to draw of it.

use std::ops::Range;

use michaelmas_battle::Battle;
use michaelmas_battle::invasion::{Invasion, InvasionEvent};
use michaelmas_battle::show::query::{BattleAnswer, BattleQuery};
use michaelmas_battle::state::event::BattleEvent;
use michaelmas_bots::battle::Habit;
use michaelmas_bots::campaign::Trick;
use michaelmas_bots::review::Reviewed;
use michaelmas_bots::{Advised, Captain, Level, Marshal, Measured, Random, Rusher, SetPlan};
use michaelmas_campaign::{
    Campaign, CampaignAnswer, CampaignAtlas, CampaignEvent, CampaignQuery, ChronicleYear, LedgerRow, Nearness, Question,
};
use michaelmas_game::session::{Entry, Session};
use michaelmas_game::{Bot, DecidedBy, Game, Side, View, near};

use crate::api::ShownOrder;
use crate::reply::json;
use crate::seats::{CAPTAIN, MARSHAL, NamedBot};
use crate::{BotName, HUMAN, HostError, Picture};

pub(crate) trait Playable: Measured + Advised + Reviewed + Game<Order: serde::Serialize> {
    const HAS_SECRETS: bool = false;
    const HAS_CHRONICLE: bool = false;

    fn bots() -> Vec<NamedBot<Self>>;
    fn picture(&self, viewer: Option<Side>) -> Picture;
    /// The event, if it is one of a battle.
    fn in_battle(event: &Self::Event) -> Option<&BattleEvent>;
    /// Why a person should be asked whether he means this order. Nothing, for most orders and for a refused one.
    fn warnings(&self, side: Side, order: String) -> Vec<String>;
    /// An order that the side could give now, for a review.
    fn shown(&self, side: Side, order: &Self::Order) -> ShownOrder;
    /// Whether a battle awaits a decision of the side whose turn it is not.
    fn is_out_of_turn(&self) -> bool;

    fn begins_month(_event: &Self::Event) -> bool {
        false
    }

    /// In a game of two, resigning ends it.
    fn has_resigned(&self, side: Side) -> bool {
        self.outcome().is_some_and(|outcome| outcome.by == DecidedBy::Resignation && outcome.winner != Some(side))
    }

    fn is_on_tabletop(&self) -> bool {
        false
    }

    fn atlas(_setup: &Self::Setup) -> Option<CampaignAtlas> {
        None
    }

    fn ledger(_session: &Session<Self>) -> Option<Vec<LedgerRow>> {
        None
    }

    fn chronicle(_session: &Session<Self>) -> Vec<ChronicleYear> {
        Vec::new()
    }

    /// How nearly each of the events with these numbers touches the viewer. Only a campaign has news.
    fn news(_session: &Session<Self>, _viewer: Option<Side>, _numbers: Range<usize>) -> Vec<Option<Nearness>> {
        Vec::new()
    }

    fn bot(name: &str) -> Result<NamedBot<Self>, HostError> {
        let mut bots = Self::bots();
        let place = near::find("bot", name, bots.iter().map(|bot| bot.name.id)).map_err(HostError::Refused)?;
        Ok(bots.swap_remove(place))
    }

    fn seat_names() -> Vec<&'static str> {
        [HUMAN].into_iter().chain(Self::bots().iter().map(|bot| bot.name.id)).collect()
    }
}

/// The bots that play every game.
fn opponents<G: Game>() -> Vec<NamedBot<G>>
where
    Captain: Bot<G>,
    Level: Bot<G>,
    Marshal: Bot<G>,
{
    let opponent = |id, level, about, bot: &'static dyn Bot<G>| NamedBot {
        name: BotName { id, about, is_opponent: true, level },
        bot,
    };
    vec![
        opponent("random", None, "Gives any legal order", &Random),
        opponent("recruit", Some("first game"), "Rushes in, and guards nothing", &Level::Recruit),
        opponent("squire", Some("easy"), "Knows the rules, but is rash and overlooks dangers", &Level::Squire),
        opponent(CAPTAIN, Some("fair"), "Plays by rules of thumb", &Captain),
        opponent("veteran", Some("hard"), "Has learned from many games, and glances ahead", &Level::Veteran),
        opponent("marshal-quick", None, "Looks ahead briefly", &Marshal::Quick),
        opponent(MARSHAL, Some("hardest"), "Plays out its plans before it picks one", &Marshal::Usual),
        opponent("marshal-deep", None, "Looks ahead at length, and is slower", &Marshal::Deep),
    ]
}

impl Playable for Battle {
    fn bots() -> Vec<NamedBot<Self>> {
        let others = [
            NamedBot::for_testing("flank-blind", "Ignores flanks", &Habit::IgnoresFlanks),
            NamedBot::for_testing("loner", "Leaves its units unsupported", &Habit::LeavesUnsupported),
            NamedBot::for_testing("hothead", "Comes down from a hill that it has only to hold", &Habit::ComesDown),
            NamedBot::for_testing("all-charge", "Sends everybody in at once", &SetPlan::AllCharge),
            NamedBot::for_testing("hold-the-hill", "Takes the nearest hill, and waits", &SetPlan::HoldTheHill),
            NamedBot::for_testing(
                "refuse-a-flank",
                "Attacks with its right, and holds back its left",
                &SetPlan::RefuseAFlank,
            ),
            NamedBot::for_testing(
                "shoot-and-retire",
                "Shoots, and gives ground before a charge",
                &SetPlan::ShootAndRetire,
            ),
        ];
        opponents().into_iter().chain(others).collect()
    }

    fn picture(&self, viewer: Option<Side>) -> Picture {
        Picture { battle: Some(self.view(viewer).scene()), campaign: None }
    }

    fn is_out_of_turn(&self) -> bool {
        self.question().is_some_and(|(side, _)| side != self.table().active)
    }

    fn in_battle(event: &BattleEvent) -> Option<&BattleEvent> {
        Some(event)
    }

    fn warnings(&self, side: Side, order: String) -> Vec<String> {
        self.view(Some(side)).answer(&BattleQuery::Describe { order }).map(warnings_in).unwrap_or_default()
    }

    fn shown(&self, side: Side, order: &Self::Order) -> ShownOrder {
        let line = self.write(order);
        let text = match self.view(Some(side)).answer(&BattleQuery::Describe { order: line.clone() }) {
            Ok(BattleAnswer::Describe { text, .. }) => text,
            _ => line.clone(),
        };
        ShownOrder { order: line, text, structured: json(order), army: None, area: None, fortress: None }
    }
}

fn warnings_in(answer: BattleAnswer) -> Vec<String> {
    if let BattleAnswer::Describe { warnings, .. } = answer { warnings } else { Vec::new() }
}

impl Playable for Invasion {
    fn bots() -> Vec<NamedBot<Self>> {
        opponents()
    }

    fn picture(&self, viewer: Option<Side>) -> Picture {
        Picture { battle: Some(self.view(viewer).scene().battle), campaign: None }
    }

    fn is_out_of_turn(&self) -> bool {
        self.battle().is_out_of_turn()
    }

    fn in_battle(event: &InvasionEvent) -> Option<&BattleEvent> {
        if let InvasionEvent::Battle(event) = event { Some(event) } else { None }
    }

    fn warnings(&self, side: Side, order: String) -> Vec<String> {
        self.view(Some(side)).answer(&BattleQuery::Describe { order }).map(warnings_in).unwrap_or_default()
    }

    fn shown(&self, side: Side, order: &Self::Order) -> ShownOrder {
        self.battle().shown(side, order)
    }
}

impl Playable for Campaign {
    const HAS_SECRETS: bool = true;
    const HAS_CHRONICLE: bool = true;

    fn bots() -> Vec<NamedBot<Self>> {
        let tricks = [
            NamedBot::for_testing("hoarder", "Spends nothing", &Trick::Hoard),
            NamedBot::for_testing("castle-taker", "Takes only towers and castles", &Trick::SmallCastles),
            NamedBot::for_testing("suitor", "Sends only escorts, to marry", &Trick::Weddings),
            NamedBot::for_testing("condottiere", "Only hires out its troops", &Trick::Service),
            NamedBot::for_testing("pacifist", "Never attacks, relieves or intercepts", &Trick::Peace),
            NamedBot::for_testing("recluse", "Never offers or accepts a bargain", &Trick::Aloof),
            NamedBot::for_testing("summer-soldier", "Keeps no army past August", &Trick::Summer),
            NamedBot::for_testing("rusher", "Puts everything into its own task", &Rusher),
        ];
        opponents().into_iter().chain(tricks).collect()
    }

    fn picture(&self, viewer: Option<Side>) -> Picture {
        let mut scene = self.view(viewer).scene();
        Picture { battle: scene.battle.take().map(|battle| *battle), campaign: Some(scene) }
    }

    fn is_out_of_turn(&self) -> bool {
        let asked = self.question().filter(|(_, question)| *question == Question::Battle);
        let field = asked.and_then(|(house, _)| self.view(Some(house)).battle());
        field.is_some_and(|field| field.question().is_some() && field.viewer() != Some(field.board().active))
    }

    fn in_battle(event: &CampaignEvent) -> Option<&BattleEvent> {
        if let CampaignEvent::Battle(event) = event { Some(event) } else { None }
    }

    fn warnings(&self, side: Side, order: String) -> Vec<String> {
        let view = self.view(Some(side));
        let in_battle = CampaignQuery::Battle { query: BattleQuery::Describe { order: order.clone() } };
        match view.answer(&in_battle).or_else(|_| view.answer(&CampaignQuery::Preview { order })) {
            Ok(CampaignAnswer::Battle { answer }) => warnings_in(*answer),
            Ok(CampaignAnswer::Preview { choice }) if choice.asks_first && choice.refusal.is_none() => {
                choice.warnings.into_iter().map(|warning| warning.text).collect()
            }
            _ => Vec::new(),
        }
    }

    fn shown(&self, side: Side, order: &Self::Order) -> ShownOrder {
        let (view, line) = (self.view(Some(side)), self.write(order));
        let plain = ShownOrder {
            text: line.clone(),
            order: line.clone(),
            structured: json(order),
            army: None,
            area: None,
            fortress: None,
        };
        let Ok(CampaignAnswer::Preview { choice }) = view.answer(&CampaignQuery::Preview { order: line }) else {
            return plain;
        };
        let whose = order.army().map_or(String::new(), |army| format!(" ({} army)", army.ordinal()));
        ShownOrder {
            text: format!("{}{whose}.", choice.label),
            army: choice.army,
            area: choice.area,
            fortress: choice.fortress,
            ..plain
        }
    }

    fn begins_month(event: &CampaignEvent) -> bool {
        matches!(event, CampaignEvent::MonthBegan { .. })
    }

    fn has_resigned(&self, side: Side) -> bool {
        self.view(None).board()[side].resigned
    }

    fn is_on_tabletop(&self) -> bool {
        matches!(self.question(), Some((_, Question::Result | Question::Confirm)))
    }

    fn atlas(setup: &Self::Setup) -> Option<CampaignAtlas> {
        Some(CampaignAtlas::of(setup))
    }

    fn news(session: &Session<Campaign>, viewer: Option<Side>, numbers: Range<usize>) -> Vec<Option<Nearness>> {
        let mut game = session.log().board_after(numbers.start);
        let entries = session.log().entries().iter().take(numbers.end).skip(numbers.start);
        let judge = |entry: &Entry<CampaignEvent>| {
            let nearness = michaelmas_campaign::nearness(game.view(None).board(), &entry.event, viewer);
            game.apply(&entry.event);
            nearness
        };
        entries.map(judge).collect()
    }

    fn chronicle(session: &Session<Campaign>) -> Vec<ChronicleYear> {
        michaelmas_campaign::chronicle(session.setup(), session.log().entries().iter().map(|entry| &entry.event))
    }

    fn ledger(session: &Session<Campaign>) -> Option<Vec<LedgerRow>> {
        Some(michaelmas_campaign::ledger(session.setup(), session.log().entries().iter().map(|entry| &entry.event)))
    }
}
