//! The web build.

use std::path::Path;

use axum::{
    Router,
    extract::Request,
    http::{HeaderValue, header},
    middleware::{self, Next},
    response::{Html, Response},
    routing::get,
};
use tower_http::services::ServeDir;

use super::error::{Error, misuse};

pub(super) fn router(root: &Path) -> Router {
    let index = root.join("index.html");
    if !index.is_file() {
        tracing::warn!("{} is missing, so only the API is served", index.display());
    }
    let page = get(async move || {
        let html = tokio::fs::read_to_string(&index).await;
        let html =
            html.map_err(|_| Error::not_found(misuse("no_page", "This server has no page.")))?;
        // This attribute tells the page that its host is a twenty48 server, so it needs no request
        // to find out.
        Ok::<_, Error>(Html(html.replacen("<canvas ", "<canvas data-server ", 1)))
    });
    Router::new()
        .route("/", page.clone())
        .route("/index.html", page)
        .fallback_service(
            ServeDir::new(root)
                .precompressed_br()
                .precompressed_gzip()
                .append_index_html_on_directories(false),
        )
        .layer(middleware::from_fn(set_lifetime))
}

/// Code, languages and weights are named by their content.
async fn set_lifetime(request: Request, next: Next) -> Response {
    let never_changes = ["/code-", "/languages/", "/weights/"]
        .iter()
        .any(|it| request.uri().path().starts_with(it));
    let mut response = next.run(request).await;
    let lifetime = if never_changes { "public, max-age=31536000, immutable" } else { "no-cache" };
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static(lifetime));
    response
}
