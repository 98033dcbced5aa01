//! Renders messages with Fluent.

use std::cell::{Cell, RefCell};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use twenty48_core::with_separators;
use twenty48_save::player::Language;

use super::Writing;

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
        FluentValue::Number(number) => {
            Some(Writing::of(self::language()).figure(&with_separators(number.value as u64)))
        }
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
