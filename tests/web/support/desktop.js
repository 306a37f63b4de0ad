// @ts-check
// A virtual X screen with its own clipboard and home folder, and the programs started on it.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { PATIENCE_MILLISECONDS } from "./trace.js";

/** Small, as the browsers draw in software. */
export const WINDOW_SIZE = { width: 500, height: 600 };

export class Desktop {
  home = "";
  /** @type {NodeJS.ProcessEnv} Nothing of the user's own session, so no browser can join it. */
  #environment = { PATH: process.env.PATH, LANG: "C.UTF-8", NO_AT_BRIDGE: "1", DBUS_SESSION_BUS_ADDRESS: "disabled:" };
  /** @type {import("node:child_process").ChildProcess[]} */
  #programs = [];

  async start() {
    this.home = this.#environment.HOME = await mkdtemp(join(tmpdir(), "twenty48-"));
    let printed = "";
    const screen = await this.run("Xvfb", ["-displayfd", "1", "-screen", "0", "1024x768x24", "-nolisten", "tcp"]);
    screen.stdout.on("data", (text) => (printed += text));
    const display = await this.whenReady(async () => printed.match(/^(\d+)\n/)?.[1]);
    this.#environment.DISPLAY = `:${display}`;
  }

  /**
   * Starts a program in a process group of its own, so that its children end with it.
   * @param {string} program
   * @param {string[]} options
   * @param {NodeJS.ProcessEnv} [environment]
   */
  async run(program, options, environment = {}) {
    const env = { ...this.#environment, ...environment };
    const child = spawn(program, options, { env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
    await once(child, "spawn");
    child.stdout.resume();
    this.#programs.push(child);
    process.once("SIGINT", () => this.stop().finally(() => process.exit(130)));
    return child;
  }

  /**
   * Tries until there is an answer, for as long as every program runs.
   * @template T
   * @param {() => Promise<T>} attempt
   * @returns {Promise<NonNullable<T>>}
   */
  async whenReady(attempt) {
    for (const end = Date.now() + PATIENCE_MILLISECONDS; Date.now() < end; await sleep(50)) {
      const ended = this.#programs.find(hasEnded);
      if (ended) throw new Error(`${ended.spawnfile} ended with ${ended.exitCode ?? ended.signalCode}`);
      const answer = await attempt().catch(() => undefined);
      if (answer) return answer;
    }
    throw new Error(`Gave up waiting for ${this.#programs.at(-1)?.spawnfile} to start`);
  }

  /** What another program would paste. */
  async clipboard() {
    const pasting = promisify(execFile)("xclip", ["-out", "-selection", "clipboard"], { env: this.#environment });
    // An empty clipboard is an error to xclip.
    return pasting.then(({ stdout }) => stdout).catch((error) => (error.code === 1 ? "" : Promise.reject(error)));
  }

  async stop() {
    for (const program of this.#programs.splice(0).reverse()) {
      if (hasEnded(program)) continue;
      process.kill(-Number(program.pid));
      await once(program, "exit");
    }
    await rm(this.home, { recursive: true, force: true, maxRetries: 10 });
  }
}

/** @param {import("node:child_process").ChildProcess} program */
function hasEnded(program) {
  return program.exitCode !== null || program.signalCode !== null;
}
