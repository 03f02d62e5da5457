//! A roster as a spreadsheet saves it, or as someone types it.

mod rows;
mod write;

use michaelmas_game::content::{Faults, Shelf, Source};
use michaelmas_game::near::{self, quoted};

use self::rows::{Row, is_word};
pub(super) use self::write::write;
use super::{ArmyList, Roster};

const NEEDED: [&str; 3] = ["army", "unit", "bases"];
/// A spreadsheet would run a cell that starts with one of these. An apostrophe before it keeps it text.
const FORMULA_MARKS: [char; 5] = ['=', '+', '-', '@', '\''];
const TIMES: [char; 3] = ['x', 'X', '×'];

/// Where the header row puts each part of a roster.
struct Columns {
    army: usize,
    unit: usize,
    bases: usize,
    name: Option<usize>,
    quantity: Option<usize>,
}

/// Why a row below the header is no part of the roster.
enum Aside {
    Comment,
    NoUnit,
}

impl Columns {
    fn of(header: &Row) -> Result<Columns, String> {
        let optional = |head: &str| match header.headed(head).collect::<Vec<_>>()[..] {
            [] => Ok(None),
            [column] => Ok(Some(column)),
            _ => Err(format!("two columns are headed \"{head}\"; remove one")),
        };
        let needed = |head: &str| {
            optional(head)?.ok_or_else(|| match near::nearest(head, header.cells.iter().map(String::as_str)) {
                Some(slip) => format!("the header row has no column \"{head}\"; is {} meant for it?", quoted(slip)),
                None => format!("the header row has no column \"{head}\"; a roster needs army, unit and bases"),
            })
        };
        Ok(Columns {
            army: needed("army")?,
            unit: needed("unit")?,
            bases: needed("bases")?,
            name: optional("name")?,
            quantity: optional("quantity")?.or(optional("qty")?),
        })
    }

    /// Whether a column holds any text that the player likes: a name, or something that is not read.
    fn is_free_text(&self, column: usize) -> bool {
        ![self.army, self.unit, self.bases].contains(&column) && self.quantity != Some(column)
    }

    fn aside(&self, row: &Row) -> Option<Aside> {
        let first = row.cells.iter().position(|cell| !cell.is_empty()).unwrap_or_default();
        // "#1 conroi" and "Total" may be what a unit is called.
        let is_numbered = row.cell(0).strip_prefix('#').is_some_and(|rest| rest.starts_with(char::is_numeric));
        let has_bases = matches!(bases(row.cell(self.bases)), Ok(Some(_)));
        if self.is_free_text(first) && !row.cell(self.unit).is_empty() && (has_bases || is_numbered) {
            is_total(row.cell(self.unit)).then_some(Aside::NoUnit)
        } else if row.cell(0).starts_with('#') {
            Some(Aside::Comment)
        } else {
            let is_fence = row.cell(0).starts_with("```");
            (is_fence || is_total(row.cell(first)) || row.heads_found() == NEEDED.len()).then_some(Aside::NoUnit)
        }
    }
}

fn is_total(cell: &str) -> bool {
    ["total", "totals", "sum", "grand-total"].iter().any(|word| is_word(cell, word))
}

