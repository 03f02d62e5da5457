//! What passed between the houses without a battle: bargains, broken faith and plots.

use michaelmas_game::Side;
use michaelmas_game::wording::listed;

use super::pen::{Pen, clauses, grouped};
use super::war;
use crate::show::chronicle::Annal;
use crate::show::chronicle::deeds::{Dated, Deed, Scheme};
use crate::show::chronicle::wars::weightiest;
use crate::{Bargain, Marks, Pledge, Plot, Share, Target};

/// Besides those that moved a fief or cost a life, which are all told.
const MOST_BARGAINS: usize = 2;
const MOST_PLOTS: usize = 1;
const MOST_TRUCES: usize = 2;

pub(super) fn tell(pen: &mut Pen<'_>, annal: &Annal<'_>) {
    let chosen = |is_of_kind: fn(&Deed) -> bool, most: usize| {
        let all: Vec<_> = annal.deeds.iter().filter(|dated| is_of_kind(&dated.deed)).collect();
        let lasting = all.iter().filter(|dated| dated.deed.is_lasting()).count();
        weightiest(annal.board, all, most.max(lasting)).0
    };
    let is_busy = annal.wars.iter().filter(|war| !war.told.is_empty()).count() > 1;
    let bargains = chosen(|deed| matches!(deed, Deed::Bargain(_)), MOST_BARGAINS - usize::from(is_busy));
    let is_in_a_war = |dated: &Dated| annal.wars.iter().flat_map(|war| &war.told).any(|it| std::ptr::eq(*it, dated));
    let is_told = |dated: &&Dated| match dated.deed {
        Deed::Perfidy { .. } => !is_in_a_war(dated),
        _ => bargains.iter().any(|it| std::ptr::eq(*it, *dated)),
    };
    for dated in annal.deeds.iter().filter(is_told) {
        if let Deed::Bargain(struck) = &dated.deed {
            let (when, words) = (pen.when(dated.date.month), bargain(pen, struck));
            pen.write(format!("{when} {words}"));
        } else {
            war::deed(pen, dated, None);
        }
    }
    truces(pen, annal);
    let schemes = chosen(|deed| matches!(deed, Deed::Plot(_)), MOST_PLOTS).into_iter().filter_map(|dated| {
        let Deed::Plot(scheme) = &dated.deed else { return None };
        Some(((scheme.effect, scheme.has_killed, scheme.house, scheme.victim), scheme))
    });
    for (_, alike) in grouped(schemes) {
        let words = plot(pen, &alike);
        pen.write(words);
    }
    estrangements(pen, annal);
    pen.forget_month();
}

fn goods(pen: &mut Pen<'_>, share: Share) -> Vec<String> {
    let promise = |pledge| match pledge {
        Pledge::Leave => "the use of their bridges".to_owned(),
        Pledge::Vote(elector) => format!("the vote of {}", pen.board.setup[elector].name),
        Pledge::Help(enemy) => format!("help against {}", pen.house(enemy)),
    };
    let promises: Vec<_> = share.pledges().map(promise).collect();
    let fief = share.fief.map(|fief| pen.place(fief));
    let captive = share.captive.map(|person| format!("the freedom of {}", pen.person(person)));
    let marks = (share.marks > Marks::ZERO).then(|| format!("{} marks", share.marks));
    [fief, captive, marks].into_iter().flatten().chain(promises).collect()
}

fn bargain(pen: &mut Pen<'_>, bargain: &Bargain) -> String {
    let mut shares = bargain.shares();
    // It is told from the side that paid in coin, or else gave anything at all.
    shares.sort_by_key(|(_, _, share)| (*share == Share::default(), share.marks == Marks::ZERO));
    let [(giver, taker, given), (_, _, asked)] = shares;
    let (one, other) = (pen.house(giver), pen.house(taker));
    if let Some(enemy) = given.help.filter(|_| given.help == asked.help) {
        let league = format!("{one} and {other} leagued together against {}", pen.house(enemy));
        let mut pledge = |(house, _, share): (Side, Side, Share)| {
            let goods = goods(pen, Share { help: None, ..share });
            (!goods.is_empty()).then(|| format!("{} throwing in {}", pen.house(house), listed(goods)))
        };
        let extras: Vec<_> = shares.into_iter().filter_map(&mut pledge).collect();
        return if extras.is_empty() { league } else { format!("{league}, {}", clauses(&extras)) };
    }
    let (price, mut had) = (listed(goods(pen, given)), goods(pen, asked));
    match (bargain.deal.wedding, bargain.deal.truce) {
        (Some(_), _) => had.push("a marriage".into()),
        (None, true) => had.push("a truce".into()),
        (None, false) => {}
    }
    if had.is_empty() {
        return format!("{one} gave {other} {price}, and asked nothing for it");
    }
    let bought = listed(had);
    let ways = [
        format!("{one} gave {other} {price} in return for {bought}"),
        format!("{one} had {bought} from {other}, at the price of {price}"),
    ];
    pen.one_of("bargain", ways)
}

