// A static host for target/web, which serves it from a sub-path.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const TARGET = fileURLToPath(new URL("../../target", import.meta.url));
export const DESKTOP = process.env.WICKWARD ?? join(TARGET, "debug/wickward");
export const SUB_PATH = "/games/wickward/";
// The module has no type here, as on some hosts.
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
const FRAMING_PAGE = `<link rel="icon" href="data:,"><body style="margin: 60px">
  <iframe src="${SUB_PATH}" width="864" height="540" style="border: 0"></iframe>`;

export class Host {
  /** What is sent for a file, given its name and bytes. */
  edit = (_, bytes) => bytes;

  #server = createServer(async (request, response) => {
    const path = request.url.split("?")[0];
    if (path === "/framed") return response.writeHead(200, { "content-type": "text/html" }).end(FRAMING_PAGE);
    const name = path.startsWith(SUB_PATH) ? path.slice(SUB_PATH.length) || "index.html" : "";
    const folder = process.env.WEB_FOLDER ?? join(TARGET, "web");
    const bytes = /^[\w-]+\.\w+$/.test(name) && (await readFile(join(folder, name)).catch(() => null));
    if (!bytes) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" }).end(this.edit(name, bytes));
  });

  static async start() {
    const host = new Host();
    await once(host.#server.listen(0, "127.0.0.1"), "listening");
    return Object.assign(host, { origin: `http://127.0.0.1:${host.#server.address().port}` });
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
