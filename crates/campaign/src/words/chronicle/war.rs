//! The wars between houses: the greatest two as stories, and the rest in a sentence.

use michaelmas_game::wording::listed;

use super::pen::{Pen, clauses, grouped, nth, roughly, so_many};
use crate::show::chronicle::Annal;
use crate::show::chronicle::deeds::{Battle, Cause, Dated, Deed, Means, Taking};
use crate::show::chronicle::wars::War;
use crate::{PersonId, Surrender};

/// A battle with so many men is worth their count.
const GREAT_BATTLE: u32 = 5000;
/// Of the battles that are not told in full, so many get a clause.
const LESSER_BATTLES: usize = 2;

/// Says whether there was any fighting between houses.
pub(super) fn tell(pen: &mut Pen<'_>, annal: &Annal<'_>) -> bool {
    let mut has_story = false;
    for war in annal.wars.iter().filter(|war| !war.told.is_empty()) {
        pen.forget_month();
        // A second war of one deed needs no heading, for the deed names both houses.
        if has_story && war.told.len() == 1 {
            pen.turn_elsewhere();
        } else {
            open(pen, war, has_story);
        }
        has_story = true;
        for (place, dated) in war.told.iter().enumerate() {
            deed(pen, dated, place.checked_sub(1).map(|before| war.told[before]));
        }
    }
    let rest: Vec<_> = annal.wars.iter().flat_map(|war| &war.passed_over).map(|dated| &dated.deed).collect();
    let lesser = lesser_deeds(pen, &rest, has_story);
    if !lesser.is_empty() {
        let lead = if has_story { pen.one_of("rest", ["besides this,", "in the same year"]) } else { "in this year" };
        pen.write(format!("{lead} {}", clauses(&lesser)));
    }
    has_story || !lesser.is_empty()
}

/// Names each house with its first leader, so that the story can be told of men.
fn open(pen: &mut Pen<'_>, war: &War<'_>, is_second: bool) {
    let [one, other] = war.houses.map(|house| {
        let mut forces = war.told.iter().flat_map(|dated| dated.deed.forces());
        let leader = forces.find(|force| force.house == house).and_then(|force| force.leader);
        match leader.filter(|&leader| !pen.has_named(leader)) {
            Some(leader) => format!("{} under {}", pen.house(house), pen.person(leader)),
            None => pen.house(house),
        }
    });
    if is_second {
        let ways = [
            format!("meanwhile {one} were at war with {other}"),
            format!("nor was there peace between {one} and {other}"),
            format!("there was war too between {one} and {other}"),
        ];
        pen.write_one_of("second war", ways);
    } else if war.years > 1 {
        let nth = nth(war.years.into());
        let ways = [
            format!("for a {nth} year the war went on between {one} and {other}"),
            format!("for the {nth} summer running, {one} took the field against {other}"),
            format!("this was the {nth} year of the war between {one} and {other}"),
        ];
        pen.write_one_of("long war", ways);
    } else if war.is_old {
        let ways = [
            format!("in this year the old quarrel broke out again between {one} and {other}"),
            format!("in this year {one} took up arms once more against {other}"),
        ];
        pen.write_one_of("old war", ways);
    } else {
        let ways = [
            format!("in this year war broke out between {one} and {other}"),
            format!("in this year {one} came to blows with {other}"),
            format!("this was the year in which {one} fell out with {other}"),
        ];
        pen.write_one_of("new war", ways);
    }
}

