use std::io::{IsTerminal, Write, stderr};
use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::path::PathBuf;

use clap::{Parser, value_parser};
use michaelmas_server::{Limits, PublicUrl, Server, ServerError, Settings, Webhook, WebhookFormat};
use miette::{IntoDiagnostic, miette};
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use crate::output::{self, note};

const USUAL_PORT: u16 = 1066;

/// Serve the game to a browser, for yourself or for a club
#[derive(Parser)]
#[command(after_help = "Examples:
  michaelmas serve --no-open
  michaelmas serve --listen 0.0.0.0:1066
  michaelmas serve --no-open --public-url https://games.example.org --data /var/lib/michaelmas")]
pub(crate) struct Args {
    /// Where to listen, as HOST:PORT; port 0 takes any free one [default: 127.0.0.1:1066, or the next that is free]
    #[arg(long, value_name = "ADDR", value_parser = address)]
    listen: Option<SocketAddr>,
    #[command(flatten)]
    data: DataFolder,
    /// Do not open the browser
    #[arg(long)]
    no_open: bool,
    /// Where players reach the server through your proxy. Creating and listing games then needs the operator's key
    #[arg(long, value_name = "URL", env = "MICHAELMAS_PUBLIC_URL")]
    public_url: Option<PublicUrl>,
    /// The operator's key, in place of the file operator.key in the data folder
    #[arg(long, value_name = "KEY", env = "MICHAELMAS_OPERATOR_KEY", hide_env_values = true)]
    operator_key: Option<String>,
    /// A Discord or Slack webhook, to be told whose turn it is
    #[arg(long, value_name = "URL", env = "MICHAELMAS_WEBHOOK", hide_env_values = true)]
    webhook: Option<String>,
    /// discord or slack [default: judged by the address]
    #[arg(long, value_name = "FORMAT", requires = "webhook")]
    webhook_format: Option<WebhookFormat>,
    /// Serve the page from this folder, not the one that is built in
    #[arg(long, value_name = "DIR")]
    page: Option<PathBuf>,
    #[command(flatten)]
    limits: LimitArgs,
}

#[derive(clap::Args)]
pub(super) struct DataFolder {
    /// The folder that holds the games [default: michaelmas in your data folder]
    #[arg(long, value_name = "DIR", env = "MICHAELMAS_DATA")]
    data: Option<PathBuf>,
}

