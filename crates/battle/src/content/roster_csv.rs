//! A roster as a spreadsheet saves it.

use michaelmas_game::content::{Fault, Faults, Shelf, Source};
use michaelmas_game::near::{self, quoted};

use super::{ArmyList, Roster, RosterDraft};
use michaelmas_game::content::reading::tidy;

/// Rows that hold anything. Empty ones do not count.
pub(super) const MOST_ROWS: usize = 200;
const MOST_COLUMNS: usize = 200;
const NEEDED: [&str; 3] = ["army", "unit", "bases"];
/// A spreadsheet would run a cell that starts with one of these. An apostrophe before it keeps it text.
const FORMULA_MARKS: [char; 5] = ['=', '+', '-', '@', '\''];

struct Row {
    line: usize,
    cells: Vec<String>,
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn headed<'a>(&'a self, head: &'a str) -> impl Iterator<Item = usize> + 'a {
        (0..self.cells.len()).filter(move |&column| is_word(&self.cells[column], head))
    }

    fn heads_found(&self) -> usize {
        NEEDED.iter().filter(|head| self.headed(head).next().is_some()).count()
    }
}

fn is_word(cell: &str, word: &str) -> bool {
    cell.len() < 4 * word.len() && near::id_of(cell) == word
}

/// Where the header row puts each part of a roster.
struct Columns {
    army: usize,
    unit: usize,
    bases: usize,
    name: Option<usize>,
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
        Ok(Columns { army: needed("army")?, unit: needed("unit")?, bases: needed("bases")?, name: optional("name")? })
    }

    fn holds(&self, column: usize) -> bool {
        [self.army, self.unit, self.bases].contains(&column) || self.name == Some(column)
    }
}

pub(super) fn read(source: &Source, shelf: &dyn Shelf) -> Result<(Roster, Vec<String>), Faults> {
    let (rows, header_place) = table(source)?;
    let (above, header, below) = (&rows[..header_place], &rows[header_place], &rows[header_place + 1..]);
    let at = |row: &Row, cause: String| source.fault_on_line(row.line, cause);
    let columns = Columns::of(header).map_err(|cause| at(header, cause))?;

    let is_total = |row: &Row| {
        let first = row.cells.iter().find(|cell| !cell.is_empty()).map_or("", String::as_str);
        ["total", "totals", "sum", "grand-total"].iter().any(|word| is_word(first, word))
    };
    let is_aside = |row: &Row| is_total(row) || row.cell(0).starts_with('#') || row.heads_found() == NEEDED.len();
    let (asides, lines): (Vec<&Row>, Vec<&Row>) = below.iter().partition(|row| is_aside(row));
    let first = *lines.first().ok_or_else(|| at(header, "the roster has no units under its header row".into()))?;
    let army = first.cell(columns.army);
    if army.is_empty() {
        return Err(at(first, "the army is missing".into()).into());
    }
    let list = ArmyList::fetch(shelf, army, Some(source), |cause| at(first, cause).into())?;
    let mut roster = Roster::empty(army, list.into());

    let mut faults = Faults::default();
    for row in above.iter().filter(|row| roster.list.entry(row.cell(columns.unit)).is_ok()) {
        faults.push(at(row, "this unit stands above the header row; move it below".into()));
    }
    for row in &lines {
        faults.keep(add_row(&mut roster, row, &columns, header).map_err(|cause| at(row, cause)));
    }

    let skipped = above.iter().chain(asides).map(|row| format!("line {} names no unit and was not read", row.line));
    let unread = (0..header.cells.len()).filter(|&column| !columns.holds(column));
    let unread = unread.filter(|&column| lines.iter().any(|row| !row.cell(column).is_empty()));
    let unread = unread.map(|column| format!("column {} ({}) was not read", column + 1, quoted(header.cell(column))));
    faults.or((roster, skipped.chain(unread).collect()))
}

fn add_row(roster: &mut Roster, row: &Row, columns: &Columns, header: &Row) -> Result<(), String> {
    if let Some(stray) = row.cells.iter().skip(header.cells.len()).find(|cell| !cell.is_empty()) {
        return Err(format!("{} has no column; put quotes round a cell that holds the separator", quoted(stray)));
    }
    let unit = row.cell(columns.unit);
    if unit.is_empty() {
        return Err("the unit is missing".into());
    }
    // An empty cell is how a spreadsheet saves cells merged down a column.
    let army = near::id_of(row.cell(columns.army));
    if !army.is_empty() && army != near::id_of(&roster.army) {
        let (this, first) = (quoted(row.cell(columns.army)), quoted(&roster.army));
        return Err(format!("a roster is of one army, but this row says {this} and the first says {first}"));
    }
    roster.add(unit, whole_number(row.cell(columns.bases))?, columns.name.map(|column| row.cell(column)))
}

