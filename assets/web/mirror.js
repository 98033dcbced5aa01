// Keeps a real element over each widget that egui draws, for screen readers, the Tab key, password
// managers and on-screen keyboards. `src/platform/web/mirror.rs` is the other end.
//
// The browser owns the focus. Pointers pass through to the canvas, except over text fields.

const root = document.getElementById("widgets");
const canvas = () => document.getElementById("game");

// For each kind of widget, its tag and the attributes that never change.
const FIELD = { class: "field", autocapitalize: "off", autocorrect: "off", spellcheck: "false" };
const KINDS = {
  button: ["button", { type: "button" }],
  radio: ["button", { type: "button", role: "radio" }],
  switch: ["button", { type: "button", role: "switch" }],
  slider: ["input", { type: "range" }],
  text: ["input", FIELD],
  numeric: ["input", { ...FIELD, inputmode: "numeric" }],
  url: ["input", { ...FIELD, inputmode: "url" }],
  password: ["input", { ...FIELD, type: "password" }],
  lines: ["textarea", FIELD],
  label: ["p", {}],
  heading: ["h2", {}],
  image: ["div", { role: "img" }],
  dialog: ["div", { role: "dialog", tabindex: "-1" }],
  scroll: ["div", { class: "scroll" }],
};

let elements = new Map();
let waiting = [];
let wake;
// The key of the element that had the focus before each open sheet, by the sheet's key.
const openers = new Map();

export function startMirror(onInput) {
  [wake, waiting] = [onInput, []];
}

export function stopMirror() {
  wake = undefined;
}

export const takeInput = () => waiting.shift();

function send(...input) {
  if (!wake) return;
  waiting.push(input);
  wake();
}

function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, value);
  }
}

function create({ id, kind }) {
  const [tag, attributes] = KINDS[kind];
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.widgetId = id;
  // Password managers look for a form.
  if (kind === "dialog") element.append(document.createElement("form"));
  return element;
}

function update(element, widget, [originX, originY]) {
  const { kind, label, value, description, range, hints, place: [x, y, width, height] } = widget;
  const style = `left:${x - originX}px;top:${y - originY}px;width:${width}px;height:${height}px`;
  if (element.shownStyle !== style) element.style.cssText = element.shownStyle = style;
  const showsText = element.matches("button, p, h2");
  const text = kind === "label" ? [label ?? value, description].filter(Boolean).join(". ") : label;
  if (showsText && element.textContent !== text) element.textContent = text;
  if (kind === "label" || kind === "scroll") return;

  setAttributes(element, {
    "aria-label": showsText ? null : label,
    "aria-description": description,
    "aria-checked": widget.checked,
    "aria-expanded": widget.expanded,
    // A button that became truly disabled would drop the focus.
    "aria-disabled": widget.disabled || null,
  });
  if (element.matches("button")) {
    setAttributes(element, { tabindex: widget.focusable ? null : -1, "data-group": widget.group });
  } else if (range) {
    setAttributes(element, { min: range[0], max: range[1], step: range[2], "aria-valuetext": value });
    element.value = range[3];
  } else if (element.matches(".field")) {
    const [autocomplete, autofocus] = hints.split(" ");
    setAttributes(element, { autocomplete, placeholder: widget.placeholder || null, "data-autofocus": autofocus });
    if (element.value !== value) element.value = value;
  }
}

/** Makes `parent`'s children match `widgets`. It moves no element that is in order, which would blur it. */
function reconcile(parent, widgets, origin, kept) {
  const wanted = widgets.flatMap(widget => {
    if (widget.kind === "label" && !widget.label && !widget.value) return [];
    const key = `${widget.kind} ${widget.id}`;
    const element = Object.assign(elements.get(key) ?? create(widget), { key, origin });
    kept.set(key, element);
    update(element, widget, origin);
    if (widget.kind === "dialog") reconcile(element.firstChild, widget.children, widget.place, kept);
    if (widget.kind === "scroll") reconcile(element, widget.children, widget.place, kept);
    return [element];
  });
  [...parent.children].filter(child => !wanted.includes(child)).forEach(child => child.remove());
  wanted.forEach((element, index) => parent.children[index] !== element && parent.insertBefore(element, parent.children[index]));
}

/** For widgets that have changed, in a tree that hasn't. */
export function updateWidgets(json) {
  for (const widget of JSON.parse(json)) {
    const element = elements.get(`${widget.kind} ${widget.id}`);
    if (element) update(element, widget, element.origin);
  }
}

