//! Backups, restores and health, with a database that is damaged.

use std::fs;
use std::path::{Path, PathBuf};

use michaelmas_server::{ServerError, backup, restore};
use rusqlite::Connection;
use rusqlite::types::Value as Stored;
use tempfile::{TempDir, tempdir};

use crate::support::*;

const PAGE: usize = 4096;

fn database(data: &TempDir) -> PathBuf {
    data.path().join("michaelmas.db")
}

fn play(server: &Client, game: &Value, orders: usize) {
    (0..orders).for_each(|_| _ = play_one(&server.seats(game)).unwrap().ok());
}

/// A stopped server's folder with rows in every table and pages of every kind, its game, and its file at an earlier time.
fn club() -> (TempDir, Value, Vec<u8>) {
    let server = Served::new();
    let game = server.create(json!({"scenario": "mirror", "seats": ["human", "human"], "seed": 3}));
    play(&server, &game, 12);
    let data = server.stop();
    let (earlier, server) = (fs::read(database(&data)).unwrap(), Served::on(data, |_| ()));
    let (deleted, ..) = server.worked_turn();
    for _ in 0..2 {
        server.send("PUT", "/api/content/army/danes", server.get("/api/content/army/vikings").bytes).ok();
    }
    server.seats(&game)[0].post("/talk", json!({"text": "Well met in 1066"})).ok();
    server.at(&game, &game["host_token"]).post("/watch-link", json!({})).ok();
    play(&server, &game, 6);
    server.at(&deleted, &deleted["host_token"]).send("DELETE", "", "").ok();
    (server.stop(), game, earlier)
}

/// All that a database holds, if SQLite finds it sound and will write to it.
fn contents(file: &Path) -> rusqlite::Result<Vec<Vec<Stored>>> {
    let db = Connection::open(file)?;
    db.execute_batch("BEGIN IMMEDIATE; ROLLBACK")?;
    let rows = |sql: &str| -> rusqlite::Result<Vec<Vec<Stored>>> {
        let mut query = db.prepare(sql)?;
        let columns = query.column_count();
        query.query_map([], |row| (0..columns).map(|column| row.get(column)).collect())?.collect()
    };
    let mut all = [rows("PRAGMA integrity_check")?, rows("PRAGMA user_version")?].concat();
    for table in rows("SELECT name, sql FROM sqlite_schema WHERE type = 'table' ORDER BY name")? {
        let Stored::Text(name) = &table[0] else { panic!("a table has no name") };
        all.extend(rows(&format!("SELECT * FROM {name}"))?.into_iter().chain([table.clone()]));
    }
    Ok(all)
}

/// Copies of the file, each with one page harmed in one way.
fn harms(whole: &[u8], earlier: &[u8]) -> Vec<(String, Vec<u8>)> {
    let mut harms = Vec::new();
    for (number, page) in whole.chunks(PAGE).enumerate() {
        let mut harm = |how: String, new: &[u8]| {
            let file = [&whole[..number * PAGE], new, &whole[(number + 1) * PAGE..]].concat();
            harms.push((format!("page {}: {how}", number + 1), file));
        };
        harm("zeroed".into(), &[0; PAGE]);
        harm("replaced by another".into(), whole.chunks(PAGE).cycle().nth(number + 1).unwrap());
        earlier.chunks(PAGE).nth(number).into_iter().for_each(|old| harm("as it was earlier".into(), old));
        // A digit that becomes another leaves JSON well formed.
        let digits: Vec<_> = (0..PAGE).filter(|&place| page[place].is_ascii_digit()).collect();
        let digits = digits.iter().copied().step_by(digits.len() / 3 + 1);
        for place in digits.chain(if number == 0 { 0..112 } else { 3..5 }).chain([PAGE - 1]) {
            let mut changed = page.to_vec();
            changed[place] ^= if page[place].is_ascii_digit() { 1 } else { 3 };
            harm(format!("byte {place} changed"), &changed);
        }
    }
    harms.extend([0, PAGE, whole.len() - PAGE].map(|length| (format!("cut to {length}"), whole[..length].to_vec())));
    harms
}

