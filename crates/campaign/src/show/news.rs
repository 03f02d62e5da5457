//! Which events are news to a house, and how nearly each touches it.

use michaelmas_game::Side;
use schemars::JsonSchema;
use serde::Serialize;

use crate::CampaignEvent as Event;
use crate::rules::intrigue;
use crate::{AreaId, ArmyId, Board, CardKind, Disbanding, FortressId, Marks, StandingOrder, Vocation};

/// How nearly an event touches its reader, the nearest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Nearness {
    /// A blow to his lands, his armies or his people, or a new king.
    Grave,
    /// His own dice and money, and what others do close to him.
    Near,
    /// The affairs of others.
    Distant,
}

/// `board` is the board just before the event. What a house has itself ordered, with no dice, is no news to it.
pub fn nearness(board: &Board, event: &Event, reader: Option<Side>) -> Option<Nearness> {
    use Nearness::{Distant, Grave, Near};
    let is = |house: Side| reader == Some(house);
    let when = |holds: bool, nearness| holds.then_some(nearness);
    let holds = |fortress: FortressId| reader.is_some_and(|house| board.patron(fortress) == Some(house));
    let has_lands = |area: AreaId| reader.is_some_and(|house| board.has_fief_in(house, area));
    let has_army = |area: AreaId| board.armies_in(area).any(|army| is(army.house()));
    let entered = |house: Side, area: AreaId| when(!is(house) && (has_lands(area) || has_army(area)), Near);
    // All hear of it, and these houses as something nearer.
    let great = |houses: &[Side], nearness| when(houses.iter().copied().any(is), nearness).or(Some(Distant));
    // An event does not name the house whose card caused it, which is among those that have played one this month.
    let of_card = when(reader.is_some_and(|house| board[house].cards_played > 0), Near);
    match *event {
        Event::FortressTaken { fortress, army, .. } if holds(fortress) && !is(army.house) => Some(Grave),
        Event::FortressTaken { army, .. } => great(&[army.house], Near),
        Event::SiegePressed { army, fortress, .. } | Event::FortressStormed { army, fortress, .. } => {
            when(is(army.house), Near).or(when(holds(fortress), Grave))
        }
        Event::SiegeLifted { army, fortress } => when(is(army.house) || holds(fortress), Near),
        Event::AreaPlundered { army, area, .. } => when(is(army.house), Near).or(when(has_lands(area), Grave)),
        Event::FortressForfeited { house, .. } => when(!is(house), Distant),

        Event::ArmyMarched { army, to, .. } => entered(army.house, to),
        Event::ArmySailed { army, to, .. } | Event::ArmyRaised { army, at: to, .. } => {
            entered(army.house, board.map()[to].area)
        }
        Event::ArmyAttacked { defender, .. } => when(is(defender.house), Grave),
        Event::WithdrawalRolled { .. } => when(board.engagement.as_ref()?.side_of(reader?).is_some(), Near),
        Event::FellBack { army, from, to } => when(is(army.house) || has_army(from), Near).or(entered(army.house, to)),
        Event::BattleDecided { ref armies, .. } => {
            great(&armies.iter().map(|toll| toll.army.house).collect::<Vec<_>>(), Grave)
        }
        Event::FortressSubmitted { house, fortress } => when(holds(fortress), Grave).or(when(is(house), Near)),
        Event::SeatSacked { house, by, .. } => when(is(house), Grave).or(great(&[by], Near)),
        Event::SallyMade { army, fortress, .. } => when(is(army.house), Grave).or(when(holds(fortress), Near)),
        Event::TermsAgreed { army, .. } | Event::ArmySheltered { army, .. } => {
            when(board.army(army).is_some_and(|army| has_army(army.area)), Near)
        }
        Event::CommandersCaptured { ref people, captor } => {
            when(people.iter().any(|&it| is(board[it].house)), Grave).or(when(is(captor), Near))
        }
        Event::CaptiveFreed { person } => when(is(board[person].house), Near),
        Event::ArmyCalled { army, to, .. } => entered(army.house, to),
        Event::ObjectiveSet { army, objective } => when(is(army.house) && objective.is_none(), Distant),
        Event::NumberHeld { house, months: 1.., .. } if !is(house) => Some(Grave),
        Event::NumberHeld { .. } => Some(Near),
        Event::ArmyDisbanded { why: Disbanding::Ordered, .. } => None,
        Event::ArmyDisbanded { army, why: Disbanding::November, .. } => when(is(army.house), Near),
        Event::ArmyDisbanded { army, victor, .. } => when(is(army.house), Grave).or(when(victor.is_some_and(is), Near)),
        Event::HouseDemoralised { house } => when(is(house), Grave),
        Event::CommanderTested { person, died, .. } => great(&[board[person].house], Grave).filter(|_| died),

        Event::DuesSettled { army, dues, success, victor, .. } => {
            let is_told = dues.total() > Marks::ZERO || success;
            when(is_told && is(army.house) || victor.is_some_and(is) && dues.fee > Marks::ZERO, Near)
        }
        Event::QuartersLeft { army, .. } | Event::CrossingRolled { army, .. } | Event::ServiceEnded { army, .. } => {
            when(is(army.house), Near)
        }
        Event::HouseAssessed { house, .. } | Event::CousinCame { house } | Event::MarksGiven { to: house, .. } => {
            when(is(house), Near)
        }
        Event::CaptiveRansomed { house, captor, .. } => when(is(house) || is(captor), Near),
        Event::StudiesEnded { person } => when(is(board[person].house), Near),
        Event::AllyLeft { alliance } => when(is(alliance.house), Near),

        // An opportunity that a rival wins is lost to every house that was fitted out for it.
        Event::WeddingHeld { army, card, .. } => {
            let CardKind::Marriage { seeks, .. } = board.setup[card].kind else { return None };
            let mut suitors = board.armies_of(reader.unwrap_or(army.house)).flat_map(|army| board.party(army.id));
            let had_hopes = reader.is_some() && suitors.any(|it| board[it].sex == seeks && board[it].may_marry());
            when(had_hopes, Near).or(great(&[army.house], Near))
        }
        Event::PostRolled { person, ref throw, .. } if throw.won => {
            let had_hopes = board.people.iter().any(|it| is(it.house) && it.vocation == Vocation::Trained);
            when(had_hopes, Near).or(great(&[board[person].house], Near))
        }
        Event::PostRolled { person, .. } => when(is(board[person].house), Near),
        Event::FeudFought { army, ref throw, .. } => when(is(army.house), Near).or(when(throw.won, Distant)),
        Event::OpportunityLapsed { .. } => Some(Distant),

        Event::MatchMade { army, with, .. } => great(&[army.house, with], Near),
        // A bargain has told of its truce.
        Event::TruceAgreed { between, .. } => great(&between, Near).filter(|_| board.rules().bargains.is_none()),
        Event::OfferDeclined { offer } => when(is(offer.from), Near),
        Event::StandingOrderGiven { order: StandingOrder::Leave { to, .. }, .. } => when(is(to), Near),

        Event::BargainStruck { bargain } => {
            let is_league = [bargain.deal.gives, bargain.deal.asks].iter().any(|it| it.help.is_some_and(is));
            when(is_league, Grave).or(great(&[bargain.from, bargain.to], Near))
        }
        Event::BargainDeclined { from, .. } => when(is(from), Near),
        Event::FaithBroken { with, .. } => when(is(with), Grave).or(Some(Near)),
        Event::SuccessionRolled { person, .. } => when(is(board[person].house), Grave),
        Event::IntrigueSeen { house, .. } | Event::TaskLearnt { house, .. } => when(is(house), Near),
        Event::IntriguePlayed { house, target, .. } if !is(house) => {
            let is_victim = target.and_then(|target| intrigue::victim(board, target)).is_some_and(is);
            when(is_victim, Grave).or(Some(Distant))
        }
        Event::PoisonTried { person, .. } => when(is(board[person].house), Grave).or(Some(Near)),
        Event::PenancePaid { house, .. } | Event::MenLost { army: ArmyId { house, .. }, .. } => {
            when(is(house), Grave).or(of_card)
        }
        Event::WallsMined { fortress, .. } | Event::FiefRevolted { fortress } => {
            when(holds(fortress), Grave).or(of_card)
        }
        Event::AreaRobbed { area } => when(has_lands(area), Grave).or(of_card),
        Event::SilverReceived { house, .. } | Event::MenOffered { house, .. } => when(is(house), Near),

        Event::GiftsOpened { house, .. } => great(&[house], Near),
        Event::VotesCounted { .. } | Event::HouseResigned { .. } => Some(Near),
        Event::KingElected { .. } | Event::KingCrowned { .. } => Some(Grave),
        Event::ThroneEmptied { person } => when(is(board[person].house), Grave).or(Some(Near)),

        Event::TaskDealt { .. }
        | Event::ReserveKept { .. }
        | Event::FortressFortified { .. }
        | Event::NeutralsFaced { .. }
        | Event::MonthBegan { .. }
        | Event::OrderDrawn { .. }
        | Event::OpportunityOpened { .. }
        | Event::HouseRested { .. }
        | Event::ArmyReinforced { .. }
        | Event::QuartersTaken { .. }
        | Event::TollPaid { .. }
        | Event::MenExchanged { .. }
        | Event::WentAbroad { .. }
        | Event::FieldLaidOut { .. }
        | Event::MethodChosen { .. }
        | Event::BattleJoined
        | Event::ResultEntered { .. }
        | Event::ResultRejected { .. }
        | Event::TabletopLeft { .. }
        | Event::HouseHeartened { .. }
        | Event::StudiesBegan { .. }
        | Event::PostSought { .. }
        | Event::AllyWon { .. }
        | Event::OfferMade { .. }
        | Event::EnvoySent { .. }
        | Event::BargainOffered { .. }
        | Event::FiefCeded { .. }
        | Event::PromiseMade { .. }
        | Event::RegardChanged { .. }
        | Event::IntrigueDrawn { .. }
        | Event::IntriguePlayed { .. }
        | Event::StandingOrderGiven { .. }
        | Event::GiftsSealed { .. }
        | Event::TaskFulfilled { .. }
        | Event::CampaignEnded { .. }
        | Event::Battle(_) => None,
    }
}
