//! B29: a scenario's aim as it is written.

use std::ops::Range;

use michaelmas_game::content::{Fault, Source, Spanned};
use michaelmas_game::{Side, near};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::side_named;
use crate::geometry::{Inches, Polygon};
use crate::state::setup::{Aim, Edge, GroundKind, Setup};
use michaelmas_game::content::reading::tidy_name;

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct AimFile {
    /// Which aim it is. Each takes only some of the other keys.
    kind: AimKind,
    /// burn, crossing, escape: the id of the side that must do it.
    #[schemars(with = "Option<String>")]
    side: Option<Spanned<String>>,
    /// capture-leaders: leaders to take. hold: points to score. burn: buildings to burn.
    #[schemars(with = "Option<Needed>")]
    needed: Option<Spanned<Needed>>,
    /// pitched: how far the middle of the table reaches. Without it, 8.
    #[schemars(with = "Option<Inches>")]
    radius: Option<Spanned<Inches>>,
    /// pitched: the lead in bases that wins the middle. Without it, 1.
    #[schemars(with = "Option<u8>")]
    lead: Option<Spanned<u8>>,
    /// hold, crossing: the id of the piece of ground that is the goal.
    #[schemars(with = "Option<String>")]
    feature: Option<Spanned<String>>,
    /// hold, crossing: the corners of the goal, if it is no piece of ground.
    #[schemars(with = "Option<Polygon>")]
    area: Option<Spanned<Polygon>>,
    /// hold, crossing: what the goal is called.
    #[schemars(with = "Option<String>")]
    name: Option<Spanned<String>>,
    /// hold: the first round that scores. Without it, 1.
    #[schemars(with = "Option<u8>")]
    from_round: Option<Spanned<u8>>,
    /// burn: the ids of the buildings that count. Without it, all of them.
    #[schemars(with = "Option<Vec<String>>")]
    buildings: Option<Spanned<Vec<String>>>,
    /// burn: how near a unit must be to set a fire. Without it, 1.
    #[schemars(with = "Option<Inches>")]
    reach: Option<Spanned<Inches>>,
    /// burn: an enemy this near a building keeps it safe. Without it, 2.
    #[schemars(with = "Option<Inches>")]
    guard: Option<Spanned<Inches>>,
    /// burn: the D6 score on which a fire takes. Without it, 3.
    #[schemars(with = "Option<u8>")]
    takes_on: Option<Spanned<u8>>,
    /// crossing, escape: the share of the side's bases that must get there. Without it, 50.
    #[schemars(with = "Option<u8>")]
    percent: Option<Spanned<u8>>,
    /// escape: the edge to leave by.
    #[schemars(with = "Option<Edge>")]
    edge: Option<Spanned<Edge>>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum AimKind {
    Pitched,
    CaptureLeaders,
    Hold,
    Burn,
    Crossing,
    Escape,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "needed is a number, or two in brackets: one for each side")]
enum Needed {
    Both(u8),
    Each([u8; 2]),
}

impl AimKind {
    fn keys(self) -> &'static [&'static str] {
        match self {
            AimKind::Pitched => &["radius", "lead"],
            AimKind::CaptureLeaders => &["needed"],
            AimKind::Hold => &["feature", "area", "name", "needed", "from-round"],
            AimKind::Burn => &["side", "buildings", "needed", "reach", "guard", "takes-on"],
            AimKind::Crossing => &["side", "feature", "area", "name", "percent"],
            AimKind::Escape => &["side", "edge", "percent"],
        }
    }
}

fn given_or<T: Copy>(given: &Option<Spanned<T>>, usual: T) -> T {
    given.as_ref().map_or(usual, |given| *given.get_ref())
}

