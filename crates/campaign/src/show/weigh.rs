//! What an order costs and what it may bring, told before it is given.

use michaelmas_game::wording::{counted, listed};
use michaelmas_game::{Game, Side, View};

use crate::rolls::{self, Attempt};
use crate::rules::{attack, field, march, money, muster, plunder, settlement, siege};
use crate::words::phrases;
use crate::words::sentence;
use crate::{Army, BattleMethod, Board, CampaignChoice, CampaignView, CardKind, FortressId, Fraction, Marks, Month};
use crate::{Order, Passage, Question, TRAINING_MONTHS};

impl CampaignView<'_> {
    pub(crate) fn weigh(&self, house: Side, order: &Order) -> CampaignChoice {
        let (board, line) = (self.board(), self.game.write(order));
        let verb = line.split(' ').next().unwrap_or_default().to_owned();
        let mut choice = CampaignChoice {
            label: sentence(&verb),
            verb,
            order: line,
            refusal: self.check(order).err(),
            ..Default::default()
        };
        match order.army().and_then(|army| board.army(army)) {
            Some(army) => board.weigh_for_army(army, order, &mut choice),
            None => board.weigh_for_house(house, self.question(), order, &mut choice),
        }
        choice
    }
}

impl CampaignChoice {
    fn say(&mut self, label: impl Into<String>, detail: impl Into<String>) {
        (self.label, self.detail) = (label.into(), detail.into());
    }

    /// Takes an attempt's chance, and gives its words.
    fn tries(&mut self, attempt: Attempt) -> String {
        self.chance = Some(attempt.chance());
        let modifier = if attempt.modifier == 0 { String::new() } else { format!(" {:+}", attempt.modifier) };
        format!("{}D6{modifier}, needing {}.", if attempt.dice == 1 { "A " } else { "2" }, attempt.needs)
    }

    fn aim(&mut self, board: &Board, fortress: FortressId) {
        let map = board.map();
        (self.fortress, self.area) = (Some(map[fortress].id.clone()), Some(map[map[fortress].area].id.clone()));
    }
}

