//! Finding what someone meant by a name.

/// A name as an id: lower-case words with hyphens, and no accents. "Přemyslid  Knights" is `premyslid-knights`.
pub fn id_of(name: &str) -> String {
    let plain = deunicode::deunicode(name).to_ascii_lowercase().replace('\'', "");
    plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}

/// Someone's text in quotes, cut short and with no control characters.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 60;
    let shown: String = text.chars().take(LONGEST).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect();
    format!("\"{shown}{}\"", if text.chars().nth(LONGEST).is_some() { "…" } else { "" })
}

/// The one of `names` that `word` is most likely a slip for, if any is close.
pub fn nearest<'a>(word: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let word = id_of(&word.chars().take(80).collect::<String>());
    let closeness = |name: &str| {
        let name = id_of(name);
        let is_part = word.len() >= 3 && name.contains(&word);
        strsim::normalized_damerau_levenshtein(&word, &name).max(if is_part { 0.6 } else { 0.0 })
    };
    let scored = names.map(|name| (closeness(name), name)).filter(|(score, _)| *score >= 0.5);
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, name)| name)
}

/// Says that there is no such `kind` as `word`, with the near name or, failing that, the choices.
pub fn unknown<'a>(kind: &str, word: &str, names: impl Iterator<Item = &'a str> + Clone) -> String {
    let fault = format!("there is no {kind} {}", quoted(word));
    let mut choices: Vec<_> = names.clone().take(25).collect();
    choices.dedup();
    match nearest(word, names) {
        Some(name) => format!("{fault}; did you mean \"{name}\"?"),
        None if (1..25).contains(&choices.len()) => format!("{fault}; choose from {}", choices.join(", ")),
        None => fault,
    }
}

/// The place of `word` among `names`, whatever its case, spacing and accents.
pub fn find<'a>(kind: &str, word: &str, names: impl Iterator<Item = &'a str> + Clone) -> Result<usize, String> {
    let loosely = || {
        let id = id_of(word);
        names.clone().position(|name| !id.is_empty() && id_of(name) == id)
    };
    names.clone().position(|name| name == word).or_else(loosely).ok_or_else(|| unknown(kind, word, names.clone()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_found_whatever_its_case_and_accents() {
        assert_eq!(find("house", " PŘEMYSLIDS ", ["staufers", "premyslids"].into_iter()), Ok(1));
    }

    #[test]
    fn a_name_like_no_other_gets_the_choices() {
        assert_eq!(
            unknown("bot", "x", ["random", "captain"].into_iter()),
            "there is no bot \"x\"; choose from random, captain"
        );
    }
}
