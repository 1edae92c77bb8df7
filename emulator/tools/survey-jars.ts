// Runs every JAR in a folder for six virtual seconds, and counts those that draw a frame with no uncaught exception.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { Handset, loadSuite } from "../cli/index.ts";

const RUN_MS = 6000;

const [folder, device] = process.argv.slice(2);
if (!folder) throw new Error("Usage: npm run survey -- FOLDER [DEVICE]");

function faultOf(file: string): string | undefined {
  const handset = new Handset({ device });
  try {
    handset.launch(loadSuite(join(folder, file)));
  } catch (error) {
    return (error as Error).message;
  }
  handset.advance(RUN_MS);
  return handset.errors.at(0)?.message ?? (handset.frames > 0 ? undefined : "it drew nothing");
}

const files = readdirSync(folder).filter((name) => /\.jar$/i.test(name));
const faults = files.flatMap((file) => {
  const fault = faultOf(file);
  return fault ? [`${file}: ${fault}`] : [];
});
console.log([...faults, `${files.length - faults.length} of ${files.length} start`].join("\n"));
