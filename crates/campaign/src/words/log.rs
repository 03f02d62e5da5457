//! Events in words.

use michaelmas_game::wording::{counted, listed, sentence, spaced};
use michaelmas_game::{Side, Told};

use super::{bargain, intrigue, orders, phrases, tasks, war};
use crate::Trait;
use crate::pay::Dues;
use crate::rules::{diet, election, succession};
use crate::{
    Alliance, ArmyId, BattleMethod, Board, CampaignEvent as Event, CardKind, Date, Disbanding, EndedBy, Marks,
};
use crate::{Call, Month, NeutralCause, Revenue, Season, Sex, StandingOrder, Surrender, TaskKind, Throne, Troops};

/// A sentence of the log, with the rule behind it.
macro_rules! say {
    ($rule:expr, $($text:tt)+) => { Told::by_rule($rule, sentence(format!($($text)+))) };
}

/// `board` is the board just before the event.
pub(crate) fn tell(board: &Board, event: &Event) -> Told {
    let (the, army_of, who) = (|it| board.house_name(it), |it| board.army_name(it), |it| board.person_name(it));
    let (map, setup) = (board.map(), &*board.setup);
    match *event {
        Event::TaskDealt { house, task } => {
            say!("C30", "{} draw their secret task: to {}.", the(house), task.told(board))
        }
        Event::MonthBegan { date } => tell_month(board, date),
        Event::OrderDrawn { ref houses } => {
            say!("C5", "The lot gives the order of play: {}.", listed(houses.iter().map(|&house| the(house))))
        }
        Event::OpportunityOpened { card } => {
            let (name, place) = (&setup[card].name, &map[setup[card].place].name);
            say!("C24", "An opportunity opens at {place}: {name}. {}", phrases::terms(board, card))
        }
        Event::OpportunityLapsed { card } => say!("C24", "An opportunity passes: {}.", setup[card].name),
        Event::HouseRested { house } => say!("C5", "{} let the quiet months pass until April.", the(house)),

        Event::ArmyRaised { army, at, troops, ref people, pay } => {
            let (army, place, people) = (army_of(army), &map[at].name, phrases::names(board, people));
            say!(
                "C7",
                "{army} musters at {place} with {people}: {troops}. It is paid {pay} marks, to the end of August."
            )
        }
        Event::ArmyReinforced { army, troops, ref people, pay } => {
            let men = (troops != Troops::NONE).then(|| format!("{troops}, for {pay} marks"));
            say!("C7", "{} takes on {}.", army_of(army), listed(people.iter().map(|&it| who(it)).chain(men)))
        }
        Event::QuartersLeft { army, pay } => {
            say!("C12", "{} leaves its winter quarters and is paid {pay} marks.", army_of(army))
        }
        Event::QuartersTaken { army } => say!("C12", "{} goes into winter quarters.", army_of(army)),
        Event::ArmyDisbanded { army, troops, why, victor } => {
            let (rule, why) = why.told();
            let home = if troops == Troops::NONE { String::new() } else { format!("; {troops} go home") };
            say!(rule, "{} disbands{why}{home}.{}", army_of(army), fee_for_victor(board, army, victor))
        }
        Event::DuesSettled { army, success, disbanded, dues, victor, .. } => {
            tell_dues(board, &army_of(army), success, disbanded, dues, victor)
        }
        Event::HouseAssessed { house, interest, revenue, knights } => {
            let mut text = format!("{} receive {} marks", the(house), revenue.income);
            if interest > Marks::ZERO {
                text += &format!(", and their debt grows by {interest}");
            }
            if board.date.year >= board.setup.years {
                return say!("C14", "{text}.");
            }
            text += &format!(". In April they may raise {}", Revenue { income: Marks::ZERO, ..revenue }.told());
            match board[house].fallen_knights.saturating_sub(knights) {
                0 => say!("C14", "{text}."),
                fallen => say!("C14", "{text}, less {} not yet replaced.", counted(fallen, "fallen knight")),
            }
        }
        Event::FortressForfeited { house, fortress, debt } => {
            say!("C16", "{} give up {} to clear their debt of {debt} marks.", the(house), map[fortress].name)
        }
        Event::MarksGiven { from, to, marks } => say!("C33", "{} pay {} {marks} marks.", the(from), the(to)),

        Event::ArmyMarched { army, from, to, crossing } => {
            let by = crossing.map_or(String::new(), |fortress| format!(", crossing at {}", map[fortress].name));
            say!("C17", "{} marches from {} to {}{by}.", army_of(army), map[from].name, map[to].name)
        }
        Event::ArmySailed { army, from, to } => {
            say!("C17", "{} sails from {} to {}.", army_of(army), map[from].name, map[to].name)
        }
        Event::TollPaid { army, fortress, toll } => {
            say!("C17", "{} pays {toll} marks at {}.", army_of(army), map[fortress].name)
        }
        Event::CrossingRolled { army, fortress, ref throw } => {
            let verb = if throw.won { "lets over" } else { "turns back" };
            say!("C17", "{} {verb} {} ({}).", map[fortress].name, army_of(army), throw.told("for the toll"))
        }
        Event::MenExchanged { army, other, gives, takes, ref people } => {
            let people = if people.is_empty() {
                String::new()
            } else {
                format!(" Changing armies: {}.", phrases::names(board, people))
            };
            say!("C15", "{} gives {gives} to {}, and takes {takes}.{people}", army_of(army), army_of(other))
        }
        Event::SiegePressed { army, fortress, score, gained, steps, lost } => {
            let gain =
                if gained == 0 { "is struck by sickness".into() } else { format!("gains {}", counted(gained, "step")) };
            let (place, walls) = (&map[fortress].name, board.defences(fortress).walls);
            let steps = steps.min(walls);
            say!(
                "C21",
                "{} besieges {place} and {gain} (D6 {score}): {steps} of {walls}.{}",
                army_of(army),
                losing(lost)
            )
        }
        Event::SiegeLifted { army, fortress } => {
            say!("C21", "{} breaks off the siege of {}.", army_of(army), map[fortress].name)
        }
        Event::FortressStormed { army, fortress, steps, ref throw, lost } => {
            let numbers = i16::from(throw.attempt.modifier) - i16::from(steps);
            let modifier_for = match (steps, numbers) {
                _ if board.led(army).edge() != 0 => "for siege, strength and command".into(),
                (0, _) => "for strength".into(),
                (_, 0) => "for the siege".into(),
                _ => format!("of which {steps} for the siege and {numbers} for strength"),
            };
            let result = if throw.won { "carries the walls" } else { "is thrown back" };
            let (place, dice) = (&map[fortress].name, throw.told(&modifier_for));
            say!("C22", "{} storms {place} and {result} ({dice}).{}", army_of(army), losing(lost))
        }
        Event::FortressTaken { army, fortress, success, by } => {
            let from = board.holder(fortress).map_or(String::new(), |holder| format!(" from {}", the(holder)));
            let (rule, how) = match by {
                None => ("C13", ""),
                Some(Surrender::Terms) => ("C35", ", whose terms have run out"),
                Some(Surrender::FailedSally) => ("C35", ", on the heels of its sally"),
                Some(Surrender::BeatenRelief) => ("C35", ", for its relief is beaten"),
                Some(Surrender::Treachery) => ("C45", ", by treachery"),
                Some(Surrender::Captive) => ("C38", " in return for a captive"),
            };
            let judged = match by {
                Some(Surrender::Captive) => "",
                _ if board.fallen.contains(&fortress) => {
                    " It has changed hands before this year, so that is no success."
                }
                _ => judged(success),
            };
            say!(rule, "{} take {}{from}{how}.{judged}", the(army.house), map[fortress].name)
        }
        Event::FortressSubmitted { house, fortress } => {
            say!("C38", "{} submits to {}.", map[fortress].name, the(house))
        }
        Event::SeatSacked { house, by, marks: Marks::ZERO } => {
            say!("C38", "{} sack the seat of {}, and find its treasury empty.", the(by), the(house))
        }
        Event::SeatSacked { house, by, marks } => {
            say!("C38", "{} sack the seat of {}, and carry off {marks} marks.", the(by), the(house))
        }
        Event::CaptiveFreed { person } => say!("C38", "{} is set free.", who(person)),
        Event::ReserveKept { army } => say!("C34", "{} is kept at home as the reserve.", army_of(army)),
        Event::FortressFortified { house, fortress, marks: Marks::ZERO } => {
            say!("C39", "{} fortify {} at no cost.", the(house), map[fortress].name)
        }
        Event::FortressFortified { house, fortress, marks } => {
            say!("C39", "{} fortify {} for {marks} marks.", the(house), map[fortress].name)
        }
        Event::ObjectiveSet { army, objective: Some(to) } => {
            say!("C41", "{} is sent {}.", army_of(army), war::objective(board, to))
        }
        Event::ObjectiveSet { army, objective: None } => match board.army(army).and_then(|army| army.objective) {
            Some(to) => say!("C41", "{} is no longer on its way {}.", army_of(army), war::objective(board, to)),
            None => Told::plain(""),
        },
        Event::SallyMade { fortress, ref throw, steps, .. } => {
            let result = if throw.won { "burns the siege works" } else { "is driven back" };
            let (place, dice, walls) =
                (&map[fortress].name, throw.told("for the guard"), board.defences(fortress).walls);
            say!("C35", "The garrison of {place} sallies and {result} ({dice}): {steps} of {walls}.")
        }
        Event::TermsAgreed { army, fortress, month } => {
            say!("C35", "{} will yield to {} in {month}, unless it is relieved.", map[fortress].name, army_of(army))
        }
        Event::ArmySheltered { army, fortress } => {
            say!("C35", "{} takes shelter in {}.", army_of(army), map[fortress].name)
        }
        Event::CommandersCaptured { ref people, captor } => {
            say!("C35", "{} take {} captive.", the(captor), phrases::names(board, people))
        }
        Event::ArmyCalled { army, to, call } => match call {
            Call::Relief(fortress) => say!("C35", "{} comes to the relief of {}.", army_of(army), map[fortress].name),
            Call::Interception(enemy) => {
                say!("C35", "{} intercepts {} in {}.", army_of(army), army_of(enemy), map[to].name)
            }
            Call::Help(side) => {
                let friend = board.engagement.as_ref().and_then(|it| it.armies.get(side.index()));
                say!("C36", "{} comes to the help of {}.", army_of(army), listed(friend.map(|&it| army_of(it))))
            }
        },
        Event::NeutralsFaced { army, neutrals, counts } => {
            let deed = match neutrals.cause {
                NeutralCause::Feud(card) => format!("takes up the feud of {}", setup[card].ally),
                NeutralCause::Relief(city) => format!("turns to meet the relief of {}", map[city].name),
            };
            let counts = if counts { "" } else { "not " };
            say!(
                "C37",
                "{} {deed}, against {}. A win would {counts}be a military success.",
                army_of(army),
                neutrals.troops
            )
        }
        Event::NumberHeld { house, task, months } => tell_held(board, house, task, months),
        Event::FeudFought { army, card, ref throw, lost, success } => {
            let (verb, judged) = if throw.won { ("wins", judged(success)) } else { ("is beaten in", "") };
            let (ally, dice) = (&board.setup[card].ally, throw.told("for strength"));
            say!("C27", "{} {verb} the feud of {ally} ({dice}).{}{judged}", army_of(army), losing(lost))
        }
        Event::AreaPlundered { army, area, score, loot } => {
            let (army, area) = (army_of(army), &map[area].name);
            say!("C29", "{army} plunders {area} of {loot} marks (D6 {score}). Its fortresses' next income is halved.")
        }
        Event::WentAbroad { army, exit } => {
            say!("C28", "{} leaves for foreign service until November: {}.", army_of(army), map[exit].name)
        }
        Event::ServiceEnded { army, score, hire, lost } => {
            say!("C28", "{} earns {hire} marks abroad (D6 {score}).{}", army_of(army), losing(lost))
        }
        Event::ArmyAttacked { attacker, defender, area, counts } => {
            let counts = match counts {
                [true, true] => "either".into(),
                [false, false] => "neither".into(),
                [attacker_counts, _] => the(if attacker_counts { attacker.house } else { defender.house }) + " alone",
            };
            let (attacker, defender, area) = (army_of(attacker), army_of(defender), &map[area].name);
            say!("C19", "{attacker} attacks {defender} in {area}. A win would be a military success for {counts}.")
        }
        Event::WithdrawalRolled { army, ref throw } => {
            let result = if throw.won { "withdraws" } else { "tries to withdraw, and is brought to battle" };
            say!("C19", "{} {result} ({}).", army_of(army), throw.told("for command"))
        }
        Event::FellBack { army, to, .. } => say!("C19", "{} falls back to {}.", army_of(army), map[to].name),
        Event::FieldLaidOut { ref setup, .. } => {
            let force = |side| format!("{} of the {}", counted(setup.bases(side), "base"), setup.side(side).name);
            say!("C19", "{}: {} face {}.", setup.name, force(Side(0)), force(Side(1)))
        }
        Event::MethodChosen { house, method } => match method {
            BattleMethod::Fight => say!("C19", "{} will fight move by move.", the(house)),
            BattleMethod::Captain => say!("C19", "{} leave the battle to their captain.", the(house)),
            BattleMethod::Tabletop => say!("C19", "{} will fight on the tabletop.", the(house)),
        },
        Event::BattleJoined => say!("C19", "The battle begins."),
        Event::ResultEntered { house, ref result } => {
            say!("C19", "{} report from the tabletop {}.", the(house), phrases::result_text(board, result))
        }
        Event::ResultRejected { house } => say!("C19", "{} dispute that result.", the(house)),
        Event::TabletopLeft { house } => {
            say!("C19", "{} give up the tabletop; the battle is fought here.", the(house))
        }
        Event::BattleDecided { winner, ref armies } => {
            let verdict = match armies.iter().find(|toll| Some(toll.army.house) == winner) {
                Some(toll) => format!("{} win the battle.{}", the(toll.army.house), judged(toll.success)),
                None if armies.len() == 1 => format!("{} fail to win the battle.", the(armies[0].army.house)),
                None => "Nobody wins the battle.".into(),
            };
            let helpers = armies.iter().skip(2).filter(|toll| toll.success);
            let helpers = helpers.map(|toll| format!("It is a military success for {}.", army_of(toll.army)));
            let tolls = armies.iter().map(|toll| phrases::toll_text(board, toll));
            say!("C19", "{verdict} {}", spaced(helpers.chain(tolls)))
        }
        Event::HouseDemoralised { house } => {
            let (house, price) = (the(house), board.rules().war.heartening);
            say!("C20", "{house} are demoralised: worse morale dice and no storming, until they pay {price} marks.")
        }
        Event::HouseHeartened { house, marks } => {
            say!("C20", "{} pay {marks} marks, and are demoralised no longer.", the(house))
        }
        Event::CommanderTested { person, scores: [one, other], dies_on, died } => {
            let fate = if died { "is killed" } else { "survives" };
            say!("C23", "{} {fate} (2D6 {one} + {other}; {dies_on} or less kills).", board.person_name(person))
        }

        Event::CaptiveRansomed { house, person, captor, marks } => {
            say!("C23", "{} ransom {} from {} for {marks} marks.", the(house), who(person), the(captor))
        }
        Event::CousinCame { house } => say!("C23", "{} have no commander, so a cousin joins them.", the(house)),
        Event::WeddingHeld { card, person, dowry, .. } => {
            let CardKind::Marriage { spouse, seeks, .. } = &setup[card].kind else { return Told::plain("") };
            let (name, spouse, place) = (who(person), &spouse.name, &map[setup[card].place].name);
            let command = if *seeks == Sex::Princess { " He may command from next year." } else { "" };
            say!("C25", "{name} marries {spouse} at {place}, with a dowry of {dowry} marks.{command}")
        }
        Event::MatchMade { person, spouse, dowry: Marks::ZERO, .. } => {
            say!("C25", "{} marries {}.", who(person), who(spouse))
        }
        Event::MatchMade { person, spouse, with, dowry, .. } => {
            say!("C25", "{} marries {}, and {} receive a dowry of {dowry} marks.", who(person), who(spouse), the(with))
        }
        Event::StudiesBegan { person, marks, until, .. } => {
            let until = board.date_name(until);
            say!("C26", "{} enters the monastery for {marks} marks, and will be trained in {until}.", who(person))
        }
        Event::StudiesEnded { person } => {
            say!("C26", "{} leaves the university, and may stand for a post.", who(person))
        }
        Event::PostSought { person, card, gift, .. } => {
            let gift = if gift > Marks::ZERO { format!(", with a gift of {gift} marks") } else { String::new() };
            say!("C26", "{} stands for a post{gift}: {}.", who(person), setup[card].name)
        }
        Event::PostRolled { person, ref throw, .. } => {
            let result = if throw.won { "is chosen, and may command from next year" } else { "is passed over" };
            let cause =
                if board.character(person).is(Trait::Pious) { "for piety and the gift" } else { "for the gift" };
            say!("C26", "{} {result} ({}).", who(person), throw.told(cause))
        }
        Event::AllyWon { ref alliance } => tell_ally(board, alliance),
        Event::AllyLeft { alliance: ref alliance @ Alliance { until: None, .. } } => {
            say!("C44", "{} are no longer allied to {}.", the(alliance.house), board.ally_name(alliance))
        }
        Event::AllyLeft { ref alliance } => {
            say!("C27", "The alliance of {} with {} has run out.", the(alliance.house), board.ally_name(alliance))
        }

        Event::OfferMade { offer } => say!(offer.terms.rule(), "{}.", phrases::offer_text(board, offer)),
        Event::OfferDeclined { offer } => say!(offer.terms.rule(), "{} decline.", the(offer.to)),
        Event::TruceAgreed { between: [one, other], until } => {
            let (one, other, until) = (the(one), the(other), board.year_end(until));
            say!("C33", "{one} and {other} will not attack each other before the end of {until}.")
        }
        Event::StandingOrderGiven { house, order: StandingOrder::Leave { to, granted } } => {
            let verb = if granted { "give" } else { "refuse" };
            say!("C17", "{} {verb} {} leave to use their crossings.", the(house), the(to))
        }
        Event::StandingOrderGiven { house, order } => Told::plain(sentence(format!(
            "{} give a standing order: {}.",
            the(house),
            orders::standing_words(board, order)
        ))),

        Event::EnvoySent { from, to } => say!("C42", "{} send an envoy to {}.", the(from), the(to)),
        Event::BargainOffered { bargain: ref offer } => {
            say!(
                "C42",
                "{} offer terms: {}.{}",
                the(offer.from),
                bargain::terms(board, offer),
                saying(offer.deal.motive.map(bargain::offering))
            )
        }
        Event::BargainDeclined { house, motive, .. } => {
            say!("C42", "{} decline.{}", the(house), saying(motive.map(bargain::declining)))
        }
        Event::BargainStruck { bargain: ref it } => {
            say!("C42", "{} and {} strike a bargain: {}.", the(it.from), the(it.to), bargain::terms(board, it))
        }
        Event::FiefCeded { fortress, to } => say!("C42", "{} passes to {}.", map[fortress].name, the(to)),
        Event::FaithBroken { house, with } => {
            let price = board.rules().bargains.map_or(0, |rules| rules.broken_faith);
            say!("C42", "{} break faith with {}, and lose {price} prestige.", the(house), the(with))
        }
        Event::SuccessionRolled { person, ref throw } => {
            let ally = listed(succession::alliance_of(board, person).map(|alliance| board.ally_name(&alliance)));
            let fate = if throw.won { "outlives" } else { "dies with" };
            say!("C44", "The alliance with {ally} {fate} {} ({}).", who(person), throw.told(""))
        }
        Event::IntrigueDrawn { house } => say!("C45", "{} draw a card.", the(house)),
        Event::IntrigueSeen { card, .. } => {
            say!("C45", "The card is “{}”, and it reads: “{}”", setup[card].name, intrigue::does(&setup[card]))
        }
        Event::IntriguePlayed { house, card, target } => {
            say!("C45", "{} play “{}”{}.", the(house), setup[card].name, intrigue::played_on(board, target))
        }
        Event::SilverReceived { house, marks } => say!("C45", "{} receive {marks} marks.", the(house)),
        Event::PenancePaid { house, marks } => say!("C45", "{} lose {marks} marks under the ban.", the(house)),
        Event::MenOffered { house, knights: levy, mercenaries: hire } => {
            let men = Revenue { income: Marks::ZERO, levy, hire }.told();
            say!("C45", "{} may raise another {men} this year.", the(house))
        }
        Event::MenLost { army, lost } => say!("C45", "{} loses {lost}.", army_of(army)),
        Event::WallsMined { fortress, steps, .. } => {
            say!(
                "C45",
                "The siege of {} now has {steps} of {}.",
                map[fortress].name,
                counted(board.defences(fortress).walls, "step")
            )
        }
        Event::FiefRevolted { fortress } => {
            let lord = listed(board.holder(fortress).map(the));
            say!("C45", "{} throws off {lord}, and is neutral.", map[fortress].name)
        }
        Event::AreaRobbed { area } => say!("C45", "The next income of every fortress in {} is halved.", map[area].name),
        Event::PoisonTried { person, ref throw } => {
            say!("C45", "{} {} ({}).", who(person), if throw.won { "dies" } else { "lives" }, throw.told(""))
        }
        Event::TaskLearnt { house, of, task } => {
            say!("C45", "{} learn that {} are to {}.", the(house), the(of), task.told(board))
        }
        // The bargain has told of its promises, and regard is shown with its causes.
        Event::PromiseMade { .. } | Event::RegardChanged { .. } => Told::plain(""),

        Event::GiftsSealed { house, ref gifts } => {
            say!("C31", "{} seal {}.", the(house), phrases::gifts_text(board, gifts))
        }
        Event::GiftsOpened { house, ref gifts } => {
            say!("C31", "{} have sent {}.", the(house), phrases::gifts_text(board, gifts))
        }
        Event::VotesCounted { ref votes, winner } => {
            let cast = setup.electors.iter().zip(votes).map(|(elector, vote)| match vote {
                Some(house) => format!("{} for {}", elector.name, the(*house)),
                None => format!("{} for nobody", elector.name),
            });
            let winner = winner.map_or("Nobody has".into(), |house| sentence(the(house)) + " have");
            let cast = cast.collect::<Vec<_>>().join("; ");
            say!(
                "C31",
                "The electors vote: {cast}. {winner} the {} needed.",
                counted(election::majority(board) as u32, "vote")
            )
        }
        Event::KingElected { person } => {
            let place = setup.coronation.map_or(String::new(), |place| format!(" at {}", map[place].name));
            say!("C31", "{} is elected king, and must be crowned{place} before next February.", who(person))
        }
        Event::KingCrowned { person, .. } => say!("C31", "{} is crowned king.", who(person)),
        Event::ThroneEmptied { person } => {
            let title = if board.throne == Throne::King(person) { "king" } else { "king-elect" };
            say!("C31", "{} is {title} no longer, and the throne is empty.", who(person))
        }

        Event::HouseResigned { house } => Told::plain(sentence(format!("{} resign.", the(house)))),
        Event::TaskFulfilled { house, task } => {
            say!("C30", "{} have fulfilled their task: to {}.", the(house), task.told(board))
        }
        Event::CampaignEnded { ref ending } => {
            let tasks = setup.sides().zip(&ending.tasks).filter_map(|(house, task)| Some((house, (*task)?)));
            let tasks = tasks.map(|(house, task)| format!(" {} were to {}.", sentence(the(house)), task.told(board)));
            let rule = if ending.by == EndedBy::Task { "C30" } else { "C32" };
            say!(rule, "{}{}", phrases::ending_text(board, ending), tasks.collect::<String>())
        }
        // The battle tells its own.
        Event::Battle(_) => Told::plain(""),
    }
}

