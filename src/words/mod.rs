//! Translations: turns typed reasons and errors into sentences.

mod coach;
mod files;
mod language;
mod reading;
mod reasons;
mod rules;

pub use language::Language;

use crate::game::Outcome;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

/// The sentences of one language.
pub struct Words {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

/// Something that can be put into words.
pub trait Say {
    fn say(&self, words: &Words) -> String;
}

/// `1–0`, `½–½`, or `*` for none.
pub fn result_sign(outcome: Option<Outcome>) -> String {
    Outcome::text(outcome).replace("1/2", "½").replace('-', "–")
}

/// The message with that id: `say!(words, "took", count = 3)`.
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.format($id, vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use say;

impl Words {
    pub fn new(language: Language) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![language.code().parse().unwrap_or_default()]);
        // No language here runs right to left, and the marks would show as boxes.
        bundle.set_use_isolating(false);
        // English lies underneath, so a message that a translation lacks still reads.
        for source in [Language::English.source(), language.source()] {
            bundle.add_resource_overriding(FluentResource::try_new(source.to_owned()).unwrap_or_else(|(read, _)| read));
        }
        Self { language, bundle }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn format(&self, id: &str, arguments: Vec<(&'static str, FluentValue)>) -> String {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no message `{id}`");
        let Some(pattern) = pattern else { return id.to_owned() };
        let mut errors = Vec::new();
        let arguments = FluentArgs::from_iter(arguments);
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "message `{id}`: {errors:?}");
        text
    }
}
