//! What fortresses, allies and the crown are worth to a house, in marks.

use std::cell::OnceCell;

use michaelmas_campaign::rules::{conquest, election, victory};
use michaelmas_campaign::{AreaId, Board, CardId, CardKind, FortressId, Marks, Month, Revenue, Task, TaskKind};
use michaelmas_campaign::{ElectorId, Pledge};
use michaelmas_game::{Audience, MOST_SIDES, Side};

use super::rivals::Threat;
use super::{Temper, Trick, Weight};

/// What winning by the task is worth.
pub(super) const VICTORY: f64 = 500_000.0;
/// A house that only just keeps pace with its task is beaten to it by one of the other four.
const EAGERNESS: f64 = 1.5;
/// The allies that a house can hope to have from feuds at one time.
const FEUDS_AT_ONCE: i64 = 4;
/// The share of a task that lies in keeping its number, once it is had.
const KEEPING: f64 = 0.08;
/// Of one more knight in the levy and one more mercenary for hire, for a year.
const KNIGHT: f64 = 15.0;
const MERCENARY: f64 = 2.0;

pub(super) fn marks(sum: Marks) -> f64 {
    sum.0 as f64
}

/// One house's view of one board.
pub(super) struct Appraisal<'a> {
    pub board: &'a Board,
    pub house: Side,
    pub task: Option<Task>,
    pub temper: &'a Temper,
    pub trick: Option<Trick>,
    /// What a point of prestige is worth.
    pub point: f64,
    /// The incomes still to be drawn.
    pub januaries: f64,
    /// What one more of whatever its task counts is worth: an ally, a fortress, a man, a vote.
    stride: f64,
    /// The men that it will be able to raise next year.
    manpower: f64,
    pub threats: [Threat; MOST_SIDES],
    /// For each area, the houses that have a fief in it.
    lands: OnceCell<Vec<Audience>>,
    /// Of each fortress, once they have been worked out.
    fortresses: Vec<OnceCell<f64>>,
    conquests: Vec<OnceCell<f64>>,
}

