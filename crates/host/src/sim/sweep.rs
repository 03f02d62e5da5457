use std::str::FromStr;

use michaelmas_game::content::Source;
use michaelmas_game::near;
use toml::{Table, Value};

use crate::HostError;

const MOST_VALUES: usize = 200;

/// One value of a scenario, and what to try for it: `knights.bases=2..6`, `rounds=8,10,12`.
///
/// The path is keys and ids parted by dots. It may start at any depth, as long as it fits one place only.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sweep {
    pub path: String,
    pub values: Vec<String>,
}

impl FromStr for Sweep {
    type Err = String;

    fn from_str(text: &str) -> Result<Sweep, String> {
        let (path, values) = text.split_once('=').ok_or("write PATH=VALUES, such as knights.bases=2..6")?;
        let range = values.split_once("..").map(|(from, to)| (from.trim().parse::<i64>(), to.trim().parse::<i64>()));
        let values: Vec<_> = match range {
            Some((Ok(from), Ok(to))) => (from..=to).take(MOST_VALUES + 1).map(|value| value.to_string()).collect(),
            Some(_) => return Err("a range runs between two whole numbers, such as 2..6".into()),
            None => values.split(',').map(str::trim).filter(|value| !value.is_empty()).map(str::to_owned).collect(),
        };
        if !(1..=MOST_VALUES).contains(&values.len()) {
            return Err(format!("a sweep takes from 1 to {MOST_VALUES} values, a range from low to high"));
        }
        Ok(Sweep { path: path.trim().to_lowercase(), values })
    }
}

impl Sweep {
    /// The scenario with `value` in the swept place.
    pub fn apply(&self, scenario: &Source, value: &str) -> Result<Source, HostError> {
        let mut root: Table = scenario.toml()?;
        let mut owners: Vec<&str> = self.path.split('.').collect();
        let key = owners.pop().unwrap_or_default();
        let new = value.parse().unwrap_or_else(|_| Value::String(value.to_owned()));
        let (mut places, mut names) = (0, Vec::new());
        visit(&mut root, &mut Vec::new(), &mut |trail, table| {
            names.extend(trail.last().cloned());
            let fits = if owners.is_empty() { trail.is_empty() } else { is_tail_of(&owners, trail) };
            if fits {
                let as_written = table.keys().find(|written| near::id_of(written) == near::id_of(key)).cloned();
                table.insert(as_written.unwrap_or_else(|| key.to_owned()), new.clone());
                places += 1;
            }
        });
        let owner = owners.last().copied().unwrap_or_default();
        match places {
            1 => Ok(Source::new(&scenario.name, &root.to_string())),
            0 => Err(HostError::Refused(near::unknown("id or table", owner, names.iter().map(String::as_str)))),
            _ => Err(HostError::Refused(format!("\"{}\" fits {places} places; put a side's id before it", self.path))),
        }
    }
}

/// Whether the trail ends with the last owner and holds the others before it, in order.
fn is_tail_of(owners: &[&str], trail: &[String]) -> bool {
    let mut rest = trail.iter();
    trail.last().map(String::as_str) == owners.last().copied()
        && owners.iter().all(|owner| rest.any(|name| name == owner))
}

/// Shows every table with the keys and ids that lead to it.
fn visit(table: &mut Table, trail: &mut Vec<String>, see: &mut impl FnMut(&[String], &mut Table)) {
    see(trail, table);
    for (key, value) in table.iter_mut() {
        trail.push(key.to_lowercase());
        match value {
            Value::Table(inner) => visit(inner, trail, see),
            Value::Array(items) => {
                for (place, item) in items.iter_mut().filter_map(Value::as_table_mut).enumerate() {
                    let id =
                        item.iter().find(|(key, _)| key.eq_ignore_ascii_case("id")).and_then(|(_, id)| id.as_str());
                    trail.push(id.map_or((place + 1).to_string(), str::to_lowercase));
                    visit(item, trail, see);
                    trail.pop();
                }
            }
            _ => {}
        }
        trail.pop();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TWO_SIDES: &str = "rounds = 10
        sides = [{ id = 'red', units = [{ id = 'knights', bases = 3 }, { id = 'bows', bases = 2 }] },
                 { id = 'blue', units = [{ id = 'bows', bases = 2 }] }]";

    fn swept(sweep: &str) -> Result<Table, String> {
        let sweep: Sweep = sweep.parse()?;
        let source =
            sweep.apply(&Source::new("test", TWO_SIDES), &sweep.values[0]).map_err(|error| error.to_string())?;
        Ok(source.toml().unwrap())
    }

    #[test]
    fn a_path_finds_its_place_by_id() {
        assert_eq!(swept("knights.bases=5..6").unwrap()["sides"][0]["units"][0]["bases"], 5.into());
        assert_eq!(swept("blue.bows.attack=d8").unwrap()["sides"][1]["units"][0]["attack"], "d8".into());
        assert_eq!(swept("rounds=8,12").unwrap()["rounds"], 8.into());
    }

    #[test]
    fn a_path_finds_keys_that_are_written_with_capitals() {
        let sweep: Sweep = "knights.bases=5".parse().unwrap();
        let swept = sweep.apply(&Source::new("test", "Units = [{ Id = 'Knights', Bases = 3 }]"), "5").unwrap();
        assert_eq!(swept.toml::<Table>(), Source::new("", "Units = [{ Id = 'Knights', Bases = 5 }]").toml());
    }

    #[test]
    fn a_path_that_fits_nowhere_or_twice_is_refused() {
        assert!(swept("knihgts.bases=1").unwrap_err().contains("did you mean \"knights\""));
        assert!(swept("bows.bases=1").unwrap_err().contains("fits 2 places"));
        assert!(swept("rounds=9..1").unwrap_err().contains("low to high"));
    }
}
