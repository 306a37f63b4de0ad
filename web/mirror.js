// @ts-check
// A screen reader cannot see into a canvas, so the game's accessibility tree is mirrored over it
// in unseen elements. This keeps them, and the focus, in step with the game.

import { give, onRequest } from "./bridge.js";
import { shareInput } from "./mirror-input.js";
import { isControl, partOf, patch } from "./mirror-parts.js";

const canvas = /** @type {HTMLElement} */ (document.getElementById("game"));
const mirror = /** @type {HTMLElement} */ (document.getElementById("mirror"));

/** Whether the focus is being moved from here, and not by the player or a reader. */
let isPatching = false;
/** @type {HTMLElement | undefined} The element that the game last had in focus. */
let followed;

/** @param {EventTarget | null} target */
const isInGame = (target) => target === canvas || (target instanceof Node && mirror.contains(target));

export function mirrorGame() {
  /** @type {string | undefined} */
  let waiting;
  onRequest("tree", (json) => {
    // The frame that sent it is drawn first, and of several trees only the last is used.
    if (waiting === undefined) {
      setTimeout(() => {
        const root = JSON.parse(waiting ?? "");
        waiting = undefined;
        show(root);
      });
    }
    waiting = json;
  });
  shareInput(mirror, canvas);
  shareFocus();
}

/** @param {import("./mirror-parts.js").Part} root */
function show(root) {
  const before = document.activeElement;
  const hadFocus = isInGame(before);
  isPatching = true;
  const focused = patch(mirror, root);
  if (hadFocus) follow(focused, /** @type {HTMLElement} */ (before));
  followed = focused;
  isPatching = false;
}

/**
 * The focus moves only when the game's does, so that a reader keeps its place.
 * @param {HTMLElement | undefined} focused
 * @param {HTMLElement} before
 */
function follow(focused, before) {
  const isOnBoard = !focused || partOf(focused)?.role === "grid";
  // A move takes the game's focus from any control, but these are used many times in a row.
  const isSteering = isOnBoard && /^(move|slider)$/.test(partOf(before)?.role ?? "");
  const stays = before.isConnected && (focused === followed || isSteering);
  const target = stays ? before : isOnBoard ? canvas : focused;
  if (!target.hasAttribute("tabindex")) target.tabIndex = -1;
  if (target !== document.activeElement) target.focus({ preventScroll: true });
}

/** To the engine, the canvas has the focus while any part of the mirror does. */
function shareFocus() {
  /** @param {FocusEvent} event */
  function pass(event) {
    if (!event.isTrusted || !isInGame(event.target)) return;
    if (isPatching || isInGame(event.relatedTarget)) event.stopPropagation();
    else if (event.target !== canvas) canvas.dispatchEvent(new FocusEvent(event.type));
  }
  document.addEventListener("focus", pass, { capture: true });
  document.addEventListener("blur", pass, { capture: true });
  mirror.addEventListener("focusin", ({ target }) => {
    const part = partOf(target);
    if (part && !isPatching && (isControl(part) || target !== followed)) give("action", "focus", part.id);
  });
}