export function showWidgets(json) {
  const widgets = JSON.parse(json);
  const sheets = widgets.filter(it => it.kind === "dialog");
  const [before, focused, lastSheet] = [elements, document.activeElement, root.querySelector("[role=dialog]")];
  const kept = new Map();
  // What is behind an open sheet can't be used, and so isn't there.
  reconcile(root, sheets.length ? sheets : widgets, [0, 0], kept);
  elements = kept;

  const sheet = root.querySelector("[role=dialog]");
  const newField = [...root.querySelectorAll("[data-autofocus]")].find(it => !before.has(it.key));
  const isBack = lastSheet && sheet !== lastSheet && (!sheet || openers.has(sheet.key));
  const opener = isBack && kept.get(openers.get(lastSheet.key));
  if (isBack) openers.delete(lastSheet.key);
  else if (sheet && sheet !== lastSheet) openers.set(sheet.key, focused.key);
  if (!sheet) openers.clear();

  if (newField || sheet !== lastSheet || (focused !== document.body && !focused.isConnected)) {
    // During a frame eframe can't hear that the canvas has the focus, and would drop the next key.
    queueMicrotask(() => {
      (newField || opener || sheet || canvas()).focus({ preventScroll: true });
      if (newField?.matches("textarea")) newField.select();
    });
  }
}

root.addEventListener("click", ({ target }) => target.matches("button") && send("click", target.widgetId));
root.addEventListener("input", ({ target }) => send(target.type === "range" ? "slide" : "type", target.widgetId, target.value));
root.addEventListener("submit", event => event.preventDefault());

function revealFocus() {
  const focused = document.activeElement;
  const area = focused.closest(".scroll")?.getBoundingClientRect();
  const { top, bottom } = focused.getBoundingClientRect();
  if (area && (top < area.top || bottom > area.bottom)) send("reveal", focused.widgetId);
}
root.addEventListener("focusin", revealFocus);

// An on-screen keyboard covers the page without resizing it. The game moves into the part that is
// left, and once it has been drawn there, scrolls to the field.
function avoidKeyboard() {
  const { scale, height, offsetTop } = visualViewport;
  const isCovered = scale === 1 && height < innerHeight - 1;
  Object.assign(root.parentNode.style, { top: isCovered ? `${offsetTop}px` : "", height: isCovered ? `${height}px` : "" });
}
["resize", "scroll"].forEach(kind => visualViewport.addEventListener(kind, avoidKeyboard));
new ResizeObserver(async () => {
  for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  revealFocus();
}).observe(root);

const ARROW_STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
root.addEventListener("keydown", ({ target, key }) => {
  if (!target.dataset.group || !ARROW_STEPS[key]) return;
  const group = [...root.querySelectorAll(`[data-group="${target.dataset.group}"]`)];
  const next = group.at((group.indexOf(target) + ARROW_STEPS[key]) % group.length);
  next.focus({ preventScroll: true });
  next.click();
});

/** Whether the focused element has a use of its own for this key. */
function isForElement({ target, key }) {
  if (target.matches(".field")) return key !== "Escape";
  if (target.dataset.group && ARROW_STEPS[key]) return true;
  if (target.matches("[type=range]")) return /^(Arrow|Page|Home|End)/.test(key);
  return target.matches("button") && ["Enter", " "].includes(key);
}

// eframe hears keys and the clipboard only while the canvas has the focus.
function forwardKey(event) {
  const { type, target, key, code } = event;
  // eframe would keep every Tab for itself.
  if (key === "Tab") return event.stopPropagation();
  // A browser's autofill sends events that have no key.
  if (target === canvas() || !key || event.isComposing) return;
  if (type === "keydown" && key === "Enter" && target.matches("input.field")) send("click", target.widgetId);
  if (type === "keydown" && isForElement(event)) return;
  const held = ["alt", "ctrl", "shift", "meta"].filter(it => event[`${it}Key`]);
  send(type, key, code, held.join());
  const isBrowsers = /^F\d/.test(key) || (held.some(it => it !== "shift") && key !== "o");
  if (type === "keydown" && !isBrowsers) event.preventDefault();
}
["keydown", "keyup"].forEach(kind => addEventListener(kind, forwardKey, { capture: true }));

const isForGame = () => document.activeElement !== canvas() && !document.activeElement.matches(".field");
addEventListener("copy", () => isForGame() && send("copy"));
addEventListener("paste", ({ clipboardData }) => isForGame() && send("paste", clipboardData.getData("text")));
