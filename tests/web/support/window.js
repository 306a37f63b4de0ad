// @ts-check
// Plays the game with a mouse and a keyboard, in any browser that speaks WebDriver.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Desktop } from "./desktop.js";
import { Site } from "./site.js";
import { swipePath, Trace } from "./trace.js";

/** @import { Direction, Point } from "./trace.js" */

/**
 * @typedef {object} Driver
 * @property {(url: string) => Promise<void>} visit
 * @property {() => Promise<void>} reload
 * @property {(functionBody: string) => Promise<any>} evaluate
 * @property {(inputSource: object) => Promise<void>} perform
 * @property {() => Promise<string>} screenshot A PNG in base64.
 *
 * @typedef {(desktop: Desktop) => Promise<Driver>} Launcher
 */

/** WebDriver cannot read the console, so the page keeps a copy. */
const RECORDER = `<script>
  window.recorded = { lines: [], errors: [], crashes: [] };
  console.log = (line) => recorded.lines.push(String(line));
  console.error = (error) => recorded.errors.push(String(error));
  addEventListener("webglcontextlost", (event) => console.error(event.type), true);
  addEventListener("error", (event) => recorded.crashes.push(event.message));
  addEventListener("unhandledrejection", (event) => recorded.crashes.push(String(event.reason)));
</script>`;

const QUERY = "?trace&controls";
const CONTROL_KEY = "\uE009";

/**
 * Opens a browser that lasts as long as the test.
 * @param {import("node:test").TestContext} test
 * @param {Launcher} launch
 */
export async function openWindow(test, launch) {
  const site = new Site();
  site.answer = async (file, read) =>
    file.includes("index.") ? String(await read(file)).replace("</head>", `${RECORDER}</head>`) : read(file);
  const desktop = new Desktop();
  test.after(() => desktop.stop().finally(() => site.stop()));
  await Promise.all([site.start(), desktop.start()]);
  return { desktop, window: new BrowserWindow(await launch(desktop), site.address) };
}

class BrowserWindow extends Trace {
  /**
   * @param {Driver} driver
   * @param {string} address
   */
  constructor(driver, address) {
    super();
    this.driver = driver;
    this.address = address;
  }

  async catchUp() {
    const { lines, errors, crashes, state } = await this.driver.evaluate(
      "return { ...recorded, lines: recorded.lines.splice(0), state: document.body.dataset.state }",
    );
    for (const line of [...lines, ...errors]) this.read(line);
    this.crashes.push(...crashes);
    assert.match(state, /^(loading|playing)$/, `The page shows "${state}": ${[...errors, ...crashes]}`);
  }

  /**
   * Loads the game, and returns its start.
   * @param {string} [ending] More of the query, or a fragment.
   */
  async play(ending = "") {
    await this.driver.visit("about:blank");
    await this.driver.visit(`${this.address}${QUERY}${ending}`);
    return this.#start();
  }

  async reload() {
    // A seed left in the address would start a new game.
    await this.driver.evaluate(`history.replaceState(history.state, "", "${QUERY}")`);
    await this.driver.reload();
    return this.#start();
  }

  /** Leaves the game, and empties both its stores. */
  async forgetSaves() {
    await this.driver.visit(`${this.address}icons/icon.svg`);
    await this.driver.evaluate(`localStorage.clear();
      return new Promise((done) => (indexedDB.deleteDatabase("twenty48").onsuccess = () => done(null)))`);
  }

  /**
   * Clicks the way to the file picker, and stands in for the system's dialog.
   * @param {string} contents
   * @param {string[]} ids
   */
  async pickFile(contents, ...ids) {
    await this.driver.evaluate(`HTMLInputElement.prototype.showPicker = function () {
      const picked = new DataTransfer();
      picked.items.add(new File([${JSON.stringify(contents)}], "backup.json"));
      this.files = picked.files;
      this.dispatchEvent(new Event("change"));
    }`);
    await this.click(...ids);
  }

  async #start() {
    this.steps = [];
    this.controls = [];
    const start = await this.next();
    assert.equal(start.event, "start");
    return start;
  }

  async twoFrames() {
    await this.driver.evaluate("return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
  }

  /** @param {string[]} ids The controls to click, in order. */
  async click(...ids) {
    const height = await this.driver.evaluate("return innerHeight");
    /** @type {(from: Point, deltaY: number) => Promise<void>} */
    const turnWheel = ({ x, y }, deltaY) =>
      // WebKit's driver scrolls by the difference from the same wheel's last turn, so each has its own.
      this.driver.perform({ type: "wheel", id: randomUUID(), actions: [{ type: "scroll", x, y, deltaX: 0, deltaY }] });
    for (const id of ids) await this.#press(await this.reach(id, height, turnWheel));
  }

  /**
   * Drags from the middle of the page, and returns the next step, which must be that drag's.
   * @param {Direction} direction
   */
  async drag(direction) {
    const middle = await this.driver.evaluate("return { x: innerWidth >> 1, y: innerHeight >> 1 }");
    await this.#press(middle, ...swipePath(direction, middle));
    const step = await this.next();
    assert.equal(step.direction, direction);
    return step;
  }

  /**
   * Holds the left button down from the first point to the last.
   * @param {{ x: number, y: number }[]} points
   */
  #press(...points) {
    const [first, ...rest] = points.map(({ x, y }) => ({ type: "pointerMove", x, y, duration: 0 }));
    const actions = [first, { type: "pointerDown", button: 0 }, ...rest, { type: "pointerUp", button: 0 }];
    return this.driver.perform({ type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions });
  }

  /** @param {string} letter */
  pressWithControl(letter) {
    const downs = [CONTROL_KEY, letter].map((value) => ({ type: "keyDown", value }));
    const ups = [letter, CONTROL_KEY].map((value) => ({ type: "keyUp", value }));
    return this.driver.perform({ type: "key", id: "keyboard", actions: [...downs, ...ups] });
  }

  /** @param {string} name */
  async screenshot(name) {
    const folder = process.env.SCREENSHOTS ?? ".";
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, `${name}.png`), await this.driver.screenshot(), "base64");
  }
}
