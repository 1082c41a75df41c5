// The coach's service worker. The build (offline.ts) puts `FILES` and `VERSION` above this.
//
// Every page of the site shares its scope, so it must never serve one a stale file. The page itself
// comes from the network whenever that answers, and only the coach's files are answered at all.

const SCOPE = self.registration.scope;
const FAMILY = `camarade-coach ${SCOPE} `;
const CACHE = FAMILY + VERSION;
const URLS = FILES.map((file) => SCOPE + file);
const PATIENCE_MS = 4000;

async function install() {
  const cache = await caches.open(CACHE);
  // The browser's own cache could hold the page of an earlier build.
  await cache.addAll([SCOPE, ...URLS].map((url) => new Request(url, { cache: "no-cache" })));
  await self.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

const kept = (url) => caches.match(url, { cacheName: CACHE, ignoreVary: true });

/** One bar of signal, or a server that is down, is as good as no network. */
async function fresh(request, url) {
  const asked = fetch(request).catch(() => Response.error());
  const waited = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([asked, waited]);
  if (answer && answer.type !== "error" && answer.status < 500) return answer;
  return (await kept(url)) ?? asked;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  if (request.method !== "GET" || (url !== SCOPE && !URLS.includes(url))) return;
  // An asset has its hash in its name, so a kept one cannot be out of date.
  event.respondWith(
    url.startsWith(`${SCOPE}assets/`)
      ? kept(url).then((response) => response ?? fetch(request))
      : fresh(request, url),
  );
});
