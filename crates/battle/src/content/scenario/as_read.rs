//! A battle scenario's file as the reader understood it, for an editor to change.

use michaelmas_game::content::{Choices, Faults, Scenario, Shelf, Source, Spanned};
use michaelmas_game::near::id_of;

use super::{BattleScenario, ScenarioFile};

impl ScenarioFile {
    /// The same scenario, with every key, fixed word and id in its proper spelling, and an id for all that lacked one.
    pub fn as_read(source: &Source, shelf: &dyn Shelf) -> Result<toml::Table, Faults> {
        let setup = BattleScenario::read(source, shelf, &Choices::default())?.setup;
        let mut file: ScenarioFile = source.toml()?;
        // What the file lists comes first in the set-up, in the same order.
        let given = |id: &String| Some(Spanned::new(0..0, id.clone()));
        file.units.iter_mut().zip(&setup.units).for_each(|(listed, unit)| listed.id = given(&unit.id));
        file.leaders.iter_mut().zip(&setup.leaders).for_each(|(listed, leader)| listed.id = given(&leader.id));
        file.ground.iter_mut().zip(&setup.ground).for_each(|(listed, ground)| listed.id = Some(ground.id.clone()));

        let ids = (file.sides.iter_mut().map(|side| &mut side.id).chain(&mut file.first))
            .chain(file.reserves.iter_mut().map(|reserve| &mut reserve.id))
            .chain(file.units.iter_mut().flat_map(|unit| unit.reserve.iter_mut().chain([&mut unit.side])))
            .chain(
                file.leaders
                    .iter_mut()
                    .flat_map(|leader| leader.with.iter_mut().chain(&mut leader.reserve).chain([&mut leader.side])),
            );
        ids.for_each(|id| *id.get_mut() = id_of(id.get_ref()));
        toml::Table::try_from(file).map_err(|error| source.fault_in_file(error.to_string()).into())
    }
}

#[cfg(test)]
mod tests {
    use michaelmas_content::BuiltIn;
    use michaelmas_game::content::Kind;

    use super::*;
    use crate::content::tests::built_in;

    const AS_TYPED: &str = "Game = 'Battle'\nNAME = 'Raid'\nFirst = 'The Danes'\nTable = { Width = 36, Depth = 36 }
        Sides = [{ Id = 'The Danes', Army = 'Vikings' }, { Id = 'Нормандцы', Army = 'normans' }]
        Ground = [{ Kind = 'Wood', Outline = [[1, 1], [4, 1], [4, 4]] }]
        Units = [{ Id = 'The Crew', Side = 'THE DANES', Type = 'Norman Spearmen', Army = 'normans', Bases = 2 },
                 { Side = 'Нормандцы', Type = 'norman knights', Bases = 2 }]
        Leaders = [{ Side = 'the danes', Rank = 'Noble', With = 'The crew' }]";

    #[test]
    fn keys_words_and_ids_come_out_in_one_spelling() {
        let file = ScenarioFile::as_read(&Source::new("raid", AS_TYPED), &BuiltIn).unwrap();
        let word = |list: &str, place: usize, key: &str| file[list][place][key].as_str().unwrap();
        assert_eq!([&file["game"], &file["first"]], [&"battle".into(), &"the-danes".into()]);
        assert_eq!([word("ground", 0, "id"), word("ground", 0, "kind")], ["wood", "wood"]);
        assert_eq!([word("units", 0, "id"), word("leaders", 0, "with")], ["the-crew"; 2]);
        assert_eq!([word("units", 1, "id"), word("leaders", 0, "id")], ["norman-knights", "viking-noble"]);
        assert_eq!(word("units", 1, "side"), word("sides", 1, "id"));
    }

    #[test]
    fn a_file_as_it_was_read_gives_the_same_battle() {
        let files = BuiltIn.ids(Kind::Scenario).into_iter().map(|id| built_in(Kind::Scenario, &id));
        let battles = files.filter(|file| file.text.contains("game = \"battle\""));
        for file in battles.chain([Source::new("raid", AS_TYPED)]) {
            let setup = |file: &Source| BattleScenario::read(file, &BuiltIn, &Choices::default()).unwrap().setup(1);
            let written = ScenarioFile::as_read(&file, &BuiltIn).unwrap().to_string();
            assert_eq!(setup(&Source::new("again", &written)), setup(&file), "{}", file.name);
        }
    }
}
