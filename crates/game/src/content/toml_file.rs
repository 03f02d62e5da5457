//! TOML read as people write it: keys and fixed words in any case, and a near name for any that is unknown.

use std::ops::Range;

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use super::{Fault, Source};
use crate::near;

/// Each respelling reads the file again, so their number is bounded.
const MOST_RESPELLINGS: usize = 150;

impl Source {
    /// Reads the file as TOML. Give `T` `deny_unknown_fields`, so that nothing is silently dropped.
    pub fn toml<T: DeserializeOwned>(&self) -> Result<T, Fault> {
        self.toml_without(None)
    }

    /// Reads the file as if it lacked one of its top-level keys.
    pub fn toml_without<T: DeserializeOwned>(&self, left_out: Option<&str>) -> Result<T, Fault> {
        let fault = |error: &toml::de::Error, cause: String| match error.span() {
            Some(span) => self.fault(span, cause),
            None => self.fault_in_file(cause),
        };
        let parse = || DeTable::parse(&self.text).map_err(|error| fault(&error, self.why_not_toml(&error)));
        let mut respellings: Vec<Respelling> = Vec::new();
        loop {
            let mut root = parse()?;
            left_out.and_then(|key| root.get_mut().remove(key));
            for respelling in &respellings {
                respelling.apply_to_table(root.get_mut(), self)?;
            }
            let error = match T::deserialize(Deserializer::from(root)) {
                Ok(value) => return Ok(value),
                Err(error) => error,
            };
            let Some(unknown) = Unknown::in_message(error.message()) else {
                return Err(fault(&error, in_plain_words(error.message())));
            };
            let kind = if unknown.is_key { "key" } else { "choice" };
            let place =
                near::find(kind, unknown.word, unknown.known.iter().copied()).map_err(|cause| fault(&error, cause))?;
            let at = error.span().map_or(0, |span| span.start);
            let (from, to) = (unknown.word.to_owned(), unknown.known[place].to_owned());
            let respelling = Respelling { is_key: unknown.is_key, from, to, at };
            if respellings.len() == MOST_RESPELLINGS || respellings.contains(&respelling) {
                return Err(fault(&error, format!("write {} as \"{}\"", near::quoted(unknown.word), respelling.to)));
            }
            respellings.push(respelling);
        }
    }

    /// A fault at the key that `path` leads to, such as `ranges.bow`, however the file spells and nests it.
    pub fn fault_at_key(&self, path: &str, cause: impl Into<String>) -> Fault {
        let span = DeTable::parse(&self.text).ok().and_then(|root| span_of(root.get_ref(), path));
        Fault { file: self.clone(), span, cause: cause.into() }
    }

    fn why_not_toml(&self, error: &toml::de::Error) -> String {
        let line =
            error.span().and_then(|span| self.fault(span, "").line()).and_then(|line| self.text.lines().nth(line - 1));
        let unseen =
            line.and_then(|line| line.chars().find(|&c| !c.is_ascii() && (c.is_whitespace() || c == '\u{200b}')));
        match unseen {
            Some(space) => format!("bad TOML: the line has the special space U+{:04X}; type a plain one", space as u32),
            None if line.is_some_and(|line| line.starts_with("```")) => {
                "bad TOML: remove the lines of ``` that were copied with the text".to_owned()
            }
            None if line.is_some_and(|line| line.contains(['“', '”']))
                && !line.is_some_and(|line| line.contains('"')) =>
            {
                "bad TOML: the line has curly quotes; type straight ones".to_owned()
            }
            None => format!("bad TOML: {}", error.message()),
        }
    }
}

/// From the key to the end of its value.
fn span_of(table: &DeTable<'_>, path: &str) -> Option<Range<usize>> {
    let (wanted, rest) = path.split_once('.').unwrap_or((path, ""));
    let (key, value) = table.iter().find(|(key, _)| near::id_of(key.get_ref()) == near::id_of(wanted))?;
    let inner = value.get_ref().as_table().and_then(|table| span_of(table, rest));
    Some(inner.unwrap_or(key.span().start..key.span().end.max(value.span().end)))
}

/// Serde's complaint without Rust's names for numbers.
fn in_plain_words(message: &str) -> String {
    let message = message.replace("missing field", "missing key").replace('`', "\"");
    let Some((found, wanted)) = message.rsplit_once(", expected ") else { return message };
    let wanted = match wanted {
        "u8" => "a whole number from 0 to 255",
        "u16" => "a whole number from 0 to 65535",
        "u32" | "u64" | "usize" => "a whole number, 0 or more",
        "i8" | "i16" | "i32" | "i64" => "a whole number",
        "f32" | "f64" => "a number",
        other => other,
    };
    let hint = if found.contains("type: string") && wanted.contains("number") { ", without quotes" } else { "" };
    format!("{found}, expected {wanted}{hint}")
}

