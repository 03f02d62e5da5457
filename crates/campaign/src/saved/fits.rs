//! Whether every id in a stored value names something on the board, and every number is one that a game could hold.

use michaelmas_game::Side;

use crate::pay::Dues;
use crate::state::pending::{Draw, Pending, Roll};
use crate::{Alliance, AreaId, Army, ArmyId, BattleToll, Board, Bond, CampaignEvent as Event, CardId, Date, ElectorId};
use crate::{Bargain, Envoy, Feeling, IntrigueId, Pledge, Promise, Share, Target, Wedding};
use crate::{Call, Helper, MOST_WALLS, NeutralCause, Neutrals, Objective};
use crate::{Ending, Engagement, ExitId, FortressId, Gift, House, Marks, Offer, Origin, Person, PersonId, Question};
use crate::{Revenue, StandingOrder, Task, Terms, Throw, Troops, Truce, Vocation, Whereabouts};

/// More than the largest set-up could come to, and far from any overflow.
const MOST_MARKS: i64 = 1_000_000_000_000_000;
const MOST_MEN: u32 = 100 * Troops::MOST;

pub(super) trait Fits {
    fn fits(&self, board: &Board) -> bool;
}

macro_rules! all {
    ($board:expr; $($part:expr),+) => { $($part.fits($board))&&+ };
}

macro_rules! fits {
    ($($kind:ty: |$it:ident, $board:pat_param| $test:expr;)*) => {$(
        impl Fits for $kind {
            fn fits(&self, $board: &Board) -> bool {
                let $it = self;
                $test
            }
        }
    )*};
}

impl<T: Fits> Fits for Option<T> {
    fn fits(&self, board: &Board) -> bool {
        self.as_slice().fits(board)
    }
}

impl<T: Fits> Fits for [T] {
    fn fits(&self, board: &Board) -> bool {
        self.iter().all(|part| part.fits(board))
    }
}

fn is_score(score: u8) -> bool {
    (1..=6).contains(&score)
}

// An `ArmyId` fits if that army stands.
fits! {
    Side: |it, board| it.index() < board.houses.len();
    AreaId: |it, board| it.index() < board.map().areas.len();
    FortressId: |it, board| it.index() < board.map().fortresses.len();
    ExitId: |it, board| it.index() < board.map().exits.len();
    CardId: |it, board| it.index() < board.setup.deck.len();
    ElectorId: |it, board| it.index() < board.setup.electors.len();
    PersonId: |it, board| it.index() < board.people.len();
    ArmyId: |it, board| board.army(*it).is_some();
    Date: |it, board| (1..=board.setup.years).contains(&it.year);
    Task: |it, board| board.setup.tasks.contains(it);
    Marks: |it, _| (0..=MOST_MARKS).contains(&it.0);
    Troops: |it, _| it.men() <= MOST_MEN;
    Throw: |it, _| it.scores.len() == usize::from(it.attempt.dice) && it.scores.iter().copied().all(is_score);
    Dues: |it, board| all!(board; it.pay, it.fee);
    Revenue: |it, board| it.income.fits(board);
    Gift: |it, board| all!(board; it.elector, it.marks);
    Truce: |it, board| it.between.fits(board);
    House: |it, board| all!(board; it.treasury, it.debt);
    BattleToll: |it, board| all!(board; it.army, it.lost, it.dead, it.captured);
    Engagement: |it, board| {
        let has_sides = if it.neutrals.is_some() { it.armies.len() == 1 && it.helpers.is_empty() } else { it.armies.is_full() };
        has_sides && all!(board; it.armies, it.area, it.leaders, it.neutrals, it.helpers)
    };
    Helper: |it, board| it.side.index() < 2 && it.army.fits(board);
    Neutrals: |it, board| board.rules().neutrals.is_some() && it.troops.fits(board) && match it.cause {
        NeutralCause::Feud(card) => card.fits(board),
        NeutralCause::Relief(fortress) => fortress.fits(board),
    };
    Objective: |it, board| match it {
        Objective::Area(area) => area.fits(board),
        Objective::Fortress(fortress) => fortress.fits(board),
    };
    Call: |it, board| match it {
        Call::Relief(fortress) => fortress.fits(board),
        Call::Interception(enemy) => enemy.fits(board),
        Call::Help(side) => side.index() < 2,
    };
    Alliance: |it, board| all!(board; it.house, it.bond);
    Bond: |it, board| match it {
        Bond::Card(card) => card.fits(board),
        Bond::Match(house) => house.fits(board),
    };
    IntrigueId: |it, board| it.index() < board.setup.intrigues.len();
    Bargain: |it, board| it.from != it.to && all!(board; it.from, it.to, it.deal.gives, it.deal.asks, it.deal.wedding);
    Share: |it, board| all!(board; it.marks, it.fief, it.captive, it.vote, it.help);
    Wedding: |it, board| all!(board; it.army, it.person, it.spouse);
    Envoy: |it, board| all!(board; it.from, it.to);
    Feeling: |it, board| all!(board; it.house, it.toward);
    Promise: |it, board| all!(board; it.from, it.to) && match it.pledge {
        Pledge::Leave => true,
        Pledge::Vote(elector) => elector.fits(board),
        Pledge::Help(enemy) => enemy.fits(board),
    };
    Target: |it, board| match it {
        Target::House(house) => house.fits(board),
        Target::Fortress(fortress) => fortress.fits(board),
        Target::Army(army) => army.fits(board),
        Target::Person(person) => person.fits(board),
    };
    Offer: |it, board| all!(board; it.from, it.to) && it.from != it.to && match it.terms {
        Terms::Match { army, person, spouse } => all!(board; army, person, spouse),
        Terms::Truce | Terms::Tabletop => true,
    };
    Ending: |it, board| {
        let has_each = [it.prestige.len(), it.tasks.len()] == [board.houses.len(); 2];
        has_each && it.prestige.iter().all(|points| points.unsigned_abs() <= MOST_MARKS as u64) && all!(board; it.winner, it.tasks)
    };
}