impl Board {
    fn weigh_for_army(&self, army: &Army, order: &Order, choice: &mut CampaignChoice) {
        let (map, rules, month) = (self.map(), self.rules(), self.date.month);
        match *order {
            Order::Reinforce { troops, ref people, .. } => {
                choice.cost = muster::pay(army.troops, troops);
                let men = (troops.men() > 0).then(|| troops.to_string());
                choice.label =
                    format!("Add {}", listed(men.into_iter().chain(people.iter().map(|&it| self.person_name(it)))));
            }
            Order::March { to, toll, .. } => {
                let road = self.road(army.area, to);
                let paying = if toll > Marks::ZERO { format!(", paying {toll}") } else { String::new() };
                (choice.label, choice.cost) = (format!("March to {}{paying}", map[to].name), toll);
                choice.area = Some(map[to].id.clone());
                choice.fortress = road.and_then(|road| road.crossing).map(|crossing| map[crossing].id.clone());
                if let Some(Passage::Neutral(fortress)) = road.map(|road| march::passage(self, army.house(), road)) {
                    let dice = choice.tries(rolls::crossing(rules, toll));
                    choice.detail = format!(
                        "The crossing at {} is neutral. {dice} If turned back, it may still act.",
                        map[fortress].name
                    );
                }
            }
            Order::Sail { port, .. } => {
                choice.aim(self, port);
                choice.label = format!("Sail to {}", map[port].name);
            }
            Order::Attack { enemy, .. } => {
                let theirs = self.army(enemy).map(|enemy| enemy.troops).unwrap_or_default();
                let [own, other] = field::bases(self, [army.troops, theirs]).map(|bases| bases.iter().sum::<u8>());
                let detail = format!("It has {theirs}: {} against your {own}.", counted(other, "base"));
                choice.say(format!("Attack {}", self.army_name(enemy)), detail);
                (choice.target, choice.counts) =
                    (Some(self.army_id(enemy)), Some(attack::beating_counts(self, army.id, enemy)));
            }
            Order::Besiege { fortress, .. } => self.weigh_siege(army, fortress, choice),
            Order::Abandon { .. } => choice.say("Break off the siege", "The steps gained are lost."),
            Order::Storm { fortress, .. } => {
                choice.aim(self, fortress);
                choice.counts = Some(siege::taking_counts(self, army, fortress));
                let lost = |won| rolls::storm_losses(rules, army.troops, self.defences(fortress).garrison, won).men();
                let dice =
                    siege::storm_attempt(self, army, fortress).map(|attempt| choice.tries(attempt)).unwrap_or_default();
                choice.say(format!("Storm {}", map[fortress].name), risking(&dice, lost));
            }
            Order::Marry { card, person, .. } => {
                choice.aim(self, self.setup[card].place);
                (choice.target, choice.person) = (Some(self.setup[card].id.clone()), Some(self.person_id(person)));
                if let CardKind::Marriage { ref spouse, dowry, .. } = self.setup[card].kind {
                    let detail = phrases::terms(self, card) + " A wedding is no military success.";
                    choice.say(format!("Marry {} to {}", self.person_name(person), spouse.name), detail);
                    choice.cost = dowry;
                }
            }
            Order::Propose { person, spouse, .. } => {
                let (other, knights) = (self[spouse].house, rules.family.match_knights);
                let detail = format!(
                    "If {} agree, each house gains an ally with {knights} knights, and neither may attack the other before the end of next year.",
                    self.house_name(other)
                );
                choice.say(format!("Propose a match between {}", phrases::names(self, &[person, spouse])), detail);
                (choice.target, choice.person) = (Some(self.house_id(other)), Some(self.person_id(person)));
                choice.cost = rules.family.match_dowry;
            }
            Order::Feud { card, .. } => {
                choice.aim(self, self.setup[card].place);
                choice.target = Some(self.setup[card].id.clone());
                if let CardKind::Feud { enemy, .. } = self.setup[card].kind {
                    choice.counts = Some(rolls::counts_as_success(rules, army.troops.men(), enemy));
                    let dice =
                        rolls::feud(rules, army.troops, enemy).map(|attempt| choice.tries(attempt)).unwrap_or_default();
                    let detail = risking(&dice, |won| rolls::feud_losses(rules, army.troops, enemy, won).men());
                    choice.say(
                        format!("Join the feud of {}", self.setup[card].ally),
                        format!("{} {detail}", phrases::terms(self, card)),
                    );
                }
            }
            Order::Plunder { .. } => {
                let (least, most) = (plunder::loot(rules, 1), plunder::loot(rules, 6));
                choice.say(
                    format!("Plunder {}", map[army.area].name),
                    format!("It yields {least} to {most} marks, and is no military success."),
                );
            }
            Order::Serve { exit, .. } => {
                let hires = (1..=6).map(|score| rolls::service(rules, army.troops, score).0);
                let (least, most, mean) = (hires.clone().min(), hires.clone().max(), Marks(hires.sum::<Marks>().0 / 6));
                let (least, most) = (least.unwrap_or_default(), most.unwrap_or_default());
                let detail = format!(
                    "It is away for the year, and its dues go on. In November it earns {least} to {most} marks, {mean} on average."
                );
                choice.say(format!("Serve abroad: {}", map[exit].name), detail);
                choice.target = Some(map[exit].id.clone());
            }
            Order::Crown { .. } => choice.label = "Crown the king".into(),
            Order::Exchange { other, gives, takes, .. } => {
                let detail =
                    format!("This army would have {}. It takes the whole month for both.", army.troops + takes - gives);
                choice.say(format!("Exchange with {}", self.army_name(other)), detail);
                choice.target = Some(self.army_id(other));
            }
            Order::Disband { .. } => {
                let dues = army.dues(month, true);
                choice.detail = format!("It owes {} in pay and {} as its fee.", dues.pay, dues.fee);
                choice.cost = dues.total();
            }
            Order::Winter { .. } => {
                let detail =
                    format!("It owes no fee, but is paid {} marks in December and again in April.", army.troops.rate());
                choice.say("Go into winter quarters", detail);
                choice.cost = army.dues(month, false).total();
            }
            _ => {}
        }
    }

    fn weigh_siege(&self, army: &Army, fortress: FortressId, choice: &mut CampaignChoice) {
        let (defences, steps) = (self.defences(fortress), self.steps(army.house(), fortress));
        let months = self.date.month.through(Month::November);
        let needed = defences.walls.saturating_sub(steps);
        let chances =
            rolls::siege_chances(self.rules(), army.troops, defences.garrison, needed, months.clone().count());
        let mut hopes: Vec<_> = months.zip(&chances).filter(|(_, chance)| **chance != Fraction::NEVER).collect();
        hopes.dedup_by_key(|(_, chance)| chance.percent());
        let hopes = listed(hopes.iter().map(|(month, chance)| format!("{}% by {month}", chance.percent())));
        let hopes = if hopes.is_empty() { "It cannot fall this year".into() } else { format!("It falls {hopes}") };
        choice.say(
            format!("Besiege {}", self.map()[fortress].name),
            format!("{steps} of {}. {hopes}.", counted(defences.walls, "step")),
        );
        choice.aim(self, fortress);
        (choice.chance, choice.counts) = (chances.first().copied(), Some(siege::taking_counts(self, army, fortress)));
    }

