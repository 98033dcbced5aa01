//! Renders messages with Fluent.

use std::{cell::RefCell, time::Duration};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::names;
use crate::{
    formats::with_separators,
    game::{Day, Level, Limit, Mode},
    rules::{Direction, Shape, Tile},
};

pub(super) const ENGLISH: &str = include_str!("../../assets/text/en.ftl");

thread_local! {
    static BUNDLE: RefCell<FluentBundle<FluentResource>> = RefCell::new(english());
}

fn english() -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec!["en".parse().expect("that is a language")]);
    let resource = FluentResource::try_new(ENGLISH.into()).unwrap_or_else(|(usable, _)| usable);
    bundle.add_resource_overriding(resource);
    // `NUMBER` is what selects ordinals.
    _ = bundle.add_builtins();
    // The marks that isolate right-to-left text have no glyphs in our fonts.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(with_separators(number.value as u64)),
        _ => None,
    }));
    bundle
}

/// A message that is missing shows its id.
pub(super) fn render(id: &str, arguments: &FluentArgs<'_>) -> String {
    BUNDLE.with_borrow(|bundle| match bundle.get_message(id).and_then(|it| it.value()) {
        Some(pattern) => bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into(),
        None => id.into(),
    })
}

/// Makes this thread's words half as long again, as another language's may be.
#[cfg(test)]
pub(crate) fn lengthen() {
    BUNDLE.with_borrow_mut(|bundle| {
        bundle.set_transform(Some(|text| {
            let longer = |word: &str| {
                let letters = word.chars().filter(|it| it.is_alphabetic()).count();
                format!("{word}{}", "e".repeat(letters.div_ceil(2)))
            };
            Vec::from_iter(text.split(' ').map(longer)).join(" ").into()
        }));
    });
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
    Tile: |it| it.to_string(),
    Shape: |it| format!("{it:#}"),
    Duration: |it| super::clock(*it),
    Direction: |it| names::direction_in_sentence(*it).to_string(),
    Day: |it| names::date(*it).to_string(),
    Level: |it| names::level(*it).to_string(),
    Limit: |it| names::limit(*it).to_string(),
    Mode: |it| names::mode(*it).to_string(),
}
