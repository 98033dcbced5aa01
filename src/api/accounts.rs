use serde::{Deserialize, Serialize};

use crate::game::{AccountId, Timestamp};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Credentials {
    /// 1 to 24 letters, digits, spaces and punctuation marks. Case doesn't tell names apart.
    pub(crate) name: String,
    /// 8 to 256 characters.
    pub(crate) password: String,
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Session {
    pub(crate) account: AccountId,
    pub(crate) name: String,
    /// For the header `Authorization: Bearer …`.
    pub(crate) token: String,
    pub(crate) expires_at: Timestamp,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct PasswordChange {
    pub(crate) password: String,
    pub(crate) new_password: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Confirmation {
    pub(crate) password: String,
}
