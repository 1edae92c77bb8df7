import type { Catalog } from "../../suite/Catalog.ts";
import type { SuiteSource } from "../../suite/typescript/linkSuite.ts";
import { pageVersion } from "../offline/pageVersion.ts";
import { VERSION_FIELD } from "../offline/protocol.ts";

const DOES_NOT_COMPILE = 422;

export const fetchCatalog = () => fetchJson<Catalog>("suites/index.json");

export const fetchSuite = (id: string) => fetchJson<SuiteSource>(`suites/${encodeURIComponent(id)}.json`);

/** Calls `onChange` whenever the developer saves a file of the suite that is being served. */
export function watchSuites(onChange: () => void): void {
  new EventSource("suites/changes").onmessage = onChange;
}

const fetchJson = async <Result>(path: string): Promise<Result> => (await fetchSiteFile(path)).json();

/** Of this page's own version of the site. */
export async function fetchSiteFile(path: string): Promise<Response> {
  const response = await fetch(path, { headers: { [VERSION_FIELD]: pageVersion() } });
  if (response.status === DOES_NOT_COMPILE) throw new Error(await response.text());
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${path}.`);
  return response;
}
