//! Who may ask, and what a bad request gets.

use michaelmas_server::{Server, ServerError};

use crate::support::*;

fn solo() -> Value {
    json!({"scenario": "example-turn"})
}

fn take_up(client: &Client, game: &Value) -> Answer {
    client.post(&format!("/api/games/{}/take-up", text(&game["id"])), json!({}))
}

#[test]
fn other_sites_in_the_same_browser_can_neither_read_nor_change_games() {
    let server = Served::new();
    let strangers = [
        server.with("host", "rebound.example"),
        server.with("host", "localhost.example:80"),
        server.with("origin", "https://other.example"),
        server.with("origin", "http://127.0.0.1:1"),
        server.with("origin", "null"),
        server.with("sec-fetch-site", "cross-site"),
    ];
    for stranger in strangers {
        stranger.post("/api/games", solo()).fails(403, "--public-url");
        assert!(!stranger.get("/api/games").headers.contains_key("access-control-allow-origin"));
        stranger.get("/api/games").fails(403, "--public-url");
    }
    assert_eq!(server.with("origin", &server.base).get("/api/games").ok()["games"], json!([]));
    server.with("host", "localhost:5173").with("origin", "http://localhost:5173").create(solo());
}

#[test]
fn a_server_that_others_can_reach_asks_for_the_key() {
    let proxied = Served::set(|settings| settings.public_url = "https://games.example".parse().ok());
    let open = Served::set(|settings| settings.listen = "0.0.0.0:0".parse().unwrap());
    let local = Served::new();
    let visitor = proxied.with("host", "games.example").with("origin", "https://games.example");
    for client in [&visitor, &proxied, &open, &local.with("x-forwarded-for", "192.0.2.1")] {
        assert_eq!(client.get("/api/server").ok()["needs_key"], true);
        let game = client.bearing(KEY).create(solo());
        for client in [client, &client.bearing("wrong"), &client.bearing(text(&game["host_token"]))] {
            client.post("/api/games", solo()).fails(401, "operator's key");
            client.get("/api/games").fails(401, "operator's key");
            client.send("PUT", "/api/content/army/mine", "").fails(401, "operator's key");
            take_up(client, &game).fails(401, "operator's key");
        }
        client.at(&game, &game["host_token"]).order("activate knights").ok();
    }
}

#[test]
fn only_a_client_on_the_machine_is_told_where_the_network_finds_the_server() {
    let open = Served::set(|settings| settings.listen = "0.0.0.0:0".parse().unwrap());
    assert!(Served::new().get("/api/server").ok()["network_url"].is_null());
    assert!(open.with("x-forwarded-for", "192.0.2.1").get("/api/server").ok()["network_url"].is_null());
    let has_network = if_addrs::get_if_addrs().unwrap().iter().any(|it| it.ip().is_ipv4() && !it.is_loopback());
    match open.get("/api/server").ok()["network_url"].as_str() {
        Some(url) => assert!(url.rsplit(':').next() == open.base.rsplit(':').next() && !url.contains("127.0.0.1")),
        None => assert!(!has_network),
    }
}

#[test]
fn the_local_user_takes_up_his_own_games_but_not_one_that_friends_play() {
    let server = Served::new();
    let (own, lent, (shared, ..)) = (server.create(solo()), server.create(solo()), server.worked_turn());
    server.at(&own, &take_up(&server, &own).ok()["token"]).order("activate knights").ok();
    server.at(&own, &own["host_token"]).get("").ok();
    server.seats(&lent)[0].post("/join", json!({})).ok();
    for game in [&lent, &shared] {
        take_up(&server, game).fails(401, "played by links");
    }
    let host = server.at(&shared, &take_up(&server.bearing(KEY), &shared).ok()["token"]).get("").ok();
    assert_eq!((&host["is_host"], list(&host["held"]).len()), (&json!(true), 1));
}

