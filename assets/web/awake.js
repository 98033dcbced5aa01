// Keeps the screen on while the AI or a replay is playing.

let isWanted = false;
/** @type {Promise<WakeLockSentinel | void> | undefined} */
let lock;

function update() {
  lock?.then(held => held?.release());
  // A browser may refuse, for example to save its battery. The game goes on all the same.
  lock = isWanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => {}) : undefined;
}

/** @param {boolean} wanted */
export function keepAwake(wanted) {
  if (isWanted === wanted) return;
  isWanted = wanted;
  update();
}

// The browser ends the lock whenever the page is hidden.
document.addEventListener("visibilitychange", update);