fn saying(words: Option<&str>) -> String {
    words.map_or(String::new(), |words| format!(" “{words}”"))
}

fn tell_held(board: &Board, house: Side, kind: TaskKind, months: u8) -> Told {
    let number =
        listed(board.setup.tasks.iter().find(|task| task.kind == kind).map(|&task| tasks::number(board, task)));
    let (house, needed) = (board.house_name(house), board.rules().tasks.map_or(0, |rules| rules.months));
    match needed.saturating_sub(months) {
        _ if months == 0 => say!("C40", "{house} no longer have {number}."),
        0 => say!(
            "C40",
            "{house} have kept {number} for {}. If that is not their task, all now know it.",
            counted(months, "month")
        ),
        left => say!(
            "C40",
            "{house} have {number}. If that is their task, they win by keeping it {} more.",
            counted(left, "month")
        ),
    }
}

fn tell_month(board: &Board, date: Date) -> Told {
    let (rule, note) = match date.month {
        Month::April => ("C3", " Armies are raised and paid."),
        Month::August => ("C7", " It is the last month that April's pay covers."),
        Month::November => ("C11", " It is the last month in the field."),
        month if month.season() == Season::Extended => ("C8", " Every army must win or be paid again."),
        diet::MONTH if board.rules().diet.is_some() => ("C46", " The diet sits."),
        _ => ("C1", ""),
    };
    say!(rule, "{} begins.{note}{}", board.date_name(date), tasks::fallen(board, date).unwrap_or_default())
}

