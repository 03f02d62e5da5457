//! What a plan is aimed at, and what can be done there.

use michaelmas_game::{Refusal, near};

use super::{DeedKind, PlanDeed};
use crate::rules::{actions, neutrals, relief, siege};
use crate::words::refusal;
use crate::{
    AreaId, Army, Board, CardId, CardKind, Date, ExitId, FortressId, Fraction, Marks, Month, Objective, Order,
    PersonId, rolls,
};

#[derive(Clone, Copy, Debug)]
pub(super) enum Goal {
    Opportunity(CardId),
    Fortress(FortressId),
    Area(AreaId),
    Exit(ExitId),
}

impl Goal {
    /// Of goals that share a name, an open marriage or feud comes first, then a fortress, then an area.
    pub(super) fn find(board: &Board, words: &str) -> Result<Goal, Refusal> {
        let map = board.map();
        let needs_army = |card: &&CardId| !matches!(board.setup[**card].kind, CardKind::Post { .. });
        let goals = (board.open.iter().filter(needs_army).copied().map(Goal::Opportunity))
            .chain(map.fortress_ids().map(Goal::Fortress))
            .chain(map.area_ids().map(Goal::Area))
            .chain(ExitId::all(map.exits.len()).map(Goal::Exit));
        let (first, rest) = words.trim().split_once(char::is_whitespace).unwrap_or_default();
        let kind = goals.clone().map(Goal::kind).find(|kind| kind.eq_ignore_ascii_case(first));
        let goals: Vec<_> = goals.filter(|goal| kind.is_none_or(|kind| kind == goal.kind())).collect();
        let name = if kind.is_some() { rest } else { words }.trim();
        let ids = goals.iter().map(|goal| goal.named(board).0);
        near::find(kind.unwrap_or("place"), name, ids).map(|place| goals[place]).map_err(Refusal::new)
    }