impl DataFolder {
    pub(super) fn path(&self) -> miette::Result<PathBuf> {
        let usual = || Some(dirs::data_local_dir()?.join("michaelmas"));
        self.data.clone().or_else(usual).ok_or_else(|| miette!("you have no data folder; name one with --data"))
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
struct LimitArgs {
    /// Games kept
    #[arg(long, value_name = "N", default_value_t = Limits::default().games)]
    max_games: u32,
    /// Requests a second from one address
    #[arg(long, value_name = "N", default_value_t = Limits::default().rate, value_parser = value_parser!(u32).range(1..))]
    max_rate: u32,
    /// Marshals that think at once [default: one fewer than the cores]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=32))]
    max_thinkers: Option<u16>,
    /// The size of the database
    #[arg(long, value_name = "MIB", default_value_t = Limits::default().storage_mib)]
    max_storage: u32,
    /// Roughly the memory for open games
    #[arg(long, value_name = "MIB", default_value_t = Limits::default().cache_mib)]
    max_cache: u32,
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let first = || text.to_socket_addrs().ok()?.min_by_key(SocketAddr::is_ipv6);
    text.parse().map(on_loopback).ok().or_else(first).ok_or("give a host and a port, such as 127.0.0.1:1066")
}

fn on_loopback(port: u16) -> SocketAddr {
    (Ipv4Addr::LOCALHOST, port).into()
}

impl Args {
    fn settings(&self) -> miette::Result<Settings> {
        let LimitArgs { max_games, max_rate, max_thinkers, max_storage, max_cache } = self.limits;
        let thinkers = max_thinkers.unwrap_or(Limits::default().thinkers);
        let webhook = self.webhook.as_deref().map(|url| Webhook::new(url, self.webhook_format));
        Ok(Settings {
            public_url: self.public_url.clone(),
            operator_key: self.operator_key.clone(),
            page: self.page.clone(),
            webhook: webhook.transpose().map_err(|fault| miette!("{fault}"))?,
            limits: Limits {
                games: max_games,
                rate: max_rate,
                thinkers,
                storage_mib: max_storage,
                cache_mib: max_cache,
            },
            ..Settings::new(self.listen.unwrap_or(on_loopback(USUAL_PORT)), self.data.path()?)
        })
    }
}

/// `michaelmas` with no command. If the game is being served already, it only opens the browser.
pub(crate) fn run_bare() -> miette::Result<()> {
    let args = Args::try_parse_from(["michaelmas"]).into_diagnostic()?;
    match bind(&args, args.settings()?) {
        Err(ServerError::DataTaken { url: Some(url), .. }) => {
            output::say(format!("Michaelmas is already running at {url}"))?;
            open_browser(&url);
            Ok(())
        }
        bound => serve(&args, bound.into_diagnostic()?),
    }
}

pub(crate) fn run(args: &Args) -> miette::Result<()> {
    serve(args, bind(args, args.settings()?).into_diagnostic()?)
}

fn bind(args: &Args, settings: Settings) -> Result<Server, ServerError> {
    // A proxy looks for the server at one port, so only one for this machine alone may move.
    let may_move = args.listen.is_none() && args.public_url.is_none();
    let others = (USUAL_PORT + 1..USUAL_PORT + 10).chain([0]).filter(|_| may_move);
    at_a_free_port(settings.listen, others, |listen| Server::bind(Settings { listen, ..settings.clone() }))
}

fn at_a_free_port<T>(
    mut address: SocketAddr,
    mut others: impl Iterator<Item = u16>,
    bind: impl Fn(SocketAddr) -> Result<T, ServerError>,
) -> Result<T, ServerError> {
    loop {
        match (bind(address), others.next()) {
            (Err(ServerError::AddressTaken(_) | ServerError::AddressForbidden(_)), Some(port)) => {
                note(format!("Port {} is taken; trying another.", address.port()));
                address.set_port(port);
            }
            (bound, _) => return bound,
        }
    }
}

fn serve(args: &Args, server: Server) -> miette::Result<()> {
    // A log on a full disk must not stop the server.
    tracing_subscriber::fmt().with_writer(stderr).with_target(false).log_internal_errors(false).init();
    let data = args.data.path()?;
    let ready = |server: &Server| {
        output::say(format!("Michaelmas is ready at {}", server.url())).ok();
        note(format!("Games are kept in {}. Ctrl-C stops the server.", data.display()));
        if let Some(file) = server.key_file().filter(|_| server.needs_key()) {
            note(format!("Creating and listing games needs the operator's key, which is in {}.", file.display()));
        }
        if !server.address().ip().is_loopback() && args.public_url.is_none() {
            note(format!("Listening on {} without TLS: use this only on a network that you trust.", server.address()));
            tell_phones(&server.network_urls());
        }
        if !args.no_open {
            open_browser(&server.url());
        }
    };
    server.run(ready).into_diagnostic()
}

fn tell_phones(urls: &[String]) {
    let [likeliest, others @ ..] = urls else {
        return note("This machine is on no network, so no other device can reach it yet.");
    };
    let or_else = if others.is_empty() { String::new() } else { format!(" (or else {})", others.join(", ")) };
    note(format!("On a phone on the same network, open {likeliest}{or_else}"));
    if stderr().is_terminal()
        && let Ok(code) = QrCode::new(likeliest)
    {
        // A camera wants dark on light, whatever the terminal's own colours.
        for line in code.render::<Dense1x2>().build().lines() {
            writeln!(stderr(), "\x1b[30;107m{line}\x1b[0m").ok();
        }
    }
}

fn open_browser(url: &str) {
    if open::that_detached(url).is_err() {
        note("No browser could be opened; open that address yourself.");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_port_that_the_system_keeps_is_passed_over_like_one_in_use() {
        let bind = |address: SocketAddr| match address.port() {
            1066 => Err(ServerError::AddressForbidden(address)),
            1067 => Err(ServerError::AddressTaken(address)),
            port => Ok(port),
        };
        assert_eq!(at_a_free_port(on_loopback(1066), 1067..1070, bind).ok(), Some(1068));
        assert!(at_a_free_port(on_loopback(1066), [].into_iter(), bind).is_err());
    }
}
