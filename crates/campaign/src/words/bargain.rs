//! C42, C43: bargains, promises and regard in words.

use michaelmas_game::Side;
use michaelmas_game::wording::{counted, listed, sentence, spaced};

use super::forecast::to_end_of;
use super::phrases;
use crate::rules::term::{Good, Term};
use crate::rules::{bargain, election};
use crate::{Bargain, Board, Cause, Deal, Feeling, Marks, Motive, Pledge, Promise, Share};

/// With an offer, an objection is the reason for its price.
pub(crate) fn offering(motive: Motive) -> &'static str {
    match motive {
        Motive::Price => "That was too little. This would be enough.",
        Motive::Dearness => "You asked too much. This is what it is worth to us.",
        Motive::Grudge => "We have not forgotten what you did to us, and it is in the price.",
        Motive::Distrust => "We know what your word is worth, so we will have marks.",
        Motive::Fear => "You are near your goal, and our help to it comes dear.",
        Motive::War => "We had hoped to gain by the sword, so peace has its price.",
        Motive::Attachment => "We do not part with what is ours for less.",
        Motive::Poverty => "Our treasury will bear no more than this.",
        _ => declining(motive),
    }
}

pub(crate) fn declining(motive: Motive) -> &'static str {
    match motive {
        Motive::Peace => "Our quarrel would fatten nobody but the mercenaries.",
        Motive::Siege => "There has been digging enough under those walls.",
        Motive::League => "One house could grow too great for the rest of us.",
        Motive::Kin => "Blood should not be left in a stranger's keeping.",
        Motive::Crown => "The Empire has been too long without a king.",
        Motive::Land => "That place is worth more to us than it is to you.",
        Motive::Price => "That is too little.",
        Motive::Dearness => "You ask too much.",
        Motive::Indifference => "We have no use for that.",
        Motive::Grudge => "We have not forgotten what you did to us.",
        Motive::Distrust => "We know what your word is worth.",
        Motive::Fear => "You are too near your goal for us to help you to it.",
        Motive::War => "We have more to gain by the sword.",
        Motive::Attachment => "We do not part lightly with what is ours.",
        Motive::Poverty => "Our treasury cannot bear it.",
    }
}

pub(crate) fn regard(points: i32) -> &'static str {
    match points {
        ..=-8 => "bitter",
        -7..=-4 => "hostile",
        -3..=-1 => "cool",
        0 => "indifferent",
        1..=3 => "civil",
        4..=7 => "friendly",
        8.. => "devoted",
    }
}

pub(crate) fn cause(cause: Cause) -> &'static str {
    match cause {
        Cause::Kinship => "a match",
        Cause::Gifts => "gifts",
        Cause::Bargains => "a bargain",
        Cause::Help => "help in war",
        Cause::Seizures => "places taken",
        Cause::Attacks => "attacks and plunder",
        Cause::Intrigues => "intrigues",
        Cause::Betrayal => "betrayal",
        Cause::Scandal => "faith broken with another",
    }
}

fn pledge(board: &Board, pledge: Pledge) -> String {
    match pledge {
        Pledge::Leave => "leave to cross".into(),
        Pledge::Vote(elector) => format!("the vote of {}", board.setup[elector].name),
        Pledge::Help(enemy) => format!("help against {}", board.house_name(enemy)),
    }
}

pub(crate) fn term(board: &Board, term: Term) -> String {
    match term {
        Term::Given(good) | Term::Asked(good) => match good {
            Good::Fief(fief) => format!("the {} of {}", board.map()[fief].kind.id(), board.map()[fief].name),
            Good::Captive(person) => format!("the freedom of {}", board.person_name(person)),
            Good::Pledge(it) => pledge(board, it),
        },
        Term::Truce => format!("a truce {}", to_end_of(board, bargain::term(board))),
        Term::Wedding(it) => format!("a match between {}", phrases::names(board, &[it.person, it.spouse])),
    }
}

pub(crate) fn share(board: &Board, share: &Share) -> impl Iterator<Item = String> {
    let marks = (share.marks > Marks::ZERO).then(|| format!("{} marks", share.marks));
    marks.into_iter().chain(Good::of(share).map(|good| term(board, Term::Given(good))))
}

/// The terms that bind both houses. A match brings its own truce.
pub(crate) fn shared(board: &Board, deal: &Deal) -> impl Iterator<Item = String> + use<> {
    deal.wedding.map(Term::Wedding).or(deal.truce.then_some(Term::Truce)).map(|it| term(board, it)).into_iter()
}

/// "the Staufers give 5,000 marks; there is a truce to the end of March 1250/51"
pub(crate) fn terms(board: &Board, bargain: &Bargain) -> String {
    let given = bargain.shares().into_iter().filter(|it| it.2 != Share::default());
    let given = given.map(|(giver, _, it)| format!("{} give {}", board.house_name(giver), listed(share(board, &it))));
    given.chain(shared(board, &bargain.deal).map(|it| format!("there is {it}"))).collect::<Vec<_>>().join("; ")
}

pub(crate) fn promise(board: &Board, &Promise { from, to, pledge: it, until }: &Promise) -> String {
    let when = if let Pledge::Vote(_) = it { "at the next election".into() } else { to_end_of(board, until) };
    sentence(format!("{} have promised {} {} {when}.", board.house_name(from), board.house_name(to), pledge(board, it)))
}