/// `before` is the deed that has just been told.
pub(super) fn deed(pen: &mut Pen<'_>, dated: &Dated, before: Option<&Dated>) {
    if let Deed::Taking(taking) = &dated.deed
        && let Some(Dated { deed: Deed::Battle(battle), date }) = before
        && (battle.cause, *date) == (Cause::Relief(taking.fortress), dated.date)
        && taking.means == Means::Surrender(Surrender::BeatenRelief)
    {
        let (place, house) = (pen.place(taking.fortress), pen.house(taking.force.house));
        let (again, with) = (if taking.is_regained { " again" } else { "" }, submitted(pen, taking));
        let ways = [
            format!("then {place} opened its gates{again} to {house}{with}"),
            format!("after that {place} lost heart, and {house} had it{again}{with}"),
        ];
        pen.write_one_of("after the relief", ways);
        return spoils(pen, taking);
    }
    let when = pen.when(dated.date.month);
    match dated.deed {
        Deed::Battle(ref battle) => {
            let words = clash(pen, battle);
            pen.write(format!("{when} {words}"));
            toll(pen, battle);
        }
        Deed::Taking(ref taking) => {
            let words = capture(pen, taking);
            pen.write(format!("{when} {words}{}", submitted(pen, taking)));
            spoils(pen, taking);
        }
        Deed::Repulse { force, fortress, holder, siege_months } => {
            let (who, place) = (pen.force(force), pen.place(fortress));
            let held = holder.map_or("its people".into(), |house| pen.house(house));
            let ways = match siege_months.map(|months| so_many(months.into(), "month")) {
                Some(months) => [
                    format!("{when} {who} gave up the siege of {place}, which {held} had held for {months}"),
                    format!("{when}, after {months} before {place}, {who} went away and left it to {held}"),
                ],
                None => [
                    format!("{when} {who} set ladders to {place}, and {held} threw them down"),
                    format!("{when} {held} threw {who} back from the walls of {place}"),
                ],
            };
            pen.write_one_of("repulse", ways);
        }
        Deed::Perfidy { house, with } => {
            let (house, with) = (pen.house(house), pen.house(with));
            let ways = [
                format!("{when} {house} broke the faith that they had sworn to {with}"),
                format!("{when} {house}, to their lasting shame, went back on their oath to {with}"),
            ];
            pen.write_one_of("perfidy", ways);
        }
        Deed::Plunder { force, area, victim } => {
            let (who, near) = (pen.force(force), pen.near(area));
            let whose = victim.map_or(String::new(), |house| format!(" of {}", pen.house(house)));
            let ways = [
                format!("{when} {who} burnt the villages{whose} {near}"),
                format!("{when} {who} drove off the cattle{whose} {near}"),
            ];
            pen.write_one_of("plunder", ways);
        }
        _ => {}
    }
}

fn clash(pen: &mut Pen<'_>, battle: &Battle) -> String {
    let [attacker, defender] = [0, 1].map(|side| {
        let helpers: Vec<_> = battle.helpers.iter().filter(|it| it.1 == side).map(|it| it.0).collect();
        let force = pen.force(battle.forces[side]);
        if helpers.is_empty() { force } else { format!("{force} (with help from {})", pen.houses(&helpers)) }
    });
    let near = pen.near(battle.area);
    let ways = match (battle.cause, battle.winner, battle.is_rout) {
        (Cause::Relief(place), winner, is_rout) => {
            let (place, beat) = (pen.place(place), if is_rout { "routed" } else { "beat" });
            match winner {
                Some(0) => [
                    format!("{attacker} came to the relief of {place}, and {beat} {defender} at its gates"),
                    format!("{attacker} {beat} {defender} before {place}, and so raised the siege"),
                ],
                Some(_) => [
                    format!("{attacker} came to relieve {place}, but {defender} turned from the siege and {beat} them"),
                    format!("{defender}, lying before {place}, {beat} {attacker}, who had come to save it"),
                ],
                None => [
                    format!("{attacker} tried to relieve {place}, and could not shift {defender}"),
                    format!("{attacker} fought {defender} all day before {place}, and the siege went on"),
                ],
            }
        }
        (_, None, _) => [
            format!("{attacker} fought {defender} {near} until dark, and neither had the better of it"),
            format!("{attacker} met {defender} {near}, and both sides claimed the day"),
        ],
        (Cause::Interception, Some(0), is_rout) => {
            let end = if is_rout { "cut that army to pieces" } else { "turned that army back" };
            [
                format!("{attacker} caught {defender} on the march {near}, and {end}"),
                format!("{attacker} barred the road to {defender} {near}, and {end}"),
            ]
        }
        (Cause::Interception, Some(_), is_rout) => {
            let end = if is_rout { "rode them down" } else { "forced the passage" };
            [
                format!("{attacker} barred the road {near}, but {defender} {end}"),
                format!("{attacker} lay in wait {near}, but {defender} {end}"),
            ]
        }
        (Cause::Attack, Some(0), true) => [
            format!("{attacker} fell upon {defender} {near}, and scattered that whole army"),
            format!("{attacker} put {defender} to flight {near}"),
        ],
        (Cause::Attack, Some(0), false) => [
            format!("{attacker} brought {defender} to battle {near}, and won the day"),
            format!("{attacker} drove {defender} from the field {near}"),
        ],
        (Cause::Attack, Some(_), true) => [
            format!("{attacker} rashly attacked {defender} {near}, and lost the battle and the army with it"),
            format!("{defender} stood firm {near}, and then put {attacker} to flight"),
        ],
        (Cause::Attack, Some(_), false) => [
            format!("{attacker} attacked {defender} {near}, and had the worst of it"),
            format!("{defender} held the field {near} against {attacker}"),
        ],
    };
    pen.one_of("battle", ways)
}

