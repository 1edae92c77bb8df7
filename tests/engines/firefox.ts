import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { announced, type Driver, type Programs, WINDOW } from "./Driver.ts";

/** Firefox is to talk to nothing but the test's own server. */
const PREFERENCES = {
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.newtabpage.enabled": false,
  "browser.region.network.url": "",
  "browser.region.update.enabled": false,
  "browser.safebrowsing.blockedURIs.enabled": false,
  "browser.safebrowsing.downloads.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "browser.safebrowsing.update.enabled": false,
  "browser.topsites.contile.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "datareporting.usage.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
};

/** Firefox, by WebDriver BiDi. */
export async function openFirefox(programs: Programs): Promise<Driver> {
  const lines = Object.entries(PREFERENCES).map((entry) => `user_pref(${JSON.stringify(entry).slice(1, -1)});\n`);
  writeFileSync(join(programs.home, "user.js"), lines.join(""));
  const firefox = await programs.start(
    process.env.FIREFOX ?? "firefox-esr",
    ["--headless", "--no-remote", "--profile", programs.home, "--remote-debugging-port", "0", "about:blank"],
    // Without it, a release ignores `services.settings.server`.
    { MOZ_REMOTE_SETTINGS_DEVTOOLS: "1", MOZ_CRASHREPORTER_DISABLE: "1" },
  );
  const socket = new WebSocket(`${await announced(firefox, /BiDi listening on (\S+)\s/)}/session`);
  await once(socket, "open");

  const waiting = new Map();
  let lastId = 0;
  socket.onmessage = ({ data }) => {
    const reply = JSON.parse(data);
    waiting.get(reply.id)?.(reply);
    waiting.delete(reply.id);
  };
  async function send(method: string, params: object) {
    socket.send(JSON.stringify({ id: ++lastId, method, params }));
    const { error, message, result } = await new Promise((resolve) => waiting.set(lastId, resolve));
    if (error) throw new Error(`${method}: ${error}: ${message}`);
    return result;
  }

  await send("session.new", { capabilities: {} });
  const { context } = await send("browsingContext.create", { type: "tab" });
  await send("browsingContext.setViewport", { context, viewport: WINDOW });
  return {
    goto: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    evaluate: async (expression) =>
      (await send("script.evaluate", { expression, target: { context }, awaitPromise: true })).result?.value,
    perform: (source) => send("input.performActions", { context, actions: [source] }),
    screenshot: async () => (await send("browsingContext.captureScreenshot", { context })).data,
    close: async () => socket.close(),
  };
}
