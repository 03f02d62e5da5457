//! Answers to typed questions.

use michaelmas_game::wording::{listed, sentence, spaced, thousands};
use michaelmas_game::{Refusal, Side, View, Words, near, refuse};

use super::{bargain, character, choices, phrases, scene, tasks};
use crate::rules::term::{self, Term};
use crate::rules::{conquest, election, victory};
use crate::show::build_house::{incomes, scene_person};
use crate::show::rehearsal::Rehearsal;
use crate::show::{court, dues};
use crate::words::orders::{OWN_QUESTIONS, QUESTIONS, Reader, write_deal};
use crate::{AreaId, Army, Board, BorderKind, Campaign, CampaignView, FortressId, Marks, Order, Throne};
use crate::{SceneCard, ScenePerson, SceneRegard};

fn lines(lines: impl Iterator<Item = String>, if_none: &str) -> String {
    let text = lines.collect::<Vec<_>>().join("\n");
    if text.is_empty() { if_none.into() } else { text }
}

impl CampaignView<'_> {
    pub(crate) fn answer_words(&self, words: &mut Words<'_>) -> Result<String, Refusal> {
        let (board, mut whole) = (self.board(), words.clone());
        let question = words.verb(QUESTIONS)?;
        let is_own = OWN_QUESTIONS.iter().any(|own| own.word() == question);
        let is_battles =
            <michaelmas_battle::Battle as michaelmas_game::Game>::QUESTIONS.iter().any(|it| it.word() == question);
        if is_battles && let Some(answer) = self.with_field(|battle| battle.consult(&mut whole)) {
            *words = whole;
            return answer;
        } else if !is_own {
            refuse!("C19", "\"{question}\" asks about a field battle, and none is being fought");
        }
        let is_bare = words.is_empty();
        let mut reader = Reader { board, words };
        let answer = match question {
            "armies" => lines(board.armies.iter().map(|army| board.army_line(army)), "No army is in the field."),
            "dues" => lines(
                board.armies_of(self.house()?).map(|army| dues_lines(self.game, army)),
                "You have no army in the field.",
            ),
            "choices" => {
                let armies = board.armies_of(self.house()?).map(|army| Some(army.id)).chain([None]);
                let asked: Vec<_> = if is_bare { armies.collect() } else { vec![Some(reader.army()?)] };
                let choices = asked.into_iter().map(|army| self.choices(army)).collect::<Result<Vec<_>, _>>()?;
                lines(choices.iter().flatten().map(choices::listing), "There is nothing for it to do now.")
            }
            "preview" => match self.read_order(reader.words)? {
                Order::Result(result) => lines(self.preview_result(&result)?.into_iter().map(|side| side.text), ""),
                order => choices::listing(&self.choice(self.house()?, &order)),
            },
            "plan" => self.plan(reader.army()?, &reader.words.collect::<Vec<_>>().join(" "))?.to_string(),
            "family" => {
                let people = board
                    .family(if is_bare { self.house()? } else { reader.house()? })
                    .map(|it| scene_person(board, it));
                lines(people.map(person_lines), "")
            }
            "opportunities" => lines(board.open.iter().map(|&card| board.card_line(card)), "None lies open."),
            "houses" => lines(board.setup.sides().map(|house| board.house_lines(house)), ""),
            "regard" => board.regard_lines(),
            "bargain" => self.term_lines(reader.house()?)?,
            "cards" => {
                let card = |it: SceneCard| {
                    format!("{}: {}.\n    {}", it.id, it.name, spaced([it.does].into_iter().chain(it.waits)))
                };
                lines(self.scene_hand(self.house()?).into_iter().map(card), "You hold no card.")
            }
            "electors" => board.election_lines(),
            "task" => self.task_lines(),
            _ => board.place_lines(&reader.words.word("the place")?)?,
        };
        words.finish().map(|()| answer)
    }

    fn term_lines(&self, other: Side) -> Result<String, Refusal> {
        let (board, house) = (self.board(), self.house()?);
        let open =
            term::between(board, house, other).into_iter().filter(|term| term.check(board, house, other).is_ok());
        let line = |term: Term| format!("{}: {}", write_deal(board, &term.alone()), bargain::term(board, term));
        Ok(lines(open.map(line), "There is nothing to bargain for but marks."))
    }

    fn task_lines(&self) -> String {
        let board = self.board();
        let own = self.task().map(|task| format!("Your task is to {}.", task.told(board)));
        let learnt =
            board.playing().filter(|&house| Some(house) != self.viewer && board.ending.is_none()).filter_map(|house| {
                Some(format!(
                    "Your spy says that {} are to {}.",
                    board.house_name(house),
                    self.task_of(house)?.told(board)
                ))
            });
        let race = board.setup.tasks.iter().map(|task| {
            let progress = |house: Side| {
                format!("{} {}", board.setup[house].name, thousands(victory::progress(board, house, task.kind)))
            };
            let counts = tasks::counting(board, task.kind).map_or(String::new(), |counts| format!("\n    {counts}"));
            format!("To {}: {}.{counts}", task.told(board), listed(board.playing().map(progress)))
        });
        lines(
            own.into_iter().chain(learnt).chain(race).chain(tasks::alarms(board)),
            "This scenario has no tasks: the most prestige wins.",
        )
    }
}

