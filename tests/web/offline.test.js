// @ts-check
// Installing, playing offline and updating.

import assert from "node:assert/strict";
import { test } from "node:test";
import { startPhone } from "./support/phone.js";

test("the installed game", async (t) => {
  const { site, newTab } = await startPhone(t);
  const tab = await newTab();
  const build = () => tab.page.locator("script[src]").getAttribute("src");
  const cacheNames = () => tab.page.evaluate(() => caches.keys());
  await tab.play("seed=7");
  const played = await tab.swipe("left");
  await tab.page.evaluate(() => navigator.serviceWorker.ready);
  const first = (await build())?.split("/")[0] ?? "";

  /** Publishes the same files as a new build, less the one `missing`. @param {string} [missing] */
  function publishNewBuild(missing) {
    site.offline = false;
    site.answer = async (file, read) => {
      if (missing && file.endsWith(missing)) throw new Error("withheld");
      const contents = await read(file.replace("build-new", first));
      const namesBuild = file === "index.html" || file === "service-worker.js";
      return namesBuild ? contents.toString().replaceAll(first, "build-new") : contents;
    };
  }

  /** Looks for an update, as the browser does at each launch, and waits for it to succeed or fail. */
  const update = () =>
    tab.page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing;
      while (worker && !["activated", "redundant"].includes(worker.state)) {
        await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
      }
    });

  await t.test("meets Chromium's conditions for the home screen", async () => {
    assert.deepEqual(await tab.devtools.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });
  });

  await t.test("resumes and plays offline, even after an update that arrived in part", async () => {
    publishNewBuild(".wasm");
    await update();
    site.offline = true;
    assert.deepEqual((await tab.play()).board, played.board);
    assert.equal(await build(), `${first}/loader.js`);
    await tab.swipe("down");
  });

  await t.test("takes a new version at the next launch, keeps the game and drops the old files", async () => {
    publishNewBuild();
    await update();
    const { board } = await tab.swipe("right");
    site.offline = true;
    assert.deepEqual((await tab.play()).board, board);
    assert.equal(await build(), "build-new/loader.js");
    assert.deepEqual(await cacheNames(), [`twenty48 ${site.address} build-new`]);
  });
});
