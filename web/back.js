// @ts-check
// Gives each open page of the game an entry in the browser's history, so that Back closes it.
// They are added as pages open, since browsers skip entries that were made without a tap.

import { onRequest, report } from "./bridge.js";

/** @returns {number} How many pages the current entry stands for. */
const shownDepth = () => history.state?.depth ?? 0;

export function closePagesOnBack() {
  let wanted = 0;
  let isRewinding = false;

  function follow() {
    if (isRewinding) return;
    while (shownDepth() < wanted) history.pushState({ depth: shownDepth() + 1 }, "");
    if (shownDepth() > wanted) {
      isRewinding = true;
      history.go(wanted - shownDepth());
    }
  }

  onRequest("depth", (depth) => {
    wanted = depth;
    follow();
  });
  addEventListener("popstate", () => {
    const closed = isRewinding ? 0 : wanted - shownDepth();
    isRewinding = false;
    for (let page = 0; page < closed; page++) report("back");
    if (closed <= 0) follow();
  });
}
