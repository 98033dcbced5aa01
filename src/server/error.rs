//! Every failure is answered with a status and a `Problem`.

use std::fmt::Display;

use axum::{
    Json,
    body::to_bytes,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};

use crate::api::{MAX_BODY_BYTES, Problem};

pub(super) type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug)]
pub(super) struct Error {
    status: StatusCode,
    message: String,
    retry_seconds: Option<i64>,
}

macro_rules! constructors {
    ($($name:ident => $status:ident),*) => {$(
        pub(super) fn $name(message: impl Display) -> Self {
            Self::new(StatusCode::$status, message)
        }
    )*};
}

impl Error {
    fn new(status: StatusCode, message: impl Display) -> Self {
        Self { status, message: message.to_string(), retry_seconds: None }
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
        Self::unauthorized("Sign in to do that.")
    }

    pub(super) fn body_too_large() -> Self {
        Self::too_large(format!("A request may hold {} MB at most.", MAX_BODY_BYTES >> 20))
    }

    pub(super) fn too_many(what: &str, wait_millis: i64) -> Self {
        let seconds = wait_millis / 1000 + 1;
        let wait = match seconds {
            ..=60 => "a minute".into(),
            _ => format!("{} minutes", (seconds + 59) / 60),
        };
        let message = format!("Too many {what}. Try again in {wait}.");
        Self { retry_seconds: Some(seconds), ..Self::new(StatusCode::TOO_MANY_REQUESTS, message) }
    }

    /// The cause goes to the log alone.
    pub(super) fn internal(cause: impl Display) -> Self {
        tracing::error!(%cause, "a request failed");
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "The server has a fault. Try again later.")
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        match error {
            sqlx::Error::PoolTimedOut | sqlx::Error::Io(_) => {
                tracing::error!(%error, "the database doesn't answer");
                Self::unavailable("The server can't reach its database. Try again later.")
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
        let problem = Problem { error: error.into(), message: self.message };
        (self.status, retry, scheme, Json(problem)).into_response()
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
        text if text.is_empty() => Error::new(status, status.canonical_reason().unwrap_or("Error")),
        text => Error::new(status, text),
    }
    .into_response()
}