/// Takes "3.0" and "3,00" too, but not "3,000", which could be three or three thousand.
fn whole_number(cell: &str) -> Result<Option<u32>, String> {
    let digits = match cell.split_once(['.', ',']) {
        Some((digits, "0" | "00")) => digits,
        _ => cell,
    };
    let number = || digits.parse().map_err(|_| format!("{} is not a whole number of bases", quoted(cell)));
    (!cell.is_empty()).then(number).transpose()
}

/// The rows, parted by whichever separator gives the best header row, and the place of that row.
fn table(source: &Source) -> Result<(Vec<Row>, usize), Fault> {
    let mut best: Option<(usize, Vec<Row>, usize)> = None;
    for separator in *b",;\t|" {
        let rows = rows(source, separator)?;
        let header = (0..rows.len()).rev().max_by_key(|&place| rows[place].heads_found()).unwrap_or_default();
        let found = rows.get(header).map_or(0, Row::heads_found);
        if found > best.as_ref().map_or(0, |best| best.0) {
            best = Some((found, rows, header));
        }
    }
    let no_header = || source.fault_on_line(1, "a roster needs a header row with the columns army, unit and bases");
    best.map(|(_, rows, header)| (rows, header)).ok_or_else(no_header)
}

fn rows(source: &Source, separator: u8) -> Result<Vec<Row>, Fault> {
    let text = source.text.as_bytes();
    let mut reader = csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(text);
    let mut rows = Vec::new();
    for record in reader.records() {
        let record = record.map_err(|error| source.fault_in_file(format!("bad CSV: {error}")))?;
        if record.iter().all(|cell| cell.chars().all(|c| c.is_whitespace() || matches!(c, ',' | ';' | '|'))) {
            continue;
        }
        // The reader puts a record's start before the empty lines that precede it.
        let (start, line) = record.position().map_or((0, 1), |at| (at.byte() as usize, at.line() as usize));
        let line = line + text[start..].iter().take_while(|&&byte| byte == b'\n').count();
        if rows.len() == MOST_ROWS || record.iter().skip(MOST_COLUMNS).any(|cell| !cell.trim().is_empty()) {
            let limits = format!("a roster has at most {MOST_ROWS} rows and {MOST_COLUMNS} columns");
            return Err(source.fault_on_line(line, limits));
        }
        rows.push(Row { line, cells: record.iter().take(MOST_COLUMNS).map(plain_cell).collect() });
    }
    Ok(rows)
}

/// A cell without stray spaces, or the marks by which spreadsheets and [`write`] keep it text.
fn plain_cell(cell: &str) -> String {
    let inside = |opening: &str| cell.strip_prefix(opening)?.trim_end().strip_suffix('"');
    let guarded =
        || cell.trim().strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_MARKS) || rest.parse::<u8>().is_ok());
    // After a space the CSV reader takes quotes to be part of the cell.
    tidy(inside("=\"").or_else(|| inside(" \"")).or_else(guarded).unwrap_or(cell))
}

pub(super) fn write(draft: &RosterDraft) -> String {
    let guarded = |cell: &str| if cell.starts_with(FORMULA_MARKS) { format!("'{cell}") } else { cell.to_owned() };
    let columns = if draft.units.iter().any(|line| line.name.is_some()) { 4 } else { 3 };
    let header = ["army", "unit", "bases", "name"].map(String::from);
    let lines = draft.units.iter().map(|line| {
        [&draft.army, &line.unit, &line.bases.to_string(), line.name.as_deref().unwrap_or_default()].map(guarded)
    });
    let rows: Vec<_> = std::iter::once(header).chain(lines).collect();
    // A spreadsheet set to another separator would start a new cell, perhaps a formula, at an unquoted semicolon.
    let has_semicolon = rows.iter().flatten().any(|cell| cell.contains(';'));
    let quotes = if has_semicolon { csv::QuoteStyle::Always } else { csv::QuoteStyle::Necessary };
    let mut writer = csv::WriterBuilder::new().quote_style(quotes).from_writer(Vec::new());
    rows.iter().try_for_each(|row| writer.write_record(&row[..columns])).expect("writing to memory cannot fail");
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}
