use std::{
    io::{self, IsTerminal, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::{CommandFactory, Parser, error::ErrorKind};
use egui::{ViewportBuilder, vec2};
use rfd::{MessageDialog, MessageLevel};
use twenty48_core::{Board, Limit, MoveLimit, Shape, TimeLimit, parse_seed};
use twenty48_protocol::Invitation;
use twenty48_save::{
    exchange::{Challenge, Import, Opening},
    player::{Language, WindowSize},
    storage,
};

use crate::{
    app::Request,
    text::{self, Text},
    ui::Shell,
};

/// The flags that make a new game, which a file, a challenge or a match brings with it.
const TERMS: [&str; 5] = ["size", "seed", "position", "moves", "seconds"];

/// 2048, with unlimited undo and an AI. Without options it resumes the last game.
#[derive(Parser)]
#[command(name = "twenty48", version, allow_negative_numbers = true)]
struct Flags {
    /// Open a game file, a 2048verse replay, the original game's save, a board or a backup
    #[arg(group = "given", conflicts_with_all = TERMS)]
    file: Option<PathBuf>,
    /// Play on this board: ROWSxCOLS, or one number for a square; each side 2 to 8
    #[arg(long, value_name = "S")]
    size: Option<Shape>,
    /// Start a game from this seed
    #[arg(long, value_name = "N", value_parser = parse_seed)]
    seed: Option<u64>,
    /// Start a game from a position code, such as 2x4:0012b000
    #[arg(long, value_name = "CODE")]
    position: Option<Board>,
    /// Start a challenge: the highest score in this many moves
    #[arg(long, value_name = "N")]
    moves: Option<MoveLimit>,
    /// Start a challenge: the highest score in this many seconds
    #[arg(long, value_name = "N")]
    seconds: Option<TimeLimit>,
    /// Take up a friend's challenge, from its code or link
    #[arg(long, value_name = "CODE", group = "given", conflicts_with_all = TERMS)]
    challenge: Option<Challenge>,
    /// Join a match, from its code or link
    #[arg(long = "match", value_name = "CODE", group = "given", conflicts_with_all = TERMS)]
    invitation: Option<Invitation>,
    /// Play today's daily
    #[arg(long, group = "given", conflicts_with_all = TERMS)]
    daily: bool,
    /// Let the AI play
    #[arg(long)]
    ai: bool,
    /// Open the position, the file or the last game on the analysis board
    #[arg(long, conflicts_with_all = ["ai", "moves", "seconds", "challenge", "invitation", "daily"])]
    analyse: bool,
    /// Change the language: en, de, es, fr, pt-BR, ru, ja or zh-Hans [default: as in Settings]
    #[arg(long, value_name = "TAG")]
    language: Option<Language>,
    /// Keep saves here [default: this system's usual data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

/// Runs the game, with this process's arguments or this page's URL parameters.
pub fn run_window() -> ExitCode {
    let Flags {
        file,
        size,
        seed,
        position,
        moves,
        seconds,
        challenge,
        invitation,
        daily,
        ai,
        analyse,
        language,
        data_dir,
    } = Flags::parse();
    let opening = Opening::new(size, seed, position)
        .unwrap_or_else(|error| Flags::command().error(ErrorKind::ArgumentConflict, error).exit());
    let read = |path: PathBuf| Import::from_path(&path).map_err(|cause| (path, cause));
    let import = match file.map(read).transpose() {
        Ok(import) => import
            .or(challenge.map(Import::Challenge))
            .or(invitation.map(Import::Invitation))
            .or(daily.then_some(Import::Daily)),
        Err((path, cause)) => {
            let name = path.display().to_string();
            return fail(&format!("{name}: {cause}"), Text::NotOpened { name, cause }, language);
        }
    };
    let saved = storage::open(data_dir);

    let settings = saved.as_ref().ok().map(|saved| saved.device.settings());
    let (remembered, chosen_language) =
        settings.map_or((None, None), |it| (it.window, it.language));
    let WindowSize(width, height) = remembered.unwrap_or(WindowSize(1200, 760));
    let smallest = vec2(320.0, 320.0);
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/web/icon-192.png"));
    let viewport = ViewportBuilder::default()
        .with_title("2048")
        .with_app_id("twenty48")
        .with_icon(icon.expect("the icon is a PNG"))
        .with_inner_size(vec2(width.into(), height.into()).max(smallest))
        .with_min_inner_size(smallest)
        .with_drag_and_drop(true);

    let request = Request {
        early_game: None,
        opening,
        limit: Limit::new(moves, seconds),
        ai,
        analyse,
        language,
        import,
        complaint: None,
    };
    let result = eframe::run_native(
        "twenty48",
        eframe::NativeOptions { viewport, ..Default::default() },
        Box::new(|creation| Ok(Box::new(Shell::start(&creation.egui_ctx, saved, request)))),
    );
    let Err(error) = result else { return ExitCode::SUCCESS };
    let text = Text::NoWindow { detail: error.to_string() };
    fail(&format!("the window can't be opened: {error}"), text, language.or(chosen_language))
}

/// Prints `error`. Someone who started the game by its icon has no terminal to read that in, and gets
/// `text` in the system's message box.
fn fail(error: &str, text: Text, language: Option<Language>) -> ExitCode {
    _ = writeln!(io::stderr(), "error: {error}");
    if !io::stderr().is_terminal() {
        let language = language.unwrap_or_else(|| Language::preferred(sys_locale::get_locales()));
        text::set_language(language, Some(text::embedded_messages(language)));
        let dialog = MessageDialog::new().set_level(MessageLevel::Error).set_title("2048");
        dialog.set_description(text).show();
    }
    ExitCode::FAILURE
}
