// Runs first: it starts the first stage, and loads the game behind it.
"use strict";

// `scripts/web` fills these in: the size of the game's code, a few messages in each language, and
// the colours of the light theme and the dark one.
const WASM_BYTES = @WASM_BYTES@;
const MESSAGES = {@MESSAGES@};
const THEMES = @THEMES@;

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

// Those of seven parts of the page, and then two for each tile.
let colours;

function applyColours(list) {
  const [page, panel, text, dim, board, cell, control] = (colours = list);
  const { style } = document.documentElement;
  Object.entries({ page, panel, text, dim, board, cell, control }).forEach(([name, colour]) => style.setProperty(`--${name}`, colour));
  const [red, green, blue] = page.match(/\w\w/g).map(hex => parseInt(hex, 16));
  style.colorScheme = 0.3 * red + 0.6 * green + 0.1 * blue < 128 ? "dark" : "light";
  document.querySelector("meta[name=theme-color]").content = page;
}

const isSystemDark = () => matchMedia("(prefers-color-scheme: dark)").matches;
const loading = document.getElementById("loading");
const [advice, progress] = loading.querySelectorAll("#advice, progress");

function showProblem(id) {
  if (advice.textContent === message(id)) return;
  advice.textContent = message(id);
  advice.setAttribute("role", "alert");
  progress.hidden = true;
}

async function showProgress(response) {
  const reader = response.body.getReader();
  for (let part; (part = (await reader.read()).value); ) progress.value += part.length / WASM_BYTES;
}

async function startFirstStage(folder) {
  const rules = await import(`${folder}twenty48_first_stage.js`);
  await rules.default();
  if (await start.firstStage.start(rules)) advice.textContent = message(matchMedia("(pointer: coarse)").matches ? "HowToSwipe" : "HowToPress");
}

async function load(folder) {
  const { FirstStage } = await import(`${folder}first-stage.js`);
  const tileColours = exponent => colours.slice(5 + 2 * exponent);
  start.firstStage = new FirstStage({ recall, remember }, { tileColours, message });
  if (!globalThis.WebAssembly) return showProblem("LoaderNeedsWasm");
  // The game's download waits, since it would slow this one down.
  await startFirstStage(folder).catch(console.warn);
  const [game, wasm] = await Promise.all([import(`${folder}twenty48.js`), fetch(`${folder}twenty48_bg.wasm`)]);
  await Promise.all([showProgress(wasm.clone()), game.default({ module_or_path: wasm })]);
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}

// What the game's modules use of this script.
globalThis.start = {
  recall, remember, applyColours, isSystemDark, loading,
  reportNoWebGl: () => showProblem("LoaderNeedsWebGl"),
};

// A theme that follows the system is out of date once the system has changed.
const theme = recall("colours");
applyColours(theme && [null, isSystemDark()].includes(theme.systemDark) ? theme.colours : THEMES[isSystemDark() ? "dark" : "light"].split(" "));
progress.setAttribute("aria-label", message("LoaderProgress"));
load(new URL(".", document.currentScript.src)).catch(error => {
  console.error(error);
  showProblem("LoaderFailed");
});