pub(super) fn read(source: &Source, shelf: &dyn Shelf) -> Result<(Roster, Vec<String>), Faults> {
    let (rows, header_place) = rows::with_header(source)?;
    let (above, header, below) = (&rows[..header_place], &rows[header_place], &rows[header_place + 1..]);
    let at = |row: &Row, cause: String| source.fault_on_line(row.line, cause);
    let columns = Columns::of(header).map_err(|cause| at(header, cause))?;

    let lines: Vec<&Row> = below.iter().filter(|row| columns.aside(row).is_none()).collect();
    let first = *lines.first().ok_or_else(|| at(header, "the roster has no units under its header row".into()))?;
    let army = first.cell(columns.army);
    if army.is_empty() {
        return Err(at(first, "the army is missing".into()).into());
    }
    let list = ArmyList::fetch(shelf, army, Some(source), |cause| at(first, cause).into())?;
    let mut roster = Roster::empty(army, list.into());

    let mut faults = Faults::default();
    for row in above.iter().filter(|row| roster.list.entry(unit_and_times(row, &columns, &roster.list).0).is_ok()) {
        faults.push(at(row, "this unit stands above the header row; move it below".into()));
    }
    for row in &lines {
        faults.keep(add_row(&mut roster, row, &columns, header).map_err(|cause| at(row, cause)));
    }

    let titles = above.iter().map(|row| (row.line, Aside::NoUnit));
    let asides = titles.chain(below.iter().filter_map(|row| Some((row.line, columns.aside(row)?))));
    let skipped = asides.map(|(line, aside)| match aside {
        Aside::Comment => format!("line {line} starts with # and was not read"),
        Aside::NoUnit => format!("line {line} names no unit and was not read"),
    });
    let unread = (0..header.cells.len()).filter(|&column| columns.is_free_text(column) && columns.name != Some(column));
    let unread = unread.filter(|&column| lines.iter().any(|row| !row.cell(column).is_empty()));
    let unread = unread.map(|column| format!("column {} ({}) was not read", column + 1, quoted(header.cell(column))));
    faults.or((roster, skipped.chain(unread).collect()))
}

fn add_row(roster: &mut Roster, row: &Row, columns: &Columns, header: &Row) -> Result<(), String> {
    if let Some(stray) = row.cells.iter().skip(header.cells.len()).find(|cell| !cell.is_empty()) {
        return Err(format!("{} has no column; put quotes round a cell that holds the separator", quoted(stray)));
    }
    let (unit, times) = unit_and_times(row, columns, &roster.list);
    if unit.is_empty() {
        return Err("the unit is missing".into());
    }
    // An empty cell is how a spreadsheet saves cells merged down a column.
    let army = near::id_of(row.cell(columns.army));
    if !army.is_empty() && army != near::id_of(&roster.army) {
        let (this, first) = (quoted(row.cell(columns.army)), quoted(&roster.army));
        return Err(format!("a roster is of one army, but this row says {this} and the first says {first}"));
    }
    let quantity = columns.quantity.map_or("", |column| row.cell(column));
    let times = match (times, whole_number(quantity, quantity.trim_matches(TIMES), "units")?) {
        (Some(one), Some(other)) if one != other => {
            return Err(format!("the unit says {one} times and the quantity says {other}; give one of them"));
        }
        (one, other) => one.or(other).unwrap_or(1),
    };
    roster.add_times(times, unit, bases(row.cell(columns.bases))?, columns.name.map(|column| row.cell(column)))
}

/// Takes the number from "2x Archers" or "Archers x2", unless that is the whole name of something in the list.
fn unit_and_times<'a>(row: &'a Row, columns: &Columns, list: &ArmyList) -> (&'a str, Option<u32>) {
    let cell = row.cell(columns.unit);
    let before = cell.split_once(TIMES).and_then(|(times, unit)| Some((unit, times.trim().parse().ok()?)));
    let after = cell.rsplit_once(TIMES).and_then(|(unit, times)| Some((unit, times.trim().parse().ok()?)));
    let counted = before.or(after.filter(|(unit, _)| unit.ends_with(' '))).filter(|_| list.entry(cell).is_err());
    counted.map_or((cell, None), |(unit, times)| (unit.trim(), Some(times)))
}

/// "3" or "3 bases".
fn bases(cell: &str) -> Result<Option<u32>, String> {
    let lower = cell.to_lowercase();
    whole_number(cell, ["bases", "base"].iter().find_map(|word| lower.strip_suffix(word)).unwrap_or(cell), "bases")
}

/// The `figure` in a cell. Takes "3.0" and "3,00" too, but not "3,000", which could be three or three thousand.
fn whole_number(cell: &str, figure: &str, of_what: &str) -> Result<Option<u32>, String> {
    let digits = match figure.trim().split_once(['.', ',']) {
        Some((digits, "0" | "00")) => digits,
        _ => figure.trim(),
    };
    let number = || digits.parse().map_err(|_| format!("{} is not a whole number of {of_what}", quoted(cell)));
    (!cell.is_empty()).then(number).transpose()
}
