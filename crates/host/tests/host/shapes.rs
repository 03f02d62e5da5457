//! The shapes in a saved game, against those of each released format.

use std::path::Path;

use michaelmas_battle::Battle;
use michaelmas_battle::invasion::Invasion;
use michaelmas_campaign::Campaign;
use michaelmas_game::Game;
use michaelmas_game::saved::{FORMAT, schema};
use michaelmas_game::testing::{Flow, Shapes};
use serde_json::Value;

#[track_caller]
fn only_gains<G: Game>() {
    let file = format!("tests/saved/format-{FORMAT}/{}.schema.json", G::KIND);
    let (path, current) = (Path::new(env!("CARGO_MANIFEST_DIR")).join(file), schema::<G>().to_value());
    if !path.exists() {
        std::fs::write(&path, format!("{current}\n")).unwrap();
        panic!("format {FORMAT} is new: commit {}", path.display());
    }
    let released: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    assert_eq!(Shapes::new(&released, &current).only_gains(Flow::In, &released, &current), Ok(()), "{}", G::KIND);
}

#[test]
fn the_stored_shapes_only_gain() {
    only_gains::<Battle>();
    only_gains::<Invasion>();
    only_gains::<Campaign>();
}
