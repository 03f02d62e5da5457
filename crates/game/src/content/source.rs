use std::ops::Range;
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::Fault;
use crate::near::quoted;

/// The largest scenario, map, army list or roster, in bytes.
pub const LARGEST_FILE: usize = 2 << 20;

/// The text of one file, with the name that faults give for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub name: Arc<str>,
    pub text: Arc<str>,
    /// Whether its bytes were no Unicode, and so were taken to be Windows-1252.
    is_encoding_assumed: bool,
}

impl Source {
    /// Drops a byte-order mark and makes every line end in a line feed.
    pub fn new(name: &str, text: &str) -> Source {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        Source { name: name.into(), text: text.into(), is_encoding_assumed: false }
    }

    /// Reads UTF-8, UTF-16 of either order, or Windows-1252.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Source, Fault> {
        let refuse = |cause: &str| Source::new(name, "").fault_in_file(cause);
        if bytes.starts_with(b"{\"format\":") {
            return Err(refuse("this is a saved game; open it with play --resume, replay or verify, or import it"));
        } else if bytes.len() > LARGEST_FILE {
            return Err(refuse(&format!("the file is larger than the limit of {} MiB", LARGEST_FILE >> 20)));
        }
        let (text, encoding, is_malformed) = guess_encoding(bytes).decode(bytes);
        if is_malformed {
            return Err(refuse(&format!("the file starts as {} text but is damaged or cut short", encoding.name())));
        }
        if text.contains('\0') {
            return Err(refuse("this is not a text file; save it as TOML or CSV"));
        }
        Ok(Source { is_encoding_assumed: encoding == WINDOWS_1252, ..Source::new(name, &text) })
    }

    /// Says which encoding was assumed, if one was, with the first word that depends on it.
    pub fn encoding_note(&self) -> Option<String> {
        let mut lines = self.text.lines().zip(1..);
        let (text, line) = lines.find(|(text, _)| self.is_encoding_assumed && !text.is_ascii())?;
        let word = quoted(text.split([' ', '\t', ',', ';', '|', '"']).find(|word| !word.is_ascii())?);
        Some(format!(
            "the file is not UTF-8 and was read as Windows-1252 (Western European), which gives {word} on line {line}; \
             if that is wrong, save it as UTF-8"
        ))
    }

    /// A fault at a range of bytes, such as the span of a [`Spanned`](super::Spanned) value.
    pub fn fault(&self, span: Range<usize>, cause: impl Into<String>) -> Fault {
        Fault { file: self.clone(), span: Some(span), cause: cause.into() }
    }

    /// A fault on a whole line, counted from 1.
    pub fn fault_on_line(&self, line: usize, cause: impl Into<String>) -> Fault {
        let start: usize = self.text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
        self.fault(start..start + self.text[start..].lines().next().map_or(0, str::len), cause)
    }

    /// A fault that belongs to no one line.
    pub fn fault_in_file(&self, cause: impl Into<String>) -> Fault {
        Fault { file: self.clone(), span: None, cause: cause.into() }
    }
}

/// For a file with no byte-order mark; `decode` lets a mark overrule this.
///
/// A detector of code pages would not do: a roster has too few letters, and it makes "Lođbrók" of "Loðbrók".
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let zeros_from = |start: usize| bytes.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    if zeros_from(1) * 4 > bytes.len() {
        UTF_16LE
    } else if zeros_from(0) * 4 > bytes.len() {
        UTF_16BE
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1252
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_common_encoding_gives_the_same_text() {
        let text = "name = \"Jülich\"\r\n";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [format!("\u{feff}{text}").as_bytes(), &little, &big, &WINDOWS_1252.encode(text).0] {
            assert_eq!(&*Source::decode("a", bytes).unwrap().text, "name = \"Jülich\"\n");
        }
    }

    #[test]
    fn an_assumed_encoding_is_named_with_a_word_to_judge_it_by() {
        let note = |bytes: &[u8]| Source::decode("a", bytes).unwrap().encoding_note();
        let said = note(b"unit;name\nNoble;P\xf8emysl Otakar\n").unwrap();
        assert!(said.contains("Windows-1252") && said.contains("\"Pøemysl\" on line 2"), "{said}");
        assert_eq!([note("Noble;Přemysl".as_bytes()), note(b"Noble;Odo")], [None, None]);
    }

    #[test]
    fn a_file_past_the_limit_is_refused_with_the_limit() {
        assert!(Source::decode("a", &vec![b' '; LARGEST_FILE + 1]).unwrap_err().cause.contains("2 MiB"));
    }
}
