// @ts-check
// From the first swipe to game over, by touch alone.

import assert from "node:assert/strict";
import { startPhone } from "./support/phone.js";
import { test } from "./support/test.js";

/** Going round in circles loses quickly. */
const CIRCLE = /** @type {const} */ (["left", "down", "right", "up"]);

test("a 3×3 game is played by touch to its end, and another begins", async (t) => {
  const tab = await (await startPhone(t)).newTab();
  // Drawing in software is most of this test's time.
  await tab.page.setViewportSize({ width: 320, height: 480 });
  await tab.page.emulateMedia({ reducedMotion: "reduce" });
  let step = await tab.play("seed=7&size=3");
  for (let swipes = 0; !step.over; swipes++) {
    assert.ok(swipes < 200, "the game never ends");
    step = await tab.swipe(CIRCLE[swipes % CIRCLE.length]);
  }
  assert.equal(step.board.flat().filter((tile) => tile > 0).length, 9);
  await tab.hears(/Game over/);
  await tab.screenshot("game-over");

  // The button ignores taps for a moment after the last move.
  const { event, score, best, over } = await tab.until("a new game", async () => {
    await tab.tap("new-game");
    await tab.twoFrames();
    return tab.steps.shift();
  });
  assert.deepEqual({ event, score, best, over }, { event: "new", score: 0, best: step.score, over: false });
});
