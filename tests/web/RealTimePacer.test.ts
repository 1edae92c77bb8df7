import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { RealTimePacer } from "../../emulator/web/phone/RealTimePacer.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

function startTicking(period, since) {
  const game = {
    time: 0,
    ticks: 0,
    nextWake: period,
    advance(ms) {
      for (this.time += ms; this.nextWake <= this.time; this.nextWake += period) this.ticks++;
    },
  };
  const pacer = new RealTimePacer(game, () => {}, since);
  pacer.step();
  return { game, pacer };
}

test("a game keeps its own pace", () => {
  const { game } = startTicking(25);
  vi.advanceTimersByTime(10_000);
  expect(game.ticks).toBe(400);
});

test("the real time that a start has taken is not waited for again", () => {
  vi.advanceTimersByTime(1000);
  expect(startTicking(40, performance.now() - 50).game.ticks).toBe(1);
});

test("a long stall is dropped, not caught up", () => {
  const { game, pacer } = startTicking(25);
  vi.spyOn(performance, "now").mockReturnValue(performance.now() + 60_000);
  pacer.step();
  expect(game.ticks).toBe(1);
});

test("an idle phone sets no timer, yet input finds its clock up to date", () => {
  const { game, pacer } = startTicking(Infinity);
  expect(vi.getTimerCount()).toBe(0);
  vi.advanceTimersByTime(5000);
  let pressedAt = 0;
  pacer.step(() => {
    pressedAt = game.time;
  });
  expect(Math.abs(pressedAt - 5000)).toBeLessThanOrEqual(1);
});

test("fast-forward runs four times as fast, and the usual pace goes on from where it got to", () => {
  const { game, pacer } = startTicking(25);
  pacer.fastForward(true);
  vi.advanceTimersByTime(1600);
  expect(game.ticks).toBeCloseTo(256, -1);
  pacer.fastForward(false);
  game.ticks = 0;
  vi.advanceTimersByTime(1000);
  expect(game.ticks).toBeCloseTo(40, -0.5);
});

test("fast-forward on a slow machine stops often for input, and owes nothing afterwards", () => {
  const { game, pacer } = startTicking(25);
  let now = performance.now();
  vi.spyOn(performance, "now").mockImplementation(() => now);
  const { advance } = game;
  game.advance = (ms) => {
    now += ms / 2;
    advance.call(game, ms);
  };
  pacer.fastForward(true);
  now += 16;
  for (let burst = 0; burst < 50; burst++) {
    const start = now;
    pacer.step();
    expect(now - start).toBeLessThan(40);
  }
  expect(game.time).toBeGreaterThan(2500);
  game.ticks = 0;
  pacer.fastForward(false);
  pacer.step();
  expect(game.ticks).toBeLessThan(3);
});
