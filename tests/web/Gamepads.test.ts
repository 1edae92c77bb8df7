import { afterEach, expect, test, vi } from "vitest";
import { Gamepads } from "../../emulator/web/controls/Gamepads.ts";
import { DEFAULT_MAPPING } from "../../emulator/web/controls/Mapping.ts";
import { steer } from "../../emulator/web/controls/steer.ts";
import { HeldKeys } from "../../emulator/web/input/HeldKeys.ts";

afterEach(() => vi.unstubAllGlobals());

function plugIn(steering = {}, mapping = "standard") {
  const events = new EventTarget();
  const pad = { mapping, axes: [0, 0, 0, 0], buttons: [] };
  const page = { pads: [null, pad], isHeeded: true, nextFrame: undefined, news: [] };
  vi.stubGlobal("navigator", { getGamepads: () => page.pads });
  vi.stubGlobal("addEventListener", events.addEventListener.bind(events));
  vi.stubGlobal("requestAnimationFrame", (callback) => (page.nextFrame = callback));
  vi.stubGlobal("cancelAnimationFrame", () => (page.nextFrame = undefined));
  const heard = [];
  new Gamepads({
    holder: new HeldKeys((key, isDown) => heard.push(`${isDown ? "+" : "-"}${key}`)),
    controlsOf: (inputs) => steer(inputs, { ...DEFAULT_MAPPING, ...steering }, () => true),
    isHeeded: () => page.isHeeded,
    onGesture: () => {},
    tell: (news) => page.news.push(news),
  });
  const lean = (...axes) => {
    pad.axes = axes;
    page.nextFrame();
    return heard.splice(0).join(" ");
  };
  const fire = (type) => events.dispatchEvent(new Event(type)) && heard.splice(0).join(" ");
  return { page, lean, fire };
}

test("a stick has a dead zone, and does not chatter at its edge", () => {
  const { lean } = plugIn();
  expect([0.45, 0.55, 0.45, 0.55, 0.3, 0.45, -1, 1].map((x) => lean(x, 0))).toEqual([
    ...["", "+right", "", "", "-right", ""],
    ...["+left", "-left +right"],
  ]);
});

test.each([
  [{}, ["+up", "+right", "-up", "+down", "-right -down +left"]],
  [{ diagonals: true }, ["+up", "-up +3", "-3 +right", "-right +9", "-9 +left"]],
  [{ directions: "digits", diagonals: true }, ["+2", "-2 +3", "-3 +6", "-6 +9", "-9 +4"]],
])("a roll of the stick with %o", (steering, expected) => {
  const { lean } = plugIn(steering);
  expect([lean(0, -1), lean(0.7, -0.7), lean(1, 0), lean(0.7, 0.7), lean(-1, 0)]).toEqual(expected);
});

test("what was held while the page had no focus counts only once it is pressed again", () => {
  const { page, lean, fire } = plugIn();
  expect([lean(1, 0), fire("blur"), lean(1, 0)]).toEqual(["+right", "-right", ""]);
  page.isHeeded = false;
  expect(lean(0, 1)).toBe("");
  page.isHeeded = true;
  expect([lean(0, 1), lean(0, 0), lean(0, 1)]).toEqual(["", "", "+down"]);
});

test("unplugging releases everything, and ends the polling", () => {
  const { page, lean, fire } = plugIn();
  lean(1, 0);
  page.pads = [null, null];
  expect([fire("gamepaddisconnected"), page.nextFrame]).toEqual(["-right", undefined]);
  expect(page.news).toEqual(["Gamepad connected", "Gamepad disconnected"]);
});

test("a D-pad that an unknown pad reports as axes can be given a meaning", () => {
  const { lean } = plugIn({ gamepad: new Map([["axis7-", "up"]]) }, "");
  expect(lean(0, 0, -1, 0, 0, -1, 0, -1)).toBe("+up");
});

test("a trigger that rests at one end on an unknown pad presses nothing", () => {
  const { page, lean } = plugIn({}, "");
  expect(lean(1, 0, -1, -1, -1, -1)).toBe("+right");
  expect(page.news).toEqual([expect.stringContaining("layout is unknown")]);
});
