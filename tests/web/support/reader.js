// @ts-check
// Uses the game as a screen reader does: by roles and names, with no pointer and no trace.

import assert from "node:assert/strict";
import { createRequire } from "node:module";

/** @typedef {Parameters<import("playwright-core").Page["getByRole"]>[0]} Role */

export class Reader {
  /** @param {import("./tab.js").Tab} tab */
  constructor(tab) {
    this.page = tab.page;
  }

  /**
   * @param {Role} role
   * @param {string | RegExp} name
   * @param {{ checked?: boolean, level?: number, disabled?: boolean }} [state]
   */
  find(role, name, state) {
    return this.page.getByRole(role, { name, exact: true, ...state }).first();
  }

  /**
   * @param {string | RegExp} name
   * @param {Role} [role]
   */
  activate(name, role = "button") {
    return this.find(role, name, { disabled: false }).evaluate((/** @type {HTMLElement} */ it) => it.click());
  }

  /**
   * Presses a button, and waits for the title of the screen that it opens.
   * @param {string | RegExp} name
   * @param {string | RegExp} [title]
   */
  async open(name, title = name) {
    await this.activate(name);
    await this.find("heading", title, { level: 1 }).waitFor();
  }

  /** The role and name of what has the focus. */
  focus() {
    return this.page.evaluate(() => {
      const it = document.activeElement;
      return `${it?.getAttribute("role")}: ${it?.getAttribute("aria-label") ?? it?.textContent}`;
    });
  }

  /** Fails on anything that axe-core rates serious or critical. @param {string} screen */
  async audit(screen) {
    if (!(await this.page.evaluate(() => "axe" in window))) {
      await this.page.addScriptTag({ path: createRequire(import.meta.url).resolve("axe-core/axe.min.js") });
    }
    /** @type {import("axe-core").AxeResults} */
    const { violations } = await this.page.evaluate(() => Reflect.get(window, "axe").run({ resultTypes: ["violations"] }));
    const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    assert.deepEqual(grave.map(({ id, nodes }) => `${screen}: ${id}: ${nodes.map(({ html }) => html)}`), []);
  }
}
