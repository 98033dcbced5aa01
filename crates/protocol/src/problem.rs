use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use twenty48_core::{Cause, Detail};

/// Why a request failed.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Problem {
    /// The kind of failure, such as `conflict`.
    pub(crate) error: String,
    /// The failure itself, such as `name_taken`.
    #[serde(default)]
    code: String,
    /// The numbers and texts in the message, by name.
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    #[cfg_attr(feature = "openapi", schema(value_type = Object))]
    details: Map<String, Value>,
    /// For players, in English.
    message: String,
}

impl Problem {
    pub fn new(error: &str, Cause { code, details, english }: Cause) -> Self {
        let details = details.into_iter().map(|(name, detail)| match detail {
            Detail::Number(number) => (name.into(), number.into()),
            other => (name.into(), other.to_string().into()),
        });
        let code = if code.is_empty() { error } else { &code }.into();
        Self { error: error.into(), code, details: details.collect(), message: english }
    }

    /// The cause to show the player. Its texts are cut short, since they come from a server that
    /// may not be ours.
    pub fn into_cause(self) -> Cause {
        let details = self.details.into_iter().filter_map(|(name, value)| {
            let detail = value.as_u64().map(Detail::from).or(value.as_str().map(Detail::from));
            Some((name.into(), detail?))
        });
        let english = self.message.chars().take(200).collect();
        Cause { code: self.code.into(), details: details.collect(), english }
    }
}
