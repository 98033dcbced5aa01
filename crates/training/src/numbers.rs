//! The coding of numbers that all weights files share.

use std::io::{self, Write};

/// Writes what the engine's `read_numbers` reads.
pub(crate) fn write_numbers(body: &mut impl Write, numbers: &[i16]) -> io::Result<()> {
    for byte in 0..2 {
        // Each kind of byte starts a block, and so gets a Huffman code of its own.
        body.flush()?;
        let code = |&number: &i16| (number << 1 ^ number >> 15).to_le_bytes()[byte];
        body.write_all(&numbers.iter().map(code).collect::<Vec<u8>>())?;
    }
    body.flush()
}
