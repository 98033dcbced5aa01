//! How the server's OpenAPI document describes the types that are sent as one text or number.

use crate::{Board, MatchCode, MoveLimit, Shape, Timestamp};

/// Gives each type a schema with a JSON type, an example and a description.
#[macro_export]
macro_rules! schemas {
    ($($type:ty: $kind:ident, $example:literal, $description:literal;)*) => {$(
        impl utoipa::PartialSchema for $type {
            fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
                let schema = utoipa::openapi::ObjectBuilder::new()
                    .schema_type(utoipa::openapi::Type::$kind)
                    .examples([$example]);
                schema.description(Some($description)).into()
            }
        }

        impl utoipa::ToSchema for $type {}
    )*};
}

schemas! {
    Shape: String, "4x4", "`ROWSxCOLS`, or one number for a square; each side 2 to 8.";
    Board: String, "2x4:0012b000", "A size, and a base-36 exponent for each cell, row by row.";
    MatchCode: String, "K7QM-2XWD", "Case and the dash don't matter.";
    MoveLimit: Integer, 100, "In a match, 1 to 5,000 moves.";
    Timestamp: Integer, 1_798_675_200_000_u64, "Milliseconds since 1970 began, in UTC.";
}
