//! Why an order is refused, in the players' words and with its rule.

use michaelmas_game::Refusal;
use michaelmas_game::wording::{counted, thousands};

use super::forecast::to_end_of;
use super::intrigue;
use crate::rules::{Bar, Men, Purchase};
use crate::{AreaId, ArmyId, Board, BorderKind, CardKind, PersonId, Question, Sex, Terms, Vocation, Whereabouts};

/// The refusal that cites a rule, or none.
macro_rules! no {
    (None, $($reason:tt)+) => { Refusal::new(format!($($reason)+)) };
    ($rule:expr, $($reason:tt)+) => { Refusal::by_rule($rule, format_args!($($reason)+)) };
}

/// `board` is the one on which the order was checked.
#[rustfmt::skip]
pub(crate) fn refusal(board: &Board, bar: Bar) -> Refusal {
    let (map, setup, rules) = (board.map(), &*board.setup, board.rules());
    let the = |house| board.house_name(house);
    let army_of = |army| board.army_name(army);
    let who = |person| board.person_name(person);
    let field = board.engagement.as_ref().and_then(|engagement| engagement.field.as_deref());
    let unit_of = |unit| field.map_or("", |field| &field.unit(unit).name);
    let leader_of = |leader| field.map_or("", |field| &field.leader(leader).name);
    match bar {
        Bar::Over => no!(None, "the game is over"),
        Bar::OutOfTheGame => no!(None, "your house is out of the game"),
        Bar::DiceFirst => no!(None, "dice must be thrown first"),
        Bar::TurnOf(house) => no!("C5", "it is for {} to decide now", the(house)),
        Bar::NotAsked(question) => no!(None, "that order cannot be given now: {}", wanted(question)),
        Bar::NotTheMuster => no!("C3", "troops are raised only at April's muster"),
        Bar::NotTheMonthEnd => no!("C5", "that is decided at the month's end, once every house has played; give \"end\" first"),
        Bar::ActionAtMuster => no!("C3", "April's muster is for raising and paying armies; nothing moves or acts in it"),
        Bar::ActionAtMonthEnd => no!("C5", "the month's play is over; say which armies disband, then \"end\""),

        Bar::NotInTheField(army) => no!(None, "{} is not in the field", army_of(army)),
        Bar::NotYours(army) => no!(None, "{} is not yours", army_of(army)),
        Bar::Abroad(army) => no!("C28", "{} is abroad for the year", army_of(army)),
        Bar::InQuarters(army) => no!("C12", "{} is in winter quarters until April", army_of(army)),
        Bar::JustRaised(army) => no!("C3", "{} was raised this April, and cannot move or act until May", army_of(army)),
        Bar::HasActed(army) => no!("C4", "{} has taken its action this month, and can neither act again nor move", army_of(army)),
        Bar::Elsewhere { rule, army, area, fortress } => {
            let place = &map[fortress];
            no!(rule, "{} lies in {}, and {} is in {}", place.name, map[place.area].name, army_of(army), map[area].name)
        }
        Bar::TooDear { purchase, marks, treasury } => {
            no!("C16", "{} takes {marks} marks in cash, and the treasury holds {treasury}", bought(purchase))
        }
        Bar::Wasteful { rule, marks, step, most } => {
            no!(rule, "each {step} marks add 1 to the roll, up to {most}; {marks} would be wasteful")
        }
        Bar::NotOfHouse { rule, person, house } => no!(rule, "{} is not one of {}", who(person), the(house)),
        Bar::NotAtHome { rule, person } => match board[person].whereabouts {
            Whereabouts::Army(army) => no!(rule, "{} is with {}", who(person), army_of(army)),
            Whereabouts::Captive(captor) => no!(rule, "{} is a captive of {}", who(person), the(captor)),
            Whereabouts::Dead | Whereabouts::Home => no!(rule, "{} is dead", who(person)),
        },
        Bar::NotOpen(card) => no!("C24", "\"{}\" is not one of the opportunities that lie open", setup[card].name),

        Bar::NotToBeHad { kind, left, asked } => {
            let kind = match kind {
                Men::Knights => "knights",
                Men::Mercenaries => "mercenaries",
                Men::Specialists => "siege specialists",
            };
            no!("C14", "only {} {kind} can still be had this year, not {}", thousands(left), thousands(asked))
        }
        Bar::NotInTens(men) => no!("C15", "mercenaries are hired in tens, and {} is not a whole number of tens", thousands(men)),
        Bar::PrincessIsMarried(person) => no!("C25", "{} is married, and an army carries a princess only to her wedding", who(person)),
        Bar::MayNotCommand(person) => may_not_command(board, person),
        Bar::NamedTwice(person) => no!(None, "{} is named twice", who(person)),
        Bar::TooManyArmies => no!("C15", "a house has at most three armies"),
        Bar::NotYourFortress(at) => no!("C15", "an army is raised at a fortress of its own house, and {} is not yours", map[at].name),
        Bar::NoMen => no!("C15", "an army needs some men: add \"knights 50\" or the like"),
        Bar::NoCommander => no!("C15", "an army needs a commander: add \"with\" and a prince or a son-in-law"),
        Bar::NobodyJoins => no!(None, "name the troops or the people that are to join"),
        Bar::NoFiefHere(area) => no!("C15", "troops join at a fortress of their house, and you have none in {}", map[area].name),
        Bar::NotTogether => no!("C15", "an exchange takes two armies in one area"),
        Bar::NobodyChanges => no!(None, "name the troops or the people that are to change armies"),
        Bar::WithNeither(person) => no!("C15", "{} is with neither army", who(person)),
        Bar::MovedBeforeExchange(army) => no!("C15", "an exchange takes the whole month, and {} has already moved or fought", army_of(army)),
        Bar::CannotGive { army, has, gives } => no!("C15", "{} has {has}, and cannot give {gives}", army_of(army)),
        Bar::MustKeepMen(army) => no!("C15", "{} must keep some men", army_of(army)),
        Bar::MustKeepCommander(army) => no!("C15", "{} must keep a commander", army_of(army)),

        Bar::Halted(army) => no!("C17", "{} has sailed or been turned back this month, and moves no further", army_of(army)),
        Bar::HasMoved { army, is_escort: true } => no!("C17", "{} has made its move: an escort moves two areas a month", army_of(army)),
        Bar::HasMoved { army, is_escort: false } => no!("C17", "{} has made its move: an army moves one area a month", army_of(army)),
        Bar::NoRoad { army, from, to } => no_road(board, army, from, to),
        Bar::NoToll(to) => no!("C17", "the way to {} is free, and takes no toll", map[to].name),
        Bar::NoLeave(fortress) => {
            let holder = the(board.holder(fortress).unwrap_or_default());
            no!("C17", "{holder} hold the crossing at {}, and have not given you leave", map[fortress].name)
        }
        Bar::LeaveForItself => no!("C17", "a house needs no leave for its own crossings"),
        Bar::NoShips { from, port } => no!("C17", "no ships sail from {} to {}", map[from].name, map[port].name),
        Bar::MovedBeforeSailing => no!("C17", "a voyage is the whole of a month's move"),
        Bar::NoPassage => no!("C17", "only a house that holds or is allied to one of the two ports has passage by sea"),

        Bar::OwnArmy(army) => no!("C19", "{} is your own", army_of(army)),
        Bar::EnemyNotHere { enemy, area } => no!("C19", "{} is not in {}", army_of(enemy), map[area].name),
        Bar::NotFighting => no!("C19", "you are not fighting a battle"),
        Bar::NoBattleToFight => no!("C19", "you have no battle to fight"),
        Bar::TabletopDeclined => no!("C19", "the tabletop takes both houses, and one has declined it"),
        Bar::BattleHasBegun => no!("C19", "once a battle has begun it can only be handed to the captain"),
        Bar::NoBattleForResult => no!("C19", "there is no battle to give a result for"),
        Bar::NotOnTheField => no!("C19", "the result names a unit or a leader that is not in this battle"),
        Bar::LossesTwice(unit) => no!("C19", "the losses of the {} are given twice", unit_of(unit)),
        Bar::TooManyLost { unit, lost } => {
            let bases = field.map_or(0, |field| field.unit(unit).formation.bases);
            no!("C19", "the {} have {}, and cannot lose {lost}", unit_of(unit), counted(bases, "base"))
        }
        Bar::DestroyedAndFled(unit) => no!("C19", "the {} cannot both be destroyed and flee", unit_of(unit)),
        Bar::TwoFates(leader) => no!("C19", "{} is given two fates", leader_of(leader)),
        Bar::FellUnhurt(leader) => no!("B15", "{} cannot have fallen, for his side lost no base", leader_of(leader)),
        Bar::NotInTheBattle(house) => no!("C19", "{} are not in this battle", the(house)),
        Bar::BothBroke => no!("B30", "both armies lost more than half their bases, so it is a draw"),
        Bar::LoserBroke { loser, winner } => no!("B30", "{} lost more than half their bases and broke, so {} have won", the(loser), the(winner)),

        Bar::Friendly(fortress) => no!("C21", "{} is your own or your ally's", map[fortress].name),
        Bar::LastFief { fortress, holder } => no!("C21", "{} is the last fief of {}, and cannot be taken", map[fortress].name, the(holder)),
        Bar::BesiegedByOther { fortress, army } => no!("C21", "{} is besieging {}", army_of(army), map[fortress].name),
        Bar::BesiegedAlready { fortress, army } => no!("C21", "{} is besieging {} already", army_of(army), map[fortress].name),
        Bar::TooWeakToBesiege { fortress, needed, strength } => {
            no!("C21", "besieging {} takes a siege strength of {}", map[fortress].name, short(needed, strength))
        }
        Bar::TooWeakToStorm { fortress, needed, strength } => {
            no!("C22", "storming {} takes a siege strength of {}", map[fortress].name, short(needed, strength))
        }
        Bar::NoSiege(army) => no!("C21", "{} has no siege to break off", army_of(army)),
        Bar::Demoralised => no!("C20", "a demoralised house cannot storm; \"hearten\" costs {} marks", rules.war.heartening),

        Bar::MayNotMarry(person) if board[person].married => no!("C25", "{} is married", who(person)),
        Bar::MayNotMarry(person) => no!("C25", "{} is in the Church", who(person)),
        Bar::NotWithArmy { person, army } => no!("C25", "{} is not with {}", who(person), army_of(army)),
        Bar::TooFewForWedding { knights } => no!("C25", "a wedding takes {} knights, and this army has {knights}", rules.family.wedding_knights),
        Bar::NotAMarriage(card) => no!("C25", "\"{}\" is not a marriage", setup[card].name),
        Bar::WrongSuitor(card) => match &setup[card].kind {
            CardKind::Marriage { spouse, seeks: Sex::Prince, .. } => no!("C25", "{} seeks a prince", spouse.name),
            CardKind::Marriage { spouse, seeks: Sex::Princess, .. } => no!("C25", "{} seeks a princess", spouse.name),
            CardKind::Post { .. } | CardKind::Feud { .. } => refusal(board, Bar::NotAMarriage(card)),
        },
        Bar::JoinedAlready(house) => no!("C25", "your house is already joined by marriage to {}", the(house)),
        Bar::NoCourtHere(house) => no!("C25", "a match is made in an area where {} hold a fortress", the(house)),
        Bar::SameSex => no!("C25", "a match is between a prince and a princess"),

        Bar::InChurchAlready(person) => no!("C26", "{} is in the Church already", who(person)),
        Bar::NotAnUnmarriedPrince => no!("C26", "only an unmarried prince may train for the Church"),
        Bar::IsKing(person) => no!("C31", "{} has been elected king", who(person)),
        Bar::TooLateToStudy => no!("C26", "training takes ten months, and the game will be over before then"),
        Bar::Untrained(person) => no!("C26", "{} has not trained for the Church", who(person)),
        Bar::InTraining { person, until } => no!("C26", "{} is in training until {}", who(person), board.date_name(until)),
        Bar::HasAPost(person) => no!("C26", "{} has a post already", who(person)),
        Bar::HasStood(person) => no!("C26", "{} has stood for a post this month", who(person)),
        Bar::NotAPost(card) => no!("C26", "\"{}\" is not a Church post", setup[card].name),

        Bar::NotAFeud(card) => no!("C27", "\"{}\" is not a feud", setup[card].name),
        Bar::TooManyTowns => no!("C27", "no more than {} towns serve a house at once", rules.feud.towns),
        Bar::TooWeakForFeud { needed, strength } => no!("C27", "this feud takes a strength of {}", short(needed, strength)),
        Bar::ExitElsewhere(exit) => no!("C28", "that way out ({}) starts in {}", map[exit].name, map[map[exit].area].name),
        Bar::TooLateToServe => no!("C28", "an army must leave for foreign service by {}", rules.service.leaves_by),
        Bar::HasServed => no!("C28", "a house hires out only one army a year"),
        Bar::TooDearToHire { rate } => no!("C28", "no army with a rate above {} is hired, and this one's is {rate}", rules.service.most_rate),
        Bar::TooFewToPlunder { men } => no!("C29", "plunder takes {} men, and this army has {}", thousands(rules.plunder.men), thousands(men)),
        Bar::PlunderedAlready(area) => no!("C29", "{} has been plundered this year", map[area].name),
        Bar::OwnLands(area) => no!("C29", "you hold a fortress in {}, and a house does not plunder its own lands", map[area].name),

        Bar::TooManyGifts => no!("C31", "a house may send gifts to {} electors at most", rules.election.bought_votes),
        Bar::VoteIsSure { elector, patron } => no!("C31", "{} votes for {}, whatever he is given", setup[elector].name, the(patron)),
        Bar::ElectorTwice(elector) => no!("C31", "{} is named twice", setup[elector].name),
        Bar::GiftOfNothing => no!("C31", "a gift is of one mark or more"),
        Bar::Pledged(marks) => no!("C31", "{marks} marks of the treasury are pledged to the electors"),
        Bar::NotACandidate(person) => no!("C31", "{} is not a free prince of your house outside the Church", who(person)),
        Bar::NobodyElected => no!("C31", "nobody is waiting to be crowned"),
        Bar::ElectIsAway { elect, army } => no!("C31", "{}, the king-elect, does not lead {}", who(elect), army_of(army)),
        Bar::TooFewToCrown { men } => {
            no!("C31", "a coronation takes {} men, and this army has {}", thousands(rules.election.crowning_men), thousands(men))
        }

        Bar::Truce { with, until } => no!("C33", "you have a truce with {} to the end of {}", the(with), board.year_end(until)),
        Bar::OwnHouse { rule } => no!(rule, "that takes another house than your own"),
        Bar::TheyResigned { rule, house } => no!(rule, "{} have resigned", the(house)),
        Bar::TurnedDown { rule, by } => no!(rule, "{} have turned you down this month", the(by)),
        Bar::PaymentOfNothing => no!("C33", "a payment is of one mark or more"),
        Bar::NotACaptive(person) => no!("C23", "{} is not one of your house held captive", who(person)),

        Bar::NoDebt => no!("C16", "you have no debt to clear"),
        Bar::HasForfeited => no!("C16", "a house may give up a fortress for its debt only once in a game"),
        Bar::LastFortress => no!("C16", "a house cannot give up its last fortress"),
        Bar::NotDemoralised => no!("C20", "your house is not demoralised"),
        Bar::AbroadUntilNovember(army) => no!("C28", "{} is abroad until November", army_of(army)),
        Bar::TooSoonToDisband(army) => no!("C5", "{} has only just been raised, and may disband from May", army_of(army)),
        Bar::NoWinterQuarters => no!("C11", "this game has no winter quarters: every army disbands by the end of November"),
        Bar::NotNovember => no!("C12", "armies go into winter quarters at the end of November"),
        Bar::WinteringAlready(army) => no!("C12", "{} is in winter quarters already", army_of(army)),
        Bar::NoQuartersHere(army) => no!("C12", "{} is not in an area with a fortress of its house", army_of(army)),

        Bar::NotTheFullGame(rule) => no!(rule, "that belongs to the full game, and this one was begun without the option \"full\""),
        Bar::HasReserve(army) => no!("C34", "a house has one reserve, and yours is {}", army_of(army)),
        Bar::InReserve(army) => no!("C34", "{} is the reserve, which comes out only to defend your lands", army_of(army)),
        Bar::WithinWalls(army) => no!("C35", "{} is behind walls, and cannot be brought to battle", army_of(army)),
        Bar::NotYoursToDefend(fortress) => no!("C35", "{} is not your fief", map[fortress].name),
        Bar::NotBesieged(fortress) => no!("C35", "no other house is besieging {}", map[fortress].name),
        Bar::OutOfReach { army, fortress, marches: 0 } => no!("C35", "{} has made its move, and {} lies in another area", army_of(army), map[fortress].name),
        Bar::OutOfReach { army, fortress, marches } => {
            no!("C35", "{} is too far from {}: it can come {} by open roads", army_of(army), map[fortress].name, counted(marches, "area"))
        }
        Bar::HasSallied(fortress) => no!("C35", "the garrison of {} has made its one sally of this siege", map[fortress].name),
        Bar::NothingToSallyFor(fortress) => no!("C35", "the siege of {} has gained no step that a sally could undo", map[fortress].name),
        Bar::OnTerms { fortress, month } => no!("C35", "{} has agreed to yield in {month}, and until then there is no fighting at its walls", map[fortress].name),
        Bar::TermsTooLate(fortress) => no!("C35", "at one step a month {} would outlast November, so no day can be set", map[fortress].name),
        Bar::ArmyInside(fortress) => no!("C35", "{} cannot be stormed while an army shelters in it", map[fortress].name),
        Bar::AtOddsWithBreak { has_won: true } => no!("B30", "the enemy lost more than half their bases and broke, so you have won"),
        Bar::AtOddsWithBreak { has_won: false } => no!("B30", "you lost more than half your bases and broke, so you have not won"),
        Bar::Dependent { fortress, chief } => no!("C38", "{} stands and falls with {}", map[fortress].name, map[chief].name),
        Bar::NoRivalHere(area) => no!("C38", "only a rival's lands are plundered, and no house holds a fortress in {}", map[area].name),
        Bar::NotYourCaptive(person) => no!("C38", "{} is not your captive", who(person)),
        Bar::NotHisFief { person, fortress } => no!("C38", "{} is not held by the house of {}", map[fortress].name, who(person)),
        Bar::SeatIsNotTraded(fortress) => no!("C38", "{} is a house's seat, and is given for no captive", map[fortress].name),
        Bar::NotYoursToFortify(fortress) => no!("C39", "{} is not your fief", map[fortress].name),
        Bar::FullyFortified(fortress) => no!("C39", "{} has all the works that it can take", map[fortress].name),
        Bar::TooEarlyToCrown(month) => no!("C40", "nobody is crowned before {month}"),
        Bar::SeatInPeril(seat) => no!("C40", "nobody is crowned while his house's seat, {}, is besieged or lost", map[seat].name),
        Bar::NoWay(area) => no!("C17", "every way to {} lies over a crossing whose holder gives no leave", map[area].name),
        Bar::NoEnvoyLeft(house) => no!("C42", "{} will hear no more from you this month", the(house)),
        Bar::AnswerFirst(house) => no!("C42", "the offer of {} must be answered first", the(house)),
        Bar::NoTerms => no!("C42", "a bargain needs a term, such as \"give 5000\", \"ask leave\" or \"truce\""),
        Bar::MarksBothWays => no!("C42", "marks go only one way in a bargain; give or ask the difference"),
        Bar::TruceAlready { with, until } => no!("C42", "there is a truce with {} already, {}", the(with), to_end_of(board, until)),
        Bar::MatchOfOthers => no!("C25", "a match in a bargain is between the two houses that make it"),
        Bar::SwornAgainst { house, to, against } => no!("C42", "{} have promised {} help against {}", the(house), the(to), the(against)),
        Bar::CannotPay { house, marks } => no!("C42", "{} cannot pay {marks} marks, for they have {}", the(house), board[house].treasury),
        Bar::NotHeldCaptive { person, by, of } => no!("C42", "{} is not one of {} held captive by {}", who(person), the(of), the(by)),
        Bar::NotHeldBy { fortress, house } => no!("C42", "{} is not a fief of {}", map[fortress].name, the(house)),
        Bar::NeverCeded(fortress) => no!("C42", "{} is its house's seat or last fief, and is not given away", map[fortress].name),
        Bar::CededUnderSiege { fortress, army } => no!("C42", "{} is besieged by {}, and can be given to no other house", map[fortress].name, army_of(army)),
        Bar::PromisedAlready { house, to } => no!("C42", "{} have promised that to {} already", the(house), the(to)),
        Bar::NoCrossing(house) => no!("C42", "{} hold no crossing", the(house)),
        Bar::NoElectionToCome => no!("C42", "no election is to come"),
        Bar::NotTheirVote { elector, house } => no!("C42", "{} do not have the vote of {}", the(house), setup[elector].name),
        Bar::NoThirdHouse => no!("C42", "help is promised against a third house that is still in the game"),
        Bar::AtPeace { house, with } => no!("C42", "{} have a truce or a match with {}", the(house), the(with)),
        Bar::NotBound(house) => no!("C42", "you have no truce with {}, and have promised them nothing", the(house)),
        Bar::Dreaded(army) => no!("C44", "no garrison sallies against the dreaded leader of {}", army_of(army)),
        Bar::NotInHand(card) => no!("C45", "you do not hold “{}”", setup[card].name),
        Bar::NotItsMoment(card) => no!("C45", "it is played only {}", intrigue::moment(&setup[card]).unwrap_or_default()),
        Bar::NoMoreCards => no!("C45", "you may play no more cards this month"),
        Bar::NoTarget(card) => no!("C45", "it needs {}", intrigue::wanted(&setup[card])),
        Bar::WrongTarget(card) => no!("C45", "it is played on {}", intrigue::wanted(&setup[card])),
        Bar::CardInTruce { with, until } => no!("C45", "no card is played against {}, with whom you have a truce {}", the(with), to_end_of(board, until)),
        Bar::NoCanvass => no!("C46", "gifts are sealed at a diet where the electors vote, by a house with a prince and marks"),
        Bar::NoTimeToBuild => no!("C39", "works are built at April's muster, or at the diet"),
        Bar::NoObjective(army) => no!("C41", "{} has not been sent anywhere", army_of(army)),
    }
}

