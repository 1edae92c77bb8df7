import type { CatalogEntry } from "../../suite/Catalog.ts";
import type { JarFiles } from "../storage/JarStore.ts";
import { convertIcons } from "./convertIcons.ts";
import { describeJar } from "./describeJar.ts";
import { openFiles } from "./kin.ts";

/** Downloads the JAR of `candybar x.jar` into `files`, and describes it as fully as an installed one. */
export async function withServedJar(
  suites: readonly CatalogEntry[],
  files: Map<string, JarFiles>,
): Promise<CatalogEntry[]> {
  const [jar, jad] = await Promise.all([download("suites/local.jar"), download("suites/local.jad")]);
  if (!jar) throw new Error("The JAR could not be downloaded.");
  const described = suites.map(async (suite) => {
    if (!suite.jar) return suite;
    const fileName = `${suite.name}.jar`;
    files.set(suite.id, { fileName, jar, jad });
    return describeJar(await openFiles({ fileName, jar, jad }), suite.id, convertIcons);
  });
  return Promise.all(described);
}

async function download(path: string): Promise<Uint8Array | undefined> {
  const response = await fetch(path);
  return response.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
}
