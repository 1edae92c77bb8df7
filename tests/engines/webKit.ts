import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { announced, type Driver, type Programs, WINDOW } from "./Driver.ts";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK's MiniBrowser, by classic WebDriver. It makes no connections of its own, and stores as a private window does. */
export async function openWebKit(programs: Programs): Promise<Driver> {
  const screen = await programs.start("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]);
  const display = await announced(screen, /^(\d+)\n/m);
  const port = await freePort();
  await programs.start("WebKitWebDriver", [`--port=${port}`], {
    DISPLAY: `:${display}`,
    NO_AT_BRIDGE: "1",
    // With no graphics card, these would take most of the time.
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    WEBKIT_DISABLE_DMABUF_RENDERER: "1",
  });

  async function send(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  await expect(() => send("GET", "/status")).toPass({ intervals: [20] });
  const session = `/session/${(await send("POST", "/session", { capabilities: {} })).sessionId}`;
  await send("POST", `${session}/window/rect`, WINDOW);
  return {
    goto: (url) => send("POST", `${session}/url`, { url }),
    evaluate: (expression) => send("POST", `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    perform: (source) => send("POST", `${session}/actions`, { actions: [source] }),
    screenshot: () => send("GET", `${session}/screenshot`),
    close: () => send("DELETE", session),
  };
}
