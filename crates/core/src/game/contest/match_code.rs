use std::{
    fmt::{self, Write},
    str::FromStr,
};

use crate::{ParseError, causes, serde_as_text};

/// Crockford's Base32 alphabet, which has no characters that are easily confused.
const SYMBOLS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// What friends join a match by, such as `K7QM-2XWD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchCode([u8; 8]);

serde_as_text!(MatchCode);

impl MatchCode {
    /// `choose` picks a number below its argument.
    pub fn random(mut choose: impl FnMut(usize) -> usize) -> Self {
        Self(std::array::from_fn(|_| SYMBOLS[choose(SYMBOLS.len())]))
    }
}

impl fmt::Display for MatchCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, second) = self.0.split_at(4);
        [first, b"-", second].concat().into_iter().try_for_each(|it| f.write_char(it.into()))
    }
}

impl FromStr for MatchCode {
    type Err = ParseError;

    /// In either case, with any spaces or dashes, and with O for 0 or I and L for 1.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let typed = text.chars().filter(|it| it.is_alphanumeric()).take(9);
        let symbols = typed.map(|symbol| match symbol.to_ascii_uppercase() {
            'O' => Some(b'0'),
            'I' | 'L' => Some(b'1'),
            symbol => u8::try_from(symbol).ok().filter(|it| SYMBOLS.contains(it)),
        });
        let code = symbols.collect::<Option<Vec<u8>>>().and_then(|it| it.try_into().ok());
        code.map(Self).ok_or_else(|| ParseError(causes::not_a_match_code(text)))
    }
}
