// @ts-check
// Pixel ratio, rotation, notches and dark mode.

import assert from "node:assert/strict";
import { startPhone } from "./support/phone.js";
import { test } from "./support/test.js";

test("on a screen with three pixels to a point", async (t) => {
  const tab = await (await startPhone(t, { pixelRatio: 3 })).newTab();
  const canvasPixels = () =>
    tab.page.locator("canvas").evaluate((/** @type {HTMLCanvasElement} */ it) => [it.width, it.height]);
  await tab.play("board=[[0,0,2,0],[0,4,8,2],[16,32,64,4],[1024,512,256,128]]");

  await t.test("the game has every pixel, and takes touches where its buttons are", async () => {
    assert.deepEqual(await canvasPixels(), [390 * 3, 844 * 3]);
    await tab.screenshot("portrait");
    await tab.swipe("left");
    await tab.tap("Undo");
    assert.equal((await tab.next()).event, "undo");
  });

  await t.test("a rotation in mid-swipe keeps the game and makes no move", async () => {
    const { board } = await tab.swipe("left");
    await tab.touch("Start", { x: 195, y: 300 });
    await tab.touch("Move", { x: 211, y: 300 });
    await tab.page.setViewportSize({ width: 844, height: 390 });
    await tab.until("the landscape layout", () => tab.controls.every(({ y }) => y < 390));
    await tab.touch("End");
    assert.deepEqual(await canvasPixels(), [844 * 3, 390 * 3]);
    await tab.swipe("up", { x: 600, y: 200 });
    await tab.tap("Undo");
    assert.deepEqual((await tab.next()).board, board);
    await tab.screenshot("landscape");
  });

  await t.test("controls keep clear of a notch and a gesture bar", async () => {
    const insets = { top: 120, bottom: 100 };
    await tab.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
    await tab.page.setViewportSize({ width: 390, height: 844 });
    await tab.until("the portrait layout", () => tab.controls.some(({ y }) => y > 390));
    await tab.screenshot("notch");
    assert.deepEqual(tab.controls.filter(({ y }) => y < insets.top || y > 844 - insets.bottom), []);
  });

  await t.test("a still game follows the system into dark mode, and tints the browser", async () => {
    await tab.page.emulateMedia({ colorScheme: "dark" });
    await tab.page.locator('meta[name="theme-color"][content="#17161B"]').waitFor({ state: "attached" });
    await tab.screenshot("dark");
  });
});