fn tell_dues(board: &Board, army: &str, success: bool, disbanded: bool, dues: Dues, victor: Option<Side>) -> Told {
    let (month, Dues { pay, fee }) = (board.date.month, dues);
    let to_victor = victor.map_or(String::new(), |victor| format!(", which goes to {}", board.house_name(victor)));
    let is_autumn = month.season() == Season::Extended;
    match (pay > Marks::ZERO, fee > Marks::ZERO) {
        (true, true) => say!("C9", "{army} costs {pay} marks in pay for {month} and a fee of {fee}{to_victor}."),
        (true, false) if is_autumn => say!("C8", "{army} had no success in {month}, and is paid {pay} marks."),
        (true, false) => say!("C12", "{army} is paid {pay} marks for the winter."),
        (false, true) => say!("C9", "{army} costs a disbanding fee of {fee} marks{to_victor}."),
        _ if success && disbanded => say!("C9", "{army} had a success in {month}, and disbands at no cost."),
        _ if success && is_autumn => say!("C8", "{army} had a success in {month}, and is owed nothing."),
        _ => Told::plain(""),
    }
}

fn tell_ally(board: &Board, alliance: &Alliance) -> Told {
    let (house, ally) = (board.house_name(alliance.house), board.ally_name(alliance));
    let rule = match alliance.card().map(|card| &board.setup[card].kind) {
        Some(CardKind::Post { .. }) => "C26",
        Some(CardKind::Feud { .. }) => "C27",
        _ => "C25",
    };
    let term = alliance.until.map_or("for good".into(), |year| format!("to the end of {}", board.year_end(year)));
    say!(rule, "{house} are allied to {ally} {term}, which adds {} from January.", board.brings(alliance).told())
}

