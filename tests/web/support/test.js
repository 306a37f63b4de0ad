// @ts-check
// Node's `test`, with a time limit. Node 18 has no option that gives one to every test.

import { test as unlimited } from "node:test";

/** For a test with all its subtests. It ends a hang, and is far more than a busy machine needs. */
export const LIMIT_MILLISECONDS = 600_000;
/** For closing the browsers afterwards. */
const GRACE_MILLISECONDS = 60_000;

/** Node fails a test that runs over, but then waits for ever for a browser that will not close. */
const lastResort = setTimeout(() => {
  console.error("A test or its browser did not end");
  process.exit(1);
}, LIMIT_MILLISECONDS + GRACE_MILLISECONDS).unref();

/**
 * @param {string} name
 * @param {(t: import("node:test").TestContext) => void | Promise<void>} body
 */
export function test(name, body) {
  return unlimited(name, { timeout: LIMIT_MILLISECONDS }, (t) => {
    lastResort.refresh();
    return body(t);
  });
}
