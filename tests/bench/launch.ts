import { withSite } from "./browser.ts";
import { report } from "./report.ts";
import { sizedJar, USUAL_LEVELS } from "./sizedJar.ts";
import { median } from "./timing.ts";

const LAUNCHES = 5;
/** Long enough for the page to finish loading and starting its own game. */
const SETTLE_MS = 1500;

/** Runs in the page: the milliseconds from dropping the JAR until the screen is drawn with what it painted. */
function timeDrop(bytes) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], "game.jar"));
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

/** Each launch is in a new browser context, so nothing of the VM is cached or compiled. */
export async function reportLaunch() {
  const jar = sizedJar(USUAL_LEVELS);
  const times = await withSite(async (first, site) => {
    const measured = [];
    while (measured.length < LAUNCHES) {
      const page = await first.context().browser().newPage();
      await page.goto(site);
      await page.waitForTimeout(SETTLE_MS);
      measured.push(await page.evaluate(timeDrop, [...jar]));
      await page.close();
    }
    return measured;
  });
  report(
    `a ${Math.round(jar.length / 1024)} KB JAR, dropped, to its first frame`,
    `best ${Math.min(...times).toFixed(0)} ms, median ${median(times).toFixed(0)} ms`,
  );
}
