//! The parts of play that have weights of their own.

use twenty48_core::Shape;

use crate::rows::TOP_EXPONENT;

/// Its number stands for it in files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RiskPart {
    /// 4×4, up to the endgame.
    Main = 0,
    /// From a sum of tiles of [`Self::ENDGAME_SUM`] up to 32768.
    Endgame = 1,
    /// From [`Self::LAST_ENDGAME_SUM`] up to 65536.
    LastEndgame = 2,
    /// The whole game on four rows of three, which is also 3×4 turned.
    ThreeByFour = 3,
}

impl RiskPart {
    pub const ENDGAME_SUM: u64 = 16384 + 8192 + 4096;

    /// From here on, halving a board would close the gaps in its chain of large tiles. The endgame's
    /// weights would then expect them all to merge, and wouldn't care where they are left.
    pub const LAST_ENDGAME_SUM: u64 = 32768 + 16384 + 4096;

    pub(super) fn from_number(number: u8) -> Option<Self> {
        let all = [Self::Main, Self::Endgame, Self::LastEndgame, Self::ThreeByFour];
        all.into_iter().find(|&it| it as u8 == number)
    }

    /// The part that a game on `shape` begins with.
    pub fn first_on(shape: Shape) -> Option<Self> {
        match (shape.rows(), shape.cols()) {
            (4, 4) => Some(Self::Main),
            (3, 4) | (4, 3) => Some(Self::ThreeByFour),
            _ => None,
        }
    }

    pub(super) const fn width(self) -> usize {
        if matches!(self, Self::ThreeByFour) { 3 } else { 4 }
    }

    /// The largest exponent that it knows. Two such tiles merge into one of the same.
    pub const fn top(self) -> u8 {
        if matches!(self, Self::LastEndgame) { 15 } else { TOP_EXPONENT }
    }
}
