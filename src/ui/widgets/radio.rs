//! Radio buttons that follow the arrow keys. On the page, `mirror.js` does the same for their elements.

use egui::{EventFilter, FocusDirection, Id, Key, Modifiers, Response, Ui};

/// A group's buttons in the last pass, and those so far in this one.
#[derive(Clone, Default)]
struct Members {
    pass: u64,
    last: Vec<Id>,
    current: Vec<Id>,
}

/// Makes a button the next of `group`. Returns whether an arrow key has just moved the choice to it.
pub(in crate::ui) fn follows_arrow(ui: &Ui, group: Id, response: &Response) -> bool {
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_member_of(group.accesskit_id()));
    let Some(focused) = ui.memory(|memory| memory.focused()) else { return false };
    if response.has_focus() {
        let arrows =
            EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
    }
    let pass = ui.ctx().cumulative_pass_nr();
    let members = ui.data_mut(|data| {
        let members = data.get_temp_mut_or_default::<Members>(group.with("radio group"));
        if std::mem::replace(&mut members.pass, pass) != pass {
            members.last = std::mem::take(&mut members.current);
        }
        members.current.push(response.id);
        members.last.clone()
    });
    let Some(from) = members.iter().position(|&id| id == focused) else { return false };
    let is_reached = |step: usize, keys: [Key; 2]| {
        members[(from + step) % members.len()] == response.id
            && keys.iter().any(|&key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)))
    };
    let is_chosen = is_reached(1, [Key::ArrowRight, Key::ArrowDown])
        || is_reached(members.len() - 1, [Key::ArrowLeft, Key::ArrowUp]);
    if is_chosen {
        response.request_focus();
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    is_chosen
}
