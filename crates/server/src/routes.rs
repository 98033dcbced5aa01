//! All routes, and what every request passes through.

use std::{path::Path, sync::Arc, time::Duration};

use axum::{
    Json, Router,
    extract::{DefaultBodyLimit, State},
    http::{HeaderName, HeaderValue, Method, StatusCode, header},
    middleware,
    response::Response,
    routing::{any, get},
};
use tower_http::{
    compression::{
        CompressionLayer, Predicate,
        predicate::{NotForContentType, SizeAbove},
    },
    cors::{AllowOrigin, CorsLayer},
    timeout::TimeoutLayer,
    trace::{DefaultMakeSpan, DefaultOnResponse, TraceLayer},
};
use tracing::Level;
use twenty48_protocol::{Health, MAX_BODY_BYTES};
use utoipa_axum::routes;

use super::{
    Routes, Server, Shared, accounts,
    error::{Error, Result, as_problem, misuse},
    export, leaderboards, limits, matches, openapi, results, save, seeds, sessions, site,
};

/// The page runs only its own code. It may connect anywhere, since the player picks the server.
const CONTENT_SECURITY_POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self' 'unsafe-inline'; connect-src *; object-src 'none'; base-uri 'none'; \
    form-action 'none'; frame-ancestors 'self'";

/// Each is added to any response that doesn't have it.
static HEADERS: [(HeaderName, HeaderValue); 7] = [
    header("cache-control", "no-store"),
    header("content-security-policy", CONTENT_SECURITY_POLICY),
    header("cross-origin-opener-policy", "same-origin"),
    header("permissions-policy", "camera=(), geolocation=(), microphone=()"),
    header("referrer-policy", "no-referrer"),
    header("x-content-type-options", "nosniff"),
    header("x-frame-options", "SAMEORIGIN"),
];

const fn header(name: &'static str, value: &'static str) -> (HeaderName, HeaderValue) {
    (HeaderName::from_static(name), HeaderValue::from_static(value))
}

async fn add_headers<B>(mut response: Response<B>) -> Response<B> {
    for (name, value) in &HEADERS {
        response.headers_mut().entry(name).or_insert_with(|| value.clone());
    }
    response
}

pub(super) fn router(
    server: Arc<Server>,
    web_root: &Path,
    origins: &[HeaderValue],
    timeout: Duration,
) -> Router {
    let parts = [
        Routes::new().routes(routes!(health)),
        accounts::routes(),
        sessions::routes(),
        export::routes(),
        seeds::routes(),
        results::routes(),
        leaderboards::routes(),
        save::routes(),
        matches::routes(),
    ];
    let api = parts.into_iter().fold(Routes::with_openapi(openapi::base()), Routes::merge);
    let (api, mut description) = api.split_for_parts();
    openapi::add_failures(&mut description);
    let description = Arc::new(description);

    // Weights and pictures are compressed already, and a short answer isn't worth it.
    let is_worth_compressing = SizeAbove::new(4096)
        .and(NotForContentType::IMAGES)
        .and(NotForContentType::const_new("application/octet-stream"));
    let log = TraceLayer::new_for_http()
        .make_span_with(DefaultMakeSpan::new().level(Level::INFO))
        .on_response(DefaultOnResponse::new().level(Level::INFO));
    api.route("/api/v1/openapi.json", get(async move || Json(description)))
        .route(
            "/api/{*unknown}",
            any(async || Error::not_found(misuse("unknown_route", "There is no such route."))),
        )
        .with_state(server)
        .merge(site::router(web_root))
        .layer((
            log,
            cors(origins),
            middleware::map_response(add_headers),
            CompressionLayer::new().compress_when(is_worth_compressing),
            middleware::map_response(as_problem),
            TimeoutLayer::with_status_code(StatusCode::SERVICE_UNAVAILABLE, timeout),
            middleware::from_fn(limits::check_length),
            DefaultBodyLimit::max(MAX_BODY_BYTES),
        ))
}

/// Tokens travel in a header and never in a cookie, so another site gains nothing by itself.
fn cors(origins: &[HeaderValue]) -> CorsLayer {
    let is_open = origins.iter().any(|origin| origin == "*");
    CorsLayer::new()
        .allow_origin(if is_open {
            AllowOrigin::any()
        } else {
            AllowOrigin::list(origins.to_vec())
        })
        .allow_methods([Method::GET, Method::PUT, Method::POST, Method::DELETE])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE])
        .max_age(Duration::from_secs(7200))
}

/// See whether the server and its database answer
#[utoipa::path(get, path = "/healthz", tag = "Server", security(()),
    responses((status = 200, description = "They do", body = Health)))]
async fn health(State(server): Shared) -> Result<Json<Health>> {
    sqlx::query("SELECT 1").execute(&server.database.readers).await?;
    Ok(Json(Health { twenty48: env!("CARGO_PKG_VERSION").into() }))
}