    fn kind(self) -> &'static str {
        match self {
            Goal::Opportunity(_) => "opportunity",
            Goal::Fortress(_) => "fortress",
            Goal::Area(_) => "area",
            Goal::Exit(_) => "exit",
        }
    }

    /// Its id, and the name of its place.
    pub(super) fn named(self, board: &Board) -> (&str, &str) {
        let map = board.map();
        match self {
            Goal::Opportunity(card) => (&board.setup[card].id, &map[board.setup[card].place].name),
            Goal::Fortress(fortress) => (&map[fortress].id, &map[fortress].name),
            Goal::Area(area) => (&map[area].id, &map[area].name),
            Goal::Exit(exit) => (&map[exit].id, &map[exit].name),
        }
    }

    pub(super) fn area(self, board: &Board) -> AreaId {
        match self {
            Goal::Opportunity(card) => board.map()[board.setup[card].place].area,
            Goal::Fortress(fortress) => board.map()[fortress].area,
            Goal::Area(area) => area,
            Goal::Exit(exit) => board.map()[exit].area,
        }
    }

    pub(super) fn price(self, board: &Board) -> Marks {
        match self {
            Goal::Opportunity(card) => match board.setup[card].kind {
                CardKind::Marriage { dowry, .. } => dowry,
                CardKind::Post { .. } | CardKind::Feud { .. } => Marks::ZERO,
            },
            Goal::Fortress(_) | Goal::Area(_) | Goal::Exit(_) => Marks::ZERO,
        }
    }

    /// C41: a fortress that the army may besiege, or else the goal's area.
    pub(super) fn objective(self, board: &Board, army: &Army) -> Option<Objective> {
        board.rules().objectives?;
        Some(match self {
            Goal::Fortress(fortress) if self.siege_chances(board, army).is_some() => Objective::Fortress(fortress),
            _ => Objective::Area(self.area(board)),
        })
    }

    /// C34: whether it is a place that a reserve could be called out to.
    pub(super) fn is_defended_by(self, board: &Board, army: &Army) -> bool {
        match self {
            Goal::Fortress(place) => board.holder(place) == Some(army.house()) || self.besieger(board, army).is_some(),
            Goal::Area(area) => board.has_fief_in(army.house(), area),
            Goal::Opportunity(_) | Goal::Exit(_) => false,
        }
    }

    /// C35: whom the army would have to beat, if the goal is a fief of its house under siege.
    pub(super) fn besieger<'a>(self, board: &'a Board, army: &Army) -> Option<&'a Army> {
        let Goal::Fortress(fortress) = self else { return None };
        relief::besieger_of(board, army.house(), fortress).ok()
    }

    /// C21: the chance that it has fallen after each month of siege, if it is a fortress that the army may besiege.
    pub(super) fn siege_chances(self, board: &Board, army: &Army) -> Option<Vec<Fraction>> {
        let Goal::Fortress(fortress) = self else { return None };
        actions::check_on_board(
            &self.on_arrival(board, army, Month::May),
            army.house(),
            &Order::Besiege { army: army.id, fortress },
        )
        .ok()?;
        let defences = board.defences(fortress);
        let needed = defences.walls.saturating_sub(steps(army, fortress));
        Some(rolls::siege_chances(board.rules(), army.troops, defences.garrison, needed, Month::November.index() + 1))
    }

    /// The board as it would be with the army at the goal and ready to act, so that the rules can judge an order there.
    fn on_arrival(self, board: &Board, army: &Army, month: Month) -> Board {
        let mut later = board.clone();
        let is_next_year = board.date.month > Month::November;
        later.date = Date { year: board.date.year.saturating_add(is_next_year.into()), month };
        for standing in later.armies.iter_mut().filter(|standing| standing.id == army.id) {
            *standing = Army {
                siege: army.siege,
                wintering: army.wintering,
                ..Army::new(army.id, self.area(board), army.troops)
            };
        }
        later
    }

    pub(super) fn deeds(self, board: &Board, army: &Army, month: Month) -> Vec<PlanDeed> {
        let (later, rules, troops, id) = (self.on_arrival(board, army, month), board.rules(), army.troops, army.id);
        let deed = |verb, order: Order, chance: Option<Fraction>, enemy: Option<u32>| {
            let refusal = actions::check_on_board(&later, army.house(), &order).err().map(|bar| refusal(&later, bar));
            let chance = chance.filter(|_| refusal.is_none()).unwrap_or(Fraction::NEVER);
            let counts = enemy.is_some_and(|enemy| rolls::counts_as_success(rules, troops.men(), enemy));
            let battle = match (verb, self) {
                (DeedKind::Relieve, _) => enemy,
                (DeedKind::Besiege, Goal::Fortress(city)) => neutrals::of_relief(board, city).map(|it| it.troops.men()),
                _ => None,
            };
            PlanDeed { verb, month, chance, counts, refusal, battle }
        };
        let sure = Some(Fraction::SURE);
        match self {
            Goal::Fortress(fortress) => {
                let is_throne = board.setup.coronation == Some(fortress);
                let is_elect = board.throne.claimant().is_some_and(|elect| board[elect].house == army.house());
                let mut deeds = Vec::from_iter(
                    (is_throne && is_elect).then(|| deed(DeedKind::Crown, Order::Crown { army: id }, sure, None)),
                );
                if let Some(besieger) = self.besieger(board, army) {
                    let (order, men) = (Order::Relieve { army: id, fortress }, besieger.troops.men());
                    deeds.push(deed(DeedKind::Relieve, order, holds(board, besieger, month), Some(men)));
                } else if board.holder(fortress) != Some(army.house()) {
                    let (defences, steps) = (board.defences(fortress), steps(army, fortress));
                    let garrison = Some(defences.garrison).filter(|_| siege::taking_counts(board, army, fortress));
                    let siege = self.siege_chances(board, army).map(|chances| chances[0]);
                    let storm = rolls::storm(rules, troops, defences.garrison, defences.walls, steps);
                    deeds.push(deed(DeedKind::Besiege, Order::Besiege { army: id, fortress }, siege, garrison));
                    deeds.push(deed(
                        DeedKind::Storm,
                        Order::Storm { army: id, fortress },
                        storm.map(|attempt| attempt.plus(board.led(id).edge()).chance()),
                        garrison,
                    ));
                }
                deeds
            }
            Goal::Opportunity(card) => match board.setup[card].kind {
                CardKind::Marriage { seeks, .. } => {
                    let fitting = |&person: &PersonId| board[person].sex == seeks && board[person].may_marry();
                    let person = board.party(id).find(fitting).or(board.party(id).next()).unwrap_or_default();
                    vec![deed(DeedKind::Marry, Order::Marry { army: id, card, person }, sure, None)]
                }
                CardKind::Feud { enemy, .. } => {
                    let chance = rolls::feud(rules, troops, enemy).map(rolls::Attempt::chance);
                    let battle = neutrals::of_feud(board, card).map(|neutrals| neutrals.troops.men());
                    let feud =
                        deed(DeedKind::Feud, Order::Feud { army: id, card }, battle.and(sure).or(chance), Some(enemy));
                    vec![PlanDeed { battle, ..feud }]
                }
                CardKind::Post { .. } => Vec::new(),
            },
            Goal::Exit(exit) => vec![deed(DeedKind::Serve, Order::Serve { army: id, exit }, sure, None)],
            Goal::Area(_) => Vec::new(),
        }
    }
}

/// The steps that the army's siege has already gained there.
fn steps(army: &Army, fortress: FortressId) -> u8 {
    army.siege.filter(|siege| siege.fortress == fortress).map_or(0, |siege| siege.steps)
}

/// C35: the chance that a besieged fortress still holds when its house plays in a month, if it is not stormed.
fn holds(board: &Board, besieger: &Army, month: Month) -> Option<Fraction> {
    let (siege, now) = (besieger.siege?, board.date.month);
    if month == now || siege.terms.is_some() {
        return Some(if siege.terms.is_none_or(|last| month <= last) { Fraction::SURE } else { Fraction::NEVER });
    }
    let (defences, before) = (board.defences(siege.fortress), month.index().checked_sub(now.index())?);
    let before = before - usize::from(besieger.acted);
    let lacking = defences.walls.saturating_sub(siege.steps);
    let fallen = rolls::siege_chances(board.rules(), besieger.troops, defences.garrison, lacking, before + 1);
    // In the month itself, the lot says which house plays first.
    let [early, late] = [before.checked_sub(1).map_or(Fraction::NEVER, |it| fallen[it]), fallen[before]];
    let all = 6u64.pow(before as u32 + 1);
    let ways = |chance: Fraction| all - chance.numerator * (all / chance.denominator);
    Some(Fraction::new(ways(early) + ways(late), 2 * all))
}
