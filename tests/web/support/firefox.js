// @ts-check
// Firefox, through Marionette: the WebDriver that is built into it. Debian has no geckodriver.

import { once } from "node:events";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { connect } from "node:net";
import { join } from "node:path";
import { WINDOW_SIZE } from "./desktop.js";

const PREFERENCES = {
  "marionette.port": 0,
  "webgl.force-enabled": true,
  // The site has a numeric address, so without names the browser reaches nothing else.
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.newtabpage.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.update.enabled": false,
  "browser.startup.page": 0,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "datareporting.usage.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
};

/** @type {import("./window.js").Launcher} */
export async function launchFirefox(desktop) {
  const profile = join(desktop.home, "profile");
  await mkdir(profile);
  const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
  await writeFile(join(profile, "user.js"), lines.join(""));
  // Without the first variable, a released Firefox ignores `services.settings.server`.
  const environment = { MOZ_REMOTE_SETTINGS_DEVTOOLS: "1", MOZ_CRASHREPORTER_DISABLE: "1" };
  await desktop.run(process.env.FIREFOX ?? "firefox-esr", ["--marionette", "--profile", profile], environment);
  const port = await desktop.whenReady(async () => Number(await readFile(join(profile, "MarionetteActivePort"), "utf8")));

  const socket = connect(port, "127.0.0.1").unref();
  await once(socket, "connect");
  const incoming = messages(socket);
  // The greeting.
  await incoming.next();
  let sent = 0;
  /** @type {(command: string, parameters: object) => Promise<any>} */
  const send = async (command, parameters) => {
    const request = JSON.stringify([0, ++sent, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(request)}:${request}`);
    const [, , error, result] = (await incoming.next()).value;
    if (error) throw new Error(`${command}: ${error.message}`);
    return result?.value;
  };
  await send("NewSession", {});
  await send("SetWindowRect", WINDOW_SIZE);
  return {
    visit: (url) => send("Navigate", { url }),
    reload: () => send("Refresh", {}),
    evaluate: (script) => send("ExecuteScript", { script, args: [] }),
    perform: (source) => send("PerformActions", { actions: [source] }),
    screenshot: () => send("TakeScreenshot", { full: false }),
  };
}

/**
 * Each message is its length in bytes, a colon, and JSON.
 * @param {import("node:net").Socket} socket
 * @returns {AsyncGenerator<any, never>}
 */
async function* messages(socket) {
  let unread = Buffer.alloc(0);
  for await (const chunk of socket) {
    unread = Buffer.concat([unread, chunk]);
    // Each request waits for its answer, so no two messages arrive together.
    const colon = unread.indexOf(":");
    if (colon < 0 || unread.length <= colon + Number(unread.toString("ascii", 0, colon))) continue;
    yield JSON.parse(unread.toString("utf8", colon + 1));
    unread = Buffer.alloc(0);
  }
  throw new Error("Firefox hung up");
}
