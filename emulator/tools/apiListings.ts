import { readdirSync, readFileSync } from "node:fs";
import { packageOf } from "../jvm/classfile/descriptors.ts";
import { type ApiClass, apiClasses } from "../jvm/declarations/ApiClass.ts";

const API = "emulator/api";
const TABLE = /(?<=<!-- classes -->\n).*(?=<!-- end -->)/s;

const indexOf = (paths: readonly string[]) =>
  `// Made by \`npm run api\`.\n\n${paths.map((path) => `import "./${path}";\n`).join("")}`;

function declaringFiles(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter(
      (path) => path.endsWith(".ts") && readFileSync(`${folder}/${path}`, "utf8").match(/\bdeclare(Exceptions)?\(/),
    )
    .sort();
}

/** By path: one for the core, one for each pack, and one for all the packs. */
export function apiIndexes(): Map<string, string> {
  const files = declaringFiles(API);
  const packs = [...new Set(files.flatMap((path) => /^packs\/([^/]+)\//.exec(path)?.[1] ?? []))];
  return new Map([
    [`${API}/index.generated.ts`, indexOf(files.filter((path) => !path.startsWith("packs/")))],
    [`${API}/packs/all.generated.ts`, indexOf(packs.map((pack) => `${pack}/index.generated.ts`))],
    ...packs.map((pack) => {
      const folder = `${API}/packs/${pack}`;
      return [`${folder}/index.generated.ts`, indexOf(declaringFiles(folder))] as const;
    }),
  ]);
}

/** The page, with its table of classes as the declarations now have it. */
export async function withClassTable(page: string): Promise<string> {
  await Promise.all([import("../api/index.generated.ts"), import("../api/packs/all.generated.ts")]);
  const exported = { ...(await import("../api/midp/index.ts")), ...(await import("../api/packs/m3g/index.ts")) };
  const isForTypeScript = ({ host, simpleName, name, heading }: ApiClass) =>
    name.startsWith("java") &&
    (heading.isInterface
      ? !/^java\/(lang\/Char|util)/.test(name)
      : simpleName in exported || Object.values<unknown>(exported).includes(host));
  const rows = new Map<string, string[]>();
  const published = apiClasses().filter(({ heading }) => !heading.modifiers.has("private"));
  for (const type of published.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const row = `\`${packageOf(type.name).slice(0, -1).replaceAll("/", ".")}\` | ${type.api ?? ""}`;
    rows.set(row, [...(rows.get(row) ?? []), isForTypeScript(type) ? type.simpleName : `*${type.simpleName}*`]);
  }
  const lines = [...rows].map(([row, names]) => `| ${row} | ${names.join(", ")} |\n`);
  const [makers, standard] = [true, false].map((isMakers) =>
    lines.filter((line) => /^\| `(com|mmpp)/.test(line) === isMakers),
  );
  return page.replace(
    TABLE,
    ["| Package | Needs | Classes |\n|---|---|---|\n", ...standard.sort(), ...makers].join(""),
  );
}
