// The page around the canvas: the board and the status for screen readers, the language, the
// theme, and the canvas itself. `src/platform/web/page.rs` and `src/launch/page.rs` call this.
import { boardPlace, stopMirror } from "./mirror.js";

const { remember, applyColours, isSystemDark, loading, showLastBoard } = globalThis.start;
export const { reportNoWebGl } = globalThis.start;
const element = id => document.getElementById(id);
const grid = element("board");
let shownCells;

// A screen reader may speak at any change, so only what differs is touched.
function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

function withRole(role, children = []) {
  const made = document.createElement("div");
  made.setAttribute("role", role);
  made.append(...children);
  return made;
}

export function showGame(columns, cells, summary, announcement) {
  setText(element("summary"), summary);
  setText(element("announcement"), announcement);
  if (shownCells === (shownCells = columns + cells)) return;
  const texts = cells.split("\n");
  const rows = texts.length / columns;
  if (grid.children.length !== rows || grid.firstChild.children.length !== columns) {
    const row = () => withRole("row", Array.from({ length: columns }, () => withRole("gridcell")));
    grid.replaceChildren(...Array.from({ length: rows }, row));
  }
  grid.querySelectorAll("[role=gridcell]").forEach((cell, index) => setText(cell, texts[index]));
}

export function showLanguage(tag, title, intro, canvas, board) {
  document.documentElement.lang = tag;
  document.title = `${title} | twenty48`;
  setText(element("intro"), intro);
  element("game").setAttribute("aria-label", canvas);
  grid.setAttribute("aria-label", board);
  remember("language", tag);
}

export function showTheme(list, followsSystem) {
  const colours = list.split(" ");
  applyColours(colours);
  remember("theme", { colours, systemDark: followsSystem ? isSystemDark() : null });
}

function rememberBoard() {
  const tiles = [...grid.querySelectorAll("[role=gridcell]")].map(cell => Number(cell.textContent) || 0);
  if (!boardPlace) return;
  remember("board", { tiles, columns: grid.firstChild.children.length, place: boardPlace, window: [innerWidth, innerHeight] });
}
addEventListener("pagehide", rememberBoard);
document.addEventListener("visibilitychange", rememberBoard);

export function freshCanvas() {
  const canvas = element("game").cloneNode();
  element("game").replaceWith(canvas);
  return canvas;
}

export async function showUntilContextIsLost() {
  const canvas = element("game");
  // eframe's own unseen text field isn't used, and would be a stop for Tab.
  document.querySelector("main > input")?.remove();
  loading.remove();
  canvas.focus();
  await new Promise(resolve => canvas.addEventListener("webglcontextlost", resolve));
  rememberBoard();
  showLastBoard();
  stopMirror();
  canvas.parentNode.append(loading);
}

// While Chromium emulates a phone, it gives sizes in device pixels for the real screen. eframe
// would believe them, and draw a blurred picture of a screen half the size.
const exactSize = Object.getOwnPropertyDescriptor(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
if (exactSize) {
  Object.defineProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize", {
    get() {
      const exact = exactSize.get.call(this);
      const [inlineSize, blockSize] = [this.contentRect.width, this.contentRect.height]
        .map(side => ({ value: Math.round(side * devicePixelRatio) }));
      const isTrue = Math.abs(exact[0].inlineSize - inlineSize.value) <= 1;
      return isTrue ? exact : [Object.create(ResizeObserverSize.prototype, { inlineSize, blockSize })];
    },
  });
}
