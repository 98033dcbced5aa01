//! What the OpenAPI description needs beside the routes' own annotations.

use utoipa::{
    OpenApi, PartialSchema, ToSchema,
    openapi::{
        self, ContentBuilder, ObjectBuilder, Ref, RefOr, ResponseBuilder, Schema, Type,
        security::{Http, HttpAuthScheme, SecurityScheme},
    },
};

use crate::{
    api::{Category, Date, Problem},
    game::{MatchCode, MoveLimit, Timestamp},
    rules::{Board, Shape},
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

macro_rules! described {
    ($($type:ty: $kind:ident, $example:literal, $description:literal;)*) => {$(
        impl PartialSchema for $type {
            fn schema() -> RefOr<Schema> {
                let schema = ObjectBuilder::new().schema_type(Type::$kind).examples([$example]);
                schema.description(Some($description)).into()
            }
        }

        impl ToSchema for $type {}
    )*};
}

described! {
    Shape: String, "4x4", "`ROWSxCOLS`, or one number for a square; each side 2 to 8.";
    Board: String, "2x4:0012b000", "A size, and a base-36 exponent for each cell, row by row.";
    Category: String, "classic", "`classic`, `daily`, `N-moves`, `N-seconds` or `N-moves-N-seconds`.";
    Date: String, "2026-12-31", "A day in UTC.";
    MatchCode: String, "K7QM-2XWD", "Case and the dash don't matter.";
    MoveLimit: Integer, 100, "In a match, 1 to 5,000 moves.";
    Timestamp: Integer, 1_798_675_200_000_u64, "Milliseconds since 1970 began, in UTC.";
}
