// @ts-check
// The history in IndexedDB: its size, the move to it, and each way that it can fail.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { backupOf } from "./support/history.js";
import { startPhone } from "./support/phone.js";
import { ROUTES } from "./support/routes.js";
import { test } from "./support/test.js";

/** @import { Tab } from "./support/tab.js" */

const VERSION_2 = new URL("../fixtures/v2/everything/", import.meta.url);

/** @param {Buffer} backup */
const codesIn = (backup) => String(backup).match(/2048-[A-Z2-7]+/g)?.sort() ?? [];

/** Every game's moves, as a new launch has them. @param {Tab} tab */
async function storedCodes(tab) {
  await tab.play();
  await tab.tap(...ROUTES.shareAndBackUp);
  return codesIn(await tab.backUp());
}

/** Waits until localStorage has nothing left to hand over. @param {Tab} tab */
const hasMoved = (tab) =>
  tab.until("the move to IndexedDB", () => tab.page.evaluate(() => !Object.keys(localStorage).some((key) => /\/(page|game)-/.test(key))));

/**
 * Makes the database fail from the next load on, for as long as localStorage has the item "fault".
 * @param {Tab} tab
 */
function allowFaults(tab) {
  return tab.page.addInitScript(() => {
    if (location.protocol !== "http:") return;
    const [{ open }, { put, getAll }] = [IDBFactory.prototype, IDBObjectStore.prototype];
    IDBFactory.prototype.open = function (/** @type {string} */ name, /** @type {number=} */ version) {
      if (localStorage.getItem("fault") === "refused") throw new DOMException("", "SecurityError");
      return open.call(this, name, version);
    };
    IDBObjectStore.prototype.getAll = function (/** @type {any} */ range) {
      const request = getAll.call(this, range);
      // The answer to a read of everything never comes.
      if (localStorage.getItem("fault") === "slow" && !range) request.addEventListener("success", (it) => it.stopImmediatePropagation());
      return request;
    };
    IDBObjectStore.prototype.put = function (/** @type {unknown} */ value, /** @type {IDBValidKey=} */ key) {
      const request = put.call(this, value, key);
      // The game never hears of it again, as if the tab had closed.
      if (localStorage.getItem("fault") === "closed") location.href = "about:blank";
      if (localStorage.getItem("fault") !== null) this.transaction.abort();
      return request;
    };
  });
}

/**
 * @param {Tab} tab
 * @param {"refused" | "full" | "closed" | "slow" | null} fault
 */
async function setFault(tab, fault) {
  await tab.page.goto(`${tab.address}icons/icon.svg`);
  await tab.page.evaluate((it) => (it ? localStorage.setItem("fault", it) : localStorage.removeItem("fault")), fault);
}

test("a long history", async (t) => {
  const tab = await (await startPhone(t)).newTab();
  await allowFaults(tab);
  await tab.play("seed=7");
  await tab.press("left");
  const backup = backupOf(200, 20);
  /** @type {string[]} */
  let codes = [];

  await t.test("is refused with the cause if there is no room, and the game in play is kept", async () => {
    await tab.page.evaluate(() => localStorage.setItem("filler", "x".repeat(5_100_000)));
    await setFault(tab, "full");
    await tab.play();
    await tab.tap(...ROUTES.shareAndBackUp);
    await tab.restore(backup);
    await tab.hears(/no space for that backup/);
    await setFault(tab, null);
    assert.equal((await storedCodes(tab)).length, 1);
  });

  await t.test("fits beside a full localStorage, and is there as soon as it is called merged", async () => {
    await tab.restore(backup);
    await tab.hears(/220 new games/);
    codes = await storedCodes(tab);
    assert.equal(codes.length, 221);
    await tab.page.evaluate(() => localStorage.removeItem("filler"));
  });

  await t.test("is not waited for: the game plays and saves before old games' turns are read", async () => {
    await hasMoved(tab);
    await setFault(tab, "slow");
    await tab.play();
    const { board } = await tab.press("down");
    assert.deepEqual((await tab.play()).board, board);
    await setFault(tab, null);
    codes = await storedCodes(tab);
    assert.equal(codes.length, 221);
  });

  await t.test("waits while the browser refuses it, and then takes in what was played meanwhile", async () => {
    await setFault(tab, "refused");
    await tab.play();
    await tab.hears(/refuses its larger storage/);
    await tab.tap("restart");
    await tab.next();
    await tab.press("left");
    const { board } = await tab.press("right");
    assert.deepEqual((await tab.play()).board, board);
    await setFault(tab, null);
    assert.deepEqual((await tab.play()).board, board);
    const now = await storedCodes(tab);
    assert.equal(now.length, 222);
    assert.deepEqual(codes.filter((code) => !now.includes(code)), []);
  });

  await t.test("is missed when the browser has wiped it, and the game in play goes on", async () => {
    const { board } = await tab.play();
    await hasMoved(tab);
    await tab.page.goto("about:blank");
    await tab.devtools.send("Storage.clearDataForOrigin", { origin: new URL(tab.address).origin, storageTypes: "indexeddb" });
    assert.deepEqual((await tab.play()).board, board);
    await tab.hears(/older games or dates may be missing/);
    const moved = await tab.press("down");
    assert.deepEqual((await tab.play()).board, moved.board);
  });
});

test("a store of version 2 moves whole, even if the tab closes half-way", async (t) => {
  const tab = await (await startPhone(t)).newTab();
  await allowFaults(tab);
  await setFault(tab, "closed");
  await tab.page.evaluate((values) => {
    for (const side of ["main", "spare"]) {
      for (const [key, value] of Object.entries(values)) localStorage.setItem(`twenty48.${side}/${key}`, JSON.stringify(value));
    }
  }, JSON.parse(await readFile(new URL("values.json", VERSION_2), "utf8")));
  const codes = codesIn(await readFile(new URL("backup.json", VERSION_2)));

  await tab.page.goto(tab.address);
  await tab.until("the tab to close", () => tab.page.url() === "about:blank");
  await setFault(tab, null);
  assert.deepEqual(await storedCodes(tab), codes);
  await hasMoved(tab);
  assert.deepEqual(await storedCodes(tab), codes);
});
