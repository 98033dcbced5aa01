//! Sweeps window sizes, and fails on any text or control that is cut off or lies on another.

use egui::{Rect, Shape as Drawn, epaint::ClippedShape};
use twenty48_save::player::{Language, Setting};

use super::{scenes::SCENES, *};
use crate::text;

const SIZES: [(u16, u16); 16] = [
    (320, 320),
    (320, 480),
    (360, 640),
    (375, 553),
    (390, 844),
    (480, 320),
    (568, 320),
    (600, 560),
    (768, 1024),
    (844, 390),
    (959, 700),
    (960, 520),
    (1024, 768),
    (1280, 720),
    (1366, 657),
    (2560, 1440),
];

/// The smallest of each arrangement, and a small phone.
const TIGHTEST: [(u16, u16); 4] = [(320, 320), (360, 640), (480, 320), (960, 520)];

struct Part {
    name: String,
    rect: Rect,
    clip: Rect,
}

impl Window {
    /// Of the top sheet, if one is open.
    fn texts(&self) -> Vec<Part> {
        fn collect(shape: &Drawn, clip: Rect, screen: Rect, texts: &mut Vec<Part>) {
            match shape {
                Drawn::Vec(shapes) => shapes.iter().for_each(|it| collect(it, clip, screen, texts)),
                Drawn::Rect(backdrop) if backdrop.rect.contains_rect(screen) => texts.clear(),
                Drawn::Text(text) if text.galley.mesh_bounds.is_positive() => {
                    let (name, rect) =
                        (format!("{:?}", text.galley.text()), text.visual_bounding_rect());
                    texts.push(Part {
                        name,
                        rect,
                        clip: if text.galley.elided { Rect::ZERO } else { clip },
                    });
                }
                _ => {}
            }
        }
        let (screen, mut texts) = (self.ui.ctx.content_rect(), Vec::new());
        for ClippedShape { shape, clip_rect, .. } in &self.ui.output().shapes {
            collect(shape, clip_rect.intersect(screen), screen, &mut texts);
        }
        texts
    }

    fn bounds(&self, role: Role) -> Vec<Rect> {
        self.ui.query_all_by_role(role).map(|node| node.rect()).collect()
    }

    /// The widgets of the top layer that sense something.
    fn targets(&self, senses: fn(&egui::Sense) -> bool) -> Vec<egui::WidgetRect> {
        let sheet = self.ui.ctx.memory(|memory| memory.top_modal_layer());
        self.ui.ctx.viewport(|viewport| {
            let widgets =
                viewport.prev_pass.widgets.get_layer(sheet.unwrap_or(egui::LayerId::background()));
            widgets.copied().filter(|widget| senses(&widget.sense)).collect()
        })
    }

    /// What can be clicked, and the board while no sheet is over it.
    fn controls(&self) -> Vec<Part> {
        let (ctx, scroll_areas) = (&self.ui.ctx, self.bounds(Role::ScrollView));
        let (sheet, screen) = (ctx.memory(|memory| memory.top_modal_layer()), ctx.content_rect());
        let widgets = self.targets(|sense| sense.senses_click() && sense.is_focusable());
        let controls = widgets.iter().map(|widget| {
            let scrolled_in = scroll_areas.iter().find(|it| {
                it.x_range().contains(widget.rect.center().x)
                    && widget.interact_rect != widget.rect
                    && (it.intersect(widget.rect).height() - widget.interact_rect.height()).abs()
                        < 4.0
            });
            Part {
                name: format!("the control at {}", widget.rect),
                rect: widget.rect,
                clip: *scrolled_in.unwrap_or(&widget.interact_rect.intersect(screen)),
            }
        });
        // The cells of the analysis board are controls themselves.
        let has_cell_buttons = self.app().shown().analysis().is_some();
        let board =
            self.bounds(Role::Grid).into_iter().filter(|_| sheet.is_none() && !has_cell_buttons);
        controls
            .chain(board.map(|rect| Part { name: "the board".into(), rect, clip: screen }))
            .collect()
    }

