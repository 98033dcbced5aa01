//! The coach's findings, in sentences.

use std::cmp::Ordering;

use twenty48_core::{Board, Habit};
use twenty48_engine::{Advice, Explanation, Luck, Reason, Story};

use super::{Edge, InSentence, Text};

/// Never 0 or 100 for a chance that is neither.
pub(crate) fn percent(chance: f32) -> u64 {
    let rounded = (100.0 * chance).round() as u64;
    if chance > 0.0 && chance < 1.0 { rounded.clamp(1, 99) } else { rounded }
}

/// Which moves are fine.
pub(crate) fn advice(Advice { fine, poor, .. }: &Advice) -> Text {
    match (&fine[..], &poor[..]) {
        (&[only], []) => Text::OnlyMove { name: only },
        (&[best], _) => Text::MoveIsBest { name: best },
        (&[first, second], [_, ..]) => Text::EitherIsFine { first, second },
        (_, [worst]) => Text::AllButOneAreFine { name: worst.played },
        _ => Text::AnyMoveIsFine,
    }
}

pub(crate) fn reason(explanation: &Explanation) -> Option<Text> {
    let Explanation { worse, better, .. } = *explanation;
    Some(match explanation.reason? {
        Reason::CornerLeft(tile) => Text::WhyCornerLeft { worse, better, tile },
        Reason::CornerMissed(tile) => Text::WhyCornerMissed { worse, better, tile },
        Reason::RowLoose(side) => Text::WhyRowLoose { worse, better, side: Edge(side) },
        Reason::Buried(tile) => Text::WhyBuried { worse, better, tile },
        Reason::ChainBroken { tile, larger } => {
            Text::WhyChainBroken { worse, better, tile, larger }
        }
        Reason::MergeMissed(tile) => Text::WhyMergeMissed { worse, better, tile },
        Reason::PairMissed(tile) => Text::WhyPairMissed { worse, better, tile },
        Reason::Forced { tile, percent } => {
            Text::WhyForced { worse, better, tile, percent: percent.into() }
        }
        Reason::Stuck { percent } => Text::WhyStuck { worse, better, percent: percent.into() },
        Reason::StuckSoon { percent, better: less } => {
            let (percent, less) = (percent.into(), less.into());
            Text::WhyStuckSoon { worse, better, moves: Reason::SOON as u64, percent, less }
        }
        Reason::Crowded { free, better_free } => {
            Text::WhyCrowded { worse, better, count: free.into(), more: better_free.into() }
        }
    })
}

/// What the player did.
pub(crate) const fn habit(habit: Habit) -> Text {
    match habit {
        Habit::Corner => Text::CornerHabit,
        Habit::Row => Text::RowHabit,
        Habit::Buried => Text::BuriedHabit,
        Habit::Chain => Text::ChainHabit,
        Habit::Merge => Text::MergeHabit,
        Habit::Forced => Text::ForcedHabit,
        Habit::Room => Text::RoomHabit,
    }
}

/// A review's opening, for a game that stands on `end` and has so many turning points.
pub(crate) fn story(story: &Story, end: &Board, turning_points: usize) -> Vec<Text> {
    let Some(rating) = story.rating(end) else { return vec![Text::NoMoveWasAChoice] };
    let reach = story.goal().map(|goal| match end.top_tile() >= Some(goal) {
        true => Text::GoalMade { goal },
        false if end.is_stuck() => Text::GoalMissed { goal },
        false => Text::GoalOpen { goal },
    });
    let habit = story
        .costliest_habit(end)
        .map(|(it, count)| Text::CostliestHabit { name: InSentence(it), count });
    let luck = story.luck(end).map(|Luck { against_average, change }| match against_average {
        Ordering::Greater => Text::GoodLuck { points: percent(change.abs()) },
        Ordering::Equal => Text::AverageLuck,
        Ordering::Less => Text::BadLuck { points: percent(change.abs()) },
    });
    let last_chance = story
        .last_chance(end)
        .map(|it| Text::LastChance { number: it.moves + 1, name: it.explanation.better });
    let moments = Text::TurningPoints { count: turning_points as u64 };
    let rating = Text::RatingWas { figure: rating.points().round_ties_even() as u64 };
    [reach, Some(moments), habit, last_chance, luck, Some(rating)].into_iter().flatten().collect()
}
