// @ts-check
// Downloads the game and starts it, or shows the message in index.html that says why not.

import { closePagesOnBack } from "./back.js";
import { onRequest } from "./bridge.js";
import { watchGamepads } from "./gamepads.js";
import { keepScreenOn, protectSaves } from "./keeping.js";
import { supplyLanguages } from "./languages.js";
import { supplyData } from "./late.js";
import { reconcilePixels } from "./pixels.js";
import { leaveShortcutsToBrowser } from "./shortcuts.js";
import { governSound } from "./sound.js";
import { watchTextSize } from "./text-size.js";
import { handleTransfers } from "./transfer.js";

/** A game that fails again this soon after a reload is not mended by another. */
const RELOAD_MILLISECONDS = 30_000;
/** How long a game that is ready waits for its language, or for a link's puzzle. It then starts without. */
const EXTRAS_MILLISECONDS = 8000;

/** @param {"no-webgl" | "no-download" | "stopped"} state */
function show(state) {
  document.body.dataset.state = state;
}

/** @returns {boolean} */
function canDraw() {
  const probe = document.createElement("canvas").getContext("webgl2");
  probe?.getExtension("WEBGL_lose_context")?.loseContext();
  return probe !== null && "WebAssembly" in window;
}

/**
 * Compiles the game as it arrives. Progress is counted against the size written into the page,
 * because a server that compresses reports another length, or none.
 * @returns {Promise<WebAssembly.Module>}
 */
async function download() {
  const response = await fetch(new URL("twenty48_bg.wasm", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  const progress = /** @type {HTMLProgressElement} */ (document.getElementById("loading"));
  const counter = new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, output) {
      progress.value += chunk.length;
      output.enqueue(chunk);
    },
  });
  // Not every server knows this type, and browsers insist on it.
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
}

/** Phones take the graphics from a page in the background. Every move is saved, so a reload goes on. */
function startAgain() {
  show("stopped");
  if (document.hidden) return document.addEventListener("visibilitychange", startAgain, { once: true });
  try {
    if (Date.now() - Number(sessionStorage.getItem("twenty48.reloaded")) < RELOAD_MILLISECONDS) return;
    sessionStorage.setItem("twenty48.reloaded", String(Date.now()));
    // A seed or a board in the address would start its game anew.
    const address = new URL(location.href);
    for (const name of ["seed", "board", "size"]) address.searchParams.delete(name);
    history.replaceState(history.state, "", address);
    location.reload();
  } catch {
    // With storage blocked, a reload would lose the game, so that is left to the player.
  }
}

/** A game that has crashed or lost its graphics would otherwise just freeze. */
function watchForFailure() {
  /** @param {unknown} error */
  const stopOnCrash = (error) => error instanceof WebAssembly.RuntimeError && show("stopped");
  addEventListener("error", (event) => stopOnCrash(event.error));
  addEventListener("unhandledrejection", (event) => stopOnCrash(event.reason));
  document.getElementById("game")?.addEventListener("webglcontextlost", startAgain);
  onRequest("stopped", () => show("stopped"));
}

/** Asked for after the download, so that the worker finds the game in the browser's cache. */
async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch {
    // Without HTTPS, or with storage blocked, the game plays online only.
  }
}

async function start() {
  const extras = Promise.all([supplyLanguages(), supplyData()]);
  if (!canDraw()) return show("no-webgl");
  // The bindings look up AudioContext as they load, so this comes first.
  governSound();
  const bindings = new URL("twenty48.js", import.meta.url).href;
  const game = await Promise.all([import(bindings), download(), import("./mirror.js")]).catch(console.error);
  if (!game) return show("no-download");
  const [{ default: run }, code, { mirrorGame }] = game;
  leaveShortcutsToBrowser();
  watchForFailure();
  closePagesOnBack();
  handleTransfers();
  watchGamepads();
  keepScreenOn();
  protectSaves();
  watchTextSize();
  mirrorGame();
  keepForOffline();
  await reconcilePixels();
  await Promise.race([extras, new Promise((giveUp) => setTimeout(giveUp, EXTRAS_MILLISECONDS))]);
  await run({ module_or_path: code });
}

start().catch((error) => {
  console.error(error);
  show("stopped");
});
