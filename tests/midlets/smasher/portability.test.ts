import { Handset, loadSuite } from "candybar";
import { expect, test } from "vitest";
import { candybar } from "../../support/cli.ts";
import { pixelAt } from "../../support/phone.ts";
import { monkey } from "../monkey.ts";
import { startGame } from "./player.ts";

test.each(["motorola-v600", "nokia-3410", "nokia-5800", "siemens-s65"])(
  "random play on %s raises nothing",
  (device) => {
    expect(monkey("smasher", device, { steps: 120, opening: "300:fire" })).toEqual([]);
  },
);

test("port finds nothing, and leaves out MIDP 1.0", async () => {
  const { stdout } = await candybar("port", "smasher", "--json", "--devices", "nokia-3410,siemens-s65,nokia-6600");
  const { causes, devices } = JSON.parse(stdout);
  expect([causes, devices.map(({ targeted }) => targeted)]).toEqual([[], [undefined, undefined, false]]);
});

test("strict mode refuses it on MIDP 1.0", () => {
  const handset = new Handset({ device: "nokia-3410", strict: true });
  handset.launch(loadSuite("smasher"));
  handset.advance(300);
  expect([handset.state, JSON.stringify(handset.errors)]).toEqual(["destroyed", expect.stringContaining("MIDP 2.0")]);
});

test("the S65's quirks change no pixel of a scrolled level", () => {
  const s65 = new Handset({ device: "siemens-s65" }).profile;
  const [quirky, plain] = [s65, { ...s65, quirks: [] }].map((device) => {
    const handset = startGame({ device });
    handset.play("0:right+1000 1100:fire 1800:fire 2400:right+1500");
    return handset.screenHash;
  });
  expect(quirky).toBe(plain);
});

test("the ground under his feet shows on the smallest screen", () => {
  const screen = startGame({ device: "nokia-3510i" }).screenshot();
  expect(pixelAt(screen, 0, 53)).toBe(0xbb8844);
});
