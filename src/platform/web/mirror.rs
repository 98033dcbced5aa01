//! Real elements beside the canvas, since eframe drops AccessKit's output on the web.

use std::{cell::RefCell, rc::Rc};

use gloo_events::EventListener;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Element;

use super::{create, element};
use crate::{platform::AccessibilityTree, rules::Shape, storage::Wake, text};

pub(super) struct Mirror {
    cells: Vec<Element>,
    buttons: Vec<(Element, EventListener)>,
    presses: Rc<RefCell<Vec<usize>>>,
    wake: Wake,
    /// Only what differs from this is touched: a screen reader may speak at any change.
    shown: Option<AccessibilityTree>,
}

impl Mirror {
    pub(super) fn attach(wake: Wake) -> Option<Self> {
        let (cells, buttons, presses) = Default::default();
        element("board").map(|_| Self { cells, buttons, presses, wake, shown: None })
    }

    /// The index of each button that was pressed.
    pub(super) fn take_presses(&self) -> Vec<usize> {
        self.presses.take()
    }

    pub(super) fn show(&mut self, new: AccessibilityTree) {
        let old = self.shown.take();
        self.update(old.as_ref(), &new);
        self.shown = Some(new);
    }

    fn update(&mut self, old: Option<&AccessibilityTree>, new: &AccessibilityTree) -> Option<()> {
        if old == Some(new) {
            return Some(());
        }
        if old.is_none_or(|old| old.board.shape() != new.board.shape()) {
            self.build_grid(new.board.shape())?;
        }
        for (cell, tile) in self.cells.iter().zip(new.board.cells()) {
            set_text(cell, &text::cell(*tile));
        }
        set_text(&element("summary")?, &new.summary);
        set_text(&element("announcement")?, &new.announcement);

        while self.buttons.len() < new.buttons.len() {
            self.add_button()?;
        }
        for ((button, _), (label, enabled)) in self.buttons.iter().zip(&new.buttons) {
            set_text(button, label);
            // A button that became truly disabled would drop the reader's focus.
            button.set_attribute("aria-disabled", if *enabled { "false" } else { "true" }).ok()?;
        }

        let canvas = element("game")?;
        canvas.toggle_attribute_with_force("data-control-has-focus", new.control_has_focus).ok()?;
        // One of the buttons here may have opened a sheet, whose field now needs the keys.
        if new.control_has_focus
            && old.is_some_and(|old| !old.control_has_focus)
            && is_on_a_button()
        {
            canvas.dyn_ref::<web_sys::HtmlElement>()?.focus().ok()?;
        }
        let look = |it: &AccessibilityTree| (it.page_colour, it.follows_system);
        if old.map(look) != Some(look(new)) {
            paint_page(&String::from(new.page_colour), new.follows_system).ok()?;
        }
        Some(())
    }

    fn build_grid(&mut self, shape: Shape) -> Option<()> {
        let child = |parent: &Element, role| {
            let child = create::<Element>("div")?;
            child.set_attribute("role", role).ok()?;
            parent.append_child(&child).ok().map(|_| child)
        };
        let grid = element("board")?;
        grid.set_text_content(None);
        self.cells.clear();
        for _ in 0..shape.rows() {
            let row = child(&grid, "row")?;
            self.cells.extend((0..shape.cols()).filter_map(|_| child(&row, "gridcell")));
        }
        Some(())
    }

    fn add_button(&mut self) -> Option<()> {
        let button = create::<Element>("button")?;
        element("actions")?.append_child(&button).ok()?;
        let (index, presses, wake) =
            (self.buttons.len(), Rc::clone(&self.presses), self.wake.clone());
        let listener = EventListener::new(&button, "click", move |_| {
            presses.borrow_mut().push(index);
            wake();
        });
        self.buttons.push((button, listener));
        Some(())
    }
}

fn set_text(element: &Element, text: &str) {
    if element.text_content().as_deref() != Some(text) {
        element.set_text_content(Some(text));
    }
}

#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    /// In `index.html`, which also calls it before any wasm has loaded.
    #[wasm_bindgen(catch, js_name = paintPage)]
    fn paint_page(colour: &str, follows_system: bool) -> Result<(), JsValue>;
}

fn is_on_a_button() -> bool {
    let focused = web_sys::window().and_then(|window| window.document()?.active_element());
    focused.is_some_and(|element| element.tag_name() == "BUTTON")
}
