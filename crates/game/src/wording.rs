//! Numbers and lists as the log writes them.

use std::fmt::Display;

/// `17500` is "17,500".
pub fn thousands(number: impl Into<i64>) -> String {
    let number = number.into();
    let digits = number.unsigned_abs().to_string();
    let mut text = String::from(if number < 0 { "-" } else { "" });
    for (place, digit) in digits.chars().enumerate() {
        if place > 0 && (digits.len() - place).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// "1 base", "3 bases". For nouns whose plural adds an s.
pub fn counted(number: impl Into<i64>, noun: &str) -> String {
    let number = number.into();
    format!("{} {noun}{}", thousands(number), if number == 1 { "" } else { "s" })
}

/// "a", "a and b", "a, b and c".
pub fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// The text with a capital at its start.
pub fn sentence(text: impl AsRef<str>) -> String {
    let mut letters = text.as_ref().chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The scores of a throw: "1 3 4 7".
pub fn spaced(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

/// Someone's text for a CSV cell, kept from running as a formula when a spreadsheet opens it.
pub fn cell(text: &str) -> String {
    let could_run = text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
    format!("{}{text}", if could_run { "'" } else { "" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn users_text_stays_text() {
        assert_eq!([cell("=1+1"), cell("Knights")], ["'=1+1", "Knights"]);
    }

    #[test]
    fn numbers_and_lists_read_as_prose() {
        assert_eq!([thousands(0), thousands(-1234567), thousands(100_000)], ["0", "-1,234,567", "100,000"]);
        assert_eq!([counted(1, "base"), counted(2000, "mark")], ["1 base", "2,000 marks"]);
        assert_eq!([listed(["a"]), listed(["a", "b", "c"])], ["a", "a, b and c"]);
    }
}
