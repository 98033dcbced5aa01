// Lets the player play while the game loads, and hands it their moves. The rules are those of
// `crates/first-stage`, and `src/app/early_game.rs` takes over.
import { listen } from "./first-input.js";
import { draw } from "./first-picture.js";
import { nameGrid, showCells } from "./grid.js";

/**
 * @typedef {object} GameFields
 * @property {string} seed As text, since JavaScript's numbers have too few bits.
 * @property {number} moves
 * @property {boolean} isPlayable Not a contest, and not over: nothing but the rules decides a move.
 * @property {boolean} hasOwnKeys
 * @property {string} [directions] The moves made since, by their first letters.
 */
/** @typedef {import("./first-picture.js").Picture & GameFields} Game The game as the page last left it. */
/**
 * @typedef {object} Rules
 * @property {(seed: bigint) => Uint8Array} opening
 * @property {(columns: number, cells: Uint8Array, seed: bigint, number: bigint, direction: number) =>
 *   { cells: Uint8Array, destinations: Uint8Array, points: bigint } | undefined} play
 */
/**
 * @typedef {object} Memory
 * @property {(name: string) => any} recall
 * @property {(name: string, value: unknown) => void} remember
 */

/** @type {Game} */
const NO_GAME = {
  columns: 4, cells: Array(16).fill(0), score: 0, best: 0, zoom: 1, hasPanels: true, isAnimated: true,
  seed: "0", moves: 0, isPlayable: false, hasOwnKeys: false,
};

/** Any other parameter may open another game. */
const isLink = () => [...new URLSearchParams(location.search).keys()].some(name => !/^(lang|ref|utm_.*|.*clid)$/.test(name));

/** @param {Memory} memory */
async function isNewcomer({ recall }) {
  const databases = await globalThis.indexedDB?.databases?.().catch(() => []);
  return !recall("language") && !databases?.some(it => it.name === "twenty48");
}

/** @param {Game} game */
function asText({ columns, cells, seed, moves, directions = "" }) {
  return `${cells.length / columns}x${columns}:${cells.map(it => it.toString(36)).join("")} ${seed} ${moves} ${directions}`;
}

export class FirstStage {
  /** @type {ReturnType<typeof listen> | undefined} While it takes moves. */
  #input;
  /** @type {Game} */
  #game;
  /** @type {import("./first-picture.js").Picture} */
  #shown;
  /** @type {Memory} */
  #memory;
  /** @type {import("./first-picture.js").Look} */
  #look;

  /**
   * @param {Memory} memory
   * @param {import("./first-picture.js").Look} look
   */
  constructor(memory, look) {
    [this.#memory, this.#look] = [memory, look];
    this.#game = { ...NO_GAME, ...memory.recall("game") };
    // With moves to replay, the stored board is out of date until the rules have come.
    this.#shown = isLink() || this.#game.directions ? NO_GAME : this.#game;
    this.show(this.#shown);
    addEventListener("resize", () => this.show(this.#shown));
  }

  /** @param {import("./first-picture.js").Picture} picture */
  show(picture) {
    draw((this.#shown = picture), this.#look);
  }

  /**
   * Takes moves from now on, if it knows the game that the player will get.
   * @param {Rules} rules
   * @returns {Promise<boolean>} Whether it does.
   */
  async start(rules) {
    if (isLink()) return false;
    if (!this.#game.isPlayable && (await isNewcomer(this.#memory))) {
      const [seed] = crypto.getRandomValues(new BigUint64Array(1));
      this.#game = { ...NO_GAME, seed: `${seed}`, cells: [...rules.opening(seed)], isPlayable: true };
      this.#memory.remember("game", this.#game);
    }
    if (!this.#game.isPlayable) return false;

    this.#input = listen(direction => {
      this.#followOtherTabs(rules);
      const slide = this.#play(rules, direction);
      if (!slide) return;
      this.#memory.remember("game", this.#game);
      this.#showPlayed(slide);
    }, this.#game.hasOwnKeys);
    addEventListener("storage", () => this.#input && this.#followOtherTabs(rules));
    nameGrid(this.#look.message("Board"));
    this.#replay(rules, this.#game);
    return true;
  }

  /**
   * Tabs that are loading at once all play the one game.
   * @param {Rules} rules
   */
  #followOtherTabs(rules) {
    /** @type {Game | undefined} */
    const stored = this.#memory.recall("game");
    const own = asText(this.#game);
    if (stored?.isPlayable && asText(stored) !== own && asText(stored).startsWith(own)) this.#replay(rules, stored);
  }

  /**
   * @param {Rules} rules
   * @param {Game} game
   */
  #replay(rules, game) {
    this.#game = { ...game, directions: "" };
    this.#shown = game;
    [...(game.directions ?? "")].forEach(direction => this.#play(rules, direction));
    this.#showPlayed();
  }

  /**
   * @param {Rules} rules
   * @param {string} direction
   * @returns {import("./first-picture.js").Slide | undefined} Nothing if no tile moves.
   */
  #play(rules, direction) {
    const [{ columns, cells: before, score, best }, { seed, moves, directions = "" }] = [this.#shown, this.#game];
    const number = BigInt(moves + directions.length + 1);
    const played = rules.play(columns, Uint8Array.from(before), BigInt(seed), number, "udlr".indexOf(direction));
    if (!played) return undefined;
    const total = score + Number(played.points);
    // A game that is already past the best is one that doesn't count.
    this.#shown = { ...this.#shown, cells: [...played.cells], score: total, best: score <= best ? Math.max(best, total) : best };
    this.#game = { ...this.#game, directions: directions + direction };
    return { before, destinations: [...played.destinations] };
  }

  /** @param {import("./first-picture.js").Slide} [slide] */
  #showPlayed(slide) {
    draw(this.#shown, this.#look, slide);
    showCells(this.#shown.columns, this.#shown.cells.map(it => (it ? `${2 ** it}` : this.#look.message("EmptyCell"))));
  }

  /** What the game needs as it opens the save: the game that is showing, or else any moves of a visit that was cut short. */
  earlyGame() {
    if (this.#input) return asText({ ...this.#game, directions: "" });
    return this.#game.directions ? asText(this.#game) : undefined;
  }

  swipeEnded() {
    return this.#input?.swipeEnded() ?? Promise.resolve();
  }

  /** @returns {string | undefined} Its game, if it was taking moves. */
  stop() {
    const text = this.#input && asText(this.#game);
    this.#input?.stop();
    this.#input = undefined;
    return text;
  }
}
