//! Every message exists in every language, every use of one in the code fits it, and the embedded fonts can show it.

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use resvg::{tiny_skia, usvg};
use shashki::coach::device::{Device, Sighting};
use shashki::coach::drill::Drill;
use shashki::coach::explain::{Change, Explanation, Opening, Point};
use shashki::coach::gain::Gain;
use shashki::coach::lesson::{Correction, Quiz, courses, lessons};
use shashki::coach::puzzle::Theme;
use shashki::coach::review::{Habit, Takeaway};
use shashki::coach::standing::Standing;
use shashki::coach::story::Story;
use shashki::engine::Level;
use shashki::format::{fonts, read_fen, read_games};
use shashki::rules::{Position, Rules, Side};
use shashki::words::{Language, Say, Words};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// What one message needs from outside itself.
#[derive(Clone, Default)]
struct Needs {
    variables: BTreeSet<&'static str>,
    /// The other messages that it includes.
    messages: BTreeSet<&'static str>,
    /// The names that its selectors compare their variables with.
    cases: BTreeSet<&'static str>,
}

impl Needs {
    fn add_pattern(&mut self, pattern: &Pattern<&'static str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&'static str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                for variant in variants {
                    if let VariantKey::Identifier { name } = variant.key {
                        self.cases.insert(name);
                    }
                    self.add_pattern(&variant.value);
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&'static str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name);
            }
            InlineExpression::MessageReference { id, .. } => {
                self.messages.insert(id.name);
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
            other => panic!("these tests can't check {other:?}"),
        }
    }
}

/// The messages of one language, by id.
struct Messages(BTreeMap<&'static str, Needs>);

impl Messages {
    fn of(language: Language) -> Self {
        let resource = fluent_syntax::parser::parse(language.source())
            .unwrap_or_else(|(_, errors)| panic!("{language:?}: {errors:?}"));
        let mut messages = BTreeMap::new();
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let mut needs = Needs::default();
            needs.add_pattern(&message.value.unwrap_or_else(|| panic!("{language:?}: {id} has no text")));
            assert!(messages.insert(id, needs).is_none(), "{language:?}: {id} is defined twice");
        }
        Self(messages)
    }

    /// The variables of a message and of all those that it includes.
    fn variables(&self, id: &str) -> BTreeSet<&'static str> {
        let needs = self.0.get(id).unwrap_or_else(|| panic!("there is no message {id}"));
        let mut variables = needs.variables.clone();
        for included in &needs.messages {
            variables.extend(self.variables(included));
        }
        variables
    }
}

/// Every file with that extension within a folder of the repository.
fn files_under(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_under(&path, extension));
        } else if path.extension().is_some_and(|found| found == extension) {
            files.push(path);
        }
    }
    files
}

/// A source file without its lines of comment.
fn code_of(path: &Path) -> String {
    let text = fs::read_to_string(path).unwrap();
    let lines: Vec<_> = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    lines.join("\n")
}

/// Splits the text after a call's `(` into the call's arguments.
fn arguments_of(call: &str) -> Vec<&str> {
    let mut arguments = Vec::new();
    let mut start = 0;
    let mut depth = 0;
    let mut in_string = false;
    for (at, c) in call.char_indices() {
        match c {
            '"' => in_string = !in_string,
            _ if in_string => {}
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth > 0 => depth -= 1,
            ',' | ')' if depth == 0 => {
                arguments.push(call[start..at].trim());
                start = at + 1;
                if c == ')' {
                    break;
                }
            }
            _ => {}
        }
    }
    arguments
}

/// The contents of the string literals in some code.
fn literals(code: &str) -> impl Iterator<Item = &str> {
    code.split('"').skip(1).step_by(2)
}

/// Whether a message's id could come from a literal, which may be a template for `format!`.
fn fits(literal: &str, id: &str) -> bool {
    let Some((prefix, _)) = literal.split_once('{') else { return literal == id };
    let (_, suffix) = literal.rsplit_once('}').unwrap();
    id.starts_with(prefix) && id.ends_with(suffix)
}

