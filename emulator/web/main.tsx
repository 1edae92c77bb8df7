import "./theme.css";
import "./shell/shell.css";
import { Devices } from "./devices/Devices.ts";
import { attachDrop } from "./library/attachDrop.ts";
import { Library } from "./library/Library.ts";
import { holdVersion } from "./offline/holdVersion.ts";
import { pageVersion } from "./offline/pageVersion.ts";
import { openPlay } from "./play/openPlay.tsx";
import { isEmbed, readView, type View } from "./shell/address.ts";
import { Notices } from "./shell/Notices.ts";
import { PUBLISHED_AS } from "./storage/space.ts";

const LONGEST_HEAD_START_MS = 15_000;

/** Play comes with the page, and every other view is downloaded when it is opened. */
const LOADERS: Record<View, () => Promise<typeof openPlay>> = {
  play: async () => openPlay,
  lab: async () => (await import("./lab/openLab.tsx")).openLab,
  learn: async () => (await import("./learn/openLearn.tsx")).openLearn,
};

async function open(notices: Notices): Promise<void> {
  const devices = new Devices(notices);
  const library = new Library(notices);
  attachDrop(library);
  let openView = openPlay;
  try {
    openView = await LOADERS[readView(location.search)]();
  } catch (error) {
    notices.add("That view could not be opened", (error as Error).message);
  }
  await openView(devices, library, notices);
}

/** The phone's Worker may still be on its way. How long the page has taken tells how slow the connection is. */
function keepOfflineLater(): void {
  if (!pageVersion() || !("serviceWorker" in navigator)) return;
  const start = async () => (await import("./offline/keepOffline.tsx")).keepOffline();
  setTimeout(() => start().catch(() => {}), Math.min(1000 + 2 * performance.now(), LONGEST_HEAD_START_MS));
}

const tellOfFailure = () =>
  document.body.append(`${document.title} could not be downloaded. Reload the page to try again.`);

holdVersion();
if (PUBLISHED_AS !== undefined)
  import("./published/openPublished.tsx")
    .then(({ openPublished }) => openPublished())
    .then(keepOfflineLater, tellOfFailure);
else if (isEmbed(location.search)) import("./embed/openEmbed.tsx").then(({ openEmbed }) => openEmbed(), tellOfFailure);
else void open(new Notices()).then(keepOfflineLater);
