import { expect, test } from "vitest";
import { Effects } from "../../emulator/web/skin/Effects.ts";
import { runCase } from "../api/packs/cases.ts";

test("the skin shows a Fun Light's last colour, until a call comes", () => {
  const handset = runCase("motorola-e398", ["Effects.Lights"], { ms: 50 });
  const effects = new Effects();
  handset.trace.listen((event) => effects.follow(event));
  handset.advance(500);
  expect(effects.lights.value).toEqual({ left: "#0000ff" });
  handset.call();
  expect(effects.lights.value).toEqual({});
});
