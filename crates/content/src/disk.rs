use std::fs::File;
use std::io::Read;
use std::path::Path;

use michaelmas_game::content::{Fault, Kind, LARGEST_FILE, Shelf, Source};

use crate::BuiltIn;

/// Users' files first by path, then the built-in content, then a file `NAME.toml`.
///
/// A path in a file is taken from that file's folder. The server never uses this shelf.
#[derive(Clone, Copy, Debug, Default)]
pub struct Disk;

/// Reads a user's file in whatever encoding it was saved.
pub fn read_file(path: &Path) -> Result<Source, Fault> {
    let name = path.to_string_lossy();
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| Source::new(&name, "").fault_in_file(format!("cannot be read: {error}")))?;
    Source::decode(&name, &bytes)
}

impl Shelf for Disk {
    fn fetch(&self, kind: Kind, name: &str, from: Option<&Source>) -> Result<Source, String> {
        let folder = from.and_then(|file| Path::new(&*file.name).parent()).unwrap_or(Path::new(""));
        let read = |path: &Path| read_file(path).map_err(|fault| fault.to_string());
        if name.contains(['.', '/', '\\']) {
            return read(&folder.join(name));
        }
        BuiltIn.fetch(kind, name, from).or_else(|unknown| {
            let beside = [folder.join(format!("{name}.toml")), folder.join(name)];
            beside.iter().find(|path| path.is_file()).map_or(Err(unknown), |path| read(path))
        })
    }

    fn ids(&self, kind: Kind) -> Vec<String> {
        BuiltIn.ids(kind)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_names_another_from_its_own_folder() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("welsh.toml"), "name = 'Welsh'").unwrap();
        let scenario = Source::new(&folder.path().join("raid.toml").to_string_lossy(), "");
        for name in ["welsh", "welsh.toml"] {
            assert_eq!(&*Disk.fetch(Kind::Army, name, Some(&scenario)).unwrap().text, "name = 'Welsh'");
        }
        assert!(Disk.fetch(Kind::Army, "scots", Some(&scenario)).unwrap_err().contains("no army list \"scots\""));
    }
}
