import { causeOf } from "../../storage/failures.ts";
import type { Installation, JarStore } from "../../storage/JarStore.ts";
import type { ConvertIcons } from "../describeJar.ts";
import { folderOf, foundOf, type Picked } from "../Found.ts";
import { KinFinder } from "../kin.ts";
import { type Pair, readPair } from "../pairFiles.ts";
import { planInstall, type Workshop } from "../planInstall.ts";
import type { Progress, Report } from "./Report.ts";
import { Search } from "./Search.ts";

interface Options {
  readonly store: JarStore;
  readonly convertIcons: ConvertIcons;
  readonly signal: AbortSignal;
  onProgress(progress: Progress): void;
}

/**
 * Installs every game among the files, each in a transaction of its own, so that whatever stops it leaves only whole games.
 * It asks nothing, so each build of a game gets saves of its own.
 */
export async function installCollection(picked: readonly Picked[], options: Options): Promise<Report> {
  const { store, convertIcons, signal, onProgress } = options;
  const search = new Search(signal);
  let added = 0;
  const report = (stopped?: { cause?: string }): Report => ({
    added,
    skipped: search.skipped,
    stopped: stopped && { ...stopped, left: search.total - search.done },
  });

  try {
    let shelf = await store.list();
    const workshop: Workshop = {
      kin: new KinFinder({ filesOf: ({ id }) => store.filesOf(id) }),
      shelved: async () => shelf,
      askIfNewer: async () => false,
      convertIcons,
      skipsDuplicates: true,
    };
    const plan = async (pair: Pair): Promise<Installation | undefined> => {
      const { path } = pair.jar;
      try {
        const [installation] = await planInstall(workshop, await readPair(pair), folderOf(path));
        if (!installation) search.skip(path, "duplicate");
        return installation;
      } catch (error) {
        return void search.skip(path, "refused", (error as Error).message);
      }
    };
    const install = async (pair: Pair): Promise<void> => {
      const installation = await plan(pair);
      if (!installation) return;
      const { entry } = installation;
      const at = shelf.entries.findIndex(({ id }) => id === entry.id);
      if (at >= 0) {
        await store.save([installation]);
        shelf.entries[at] = entry;
      } else if (await store.add(installation)) {
        shelf.entries.push(entry);
      } else {
        // Another tab has taken the id meanwhile.
        shelf = await store.list();
        return install(pair);
      }
      added++;
    };

    for await (const pair of search.gamesIn(picked.map(foundOf))) {
      onProgress({ done: search.done, total: search.total, path: pair.jar.path });
      await install(pair);
    }
    return report(search.done < search.total ? {} : undefined);
  } catch (error) {
    return report({ cause: causeOf(error) });
  }
}
