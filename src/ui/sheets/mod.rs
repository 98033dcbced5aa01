//! The sheets that open over the game.

mod contests;
mod files;
mod help;
mod leaderboard;
mod online;
mod players;
mod settings;
mod versions;

use egui::{
    Align, Align2, Color32, Context, CornerRadius, Frame, Id, Key, Layout, Margin, Modal, RichText,
    ScrollArea, Ui, Vec2, vec2,
};

pub(super) use online::Online;

use super::{
    layout::Arrangement,
    look::Weight,
    panels,
    view::{Intent, View},
    widgets::{Button, CONTROL_HEIGHT, heading},
};
use crate::{
    app::App,
    player::{GameId, GameRef, PlayerId},
    rules::Shape,
    screens::Screen,
};

const PADDING: i8 = 20;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Sheet {
    Menu,
    Ai,
    /// With what has been entered so far.
    Board {
        shape: Shape,
        seed: String,
    },
    Themes,
    Preferences,
    Help,
    Files(files::Entry),
    Export(GameRef),
    Statistics,
    Contest(contests::Form),
    Leaderboard(Shape),
    Online(Online),
    Players,
    Name(players::NameForm),
    RemovePlayer(PlayerId),
    /// The ways that one game went in different windows or on different devices.
    Versions(GameId),
}

impl Sheet {
    pub(super) const fn board(shape: Shape) -> Self {
        Self::Board { shape, seed: String::new() }
    }

    pub(super) fn files() -> Self {
        Self::Files(files::Entry::default())
    }

    pub(super) fn contest(app: &App, race: bool) -> Self {
        Self::Contest(contests::Form::new(race, app.game().mode(), app.game().shape()))
    }

    pub(super) fn name(app: &App) -> Self {
        Self::Name(players::NameForm::rename(app.player()))
    }

    const fn title(&self) -> &'static str {
        match self {
            Self::Menu => "Menu",
            Self::Ai => "AI",
            Self::Board { .. } => "Any board",
            Self::Themes => "Themes",
            Self::Preferences => "Volume and zoom",
            Self::Help => "How to play",
            Self::Files(_) => "Open and share",
            Self::Export(_) => "Export",
            Self::Statistics => "Statistics",
            Self::Contest(form) if form.is_race() => "Race the AI",
            Self::Contest(_) => "Challenge",
            Self::Leaderboard(_) => "Leaderboard",
            Self::Online(sheet) => sheet.title(),
            Self::Players => "Players",
            Self::Name(form) => form.title(),
            Self::RemovePlayer(_) => "Remove player",
            Self::Versions(_) => "Which game?",
        }
    }

    pub(super) fn show(&mut self, ctx: &Context, view: &mut View<'_>) {
        let (screen, look, id) = (ctx.content_rect().size(), view.look, Id::unique(self.title()));
        let narrow = Arrangement::of(screen) == Arrangement::Narrow;
        let (anchor, width, rounding) = if narrow {
            (
                Align2::CENTER_BOTTOM,
                screen.x.min(520.0),
                CornerRadius { nw: 18, ne: 18, sw: 0, se: 0 },
            )
        } else {
            (Align2::CENTER_CENTER, (screen.x - 24.0).min(420.0), CornerRadius::same(18))
        };
        let tallest = screen.y - CONTROL_HEIGHT - if narrow { 80.0 } else { 44.0 };
        let modal = Modal::new(id)
            .area(Modal::default_area(id).anchor(anchor, Vec2::ZERO))
            .backdrop_color(Color32::from_black_alpha(if look.dark { 150 } else { 90 }))
            .frame(Frame::NONE.fill(look.panel).stroke(look.edge).corner_radius(rounding));
        let response = modal.show(ctx, |ui| {
            ui.set_width(width - 2.0 * look.edge.width);
            self.title_bar(ui, view);
            let body = Frame::NONE.inner_margin(Margin::symmetric(PADDING, 6));
            let scroll = ScrollArea::vertical().max_height(tallest).min_scrolled_height(tallest);
            scroll.show(ui, |ui| {
                scroll_by_key(ui, tallest);
                body.show(ui, |ui| self.body(ui, view))
            });
            // Clear of the rounded corners, which scrolling would paint over.
            ui.add_space(8.0);
        });
        // egui places a sheet by its size in the last frame, so a new size needs one more.
        let size = response.response.rect.size();
        if ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), size)) != size {
            ctx.request_repaint();
        }
        if response.should_close() {
            view.intend(Intent::CloseSheet);
        }
    }

    fn title_bar(&self, ui: &mut Ui, view: &mut View<'_>) {
        let margin = Margin { left: PADDING, right: PADDING - 8, top: 8, bottom: -8 };
        Frame::NONE.inner_margin(margin).show(ui, |ui| {
            let size = vec2(ui.available_width(), CONTROL_HEIGHT);
            ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
                ui.label(RichText::new(self.title()).font(Weight::Heavy.at(19.0)));
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    let label = if matches!(
                        self,
                        Self::Board { .. }
                            | Self::Contest(_)
                            | Self::Name(_)
                            | Self::RemovePlayer(_)
                            | Self::Online(
                                Online::Password(_) | Online::Deletion(_) | Online::Stop
                            )
                    ) {
                        "Cancel"
                    } else {
                        "Done"
                    };
                    view.button(ui, Button::link(label).tip("Escape"), Intent::CloseSheet);
                });
            });
        });
    }

    fn body(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        match self {
            Self::Menu => {
                panels::tabs(ui, view);
                // The bar's way to these controls is its Stop button for now.
                if view.app.ai().is_playing() {
                    panels::ai(ui, view);
                    heading(ui, view.look, "Game");
                }
                panels::game_buttons(ui, view);
                panels::choices(ui, view);
                panels::recent_games(ui, view);
            }
            Self::Ai => panels::ai(ui, view),
            Self::Board { shape, seed } => settings::any_board(ui, view, shape, seed),
            Self::Themes => settings::themes(ui, view),
            Self::Preferences => settings::preferences(ui, view),
            Self::Help => help::help(ui, view),
            Self::Contest(form) => contests::contest(ui, view, form),
            Self::Leaderboard(shape) => leaderboard::leaderboard(ui, view, shape),
            Self::Players => players::players(ui, view),
            Self::Name(form) => players::name(ui, view, form),
            Self::RemovePlayer(id) => players::removal(ui, view, *id),
            Self::Versions(game) => versions::versions(ui, view, *game),
            Self::Online(sheet) => sheet.body(ui, view),
            Self::Files(entry) => files::files(ui, view, entry),
            Self::Export(game) => files::export(ui, view, *game),
            Self::Statistics => {
                if let Screen::Records(records) = view.app.screen() {
                    panels::statistics(ui, view, records);
                }
            }
        }
    }
}

/// The arrows scroll only while no control has them.
fn scroll_by_key(ui: &Ui, page: f32) {
    let line = if ui.memory(|memory| memory.focused().is_none()) { 40.0 } else { 0.0 };
    let keys = [
        (Key::ArrowUp, line),
        (Key::ArrowDown, -line),
        (Key::PageUp, page),
        (Key::PageDown, -page),
    ];
    let distance = ui
        .input(|input| keys.iter().map(|&(key, step)| input.num_presses(key) as f32 * step).sum());
    if distance != 0.0 {
        ui.scroll_with_delta(vec2(0.0, distance));
    }
}
