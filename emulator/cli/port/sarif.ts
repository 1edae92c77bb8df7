import { readdirSync, statSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import type { Source } from "../../kernel/Source.ts";
import { FINDING_KINDS } from "../../lab/Finding.ts";
import type { Report } from "../../lab/Report.ts";
import { messagesOf } from "../../lab/wording.ts";

/** The findings in SARIF 2.1.0, for code review. One cause on several phones is one result. */
export function toSarif({ entries }: Report, midlet: string): object {
  const locate = locator(midlet);
  const results = entries.map(({ id, code, severity, findings, isKnown }) => {
    const [{ source, uses = [] }] = findings;
    const text = messagesOf(findings).map(([message, ids]) => `${ids.join(", ")}: ${message}`);
    return {
      ruleId: code,
      level: severity,
      // Brackets would make a link.
      message: { text: text.join("\n").replace(/[[\]\\]/g, "\\$&") },
      locations: [locate(source)],
      relatedLocations: uses.slice(1).map((use, id) => ({ id, ...locate(use) })),
      partialFingerprints: { cause: id },
      suppressions: isKnown ? [{ kind: "external" }] : undefined,
    };
  });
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