fn person_lines(person: ScenePerson) -> String {
    let line = format!("{}: {}, {}; {}", person.id, person.name, scene::kind(person.kind), person.status);
    let Some(character) = person.character else { return line };
    let binds = person.binds.map(|ally| format!("The alliance with {ally} rests on his life."));
    let notes = [sentence(character.summary) + "."].into_iter().chain(character.effects).chain(binds);
    format!("{line}\n    {}", spaced(notes))
}

fn dues_lines(game: &Campaign, army: &Army) -> String {
    let board = &game.board;
    let row =
        |month: &str, [stays, disbands, wins]: [String; 3]| format!("  {month:<10}{stays:>10}{disbands:>10}{wins:>16}");
    let figures = |marks: [Option<Marks>; 3]| marks.map(|marks| marks.map_or("-".into(), |marks| marks.to_string()));
    let head = [
        format!("{} (rate {})", board.army_id(army.id), army.troops.rate()),
        row("", ["stays", "disbands", "with a success"].map(String::from)),
    ];
    let months = dues::by_month(board, army, Rehearsal::of(game).settle(army.house()).is_overdrawn());
    let months = months
        .iter()
        .map(|it| row(&it.month.to_string(), figures([it.if_stays, it.if_disbands, Some(it.with_success)])));
    let april = dues::april_pay(board, army).map(|pay| row("April", figures([Some(pay), None, Some(pay)])));
    lines(head.into_iter().chain(months).chain(april), "")
}

impl Board {
    fn army_line(&self, army: &Army) -> String {
        let (map, party) = (self.map(), self.party(army.id).map(|person| self.person_id(person)));
        let place = match (army.abroad, army.siege) {
            (Some(_), _) => "abroad".into(),
            (_, Some(siege)) => {
                let (fortress, walls) = (&map[siege.fortress].id, self.defences(siege.fortress).walls);
                let terms = siege.terms.map_or(String::new(), |month| format!("; it yields in {month}"));
                format!("in {}, besieging {fortress} ({} of {walls} steps{terms})", map[army.area].id, siege.steps)
            }
            _ if army.is_within_walls() || army.objective.is_some() => scene::place(self, army),
            _ => format!("in {}", map[army.area].id),
        };
        let leader = self.leader(army.id).map_or(String::new(), |it| format!(" {}", character::leads(self, it)));
        let success = if army.success { " It has had a success this month." } else { "" };
        format!(
            "{} {place}, with {}: {}. Rate {}.{leader}{success}",
            self.army_id(army.id),
            listed(party),
            army.troops,
            army.troops.rate()
        )
    }

    fn card_line(&self, id: crate::CardId) -> String {
        let (card, map) = (&self.setup[id], self.map());
        let (place, area) = (&map[card.place].name, &map[map[card.place].area].id);
        format!(
            "{}: {}, a {} at {place} in {area}.\n    {}",
            card.id,
            card.name,
            card.kind.id(),
            phrases::terms(self, id)
        )
    }

    fn house_lines(&self, house: Side) -> String {
        let state = &self[house];
        let money = if state.debt > Marks::ZERO {
            format!("{} marks in debt", state.debt)
        } else {
            format!("{} marks", state.treasury)
        };
        let items = victory::prestige_items(self, house).filter(|item| item.points != 0);
        let items = listed(items.map(|item| format!("{} for {}", item.points, scene::prestige(item.kind))));
        let notes = [(state.demoralised, " They are demoralised."), (state.resigned, " They have resigned.")];
        let notes: String = notes.into_iter().filter_map(|(holds, note)| holds.then_some(note)).collect();
        let others =
            |holds: &dyn Fn(Side) -> bool| listed(self.playing().filter(|&it| holds(it)).map(|it| self.house_name(it)));
        let details = [
            ("Prestige", format!("{} ({items})", victory::prestige(self, house))),
            ("Next January", self.revenue(house).told()),
            (
                "Less than usual",
                listed(incomes(self, house).into_iter().filter_map(|it| Some(format!("{} ({})", it.name, it.cut?)))),
            ),
            (
                "Strength",
                listed(
                    court::strength(self, house).map(|it| format!("{}. {}", it.name, it.does.trim_end_matches('.'))),
                ),
            ),
            ("Cards", listed((state.cards > 0).then_some(state.cards))),
            ("Fiefs", listed(self.fiefs(house).map(|fief| &self.map()[fief].id))),
            ("Allies", listed(self.allies(house).map(|alliance| self.ally_name(alliance)))),
            ("Truces", others(&|other| self.truce(house, other).is_some())),
            ("Leave to cross", others(&|other| state.standing.gives_leave(other))),
        ];
        let details = details
            .into_iter()
            .filter(|(_, text)| !text.is_empty())
            .map(|(title, text)| format!("    {title}: {text}."));
        lines([format!("{}: {money}.{notes}", self.setup[house].name)].into_iter().chain(details), "")
    }

