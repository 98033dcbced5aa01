//! The sheets that open over the game.

use egui::{
    Align, Align2, Color32, Context, CornerRadius, Frame, Id, Key, Layout, Margin, Modal, RichText,
    ScrollArea, TextEdit, Ui, Vec2, vec2,
};

use super::{
    keys::KEY_GUIDE,
    layout::Arrangement,
    look::Weight,
    panels,
    view::{Intent, View},
    widgets::{
        Button, CONTROL_HEIGHT, ROUNDING, Segment, Slider, heading, note, segmented, show_focus,
    },
};
use crate::{
    app::Action,
    formats::parse_seed,
    player::{Setting, Volume, Zoom},
    rules::Shape,
    theme::{BuiltIn, ThemeChoice},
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
    Comfort,
    Help,
}

impl Sheet {
    pub(super) const fn board(shape: Shape) -> Self {
        Self::Board { shape, seed: String::new() }
    }

    const fn title(&self) -> &'static str {
        match self {
            Self::Menu => "Menu",
            Self::Ai => "AI",
            Self::Board { .. } => "Any board",
            Self::Themes => "Themes",
            Self::Comfort => "Volume and zoom",
            Self::Help => "How to play",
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
                    let label = if matches!(self, Self::Board { .. }) { "Cancel" } else { "Done" };
                    view.button(ui, Button::link(label).tip("Escape"), Intent::CloseSheet);
                });
            });
        });
    }

    fn body(&mut self, ui: &mut Ui, view: &mut View<'_>) {
        match self {
            Self::Menu => {
                // The bar's way to these controls is its Stop button for now.
                if view.app.is_ai_running() {
                    panels::ai(ui, view);
                    heading(ui, view.look, "Game");
                }
                panels::game_buttons(ui, view);
                panels::choices(ui, view);
                panels::recent_games(ui, view);
            }
            Self::Ai => panels::ai(ui, view),
            Self::Board { shape, seed } => any_board(ui, view, shape, seed),
            Self::Themes => themes(ui, view),
            Self::Comfort => comfort(ui, view),
            Self::Help => help(ui, view),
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

fn any_board(ui: &mut Ui, view: &mut View<'_>, shape: &mut Shape, seed: &mut String) {
    let look = view.look;
    let side = |ui: &mut Ui, label, side: usize| {
        let range = *Shape::SIDES.start() as u16..=*Shape::SIDES.end() as u16;
        let slider = Slider { label, value: side as u16, range, step: 1, unit: "" };
        slider.show(ui, look).map_or(side, usize::from)
    };
    ui.spacing_mut().item_spacing.x = 24.0;
    let (rows, cols) = ui.columns_const(|[left, right]| {
        (side(left, "Rows", shape.rows()), side(right, "Columns", shape.cols()))
    });
    *shape = Shape::new(rows, cols).unwrap_or(*shape);

    let label = ui.label("Seed (optional)");
    let frame =
        Frame::NONE.fill(look.control).stroke(look.edge).corner_radius(ROUNDING).inner_margin(12);
    let field = TextEdit::singleline(seed).hint_text("Any number").frame(frame).char_limit(40);
    let field = ui.add(field.desired_width(f32::INFINITY)).labelled_by(label.id);
    show_focus(ui, look, &field, field.rect);

    let seed = (!seed.trim().is_empty()).then(|| parse_seed(seed)).transpose();
    let advice = "The same seed deals the same game. Such a game sets no best.";
    match &seed {
        Ok(_) => note(ui, look, advice),
        Err(error) => _ = ui.colored_label(look.accent, error.to_string()),
    }
    let action = match seed {
        Ok(Some(seed)) => Action::StartSeeded(*shape, seed),
        Ok(None) | Err(_) => Action::PickShape(*shape),
    };
    ui.add_space(4.0);
    if seed.is_ok() && field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
        view.intend(action.clone());
    }
    let label = format!("Play {shape:#}");
    ui.add_enabled_ui(seed.is_ok(), |ui| view.button(ui, Button::new(&label).primary(), action));
}

fn themes(ui: &mut Ui, view: &mut View<'_>) {
    let settings = view.app.settings();
    let mut choices =
        Vec::from(BuiltIn::ALL.map(|theme| (theme.name(), ThemeChoice::BuiltIn(theme))));
    choices.push(("Follow system", ThemeChoice::System));
    choices.extend(settings.skin.as_ref().map(|_| ("Your skin", ThemeChoice::Custom)));
    for row in choices.chunks(3) {
        let segments = row
            .iter()
            .map(|&(name, it)| Segment::new(name, it == settings.theme, Setting::Theme(it)));
        view.intents.extend(segmented(ui, view.look, segments));
    }
    heading(ui, view.look, "Your own skin");
    let advice = "Export this theme, change its colours in a text editor, and load the file or drop it here.";
    note(ui, view.look, advice);
    let (export, load) = (Button::new("Export theme…"), Button::new("Load skin…"));
    view.buttons(ui, [(export, Intent::ExportSkin), (load, Intent::LoadSkin)]);
}

fn comfort(ui: &mut Ui, view: &mut View<'_>) {
    let (settings, look) = (view.app.settings(), view.look);
    let value = settings.volume.into();
    let unit = if settings.muted { "% (muted)" } else { "%" };
    if let Some(volume) =
        (Slider { label: "Volume", value, range: Volume::RANGE, step: 5, unit }).show(ui, look)
    {
        view.intend(Setting::Volume(volume.into()));
    }
    heading(ui, look, "Animation");
    let current = view.app.animation_speed();
    let speeds = panels::ANIMATION_SPEEDS
        .map(|(it, name)| Segment::new(name, it == current, Setting::Animation(it)));
    view.intents.extend(segmented(ui, look, speeds));
    heading(ui, look, "Zoom");
    let label = |zoom: Zoom| format!("{}%", u16::from(zoom));
    let zooms =
        Zoom::STEPS.map(|it| Segment::new(label(it), it == settings.zoom, Setting::Zoom(it)));
    view.intents.extend(segmented(ui, look, zooms));
    if ui.ctx().zoom_factor() < settings.zoom.factor() {
        let percent = 100.0 * ui.ctx().zoom_factor();
        note(ui, look, format!("This screen has room for {percent:.0}% at most."));
    }
}

fn help(ui: &mut Ui, view: &mut View<'_>) {
    let goal = view.app.game().shape().goal();
    ui.label(format!(
        "Swipe or press an arrow, and every tile slides that way. Two equal tiles merge into \
         their sum. Make {goal} to win. It helps to keep your largest tile in a corner."
    ));
    note(ui, view.look, "Every game is saved as you play. A best marked * was set with undo.");
    heading(ui, view.look, "Keys");
    for (what, keys) in KEY_GUIDE {
        ui.horizontal(|ui| {
            ui.label(*what);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.label(RichText::new(*keys).font(Weight::SemiBold.at(13.0)));
            });
        });
    }
}
