use include_dir::{Dir, File, include_dir};
use michaelmas_game::content::{Kind, Shelf, Source};
use michaelmas_game::near;

static CONTENT: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../content");

/// The scenarios, army lists, maps and rules that come with the game. A file's id is its name without `.toml`.
#[derive(Clone, Copy, Debug, Default)]
pub struct BuiltIn;

fn files(kind: Kind) -> Vec<(&'static str, &'static File<'static>)> {
    let folder = match kind {
        Kind::Scenario => "scenarios",
        Kind::Army => "armies",
        Kind::Map => "maps",
        Kind::Rules => "rules",
    };
    let with_id =
        |file: &'static File<'static>| Some((file.path().file_name()?.to_str()?.strip_suffix(".toml")?, file));
    let mut files: Vec<_> = CONTENT.get_dir(folder).into_iter().flat_map(Dir::files).filter_map(with_id).collect();
    files.sort_by_key(|(id, _)| *id);
    files
}

impl Shelf for BuiltIn {
    fn fetch(&self, kind: Kind, name: &str, _from: Option<&Source>) -> Result<Source, String> {
        let files = files(kind);
        let (id, file) = files[near::find(kind.noun(), name, files.iter().map(|(id, _)| *id))?];
        Source::decode(id, file.contents()).map_err(|fault| fault.to_string())
    }

    fn ids(&self, kind: Kind) -> Vec<String> {
        files(kind).into_iter().map(|(id, _)| id.to_owned()).collect()
    }
}
