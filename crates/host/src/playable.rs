//! What the host needs of each game beyond its rules: its bots, and what to draw of it.

use std::ops::Range;

use michaelmas_battle::Battle;
use michaelmas_battle::invasion::{Invasion, InvasionEvent};
use michaelmas_battle::show::query::{BattleAnswer, BattleQuery};
use michaelmas_battle::state::event::BattleEvent;
use michaelmas_bots::battle::Habit;
use michaelmas_bots::campaign::Trick;
use michaelmas_bots::{Captain, Marshal, Measured, Random};
use michaelmas_campaign::{
    Campaign, CampaignAnswer, CampaignAtlas, CampaignEvent, CampaignQuery, ChronicleYear, LedgerRow, Nearness, Question,
};
use michaelmas_game::session::{Entry, Session};
use michaelmas_game::{Bot, DecidedBy, Game, Side, View, near};

use crate::seats::{CAPTAIN, NamedBot};
use crate::{BotName, HUMAN, HostError, Picture};

pub(crate) trait Playable: Measured + Game<Order: serde::Serialize> {
    const HAS_SECRETS: bool = false;
    const HAS_CHRONICLE: bool = false;

    fn bots() -> Vec<NamedBot<Self>>;
    fn picture(&self, viewer: Option<Side>) -> Picture;
    /// The event, if it is one of a battle.
    fn in_battle(event: &Self::Event) -> Option<&BattleEvent>;
    /// Why a person should be asked whether he means this order. Nothing, for most orders and for a refused one.
    fn warnings(&self, side: Side, order: String) -> Vec<String>;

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
    Marshal: Bot<G>,
{
    let opponent =
        |id, about, bot: &'static dyn Bot<G>| NamedBot { name: BotName { id, about, is_opponent: true }, bot };
    vec![
        opponent("random", "Gives any legal order", &Random),
        opponent(CAPTAIN, "Plays by rules of thumb", &Captain),
        opponent("marshal-quick", "Looks ahead briefly", &Marshal::Quick),
        opponent("marshal", "Plays out its choices before it picks one", &Marshal::Usual),
        opponent("marshal-deep", "Looks ahead at length, and is slower", &Marshal::Deep),
    ]
}

impl Playable for Battle {
    fn bots() -> Vec<NamedBot<Self>> {
        let habit = |id, about, bot: &'static Habit| NamedBot { name: BotName { id, about, is_opponent: false }, bot };
        let habits = [
            habit("flank-blind", "Ignores flanks", &Habit::IgnoresFlanks),
            habit("loner", "Leaves its units unsupported", &Habit::LeavesUnsupported),
            habit("hothead", "Comes down from a hill that it has only to hold", &Habit::ComesDown),
        ];
        opponents().into_iter().chain(habits).collect()
    }

    fn picture(&self, viewer: Option<Side>) -> Picture {
        Picture { battle: Some(self.view(viewer).scene()), campaign: None }
    }

    fn in_battle(event: &BattleEvent) -> Option<&BattleEvent> {
        Some(event)
    }

    fn warnings(&self, side: Side, order: String) -> Vec<String> {
        self.view(Some(side)).answer(&BattleQuery::Describe { order }).map(warnings_in).unwrap_or_default()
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

    fn in_battle(event: &InvasionEvent) -> Option<&BattleEvent> {
        if let InvasionEvent::Battle(event) = event { Some(event) } else { None }
    }

    fn warnings(&self, side: Side, order: String) -> Vec<String> {
        self.view(Some(side)).answer(&BattleQuery::Describe { order }).map(warnings_in).unwrap_or_default()
    }
}

impl Playable for Campaign {
    const HAS_SECRETS: bool = true;
    const HAS_CHRONICLE: bool = true;

    fn bots() -> Vec<NamedBot<Self>> {
        let trick = |id, about, bot: &'static Trick| NamedBot { name: BotName { id, about, is_opponent: false }, bot };
        let tricks = [
            trick("hoarder", "Spends nothing", &Trick::Hoard),
            trick("castle-taker", "Takes only towers and castles", &Trick::SmallCastles),
            trick("suitor", "Sends only escorts, to marry", &Trick::Weddings),
            trick("condottiere", "Only hires out its troops", &Trick::Service),
            trick("pacifist", "Never attacks, relieves or intercepts", &Trick::Peace),
            trick("recluse", "Never offers or accepts a bargain", &Trick::Aloof),
            trick("summer-soldier", "Keeps no army past August", &Trick::Summer),
        ];
        opponents().into_iter().chain(tricks).collect()
    }

    fn picture(&self, viewer: Option<Side>) -> Picture {
        let mut scene = self.view(viewer).scene();
        Picture { battle: scene.battle.take().map(|battle| *battle), campaign: Some(scene) }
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