impl Fits for Army {
    fn fits(&self, board: &Board) -> bool {
        let is_raised = self.house().fits(board) && self.id.number <= board[self.house()].armies_raised;
        // C37: a city that its besieger has brought to the end holds out for the battle, in which the game may end.
        let is_held = board.engagement.as_ref().map_or(board.ending.is_some(), |it| it.neutrals.is_some());
        let beyond = if is_held { 2 } else { 0 };
        let siege_fits = self
            .siege
            .is_none_or(|it| it.fortress.fits(board) && it.steps < board.defences(it.fortress).walls + beyond);
        is_raised
            && siege_fits
            && all!(board; self.area, self.victor, self.abroad, self.reckoned(), self.shelter, self.objective)
    }
}

impl Fits for Person {
    fn fits(&self, board: &Board) -> bool {
        let is_somewhere = match self.whereabouts {
            Whereabouts::Army(army) => army.house == self.house && army.fits(board),
            Whereabouts::Captive(captor) => captor != self.house && captor.fits(board),
            Whereabouts::Home | Whereabouts::Dead => true,
        };
        let lacks_card = matches!(self.origin, Origin::SonInLaw(card) if !card.fits(board))
            || matches!(self.vocation, Vocation::Post(card) if !card.fits(board));
        all!(board; self.house, self.bond) && is_somewhere && !lacks_card
    }
}

/// The first part of a board that does not fit it.
pub(super) fn misfit(board: &Board) -> Option<&'static str> {
    if board.houses.len() != board.setup.houses.len() || board.holders.len() != board.map().fortresses.len() {
        return Some("the list of houses or of fortresses");
    }
    let is_built = |&place: &FortressId| board.works.iter().filter(|&&it| it == place).count() <= MOST_WALLS.into();
    if !(all!(board; board.works, board.fallen) && board.works.iter().all(is_built)) {
        return Some("the list of works or of fallen fortresses");
    }
    let parts = [
        ("the date", board.date.fits(board)),
        ("a house", all!(board; board.houses, board.order)),
        ("the holder of a fortress", board.holders.iter().all(|holder| holder.fits(board))),
        ("an alliance or a truce", all!(board; board.alliances, board.truces)),
        ("an opportunity", all!(board; board.open, board.taken)),
        ("a promise, an envoy or a regard", all!(board; board.promises, board.envoys, board.feelings)),
        ("a card that was played", board.played.fits(board)),
        ("a plundered area", board.plundered.fits(board)),
        ("an army", all!(board; board.armies, board.disbanded)),
        ("a person", board.people.len() < u16::MAX.into() && board.people.fits(board)),
        ("the king", board.throne.claimant().fits(board)),
        ("the attack", board.engagement.fits(board)),
        ("the ending", board.ending.fits(board)),
    ];
    parts.into_iter().find(|(_, fits)| !fits).map(|(part, _)| part)
}

impl Fits for Pending {
    fn fits(&self, board: &Board) -> bool {
        match *self {
            Pending::BeginMonth(date) => date.fits(board),
            Pending::Open(house, question) | Pending::Ask(house, question) => all!(board; house, question),
            Pending::Roll(roll) => roll.fits(board),
            Pending::PressSieges(house) | Pending::Draw(Draw::Intrigue(house)) => house.fits(board),
            Pending::Draw(_) | Pending::Review | Pending::JoinBattle | Pending::Battle | Pending::CountVotes => true,
            Pending::Homecoming | Pending::Yield | Pending::Successions | Pending::Settle | Pending::EndMonth => true,
        }
    }
}

