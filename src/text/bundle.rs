//! Renders messages with Fluent.

use std::{
    cell::{Cell, RefCell},
    time::Duration,
};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use twenty48_core::{Cause, Day, Detail, Direction, Level, Limit, Mode, Shape, Tile};
use twenty48_save::player::Language;

use super::names;

pub(super) const ENGLISH: &str = include_str!("../../assets/text/en/game.ftl");

thread_local! {
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) };
    static BUNDLE: RefCell<FluentBundle<FluentResource>> =
        RefCell::new(bundle(Language::English, ENGLISH));
}

fn bundle(language: Language, messages: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec![language.tag().parse().expect("a tag is valid")]);
    let resource = FluentResource::try_new(messages.into()).unwrap_or_else(|(usable, _)| usable);
    bundle.add_resource_overriding(resource);
    // `NUMBER` is what selects ordinals.
    _ = bundle.add_builtins();
    // egui has no right-to-left layout for Fluent's isolating marks to steer.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(super::number(number.value as u64)),
        _ => None,
    }));
    bundle
}

/// The language that this thread's messages are in.
pub(crate) fn language() -> Language {
    LANGUAGE.get()
}

/// `messages` is the language's Fluent text. English is built in, and needs none.
pub(crate) fn set_language(language: Language, messages: Option<&str>) {
    LANGUAGE.set(language);
    BUNDLE.set(bundle(language, messages.unwrap_or(ENGLISH)));
}

/// `None` if the language has no such message, or the message lacks an argument.
pub(super) fn render(id: &str, arguments: &FluentArgs<'_>) -> Option<String> {
    BUNDLE.with_borrow(|bundle| {
        let (pattern, mut errors) = (bundle.get_message(id)?.value()?, Vec::new());
        let text = bundle.format_pattern(pattern, Some(arguments), &mut errors);
        errors.is_empty().then(|| text.into())
    })
}

/// In the player's language if that has the cause's message, and otherwise in English.
pub(crate) fn cause(cause: &Cause) -> String {
    let details = cause.details.iter().map(|(name, detail)| {
        let detail: &dyn Argument = match detail {
            Detail::Number(number) => number,
            Detail::Text(text) => text,
            Detail::Direction(direction) => direction,
            Detail::Cause(cause) => cause,
        };
        (&**name, detail.value())
    });
    render(&cause.code, &FluentArgs::from_iter(details)).unwrap_or_else(|| cause.english.clone())
}

/// A value that a message can take.
pub(super) trait Argument {
    fn value(&self) -> FluentValue<'_>;
}

macro_rules! arguments {
    ($($type:ty: |$it:ident| $value:expr,)*) => {$(
        impl Argument for $type {
            fn value(&self) -> FluentValue<'_> {
                let $it = self;
                $value.into()
            }
        }
    )*};
}

arguments! {
    u64: |it| *it,
    String: |it| it.as_str(),
    Cause: |it| cause(it),
    Tile: |it| it.to_string(),
    Shape: |it| format!("{it:#}"),
    Duration: |it| super::clock(*it),
    Direction: |it| names::direction_in_sentence(*it).to_string(),
    Day: |it| names::date(*it).to_string(),
    Level: |it| names::level(*it).to_string(),
    Limit: |it| names::limit(*it).to_string(),
    Mode: |it| names::mode(*it).to_string(),
}
