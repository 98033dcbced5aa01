//! The skin file, which the built-in themes use too.

use std::collections::BTreeMap;

use ron::{extensions::Extensions, ser::PrettyConfig};
use serde::{Deserialize, Serialize};

use super::{BuiltIn, Colour};
use crate::{formats::ParseError, rules::Tile};

/// A skin that names every colour takes under 2 KB.
pub(crate) const MAX_SKIN_BYTES: u64 = 64 << 10;

/// How tiles and controls are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Style {
    Filled,
    /// A tile's colour goes to its outline and its digits.
    Glowing,
    /// Everything has an edge in the text's colour.
    Outlined,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Part {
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

/// A tile, written as its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u64", into = "u64")]
struct TileKey(Tile);

impl TryFrom<u64> for TileKey {
    type Error = ParseError;

    fn try_from(value: u64) -> Result<Self, ParseError> {
        let refuse = || ParseError::new(&value.to_string(), "tile", "use 2, 4, 8 and so on");
        Tile::from_value(value).map(Self).ok_or_else(refuse)
    }
}

impl From<TileKey> for u64 {
    fn from(TileKey(tile): TileKey) -> Self {
        tile.value()
    }
}

/// Changes to a built-in theme.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Skin {
    base: BuiltIn,
    style: Option<Style>,
    colours: BTreeMap<Part, Colour>,
    tiles: BTreeMap<TileKey, Colour>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub(crate) struct SkinError {
    line: usize,
    cause: String,
}

/// Lets a file say `style: Filled` instead of `style: Some(Filled)`.
fn dialect() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

impl Skin {
    pub(crate) fn parse(text: &str) -> Result<Self, SkinError> {
        /// An error may quote the file.
        const CAUSE_CHARS: usize = 200;
        dialect().from_str(text).map_err(|error| SkinError {
            line: error.span.end.line,
            cause: error.code.to_string().chars().take(CAUSE_CHARS).collect(),
        })
    }

    /// A file that names every colour, as a starting point.
    pub(crate) fn export(&self) -> String {
        let mut whole = self.base.skin().clone();
        whole.base = self.base;
        whole.style = Some(self.style());
        whole.colours.extend(&self.colours);
        whole.tiles.extend(&self.tiles);
        let text = dialect().to_string_pretty(&whole, PrettyConfig::new().new_line("\n"));
        let advice = "// A twenty48 skin. Any line that you delete falls back to the base theme.";
        format!("{advice}\n{}\n", text.expect("a skin is plain data"))
    }

    pub(super) fn based_on(self, base: BuiltIn) -> Self {
        Self { base, ..self }
    }

    pub(crate) fn style(&self) -> Style {
        self.style.or(self.base.skin().style).unwrap_or(Style::Filled)
    }

    pub(crate) fn colour(&self, part: Part) -> Colour {
        *self.colours.get(&part).unwrap_or_else(|| &self.base.skin().colours[&part])
    }

    pub(super) fn tile_colour(&self, tile: Tile) -> Colour {
        *self.tiles.get(&TileKey(tile)).unwrap_or_else(|| &self.base.skin().tiles[&TileKey(tile)])
    }
}
