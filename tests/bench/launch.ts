import { withSite } from "./browser.ts";
import { report } from "./report.ts";
import { sizedJar, USUAL_LEVELS } from "./sizedJar.ts";

const LAUNCHES = 5;
/** Long enough for the page to finish loading and starting its own game. */
const SETTLE_MS = 1500;

/** Runs in the page: the milliseconds from dropping the JAR until the screen is drawn with what it painted. */
function timeDrop(bytes) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([bytes], "game.jar"));
  return new Promise((resolve) => {
    const { putImageData } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.putImageData = function (image, x, y) {
      putImageData.call(this, image, x, y);
      // The first colour of the game's pictures.
      if (new Uint32Array(image.data.buffer).some((pixel) => (pixel & 0xf0f0f0) === 0x80f000)) {
        resolve(performance.now() - start);
      }
    };
    const start = performance.now();
    document.querySelector("main").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
}

/** The CPU time of all the threads of the browser's pages, which a busy machine changes less than it does the clock's. */
async function pagesCpuMs(session) {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return processInfo.filter(({ type }) => type === "renderer").reduce((sum, { cpuTime }) => sum + 1000 * cpuTime, 0);
}

/** Each launch is in a new browser context, so nothing of the VM is cached or compiled. */
export async function reportLaunch() {
  const jar = sizedJar(USUAL_LEVELS);
  const times = await withSite(async (first, site) => {
    const browser = first.context().browser();
    const session = await browser.newBrowserCDPSession();
    const measured = [];
    while (measured.length < LAUNCHES) {
      const page = await browser.newPage();
      await page.goto(site);
      await page.waitForTimeout(SETTLE_MS);
      const bytes = await page.evaluateHandle(
        (text) => Uint8Array.fromBase64(text),
        Buffer.from(jar).toString("base64"),
      );
      const before = await pagesCpuMs(session);
      const clock = await page.evaluate(timeDrop, bytes);
      measured.push({ clock, cpu: (await pagesCpuMs(session)) - before });
      await page.close();
    }
    return measured;
  });
  const best = (key) => Math.min(...times.map((time) => time[key])).toFixed(0);
  report(
    `a ${Math.round(jar.length / 1024)} KB JAR, dropped, to its first frame`,
    `${best("clock")} ms by the clock, ${best("cpu")} ms of CPU`,
  );
}
