import { expect, test } from "vitest";
import { centreOf, directionOf } from "../../emulator/learn/checking/pixels.ts";
import { SnakePlayer, turned } from "../../emulator/learn/checking/SnakePlayer.ts";
import { LESSONS } from "../../emulator/learn/index.ts";
import { run } from "../support/lessons.ts";

/** For each lesson, runs the starting code and gives the choice that describes what happened. */
const OBSERVATIONS = {
  "three-states": (phone) => phone.whole.all("state")[0].to === "paused" && "Paused",
  "start-again"(phone) {
    const before = phone.watch(2000).all("repaint").length;
    phone.play("0:call 500:hangup", 1000);
    return Math.round(phone.watch(2000).all("repaint").length / before) === 2 && "It moves twice as fast";
  },
  "threads-run-on"(phone) {
    phone.play("3000:call 8000:hangup", 8050);
    return String(Math.round(phone.midlet.candle.left / 10));
  },
  "hide-notify"(phone) {
    phone.advance(500);
    const call = phone.after("call");
    return call.calls("hideNotify") === 1 && call.calls("pauseApp") === 0 && "Only `hideNotify`";
  },
  "refusing-to-die"(phone) {
    phone.play("500:soft1 1000:soft2", 2000);
    return phone.stdout.includes("Goodbye") && phone.state === "active" && "The MIDlet says goodbye and stays Active";
  },
  battery(phone) {
    phone.play("200:5 400:5 600:5", 1000);
    expect(phone.midlet.bank.coins).toBe(3);
    phone.after("battery");
    phone.relaunch();
    return String(phone.midlet.bank.coins);
  },
  repaint(phone) {
    phone.advance(500);
    const climb = phone.watch(1000);
    expect(climb.all("repaint")).toHaveLength(30);
    return String(climb.calls("paint"));
  },
  "game-actions"(_, lesson) {
    const phone = run(lesson, lesson.code.typescript.start, "motorola-e398");
    const [from, to] = ["0:0", "0:left"].map((script) => {
      phone.play(script, 300);
      return centreOf(phone.screenshot(), 0xe02020);
    });
    return directionOf(to.x - from.x, to.y - from.y) === "down" && "Down";
  },
  "no-floats"(phone) {
    phone.advance(120);
    expect(phone.whole.all("fraction")[0].value).toMatch(/^141\.08/);
    expect(phone.whole.all("limit")[0].code).toBe("floating-point");
    return centreOf(phone.screenshot(), 0xffe040) && "It cuts off the fraction, and reports it";
  },
  "bitmap-font"(phone, lesson) {
    const oneStrip = run(lesson, lesson.code.typescript.start.replace("let place = 0", "let place = 3"));
    for (const each of [phone, oneStrip]) each.advance(300);
    const leftOf = (each) => each.screenshot().pixels.filter((_, at) => at % 128 >= 4 && at % 128 < 124);
    expect(leftOf(phone)).toEqual(leftOf(oneStrip));
    return "A row of digits that runs 0, 1, 2, 3 and on";
  },
  "snake-moves"(phone) {
    phone.advance(100);
    return phone.watch(2000).calls("paint") === 10 && "Five times a second";
  },
  "snake-steers"(phone) {
    phone.advance(1100);
    const before = phone.screenHash;
    phone.play("0:call 3000:hangup", 3050);
    return phone.screenHash === before && "Where it was";
  },
  "snake-eats"(phone) {
    const player = new SnakePlayer(phone);
    const { apple } = player;
    expect(player.eat()).toBe(true);
    player.step();
    expect(player.apple).toEqual(apple);
    return "The apple, in the same place";
  },
  "snake-ends"(phone) {
    const player = new SnakePlayer(phone);
    expect([player.eat(), player.eat(), player.eat(), player.length]).toEqual([true, true, true, 6]);
    const ways = [1, 2, 3, 3].map((quarters) => turned(player.heading, quarters));
    return ways.every((way) => player.step(way) === way) && "It crawls through itself";
  },
};

test.each(LESSONS)("the starting code of $id does what the answer says", (lesson) => {
  const phone = run(lesson);
  const { choices, answer } = lesson.prediction;
  expect(OBSERVATIONS[lesson.id](phone, lesson)).toBe(choices[answer]);
  expect(phone.errors).toEqual([]);
});
