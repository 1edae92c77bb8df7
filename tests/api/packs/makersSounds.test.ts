import { parseMidi } from "midi-file";
import { expect, test } from "vitest";
import { launchJava } from "../../support/java.ts";
import { eventsOf, linesOf } from "./cases.ts";

function play(Part, keys = "", phone = { device: "nokia-6230", strict: false }) {
  const handset = launchJava("state-sounds", {
    ...phone,
    attributes: { Part, "MicroEdition-Profile": "MIDP-1.0", "MicroEdition-Configuration": "CLDC-1.0" },
  });
  handset.play(keys, 2500);
  expect(handset.errors).toEqual([]);
  return handset;
}

const valuesOf = (handset, type, field) => eventsOf(handset, type).map((event) => event[field]);
const keysIn = ({ bytes }) =>
  parseMidi(bytes).tracks[0].flatMap((event) => (event.type === "noteOn" ? event.noteNumber : []));

test("JSR 135's controls change a tune's speed and pitch, and the MIDI device plays notes", () => {
  const handset = play("Controls");
  expect(linesOf(handset)).toEqual([
    ...["audio/midi 2000000 4", "application/vnd.smaf 200000 1", "audio/imelody 1000000 1"],
    ...["tempo 120000 240000", "pitch 12000", "not prefetched", "no camera false", "no banks"],
    ...["end 200000 at 2", "media time 6, volume 90", "rate 50000", "end 2000000 at 17"],
  ]);
  const [fast, smaf, note, , slow] = eventsOf(handset, "sound-start");
  expect([fast.clip.durationMs, keysIn(fast.clip), smaf.clip.format]).toEqual([1000, [72], "smaf"]);
  expect([slow.clip.durationMs, Math.round(slow.positionMs / 100)]).toEqual([2000, 6]);
  const lifted = eventsOf(handset, "sound-stop").find(({ channel }) => channel === note.channel);
  expect([keysIn(note.clip), Math.round((lifted.time - note.time) / 100)]).toEqual([[69], 3]);
});

test("Vodafone's and JBlend's tracks loop, follow their master and report", () => {
  const handset = play("Vodafone", "100:up+400 100:right+400 100:1+400");
  expect(linesOf(handset)).toEqual([
    ...["track 3 3 true", "slave 2", "event -2 at 2", "slave 3, keys 100002", "event -3 at 3", "event -1 at 4"],
  ]);
  expect(valuesOf(handset, "vibrate", "duration")).toEqual([300_000, 0]);
});

test("JBlend's SMAF player repeats until it is stopped", () => {
  expect(linesOf(play("JBlend"))).toEqual(["playing at 0", "repeated at 2", "ready at 3"]);
});

test("LG's players seek, pause and beep", () => {
  const handset = play("Lg");
  expect(linesOf(handset)).toEqual(["200 ms on 1", "track 3 event -1 at 1"]);
  const starts = eventsOf(handset, "sound-start");
  expect(starts.map(({ positionMs, volume }) => `${Math.round(positionMs / 100)} ${volume}`)).toEqual([
    ...["0 60", "1 79", "3 60", "0 100"],
  ]);
  expect([keysIn(starts[3].clip), valuesOf(handset, "vibrate", "duration")]).toEqual([[81], [250]]);
});

test("Sprint's sounds give way by priority", () => {
  const handset = play("Sprint");
  expect(linesOf(handset)).toEqual([
    "event 3 clip at 0",
    "event 7 clip at 3",
    "event 3 tone at 3",
    "event 1 tone at 5",
  ]);
  expect(valuesOf(handset, "sound-start", "clip").map(keysIn)).toEqual([[60], [69, 81, 76], [69, 81, 76]]);
  expect(valuesOf(handset, "vibrate", "duration")).toEqual([150, 40]);
});

test("Siemens' media, lights and messages", () => {
  const handset = play("Siemens", "", { device: "siemens-m55", strict: true });
  expect(linesOf(handset)).toEqual([
    "refused",
    "no call in Siemens",
    "end true 200000 at 2",
    "sent 7 at 3",
    "received 42",
  ]);
  expect(eventsOf(handset, "message")).toMatchObject([
    { direction: "out", address: "sms://+4912345", text: "Score 7" },
  ]);
  expect([valuesOf(handset, "lights", "side")[0], valuesOf(handset, "sound-volume", "volume")]).toEqual([
    "right",
    [40],
  ]);
});

test("Samsung's SMS, and Nokia's later additions", () => {
  const handset = play("Others", "1000:5");
  expect(linesOf(handset)).toEqual(["sizes 8 16", "feedback false", "idle 1"]);
  expect(eventsOf(handset, "message")).toMatchObject([{ address: "sms://12345", text: "Hello", isTaken: false }]);
});
