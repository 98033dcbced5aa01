// The files that are fetched only when they are needed, and then kept for offline play: the weights,
// and each language's messages and fonts.

// The manifest: each file by name, with its path and its size in bytes.
// `scripts/web` fills this in.
const FILES = {@FILES@};

// A download that gets nothing for this long has failed, and the player can try again.
const STALL_MS = 15_000;

const address = name => new URL(`../${FILES[name][0]}`, import.meta.url).href;
// Without storage the files still work, but only online.
const openCache = () => globalThis.caches?.open(`twenty48 weights ${new URL("..", import.meta.url)}`).catch(() => {});

export async function download(name, onPercent) {
  const cache = await openCache();
  const kept = await cache?.match(address(name));
  if (kept) return new Uint8Array(await kept.arrayBuffer());

  const stall = new AbortController();
  let timer;
  const noteProgress = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(), STALL_MS);
  };
  noteProgress();
  const response = await fetch(address(name), { cache: "no-store", signal: stall.signal });
  if (!response.ok) throw new Error(`${response.status} for ${response.url}`);
  const bytes = new Uint8Array(FILES[name][1]);
  const reader = response.body.getReader();
  for (let length = 0, part; (part = (await reader.read()).value); ) {
    noteProgress();
    bytes.set(part, length);
    length += part.length;
    onPercent?.(Math.floor((100 * length) / bytes.length));
  }

  await cache?.put(address(name), new Response(bytes)).catch(console.warn);
  const current = Object.keys(FILES).map(address);
  for (const old of (await cache?.keys()) ?? []) if (!current.includes(old.url)) cache.delete(old);
  return bytes;
}

export const forget = async name => (await openCache())?.delete(address(name));
