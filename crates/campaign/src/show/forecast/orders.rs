//! The forecast of each order.

use michaelmas_game::{Game, Side};

use super::{Aim, Due, Effect, Forecast, Warning, court, month_end, war};
use crate::CampaignEvent as Event;
use crate::rules::agenda;
use crate::rules::{attack, bargain, church, march, money, muster, neutrals, plunder, siege};
use crate::show::rehearsal::Rehearsal;
use crate::{
    AreaId, Army, ArmyId, Board, Campaign, CardId, CardKind, ExitId, FortressId, Fraction, Marks, Month, Offer,
};
use crate::{Order, Passage, Question, TRAINING_MONTHS, TabletopResult, Terms, Troops, pay, rolls};

impl Forecast {
    /// An order that would be refused still has its cost and its chance, but nothing is said to follow from it.
    pub fn of(game: &Campaign, house: Side, order: &Order) -> Forecast {
        let question = game.question_for(house);
        let mut forecast = foresee(game, house, question, order);
        let is_rehearsed = !Campaign::is_free(order) && question != Some(Question::Battle);
        if is_rehearsed && game.check(house, order).is_ok() {
            forecast.warn(game, house, order);
        }
        forecast
    }

    /// Many orders can end a siege or pass the debt limit, so the rules themselves are asked whether this one does.
    fn warn(&mut self, game: &Campaign, house: Side, order: &Order) {
        let mut after = Rehearsal::of(game).give(house, order);
        let is_meant =
            matches!(order, Order::Abandon { .. } | Order::Disband { .. } | Order::Winter { .. } | Order::Withdraw);
        for event in &after.events {
            if let Event::SiegeLifted { army, fortress } = *event
                && let steps @ 1.. = game.board.steps(house, fortress)
                && army.house == house
            {
                self.warnings.push(Warning::SiegeLost { fortress, steps });
                self.asks_first |= !is_meant;
            }
        }
        // What a siege does to regard hangs on its dice, which a rehearsal loads.
        if !matches!(
            order,
            Order::Besiege { .. } | Order::Storm { .. } | Order::Sally { .. } | Order::End | Order::Rest
        ) && (*order != Order::Pass || matches!(game.question(), Some((_, Question::Help { .. }))))
            && game.board.rules().bargains.is_some()
        {
            self.note_standing(&game.board, house, &after.events);
        }
        let bill = after.settle(house);
        if bill.is_overdrawn() && !Rehearsal::of(game).settle(house).is_overdrawn() {
            self.warnings.extend(month_end::warning(&bill));
            self.asks_first = true;
        }
    }
}

