//! What armies do, in words.

use michaelmas_game::wording::{counted, listed};
use michaelmas_game::{Side, Told};

use super::{say, sentence};
use crate::CampaignEvent as Event;
use crate::{BattleMethod, BattleToll, Board, TabletopResult, Troops};

fn losing(lost: Troops) -> String {
    if lost == Troops::NONE { String::new() } else { format!(" It loses {lost}.") }
}

fn judged(success: bool) -> &'static str {
    if success { " That is a military success." } else { " The enemy was too small for that to be a military success." }
}

impl Board {
    pub(super) fn tell_war(&self, event: &Event) -> Told {
        let (the, army_of, map) = (|it| self.house_name(it), |it| self.army_name(it), self.map());
        match *event {
            Event::ArmyMarched { army, from, to, crossing } => {
                let by = crossing.map_or(String::new(), |fortress| format!(", crossing at {}", map[fortress].name));
                say!("C17", "{} marches from {} to {}{by}.", army_of(army), map[from].name, map[to].name)
            }
            Event::ArmySailed { army, from, to } => {
                say!("C17", "{} sails from {} to {}.", army_of(army), map[from].name, map[to].name)
            }
            Event::TollPaid { army, fortress, toll } => {
                say!("C17", "{} pays {toll} marks at {}.", army_of(army), map[fortress].name)
            }
            Event::CrossingRolled { army, fortress, ref throw } => {
                let verb = if throw.won { "lets over" } else { "turns back" };
                say!("C17", "{} {verb} {} ({}).", map[fortress].name, army_of(army), throw.told("for the toll"))
            }
            Event::MenExchanged { army, other, gives, takes, ref people } => {
                let people = if people.is_empty() {
                    String::new()
                } else {
                    format!(" Changing armies: {}.", self.names(people))
                };
                say!("C15", "{} gives {gives} to {}, and takes {takes}.{people}", army_of(army), army_of(other))
            }
            Event::SiegePressed { army, fortress, score, gained, steps, lost } => {
                let gain = if gained == 0 {
                    "is struck by sickness".into()
                } else {
                    format!("gains {}", counted(gained, "step"))
                };
                let (place, walls) = (&map[fortress].name, self.defences(fortress).walls);
                let steps = steps.min(walls);
                say!(
                    "C21",
                    "{} besieges {place} and {gain} (D6 {score}): {steps} of {walls}.{}",
                    army_of(army),
                    losing(lost)
                )
            }
            Event::SiegeLifted { army, fortress } => {
                say!("C21", "{} breaks off the siege of {}.", army_of(army), map[fortress].name)
            }
            Event::FortressStormed { army, fortress, steps, ref throw, lost } => {
                let numbers = i16::from(throw.trial.modifier) - i16::from(steps);
                let modifier_for = match (steps, numbers) {
                    (0, _) => "for strength".into(),
                    (_, 0) => "for the siege".into(),
                    _ => format!("of which {steps} for the siege and {numbers} for strength"),
                };
                let result = if throw.won { "carries the walls" } else { "is thrown back" };
                let (place, dice) = (&map[fortress].name, throw.told(&modifier_for));
                say!("C22", "{} storms {place} and {result} ({dice}).{}", army_of(army), losing(lost))
            }
            Event::FortressTaken { army, fortress, success } => {
                let from = self.holder(fortress).map_or(String::new(), |holder| format!(" from {}", the(holder)));
                say!("C13", "{} take {}{from}.{}", the(army.house), map[fortress].name, judged(success))
            }
            Event::FeudFought { army, card, ref throw, lost, success } => {
                let (verb, judged) = if throw.won { ("wins", judged(success)) } else { ("is beaten in", "") };
                let (ally, dice) = (&self.setup[card].ally, throw.told("for strength"));
                say!("C27", "{} {verb} the feud of {ally} ({dice}).{}{judged}", army_of(army), losing(lost))
            }
            Event::AreaPlundered { army, area, score, loot } => {
                let (army, area) = (army_of(army), &map[area].name);
                say!(
                    "C29",
                    "{army} plunders {area} of {loot} marks (D6 {score}). Its fortresses' next income is halved."
                )
            }
            Event::WentAbroad { army, exit } => {
                say!("C28", "{} leaves for foreign service until November: {}.", army_of(army), map[exit].name)
            }
            Event::ServiceEnded { army, score, hire, lost } => {
                say!("C28", "{} earns {hire} marks abroad (D6 {score}).{}", army_of(army), losing(lost))
            }
            Event::ArmyAttacked { attacker, defender, area, counts } => {
                let counts = match counts {
                    [true, true] => "either".into(),
                    [false, false] => "neither".into(),
                    [attacker_counts, _] => {
                        the(if attacker_counts { attacker.house } else { defender.house }) + " alone"
                    }
                };
                let (attacker, defender, area) = (army_of(attacker), army_of(defender), &map[area].name);
                say!("C19", "{attacker} attacks {defender} in {area}. A win would be a military success for {counts}.")
            }
            Event::WithdrawalRolled { army, ref throw } => {
                let result = if throw.won { "withdraws" } else { "tries to withdraw, and is brought to battle" };
                say!("C19", "{} {result} ({}).", army_of(army), throw.told(""))
            }
            Event::FellBack { army, to, .. } => say!("C19", "{} falls back to {}.", army_of(army), map[to].name),
            Event::FieldLaidOut { ref setup, .. } => {
                let force = |side| format!("{} of the {}", counted(setup.bases(side), "base"), setup.side(side).name);
                say!("C19", "{}: {} face {}.", setup.name, force(Side(0)), force(Side(1)))
            }
            Event::MethodChosen { house, method } => match method {
                BattleMethod::Fight => say!("C19", "{} will fight move by move.", the(house)),
                BattleMethod::Captain => say!("C19", "{} leave the battle to their captain.", the(house)),
                BattleMethod::Tabletop => say!("C19", "{} will fight on the tabletop.", the(house)),
            },
            Event::BattleJoined => say!("C19", "The battle begins."),
            Event::ResultEntered { house, ref result } => {
                say!("C19", "{} report from the tabletop {}.", the(house), self.result_text(result))
            }
            Event::ResultRejected { house } => say!("C19", "{} dispute that result.", the(house)),
            Event::TabletopLeft { house } => {
                say!("C19", "{} give up the tabletop; the battle is fought here.", the(house))
            }
            Event::BattleDecided { winner, ref armies } => {
                let verdict = match armies.iter().find(|toll| Some(toll.army.house) == winner) {
                    Some(toll) => format!("{} win the battle.{}", the(toll.army.house), judged(toll.success)),
                    None => "Nobody wins the battle.".into(),
                };
                say!("C19", "{verdict} {} {}", self.toll_text(&armies[0]), self.toll_text(&armies[1]))
            }
            Event::HouseDemoralised { house } => {
                let (house, price) = (the(house), self.rules().war.heartening);
                say!("C20", "{house} are demoralised: worse morale dice and no storming, until they pay {price} marks.")
            }
            Event::HouseHeartened { house, marks } => {
                say!("C20", "{} pay {marks} marks, and are demoralised no longer.", the(house))
            }
            Event::CommanderTested { person, scores: [one, other], dies_on, died } => {
                let fate = if died { "is killed" } else { "survives" };
                say!("C23", "{} {fate} (2D6 {one} + {other}; {dies_on} or less kills).", self.person_name(person))
            }
            _ => Told::plain(""),
        }
    }