/// The aim of a set-up that has its sides and ground. [`Setup::check`] judges the numbers.
pub(super) fn read(aim: &Spanned<AimFile>, setup: &Setup, source: &Source) -> Result<Aim, Fault> {
    let reader = Reader { file: aim.get_ref(), span: aim.span(), setup, source };
    reader.refuse_other_keys()?;
    let file = reader.file;
    let percent = given_or(&file.percent, 50);
    Ok(match file.kind {
        AimKind::Pitched => {
            Aim::Pitched { radius: given_or(&file.radius, Inches::new(8)), lead: given_or(&file.lead, 1) }
        }
        AimKind::CaptureLeaders => Aim::CaptureLeaders { needed: reader.needed_by_each()? },
        AimKind::Hold => {
            let (name, area) = reader.goal()?;
            Aim::Hold { name, area, from_round: given_or(&file.from_round, 1), needed: reader.needed_by_each()? }
        }
        AimKind::Burn => {
            let needed = reader.required("needed", &file.needed)?;
            let Needed::Both(count) = *needed.get_ref() else {
                return Err(source.fault(needed.span(), "only one side burns, so give one number"));
            };
            Aim::Burn {
                raider: reader.side()?,
                buildings: reader.buildings()?,
                needed: count,
                reach: given_or(&file.reach, Inches::new(1)),
                guard: given_or(&file.guard, Inches::new(2)),
                takes_on: given_or(&file.takes_on, 3),
            }
        }
        AimKind::Crossing => {
            let (name, area) = reader.goal()?;
            Aim::Crossing { attacker: reader.side()?, name, area, percent }
        }
        AimKind::Escape => {
            Aim::Escape { runner: reader.side()?, edge: *reader.required("edge", &file.edge)?.get_ref(), percent }
        }
    })
}

struct Reader<'a> {
    file: &'a AimFile,
    span: Range<usize>,
    setup: &'a Setup,
    source: &'a Source,
}

impl Reader<'_> {
    fn refuse_other_keys(&self) -> Result<(), Fault> {
        macro_rules! spans {
            ($($key:ident),*) => { [$((stringify!($key), self.file.$key.as_ref().map(Spanned::span))),*] };
        }
        let given = spans![
            side, needed, radius, lead, feature, area, name, from_round, buildings, reach, guard, takes_on, percent,
            edge
        ];
        let keys = self.file.kind.keys();
        for (key, span) in given {
            let key = key.replace('_', "-");
            if let Some(span) = span.filter(|_| !keys.contains(&key.as_str())) {
                return Err(self
                    .source
                    .fault(span, format!("this kind of aim takes no \"{key}\", only {}", keys.join(", "))));
            }
        }
        Ok(())
    }

    fn required<'v, T>(&self, key: &str, value: &'v Option<T>) -> Result<&'v T, Fault> {
        value.as_ref().ok_or_else(|| self.source.fault(self.span.clone(), format!("this aim needs the key \"{key}\"")))
    }

    fn side(&self) -> Result<Side, Fault> {
        side_named(self.setup, self.required("side", &self.file.side)?, self.source)
    }

    fn needed_by_each(&self) -> Result<[u8; 2], Fault> {
        Ok(match *self.required("needed", &self.file.needed)?.get_ref() {
            Needed::Both(count) => [count; 2],
            Needed::Each(counts) => counts,
        })
    }

    fn ground(&self, id: &str, span: Range<usize>) -> Result<usize, Fault> {
        let ids = self.setup.ground.iter().map(|ground| ground.id.as_str());
        near::find("piece of ground", id, ids).map_err(|cause| self.source.fault(span, cause))
    }

    fn goal(&self) -> Result<(String, Polygon), Fault> {
        let (name, area) = match (&self.file.feature, &self.file.area) {
            (Some(feature), None) => {
                let ground = &self.setup.ground[self.ground(feature.get_ref(), feature.span())?];
                (ground.name.clone(), ground.outline.clone())
            }
            (None, Some(area)) => ("the goal".into(), area.get_ref().clone()),
            _ => return Err(self.source.fault(self.span.clone(), "this aim needs either \"feature\" or \"area\"")),
        };
        let own =
            |name: &Spanned<String>| tidy_name(name.get_ref()).map_err(|cause| self.source.fault(name.span(), cause));
        Ok((self.file.name.as_ref().map_or(Ok(name), own)?, area))
    }

    fn buildings(&self) -> Result<Vec<u8>, Fault> {
        let Some(ids) = &self.file.buildings else {
            let all = self.setup.ground.iter().zip(0..=u8::MAX);
            return Ok(all.filter(|(ground, _)| ground.kind == GroundKind::Building).map(|(_, place)| place).collect());
        };
        ids.get_ref().iter().map(|id| Ok(self.ground(id, ids.span())? as u8)).collect()
    }
}
