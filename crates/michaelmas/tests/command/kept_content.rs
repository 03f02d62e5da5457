//! Content as each release exported it, with one file naming another. It is never changed or remade: users hold files
//! like these.

use super::*;

fn folder_of(release: &str) -> Folder {
    let (folder, kept) = (Folder::new(), PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/content").join(release));
    for file in std::fs::read_dir(kept).unwrap().map(Result::unwrap) {
        folder.write(file.file_name().to_str().unwrap(), std::fs::read(file.path()).unwrap());
    }
    folder
}

#[test]
fn the_content_of_every_release_is_read_and_played_by_both_sets_of_rules() {
    for folder in ["0.1.0", "0.2.0"].map(folder_of) {
        for scenario in ["battle.toml", "invasion.toml", "campaign.toml", "pitched-battle --rosters roster.csv"] {
            for options in ["", "--option full"] {
                let report = folder.run(&format!("sim {scenario} {options} --games 1 --seed 1 --json")).ok();
                let report: Value = serde_json::from_str(&report).unwrap();
                assert!(report["games"] == 1 && report["failed"] == 0, "{scenario} {options}: {report}");
            }
        }
    }
}
