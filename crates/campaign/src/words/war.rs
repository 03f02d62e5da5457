//! What the full game's forecasts say.

use michaelmas_game::Side;
use michaelmas_game::wording::{counted, listed, sentence, thousands};

use crate::{ArmyId, Board, Engagement, FortressId, NeutralCause, Objective, Order, WarEffect};

fn places(board: &Board, places: &[FortressId]) -> String {
    listed(places.iter().map(|&place| &board.map()[place].name))
}

/// "the Staufers' 2nd army (1,200 men)", and so on.
fn armies(board: &Board, armies: &[ArmyId]) -> String {
    let armies = armies.iter().filter_map(|&army| board.army(army));
    listed(armies.map(|army| {
        let kind = if army.reserve { "a reserve of " } else { "" };
        format!("{} ({kind}{} men)", board.army_name(army.id), thousands(army.troops.men()))
    }))
}

/// As `house` is told it.
pub(super) fn effect(board: &Board, house: Side, effect: &WarEffect) -> String {
    let map = board.map();
    match *effect {
        WarEffect::Covers(ref fiefs) => format!(
            "It waits behind walls, and can come at once to relieve {}. Until it is called out it owes no fee.",
            places(board, fiefs)
        ),
        WarEffect::CalledOut => "The reserve is then an army like any other, and owes a fee when it disbands.".into(),
        WarEffect::MayBeIntercepted(ref able) => format!("It may be intercepted there by {}.", armies(board, able)),
        WarEffect::MayBeRelieved(ref able) => format!("Near enough to relieve it: {}.", armies(board, able)),
        WarEffect::Relief { fortress, bases, is_own } => {
            let (place, whose) = (&map[fortress].name, if is_own { "your" } else { "their" });
            let garrison = match bases {
                0 => String::new(),
                _ => format!("The garrison will come out on {whose} side with {}. ", counted(bases, "base")),
            };
            let (who, shelter) = if is_own { ("you are", "your army takes") } else { ("they are", "they take") };
            format!(
                "{garrison}If {who} beaten, {place} falls unless {shelter} shelter in it, which takes a commander and no heavy defeat."
            )
        }
        WarEffect::Sally { won, failed, walls, is_guarded } => {
            let guard = if is_guarded { "Pikemen guard the camp. " } else { "" };
            let failure =
                if failed >= walls { "the place falls at once".into() } else { format!("it goes on to {failed}") };
            format!("{guard}If it succeeds the siege goes back to {won} of {walls} steps; if not, {failure}.")
        }
        WarEffect::Yields { fortress, month } => format!(
            "{} yields once every house has played in {month}, unless it is relieved. Until then it is neither pressed nor stormed, and makes no sally.",
            map[fortress].name
        ),
        WarEffect::Shelters(fortress) => format!(
            "{} holds out, and cannot be stormed while the army is inside. If it falls, the army disbands, its fee goes to the victor, and its commanders are captives.",
            map[fortress].name
        ),
        WarEffect::GivesUp(fortress) => format!("{} opens its gates.", map[fortress].name),
        WarEffect::MayJoin([ref own, ref other]) => {
            let sides = [(own, "you"), (other, "the enemy")].into_iter().filter(|(able, _)| !able.is_empty());
            let sides = sides.map(|(able, whom)| format!("{} may join {whom}", armies(board, able)));
            format!("{}.", sentence(sides.collect::<Vec<_>>().join("; ")))
        }
        WarEffect::Joins { friend, men: [own, other], round } => format!(
            "It comes on in round {round}, beside {own} and against {other}. {} command it, and that is its action this month.",
            if friend.house == house { "You".into() } else { sentence(board.house_name(friend.house)) }
        ),
        WarEffect::Neutrals { neutrals, bases: [own, other] } => {
            let when = match neutrals.cause {
                NeutralCause::Feud(_) => "It is a battle against",
                NeutralCause::Relief(_) => "It falls only if you then beat its relief of",
            };
            format!("{when} {}: {} against your {own}.", neutrals.troops, counted(other, "base"))
        }
        WarEffect::Submit(ref lesser) => format!("{} would go with it.", places(board, lesser)),
        WarEffect::Sack { house: loser, marks } if loser == house => {
            format!("It is your seat: you would lose {marks} marks.")
        }
        WarEffect::Sack { house: loser, marks } => format!(
            "It is the seat of {}, who can fulfil no task while it is besieged or lost. Its sack would bring {marks} marks as things stand.",
            board.house_name(loser)
        ),
        WarEffect::FallenAlready => "It has changed hands once this year, and gives no second success.".into(),
        WarEffect::Frees(person) => format!("{} goes free, and the place is yours.", board.person_name(person)),
        WarEffect::Works { walls, garrison } => format!(
            "It will have walls of {walls} and a garrison of {}, for as long as you hold it.",
            thousands(garrison)
        ),
        WarEffect::Arrives { month, tolls } => {
            let when =
                month.map_or("It cannot be there this year.".into(), |month| format!("It can be there in {month}."));
            let crossing = if tolls > 0 { " It stops at each neutral crossing for your order." } else { "" };
            format!("{when}{crossing} Until August is over you are asked only when something changes.")
        }
        WarEffect::CarriesOn(ref order) => {
            let (army, deed) = match *order {
                Order::March { army, to, .. } => (army, format!("marches on to {}", map[to].name)),
                Order::Sail { army, port } => (army, format!("sails to {}", map[port].name)),
                Order::Besiege { army, fortress } => (army, format!("lays siege to {}", map[fortress].name)),
                _ => return String::new(),
            };
            format!("Your {} army {deed}.", army.ordinal())
        }
    }
}

/// C35, C37: what a battle decides. `relieved` is the fortress that the attacker has come to.
pub(crate) fn stake(board: &Board, engagement: &Engagement, relieved: Option<FortressId>) -> Option<String> {
    let (map, attacker) = (board.map(), board.house_name(engagement.armies[0].house));
    Some(match engagement.neutrals.map(|neutrals| neutrals.cause) {
        Some(NeutralCause::Feud(card)) => {
            format!("If {attacker} win, they gain {} as an ally.", board.setup[card].ally)
        }
        Some(NeutralCause::Relief(city)) => format!("{} falls if {attacker} win, and is freed if not.", map[city].name),
        None => format!(
            "{} is freed if {attacker} win. If they are beaten it falls, unless they take shelter in it.",
            map[relieved?].name
        ),
    })
}

/// "to besiege Erfurt"
pub(super) fn objective(board: &Board, objective: Objective) -> String {
    match objective {
        Objective::Area(area) => format!("to {}", board.map()[area].name),
        Objective::Fortress(fortress) => format!("to besiege {}", board.map()[fortress].name),
    }
}
