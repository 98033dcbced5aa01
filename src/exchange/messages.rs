//! The texts that go with sharing a result and restoring a backup.

use super::Challenge;
use crate::{
    formats::{counted, with_separators},
    game::{Contest, Day, Game, Phase},
    player::{Name, RestoreSummary},
};

/// The text to pass on about a finished contest. `streak` gives `None` for a practice daily.
pub(crate) fn result_message(
    game: &Game,
    streak: impl Fn(Day) -> Option<u64>,
    page: Option<String>,
) -> Option<String> {
    let contest =
        game.contest().filter(|_| game.phase() == Phase::Decided && game.match_code().is_none())?;
    let points = counted(game.score(), "point");
    let mut lines = Vec::new();
    if let Contest::Daily(day) = contest {
        lines.push(format!("2048 daily {day}: {points}, top tile {}", game.board().top_tile()?));
        lines.push(
            streak(day).map_or("Practice".into(), |it| format!("Streak: {}", with_separators(it))),
        );
        lines.extend(page);
    } else {
        let code = Challenge::to_beat(game)?;
        lines.push(format!(
            "2048, {:#}, {}: {points}. Can you beat that?",
            game.shape(),
            contest.limit()
        ));
        lines.push(page.map_or(code.to_string(), |page| format!("{page}?challenge={code}")));
    }
    Some(lines.join("\n"))
}

/// `current` is the name of the player who is playing.
pub(crate) fn restore_message(summary: &RestoreSummary, current: &Name) -> String {
    let mut text = format!("Restored {}", counted(summary.restored, "game"));
    if summary.owners.iter().any(|owner| owner != current) {
        text += &format!(
            " for {}",
            Vec::from_iter(summary.owners.iter().map(Name::to_string)).join(", ")
        );
    }
    text += ".";
    for (count, what) in [(summary.known, "Here already"), (summary.deleted, "Still deleted")] {
        if count > 0 {
            text += &format!(" {what}: {}.", counted(count, "game"));
        }
    }
    text
}