#[test]
fn a_malformed_request_gets_its_status_and_a_message() {
    let server = Served::new();
    let (_, normans, _) = server.worked_turn();
    let before = normans.get("").ok();
    let bodies: [(&[u8], &str); 8] = [
        (b"", "EOF"),
        (b"{\"order\": \"end\"", "EOF"),
        (b"{\"order\": \"end\"}", "step"),
        (b"{\"order\": 1, \"step\": 0}", "order"),
        (b"{\"order\": \"end\", \"step\": -1}", "step"),
        (b"{\"order\": \"end\", \"step\": 0, \"stop\": 1}", "stop"),
        (b"{\"order\": \"\xff\", \"step\": 0}", "order"),
        (&[b'['; 100_000], "JSON"),
    ];
    for (body, words) in bodies {
        normans.send("POST", "/orders", body).fails(400, words);
    }
    normans.send("POST", "/orders", vec![b' '; 3 << 20]).fails(413, "256 KiB");
    for order in ["", "\0", "activate knights\nend", &"x".repeat(100_000)] {
        normans.order(order).fails(422, "");
    }
    normans.get("?since=-1").fails(400, "since");
    normans.get("/scene").fails(400, "after");
    normans.get("/nothing").fails(404, "openapi");
    normans.send("PUT", "/orders", "{}").fails(405, "method");
    server.post("/api/games", json!({"scenario": "hastinsg"})).fails(422, "hastings");
    server.post("/api/games", json!({"scenario": "mirror", "seats": ["human"]})).fails(422, "2 seats");
    server.post("/api/games", json!({"scenario": "mirror", "options": ["fog"]})).fails(422, "fog");
    server.post("/api/games", json!({"scenario": "mirror", "players": ["a", "b", "c"]})).fails(422, "more names");
    assert_eq!(normans.get("").ok(), before);
    assert_eq!(list(&server.get("/api/games").ok()["games"]).len(), 1);
}

#[test]
fn every_described_route_exists_and_answers_nonsense_with_an_error_of_its_own() {
    let server = Served::new();
    let (game, ..) = server.worked_turn();
    let (description, host) = (server.get("/api/openapi.json").ok(), server.bearing(text(&game["host_token"])));
    for (path, methods) in description["paths"].as_object().unwrap().iter().filter(|(path, _)| !path.ends_with("live"))
    {
        let path = path.replace("{id}", text(&game["id"])).replace("{kind}", "army").replace("{side}", "x");
        for method in methods.as_object().unwrap().keys().filter(|method| *method != "delete") {
            let answer = host.send(&method.to_uppercase(), &path, if method == "get" { "" } else { "[1]" });
            if answer.status != 200 {
                assert!(matches!(answer.status, 400 | 401 | 404 | 422), "{method} {path}: {}", answer.text());
                assert!(!answer.fails(answer.status, "").to_string().contains("nothing at this path"), "{path}");
            }
        }
    }
    let whole = description.to_string();
    for name in whole.split("#/components/schemas/").skip(1).filter_map(|rest| rest.split('"').next()) {
        assert!(description["components"]["schemas"].get(name).is_some(), "{name}");
    }
}

#[test]
fn the_limits_on_games_and_requests_hold() {
    let server = Served::set(|settings| (settings.limits.games, settings.limits.rate) = (1, 1));
    server.create(solo());
    server.post("/api/games", solo()).fails(429, "at most 1 game");
    let visitor = server.with("x-forwarded-for", "192.0.2.1");
    let refused = (0..200).map(|_| visitor.get("/api/health")).find(|answer| answer.status != 200).unwrap();
    refused.fails(429, "slow down");
    assert_eq!(server.get("/api/health").ok()["ok"], true);
}

#[test]
fn the_page_is_served_under_a_strict_policy_and_is_not_sent_twice() {
    let server = Served::new();
    let page = server.get("/");
    let policy = page.headers["content-security-policy"].to_str().unwrap();
    assert!(page.status == 200 && policy.starts_with("default-src 'none'") && !policy.contains("unsafe"));
    assert_eq!(server.with("if-none-match", page.headers["etag"].to_str().unwrap()).get("/").status, 304);
    assert_eq!(server.with("accept-encoding", "gzip").get("/api/catalogue").headers["content-encoding"], "gzip");
}

#[test]
fn a_folder_is_served_as_the_page_and_nothing_beside_it() {
    let server = Served::set(|settings| {
        let page = settings.page.insert(settings.data.join("page"));
        std::fs::create_dir(&page).unwrap();
        std::fs::write(page.join("index.html"), "my page").unwrap();
    });
    assert_eq!(server.get("/").text(), "my page");
    for path in ["/../michaelmas.db", "/%2e%2e/michaelmas.db", "/..%2fmichaelmas.db"] {
        server.get(path).fails(404, "nothing at this path");
    }
}

#[test]
fn a_second_server_is_kept_from_the_same_folder_and_the_same_port() {
    let server = Served::new();
    let second = Server::bind(settings(server.data.path())).err().unwrap();
    assert!(matches!(second, ServerError::DataTaken { url: Some(url), .. } if url == server.base));
    let folder = tempfile::tempdir().unwrap();
    let mut elsewhere = settings(folder.path());
    elsewhere.listen = server.base["http://".len()..].parse().unwrap();
    assert!(matches!(Server::bind(elsewhere), Err(ServerError::AddressTaken(_))));
    server.create(solo());
}
