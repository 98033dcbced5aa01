// Plays the samples that `src/platform/web/speaker.rs` sends.

// A running context burns CPU on silence, so it is suspended after this long without a sound.
const LINGER_MS = 3000;
// A browser holds sounds back until it allows them. One that would come later than this is dropped.
const LATEST_MS = 300;

let context;
let suspension;

async function resume() {
  context ??= new AudioContext();
  clearTimeout(suspension);
  await context.resume();
  clearTimeout(suspension);
  suspension = setTimeout(() => context.suspend(), LINGER_MS);
}

// iOS allows sound only once a context has been started inside the handler of a tap. The game's own
// sounds begin a frame later, and a swipe may not count.
const unlocked = new AbortController();
for (const kind of ["touchend", "click", "keydown"]) {
  const unlock = () => resume().then(() => unlocked.abort(), console.warn);
  addEventListener(kind, unlock, { capture: true, signal: unlocked.signal });
}

export function play(samples, sampleRate) {
  if (!context) return;
  const buffer = context.createBuffer(1, samples.length, sampleRate);
  buffer.copyToChannel(samples, 0);
  const wanted = performance.now();
  resume().then(() => {
    if (performance.now() - wanted > LATEST_MS) return;
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start();
  }, console.warn);
}
