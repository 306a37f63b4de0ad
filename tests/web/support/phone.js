// @ts-check
// A Chromium that passes for a phone, with a profile and a copy of the site to itself.

import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { Site } from "./site.js";
import { Tab } from "./tab.js";
import { PATIENCE_MILLISECONDS } from "./trace.js";

/**
 * @typedef {object} Phone
 * @property {Site} site
 * @property {import("playwright-core").BrowserContext} context
 * @property {() => Promise<Tab>} newTab
 */

/**
 * Starts a phone that lasts as long as the test.
 * @param {import("node:test").TestContext} test
 * @param {{ pixelRatio?: number, flags?: string[], blockStorage?: boolean, site?: Site, locale?: string, timezoneId?: string }} [options]
 *   With `site`, it visits the one that another phone does.
 * @returns {Promise<Phone>}
 */
export async function startPhone(test, options = {}) {
  const { pixelRatio = 1, flags = [], blockStorage = false, site = new Site(), locale = "en-GB", timezoneId } = options;
  if (!site.address) await site.start();
  // A private window keeps its caches in memory, and cannot install a site.
  const profile = await mkdtemp(join(tmpdir(), "twenty48-"));
  if (blockStorage) {
    // The browser's own setting, "Don't allow sites to save data".
    const preferences = { profile: { default_content_setting_values: { cookies: 2 } } };
    await mkdir(join(profile, "Default"));
    await writeFile(join(profile, "Default", "Preferences"), JSON.stringify(preferences));
  }
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: process.env.CHROMIUM,
    // Emulating a pixel ratio does not reach the canvas's size in device pixels; the flag does.
    args: ["--enable-unsafe-swiftshader", `--force-device-scale-factor=${pixelRatio}`, ...flags],
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: pixelRatio,
    isMobile: true,
    hasTouch: true,
    locale,
    timezoneId,
  });
  context.setDefaultTimeout(PATIENCE_MILLISECONDS);
  test.after(async () => {
    await context.close();
    site.stop();
    await rm(profile, { recursive: true, force: true });
  });
  const newTab = async () => {
    const page = await context.newPage();
    return new Tab(page, await context.newCDPSession(page), site.address);
  };
  return { site, context, newTab };
}
