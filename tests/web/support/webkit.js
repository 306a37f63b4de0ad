// @ts-check
// WebKitGTK's MiniBrowser, through its own WebDriver server.

import { once } from "node:events";
import { createServer } from "node:net";
import { WINDOW_SIZE } from "./desktop.js";

/**
 * On x86-64, WebKitGTK 2.50 can corrupt any WebAssembly that runs while more is being compiled. After
 * a call, its baseline code resets the stack pointer in two instructions, and a signal between them
 * overwrites the caller's locals. The compiler's thread signals the page's for each function that it
 * finishes, so this has the page wait for it. Safari sends no such signal, and ARM has no such gap.
 * In WebKit's source, see `BBQJIT::addCall` and `resetInstructionCacheOnAllThreads`.
 */
const COMPILE_IN_TURN = { JSC_useConcurrentJIT: "false" };

/** @type {import("./window.js").Launcher} */
export async function launchWebKit(desktop) {
  const port = await freePort();
  await desktop.run("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], COMPILE_IN_TURN);
  /** @type {(path: string, parameters?: object) => Promise<any>} */
  const send = async (path, parameters) => {
    const request = parameters && { method: "POST", body: JSON.stringify(parameters) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await desktop.whenReady(() => send("status"));
  const { sessionId } = await send("session", { capabilities: {} });
  const session = `session/${sessionId}`;
  await send(`${session}/window/rect`, WINDOW_SIZE);
  return {
    visit: (url) => send(`${session}/url`, { url }),
    reload: () => send(`${session}/refresh`, {}),
    evaluate: (script) => send(`${session}/execute/sync`, { script, args: [] }),
    perform: (source) => send(`${session}/actions`, { actions: [source] }),
    screenshot: () => send(`${session}/screenshot`),
  };
}

/** The driver cannot choose a port and say which. */
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}
