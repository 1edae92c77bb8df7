import { Handset } from "candybar";
import { expect, test } from "vitest";
import { launchJava } from "../support/java.ts";

const { profile } = new Handset({ device: "nokia-6300" });
/** Slow enough for the shortest job to take many turns. */
const device = { ...profile, pace: { ...profile.pace, bytecodesPerMs: 200 } };

/** The phone's milliseconds for a piece of bench/Texts.java. */
function timeOf(name, count) {
  const handset = launchJava("bench", { device, attributes: { Work: `text ${name}`, Count: count } });
  while (handset.stdout === "" && handset.time < 600_000) handset.advance(20);
  expect(handset.stdout).toBe(`${count}\n`);
  return handset.time;
}

test.each([
  ...["append, charAt", "setCharAt", "setLength", "insert at either end", "deleteCharAt at either end"],
  ...["startsWith", "indexOf", "compareTo"],
])("%s takes the phone ten times as long on ten times the text", (name) => {
  expect(timeOf(name, 50_000) / timeOf(name, 5000)).toBeLessThan(12);
});
