//! Backing up and restoring for a server that runs as a user of its own, as under the manual's systemd unit.

use std::fs::{self, Permissions};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use crate::{Folder, assert_says};

const SERVICE: u32 = 61_234;

/// A folder that all may enter, with a copy of the program that all may run and the service's own `data`.
fn machine() -> Folder {
    let folder = Folder::new();
    allow(&folder, "", 0o755);
    let (built, copy) = (env!("CARGO_BIN_EXE_michaelmas"), folder.path("michaelmas"));
    // By another process, or one that a test beside this forks could hold the copy open for writing as it is run.
    assert!(Command::new("cp").arg(built).arg(copy).status().unwrap().success());
    fs::create_dir(folder.path("data")).unwrap();
    allow(&folder, "data", 0o700);
    if is_root(&folder) {
        chown(folder.path("data"), Some(SERVICE), Some(SERVICE)).unwrap();
    }
    folder
}

fn allow(folder: &Folder, name: &str, mode: u32) {
    fs::set_permissions(folder.path(name), Permissions::from_mode(mode)).unwrap();
}

fn is_root(folder: &Folder) -> bool {
    fs::metadata(folder.path("")).unwrap().uid() == 0
}

/// Only root can become another user. For anyone else the service is himself.
fn as_service(folder: &Folder, line: &str) -> Command {
    let mut command = Command::new(folder.path("michaelmas"));
    command.current_dir(folder.path("")).args(line.split(' '));
    if is_root(folder) {
        command.uid(SERVICE).gid(SERVICE);
    }
    command
}

#[track_caller]
fn serves(folder: &Folder) {
    let mut serve = as_service(folder, "serve --no-open --listen 127.0.0.1:0 --data data");
    let mut server = serve.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let said = BufReader::new(server.stdout.take().unwrap()).lines().next();
    server.kill().and_then(|()| server.wait()).unwrap();
    assert_says(said.expect("the server did not start").unwrap(), "is ready");
}

#[test]
fn the_service_starts_on_what_the_operator_backed_up_and_restored() {
    let folder = machine();
    serves(&folder);
    assert_says(folder.run("backup games.db --data data").ok(), "Copied 0 games");
    assert_eq!(fs::metadata(folder.path("games.db")).unwrap().mode() & 0o077, 0);
    assert_says(folder.run("restore games.db --data data").err, "is now in");
    serves(&folder);

    for file in fs::read_dir(folder.path("data")).unwrap().map(|file| file.unwrap().path()) {
        fs::remove_file(&file).or_else(|_| fs::remove_dir_all(&file)).unwrap();
    }
    folder.run("restore games.db --data data").ok();
    serves(&folder);
}

#[test]
fn a_permission_fault_is_named_as_one() {
    let folder = machine();
    serves(&folder);
    folder.run("backup data/games.db --data data").ok();
    let cases = [
        ("data", 0o000, "backup data/new.db --data data"),
        ("data/michaelmas.db", 0o000, "backup data/new.db --data data"),
        ("data/michaelmas.db", 0o400, "serve --no-open --listen 127.0.0.1:0 --data data"),
        ("data", 0o500, "backup data/new.db --data data"),
        ("data/games.db", 0o000, "backup data/games.db --data data"),
        ("data/games.db", 0o000, "restore data/games.db --data data"),
    ];
    for (name, mode, line) in cases {
        let usual = fs::metadata(folder.path(name)).unwrap().mode();
        allow(&folder, name, mode);
        let ran = as_service(&folder, line).output().unwrap();
        allow(&folder, name, usual);
        assert_eq!(ran.status.code(), Some(1), "{name}: {line}");
        assert_says(String::from_utf8_lossy(&ran.stderr).to_lowercase(), "permission");
    }
}