impl<'a> Appraisal<'a> {
    /// `task_of` gives the tasks that the house knows.
    pub(super) fn new(
        board: &'a Board,
        house: Side,
        task_of: impl Fn(Side) -> Option<Task>,
        temper: &'a Temper,
        trick: Option<Trick>,
    ) -> Appraisal<'a> {
        let (task, Revenue { levy, hire, .. }) = (task_of(house), board.revenue(house));
        let manpower = f64::from(levy) + f64::from(hire);
        let januaries = januaries(board);
        let stride = EAGERNESS
            * temper[Weight::Task]
            * temper.times(Weight::Urgency, i32::from(board.date.year) - 3)
            * task.map_or(0.0, |task| {
                let (needs, has) = (f64::from(task.needs), victory::progress(board, house, task.kind) as f64);
                match task.kind {
                    TaskKind::Crown if votes(board, house) + bought_votes(board) >= election::majority(board) => {
                        temper[Weight::Surety] * VICTORY / 12.0
                    }
                    TaskKind::Crown => VICTORY / 4.0,
                    TaskKind::Wealth => 0.0,
                    // Men who come after the last muster are of no use.
                    TaskKind::Army if januaries <= 1.0 => 0.0,
                    TaskKind::Army => VICTORY / (needs - manpower / 2.0).max(needs / 2.0),
                    TaskKind::Allies | TaskKind::Fortresses => VICTORY / (needs - has / 2.0).max(1.0),
                }
            });
        Appraisal {
            board,
            house,
            task,
            temper,
            trick,
            point: point(board, task, temper),
            januaries,
            stride,
            manpower,
            threats: Threat::of_all(board, house, task_of, temper),
            lands: OnceCell::new(),
            fortresses: vec![OnceCell::new(); board.holders.len()],
            conquests: vec![OnceCell::new(); board.holders.len()],
        }
    }

    pub(super) fn seeks(&self, kind: TaskKind) -> bool {
        self.task.is_some_and(|task| task.kind == kind)
    }

    fn stride_for(&self, kind: TaskKind) -> f64 {
        if self.seeks(kind) { self.stride } else { 0.0 }
    }

    /// C40: whether it has the number of such a task, and has only to keep it.
    pub(super) fn is_keeping(&self, kind: TaskKind) -> bool {
        let is_kept = |task| victory::has_number(self.board, self.house, task);
        self.board.rules().tasks.is_some() && self.seeks(kind) && self.task.is_some_and(is_kept)
    }

    /// What it is free to spend.
    pub(super) fn cash(&self) -> Marks {
        let kept = self.task.filter(|_| self.is_keeping(TaskKind::Wealth));
        let kept = kept.map_or(0, |task| victory::this_year(self.board, task).needs.into());
        self.board[self.house].treasury - Marks(kept)
    }

    pub(super) fn points(&self, points: u16) -> f64 {
        f64::from(points) * self.point
    }

    /// Of a revenue for as long as the game lasts.
    fn lasting(&self, revenue: Revenue) -> f64 {
        let men = f64::from(revenue.levy) + f64::from(revenue.hire);
        yearly(revenue, self.januaries, self.temper) + men * self.stride_for(TaskKind::Army)
    }

    /// Of being the patron of a fortress: one more toward that task, and perhaps a vote.
    fn patronage(&self, fortress: FortressId) -> f64 {
        let patron = self.board.patron(fortress);
        let is_seat = self.board.setup.electors.iter().any(|elector| elector.seat == fortress);
        let is_vote = is_seat && election::next(self.board).is_some();
        let vote = self.stride_for(TaskKind::Crown) + self.points(self.board.rules().prestige.crown) / 6.0;
        let mut denied = patron.map_or(0.0, |rival| self.threats[rival.index()].of_losing_place(is_vote));
        // C40: an ally does not count while a rival holds his seat.
        if let Some(patron) =
            patron.filter(|_| self.board.rules().tasks.is_some() && self.board.holder(fortress).is_none())
        {
            denied += 2.0 * self.threats[patron.index()].of_losing_ally();
            denied += if patron == self.house { self.stride_for(TaskKind::Allies) } else { 0.0 };
        }
        self.stride_for(TaskKind::Fortresses) + if is_vote { vote } else { 0.0 } + denied
    }

    /// Of taking a fortress, or of keeping one of its own, with all that goes with it.
    pub(super) fn fortress(&self, fortress: FortressId) -> f64 {
        if self.board.rules().conquest.is_none() {
            return self.place(fortress);
        }
        *self.fortresses[fortress.index()].get_or_init(|| {
            let lesser: f64 = conquest::dependents(self.board, fortress).map(|place| self.place(place)).sum();
            self.place(fortress) + lesser + self.seat(fortress)
        })
    }

    /// C38, C40: of a fortress as the seat of this house, or of a rival who holds it.
    fn seat(&self, fortress: FortressId) -> f64 {
        let own = if conquest::seat(self.board, self.house) == Some(fortress) {
            self.temper[Weight::Seat] * VICTORY / 4.0
        } else {
            0.0
        };
        let rival = conquest::seated_at(self.board, fortress).map_or(0.0, |house| self.threats[house.index()].worst());
        own + rival * VICTORY / 6.0 + conquest::sack(self.board, fortress).map_or(0.0, marks)
    }

    pub(super) fn place(&self, fortress: FortressId) -> f64 {
        let (board, revenue) = (self.board, self.board.map()[fortress].revenue);
        let walls = self.points(board.rules().prestige.wall)
            * f64::from(board.defences(fortress).walls - board.works_at(fortress));
        let harm = board.holder(fortress).map_or(0.0, |holder| {
            let threat = &self.threats[holder.index()];
            threat.spite * (walls + yearly(revenue, self.januaries, self.temper)) + threat.of_losing_revenue(revenue)
        });
        walls + self.lasting(revenue) + self.patronage(fortress) + harm + self.foothold(fortress)
    }

    /// C31: of the one fief from which the king-elect could be crowned in May.
    fn foothold(&self, fortress: FortressId) -> f64 {
        let (map, worth) = (self.board.map(), self.temper.foreseen(Weight::Foothold) * VICTORY / 10.0);
        let Some(throne) = self.board.setup.coronation.filter(|_| worth > 0.0 && self.seeks(TaskKind::Crown)) else {
            return 0.0;
        };
        let marches = |fief: FortressId| f64::from(map.distance(map[fief].area, map[throne].area).max(1));
        let others = self.board.fiefs(self.house).filter(|&fief| fief != fortress);
        let nearest = others.map(marches).fold(4.0, f64::min);
        worth * (1.0 / marches(fortress) - 1.0 / nearest).max(0.0)
    }

    /// Of taking a fortress, allowing for the chance that a neighbour takes it in turn.
    pub(super) fn conquest(&self, fortress: FortressId) -> f64 {
        *self.conquests[fortress.index()].get_or_init(|| {
            let (board, area) = (self.board, self.board.map()[fortress].area);
            let lands = self.lands.get_or_init(|| {
                let mut lands = vec![Audience::NOBODY; board.map().areas.len()];
                for (fortress, holder) in board.map().fortresses.iter().zip(board.holders.iter()) {
                    let land = &mut lands[fortress.area.index()];
                    *land = holder.map_or(*land, |holder| land.and(holder));
                }
                lands
            });
            let is_foreign =
                |area: &AreaId| ![Audience::NOBODY, Audience::only(self.house)].contains(&lands[area.index()]);
            let around = board.map().roads(area).iter().map(|road| road.to).chain([area]);
            let exposure = around.filter(is_foreign).count().min(3) as f64 / 3.0;
            // High walls keep a place, and in the last year there is no time to lose it.
            let walls = board.defences(fortress).walls;
            let openness = (7.0 - f64::from(walls)).max(1.0) / 4.0;
            let lost = self.temper[Weight::Exposure] * 0.35 * exposure * openness * (self.januaries / 3.0).min(1.0);
            let taste = self.temper[Weight::Conquests] * self.temper.times(Weight::Walls, i32::from(walls) - 2);
            taste * self.fortress(fortress) * (1.0 - lost)
        })
    }

    /// Of an ally for good who brings this revenue.
    pub(super) fn permanent_ally(&self, brings: Revenue) -> f64 {
        self.points(self.board.rules().prestige.permanent_ally)
            + self.lasting(brings)
            + self.stride_for(TaskKind::Allies)
    }

    /// The same by a marriage or a match, of which only so many count toward the task (C40).
    pub(super) fn wedded_ally(&self, brings: Revenue) -> f64 {
        let weddings = || victory::counted_allies(self.board, self.house).1;
        match self.board.rules().tasks.filter(|rules| weddings() >= rules.weddings.into()) {
            Some(_) => self.permanent_ally(brings) - self.stride_for(TaskKind::Allies),
            None => self.permanent_ally(brings),
        }
    }

    /// Of the ally that an opportunity gives, before its price.
    pub(super) fn card(&self, card: CardId) -> f64 {
        let (board, card) = (self.board, &self.board.setup[card]);
        let seat = if board.patron(card.place).is_none() { self.patronage(card.place) } else { 0.0 };
        let denied = self.threats.iter().map(|threat| threat.of_losing_ally()).fold(0.0, f64::max);
        match card.kind {
            CardKind::Marriage { .. } => {
                self.temper[Weight::Marriages] * (self.wedded_ally(card.brings) + seat + denied)
            }
            CardKind::Post { .. } => {
                self.temper[Weight::Posts]
                    * (self.permanent_ally(card.brings) + self.points(board.rules().prestige.post) + seat + denied)
            }
            CardKind::Feud { .. } => {
                let men = f64::from(card.brings.levy) + f64::from(card.brings.hire);
                // Men who serve for one year help the task only if it can be done in that year.
                let is_in_reach = self.task.is_some_and(|task| {
                    self.manpower + self.temper[Weight::Reach] * 3.0 * men >= f64::from(task.needs)
                });
                let toward_task = if is_in_reach { men * self.stride_for(TaskKind::Army) } else { 0.0 };
                // C40: so does an ally who serves for one.
                let allies = || victory::progress(board, self.house, TaskKind::Allies);
                let is_near =
                    |task: Task| board.rules().tasks.is_some() && allies() + FEUDS_AT_ONCE >= task.needs.into();
                let as_ally = if self.task.is_some_and(is_near) { self.stride_for(TaskKind::Allies) } else { 0.0 };
                let toward_task = toward_task + as_ally;
                let stays_to_the_end = if self.januaries <= 2.0 { 1.0 } else { 0.4 };
                let standing = self.points(board.rules().prestige.temporary_ally) + seat;
                let brings =
                    yearly(card.brings, self.januaries.min(2.0), &Temper { has_foresight: false, ..*self.temper });
                self.temper[Weight::Feuds] * (brings + toward_task + standing * stays_to_the_end)
            }
        }
    }

    pub(super) fn crown(&self) -> f64 {
        self.points(self.board.rules().prestige.crown) + if self.seeks(TaskKind::Crown) { 2.0 * VICTORY } else { 0.0 }
    }
}

