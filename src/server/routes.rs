//! All routes, and what every request passes through.

use std::{path::Path, sync::Arc, time::Duration};

use axum::{
    Json, Router,
    extract::{DefaultBodyLimit, State},
    http::{HeaderValue, Method, StatusCode, header},
    middleware,
    routing::{any, get},
};
use tower_http::{
    compression::{
        CompressionLayer, Predicate,
        predicate::{NotForContentType, SizeAbove},
    },
    cors::{AllowOrigin, CorsLayer},
    set_header::SetResponseHeaderLayer,
    timeout::TimeoutLayer,
    trace::{DefaultMakeSpan, DefaultOnResponse, TraceLayer},
};
use tracing::Level;
use utoipa_axum::routes;

use super::{
    Routes, Server, Shared, accounts,
    error::{Error, Result, as_problem},
    export, leaderboards, limits, matches, openapi, results, save, seeds, sessions, site,
};
use crate::api::{Health, MAX_BODY_BYTES};

const PATIENCE: Duration = Duration::from_secs(30);

pub(super) fn router(server: Arc<Server>, web_root: &Path, origins: &[HeaderValue]) -> Router {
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
    let header =
        |name, value| SetResponseHeaderLayer::if_not_present(name, HeaderValue::from_static(value));
    let log = TraceLayer::new_for_http()
        .make_span_with(DefaultMakeSpan::new().level(Level::INFO))
        .on_response(DefaultOnResponse::new().level(Level::INFO));
    api.route("/api/v1/openapi.json", get(async move || Json(description)))
        .route("/api/{*unknown}", any(async || Error::not_found("There is no such route.")))
        .with_state(server)
        .merge(site::router(web_root))
        .layer((
            log,
            cors(origins),
            header(header::CACHE_CONTROL, "no-store"),
            header(header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            CompressionLayer::new().compress_when(is_worth_compressing),
            middleware::map_response(as_problem),
            TimeoutLayer::with_status_code(StatusCode::SERVICE_UNAVAILABLE, PATIENCE),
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
