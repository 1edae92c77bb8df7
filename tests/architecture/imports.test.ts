import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** From the top down. Folders on one line may not import each other, and nothing imports the first. */
const LAYERS = [
  ["tools"],
  ["cli", "web"],
  ["lab", "learn"],
  ["handset"],
  ["suite"],
  ["api"],
  ["api/packs"],
  ["api/midp"],
  ["api/cldc"],
  ["jvm"],
  ["raster", "audio"],
  ["kernel"],
];

const roomOf = (file) => LAYERS.flat().findLast((folder) => file.startsWith(`emulator/${folder}/`));
const depthOf = (room) => LAYERS.findIndex((layer) => layer.includes(room));

/** What a stranger could have written, which sees only the package. */
const STRANGERS_CODE = /^midlets\/|^emulator\/cli\/template\/|^emulator\/learn\/lessons\/.*\/(start|solution)\.ts$/;

function mayImport(file, specifier) {
  const room = roomOf(file);
  const isRelative = specifier.startsWith(".");
  const target = posix.join(posix.dirname(file), specifier);
  if (STRANGERS_CODE.test(file)) {
    const own = file.startsWith("midlets/")
      ? [`midlets/${file.split("/")[1]}`, "midlets/common"]
      : [posix.dirname(file)];
    return isRelative
      ? own.some((folder) => target.startsWith(`${folder}/`))
      : /^candybar\/(midp|m3g)$/.test(specifier);
  }
  if (!isRelative) {
    return !specifier.startsWith("candybar") && (["cli", "tools"].includes(room) || !specifier.startsWith("node:"));
  }
  if (target.startsWith("device-profiles/")) return room === "web";
  return room !== undefined && (roomOf(target) === room || depthOf(roomOf(target)) > depthOf(room));
}

function importsUnder(root) {
  return readdirSync(root, { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => `${root}/${name.replaceAll("\\", "/")}`)
    .flatMap((file) => {
      const matches = readFileSync(file, "utf8").matchAll(
        /(?:^(?:import|export|\})[^"\n]*from |^import |\bimport\()"([^"]+)"/gm,
      );
      return [...matches].map(([, specifier]) => [file, specifier]);
    });
}

test.each(["emulator", "midlets"])("imports in %s/ point down", (root) => {
  const imports = importsUnder(root);
  expect(imports.length).toBeGreaterThan(10);
  expect(imports.filter(([file, specifier]) => !mayImport(file, specifier))).toEqual([]);
});

test.each([
  ["emulator/kernel/a.ts", "../api/midp/b.ts"],
  ["emulator/web/a.ts", "../cli/b.ts"],
  ["emulator/api/midp/a.ts", "node:fs"],
  ["emulator/handset/a.ts", "../../midlets/common/b.ts"],
  ["midlets/sokoban/a.ts", "../arkanoid/b.ts"],
  ["midlets/sokoban/a.ts", "../../emulator/api/midp/index.ts"],
  ["midlets/sokoban/a.ts", "candybar"],
  ["emulator/learn/lessons/battery/start.ts", "../../checking/Trial.ts"],
  ["emulator/learn/lessons/battery/check.ts", "../../../web/b.ts"],
  ["emulator/handset/a.ts", "../../emulator/learn/index.ts"],
])("the check refuses %s importing %s", (file, specifier) => {
  expect(mayImport(file, specifier)).toBe(false);
});

/** The files of one circle of imports, or none. */
function findCycle(imports) {
  const targets = new Map(imports.map(([file]) => [file, []]));
  for (const [file, specifier] of imports) {
    if (specifier.startsWith(".")) targets.get(file).push(posix.join(posix.dirname(file), specifier));
  }
  const cleared = new Set();
  function search(path) {
    const file = path.at(-1);
    if (path.indexOf(file) < path.length - 1) return path.slice(path.indexOf(file));
    if (cleared.has(file)) return undefined;
    for (const target of targets.get(file) ?? []) {
      const cycle = search([...path, target]);
      if (cycle) return cycle;
    }
    cleared.add(file);
  }
  return imports.map(([file]) => search([file])).find(Boolean) ?? [];
}

test("emulator/ has no import cycle, not even one of types", () => {
  const circle = [
    ["a/one.ts", "../b/two.ts"],
    ["b/two.ts", "../a/one.ts"],
  ];
  expect(findCycle(circle)).toEqual(["a/one.ts", "b/two.ts", "a/one.ts"]);
  expect(findCycle(importsUnder("emulator"))).toEqual([]);
});

test("nothing below the hosts reads a real clock or Math.random", () => {
  const files = ["emulator", "midlets"].flatMap((root) =>
    readdirSync(root, { recursive: true }).map((name) => `${root}/${name.replaceAll("\\", "/")}`),
  );
  const core = files.filter((file) => file.endsWith(".ts") && !/^emulator\/(cli|web|tools)\//.test(file));
  expect(core.filter((file) => /Math\.random\(|Date\.now\(/.test(readFileSync(file, "utf8")))).toEqual([]);
});
