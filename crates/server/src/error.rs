//! Every failure is answered with a status and a `Problem`.

use std::fmt::Display;

use axum::{
    Json,
    body::to_bytes,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use twenty48_core::Cause;
use twenty48_protocol::{MAX_BODY_BYTES, Problem, refusals};

pub(super) type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{cause}")]
pub(super) struct Error {
    status: StatusCode,
    cause: Cause,
    retry_seconds: Option<u64>,
}

/// A mistake in a request that the game never makes, and that is therefore not translated.
pub(super) fn misuse(code: &'static str, message: impl Display) -> Cause {
    Cause { code: code.into(), ..Cause::untranslated(message) }
}

macro_rules! constructors {
    ($($name:ident => $status:ident),*) => {$(
        pub(super) const fn $name(cause: Cause) -> Self {
            Self::new(StatusCode::$status, cause)
        }
    )*};
}

impl Error {
    const fn new(status: StatusCode, cause: Cause) -> Self {
        Self { status, cause, retry_seconds: None }
    }

    constructors!(
        unauthorized => UNAUTHORIZED,
        forbidden => FORBIDDEN,
        not_found => NOT_FOUND,
        conflict => CONFLICT,
        too_large => PAYLOAD_TOO_LARGE,
        invalid => UNPROCESSABLE_ENTITY,
        unavailable => SERVICE_UNAVAILABLE
    );

    pub(super) fn signed_out() -> Self {
        Self::unauthorized(refusals::signed_out())
    }

    pub(super) fn body_too_large() -> Self {
        Self::too_large(refusals::body_too_large(MAX_BODY_BYTES >> 20))
    }

    /// `cause` is given the wait in minutes.
    pub(super) fn too_many(cause: impl FnOnce(u64) -> Cause, wait_millis: i64) -> Self {
        let seconds = wait_millis.max(1).cast_unsigned().div_ceil(1000);
        let cause = cause(seconds.div_ceil(60));
        Self { status: StatusCode::TOO_MANY_REQUESTS, cause, retry_seconds: Some(seconds) }
    }

    /// The cause goes to the log alone.
    pub(super) fn internal(cause: impl Display) -> Self {
        tracing::error!(%cause, "a request failed");
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, refusals::server_fault())
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        match error {
            sqlx::Error::PoolTimedOut | sqlx::Error::Io(_) => {
                tracing::error!(%error, "the database doesn't answer");
                Self::unavailable(refusals::database_down())
            }
            _ => Self::internal(error),
        }
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let error = match self.status.as_u16() {
            401 => "unauthorized",
            403 => "forbidden",
            404 => "not_found",
            409 => "conflict",
            413 => "too_large",
            429 => "too_many",
            ..500 => "invalid",
            _ => "unavailable",
        };
        let retry = self.retry_seconds.map(|it| [(header::RETRY_AFTER, it.to_string())]);
        let scheme = (self.status == StatusCode::UNAUTHORIZED)
            .then_some([(header::WWW_AUTHENTICATE, "Bearer")]);
        (self.status, retry, scheme, Json(Problem::new(error, self.cause))).into_response()
    }
}

/// axum and its layers refuse in plain text, or with none.
pub(super) async fn as_problem(response: Response) -> Response {
    let (status, kind) = (response.status(), response.headers().get(header::CONTENT_TYPE));
    if status.as_u16() < 400 || kind.is_some_and(|kind| kind == "application/json") {
        return response;
    }
    let text = to_bytes(response.into_body(), 1000).await.unwrap_or_default();
    match String::from_utf8_lossy(&text) {
        _ if status == StatusCode::PAYLOAD_TOO_LARGE => Error::body_too_large(),
        text if text.is_empty() => {
            Error::new(status, Cause::untranslated(status.canonical_reason().unwrap_or("Error")))
        }
        text => Error::new(status, Cause::untranslated(text)),
    }
    .into_response()
}
