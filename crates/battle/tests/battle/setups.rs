use michaelmas_battle::content::Subject;
use michaelmas_battle::geometry::Inches;
use michaelmas_battle::state::setup::{Aim, Edge, GroundKind};

use crate::support::*;

fn sound() -> Field {
    field().red("spears", FOOT, 4, (20.0, 10.0)).blue("foe", FOOT, 4, (20.0, 40.0))
}

fn subjects(field: Field) -> Vec<Subject> {
    field.0.check().err().unwrap_or_default().iter().map(|fault| fault.subject).collect()
}

#[test]
fn every_fault_is_reported_with_the_thing_that_it_concerns() {
    let faulty = sound()
        .red("on-top", FOOT, 2, (21.0, 10.2))
        .red("outside", FOOT, 2, (47.5, 10.0))
        .red("wet", FOOT, 2, (5.0, 21.0))
        .red("spears", FOOT, 9, (35.0, 10.0))
        .noble(RED, "lost", (60.0, 5.0))
        .ground("river", GroundKind::River, [0.0, 20.0, 10.0, 22.0]);
    assert_eq!(
        subjects(faulty),
        [5, 2, 3, 4, 5].map(Subject::Unit).into_iter().chain([Subject::Leader(0)]).collect::<Vec<_>>()
    );
}

#[test]
fn b29_tables_run_from_two_feet_square_to_six_by_four() {
    let small = || field().red("spears", FOOT, 4, (10.0, 5.0)).blue("foe", FOOT, 4, (10.0, 15.0));
    let is_sound = |(width, depth)| {
        subjects(
            small().with(|setup| (setup.table.width, setup.table.depth) = (Inches::new(width), Inches::new(depth))),
        )
        .is_empty()
    };
    assert_eq!(
        [(24, 24), (72, 48), (48, 72), (23, 24), (73, 48), (60, 60)].map(is_sound),
        [true, true, true, false, false, false]
    );
}

#[test]
fn an_aim_that_is_walled_off_or_too_far_is_refused() {
    let escape = || sound().with(|setup| setup.aim = Aim::Escape { runner: RED, edge: Edge::Top, percent: 50 });
    let river = || escape().ground("river", GroundKind::River, [-1.0, 20.0, 49.0, 20.4]);
    assert_eq!(subjects(river()), [Subject::Aim]);
    assert_eq!(subjects(river().ground("ford", GroundKind::Ford, [5.0, 19.0, 15.0, 21.0])), []);
    assert_eq!(subjects(escape().with(|setup| setup.rounds = 3)), [Subject::Aim]);
}
