//! Events in words.

mod war;

pub(crate) use michaelmas_game::wording::sentence;
use michaelmas_game::wording::{counted, listed};
use michaelmas_game::{Side, Told};

use crate::CampaignEvent as Event;
use crate::{
    Alliance, Board, CardKind, Date, Disbanding, EndedBy, Ending, Gift, Marks, Month, Offer, PersonId, Revenue,
};
use crate::{Season, Sex, StandingOrder, Terms, Throne, Throw, Troops, pay::Dues};

/// Returns an event's words from the function that it stands in.
macro_rules! say {
    ($rule:expr, $($text:tt)+) => {
        michaelmas_game::Told::by_rule($rule, $crate::words::sentence(format!($($text)+)))
    };
}
use say;

impl Throw {
    /// "2D6 3 + 4, +2 for the gift: 9, needing 8"
    pub(super) fn told(&self, modifier_for: &str) -> String {
        let thrown: i64 = self.scores.iter().copied().map(i64::from).sum();
        let (modifier, needs) = (i64::from(self.trial.modifier), self.trial.needs);
        let scores: Vec<_> = self.scores.iter().map(u8::to_string).collect();
        let mut text = format!("{}D6 {}", if scores.len() == 1 { "" } else { "2" }, scores.join(" + "));
        if modifier != 0 {
            text += &format!(", {modifier:+} {modifier_for}");
        }
        if modifier != 0 || scores.len() > 1 {
            text += &format!(": {}", thrown + modifier);
        }
        text += &format!(", needing {needs}");
        if !self.won && thrown + modifier >= needs.into() {
            text += &format!("; but a throw of {} or less always fails", self.trial.always_fails);
        }
        text
    }
}

impl Revenue {
    /// "2,000 marks, 30 knights and 400 mercenaries"
    pub fn told(self) -> String {
        let hire = format!("{} mercenaries", michaelmas_game::wording::thousands(self.hire));
        let parts = [
            (self.income != Marks::ZERO).then(|| format!("{} marks", self.income)),
            (self.levy > 0).then(|| counted(self.levy, "knight")),
            (self.hire > 0).then_some(hire),
        ];
        if self == Revenue::default() { "nothing".into() } else { listed(parts.into_iter().flatten()) }
    }
}

impl Board {
    pub(crate) fn names(&self, people: &[PersonId]) -> String {
        listed(people.iter().map(|&person| self.person_name(person)))
    }

    /// `self` is the board just before the event.
    pub(crate) fn tell(&self, event: &Event) -> Told {
        let (the, army_of, who) = (|it| self.house_name(it), |it| self.army_name(it), |it| self.person_name(it));
        let (map, setup) = (self.map(), &*self.setup);
        match *event {
            Event::TaskDealt { house, task } => {
                say!("C30", "{} draw their secret task: to {}.", the(house), task.told())
            }
            Event::MonthBegan { date } => self.tell_month(date),
            Event::OrderDrawn { ref houses } => {
                say!("C5", "The lot gives the order of play: {}.", listed(houses.iter().map(|&house| the(house))))
            }
            Event::OpportunityOpened { card } => {
                let (name, place) = (&setup[card].name, &map[setup[card].place].name);
                say!("C24", "An opportunity opens at {place}: {name}. {}", self.terms(card))
            }
            Event::OpportunityLapsed { card } => say!("C24", "An opportunity passes: {}.", setup[card].name),
            Event::HouseRested { house } => say!("C5", "{} let the quiet months pass until April.", the(house)),

            Event::ArmyRaised { army, at, troops, ref people, pay } => {
                let (army, place, people) = (army_of(army), &map[at].name, self.names(people));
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
            Event::ArmyDisbanded { army, troops, why, .. } => {
                let (rule, why) = why.told();
                let home = if troops == Troops::NONE { String::new() } else { format!("; {troops} go home") };
                say!(rule, "{} disbands{why}{home}.", army_of(army))
            }
            Event::DuesSettled { army, success, disbanded, dues, victor, .. } => {
                self.tell_dues(&army_of(army), success, disbanded, dues, victor)
            }
            Event::HouseAssessed { house, interest, revenue, knights } => {
                let mut text = format!("{} receive {} marks", the(house), revenue.income);
                if interest > Marks::ZERO {
                    text += &format!(", and their debt grows by {interest}");
                }
                if self.date.year >= self.setup.years {
                    return say!("C14", "{text}.");
                }
                text += &format!(". In April they may raise {}", Revenue { income: Marks::ZERO, ..revenue }.told());
                match self[house].fallen_knights.saturating_sub(knights) {
                    0 => say!("C14", "{text}."),
                    fallen => say!("C14", "{text}, less {} not yet replaced.", counted(fallen, "fallen knight")),
                }
            }
            Event::FortressForfeited { house, fortress, debt } => {
                say!("C16", "{} give up {} to clear their debt of {debt} marks.", the(house), map[fortress].name)
            }
            Event::MarksGiven { from, to, marks } => say!("C33", "{} pay {} {marks} marks.", the(from), the(to)),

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
            Event::MatchMade { person, spouse, with, dowry, .. } => {
                say!(
                    "C25",
                    "{} marries {}, and {} receive a dowry of {dowry} marks.",
                    who(person),
                    who(spouse),
                    the(with)
                )
            }
            Event::StudiesBegan { person, marks, until, .. } => {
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
                say!("C26", "{} {result} ({}).", who(person), throw.told("for the gift"))
            }
            Event::AllyWon { ref alliance } => self.tell_ally(alliance),
            Event::AllyLeft { ref alliance } => {
                say!("C27", "The alliance of {} with {} has run out.", the(alliance.house), self.ally_name(alliance))
            }

            Event::OfferMade { offer } => say!(offer.terms.rule(), "{}.", self.offer_text(offer)),
            Event::OfferDeclined { offer } => say!(offer.terms.rule(), "{} decline.", the(offer.to)),
            Event::TruceAgreed { between: [one, other], until } => {
                say!(
                    "C33",
                    "{} and {} will not attack each other before the end of year {until}.",
                    the(one),
                    the(other)
                )
            }
            Event::StandingOrderGiven { house, order: StandingOrder::Leave { to, granted } } => {
                let verb = if granted { "give" } else { "refuse" };
                say!("C17", "{} {verb} {} leave to use their crossings.", the(house), the(to))
            }
            Event::StandingOrderGiven { house, order } => {
                Told::plain(sentence(format!("{} give a standing order: {}.", the(house), self.standing_words(order))))
            }

            Event::GiftsSealed { house, ref gifts } => say!("C31", "{} seal {}.", the(house), self.gifts_text(gifts)),
            Event::GiftsOpened { house, ref gifts } => {
                say!("C31", "{} have sent {}.", the(house), self.gifts_text(gifts))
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
                    counted(self.majority() as u32, "vote")
                )
            }
            Event::KingElected { person } => {
                let place = setup.coronation.map_or(String::new(), |place| format!(" at {}", map[place].name));
                say!("C31", "{} is elected king, and must be crowned{place} before next February.", who(person))
            }
            Event::KingCrowned { person, .. } => say!("C31", "{} is crowned king.", who(person)),
            Event::ThroneEmptied { person } => {
                let title = if self.throne == Throne::King(person) { "king" } else { "king-elect" };
                say!("C31", "{} is {title} no longer, and the throne is empty.", who(person))
            }

            Event::HouseResigned { house } => Told::plain(sentence(format!("{} resign.", the(house)))),
            Event::TaskFulfilled { house, task } => {
                say!("C30", "{} have fulfilled their task: to {}.", the(house), task.told())
            }
            Event::CampaignEnded { ref ending } => {
                let tasks = setup.sides().zip(&ending.tasks).filter_map(|(house, task)| Some((house, (*task)?)));
                let tasks = tasks.map(|(house, task)| format!(" {} were to {}.", sentence(the(house)), task.told()));
                let rule = if ending.by == EndedBy::Task { "C30" } else { "C32" };
                say!(rule, "{}{}", self.ending_text(ending), tasks.collect::<String>())
            }
            _ => self.tell_war(event),
        }
    }