fn januaries(board: &Board) -> f64 {
    f64::from(board.setup.years.saturating_sub(board.date.year) + u8::from(board.date.month < Month::January))
}

/// Prestige and money are exchanged at the rules' own rate, except by a house whose task is money.
fn point(board: &Board, task: Option<Task>, temper: &Temper) -> f64 {
    let share = if task.is_some_and(|task| task.kind == TaskKind::Wealth) { 0.15 } else { 1.0 };
    temper[Weight::Prestige] * (share * marks(board.rules().prestige.marks_a_point))
}

/// Of a revenue drawn so many times. The last January's men are never mustered, and far years are in doubt.
fn yearly(revenue: Revenue, januaries: f64, temper: &Temper) -> f64 {
    let men = f64::from(revenue.levy) * KNIGHT + f64::from(revenue.hire) * MERCENARY;
    let (two, others) = (januaries.min(2.0), (januaries - 2.0).max(0.0));
    let years = if temper.has_foresight { others + two * temper[Weight::LateYears] * 0.3 } else { two + others * 0.75 };
    temper[Weight::Income] * marks(revenue.income) * years + temper[Weight::Men] * men * (years - 1.0).max(0.0)
}

/// The votes that a house has without a gift.
pub(super) fn votes(board: &Board, house: Side) -> usize {
    let vote = |elector: ElectorId| {
        let patron = board.patron(board.setup[elector].seat)?;
        Some(board.promise_of(patron, Pledge::Vote(elector)).map_or(patron, |promise| promise.to))
    };
    board.electors().filter(|&elector| vote(elector) == Some(house)).count()
}

