import "./theme.css";
import "./shell/shell.css";
import { Devices } from "./devices/Devices.ts";
import { attachDrop } from "./library/attachDrop.ts";
import { Library } from "./library/Library.ts";
import { openPlay } from "./play/openPlay.tsx";
import { readView, type View } from "./shell/address.ts";
import { Notices } from "./shell/Notices.ts";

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

void open(new Notices());
