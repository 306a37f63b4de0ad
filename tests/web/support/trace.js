// @ts-check
// Follows the game through what it prints with `?trace&controls`, in any browser.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/** Only ends the wait for what will never come. No test measures time. */
export const PATIENCE_MILLISECONDS = 180_000;

/**
 * @typedef {"left" | "right" | "up" | "down"} Direction
 * @typedef {{ x: number, y: number, id?: number }} Point
 * @typedef {{ id: string, name: string, x: number, y: number }} Control
 * @typedef {{ event: string, direction?: Direction, board: number[][], score: number, best: number, over: boolean }} Step
 */

const HEADINGS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

/**
 * The points that a swipe passes after its start.
 * @param {Direction} direction
 * @param {Point} from
 * @returns {Point[]}
 */
export function swipePath(direction, from) {
  const [right, down] = HEADINGS[direction];
  return [20, 80].map((distance) => ({ x: from.x + right * distance, y: from.y + down * distance }));
}

export class Trace {
  /** @type {Step[]} The steps not yet taken by `next`. */
  steps = [];
  /** @type {Control[]} */
  controls = [];
  /** @type {string[]} */
  crashes = [];

  /** @param {string} line One line of the console. */
  read(line) {
    if (line.includes("panicked")) this.crashes.push(line);
    if (!line.startsWith('{"')) return;
    const step = JSON.parse(line);
    if (step.event === "controls") this.controls = step.controls;
    else this.steps.push(step);
  }

  /** Fetches new lines, from a browser that does not send them unasked. */
  async catchUp() {}

  /**
   * Waits until `find` returns something, and fails at once if the game crashes.
   * @template T
   * @param {string} what
   * @param {() => T | Promise<T>} find
   * @returns {Promise<NonNullable<T>>}
   */
  async until(what, find) {
    for (const end = Date.now() + PATIENCE_MILLISECONDS; Date.now() < end; await sleep(25)) {
      await this.catchUp();
      assert.deepEqual(this.crashes, []);
      const found = await find();
      if (found) return found;
    }
    assert.fail(`Gave up waiting for ${what}. On screen: ${this.controls.map(({ id, name }) => `${name} (${id})`)}`);
  }

  next() {
    return this.until("a line of the trace", () => this.steps.shift());
  }
}
