//! Each language's messages and fonts. The window has them all built in.

use std::task::Poll;

use twenty48_save::{player::Language, storage::Wake};

use crate::text::embedded_messages;

macro_rules! fonts {
    ($($name:literal),*) => {
        &[$(($name, include_bytes!(concat!("../../../assets/fonts/extra/", $name)))),*]
    };
}

static FONTS: &[(&str, &[u8])] = fonts!(
    "ja-Bold.otf",
    "ja-Regular.otf",
    "right-to-left.ttf",
    "ru-Bold.otf",
    "zh-Hans-Bold.otf",
    "zh-Hans-Regular.otf"
);

pub(crate) struct LanguageFiles;

impl LanguageFiles {
    pub(crate) fn new(_: Wake) -> Self {
        Self
    }

    pub(crate) fn messages(&self, language: Language) -> Poll<Option<&'static str>> {
        Poll::Ready(Some(embedded_messages(language)))
    }

    pub(crate) fn font(&self, name: &str) -> Poll<Option<&'static [u8]>> {
        Poll::Ready(FONTS.iter().find(|it| it.0 == name).map(|it| it.1))
    }

    pub(crate) const fn forget_failures(&self) {}
}
