// The service worker, which lets the game start with no network. scripts/web fills in the build's stamp and its files.
//
// Each build has a cache of its own, which is filled whole or not at all. The oldest is the one that is served, so a new
// build takes over only when offline.js deletes those before it.
"use strict";

const PREFIX = `wickward ${registration.scope} `;
const CACHE = `${PREFIX}@STAMP@`;
/** Each address, with the hash that its file has in this build. */
const FILES = { @FILES@ };
const PAGE = "index.html";

const install = async () => {
  const fetched = async (address, options) => {
    const response = await fetch(address, { cache: "no-cache", ...options });
    if (!response.ok) throw new Error(`${address}: HTTP ${response.status}`);
    // A page that was redirected to cannot be served as it is.
    return [address, new Response(await response.blob(), response)];
  };
  const files = await Promise.all(Object.entries(FILES).map(([address, integrity]) => fetched(address, { integrity })));
  // Some hosts add to the page, so it is known by its stamp and not by a hash.
  const page = await fetched(PAGE);
  if (!(await page[1].clone().text()).includes("@STAMP@")) throw new Error("the page is of another build");
  const cache = await caches.open(CACHE);
  // The page goes in last, and so marks the cache as whole.
  for (const [address, response] of [...files, page]) await cache.put(address, response);
  await skipWaiting();
};

const serve = async (request) => {
  const path = request.url.slice(registration.scope.length).split(/[?#]/)[0];
  const wanted = request.mode === "navigate" && ["", PAGE].includes(path) ? PAGE : request.url;
  for (const cacheName of (await caches.keys()).filter((name) => name.startsWith(PREFIX))) {
    const found = (await caches.match(PAGE, { cacheName })) && (await caches.match(wanted, { cacheName }));
    if (found) return found;
  }
  return fetch(request);
};

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(serve(event.request)));
