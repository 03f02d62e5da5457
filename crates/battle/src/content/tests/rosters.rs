use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::content::{Roster, RosterLine};

const CLEAN: &str = "army,unit,bases\nnormans,Norman Knights,3\nnormans,Norman Archers,2\nnormans,Noble,1\n";

fn read(text: &str) -> Result<Roster, String> {
    Roster::read(&Source::new("host.csv", text), &BuiltIn).map_err(|faults| faults.to_string())
}

#[test]
fn a_roster_is_added_up() {
    let (sheet, list) = (read(CLEAN).unwrap().sheet(), list("normans"));
    let cost = |unit| list.unit_type(unit).unwrap().points;
    assert_eq!(sheet.points, 3 * cost("Norman Knights") + 2 * cost("Norman Archers") + list.leaders[0].points);
    assert_eq!((sheet.bases, sheet.units.len(), sheet.leaders.len()), (5, 2, 1));
    assert_eq!(sheet.broken_limits, []);
}

#[test]
fn a_roster_is_the_same_however_it_was_saved() {
    for text in [
        format!("sep=;\n{}", CLEAN.replace(',', ";")),
        CLEAN.replace(',', "\t").replace('\n', "\r\n"),
        format!("William's army, 1066\n,,\n\n{}Total,,6\n", CLEAN.replace('\n', "\n,,\n")),
        CLEAN.to_uppercase().replace(',', " ,\u{a0}"),
        CLEAN.replace("Norman Knights,3", " \"Nórman  Knights\",3.0"),
        ",Bases,Notes,Unit,Army\n,3,\"red, mostly\",Norman Knights,Normans\n,2,,Norman Archers\n,,,Noble,\n".into(),
        "Army = 'Normans'\nunits = [{unit = 'norman knights', bases = 3}, {unit = 'Noble'},\n\
         {unit = 'Norman Archers', Bases = 2}]"
            .into(),
    ] {
        assert_eq!(read(&text), read(CLEAN), "{text}");
    }
}

/// Each unit's and leader's type, bases and own name.
fn lines(text: &str) -> Vec<String> {
    let line = |line: RosterLine| format!("{} {} {}", line.unit, line.bases, line.name.unwrap_or_default());
    read(text).unwrap().draft().units.into_iter().map(|it| line(it).trim().to_owned()).collect()
}

#[test]
fn a_name_that_looks_like_a_comment_or_a_total_is_a_name() {
    let text = "name,army,unit,bases\n#1 conroi,normans,Norman Knights,3\n# the bows, or most, of them\n\
                Sum,normans,Norman Archers,2\n#2,normans,Noble,\nTotal,,,5\n";
    assert_eq!(lines(text), ["Norman Knights 3 #1 conroi", "Norman Archers 2 Sum", "Noble 1 #2"]);
    assert_eq!(read(&format!("{CLEAN}#normans,Norman Knights,3\n")), read(CLEAN));
}

#[test]
fn a_row_may_stand_for_several_units() {
    let (knights, archers) = ("Norman Knights 3", "Norman Archers 2");
    for text in [
        "army,unit,bases,Quantity\nnormans,Norman Knights,3,\n,Norman Archers,2,2\n,Norman Spearmen,4,0\n,Noble,1,2\n",
        "qty,army,unit,bases\n1,normans,Norman Knights,3\n2x,,2x Norman Archers,2\nx2,,Noble,\n",
        "army,unit,bases\nnormans,Norman Knight,3 bases\nnormans,2x Norman Archers,2\nnormans,Nobles,2\n",
        "army,unit,bases\nnormans,1 × Norman Knights,3\nnormans,Norman Archer x 2,2 Bases\nnormans,Noble X2,1 base\n",
        "army = 'normans'\nunits = [{unit = 'Norman Knights', bases = 3}, {unit = 'Noble', quantity = 2},\n\
         {unit = 'Norman Archers', bases = 2, quantity = 2}]",
    ] {
        assert_eq!(lines(text), [knights, archers, archers, "Noble 1", "Noble 1"], "{text}");
    }
    assert_eq!(lines("army,unit,bases\nnormans,Norman Crossbowman,2\n"), ["Norman Crossbowmen 2"]);
    let doubtful = read("army,unit,bases,quantity\nnormans,2x Norman Knights,3,3\n").unwrap_err();
    assert_eq!(doubtful, "host.csv:2: the unit says 2 times and the quantity says 3; give one of them");
}

