import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { OPTIONAL_APIS } from "../../../emulator/api/midp/device/apis.ts";
import { unprovidedAmong } from "../../../emulator/api/packs/index.ts";
import { launchJava, runToEnd } from "../../support/java.ts";

const lines = runToEnd(launchJava("state-xml", { device: "nokia-n97" })).stdout.split("\n");

test("XML is parsed in its own encoding, with or without namespaces, while the handler sleeps", () => {
  expect(lines.slice(2, 4)).toEqual([
    "<l   2 1><g:hero   0 null>Zoë & <co></></>",
    "<l  l 1 1><g:hero urn:g hero 0 null>Zoë & <co></></>",
  ]);
});

test("a fault is told with its line, and no external entity is read", () => {
  expect(lines[1]).toMatch(/ line 2: Unexpected close tag/);
  expect(lines[4]).toMatch(/ line 1: Invalid character entity/);
});

test("coordinates are worked out, though the phone has no receiver and no sensor", () => {
  expect(lines.slice(5, -1)).toEqual([
    "5852 km at 291",
    "61:30:36 -61:30.6 0.125",
    "false 0",
    "javax.microedition.location.LocationException: this phone has no GPS receiver",
  ]);
});

test("the docs give a reason for each API that a handset may list and no pack provides", () => {
  const table = readFileSync("docs/jars.md", "utf8").split("## Not implemented")[1];
  expect(unprovidedAmong(OPTIONAL_APIS).filter((api) => !table.includes(`(\`${api}\`)`))).toEqual([]);
});