fn short(needed: u32, strength: u32) -> String {
    format!("{}, and this army has {}", thousands(needed), thousands(strength))
}

fn wanted(question: Question) -> &'static str {
    match question {
        Question::Muster => "raise armies, then \"end\"",
        Question::Turn => "move and act, then \"end\"",
        Question::MonthEnd => "say which armies disband, then \"end\"",
        Question::Offer(offer) if offer.terms == Terms::Tabletop => {
            "answer the offer of the tabletop: \"accept\" or \"pass\""
        }
        Question::Offer(_) => "answer the offer: \"accept\" or \"pass\"",
        Question::Withdraw { .. } => "answer the attack: \"withdraw\", or \"pass\" to stand and fight",
        Question::Method => "choose \"method fight\", \"method captain\" or \"method tabletop\"",
        Question::Battle => "a battle is being fought",
        Question::Result => "enter the \"result\" from the tabletop, or \"pass\" to fight here",
        Question::Confirm => "\"accept\" the result, or \"pass\" to dispute it",
        Question::Bargain { .. } => "answer the offer: \"accept\" or \"decline\"",
        Question::Diet => "bargain and build, then \"end\" or seal \"gifts\"",
        Question::Gifts => "seal \"gifts\" for the electors, or \"pass\"",
        Question::Elect => "name the prince to \"elect\"",
        Question::Intercept { .. } => "\"accept\" to intercept, or \"pass\"",
        Question::Help { .. } => "\"accept\" to join the battle, or \"pass\"",
        Question::Shelter { .. } => "\"accept\" to take shelter, or \"pass\" to fall back",
    }
}

