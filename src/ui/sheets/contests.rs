//! Choosing a challenge or a race.

use egui::Ui;

use crate::{
    formats::{ParseError, with_separators},
    game::{Level, Limit, Mode, MoveLimit},
    rules::Shape,
    session::GameAction,
    ui::{
        look::Look,
        view::View,
        widgets::{Button, Field, Segment, heading, note, segmented, shape_sliders},
    },
};

/// A player who is stuck early waits for the AI to play the rest.
const LONGEST_RACE: u32 = 5_000;

pub(super) const MOVE_PRESETS: [(&str, &str); 4] =
    [("50", "50"), ("100", "100"), ("300", "300"), ("1,000", "1000")];
pub(super) const TIME_PRESETS: [(&str, &str); 4] =
    [("30 s", "30"), ("1 min", "60"), ("3 min", "180"), ("5 min", "300")];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Moves,
    Time,
    Race(Level),
}

/// What has been chosen so far.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::ui) struct Form {
    kind: Kind,
    shape: Shape,
    moves: String,
    seconds: String,
}

impl Form {
    /// Filled in like the game on the board, where that fits.
    pub(in crate::ui) fn new(race: bool, like: Mode, shape: Shape) -> Self {
        let (kind, limit) = match like {
            Mode::Race(level, moves) if race => (Kind::Race(level), Some(Limit::Moves(moves))),
            _ if race => (Kind::Race(Level::Easy), Some(Limit::Moves(MoveLimit::DAILY))),
            Mode::Challenge(limit @ Limit::Time(_)) => (Kind::Time, Some(limit)),
            Mode::Challenge(limit) => (Kind::Moves, Some(limit)),
            _ => (Kind::Moves, None),
        };
        let moves = limit.and_then(Limit::moves).map_or(100, u32::from).to_string();
        let seconds = limit.and_then(Limit::time).map_or(60, u32::from).to_string();
        Self { kind, shape, moves, seconds }
    }

    pub(super) const fn is_race(&self) -> bool {
        matches!(self.kind, Kind::Race(_))
    }

    fn mode(&self) -> Result<Mode, ParseError> {
        Ok(match self.kind {
            Kind::Moves => Mode::Challenge(Limit::Moves(self.moves.parse()?)),
            Kind::Time => Mode::Challenge(Limit::Time(self.seconds.parse()?)),
            Kind::Race(level) => {
                let moves = self.moves.parse().ok().filter(|&it| u32::from(it) <= LONGEST_RACE);
                let advice = format!("use 1 to {} moves", with_separators(LONGEST_RACE.into()));
                Mode::Race(
                    level,
                    moves.ok_or(ParseError::new(&self.moves, "length for a race", advice))?,
                )
            }
        })
    }
}

/// A number to pick or to type. Returns whether Enter was pressed.
pub(super) fn limit_field(
    ui: &mut Ui,
    look: &Look,
    label: &str,
    text: &mut String,
    presets: [(&str, &str); 4],
) -> bool {
    let presets = presets.map(|(label, number)| Segment::of(label, number == text, number));
    if let Some(number) = segmented(ui, look, presets) {
        *text = number.into();
    }
    Field::new(label, text).at_most(12).show(ui, look)
}

pub(super) fn contest(ui: &mut Ui, view: &mut View<'_>, form: &mut Form) {
    let (look, is_race) = (view.look, form.is_race());
    let kinds = if is_race {
        Level::ALL.map(|level| (format!("{level:?}"), Kind::Race(level))).to_vec()
    } else {
        vec![("Move limit".into(), Kind::Moves), ("Time limit".into(), Kind::Time)]
    };
    let kinds = kinds.into_iter().map(|(label, kind)| Segment::of(label, kind == form.kind, kind));
    form.kind = segmented(ui, look, kinds).unwrap_or(form.kind);
    note(
        ui,
        look,
        match form.kind {
            Kind::Moves => "Score as much as you can. There is no undo and no hint.",
            Kind::Time => "The clock starts at your first move, and never pauses.",
            Kind::Race(Level::Easy) => "The AI moves when you do, at random.",
            Kind::Race(Level::Fair) => "The AI grabs points, and plans nothing.",
            Kind::Race(Level::Hard) => "The AI keeps its board tidy.",
            Kind::Race(Level::Best) => "The AI plays at full strength.",
        },
    );

    let (label, text, presets) = match form.kind {
        Kind::Time => ("Seconds", &mut form.seconds, TIME_PRESETS),
        Kind::Moves | Kind::Race(_) => ("Moves", &mut form.moves, MOVE_PRESETS),
    };
    let entered = limit_field(ui, look, label, text, presets);
    form.shape = shape_sliders(ui, look, form.shape);

    ui.scope(|ui| match form.mode() {
        Ok(mode) => {
            let start = GameAction::Start(mode, form.shape);
            if entered {
                view.intend(start);
            }
            view.button(ui, Button::new("Start").primary(), start);
        }
        Err(error) => _ = ui.colored_label(look.accent, error.to_string()),
    });
    let is_alike = |mode| {
        if is_race { matches!(mode, Mode::Race(..)) } else { matches!(mode, Mode::Challenge(_)) }
    };
    let mut recent = view.app.recent_games().take(50);
    if let Some((id, version)) =
        recent.find(|(_, it)| it.game.phase().is_running_contest() && is_alike(it.game.mode()))
    {
        let mode = version.game.mode();
        view.button(ui, Button::new(&format!("Resume: {mode}")), GameAction::Resume(id));
    }
    if !is_race {
        heading(ui, look, "With a friend");
        note(ui, look, "Finish a challenge and press Share: your friend gets the same tiles.");
        view.button(ui, Button::new("Enter a friend's code…"), super::Sheet::files());
    }
}
