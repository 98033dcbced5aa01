//! Hands egui's accessibility tree to `mirror.js`, which keeps a real element for each widget, and
//! brings back what is done to those. eframe itself drops the tree on the web.

use std::mem;

use egui::{
    Context, Event, FullOutput, Key, Modifiers, Plugin, RawInput,
    accesskit::{Action, ActionData, ActionRequest, Node, NodeId, Role, Toggled, TreeId},
};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./mirror.js")]
extern "C" {
    /// `wake` is called whenever there is input to take.
    #[wasm_bindgen(js_name = startMirror)]
    fn start_mirror(wake: JsValue);

    /// The JSON of a list of `Widget`s.
    #[wasm_bindgen(js_name = showWidgets)]
    fn show_widgets(widgets: &str);

    /// The same, for a few widgets that are there already.
    #[wasm_bindgen(js_name = updateWidgets)]
    fn update_widgets(widgets: &str);

    /// The oldest input that is waiting: its kind, and that kind's details.
    #[wasm_bindgen(js_name = takeInput)]
    fn take_input() -> Option<Vec<String>>;
}

#[derive(Serialize)]
struct Widget<'a> {
    /// As text, since JavaScript's numbers have too few bits.
    id: String,
    kind: &'static str,
    /// Left, top, width and height, in CSS pixels of the canvas.
    place: [i32; 4],
    label: Option<&'a str>,
    value: Option<&'a str>,
    description: Option<&'a str>,
    placeholder: Option<&'a str>,
    hints: Option<&'a str>,
    /// A slider's least and most, its step, and its value.
    range: Option<[i64; 4]>,
    /// What the radio buttons of one group share.
    group: Option<String>,
    checked: Option<bool>,
    expanded: Option<bool>,
    disabled: bool,
    focusable: bool,
    children: Vec<Widget<'a>>,
}

/// The name of a widget's kind in `mirror.js`. `None` for one that only groups its children.
const fn kind(role: Role) -> Option<&'static str> {
    Some(match role {
        Role::Button => "button",
        Role::RadioButton => "radio",
        Role::Switch => "switch",
        Role::Slider => "slider",
        Role::TextInput => "text",
        Role::NumberInput => "numeric",
        Role::UrlInput => "url",
        Role::PasswordInput => "password",
        Role::MultilineTextInput => "lines",
        Role::Label | Role::Timer => "label",
        Role::Heading => "heading",
        Role::Image => "image",
        Role::Dialog => "dialog",
        Role::ScrollView => "scroll",
        _ => return None,
    })
}

struct Tree<'a> {
    nodes: &'a [(NodeId, Node)],
    zoom: f64,
}

impl<'a> Tree<'a> {
    fn collect(&self, id: NodeId, widgets: &mut Vec<Widget<'a>>) {
        let Some((_, node)) = self.nodes.iter().find(|it| it.0 == id) else { return };
        if node.is_hidden() || node.role() == Role::Tooltip {
            return;
        }
        let Some(kind) = kind(node.role()) else {
            return node.children().iter().for_each(|&child| self.collect(child, widgets));
        };
        let mut children = Vec::new();
        node.children().iter().for_each(|&child| self.collect(child, &mut children));
        let bounds = node.bounds().unwrap_or_default();
        let range = || {
            let (least, most) = (node.min_numeric_value()?, node.max_numeric_value()?);
            Some([least, most, node.numeric_value_step()?, node.numeric_value()?])
        };
        widgets.push(Widget {
            id: id.0.to_string(),
            kind,
            place: [bounds.x0, bounds.y0, bounds.width(), bounds.height()]
                .map(|it| (it * self.zoom).round() as i32),
            label: node.label(),
            value: node.value(),
            description: node.description(),
            placeholder: node.placeholder(),
            hints: node.class_name(),
            range: range().map(|numbers| numbers.map(|it| it as i64)),
            group: node.member_of().map(|group| group.0.to_string()),
            checked: node.toggled().map(|it| it == Toggled::True),
            expanded: node.is_expanded(),
            disabled: node.is_disabled(),
            focusable: node.supports_action(Action::Focus),
            children,
        });
    }
}

