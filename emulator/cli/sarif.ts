import { readdirSync, statSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import type { Source } from "../kernel/Source.ts";
import { FINDING_KINDS, type Finding } from "../lab/Finding.ts";
import type { DeviceReport } from "../lab/htmlReport.ts";

/** The findings in SARIF 2.1.0, for code review. One cause on several phones is one result. */
export function toSarif(reports: readonly DeviceReport[], midlet: string): object {
  const causes = new Map<string, { finding: Finding; phones: string[] }>();
  for (const { profile, findings } of reports) {
    for (const finding of findings) {
      const key = JSON.stringify([finding.code, finding.severity, finding.message, finding.source]);
      if (!causes.get(key)?.phones.push(profile.name)) causes.set(key, { finding, phones: [profile.name] });
    }
  }
  const locate = locator(midlet);
  const results = [...causes.values()].map(({ finding: { code, severity, message, source, uses = [] }, phones }) => ({
    ruleId: code,
    level: severity,
    // Brackets would make a link.
    message: { text: `${phones.join(", ")}: ${message}`.replace(/[[\]\\]/g, "\\$&") },
    locations: [locate(source)],
    relatedLocations: uses.slice(1).map((use, id) => ({ id, ...locate(use) })),
  }));
  const rules = Object.entries(FINDING_KINDS).map(([id, { fix }]) => ({ id, help: { text: fix } }));
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{ tool: { driver: { name: "Candybar", rules } }, results }],
  };
}

const uriOf = (path: string) => path.split(sep).map(encodeURIComponent).join("/");

/** A reviewer needs the path from the working folder, where a class file knows only its package. */
function locator(midlet: string): (source: Source | undefined) => object {
  const isFolder = statSync(midlet, { throwIfNoEntry: false })?.isDirectory();
  const root = isFolder ? midlet : /\.java$/i.test(midlet) ? dirname(midlet) : undefined;
  const paths = root ? readdirSync(root, { recursive: true, encoding: "utf8" }).map((path) => join(root, path)) : [];
  const pathOf = (file: string) => {
    const endings = [file, file.slice(file.lastIndexOf("/") + 1)].map((tail) => sep + join(tail));
    return endings.map((ending) => paths.find((path) => (sep + path).endsWith(ending))).find(Boolean);
  };
  return (source) => {
    const path = source?.file === undefined ? midlet : (pathOf(source.file) ?? join(source.file));
    return {
      physicalLocation: {
        artifactLocation: { uri: uriOf(relative(".", path)) },
        region: source?.line === undefined ? undefined : { startLine: source.line },
      },
      logicalLocations: source && [{ fullyQualifiedName: `${source.class}.${source.method}` }],
    };
  };
}