/// The one house of these people, if any of them has yet to be named.
fn strangers_house(pen: &Pen<'_>, people: &[PersonId]) -> Option<String> {
    let house = pen.board[*people.iter().find(|&&person| !pen.has_named(person))?].house;
    people.iter().all(|&person| pen.board[person].house == house).then(|| pen.house(house))
}

/// One sentence more, for the most notable thing about a battle.
fn toll(pen: &mut Pen<'_>, battle: &Battle) {
    let was = |people: &[PersonId]| if people.len() == 1 { "was" } else { "were" };
    // Whoever has not yet been heard of needs his house named, or nobody would know whose loss he was.
    let losers = [&battle.dead, &battle.captured].map(|people| strangers_house(pen, people));
    let (dead, captured) = (pen.people(&battle.dead), pen.people(&battle.captured));
    let (slain, taken) = (was(&battle.dead), was(&battle.captured));
    let men = battle.forces[0].men + battle.forces[1].men;
    let odds = battle.winner.map(|winner| (battle.forces[winner], battle.forces[1 - winner].men));
    let is_victor = |&person: &PersonId| odds.is_some_and(|(winner, _)| pen.board[person].house == winner.house);
    let has_cost_victors = battle.dead.iter().chain(&battle.captured).all(is_victor);
    if !battle.dead.is_empty() && !battle.captured.is_empty() {
        pen.write(format!("there {dead} {slain} slain, and {captured} taken"));
    } else if !battle.dead.is_empty() && has_cost_victors {
        pen.write(format!(
            "but the victory cost {dead} {}",
            if battle.dead.len() == 1 { "his life" } else { "their lives" }
        ));
    } else if !battle.captured.is_empty() && has_cost_victors {
        pen.write(format!("yet the beaten side carried off {captured}"));
    } else if let Some(house) = &losers[0] {
        pen.write_one_of("lost", [format!("there {house} lost {dead}"), format!("{house} left {dead} among the dead")]);
    } else if let Some(house) = &losers[1] {
        let ways =
            [format!("{house} saw {captured} led away captive"), format!("{house} left {captured} in enemy hands")];
        pen.write_one_of("left", ways);
    } else if !battle.dead.is_empty() {
        let ways = [format!("there fell {dead}"), format!("{dead} {slain} found among the dead")];
        pen.write_one_of("slain", ways);
    } else if !battle.captured.is_empty() {
        let ways = [format!("{captured} {taken} led away captive"), format!("{captured} {taken} taken alive")];
        pen.write_one_of("taken", ways);
    } else if let Some((winner, against)) = odds.filter(|(winner, against)| winner.men * 3 <= against * 2) {
        pen.write(format!("the victors were only {} against {}", roughly(winner.men), roughly(against)));
    } else if let Some((winner, _)) = odds.filter(|_| battle.is_revenge && pen.is_unsaid("revenge")) {
        let house = pen.house(winner.house);
        pen.write_one_of(
            "revenge",
            [format!("so {house} had their revenge"), format!("thus {house} evened the score")],
        );
    } else if men >= GREAT_BATTLE && battle.slain > 0 {
        let (men, slain) = (roughly(men), roughly(battle.slain));
        let ways = [
            format!("it is said that {men} men fought there, and that {slain} were buried"),
            format!("of {men} who came to that field, {slain} never left it"),
        ];
        pen.write_one_of("count", ways);
    }
}

