// Keeps one whole release for offline play. `scripts/web` fills in the two constants.
const RELEASE = "@RELEASE@";
const FILES = [@FILES@];

// Several copies of the game may share an origin.
const PREFIX = `twenty48 ${registration.scope} `;
const CACHE = PREFIX + RELEASE;
const TIMEOUT_MS = 2000;

addEventListener("install", event => {
  const fresh = FILES.map(file => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then(cache => cache.addAll(fresh)).then(() => skipWaiting()));
});

addEventListener("activate", event => event.waitUntil(forgetOtherReleases().then(() => clients.claim())));

addEventListener("fetch", event => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0].slice(registration.scope.length);
  if (request.method !== "GET" || !request.url.startsWith(registration.scope)) return;
  if (request.mode === "navigate" && ["", "index.html"].includes(path)) {
    event.respondWith(page(request));
  } else if (FILES.includes(path) || path.startsWith("code-")) {
    event.respondWith(kept(path).then(async response => response ?? (await caches.match(path, { ignoreVary: true })) ?? fetch(request)));
  }
});

// The release before stays, since the page that found this one is still loading its code.
async function forgetOtherReleases() {
  const others = (await caches.keys()).filter(name => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map(name => caches.delete(name)));
}

function kept(path) {
  return caches.match(path, { cacheName: CACHE, ignoreVary: true });
}

// The kept page starts at once, and the browser fetches any new release behind it. A link may need
// that release, so for a link the network comes first.
async function page(request) {
  const atOnce = !new URL(request.url).search && (await kept("./"));
  if (atOnce) return atOnce;
  const online = fetch(request, { cache: "no-cache" });
  const tooSlow = new Promise(resolve => setTimeout(resolve, TIMEOUT_MS));
  const response = await Promise.race([online, tooSlow]).catch(() => undefined);
  return response?.status < 400 ? response : (await kept("./")) ?? online;
}
