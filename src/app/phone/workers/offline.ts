/** The service worker: it opens the phone page with no signal, and sends what waits once there is one. */
import { CACHE, NOTES_PATH, SITE_PATH } from "../offline-copy";
import { sendWaiting, SYNC_TAG } from "../outbox";
import { fetchSentList } from "../sent-list";

const PAGE = "/phone";
/** These URLs do not change between versions, so they are fetched again whenever the page is cached. */
const UNVERSIONED_ASSETS = ["/phone-judge.js", "/icon.svg"];
/**
 * Matches built assets. Next.js writes their paths with `/_next/` in tags, and without it in its inline data.
 */
const BUILT_FILE = /\bstatic\/[^"'\\\s]+\.(?:js|css)/g;
/** Serve the cached page after this long, since on a weak signal a request neither answers nor fails. */
const NETWORK_TIMEOUT_MS = 3000;

interface WorkerEvent {
  tag: string;
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  addEventListener(name: string, listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};

const pathOf = ({ url }: Request): string => new URL(url).pathname;
const cached = (key: Request | string): Promise<Response | undefined> =>
  caches.match(key, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });

/** Caches the page after its assets, so that the cached page always has all of its scripts. */
async function cachePage(fetching: Promise<Response>): Promise<void> {
  // Opened at once, so that a page which comes after a sign-out goes into the cache that was deleted.
  const [cache, page] = await Promise.all([caches.open(CACHE), fetching]);
  if (page.type === "opaqueredirect") return void (await cache.delete(PAGE));
  const built = [...new Set((await page.clone().text()).match(BUILT_FILE))].map((file) => `/_next/${file}`);
  if (!page.ok || built.length === 0) return;
  const held = await cache.keys();
  await cache.addAll([
    ...UNVERSIONED_ASSETS,
    ...built.filter((path) => !held.some((key) => pathOf(key) === path)),
  ]);
  await cache.put(PAGE, page);
  const wanted = [PAGE, NOTES_PATH, SITE_PATH, ...UNVERSIONED_ASSETS, ...built];
  for (const key of held) if (!wanted.includes(pathOf(key))) await cache.delete(key);
}

async function openPage(event: WorkerEvent): Promise<Response> {
  const fresh = fetch(event.request);
  event.waitUntil(cachePage(fresh.then((page) => page.clone())).catch(() => undefined));
  const cachedCopy = await cached(PAGE);
  if (!cachedCopy) return fresh;
  return Promise.race([
    fresh.then((page) => (page.status >= 500 ? cachedCopy : page)).catch(() => cachedCopy),
    new Promise<Response>((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS, cachedCopy)),
  ]);
}

const fetchAndCachePage = (): Promise<void> => cachePage(fetch(PAGE, { redirect: "manual" }));

self.addEventListener("install", (event) =>
  event.waitUntil(fetchAndCachePage().then(() => self.skipWaiting())),
);

self.addEventListener("message", (event) =>
  event.waitUntil(cached(PAGE).then((copy) => (copy ? undefined : fetchAndCachePage()))),
);

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = pathOf(request);
  if (request.method !== "GET") return;
  if (path === PAGE && request.mode === "navigate") event.respondWith(openPage(event));
  else if (UNVERSIONED_ASSETS.includes(path) || path.startsWith("/_next/static/"))
    event.respondWith(cached(request).then((cachedCopy) => cachedCopy ?? fetch(request)));
});

// Background sync, where supported, runs with the page closed. Throwing makes the browser retry later.
self.addEventListener("sync", (event) => {
  const sendAll = async (): Promise<void> => {
    const list = await fetchSentList();
    if (list && (await sendWaiting(list.senderKey)) === "no_signal")
      throw new Error("Notes are still waiting for a signal.");
  };
  if (event.tag === SYNC_TAG) event.waitUntil(sendAll());
});
