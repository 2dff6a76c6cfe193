// Keeps installed mods in IndexedDB. They are all read before the game starts, so that it never waits for one.
"use strict";

const mods = {
  /** By file name. */
  zips: new Map(),
  failures: [],

  /** Calls `use` with the store, and settles once all that it asked for is done. */
  async transact(mode, use) {
    const opening = indexedDB.open("wickward", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("mods");
    await new Promise((done, failed) => Object.assign(opening, { onsuccess: done, onerror: () => failed(opening.error) }));
    const deal = opening.result.transaction("mods", mode);
    const asked = use(deal.objectStore("mods"));
    await new Promise((done, failed) => Object.assign(deal, { oncomplete: done, onabort: () => failed(deal.error) }));
    opening.result.close();
    return asked;
  },

  /** Where storage is blocked, there are none. */
  async load() {
    const [names, zips] = await this.transact("readonly", (store) => [store.getAllKeys(), store.getAll()]).catch(() => []);
    names?.result.forEach((name, index) => this.zips.set(name, zips.result[index]));
  },

  /** No bytes removes it. */
  keep(name, bytes) {
    if (bytes.length) this.zips.set(name, bytes);
    else this.zips.delete(name);
    this.transact("readwrite", (store) => (bytes.length ? store.put(bytes, name) : store.delete(name))).catch((error) => {
      this.failures.push(error?.name ?? "AbortError");
    });
  },
};
