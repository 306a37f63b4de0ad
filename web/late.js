// @ts-check
// Fetches the data that the first move does not need, once the game is on screen.

import { give, onRequest } from "./bridge.js";
import { EXTRAS, fetchExtra } from "./files.js";

const FOLDER = "data/";
const PUZZLES = `${FOLDER}puzzles.bin`;

/** @returns {Promise<void>} Settles once the game has what it needs to open its address. */
export async function supplyData() {
  const missing = new Set(EXTRAS.filter((name) => name.startsWith(FOLDER)));

  /**
   * @param {string} name
   * @param {ArrayBuffer} bytes
   */
  function handOver(name, bytes) {
    missing.delete(name);
    give("data", name.slice(FOLDER.length), bytes);
  }

  let [isFetching, isAskedFor] = [false, false];

  /** One at a time, so that the first in the list is not slowed by the rest. */
  async function fetchMissing() {
    // The round under way may be failing for a reason that has just gone, so one more follows it.
    isAskedFor = true;
    if (isFetching) return;
    isFetching = true;
    while (isAskedFor) {
      isAskedFor = false;
      for (const name of missing) {
        const bytes = await fetchExtra(name).catch(console.warn);
        if (bytes) handOver(name, bytes);
        else give("data", name.slice(FOLDER.length));
      }
    }
    isFetching = false;
  }

  onRequest("ready", () => {
    fetchMissing();
    addEventListener("online", fetchMissing);
    // A connection can fail and mend without the browser ever counting as offline.
    document.addEventListener("visibilitychange", () => document.hidden || fetchMissing());
    // The player can see that the puzzles are missing, and will try again by hand.
    for (const event of ["pointerdown", "keydown"]) {
      addEventListener(event, () => missing.has(PUZZLES) && fetchMissing(), true);
    }
  });

  // A link may lead to a puzzle, which is then the first board.
  const puzzles = location.hash.includes("2048-") && (await fetchExtra(PUZZLES).catch(console.warn));
  if (puzzles) onRequest("data", () => handOver(PUZZLES, puzzles));
}