/// Of plots that differ in nothing but their targets.
fn plot(pen: &mut Pen<'_>, alike: &[&Scheme]) -> String {
    let Scheme { house, effect, victim, has_killed, .. } = *alike[0];
    let (house, victim) = (pen.house(house), victim.map_or("its lord".into(), |victim| pen.house(victim)));
    let whom = listed(alike.iter().filter_map(|scheme| match scheme.target? {
        Target::Fortress(fortress) => Some(pen.place(fortress)),
        Target::Person(person) => Some(pen.person(person)),
        Target::House(_) | Target::Army(_) => None,
    }));
    match effect {
        Plot::Poison if has_killed => {
            format!("{whom} died suddenly at home, and all knew that {house} had paid for it")
        }
        Plot::Poison => format!("{house} sought the life of {whom} by stealth, but he was spared"),
        Plot::Revolt => {
            let ways = [
                format!("{house} stirred up {whom} to throw off the rule of {victim}"),
                format!("{whom} shut the gates on {victim}, and {house} were thought to be behind it"),
            ];
            pen.one_of("revolt", ways)
        }
        Plot::Homage => pen.one_of(
            "homage",
            [
                format!("{whom} did homage to {house} without a blow struck"),
                format!("{house} came by {whom} peaceably"),
            ],
        ),
        Plot::Ban => format!("the Church laid its ban on {victim}, as {house} had urged"),
        Plot::Escape => format!("{whom} slipped out of prison, and came home to {house}"),
        Plot::Sickness => format!("sickness thinned the camp of {victim}, to the joy of {house}"),
        Plot::Desertion => format!("many hired men ran from {victim}, and {house} knew why"),
        Plot::Robbers => format!("robbers in the pay of {house} wasted the country round {whom}"),
        Plot::Spy => format!("{house} learnt what {victim} most wished to hide"),
        Plot::Silver => format!("silver came to {house} that no land of theirs had yielded"),
        Plot::Knights | Plot::Mercenaries => format!("strangers flocked to the banner of {house}"),
        Plot::Masons => format!("{house} raised new walls at {whom}, at no cost to themselves"),
        Plot::Gate | Plot::Mine => format!("{house} tried cunning against the walls of {whom}"),
    }
}

fn estrangements(pen: &mut Pen<'_>, annal: &Annal<'_>) {
    for deed in annal.deeds.iter().map(|dated| &dated.deed) {
        if let Deed::Estrangement { person, ref alliance } = *deed {
            let (dead, ally, house) = (pen.person(person), pen.board.ally_name(alliance), pen.house(alliance.house));
            let ways = [
                format!("the friendship of {ally} was buried with {dead}"),
                format!("with {dead} gone, nothing bound {ally} to {house}"),
            ];
            pen.write_one_of("estrangement", ways);
        }
    }
}

fn truces(pen: &mut Pen<'_>, annal: &Annal<'_>) {
    // Two houses that bargained for a truce this year have been heard of already.
    let has_bargained = |pair: [Side; 2]| {
        annal.deeds.iter().any(|dated| matches!(dated.deed, Deed::Bargain(it) if it.deal.truce && pair.contains(&it.from) && pair.contains(&it.to)))
    };
    let truces = annal.deeds.iter().filter_map(|dated| match dated.deed {
        Deed::Truce { between: [one, other] } if !has_bargained([one, other]) => Some((one.min(other), one.max(other))),
        _ => None,
    });
    let pairs = grouped(truces.map(|pair| (pair, ()))).into_iter().map(|(pair, _)| pair).take(MOST_TRUCES);
    let each = grouped(pairs).into_iter().enumerate().map(|(place, (house, others))| {
        let swore = if place == 0 { " swore a truce" } else { "" };
        format!("{}{swore} with {}", pen.house(house), pen.houses(&others))
    });
    let each: Vec<_> = each.collect();
    if !each.is_empty() {
        pen.write(clauses(&each));
    }
}