#[test]
fn damage_to_any_one_page_never_yields_a_bad_backup_nor_costs_a_good_one() {
    let ((data, _, earlier), safe) = (club(), tempdir().unwrap());
    let (whole, file) = (fs::read(database(&data)).unwrap(), safe.path().join("games.db"));
    assert_eq!(backup(data.path(), &file).unwrap().games, 1);
    let (good, true_contents) = (fs::read(&file).unwrap(), contents(&file).unwrap());
    let mut unseen_by_sqlite = 0;
    for (harm, bytes) in harms(&whole, &earlier) {
        let data = tempdir().unwrap();
        fs::write(database(&data), bytes).unwrap();
        match backup(data.path(), &file) {
            Ok(_) => {
                assert!(contents(&file).is_ok_and(|found| found == true_contents), "{harm}");
                fs::write(&file, &good).unwrap();
            }
            Err(error) => {
                assert!(matches!(error, ServerError::Database { .. }), "{harm}: {error}");
                assert!(fs::read(&file).unwrap() == good, "{harm}");
                unseen_by_sqlite += usize::from(error.to_string().contains("what is stored of game"));
            }
        }
        assert_eq!(fs::read_dir(safe.path()).unwrap().count(), 1, "{harm}");
    }
    assert!(unseen_by_sqlite >= 20, "{unseen_by_sqlite}");
}

#[test]
fn a_change_to_any_column_of_any_table_is_noticed() {
    let ((data, ..), safe) = (club(), tempdir().unwrap());
    let (whole, sql) = (
        fs::read(database(&data)).unwrap(),
        "SELECT t.name, c.name, c.type FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'",
    );
    let open = || Connection::open(database(&data)).unwrap();
    let column = |row: &rusqlite::Row<'_>| Ok([row.get(0)?, row.get(1)?, row.get(2)?]);
    let columns: Vec<[String; 3]> = open().prepare(sql).unwrap().query_map([], column).unwrap().flatten().collect();
    assert!(columns.len() > 20);
    for [table, column, kind] in columns {
        let other = if kind == "INTEGER" { format!("ifnull({column}, 0) - 9000") } else { format!("{column} || ' '") };
        let change = format!("PRAGMA foreign_keys = off; UPDATE {table} SET {column} = CAST({other} AS {kind})");
        open().execute_batch(&change).unwrap();
        assert!(backup(data.path(), &safe.path().join("games.db")).is_err(), "{table}.{column}");
        fs::write(database(&data), &whole).unwrap();
    }
}

/// Changes the file's bytes, as a bad disk would.
fn spoil(file: &Path, was: &str, now: &str) {
    let mut bytes = fs::read(file).unwrap();
    let places: Vec<_> = (0..bytes.len()).filter(|&place| bytes[place..].starts_with(was.as_bytes())).collect();
    assert!(!places.is_empty());
    places.into_iter().for_each(|place| bytes[place..][..now.len()].copy_from_slice(now.as_bytes()));
    fs::write(file, bytes).unwrap();
}

