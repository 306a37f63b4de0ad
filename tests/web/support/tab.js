// @ts-check
// Plays the game in one tab with real touch events, and follows it through its trace.

import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** Only ends the wait for what will never come. No test measures time. */
export const PATIENCE_MILLISECONDS = 180_000;

/**
 * @typedef {"left" | "right" | "up" | "down"} Direction
 * @typedef {{ x: number, y: number, id?: number }} Point
 * @typedef {{ name: string, x: number, y: number }} Control
 * @typedef {{ event: string, direction?: Direction, board: number[][], score: number, best: number }} Step
 */

const HEADINGS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

export class Tab {
  /** @type {Step[]} The steps not yet taken by `next`. */
  steps = [];
  /** @type {Control[]} */
  controls = [];
  /** @type {string[]} */
  crashes = [];

  /**
   * @param {import("playwright-core").Page} page
   * @param {import("playwright-core").CDPSession} devtools
   * @param {string} address
   */
  constructor(page, devtools, address) {
    this.page = page;
    this.devtools = devtools;
    this.address = address;
    page.on("pageerror", (error) => this.crashes.push(error.message));
    page.on("console", (message) => {
      const line = message.text();
      if (line.includes("panicked")) this.crashes.push(line);
      if (!line.startsWith('{"')) return;
      const step = JSON.parse(line);
      if (step.event === "controls") this.controls = step.controls;
      else this.steps.push(step);
    });
  }

  /**
   * Loads the game, and returns its start.
   * @param {string} [query]
   */
  async play(query = "") {
    await this.page.goto("about:blank");
    this.steps = [];
    this.controls = [];
    await this.page.goto(`${this.address}?trace&controls&${query}`);
    const start = await this.next();
    assert.equal(start.event, "start");
    return start;
  }

  /**
   * Waits until `find` returns something, and fails at once if the game crashes.
   * @template T
   * @param {string} what
   * @param {() => T | Promise<T>} find
   * @returns {Promise<NonNullable<T>>}
   */
  async until(what, find) {
    for (const end = Date.now() + PATIENCE_MILLISECONDS; Date.now() < end; await sleep(25)) {
      assert.deepEqual(this.crashes, []);
      const found = await find();
      if (found) return found;
    }
    assert.fail(`Gave up waiting for ${what}. On screen: ${this.controls.map(({ name }) => name)}`);
  }

  next() {
    return this.until("a line of the trace", () => this.steps.shift());
  }

  /** @param {string} name */
  async control(name) {
    // What the game was last told may move its controls, within two frames.
    await this.page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
    });
    return this.until(`the control ${name}`, () => this.controls.find((control) => control.name === name));
  }

  /** @param {RegExp} words */
  hears(words) {
    const region = this.page.locator("[aria-live]");
    return this.until(`the announcement ${words}`, async () => words.test((await region.textContent()) ?? ""));
  }

  /**
   * @param {"Start" | "Move" | "End" | "Cancel"} phase
   * @param {Point[]} touchPoints
   */
  touch(phase, ...touchPoints) {
    return this.devtools.send("Input.dispatchTouchEvent", { type: `touch${phase}`, touchPoints });
  }

  /** @param {string} name */
  async tap(name) {
    const { x, y } = await this.control(name);
    await this.touch("Start", { x, y });
    await this.touch("End");
  }

  /**
   * Swipes, and returns the next step, which must be that swipe's. A stray move made before it
   * therefore fails here, with no need to wait and see.
   * @param {Direction} direction
   * @param {Point} [from]
   */
  async swipe(direction, from = { x: 195, y: 300 }) {
    const [right, down] = HEADINGS[direction];
    await this.touch("Start", { x: from.x, y: from.y });
    for (const distance of [20, 80]) {
      await this.touch("Move", { x: from.x + right * distance, y: from.y + down * distance });
    }
    await this.touch("End");
    const step = await this.next();
    assert.equal(step.direction, direction);
    return step;
  }

  /** Waits for the picture to stop changing, and keeps it. @param {string} name */
  async screenshot(name) {
    const path = join(process.env.SCREENSHOTS ?? "", `${name}.png`);
    /** @type {Buffer} */
    let last = Buffer.alloc(0);
    return this.until("a still picture", async () => {
      const before = last;
      last = await this.page.screenshot({ path });
      return last.equals(before) ? last : undefined;
    });
  }
}