fn event(input: &[String]) -> Option<Event> {
    let request = |id: &str, action, data| {
        let (target_tree, target_node) = (TreeId::ROOT, NodeId(id.parse().ok()?));
        Some(Event::AccessKitActionRequest(ActionRequest {
            action,
            target_tree,
            target_node,
            data,
        }))
    };
    match *Vec::from_iter(input.iter().map(String::as_str)) {
        ["click", id] => request(id, Action::Click, None),
        ["reveal", id] => request(id, Action::ScrollIntoView, None),
        ["type", id, text] => request(id, Action::SetValue, Some(ActionData::Value(text.into()))),
        ["slide", id, number] => {
            let number = number.parse::<u32>().ok()?.into();
            request(id, Action::SetValue, Some(ActionData::NumericValue(number)))
        }
        ["paste", text] => Some(Event::Paste(text.into())),
        ["copy"] => Some(Event::Copy),
        [kind @ ("keydown" | "keyup"), name, code, held] => {
            let [alt, ctrl, shift, mac_cmd] =
                ["alt", "ctrl", "shift", "meta"].map(|it| held.contains(it));
            let physical_key = Key::from_name(code);
            Some(Event::Key {
                key: Key::from_name(name).or(physical_key)?,
                physical_key,
                pressed: kind == "keydown",
                repeat: false,
                modifiers: Modifiers { alt, ctrl, shift, mac_cmd, command: ctrl || mac_cmd },
            })
        }
        _ => None,
    }
}

#[derive(Default)]
pub(super) struct Mirror {
    /// What the elements show. Input empties this, since typing changes an element by itself.
    shown: Vec<(NodeId, Node)>,
    zoom: f64,
    skips_frame: bool,
}

impl Mirror {
    pub(super) const fn skip_frame(&mut self) {
        self.skips_frame = true;
    }
}

/// Whether a widget's change leaves all other elements as they are, and where they are.
fn changes_only_itself(old: &Node, new: &Node) -> bool {
    let is_blank = |node: &Node| node.label().or(node.value()).is_none_or(str::is_empty);
    (old.role(), old.children(), old.is_hidden(), is_blank(old))
        == (new.role(), new.children(), new.is_hidden(), is_blank(new))
        && !matches!(new.role(), Role::Dialog | Role::ScrollView)
}

impl Plugin for Mirror {
    fn debug_name(&self) -> &'static str {
        "mirror"
    }

    fn setup(&mut self, ctx: &Context) {
        ctx.enable_accesskit();
        let ctx = ctx.clone();
        start_mirror(Closure::<dyn Fn()>::new(move || ctx.request_repaint()).into_js_value());
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        while let Some(taken) = take_input() {
            input.events.extend(event(&taken));
            self.shown.clear();
        }
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        let update = output.platform_output.accesskit_update.take();
        let is_skipped = mem::take(&mut self.skips_frame);
        let Some(update) = update.filter(|_| !is_skipped) else { return };
        let (tree, mut widgets) =
            (Tree { nodes: &update.nodes, zoom: ctx.zoom_factor().into() }, Vec::new());
        let as_json = |widgets: &[Widget<'_>]| {
            serde_json::to_string(widgets).expect("a widget is plain data")
        };
        let changes =
            Vec::from_iter(self.shown.iter().zip(tree.nodes).filter(|(old, new)| old != new));
        if (self.shown.len(), self.zoom) != (tree.nodes.len(), tree.zoom)
            || changes
                .iter()
                .any(|(old, new)| old.0 != new.0 || !changes_only_itself(&old.1, &new.1))
        {
            tree.collect(egui::accesskit_root_id().accesskit_id(), &mut widgets);
            show_widgets(&as_json(&widgets));
        } else if !changes.is_empty() {
            let shown = changes.iter().filter(|(_, new)| kind(new.1.role()).is_some());
            shown.for_each(|(_, new)| tree.collect(new.0, &mut widgets));
            update_widgets(&as_json(&widgets));
        }
        (self.zoom, self.shown) = (tree.zoom, update.nodes);
    }
}
