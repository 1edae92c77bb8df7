import { loadSuite, MemoryStorage } from "candybar";
import { MIDletStateChangeException, RecordStore, System } from "candybar/midp";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findProfile } from "../../emulator/cli/profiles.ts";
import { parseRecording } from "../../emulator/handset/session/Recording.ts";
import { RewindableSession } from "../../emulator/handset/session/RewindableSession.ts";
import { Session } from "../../emulator/handset/session/Session.ts";
import { parseScript } from "../../emulator/handset/session/script.ts";
import { IdleMidlet, launch } from "../support/phone.ts";

const device = findProfile("motorola-e398");

/** Plays a script live, and notes the screen every 250 ms. */
function playLive(script, ms, options = {}) {
  const session = new RewindableSession(loadSuite("arkanoid"), { device, seed: 5, ...options });
  const inputs = parseScript(script);
  const hashes = new Map();
  session.start();
  for (let time = 50; time <= ms; time += 50) {
    session.advance(50);
    while (inputs[0]?.time <= time) session.send(inputs.shift().input);
    if (time % 250 === 0) hashes.set(time, session.handset.screenHash);
  }
  return { session, hashes };
}

const SCRIPT = "2500:fire 3000:fire 3200:left+400 4000:call 4500:hangup 5000:fire 5200:right+600";

test("an input belongs to its moment: advancing there plays it, and approaching holds it back", () => {
  const handset = launch(IdleMidlet);
  const session = new Session(handset, parseScript("100:battery"));
  session.approach(100);
  expect([handset.time, handset.state]).toEqual([100, "active"]);
  session.advanceTo(100);
  expect([handset.time, handset.state]).toEqual([100, "destroyed"]);
});

describe("rewinding", () => {
  test("shows exactly the screen of any earlier moment, in any order", () => {
    const { session, hashes } = playLive(SCRIPT, 7000);
    fc.assert(
      fc.property(fc.constantFrom(...hashes.keys()), (time) => {
        session.seek(time);
        expect([session.time, session.handset.screenHash]).toEqual([time, hashes.get(time)]);
      }),
      { seed: 1, numRuns: 15 },
    );
  });

  test("playing on drops the old future, and no key stays down", () => {
    const { session } = playLive(SCRIPT, 7000);
    session.seek(3300);
    session.dropFuture();
    session.advance(900);
    expect([session.length, session.handset.state]).toEqual([4200, "active"]);
    expect(session.record().inputs.at(-1)).toEqual({ time: 3300, input: { type: "keyUp", key: "left" } });
  });

  test("never touches the real saves, unless the new future is kept", () => {
    const storage = new MemoryStorage();
    const { session } = playLive("2500:fire 3000:fire 6000:end", 6500, { storage });
    const saved = [...storage.texts];
    session.seek(2600);
    session.send({ type: "keyDown", key: "soft2" });
    session.advance(100);
    expect([saved.length, [...storage.texts]]).toEqual([1, saved]);
    session.storage.keepBranch();
    expect([...storage.texts]).not.toEqual(saved);
  });

  test("steps by one frame", () => {
    const { session } = playLive("", 1000);
    const { frames } = session.handset;
    expect([session.stepFrame(), session.handset.frames, session.time]).toEqual([true, frames + 1, 1025]);
  });
});

describe("a recording", () => {
  test("replays to the same pixels, from the saves that it began with", () => {
    const storage = new MemoryStorage();
    playLive("2500:soft2", 3000, { storage });
    const { session } = playLive(SCRIPT, 7000, { storage, epoch: 1e12 });
    const recording = parseRecording(`\uFEFF${JSON.stringify(session.record("arkanoid"))}`, "a.json");
    const again = new RewindableSession(loadSuite("arkanoid"), { device }, recording);
    again.start();
    again.seek(recording.duration);
    expect([recording.saves.length, again.handset.screenHash]).toEqual([1, session.handset.screenHash]);
  });

  test.each([
    [{ format: "other" }, /a\.json is not a Candybar recording/],
    [{ version: 3 }, /newer Candybar/],
    [{ inputs: [{ time: 1, input: { type: "keyDown", key: "q" } }] }, /inputs\.0\.input\.key/],
    [{ device: {} }, /a\.json: device/],
  ])("with %j is refused", (change, reason) => {
    const text = JSON.stringify({ ...playLive("", 50).session.record(), ...change });
    expect(() => parseRecording(text, "a.json")).toThrow(reason);
  });
});

test("a polite request to quit can be refused, and a pulled battery calls nothing but keeps what was saved", () => {
  class Stubborn extends IdleMidlet {
    destroyApp(unconditional) {
      System.out.print(`destroyApp(${unconditional})`);
      RecordStore.openRecordStore("notes", true);
      throw new MIDletStateChangeException();
    }
  }
  const storage = new MemoryStorage();
  const handset = launch(Stubborn, { storage });
  handset.play("0:quit", 5000);
  expect(handset.state).toBe("active");
  handset.play("0:battery");
  expect([handset.state, handset.stdout, storage.texts.size]).toEqual(["destroyed", "destroyApp(false)", 1]);
});
