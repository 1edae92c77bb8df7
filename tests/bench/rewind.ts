import { Handset, loadSuite } from "../../dist/node/index.js";
import { withSite } from "./browser.ts";
import { play } from "./headless.ts";

const TEN_MINUTES_MS = 600_000;

function recordArkanoid() {
  const suite = loadSuite("arkanoid");
  const handset = new Handset();
  const inputs = [];
  const send = handset.send.bind(handset);
  handset.send = (input) => {
    inputs.push({ time: handset.time, input });
    send(input);
  };
  handset.launch(suite);
  handset.advance(400);
  while (handset.time < TEN_MINUTES_MS) play(handset, "arkanoid", 400 * 4);
  const { seed, epoch, utcOffset, strict } = handset.phone;
  return {
    format: "candybar-recording",
    version: 1,
    suite: { name: suite.attributes.get("MIDlet-Name"), vendor: suite.attributes.get("MIDlet-Vendor") },
    device: handset.profile,
    ...{ seed, epoch, utcOffset, strict, inputs },
    saves: [],
    duration: handset.time,
    screenHash: handset.screenHash,
  };
}

/** Runs in the page: the milliseconds from a key on the slider until the moment is shown. */
function timeNudge(slider) {
  return new Promise((resolve) => {
    const start = performance.now();
    const observer = new MutationObserver(
      () => slider.parentElement.ariaBusy === "false" && resolve(performance.now() - start),
    );
    observer.observe(slider.parentElement, { attributeFilter: ["aria-busy"] });
    slider.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
  });
}

/** The longest rewind of a ten-minute run is the smallest, since it replays the most. The median of five. */
export function measureRewind() {
  const buffer = Buffer.from(JSON.stringify(recordArkanoid()));
  return withSite(async (page, site) => {
    await page.goto(`${site}?view=learn&game=arkanoid`);
    await page.getByText("Active.").waitFor();
    await page.locator("input[type=file]").setInputFiles({ name: "run.json", mimeType: "application/json", buffer });
    await page.getByText("saves are set aside").waitFor();
    const slider = page.getByRole("slider", { name: "Rewind" });
    await slider.press("End");
    await page.getByText("ends on the same pixels").waitFor();
    const times = [];
    for (let turn = 0; turn < 5; turn++) times.push(await slider.evaluate(timeNudge));
    return times.sort((a, b) => a - b)[2];
  });
}
