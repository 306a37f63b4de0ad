// @ts-check
// How the game and the page's scripts talk. src/platform/web/browser.rs is the other end.

/**
 * What the game asks for, and what comes with each request.
 * @typedef {{
 *   "share": string, "paste": null, "save-file": [name: string, contents: string], "open-file": number,
 *   "depth": number, "screen-on": boolean, "protect-saves": boolean, "sounding": boolean, "stopped": null,
 * }} Requests
 */

/**
 * @typedef {["copied" | "file-saved" | "too-large" | "failed" | "saves-at-risk" | "back"]
 *   | ["text", string] | ["bytes", ArrayBuffer] | ["pad-button", number] | ["pad-stick", number, number]} News
 */

/**
 * @template {keyof Requests} Name
 * @param {Name} name
 * @param {(detail: Requests[Name]) => unknown} answer
 */
export function onRequest(name, answer) {
  addEventListener(`game:${name}`, (event) => answer(/** @type {CustomEvent} */ (event).detail));
}

/** @param {News} news */
export function report(...news) {
  dispatchEvent(new CustomEvent("game:news", { detail: news }));
}