fn health_comes_to(server: &Client, status: u16) -> Answer {
    let started = std::time::Instant::now();
    loop {
        let answer = server.get("/api/health");
        if answer.status == status {
            return answer;
        }
        assert!(started.elapsed() < PATIENCE, "{}", answer.text());
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
}

#[test]
fn a_changed_game_fails_health_and_backups_through_further_play_until_it_is_deleted() {
    let ((data, game, _), safe) = (club(), tempdir().unwrap());
    spoil(&database(&data), "met in 1066", "met in 1067");
    let (server, file) = (Served::on(data, |_| ()), safe.path().join("games.db"));
    health_comes_to(&server, 500).fails(500, "damaged");
    play(&server, &game, 2);
    let refusal = backup(server.data.path(), &file).unwrap_err().to_string();
    assert!(refusal.contains(text(&game["id"])) && !file.exists(), "{refusal}");
    server.at(&game, &game["host_token"]).send("DELETE", "", "").ok();
    health_comes_to(&server, 200);
    assert_eq!(backup(server.data.path(), &file).unwrap().games, 0);
}

#[test]
fn health_notices_a_page_that_is_zeroed_while_the_server_runs() {
    let server = Served::on(club().0, |_| ());
    server.get("/api/health").ok();
    let mut bytes = fs::read(database(&server.data)).unwrap();
    let place = bytes.windows(8).position(|it| it == b"Well met").unwrap();
    bytes[place / PAGE * PAGE..][..PAGE].fill(0);
    fs::write(database(&server.data), bytes).unwrap();
    health_comes_to(&server, 500).fails(500, "damaged");
}

#[test]
fn a_database_from_before_checksums_is_checked_by_playing_its_games_again() {
    let (data, safe) = (tempdir().unwrap(), tempdir().unwrap());
    let file = safe.path().join("games.db");
    fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/database-1.db"), database(&data)).unwrap();
    let copied = backup(data.path(), &file).unwrap();
    assert_eq!((copied.games, copied.has_checksums), (3, false));
    spoil(&database(&data), r#""randomness":"abc""#, r#""randomness":"abd""#);
    assert!(backup(data.path(), &file).unwrap_err().to_string().contains("what is stored of game"));
    restore(&file, data.path()).unwrap();
    let server = Served::on(data, |_| ());
    assert!(backup(server.data.path(), &file).unwrap().has_checksums);
}

#[test]
fn a_backup_replaces_only_a_backup() {
    let (server, other, folder) = (Served::new(), Served::new().stop(), tempdir().unwrap());
    let (letter, accounts) = (folder.path().join("letter.txt"), folder.path().join("accounts.db"));
    fs::write(&letter, "Dear aunt").unwrap();
    Connection::open(&accounts).unwrap().execute_batch("CREATE TABLE games (id)").unwrap();
    let own = ["michaelmas.db-wal", "server.lock", "server.url"].map(|name| server.data.path().join(name));
    for file in [letter, accounts, database(&other), folder.path().into()].iter().chain(&own) {
        let before = fs::read(file).ok();
        assert!(matches!(backup(server.data.path(), file), Err(ServerError::Setting(_))), "{}", file.display());
        assert!(fs::read(file).ok() == before);
    }
    let empty = tempfile::NamedTempFile::new().unwrap();
    (0..2).for_each(|_| _ = backup(server.data.path(), empty.path()).unwrap());
}

#[test]
fn a_restore_brings_back_the_backups_position_and_keeps_what_it_replaces() {
    let ((data, game, _), safe) = (club(), tempdir().unwrap());
    let (server, file) = (Served::on(data, |_| ()), safe.path().join("games.db"));
    let step = |server: &Served| server.seats(&game)[0].get("").ok()["step"].as_u64().unwrap();
    let backed_up = step(&server);
    backup(server.data.path(), &file).unwrap();
    play(&server, &game, 3);
    assert!(matches!(restore(&file, server.data.path()), Err(ServerError::DataTaken { .. })));
    // As a crash leaves it, with the last orders in the write-ahead log alone.
    let crashed = tempdir().unwrap();
    for name in ["michaelmas.db", "michaelmas.db-wal"] {
        fs::copy(server.data.path().join(name), crashed.path().join(name)).unwrap();
    }
    let bad = safe.path().join("bad.db");
    fs::copy(&file, &bad).unwrap();
    spoil(&bad, "met in 1066", "met in 1067");
    assert!(restore(&bad, crashed.path()).unwrap_err().to_string().contains("damaged"));

    let set_aside = restore(&file, crashed.path()).unwrap().set_aside.unwrap();
    let server = Served::on(crashed, |_| ());
    assert_eq!(step(&server), backed_up);
    let data = server.stop();
    restore(&set_aside.join("michaelmas.db"), data.path()).unwrap();
    assert_eq!(step(&Served::on(data, |_| ())), backed_up + 3);
}
