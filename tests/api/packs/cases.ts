import { expect } from "vitest";
import { launchJava } from "../../support/java.ts";

export const eventsOf = (handset, type) => handset.trace.events.filter((event) => event.type === type);

/** Runs a case of tests/java/maker-cases, given as its class and its arguments. The strict phone must miss nothing. */
export function runCase(device, [name, ...numbers], { keys = "", ms = 950 } = {}) {
  const attributes = Object.fromEntries(numbers.map((number, index) => [`Argument-${index}`, number]));
  const handset = launchJava("maker-cases", {
    device,
    strict: true,
    attributes: { ...attributes, Case: name.replace(".", "$") },
  });
  handset.play(keys, ms);
  expect([handset.errors, eventsOf(handset, "limit").filter(({ isDoubtful }) => !isDoubtful)]).toEqual([[], []]);
  return handset;
}

export const linesOf = ({ stdout }) => stdout.trimEnd().split("\n");
