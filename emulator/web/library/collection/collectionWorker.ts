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

const service = {
  install: (picked: readonly Picked[]): Promise<Report> =>
    installCollection(picked, {
      store: new JarStore(),
      convertIcons: async (files) => files.map(iconToPng),
      signal: cancelling.signal,
      onProgress: (progress) => void page.progressed.asEvent(progress),
    }),
  cancel: () => cancelling.abort(),
};
export type CollectionService = typeof service;

const page = connect<CollectionListener>(self, service);
