//! The coach keeps to each language's glossary.

use shashki::words::Language;

fn text(language: Language, file: &str) -> String {
    let folder = format!("{}/assets/translations/{}", env!("CARGO_MANIFEST_DIR"), language.code());
    std::fs::read_to_string(format!("{folder}/{file}")).unwrap().to_lowercase()
}

/// Each row's cells: the idea, the word, the stem to look for, and the stems to avoid.
fn rows(language: Language) -> Vec<Vec<String>> {
    let glossary = text(language, "glossary.md");
    let rows = glossary.lines().filter(|line| line.starts_with('|')).skip(2);
    rows.map(|row| row.split('|').skip(1).map(|cell| cell.trim().to_owned()).collect()).collect()
}

/// What the coach can say, without the names of the messages and of their choices.
fn sentences(language: Language) -> String {
    let source = text(language, "coach.ftl") + &text(language, "review.ftl");
    let lines = source.lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split_once(['=', ']']).map_or(line, |(_, said)| said)).collect::<Vec<_>>().join("\n")
}

#[test]
fn the_coach_uses_each_word_of_the_glossary_and_none_that_it_rules_out() {
    let ideas = |language| rows(language).into_iter().map(|row| row[0].clone()).collect::<Vec<_>>();
    for language in Language::ALL {
        assert_eq!(ideas(language), ideas(Language::English));
        let sentences = sentences(language);
        for row in rows(language) {
            assert!(sentences.contains(&row[2]), "{language:?} never says {}", row[1]);
            for avoided in row[3].split(", ").filter(|stem| !stem.is_empty()) {
                assert!(!sentences.contains(avoided), "{language:?} says {avoided} for {}", row[1]);
            }
        }
    }
}
