//! A hint: which moves are fine, and what is wrong with another.

use twenty48_core::{Board, Direction};

use super::{Appraisal, Explanation, Grade, Verdict};

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub appraisal: Appraisal,
    /// The best first.
    pub fine: Vec<Direction>,
    /// The other legal moves, the worst last.
    pub poor: Vec<Verdict>,
    /// Of the most tempting poor move that has a reason, or else of the most tempting one.
    pub explanation: Option<Explanation>,
}

impl Advice {
    pub fn new(board: &Board, appraisal: Appraisal) -> Self {
        let ranking = appraisal.ranking().into_iter();
        let verdicts = ranking.filter_map(|(way, _)| Verdict::new(board.shape(), appraisal, way));
        let (fine, poor): (Vec<_>, Vec<_>) = verdicts.partition(|it| it.grade() <= Grade::Good);
        let explanations = poor.iter().filter_map(|it| it.explain(board));
        let explanation = explanations.min_by_key(|it| it.reason.is_none());
        Self { appraisal, fine: fine.iter().map(|it| it.played).collect(), poor, explanation }
    }
}
