//! What the houses won and lost without fighting each other: free places, feuds, weddings, the Church, and their dead.

use std::cmp::Reverse;

use michaelmas_game::wording::listed;

use super::pen::{Pen, clauses, grouped, so_many, spelt};
use super::war;
use crate::show::chronicle::Annal;
use crate::show::chronicle::deeds::{Dated, Deed};
use crate::show::chronicle::wars::weightiest;
use crate::{CardKind, Marks, PostRank, Sex};

const MOST_PLACES: usize = 3;
const MOST_FEUDS: usize = 2;
const MOST_WEDDINGS: usize = 2;
const MOST_POSTS: usize = 2;

/// A year of war leaves less room for small things.
pub(super) fn tell(pen: &mut Pen<'_>, annal: &Annal<'_>, has_war: bool) {
    if !has_war {
        let ways = [
            "in this year no house drew the sword against another",
            "this year the great houses kept the peace among themselves",
            "in this year the houses watched each other, and none struck",
        ];
        pen.write_one_of("peace", ways.map(String::from));
    }
    free_places(pen, annal, if has_war { 0 } else { 2 });
    let wars = annal.wars.iter().filter(|war| !war.told.is_empty()).count();
    feuds(pen, annal, MOST_FEUDS.saturating_sub(wars));
    weddings(pen, annal);
    posts(pen, annal);
    if !has_war {
        service(pen, annal);
    }
    deaths(pen, annal);
}

fn deeds<'a>(annal: &Annal<'a>) -> impl Iterator<Item = &'a Deed> + use<'a> {
    annal.deeds.iter().map(|dated| &dated.deed)
}

/// The greatest are told in full, as far as there is `room`, and the rest house by house.
fn free_places(pen: &mut Pen<'_>, annal: &Annal<'_>, room: usize) {
    let is_free = |dated: &&Dated| matches!(&dated.deed, Deed::Taking(taking) if taking.from.is_none());
    let (told, mut rest) = weightiest(pen.board, annal.deeds.iter().filter(is_free).collect(), room);
    // Where nothing fell, a place that held out is news.
    let held_out = annal.deeds.iter().rfind(|dated| matches!(dated.deed, Deed::Repulse { holder: None, .. }));
    for dated in told.iter().copied().chain(held_out.filter(|_| room > 0 && told.is_empty())) {
        war::deed(pen, dated, None);
    }
    rest.sort_by_key(|dated| Reverse(dated.deed.weight(pen.board)));
    let places = rest.iter().filter_map(|dated| match &dated.deed {
        Deed::Taking(taking) => Some((taking.force.house, taking.fortress)),
        _ => None,
    });
    let clause = |(place, (house, taken)): (usize, (_, Vec<_>))| {
        let names = match taken.len() {
            ..=MOST_PLACES => pen.places(&taken),
            count => format!("{} and {} more", pen.place(taken[0]), spelt(count - 1)),
        };
        format!("{}{} {names}", pen.house(house), if place == 0 { " took" } else { "" })
    };
    let each: Vec<_> = grouped(places).into_iter().enumerate().map(clause).collect();
    if let ([only], true) = (&each[..], told.is_empty()) {
        let ways = [format!("{only}, where no house had ruled"), format!("of what lay free, {only}")];
        pen.write_one_of("free place", ways);
    } else if !each.is_empty() {
        let leads = match told.is_empty() {
            true => ["of the places that no house held,", "among the free towns and castles,"],
            false => ["of other free places,", "besides these,"],
        };
        let lead = pen.one_of("free places", leads);
        pen.write(format!("{lead} {}", clauses(&each)));
    }
}

fn feuds(pen: &mut Pen<'_>, annal: &Annal<'_>, room: usize) {
    let setup = &pen.board.setup;
    let mut feuds: Vec<_> = deeds(annal)
        .filter_map(|deed| match *deed {
            Deed::Feud { force, won, card } => Some((force, won, &setup[card])),
            _ => None,
        })
        .collect();
    let size = |kind: &CardKind| if let CardKind::Feud { enemy, .. } = *kind { enemy } else { 0 };
    feuds.sort_by_key(|(_, won, card)| Reverse((*won, size(&card.kind))));
    let mut each = Vec::new();
    for (force, won, card) in feuds.into_iter().take(room) {
        let (who, ally) = (pen.force(force), &card.ally);
        let ways = match won {
            true => [
                format!("{who} took up the quarrel of {ally} and won it"),
                format!("{who} earned the thanks of {ally} with the sword"),
                format!("{who} put down the enemies of {ally}"),
            ],
            false => [
                format!("{who} meddled in the quarrel of {ally} and got only blows"),
                format!("{who} fought for {ally} to no purpose"),
                format!("{who} came off badly in the feud of {ally}"),
            ],
        };
        each.push(pen.one_of("feud", ways));
    }
    if !each.is_empty() {
        pen.write(clauses(&each));
    }
}