impl Fits for Question {
    fn fits(&self, board: &Board) -> bool {
        match *self {
            Question::Offer(offer) => offer.fits(board),
            Question::Withdraw { attacker, defender } => all!(board; attacker, defender),
            Question::Intercept { army, enemy } | Question::Shelter { army, besieger: enemy } => {
                all!(board; army, enemy)
            }
            Question::Help { army } => army.fits(board),
            Question::Bargain { from, is_last_word: _ } => from.fits(board),
            Question::Muster | Question::Turn | Question::MonthEnd | Question::Method | Question::Battle => true,
            Question::Result | Question::Confirm | Question::Gifts | Question::Elect | Question::Diet => true,
        }
    }
}

impl Fits for Roll {
    fn fits(&self, board: &Board) -> bool {
        match *self {
            Roll::Crossing { army, to, fortress, toll } => all!(board; army, to, fortress, toll),
            Roll::Siege { army, fortress } | Roll::Storm { army, fortress } => all!(board; army, fortress),
            Roll::Feud { army, card } => all!(board; army, card),
            Roll::Plunder { army } | Roll::Service { army } | Roll::Withdrawal { army } => army.fits(board),
            Roll::Sally { army, holder } => all!(board; army, holder),
            Roll::Fate { person, won: _ } | Roll::Succession { person } => person.fits(board),
            Roll::Poison { house, card, person } => all!(board; house, card, person),
            Roll::Post { person, card, gift } => all!(board; person, card, gift),
        }
    }
}