/// Serde's complaint of an unknown field or variant, taken apart.
struct Unknown<'a> {
    is_key: bool,
    word: &'a str,
    known: Vec<&'a str>,
}

impl Unknown<'_> {
    fn in_message(message: &str) -> Option<Unknown<'_>> {
        let key = message.strip_prefix("unknown field `");
        let (word, known) = key.or_else(|| message.strip_prefix("unknown variant `"))?.rsplit_once("`, expected ")?;
        Some(Unknown { is_key: key.is_some(), word, known: known.split('`').skip(1).step_by(2).collect() })
    }
}

/// A key, wherever it stands, or the one value at byte `at`, put into its proper spelling.
#[derive(PartialEq)]
struct Respelling {
    is_key: bool,
    from: String,
    to: String,
    at: usize,
}

impl Respelling {
    fn apply_to_table(&self, table: &mut DeTable<'_>, source: &Source) -> Result<(), Fault> {
        if self.is_key
            && let Some((key, value)) = table.remove_entry(self.from.as_str())
            && table.insert(Spanned::new(key.span(), self.to.clone().into()), value).is_some()
        {
            return Err(source.fault(key.span(), format!("the key \"{}\" is given twice", self.to)));
        }
        table.iter_mut().try_for_each(|(_, value)| self.apply(value, source))
    }

    fn apply(&self, value: &mut Spanned<DeValue<'_>>, source: &Source) -> Result<(), Fault> {
        let is_here = !self.is_key && value.span().contains(&self.at);
        match value.get_mut() {
            DeValue::Table(table) => self.apply_to_table(table, source)?,
            DeValue::Array(items) => items.iter_mut().try_for_each(|item| self.apply(item, source))?,
            DeValue::String(text) if is_here && *text == self.from => *text = self.to.clone().into(),
            _ => {}
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq, serde::Deserialize)]
    #[serde(rename_all = "kebab-case")]
    enum Grade {
        Poor,
        Skilled,
    }

    #[derive(Debug, PartialEq, serde::Deserialize)]
    #[serde(deny_unknown_fields, rename_all = "kebab-case")]
    struct Unit {
        unit_name: String,
        grade: Grade,
    }

    fn read(text: &str) -> Result<Unit, String> {
        Source::new("unit.toml", text).toml().map_err(|fault| fault.to_string())
    }

    #[test]
    fn keys_and_fixed_words_may_be_in_any_case_but_names_keep_theirs() {
        assert_eq!(
            read("Unit_Name = 'Poor'\nGRADE = 'Poor'"),
            Ok(Unit { unit_name: "Poor".into(), grade: Grade::Poor })
        );
    }

    #[test]
    fn an_unknown_word_gets_the_line_and_the_near_name() {
        let fault = read("unit-name = 'a'\ngrade = 'skiled'").unwrap_err();
        assert_eq!(fault, "unit.toml:2: there is no choice \"skiled\"; did you mean \"skilled\"?");
        assert!(read("\n\ngarde = 'poor'").unwrap_err().starts_with("unit.toml:3: there is no key \"garde\"; did you"));
    }

    #[test]
    fn one_key_in_two_spellings_is_refused() {
        assert!(read("unit-name = 'a'\ngrade = 'poor'\nGrade = 'skilled'").unwrap_err().contains("given twice"));
    }

    #[test]
    fn a_slip_of_typing_is_named_in_plain_words() {
        assert!(read("unit-name\u{a0}= 'a'").unwrap_err().contains("special space U+00A0"));
        assert!(read("unit-name = “a”").unwrap_err().contains("curly quotes"));
        let number = Source::new("a", "bases = '3'").toml::<std::collections::BTreeMap<String, u8>>();
        assert!(number.unwrap_err().cause.ends_with("expected a whole number from 0 to 255, without quotes"));
    }

    #[test]
    fn a_key_is_found_however_it_is_spelt_and_nested() {
        for (text, line) in [
            ("# keep-off = 1\nabout = '''\nkeep-off = 2'''\n[march]\nkeep-off = 3\n[ moves ]\nKeep_Off = 4", 7),
            ("keep-off = 1\nmoves.\"keep off\" = 4", 2),
            ("keep-off = 1\n\nMoves = { pivot = 90, keep-off = 4 }", 3),
        ] {
            let fault = Source::new("a", text).fault_at_key("moves.keep-off", "");
            assert_eq!(fault.line(), Some(line), "{text}");
            assert!(text[fault.span.unwrap()].ends_with("= 4"), "{text}");
        }
        assert_eq!(Source::new("a", "pivot = 1").fault_at_key("moves", "").line(), None);
    }

    #[test]
    fn deep_nesting_is_refused() {
        assert!(read(&format!("grade = {}", "[".repeat(100_000))).unwrap_err().contains("bad TOML"));
    }
}