fn bought(purchase: Purchase) -> &'static str {
    match purchase {
        Purchase::Pay => "April's pay",
        Purchase::Toll => "the toll",
        Purchase::Dowry => "the dowry",
        Purchase::Church => "entering the Church",
        Purchase::Gift => "the gift",
        Purchase::Gifts => "sending those gifts",
        Purchase::Ransom => "the ransom",
        Purchase::Payment => "that payment",
        Purchase::Heartening => "lifting demoralisation",
        Purchase::Works => "that work",
    }
}

fn may_not_command(board: &Board, person: PersonId) -> Refusal {
    let (name, year) = (board.person_name(person), board.year_start(board[person].commands_from));
    match board[person].vocation {
        Vocation::Student(_) | Vocation::Trained => no!("C26", "{name} cannot command before he has a post"),
        Vocation::Post(_) => no!("C26", "{name} cannot command until {year}"),
        Vocation::Lay => no!("C25", "{name} cannot command until {year}"),
    }
}

fn no_road(board: &Board, army: ArmyId, from: AreaId, to: AreaId) -> Refusal {
    let (here, there) = (&board.map()[from].name, &board.map()[to].name);
    match board.map().border(from, to).map(|border| &border.kind) {
        Some(BorderKind::River { name, .. }) => no!("C17", "the {name} has no crossing from {here} to {there}"),
        Some(_) => no!("C17", "mountains part {here} from {there}"),
        None if from == to => no!("C17", "{} is in {here} already", board.army_name(army)),
        None => no!("C17", "{there} does not border {here}; march one area at a time"),
    }
}
