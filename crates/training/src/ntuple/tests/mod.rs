mod evaluation;
mod training;

use super::*;

/// A 4×4 network and its endgame in format 2, each from a million moves of `train`.
const TUPLE_FILES: [&[u8]; 2] = [
    include_bytes!("../../../../../tests/fixtures/weights-v2/4x4.net"),
    include_bytes!("../../../../../tests/fixtures/weights-v2/4x4-endgame.net"),
];