#[test]
fn every_translation_file_is_embedded_and_loads() {
    for language in Language::ALL {
        for path in files_under(&Path::new("assets/translations").join(language.code()), "ftl") {
            assert!(language.source().contains(&fs::read_to_string(&path).unwrap()), "{}", path.display());
        }
        assert_eq!(Words::new(language).language(), language);
    }
}

#[test]
fn no_translation_lacks_a_message_or_invents_a_variable_or_a_case() {
    let english = Messages::of(Language::English);
    // A misspelt case would never be chosen, and the default would be shown in its place.
    let mut known_cases = BTreeSet::from(["zero", "one", "two", "few", "many", "other"]);
    known_cases.extend(english.0.values().flat_map(|needs| &needs.cases));
    for language in Language::ALL {
        let translated = Messages::of(language);
        for id in english.0.keys() {
            assert!(translated.0.contains_key(id), "{language:?} lacks {id}");
        }
        for (id, needs) in &translated.0 {
            assert!(translated.variables(id).is_subset(&english.variables(id)), "{language:?}: a variable of {id}");
            assert!(needs.cases.is_subset(&known_cases), "{language:?}: a case of {id}");
        }
    }
}

#[test]
fn every_call_names_a_message_and_gives_it_its_variables() {
    let english = Messages::of(Language::English);
    let mut checked = 0;
    let mut faults = Vec::new();
    for path in files_under(Path::new("src"), "rs") {
        let code = code_of(&path);
        for (at, opening) in code.match_indices("say!(") {
            let arguments = arguments_of(&code[at + opening.len()..]);
            let given: BTreeSet<_> =
                arguments[2..].iter().filter_map(|it| it.split_once('=')).map(|(name, _)| name.trim()).collect();
            for literal in literals(arguments[1]) {
                checked += 1;
                if !english.0.keys().any(|id| fits(literal, id)) {
                    faults.push(format!("{}: there is no message {literal}", path.display()));
                } else if english.0.contains_key(literal)
                    && !english.variables(literal).iter().all(|it| given.contains(it))
                {
                    faults.push(format!("{}: {literal} needs {:?}", path.display(), english.variables(literal)));
                }
            }
        }
    }
    assert_eq!(faults, Vec::<String>::new());
    assert!(checked > 200, "only {checked} calls were found");
}

#[test]
fn every_id_that_the_sentences_choose_among_exists() {
    let english = Messages::of(Language::English);
    let is_word = |word: &str| !word.is_empty() && word.chars().all(|c| c.is_ascii_lowercase());
    for path in files_under(Path::new("src/words"), "rs") {
        for literal in literals(&code_of(&path)) {
            let is_id = literal.contains('-') && literal.split('-').all(is_word);
            assert!(!is_id || english.0.contains_key(literal), "{}: {literal}", path.display());
        }
    }
}

#[test]
fn every_lesson_drill_and_level_has_its_messages() {
    let mut ids = Vec::new();
    for course in courses() {
        ids.push(format!("course-{}", course.id));
        ids.push(format!("course-{}-about", course.id));
    }
    for lesson in lessons() {
        ids.push(format!("lesson-{}", lesson.id));
        for (step, number) in lesson.steps.iter().zip(1..) {
            let wrong = (step.wrong == Correction::Own).then_some("wrong");
            for part in ["task", "done"].into_iter().chain(wrong) {
                ids.push(format!("lesson-{}-{number}-{part}", lesson.id));
            }
        }
    }
    for quiz in Quiz::ALL {
        ids.push(format!("quiz-{}-task", quiz.name()));
        ids.push(format!("quiz-{}-wrong", quiz.name()));
    }
    for drill in Drill::ALL {
        ids.push(format!("drill-{}", drill.name()));
        ids.push(format!("drill-{}-task", drill.name()));
        ids.push(format!("drill-{}-done", drill.name()));
    }
    for level in Level::all() {
        ids.push(format!("level-{}", level.number()));
    }
    let english = Messages::of(Language::English);
    ids.retain(|id| !english.0.contains_key(id.as_str()));
    assert_eq!(ids, Vec::<String>::new());
}

