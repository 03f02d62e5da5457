//! Declares enums whose cases are single words in orders.

macro_rules! settings {
    ($($(#[$about:meta])* $name:ident { $($(#[$case_about:meta])* $case:ident = $word:literal),* $(,)? })*) => {$(
        $(#[$about])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
        pub enum $name {
            $($(#[$case_about])* #[serde(rename = $word)] $case),*
        }

        impl $name {
            pub const ALL: &[$name] = &[$($name::$case),*];
            pub const WORDS: &[&str] = &[$($word),*];

            pub const fn word(self) -> &'static str {
                Self::WORDS[self as usize]
            }
        }
    )*};
}
