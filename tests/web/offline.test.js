// @ts-check
// Installing, playing offline and updating.

import assert from "node:assert/strict";
import { startPhone } from "./support/phone.js";
import { test } from "./support/test.js";

/** A challenge to the puzzle of 2026-12-25. */
const PUZZLE_CODE = "2048-AIBUYUIAAAPQA67ALSTA";
const NO_PUZZLES = /puzzles have not been downloaded/;

test("the installed game", async (t) => {
  const { site, newTab } = await startPhone(t);
  const tab = await newTab();
  const build = () => tab.page.locator("script[src]").getAttribute("src");
  const cacheNames = () => tab.page.evaluate(() => caches.keys());
  /** @type {(string | null)[]} */
  const statesAtData = [];
  site.answer = async (file, read) => {
    if (!file.includes("/data/")) return read(file);
    statesAtData.push(await tab.page.locator("body").getAttribute("data-state"));
    throw new Error("withheld");
  };
  await tab.play("seed=7");
  const played = await tab.swipe("left");
  await tab.page.evaluate(() => navigator.serviceWorker.ready);
  const first = (await build())?.split("/")[0] ?? "";

  await t.test("meets Chromium's conditions for the home screen", async () => {
    assert.deepEqual(await tab.devtools.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });
  });

  await t.test("says that the puzzles are missing, in the menu and at a link to one", async () => {
    await tab.page.evaluate((code) => (location.hash = code), PUZZLE_CODE);
    await tab.hears(NO_PUZZLES);
    await tab.tap("menu");
    await tab.control("calendar");
    await tab.page.locator("#mirror").getByText(NO_PUZZLES).first().waitFor();
    await tab.screenshot("puzzles-missing");
  });

  await t.test("asks again for the data when the connection comes back, and keeps it", async () => {
    await tab.until("a request for data", () => statesAtData.length > 0);
    assert.equal(statesAtData[0], "playing", "the data must wait for the first frame");
    site.answer = (file, read) => read(file);
    await tab.page.evaluate(() => dispatchEvent(new Event("online")));
    await tab.keeps("data/puzzles.bin", "data/4x4.bin");
  });

  await t.test("then opens the link that had to wait", async () => {
    assert.deepEqual((await tab.next()).board[0], [2, 512, 2, 4]);
    await tab.tap("my-game");
    assert.deepEqual((await tab.next()).board, played.board);
  });

  await t.test("resumes and plays offline, even after an update that arrived in part", async () => {
    await site.publishNewBuild(".wasm");
    await tab.update();
    site.offline = true;
    assert.deepEqual((await tab.play()).board, played.board);
    assert.equal(await build(), `${first}/loader.js`);
    await tab.swipe("down");
  });

  await t.test("takes a new version at the next launch, keeps the game and drops the old files", async () => {
    await site.publishNewBuild();
    await tab.update();
    const { board } = await tab.swipe("right");
    site.offline = true;
    assert.deepEqual((await tab.play()).board, board);
    assert.equal(await build(), "build-new/loader.js");
    assert.deepEqual(await cacheNames(), [`twenty48 ${site.address} build-new`]);
    await tab.keeps("build-new/data/4x4.bin");
    await tab.tap("menu");
    await tab.control("puzzle");
  });
});