/// Nobody falls unrecorded: here are all who are not in a battle that has been told.
fn deaths(pen: &mut Pen<'_>, annal: &Annal<'_>) {
    let untold = annal.wars.iter().flat_map(|war| &war.passed_over).filter_map(|dated| match &dated.deed {
        Deed::Battle(battle) => Some(battle.dead.iter().map(|&person| (pen.near(battle.area), person))),
        _ => None,
    });
    let others = deeds(annal).filter_map(|deed| match *deed {
        Deed::Death { person, at } => Some((format!("at {}", pen.place(at)), person)),
        _ => None,
    });
    let fields = grouped(untold.flatten().chain(others));
    if let [(field, dead)] = &fields[..] {
        let dead = pen.people(dead);
        let ways = [format!("{dead} fell {field}, and many masses were sung"), format!("death took {dead} {field}")];
        pen.write_one_of("death", ways);
    } else if !fields.is_empty() {
        let each: Vec<_> = fields.iter().map(|(field, dead)| format!("{} {field}", pen.people(dead))).collect();
        let dead = clauses(&each);
        let ways = [format!("masses were sung for those who fell: {dead}"), format!("death took {dead}")];
        pen.write_one_of("deaths", ways);
    }
}

fn weddings(pen: &mut Pen<'_>, annal: &Annal<'_>) {
    let board = pen.board;
    for deed in deeds(annal) {
        if let Deed::Match { couple } = *deed {
            let (houses, couple) = (pen.houses(&couple.map(|it| board[it].house)), couple.map(|it| pen.person(it)));
            let [one, other] = couple;
            let ways = [
                format!("{houses} became kin by the marriage of {one} and {other}"),
                format!("{one} married {other}, and {houses} swore peace at the feast"),
            ];
            pen.write_one_of("match", ways);
        }
    }
    let wedding = |deed: &Deed| match *deed {
        Deed::Wedding { person, card } => match &board.setup[card].kind {
            CardKind::Marriage { spouse, dowry, .. } => Some((person, &spouse.name, *dowry)),
            _ => None,
        },
        _ => None,
    };
    let mut weddings: Vec<_> = deeds(annal).filter_map(wedding).collect();
    weddings.sort_by_key(|(_, _, dowry)| Reverse(*dowry));
    let mut each = Vec::new();
    let greatest =
        weddings.iter().take(MOST_WEDDINGS).map(|&(person, spouse, _)| (board[person].house, (person, spouse)));
    for (house, couples) in grouped(greatest) {
        let is_bride = couples.iter().all(|(person, _)| board[*person].sex == Sex::Princess);
        let verb = pen.one_of("wed", if is_bride { ["gave", "married"] } else { ["married", "wedded"] });
        let couples = listed(couples.into_iter().map(|(person, spouse)| format!("{} to {spouse}", pen.person(person))));
        each.push(format!("{} {verb} {couples}", pen.house(house)));
    }
    match weddings[..] {
        [] => {}
        [(_, _, dowry)] if dowry > Marks::ZERO => pen.write(format!("{}, at a cost of {dowry} marks", clauses(&each))),
        _ if weddings.len() <= MOST_WEDDINGS => pen.write(clauses(&each)),
        _ => {
            let (count, greatest) = (so_many(weddings.len(), "wedding"), clauses(&each));
            let ways = [
                format!("there were {count}, and these were the greatest: {greatest}"),
                format!("the bells rang for {count}, and loudest when {greatest}"),
            ];
            pen.write_one_of("weddings", ways);
        }
    }
}

fn posts(pen: &mut Pen<'_>, annal: &Annal<'_>) {
    let board = pen.board;
    let post = |deed: &Deed| match *deed {
        Deed::Post { person, card } => match board.setup[card].kind {
            CardKind::Post { rank } => Some((rank, person, card)),
            _ => None,
        },
        _ => None,
    };
    let mut posts: Vec<_> = deeds(annal).filter_map(post).collect();
    posts.sort_by_key(|(rank, ..)| Reverse(*rank));
    let mut each = Vec::new();
    for (rank, person, card) in posts.into_iter().take(MOST_POSTS) {
        let rank = match rank {
            PostRank::Archbishopric => "archbishop",
            PostRank::Bishopric => "bishop",
            PostRank::Abbacy => "abbot",
        };
        let verb = if each.is_empty() { pen.one_of("post", [" was made", " became", " was chosen"]) } else { "" };
        each.push(format!("{}{verb} {rank} of {}", pen.person(person), pen.place(board.setup[card].place)));
    }
    if !each.is_empty() {
        pen.write(clauses(&each));
    }
}

/// The best paid of those who went abroad.
fn service(pen: &mut Pen<'_>, annal: &Annal<'_>) {
    let served = deeds(annal).filter_map(|deed| match *deed {
        Deed::Service { force, hire } => Some((force, hire)),
        _ => None,
    });
    if let Some((force, hire)) = served.max_by_key(|(_, hire)| *hire) {
        let pay = if hire > Marks::ZERO { format!("{hire} marks") } else { "nothing but wounds".into() };
        let who = pen.force(force);
        pen.write(format!("{who} served a foreign lord for hire, and brought home {pay}"));
    }
}
