//! The rolls of the campaign, from plain inputs and with their exact chances. The game, the planner and the odds all use
//! these.

pub use crate::state::attempt::Attempt;
use crate::{Fraction, Marks, PostRank, Rules, Troops};

fn modifier(value: impl Into<i64>) -> i8 {
    value.into().clamp(i8::MIN.into(), i8::MAX.into()) as i8
}

/// So many hundredths of `men`, rounded up.
pub fn percent_of(men: u32, percent: u32) -> u32 {
    (u64::from(men) * u64::from(percent)).div_ceil(100).min(u32::MAX.into()) as u32
}

/// C13: whether a win by `men` over an `enemy` of that number is a military success.
pub fn counts_as_success(rules: &Rules, men: u32, enemy: u32) -> bool {
    enemy >= percent_of(men, rules.war.success_percent)
}

/// C17: the toll that makes a neutral crossing sure. More buys nothing.
pub fn sure_toll(rules: &Rules) -> Marks {
    rules.crossing.toll * u32::from(rules.crossing.needs.saturating_sub(1))
}

/// C17: getting over at a neutral crossing.
pub fn crossing(rules: &Rules, toll: Marks) -> Attempt {
    let bonus = toll.steps_of(rules.crossing.toll, rules.crossing.needs.saturating_sub(1));
    Attempt { dice: 1, modifier: modifier(bonus), needs: rules.crossing.needs, always_fails: 0 }
}

/// C19: slipping away before a battle.
pub fn withdrawal(rules: &Rules, troops: Troops) -> Attempt {
    let needs = if troops.is_escort() { rules.war.escort_withdraws_on } else { rules.war.withdraws_on };
    Attempt { dice: 1, modifier: 0, needs, always_fails: 0 }
}

/// C21
pub fn siege_strength(rules: &Rules, troops: Troops) -> u32 {
    troops.weighed(rules.siege.strength)
}

/// C21, C38: the siege strength that a siege needs.
pub fn besieging_strength(rules: &Rules, garrison: u32) -> u32 {
    garrison.saturating_add(rules.conquest.map_or(0, |conquest| conquest.ring))
}

/// C35: a sally against these besiegers, where the rules have one.
pub fn sally(rules: &Rules, besiegers: Troops, garrison: u32) -> Option<Attempt> {
    let rules = rules.defence?;
    let is_guarded = besiegers.pikemen >= percent_of(garrison, rules.guard_percent);
    Some(Attempt { dice: 1, modifier: -i8::from(is_guarded), needs: rules.sally_needs, always_fails: 0 })
}

/// C21: the steps gained and the men lost in a month of siege, for the score of its D6.
pub fn siege_month(rules: &Rules, troops: Troops, score: u8) -> (u8, Troops) {
    match score {
        1 => (0, troops.share(percent_of(troops.men(), rules.siege.sickness_percent))),
        6 => (2, Troops::NONE),
        5 if troops.specialists >= rules.siege.specialists => (2, Troops::NONE),
        _ => (1, Troops::NONE),
    }
}

/// The longest siege that [`siege_chances`] reckons.
pub const MOST_SIEGE_MONTHS: usize = 12;

/// C21: the chance that a fortress has fallen after 1, 2 ... `months` more of siege. It allows for sickness, which may
/// leave the besiegers too weak to go on.
pub fn siege_chances(rules: &Rules, troops: Troops, garrison: u32, steps_needed: u8, months: usize) -> Vec<Fraction> {
    let mut going_on = vec![(troops, 0, 1)];
    let (mut fallen, mut all, needed) = (0, 1, besieging_strength(rules, garrison));
    let month = |_| {
        let mut next: Vec<(Troops, u8, u64)> = Vec::new();
        (fallen, all) = (fallen * 6, all * 6);
        for &(troops, steps, ways) in going_on.iter().filter(|siege| siege_strength(rules, siege.0) >= needed) {
            for (gained, lost) in (1..=6).map(|score| siege_month(rules, troops, score)) {
                let after = (troops - lost, steps + gained);
                match next.iter_mut().find(|siege| (siege.0, siege.1) == after) {
                    _ if after.1 >= steps_needed => fallen += ways,
                    Some(siege) => siege.2 += ways,
                    None => next.push((after.0, after.1, ways)),
                }
            }
        }
        going_on = next;
        Fraction::new(fallen, all)
    };
    (0..months.min(MOST_SIEGE_MONTHS)).map(month).collect()
}

/// C22: the siege strength that a storm needs.
pub fn storm_strength(rules: &Rules, garrison: u32) -> u32 {
    besieging_strength(rules, garrison.saturating_mul(rules.storm.garrisons.into()))
}

/// C22: a storm after `steps` of siege, or `None` if the troops are too few.
pub fn storm(rules: &Rules, troops: Troops, garrison: u32, walls: u8, steps: u8) -> Option<Attempt> {
    let spare = siege_strength(rules, troops).checked_sub(storm_strength(rules, garrison))?;
    let bonus = (spare / garrison.max(1)).min(rules.storm.most_bonus.into()) + u32::from(steps);
    let needs = rules.storm.needs.saturating_add(walls);
    Some(Attempt { dice: 2, modifier: modifier(bonus), needs, always_fails: rules.storm.always_fails })
}

/// C22
pub fn storm_losses(rules: &Rules, troops: Troops, garrison: u32, won: bool) -> Troops {
    let percent = if won { rules.storm.loss_percent_won } else { rules.storm.loss_percent_failed };
    troops.share(percent_of(garrison, percent))
}

/// C23: the highest 2D6 on which a commander dies after a storm or feud.
pub fn dies_on(rules: &Rules, won: bool) -> u8 {
    if won { rules.family.dies_on } else { rules.family.dies_on_after_failure }
}

/// C26: standing for a post with a gift.
pub fn post(rules: &Rules, rank: PostRank, gift: Marks) -> Attempt {
    let church = &rules.church;
    let needs = match rank {
        PostRank::Abbacy => church.abbacy,
        PostRank::Bishopric => church.bishopric,
        PostRank::Archbishopric => church.archbishopric,
    };
    Attempt { dice: 2, modifier: modifier(gift.steps_of(church.gift, church.most_bonus)), needs, always_fails: 0 }
}

/// C27
pub fn feud_strength(rules: &Rules, troops: Troops) -> u32 {
    troops.weighed(rules.feud.strength)
}

/// C27: a feud against `enemy` men, or `None` if the troops have not half that strength. Equal strength gives no
/// modifier, and each further half gives +1.
pub fn feud(rules: &Rules, troops: Troops, enemy: u32) -> Option<Attempt> {
    let halves = 2 * i64::from(feud_strength(rules, troops)) / i64::from(enemy.max(1));
    let modifier = modifier((halves - 2).min(rules.feud.most_bonus.into()));
    (halves > 0).then_some(Attempt {
        dice: 2,
        modifier,
        needs: rules.feud.needs,
        always_fails: rules.storm.always_fails,
    })
}

/// C27
pub fn feud_losses(rules: &Rules, troops: Troops, enemy: u32, won: bool) -> Troops {
    let percent = if won { rules.feud.loss_percent_won } else { rules.feud.loss_percent_failed };
    troops.share(percent_of(enemy, percent))
}

/// C28: the hire earned and the men lost abroad, for the score of a D6.
pub fn service(rules: &Rules, troops: Troops, score: u8) -> (Marks, Troops) {
    let face = usize::from(score.clamp(1, 6) - 1);
    let lost = troops.share(percent_of(troops.men(), rules.service.loss_percent[face]));
    (troops.rate().percent(rules.service.hire_percent[face]), lost)
}
