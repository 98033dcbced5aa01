// The board for screen readers. It is a grid only from the moment that moves are taken.

const grid = /** @type {HTMLElement} */ (document.getElementById("board"));

/**
 * @param {string} role
 * @param {HTMLElement[]} children
 */
function withRole(role, children = []) {
  const made = document.createElement("div");
  made.setAttribute("role", role);
  made.append(...children);
  return made;
}

/**
 * A screen reader may speak at any change, so only what differs is touched.
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/** @param {string} name */
export function nameGrid(name) {
  grid.setAttribute("aria-label", name);
}

/**
 * @param {number} columns
 * @param {string[]} texts
 */
export function showCells(columns, texts) {
  const rows = texts.length / columns;
  if (grid.children.length !== rows || grid.firstElementChild?.children.length !== columns) {
    const row = () => withRole("row", Array.from({ length: columns }, () => withRole("gridcell")));
    grid.replaceChildren(...Array.from({ length: rows }, row));
    grid.setAttribute("role", "grid");
    grid.hidden = false;
  }
  grid.querySelectorAll("[role=gridcell]").forEach((cell, index) => setText(cell, texts[index]));
}
