// @ts-check
// Tells the game how large the player wants text. style.css gives #text-size a width to match.

import { give, onRequest } from "./bridge.js";

/** Its width at the usual size of text. */
const USUAL_POINTS = 100;

export function watchTextSize() {
  const probe = /** @type {HTMLElement} */ (document.getElementById("text-size"));
  const measure = () => give("text-scale", probe.offsetWidth / USUAL_POINTS || 1);
  onRequest("text-scale", measure);
  new ResizeObserver(measure).observe(probe);
}
