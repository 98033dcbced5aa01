//! Choosing a language, and the fonts that languages and names need.

use egui::Color32;
use twenty48_save::player::{Language, Setting};

use super::*;
use crate::{
    text::{Writing, embedded_messages},
    ui::{
        fonts::{Weight, with_right_to_left_runs},
        intent::Sheet,
    },
};

#[test]
fn a_language_that_is_picked_shows_at_once_and_is_kept() {
    let mut window = Window::seeded(DESKTOP);
    window.show(Sheet::Language);
    window.click("日本語");
    assert!(window.shows("完了"));
    window.click("Deutsch");
    window.click("Fertig");
    window.send([Event::Paste("2 3\n4 4".into())]);
    assert!(
        window.announcement().contains("Zeile 1: „3“ ist kein Stein"),
        "{}",
        window.announcement()
    );

    window.ui.state_mut().app.save_now();
    crate::text::set_language(Language::English, None);
    let reopened = Window::on(window.machine, DESKTOP, |it| it.open(Opening::LastGame));
    assert!(reopened.shows("Neues Spiel"));
}

#[test]
fn the_fonts_have_every_character_of_every_language() {
    for &language in Language::ALL {
        let mut window = Window::seeded(PHONE);
        window.act(Setting::Language(Some(language)));
        let messages = embedded_messages(language).lines().filter(|it| !it.starts_with('#'));
        let names = Language::ALL.iter().map(|&it| Writing::of(it).own_name);
        let text = String::from_iter(messages.chain(names));
        // Headings are in capitals.
        let characters =
            std::collections::BTreeSet::from_iter(text.chars().chain(text.to_uppercase().chars()));
        for weight in [Weight::Regular, Weight::SemiBold, Weight::Heavy] {
            let is_there =
                |it: &char| window.ui.ctx.fonts_mut(|fonts| fonts.has_glyph(&weight.at(14.0), *it));
            let missing = String::from_iter(characters.iter().filter(|it| !is_there(it)));
            assert_eq!(missing, "", "{language} lacks these; run scripts/subset-fonts");
        }
    }
}

#[test]
fn an_arabic_name_is_joined_and_reads_from_the_right_after_its_rank() {
    let window = Window::seeded(PHONE);
    let glyphs = |text: &str| {
        let (text, font) = (with_right_to_left_runs(text).into(), Weight::Regular.at(14.0));
        let galley = window.ui.ctx.fonts_mut(|it| it.layout_no_wrap(text, font, Color32::BLACK));
        Vec::from_iter(
            galley.rows[0]
                .glyphs
                .iter()
                .filter(|it| it.advance_width > 0.0)
                .map(|it| (it.chr, it.advance_width)),
        )
    };
    let ranked = glyphs("1. علي حسن");
    assert_eq!(String::from_iter(ranked.iter().map(|it| it.0)), "1. نسح\u{2005}يلع");
    // Between two others, a letter has a narrower form than by itself.
    assert!(ranked[4].1 < 0.8 * glyphs("س")[0].1);
}
