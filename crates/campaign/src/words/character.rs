//! C44: princes' characters and houses' strengths in words.

use std::cmp::Ordering;

use michaelmas_game::wording::sentence;

use crate::{Board, Character, PersonId, Rules, Strength, Trait};

/// "command 3, valiant"
pub(crate) fn summary(Character { command, mark }: Character) -> String {
    format!("command {command}{}", mark.map_or(String::new(), |mark| format!(", {mark:?}").to_lowercase()))
}

/// "Ottokar leads it: command 3, dreaded."
pub(crate) fn leads(board: &Board, person: PersonId) -> String {
    sentence(format!("{} leads it: {}.", board.person_name(person), summary(board.character(person))))
}

pub(crate) fn effects(rules: &Rules, character: Character) -> impl Iterator<Item = String> + use<> {
    let command = match character.edge().cmp(&0) {
        Ordering::Greater => Some("His army has better discipline dice, and +1 to storm and to withdraw."),
        Ordering::Less => Some("His army has worse discipline dice, and -1 to storm and to withdraw."),
        Ordering::Equal => None,
    };
    let mark = character.mark.zip(rules.princes).map(|(mark, rules)| match mark {
        Trait::Valiant => "His army has better morale dice, and never withdraws.".into(),
        Trait::Wary => "His army cannot be intercepted.".into(),
        Trait::Swift => "A reserve that he leads comes from one area further.".into(),
        Trait::Dreaded => "No garrison sallies against his army.".into(),
        Trait::Grasping => "His army plunders twice as much.".into(),
        Trait::Pious => format!("He adds {} to his roll for a Church post.", rules.piety),
        Trait::Eloquent => {
            format!("While he is free, his house's gifts to electors count {}% more.", rules.eloquence_percent)
        }
    });
    command.map(String::from).into_iter().chain(mark)
}

/// Its name, and what it does.
pub(crate) fn strength(rules: &Rules, strength: Strength) -> (&'static str, String) {
    match strength {
        Strength::Frontier => ("Lords of the frontier", "They need no roll at a neutral crossing.".into()),
        Strength::Charters => ("Givers of charters", "Their allies from feuds serve a year longer.".into()),
        Strength::Iron => ("Iron knights", "Their knights have better armour dice.".into()),
        Strength::Empire => ("Friends throughout the Empire", "They draw a card at every diet.".into()),
        Strength::Silver => {
            let silver = rules.princes.map(|rules| rules.silver).unwrap_or_default();
            ("Silver mines", format!("They have {silver} more marks each January."))
        }
    }
}
