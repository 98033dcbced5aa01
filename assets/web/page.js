// The page around the canvas: the board and the status for screen readers, the language, the
// theme, and the canvas itself. `src/platform/web/page.rs` and `src/launch/page.rs` call this.
import { nameGrid, setText, showCells } from "./grid.js";
import { stopMirror } from "./mirror.js";

const { remember, applyColours, isSystemDark, loading, firstStage } = globalThis.start;
export const { reportNoWebGl } = globalThis.start;
const element = id => document.getElementById(id);
const FADE_MS = 200;
let shownCells;
// What the first stage needs to show the game at the next visit, and whether it has been stored.
let game, isStored;

export const earlyGame = () => firstStage.earlyGame();
export const swipeEnded = () => firstStage.swipeEnded();
export const stopFirstStage = () => firstStage.stop();

export function showGame(columns, cells, summary, announcement, json) {
  setText(element("summary"), summary);
  setText(element("announcement"), announcement);
  // Once the game has changed, what any tab has stored is out of date.
  if (game !== (game = json)) {
    remember("game", null);
    isStored = false;
  }
  if (shownCells !== (shownCells = columns + cells)) showCells(columns, cells.split("\n"));
}

export function showLanguage(tag, title, intro, canvas, board) {
  document.documentElement.lang = tag;
  document.title = `${title} | twenty48`;
  setText(element("intro"), intro);
  element("game").setAttribute("aria-label", canvas);
  nameGrid(board);
  remember("language", tag);
}

export function showTheme(list, followsSystem) {
  const colours = list.split(" ");
  applyColours(colours);
  remember("colours", { colours, systemDark: followsSystem ? isSystemDark() : null });
}

// A tab that has long been hidden may not know the latest game, so it stores nothing as it closes.
function rememberGame({ type }) {
  const isLeaving = type === "pagehide" || document.hidden;
  if (isLeaving && game && !isStored) remember("game", JSON.parse(game));
  isStored = isLeaving;
}
addEventListener("pagehide", rememberGame);
document.addEventListener("visibilitychange", rememberGame);

export function freshCanvas() {
  const canvas = element("game").cloneNode();
  element("game").replaceWith(canvas);
  return canvas;
}

export async function showUntilContextIsLost() {
  const canvas = element("game");
  // eframe's own unseen text field isn't used, and would be a stop for Tab.
  document.querySelector("main > input")?.remove();
  loading.inert = true;
  loading.animate({ opacity: [1, 0] }, { duration: FADE_MS, easing: "ease-in" }).onfinish = () => loading.inert && loading.remove();
  canvas.focus();
  await new Promise(resolve => canvas.addEventListener("webglcontextlost", resolve));
  stopMirror();
  loading.inert = false;
  canvas.parentNode.append(loading);
  if (game) firstStage.show(JSON.parse(game));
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
