//! Sizes, positions, tiles and seeds as text.

mod position;
mod tile;

use crate::{ParseError, causes};

pub fn parse_seed(text: &str) -> Result<u64, ParseError> {
    text.trim().parse().map_err(|_| ParseError(causes::not_a_seed(text)))
}

/// Has serde write a type by its `Display`, and read it by its `FromStr`.
#[macro_export]
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text = <String as serde::Deserialize>::deserialize(deserializer)?;
                text.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_is_any_64_bit_number() {
        assert_eq!(parse_seed(" 18446744073709551615 "), Ok(u64::MAX));
        assert!(parse_seed("-1").unwrap_err().to_string().starts_with("\"-1\" is not a seed"));
    }
}
