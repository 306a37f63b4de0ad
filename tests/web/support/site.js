// @ts-check
// Serves the built site from a sub-path on this machine, as a plain static host would.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const PATH = "/games/2048/";

/** @type {Record<string, string>} WebAssembly is left out, as it is by many hosts. */
const TYPES = { ".css": "text/css", ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

export class Site {
  address = "";
  /** Whether to drop every connection. */
  offline = false;
  /** @type {string[]} Every file that has been asked for while online. */
  asked = [];
  /**
   * Stands between the files and the browser, to delay, change or (by throwing) withhold one.
   * @type {(file: string, read: (file: string) => Promise<Buffer>) => Promise<Buffer | string>}
   */
  answer = (file, read) => read(file);

  #server = createServer(async (request, response) => {
    if (this.offline) return void response.destroy();
    const { pathname } = new URL(request.url ?? "", this.address);
    const file = pathname.slice(PATH.length) || "index.html";
    this.asked.push(file);
    try {
      if (!pathname.startsWith(PATH)) throw new Error("outside the site");
      const body = await this.answer(file, (name) => readFile(join(process.env.SITE ?? "", name)));
      response.writeHead(200, { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream" }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.#server.address());
    this.address = `http://127.0.0.1:${port}${PATH}`;
  }

  /**
   * Replaces the site with `build-new`, whose page, script, code and German all differ.
   * @param {{ missing?: string, hasStalePage?: boolean }} [faults] The end of the name of a file to withhold.
   */
  async publishNewBuild({ missing, hasStalePage } = {}) {
    const first = String(await readFile(join(process.env.SITE ?? "", "index.html"))).match(/build-\d+/)?.[0] ?? "";
    this.offline = false;
    this.answer = async (file, read) => {
      if (file.startsWith(first) || (missing && file.endsWith(missing))) throw new Error("gone");
      const contents = await read(file.replace("build-new", first));
      if (file === "index.html" && hasStalePage) return contents;
      if (/index\.|service-worker/.test(file)) return String(contents).replaceAll(first, "build-new");
      if (file.endsWith("/loader.js")) return `${contents}\ndocument.body.dataset.build = "new";`;
      if (file.endsWith("/de.ftl")) return String(contents).replace(/^menu = .*/m, "menu = Neu");
      // A section named "new", which WebAssembly passes over.
      return file.endsWith(".wasm") ? Buffer.concat([contents, Buffer.from("\0\x04\x03new")]) : contents;
    };
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
