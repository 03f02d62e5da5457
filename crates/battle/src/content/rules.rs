use crate::state::numbers::Rules;

impl Rules {
    /// The numbers as they were understood, in lines for people, with any that is not the built-in one marked.
    pub fn describe(&self) -> String {
        let written = |rules: &Rules| toml::to_string(rules).unwrap_or_default().replace(".0\n", "\n");
        let (own, built_in) = (written(self), written(&Rules::default()));
        let line = |(own, built_in): (&str, &str)| match built_in.split_once(" = ") {
            Some((_, usual)) if own != built_in => format!("{own}  # changed from {usual}\n"),
            _ => format!("{own}\n"),
        };
        format!("Battle rules\n\n{}", own.lines().zip(built_in.lines()).map(line).collect::<String>())
    }
}
