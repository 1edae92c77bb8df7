import { cpSync, existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { basename, join, resolve, sep } from "node:path";
import { BadInput } from "../kernel/BadInput.ts";
import { attempt, PACKAGE_ROOT, readManifest, writeOutput } from "./files.ts";
import { defineCommand, soleOperand } from "./options.ts";

/** A folder with only these in it is empty to its owner. */
const UNSEEN = new Set([".git", ".DS_Store", "Thumbs.db"]);

const MAX_PACKAGE_NAME = 214;

export const newProject = defineCommand({
  usage: "candybar new FOLDER [options]",
  summary: "Makes a project with a small game and its tests.",
  options: { java: { help: "write the game in Java, not TypeScript" } },
  notes: "The folder must be new or empty. The game is named after it.",
  examples: ["candybar new my-game", "candybar new my-game --java"],

  execute(operands, { java: isJava = false }, output) {
    const folder = soleOperand(operands);
    if (!folder?.trim()) throw new BadInput("new needs a folder, as in: candybar new my-game");
    const root = resolve(folder);
    attempt(`make a project in ${folder}`, () => {
      if (existsSync(root) && readdirSync(root).some((name) => !UNSEEN.has(name))) {
        throw new BadInput(`${folder} is not empty; choose another name`);
      }
      mkdirSync(root, { recursive: true });
      const copy = (from: string, to = "") =>
        cpSync(join(PACKAGE_ROOT, "emulator/cli", from), join(root, to), { recursive: true });
      copy(isJava ? "javaTemplate" : "template");
      if (isJava) copy("template/res", "res");
    });
    writeOutput(join(root, "Main.jad"), descriptor(basename(root), isJava));
    writeOutput(join(root, "package.json"), `${JSON.stringify(manifest(basename(root), isJava), null, 2)}\n`);
    // npm leaves a file of this name out of a package, so the template cannot hold it.
    writeOutput(join(root, ".gitignore"), isJava ? "node_modules/\ndist/\n" : "node_modules/\n");
    const steps = [...(link(root) ? [] : ["npm install"]), "npm test", "npm start"];
    output.out(
      `Made ${root}\nThe game is ${isJava ? "in src/" : "Main.ts"}. In that folder, run:\n${steps.map((step) => `  ${step}\n`).join("")}`,
    );
    return 0;
  },
});

function descriptor(folderName: string, isJava: boolean): string {
  // A line break would end the attribute, and a comma the name in MIDlet-1.
  const name = folderName.replace(/[\p{Cc}\s,]+/gu, " ").trim() || "My game";
  const attributes = {
    "MIDlet-Name": name,
    "MIDlet-Vendor": "Unknown",
    "MIDlet-Version": "1.0.0",
    "MIDlet-Description": "Catch the falling stars.",
    "MIDlet-1": `${name}, /star.png, Main`,
    // A build works these out from what the classes use.
    ...(!isJava && { "MicroEdition-Configuration": "CLDC-1.0", "MicroEdition-Profile": "MIDP-1.0" }),
  };
  return Object.entries(attributes)
    .map(([key, value]) => `${key}: ${value}\n`)
    .join("");
}

function manifest(folderName: string, isJava: boolean): object {
  const words =
    folderName
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  const name = words.join("-").slice(0, MAX_PACKAGE_NAME);
  const { typescript } = readManifest().devDependencies;
  return {
    name: name && name !== "candybar" ? name : "my-game",
    private: true,
    type: "module",
    scripts: isJava
      ? {
          start: "candybar .",
          test: "node --test",
          port: "candybar port .",
          build: "candybar build . --out dist/game.jar",
        }
      : { start: "candybar Main.ts", test: "node --test", port: "candybar port Main.ts", typecheck: "tsc" },
    // By its name alone, npm would look for it in the registry.
    devDependencies: { candybar: `file:${PACKAGE_ROOT.replaceAll(sep, "/")}`, ...(!isJava && { typescript }) },
  };
}

/** Makes the links that `npm install` would, so that the project works at once and offline. False where it cannot. */
function link(root: string): boolean {
  const modules = join(root, "node_modules");
  try {
    mkdirSync(join(modules, ".bin"), { recursive: true });
    symlinkSync(PACKAGE_ROOT, join(modules, "candybar"), "junction");
    // There a command needs a shim, which only npm writes.
    if (process.platform === "win32") return false;
    symlinkSync("../candybar/emulator/cli/candybar.js", join(modules, ".bin", "candybar"));
    return true;
  } catch {
    return false;
  }
}
