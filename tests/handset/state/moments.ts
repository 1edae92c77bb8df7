import { readFileSync } from "node:fs";
import { loadSuite } from "candybar";
import { Handset } from "../../../emulator/handset/Handset.ts";
import { parseScript } from "../../../emulator/handset/session/script.ts";
import { openState } from "../../../emulator/handset/state/states.ts";

const FOLDER = "tests/fixtures/formats";

export const captured = (suite, { phone, time }) => suite.saving.capture(phone, time);

export function launched(suite, device) {
  const handset = new Handset({ device });
  handset.launch(suite);
  return handset;
}

export function resumed(suite, device, snapshot, isPaired = false) {
  const handset = new Handset({ device });
  if (isPaired) handset.pairWith(new Handset({ device }));
  handset.resume(suite, snapshot);
  return handset;
}

/** Plays a script for `ms`, and pauses after each input. */
export function* playing(handset, keys, ms) {
  const start = handset.time;
  for (const { time, input } of parseScript(keys).filter(({ time }) => time <= ms)) {
    handset.advance(start + time - handset.time);
    handset.send(input);
    yield;
  }
  handset.advance(start + ms - handset.time);
}

/** Phones that between them hold nearly every saved class, each with the keys that work what it holds. */
export function* moments() {
  const older = Object.entries(JSON.parse(readFileSync(`${FOLDER}/states-v1/expected.json`, "utf8")));
  const all = [...older.map(([name, play]) => [`states-v1/${name}`, play]), ["state-v2.state", { keys: "", ms: 1000 }]];
  for (const [file, { keys, ms }] of all) {
    const suite = loadSuite(`${FOLDER}/${file.split(".")[0]}.jar`);
    const { device, snapshot } = openState(readFileSync(`${FOLDER}/${file}`), file, suite);
    const handset = resumed(suite, device, snapshot);
    yield { file, suite, handset, keys, ms, play: () => playing(handset, keys, ms) };
  }
}
