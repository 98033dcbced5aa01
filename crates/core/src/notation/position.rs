//! Sizes (`2x4`) and position codes (`2x4:0012b000`).

use std::{fmt, str::FromStr};

use crate::{
    ParseError, causes,
    rules::{Board, Shape, Tile},
    serde_as_text,
};

const RADIX: u32 = 36;

impl fmt::Display for Shape {
    /// `4x4`, or `4×4` with the alternate flag.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let times = if f.alternate() { '×' } else { 'x' };
        write!(f, "{}{times}{}", self.rows(), self.cols())
    }
}

impl FromStr for Shape {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let sides = rows.trim().parse().ok().zip(cols.trim().parse().ok());
        sides
            .and_then(|(rows, cols)| Self::new(rows, cols))
            .ok_or_else(|| ParseError(causes::not_a_size(text)))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let exponents = self.cells().iter().map(|cell| cell.map_or(0, Tile::exponent));
        let digits: String = exponents.flat_map(|e| char::from_digit(e.into(), RADIX)).collect();
        write!(f, "{}:{digits}", self.shape())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let refuse = |reason| ParseError(causes::not_a_position(text, reason));
        // Programs print a 4×4 board as a 64-bit number, which loses its leading zeros.
        let number = text.trim().strip_prefix("0x").and_then(|it| u64::from_str_radix(it, 16).ok());
        let padded = number.map(|number| format!("{number:016x}"));
        let (size, digits) = match text.split_once(':') {
            Some((size, digits)) => (Some(size), digits.trim()),
            None => (None, padded.as_deref().unwrap_or(text.trim())),
        };
        if let Some(stray) = digits.chars().find(|digit| !digit.is_digit(RADIX)) {
            return Err(refuse(causes::bad_digit(stray)));
        }
        let count = digits.len();
        let shape = match size {
            Some(size) => size.parse().map_err(|ParseError(cause)| refuse(cause))?,
            None => Shape::new(count.isqrt(), count.isqrt())
                .filter(|square| square.cell_count() == count)
                .ok_or_else(|| refuse(causes::no_square(count)))?,
        };
        if count != shape.cell_count() {
            return Err(refuse(causes::wrong_cell_count(shape, shape.cell_count(), count)));
        }
        let exponents = digits.chars().flat_map(|digit| digit.to_digit(RADIX));
        let board = Self::from_cells(shape, exponents.map(|e| Tile::from_exponent(e as u8)));
        board.top_tile().map(|_| board).ok_or_else(|| refuse(causes::no_tile()))
    }
}

serde_as_text!(Shape);
serde_as_text!(Board);

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{board, position, seeded};

    #[test]
    fn a_code_lists_exponents_row_by_row() {
        let values = |row: &[Option<Tile>]| row.iter().map(|c| c.map_or(0, Tile::value)).collect();
        let rows: Vec<Vec<u64>> = position("2x4:0012b000").rows().map(values).collect();
        assert_eq!(rows, [[0, 0, 2, 4], [2048, 0, 0, 0]]);
    }

    #[test]
    fn a_code_as_people_type_it_is_the_same_board() {
        for typed in ["001b", "2:001b", " 2X2: 001B\r\n", "2 × 2:001b"] {
            assert_eq!(position(typed).to_string(), "2x2:001b", "{typed:?}");
        }
    }

    #[test]
    fn a_bad_code_is_refused_with_its_cause() {
        for (code, cause) in [
            ("4x4:12", "4x4 has 16 cells, not 2"),
            ("12345", "no square board has 5 cells"),
            ("9x2:1", "\"9x2\" is not a size"),
            ("2x2:1-00", "not '-'"),
            ("2x2:0000", "it has no tile"),
        ] {
            let message = code.parse::<Board>().unwrap_err().to_string();
            assert!(message.contains(code) && message.contains(cause), "{message}");
        }
    }

    #[test]
    fn a_huge_code_gets_a_short_message() {
        assert!("1".repeat(1 << 20).parse::<Board>().unwrap_err().to_string().len() < 200);
    }

    proptest! {
        #![proptest_config(seeded(512))]

        #[test]
        fn codes_round_trip(board in board()) {
            prop_assert_eq!(board.to_string().parse(), Ok(board));
        }

        #[test]
        fn any_text_is_refused_or_is_a_board(text in "([0-9][x×]?[0-9]?:)?[0-9a-cé: ]{0,9}") {
            match text.parse::<Board>() {
                Ok(board) => prop_assert!(board.top_tile().is_some()),
                Err(error) => prop_assert!(error.to_string().contains(&text)),
            }
        }
    }
}
