use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    game::{Game, Origin},
    rules::Shape,
};

/// The highest classic scores on one shape, by who earned them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Best {
    pub(crate) unassisted: u64,
    /// The player's, with undo or hints.
    pub(crate) assisted: u64,
    pub(crate) ai: u64,
}

impl Best {
    /// The player's best, whatever help it had.
    pub(crate) fn score(self) -> u64 {
        self.unassisted.max(self.assisted)
    }

    pub(crate) const fn is_marked(self) -> bool {
        self.assisted > self.unassisted
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Bests(BTreeMap<Shape, Best>);

impl Bests {
    pub(crate) fn get(&self, shape: Shape) -> Best {
        self.0.get(&shape).copied().unwrap_or_default()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (Shape, Best)> {
        self.0.iter().map(|(&shape, &best)| (shape, best))
    }

    /// Credits the game's score as it stands. Returns whether that is a new best.
    pub(crate) fn credit(&mut self, game: &Game) -> bool {
        if game.origin() != Origin::Dealt || game.contest().is_some() {
            return false;
        }
        let best = self.0.entry(game.shape()).or_default();
        let score = match game.help() {
            help if help.ai_within(game.moves()) => &mut best.ai,
            help if help.is_assisted() => &mut best.assisted,
            _ => &mut best.unassisted,
        };
        let beaten = game.score() > *score;
        *score = game.score().max(*score);
        beaten
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        for (&shape, theirs) in &other.0 {
            let ours = self.0.entry(shape).or_default();
            ours.unassisted = ours.unassisted.max(theirs.unassisted);
            ours.assisted = ours.assisted.max(theirs.assisted);
            ours.ai = ours.ai.max(theirs.ai);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{game::Mover, rules::Direction};

    /// Plays until the score rises, crediting each move.
    fn score_as(mover: Mover, game: &mut Game, bests: &mut Bests) -> u64 {
        let target = game.score() + 16;
        for direction in Direction::ALL.into_iter().cycle() {
            game.play_as(mover, direction);
            bests.credit(game);
            if game.score() >= target {
                break;
            }
        }
        game.score()
    }

    #[test]
    fn points_go_to_whoever_earned_them() {
        let (mut game, mut bests) = (Game::dealt(Shape::CLASSIC, 3), Bests::default());
        let unassisted = score_as(Mover::Player, &mut game, &mut bests);
        game.undo();
        let assisted = score_as(Mover::Player, &mut game, &mut bests);
        score_as(Mover::Ai, &mut game, &mut bests);
        let ai = score_as(Mover::Player, &mut game, &mut bests);
        assert_eq!(bests.get(Shape::CLASSIC), Best { unassisted, assisted, ai });
    }

    #[test]
    fn a_chosen_seed_sets_no_best() {
        let mut bests = Bests::default();
        score_as(Mover::Player, &mut Game::new(Shape::CLASSIC, 3), &mut bests);
        assert_eq!(bests, Bests::default());
    }
}
