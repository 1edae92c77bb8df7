import { JarStore } from "../../storage/JarStore.ts";
import { connect } from "../../workers/connect.ts";
import type { Picked } from "../Found.ts";
import { iconToPng } from "../iconToPng.ts";
import { installCollection } from "./installCollection.ts";
import type { Progress, Report } from "./Report.ts";

export interface CollectionListener {
  progressed(progress: Progress): void;
}

const cancelling = new AbortController();

/** The page would otherwise spend longer on painting the progress than this does on making it. */
const TELL_EVERY_MS = 400;
let toldAt = -Infinity;

function tellProgress(progress: Progress): void {
  if (performance.now() - toldAt < TELL_EVERY_MS) return;
  toldAt = performance.now();
  void page.progressed.asEvent(progress);
}

const service = {
  install: (picked: readonly Picked[]): Promise<Report> =>
    installCollection(picked, {
      store: new JarStore(),
      convertIcons: async (files) => files.map(iconToPng),
      signal: cancelling.signal,
      onProgress: tellProgress,
    }),
  cancel: () => cancelling.abort(),
};
export type CollectionService = typeof service;

const page = connect<CollectionListener>(self, service);
