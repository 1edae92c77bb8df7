import { expect, test } from "vitest";
import { port, sketch } from "./port.ts";

const NOW = "System.currentTimeMillis()";
const BALL = "g.fillRect(this.x % 170, 60, 4, 4);";
const MOVES = "x = 0; tick() { if (!this.paused) this.x++; }";
const PAUSES = `${MOVES} hideNotify() { this.paused = true; }`;
const RESUMES = `${PAUSES} showNotify() { this.paused = false; }`;
const CLOCK = `g.drawString("" + Math.floor(${NOW} / 1000) % 60, 2, 2, 0);`;

async function severitiesOf(members) {
  const { findings } = await port(
    sketch(members),
    "--device",
    "nokia-6230i",
    "--keys",
    "1500:call 4000:hangup",
    "--ms",
    "4050",
  );
  return findings.map(({ code, severity }) => `${severity} ${code}`);
}

test.each([
  ["a clock", `${PAUSES} draw(g) { ${BALL} ${CLOCK} }`],
  ["a clock, in a game that goes on by itself after the call", `${RESUMES} draw(g) { ${BALL} ${CLOCK} }`],
  ["a clock, in a game where nothing else moves", `draw(g) { ${CLOCK} }`],
  ["a clock in milliseconds", `${PAUSES} draw(g) { ${BALL} g.drawString("" + ${NOW}, 2, 2, 0); }`],
  ["a clock with no text", `draw(g) { g.fillRect(0, 0, 3 * (Math.floor(${NOW} / 1000) % 60), 4); }`],
  [
    "a clock that a thread keeps",
    `tick() { this.time = Math.floor(${NOW} / 1000); } draw(g) { g.drawString("" + this.time, 2, 2, 0); }`,
  ],
  [
    "a pause screen whose animation crosses the play",
    `${PAUSES} draw(g) { ${BALL} if (this.paused) g.fillRect((this.ticks * 7) % 200, 56, 10, 10); }`,
  ],
  [
    "a pause screen that never repeats",
    `${PAUSES} random = new Random();
    draw(g) {
      if (!this.paused) return void ${BALL}
      for (let star = 0; star < 50; star++) g.fillRect(this.random.nextInt(240), this.random.nextInt(250), 3, 3);
    }`,
  ],
  [
    "a pause screen that fades",
    `${PAUSES} draw(g) { if (this.paused) { g.setGrayScale(this.ticks % 256); g.fillRect(0, 0, 240, 320); } ${BALL} }`,
  ],
])("%s is not play", async (_, members) => {
  expect(await severitiesOf(members)).toEqual([]);
});

test.each([
  ["beside a clock", `${MOVES} draw(g) { ${BALL} ${CLOCK} }`],
  [
    "behind the word Paused",
    `${MOVES} hideNotify() { this.says = true; } draw(g) { ${BALL} if (this.says) g.drawString("Paused", 2, 2, 0); }`,
  ],
  ["that goes by the time", `start = ${NOW}; tick() { this.x = (${NOW} - this.start) >> 5; } draw(g) { ${BALL} }`],
  ["of one step a second", `tick() { this.x = 8 * Math.floor(this.ticks / 20); } draw(g) { ${BALL} }`],
  ["that shows only in the score", `draw(g) { g.drawString("Score " + this.ticks, 2, 2, 0); }`],
  ["that ends the game", `draw(g) { if (this.ticks > 60) g.drawString("Game over", 2, 2, 0); }`],
  ["that scrolls", "draw(g) { for (let x = -this.ticks; x < 240; x += 37) g.fillRect(x, 0, 9, 200); }"],
])("play %s is found", async (_, members) => {
  expect(await severitiesOf(members)).toEqual(["error keeps-running"]);
});

test("a game of which only a part stops gets a warning, since the rest may be decoration", async () => {
  expect(await severitiesOf(`${PAUSES} draw(g) { ${BALL} g.fillRect(this.ticks, 90, 4, 4); }`)).toEqual([
    "warning keeps-running",
  ]);
});

test.each([
  ["and then waits gets a warning", "this.x < 30", "warning"],
  ["by playing on and on gets an error", "true", "error"],
])("a game that answers a key during a call %s", async (_, goesOn, severity) => {
  const game = `x = 0; keyPressed() { this.asked = true; } tick() { if (this.asked && ${goesOn}) this.x++; }`;
  const args = ["--device", "nokia-3410", "--keys", "200:5 400:call 2400:hangup", "--ms", "2450"];
  const { findings } = await port(sketch(`${game} draw(g) { g.fillRect(this.x % 90, 9, 4, 4); }`), ...args);
  expect(findings).toMatchObject([{ code: "keeps-running", severity }]);
});

test.each([
  ["that plays by itself gets a warning", "", "warning"],
  ["that heeds only other keys gets an error", "keyPressed(code) { if (code === 52) this.x += 9; }", "error"],
  ["that heeds the same keys gets an error", "keyPressed() { this.x += 9; }", "error"],
])("a game %s", async (_, keys, severity) => {
  const args = ["--device", "nokia-3410", "--keys", "100:1 200:3 300:7 400:9 600:call 1600:hangup", "--ms", "1650"];
  const { findings } = await port(sketch(`${MOVES} ${keys} draw(g) { g.fillRect(this.x % 90, 9, 4, 4); }`), ...args);
  expect(findings).toMatchObject([{ code: "keeps-running", severity }]);
});
