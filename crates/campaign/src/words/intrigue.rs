//! C45: cards in words.

use michaelmas_game::wording::{counted, sentence, thousands};

use crate::{Board, Intrigue, Occasion, Plot, Target};

/// What a card does, and when.
pub(crate) fn does(card: &Intrigue) -> String {
    let (amount, on) = (thousands(card.amount), wanted(card));
    let deed = match card.effect {
        Plot::Silver => format!("You receive {amount} marks."),
        Plot::Knights => format!("You may raise {amount} more knights this year, at the usual pay."),
        Plot::Mercenaries => format!("You may hire {amount} more mercenaries this year, at the usual pay."),
        Plot::Gate => format!("Take {on}. That is the besieger's action."),
        Plot::Mine => format!("Gain {}, but never the last, at {on}.", counted(card.amount, "step")),
        Plot::Sickness => format!("{on} loses {amount}% of its men."),
        Plot::Desertion => format!("{on} loses {amount}% of its mercenaries."),
        Plot::Ban => format!("{on} is demoralised, and loses up to {amount} marks."),
        Plot::Revolt => format!("Make neutral {on}."),
        Plot::Poison => format!("On {amount} or more on a D6, kill {on}."),
        Plot::Escape => format!("Bring home {on}."),
        Plot::Homage => format!("Gain as your fief {on}."),
        Plot::Masons => format!("Add a work, for nothing, to {on}."),
        Plot::Robbers => format!("Halve the next income of every fortress in the area of {on}."),
        Plot::Spy => format!("Learn the secret task of {on}."),
    };
    let when = moment(card).map_or(String::new(), |moment| format!(" Play it {moment}."));
    sentence(deed) + &when
}

pub(crate) fn moment(card: &Intrigue) -> Option<&'static str> {
    match (card.when, card.effect) {
        (Occasion::April, _) | (_, Plot::Knights | Plot::Mercenaries) => Some("in April"),
        (Occasion::Summer, _) => Some("from May to August"),
        (Occasion::Autumn, _) => Some("from September to November"),
        (Occasion::Winter, _) => Some("at the diet"),
        (Occasion::Any, _) => None,
    }
}

/// What it is played on.
pub(crate) fn wanted(card: &Intrigue) -> String {
    let men = thousands(card.amount);
    match card.effect {
        Plot::Silver | Plot::Knights | Plot::Mercenaries => "nothing".into(),
        Plot::Gate => {
            format!("a fortress that you besiege, if it is no seat and lacks {} at most", counted(card.amount, "step"))
        }
        Plot::Mine => "a fortress that you besiege".into(),
        Plot::Sickness => "a rival's besieging army".into(),
        Plot::Desertion => "a rival's army".into(),
        Plot::Ban | Plot::Spy => "a rival house".into(),
        Plot::Revolt => format!("a rival's conquest of {men} men at most, with no siege and no army of his there"),
        Plot::Poison => "a rival's prince who is at home, and not the king or the elect".into(),
        Plot::Escape => "a prince of yours who is a captive".into(),
        Plot::Homage => {
            format!("a neutral fortress of {men} men at most in or beside your lands, with no vote, ally or siege")
        }
        Plot::Masons => "a fief of yours that has room for one".into(),
        Plot::Robbers => "a rival's fief, if you have none there".into(),
    }
}

/// " on Erfurt", or nothing.
pub(crate) fn played_on(board: &Board, target: Option<Target>) -> String {
    let name = |target| match target {
        Target::House(house) => board.house_name(house),
        Target::Fortress(fortress) => board.map()[fortress].name.clone(),
        Target::Army(army) => board.army_name(army),
        Target::Person(person) => board.person_name(person),
    };
    target.map_or(String::new(), |target| format!(" on {}", name(target)))
}