    fn weigh_for_house(&self, house: Side, question: Option<Question>, order: &Order, choice: &mut CampaignChoice) {
        let (map, rules) = (self.map(), self.rules());
        if let Order::Study { person }
        | Order::Stand { person, .. }
        | Order::Elect { person }
        | Order::Ransom { person } = *order
        {
            choice.person = Some(self.person_id(person));
            choice.label = format!("{} {}", choice.label, self.person_name(person));
        }
        match (order, question) {
            (&Order::Raise { at, troops, .. }, _) => {
                choice.aim(self, at);
                choice
                    .say(format!("Raise {troops} at {}", map[at].name), "April's pay covers it to the end of August.");
                choice.cost = troops.rate();
            }
            (&Order::Study { person }, _) => {
                let detail = format!(
                    "He is trained in {}, and can never marry.",
                    self.date_name(self.date.after(TRAINING_MONTHS))
                );
                choice.say(format!("Send {} to the Church", self.person_name(person)), detail);
                choice.cost = rules.church.entry;
            }
            (&Order::Stand { person, card, gift }, _) => {
                choice.aim(self, self.setup[card].place);
                (choice.target, choice.cost) = (Some(self.setup[card].id.clone()), gift);
                if let CardKind::Post { rank } = self.setup[card].kind {
                    let dice = choice.tries(rolls::post(rules, rank, gift));
                    choice.say(format!("{}: {} stands", self.setup[card].name, self.person_name(person)), dice);
                }
            }
            (Order::Hearten, _) => (choice.label, choice.cost) = ("Lift demoralisation".into(), rules.war.heartening),
            (Order::Forfeit, _) => {
                let name = money::check_forfeit(self, house).map_or("a fortress", |fortress| &map[fortress].name);
                choice.say(
                    format!("Give up {name}"),
                    format!("It clears a debt of {} marks, once in a game.", self[house].debt),
                );
            }
            (&Order::Give { to, marks }, _) => {
                (choice.label, choice.cost) = (format!("Pay {} {marks} marks", self.house_name(to)), marks);
                choice.target = Some(self.house_id(to));
            }
            (&Order::Truce { with }, _) => {
                choice.say(format!("Offer {} a truce", self.house_name(with)), "It lasts to the end of the year.");
                choice.target = Some(self.house_id(with));
            }
            (Order::End, Some(Question::MonthEnd)) => {
                (choice.label, choice.cost) = ("End the month".into(), settlement::dues(self, house));
            }
            (Order::End, Some(Question::Muster)) => choice.label = "End the muster".into(),
            (Order::End, _) => {
                let is_pressing = self.armies_of(house).any(|army| army.siege.is_some() && !army.acted);
                choice.say("End the turn", if is_pressing { "Sieges that have had no order are pressed." } else { "" });
                choice.cost = settlement::dues(self, house);
            }
            (Order::Rest, _) => choice.say(
                "Rest until April",
                "You are still asked if you have an army afield, a post to stand for or a vote to buy.",
            ),
            (Order::Withdraw, Some(Question::Withdraw { defender, .. })) => {
                let dice = choice
                    .tries(rolls::withdrawal(rules, self.army(defender).map(|army| army.troops).unwrap_or_default()));
                let to = attack::retreat(self, defender).map(|area| &map[area]);
                choice.say(format!("Withdraw to {}", to.map_or("safety", |area| &area.name)), dice);
                choice.area = to.map(|area| area.id.clone());
            }
            (Order::Pass, Some(Question::Withdraw { attacker, defender })) => {
                (choice.label, choice.counts) =
                    ("Stand and fight".into(), Some(attack::beating_counts(self, defender, attacker)));
            }
            (Order::Pass, Some(Question::Offer(_))) => choice.label = "Decline".into(),
            (Order::Pass, Some(Question::Result)) => choice.label = "Fight here instead".into(),
            (Order::Pass, Some(Question::Confirm)) => choice.label = "Dispute it".into(),
            (Order::Pass, Some(Question::Gifts)) => choice.label = "Send no gifts".into(),
            (Order::Method(BattleMethod::Fight), _) => {
                choice.say("Fight move by move", "You command on the battle table.");
            }
            (Order::Method(BattleMethod::Captain), _) => {
                choice.say("Leave it to the captain", "He fights the very same battle at once.");
            }
            (Order::Method(BattleMethod::Tabletop), _) => {
                choice.say(
                    "Fight on the tabletop",
                    "If the other house agrees, you fight with miniatures and enter the result.",
                );
            }
            (Order::Gifts(gifts), _) => {
                choice.say(
                    format!("Seal {}", phrases::gifts_text(self, gifts)),
                    "A gift is spent whether or not it wins the vote.",
                );
                choice.cost = gifts.iter().map(|gift| gift.marks).sum();
            }
            (Order::Ransom { .. }, _) => choice.cost = rules.family.ransom,
            _ => {}
        }
    }
}

/// C22, C23, C27
fn risking(dice: &str, lost: impl Fn(bool) -> u32) -> String {
    let risks = format!(
        "It loses {} men if it wins and {} if it fails, and each commander rolls for his life.",
        lost(true),
        lost(false)
    );
    format!("{dice} {risks}").trim_start().to_owned()
}