/// C20: what a heavy defeat will cost, told when it happens. The fee is paid at the month's end.
fn fee_for_victor(board: &Board, army: ArmyId, victor: Option<Side>) -> String {
    let (Some(army), Some(victor)) = (board.army(army), victor) else { return String::new() };
    match army.dues(board.date.month, true).fee {
        Marks::ZERO => " It owes no fee, for it has had a success this month.".into(),
        fee => format!(" Its fee of {fee} marks goes to {} at the month's end.", board.house_name(victor)),
    }
}

fn losing(lost: Troops) -> String {
    if lost == Troops::NONE { String::new() } else { format!(" It loses {lost}.") }
}

fn judged(success: bool) -> &'static str {
    if success { " That is a military success." } else { " The enemy was too small for that to be a military success." }
}

impl Disbanding {
    fn told(self) -> (&'static str, &'static str) {
        match self {
            Disbanding::Ordered => ("C9", ""),
            Disbanding::NoCommander => ("C10", ", having no commander left"),
            Disbanding::NoMen => ("C19", ", having no men left"),
            Disbanding::HeavyDefeat => ("C20", " after its heavy defeat"),
            Disbanding::NoRetreat => ("C19", ", having nowhere to fall back to"),
            Disbanding::November => ("C11", " as November ends"),
            Disbanding::Debt => ("C16", ", for its house owes too much"),
            Disbanding::Resignation => ("C9", ", for its house has resigned"),
            Disbanding::Captured => ("C35", ", having been taken with the place"),
        }
    }
}
