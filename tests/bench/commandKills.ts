import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { report } from "./report.ts";

const KILLS = 1000;
/** After this many, a new folder, so that the store stays small enough to open quickly. */
const KILLS_PER_FOLDER = 20;

/** Says how many records it found whole, and then counts each that it adds. */
const WRITER = `import { MIDlet, RecordStore, System, Thread } from "candybar/midp";
export default class extends MIDlet {
  *startApp() {
    let store = RecordStore.openRecordStore("log", true);
    let whole = 0;
    while (whole < store.getNumRecords() && store.getRecord(whole + 1).every((byte) => byte === (whole + 1) % 100)) whole++;
    System.out.println(whole);
    for (;;) {
      const id = store.getNextRecordID();
      store.addRecord(new Int8Array(500).fill(id % 100), 0, 500);
      store.closeRecordStore();
      System.out.println(id);
      yield* Thread.sleep(1);
      store = RecordStore.openRecordStore("log", false);
    }
  }
  pauseApp() {}
  destroyApp() {}
}`;

/** Kills a run a moment after its first write. Returns the numbers that it printed. */
async function runAndKill(args, turn) {
  const child = spawn(process.execPath, ["emulator/cli/candybar.js", "run", ...args, "--ms", "9999999"]);
  let printed = "";
  child.stdout.on("data", (data) => {
    printed += data;
  });
  child.stdout.once("data", () => setTimeout(() => child.kill(turn % 4 === 0 ? "SIGINT" : "SIGKILL"), turn % 7));
  await once(child, "close");
  return printed.split("\n").slice(0, -1).map(Number);
}

export async function reportCommandKills() {
  const root = mkdtempSync(join(tmpdir(), "candybar-kills-"));
  const [midlet, trace] = [join(root, "Writer.ts"), join(root, "trace.jsonl")];
  writeFileSync(midlet, WRITER);
  writeFileSync(trace, "old");
  let [acknowledged, total, lost, spoilt] = [0, 0, 0, 0];
  try {
    for (let turn = 0; turn < KILLS; turn++) {
      if (turn % KILLS_PER_FOLDER === 0) acknowledged = 0;
      const folder = join(root, `${Math.floor(turn / KILLS_PER_FOLDER)}`);
      const [found = -1, ...added] = await runAndKill([midlet, "--storage", folder, "--trace", trace], turn);
      if (found < acknowledged) lost++;
      if (!existsSync(trace) || readFileSync(trace, "utf8") !== "old") spoilt++;
      acknowledged = added.at(-1) ?? found;
      total += added.length;
    }
  } finally {
    rmSync(root, { recursive: true });
  }
  report(
    `${KILLS} kills of the command line`,
    `${total} writes acknowledged; ${lost} runs lost any; ${spoilt} outputs spoilt`,
  );
}
