import { readFileSync } from "node:fs";
import { withSite } from "./browser.ts";
import { report } from "./report.ts";

const LAPS = 5;
/** A lap goes round the menu, and plays each game on this many handsets. Seven games make 210 launches. */
const HANDSETS_FOR_A_GAME = 6;
const VIRTUAL_MS_FOR_A_LAUNCH = 18_000;
const KEYS = ["Enter", "ArrowRight", "Enter", "ArrowLeft"];
/** Its text fields would take the fast-forward key for a letter. */
const PASSED_OVER = "api-tour";
/** It has threads, timers, record stores and a tune that loops. */
const JAR = "tests/java/state-everything/program.jar";

/** Runs in the page, before its own scripts. Keeps the phone's clock as of its last fast-forward, and counts sounds. */
function listenIn() {
  Object.assign(globalThis, { phoneTime: 0, sounds: 0 });
  globalThis.Worker = class extends Worker {
    constructor(...parameters) {
      super(...parameters);
      this.addEventListener("message", ({ data: { m: method, a: [time] = [] } }) => {
        if (method === "launched") globalThis.phoneTime = 0;
        if (method === "slowed") globalThis.phoneTime = time;
      });
    }
  };
  for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
    const { start } = prototype;
    prototype.start = function (...parameters) {
      globalThis.sounds++;
      start.apply(this, parameters);
    };
  }
}

/** Alternates real time, when sound plays, with fast-forward. Returns the virtual milliseconds that passed. */
async function play(page) {
  const pressKeys = async (delay) => {
    for (const key of KEYS) await page.keyboard.press(key, { delay });
  };
  for (let before = -1; ; ) {
    await pressKeys(50);
    await page.keyboard.down("KeyF");
    await pressKeys(250);
    await page.keyboard.up("KeyF");
    await pressKeys(50);
    const time = await page.evaluate("phoneTime");
    if (time >= VIRTUAL_MS_FOR_A_LAUNCH) return time;
    if (time <= before) throw new Error(`The clock stopped at ${time} ms, on ${page.url()}`);
    before = time;
  }
}

/** Playwright has no session for a Worker, so this goes through the page's. */
async function askWorker(session, targetId, method) {
  const { sessionId } = await session.send("Target.attachToTarget", { targetId });
  const answered = new Promise((resolve) =>
    session.on("Target.receivedMessageFromTarget", ({ message }) => {
      const { id, result } = JSON.parse(message);
      if (id) resolve(result);
    }),
  );
  await session.send("Target.sendMessageToTarget", { sessionId, message: JSON.stringify({ id: 1, method }) });
  const answer = await answered;
  session.removeAllListeners("Target.receivedMessageFromTarget");
  await session.send("Target.detachFromTarget", { sessionId });
  return answer;
}

const megabytesOf = ({ usedSize, backingStorageSize }) => (usedSize + backingStorageSize) / 2 ** 20;

/** What is still held after collecting garbage. */
async function takeStock(session) {
  const { targetInfos } = await session.send("Target.getTargets");
  const workers = targetInfos.filter(({ type }) => type === "worker");
  let inWorkers = 0;
  for (const { targetId } of workers) {
    await askWorker(session, targetId, "HeapProfiler.collectGarbage");
    inWorkers += megabytesOf(await askWorker(session, targetId, "Runtime.getHeapUsage"));
  }
  // An audio node outlives the first collection, since the audio thread must let go of it too.
  for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
  const inPage = megabytesOf(await session.send("Runtime.getHeapUsage"));
  const { metrics } = await session.send("Performance.getMetrics");
  const count = (wanted) => metrics.find(({ name }) => name === wanted).value;
  return [
    `page ${inPage.toFixed(1)} MB`,
    `${workers.length} Workers ${inWorkers.toFixed(1)} MB`,
    `${count("AudioHandlers")} audio nodes`,
    `${count("Nodes")} DOM nodes`,
    `${count("JSEventListeners")} listeners`,
  ].join(", ");
}

/** Plays for a virtual hour in one page, and reports what it holds after each lap. */
export function reportSoak() {
  return withSite(async (page, site) => {
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable");
    // tsx wraps each inner function in this.
    await page.addInitScript("globalThis.__name = (named) => named;");
    await page.addInitScript(listenIn);
    await page.goto(site);
    const { suites } = await (await page.request.get(`${site}suites/index.json`)).json();
    const handsets = page.locator(".models button[aria-pressed]");
    const quit = async () => {
      await page.keyboard.press("Escape");
      await page.waitForURL((url) => !url.searchParams.has("game"));
      await page.waitForTimeout(500);
    };
    const untilLaunch = () => page.waitForURL(/game=/);
    await page
      .locator("input[type=file]")
      .first()
      .setInputFiles({ name: "soak.jar", mimeType: "", buffer: readFileSync(JAR) });
    await untilLaunch();
    await quit();

    let [launches, virtualMs] = [0, 0];
    for (let lap = 0; lap < LAPS; lap++) {
      for (const { id } of [...suites, { id: "soak.jar" }]) {
        await page.keyboard.press("ArrowDown");
        if (id === PASSED_OVER) continue;
        await page.keyboard.press("Enter");
        await untilLaunch();
        for (let turn = 0; turn < HANDSETS_FOR_A_GAME; turn++, launches++) {
          if (turn > 0) await handsets.nth(launches % (await handsets.count())).click();
          virtualMs += await play(page);
        }
        await quit();
      }
      const soFar = `${(virtualMs / 60_000).toFixed(0)} virtual minutes, ${await page.evaluate("sounds")} sounds`;
      report(`${launches} launches, ${soFar}`, await takeStock(session));
    }
  });
}
