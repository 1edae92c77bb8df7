import fc from "fast-check";
import { expect, test } from "vitest";
import { Handset, loadSuite } from "../../emulator/cli/index.ts";
import { Session } from "../../emulator/handset/session/Session.ts";
import { parseScript } from "../../emulator/handset/session/script.ts";
import { Lockstep } from "../../emulator/web/lab/Lockstep.ts";

const SCRIPT = "3000:fire 3500:fire 4000:fire 4200:left+300";
const suite = loadSuite("arkanoid");

const launchPhones = () =>
  ["motorola-e398", "nokia-3510i"].map((device) => {
    const handset = new Handset({ device });
    handset.launch(suite);
    return handset;
  });

test("however time is cut up, each phone ends as it would alone", () => {
  const alone = launchPhones();
  for (const handset of alone) handset.play(SCRIPT, 5000);
  const property = fc.property(fc.integer({ min: 7, max: 900 }), (step) => {
    const phones = new Lockstep(launchPhones(), 5000);
    const session = new Session(phones, parseScript(SCRIPT));
    while (session.nextWake < Infinity) session.advance(step);
    expect(phones.sent).toEqual(parseScript(SCRIPT));
    expect(phones.handsets.map(({ screenHash }) => screenHash)).toEqual(alone.map(({ screenHash }) => screenHash));
  });
  fc.assert(property, { seed: 1, numRuns: 3 });
});
