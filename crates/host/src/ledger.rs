//! A campaign's account book as a table.

use michaelmas_campaign::LedgerRow;
use michaelmas_game::wording::cell;

const COLUMNS: [&str; 10] =
    ["year", "month", "house", "army", "knights", "mercenaries", "success", "disbanded", "reason", "marks"];

/// The headings, then the cells of each row.
pub fn cells(rows: &[LedgerRow]) -> Vec<Vec<String>> {
    let cells = |row: &LedgerRow| {
        vec![
            row.year.to_string(),
            row.month.id().to_owned(),
            cell(&row.house),
            cell(&row.army),
            row.knights.to_string(),
            row.mercenaries.to_string(),
            row.success.to_string(),
            row.disbanded.to_string(),
            row.reason.id().to_owned(),
            row.marks.0.to_string(),
        ]
    };
    [COLUMNS.map(str::to_owned).to_vec()].into_iter().chain(rows.iter().map(cells)).collect()
}

pub fn csv(rows: &[LedgerRow]) -> Vec<u8> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let written = cells(rows).iter().try_for_each(|row| writer.write_record(row)).ok();
    written.and_then(|()| writer.into_inner().ok()).expect("rows of one length can be written to memory")
}
