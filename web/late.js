// @ts-check
// Fetches the data that the first move does not need, once the game is on screen.

import { give, onRequest } from "./bridge.js";
import { EXTRAS, fetchExtra } from "./files.js";

const FOLDER = "data/";

export function supplyData() {
  const missing = new Set(EXTRAS.filter((name) => name.startsWith(FOLDER)));

  /** One at a time, so that the first in the list is not slowed by the rest. */
  async function fetchMissing() {
    for (const name of missing) {
      const bytes = await fetchExtra(name).catch(console.warn);
      if (!bytes) continue;
      missing.delete(name);
      give("data", name.slice(FOLDER.length), bytes);
    }
  }

  onRequest("ready", () => {
    let round = fetchMissing();
    const tryAgain = () => (round = round.then(fetchMissing));
    addEventListener("online", tryAgain);
    // A connection can fail and mend without the browser ever counting as offline.
    document.addEventListener("visibilitychange", () => document.hidden || tryAgain());
  });
}
