use std::collections::BTreeMap;

use serde_json::json;

use crate::{Folder, assert_says};

#[test]
fn every_row_of_the_pay_table_holds() {
    const RATE: u32 = 17_500;
    let (folder, summer, autumn) = (Folder::new(), "may june july august", "september october november");
    for (months, flags, pay, fee) in [
        ("april", "", RATE, 0),
        ("april", "--success", RATE, 0),
        (summer, "", 0, 0),
        (summer, "--success", 0, 0),
        (summer, "--disband", 0, RATE),
        (summer, "--success --disband", 0, 0),
        (autumn, "", RATE, 0),
        (autumn, "--disband", RATE, RATE),
        (autumn, "--success", 0, 0),
        (autumn, "--success --disband", 0, 0),
    ] {
        for month in months.split(' ') {
            let dues =
                folder.run(&format!("pay --knights 200 --mercenaries 1500 --month {month} {flags} --json")).json();
            assert_eq!(dues, json!({"pay": pay, "fee": fee, "total": pay + fee}), "{month} {flags}");
        }
    }
    assert_says(folder.run("pay --knights 1 --month april --disband").err, "only an army that has wintered");
    assert_says(folder.run("pay --knights 1 --month january").refused(), "April to November");
    assert_says(folder.run("pay --knights 1 --month setpember").refused(), "september");
}

#[test]
fn a_houses_rows_sum_to_its_treasury_less_its_debt() {
    let folder = Folder::new();
    folder.run("play pay-day --seats random,captain --seed 5 --save game.json").ok();
    let book = folder.run("ledger game.json --csv").ok();
    assert_eq!(folder.run("ledger game.json --csv --bom").ok(), format!("\u{feff}{book}"));
    assert_eq!(book.lines().next(), Some("year,month,house,army,knights,mercenaries,success,disbanded,reason,marks"));
    let mut sums: BTreeMap<&str, i64> = BTreeMap::new();
    for cells in book.lines().skip(1).map(|row| row.split(',').collect::<Vec<_>>()) {
        assert_eq!(sums.contains_key(cells[2]), cells[8] != "opening");
        *sums.entry(cells[2]).or_default() += cells[9].parse::<i64>().unwrap();
    }
    for house in folder.run("replay game.json --json").json()["view"]["houses"].as_array().unwrap() {
        let worth = house["treasury"].as_i64().unwrap() - house["debt"].as_i64().unwrap();
        assert_eq!(sums[house["id"].as_str().unwrap()], worth);
    }
}

#[test]
fn a_battle_has_no_account_book() {
    let folder = Folder::new();
    folder.run("play mirror --save game.json").ok();
    assert_says(folder.run("ledger game.json --csv").refused(), "only a campaign");
}