fn foresee(game: &Campaign, house: Side, question: Option<Question>, order: &Order) -> Forecast {
    let (board, rules) = (&game.board, game.board.rules());
    let plain = Forecast::default();
    let of = |army, forecast: &dyn Fn(&Army) -> Forecast| board.army(army).map(forecast).unwrap_or_default();
    if let Some(offer) = bargain::offered(board, house, order) {
        return court::bargain(house, offer, Due::IfAccepted);
    }
    match *order {
        Order::Renounce { with } => Forecast::at(Aim::House(with)),
        Order::Play { card, target } => court::card(board, house, card, target),
        Order::Offer { .. } | Order::Decline { .. } => plain,
        Order::Raise { at, troops, ref people } => Forecast::at(Aim::Fortress(at))
            .costing(troops.rate(), Due::Now)
            .with([Effect::PaidThroughAugust])
            .with(court::leader(board, people.iter().copied())),
        Order::Reserve { at, troops, ref people } => {
            war::reserve(board, house, at, troops, people).with(court::leader(board, people.iter().copied()))
        }
        Order::Fortify { fortress } => war::fortify(board, fortress),
        Order::Relieve { army, fortress } => {
            let relief = board.besieger(fortress).map(|besieger| attack(board, army, besieger.id));
            Forecast { aim: Aim::Fortress(fortress), ..relief.unwrap_or_default() }
        }
        Order::Sally { fortress } => war::sally(board, fortress),
        Order::Terms { fortress } => war::terms(board, house, fortress),
        Order::Trade { fortress, person, .. } => war::trade(board, fortress, person),
        Order::Send { army, to } => of(army, &|army| war::send(board, army, to)),
        Order::Reinforce { army, troops, ref people } => plain
            .costing(muster::pay(troops_of(board, army), troops), Due::Now)
            .with(court::leader(board, board.party(army).chain(people.iter().copied()))),
        Order::March { army, to, toll } => of(army, &|army| march(board, army, to, toll)),
        Order::Sail { army, port } => of(army, &|army| {
            Forecast::at(Aim::Fortress(port)).with_war(war::interceptors(board, army, board.map()[port].area))
        }),
        Order::Attack { army, enemy } => attack(board, army, enemy),
        Order::Besiege { army, fortress } => of(army, &|army| siege(board, army, fortress)),
        Order::Abandon { army } => {
            of(army, &|army| Forecast::at(army.siege.map_or(Aim::Nothing, |siege| Aim::Fortress(siege.fortress))))
        }
        Order::Storm { army, fortress } => of(army, &|army| storm(board, army, fortress)),
        Order::Marry { card, person, .. } => {
            match (Forecast::at(Aim::Opportunity(card)).by(person), &board.setup[card].kind) {
                (aimed, &CardKind::Marriage { dowry, .. }) => {
                    aimed.costing(dowry, Due::Now).with([Effect::Wins(card), Effect::NoSuccess])
                }
                (aimed, CardKind::Post { .. } | CardKind::Feud { .. }) => aimed,
            }
        }
        Order::Propose { army, person, spouse } => {
            let offer = Offer { from: house, to: board[spouse].house, terms: Terms::Match { army, person, spouse } };
            proposal(board, house, offer).by(person).costing(rules.family.match_dowry, Due::IfAccepted)
        }
        Order::Feud { army, card } => of(army, &|army| feud(board, army, card)),
        Order::Plunder { army } => {
            let loot = Effect::Loot { least: plunder::loot_of(board, army, 1), most: plunder::loot_of(board, army, 6) };
            of(army, &|army| Forecast::at(Aim::Area(army.area, None))).with([loot, Effect::NoSuccess])
        }
        Order::Serve { army, exit } => of(army, &|army| service(board, army, exit)),
        Order::Crown { .. } => Forecast::at(board.setup.coronation.map_or(Aim::Nothing, Aim::Fortress)),
        Order::Exchange { army, other, gives, takes, ref people } => {
            let staying = board.party(army).filter(|person| !people.contains(person));
            let party = staying.chain(board.party(other).filter(|person| people.contains(person)));
            Forecast::at(Aim::Army(other))
                .with([Effect::Becomes(troops_of(board, army) + takes - gives)])
                .with(court::leader(board, party))
        }

        Order::Study { person } => plain
            .by(person)
            .costing(rules.church.entry, Due::Now)
            .with([Effect::Trained(board.date.after(TRAINING_MONTHS))]),
        Order::Stand { person, card, gift } => {
            let roll = match board.setup[card].kind {
                CardKind::Post { rank } => Some(church::candidacy(board, person, rank, gift)),
                CardKind::Marriage { .. } | CardKind::Feud { .. } => None,
            };
            Forecast::at(Aim::Opportunity(card)).by(person).costing(gift, Due::Now).rolling(roll)
        }
        Order::Hearten => plain.costing(rules.war.heartening, Due::Now),
        Order::Forfeit => {
            let fortress = money::check_forfeit(board, house).ok();
            plain.with(fortress.map(|fortress| Effect::ClearsDebt { fortress, debt: board[house].debt }))
        }
        Order::Give { to, marks } => Forecast::at(Aim::House(to)).costing(marks, Due::Now),
        Order::Truce { with } => proposal(board, house, Offer { from: house, to: with, terms: Terms::Truce }),

        Order::Disband { army } => of(army, &|army| month_end::disbanding(board, army)),
        Order::Winter { army } => of(army, &|army| month_end::wintering(game, house, army)),
        Order::End => month_end::ending(game, house, question),
        Order::Rest => month_end::ending(game, house, question).with([Effect::Rests]),

        Order::Accept => match (question, board.engagement.as_ref().and_then(|it| it.entered.as_ref())) {
            (Some(Question::Offer(offer)), _) => proposal(board, house, offer),
            (Some(Question::Bargain { .. }), _) => {
                game.secrets.bargain.map_or(plain, |offer| court::bargain(house, offer, Due::Now))
            }
            (Some(Question::Intercept { army, enemy }), _) => attack(board, army, enemy),
            (Some(Question::Help { army }), _) => of(army, &|army| war::helping(board, army)),
            (Some(Question::Shelter { army, besieger }), _) => war::shelter(board, army, besieger, true),
            (_, Some(result)) => reported(game, result),
            _ => plain,
        },
        Order::Pass => match question {
            Some(Question::Muster | Question::Turn | Question::MonthEnd | Question::Diet) => {
                month_end::ending(game, house, question)
            }
            Some(Question::Withdraw { attacker, defender }) => battle(board, house, [attacker, defender]),
            Some(Question::Shelter { army, besieger }) => war::shelter(board, army, besieger, false),
            _ => plain,
        },
        Order::Withdraw => match question {
            Some(Question::Withdraw { defender, .. }) => {
                Forecast::at(attack::retreat(board, defender).map_or(Aim::Nothing, |area| Aim::Area(area, None)))
                    .rolling(Some(attack::withdrawal(board, defender)))
            }
            _ => plain,
        },
        Order::Method(method) => plain.with([Effect::Method(method)]),
        Order::Result(ref result) => reported(game, result),
        Order::Gifts(ref gifts) => {
            plain.costing(gifts.iter().map(|gift| gift.marks).sum(), Due::WithTheVote).with([Effect::GiftsAreSpent])
        }
        Order::Elect { person } => {
            let men = rules.election.crowning_men;
            plain.by(person).with(board.setup.coronation.map(|at| Effect::MustBeCrowned { men, at }))
        }
        Order::Ransom { person } => plain.by(person).costing(rules.family.ransom, Due::Now),
        Order::Battle(_) | Order::Standing(_) | Order::Halt { .. } | Order::Resign => plain,
    }
}

