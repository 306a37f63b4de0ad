// @ts-check
// The card that chats show for a link to the site.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { startPhone } from "./support/phone.js";
import { LIMIT_MILLISECONDS, test } from "./support/test.js";

/** Fills in the page as scripts/build-web does. @param {string} address */
function pageAt(address) {
  const script = "source scripts/lib/cross.sh; source scripts/lib/site.sh; check_site; fill_in_site <web/index.html";
  const env = { ...process.env, TWENTY48_SITE: address };
  const cwd = new URL("../..", import.meta.url);
  // No timer runs during this call, so it needs the limit itself.
  return spawnSync("bash", ["-c", script], { cwd, env, encoding: "utf8", timeout: LIMIT_MILLISECONDS });
}

/** @param {string} page */
const tags = (page) =>
  Object.fromEntries([...page.matchAll(/"((?:og|twitter):[\w:]+)" content="(.*)"/g)].map(([, ...tag]) => tag));

test("the picture has a whole address, whether or not the site's ends in a slash", () => {
  for (const address of ["https://example.org/2048/", "https://example.org/2048"]) {
    const card = tags(pageAt(address).stdout);
    assert.equal(card["og:image"], "https://example.org/2048/preview.png");
    assert.equal(card["twitter:image"], card["og:image"]);
  }
});

test("with no address, the card is words alone", () => {
  assert.deepEqual(Object.keys(tags(pageAt("").stdout)), ["og:type", "og:title", "og:description", "twitter:card"]);
});

test("an address that would break the page or a link is refused", () => {
  for (const address of ["example.org", "https://example.org/#play", "https://example.org/?a&b", 'https://example.org/"']) {
    const { status, stderr } = pageAt(address);
    assert.equal(status, 1, address);
    assert.match(stderr, /TWENTY48_SITE must be/);
  }
});

test("the site has the picture, and the game never asks for it", async (t) => {
  const { site, newTab } = await startPhone(t);
  const picture = Buffer.from(await (await fetch(`${site.address}preview.png`)).arrayBuffer());
  assert.deepEqual([picture.readUInt32BE(16), picture.readUInt32BE(20)], [1200, 630]);
  assert.doesNotMatch(await (await fetch(site.address)).text(), /@SITE@/);

  const asked = new Set();
  site.answer = (file, read) => (asked.add(file), read(file));
  const tab = await newTab();
  await tab.play();
  await tab.page.evaluate(() => navigator.serviceWorker.ready);
  assert.deepEqual([asked.has("icons/512.png"), asked.has("preview.png")], [true, false]);
});