/// On the board just before it. No pattern has `..`, so that a new field is not overlooked.
impl Fits for Event {
    #[rustfmt::skip]
    fn fits(&self, board: &Board) -> bool {
        match self {
            Event::TaskDealt { house, task } | Event::TaskFulfilled { house, task } => all!(board; house, task),
            Event::MonthBegan { date } => date.fits(board),
            Event::OrderDrawn { houses } => houses.fits(board),
            Event::OpportunityOpened { card } | Event::OpportunityLapsed { card } => card.fits(board),
            Event::HouseRested { house } | Event::HouseDemoralised { house } | Event::HouseResigned { house } => house.fits(board),
            Event::ResultRejected { house } | Event::TabletopLeft { house } | Event::CousinCame { house } => house.fits(board),
            Event::MethodChosen { house, method: _ } | Event::ResultEntered { house, result: _ } => house.fits(board),
            Event::ArmyRaised { army, at, troops, people, pay } => all!(board; army.house, at, troops, people, pay),
            Event::ArmyReinforced { army, troops, people, pay } => all!(board; army, troops, people, pay),
            Event::QuartersLeft { army, pay } => all!(board; army, pay),
            Event::QuartersTaken { army } | Event::ReserveKept { army } => army.fits(board),
            Event::FortressFortified { house, fortress, marks } => all!(board; house, fortress, marks),
            Event::ObjectiveSet { army, objective } => all!(board; army, objective),
            Event::FortressSubmitted { house, fortress } => all!(board; house, fortress),
            Event::SeatSacked { house, by, marks } => all!(board; house, by, marks),
            Event::CaptiveFreed { person } => person.fits(board),
            Event::SallyMade { army, fortress, throw, steps: _ } => all!(board; army, fortress, throw),
            Event::TermsAgreed { army, fortress, month: _ } | Event::ArmySheltered { army, fortress } => all!(board; army, fortress),
            Event::CommandersCaptured { people, captor } => all!(board; people, captor),
            Event::ArmyCalled { army, to, call } => all!(board; army, to, call),
            Event::NeutralsFaced { army, neutrals, counts: _ } => all!(board; army, neutrals),
            Event::NumberHeld { house, task, months: _ } => house.fits(board) && board.setup.tasks.iter().any(|it| it.kind == *task),
            Event::ArmyDisbanded { army, troops, why: _, victor } => all!(board; army, troops, victor),
            Event::DuesSettled { army, troops, success: _, disbanded: _, dues, victor } => all!(board; army.house, troops, dues, victor),
            Event::HouseAssessed { house, interest, revenue, knights: _ } => all!(board; house, interest, revenue),
            Event::FortressForfeited { house, fortress, debt } => all!(board; house, fortress, debt),
            Event::MarksGiven { from, to, marks } => all!(board; from, to, marks),
            Event::ArmyMarched { army, from, to, crossing } => all!(board; army, from, to, crossing),
            Event::ArmySailed { army, from, to } => all!(board; army, from, to),
            Event::TollPaid { army, fortress, toll } => all!(board; army, fortress, toll),
            Event::CrossingRolled { army, fortress, throw } => all!(board; army, fortress, throw),
            Event::MenExchanged { army, other, gives, takes, people } => all!(board; army, other, gives, takes, people),
            Event::SiegePressed { army, fortress, score, gained, steps, lost } => {
                is_score(*score) && gained <= steps && all!(board; army, fortress, lost)
            }
            Event::SiegeLifted { army, fortress } | Event::FortressTaken { army, fortress, success: _, by: _ } => all!(board; army, fortress),
            Event::FortressStormed { army, fortress, steps: _, throw, lost } => all!(board; army, fortress, throw, lost),
            Event::FeudFought { army, card, throw, lost, success: _ } => all!(board; army, card, throw, lost),
            Event::AreaPlundered { army, area, score, loot } => is_score(*score) && all!(board; army, area, loot),
            Event::WentAbroad { army, exit } => all!(board; army, exit),
            Event::ServiceEnded { army, score, hire, lost } => is_score(*score) && all!(board; army, hire, lost),
            Event::ArmyAttacked { attacker, defender, area, counts: _ } => all!(board; attacker, defender, area),
            Event::WithdrawalRolled { army, throw } => all!(board; army, throw),
            Event::FellBack { army, from, to } => all!(board; army, from, to),
            Event::FieldLaidOut { setup, leaders } => setup.check().is_ok() && leaders.fits(board),
            Event::BattleDecided { winner, armies } => all!(board; winner, armies),
            Event::HouseHeartened { house, marks } => all!(board; house, marks),
            Event::CommanderTested { person, scores, dies_on: _, died: _ } => scores.iter().copied().all(is_score) && person.fits(board),
            Event::CaptiveRansomed { house, person, captor, marks } => all!(board; house, person, captor, marks),
            Event::WeddingHeld { army, card, person, dowry } => all!(board; army, card, person, dowry),
            Event::MatchMade { army, person, spouse, with, dowry } => all!(board; army, person, spouse, with, dowry),
            Event::StudiesBegan { house, person, marks, until } => all!(board; house, person, marks, until),
            Event::StudiesEnded { person } | Event::KingElected { person } | Event::ThroneEmptied { person } => person.fits(board),
            Event::PostSought { house, person, card, gift } => all!(board; house, person, card, gift),
            Event::PostRolled { person, card, throw } => all!(board; person, card, throw),
            Event::AllyWon { alliance } | Event::AllyLeft { alliance } => alliance.fits(board),
            Event::OfferMade { offer } | Event::OfferDeclined { offer } => offer.fits(board),
            Event::TruceAgreed { between, until: _ } => between.fits(board),
            Event::StandingOrderGiven { house, order: StandingOrder::Leave { to, granted: _ } } => all!(board; house, to),
            Event::StandingOrderGiven { house, order: _ } => house.fits(board),
            Event::GiftsSealed { house, gifts } | Event::GiftsOpened { house, gifts } => all!(board; house, gifts),
            Event::VotesCounted { votes, winner } => votes.len() == board.setup.electors.len() && all!(board; votes, winner),
            Event::KingCrowned { army, person } => all!(board; army, person),
            Event::CampaignEnded { ending } => ending.fits(board),
            Event::EnvoySent { from, to } | Event::FaithBroken { house: from, with: to } => all!(board; from, to),
            Event::BargainOffered { bargain } | Event::BargainStruck { bargain } => bargain.fits(board),
            Event::BargainDeclined { house, from, motive: _ } => all!(board; house, from),
            Event::FiefCeded { fortress, to } => all!(board; fortress, to),
            Event::PromiseMade { promise } => promise.fits(board),
            Event::RegardChanged { change } => change.fits(board),
            Event::SuccessionRolled { person, throw } | Event::PoisonTried { person, throw } => all!(board; person, throw),
            Event::IntrigueDrawn { house } | Event::MenOffered { house, knights: _, mercenaries: _ } => house.fits(board),
            Event::IntrigueSeen { house, card } => all!(board; house, card),
            Event::IntriguePlayed { house, card, target } => all!(board; house, card, target),
            Event::SilverReceived { house, marks } | Event::PenancePaid { house, marks } => all!(board; house, marks),
            Event::MenLost { army, lost } => all!(board; army, lost),
            Event::WallsMined { army, fortress, steps: _ } => all!(board; army, fortress),
            Event::FiefRevolted { fortress } => fortress.fits(board),
            Event::AreaRobbed { area } => area.fits(board),
            Event::TaskLearnt { house, of, task } => all!(board; house, of, task),
            Event::BattleJoined | Event::Battle(_) => true,
        }
    }
}
