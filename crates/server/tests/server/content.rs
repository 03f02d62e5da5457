//! Users' own content, rosters and the calculators.

use crate::support::*;

fn ids(items: &Value) -> Vec<&str> {
    list(items).iter().map(|item| text(&item["id"])).collect()
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn a_copied_army_and_scenario_are_saved_played_and_deleted() {
    let server = Served::new();
    let army = server.get("/api/content/army/vikings").text().replacen("\"Vikings\"", "\"Jómsvikings\"", 1);
    assert_eq!(server.send("PUT", "/api/content/army/Joms.toml", utf16(&army)).ok()["text"], army);
    server.send("PUT", "/api/content/army/normans", &army).fails(422, "built in");
    let scenario = server.get("/api/content/scenario/stamford-bridge").text();
    let scenario = scenario.replace("army = \"vikings\"", "army = \"../armies/joms.toml\"");
    let checked = server.send("POST", "/api/content/scenario/raid/check", &scenario).ok();
    assert!(!list(&checked["view"]["units"]).is_empty() && server.get("/api/content/scenario/raid").status == 404);
    server.send("PUT", "/api/content/scenario/raid", &scenario).ok();

    let server = server.restart();
    let catalogue = server.get("/api/catalogue").ok();
    assert!(ids(&catalogue["scenarios"]).contains(&"raid") && ids(&catalogue["armies"]).contains(&"joms"));
    let game = server.create(json!({"scenario": "raid"}));
    server.send("DELETE", "/api/content/army/joms", "").ok();
    server.send("DELETE", "/api/content/army/joms", "").fails(404, "joms");
    server.send("DELETE", "/api/content/army/normans", "").fails(422, "built in");
    let catalogue = server.get("/api/catalogue").ok();
    assert!(text(&catalogue["own"][0]["fault"]).contains("joms") && ids(&catalogue["scenarios"]).contains(&"hastings"));
    play_one(&server.seats(&game)).unwrap().ok();
}

#[test]
fn a_scenario_that_would_close_a_circle_of_bases_is_not_saved() {
    let server = Served::new();
    let save = |id: &str, base: &str| {
        let text = format!("game = 'campaign'\nname = 'Mine'\nbased-on = '{base}'");
        server.send("PUT", &format!("/api/content/scenario/{id}"), text)
    };
    save("one", "pay-day").ok();
    save("other", "one").ok();
    save("one", "other").fails(422, "one → other → one");
    save("one", "one").fails(422, "circle");
    save("one", "thuringian-war").ok();
    assert!(list(&server.get("/api/catalogue").ok()["own"]).iter().all(|item| item["fault"].is_null()));
}

#[test]
fn a_preview_names_the_chosen_armies_and_gives_each_its_true_size() {
    let server = Served::new();
    let armies = ["bretons", "franks"];
    let preview = |wanted: Value| server.post("/api/previews", wanted).ok()["summary"]["sides"].clone();
    let sides = preview(json!({"scenario": "burn-the-settlement", "armies": armies, "points": 600}));
    assert!(text(&sides[1]["about"]).starts_with("Keep the Bretons from burning"));
    for (side, (army, points)) in armies.into_iter().zip([600, 600 * 89 / 100]).enumerate() {
        let picked = server.post("/api/rosters/muster", json!({"army": army, "points": points})).ok();
        assert_eq!(sides[side]["points"], picked["sheet"]["points"]);
    }

    let mine = server.post("/api/rosters/muster", json!({"army": "normans", "points": 750})).ok();
    let sides = preview(json!({"scenario": "pitched-battle", "rosters": [mine["draft"], null]}));
    let [mine, theirs] = [0, 1].map(|side| sides[side]["points"].as_u64().unwrap());
    assert!(mine > 700 && (mine - 15..=mine).contains(&theirs), "{mine} against {theirs}");
}

#[test]
fn every_built_in_file_checks_as_its_own_kind_and_not_as_another() {
    let server = Served::new();
    for item in list(&server.get("/api/content").ok()["items"]) {
        let path = format!("/api/content/{}/{}", text(&item["kind"]), text(&item["id"]));
        assert!(
            text(&server.send("POST", &format!("{path}/check"), server.get(&path).bytes).ok()["description"]).len()
                > 20
        );
    }
    server.send("PUT", "/api/content/map/mine", server.get("/api/content/army/normans").bytes).fails(422, "map");
}

#[test]
fn a_fault_in_a_file_is_given_with_its_line() {
    let server = Served::new();
    let army = server.get("/api/content/army/normans").text();
    let line = army.lines().position(|line| line.starts_with("attack")).unwrap() + 1;
    let refused =
        server.send("PUT", "/api/content/army/mine", army.replacen("\nattack", "\natack", 1)).fails(422, "attack");
    assert_eq!((&refused["faults"][0]["file"], &refused["faults"][0]["line"]), (&json!("mine"), &json!(line)));
    server.send("PUT", "/api/content/army/mine", vec![b'#'; 3 << 20]).fails(413, "2 MiB");
    assert_eq!(server.get("/api/catalogue").ok()["own"], json!([]));
}

#[test]
fn the_servers_own_files_cannot_be_named() {
    let server = Served::new();
    let path = server.data.path().join("private.toml");
    std::fs::write(&path, server.get("/api/content/scenario/mirror").bytes).unwrap();
    server.post("/api/games", json!({"scenario": path})).fails(422, "there is no scenario");
    server.post("/api/rosters/check", json!({"army": path, "units": []})).fails(422, "there is no army list");
}

#[test]
fn a_roster_is_written_read_back_and_taken_into_battle() {
    let server = Served::new();
    let roster = server.post("/api/rosters/muster", json!({"army": "bretons", "points": 300})).ok();
    for format in ["csv", "toml"] {
        let file = server.post("/api/rosters/write", json!({"roster": roster["draft"], "format": format})).text();
        assert_eq!(server.send("POST", "/api/rosters/read", utf16(&file)).ok(), roster);
    }
    let game = server.create(json!({"scenario": "pitched-battle", "rosters": [roster["draft"], null]}));
    let reply = server.seats(&game)[0].get("").ok();
    let own = list(&reply["view"]["units"]).iter().filter(|unit| unit["side"] == reply["side"]);
    assert_eq!(own.map(|unit| unit["bases"].as_u64().unwrap()).sum::<u64>(), roster["sheet"]["bases"]);
    let misspelt = "army,unit,bases\nnormans,Norman Knigts,3\n";
    server.send("POST", "/api/rosters/read?name=mine.csv", misspelt).fails(422, "mine.csv:2");
}

#[test]
fn a_simulation_is_bounded() {
    let server = Served::new();
    let text = server.get("/api/content/scenario/example-turn").text();
    let report = server.post("/api/simulations", json!({"text": text, "games": 3})).ok();
    assert_eq!((&report["games"], &report["failed"]), (&json!(3), &json!(0)));
    server.post("/api/simulations", json!({"scenario": "mirror", "games": 10_001})).fails(422, "10,000");
    let marshals = json!({"scenario": "mirror", "games": 1, "seats": ["marshal", "marshal"]});
    server.post("/api/simulations", marshals).fails(422, "michaelmas sim");
}

#[test]
fn the_calculators_and_the_manual_need_no_game() {
    let server = Served::new();
    let mut army = json!({"knights": 200, "mercenaries": 1500, "month": "september", "disband": true});
    let year = |last| server.post("/api/pay/year", json!({"knights": 200, "mercenaries": 1500, "disbands_in": last}));
    assert_eq!(year("october").ok()["whole"], json!({"pay": 52_500, "fee": 17_500, "total": 70_000}));
    assert_eq!(year("april").fails(422, "from May")["error"]["rule"], "C5");
    assert_eq!(server.post("/api/pay", army.clone()).ok(), json!({"pay": 17_500, "fee": 17_500, "total": 35_000}));
    army["month"] = json!("january");
    assert_eq!(server.post("/api/pay", army).fails(422, "winter")["error"]["rule"], "C11");
    let odds = server.post("/api/odds", json!({"type": "strike", "dice": 4, "attack": "d8", "armour": "d4"})).ok();
    assert!(odds.to_string().contains("7779/524288"), "{odds}");
    assert!(text(&server.get("/api/docs/battle-rules").ok()["markdown"]).contains("B10"));
    assert!(ids(&server.get("/api/docs").ok()["docs"]).contains(&"campaign-rules"));
    server.get("/api/docs/batle-rules").fails(404, "battle-rules");
}
