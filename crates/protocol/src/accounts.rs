use serde::{Deserialize, Serialize};
use twenty48_core::{AccountId, Timestamp};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Credentials {
    /// 1 to 24 letters, digits, spaces and punctuation marks. Case doesn't tell names apart.
    pub name: String,
    /// 8 to 256 characters.
    pub password: String,
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = Session))]
pub struct SignInGrant {
    pub account: AccountId,
    pub name: String,
    /// For the header `Authorization: Bearer …`.
    pub token: String,
    pub expires_at: Timestamp,
    /// Of the account. It tells apart two that had the same number, before and after a reset.
    #[serde(default)]
    pub created_at: Option<Timestamp>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct PasswordChange {
    pub password: String,
    pub new_password: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Confirmation {
    pub password: String,
}