/// All that follows from a bargain, as one of its houses is told it.
pub(crate) fn consequences(board: &Board, house: Side, bargain: &Bargain) -> String {
    let (deal, other) = bargain.seen_by(house);
    let name = board.house_name(other);
    let wedding = deal.wedding.map(|it| {
        format!(
            "{} marry, which is the action of {}. Each house is the other's ally, and adds {} to its levy. \
             Neither may make war on the other {}.",
            phrases::names(board, &[it.person, it.spouse]),
            board.army_name(it.army),
            counted(board.rules().family.match_knights, "knight"),
            to_end_of(board, board.date.year + 1)
        )
    });
    let pledges = [deal.gives, deal.asks].iter().any(|it| it.pledges().next().is_some());
    let is_binding = deal.truce || wedding.is_some() || pledges;
    let price = board.rules().bargains.filter(|_| is_binding).map(|rules| {
        format!("Whoever breaks its word loses {} prestige, and every house's regard.", rules.broken_faith)
    });
    let shares = [handed(board, &deal.gives, true, &name), handed(board, &deal.asks, false, &name)];
    spaced(shares.concat().into_iter().chain(wedding).chain(for_the_year(board, &deal, &name)).chain(price))
}

/// Leave, help and a truce end together, so the date is said once. So is a pledge that both houses give.
fn for_the_year(board: &Board, deal: &Deal, other: &str) -> Option<String> {
    let (gives, asks, mut sentences) = (deal.gives, deal.asks, Vec::new());
    sentences.extend(match (gives.leave, asks.leave) {
        (true, true) => Some("each may use the other's crossings.".into()),
        (true, false) => Some(format!("{other} may use your crossings.")),
        (false, true) => Some("you may use their crossings.".into()),
        (false, false) => None,
    });
    let help = |giver: &str, taker: &str, their: &str, enemy| {
        let battle = format!("any battle with {} that one of {their} armies can reach", board.house_name(enemy));
        format!("{giver} must join {taker} in {battle}, and make no peace with them.")
    };
    if gives.help == asks.help {
        sentences.extend(gives.help.map(|enemy| help("each", "the other", "its", enemy)));
    } else {
        sentences.extend(gives.help.map(|enemy| help("you", other, "your", enemy)));
        sentences.extend(asks.help.map(|enemy| help(other, "you", "their", enemy)));
    }
    let is_truce = deal.truce && deal.wedding.is_none();
    sentences.extend(is_truce.then(|| "neither house may make war on the other.".into()));
    let that = if sentences.len() > 1 { "All that" } else { "That" };
    let until = format!("{that} holds {}.", to_end_of(board, bargain::term(board)));
    (!sentences.is_empty()).then(|| spaced(sentences.into_iter().map(sentence).chain([until])))
}

/// `other` names the house that gets it, or that gives it.
fn handed(board: &Board, share: &Share, is_given: bool, other: &str) -> Vec<String> {
    let [giver, taker] = if is_given { ["you", other] } else { [other, "you"] };
    let told = |good| match good {
        Good::Fief(fief) => {
            let (place, loss) = (&board.map()[fief], if board.works_at(fief) > 0 { ", without its works" } else { "" });
            let elector = board.setup.electors.iter().find(|elector| elector.seat == fief);
            let vote = elector.map_or(String::new(), |it| format!(", and has the vote of {}", it.name));
            Some(format!("{} passes to {taker}{loss}. It brings {} a year{vote}.", place.name, place.revenue.told()))
        }
        Good::Captive(person) => Some(format!("{} goes free.", board.person_name(person))),
        Good::Pledge(Pledge::Vote(elector)) => {
            let when = election::next(board).map_or(String::new(), |date| format!(" in {}", board.date_name(date)));
            Some(format!("{} votes for {taker}{when}, if {giver} still have his vote.", board.setup[elector].name))
        }
        Good::Pledge(Pledge::Leave | Pledge::Help(_)) => None,
    };
    let marks = (share.marks > Marks::ZERO).then(|| format!("{giver} pay {taker} {} marks.", share.marks));
    marks.into_iter().chain(Good::of(share).filter_map(told)).map(sentence).collect()
}

/// "The Wettins' regard for you falls by 10 and the Staufers' falls by 3."
pub(crate) fn changes(board: &Board, changes: &[Feeling]) -> String {
    let each = changes.iter().enumerate().map(|(place, it)| {
        let (what, way) =
            (if place == 0 { " regard for you" } else { "" }, if it.points > 0 { "rises" } else { "falls" });
        format!("{}{what} {way} by {}", board.whose(it.house), it.points.unsigned_abs())
    });
    sentence(listed(each) + ".")
}

pub(crate) fn broken_faith(board: &Board, house: Side, with: Side) -> String {
    let is_theirs = |it: &&Promise| [it.from, it.to] == [house, with] || [it.to, it.from] == [house, with];
    let promises = board.promises.iter().filter(is_theirs).map(|it| {
        format!("{} promise of {}", if it.from == house { "your" } else { "their" }, pledge(board, it.pledge))
    });
    format!(
        "You break faith with {}, which ends {}. You lose {} prestige, and are demoralised until you pay {} marks.",
        board.house_name(with),
        listed(board.truce(house, with).map(|_| "the truce".into()).into_iter().chain(promises)),
        board.rules().bargains.map_or(0, |rules| rules.broken_faith),
        board.rules().war.heartening
    )
}