fn troops_of(board: &Board, army: ArmyId) -> Troops {
    board.army(army).map_or(Troops::NONE, |army| army.troops)
}

fn march(board: &Board, army: &Army, to: AreaId, toll: Marks) -> Forecast {
    let road = board.road(army.area, to);
    let march = Forecast::at(Aim::Area(to, road.and_then(|road| road.crossing))).costing(toll, Due::Now);
    let march = match road.map(|road| march::passage(board, army.house(), road)) {
        Some(Passage::Neutral(fortress)) => {
            march.with([Effect::NeutralCrossing(fortress)]).rolling(Some(rolls::crossing(board.rules(), toll)))
        }
        Some(Passage::Free | Passage::Barred(_)) | None => march,
    };
    march.with_war(war::interceptors(board, army, to))
}

/// As `house`, which is the attacker's or the defender's, sees it.
fn battle(board: &Board, house: Side, armies @ [attacker, defender]: [ArmyId; 2]) -> Forecast {
    let [attacking, defending, _] = war::bases(board, armies);
    let ([army, enemy], bases) = match attacker.house == house {
        true => ([attacker, defender], [attacking, defending]),
        false => ([defender, attacker], [defending, attacking]),
    };
    Forecast::default()
        .counting(attack::beating_counts(board, army, enemy))
        .with([Effect::Faces { enemy: troops_of(board, enemy), bases }])
        .with_war(war::battle(board, house, armies))
}

/// Standing orders are public, so a defender that is bound to stand is known to be.
fn attack(board: &Board, attacker: ArmyId, defender: ArmyId) -> Forecast {
    let stands =
        agenda::foregone(board, defender.house, Question::Withdraw { attacker, defender }) == Some(Order::Pass);
    let escape = (!stands).then(|| attack::withdrawal(board, defender).chance());
    Forecast { aim: Aim::Army(defender), ..battle(board, attacker.house, [attacker, defender]) }
        .with(escape.map(Effect::MayGetAway))
}

