use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::{ast::Entry, parser, serializer};

use super::{bundle::ENGLISH, *};
use crate::{
    game::{Day, Limit, Mode},
    rules::Shape,
};

#[test]
fn every_message_has_a_wording_that_uses_exactly_its_arguments() {
    let resource = parser::parse(ENGLISH).unwrap_or_else(|(_, errors)| panic!("{errors:?}"));
    let mut sources = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(mut message) = entry else { continue };
        message.comment = None;
        let (id, body) = (message.id.name, vec![Entry::Message(message)]);
        let source = serializer::serialize(&fluent_syntax::ast::Resource { body });
        assert!(sources.insert(id, source).is_none(), "{id} is worded twice");
    }
    for &(id, arguments) in Text::SIGNATURES {
        assert_eq!(variables(id, &sources), arguments.iter().copied().collect(), "{id}");
    }
    for id in sources.keys() {
        let is_listed = Text::SIGNATURES.iter().any(|(listed, _)| listed == id);
        assert!(is_listed || ENGLISH.contains(&format!("{{ {id} }}")), "{id} is never used");
    }
}

/// Those of a message, and of the messages that it refers to.
fn variables<'a>(id: &str, sources: &'a BTreeMap<&str, String>) -> BTreeSet<&'a str> {
    let source = sources.get(id).unwrap_or_else(|| panic!("{id} has no wording"));
    let after = |mark| {
        source.split(mark).skip(1).filter_map(|it| it.split(|c: char| !c.is_alphabetic()).next())
    };
    let references = after("{ ").filter(|name| sources.contains_key(name));
    after("$").chain(references.flat_map(|name| variables(name, sources))).collect()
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
    assert_eq!(Text::FriendJoined { name }.to_string(), "{ $name } { Guest } has joined.");
}
