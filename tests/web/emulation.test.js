// @ts-check
// A phone as a browser's developer tools emulate it, where the real screen has another pixel ratio.

import assert from "node:assert/strict";
import { chromium, devices } from "playwright-core";
import { ROUTES } from "./support/routes.js";
import { Site } from "./support/site.js";
import { Tab } from "./support/tab.js";
import { test } from "./support/test.js";
import { PATIENCE_MILLISECONDS } from "./support/trace.js";

const PHONE = devices["Moto G4"];

test("in a stock phone emulation, the game has every pixel and taps land", async (t) => {
  const site = new Site();
  await site.start();
  t.after(() => site.stop());
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--enable-unsafe-swiftshader"] });
  t.after(() => browser.close());
  const page = await browser.newPage(PHONE);
  page.setDefaultTimeout(PATIENCE_MILLISECONDS);
  const tab = new Tab(page, await page.context().newCDPSession(page), site.address);

  const start = await tab.play("seed=7");
  const pixels = await page.locator("canvas").evaluate((/** @type {HTMLCanvasElement} */ it) => [it.width, it.height]);
  const { viewport, deviceScaleFactor } = PHONE;
  assert.deepEqual(pixels, [viewport.width * deviceScaleFactor, viewport.height * deviceScaleFactor]);

  assert.equal((await tab.swipe("left")).event, "move");
  await tab.tap(...ROUTES.undo);
  const { event, board } = await tab.next();
  assert.deepEqual({ event, board }, { event: "undo", board: start.board });
});
