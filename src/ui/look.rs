//! A skin as colours to paint with, and the fade from one to the next.

use std::time::Duration;

use egui::{Color32, Context, Stroke, TextStyle, vec2};
use twenty48_core::{Level, Tile};
use twenty48_engine::Grade;
use twenty48_save::theme::{Colour, Part, Skin, Style};

use super::fonts::Weight;

const FADE: Duration = Duration::from_millis(250);

/// Sets what stays the same in every theme.
pub(super) fn install(ctx: &Context) {
    // The zoom is a setting of ours, so that it is remembered.
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.all_styles_mut(|style| {
        style.text_styles.insert(TextStyle::Body, Weight::Regular.at(14.0));
        style.spacing.item_spacing = vec2(8.0, 8.0);
        // A resting scroll bar is the only sign that there is more below.
        style.spacing.scroll.dormant_handle_opacity = 0.5;
        style.spacing.scroll.floating_width = 4.0;
        style.interaction.selectable_labels = false;
        // egui's own widening of controls would eat into the places where a swipe can start.
        style.interaction.interact_radius = 0.0;
    });
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct TileLook {
    pub(super) fill: Color32,
    pub(super) digits: Color32,
}

#[derive(Clone, PartialEq)]
pub(super) struct Look {
    pub(super) page: Color32,
    pub(super) panel: Color32,
    pub(super) card: Color32,
    pub(super) text: Color32,
    pub(super) dim_text: Color32,
    pub(super) board: Color32,
    pub(super) cell: Color32,
    pub(super) control: Color32,
    pub(super) selected: Color32,
    pub(super) on_selected: Color32,
    pub(super) accent: Color32,
    pub(super) on_accent: Color32,
    /// Around controls and tiles. Invisible unless the style is outlined.
    pub(super) edge: Stroke,
    /// 1 in the glowing style, and otherwise 0.
    pub(super) glow: f32,
    pub(super) dark: bool,
    tiles: Vec<TileLook>,
}

impl Look {
    /// The look that is `amount` (0 to 1) of the way from one skin to another.
    fn between(from: &Skin, to: &Skin, amount: f32) -> Self {
        let mix = |pick: &dyn Fn(&Skin) -> Colour| {
            let Colour([red, green, blue]) = pick(from).mix(pick(to), amount);
            Color32::from_rgb(red, green, blue)
        };
        let part = |part| mix(&|skin| skin.colour(part));
        let text_on = |part| mix(&|skin| skin.text_on(skin.colour(part)));
        let share = |style| {
            egui::lerp(f32::from(from.style() == style)..=f32::from(to.style() == style), amount)
        };
        let tile = |tile| TileLook {
            fill: mix(&|skin| skin.tile(tile).fill),
            digits: mix(&|skin| skin.tile(tile).digits),
        };
        Self {
            page: part(Part::Page),
            panel: part(Part::Panel),
            card: mix(&|skin| match skin.is_dark() {
                true => skin.colour(Part::Panel).mix(skin.colour(Part::Control), 0.5),
                false => skin.colour(Part::Page).mix(Colour::WHITE, 0.9),
            }),
            text: part(Part::Text),
            dim_text: part(Part::DimText),
            board: part(Part::Board),
            cell: part(Part::Cell),
            control: part(Part::Control),
            selected: part(Part::Selected),
            on_selected: text_on(Part::Selected),
            accent: part(Part::Accent),
            on_accent: text_on(Part::Accent),
            edge: Stroke::new(1.5, part(Part::Text).gamma_multiply(share(Style::Outlined))),
            glow: share(Style::Glowing),
            dark: to.is_dark(),
            tiles: Tile::all().map(tile).collect(),
        }
    }

    pub(super) fn tile(&self, tile: Tile) -> TileLook {
        self.tiles[usize::from(tile.exponent()) - 1]
    }

    /// The colour that a tile is known by, which in the glowing style is that of its digits.
    pub(super) fn tile_colour(&self, tile: Tile) -> Color32 {
        let TileLook { fill, digits } = self.tile(tile);
        fill.lerp_to_gamma(digits, self.glow)
    }

    pub(super) fn quiet_bar(&self) -> Color32 {
        self.dim_text.gamma_multiply(0.55)
    }

    /// From green to red in every skin, and dark or light enough to be read as text.
    pub(super) const fn grade(&self, grade: Grade) -> Color32 {
        let on_light = [0x1d6f42, 0x23669b, 0x7d6200, 0xa84a00, 0xb3192f];
        let on_dark = [0x6fd39a, 0x7dbcf0, 0xf0d264, 0xffa25c, 0xff8090];
        let [_, red, green, blue] =
            u32::to_be_bytes(if self.dark { on_dark } else { on_light }[grade as usize]);
        Color32::from_rgb(red, green, blue)
    }

    pub(super) const fn good(&self) -> Color32 {
        self.grade(Grade::Best)
    }

    pub(super) const fn info(&self) -> Color32 {
        self.grade(Grade::Good)
    }

    pub(super) const fn bad(&self) -> Color32 {
        self.grade(Grade::Blunder)
    }

    /// Behind a row that is selected.
    pub(super) fn highlight(&self) -> Color32 {
        self.text.gamma_multiply(0.1)
    }

    /// Light enough for black text in every skin.
    pub(super) const fn medal(&self, level: Level) -> Color32 {
        let colours: [u32; 4] = [0xd9955b, 0xb4bcc6, 0xf7c531, 0x7fdcf0];
        let [_, red, green, blue] = colours[level as usize].to_be_bytes();
        Color32::from_rgb(red, green, blue)
    }

    /// Under whatever floats above the game.
    pub(super) const fn shadow(&self) -> egui::Shadow {
        let color = Color32::from_black_alpha(if self.dark { 130 } else { 56 });
        egui::Shadow { offset: [0, 4], blur: 20, spread: 0, color }
    }

    /// Colours the few things that egui draws itself: tooltips, scroll bars and text fields.
    pub(super) fn apply(&self, ctx: &Context) {
        ctx.set_theme(if self.dark { egui::Theme::Dark } else { egui::Theme::Light });
        ctx.all_styles_mut(|style| {
            let visuals = &mut style.visuals;
            visuals.override_text_color = Some(self.text);
            visuals.weak_text_color = Some(self.dim_text);
            visuals.window_fill = self.page;
            visuals.popup_shadow = self.shadow();
            visuals.disabled_alpha = 0.55;
            visuals.window_stroke = Stroke::new(1.0, self.dim_text.gamma_multiply(0.4));
            visuals.extreme_bg_color = self.control;
            visuals.selection.bg_fill = self.accent.gamma_multiply(0.35);
            visuals.text_cursor.stroke.color = self.accent;
            // A blinking cursor would keep an idle window drawing.
            visuals.text_cursor.blink = false;
        });
    }
}

/// The colours in use, which fade from the last skin to the current one.
pub(super) struct ThemeTransition {
    from: Skin,
    to: Skin,
    changed_at: Option<Duration>,
    look: Look,
}

impl ThemeTransition {
    pub(super) fn new(skin: &Skin) -> Self {
        let look = Look::between(skin, skin, 1.0);
        Self { from: skin.clone(), to: skin.clone(), changed_at: None, look }
    }

    pub(super) fn update(&mut self, ctx: &Context, skin: &Skin, now: Duration, slowness: f32) {
        if *skin != self.to {
            self.from = std::mem::replace(&mut self.to, skin.clone());
            self.changed_at = Some(now);
        }
        let Some(changed_at) = self.changed_at else { return };
        let (passed, length) = (now - changed_at, FADE.mul_f32(slowness));
        let amount = if passed < length { passed.div_duration_f32(length) } else { 1.0 };
        self.look = Look::between(&self.from, &self.to, amount);
        self.look.apply(ctx);
        self.changed_at.take_if(|_| amount >= 1.0);
        ctx.request_repaint();
    }

    pub(super) const fn is_fading(&self) -> bool {
        self.changed_at.is_some()
    }

    pub(super) const fn look(&self) -> &Look {
        &self.look
    }
}
