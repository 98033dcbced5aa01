// Draws the board and the scores with plain elements, for as long as the game itself can't.
import { layOut } from "./first-layout.js";

/**
 * @typedef {object} Picture
 * @property {number} columns
 * @property {number[]} cells Exponents, with 0 for an empty cell.
 * @property {number} score
 * @property {number} best
 * @property {number} zoom
 * @property {boolean} hasPanels
 * @property {boolean} isAnimated
 */
/** @typedef {{ before: number[], destinations: number[] }} Slide */
/**
 * @typedef {object} Look
 * @property {(exponent: number) => string[]} tileColours Its fill, and its digits'.
 * @property {(id: string) => string} message
 */

const [SLIDE_MS, POP_MS] = [100, 140];
const loading = /** @type {HTMLElement} */ (document.getElementById("loading"));
const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (loading.querySelector(`#${id}`));

/**
 * @param {HTMLElement} element
 * @param {import("./first-layout.js").Box} box
 */
function put(element, box) {
  Object.entries(box).forEach(([side, length]) => element.style.setProperty(side, `${length}px`));
  return element;
}

/**
 * @param {Picture} picture
 * @param {Look} look
 * @param {Slide} [slide] The move that led to it, to be animated.
 */
export function draw(picture, { tileColours, message }, slide) {
  const { columns, cells } = picture;
  const size = { width: loading.clientWidth, height: loading.clientHeight };
  const { scale, cell, gap, board, header, footer, panels } = layOut(size, { ...picture, rows: cells.length / columns });
  const square = (/** @type {number} */ index) => {
    const [left, top] = [index % columns, Math.floor(index / columns)].map(place => gap + place * (cell + gap));
    return { left, top, width: cell, height: cell };
  };
  /** @type {(exponent: number, index: number) => HTMLElement} */
  const tile = (exponent, index) => {
    const element = put(document.createElement("div"), square(index));
    if (!exponent) return element;
    const text = `${2 ** exponent}`;
    [element.style.background, element.style.color] = tileColours(exponent);
    element.style.fontSize = `${Math.floor(cell * Math.min(0.47, 1.16 / text.length))}px`;
    return Object.assign(element, { textContent: text, className: "tile" });
  };

  part("picture").style.transform = `scale(${scale})`;
  part("panels").replaceChildren(...panels.map(panel => put(document.createElement("div"), panel)));
  put(part("header"), header);
  put(part("footer"), footer);
  put(part("tiles"), board).style.borderRadius = `${cell * 0.085 + gap * 0.7}px`;
  for (const [id, figure] of Object.entries({ Score: picture.score, Best: picture.best })) {
    const [name, value] = part(id).children;
    [name.textContent, value.textContent] = [message(id), figure.toLocaleString(document.documentElement.lang)];
  }

  const tiles = cells.map(tile);
  part("tiles").replaceChildren(...cells.map((_, index) => tile(0, index)), ...tiles.filter((_, index) => cells[index]));
  if (!slide || !picture.isAnimated || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const arrivals = cells.map(() => 0);
  slide.before.forEach((exponent, from) => {
    if (!exponent) return;
    const [start, end] = [from, slide.destinations[from]].map(square);
    const moving = part("tiles").appendChild(tile(exponent, from));
    const transform = ["none", `translate(${end.left - start.left}px, ${end.top - start.top}px)`];
    moving.animate({ transform }, { duration: SLIDE_MS, easing: "cubic-bezier(0.33, 1, 0.68, 1)", fill: "forwards" }).onfinish = () => moving.remove();
    arrivals[slide.destinations[from]]++;
  });
  // A new tile grows, a tile that only moved just appears, and a merged one pops.
  const scales = [[0, 1], [1, 1], [1, 1.2, 1]];
  tiles.forEach((element, index) => {
    element.animate({ opacity: [0, 0] }, SLIDE_MS);
    element.animate({ transform: scales[arrivals[index]].map(it => `scale(${it})`) }, { delay: SLIDE_MS, duration: POP_MS });
  });
}
