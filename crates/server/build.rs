//! Builds the page in Cargo's output folder and gathers the manual there, for the server to embed.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::{env, fs, io};

/// What in `web/` is no part of the page's source.
const LEFT_OUT: [&str; 6] = ["node_modules", "dist", "tests", "bench", "test-results", "playwright-report"];

const ABOUT_NODE: &str = "Michaelmas builds its page with Node.js and npm.
Install the current LTS release from https://nodejs.org, and build again.
Or set MICHAELMAS_PAGE to a folder that holds the page ready built (`npm run build` in web/ makes one).
Or build the terminal game alone, with `--no-default-features --features cli`.";

fn main() -> ExitCode {
    let folder = |name| PathBuf::from(env::var_os(name).expect("Cargo sets it"));
    let (root, out) = (folder("CARGO_MANIFEST_DIR").join("../.."), folder("OUT_DIR"));
    match gather_docs(&root, &out.join("docs")).and_then(|()| page(&root.join("web"), &out)) {
        Ok(page) => {
            println!("cargo::rustc-env=MICHAELMAS_BUILT_PAGE={}", page.display());
            ExitCode::SUCCESS
        }
        Err(error) => {
            error.to_string().lines().for_each(|line| println!("cargo::error={line}"));
            ExitCode::FAILURE
        }
    }
}

fn watch(path: &Path) {
    println!("cargo::rerun-if-changed={}", path.display());
}

fn gather_docs(root: &Path, to: &Path) -> io::Result<()> {
    let (docs, credits) = (root.join("docs"), root.join("CREDITS.md"));
    watch(&docs);
    watch(&credits);
    remove(to)?;
    fs::create_dir_all(to)?;
    for path in entries(&docs)?.iter().filter(|path| path.extension().is_some_and(|ending| ending == "md")) {
        fs::copy(path, to.join(path.file_name().unwrap_or_default()))?;
    }
    fs::copy(credits, to.join("credits.md")).map(drop)
}

/// The folder that holds the built page.
fn page(web: &Path, out: &Path) -> io::Result<PathBuf> {
    println!("cargo::rerun-if-env-changed=MICHAELMAS_PAGE");
    if let Some(ready) = env::var_os("MICHAELMAS_PAGE").filter(|ready| !ready.is_empty()).map(PathBuf::from) {
        watch(&ready);
        return match ready.is_absolute() && ready.join("index.html").is_file() {
            true => Ok(ready),
            false => Err(io::Error::other("MICHAELMAS_PAGE must be the absolute path of a folder with an index.html")),
        };
    }
    let (copy, built, mut sources) = (out.join("web"), out.join("page"), DefaultHasher::new());
    for stale in entries(&copy).unwrap_or_default().iter().filter(|path| is_source(path)) {
        remove(stale)?;
    }
    fs::create_dir_all(&copy)?;
    for source in entries(web)?.iter().filter(|path| is_source(path)) {
        watch(source);
        copy_into(source, &copy, &mut sources)?;
    }
    unless_done(&out.join("built"), sources, || install_and_build(&copy, &out.join("installed"))).map(|()| built)
}

fn install_and_build(web: &Path, installed: &Path) -> io::Result<()> {
    let mut inputs = DefaultHasher::new();
    (node_version(web)?, fs::read(web.join("package-lock.json"))?).hash(&mut inputs);
    unless_done(installed, inputs, || npm(web, &["ci", "--omit=dev", "--prefer-offline", "--no-audit", "--no-fund"]))?;
    // npm reports success even when it has left out the bundler's native part, so only a build proves an install.
    npm(web, &["run", "build", "--", "--outDir", "../page", "--emptyOutDir"]).inspect_err(|_| drop(remove(installed)))
}

fn is_source(path: &Path) -> bool {
    !LEFT_OUT.iter().any(|name| path.ends_with(name))
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let unread = |error| io::Error::other(format!("cannot read {}: {error}", folder.display()));
    let paths = fs::read_dir(folder).map_err(unread)?.map(|entry| entry.map(|entry| entry.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn remove(path: &Path) -> io::Result<()> {
    match fs::symlink_metadata(path) {
        Ok(found) if found.is_dir() => fs::remove_dir_all(path),
        Ok(_) => fs::remove_file(path),
        Err(_) => Ok(()),
    }
}

fn copy_into(source: &Path, folder: &Path, sum: &mut DefaultHasher) -> io::Result<()> {
    let target = folder.join(source.file_name().unwrap_or_default());
    target.hash(sum);
    if source.is_dir() {
        fs::create_dir_all(&target)?;
        return entries(source)?.iter().try_for_each(|inner| copy_into(inner, &target, sum));
    }
    let bytes = fs::read(source)?;
    bytes.hash(sum);
    fs::write(target, bytes)
}

/// Skips work whose inputs are those of its last success.
fn unless_done(stamp: &Path, inputs: DefaultHasher, work: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    let sum = inputs.finish().to_string();
    if fs::read_to_string(stamp).is_ok_and(|last| last == sum) {
        return Ok(());
    }
    remove(stamp)?;
    work()?;
    fs::write(stamp, sum)
}

fn not_started(program: &str, error: &io::Error) -> io::Error {
    io::Error::other(format!("`{program}` cannot be run: {error}.\n{ABOUT_NODE}"))
}

/// Fails if this Node.js cannot build the page.
fn node_version(web: &Path) -> io::Result<Vec<u8>> {
    let mut node = Command::new("node");
    let said = node.arg("scripts/node-version.js").current_dir(web).output().map_err(|it| not_started("node", &it))?;
    match said.status.success() {
        true => Ok(said.stdout),
        false => Err(io::Error::other(format!("{}{ABOUT_NODE}", String::from_utf8_lossy(&said.stderr)))),
    }
}

fn npm(folder: &Path, arguments: &[&str]) -> io::Result<()> {
    let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    // Cargo reads a build script's standard output as instructions.
    match npm.args(arguments).current_dir(folder).stdin(Stdio::null()).stdout(io::stderr()).status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(io::Error::other(format!(
            "`npm {}` failed ({status}). Its own words follow; it needs to reach the npm registry.",
            arguments.join(" ")
        ))),
        Err(error) => Err(not_started("npm", &error)),
    }
}
