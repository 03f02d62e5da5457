//! `build.rs`, on a page of its own and with a stand-in for npm.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

/// As npm does when it leaves out the bundler's native part, the first install reports success and is of no use.
const NPM: &str = r#"echo "$1" >> "$OUT_DIR/npm.log"
[ "$1" = ci ] || [ "$(grep -c ci "$OUT_DIR/npm.log")" -gt 1 ]"#;
const NODE: &str = r#"PATH=${PATH#*:} exec node "$@" "$NODE_VERSION""#;

#[test]
fn the_wrong_node_is_named_before_npm_runs_and_a_failed_install_is_not_kept() {
    let (ours, folder) = (Path::new(env!("CARGO_MANIFEST_DIR")), tempfile::tempdir().unwrap());
    let root = folder.path();
    for name in ["crates/server", "docs", "web/scripts", "bin", "out"] {
        fs::create_dir_all(root.join(name)).unwrap();
    }
    for name in ["CREDITS.md", "web/package.json", "web/package-lock.json", "web/scripts/node-version.js"] {
        fs::copy(ours.join("../..").join(name), root.join(name)).unwrap();
    }
    for (name, script) in [("bin/npm", NPM), ("bin/node", NODE)] {
        fs::write(root.join(name), format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(root.join(name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let rustc =
        Command::new("rustc").args(["--edition=2024", "--out-dir"]).arg(root).arg(ours.join("build.rs")).status();
    assert!(rustc.unwrap().success());
    let build = |node: &str| {
        let mut build = Command::new(root.join("build"));
        build.env("PATH", format!("{}/bin:{}", root.display(), std::env::var("PATH").unwrap()));
        build.env("CARGO_MANIFEST_DIR", root.join("crates/server")).env("OUT_DIR", root.join("out"));
        let ran = build.env("NODE_VERSION", node).env_remove("MICHAELMAS_PAGE").output().unwrap();
        if ran.status.success() { Ok(()) } else { Err(String::from_utf8(ran.stdout).unwrap()) }
    };
    for node in ["18.19.0", "20.18.3", "21.7.3", "22.11.0", "23.11.0"] {
        let said = build(node).unwrap_err();
        assert!(said.contains(&format!("This is Node.js {node}, and the page needs 20 from 20.19")), "{said}");
    }
    assert!(build("20.19.0").unwrap_err().contains("`npm run build"));
    assert_eq!([build("20.19.0"), build("20.19.0")], [Ok(()), Ok(())]);
    for node in ["22.12.0", "26.1.0"] {
        fs::write(root.join("web/index.html"), node).unwrap();
        assert_eq!(build(node), Ok(()));
    }
    assert_eq!(fs::read_to_string(root.join("out/npm.log")).unwrap(), "ci\nrun\n".repeat(4));
}
