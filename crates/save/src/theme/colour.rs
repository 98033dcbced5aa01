use serde::{Deserialize, Serialize};
use twenty48_core::ParseError;

/// sRGB. As text it is `#rrggbb` or `#rgb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Colour(pub [u8; 3]);

impl Colour {
    pub(crate) const BLACK: Self = Self([0; 3]);
    pub const WHITE: Self = Self([255; 3]);

    /// The colour that is `amount` (0 to 1) of the way to `other`.
    pub fn mix(self, other: Self, amount: f32) -> Self {
        Self(std::array::from_fn(|i| {
            let (from, to) = (f32::from(self.0[i]), f32::from(other.0[i]));
            (from + (to - from) * amount).round() as u8
        }))
    }

    pub(super) fn linear(self) -> [f32; 3] {
        self.0.map(|channel| match f32::from(channel) / 255.0 {
            low @ ..=0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        })
    }

    /// WCAG's contrast ratio, from 1 to 21.
    pub(crate) fn contrast(self, other: Self) -> f32 {
        let [a, b] = [self, other].map(|colour| {
            let [red, green, blue] = colour.linear();
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        });
        a.max(b) / a.min(b)
    }
}

impl TryFrom<String> for Colour {
    type Error = ParseError;

    fn try_from(text: String) -> Result<Self, ParseError> {
        let digits = text.trim().trim_start_matches('#').chars();
        let digits: Option<Vec<u8>> = digits.map(|digit| Some(digit.to_digit(16)? as u8)).collect();
        match digits.as_deref() {
            Some(&[red, green, blue]) => Ok(Self([red, green, blue].map(|digit| digit * 17))),
            Some(six @ [_, _, _, _, _, _]) => Ok(Self([0, 2, 4].map(|i| six[i] * 16 + six[i + 1]))),
            _ => Err(ParseError::untranslated(&text, "colour", "use \"#rrggbb\" or \"#rgb\"")),
        }
    }
}

impl From<Colour> for String {
    fn from(Colour([red, green, blue]): Colour) -> Self {
        format!("#{red:02x}{green:02x}{blue:02x}")
    }
}
