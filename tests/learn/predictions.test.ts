import { expect, test } from "vitest";
import { SPEAKER } from "../../emulator/api/midp/media/Speaker.ts";
import { staysQuiet } from "../../emulator/learn/checking/goesQuiet.ts";
import { centreOf, directionOf } from "../../emulator/learn/checking/pixels.ts";
import { SnakePlayer, turned } from "../../emulator/learn/checking/SnakePlayer.ts";
import { EDITIONS, run } from "../support/lessons.ts";

/** For each lesson, runs the starting code and gives the choice that describes what happened. */
const OBSERVATIONS = {
  "three-states": (phone) => phone.whole.all("state")[0].to === "paused" && "Paused",
  "start-again"(phone) {
    const before = phone.watch(2000).all("repaint").length;
    phone.play("0:call 500:hangup", 1000);
    return Math.round(phone.watch(2000).all("repaint").length / before) === 2 && "It moves twice as fast";
  },
  "threads-run-on"(phone, lesson) {
    phone.play("3000:call 8000:hangup", 8150);
    const seenAt = run(lesson).film(9000).get(phone.screenHash);
    return String(Math.round(15 - seenAt / 1000));
  },
  "stepping-aside"(phone) {
    const boil = phone.during(() => phone.play("300:soft2", 1000));
    expect([phone.state, boil.calls("pauseApp")]).toEqual(["paused", 0]);
    return !staysQuiet(phone, "").passed && "It runs on";
  },
  push(phone) {
    phone.play("300:end 1000:message=Tea 2000:command=Brew", 2500);
    expect(phone.whole.lines).toEqual(["Choose Brew", "Someone wants tea"]);
    return phone.watch(10_000).events.length === 0 && "Nothing";
  },
  sound(phone) {
    phone.play("500:call 1000:hangup", 1500);
    return SPEAKER.of(phone.phone).playing.size === 2 && "Two";
  },
  screens(phone) {
    const [menu, recipe, after] = ["0:0", "0:fire", "0:soft2"].map((script) => {
      phone.play(script, 300);
      return phone.screenHash;
    });
    return recipe !== menu && after === recipe && "Nothing";
  },
  descriptor(phone) {
    phone.advance(300);
    expect(phone.phone.suite.attributes.get("Lives")).toBe("3");
    return `\`${phone.stdout.trim()}\``;
  },
  sprites(phone) {
    phone.advance(300);
    const from = centreOf(phone.screenshot(), 0xffd040);
    phone.press("right", 1000);
    return from.x === centreOf(phone.screenshot(), 0xffd040).x && "Nowhere";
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
    phone.advance(100);
    const empty = phone.screenHash;
    phone.play("200:5 400:5 600:5", 1000);
    expect(phone.screenHash).not.toBe(empty);
    phone.after("battery");
    phone.relaunch();
    phone.advance(100);
    return phone.screenHash === empty && "0";
  },
  repaint(phone) {
    phone.advance(500);
    const climb = phone.watch(1000);
    expect(climb.all("repaint")).toHaveLength(30);
    return String(climb.calls("paint"));
  },
  "game-actions"(_, lesson) {
    const phone = run(lesson, lesson.start, "motorola-e398");
    const [from, to] = ["0:0", "0:left"].map((script) => {
      phone.play(script, 300);
      return centreOf(phone.screenshot(), 0xe02020);
    });
    return directionOf(to.x - from.x, to.y - from.y) === "down" && "Down";
  },
  "no-floats"(phone) {
    // The loop turns 10° at once, and again every 80 ms.
    phone.advance(220);
    return `${Math.round(Math.abs(centreOf(phone.screenshot(), 0xffe040).y + 0.5 - (phone.canvas.height >> 1)))} pixels`;
  },
  "bitmap-font"(phone, lesson) {
    const oneStrip = run(lesson, lesson.start.replace("place = 0", "place = 3"));
    for (const each of [phone, oneStrip]) each.advance(300);
    const leftOf = (each) => each.screenshot().pixels.filter((_, at) => at % 128 >= 4 && at % 128 < 124);
    expect(leftOf(phone)).toEqual(leftOf(oneStrip));
    return "A row of digits that runs 0, 1, 2, 3 and on";
  },
  "snake-moves"(phone) {
    phone.advance(100);
    return phone.watch(2000).calls("paint") === 10 && "Five times a second";
  },
  "snake-steers"(_, lesson) {
    const phone = run(lesson, lesson.start, "nokia-6230i");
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

test.each(EDITIONS)("the starting $language of $id does what the answer says", (lesson) => {
  const phone = run(lesson);
  const { choices, answer } = lesson.prediction;
  expect(OBSERVATIONS[lesson.id](phone, lesson)).toBe(choices[answer]);
  expect(phone.errors).toEqual([]);
});
