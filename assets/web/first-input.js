// Keys and swipes for the first stage, as the game reads them.

/** @typedef {"u" | "d" | "l" | "r"} Direction */

const SWIPE_PIXELS = 25;
/** @type {Record<string, Direction>} */
const ARROWS = { ArrowUp: "u", ArrowDown: "d", ArrowLeft: "l", ArrowRight: "r" };
/** @type {Record<string, Direction>} WASD goes by a key's place, and the others by what it types. */
const OTHER_KEYS = { KeyW: "u", KeyS: "d", KeyA: "l", KeyD: "r", k: "u", j: "d", h: "l", l: "r", 8: "u", 2: "d", 4: "l", 6: "r" };

/**
 * @param {(direction: Direction) => void} move
 * @param {boolean} hasOwnKeys The player has changed some keys, which leaves the arrows as they are.
 */
export function listen(move, hasOwnKeys) {
  const listeners = new AbortController();
  const { signal } = listeners;
  /** @type {{ start: PointerEvent, end: () => void, ended: Promise<void> } | undefined} */
  let swipe;
  const endSwipe = () => {
    swipe?.end();
    swipe = undefined;
  };
  /** @param {PointerEvent} event */
  const follow = ({ clientX, clientY }) => {
    if (!swipe) return;
    const [across, down] = [clientX - swipe.start.clientX, clientY - swipe.start.clientY];
    if (Math.hypot(across, down) < SWIPE_PIXELS) return;
    move(Math.abs(across) > Math.abs(down) ? (across > 0 ? "r" : "l") : down > 0 ? "d" : "u");
    endSwipe();
  };

  addEventListener("keydown", event => {
    const direction = ARROWS[event.key] ?? (hasOwnKeys ? undefined : OTHER_KEYS[event.code] ?? OTHER_KEYS[event.key]);
    if (!direction || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    move(direction);
  }, { signal });
  addEventListener("pointerdown", start => {
    endSwipe();
    // A second finger makes it a pinch.
    if (!start.isPrimary || start.button !== 0) return;
    let end = () => {};
    /** @type {Promise<void>} */
    const ended = new Promise(resolve => (end = resolve));
    swipe = { start, end, ended };
  }, { signal });
  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", follow, { signal });
  ["pointerup", "pointercancel", "blur"].forEach(kind => addEventListener(kind, endSwipe, { signal }));

  return { swipeEnded: async () => swipe?.ended, stop: () => listeners.abort() };
}