    fn tell_month(&self, date: Date) -> Told {
        let (rule, note) = match date.month {
            Month::April => ("C3", " Armies are raised and paid."),
            Month::August => ("C7", " It is the last month that April's pay covers."),
            Month::November => ("C11", " It is the last month in the field."),
            month if month.season() == Season::Extended => ("C8", " Every army must win or be paid again."),
            _ => ("C1", ""),
        };
        say!(rule, "{date} begins.{note}")
    }

    fn tell_dues(&self, army: &str, success: bool, disbanded: bool, dues: Dues, victor: Option<Side>) -> Told {
        let (month, Dues { pay, fee }) = (self.date.month, dues);
        let to_victor = victor.map_or(String::new(), |victor| format!(", which goes to {}", self.house_name(victor)));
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

    fn tell_ally(&self, alliance: &Alliance) -> Told {
        let (house, ally) = (self.house_name(alliance.house), self.ally_name(alliance));
        let rule = match alliance.card().map(|card| &self.setup[card].kind) {
            Some(CardKind::Post { .. }) => "C26",
            Some(CardKind::Feud { .. }) => "C27",
            _ => "C25",
        };
        let term = alliance.until.map_or("for good".into(), |year| format!("to the end of year {year}"));
        say!(rule, "{house} are allied to {ally} {term}, which adds {} from January.", self.brings(alliance).told())
    }

    pub(crate) fn offer_text(&self, Offer { from, to, terms }: Offer) -> String {
        let terms = match terms {
            Terms::Truce => "a truce to the end of the year".into(),
            Terms::Tabletop => "to settle the battle on the tabletop".into(),
            Terms::Match { person, spouse, .. } => {
                let dowry = self.rules().family.match_dowry;
                format!("a match between {}, with a dowry of {dowry} marks", self.names(&[person, spouse]))
            }
        };
        format!("{} offer {} {terms}", self.house_name(from), self.house_name(to))
    }

    pub(crate) fn gifts_text(&self, gifts: &[Gift]) -> String {
        let gift = |gift: &Gift| format!("{} marks for {}", gift.marks, self.setup[gift.elector].name);
        if gifts.is_empty() { "no gifts".into() } else { listed(gifts.iter().map(gift)) }
    }

    /// Who won and why.
    pub(crate) fn ending_text(&self, ending: &Ending) -> String {
        let count = self.playing().filter_map(|house| Some((house, ending.prestige.get(house.index())?)));
        let count = listed(count.map(|(house, points)| format!("{} {points}", self.setup[house].name)));
        let Some(winner) = ending.winner else { return format!("The game is drawn on prestige: {count}.") };
        let name = sentence(self.house_name(winner));
        match (ending.by, ending.tasks.get(winner.index()).copied().flatten()) {
            (EndedBy::Task, Some(task)) => format!("{name} win by their task: to {}.", task.told()),
            (EndedBy::Resignation, _) => format!("{name} win, for every other house has resigned."),
            _ => format!("{name} win on prestige: {count}."),
        }
    }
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
        }
    }
}
