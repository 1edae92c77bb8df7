import { readFileSync } from "node:fs";
import { InputStream } from "candybar/midp";
import { expect, test } from "vitest";
import { Sleep } from "../../emulator/jvm/lang/waits.ts";
import { block, once } from "../../emulator/kernel/journal.ts";
import { candybar, folderWith } from "../support/cli.ts";
import { launchJava, runToEnd } from "../support/java.ts";

const MIDP_SAYS = [
  "kept true true, typed false",
  ...["added 1", "added 2", "added 3", "added 4", "changed 1", "3=3 1=1 4=4 of 4"],
  ...["key", "put 1", "40x30", "traversed"],
];

const linesOf = (text) => text.trim().split("\n");

test("a key arrives while a Hashtable waits in hashCode, and MIDP waits for listeners and items", () => {
  const handset = launchJava("midp-waits");
  handset.play("1000:5", 1500);
  expect([linesOf(handset.stdout).sort(), handset.errors]).toEqual([MIDP_SAYS.toSorted(), []]);
});

/** Runs in spells, each in a phone that was loaded from the state of the one before. */
async function printedInSpells(program, spells, keysOf = () => []) {
  const [jar, state] = [`tests/java/${program}/program.jar`, folderWith()("a.state")];
  let printed = "";
  for (const [index, ms] of spells.entries()) {
    const start = index > 0 ? ["--load-state", state] : [];
    const args = [...start, ...keysOf(index), "--ms", `${ms}`, "--save-state", state, "--json"];
    const { stdout, errors } = JSON.parse((await candybar("run", jar, ...args)).stdout);
    expect(errors).toEqual([]);
    printed += stdout;
  }
  return printed;
}

test("the library can be saved in the middle of any wait", async () => {
  const expected = readFileSync("tests/java/library-waits/expected.txt", "utf8");
  expect(await printedInSpells("library-waits", Array(30).fill(11))).toBe(expected);
});

test("and so can MIDP", async () => {
  const keysOf = (spell) => (spell === 20 ? ["--keys", "0:5+1"] : []);
  expect(linesOf(await printedInSpells("midp-waits", Array(26).fill(23), keysOf)).sort()).toEqual(MIDP_SAYS.toSorted());
});

test("streams and readers wait on a stream of the phone's own", () => {
  const handset = launchJava("phone-stream");
  const bytes = [0, 2, 104, 105, 0, 0, 1, 2, 0xe4, 0xb8, 0xad, 33];
  class Link extends InputStream {
    read(...args) {
      if (args.length > 0) return super.read(...args);
      block(new Sleep(handset.phone, 100));
      return once(() => bytes.shift() ?? -1);
    }
  }
  handset.midlet.f0 = new Link();
  expect([runToEnd(handset).stdout, handset.errors]).toEqual(["hi 258 中!\n", []]);
  expect(handset.time).toBeGreaterThanOrEqual(1300);
});
