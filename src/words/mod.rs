//! Translations: turns typed reasons and errors into sentences.

mod club;
mod coach;
mod files;
mod language;
mod reading;
mod reasons;
mod rules;

pub use language::Language;
pub use rules::unless_russian;

use crate::format::write_short;
use crate::game::Outcome;
use crate::rules::{Move, Position, Rules};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

/// The sentences of one language.
pub struct Words {
    /// Moves are named as `cd4`, and not as `c3-d4`.
    pub short_notation: bool,
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

/// Something that can be put into the words of any language.
pub trait Say {
    fn say(&self, words: &Words) -> String;
}

/// Something whose words depend on the game too, if only for how a square is written.
pub trait SayIn {
    fn say_in(&self, rules: Rules, words: &Words) -> String;
}

/// `1–0`, `½–½`, or `*` for none, as the players of `rules` write it.
pub fn result_sign(outcome: Option<Outcome>, rules: Rules) -> String {
    Outcome::written(outcome, rules).replace("1/2", "½").replace('-', "–")
}

/// `3`, `3½` or `½`.
pub fn points_sign(half_points: u32) -> String {
    match (half_points / 2, half_points % 2) {
        (0, 1) => "½".to_owned(),
        (whole, 1) => format!("{whole}½"),
        (whole, _) => whole.to_string(),
    }
}

/// The message with that id: `say!(words, "took", count = 3)`. The tests read every call, and check its id and its
/// arguments against the messages.
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.format($id, vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use say;

impl Words {
    /// Panics if the language's files are malformed or define a message twice. They are embedded, so the tests meet
    /// any such fault first.
    pub fn new(language: Language) -> Self {
        let code = language.code();
        let locale = code.parse().expect("a language's code is a valid locale");
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // No language here runs right to left, and the marks would show as boxes.
        bundle.set_use_isolating(false);
        let resource = match FluentResource::try_new(language.source().to_owned()) {
            Ok(resource) => resource,
            Err((_, errors)) => panic!("the translation `{code}` is malformed: {errors:?}"),
        };
        if let Err(errors) = bundle.add_resource(resource) {
            panic!("the translation `{code}` defines a message twice: {errors:?}");
        }
        Self { short_notation: false, language, bundle }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// A move from `position`, in the notation that the user has chosen.
    pub fn move_name(&self, mv: &Move, position: &Position) -> String {
        if self.short_notation { write_short(mv, position) } else { mv.to_string() }
    }

    /// The message `id` with its `arguments` filled in. A missing message or argument is a bug: it panics in a debug
    /// build, and so in the tests. A release shows the missing name in braces, which costs the user no game.
    pub fn format(&self, id: &str, arguments: Vec<(&'static str, FluentValue)>) -> String {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no message `{id}`");
        let Some(pattern) = pattern else { return format!("{{{id}}}") };
        let mut errors = Vec::new();
        let arguments = FluentArgs::from_iter(arguments);
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "message `{id}`: {errors:?}");
        text
    }
}
