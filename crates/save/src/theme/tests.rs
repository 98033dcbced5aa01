use proptest::prelude::*;
use twenty48_core::testing::seeded;

use super::*;

#[test]
fn contrast_is_wcags() {
    assert!((Colour::BLACK.contrast(Colour::WHITE) - 21.0).abs() < 1e-3);
    assert!((Colour([0x76; 3]).contrast(Colour::WHITE) - 4.54).abs() < 0.01);
}

#[test]
fn every_built_in_theme_is_readable() {
    use Part::*;
    for theme in BuiltIn::ALL {
        let skin = theme.skin();
        let least = if theme == BuiltIn::HighContrast { 7.0 } else { READABLE };
        let mut pairs = Vec::new();
        for ground in [Page, Panel, Control] {
            pairs.extend([Text, DimText].map(|text| (skin.colour(text), skin.colour(ground))));
        }
        pairs.extend([Page, Panel].map(|ground| (skin.colour(Accent), skin.colour(ground))));
        pairs.extend(
            [Accent, Selected].map(|part| (skin.text_on(skin.colour(part)), skin.colour(part))),
        );
        pairs.extend(Tile::all().map(|tile| (skin.tile(tile).digits, skin.tile(tile).fill)));
        for (text, ground) in pairs {
            let contrast = text.contrast(ground);
            assert!(contrast >= least, "{theme:?}: {text:x?} on {ground:x?} is {contrast}");
        }
    }
}

#[test]
fn every_tile_has_its_own_colour() {
    for theme in BuiltIn::ALL {
        let colours: std::collections::BTreeSet<_> =
            Tile::all().map(|tile| theme.skin().tile_colour(tile).0).collect();
        assert_eq!(colours.len(), 35, "{theme:?}");
    }
}

/// Lightness is what every kind of colour blindness leaves, but each kind weighs red, green and
/// blue its own way. So neighbours must differ in it even if one channel counts for nothing.
#[test]
fn high_contrast_neighbours_differ_without_hue() {
    let skin = BuiltIn::HighContrast.skin();
    for weights in [[0.21, 0.72, 0.07], [0.0, 0.9, 0.1], [0.75, 0.0, 0.25], [0.23, 0.77, 0.0]] {
        let lightness = |tile| {
            let channels = skin.tile_colour(tile).linear().into_iter().zip(weights);
            channels.map(|(channel, weight)| channel * weight).sum::<f32>() + 0.05
        };
        for (tile, next) in Tile::all().zip(Tile::all().skip(1)) {
            let ratio = lightness(tile) / lightness(next);
            assert!(ratio.max(1.0 / ratio) >= 2.0, "{tile} and {next} under {weights:?}: {ratio}");
        }
    }
}

#[test]
fn a_skin_names_only_what_it_changes() {
    let skin = Skin::parse(r##"(base: Dark, colours: {accent: "#0F8"}, tiles: {4: "102030"})"##);
    let (skin, dark) = (skin.unwrap(), BuiltIn::Dark.skin());
    assert_eq!(skin.colour(Part::Accent), Colour([0, 0xff, 0x88]));
    assert_eq!(skin.tile(Tile::FOUR).fill, Colour([0x10, 0x20, 0x30]));
    assert_eq!(skin.colour(Part::Page), dark.colour(Part::Page));
    assert_eq!(skin.tile(Tile::TWO), dark.tile(Tile::TWO));
}

#[test]
fn an_export_loads_as_its_theme() {
    for theme in BuiltIn::ALL {
        let text = theme.skin().export();
        for file in [text.replace('\n', "\r\n"), text] {
            assert_eq!(Skin::parse(&file).as_ref(), Ok(theme.skin()));
        }
    }
}

#[test]
fn a_faulty_skin_is_refused_with_its_line() {
    for (third_line, cause) in [
        (r##"colours: {page: "#12345"},"##, "\"#12345\" is not a colour"),
        (r##"colours: {paeg: "#123"},"##, "paeg"),
        (r##"tiles: {3: "#123"},"##, "\"3\" is not a tile"),
        (r##"colors: {page: "#123"},"##, "colors"),
        (r##"style: Shiny,"##, "Shiny"),
    ] {
        let file = format!("(\nbase: Dark,\n{third_line}\n\n)\n");
        let message = Skin::parse(&file).unwrap_err().to_string();
        assert!(message.starts_with("line 3: ") && message.contains(cause), "{message}");
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn digits_are_readable_on_any_colour(rgb: [u8; 3]) {
        prop_assert!(BuiltIn::Light.skin().text_on(Colour(rgb)).contrast(Colour(rgb)) >= READABLE);
    }

    #[test]
    fn a_mangled_skin_is_refused_or_is_whole(at: prop::sample::Index, byte: u8) {
        let mut file = BuiltIn::Neon.skin().export().into_bytes();
        *at.get_mut(&mut file) = byte;
        match Skin::parse(&String::from_utf8_lossy(&file)) {
            Ok(skin) => prop_assert_eq!(skin.export().matches('#').count(), 45),
            Err(error) => prop_assert!(error.to_string().starts_with("line ")),
        }
    }
}

#[test]
fn a_partial_skin_takes_its_missing_colours_from_a_theme_that_keeps_text_readable() {
    let skin = |colours| Skin::parse(&format!("(colours: {{{colours}}})")).unwrap();
    let (dark_page, pale_text) = (skin(r##"page: "#010203""##), skin(r##"text: "#fff""##));
    assert_eq!(dark_page.colour(Part::Text), BuiltIn::Dark.skin().colour(Part::Text));
    assert!(dark_page.is_readable() && pale_text.is_readable() && pale_text.is_dark());
    assert_eq!(
        Skin::parse(&dark_page.export()).unwrap().colour(Part::Panel),
        dark_page.colour(Part::Panel)
    );
    assert!(!skin(r##"page: "#111", text: "#111""##).is_readable());
}
