// Runs first: it shows the last board, and loads the game behind it.
"use strict";

// `scripts/web` fills these in: the size of the game's code, and four messages in each language.
const WASM_BYTES = @WASM_BYTES@;
const MESSAGES = {@MESSAGES@};

// The save takes a while to load, so what the first picture needs is kept where it can be had at once.
function recall(name) {
  try {
    return JSON.parse(localStorage[`twenty48.${name}`]);
  } catch {}
}

function remember(name, value) {
  try {
    localStorage[`twenty48.${name}`] = JSON.stringify(value);
  } catch {}
}

function message(id) {
  const primary = tag => tag?.toLowerCase().split(/[-_]/)[0];
  const wanted = [new URLSearchParams(location.search).get("lang"), recall("language"), ...navigator.languages, "en"];
  const tag = wanted.map(it => Object.keys(MESSAGES).find(tag => primary(tag) === primary(it))).find(Boolean);
  document.documentElement.lang = tag;
  return MESSAGES[tag][id];
}

function applyColours([page, text, board, cell]) {
  const { style } = document.documentElement;
  Object.entries({ page, text, board, cell }).forEach(([name, colour]) => style.setProperty(`--${name}`, colour));
  const [red, green, blue] = page.match(/\w\w/g).map(hex => parseInt(hex, 16));
  style.colorScheme = 0.3 * red + 0.6 * green + 0.1 * blue < 128 ? "dark" : "light";
  document.querySelector("meta[name=theme-color]").content = page;
}

const isSystemDark = () => matchMedia("(prefers-color-scheme: dark)").matches;
const loading = document.getElementById("loading");
const [picture, tiles, progress] = loading.querySelectorAll("#picture, #tiles, progress");

function showLastBoard() {
  const [theme, board] = [recall("theme"), recall("board")];
  // A theme that follows the system is out of date once the system has changed.
  const colours = theme && [null, isSystemDark()].includes(theme.systemDark) ? theme.colours : null;
  if (colours) applyColours(colours);
  // A link may open another game.
  if (!colours || !board || location.search) return;
  picture.style.setProperty("--columns", board.columns);
  const [left, top, width] = board.place;
  const across = board.columns / (board.tiles.length / board.columns);
  const isSameWindow = `${board.window}` === `${[innerWidth, innerHeight]}`;
  picture.style.setProperty("--width", isSameWindow ? `${width}px` : `min(100vw - 24px, (100vh - 160px) * ${across}, 660px)`);
  Object.assign(picture.style, isSameWindow ? { position: "absolute", left: `${left}px`, top: `${top}px` } : {});
  tiles.replaceChildren(...board.tiles.map(value => {
    const tile = document.createElement("div");
    if (value) {
      [tile.style.background, tile.style.color] = colours.slice(2 + 2 * Math.log2(value));
      tile.style.setProperty("--digits", (tile.textContent = `${value}`).length);
    }
    return tile;
  }));
}

function showProblem(id) {
  if (loading.textContent === message(id)) return;
  loading.replaceChildren(Object.assign(document.createElement("p"), { textContent: message(id) }));
  loading.setAttribute("role", "alert");
}

async function showProgress(response) {
  const reader = response.body.getReader();
  for (let part; (part = (await reader.read()).value); ) progress.value += part.length / WASM_BYTES;
}

async function load(folder) {
  const [game, wasm] = await Promise.all([import(`${folder}twenty48.js`), fetch(`${folder}twenty48_bg.wasm`)]);
  await Promise.all([showProgress(wasm.clone()), game.default({ module_or_path: wasm })]);
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}

showLastBoard();
progress.setAttribute("aria-label", message("LoaderProgress"));
if (globalThis.WebAssembly) {
  load(new URL(".", document.currentScript.src)).catch(error => {
    console.error(error);
    showProblem("LoaderFailed");
  });
} else {
  showProblem("LoaderNeedsWasm");
}

// What the game's modules use of this script.
globalThis.start = {
  recall, remember, applyColours, isSystemDark, loading, showLastBoard,
  reportNoWebGl: () => showProblem("LoaderNeedsWebGl"),
};