/// An explanation for each way in which a standing can fall, and for each kind of story with each device.
fn explanations() -> Vec<Explanation> {
    let start = Position::start(Rules::Russian);
    let mv = start.legal_moves()[0];
    let blank =
        Explanation { start, opening: Opening::Nothing, point: Point::Nothing, better: Some(mv), line: vec![mv] };
    let mut explanations = Vec::new();
    let standings = [Standing::Lost, Standing::Worse, Standing::Level, Standing::Better, Standing::Won];
    for before in standings {
        for after in standings.into_iter().filter(|&after| after <= before) {
            let can_be_proved = matches!(after, Standing::Lost | Standing::Level);
            for is_proved in [false, can_be_proved] {
                let opening = Opening::Change(Change { before, after, is_proved });
                explanations.push(Explanation { opening, ..blank.clone() });
            }
        }
    }
    let gain = Gain { takes: 1, ..Gain::of(&start, &[mv], Side::White) };
    for device in Device::ALL {
        let story = Story { gain, first: mv, line: vec![mv], devices: vec![Sighting { device, square: mv.to() }] };
        for point in [Point::Allows, Point::Overlooks, Point::Misses, Point::Achieves] {
            explanations.push(Explanation { point: point(story.clone()), ..blank.clone() });
        }
    }
    explanations
}

#[test]
fn every_rule_set_theme_habit_and_explanation_can_be_said() {
    for language in Language::ALL {
        let words = Words::new(language);
        let mut sentences: Vec<_> = Rules::ALL.iter().map(|rules| rules.say(&words)).collect();
        sentences.extend(Theme::all().map(|theme| theme.say(&words)));
        sentences.extend(explanations().iter().map(|why| why.say(&words)));
        for habit in Habit::ALL {
            sentences.push(Takeaway { side: Side::White, habit: Some(habit) }.sentence(None, &words));
        }
        sentences.retain(|sentence| sentence.contains('{'));
        assert_eq!(sentences, Vec::<String>::new(), "{language:?}");
    }
}

#[test]
fn errors_display_as_sentences() {
    let error = read_fen("W:Wa1", Rules::Russian).unwrap_err();
    assert_eq!(error.to_string(), "the FEN has no list of Black’s pieces");
    let error = read_games("[GameType \"40\"]\n1. 32-28 *", None, Rules::Russian).unwrap().next().unwrap().unwrap_err();
    assert_eq!(error.to_string(), "game 1, line 1: GameType 40 is not a game that Shashki plays");
    let error = shashki::store::files::GameFile::open(Path::new("absent.pdn")).unwrap_err();
    assert_eq!(error.to_string(), "can’t read absent.pdn: there is no such file or folder");
}

/// Offers the renderer one font and no fallback.
struct OnlyFont(&'static [u8]);

impl usvg::FontResolver for OnlyFont {
    fn select_font(&self, _: &usvg::Font) -> Option<usvg::FontKey> {
        Some(usvg::FontKey(0))
    }

    fn select_fallback(&self, _: char, _: &usvg::Font, _: &[usvg::FontKey]) -> Option<usvg::FontKey> {
        None
    }

    fn load(&self, _: usvg::FontKey) -> Option<usvg::FontData> {
        Some(usvg::FontData::new(self.0, 0))
    }
}

fn drawn(font: &'static [u8], letter: char) -> tiny_skia::Pixmap {
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><text y="24" font-size="24">{letter}</text></svg>"#
    );
    let font = OnlyFont(font);
    let resolvers = usvg::Resolvers { font: &font, ..Default::default() };
    let tree = usvg::Tree::from_str(&svg, &usvg::Options::default(), &resolvers).unwrap();
    let mut pixmap = tiny_skia::Pixmap::new(32, 32).unwrap();
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixmap.as_mut());
    pixmap
}

#[test]
fn every_font_draws_the_letters_of_its_languages() {
    // No font here has this letter, so it shows what a missing letter or a damaged font looks like.
    let missing = '棋';
    for font in [fonts::REGULAR, fonts::STRONG] {
        assert!(drawn(font, 'W') != drawn(font, missing));
        assert!(drawn(font, 'Ш') != drawn(font, missing));
    }
    for font in [fonts::GEORGIAN, fonts::GEORGIAN_STRONG] {
        assert!(drawn(font, 'შ') != drawn(font, missing));
    }
}
