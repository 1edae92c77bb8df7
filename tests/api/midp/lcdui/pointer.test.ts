import { Canvas, Command, GameCanvas } from "candybar/midp";
import { expect, test } from "vitest";
import { show } from "../../../support/phone.ts";

class Pad extends GameCanvas {
  log = [];
  pointerPressed(x, y) {
    this.log.push(`press ${x},${y}`);
  }
  pointerDragged(x, y) {
    this.log.push(`drag ${x},${y}`);
  }
  pointerReleased(x, y) {
    this.log.push(`release ${x},${y}`);
  }
  keyPressed(code) {
    this.log.push(`key ${this.getGameAction(code)}`);
  }
}

function showPad(device = "nokia-5800") {
  const shown = show(() => new Pad(false), { device });
  const { handset } = shown;
  handset.advance(100);
  const finger = (phase, x, y) => {
    handset.send({ type: `pointer${phase}`, x, y });
    handset.advance(20);
  };
  return { ...shown, finger, log: shown.screen.log };
}

test("a stroke comes in the Canvas's coordinates, and is followed past its edge", () => {
  const { finger, log } = showPad();
  finger("Down", 10, 80);
  finger("Move", 20, 60);
  finger("Up", 180, 460);
  expect(log).toEqual(["press 10,8", "drag 20,-12", "release 180,388"]);
});

test("a stroke that starts outside the Canvas, or a move with no press, is not reported", () => {
  const { finger, log } = showPad();
  finger("Move", 10, 100);
  finger("Down", 10, 10);
  finger("Move", 10, 100);
  finger("Up", 10, 100);
  expect(log).toEqual([]);
});

test("a stroke does not carry over to the next screen", () => {
  const { handset, display, finger, log } = showPad();
  const next = handset.evaluate(() => new Pad(false));
  finger("Down", 10, 80);
  handset.evaluate(() => display.setCurrent(next));
  finger("Up", 10, 80);
  expect([log, next.log]).toEqual([["press 10,8"], []]);
});

test("the on-screen keypad holds a key for as long as the finger stays down", () => {
  const { handset, screen, finger, log } = showPad();
  const poll = () => handset.evaluate(() => screen.getKeyStates());
  finger("Down", 20, 530);
  finger("Move", 20, 100);
  expect([poll(), poll()]).toEqual([GameCanvas.LEFT_PRESSED, GameCanvas.LEFT_PRESSED]);
  finger("Up", 20, 100);
  expect([poll(), log]).toEqual([0, [`key ${Canvas.LEFT}`]]);
});

test("a tap on a soft label runs its Command", () => {
  const { handset, screen, finger, log } = showPad();
  handset.evaluate(() => {
    screen.addCommand(new Command("Go", Command.OK, 1));
    screen.setCommandListener({ commandAction: () => void log.push("Go") });
  });
  finger("Down", 40, 340);
  expect(log).toEqual(["Go"]);
});

test.each([
  ["nokia-5800", true],
  ["nokia-6300", false],
])("the %s has a pointer: %s", (device, has) => {
  const { screen, finger, log } = showPad(device);
  finger("Down", 50, 100);
  expect([screen.hasPointerEvents(), screen.hasPointerMotionEvents(), log.length > 0]).toEqual([has, has, has]);
});
