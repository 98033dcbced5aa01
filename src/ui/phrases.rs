//! Wording that both the screen and the screen reader use.

use std::cmp::Ordering;

use crate::{
    ai::{Grade, Verdict},
    api::Match,
    app::App,
    formats::{clock_time, counted, loss_label, ordinal, with_separators},
    game::{Contest, Origin, Timestamp},
    player::{GameRef, GameResult},
    screens::Try,
    session::Outcome,
    sync::Connection,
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

/// The state of online play, in a word or two.
pub(super) fn connection(app: &App) -> &'static str {
    match app.online().connection() {
        _ if app.device().server().is_none() => "Off",
        _ if app.player().signed_in().is_none() => "Signed out",
        Connection::Untried => "Connecting…",
        Connection::Up if app.online().cloud_problem().is_some() => "Not saving",
        Connection::Up => "Connected",
        Connection::Down(_) => "Offline",
    }
}

/// How a match stands for the player.
pub(super) fn place(standings: &Match) -> String {
    match standings.own_seat() {
        Some(seat) if standings.over => {
            format!("{} of {}", ordinal(seat.rank), standings.players.len())
        }
        Some(seat) if seat.finished => "Waiting".into(),
        _ => "To play".into(),
    }
}

fn match_ending(standings: Option<&Match>, points: String) -> (&'static str, String) {
    let rematch = standings.and_then(|it| it.rematch).map(|_| "a rematch is on");
    let Some(standings) = standings.filter(|it| it.over) else {
        return ("Finished", format!("{points} · {}", rematch.unwrap_or("waiting for the others")));
    };
    let winners = Vec::from_iter(standings.players.iter().filter(|seat| seat.rank == 1));
    let title = match (winners.iter().any(|seat| seat.you), winners.len()) {
        (true, 1) if standings.players.len() > 1 => "You win!",
        (true, 2..) => "A draw",
        _ => "Match over",
    };
    let place = place(standings);
    (title, rematch.map_or(format!("{points} · {place}"), |news| format!("{place} · {news}")))
}

/// What is left of the contest on the board.
pub(super) struct Countdown {
    pub(super) figure: String,
    pub(super) caption: &'static str,
    pub(super) is_urgent: bool,
}

impl Countdown {
    pub(super) fn of(app: &App) -> Option<Self> {
        let game = app.game();
        let contest = game.contest().filter(|_| game.phase().has_move_left())?;
        let moves = contest.moves_left(&game.now());
        let seconds =
            contest.time_left(app.timestamp()).map(|it| it.as_millis().div_ceil(1000) as u64);
        let clock = seconds.map(clock_time);
        let caption = match (moves, seconds) {
            (Some(1), None) => "move left",
            (Some(_), None) => "moves left",
            (None, _) => "time left",
            (Some(_), Some(_)) => "time and moves",
        };
        let figure =
            Vec::from_iter(clock.into_iter().chain(moves.map(with_separators))).join(" · ");
        Some(Self {
            figure,
            caption,
            is_urgent: moves.into_iter().chain(seconds).any(|it| it <= 10),
        })
    }
}

/// The headline and the detail of the card that covers the board.
pub(super) fn ending(app: &App, outcome: Outcome) -> (&'static str, String) {
    let game = app.game();
    let top_tile = game.board().top_tile().unwrap_or(game.shape().goal());
    let points = counted(game.score(), "point");
    let against = |score: u64, titles: [&'static str; 3], whose| {
        let title = titles[(game.score().cmp(&score) as i8 + 1) as usize];
        (title, format!("{points} to {whose} {}", with_separators(score)))
    };
    let top = app.player().collection.high_score(game.shape(), game.mode());
    let is_best = top.is_some_and(|top| GameRef::from(top.game) == app.at());
    match (outcome, game.contest()) {
        (Outcome::Won, _) if game.help().ai_within(game.moves()) => {
            ("Goal reached", format!("{top_tile}, with moves by the AI"))
        }
        (Outcome::Won, _) => ("You win!", format!("You made {top_tile}")),
        (_, None) if game.has_goal() => ("Game over", format!("{points}, top tile {top_tile}")),
        (_, None) => ("Game over", points),
        (_, Some(Contest::Race { rival, .. })) => {
            against(rival.now.score, ["The AI wins", "A draw", "You win!"], "the AI's")
        }
        (_, Some(Contest::Challenge { to_beat: Some(score), .. })) => {
            against(score, ["Not quite", "A draw", "You win!"], "your friend's")
        }
        (_, Some(Contest::Match { .. })) => match_ending(app.standings(), points),
        (_, Some(Contest::Daily(day))) if app.origin() == Origin::Dealt => {
            ("Daily done", format!("{points} · {} in a row", counted(app.streak(day), "day")))
        }
        (_, Some(Contest::Daily(_))) => ("Practice done", points),
        (_, Some(contest)) => {
            let title = match contest.moves_left(&game.now()) {
                _ if is_best => "New best!",
                Some(0) => "Out of moves",
                _ if game.is_over() => "No move left",
                _ => "Time's up",
            };
            (title, format!("{points} in {}", contest.limit()))
        }
    }
}
