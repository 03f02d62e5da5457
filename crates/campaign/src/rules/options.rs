//! The orders worth weighing. Not all of them are legal: the page shows the others with their reasons.

use michaelmas_game::Side;

use crate::{Army, BattleMethod, Board, CardKind, Gift, Marks, Month, Order, Passage, PersonId, Question, Sex};
use crate::{TabletopResult, Throne, Troops, Vocation, Whereabouts, rolls};

/// Each whole number of `step`s from none up to `most`.
fn sums(step: Marks, most: Marks) -> impl Iterator<Item = Marks> {
    (0..=most.steps_of(step, u8::MAX)).map(move |steps| step * steps.into())
}

impl Board {
    /// Everything that might answer a question.
    pub fn options(&self, house: Side, question: Question) -> Vec<Order> {
        let mut orders = Vec::new();
        for army in self.armies_of(house) {
            orders.extend(self.army_options(army, question));
        }
        orders.extend(self.house_options(house, question));
        orders
    }

    /// What one army might do in answer to a question.
    pub fn army_options(&self, army: &Army, question: Question) -> Vec<Order> {
        let id = army.id;
        match question {
            Question::Muster => {
                let joining = self.recruits(army.house()).map(|person| (Troops::NONE, vec![person]));
                let more = [Troops { knights: 25, ..Troops::NONE }, Troops { pikemen: 250, ..Troops::NONE }];
                let additions = more.map(|troops| (troops, Vec::new())).into_iter().chain(joining);
                additions.map(|(troops, people)| Order::Reinforce { army: id, troops, people }).collect()
            }
            Question::MonthEnd if self.date.month == Month::November => {
                vec![Order::Winter { army: id }, Order::Disband { army: id }]
            }
            Question::MonthEnd => vec![Order::Disband { army: id }],
            Question::Turn => {
                let mut orders = self.moves(army);
                self.add_actions(army, &mut orders);
                self.add_weddings(army, &mut orders);
                orders
            }
            _ => Vec::new(),
        }
    }

    fn moves(&self, army: &Army) -> Vec<Order> {
        let mut orders = Vec::new();
        for &road in self.map().roads(army.area) {
            let is_neutral = matches!(self.passage(army.house(), road), Passage::Neutral(_));
            let tolls =
                sums(self.rules().crossing.toll, if is_neutral { rolls::sure_toll(self.rules()) } else { Marks::ZERO });
            orders.extend(tolls.map(|toll| Order::March { army: army.id, to: road.to, toll }));
        }
        orders.extend(self.map().voyages(army.area).map(|[_, port]| Order::Sail { army: army.id, port }));
        orders
    }

    fn add_actions(&self, standing: &Army, orders: &mut Vec<Order>) {
        let (army, area, house, map) = (standing.id, standing.area, standing.house(), self.map());
        for other in self.armies_in(area).filter(|other| other.id != army) {
            let gives = standing.troops.share(standing.troops.men() / 2);
            let exchange = Order::Exchange { army, other: other.id, gives, takes: Troops::NONE, people: Vec::new() };
            orders.push(if other.house() == house { exchange } else { Order::Attack { army, enemy: other.id } });
        }
        for &fortress in map.fortresses_in(area).iter().filter(|&&fortress| !self.is_friendly(house, fortress)) {
            orders.extend([Order::Besiege { army, fortress }, Order::Storm { army, fortress }]);
        }
        orders.extend(standing.siege.map(|_| Order::Abandon { army }));
        let feuds = self.open.iter().filter(|&&card| matches!(self.setup[card].kind, CardKind::Feud { .. }));
        orders.extend(
            feuds.filter(|&&card| map[self.setup[card].place].area == area).map(|&card| Order::Feud { army, card }),
        );
        orders.push(Order::Plunder { army });
        let exits = crate::ExitId::all(map.exits.len()).filter(|&exit| map[exit].area == area);
        orders.extend(exits.map(|exit| Order::Serve { army, exit }));
        if matches!(self.throne, Throne::Elect(elect) if self[elect].house == house) {
            orders.push(Order::Crown { army });
        }
    }

    fn add_weddings(&self, standing: &Army, orders: &mut Vec<Order>) {
        let (army, area) = (standing.id, standing.area);
        let unmarried: Vec<_> = self.party(army).filter(|&person| self[person].may_marry()).collect();
        for &card in self.open.iter().filter(|&&card| self.map()[self.setup[card].place].area == area) {
            let CardKind::Marriage { seeks, .. } = self.setup[card].kind else { continue };
            let mut suitors: Vec<_> = unmarried.iter().copied().filter(|&person| self[person].sex == seeks).collect();
            if suitors.is_empty() {
                // Somebody is named, so that the refusal can say what is wanted.
                suitors.extend(self.party(army).next());
            }
            orders.extend(suitors.into_iter().map(|person| Order::Marry { army, card, person }));
        }
        for host in self.playing().filter(|&host| host != army.house && self.has_fief_in(host, area)) {
            for &person in &unmarried {
                let suits = |&spouse: &PersonId| self[spouse].may_marry() && self[spouse].sex != self[person].sex;
                orders.extend(self.at_home(host).find(suits).map(|spouse| Order::Propose { army, person, spouse }));
            }
        }
    }