fn capture(pen: &mut Pen<'_>, taking: &Taking) -> String {
    let (who, place) = (pen.force(taking.force), pen.place(taking.fortress));
    let loser = taking.from.map(|house| pen.house(house));
    let from = loser.as_ref().map_or(String::new(), |loser| format!(" from {loser}"));
    let holders = loser.unwrap_or("the garrison".into());
    let back = if taking.is_regained && taking.sack.is_none() { " back" } else { "" };
    let ways = match taking.means {
        Means::Siege { months: 0 | 1 } => [
            format!("{who} came before {place}, and had it{back}{from} within the month"),
            format!("{who} won {place}{back}{from} after a short siege"),
        ],
        Means::Siege { months } => {
            let months = so_many(months.into(), "month");
            let ways = [
                format!("{who} took {place}{back}{from}, having lain {months} before it"),
                format!("hunger opened the gates of {place} after {months}, and {who} had it{back}{from}"),
                format!("{who} won {place}{back}{from} by a siege of {months}"),
                format!("{holders} could hold {place} no longer, and after {months} gave it{back} to {who}"),
            ];
            return pen.one_of("siege", ways);
        }
        Means::Storm => [
            format!("{who} took {place}{back}{from} by storm"),
            format!("{who} went over the walls of {place}, and wrested it{back}{from}"),
        ],
        Means::Surrender(Surrender::Terms) => [
            format!("no help having come, {holders} gave {place}{back} to {who}, as they had sworn"),
            format!("{who} had {place}{back}{from} on terms"),
        ],
        Means::Surrender(Surrender::FailedSally) => [
            format!("the garrison of {place} sallied out and was cut down, and {who} took the place{back}{from}"),
            format!("{who} beat a sally from {place}, followed it in at the gate, and took the place{back}{from}"),
        ],
        Means::Surrender(Surrender::BeatenRelief) => [
            format!("{who} beat those who came to save {place}, and took it{back}{from}"),
            format!("{who} had {place}{back}{from}, when its relief had failed"),
        ],
        Means::Surrender(Surrender::Treachery) => [
            format!("a traitor opened {place} by night, and {who} had it{back}{from}"),
            format!("{who} got {place}{back}{from} by treachery"),
        ],
        Means::Surrender(Surrender::Captive) => [
            format!("{holders} gave {place}{back} to {who}, as the price of a captive"),
            format!("{who} had {place}{back}{from} in exchange for a prisoner"),
        ],
    };
    pen.one_of("taking", ways)
}

fn submitted(pen: &Pen<'_>, taking: &Taking) -> String {
    if taking.submitted.is_empty() {
        String::new()
    } else {
        format!("; and {} followed", pen.places(&taking.submitted))
    }
}

fn spoils(pen: &mut Pen<'_>, taking: &Taking) {
    if let Some((marks, loser)) = taking.sack.zip(taking.from) {
        let loser = pen.house(loser);
        let loot = if marks.0 > 0 { format!("{marks} marks") } else { "empty chests".into() };
        let ways = [
            format!("it was the very seat of {loser}, and {loot} were carted out of it"),
            format!("so {loser} lost their own seat, and {loot} with it"),
            format!("the victors feasted in the hall of {loser}, and shared out {loot}"),
        ];
        pen.write_one_of("sack", ways);
    }
    if !taking.captured.is_empty() {
        let captured = pen.people(&taking.captured);
        pen.write(format!("{captured}, who had sheltered there, went into captivity"));
    }
}

/// A clause for each house that took fiefs from others, and for a battle or two if there is little else.
fn lesser_deeds(pen: &mut Pen<'_>, deeds: &[&Deed], has_story: bool) -> Vec<String> {
    let takings = deeds.iter().filter_map(|deed| match deed {
        Deed::Taking(taking) => Some((taking.force.house, (taking.from?, taking.fortress))),
        _ => None,
    });
    let mut told = Vec::new();
    for (house, fiefs) in grouped(takings) {
        let each = grouped(fiefs).into_iter().map(|(from, it)| format!("{} from {}", pen.places(&it), pen.house(from)));
        let fiefs = listed(each);
        told.push((house, format!("{} {fiefs}", pen.one_of("took", ["took", "won", "seized"]))));
    }
    let lesser = deeds.iter().filter_map(|deed| match **deed {
        Deed::Battle(ref battle) => {
            let [winner, loser] = [battle.winner?, 1 - battle.winner?].map(|side| battle.forces[side].house);
            Some(((winner, "beat"), format!("{} {}", pen.house(loser), pen.near(battle.area))))
        }
        Deed::Plunder { force, victim, .. } if !has_story => Some(((force.house, "harried"), pen.house(victim?))),
        _ => None,
    });
    let room = LESSER_BATTLES.saturating_sub(told.len());
    let distinct = grouped(lesser.map(|clause| (clause, ()))).into_iter().map(|(clause, _)| clause);
    let by_house = grouped(distinct.take(room)).into_iter();
    told.extend(by_house.map(|((house, verb), whom)| (house, format!("{verb} {}", listed(whom)))));
    grouped(told).into_iter().map(|(house, did)| format!("{} {}", pen.house(house), listed(did))).collect()
}