    /// "a win for the Staufers (the Wettin Knights lose 2 bases; Albert is killed)"
    pub(crate) fn result_text(&self, result: &TabletopResult) -> String {
        let verdict = result.winner.map_or("a draw".into(), |winner| format!("a win for {}", self.house_name(winner)));
        let Some(field) = self.engagement.as_ref().and_then(|it| it.field.as_ref()) else { return verdict };
        let losses = result.losses.iter().filter(|loss| loss.bases > 0);
        let mut facts: Vec<_> =
            losses.map(|it| format!("the {} lose {}", field.unit(it.unit).name, counted(it.bases, "base"))).collect();
        facts.extend(result.fled.iter().map(|&unit| format!("the {} flee", field.unit(unit).name)));
        facts.extend(result.dead.iter().map(|&leader| format!("{} is killed", field.leader(leader).name)));
        facts.extend(result.captured.iter().map(|&leader| format!("{} is captured", field.leader(leader).name)));
        if facts.is_empty() { verdict + " with no losses" } else { format!("{verdict} ({})", facts.join("; ")) }
    }

    pub(crate) fn toll_text(&self, toll: &BattleToll) -> String {
        let (wounds, bases) = (counted(toll.wounds, "wound"), counted(toll.bases, "base"));
        let (army, broke) = (sentence(self.army_name(toll.army)), if toll.broke { " broke," } else { "" });
        let dead = toll.dead.iter().map(|&person| format!("{} is killed", self.person_name(person)));
        let captured = toll.captured.iter().map(|&person| format!("{} is captured", self.person_name(person)));
        let fates = listed(dead.chain(captured));
        let gap = if fates.is_empty() { "" } else { "; " };
        format!("{army}{broke} took {wounds} on {bases} and loses {}{gap}{fates}.", toll.lost)
    }
}
