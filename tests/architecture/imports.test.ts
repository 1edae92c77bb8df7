import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** From the top down. Folders on one line may not import each other. Cycles between files are the linter's job. */
const LAYERS = [
  ["cli", "web"],
  ["lab"],
  ["handset"],
  ["jvm"],
  ["vendor"],
  ["midp"],
  ["cldc"],
  ["raster", "audio"],
  ["kernel"],
];

const depthOf = (folder) => LAYERS.findIndex((layer) => layer.includes(folder));

function mayImport(file, specifier) {
  const [top, folder] = file.split("/");
  const isLessonCode = top === "lessons" && /\/(start|solution)\.ts$/.test(file);
  if (!specifier.startsWith(".")) {
    if (top === "lessons") return isLessonCode && specifier === "candybar/midp";
    if (top === "midlets") return specifier === "candybar/midp";
    return !specifier.startsWith("candybar") && (folder === "cli" || !specifier.startsWith("node:"));
  }
  const [targetTop, targetFolder] = posix.join(posix.dirname(file), specifier).split("/");
  if (top === "midlets") return targetTop === "midlets" && [folder, "common"].includes(targetFolder);
  if (targetTop === "lessons") return top === "lessons" ? !isLessonCode : folder === "web";
  if (top === "lessons")
    return !isLessonCode && targetTop === "emulator" && depthOf(targetFolder) >= depthOf("handset");
  if (targetTop !== "emulator" || depthOf(folder) < 0) return false;
  return targetFolder === folder || depthOf(targetFolder) > depthOf(folder);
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

test.each(["emulator", "lessons", "midlets"])("imports in %s/ point down", (root) => {
  const imports = importsUnder(root);
  expect(imports.length).toBeGreaterThan(10);
  expect(imports.filter(([file, specifier]) => !mayImport(file, specifier))).toEqual([]);
});

test.each([
  ["emulator/kernel/a.ts", "../midp/b.ts"],
  ["emulator/web/a.ts", "../cli/b.ts"],
  ["emulator/midp/a.ts", "node:fs"],
  ["emulator/handset/a.ts", "../../midlets/common/b.ts"],
  ["midlets/sokoban/a.ts", "../arkanoid/b.ts"],
  ["midlets/sokoban/a.ts", "../../emulator/midp/index.ts"],
  ["midlets/sokoban/a.ts", "candybar"],
  ["lessons/battery/start.ts", "../checking/Trial.ts"],
  ["lessons/battery/check.ts", "../../emulator/web/b.ts"],
  ["emulator/handset/a.ts", "../../lessons/index.ts"],
])("the check refuses %s importing %s", (file, specifier) => {
  expect(mayImport(file, specifier)).toBe(false);
});

test("nothing below the hosts reads a real clock or Math.random", () => {
  const files = ["emulator", "lessons", "midlets"].flatMap((root) =>
    readdirSync(root, { recursive: true }).map((name) => `${root}/${name.replaceAll("\\", "/")}`),
  );
  const core = files.filter((file) => file.endsWith(".ts") && !/^emulator\/(cli|web)\//.test(file));
  expect(core.filter((file) => /Math\.random\(|Date\.now\(/.test(readFileSync(file, "utf8")))).toEqual([]);
});
