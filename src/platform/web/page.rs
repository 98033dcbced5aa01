//! What the page around the canvas offers, and a desktop window doesn't.

use std::time::Duration;

use twenty48_core::Tile;
use twenty48_save::{
    player::Language,
    storage::Wake,
    theme::{Part, Skin},
};
use wasm_bindgen::prelude::*;

use super::{back_button::BackButton, gamepad::Gamepads, mirror::Mirror};
use crate::{
    platform::{PageInput, PageState},
    text::{self, Text},
};

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = showGame)]
    fn show_game(columns: usize, cells: &str, summary: &str, announcement: &str, game: &str);

    #[wasm_bindgen(js_name = showLanguage)]
    fn show_language(tag: &str, title: &str, intro: &str, canvas: &str, board: &str);

    /// `colours` has those of seven parts of the page, and then each tile's two.
    #[wasm_bindgen(js_name = showTheme)]
    fn show_theme(colours: &str, follows_system: bool);
}

#[wasm_bindgen(raw_module = "./device.js")]
extern "C" {
    #[wasm_bindgen(js_name = askToKeepStorage)]
    fn ask_to_keep_storage();

    #[wasm_bindgen(js_name = takeStorageWarning)]
    fn take_storage_warning() -> bool;

    #[wasm_bindgen(js_name = canInstall)]
    fn can_install() -> bool;

    #[wasm_bindgen(js_name = isInstalled)]
    fn is_installed() -> bool;

    #[wasm_bindgen(js_name = appHasOwnStorage)]
    fn app_has_own_storage() -> bool;

    fn install();
}

#[wasm_bindgen(raw_module = "./awake.js")]
extern "C" {
    #[wasm_bindgen(js_name = keepAwake)]
    fn keep_awake(is_wanted: bool);
}

pub(crate) struct Page {
    back_button: Option<BackButton>,
    gamepads: Option<Gamepads>,
    language: Option<Language>,
    /// With whether it follows the system.
    theme: Option<(Skin, bool)>,
}

impl Page {
    pub(crate) fn start(wake: Wake) -> Option<Self> {
        let (back_button, gamepads) = (BackButton::attach(wake.clone()), Gamepads::attach(wake));
        Some(Self { back_button, gamepads, language: None, theme: None })
    }

    pub(crate) fn attach(&self, ctx: &egui::Context) {
        ctx.add_plugin(Mirror::default());
    }

    /// This frame leaves widgets out, so their elements stay as they are.
    pub(crate) fn keep_widgets(&self, ctx: &egui::Context) {
        ctx.with_plugin(Mirror::skip_frame);
    }

    pub(crate) fn take_input(&self) -> Vec<PageInput> {
        let backs = self.back_button.as_ref().map_or(0, BackButton::take_presses);
        let pads = self.gamepads.iter().flat_map(Gamepads::take_presses);
        pads.chain(std::iter::repeat_n(PageInput::Back, backs)).collect()
    }

    pub(crate) fn show(&mut self, state: PageState<'_>) {
        let PageState {
            board,
            game,
            summary,
            announcement,
            skin,
            follows_system,
            is_playing,
            depth,
        } = state;
        keep_awake(is_playing);
        if self.language.replace(text::language()) != self.language {
            let [title, intro, canvas, board] =
                [Text::PageTitle, Text::PageIntro, Text::CanvasLabel, Text::Board]
                    .map(String::from);
            show_language(text::language().tag(), &title, &intro, &canvas, &board);
        }
        if self.theme.as_ref().is_none_or(|old| (&old.0, old.1) != (skin, follows_system)) {
            self.theme = Some((skin.clone(), follows_system));
            let parts = [
                Part::Page,
                Part::Panel,
                Part::Text,
                Part::DimText,
                Part::Board,
                Part::Cell,
                Part::Control,
            ]
            .map(|it| skin.colour(it));
            let tiles = Tile::all().map(|it| skin.tile(it)).flat_map(|it| [it.fill, it.digits]);
            let colours = Vec::from_iter(parts.into_iter().chain(tiles).map(String::from));
            show_theme(&colours.join(" "), follows_system);
        }
        let cells = Vec::from_iter(board.cells().iter().copied().map(text::cell));
        let game = serde_json::to_string(&game).expect("a game is plain data");
        show_game(board.shape().cols(), &cells.join("\n"), &summary, announcement, &game);
        if let Some(button) = &self.back_button {
            button.set_depth(depth);
        }
    }

    pub(crate) fn ask_to_keep_storage(&self) {
        ask_to_keep_storage();
    }

    /// Whether the browser has refused that, and the player is due to be told.
    pub(crate) fn take_storage_warning(&self) -> bool {
        take_storage_warning()
    }

    pub(crate) fn can_install(&self) -> bool {
        can_install()
    }

    pub(crate) fn is_installed(&self) -> bool {
        is_installed()
    }

    /// Whether the page, once installed, doesn't see the games that were played in the browser.
    pub(crate) fn app_has_own_storage(&self) -> bool {
        app_has_own_storage()
    }

    pub(crate) fn install(&self) {
        install();
    }

    /// Desktop browsers have the function too, but nothing to shake.
    pub(crate) fn can_vibrate(&self) -> bool {
        web_sys::window().map(|window| window.navigator()).is_some_and(|navigator| {
            navigator.max_touch_points() > 0
                && js_sys::Reflect::has(&navigator, &"vibrate".into()) == Ok(true)
        })
    }

    pub(crate) fn vibrate(&self, time: Duration) {
        if let Some(window) = web_sys::window().filter(|_| self.can_vibrate()) {
            window.navigator().vibrate_with_duration(time.as_millis() as u32);
        }
    }
}
