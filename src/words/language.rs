//! The languages, and their embedded translation files.

/// A language that the program speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Russian,
    Georgian,
}

/// Joins the Fluent files of the language with that code. A missing file fails the build.
macro_rules! translation {
    ($code:literal) => {
        translation!($code:
            "rules", "files", "reading", "coach", "review", "lessons", "window", "desktop", "learn", "help",
            "play", "puzzles", "openings", "club")
    };
    ($code:literal: $($file:literal),*) => {
        concat!($(include_str!(concat!("../../assets/translations/", $code, "/", $file, ".ftl")), "\n"),*)
    };
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::Russian, Self::Georgian];

    /// Its two-letter code, which also names its folder of translations.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Russian => "ru",
            Self::Georgian => "ka",
        }
    }

    /// What its own speakers call it.
    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Russian => "Русский",
            Self::Georgian => "ქართული",
        }
    }

    /// The language of a code or locale such as `ru` or `ka-GE`.
    pub fn from_code(code: &str) -> Option<Self> {
        let code = code.split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The first of the system's languages that the program speaks.
    pub fn of_system() -> Self {
        sys_locale::get_locales().find_map(|locale| Self::from_code(&locale)).unwrap_or_default()
    }

    /// All its Fluent files, joined.
    pub fn source(self) -> &'static str {
        match self {
            Self::English => translation!("en"),
            Self::Russian => translation!("ru"),
            Self::Georgian => translation!("ka"),
        }
    }
}
