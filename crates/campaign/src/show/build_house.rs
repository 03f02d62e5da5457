//! A house in the scene.

use michaelmas_game::Side;

use crate::rules::{money, muster, settlement, victory};
use crate::words::sentence;
use crate::{Alliance, Board, CampaignView, Date, Origin, PersonId, Sex, StandingOrders, TRAINING_MONTHS, Throne};
use crate::{SceneAlly, SceneChurch, SceneGift, SceneHouse, ScenePerson, SceneStanding};
use crate::{Vocation, Whereabouts};

impl CampaignView<'_> {
    pub(crate) fn scene_house(&self, house: Side) -> SceneHouse {
        let (board, state) = (self.board(), &self.board()[house]);
        let StandingOrders { withdrawal, battles, rerolls, ransom, offers, .. } = state.standing;
        let leave =
            board.setup.sides().filter(|&to| state.standing.gives_leave(to)).map(|to| board.house_id(to)).collect();
        let gifts = self.gifts().filter(|_| self.viewer == Some(house));
        SceneHouse {
            id: board.house_id(house),
            treasury: state.treasury,
            debt: state.debt,
            task: self.task_of(house).map(|task| task.kind),
            name: board.setup[house].name.clone(),
            progress: board.setup.tasks.iter().map(|task| victory::progress(board, house, task.kind)).collect(),
            revenue: board.revenue(house),
            debt_limit: money::debt_limit(board, house),
            dues: settlement::dues(board, house),
            muster: muster::can_raise(board, house),
            demoralised: state.demoralised,
            has_forfeited: state.has_forfeited,
            resting: state.resting,
            resigned: state.resigned,
            family: board.family(house).map(|person| board.scene_person(person)).collect(),
            allies: board.allies(house).map(|alliance| board.scene_ally(alliance)).collect(),
            prestige: victory::prestige(board, house),
            prestige_items: victory::prestige_items(board, house).into(),
            standing: SceneStanding { leave, withdrawal, battles, rerolls, ransom, offers },
            gifts: gifts
                .map(|gift| SceneGift { elector: board.setup[gift.elector].id.clone(), marks: gift.marks })
                .collect(),
        }
    }
}

impl Board {
    fn scene_ally(&self, alliance: &Alliance) -> SceneAlly {
        SceneAlly {
            name: sentence(self.ally_name(alliance)),
            by: alliance.card().map_or("match", |card| self.setup[card].kind.id()),
            seat: self.seat(alliance).map(|seat| self.map()[seat].id.clone()),
            brings: self.brings(alliance),
            until: alliance.until,
        }
    }

    pub(crate) fn scene_person(&self, id: PersonId) -> ScenePerson {
        let (person, is_alive) = (self[id], self[id].whereabouts != Whereabouts::Dead);
        let (whereabouts, army, captor) = match person.whereabouts {
            Whereabouts::Home => ("home", None, None),
            Whereabouts::Army(army) => ("army", Some(self.army_id(army)), None),
            Whereabouts::Captive(captor) => ("captive", None, Some(self.house_id(captor))),
            Whereabouts::Dead => ("dead", None, None),
        };
        ScenePerson {
            id: self.person_id(id),
            name: sentence(self.person_name(id)),
            kind: match (person.origin, person.sex) {
                (Origin::Born(_), Sex::Prince) => "prince",
                (Origin::Born(_), Sex::Princess) => "princess",
                (Origin::SonInLaw(_), _) => "son-in-law",
                (Origin::Cousin(_), _) => "cousin",
            },
            sex: person.sex,
            whereabouts,
            army,
            captor,
            married: person.married,
            may_marry: is_alive && person.may_marry(),
            may_command: is_alive && person.may_command(self.date.year),
            church: self.church_track(person.vocation),
            status: self.status(id),
        }
    }

    fn church_track(&self, vocation: Vocation) -> Option<SceneChurch> {
        let (stage, months, post) = match vocation {
            Vocation::Lay => return None,
            Vocation::Student(until) => {
                let months = self.months_trained(until);
                (if months < TRAINING_MONTHS / 2 { "monastery" } else { "university" }, months, None)
            }
            Vocation::Trained => ("trained", TRAINING_MONTHS, None),
            Vocation::Post(card) => ("post", TRAINING_MONTHS, Some(self.setup[card].name.clone())),
        };
        Some(SceneChurch { stage, months, post })
    }

    fn months_trained(&self, until: Date) -> u8 {
        (0..=TRAINING_MONTHS).find(|&left| self.date.after(left) == until).map_or(0, |left| TRAINING_MONTHS - left)
    }

    fn status(&self, id: PersonId) -> String {
        let person = self[id];
        let place = match (person.whereabouts, person.vocation) {
            (Whereabouts::Dead, _) => return "dead".into(),
            (Whereabouts::Army(army), _) => format!("with {}", self.army_name(army)),
            (Whereabouts::Captive(captor), _) => format!("a captive of {}", self.house_name(captor)),
            (_, Vocation::Student(until)) => {
                format!(
                    "at the {}, trained in {}",
                    self.church_track(person.vocation).map_or("", |track| track.stage),
                    self.date_name(until)
                )
            }
            (_, Vocation::Trained) => "a cleric without a post".into(),
            (Whereabouts::Home, _) => "at home".into(),
        };
        let notes = [
            (self.throne == Throne::King(id)).then(|| "king".to_owned()),
            (self.throne == Throne::Elect(id)).then(|| "king-elect".to_owned()),
            Some(place),
            person.married.then(|| "married".to_owned()),
            if let Vocation::Post(card) = person.vocation {
                Some(format!("allied to {}", self.setup[card].ally))
            } else {
                None
            },
            (person.commands_from > self.date.year)
                .then(|| format!("may command from {}", self.year_start(person.commands_from))),
        ];
        notes.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}
