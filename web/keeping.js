// @ts-check
// Keeps the screen on while the player watches, and the saves from being cleared.

import { onRequest, report } from "./bridge.js";

const ADVISED = "twenty48.advised";

export function keepScreenOn() {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let held;
  let isWanted = false;
  function apply() {
    held?.then((lock) => lock?.release());
    held = isWanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
  }
  onRequest("screen-on", (wanted) => {
    isWanted = wanted;
    apply();
  });
  // Hiding ends the lock, and the game gets no frame in which to notice.
  document.addEventListener("visibilitychange", apply);
}

/** Safari clears a site's storage after a week without a visit, unless it has promised not to. */
export function protectSaves() {
  /** @type {Promise<boolean> | undefined} Firefox asks the player, so it is asked for only once. */
  let promised;
  onRequest("protect-saves", async (mayAdvise) => {
    try {
      promised ??= navigator.storage?.persist?.();
      const isSafe = (await promised) || matchMedia("(display-mode: standalone)").matches;
      if (isSafe || !mayAdvise || localStorage.getItem(ADVISED)) return;
      localStorage.setItem(ADVISED, "yes");
      report("saves-at-risk");
    } catch {
      // With storage blocked, the game says so itself.
    }
  });
}