    fn faults(&self) -> Vec<String> {
        let (scroll_areas, texts, controls) =
            (self.bounds(Role::ScrollView), self.texts(), self.controls());
        let visible = |part: &Part| part.rect.intersect(part.clip).shrink(1.0);
        let mut faults = Vec::new();
        for parts in [&texts, &controls] {
            for (index, part @ Part { name, rect, clip }) in parts.iter().enumerate() {
                let scrolls = scroll_areas.iter().any(|area| {
                    area.expand(4.0)
                        .contains_rect(Rect::from_x_y_ranges(rect.x_range(), clip.y_range()))
                        && area.height() >= 44.0
                        && self.ui.ctx.content_rect().expand(1.0).contains_rect(*area)
                });
                let room = clip.expand2(vec2(1.0, if scrolls { f32::INFINITY } else { 1.0 }));
                faults.extend((!room.contains_rect(*rect)).then(|| format!("{name} is cut off")));
                let others = parts[..index]
                    .iter()
                    .filter(|other| visible(other).intersect(visible(part)).is_positive());
                faults.extend(others.map(|other| format!("{name} lies on {}", other.name)));
            }
        }
        // A text may be inside a control, but not across its edge.
        for (text, control) in
            texts.iter().flat_map(|text| controls.iter().map(move |it| (text, it)))
        {
            if visible(text).intersect(visible(control)).is_positive()
                && !control.rect.expand(1.0).contains_rect(text.rect)
            {
                faults.push(format!("{} crosses the edge of {}", text.name, control.name));
            }
        }
        faults
    }

    fn faults_at(&mut self, sizes: &[(u16, u16)], scene: &str) -> Vec<String> {
        let at_size = |(width, height): (u16, u16)| {
            self.resize(vec2(width.into(), height.into()));
            self.faults()
                .into_iter()
                .map(move |fault| format!("{scene} at {width}×{height}: {fault}"))
        };
        sizes.iter().copied().flat_map(at_size).collect()
    }
}

fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn no_scene_is_cut_off_or_overlaps_in_any_language() {
    let mut faults = Vec::new();
    for &(name, set_up) in SCENES {
        let mut window = Window::of_scene(set_up);
        for &language in Language::ALL.iter().rev() {
            window.act(Setting::Language(Some(language)));
            assert_eq!(text::language(), language);
            let sizes = if language == Language::English { &SIZES[..] } else { &TIGHTEST };
            faults.extend(window.faults_at(sizes, &format!("{name} in {language}")));
        }
    }
    assert_none(faults);
}

#[test]
fn no_board_shape_is_cut_off_or_overlaps() {
    let of_shape = |(rows, cols)| {
        let mut window = Window::open(DESKTOP, Opening::Size(Shape::new(rows, cols).unwrap()));
        window.faults_at(&SIZES, &format!("{rows}×{cols}"))
    };
    assert_none([(2, 2), (8, 8), (2, 8), (8, 2)].into_iter().flat_map(of_shape).collect());
}

#[test]
fn a_result_needs_no_scrolling_and_leaves_the_board_and_the_score_in_view() {
    let mut window = Window::open(DESKTOP, Opening::LastGame);
    window.lose();
    for size in [vec2(1280.0, 720.0), SMALL_LAPTOP, PHONE, vec2(320.0, 480.0), vec2(844.0, 390.0)] {
        window.resize(size);
        let board = window.ui.get_by_role(Role::Grid).rect();
        let texts = window.texts();
        let title = format!("You reached {}", window.app().game().board().top_tile().unwrap());
        for label in [&title, "Share", "Review"] {
            let text = texts.iter().find(|it| it.name == format!("{label:?}")).unwrap();
            assert!(
                text.clip.contains_rect(text.rect) && text.rect.height() < 30.0,
                "{label} at {size}"
            );
            assert!(!text.rect.intersects(board), "{label} at {size}");
        }
    }
}

#[test]
fn the_sweep_finds_what_is_cut_off() {
    let mut window = Window::seeded(PHONE);
    window.resize(vec2(90.0, 200.0));
    assert!(!window.faults().is_empty());
}

#[test]
fn every_touch_target_is_44_points_tall() {
    let mut faults = Vec::new();
    for &(name, set_up) in SCENES {
        let mut window = Window::of_scene(set_up);
        window.ui.ctx.set_os(egui::os::OperatingSystem::Android);
        for size in [PHONE, vec2(320.0, 480.0), vec2(844.0, 390.0), vec2(1024.0, 768.0)] {
            window.resize(size);
            // A board's cells are as large as the window lets them be.
            let board = window.bounds(Role::Grid).pop().unwrap_or(Rect::NOTHING);
            let targets = window.targets(egui::Sense::senses_click);
            let low = targets
                .iter()
                .filter(|it| it.rect.height() < 43.9 && !board.expand(1.0).contains_rect(it.rect));
            faults.extend(
                low.map(|target| format!("{name} at {size}: the control at {}", target.rect)),
            );
        }
    }
    assert_none(faults);
}
