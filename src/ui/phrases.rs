//! Wording that both the screen and the screen reader use.

use std::cmp::Ordering;

use crate::{
    ai::{Grade, Verdict},
    app::Try,
    formats::{counted, loss_label},
    player::{GameResult, Timestamp},
};

/// `Left · Mistake, −2.1%`
pub(super) fn verdict(verdict: &Verdict) -> String {
    let played = verdict.played;
    match verdict.grade() {
        _ if verdict.appraisal.is_forced() => format!("{played:?} · No choice"),
        Grade::Best => format!("{played:?} · Best"),
        grade => format!("{played:?} · {}, {}", grade.name(), loss_label(verdict.loss)),
    }
}

pub(super) fn outcome_of_try(Try { verdict, against_played }: &Try) -> String {
    let outcome = match against_played {
        _ if verdict.grade() == Grade::Best => "is the best move!",
        Ordering::Greater => "is better, but not the best.",
        Ordering::Equal => "is no better than in the game.",
        Ordering::Less => "is worse than in the game.",
    };
    format!("{:?} {outcome}", verdict.played)
}

pub(super) fn result(game: &GameResult) -> String {
    format!("{}, {:#}, {}", counted(game.score, "point"), game.shape, game.kind.name())
}

/// This needs no time zone, which a date would.
pub(super) fn age(then: Timestamp, now: Timestamp) -> String {
    const HOUR: u64 = 60;
    const DAY: u64 = 24 * HOUR;
    const YEAR: u64 = 365 * DAY;
    match now.0.saturating_sub(then.0) / 60_000 {
        0 => "Just now".into(),
        minutes @ ..HOUR => format!("{minutes} min ago"),
        minutes @ ..DAY => format!("{} h ago", minutes / HOUR),
        minutes @ ..YEAR => format!("{} ago", counted(minutes / DAY, "day")),
        minutes => format!("{} ago", counted(minutes / YEAR, "year")),
    }
}
