use std::{
    collections::{BTreeMap, BTreeSet},
    sync::LazyLock,
};

use fluent_syntax::{ast::Entry, parser, serializer};
use twenty48_core::{Board, Day, Limit, Mode, Shape, causes};
use twenty48_protocol::refusals;
use twenty48_save::player::Language;

use super::*;

/// The source of each message, by its id.
type Sources = BTreeMap<&'static str, String>;

fn sources(language: Language) -> Sources {
    static ENGLISH: LazyLock<String> = LazyLock::new(|| {
        [bundle::ENGLISH, causes::ENGLISH, twenty48_save::causes::ENGLISH, refusals::ENGLISH]
            .concat()
    });
    let is_english = language == Language::English;
    let parsed = parser::parse(if is_english { &**ENGLISH } else { embedded_messages(language) });
    let mut sources = Sources::new();
    for entry in parsed.unwrap_or_else(|(_, errors)| panic!("{language}: {errors:?}")).body {
        let Entry::Message(mut message) = entry else { continue };
        message.comment = None;
        let (id, body) = (message.id.name, vec![Entry::Message(message)]);
        let source = serializer::serialize(&fluent_syntax::ast::Resource { body });
        assert!(sources.insert(id, source).is_none(), "{language} words {id} twice");
    }
    sources
}

fn words_after<'a>(mark: &'a str, source: &'a str) -> impl Iterator<Item = &'a str> {
    let is_end = |it: char| !it.is_ascii_alphanumeric() && it != '-';
    source.split(mark).skip(1).filter_map(move |it| it.split(is_end).next())
}

/// Those of a message, and of the messages that it refers to.
fn variables<'a>(id: &str, sources: &'a Sources) -> BTreeSet<&'a str> {
    let source = sources.get(id).unwrap_or_else(|| panic!("{id} has no wording"));
    let references = words_after("{ ", source).filter(|it| !["", "NUMBER"].contains(it));
    words_after("$", source).chain(references.flat_map(|it| variables(it, sources))).collect()
}

/// The variants that are picked by a name, such as a lesson's, and not by a language's plural rules.
fn named_variants(source: &str) -> BTreeSet<&str> {
    let is_plural = |key: &str| ["one", "two", "few", "many", "other"].contains(&key);
    words_after(" [", source).filter(|it| !is_plural(it) && it.parse::<u8>().is_err()).collect()
}

fn speak(language: Language) {
    set_language(language, Some(embedded_messages(language)));
}

#[test]
fn every_message_has_a_wording_that_uses_exactly_its_arguments() {
    let english = sources(Language::English);
    let signatures = [
        Text::SIGNATURES,
        causes::SIGNATURES,
        twenty48_save::causes::SIGNATURES,
        refusals::SIGNATURES,
    ]
    .concat();
    for &(id, arguments) in &signatures {
        assert_eq!(variables(id, &english), arguments.iter().copied().collect(), "{id}");
    }
    let start_script = include_str!("../../assets/web/start.js");
    for id in english.keys() {
        let is_listed = signatures.iter().any(|(listed, _)| listed == id);
        let is_referred_to = english.values().any(|it| it.contains(&format!("{{ {id} }}")));
        assert!(is_listed || is_referred_to || start_script.contains(id), "{id} is never used");
    }
}

#[test]
fn every_language_has_the_messages_and_the_arguments_of_english() {
    let english = sources(Language::English);
    for &language in Language::ALL {
        let translated = sources(language);
        assert!(translated.keys().eq(english.keys()), "{language} has other messages");
        for (id, source) in &translated {
            assert_eq!(variables(id, &translated), variables(id, &english), "{language} {id}");
            assert_eq!(named_variants(source), named_variants(&english[id]), "{language} {id}");
        }
    }
}

#[test]
fn a_locale_picks_its_language_whatever_its_region() {
    let preferred = |locales: &[&str]| Language::preferred(locales.iter().map(|&it| it.into()));
    assert_eq!(preferred(&["de-AT", "en"]), Language::German);
    assert_eq!(preferred(&["nl-BE", "fr_BE.UTF-8"]), Language::French);
    assert_eq!(preferred(&["ZH-cn"]), Language::Chinese);
    assert_eq!(preferred(&["C", "den"]), Language::English);
}

#[test]
fn numbers_dates_and_plurals_follow_the_language() {
    speak(Language::Russian);
    assert_eq!(
        [21, 1_022, 11].map(|count| Text::Moves { count }.to_string()),
        ["21 ход", "1\u{a0}022 хода", "11 ходов"]
    );
    assert_eq!([month(Day(58)), date(Day(58))].map(String::from), ["Февраль", "28 февраля"]);
    speak(Language::German);
    assert_eq!([number(20_496), precise(Duration::from_millis(42_790))], ["20.496", "0:42,7"]);
    speak(Language::Japanese);
    assert_eq!(date(Day(58)).to_string(), "2月28日");
}

#[test]
fn a_cause_is_translated_with_all_that_it_contains_or_else_stays_english() {
    let error = Cause::from("2x2:12".parse::<Board>().unwrap_err());
    speak(Language::English);
    assert_eq!(cause(&error), error.to_string());
    speak(Language::German);
    assert_eq!(cause(&error), "„2x2:12“ ist keine Stellung: 2x2 hat 4 Felder, nicht 2");
    let incomplete = Cause { details: Vec::new(), ..error.clone() };
    let unknown = Cause { code: "from_a_newer_server".into(), ..error.clone() };
    assert_eq!([cause(&incomplete), cause(&unknown)], [error.to_string(), error.to_string()]);
}

#[test]
fn numbers_get_separators_plurals_and_ordinals() {
    assert_eq!(
        [1, 1200].map(|score| Text::Points { score }.to_string()),
        ["1 point", "1,200 points"]
    );
    assert_eq!(
        [1, 4, 12, 23, 111, 1002]
            .map(|rank| Text::RankedAt { rank }.to_string().replace("ranked ", "")),
        ["1st", "4th", "12th", "23rd", "111th", "1,002nd"]
    );
    let ranked = Text::RankedBest {
        score: 8,
        rank: 2,
        players: 5,
        shape: Shape::CLASSIC,
        mode: Mode::Daily,
    };
    assert_eq!(ranked.to_string(), "8 points. You are 2nd of 5 in 4×4, Daily.");
}

#[test]
fn limits_dates_and_times_read_as_people_say_them() {
    let both = Limit::new("100".parse().ok(), "120".parse().ok()).unwrap();
    assert_eq!(limit(both).to_string(), "100 moves or 2 minutes");
    assert_eq!(date(Day(58)).to_string(), "28 February");
    let [a, b] = [42_790, 39_690].map(Duration::from_millis);
    assert_eq!([precise(a), difference(b, a)], ["0:42.7", "3.1 s"]);
}

#[test]
fn a_players_text_is_never_taken_for_fluent() {
    let name = "{ $name } { Guest }".to_owned();
    assert_eq!(
        Text::FriendJoined { name: name.into() }.to_string(),
        "{ $name } { Guest } has joined."
    );
    let refusal = causes::not_a_position("{ $reason }", causes::no_tile());
    assert_eq!(refusal.to_string(), "\"{ $reason }\" is not a position: it has no tile");
}
