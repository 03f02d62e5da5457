//! What an invasion adds to the log.

use michaelmas_game::wording::{counted, listed};
use michaelmas_game::{Game, Side, Told};

use super::{DEFENDERS, Hosts, Invasion, InvasionEvent};
use crate::state::ids::SIDES;

pub(super) fn tell(invasion: &Invasion, event: &InvasionEvent) -> Told {
    let text = match event {
        InvasionEvent::Battle(event) => return invasion.battle.tell(event),
        InvasionEvent::FieldTaken { battle, hosts, setup } => {
            let about = invasion.setup.battles.get(usize::from(*battle)).map_or("", |stage| &stage.about);
            let head = format!("Battle {}: {}. {about}", invasion.fought().len() + 1, setup.name);
            let fresh = (*hosts != invasion.progress.hosts)
                .then(|| format!(" With fresh men, {}.", strengths(invasion, hosts)));
            format!("{}{}", head.trim_end(), fresh.unwrap_or_default())
        }
        InvasionEvent::SurvivorsCounted { verdict, hosts } => {
            let drawn = if verdict.winner.is_none() { "A draw counts for the defenders. " } else { "" };
            format!("{drawn}When the stragglers and the wounded have come in, {}.", strengths(invasion, hosts))
        }
        InvasionEvent::InvasionEnded { winner } => ending(invasion, *winner),
    };
    Told::by_rule("B29", text)
}

pub(super) fn ending(invasion: &Invasion, winner: Side) -> String {
    let won = invasion.fought().iter().filter(|fought| fought.verdict.winner == Some(winner)).count();
    let name = &invasion.setup.whole().side(winner).name;
    let deed = if winner == DEFENDERS { "throw back the invasion" } else { "conquer the realm" };
    format!("The {name} {deed}, having won {won} of {}.", counted(invasion.fought().len() as i64, "battle"))
}

/// "the Normans have 31 of their 36 bases and the Saxons ...".
fn strengths(invasion: &Invasion, hosts: &Hosts) -> String {
    let whole = invasion.setup.whole();
    listed(SIDES.map(|side| {
        let (name, left) = (&whole.side(side).name, hosts.bases_of(whole, side));
        format!("the {name} have {left} of their {}", counted(whole.bases(side), "base"))
    }))
}
