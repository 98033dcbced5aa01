//! Themes and skins, as data.

mod colour;
mod skin;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

pub use colour::Colour;
use serde::{Deserialize, Serialize};
pub use skin::{Part, Skin, Style};
use twenty48_core::Tile;

/// WCAG's least contrast for text.
const READABLE: f32 = 4.5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum BuiltIn {
    #[default]
    Light,
    Dark,
    Neon,
    HighContrast,
}

impl BuiltIn {
    pub const ALL: [Self; 4] = [Self::Light, Self::Dark, Self::Neon, Self::HighContrast];

    /// A skin that names every colour.
    pub fn skin(self) -> &'static Skin {
        static SKINS: LazyLock<[Skin; 4]> = LazyLock::new(|| {
            BuiltIn::ALL.map(|theme| {
                let file = match theme {
                    BuiltIn::Light => include_str!("../../themes/light.ron"),
                    BuiltIn::Dark => include_str!("../../themes/dark.ron"),
                    BuiltIn::Neon => include_str!("../../themes/neon.ron"),
                    BuiltIn::HighContrast => include_str!("../../themes/high-contrast.ron"),
                };
                Skin::parse(file).expect("the built-in themes are tested").based_on(theme)
            })
        });
        &SKINS[self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ThemeChoice {
    BuiltIn(BuiltIn),
    /// Light or dark, as the system is.
    System,
    /// The skin that the player loaded.
    Custom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TilePaint {
    pub fill: Colour,
    pub digits: Colour,
}

impl Skin {
    pub fn is_dark(&self) -> bool {
        let page = self.colour(Part::Page);
        page.contrast(Colour::WHITE) > page.contrast(Colour::BLACK)
    }

    /// Ink or white, whichever reads better on `fill`. Where neither does, black always will.
    pub fn text_on(&self, fill: Colour) -> Colour {
        let ink = self.colour(Part::Ink);
        let better =
            if ink.contrast(fill) >= Colour::WHITE.contrast(fill) { ink } else { Colour::WHITE };
        if better.contrast(fill) >= READABLE { better } else { Colour::BLACK }
    }

    pub fn tile(&self, tile: Tile) -> TilePaint {
        let colour = self.tile_colour(tile);
        match self.style() {
            Style::Glowing => {
                TilePaint { fill: self.colour(Part::Board).mix(colour, 0.16), digits: colour }
            }
            Style::Filled | Style::Outlined => {
                TilePaint { fill: colour, digits: self.text_on(colour) }
            }
        }
    }
}