    /// Those at home who could join an army: commanders, and unmarried princesses.
    pub fn recruits(&self, house: Side) -> impl Iterator<Item = PersonId> + Clone {
        self.at_home(house)
            .filter(|&id| self[id].may_command(self.date.year) || self[id].sex == Sex::Princess && !self[id].married)
    }

    /// What the house itself might do in answer to a question, and its ransoms.
    pub fn house_options(&self, house: Side, question: Question) -> Vec<Order> {
        let mut orders = match question {
            Question::Muster => {
                [self.musters(house), self.affairs(house), self.remedies(house), vec![Order::End]].concat()
            }
            Question::Turn => {
                let is_quiet = !self[house].resting
                    && self.date.month != Month::March
                    && !self.armies_of(house).any(|it| self.is_afield(it));
                let ends = [Order::End].into_iter().chain(is_quiet.then_some(Order::Rest)).collect();
                [self.affairs(house), self.remedies(house), ends].concat()
            }
            Question::MonthEnd => [self.remedies(house), vec![Order::End]].concat(),
            Question::Offer(_) | Question::Confirm => vec![Order::Accept, Order::Pass],
            Question::Withdraw { .. } => vec![Order::Withdraw, Order::Pass],
            Question::Method => BattleMethod::ALL.map(Order::Method).into(),
            Question::Battle => vec![Order::Method(BattleMethod::Captain)],
            Question::Result => {
                let winners =
                    self.engagement.iter().flat_map(|it| it.armies).map(|army| Some(army.house)).chain([None]);
                let results =
                    winners.map(|winner| Order::Result(TabletopResult { winner, ..TabletopResult::default() }));
                results.chain([Order::Pass]).collect()
            }
            Question::Gifts => {
                let marks = (self[house].treasury.percent(10)).max(Marks(1));
                let gifts: Vec<_> = self
                    .electors()
                    .filter(|&it| self.vote_of(it).is_none())
                    .map(|elector| Gift { elector, marks })
                    .collect();
                gifts
                    .chunks(1)
                    .chain(gifts.windows(2))
                    .map(|gifts| Order::Gifts(gifts.into()))
                    .chain([Order::Pass])
                    .collect()
            }
            Question::Elect => self.candidates(house).map(|person| Order::Elect { person }).collect(),
        };
        let captives = self.family(house).filter(|&person| matches!(self[person].whereabouts, Whereabouts::Captive(_)));
        orders.extend(captives.map(|person| Order::Ransom { person }));
        orders
    }

    /// At each fief an escort, half of all that can be raised, and all of it.
    fn musters(&self, house: Side) -> Vec<Order> {
        let left = self.can_raise(house);
        let Some(commander) = self.recruits(house).find(|&it| self[it].sex == Sex::Prince && left.armies > 0) else {
            return Vec::new();
        };
        let part = |parts: u32| {
            let (tens, specialists) = (left.mercenaries / 10 / parts, left.specialists.min(100));
            let specialists = if tens * 10 >= 5 * specialists { specialists } else { 0 };
            let missile = tens / 4 * 10;
            Troops { knights: left.knights / parts, pikemen: tens * 10 - missile - specialists, missile, specialists }
        };
        let sizes = [Troops { knights: left.knights.min(25), ..Troops::NONE }, part(2), part(1)];
        self.fiefs(house)
            .flat_map(|at| sizes.map(|troops| Order::Raise { at, troops, people: vec![commander] }))
            .collect()
    }

    /// The Church, and other houses.
    fn affairs(&self, house: Side) -> Vec<Order> {
        let (mut orders, church) = (Vec::new(), &self.rules().church);
        for person in self.at_home(house).filter(|&person| self[person].sex == Sex::Prince) {
            if self[person].may_marry() {
                orders.push(Order::Study { person });
            } else if self[person].vocation == Vocation::Trained {
                for &card in self.open.iter().filter(|&&card| matches!(self.setup[card].kind, CardKind::Post { .. })) {
                    let gifts = sums(church.gift, church.gift * church.most_bonus.into());
                    orders.extend(gifts.map(|gift| Order::Stand { person, card, gift }));
                }
            }
        }
        for other in self.playing().filter(|&other| other != house) {
            orders.extend([Order::Truce { with: other }, Order::Give { to: other, marks: Marks(1000) }]);
        }
        orders
    }

    fn remedies(&self, house: Side) -> Vec<Order> {
        let remedies = [(self[house].demoralised, Order::Hearten), (self[house].debt > Marks::ZERO, Order::Forfeit)];
        remedies.into_iter().filter_map(|(is_needed, order)| is_needed.then_some(order)).collect()
    }
}
