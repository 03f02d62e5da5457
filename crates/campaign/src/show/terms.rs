//! C42: a bargain as it is put together, term by term.

use michaelmas_game::wording::sentence;
use michaelmas_game::{Refusal, Words};
use schemars::JsonSchema;
use serde::Serialize;

use crate::rules::term::{self, Good, Term};
use crate::words::orders::{Reader, write_deal};
use crate::{Board, CampaignChoice, CampaignView, Deal, Marks, Order, Pledge, Share, words};

/// All that could go into a bargain with one house, and what the terms that are chosen come to.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct BargainDraft {
    pub terms: Vec<DraftTerm>,
    /// The two treasuries.
    pub most_given: Marks,
    pub most_asked: Marks,
    /// The offer. Null until it has a term.
    pub choice: Option<Box<CampaignChoice>>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct DraftTerm {
    /// What the query takes, to choose it.
    pub key: String,
    pub by: TermSide,
    /// A bargain has at most one term of each kind on each side.
    pub kind: TermKind,
    pub label: String,
    /// Why it could not be kept.
    pub refusal: Option<Refusal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum TermSide {
    Given,
    Asked,
    Both,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum TermKind {
    Fief,
    Captive,
    Leave,
    Vote,
    Help,
    Truce,
    Match,
}

/// A term's own part of an order line.
pub(super) fn key(board: &Board, term: Term) -> String {
    write_deal(board, &term.alone())
}

fn kind(good: Good) -> TermKind {
    match good {
        Good::Fief(_) => TermKind::Fief,
        Good::Captive(_) => TermKind::Captive,
        Good::Pledge(Pledge::Leave) => TermKind::Leave,
        Good::Pledge(Pledge::Vote(_)) => TermKind::Vote,
        Good::Pledge(Pledge::Help(_)) => TermKind::Help,
    }
}

impl CampaignView<'_> {
    /// `marks` are those given and those asked.
    pub(super) fn draft(&self, with: &str, keys: &[String], marks: [Marks; 2]) -> Result<BargainDraft, Refusal> {
        let (board, house) = (self.board(), self.house()?);
        let to = Reader { board, words: &mut Words::new(with) }.house()?;
        if !marks.iter().all(|sum| (Marks::ZERO..=Marks::MOST).contains(sum)) {
            return Err(Refusal::new(format!("a sum in a bargain is from 0 to {} marks", Marks::MOST)));
        }
        let mut deal = Deal { gives: Share::marks(marks[0]), asks: Share::marks(marks[1]), ..Deal::default() };
        for key in keys {
            let chosen = Words::new(key).whole(|words| Reader { board, words }.deal())?;
            Term::of(&chosen).for_each(|term| term.add_to(&mut deal));
        }
        let listed = |term: Term| {
            let (by, kind) = match term {
                Term::Given(good) => (TermSide::Given, kind(good)),
                Term::Asked(good) => (TermSide::Asked, kind(good)),
                Term::Truce => (TermSide::Both, TermKind::Truce),
                Term::Wedding(_) => (TermSide::Both, TermKind::Match),
            };
            let refusal = term.check(board, house, to).err().map(|bar| words::refusal(board, bar));
            DraftTerm { key: key(board, term), by, kind, label: sentence(words::bargain::term(board, term)), refusal }
        };
        Ok(BargainDraft {
            terms: term::between(board, house, to).into_iter().map(listed).collect(),
            most_given: board[house].treasury,
            most_asked: board[to].treasury,
            choice: (!deal.is_empty()).then(|| Box::new(self.choice(house, &Order::Offer { to, deal }))),
        })
    }
}
