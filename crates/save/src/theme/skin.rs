//! The skin file, which the built-in themes use too.

use std::collections::BTreeMap;

use ron::{extensions::Extensions, ser::PrettyConfig};
use serde::{Deserialize, Serialize};
use twenty48_core::{Cause, Tile};

use super::{BuiltIn, Colour, READABLE};
use crate::causes;

/// How tiles and controls are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Style {
    Filled,
    /// A tile's colour goes to its outline and its digits.
    Glowing,
    /// Everything has an edge in the text's colour.
    Outlined,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    Page,
    Panel,
    Text,
    DimText,
    Board,
    Cell,
    Control,
    /// The chosen segment of a picker.
    Selected,
    Accent,
    /// Text on bright tiles and buttons.
    Ink,
}

/// Changes to a built-in theme.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Skin {
    base: BuiltIn,
    style: Option<Style>,
    colours: BTreeMap<Part, Colour>,
    tiles: BTreeMap<Tile, Colour>,
}

/// Lets a file say `style: Filled` instead of `style: Some(Filled)`.
fn dialect() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

impl Skin {
    pub(crate) fn parse(text: &str) -> Result<Self, Cause> {
        /// An error may quote the file, so its length is limited.
        const CAUSE_CHARS: usize = 200;
        dialect().from_str(text).map_err(|error| {
            let reason = String::from_iter(error.code.to_string().chars().take(CAUSE_CHARS));
            causes::at_line(error.span.end.line, Cause::untranslated(reason))
        })
    }

    /// A file that names every colour, as a starting point.
    pub fn export(&self) -> String {
        let mut whole = self.base.skin().clone();
        whole.base = self.base;
        whole.style = Some(self.style());
        whole.colours.iter_mut().for_each(|(&part, colour)| *colour = self.colour(part));
        whole.tiles.extend(&self.tiles);
        let text = dialect().to_string_pretty(&whole, PrettyConfig::new().new_line("\n"));
        let advice = "// A twenty48 skin. Any line that you delete falls back to the base theme.";
        format!("{advice}\n{}\n", text.expect("a skin is plain data"))
    }

    pub(super) fn based_on(self, base: BuiltIn) -> Self {
        Self { base, ..self }
    }

    pub fn style(&self) -> Style {
        self.style.or(self.base.skin().style).unwrap_or(Style::Filled)
    }

    pub fn colour(&self, part: Part) -> Colour {
        self.colours.get(&part).copied().unwrap_or_else(|| self.fallback().skin().colours[&part])
    }

    /// The theme that fills in missing colours: the base, unless text reads badly with that and
    /// better with another.
    fn fallback(&self) -> BuiltIn {
        let readability = |theme: &BuiltIn| self.least_contrast_over(*theme).min(READABLE);
        // `max_by` takes the last of equal values, so the base comes last.
        let themes = [BuiltIn::Dark, BuiltIn::Light, self.base].into_iter();
        themes.max_by(|a, b| readability(a).total_cmp(&readability(b))).unwrap_or(self.base)
    }

    fn least_contrast_over(&self, theme: BuiltIn) -> f32 {
        let colour = |part| *self.colours.get(&part).unwrap_or(&theme.skin().colours[&part]);
        let pairs = [Part::Text, Part::DimText].into_iter().flat_map(|text| {
            [Part::Page, Part::Panel, Part::Control].map(|ground| (colour(text), colour(ground)))
        });
        pairs.map(|(text, ground)| text.contrast(ground)).fold(f32::INFINITY, f32::min)
    }

    /// Whether all text has enough contrast with what it stands on.
    pub fn is_readable(&self) -> bool {
        self.least_contrast_over(self.fallback()) >= READABLE
    }

    pub(super) fn tile_colour(&self, tile: Tile) -> Colour {
        *self.tiles.get(&tile).unwrap_or_else(|| &self.base.skin().tiles[&tile])
    }
}
