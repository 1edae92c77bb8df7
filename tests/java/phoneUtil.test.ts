import { expect, test } from "vitest";
import e398 from "../../device-profiles/motorola-e398.json" with { type: "json" };
import { launchJava, runToEnd } from "../support/java.ts";

function linesWith(encoding) {
  const device = { ...e398, properties: { ...e398.properties, "microedition.encoding": encoding } };
  const handset = runToEnd(launchJava("phone-util", { device }));
  expect(handset.errors).toEqual([]);
  return handset.stdout.split("\n");
}

test.each([
  ["ISO8859_1", "63 ? ?"],
  ["UTF-8", "-48 Ж Ж"],
  ["windows-1251", "-58 Ж Ж"],
])("streams and readers default to the profile's %s", (encoding, expected) => {
  expect(linesWith(encoding)[0]).toBe(expected);
});

test("a subclass of Calendar turns times into fields and back", () => {
  expect(linesWith("ISO-8859-1")[1]).toBe("90 200000");
});
