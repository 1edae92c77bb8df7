import { Canvas, Command, IllegalArgumentException, NullPointerException } from "candybar/midp";
import { expect, test } from "vitest";
import { onPhone, show } from "../../../support/phone.ts";

/** Shows a Canvas with a Command for each `label: type`, in order of priority. */
function withCommands(types) {
  const log = [];
  class Logger extends Canvas {
    paint() {}
    keyPressed(code) {
      log.push(code);
    }
  }
  const shown = show(() => {
    const canvas = new Logger();
    for (const [label, type] of Object.entries(types)) canvas.addCommand(new Command(label, type, log.push(0)));
    canvas.setCommandListener({
      commandAction: (command, source) => void log.push(source === canvas && command.getLabel()),
    });
    return canvas;
  });
  log.length = 0;
  return { ...shown, log };
}

test("on the E398, going back is on the left and going on is on the right", () => {
  const { handset, log } = withCommands({ Go: Command.OK, Exit: Command.EXIT });
  handset.play("0:soft1 100:soft2 200:menu");
  expect(log).toEqual(["Exit", "Go", -23]);
});

test("a soft key with no Command reaches keyPressed, and Commands work in full screen", () => {
  const { handset, screen, log } = withCommands({ Exit: Command.EXIT });
  screen.setFullScreenMode(true);
  handset.play("0:soft1 100:soft2");
  expect(log).toEqual(["Exit", -22]);
});

test("a Command of any type takes a free soft key", () => {
  const { handset, log } = withCommands({ First: Command.SCREEN, Second: Command.SCREEN });
  handset.play("0:soft1 100:soft2");
  expect(log).toEqual(["Second", "First"]);
});

test("the rest are in a menu, which hides the Canvas while it is open", () => {
  const { handset, screen, log } = withCommands({ Go: 4, Exit: 7, Help: 5, About: 1 });
  const plain = handset.screenHash;
  handset.press("menu");
  expect([screen.isShown(), handset.screenHash === plain]).toEqual([false, false]);
  handset.play("0:down 100:fire 200:menu 300:soft1", 500);
  expect([log, screen.isShown(), handset.screenHash]).toEqual([["About"], true, plain]);
});

test("adding twice adds once, and the label leaves the LCD with its Command", () => {
  const { handset, screen, log } = withCommands({});
  const bare = handset.lcd().pixels;
  const command = new Command("Exit", Command.EXIT, 1);
  screen.addCommand(command);
  screen.addCommand(command);
  expect(handset.lcd().pixels).not.toEqual(bare);
  screen.removeCommand(command);
  handset.press("soft1");
  expect([log, handset.lcd().pixels]).toEqual([[-21], bare]);
});

test("a Command keeps its labels and checks its arguments", () => {
  onPhone(() => {
    const command = new Command("Go", "Go on", Command.OK, -3);
    expect([command.getLabel(), command.getLongLabel(), command.getCommandType(), command.getPriority()]).toEqual([
      "Go",
      "Go on",
      4,
      -3,
    ]);
    expect(new Command("Go", Command.OK, 1).getLongLabel()).toBeNull();
    expect(() => new Command(null, Command.OK, 1)).toThrow(NullPointerException);
    expect(() => new Command("Go", 9, 1)).toThrow(IllegalArgumentException);
  });
});