    fn regard_lines(&self) -> String {
        let regard = |it: SceneRegard| {
            let causes = listed(it.causes.iter().map(|cause| format!("{:+} for {}", cause.points, cause.text)));
            let causes = if causes.is_empty() { causes } else { format!(" ({causes})") };
            format!("\n    {}: {}{causes}", it.toward, it.word)
        };
        let of_house = |house: Side| {
            format!(
                "{}:{}",
                self.setup[house].name,
                court::regard(self, house).into_iter().map(regard).collect::<String>()
            )
        };
        let houses = self.playing().filter(|_| self.rules().regard.is_some()).map(of_house);
        lines(houses.chain(self.promises.iter().map(|it| bargain::promise(self, it))), "Only the full game has regard.")
    }

    fn election_lines(&self) -> String {
        let elector = |id: crate::ElectorId| {
            let vote = election::vote_of(self, id)
                .map_or("is open to gifts".into(), |house| format!("votes for {}", self.house_name(house)));
            format!(
                "{}: {}, seated at {}, {vote}.",
                self.setup[id].id,
                self.setup[id].name,
                self.map()[self.setup[id].seat].id
            )
        };
        let throne = match self.throne {
            Throne::Empty => None,
            Throne::Elect(person) => Some(format!("{} is elected, and not yet crowned.", self.person_name(person))),
            Throne::King(person) => Some(format!("{} is king.", self.person_name(person))),
        };
        let next = scene::next_vote(self);
        lines(self.electors().map(elector).chain(throne).chain(next), "This scenario has no election.")
    }

    fn place_lines(&self, word: &str) -> Result<String, Refusal> {
        let map = self.map();
        let ids = map.areas.iter().map(|area| area.id.as_str()).chain(map.fortresses.iter().map(|it| it.id.as_str()));
        let place = near::find("area or fortress", word, ids).map_err(Refusal::new)?;
        let area =
            place.checked_sub(map.areas.len()).map_or(AreaId(place as u16), |fortress| map.fortresses[fortress].area);
        let ways = map.area_ids().filter_map(|to| {
            let way = match &map.border(area, to)?.kind {
                BorderKind::Open => String::new(),
                BorderKind::Mountains => " (barred by mountains)".into(),
                BorderKind::River { name, crossing: None } => format!(" (barred by the {name})"),
                BorderKind::River { name, crossing: Some(it) } => {
                    format!(" (over the {name} at {})", map[it.fortress].id)
                }
            };
            Some(format!("{}{way}", map[to].id))
        });
        let voyages = map.voyages(area).map(|[from, to]| format!("{} (by sea from {})", map[to].id, map[from].id));
        let exits = map.exits.iter().filter(|exit| exit.area == area).map(|exit| format!("{} (abroad)", exit.id));
        let head =
            format!("{} ({}). Ways out: {}.", map[area].name, map[area].id, listed(ways.chain(voyages).chain(exits)));
        let fortresses = map.fortresses_in(area).iter().map(|&fortress| self.fortress_line(fortress));
        let cards = self
            .open
            .iter()
            .filter(|&&card| map[self.setup[card].place].area == area)
            .map(|&card| self.card_line(card));
        Ok(lines(
            [head]
                .into_iter()
                .chain(fortresses)
                .chain(self.armies_in(area).map(|army| self.army_line(army)))
                .chain(cards),
            "",
        ))
    }

    fn fortress_line(&self, id: FortressId) -> String {
        let (fortress, defences) = (&self.map()[id], self.defences(id));
        let holder = match (self.holder(id), self.patron(id)) {
            (Some(house), _) => format!("held by {}", self.house_name(house)),
            (_, Some(house)) => format!("allied to {}", self.house_name(house)),
            _ => "neutral".into(),
        };
        let (kind, garrison, brings) = (fortress.kind.id(), thousands(defences.garrison), fortress.revenue.told());
        let is_halved = self.fief_revenue(id) != fortress.revenue;
        let cut = if is_halved { format!(" Its next income is {}.", scene::HALVED) } else { String::new() };
        let standing = match (conquest::seated_at(self, id), conquest::chief_of(self, id)) {
            (Some(_), _) => " It is their seat.".into(),
            (_, Some(chief)) => format!(" It stands and falls with {}.", self.map()[chief].id),
            (None, None) => String::new(),
        };
        format!(
            "{}: a {kind}, {holder}. Garrison {garrison}, walls {}; it brings {brings}.{cut}{standing}",
            fortress.id, defences.walls
        )
    }
}
