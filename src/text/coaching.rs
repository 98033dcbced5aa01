//! The coach's findings, in sentences.

use std::cmp::Ordering;

use twenty48_core::{Board, Habit, Skill, Tile};
use twenty48_engine::{
    Advice, Chance, ChanceSource, Explanation, Luck, Merit, PlayerLevel, Question, Reason, Stage,
    Story,
};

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

/// Why the best move beats the most tempting other one, or else what it achieves.
pub(crate) fn hint_reason(advice: &Advice) -> Option<Text> {
    let merit = || {
        let name = advice.appraisal.best()?;
        Some(match advice.merit? {
            Merit::TakesCorner(tile) => Text::TakesCorner { name, tile },
            Merit::SetsUpMerge(tile) => Text::SetsUpMerge { name, tile },
            Merit::ExtendsChain { tile, larger } => Text::ExtendsChain { name, tile, larger },
            Merit::FreesCells(count) => Text::FreesCells { name, count: count.into() },
            Merit::Merges(tile) => Text::MergesPair { name, tile },
            Merit::LinesUp(tile) => Text::LinesUpPair { name, tile },
            Merit::LocksRow(_) => Text::LocksRow { name },
            Merit::Joins { tile, larger } => Text::JoinsChain { name, tile, larger },
            Merit::LeavesRow(_) => Text::LeavesRow { name },
        })
    };
    advice.explanation.as_ref().and_then(reason).or_else(merit)
}

/// The one thing to do in the next game.
pub(crate) struct NextStep {
    /// The name of the lesson that trains it.
    pub(crate) lesson: &'static str,
    pub(crate) advice: String,
}

/// For a game that stands on `end`.
pub(crate) fn next_step(story: &Story, end: &Board) -> Option<NextStep> {
    let skill = story.question().map(|it| it.skill);
    let Some(habit) = story.habit_to_mend(end) else {
        // With no habit to mend, the lesson that gains most at this level is the next step.
        let lesson = match skill? {
            Skill::Beginner => "pairs",
            Skill::Improver => "ahead",
            Skill::Strong => "crowded",
        };
        let advice = Text::LessonRule { lesson: lesson.into() }.to_string();
        return end.is_stuck().then_some(NextStep { lesson, advice });
    };
    let lesson = match habit {
        Habit::Corner => "corner",
        Habit::Row => "row",
        Habit::Buried => "buried",
        Habit::Chain => "chain",
        Habit::Merge => "pairs",
        Habit::Forced => "forced",
        Habit::Room if skill == Some(Skill::Beginner) => "merge",
        Habit::Room => "crowded",
    };
    let finding = match story.often_without_corner() {
        Some(share) => Text::OftenWithoutCorner { percent: percent(share) },
        None => Text::CostliestHabit { name: InSentence(habit) },
    };
    Some(NextStep {
        lesson,
        advice: super::sentences([finding, Text::LessonRule { lesson: lesson.into() }]),
    })
}

/// How a game went that stands on `end`.
pub(crate) fn story(story: &Story, end: &Board) -> Vec<Text> {
    let Some(rating) = story.rating(end) else { return vec![Text::NoMoveWasAChoice] };
    let mut sentences = Vec::new();
    if let Some((Question { goal, skill }, chance)) = story.question().zip(story.first_chance()) {
        sentences.extend(story.is_from_opening().then_some(Text::PlayedLike { skill }));
        sentences.push(match percent(chance) {
            _ if end.top_tile() >= Some(goal) => Text::GoalMade { goal },
            percent if !story.is_from_opening() => Text::ChanceFromStart { skill, goal, percent },
            _ if chance < 0.005 => Text::GoalIsRare { goal },
            percent => Text::StartChance { goal, percent },
        });
    }
    sentences.extend(story.luck(end).and_then(|Luck { against_average, change }| {
        match against_average {
            // Nobody who missed the goal is helped by hearing that they were lucky.
            Ordering::Greater if end.top_tile() >= story.goal() => {
                Some(Text::GoodLuck { points: percent(change.abs()) })
            }
            Ordering::Greater | Ordering::Equal => None,
            Ordering::Less => Some(Text::BadLuck { points: percent(change.abs()) }),
        }
    }));
    let figure = rating.points().round_ties_even() as u64;
    sentences.extend(story.is_from_opening().then_some(Text::RatingWas { figure }));
    sentences
}

/// With its margin, unless that rounds to nothing.
pub(crate) fn chance(Chance { value, margin }: Chance) -> Text {
    // A figure from games is never certain, even if all of them ended alike.
    let percent = percent(if margin > 0.0 { value.clamp(0.0, 0.99) } else { value });
    match (100.0 * margin).round() as u64 {
        0 => Text::Percent { percent },
        points => Text::PercentWithMargin { percent, points },
    }
}

pub(crate) const fn player_level(level: PlayerLevel) -> Text {
    match level {
        PlayerLevel::Model(Skill::Beginner) => Text::Beginner,
        PlayerLevel::Model(Skill::Improver) => Text::Improver,
        PlayerLevel::Model(Skill::Strong) => Text::Strong,
        PlayerLevel::Ai => Text::Ai,
    }
}

/// `To 8192 + 4096`
pub(crate) fn stage(stage: &Stage) -> Text {
    Text::StageTo { text: Vec::from_iter(stage.tiles().iter().map(Tile::to_string)).join(" + ") }
}

/// Whose chances they are, and how they were found.
pub(crate) const fn chance_source(source: ChanceSource, goal: Tile, count: u64) -> [Text; 2] {
    match source {
        ChanceSource::Games(level) => {
            [Text::WhoseChance { level, goal }, Text::PlayedOutGames { count }]
        }
        ChanceSource::Table => {
            [Text::WhoseChance { level: PlayerLevel::Ai, goal }, Text::TableGames { count }]
        }
        ChanceSource::Solved => [Text::PerfectChance { goal }, Text::ExactNote],
    }
}