/// The votes that one house could buy.
pub(super) fn bought_votes(board: &Board) -> usize {
    let for_sale = board.electors().filter(|&elector| board.patron(board.setup[elector].seat).is_none());
    for_sale.count().min(board.rules().election.bought_votes.into())
}

/// How far a house has come toward a task, from 0 to 1, counting what next January will bring.
pub fn advance(board: &Board, house: Side, task: Task) -> f64 {
    let has = victory::progress(board, house, task.kind) as f64;
    let coming = |part: fn(Revenue) -> f64| if januaries(board) > 0.0 { part(board.revenue(house)) } else { 0.0 };
    let reached = match task.kind {
        TaskKind::Crown if has > 0.0 => 1.0,
        TaskKind::Crown if board.throne.claimant().is_some_and(|elect| board[elect].house == house) => 0.97,
        TaskKind::Crown if election::next(board).is_none() => 0.0,
        TaskKind::Crown => {
            0.88 * ((votes(board, house) + bought_votes(board)) as f64 / election::majority(board) as f64).min(1.0)
        }
        TaskKind::Wealth => has + coming(|revenue| marks(revenue.income)),
        TaskKind::Army => coming(|revenue| f64::from(revenue.levy) + f64::from(revenue.hire)).max(has),
        TaskKind::Allies | TaskKind::Fortresses => has,
    };
    let share = (reached / f64::from(task.needs)).clamp(0.0, 1.0);
    // C40: the last of the way is to keep the number.
    victory::months_needed(board, task.kind).map_or(share, |months| {
        let is_had = victory::has_number(board, house, task);
        let kept = f64::from(board[house].held[task.kind as usize] + u8::from(is_had)) / f64::from(months + 1);
        (1.0 - KEEPING) * share + KEEPING * kept.min(1.0)
    })
}
