import {
  Alert,
  AlertType,
  Canvas,
  Command,
  Form,
  Gauge,
  IllegalArgumentException,
  IllegalStateException,
  NullPointerException,
  Ticker,
} from "candybar/midp";
import { describe, expect, test } from "vitest";
import { show } from "../../../support/phone.ts";

class Game extends Canvas {
  log = [];
  paint() {}
  showNotify() {
    this.log.push("show");
  }
  hideNotify() {
    this.log.push("hide");
  }
  keyPressed() {
    this.log.push("key");
  }
  keyRepeated() {
    this.log.push("repeat");
  }
  keyReleased() {
    this.log.push("release");
  }
}

function alertOverGame(prepare = (_alert) => {}, device = "motorola-e398") {
  const { handset, screen: game, display } = show(() => new Game(), { device });
  handset.advance(100);
  const alert = handset.evaluate(() => {
    const alert = new Alert("Note", "Saved", null, AlertType.INFO);
    prepare(alert);
    display.setCurrent(alert);
    return alert;
  });
  handset.advance(10);
  return { handset, game, display, alert };
}

describe("an Alert", () => {
  test("gives the screen back when its time is up", () => {
    const { handset, game, alert } = alertOverGame((alert) => alert.setTimeout(500));
    handset.advance(480);
    expect(alert.isShown()).toBe(true);
    handset.advance(20);
    expect(game.log).toEqual(["show", "hide", "show"]);
  });

  test("as the very first screen leaves the display empty", () => {
    const { handset, display } = show(() => new Alert("Hello"));
    handset.advance(3000);
    expect([display.getCurrent(), handset.state, handset.errors.length]).toEqual([null, "active", 0]);
  });

  test("returns to a screen that was asked for just before it", () => {
    const { handset, display } = show((display) => {
      display.setCurrent(new Form("Menu"));
      return new Alert("Hello");
    });
    handset.advance(3000);
    expect(display.getCurrent().getTitle()).toBe("Menu");
  });

  test.each([
    ["it is told to", (alert) => alert.setTimeout(Alert.FOREVER)],
    ["it has to scroll", (alert) => alert.setString("word ".repeat(200))],
    ["it has two Commands", (alert) => [1, 2].map((rank) => alert.addCommand(new Command("Go", Command.OK, rank)))],
  ])("waits for a key if %s", (_, prepare) => {
    const { handset, game, alert } = alertOverGame(prepare);
    handset.advance(60_000);
    expect([alert.isShown(), handset.evaluate(() => alert.getTimeout())]).toEqual([true, Alert.FOREVER]);
    handset.press("soft2");
    expect(game.log).toEqual(["show", "hide", "show"]);
  });

  test("with a listener sends DISMISS_COMMAND once, and stays", () => {
    const heard = [];
    const { handset, alert } = alertOverGame((alert) => {
      alert.addCommand(Alert.DISMISS_COMMAND);
      alert.setCommandListener({ commandAction: (command) => void heard.push(command === Alert.DISMISS_COMMAND) });
    });
    handset.advance(10_000);
    expect([heard, alert.isShown()]).toEqual([[true], true]);
  });

  test("loses its timer when another screen is asked for", () => {
    const { handset, display } = alertOverGame();
    handset.evaluate(() => display.setCurrent(new Form("Other")));
    handset.advance(5000);
    expect(display.getCurrent().getTitle()).toBe("Other");
  });

  test("does not pass on a key that is held across it", () => {
    const { handset, game } = alertOverGame();
    handset.press("fire", 3000);
    expect(game.log).toEqual(["show", "hide", "show"]);
  });

  test("cannot be followed by nothing or by an Alert", () => {
    const { handset, display, alert, game } = alertOverGame();
    handset.evaluate(() => {
      expect(() => display.setCurrent(alert, null)).toThrow(NullPointerException);
      expect(() => display.setCurrent(null, game)).toThrow(NullPointerException);
      expect(() => display.setCurrent(alert, new Alert(null))).toThrow(IllegalArgumentException);
      expect(() => display.setCurrent(new Alert(null))).toThrow(IllegalArgumentException);
      expect(() => alert.setTimeout(0)).toThrow(IllegalArgumentException);
    });
  });

  test("takes only a bare Gauge as its indicator, and guards it", () => {
    const { handset, display, alert } = alertOverGame();
    handset.evaluate(() => {
      expect(() => alert.setIndicator(new Gauge(null, true, 5, 0))).toThrow(IllegalArgumentException);
      expect(() => alert.setIndicator(new Gauge("Label", false, 5, 0))).toThrow(IllegalArgumentException);
      const gauge = new Gauge(null, false, 5, 0);
      alert.setIndicator(gauge);
      expect(alert.getIndicator() === gauge).toBe(true);
      expect(() => gauge.setLabel("a")).toThrow(IllegalStateException);
      expect(() => display.setCurrentItem(gauge)).toThrow(IllegalStateException);
      expect(() => new Form(null, [gauge])).toThrow(IllegalStateException);
      alert.setIndicator(null);
      expect(new Form(null, [gauge]).size()).toBe(1);
    });
  });

  test("sounds its type's tone, which playSound gives too, even with no media API", () => {
    const { handset, display } = alertOverGame(undefined, "nokia-3410");
    expect(handset.evaluate(() => AlertType.ERROR.playSound(display))).toBe(true);
    const { events } = handset.phone.trace;
    expect(events.filter(({ type }) => type === "tone").map(({ note }) => note)).toEqual([81, 60]);
    expect(events.filter(({ type }) => type === "limit")).toEqual([]);
  });
});

test("a Ticker takes a strip from a normal Canvas and runs without repainting it, but not in full screen", () => {
  const { handset, screen } = show(() => new Game());
  handset.evaluate(() => screen.setTicker(new Ticker("News")));
  handset.advance(200);
  const [frames, picture] = [handset.frames, handset.lcd().pixels.join()];
  handset.advance(200);
  expect(screen.getHeight()).toBeLessThan(182);
  expect([handset.frames === frames, handset.lcd().pixels.join() === picture]).toEqual([true, false]);
  handset.evaluate(() => screen.setFullScreenMode(true));
  handset.advance(200);
  expect([screen.getHeight(), handset.nextWake]).toEqual([204, Infinity]);
});
