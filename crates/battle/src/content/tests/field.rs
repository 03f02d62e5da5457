use michaelmas_game::{Side, SideName};

use super::*;
use crate::content::field::{Commander, FieldKit, Force, Landscape, Latecomer, Troops};
use crate::state::profile::Rank;

fn kit(army: &str) -> Result<FieldKit, String> {
    FieldKit::read(&BuiltIn, army, "battle", &Source::new("war.toml", "")).map_err(|faults| faults.to_string())
}

fn force(id: &str, bases: [u8; 4], commanders: usize, demoralised: bool) -> Force {
    let commanders = vec![Commander { name: "Otto".into(), rank: Rank::Noble }; commanders];
    Force { side: SideName { id: id.into(), name: id.to_uppercase() }, bases, commanders, demoralised }
}

#[test]
fn any_two_forces_make_a_sound_battle_with_every_base_accounted_for() {
    let kit = kit("thirteenth-century").unwrap();
    let sizes = [[1, 0, 0, 0], [32, 0, 0, 0], [0, 32, 0, 0], [0, 0, 0, 32], [8, 8, 8, 8], [3, 5, 1, 1], [7, 9, 3, 1]];
    let pairs = sizes.into_iter().flat_map(|one| sizes.map(|other| [one, other]));
    for (layout, bases) in pairs.enumerate() {
        let forces = [force("welfs", bases[0], layout % 4, false), force("staufers", bases[1], 2, false)];
        let field = kit.field("A field", &forces, &[], Landscape::ALL[layout % 5], layout as u64);
        assert_eq!(field.setup.check(), Ok(()), "{bases:?}");
        assert_eq!(field.setup.leaders.len(), layout % 4 + 2);
        let fielded = |side: u8, kind: Troops| {
            let units = field.setup.units.iter().zip(&field.troops);
            units.filter(|it| (it.0.side, *it.1) == (Side(side), kind)).map(|it| it.0.formation.bases).sum::<u8>()
        };
        assert_eq!([0, 1].map(|side| Troops::ALL.map(|kind| fielded(side, kind))), bases);
    }
}

#[test]
fn b36_latecomers_make_sound_reserves_on_any_ground() {
    let kit = kit("thirteenth-century").unwrap();
    for layout in 0..40 {
        let size = 1 + layout % 3;
        let forces = [force("welfs", [size, size, 1, 0], 2, false), force("staufers", [0, size, 0, 1], 1, false)];
        let late = [(0, false), (1, false), (0, true)].map(|(side, is_behind_enemy)| Latecomer {
            name: "the help".into(),
            side: Side(side),
            force: force("friends", [size, 2 * size, 0, 0], usize::from(!is_behind_enemy), false),
            round: 2,
            is_behind_enemy,
        });
        let setup = kit.field("A field", &forces, &late, Landscape::ALL[usize::from(layout) % 5], layout.into()).setup;
        assert_eq!(setup.check(), Ok(()), "layout {layout}");
        let bases =
            |place: usize| setup.reserves[place].units.iter().map(|&it| setup.unit(it).formation.bases).sum::<u8>();
        assert_eq!([0, 1, 2].map(bases), [3 * size; 3]);
    }
}

#[test]
fn armies_that_cannot_stand_as_far_apart_as_the_rules_ask_still_take_the_field() {
    let mut kit = kit("thirteenth-century").unwrap();
    kit.rules.keep_off = crate::geometry::Inches::new(30);
    let forces = [force("welfs", [2, 3, 1, 0], 1, false), force("staufers", [1, 4, 0, 0], 1, false)];
    let setup = kit.field("A field", &forces, &[], Landscape::Plain, 0).setup;
    assert_eq!((setup.check(), setup.rules), (Ok(()), kit.rules));
}

#[test]
fn c20_a_demoralised_force_has_its_morale_one_step_down() {
    let forces = [force("welfs", [2, 0, 0, 0], 1, true), force("staufers", [2, 0, 0, 0], 1, false)];
    let units = kit("thirteenth-century").unwrap().field("A field", &forces, &[], Landscape::Plain, 0).setup.units;
    assert_eq!(units[0].profile.morale.sides() + 2, units[1].profile.morale.sides());
}

#[test]
fn a_list_without_the_campaigns_troops_is_refused() {
    assert!(kit("vikings").unwrap_err().contains("no unit type \"Knights\""));
}