pub(super) fn siege(board: &Board, army: &Army, fortress: FortressId) -> Forecast {
    let (defences, steps) = (board.defences(fortress), board.steps(army.house(), fortress));
    let months = board.date.month.through(Month::November);
    let needed = defences.walls.saturating_sub(steps);
    let chances: Vec<Fraction> =
        rolls::siege_chances(board.rules(), army.troops, defences.garrison, needed, months.clone().count());
    // C37: the chances are then those of a battle.
    let is_relieved = neutrals::of_relief(board, fortress).is_some();
    Forecast { chance: chances.first().copied().filter(|_| !is_relieved), ..Forecast::at(Aim::Fortress(fortress)) }
        .counting(siege::taking_counts(board, army, fortress))
        .with([Effect::Siege { steps, walls: defences.walls, fallen: months.zip(chances).collect(), is_relieved }])
        .with_war(war::defenders(board, army, fortress).chain(war::prize(board, fortress)))
}

fn storm(board: &Board, army: &Army, fortress: FortressId) -> Forecast {
    let lost = |won| rolls::storm_losses(board.rules(), army.troops, board.defences(fortress).garrison, won).men();
    Forecast::at(Aim::Fortress(fortress))
        .counting(siege::taking_counts(board, army, fortress))
        .rolling(siege::storm_attempt(board, army, fortress))
        .with([Effect::Risks { won: lost(true), failed: lost(false) }])
        .with_war(war::prize(board, fortress))
}

fn feud(board: &Board, army: &Army, card: CardId) -> Forecast {
    let (aimed, rules) = (Forecast::at(Aim::Opportunity(card)), board.rules());
    let CardKind::Feud { enemy, .. } = board.setup[card].kind else { return aimed };
    let lost = |won| rolls::feud_losses(rules, army.troops, enemy, won).men();
    let aimed = aimed.counting(rolls::counts_as_success(rules, army.troops.men(), enemy)).with([Effect::Wins(card)]);
    if let Some(neutrals) = neutrals::of_feud(board, card) {
        return aimed.with_war([war::facing(board, army, neutrals)]);
    }
    aimed.rolling(rolls::feud(rules, army.troops, enemy)).with([Effect::Risks { won: lost(true), failed: lost(false) }])
}

fn service(board: &Board, army: &Army, exit: ExitId) -> Forecast {
    let mut hires = [1, 2, 3, 4, 5, 6].map(|score| rolls::service(board.rules(), army.troops, score).0);
    hires.sort();
    let now = board.date.month;
    let owed = |month| match month == Month::November {
        disbands if month == now => army.dues(month, disbands),
        disbands => pay::dues(army.troops.rate(), month, false, disbands),
    };
    Forecast::at(Aim::Exit(exit)).with([Effect::Service {
        least: hires[0],
        most: hires[5],
        mean: Marks(hires.into_iter().sum::<Marks>().0 / 6),
        owes: now.through(Month::November).map(|month| owed(month).total()).sum(),
    }])
}

/// An offer as either of its two houses sees it.
fn proposal(board: &Board, house: Side, Offer { from, to, terms }: Offer) -> Forecast {
    let (with, year) = (if house == from { to } else { from }, board.date.year);
    let (dowry, knights) = (board.rules().family.match_dowry, board.rules().family.match_knights);
    Forecast::at(Aim::House(with)).with(match terms {
        Terms::Truce => vec![Effect::Truce { with, until: year }],
        Terms::Match { .. } => {
            vec![Effect::Match { proposer: from, other: to, dowry, knights }, Effect::Truce { with, until: year + 1 }]
        }
        Terms::Tabletop => Vec::new(),
    })
}

fn reported(game: &Campaign, result: &TabletopResult) -> Forecast {
    let sides = Rehearsal::of(game).conclude(result).unwrap_or_default();
    Forecast::default().with(sides.into_iter().map(|side| Effect::Aftermath(Box::new(side))))
}