#[test]
fn a_quote_that_is_not_closed_is_refused_at_its_line_and_a_cell_of_two_lines_is_not() {
    let roster = |third: &str, fourth: &str| {
        format!(
            "army,unit,bases,name\nnormans,Noble,1,Odo\nnormans,Norman Knights,3,{third}\n,Norman Archers,2,{fourth}\n"
        )
    };
    for fourth in ["", "\"Caen", "\"Caen\""] {
        let fault = read(&roster("\"Bayeux", fourth)).unwrap_err();
        assert!(fault.starts_with("host.csv:3: a quote"), "{fourth}: {fault}");
    }
    assert!(read(&format!("\"My host\n{CLEAN}")).unwrap_err().starts_with("host.csv:1: a quote"));
    assert_eq!(lines(&roster("\"men of\n\"\"Bayeux\"\"\"", ""))[0], "Norman Knights 3 men of \"Bayeux\"");
}

#[test]
fn what_is_not_read_is_noted() {
    let text = "My host\narmy,unit,bases,paint\nnormans,Norman Knights,3,red\n";
    let (_, notes) = Roster::read_with_notes(&Source::new("a", text), &BuiltIn).unwrap();
    assert_eq!(notes, ["line 1 names no unit and was not read", "column 4 (\"paint\") was not read"]);
}

#[test]
fn a_fault_in_a_roster_gets_its_line_and_cause() {
    for (from, to, line, cause) in [
        ("normans,Norman Archers", "\n\nnormans,Norman Archres", 5, "did you mean \"Norman Archers\""),
        ("normans,Norman Knights", "normens,Norman Knights", 2, "did you mean \"normans\""),
        ("normans,Noble", "franks,Noble", 4, "one army"),
        (",3", ",9", 2, "1 to 8 bases, not 9"),
        (",3", ",2.5", 2, "not a whole number"),
        (",3", ",2,5", 2, "has no column"),
        (",3", ",", 2, "missing"),
        (",3", ",3 men", 2, "not a whole number of bases"),
        (",Norman Knights", ",2 Norman Knights", 2, "did you mean \"Norman Knights\""),
        (",Norman Knights", ",4000000000x Norman Knights", 2, "at most 32 units"),
        (",1", ",4000000000", 4, "at most 8 leaders"),
        ("bases", "basses", 1, "is \"basses\" meant"),
        ("bases", "bases,Bases", 1, "two columns"),
        ("army,", "normans,Noble,1\narmy,", 1, "above the header"),
        ("army,unit,bases\n", "", 1, "needs a header row"),
    ] {
        let faults = read(&CLEAN.replacen(from, to, 1)).unwrap_err();
        assert!(faults.starts_with(&format!("host.csv:{line}: ")) && faults.contains(cause), "{to}: {faults}");
    }
}

#[test]
fn a_roster_that_breaks_its_lists_limits_is_read_and_told_so() {
    let roster = read("army,unit,bases\nnormans,Norman Archers,8\nnormans,General,2\n").unwrap();
    let broken: Vec<_> = roster.broken_limits().into_iter().map(|limit| limit.unit.unwrap()).collect();
    assert_eq!(broken, ["General", "General", "Norman Knights", "Norman Archers", "Norman Archers"]);
}

#[test]
fn a_written_roster_reads_back_the_same_and_runs_no_formula() {
    let mut roster = Roster::muster(list("bretons"), 800).unwrap();
    for (unit, name) in roster.units.iter_mut().zip(["=SUM(A1)", "'=x", "a;=b", "Ælf's \"own\", too", "@c", "'3"]) {
        unit.name = Some(name.into());
    }
    let csv = roster.to_csv();
    assert!(csv.contains("\"'=SUM(A1)\"") && csv.contains("\"a;=b\"") && csv.contains("\"'@c\""), "{csv}");
    assert!(csv.starts_with('\u{feff}'));
    assert_eq!(read(&csv).unwrap(), roster);
    assert_eq!(read(&roster.to_toml()).unwrap(), roster);
    assert_eq!(Roster::from_draft(&roster.draft(), &BuiltIn).unwrap(), roster);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_roster_is_refused_or_reads_back_the_same(at in 0..CLEAN.len(), junk in "[,;\t\n\"'= é0-9a-z#\\[]{0,6}") {
        match read(&format!("{}{junk}{}", &CLEAN[..at], &CLEAN[at..])) {
            Ok(roster) => prop_assert_eq!(read(&roster.to_csv()), Ok(roster)),
            Err(faults) => prop_assert!(faults.starts_with("host.csv:")),
        }
    }
}
