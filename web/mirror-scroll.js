// @ts-check
// Keeps a page's mirror scrolled as the game is, and the game as a screen reader scrolls the mirror.

import { give } from "./bridge.js";

/** The game answers a scroll within this time, unless it had nowhere to go. */
const ANSWER_MILLISECONDS = 1000;

/** @type {{ element: HTMLElement, id: string, top: number, length: string, awaitedUntil: number } | undefined} */
let view;

/**
 * @param {HTMLElement} element
 * @param {string} id
 * @param {[offset: number, most: number]} scroll In the screen's own pixels, as is `height`.
 * @param {number} height
 */
export function placeScroller(element, id, [offset, most], height) {
  if (view?.element !== element) {
    view = { element, id, top: 0, length: "", awaitedUntil: 0 };
    element.className = "scroller";
    element.addEventListener("scroll", reportScroll, { passive: true });
  }
  const [top, length] = [offset / devicePixelRatio, `${Math.ceil((height + most) / devicePixelRatio)}px`];
  if (length !== view.length) element.style.setProperty("--length", length);
  // This makes the browser lay the mirror out, so it is done only when the page has moved.
  if (Math.abs(top - view.top) >= 1) element.scrollTop = top;
  Object.assign(view, { top, length, awaitedUntil: 0 });
}

/** Whether something other than the game has scrolled the mirror, and has not been reported yet. */
const hasStrayed = () => view?.element.isConnected && Math.abs(view.element.scrollTop - view.top) > 2;

function reportScroll() {
  if (!view || !hasStrayed()) return;
  view.top = view.element.scrollTop;
  view.awaitedUntil = performance.now() + ANSWER_MILLISECONDS;
  give("action", "scroll", view.id, view.top * devicePixelRatio);
}

/** Whether the game may still be drawing something else where this element is. @param {Node} element */
export function isAheadOfGame(element) {
  return Boolean(view?.element.contains(element) && (performance.now() < view.awaitedUntil || hasStrayed()));
}
