//! The one line that says whose turn it is and what is asked.

use michaelmas_game::wording::{listed, thousands};
use michaelmas_game::{Side, View};

use crate::rules::{attack, election, muster, settlement};
use crate::state::pending::{Pending, Roll};
use crate::words::phrases;
use crate::words::sentence;
use crate::{Army, ArmyId, Board, CampaignView, Marks, Month, Question, Season, rolls};

impl CampaignView<'_> {
    pub(crate) fn prompt_line(&self) -> String {
        let board = self.board();
        match (self.game.agenda.last(), &board.ending, self.battle()) {
            (_, Some(ending), _) => phrases::ending_text(board, ending),
            (.., Some(battle)) => battle.prompt(),
            (Some(&Pending::Ask(house, question)), ..) if Some(house) == self.viewer => {
                format!(
                    "{}. {}: {}",
                    board.date_name(board.date),
                    board.setup[house].name,
                    board.asking(house, question)
                )
            }
            (Some(&Pending::Ask(house, question)), ..) => {
                format!(
                    "{}. {} are {}.",
                    board.date_name(board.date),
                    sentence(board.house_name(house)),
                    doing(question)
                )
            }
            (Some(&Pending::Roll(roll)), ..) => {
                format!("{}. Roll {}.", board.date_name(board.date), board.rolling(roll))
            }
            _ => format!("{}.", board.date_name(board.date)),
        }
    }
}

fn doing(question: Question) -> &'static str {
    match question {
        Question::Muster => "raising their armies",
        Question::Turn => "playing",
        Question::MonthEnd => "deciding which armies disband",
        Question::Offer(_) => "weighing an offer",
        Question::Withdraw { .. } => "deciding whether to withdraw",
        Question::Method => "choosing how to fight the battle",
        Question::Battle => "fighting a battle",
        Question::Result => "to enter the result from the tabletop",
        Question::Confirm => "to confirm the result from the tabletop",
        Question::Gifts => "sealing their gifts for the electors",
        Question::Elect => "naming their king",
    }
}

impl Board {
    fn asking(&self, house: Side, question: Question) -> String {
        let month = self.date.month;
        match question {
            Question::Muster => {
                let left = muster::can_raise(self, house);
                let (knights, mercenaries, marks) =
                    (thousands(left.knights), thousands(left.mercenaries), self[house].treasury);
                format!(
                    "raise your armies, then end. You have {knights} knights, {mercenaries} mercenaries and {marks} marks left."
                )
            }
            Question::Turn if self.armies_of(house).any(|army| self.is_afield(army)) => {
                format!("move and act, then end.{}", self.warning(house))
            }
            Question::Turn => "see to the Church and your affairs, then end; or rest until April.".into(),
            Question::MonthEnd if month == Month::November => {
                format!("say which armies winter, then end; the others disband.{}", self.reckoning(house))
            }
            Question::MonthEnd => format!("say which armies disband, then end.{}", self.reckoning(house)),
            Question::Offer(offer) => format!("{}. Accept, or pass.", phrases::offer_text(self, offer)),
            Question::Withdraw { attacker, defender } => {
                let troops = |army| self.army(army).map(|army| army.troops).unwrap_or_default();
                let (needs, counts) = (
                    rolls::withdrawal(self.rules(), troops(defender)).needs,
                    attack::beating_counts(self, defender, attacker),
                );
                format!(
                    "{} attacks {} with {}. Withdraw ({needs} or more on a D6), or pass to fight; a win would {}be a military success.",
                    self.army_name(attacker),
                    self.own_name(defender),
                    troops(attacker),
                    if counts { "" } else { "not " }
                )
            }
            Question::Method | Question::Battle => {
                "choose a method: fight move by move, leave the battle to your captain, or take it to the tabletop."
                    .into()
            }
            Question::Result => "enter the result from the tabletop, or pass to fight the battle here.".into(),
            Question::Confirm => {
                let entered =
                    self.engagement.as_ref().and_then(|it| Some(phrases::result_text(self, it.entered.as_ref()?)));
                format!("accept {}, or pass to dispute it.", entered.unwrap_or_default())
            }
            Question::Gifts => {
                let free =
                    self.electors().filter(|&it| election::vote_of(self, it).is_none()).map(|it| &self.setup[it].name);
                let most = self.rules().election.bought_votes;
                format!("seal gifts for up to {most} electors, or pass. Open to gifts: {}.", listed(free))
            }
            Question::Elect => "you have the votes; name the prince to elect.".into(),
        }
    }

    /// "your 2nd army"
    fn own_name(&self, army: ArmyId) -> String {
        format!("your {} army", army.ordinal())
    }

    /// C8: what the month will cost, told while there is still time to act.
    fn warning(&self, house: Side) -> String {
        let month = self.date.month;
        if month == Month::August {
            return " From September each army must win or be paid again.".into();
        }
        let owing = |army: &Army| {
            let owed = army.dues(month, settlement::must_disband(self, army)).total();
            (owed > Marks::ZERO).then(|| format!("{} owes {owed}", self.own_name(army.id)))
        };
        let owing = listed(self.armies_of(house).filter_map(owing));
        if owing.is_empty() {
            owing
        } else {
            format!(" Without a success this month, {owing}.{}", self.overdraft(house))
        }
    }

    /// C9: what staying and going would cost each army.
    fn reckoning(&self, house: Side) -> String {
        let month = self.date.month;
        let costs = |army: &Army| {
            let (stays, goes) = (army.dues(month, false).total(), army.dues(month, true).total());
            let next = match month.next() {
                next if next.season() == Season::Extended => {
                    format!(" (and {} in {next} unless it wins)", army.troops.rate())
                }
                next @ (Month::December | Month::April) => format!(" (and {} in {next})", army.troops.rate()),
                _ => String::new(),
            };
            format!(" {} owes {stays} if it stays{next}, {goes} if it disbands.", sentence(self.own_name(army.id)))
        };
        self.armies_of(house).map(costs).collect::<String>() + &self.overdraft(house)
    }

    fn overdraft(&self, house: Side) -> String {
        match settlement::dues(self, house) - self[house].worth() {
            _ if settlement::is_overdrawn(self, house) => {
                " That passes your debt limit, so your armies will all disband.".into()
            }
            debt if debt > Marks::ZERO => format!(" You will be {debt} marks in debt."),
            _ => String::new(),
        }
    }

    fn rolling(&self, roll: Roll) -> String {
        let (army_of, map) = (|army| self.army_name(army), self.map());
        match roll {
            Roll::Crossing { army, fortress, .. } => {
                format!("a D6 for {} to cross at {}", army_of(army), map[fortress].name)
            }
            Roll::Siege { army, fortress } => {
                format!("a D6 for the siege of {} by {}", map[fortress].name, army_of(army))
            }
            Roll::Storm { army, fortress } => {
                format!("2D6 for the storm of {} by {}", map[fortress].name, army_of(army))
            }
            Roll::Feud { army, card } => format!("2D6 for {} in the feud of {}", army_of(army), self.setup[card].ally),
            Roll::Plunder { army } => format!("a D6 for the plunder of {}", army_of(army)),
            Roll::Service { army } => format!("a D6 for the foreign service of {}", army_of(army)),
            Roll::Withdrawal { army } => format!("a D6 for {} to withdraw", army_of(army)),
            Roll::Fate { person, .. } => format!("2D6 for the life of {}", self.person_name(person)),
            Roll::Post { person, .. } => format!("2D6 for the post that {} stands for", self.person_name(person)),
        }
    }
}
