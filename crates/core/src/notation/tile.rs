//! A tile is stored and sent as the number on it.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{ParseError, rules::Tile};

impl Serialize for Tile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.value().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Tile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = u64::deserialize(deserializer)?;
        Self::from_value(value).ok_or_else(|| {
            Error::custom(ParseError::untranslated(
                &value.to_string(),
                "tile",
                "use 2, 4, 8 and so on",
            ))
        })
    }
}
