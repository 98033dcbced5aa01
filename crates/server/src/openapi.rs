//! What the OpenAPI description needs beside the routes' own annotations.

use twenty48_core::{MatchCode, Shape};
use twenty48_protocol::{Category, Date, Problem};
use utoipa::{
    OpenApi,
    openapi::{
        self, ContentBuilder, Ref, ResponseBuilder,
        security::{Http, HttpAuthScheme, SecurityScheme},
    },
};

#[derive(OpenApi)]
#[openapi(
    info(title = "twenty48", description = "Accounts, leaderboards, cloud save and matches."),
    security(("token" = [])),
    components(schemas(Problem, Shape, Category, Date, MatchCode))
)]
struct Base;

pub(super) fn base() -> openapi::OpenApi {
    let mut description = Base::openapi();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    description.components.get_or_insert_default().add_security_scheme("token", bearer);
    description
}

/// Any route may fail in the same way.
pub(super) fn add_failures(description: &mut openapi::OpenApi) {
    let content = ContentBuilder::new().schema(Some(Ref::from_schema_name("Problem"))).build();
    let failure = ResponseBuilder::new().description("Refused, or failed");
    let failure = failure.content("application/json", content).build();
    for path in description.paths.paths.values_mut() {
        let operations = [&mut path.get, &mut path.put, &mut path.post, &mut path.delete];
        for operation in operations.into_iter().flatten() {
            operation.responses.responses.insert("default".into(), failure.clone().into());
        }
    }
}
