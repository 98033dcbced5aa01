//! The fonts: Inter, and the extra ones that a language or a player's name needs.

use std::{
    borrow::Cow,
    sync::{Arc, LazyLock},
};

use egui::{Context, FontData, FontDefinitions, FontFamily, FontId};

/// A font's file name, and its bytes.
pub(super) type Font = (&'static str, &'static [u8]);

/// The extra font that joins Arabic letters. It has the Hebrew ones too.
pub(super) const RIGHT_TO_LEFT: &str = "right-to-left.ttf";

/// Of all our fonts, only the right-to-left one has this space.
const RIGHT_TO_LEFT_SPACE: char = '\u{2005}';

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Weight {
    Regular,
    SemiBold,
    Heavy,
}

impl Weight {
    pub(super) fn at(self, size: f32) -> FontId {
        static FAMILIES: LazyLock<[FontFamily; 3]> = LazyLock::new(|| {
            let named = |name: &str| FontFamily::Name(name.into());
            [FontFamily::Proportional, named("semibold"), named("heavy")]
        });
        FontId::new(size, FAMILIES[self as usize].clone())
    }
}

/// Takes effect in the next frame. Of the `extra` fonts that have a character, the first draws it.
pub(super) fn install(ctx: &Context, extra: &[Font]) {
    const REGULAR: Font = ("regular", include_bytes!("../../assets/fonts/Inter-Regular.otf"));
    const SEMI_BOLD: Font = ("semibold", include_bytes!("../../assets/fonts/Inter-SemiBold.otf"));
    const HEAVY: Font = ("heavy", include_bytes!("../../assets/fonts/Inter-ExtraBold.otf"));
    const LANGUAGE_NAMES: Font = ("names", include_bytes!("../../assets/fonts/language-names.otf"));

    let mut fonts = FontDefinitions::empty();
    let (bold, regular): (Vec<Font>, _) = extra.iter().partition(|it| it.0.contains("Bold"));
    for (weight, first) in [
        (Weight::Regular, Vec::new()),
        (Weight::SemiBold, [&[SEMI_BOLD], &bold[..]].concat()),
        (Weight::Heavy, [&[HEAVY], &bold[..]].concat()),
    ] {
        let chain = [&first[..], &[REGULAR], &regular, &[LANGUAGE_NAMES]].concat();
        for &(name, file) in &chain {
            fonts.font_data.insert(name.into(), Arc::new(font_data(name, file)));
        }
        fonts.families.insert(weight.at(1.0).family, chain.iter().map(|it| it.0.into()).collect());
    }
    fonts.families.insert(FontFamily::Monospace, vec![REGULAR.0.into()]);
    ctx.set_fonts(fonts);
}

pub(super) const fn is_right_to_left(character: char) -> bool {
    matches!(character, '\u{590}'..='\u{6ff}' | '\u{750}'..='\u{77f}')
}

/// egui has no right-to-left layout, but it does reverse a run of such letters in one font. An
/// ordinary space is in another font, and so would leave a name's words in the wrong order.
pub(super) fn with_right_to_left_runs(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let mut joined = String::new();
    for (index, word) in text.split(' ').enumerate() {
        let is_in_run = joined.ends_with(is_right_to_left) && word.starts_with(is_right_to_left);
        joined.extend((index > 0).then_some(if is_in_run { RIGHT_TO_LEFT_SPACE } else { ' ' }));
        joined += word;
    }
    joined.into()
}

/// The page leaves out the code that hints TrueType outlines, and only the right-to-left font has those.
fn font_data(name: &str, file: &'static [u8]) -> FontData {
    let hinting = (name == RIGHT_TO_LEFT).then_some(false);
    FontData::from_static(file).tweak(egui::FontTweak { hinting, ..Default::default() })
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::RIGHT_TO_LEFT;

    /// See `assets/web/unused-code.txt`.
    #[test]
    fn no_font_needs_the_code_that_the_page_leaves_out() {
        let plain =
            "BASE CFF  GDEF GPOS GSUB OS/2 VORG cmap head hhea hmtx maxp name post vhea vmtx";
        let folders = ["assets/fonts", "assets/fonts/extra"].map(|it| fs::read_dir(it).unwrap());
        let paths = folders.into_iter().flatten().map(|entry| entry.unwrap().path());
        let fonts = Vec::from_iter(paths.filter(|it| it.extension().is_some_and(|it| it != "txt")));
        assert!(fonts.len() >= 10);
        for path in fonts {
            let file = fs::read(&path).unwrap();
            for table in file[12..].chunks(16).take(file[5].into()) {
                let tag = str::from_utf8(&table[..4]).unwrap();
                let is_outline = path.ends_with(RIGHT_TO_LEFT) && "glyf loca gasp".contains(tag);
                assert!(plain.contains(tag) || is_outline, "{path:?} has {tag}");
            }
        }
    }
}
