// Installs worker.js, and moves on to a newer build when no run is in progress.
"use strict";

/** Drops every build but the newest whole one, and says whether this page was of an older one. */
async function adoptNewestBuild() {
  if (!navigator.serviceWorker?.controller) return false;
  const prefix = `wickward ${new URL(".", location)} `;
  const names = (await caches.keys()).filter((name) => name.startsWith(prefix));
  const whole = await Promise.all(names.map((cacheName) => caches.match("index.html", { cacheName })));
  const older = names.slice(0, Math.max(whole.findLastIndex(Boolean), 0));
  await Promise.all(older.map((name) => caches.delete(name)));
  return older.length > 0;
}

/** Settles before the game starts: true if the page is reloading as a newer build. */
const updating = (async () => {
  if (localStorage.getItem("wickward/run.json") !== null || !(await adoptNewestBuild())) return false;
  location.reload();
  return true;
})().catch(() => false);

{
  // Where there can be no worker, as in some frames and on plain HTTP, the game plays as any page does.
  const install = async () => (await navigator.serviceWorker.register("worker.js")).update();
  addEventListener("gamestarted", () => install().catch(() => {}));
  // A build that cannot start gives way to a newer one, even in mid-run.
  let started = false;
  addEventListener("gamestarted", () => (started = true));
  addEventListener("gamefailed", () => started || install().then(adoptNewestBuild).catch(() => {}));
}
